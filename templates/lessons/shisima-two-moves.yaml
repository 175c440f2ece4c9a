# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Whatever White does"
game: shisima
summary: "Winning in two moves, and being sure by listing every reply"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  replies: {find: moves, position: &fork "black: A D O; white: C F G; turn: white", is: C-B F-E G-H}
  fork-threats: {find: threats, side: black, position: *fork, is: E H}
  after-cb: {find: closing, position: *fork, moves: "C-B", is: A-H D-E}
  after-fe: {find: closing, position: *fork, moves: "F-E", is: A-H}
  after-gh: {find: closing, position: *fork, moves: "G-H", is: D-E}
  plan-works: {find: lines, side: black, position: &try "black: C D F; white: E G H; turn: black", moves: "C-B H-A D-O", is: B O F}
  spoilers: {find: blocks, position: *try, moves: "C-B", is: E-O G-O H-O}
  sure: {find: answer, kind: win-in-2, position: *try, is: D-O}
  sure-threat: {find: threats, side: black, position: *try, moves: "D-O", is: B}
  sure-replies: {find: moves, position: *try, moves: "D-O", is: E-D H-A}
  after-ed: {find: closing, position: *try, moves: "D-O E-D", is: C-B}
  after-ha: {find: closing, position: *try, moves: "D-O H-A", is: C-B}
  no-threat: {find: threats, side: black, position: &must "black: A C E; white: B D O; turn: white", is: none}
  forced: {find: moves, position: *must, is: O-F O-G O-H}
  after-of: {find: closing, position: *must, moves: "O-F", is: C-O}
  after-og: {find: closing, position: *must, moves: "O-G", is: C-O}
  after-oh: {find: closing, position: *must, moves: "O-H", is: C-O}
  quiet: {find: answer, kind: win-in-2, position: &trap "black: A D F; white: G H O; turn: black", is: D-E}
  quiet-threat: {find: threats, side: black, position: *trap, moves: "D-E", is: none}
  quiet-replies: {find: moves, position: *trap, moves: "D-E", is: O-B O-C O-D}
  after-ob: {find: closing, position: *trap, moves: "D-E O-B", is: F-O}
  after-oc: {find: closing, position: *trap, moves: "D-E O-C", is: F-O}
  after-od: {find: closing, position: *trap, moves: "D-E O-D", is: F-O}
  turned: {find: answer, kind: win-in-2, position: "black: C F H; white: A B O; turn: black", is: F-G}
  full-row: {find: lines, side: black, position: &stuck "black: A E O; white: B C D", is: A O E}
  exit-moves: {find: moves, position: &exit "black: B F H; white: E G O; turn: white"}
  exit-escape: {find: blocks, position: *exit, is: E-D}
  exit-win: {find: closing, position: *exit, moves: "O-A", is: H-O}
  exit-after-oc: {find: closing, position: *exit, moves: "O-C", is: H-O}
  exit-after-od: {find: closing, position: *exit, moves: "O-D", is: H-O}
  home-replies: {find: moves, position: &home "black: B G O; white: A D E; turn: white", is: A-H D-C E-F}
  home-ah: {find: closing, position: *home, moves: "A-H"}
  home-dc: {find: closing, position: *home, moves: "D-C"}
  home-ef: {find: closing, position: *home, moves: "E-F"}

pupil:
  - text: "In Shisima, you slide one piece one step along a line to an empty point. Three in a straight row through the centre wins. Can you be sure of a win before it happens?"
  - question:
      text: "Put your pieces on the board like this. It is White’s move. Draw an arrow for each move that White can make. How many are there?"
      without-sight: "Put your pieces on the board like this. It is White’s move. Write each move that White can make. How many are there?"
      diagram: {position: *fork, size: 52mm}
      lines: 2
      answer: "{replies:count} moves: {replies}."
  - question:
      text: "List White’s moves from question 1. Write D-C for a slide from D to C. Next to each move, write a black move that then makes a row. Can White escape?"
      slide-diagram: {position: *fork}
      lines: 4
      answer: "After C-B, Black plays {after-cb:or}. After F-E, {after-fe}. After G-H, {after-gh}. White cannot escape: Black has threats at {fork-threats}, and one move cannot block both."
  - note: "To **win in 2**, you move, the other player moves, and you make a row. Your plan must work against **every** move of the other player."
  - question:
      text: "Black says, “I can win in 2. I play C-B, White plays H-A, and I play D-O.” What can White do to stop this plan? Find a better first move for Black. Check every white move."
      diagram: {position: *try, show: [turn], size: 52mm}
      lines: 4
      answer: "After C-B, White blocks with {spoilers:or}. The better move is {sure}, with a threat at {sure-threat}. White has only {sure-replies}, and after each Black plays {after-ha}."
      answer-moves: "D-O H-A C-B"
  - page-break
  - heading: "Can you win without a threat?"
  - question:
      text: "Black has no threat here. But it is White’s turn, and White **must** move. List every white move. What can Black do after each one?"
      diagram: {position: *must, size: 46mm}
      lines: 3
      answer: "The pieces on B and D cannot move, so White has only {forced}. Each leaves the centre, and Black wins with {after-of}. White loses only because a player may not pass."
  - question:
      text: "It is Black’s move. Use the idea from question 4 to win in 2. Show your partner that it works, whatever White does."
      diagram: {position: *trap, size: 46mm}
      lines: 3
      answer: "{quiet}. It makes no threat, but it puts two black pieces opposite each other. White has only {quiet-replies}, and after each Black plays {after-ob}."
      answer-moves: "D-E O-C F-O"
  - heading: "Finished?"
  - question:
      text: "Place all six pieces so that White has **no** move. What do you notice about the black pieces? Must that always happen?"
      lines: 2
      answer: "Black already has a row, such as {full-row}, and it must be so. Black needs the centre, or White could use it. Black’s other two pieces must close both ends of three white neighbours, which puts them opposite each other."
      answer-diagram: {position: *stuck, outlines: [A-E]}
  - heading: "Before you go"
  - question:
      text: "It is White’s move. Black says, “I will make a row next, whatever White does.” List every white move. Is Black right?"
      diagram: {position: *exit, size: 46mm}
      lines: 3
      answer: "No. White has {exit-moves}. If White leaves the centre, Black wins with {exit-win}. But after {exit-escape}, Black cannot make a row. One escape is enough."

# A unit puts this question on the week’s sheet.
homework:
  text: "It is White’s move. List every white move. Beside each, write a black move that then makes a row."
  diagram: {position: *home}
  lines: 4
  answer: "After A-H: {home-ah:or}. After D-C: {home-dc:or}. After E-F: {home-ef:or}."

teacher:
  - heading: "Aim"
  - text: "Pupils prove a win in 2 by listing every reply, and find that a player can lose just by having to move. The lesson uses the word “threat” from “Can you block it?”: an empty point where a player can make a row in one move."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each."
      - "For each pair, the board and pieces of the first lesson."
      - "A large board drawn where everyone can see it."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 5, text: "Pairs play one game. Recall what a threat is, and that a player may not pass."}
      - {minutes: 9, text: "Questions 1 and 2. Ask how they know that the list is complete. Read the meaning of “win in 2” together."}
      - {minutes: 8, text: "Question 3 in pairs. One pupil plays Black, and the other tries every way to escape."}
      - {minutes: 11, text: "Take a vote: can you be sure to win when you have no threat? Then questions 4 and 5, and vote again."}
      - {minutes: 8, text: "Pairs play. A pupil who says “I win in 2” must show every reply. Those who are ready try question 6."}
      - {minutes: 4, text: "Exit question 7, alone."}
  - heading: "Key questions"
  - list:
      - "How do you know that you have every move? (Take one piece at a time, and look along each of its lines.)"
      - "How many replies must you check to show that a plan works? And to show that it fails? (All of them. Just one, if it escapes.)"
      - "In question 4, what would White like to do? (Nothing. Black has no row to make while White stays on the centre.)"
  - heading: "Usual mistakes"
  - list:
      - "Choosing a helpful move for White, as Black does in question 3."
      - "Not putting the pieces back before trying the next reply."
      - "Listing only the moves of the centre piece in question 7."
  - heading: "Support"
  - text: "One pupil moves the pieces, and the other writes the list. Start each line for them: “If White plays …, I play …”. In question 5, ask which white piece can move, and which row Black could then make."
  - heading: "Extension"
  - text: "Pupils draw question 2 as a tree, with one branch for each white move. Then they turn the board of question 5 by a quarter turn clockwise, and name the winning move without solving it again. ({turned}.)"
  - heading: "Where the game comes from"
  - text: "Shisima belongs to the Tiriki of western Kenya, whose children draw it on the ground and play with pebbles or bottle caps."
  - heading: "Curriculum"
  - list:
      - "**United States**, Common Core: practice MP3, on arguing case by case (questions 2, 4 and 5) and finding the flaw in a claim (questions 3 and 7)."
      - "**England**, National Curriculum: the aim of reasoning mathematically, here by a proof that checks every case (questions 2 to 5)."
      - "**Kenya**, competency-based curriculum: the core competency Critical Thinking and Problem Solving (questions 3 to 7)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Whatever White does"
    so: "Wax kasta oo Caddaan sameeyo"
    sw: "Hata Mweupe afanye nini"
  - text: "In Shisima, you slide one piece one step along a line to an empty point. Three in a straight row through the centre wins. Can you be sure of a win before it happens?"
    so: "Ciyaarta Shisima, hal dhagax ayaad hal tallaabo u rartaa bar bannaan, adigoo xarriiqda raacaya. Saf toosan oo saddex dhagax ah oo bartamaha mara waa guul. Guul ma hubi kartaa intaanay dhicin?"
    sw: "Katika Shisima, unasogeza kete moja hatua moja kwenye mstari hadi kituo kitupu. Kete tatu katika safu nyoofu inayopita katikati huleta ushindi. Je, unaweza kuwa na uhakika wa ushindi kabla haujatokea?"
  - text: "Put your pieces on the board like this. It is White’s move. Draw an arrow for each move that White can make. How many are there?"
    so: "Dhagxaantaada sidan looxa u dhig. Waa markii Caddaan. Fallaar u sawir dhaqaaq kasta oo Caddaan samayn karo. Waa immisa?"
    sw: "Panga kete zako hivi kwenye ubao. Ni zamu ya Mweupe. Chora mshale kwa kila mwendo ambao Mweupe anaweza kucheza. Iko mingapi?"
  - text: "{replies:count} moves: {replies}."
    so: "{replies:count} dhaqaaq: {replies}."
    sw: "Miendo {replies:count}: {replies}."
  - text: "List White’s moves from question 1. Write D-C for a slide from D to C. Next to each move, write a black move that then makes a row. Can White escape?"
    so: "Qor dhaqaaqyada Caddaan ee su’aasha 1. Qor D-C marka dhagax laga raro D oo la geeyo C. Dhaqaaq kasta agtiisa, ku qor dhaqaaq uu Madow markaas saf ku sameeyo. Caddaan ma baxsan karaa?"
    sw: "Orodhesha miendo ya Mweupe ya swali la 1. Andika D-C kwa msogezo kutoka D hadi C. Kando ya kila mwendo, andika mwendo wa Mweusi unaofuata na kuunda safu. Je, Mweupe anaweza kuponyoka?"
  - text: "After C-B, Black plays {after-cb:or}. After F-E, {after-fe}. After G-H, {after-gh}. White cannot escape: Black has threats at {fork-threats}, and one move cannot block both."
    so: "C-B kadib, Madow wuxuu ciyaaraa {after-cb:or}. F-E kadib, {after-fe}. G-H kadib, {after-gh}. Caddaan ma baxsan karo: Madow wuxuu hanjabaado ku leeyahay {fork-threats}, hal dhaqaaqna labada ma wada xannibi karo."
    sw: "Baada ya C-B, Mweusi anacheza {after-cb:or}. Baada ya F-E, {after-fe}. Baada ya G-H, {after-gh}. Mweupe hawezi kuponyoka: Mweusi ana matishio kwenye {fork-threats}, na mwendo mmoja hauwezi kuziba yote mawili."
  - text: "To **win in 2**, you move, the other player moves, and you make a row. Your plan must work against **every** move of the other player."
    so: "Si aad **guul ugu gaarto 2 dhaqaaq**, adigaa dhaqaaqa, qofka kale ayaa dhaqaaqa, kadibna saf baad samaysaa. Qorshahaagu waa inuu ka adkaadaa dhaqaaq **kasta** oo qofka kale sameeyo."
    sw: "Ili **kushinda kwa miendo 2**, unacheza, mpinzani anacheza, kisha unaunda safu. Mpango wako lazima ufaulu dhidi ya **kila** mwendo wa mpinzani."
  - text: "Black says, “I can win in 2. I play C-B, White plays H-A, and I play D-O.” What can White do to stop this plan? Find a better first move for Black. Check every white move."
    so: "Madow wuxuu yiri, “Waxaan guul ku gaari karaa 2 dhaqaaq. Waxaan ciyaarayaa C-B, Caddaan wuxuu ciyaarayaa H-A, aniguna waxaan ciyaarayaa D-O.” Muxuu Caddaan samayn karaa si uu qorshahan u joojiyo? Madow u hel dhaqaaq koowaad oo ka fiican. Hubi dhaqaaq kasta oo Caddaan leeyahay."
    sw: "Mweusi anasema, “Ninaweza kushinda kwa miendo 2. Ninacheza C-B, Mweupe anacheza H-A, kisha ninacheza D-O.” Mweupe anaweza kufanya nini kuzuia mpango huu? Mtafutie Mweusi mwendo wa kwanza ulio bora kuliko C-B. Kagua kila mwendo wa Mweupe."
  - text: "After C-B, White blocks with {spoilers:or}. The better move is {sure}, with a threat at {sure-threat}. White has only {sure-replies}, and after each Black plays {after-ha}."
    so: "C-B kadib, Caddaan wuxuu ku xannibaa {spoilers:or}. Dhaqaaqa ka fiican waa {sure}, oo hanjabaad ku leh {sure-threat}. Caddaan wuxuu leeyahay {sure-replies} oo keliya, mid kasta kadibna Madow wuxuu ciyaaraa {after-ha}."
    sw: "Baada ya C-B, Mweupe anaziba kwa {spoilers:or}. Mwendo bora zaidi ni {sure}, wenye tishio kwenye {sure-threat}. Mweupe ana {sure-replies} tu, na baada ya kila mmoja Mweusi anacheza {after-ha}."
  - text: "Can you win without a threat?"
    so: "Hanjabaad la’aan ma guulaysan kartaa?"
    sw: "Je, unaweza kushinda bila tishio?"
  - text: "Black has no threat here. But it is White’s turn, and White **must** move. List every white move. What can Black do after each one?"
    so: "Madow halkan hanjabaad kuma leh. Laakiin waa markii Caddaan, Caddaanna **waa inuu** dhaqaaqaa. Qor dhaqaaq kasta oo Caddaan leeyahay. Muxuu Madow samayn karaa mid kasta kadib?"
    sw: "Hapa Mweusi hana tishio. Lakini ni zamu ya Mweupe, na Mweupe **lazima** acheze. Orodhesha kila mwendo wa Mweupe. Mweusi anaweza kufanya nini baada ya kila mmoja?"
  - text: "The pieces on B and D cannot move, so White has only {forced}. Each leaves the centre, and Black wins with {after-of}. White loses only because a player may not pass."
    so: "Dhagxaanta B iyo D yaal ma dhaqaaqi karaan, markaa Caddaan wuxuu leeyahay {forced} oo keliya. Mid kastaa bartamaha wuu ka tagaa, Madowna wuxuu ku guulaystaa {after-of}. Sababta keliya ee Caddaan u khasaaro waa inaan ciyaaryahan markiisa dhaafi karin."
    sw: "Kete zilizo B na D haziwezi kusogea, kwa hiyo Mweupe ana {forced} tu. Kila mwendo unaondoka katikati, na Mweusi anashinda kwa {after-of}. Mweupe anashindwa kwa sababu moja tu: mchezaji haruhusiwi kuacha zamu yake."
  - text: "It is Black’s move. Use the idea from question 4 to win in 2. Show your partner that it works, whatever White does."
    so: "Waa markii Madow. Isticmaal fikradda su’aasha 4 si aad guul ugu gaarto 2 dhaqaaq. Saaxiibkaa tus inay shaqaynayso, wax kasta oo Caddaan sameeyo."
    sw: "Ni zamu ya Mweusi. Tumia wazo la swali la 4 ili kushinda kwa miendo 2. Mwonyeshe mwenzako kwamba linafaulu, hata Mweupe afanye nini."
  - text: "{quiet}. It makes no threat, but it puts two black pieces opposite each other. White has only {quiet-replies}, and after each Black plays {after-ob}."
    so: "{quiet}. Hanjabaad ma samayso, laakiin waxay laba dhagax oo madow ka dhigtaa kuwo iska soo horjeeda. Caddaan wuxuu leeyahay {quiet-replies} oo keliya, mid kasta kadibna Madow wuxuu ciyaaraa {after-ob}."
    sw: "{quiet}. Mwendo huo hauundi tishio, lakini unaweka kete mbili nyeusi mkabala. Mweupe ana {quiet-replies} tu, na baada ya kila mmoja Mweusi anacheza {after-ob}."
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "Place all six pieces so that White has **no** move. What do you notice about the black pieces? Must that always happen?"
    so: "Lixda dhagax oo dhan u dhig si **aanu** Caddaan dhaqaaq u lahayn. Maxaad ku aragtay dhagxaanta madow? Ma qasab baa inay taasi had iyo jeer dhacdo?"
    sw: "Weka kete zote sita ili Mweupe **asiwe na** mwendo wowote. Unagundua nini kuhusu kete nyeusi? Je, ni lazima iwe hivyo kila mara?"
  - text: "Black already has a row, such as {full-row}, and it must be so. Black needs the centre, or White could use it. Black’s other two pieces must close both ends of three white neighbours, which puts them opposite each other."
    so: "Madow hore ayuu saf u leeyahay, sida {full-row}, waana qasab inay sidaas ahaato. Madow wuxuu u baahan yahay bartamaha, haddii kale Caddaan ayaa isticmaali kara. Labada dhagax ee kale ee Madow waa inay xannibaan labada dacal ee saddex dhagax oo cad oo deris ah, taasina waxay ka dhigtaa kuwo iska soo horjeeda."
    sw: "Mweusi tayari ana safu, kama vile {full-row}, na ni lazima iwe hivyo. Mweusi anahitaji katikati, la sivyo Mweupe angeweza kupatumia. Kete nyingine mbili za Mweusi lazima zizibe ncha zote mbili za kete tatu nyeupe zilizo jirani, na hivyo zinakuwa mkabala."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "It is White’s move. Black says, “I will make a row next, whatever White does.” List every white move. Is Black right?"
    so: "Waa markii Caddaan. Madow wuxuu yiri, “Markayga xiga saf baan samaynayaa, wax kasta oo Caddaan sameeyo.” Qor dhaqaaq kasta oo Caddaan leeyahay. Madow ma saxan yahay?"
    sw: "Ni zamu ya Mweupe. Mweusi anasema, “Nitaunda safu katika zamu ijayo, hata Mweupe afanye nini.” Orodhesha kila mwendo wa Mweupe. Je, Mweusi yuko sahihi?"
  - text: "No. White has {exit-moves}. If White leaves the centre, Black wins with {exit-win}. But after {exit-escape}, Black cannot make a row. One escape is enough."
    so: "Maya. Caddaan wuxuu leeyahay {exit-moves}. Haddii Caddaan bartamaha ka tago, Madow wuxuu ku guulaystaa {exit-win}. Laakiin {exit-escape} kadib, Madow saf ma samayn karo. Hal jid oo lagu baxsado ayaa ku filan."
    sw: "Hapana. Mweupe ana {exit-moves}. Mweupe akiondoka katikati, Mweusi anashinda kwa {exit-win}. Lakini baada ya {exit-escape}, Mweusi hawezi kuunda safu. Njia moja ya kuponyoka inatosha."
  - text: "It is White’s move. List every white move. Beside each, write a black move that then makes a row."
    so: "Waa markii Caddaan. Qor dhaqaaq kasta oo Caddaan leeyahay. Mid kasta dhiniciisa ku qor dhaqaaq Madow oo markaas saf sameeya."
    sw: "Ni zamu ya Mweupe. Orodhesha kila mwendo wa Mweupe. Kando ya kila mmoja, andika mwendo wa Mweusi unaounda safu baada yake."
  - text: "After A-H: {home-ah:or}. After D-C: {home-dc:or}. After E-F: {home-ef:or}."
    so: "A-H kadib: {home-ah:or}. D-C kadib: {home-dc:or}. E-F kadib: {home-ef:or}."
    sw: "Baada ya A-H: {home-ah:or}. Baada ya D-C: {home-dc:or}. Baada ya E-F: {home-ef:or}."
  - text: "Put your pieces on the board like this. It is White’s move. Write each move that White can make. How many are there?"
    so: "Dhagxaantaada sidan looxa u dhig. Waa markii Caddaan. Qor dhaqaaq kasta oo Caddaan samayn karo. Waa immisa?"
    sw: "Panga kete zako hivi kwenye ubao. Ni zamu ya Mweupe. Andika kila mwendo ambao Mweupe anaweza kucheza. Iko mingapi?"
