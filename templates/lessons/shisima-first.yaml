# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Insects on the pond"
game: shisima
summary: "Straight rows against bent ones, and winning in one move"
ages: "6 to 9"
minutes: 45
text-size: 13

facts:
  bent: {find: lines, side: black, moves: "E-O B-C D-E", is: none}
  pair: {find: closing, side: white, moves: "E-O B-C D-E H-G", is: none}
  opened: {find: closing, moves: "E-O B-C D-E H-G O-B", is: A-O}
  row: {find: lines, side: white, moves: "E-O B-C D-E H-G O-B A-O", is: C O G}

pupil:
  - text: "Tiriki children in Kenya play this game. The middle point is the pond, the **shisima**. The pieces are water insects, **imbalavali**. They hurry in and out of the water."
  - question:
      text: "Find the pond and colour it blue. How many lines lead to the pond? How many insects are black?"
      without-sight: "Find the pond, in the centre of your board. How many lines lead to the pond? How many insects are black?"
      diagram: {position: start, size: 48mm, show: [pond]}
      lines: 2
      answer: "The pond is O. 8 lines lead to it. 3 insects are black."
  - note: "**Slide** one insect one step along a line to an empty point. No jumping! You **win** with three in a **straight row** through the pond."
  - question:
      text: "Look at the black insects. Tick each straight row. Cross each bent one."
      without-sight: "Here are four boards, a to d. On which are the black insects in a straight row? On which is their path bent?"
      diagram:
        - {position: "black: A O E; white: B C G", caption: "a  ☐", labels: no}
        - {position: "black: A B O; white: D E G", caption: "b  ☐", labels: no}
        - {position: "black: D O H; white: A C F", caption: "c  ☐", labels: no}
        - {position: "black: C O F; white: A D H", caption: "d  ☐", labels: no}
      lines: 0
      answer: "a and c are straight rows. b and d are bent."
  - question:
      text: "Draw three insects in a straight row. Make it different from the rows in question 2."
      without-sight: "Put three insects in a straight row, and write their points. Make it different from the rows in question 2."
      diagram: {position: empty, size: 48mm}
      lines: 0
      answer: "B O F or C O G. There are 4 rows in all, and every one goes through the pond."
      answer-diagram: {position: empty, outlines: [B-F, C-G]}
  - page-break
  - heading: "A short game"
  - text: "Put your insects on the board, as in question 1. Copy each move."
  - game:
      moves: "E-O {Black slides into the pond.} B-C {White slides along the edge.} D-E {Black’s path is bent. It is not a row.} H-G {White needs the pond for a row.} O-B {Black leaves the pond. That is a mistake!} A-O {A straight row!}"
      pictures: [1, 2, 3, 4, 5, 6]
  - heading: "Play"
  - text: "Play three games with a partner. Black goes first. Swap colours after each game. Before you move, ask: can my partner make a row?"
  - page-break
  - heading: "Win in one move"
  - text: "Draw an arrow to show the winning slide. Then write it: A-B means from A to B."
    without-sight: "Find the winning slide. Then write it: A-B means from A to B."
  - puzzles:
      - {kind: win-in-1, position: "black: A E G; white: D F H; turn: black"}
      - {kind: win-in-1, position: "black: C E H; white: B F G; turn: white"}
      - {kind: win-in-1, position: "black: B G O; white: C E H; turn: black"}
  - heading: "Finished?"
  - question:
      text: "Put one black insect on the pond, and two on the edge. How many different ways can you find? How many are straight rows?"
      lines: 2
      answer: "28 ways, and 4 are straight rows. Count in order: A goes with 7 other points, B with 6 new ones, and so on. 7 + 6 + 5 + 4 + 3 + 2 + 1 = 28."
  - heading: "Before you go"
  - question:
      text: "Black says, “I have won!” Is Black right? Say why."
      diagram: {position: "black: D E O; white: A B G", size: 48mm}
      lines: 3
      answer: "No. D, E and O touch, but the path is bent. A row goes straight across the pond."

# A unit puts this question on the week’s sheet.
homework:
  text: "Draw two more black insects, to make a straight row. How many different rows could you make? How do you know?"
  without-sight: "Add two more black insects to make a straight row, and write their points. How many different rows could you make? How do you know?"
  diagram: {position: "black: O"}
  lines: 4
  answer: "4 rows. The 8 points on the edge make 4 pairs, straight across the pond."
  answer-diagram: {position: empty, outlines: [A-E, B-F, C-G, D-H]}

teacher:
  - heading: "Aim"
  - text: "Pupils learn Shisima, tell a straight row from a bent path, and find a move that wins at once. You need not have played before."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each, with pencils and a blue crayon."
      - "The board sheet, one for each pair. Cut the pieces out beforehand, or use three dark and three light bottle caps."
      - "A large board drawn where everyone can see it."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 5, text: "Find Kenya on a map. Tell the class about the pond and its insects. Do question 1."}
      - {minutes: 7, text: "Read the rule. Questions 2 and 3. Test each row with a pencil laid across the board."}
      - {minutes: 8, text: "Show the short game on the large board, while pairs copy each move. At move 3, claim a win for Black. Let them object."}
      - {minutes: 11, text: "Pairs play. Stop a game that goes round and round: that is a draw."}
      - {minutes: 10, text: "Puzzles 4 to 6. Pupils set each one up with pieces, try a slide, then draw the arrow. Those who finish try question 7."}
      - {minutes: 4, text: "Exit question 8, alone."}
  - heading: "Key questions"
  - list:
      - "Which point is in every row? (The pond, O.)"
      - "Which point is straight across from B? (F.)"
      - "Is the winning slide always into the pond? (No. In puzzle 6 an insect is there already.)"
  - heading: "Usual mistakes"
  - list:
      - "Counting a bent path, or three in a curve round the edge, as a row."
      - "Jumping over an insect, or sliding two steps."
      - "Moving one of the two insects that are already in line."
  - heading: "Support"
  - text: "Read each task aloud, and accept the arrow without the written move. Have pupils put a finger on the two insects that are in line, then look for the third."
  - heading: "Extension"
  - text: "Pupils make their own “win in one” for a partner. Then ask how many first moves Black has from the start. (5.)"
  - heading: "Where the game comes from"
  - text: "Shisima belongs to the Tiriki of western Kenya, whose children draw it on the ground and play with pebbles or bottle caps. Name the people as well as the country, and use the game’s own words. Some pupils may know a game like it from home: invite them to show it."
  - glossary
  - heading: "Curriculum"
  - list:
      - "**United States**, Common Core: practices MP7, on using structure (questions 2 and 3), and MP3, on judging someone’s claim (question 8)."
      - "**England**, National Curriculum: Year 2 position and direction, on describing a position or a straight move (puzzles 4 to 6), and the aim of reasoning mathematically (questions 7 and 8)."
      - "**Kenya**, competency-based curriculum: the core competency Critical Thinking and Problem Solving (puzzles 4 to 6, and question 8)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Insects on the pond"
    so: "Cayayaanka balliga"
    sw: "Wadudu kwenye dimbwi"
  - text: "Tiriki children in Kenya play this game. The middle point is the pond, the **shisima**. The pieces are water insects, **imbalavali**. They hurry in and out of the water."
    so: "Carruurta Tiriki ee Kenya ayaa ciyaartan ciyaara. Barta bartamuhu waa balliga, **shisima**. Dhagxaantu waa cayayaanka biyaha, **imbalavali**. Degdeg bay biyaha u galaan ugana baxaan."
    sw: "Watoto Watiriki nchini Kenya hucheza mchezo huu. Kituo cha katikati ni dimbwi, yaani **shisima**. Kete ni wadudu wa majini, yaani **imbalavali**. Wao huingia na kutoka majini haraka haraka."
  - text: "Find the pond and colour it blue. How many lines lead to the pond? How many insects are black?"
    so: "Hel balliga oo midab buluug ah mari. Immisa xarriiq ayaa balliga gala? Immisa cayayaan ayaa madow?"
    sw: "Tafuta dimbwi na ulipake rangi ya buluu. Mistari mingapi inaelekea kwenye dimbwi? Wadudu wangapi ni weusi?"
  - text: "The pond is O. 8 lines lead to it. 3 insects are black."
    so: "Balligu waa O. 8 xarriiq ayaa gala. 3 cayayaan ayaa madow."
    sw: "Dimbwi ni O. Mistari 8 inaelekea hapo. Wadudu 3 ni weusi."
  - text: "**Slide** one insect one step along a line to an empty point. No jumping! You **win** with three in a **straight row** through the pond."
    so: "Hal cayayaan hal tallaabo **u rar** bar bannaan, adigoo xarriiqda raacaya. Lama boodo! Waxaad ku **guulaysataa** **saf toosan** oo saddex cayayaan ah oo balliga mara."
    sw: "**Sogeza** mdudu mmoja hatua moja kwenye mstari hadi kituo kitupu. Hakuna kuruka! **Unashinda** ukiwa na watatu katika **safu nyoofu** inayopita kwenye dimbwi."
  - text: "Look at the black insects. Tick each straight row. Cross each bent one."
    so: "Eeg cayayaanka madow. Saf kasta oo toosan sax ku calaamadee. Mid kasta oo qalloocan X saar."
    sw: "Angalia wadudu weusi. Tia alama ya vyema kwenye kila safu nyoofu. Tia alama ya X kwenye kila njia iliyopinda."
  - text: "a and c are straight rows. b and d are bent."
    so: "a iyo c waa safaf toosan. b iyo d way qalloocan yihiin."
    sw: "a na c ni safu nyoofu. b na d zimepinda."
  - text: "Draw three insects in a straight row. Make it different from the rows in question 2."
    so: "Sawir saddex cayayaan oo saf toosan ah. Ka dhig mid ka duwan safafka su’aasha 2."
    sw: "Chora wadudu watatu katika safu nyoofu. Iwe tofauti na safu za swali la 2."
  - text: "B O F or C O G. There are 4 rows in all, and every one goes through the pond."
    so: "B O F ama C O G. Wadar ahaan waxaa jira 4 saf, mid kastaana balliga ayuu maraa."
    sw: "B O F au C O G. Kuna safu 4 kwa jumla, na kila moja inapita kwenye dimbwi."
  - text: "A short game"
    so: "Ciyaar gaaban"
    sw: "Mchezo mfupi"
  - text: "Put your insects on the board, as in question 1. Copy each move."
    so: "Cayayaankaaga looxa dhig, sida su’aasha 1. Dhaqaaq kasta ku celi."
    sw: "Weka wadudu wako kwenye ubao, kama katika swali la 1. Iga kila mwendo."
  - text: "Black slides into the pond."
    so: "Madow balliga ayuu cayayaan u raraa."
    sw: "Mweusi anasogea na kuingia kwenye dimbwi."
  - text: "White slides along the edge."
    so: "Caddaan cayayaan ayuu raraa, isagoo cidhifka raacaya."
    sw: "Mweupe anasogea akifuata ukingo."
  - text: "Black’s path is bent. It is not a row."
    so: "Waddada Madow way qalloocan tahay. Saf ma aha."
    sw: "Njia ya Mweusi imepinda. Si safu."
  - text: "White needs the pond for a row."
    so: "Caddaan balliga ayuu saf ugu baahan yahay."
    sw: "Mweupe anahitaji dimbwi ili kuunda safu."
  - text: "Black leaves the pond. That is a mistake!"
    so: "Madow balliga wuu ka tagaa. Taasi waa qalad!"
    sw: "Mweusi anatoka kwenye dimbwi. Huo ni mwendo mbaya!"
  - text: "A straight row!"
    so: "Saf toosan!"
    sw: "Safu nyoofu!"
  - text: "Play"
    so: "Ciyaara"
    sw: "Chezeni"
  - text: "Play three games with a partner. Black goes first. Swap colours after each game. Before you move, ask: can my partner make a row?"
    so: "Saaxiib la ciyaar saddex ciyaarood. Madow ayaa hormara. Ciyaar kasta kadib midabada isweydaarsada. Intaadan dhaqaaqin, isweydii: saaxiibkay saf ma samayn karaa?"
    sw: "Cheza michezo mitatu na mwenzako. Mweusi anaanza. Badilishaneni rangi baada ya kila mchezo. Kabla ya kucheza mwendo, jiulize: je, mwenzangu anaweza kuunda safu?"
  - text: "Win in one move"
    so: "Hal dhaqaaq guul ku gaar"
    sw: "Shinda kwa mwendo mmoja"
  - text: "Draw an arrow to show the winning slide. Then write it: A-B means from A to B."
    so: "Fallaar ku muuji raridda guusha keenta. Kadib qor: A-B macnaheedu waa ka tag A oo u gudub B."
    sw: "Chora mshale kuonyesha msogezo wa ushindi. Kisha uandike: A-B maana yake ni kutoka A hadi B."
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "Put one black insect on the pond, and two on the edge. How many different ways can you find? How many are straight rows?"
    so: "Hal cayayaan oo madow balliga dhig, labana cidhifka dhig. Immisa siyood oo kala duwan ayaad heli kartaa? Immisa ayaa safaf toosan ah?"
    sw: "Weka mdudu mmoja mweusi kwenye dimbwi, na wawili ukingoni. Unaweza kupata njia ngapi tofauti za kuwaweka? Ngapi ni safu nyoofu?"
  - text: "28 ways, and 4 are straight rows. Count in order: A goes with 7 other points, B with 6 new ones, and so on. 7 + 6 + 5 + 4 + 3 + 2 + 1 = 28."
    so: "28 siyood, 4 ka mid ahna waa safaf toosan. Si isku xigta u tiri: A waxay la socotaa 7 barood oo kale, B-na 6 cusub, sidaasna ku wad. 7 + 6 + 5 + 4 + 3 + 2 + 1 = 28."
    sw: "Njia 28, na 4 ni safu nyoofu. Hesabu kwa mfuatano: A inaweza kuwa pamoja na vituo vingine 7, B na vipya 6, na kadhalika. 7 + 6 + 5 + 4 + 3 + 2 + 1 = 28."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "Black says, “I have won!” Is Black right? Say why."
    so: "Madow wuxuu yiri, “Waan guulaystay!” Madow ma saxan yahay? Sheeg sababta."
    sw: "Mweusi anasema, “Nimeshinda!” Je, Mweusi yuko sahihi? Eleza kwa nini."
  - text: "No. D, E and O touch, but the path is bent. A row goes straight across the pond."
    so: "Maya. D, E iyo O way istaabanayaan, laakiin waddadu way qalloocan tahay. Safku si toos ah ayuu balliga uga gudbaa."
    sw: "Hapana. Vituo D, E na O vimeungana, lakini njia imepinda. Safu huvuka dimbwi moja kwa moja."
  - text: "Draw two more black insects, to make a straight row. How many different rows could you make? How do you know?"
    so: "Sawir laba cayayaan oo kale oo madow, si aad saf toosan u samayso. Immisa saf oo kala duwan ayaad samayn kartaa? Sidee ku ogtahay?"
    sw: "Chora wadudu wengine wawili weusi, ili kuunda safu iliyonyooka. Ungeweza kuunda safu ngapi tofauti? Unajuaje?"
  - text: "4 rows. The 8 points on the edge make 4 pairs, straight across the pond."
    so: "4 saf. 8-da barood ee cidhifku waxay sameeyaan 4 lammaane oo balliga iska soo horjeeda."
    sw: "Safu 4. Vituo 8 vya ukingoni vinaunda jozi 4, zinazoelekeana ng’ambo ya bwawa."
  - text: "Find the pond, in the centre of your board. How many lines lead to the pond? How many insects are black?"
    so: "Hel balliga ku yaal bartamaha looxaaga. Immisa xarriiq ayaa balliga gala? Immisa cayayaan ayaa madow?"
    sw: "Tafuta dimbwi katikati ya ubao wako. Mistari mingapi inaelekea kwenye dimbwi? Wadudu wangapi ni weusi?"
  - text: "Here are four boards, a to d. On which are the black insects in a straight row? On which is their path bent?"
    so: "Waa kuwan afar loox, a ilaa d. Kuwee ayay cayayaanka madow saf toosan ku yihiin? Kuwee ayay waddadoodu qalloocan tahay?"
    sw: "Hizi ni mbao nne, a hadi d. Kwenye zipi wadudu weusi wako katika safu nyoofu? Kwenye zipi njia yao imepinda?"
  - text: "Put three insects in a straight row, and write their points. Make it different from the rows in question 2."
    so: "Dhig saddex cayayaan oo saf toosan ah, barahoodana qor. Ka dhig mid ka duwan safafka su’aasha 2."
    sw: "Weka wadudu watatu katika safu nyoofu, na uandike vituo vyao. Iwe tofauti na safu za swali la 2."
  - text: "Find the winning slide. Then write it: A-B means from A to B."
    so: "Hel raridda guusha keenta. Kadib qor: A-B macnaheedu waa ka tag A oo u gudub B."
    sw: "Tafuta msogezo wa ushindi. Kisha uandike: A-B maana yake ni kutoka A hadi B."
  - text: "Add two more black insects to make a straight row, and write their points. How many different rows could you make? How do you know?"
    so: "Ku dar laba cayayaan oo kale oo madow, si aad saf toosan u samayso, barahoodana qor. Immisa saf oo kala duwan ayaad samayn kartaa? Sidee ku ogtahay?"
    sw: "Ongeza wadudu wengine wawili weusi, ili kuunda safu iliyonyooka, na uandike vituo vyao. Ungeweza kuunda safu ngapi tofauti? Unajuaje?"
