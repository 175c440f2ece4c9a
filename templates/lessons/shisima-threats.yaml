# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Can you block it?"
game: shisima
summary: "Threats and blocks, and which threats can always be stopped"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  first-point: {find: threats, side: white, position: &first "black: B D G; white: A C E; turn: black", is: O}
  first-move: {find: closing, side: white, position: *first, is: C-O}
  first-row: {find: lines, side: white, position: "black: B D G; white: A E O", is: A O E}
  p-threats: {find: threats, side: white, position: &p "black: A C F; white: B D H; turn: black", is: O}
  p-blocks: {find: blocks, position: *p}
  q-threats: {find: threats, side: white, position: &q "black: C E H; white: A F O; turn: black", is: B}
  q-blocks: {find: blocks, position: *q, is: C-B}
  r-threats: {find: threats, side: white, position: &r "black: A B D; white: C F O; turn: black", is: G}
  r-blocks: {find: blocks, position: *r, is: none}
  s-threats: {find: threats, side: white, position: &s "black: E F G; white: C H O; turn: black", is: D}
  s-blocks: {find: blocks, position: *s, is: E-D}
  t-threats: {find: threats, side: white, position: &t "black: D E G; white: B F H; turn: black", is: O}
  t-blocks: {find: blocks, position: *t}
  u-threats: {find: threats, side: white, position: &u "black: C D G; white: A F O; turn: black", is: B E}
  u-blocks: {find: blocks, position: *u, is: none}
  u-after-b: {find: closing, position: *u, moves: "C-B", is: F-E}
  u-after-e: {find: closing, position: *u, moves: "D-E", is: A-B}
  by-centre: {find: neighbours, point: O, position: start, is: A B C D E F G H}
  exit-threats: {find: threats, side: white, position: &exit "black: A E F; white: B G O; turn: black", is: C}
  exit-blocks: {find: blocks, position: *exit, is: none}
  exit-win: {find: closing, side: white, position: *exit, is: B-C}
  by-c: {find: neighbours, point: C, position: *exit, is: B D O}
  home-threats: {find: threats, side: white, position: &home "black: A E H; white: C F O; turn: black", is: B G}
  home-blocks: {find: blocks, position: *home, is: none}

pupil:
  - text: "In Shisima, you slide one piece one step along a line to an empty point. Three in a straight row through the centre wins. Write D-C for a slide from D to C."
  - question:
      text: "Put your pieces on the board like this. White wants to make the marked row. Circle the empty point that White needs. Which white piece can slide there?"
      without-sight: "Put your pieces on the board like this. White wants to make the row A O E. Which empty point does White need? Which white piece can slide there?"
      diagram: {position: *first, outlines: [A-E], size: 50mm}
      lines: 2
      answer: "White needs {first-point}, the centre. The piece on C slides there: {first-move} makes the row {first-row}."
  - note: "A **threat** is an empty point where a player can make a row in one move. To **block** it, slide your own piece to that point."
  - question:
      text: "You are Black, and it is your move. On each board, circle every white threat. Can you stop White? If you can, draw an arrow for your move. If you cannot, write “no”."
      without-sight: "You are Black, and it is your move. On each board, name every white threat. Can you stop White? If you can, write your move. If you cannot, write “no”."
      diagram:
        - {position: *p, caption: "**Board P**", size: 46mm}
        - {position: *q, caption: "**Board Q**", size: 46mm}
        - {position: *r, caption: "**Board R**", size: 46mm}
        - {position: *s, caption: "**Board S**", size: 46mm}
        - {position: *t, caption: "**Board T**", size: 46mm}
        - {position: *u, caption: "**Board U**", size: 46mm}
      lines: 0
      answer: "The rings show the threats. Black can stop White on P, Q, S and T. On R, no black piece is next to {r-threats}. On U there are {u-threats:count} threats: C-B loses to {u-after-b}, and D-E loses to {u-after-e}."
      answer-diagram:
        - {position: *p, rings: [O], caption: "**P:** {p-blocks:or}"}
        - {position: *q, rings: [B], caption: "**Q:** {q-blocks}"}
        - {position: *r, rings: [G], caption: "**R:** no"}
        - {position: *s, rings: [D], caption: "**S:** {s-blocks}"}
        - {position: *t, rings: [O], caption: "**T:** {t-blocks:or}"}
        - {position: *u, rings: [B, E], caption: "**U:** no"}
  - page-break
  - heading: "Can every threat be blocked?"
  - question:
      text: "White has a threat at the **centre**. Can Black block it **always**, **sometimes** or **never**? Try different places for the pieces. Then explain how you can be sure."
      diagram: {position: empty, size: 44mm}
      lines: 3
      answer: "Always. The centre is joined to all {by-centre:count} other points, so any black piece can slide there. Every row needs the centre, so White then has no row to make."
  - question:
      text: "Now White has a threat at the **edge**. When can Black stop White, and when is it too late? Write a rule. Ask your partner to test it."
      slide-diagram:
        - {position: *q, caption: "**Board Q**"}
        - {position: *r, caption: "**Board R**"}
        - {position: *s, caption: "**Board S**"}
        - {position: *u, caption: "**Board U**"}
      lines: 3
      answer: "Black can stop White if there is only one threat, and a black piece is next to it (Q and S). It is too late if no black piece is next to it (R), or if there are two threats (U)."
  - heading: "Play"
  - text: "Play with your partner. Say “threat” when you make one. Can you make a threat that your partner cannot block?"
  - heading: "Finished?"
  - question:
      text: "Can White have three threats at the same time? Show how, or explain why it is not possible."
      lines: 2
      answer: "No: two is the most. If White is not on the centre, only the centre can be a threat. If White is on it, a threat must be opposite one of White’s other pieces, and there are only two of those."
  - heading: "Before you go"
  - question:
      text: "It is Black’s move. Circle White’s threat. Can Black block it? Explain how you know."
      without-sight: "It is Black’s move. Name White’s threat. Can Black block it? Explain how you know."
      diagram: {position: *exit, size: 44mm}
      lines: 3
      answer: "The threat is {exit-threats}. Black cannot block it: its neighbours are {by-c}, and none has a black piece. White wins with {exit-win}."

# A unit puts this question on the week’s sheet.
homework:
  text: "It is Black’s move. Ring every white threat. Can Black stop White? Say why."
  without-sight: "It is Black’s move. Name every white threat. Can Black stop White? Say why."
  diagram: {position: *home}
  lines: 4
  answer: "{home-threats}. No: one move can block only one of the two."
  answer-diagram: {position: *home, rings: [B, G]}

teacher:
  - heading: "Aim"
  - text: "Pupils find threats and block them. Then they decide which threats can always be blocked, and give a reason that covers every case. The lesson follows “Insects on the pond”."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each."
      - "For each pair, the board and pieces of the first lesson."
      - "A large board drawn where everyone can see it."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 6, text: "Recall the rules. Do question 1 together, and read the two new words. Take a vote: can every threat be blocked?"}
      - {minutes: 11, text: "Question 2 in pairs, with pieces. One pupil blocks, and the other tries to make a row."}
      - {minutes: 11, text: "Sort the six boards by where the threat is. Then questions 3 and 4. Pairs try to break each other’s rules."}
      - {minutes: 9, text: "Pairs play. Those who are ready try question 5."}
      - {minutes: 4, text: "Return to the vote. Ask for a reason as well as examples."}
      - {minutes: 4, text: "Exit question 6, alone."}
  - heading: "Key questions"
  - list:
      - "How many neighbours has the centre? How many has a point on the edge? ({by-centre:count} and {by-c:count}.)"
      - "You blocked the centre five times. How do you know that it works every time? (Wherever a piece stands on the edge, a line joins it to the centre.)"
      - "When White has a threat at the edge, who is on the centre? (White, always. So Black can block only along the edge.)"
  - heading: "Usual mistakes"
  - list:
      - "Stopping at the first threat, and missing the second on board U."
      - "Blocking with a jump, or with two steps, on board R."
      - "Answering “sometimes” to question 3 without a board where the block fails."
  - heading: "Support"
  - text: "Lay a pencil along each of the four rows in turn. Are two white pieces on it, and can the third slide in? Start with boards P, Q and R. Accept a rule that is spoken, or shown with pieces."
  - heading: "Extension"
  - text: "White has two threats. Can one of them be the centre? (No. A threat at the edge needs a white piece on the centre, so the centre is not empty.)"
  - heading: "Where the game comes from"
  - text: "Shisima belongs to the Tiriki of western Kenya, whose children draw it on the ground and play with pebbles or bottle caps."
  - heading: "Curriculum"
  - list:
      - "**United States**, Common Core: practice MP3, on making an argument and testing someone else’s (questions 3 to 5)."
      - "**England**, National Curriculum: the aim of reasoning mathematically, from examples to a general rule and its reason (questions 3 and 4)."
      - "**Kenya**, competency-based curriculum: the core competency Critical Thinking and Problem Solving (questions 2 to 4)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Can you block it?"
    so: "Ma xannibi kartaa?"
    sw: "Je, unaweza kuziba tishio?"
  - text: "In Shisima, you slide one piece one step along a line to an empty point. Three in a straight row through the centre wins. Write D-C for a slide from D to C."
    so: "Ciyaarta Shisima, hal dhagax ayaad hal tallaabo u rartaa bar bannaan, adigoo xarriiqda raacaya. Saf toosan oo saddex dhagax ah oo bartamaha mara waa guul. Qor D-C marka aad dhagax ka rarto D oo aad geyso C."
    sw: "Katika Shisima, unasogeza kete moja hatua moja kwenye mstari hadi kituo kitupu. Kete tatu katika safu nyoofu inayopita katikati huleta ushindi. Andika D-C kwa msogezo kutoka D hadi C."
  - text: "Put your pieces on the board like this. White wants to make the marked row. Circle the empty point that White needs. Which white piece can slide there?"
    so: "Dhagxaantaada sidan looxa u dhig. Caddaan wuxuu rabaa inuu sameeyo safka calaamadsan. Goobo geli barta bannaan ee Caddaan u baahan yahay. Dhagaxee cad ayaa halkaas loo rari karaa?"
    sw: "Panga kete zako hivi kwenye ubao. Mweupe anataka kuunda safu iliyoonyeshwa. Zungushia duara kituo kitupu ambacho Mweupe anahitaji. Ni kete ipi nyeupe inayoweza kusogea hapo?"
  - text: "White needs {first-point}, the centre. The piece on C slides there: {first-move} makes the row {first-row}."
    so: "Caddaan wuxuu u baahan yahay {first-point}, bartamaha. Dhagaxa C yaal ayaa halkaas loo raraa: {first-move} waxay samaysaa safka {first-row}."
    sw: "Mweupe anahitaji {first-point}, yaani katikati. Kete iliyo C inasogea hapo: mwendo {first-move} unaunda safu {first-row}."
  - text: "A **threat** is an empty point where a player can make a row in one move. To **block** it, slide your own piece to that point."
    so: "**Hanjabaad** waa bar bannaan oo ciyaaryahan hal dhaqaaq saf kaga samayn karo. Si aad u **xannibto**, dhagax aad leedahay u rar bartaas."
    sw: "**Tishio** ni kituo kitupu ambapo mchezaji anaweza kuunda safu kwa mwendo mmoja. Ili **kuliziba**, sogeza kete yako hadi kituo hicho."
  - text: "You are Black, and it is your move. On each board, circle every white threat. Can you stop White? If you can, draw an arrow for your move. If you cannot, write “no”."
    so: "Waxaad ku ciyaaraysaa dhagxaanta madow, waana markaagii. Loox kasta, goobo geli hanjabaad kasta oo Caddaan leeyahay. Caddaan ma joojin kartaa? Haddii aad karto, dhaqaaqaaga fallaar u sawir. Haddii aadan karin, qor “maya”."
    sw: "Unacheza kwa kete nyeusi, na ni zamu yako. Kwenye kila ubao, zungushia duara kila tishio la Mweupe. Je, unaweza kumzuia Mweupe? Ikiwa unaweza, chora mshale wa mwendo wako. Ikiwa huwezi, andika “hapana”."
  - text: "**Board P**"
    so: "**Looxa P**"
    sw: "**Ubao P**"
  - text: "**Board Q**"
    so: "**Looxa Q**"
    sw: "**Ubao Q**"
  - text: "**Board R**"
    so: "**Looxa R**"
    sw: "**Ubao R**"
  - text: "**Board S**"
    so: "**Looxa S**"
    sw: "**Ubao S**"
  - text: "**Board T**"
    so: "**Looxa T**"
    sw: "**Ubao T**"
  - text: "**Board U**"
    so: "**Looxa U**"
    sw: "**Ubao U**"
  - text: "**R:** no"
    so: "**R:** maya"
    sw: "**R:** hapana"
  - text: "**U:** no"
    so: "**U:** maya"
    sw: "**U:** hapana"
  - text: "The rings show the threats. Black can stop White on P, Q, S and T. On R, no black piece is next to {r-threats}. On U there are {u-threats:count} threats: C-B loses to {u-after-b}, and D-E loses to {u-after-e}."
    so: "Goobooyinku waxay muujinayaan hanjabaadaha. Madow wuxuu Caddaan ku joojin karaa looxyada P, Q, S iyo T. Looxa R, ma jiro dhagax madow oo ku xiga {r-threats}. Looxa U waxaa jira {u-threats:count} hanjabaad: C-B waxaa kaga adkaada {u-after-b}, D-E-na waxaa kaga adkaada {u-after-e}."
    sw: "Duara zinaonyesha matishio. Mweusi anaweza kumzuia Mweupe kwenye P, Q, S na T. Kwenye R, hakuna kete nyeusi iliyo jirani na {r-threats}. Kwenye U kuna matishio {u-threats:count}: Mweusi akicheza C-B anashindwa kwa {u-after-b}, na akicheza D-E anashindwa kwa {u-after-e}."
  - text: "Can every threat be blocked?"
    so: "Hanjabaad kasta ma la xannibi karaa?"
    sw: "Je, kila tishio linaweza kuzibwa?"
  - text: "White has a threat at the **centre**. Can Black block it **always**, **sometimes** or **never**? Try different places for the pieces. Then explain how you can be sure."
    so: "Caddaan wuxuu hanjabaad ku leeyahay **bartamaha**. Madow ma xannibi karaa **had iyo jeer**, **mararka qaar** mise **marnaba**? Dhagxaanta meelo kala duwan ku tijaabi. Kadib sharax sida aad u hubi karto."
    sw: "Mweupe ana tishio **katikati**. Je, Mweusi anaweza kuliziba **kila mara**, **wakati mwingine** au **hawezi kamwe**? Jaribu kuweka kete mahali tofauti tofauti. Kisha eleza kwa nini una uhakika."
  - text: "Always. The centre is joined to all {by-centre:count} other points, so any black piece can slide there. Every row needs the centre, so White then has no row to make."
    so: "Had iyo jeer. Bartamaha xarriiqo ayaa ku xira dhammaan {by-centre:count} barood ee kale, markaa dhagaxii madow ee la doono halkaas waa loo rari karaa. Saf kastaa bartamaha ayuu u baahan yahay, markaa Caddaan saf uu sameeyo ma haysto."
    sw: "Kila mara. Kituo cha katikati kimeunganishwa na vituo vingine vyote {by-centre:count}, kwa hiyo kete moja yoyote nyeusi inaweza kusogea hapo. Kila safu inahitaji katikati, kwa hiyo baada ya hapo Mweupe hana safu ya kuunda."
  - text: "Now White has a threat at the **edge**. When can Black stop White, and when is it too late? Write a rule. Ask your partner to test it."
    so: "Hadda Caddaan wuxuu hanjabaad ku leeyahay **cidhifka**. Goorma ayuu Madow joojin karaa Caddaan, goormase ayuu ka daahay? Xeer qor. Saaxiibkaa ka codso inuu tijaabiyo."
    sw: "Sasa Mweupe ana tishio **ukingoni**. Ni wakati gani Mweusi anaweza kumzuia Mweupe, na ni wakati gani amechelewa? Andika kanuni. Mwombe mwenzako aijaribu."
  - text: "Black can stop White if there is only one threat, and a black piece is next to it (Q and S). It is too late if no black piece is next to it (R), or if there are two threats (U)."
    so: "Madow wuu joojin karaa Caddaan haddii ay jirto hal hanjabaad oo keliya, dhagax madowna ku xigo (Q iyo S). Wuu ka daahay haddii aanu dhagax madow ku xigin (R), ama haddii ay jiraan laba hanjabaad (U)."
    sw: "Mweusi anaweza kumzuia Mweupe ikiwa kuna tishio moja tu, na kete nyeusi iko jirani nalo (Q na S). Amechelewa ikiwa hakuna kete nyeusi iliyo jirani nalo (R), au ikiwa kuna matishio mawili (U)."
  - text: "Play"
    so: "Ciyaara"
    sw: "Chezeni"
  - text: "Play with your partner. Say “threat” when you make one. Can you make a threat that your partner cannot block?"
    so: "Saaxiibkaa la ciyaar. Dheh “hanjabaad” marka aad mid samayso. Ma samayn kartaa hanjabaad aanu saaxiibkaa xannibi karin?"
    sw: "Cheza na mwenzako. Sema “tishio” unapounda tishio. Je, unaweza kuunda tishio ambalo mwenzako hawezi kuliziba?"
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "Can White have three threats at the same time? Show how, or explain why it is not possible."
    so: "Caddaan mar qura ma yeelan karaa saddex hanjabaad? Muuji sida, ama sharax sababta aanay suurtagal u ahayn."
    sw: "Je, Mweupe anaweza kuwa na matishio matatu kwa wakati mmoja? Onyesha inavyowezekana, au eleza kwa nini haiwezekani."
  - text: "No: two is the most. If White is not on the centre, only the centre can be a threat. If White is on it, a threat must be opposite one of White’s other pieces, and there are only two of those."
    so: "Maya: ugu badnaan waa laba. Haddii Caddaan aanu bartamaha joogin, bartamaha oo keliya ayaa hanjabaad noqon kara. Haddii Caddaan joogo, hanjabaaddu waa inay ka soo horjeeddaa mid ka mid ah dhagxaanta kale ee Caddaan, kuwaasina waa laba keliya."
    sw: "Hapana: hayawezi kuzidi mawili. Ikiwa Mweupe hayuko katikati, ni katikati tu panapoweza kuwa tishio. Ikiwa Mweupe yuko katikati, tishio lazima liwe mkabala na mojawapo ya kete zake nyingine, nazo ni mbili tu."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "It is Black’s move. Circle White’s threat. Can Black block it? Explain how you know."
    so: "Waa markii Madow. Goobo geli hanjabaadda Caddaan. Madow ma xannibi karaa? Sharax sida aad ku ogtahay."
    sw: "Ni zamu ya Mweusi. Zungushia duara tishio la Mweupe. Je, Mweusi anaweza kuliziba? Eleza sababu ya jibu lako."
  - text: "The threat is {exit-threats}. Black cannot block it: its neighbours are {by-c}, and none has a black piece. White wins with {exit-win}."
    so: "Hanjabaaddu waa {exit-threats}. Madow ma xannibi karo: deriskeedu waa {by-c}, midnana dhagax madow ma yaal. Caddaan wuxuu ku guulaystaa {exit-win}."
    sw: "Tishio ni {exit-threats}. Mweusi hawezi kuliziba: vituo vyake jirani ni {by-c}, na hakuna hata kimoja chenye kete nyeusi. Mweupe anashinda kwa {exit-win}."
  - text: "It is Black’s move. Ring every white threat. Can Black stop White? Say why."
    so: "Waa markii Madow. Goobo geli hanjabaad kasta oo Caddaan leeyahay. Madow ma joojin karaa Caddaan? Sheeg sababta."
    sw: "Ni zamu ya Mweusi. Zungushia duara kila tishio la Mweupe. Je, Mweusi anaweza kumzuia Mweupe? Eleza kwa nini."
  - text: "{home-threats}. No: one move can block only one of the two."
    so: "{home-threats}. Maya: hal dhaqaaq wuxuu xannibi karaa labada midkood oo keliya."
    sw: "{home-threats}. Hapana: mwendo mmoja unaweza kuziba kimoja tu kati ya hivyo viwili."
  - text: "Put your pieces on the board like this. White wants to make the row A O E. Which empty point does White need? Which white piece can slide there?"
    so: "Dhagxaantaada sidan looxa u dhig. Caddaan wuxuu rabaa inuu sameeyo safka A O E. Magacow barta bannaan ee Caddaan u baahan yahay. Dhagaxee cad ayaa halkaas loo rari karaa?"
    sw: "Panga kete zako hivi kwenye ubao. Mweupe anataka kuunda safu A O E. Taja kituo kitupu ambacho Mweupe anahitaji. Ni kete ipi nyeupe inayoweza kusogea hapo?"
  - text: "You are Black, and it is your move. On each board, name every white threat. Can you stop White? If you can, write your move. If you cannot, write “no”."
    so: "Waxaad ku ciyaaraysaa dhagxaanta madow, waana markaagii. Loox kasta, magacow hanjabaad kasta oo Caddaan leeyahay. Caddaan ma joojin kartaa? Haddii aad karto, dhaqaaqaaga qor. Haddii aadan karin, qor “maya”."
    sw: "Unacheza kwa kete nyeusi, na ni zamu yako. Kwenye kila ubao, taja kila tishio la Mweupe. Je, unaweza kumzuia Mweupe? Ikiwa unaweza, andika mwendo wako. Ikiwa huwezi, andika “hapana”."
  - text: "It is Black’s move. Name White’s threat. Can Black block it? Explain how you know."
    so: "Waa markii Madow. Magacow hanjabaadda Caddaan. Madow ma xannibi karaa? Sharax sida aad ku ogtahay."
    sw: "Ni zamu ya Mweusi. Taja tishio la Mweupe. Je, Mweusi anaweza kuliziba? Eleza sababu ya jibu lako."
  - text: "It is Black’s move. Name every white threat. Can Black stop White? Say why."
    so: "Waa markii Madow. Magacow hanjabaad kasta oo Caddaan leeyahay. Madow ma joojin karaa Caddaan? Sheeg sababta."
    sw: "Ni zamu ya Mweusi. Taja kila tishio la Mweupe. Je, Mweusi anaweza kumzuia Mweupe? Eleza kwa nini."
