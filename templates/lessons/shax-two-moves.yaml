# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Winning in two moves"
game: shax
summary: "Listing every reply, to be sure of a win whatever the other side does"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  one: {find: answer, kind: win-in-1, position: &one "black: c3 d3 e4; white: a7 b2 f6; turn: black", is: e4-e3}
  first: {find: wins, within: 2, position: "black: b2 d2 g4; white: a1 d3 e3; turn: black", is: g4-f4}
  replies: {find: moves, position: &list "black: b2 d2 f4; white: a1 d3 e3; turn: white"}
  finish: {find: closing, side: black, position: *list, is: f4-f2}
  escapes: {find: safe, within: 1, position: *list, is: none}
  hope: {find: closing, side: black, position: &hope "black: d1 d2 e3 g1; white: c3 c4 e5; turn: white"}
  hope-replies: {find: moves, position: *hope, is: c3-d3 c4-b4 c4-c5 e5-d5 e5-e4}
  hope-stop: {find: safe, within: 1, position: *hope, is: c3-d3}
  longest: {find: moves, position: "black: a1 e3 g1; white: b4 d6 f4; turn: white"}
  jare-slides: {find: moves, position: "black: c3 e3 f6; white: a1 a4 a7; turn: white"}
  exit-replies: {find: moves, position: &exit "black: b6 d5 d7; white: c5 e5 f6; turn: white", is: c5-c4 e5-e4 f6-d6 f6-f4}
  exit-threat: {find: closing, side: black, position: *exit}
  exit-stop: {find: safe, within: 1, position: *exit, is: f6-d6}
  home-replies: {find: moves, position: &home "black: b4 d3 f4; white: a7 d2 e4; turn: white"}

pupil:
  - text: "When you slide and make a **jare**, you take a piece. You win when the other player has only two pieces. How can you be **sure** that you will win?"
  - question:
      text: "It is Black’s turn. Draw an arrow for the slide that makes a jare. Cross out one white piece. How many white pieces are left?"
      without-sight: "It is Black’s turn. Write the slide that makes a jare. Take off one white piece. How many white pieces are left?"
      diagram: {position: *one, size: 59mm}
      lines: 1
      answer: "{one}, taking any white piece. Two are left, so Black has won."
  - note: "To **win in 2**, you slide. The other player slides: this is a **reply**. Then you slide and win. Your plan must work for **every** reply."
  - question:
      text: "Black has just moved from g4 to f4. List every reply that White has. Write a1-a4 for a slide from a1 to a4. Try each reply. Can Black always win on the next turn?"
      diagram: {position: *list, last-move: g4-f4, size: 59mm}
      lines: 4
      answer: "Yes. White has {replies:count} replies: {replies}. After each one, {finish} makes a jare and wins. The pictures show one of them."
      answer-moves: "a1-d1 f4-f2xd1"
  - question:
      text: "Black has just moved from b2 to d2. Black says, “I tried four replies, and I won each time. So I am sure to win.” Is Black right? List every reply to find out."
      diagram: {position: *hope, last-move: b2-d2, size: 59mm}
      lines: 4
      answer: "No. White has {hope-replies:count} replies: {hope-replies}. Black wins with {hope} after four of them, but {hope-stop} blocks. One reply is enough to break the plan."
      answer-moves: "c3-d3"
  - page-break
  - text: "Find the first slide in each puzzle. Then let a partner try every reply. Puzzle 5 is question 3 before Black moved. Can you find a better slide?"
  - puzzles:
      - {kind: win-in-2, position: "black: a7 d3 e3; white: d5 d7 e5; turn: white"}
      - {kind: win-in-2, position: "black: b2 d1 e3 g1; white: c3 c4 e5; turn: black"}
      - {kind: win-in-2, position: "black: a4 c4 d5 d6; white: b2 c5 g1; turn: black"}
  - note: "**Play.** Take turns to place three pieces each, with no jare. Then slide. If you see a win in 2, say so. Show that it works for every reply."
  - heading: "Finished?"
  - question:
      text: "Put three white pieces on an empty board. Count their slides. What is the longest list that you can make? Why can no list be longer?"
      lines: 2
      answer: "{longest:count} slides, for example from b4, d6 and f4. No point has more than 4 neighbours, and 3 × 4 = 12."
  - heading: "Before you go"
  - question:
      text: "It is White’s turn. Black says, “White can play c5-c4, e5-e4 or f6-f4. Then I win.” Which reply did Black forget? Why does it matter?"
      diagram: {position: *exit, size: 52mm}
      lines: 3
      answer: "{exit-stop}. It blocks {exit-threat}, so Black cannot win on the next turn."

# A unit puts this question on the week’s sheet.
homework:
  text: "It is White’s turn. List every slide that White has. How can you be sure that none is missing?"
  diagram: {position: *home}
  lines: 4
  answer: "{home-replies:count} slides: {home-replies}. Take one piece at a time, and try each of its neighbours."

teacher:
  - heading: "Aim"
  - text: "Pupils list every reply in order. They learn that a win is sure only when all the replies are checked, while one reply can show that a plan fails. This is week 3 of the unit, after “Threats and blocks”."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each."
      - "For each pair, the board and pieces of the first lesson."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 4, text: "Recall threats and blocks. Do question 1."}
      - {minutes: 8, text: "Question 2, with pieces, putting them back after each reply. Compare lists: whose order makes it easy to see that none is missing?"}
      - {minutes: 8, text: "Question 3. Vote on Black’s claim before and after making the list."}
      - {minutes: 11, text: "Puzzles 4 to 6 in pairs. Those who finish try question 7."}
      - {minutes: 10, text: "Pairs play. Three pieces each is a classroom game, made to reach the ending quickly. Start again if nobody is getting closer."}
      - {minutes: 4, text: "Exit question 8, alone."}
  - heading: "Key questions"
  - list:
      - "How do you know that your list is complete? (Take one piece at a time, and try each line that leaves it.)"
      - "How many replies must you check to show that a plan works? (All of them.) To show that it fails? (One, if it is the right one.)"
      - "Question 3 and puzzle 5 use the same two slides. Why does their order matter? (Going to d3 first leaves White no block.)"
  - heading: "Usual mistakes"
  - list:
      - "Choosing a helpful reply for the other player, and stopping there."
      - "Listing only one slide for each piece."
      - "Forgetting to put the pieces back before trying the next reply."
  - heading: "Support"
  - text: "Let pupils draw each reply as an arrow on the picture, and tick it when they have tried it. In the puzzles, first ask which line the jare could be on."
  - heading: "Extension"
  - text: "Can you be sure of question 2 without a list? (Yes. White can stop the plan only by reaching f2 or by making a jare. No white piece is next to f2, and White has no threat.) In question 7, how short can the list be? (The jare a1 a4 a7 has only {jare-slides:count} slides.)"
  - heading: "Where the game comes from"
  - text: "Shax is a Somali game, and is still played today. In the centre and south of Somalia it is called **jar**, “the cut”."
  - heading: "Curriculum"
  - list:
      - "**US, Common Core:** MP3, arguing by cases (question 2) and using a counterexample (questions 3 and 8)."
      - "**England, National Curriculum for mathematics:** the aims of reasoning mathematically (questions 2, 3 and 7) and of solving problems in smaller steps (puzzles 4 to 6)."
      - "**Kenya, competency-based curriculum:** the core competency of critical thinking and problem solving (questions 3 and 8)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Winning in two moves"
    so: "Guul lagu gaaro laba dhaqaaq"
    sw: "Kushinda kwa miendo miwili"
  - text: "When you slide and make a **jare**, you take a piece. You win when the other player has only two pieces. How can you be **sure** that you will win?"
    so: "Marka aad dhagax rarto oo aad **jare** samayso, dhagax baad cuntaa. Waad guulaysataa marka qofka kale laba dhagax oo keliya haysto. Sidee baad u **hubi** kartaa inaad guulaysan doonto?"
    sw: "Unaposogeza na kuunda **jare**, unakula kete moja. Unashinda mpinzani akibaki na kete mbili tu. Unawezaje kuwa na **uhakika** kwamba utashinda?"
  - text: "It is Black’s turn. Draw an arrow for the slide that makes a jare. Cross out one white piece. How many white pieces are left?"
    so: "Waa markii Madow. Fallaar u sawir raridda jare samaysa. Hal dhagax oo cad X saar. Immisa dhagax oo cad ayaa haray?"
    sw: "Ni zamu ya Mweusi. Chora mshale wa msogezo unaounda jare. Tia alama ya X kwenye kete moja nyeupe. Zimebaki kete ngapi nyeupe?"
  - text: "{one}, taking any white piece. Two are left, so Black has won."
    so: "{one}, oo cunta hal dhagax oo cad, kii la doono. Laba ayaa haray, markaa Madow waa guulaystay."
    sw: "{one}, na kula kete moja yoyote nyeupe. Zimebaki mbili, kwa hiyo Mweusi ameshinda."
  - text: "To **win in 2**, you slide. The other player slides: this is a **reply**. Then you slide and win. Your plan must work for **every** reply."
    so: "Si aad **guul ugu gaarto 2 dhaqaaq**, dhagax baad rartaa. Qofka kalena wuu raraa: tani waa **jawaab-celin**. Kadib adigaa rara oo guulaysta. Qorshahaagu waa inuu u shaqeeyaa jawaab-celin **kasta**."
    sw: "Ili **kushinda kwa miendo 2**, kwanza unasogeza. Mpinzani anasogeza: huu ni **mwendo wa kujibu**. Kisha unasogeza na kushinda. Mpango wako lazima ufaulu dhidi ya **kila** mwendo wa kujibu."
  - text: "Black has just moved from g4 to f4. List every reply that White has. Write a1-a4 for a slide from a1 to a4. Try each reply. Can Black always win on the next turn?"
    so: "Madow hadda ayuu ka dhaqaaqay g4 oo tagay f4. Qor jawaab-celin kasta oo Caddaan leeyahay. Qor a1-a4 marka dhagax laga raro a1 oo la geeyo a4. Tijaabi jawaab-celin kasta. Madow had iyo jeer ma guulaysan karaa markiisa xiga?"
    sw: "Mweusi amesogeza kutoka g4 hadi f4 sasa hivi. Orodhesha kila mwendo wa kujibu alio nao Mweupe. Andika a1-a4 kwa msogezo kutoka a1 hadi a4. Jaribu kila mwendo wa kujibu. Je, kila mara Mweusi anaweza kushinda katika zamu inayofuata?"
  - text: "Yes. White has {replies:count} replies: {replies}. After each one, {finish} makes a jare and wins. The pictures show one of them."
    so: "Haa. Caddaan wuxuu leeyahay {replies:count} jawaab-celin: {replies}. Mid kasta kadib, {finish} waxay samaysaa jare, waana guul. Sawirradu mid ka mid ah ayay muujinayaan."
    sw: "Ndiyo. Mweupe ana miendo {replies:count} ya kujibu: {replies}. Baada ya kila mmoja, mwendo {finish} unaunda jare na kushinda. Picha zinaonyesha mmoja kati ya hiyo."
  - text: "Black has just moved from b2 to d2. Black says, “I tried four replies, and I won each time. So I am sure to win.” Is Black right? List every reply to find out."
    so: "Madow hadda ayuu ka dhaqaaqay b2 oo tagay d2. Madow wuxuu yiri, “Afar jawaab-celin baan tijaabiyay, mar kastana waan guulaystay. Markaa waan hubaa inaan guulaysanayo.” Madow ma saxan yahay? Qor jawaab-celin kasta si aad u ogaato."
    sw: "Mweusi amesogeza kutoka b2 hadi d2 sasa hivi. Mweusi anasema, “Nimejaribu miendo minne ya kujibu, na nimeshinda kila mara. Kwa hiyo nina uhakika wa kushinda.” Je, Mweusi yuko sahihi? Orodhesha kila mwendo wa kujibu ili ujue."
  - text: "No. White has {hope-replies:count} replies: {hope-replies}. Black wins with {hope} after four of them, but {hope-stop} blocks. One reply is enough to break the plan."
    so: "Maya. Caddaan wuxuu leeyahay {hope-replies:count} jawaab-celin: {hope-replies}. Afar ka mid ah kadib Madow wuxuu ku guulaystaa {hope}, laakiin {hope-stop} way xannibtaa. Hal jawaab-celin ayaa ku filan inay qorshaha burburiso."
    sw: "Hapana. Mweupe ana miendo {hope-replies:count} ya kujibu: {hope-replies}. Mweusi anashinda kwa {hope} dhidi ya minne kati ya hiyo, lakini Mweupe anaweza kuziba kwa {hope-stop}. Mwendo mmoja wa kujibu unatosha kuharibu mpango."
  - text: "Find the first slide in each puzzle. Then let a partner try every reply. Puzzle 5 is question 3 before Black moved. Can you find a better slide?"
    so: "Xujo kasta ka hel raridda koowaad. Kadib saaxiib ha tijaabiyo jawaab-celin kasta. Xujada 5 waa su’aasha 3 intii aanu Madow dhaqaaqin. Ma heli kartaa rarid ka fiican?"
    sw: "Tafuta msogezo wa kwanza katika kila fumbo. Kisha mwenzako ajaribu kila mwendo wa kujibu. Fumbo la 5 ni swali la 3 kabla Mweusi hajacheza. Je, unaweza kupata msogezo bora kuliko ule wa swali la 3?"
  - text: "**Play.** Take turns to place three pieces each, with no jare. Then slide. If you see a win in 2, say so. Show that it works for every reply."
    so: "**Ciyaara.** Idinkoo kaltamaya, min saddex dhagax dhiga, jarena ha samaynina. Kadib rara. Haddii aad aragto guul 2 dhaqaaq ah, sheeg. Muuji inay u shaqaynayso jawaab-celin kasta."
    sw: "**Chezeni.** Wekeni kete kwa zamu, tatu kila mmoja, bila kuunda jare. Kisha sogezeni. Ukiona ushindi wa miendo 2, sema. Onyesha kwamba mpango wako unafaulu dhidi ya kila mwendo wa kujibu."
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "Put three white pieces on an empty board. Count their slides. What is the longest list that you can make? Why can no list be longer?"
    so: "Saddex dhagax oo cad dhig loox bannaan. Tiri raridahooda. Waa kee liiska ugu dheer ee aad samayn karto? Muxuu liis ka dheeri u jiri kari waayay?"
    sw: "Weka kete tatu nyeupe kwenye ubao mtupu. Orodhesha na uhesabu misogezo ya kete hizo. Ni orodha ipi ndefu zaidi unayoweza kupata? Kwa nini hakuna orodha inayoweza kuwa ndefu kuliko hiyo?"
  - text: "{longest:count} slides, for example from b4, d6 and f4. No point has more than 4 neighbours, and 3 × 4 = 12."
    so: "{longest:count} rarid, tusaale ahaan laga bilaabo b4, d6 iyo f4. Ma jirto bar leh in ka badan 4 deris, xisaabtuna waa 3 × 4 = 12."
    sw: "Misogezo {longest:count}, kwa mfano kutoka b4, d6 na f4. Hakuna kituo chenye zaidi ya vituo 4 jirani, na 3 × 4 = 12."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "It is White’s turn. Black says, “White can play c5-c4, e5-e4 or f6-f4. Then I win.” Which reply did Black forget? Why does it matter?"
    so: "Waa markii Caddaan. Madow wuxuu yiri, “Caddaan wuxuu ciyaari karaa c5-c4, e5-e4 ama f6-f4. Kadib anigaa guulaysanaya.” Jawaab-celintee buu Madow illoobay? Maxay muhiim u tahay?"
    sw: "Ni zamu ya Mweupe. Mweusi anasema, “Mweupe anaweza kucheza c5-c4, e5-e4 au f6-f4. Kisha nitashinda.” Mweusi amesahau mwendo upi wa kujibu? Kwa nini ni muhimu?"
  - text: "{exit-stop}. It blocks {exit-threat}, so Black cannot win on the next turn."
    so: "{exit-stop}. Waxay xannibtaa {exit-threat}, markaa Madow markiisa xiga ma guulaysan karo."
    sw: "{exit-stop}. Mwendo huo unaziba {exit-threat}, kwa hiyo Mweusi hawezi kushinda katika zamu inayofuata."
  - text: "It is White’s turn. List every slide that White has. How can you be sure that none is missing?"
    so: "Waa markii Caddaan. Qor rarid kasta oo Caddaan leeyahay. Sidee ku hubin kartaa inaan midna maqnayn?"
    sw: "Ni zamu ya Mweupe. Orodhesha kila msogezo alio nao Mweupe. Unawezaje kuhakikisha kwamba hakuna unaokosekana?"
  - text: "{home-replies:count} slides: {home-replies}. Take one piece at a time, and try each of its neighbours."
    so: "{home-replies:count} rarid: {home-replies}. Markiiba hal dhagax qaado, oo tijaabi bar kasta oo ku xigta."
    sw: "Misogezo {home-replies:count}: {home-replies}. Chukua kete moja moja, na ujaribu kila kituo jirani chake."
  - text: "It is Black’s turn. Write the slide that makes a jare. Take off one white piece. How many white pieces are left?"
    so: "Waa markii Madow. Qor raridda jare samaysa. Hal dhagax oo cad ka qaad. Immisa dhagax oo cad ayaa haray?"
    sw: "Ni zamu ya Mweusi. Andika msogezo unaounda jare. Ondoa kete moja nyeupe. Zimebaki kete ngapi nyeupe?"
