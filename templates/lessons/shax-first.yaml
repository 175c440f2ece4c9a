# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "A first game of shax"
game: shax
summary: "The sixteen lines, placing, the first jare, suran, and a game in pictures"
ages: "8 to 11"
minutes: 45
text-size: 12

facts:
  way-back: {find: neighbours, point: c4, record: shax-game, after: 31, is: b4 c3 c5}
  blocks: {find: blocks, record: shax-game, after: 31, is: none}
  home-lines: {find: lines, side: black, position: "black: b6 d5 d6 d7 f6"}

pupil:
  - text: "Shax is a Somali game for two players. Three of your pieces on one line make a **jare**. Each point has a name, a letter and then a number: a1 is at the bottom left."
  - question:
      text: "Trace every straight line that joins three points. How many lines are on the squares? How many join one square to the next? How many is that in all?"
      without-sight: "With a finger, follow every straight line that joins three points. How many lines are on the squares? How many join one square to the next? How many is that in all?"
      diagram: {position: empty, size: 56mm}
      lines: 3
      answer: "12 lines are on the squares and 4 join them: 16 in all."
  - question:
      text: "Tick each jare. Cross each one that is not a jare."
      without-sight: "Here are four boards, a to d. Which have a jare, and which do not?"
      diagram:
        - {position: "black: b2 d2 f2", caption: "a  ☐", labels: no}
        - {position: "black: a7 b6 c5", caption: "b  ☐", labels: no}
        - {position: "black: d7 g7 g4", caption: "c  ☐", labels: no}
        - {position: "black: e4 f4 g4", caption: "d  ☐", labels: no}
      lines: 0
      answer: "a and d are jares. In b no line joins the pieces, and c bends round a corner."
  - note: "The game starts with **placing**. Black goes first. Take turns to put a piece on any empty point, until the board is full. Whoever makes the **first jare** will remove a piece first, and slide first."
  - question:
      text: "White is to place a piece. Where must it go, and why?"
      diagram: {position: "black: a7 d1 d2; white: c3 f4; turn: white; phase: placing", size: 56mm}
      lines: 3
      answer: "On d3. Otherwise Black places there, and d1 d2 d3 is the first jare."
  - page-break
  - heading: "Follow a game"
  - text: "A ring shows a piece just placed, an arrow a slide, a cross a piece taken, and a grey band a new jare. The move c4-b4xg7 means: slide from c4 to b4, and take the piece on g7."
    without-sight: "Here are six moments of a game, each with the pieces after its move. The move c4-b4xg7 means: slide from c4 to b4, and take the piece on g7."
  - game:
      record: shax-game
      pictures: [11, 24, 25, 26, 31, 47]
  - text: "After move 26, the players take turns to slide a piece one step along a line to an empty point. Each slide that makes a jare takes any one enemy piece."
  - question:
      text: "Look at move 31. Black wants to slide the same piece back. Which three points will make a jare then? Can a white piece get in the way first?"
      slide-diagram: {record: shax-game, after: 31}
      lines: 2
      answer: "Black has closed b2 b4 b6. Sliding back to c4 closes c3 c4 c5. White cannot get in the way: the neighbours of c4 are {way-back}, and all are black."
  - page-break
  - heading: "Suran: one slide from a jare"
  - text: "Pieces that are one slide from a jare are **suran**, “hanging”. A piece slides one step along a line to an empty point. Write a1-a4 for a slide from a1 to a4."
  - puzzles:
      - {kind: suran, position: "black: a1 d1 g4 c5; white: b2 d6 e3 f4; turn: black"}
      - {kind: suran, position: "black: a7 d2 e4 g1 g7; white: b2 b6 c4 d5 f6; turn: white"}
      - {kind: suran, position: "black: b4 c3 c5 d3 e4 g7; white: a1 b6 d1 d7 f2 g4; turn: black"}
  - heading: "Play"
  - text: "Play with a partner, with twelve pieces each. Say “jare!” when you make one. If you cannot slide, your partner must open a way for you, and takes nothing. If time runs out, stop and count: who has more pieces left?"
  - heading: "Before you go"
  - question:
      text: "Black says, “I can slide a1-d1 and make a jare.” Is Black right? Say why."
      diagram: {position: "black: a1 c5 g1 f6; white: a7 b4 e3 g4; turn: black", size: 56mm}
      lines: 3
      answer: "No. When the piece slides to d1 it leaves a1 empty, so the line still has only two. A third piece must come from off the line, from d2."

# A unit puts this question on the week’s sheet.
homework:
  text: "Write the three points of each line through d6. Then try two other points. How many lines go through each?"
  diagram: {position: empty, rings: [d6]}
  lines: 4
  answer: "{home-lines}. Every point is on exactly 2 lines."

teacher:
  - heading: "Aim"
  - text: "Pupils learn to read the shax board, recognise a jare, and see one coming, while placing and while sliding. You need not have played before."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each, with coloured pencils."
      - "The board and rules, one for each pair, with twelve dark and twelve light pieces. Cut them out beforehand, or use counters."
  - heading: "The rules"
  - rules
  - text: "**Saying the words.** Say j as in “jet” and sh as in “ship”, and roll the r. The x of shax is a strong, breathy h from the throat. A single vowel is short, so jare has the a of “pat” and the e of “pet”; a doubled vowel is long. This rough guide follows “Alphabet in Somali Language” (languagephrases.com) and “Mastering the Somali Alphabet” (nkenne.com)."
  - heading: "Timings"
  - timings:
      - {minutes: 4, text: "Find Somalia on a map and introduce the game. Call out points for pupils to touch."}
      - {minutes: 9, text: "Questions 1 to 3. Compare ways of counting the lines."}
      - {minutes: 7, text: "Read the game in pictures together, naming each stage: place, remove, slide. Do question 4."}
      - {minutes: 7, text: "Puzzles 5 to 7."}
      - {minutes: 14, text: "Pairs play. Games may not finish; counting pieces is only a classroom way to stop."}
      - {minutes: 4, text: "Exit question 8, alone."}
  - heading: "Key questions"
  - list:
      - "How can you count the lines without missing one? (4 on each of 3 squares, and 4 that join them.)"
      - "How many lines pass through a point? (Always 2.)"
      - "Where does the third piece of a jare come from? (From off that line.)"
  - heading: "Usual mistakes"
  - list:
      - "Seeing diagonals, or a line across the empty middle."
      - "Taking a piece for a jare made while placing. Nothing is taken until the board is full."
      - "Sliding more than one step, or jumping."
  - heading: "Support"
  - text: "Play only the placing stage, and let the first jare win. In the puzzles, first ring each empty point that has two of your pieces on its line."
  - heading: "Extension"
  - text: "There are 16 lines of 3 points, and 16 × 3 = 48. Why are there only 24 points? (Each is counted on 2 lines.) Can one placement threaten two jares at once? (Yes: with pieces on a7 and g1, place on a1. It threatens a4 and d1.)"
  - heading: "Where the game comes from"
  - text: "Shax is a Somali game, and is still played today. If Somali pupils or their families know it, ask whether they would like to show how they say the words and how they play. Rules vary from place to place, and theirs are no less right than these."
  - glossary: [jare, suran, jar]
  - heading: "Curriculum"
  - list:
      - "**US, Common Core:** MP7, using structure (question 1), and MP3, judging someone’s claim (question 8). Naming points by letter and number only prepares for the coordinates of 5.G.A.1."
      - "**England, National Curriculum for mathematics:** the aim of reasoning mathematically (questions 3 and 8). Naming points only prepares for Year 4 coordinates, under position and direction."
      - "**Kenya, competency-based curriculum:** the core competency of critical thinking and problem solving (questions 3 and 8)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "A first game of shax"
    so: "Ciyaarta koowaad ee shaxda"
    sw: "Mchezo wa kwanza wa shax"
  - text: "Shax is a Somali game for two players. Three of your pieces on one line make a **jare**. Each point has a name, a letter and then a number: a1 is at the bottom left."
    so: "Shaxdu waa ciyaar Soomaaliyeed oo laba qof ciyaaraan. Saddex dhagax oo aad leedahay oo hal xarriiq saaran waa **jare**. Bar kastaa magac bay leedahay, xaraf uu lambar ku xigo: a1 waxay ku taal geeska hoose ee bidix."
    sw: "Shax ni mchezo wa Kisomali wa wachezaji wawili. Kete zako tatu kwenye mstari mmoja huunda **jare**. Kila kituo kina jina, yaani herufi kisha nambari: a1 kiko chini upande wa kushoto."
  - text: "Trace every straight line that joins three points. How many lines are on the squares? How many join one square to the next? How many is that in all?"
    so: "Qalinka dul mari xarriiq kasta oo toosan oo saddex barood isku xirta. Immisa xarriiq ayaa afargeesyada ku yaal? Immisa ayaa afargees ku xira kan ku xiga? Wadartu waa immisa?"
    sw: "Fuatisha kila mstari mnyoofu unaounganisha vituo vitatu. Mistari mingapi iko kwenye miraba? Mingapi inaunganisha mraba mmoja na unaofuata? Jumla ni mingapi?"
  - text: "12 lines are on the squares and 4 join them: 16 in all."
    so: "12 xarriiq ayaa afargeesyada ku yaal, 4-na way isku xiraan: wadartu waa 16."
    sw: "Mistari 12 iko kwenye miraba na 4 inaiunganisha: jumla ni 16."
  - text: "Tick each jare. Cross each one that is not a jare."
    so: "Jare kasta sax ku calaamadee. Mid kasta oo aan jare ahayn X saar."
    sw: "Tia alama ya vyema kwenye kila jare. Tia alama ya X kwenye kila moja isiyo jare."
  - text: "a and d are jares. In b no line joins the pieces, and c bends round a corner."
    so: "a iyo d waa jarayaal. Sawirka b xarriiq dhagxaanta isku xirta ma leh, c-na gees buu ka leexdaa."
    sw: "a na d ni jare. Katika b hakuna mstari unaounganisha kete, na c inapinda kwenye kona."
  - text: "The game starts with **placing**. Black goes first. Take turns to put a piece on any empty point, until the board is full. Whoever makes the **first jare** will remove a piece first, and slide first."
    so: "Ciyaartu waxay ku bilaabataa **dhigis**. Madow ayaa hormara. Idinkoo kaltamaya, dhagax dhiga barta bannaan ee aad doontaan, ilaa looxu buuxsamo. Qofkii sameeya **jaraha koowaad** ayaa marka hore dhagax looxa ka saaraya, isagaana raridda bilaabaya."
    sw: "Mchezo huanza kwa **kuweka** kete. Mweusi anaanza. Kwa zamu, wekeni kete moja kwenye kituo chochote kitupu, hadi ubao ujae. Atakayeunda **jare ya kwanza** atakuwa wa kwanza kuondoa kete, na wa kwanza kusogeza."
  - text: "White is to place a piece. Where must it go, and why?"
    so: "Waa markii Caddaan inuu dhagax dhigo. Xaggee bay tahay inuu dhigo, sababtuna waa maxay?"
    sw: "Ni zamu ya Mweupe kuweka kete. Lazima aiweke wapi, na kwa nini?"
  - text: "On d3. Otherwise Black places there, and d1 d2 d3 is the first jare."
    so: "Barta d3. Haddii kale Madow ayaa halkaas dhigaya, d1 d2 d3-na waxay noqonaysaa jaraha koowaad."
    sw: "Kwenye d3. La sivyo Mweusi ataweka hapo, na d1 d2 d3 itakuwa jare ya kwanza."
  - text: "Follow a game"
    so: "Ciyaar la soco"
    sw: "Fuatilia mchezo"
  - text: "A ring shows a piece just placed, an arrow a slide, a cross a piece taken, and a grey band a new jare. The move c4-b4xg7 means: slide from c4 to b4, and take the piece on g7."
    so: "Goobadu waxay muujisaa dhagax hadda la dhigay, fallaartu rarid, X-du dhagax la cunay, suunka cawlanna jare cusub. Dhaqaaqa c4-b4xg7 macnihiisu waa: dhagax ka rar c4 oo gee b4, kadibna cun dhagaxa g7 yaal."
    sw: "Duara linaonyesha kete iliyowekwa sasa hivi, mshale unaonyesha msogezo, alama ya X inaonyesha kete iliyoliwa, na utepe wa kijivu unaonyesha jare mpya. Mwendo c4-b4xg7 una maana hii: sogeza kutoka c4 hadi b4, kisha kula kete iliyo g7."
  - text: "The first jare. It takes nothing yet, but Black will remove first."
    so: "Jaraha koowaad. Weli waxba ma cuno, laakiin Madow ayaa marka hore dhagax looxa ka saari doona."
    sw: "Jare ya kwanza. Haili kete bado, lakini Mweusi atakuwa wa kwanza kuondoa kete."
  - text: "The board is full. Both sides have jares, but only the first one counts."
    so: "Looxu waa buuxaa. Labada dhinacba jarayaal bay leeyihiin, laakiin kan koowaad oo keliya ayaa tirsan."
    sw: "Ubao umejaa. Pande zote mbili zina jare, lakini ya kwanza tu ndiyo inayohesabiwa."
  - text: "Black made the first jare, so Black removes a piece first."
    so: "Madow ayaa sameeyay jaraha koowaad, markaa Madow ayaa marka hore dhagax looxa ka saara."
    sw: "Mweusi aliunda jare ya kwanza, kwa hiyo Mweusi anaondoa kete kwanza."
  - text: "White removes one too. Now Black slides first."
    so: "Caddaanna mid buu ka saaraa. Hadda Madow ayaa raridda bilaaba."
    sw: "Mweupe pia anaondoa moja. Sasa Mweusi anasogeza kwanza."
  - text: "Black closes a jare and takes a piece. Sliding back will close another."
    so: "Madow jare ayuu xiraa oo dhagax buu cunaa. Dib u rariddu mid kale ayay xiri doontaa."
    sw: "Mweusi anafunga jare na kula kete. Akirudi atafunga nyingine."
  - text: "White is down to two pieces."
    so: "Caddaan laba dhagax ayaa u haray."
    sw: "Mweupe amebaki na kete mbili."
  - text: "After move 26, the players take turns to slide a piece one step along a line to an empty point. Each slide that makes a jare takes any one enemy piece."
    so: "Dhaqaaqa 26 kadib, ciyaartoydu iyagoo kaltamaya ayay dhagax hal tallaabo u raraan bar bannaan, xarriiqdana way raacaan. Rarid kasta oo jare samaysa waxay qofka kale ka cuntaa hal dhagax oo la doorto."
    sw: "Baada ya mwendo wa 26, wachezaji husogeza kete kwa zamu, hatua moja kwenye mstari hadi kituo kitupu. Kila msogezo unaounda jare hula kete moja yoyote ya mpinzani."
  - text: "Look at move 31. Black wants to slide the same piece back. Which three points will make a jare then? Can a white piece get in the way first?"
    so: "Eeg dhaqaaqa 31. Madow wuxuu rabaa inuu isla dhagaxii dib u raro. Saddexdee barood ayaa markaas jare samaynaya? Dhagax cad ma ka hormari karaa oo ma xannibi karaa?"
    sw: "Angalia mwendo wa 31. Mweusi anataka kurudisha kete hiyohiyo. Ni vituo vipi vitatu vitakavyounda jare wakati huo? Je, kete nyeupe inaweza kuziba njia kabla ya hapo?"
  - text: "Black has closed b2 b4 b6. Sliding back to c4 closes c3 c4 c5. White cannot get in the way: the neighbours of c4 are {way-back}, and all are black."
    so: "Madow wuxuu xiray b2 b4 b6. Dib ugu raridda c4 waxay xirtaa c3 c4 c5. Caddaan ma xannibi karo: deriska c4 waa {way-back}, dhammaantoodna waa madow."
    sw: "Mweusi amefunga jare b2 b4 b6. Kurudi c4 kunafunga jare c3 c4 c5. Mweupe hawezi kuziba njia: vituo jirani vya c4 ni {way-back}, na vyote vina kete nyeusi."
  - text: "Suran: one slide from a jare"
    so: "Suran: hal rarid u jira jare"
    sw: "Suran: msogezo mmoja kabla ya jare"
  - text: "Pieces that are one slide from a jare are **suran**, “hanging”. A piece slides one step along a line to an empty point. Write a1-a4 for a slide from a1 to a4."
    so: "Dhagxaanta hal rarid u jira jare waa **suran**, “laalaada”. Dhagaxa hal tallaabo ayaa loo raraa bar bannaan, iyadoo xarriiqda la raacayo. Qor a1-a4 marka aad dhagax ka rarto a1 oo aad geyso a4."
    sw: "Kete zinazohitaji msogezo mmoja kuwa jare ni **suran**, yaani “kuning’inia”. Kete husogea hatua moja kwenye mstari hadi kituo kitupu. Andika a1-a4 kwa msogezo kutoka a1 hadi a4."
  - text: "Play"
    so: "Ciyaara"
    sw: "Chezeni"
  - text: "Play with a partner, with twelve pieces each. Say “jare!” when you make one. If you cannot slide, your partner must open a way for you, and takes nothing. If time runs out, stop and count: who has more pieces left?"
    so: "Saaxiib la ciyaar, qofkiiba laba iyo toban dhagax. Dheh “jare!” marka aad mid samayso. Haddii aadan waxba rari karin, saaxiibkaa waa inuu jid kuu furaa, waxbana ma cuno. Haddii waqtigu dhammaado, jooji oo tiri: yaa dhagxaan badan u hareen?"
    sw: "Cheza na mwenzako, kila mmoja akiwa na kete kumi na mbili. Sema “jare!” unapounda jare. Ikiwa huwezi kusogeza, mwenzako lazima akufungulie njia, bila kula kete. Muda ukiisha, acheni kucheza na mhesabu: nani amebaki na kete nyingi zaidi?"
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "Black says, “I can slide a1-d1 and make a jare.” Is Black right? Say why."
    so: "Madow wuxuu yiri, “Waxaan rari karaa a1-d1 oo jare samayn karaa.” Madow ma saxan yahay? Sheeg sababta."
    sw: "Mweusi anasema, “Ninaweza kusogeza a1-d1 na kuunda jare.” Je, Mweusi yuko sahihi? Eleza kwa nini."
  - text: "No. When the piece slides to d1 it leaves a1 empty, so the line still has only two. A third piece must come from off the line, from d2."
    so: "Maya. Marka dhagaxa loo raro d1, a1 way bannaanaanaysaa, markaa xarriiqda weli laba keliya ayaa saaran. Dhagax saddexaad waa inuu xarriiqda dibaddeeda ka yimaadaa, barta d2."
    sw: "Hapana. Kete ikisogea hadi d1 inaacha kituo a1 kitupu, kwa hiyo mstari bado una kete mbili tu. Kete ya tatu lazima iingie kwenye mstari huo kutoka d2, kituo kilicho nje ya mstari."
  - text: "Write the three points of each line through d6. Then try two other points. How many lines go through each?"
    so: "Qor saddexda barood ee xarriiq kasta oo marta d6. Kadib tijaabi laba barood oo kale. Immisa xarriiq ayaa mid kasta marta?"
    sw: "Andika vituo vitatu vya kila mstari unaopita d6. Kisha jaribu vituo vingine viwili. Mistari mingapi inapita kila kimoja?"
  - text: "{home-lines}. Every point is on exactly 2 lines."
    so: "{home-lines}. Bar kastaa waxay ku taal 2 xarriiq oo keliya."
    sw: "{home-lines}. Kila kituo kiko kwenye mistari 2 hasa."
  - text: "With a finger, follow every straight line that joins three points. How many lines are on the squares? How many join one square to the next? How many is that in all?"
    so: "Farta ku raac xarriiq kasta oo toosan oo saddex barood isku xirta. Immisa xarriiq ayaa afargeesyada ku yaal? Immisa ayaa afargees ku xira kan ku xiga? Wadartu waa immisa?"
    sw: "Fuatisha kwa kidole kila mstari mnyoofu unaounganisha vituo vitatu. Mistari mingapi iko kwenye miraba? Mingapi inaunganisha mraba mmoja na unaofuata? Jumla ni mingapi?"
  - text: "Here are four boards, a to d. Which have a jare, and which do not?"
    so: "Waa kuwan afar loox, a ilaa d. Kuwee jare leh, kuweese aan lahayn?"
    sw: "Hizi ni mbao nne, a hadi d. Zipi zina jare, na zipi hazina?"
  - text: "Here are six moments of a game, each with the pieces after its move. The move c4-b4xg7 means: slide from c4 to b4, and take the piece on g7."
    so: "Waa kuwan lix waqti oo ciyaar ah, mid walbana waxaa la socda dhagxaanta dhaqaaqiisa kadib. Dhaqaaqa c4-b4xg7 macnihiisu waa: dhagax ka rar c4 oo gee b4, kadibna cun dhagaxa g7 yaal."
    sw: "Hizi ni nyakati sita za mchezo, kila moja ikiwa na kete zilivyo baada ya mwendo wake. Mwendo c4-b4xg7 una maana hii: sogeza kutoka c4 hadi b4, kisha kula kete iliyo g7."
