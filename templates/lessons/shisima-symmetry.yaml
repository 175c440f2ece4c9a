# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Mirrors and turns"
game: shisima
summary: "The octagon's symmetry, and positions that are really the same"
ages: "9 to 12"
minutes: 45
text-size: 12

facts:
  black-threat: {find: threats, side: black, moves: "E-O H-G O-H", is: O}
  blocked: {find: threats, side: black, moves: "E-O H-G O-H A-O", is: none}
  white-threat: {find: threats, side: white, moves: "E-O H-G O-H A-O", is: C}
  missed-block: {find: blocks, moves: "E-O H-G O-H A-O", is: D-C}
  row: {find: lines, side: white, moves: "E-O H-G O-H A-O F-E B-C", is: C O G}

pupil:
  - text: "Shisima is a game of the Tiriki of western Kenya. The centre is the **shisima**, a body of water, and the pieces are **imbalavali**, water insects. Slide one piece one step along a line to an empty point. Three in a straight row through the centre wins."
  - text: "Put Black on D, E and F, and White on H, A and B. Play a game with a partner. Black goes first."
  - heading: "The board and its mirror lines"
  - question:
      text: "Fold the board along the dashed line, and the two halves match. It is a **mirror line**. Draw all the others. How many are there in all?"
      without-sight: "Lay a pencil across the board, from A to E. The two halves match, so the pencil lies on a **mirror line**. Find all the others, and say where each meets the edge. How many are there in all?"
      diagram: {position: empty, mirrors: [A], size: 48mm}
      lines: 2
      answer: "8 mirror lines: 4 pass through opposite points, and 4 through the middles of opposite sides."
      answer-diagram: {position: empty, mirrors: [A, B, C, D, A-B, B-C, C-D, D-E]}
  - question:
      text: "Turn an empty board until it looks the same again. What is the smallest turn that works, in degrees? How many times does the board match itself in one full turn?"
      slide-diagram: empty
      lines: 2
      answer: "45 degrees, an eighth of a full turn. It matches 8 times."
  - question:
      text: "Now the pieces are on, ready to start. Draw the one mirror line that takes black pieces to black, and white to white. Then list all of Black’s first moves. Write D-C for a slide from D to C."
      without-sight: "Now the pieces are on, ready to start. One mirror line takes black pieces to black, and white to white. Name its two ends. Then list all of Black’s first moves. Write D-C for a slide from D to C."
      diagram: {position: start, size: 48mm}
      lines: 3
      answer: "The mirror line runs through A and E. The 5 first moves are D-C, D-O, E-O, F-G and F-O."
      answer-diagram: {position: start, mirrors: [A], show: [moves]}
  - question:
      text: "Pair up the first moves that are mirror images. Which move has no partner, and why? How many really different first moves are there?"
      slide-diagram: {position: start, mirrors: [A], show: [moves]}
      lines: 3
      answer: "D-C pairs with F-G, and D-O with F-O. E-O has no partner: it lies on the mirror line, so it is its own image. That makes 3 different first moves."
  - page-break
  - heading: "The same position in disguise"
  - question:
      text: "Two positions are **the same** if a turn or a mirror makes one into the other. Sort these six into three pairs. For each pair, say which turn or which mirror line does it."
      diagram:
        - {position: "black: A B O; white: C E G", caption: "**Board P**", size: 46mm}
        - {position: "black: A B O; white: D F G", caption: "**Board Q**", size: 46mm}
        - {position: "black: A B C; white: E F O", caption: "**Board R**", size: 46mm}
        - {position: "black: A H O; white: C D F", caption: "**Board S**", size: 46mm}
        - {position: "black: C D O; white: A E G", caption: "**Board T**", size: 46mm}
        - {position: "black: C D E; white: A H O", caption: "**Board U**", size: 46mm}
      lines: 3
      answer: "P and T: a quarter turn clockwise takes P to T. Q and S: the mirror line through A and E. R and U: the mirror line through C and G. No turn works for the last two pairs."
  - heading: "Before you go"
  - question:
      text: "Black wins here with D-C. Give the board a half turn. Where are Black’s pieces now, and what is the winning move?"
      diagram: {position: "black: D G O; white: A E H; turn: black", arrows: [D-C], size: 50mm}
      lines: 3
      answer: "Black is on C, H and O, and wins with H-G. The turn carries the answer along with the position, so there is nothing new to solve."

# A unit puts this question on the week’s sheet.
homework:
  text: "Draw every mirror line that takes black to black, and white to white. What is the smallest turn that does the same?"
  without-sight: "Name the ends of every mirror line that takes black to black, and white to white. What is the smallest turn that does the same?"
  diagram: {position: "black: B F; white: D H"}
  lines: 4
  answer: "2 mirror lines: through B and F, and through D and H. A half turn, of 180 degrees."
  answer-diagram: {position: "black: B F; white: D H", mirrors: [B, D]}

teacher:
  - heading: "Aim"
  - text: "Pupils find the mirror lines and turns of a regular octagon, then use them to save work: positions that match need solving only once."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each, with rulers."
      - "The board sheet, one for each pair, with its pieces cut out or six counters."
      - "Tracing paper, and small mirrors if you have them."
  - heading: "The rules"
  - rules
  - heading: "A short game"
  - game:
      moves: "E-O {Black slides from E to the centre, O.} H-G {White slides along the edge.} O-H {Black now needs only O for a row.} A-O {White blocks. Now White needs only C for a row.} F-E {A mistake. Black had to block with D-C.} B-C {Three in a straight row.}"
      pictures: [1, 2, 3, 4, 5, 6]
  - heading: "Timings"
  - timings:
      - {minutes: 8, text: "Say where the game comes from and show the rules. If the game is new to them, call out the short game for pairs to copy. Then they play one of their own."}
      - {minutes: 9, text: "Questions 1 and 2. Trace the board, then fold and turn the tracing to test each idea."}
      - {minutes: 10, text: "Questions 3 and 4. Collect the first moves from the class, then ask whether any two are “really the same”."}
      - {minutes: 13, text: "Question 5 in pairs. Each match needs a named turn or mirror line, checked with tracing paper."}
      - {minutes: 5, text: "Exit question 6, alone."}
  - heading: "Key questions"
  - list:
      - "How do you know that you have found every mirror line? (Each meets the edge at two corners, or at the middles of two sides.)"
      - "What stays the same when the board turns? (Which pieces are neighbours, and who holds the centre.)"
      - "If D-O is a bad first move, what do you know about F-O? (It is just as bad. In fact both lose against best play.)"
  - heading: "Usual mistakes"
  - list:
      - "Finding only the 4 mirror lines that are already drawn on the board."
      - "Counting each mirror line twice, once from each end."
      - "Matching the black pieces and forgetting the white ones, as with P and Q."
  - heading: "Support"
  - text: "Set a position up on the real board, and turn the whole sheet. In question 5, sort first by who holds the centre, then by whether any white pieces are neighbours."
  - heading: "Extension"
  - text: "The board has 16 symmetries: 8 turns, counting no turn at all, and 8 mirrors. They cut the 1,680 ways of placing the pieces to 114 different ones. Why is that more than 1,680 ÷ 16 = 105? (Some positions, like the start, are their own mirror image, so they have fewer than 16 copies.)"
  - heading: "Where the game comes from"
  - text: "Shisima belongs to the Tiriki of western Kenya, whose children draw it on the ground and play with pebbles or bottle caps. Name the people as well as the country, and use the game’s own words."
  - glossary
  - heading: "Curriculum"
  - list:
      - "**United States**, Common Core: 4.G.A.3, on lines of symmetry (questions 1 and 3), and practice MP7, on using structure (questions 4 and 6). Question 5 is a first taste of 8.G.A.2: naming the turn or mirror that takes one figure to another."
      - "**England**, National Curriculum: Year 4 properties of shapes, on finding lines of symmetry (questions 1 and 3), and the aim of reasoning mathematically (questions 4 and 5)."
      - "**Kenya**, competency-based curriculum: Grade 4 mathematics 3.1, on quarter and half turns (questions 5 and 6), and 3.3, on lines of symmetry (questions 1 and 3). The octagon goes beyond that grade’s shapes."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Mirrors and turns"
    so: "Muraayado iyo wareegyo"
    sw: "Vioo na mizunguko"
  - text: "Shisima is a game of the Tiriki of western Kenya. The centre is the **shisima**, a body of water, and the pieces are **imbalavali**, water insects. Slide one piece one step along a line to an empty point. Three in a straight row through the centre wins."
    so: "Shisima waa ciyaar ay leeyihiin dadka Tiriki ee galbeedka Kenya. Bartamuhu waa **shisima**, balli biyo ah, dhagxaantuna waa **imbalavali**, cayayaanka biyaha. Hal dhagax hal tallaabo u rar bar bannaan, adigoo xarriiqda raacaya. Saf toosan oo saddex dhagax ah oo bartamaha mara waa guul."
    sw: "Shisima ni mchezo wa Watiriki wa magharibi mwa Kenya. Katikati ni **shisima**, yaani dimbwi la maji, na kete ni **imbalavali**, yaani wadudu wa majini. Sogeza kete moja hatua moja kwenye mstari hadi kituo kitupu. Kete tatu katika safu nyoofu inayopita katikati huleta ushindi."
  - text: "Put Black on D, E and F, and White on H, A and B. Play a game with a partner. Black goes first."
    so: "Madow dhig D, E iyo F, Caddaanna dhig H, A iyo B. Saaxiib la ciyaar. Madow ayaa hormara."
    sw: "Weka kete nyeusi kwenye D, E na F, na nyeupe kwenye H, A na B. Cheza mchezo na mwenzako. Mweusi anaanza."
  - text: "The board and its mirror lines"
    so: "Looxa iyo xarriiqihiisa muraayadda"
    sw: "Ubao na mistari yake ya kioo"
  - text: "Fold the board along the dashed line, and the two halves match. It is a **mirror line**. Draw all the others. How many are there in all?"
    so: "Looxa ka laab xarriiqda googo’an, labada nusna way is dul fuulayaan. Taasi waa **xarriiq muraayad ah**. Sawir kuwa kale oo dhan. Wadartu waa immisa?"
    sw: "Kunja ubao kwenye mstari wa vistari, na nusu zote mbili zitalingana. Huo ni **mstari wa kioo**. Chora mingine yote. Jumla ni mingapi?"
  - text: "8 mirror lines: 4 pass through opposite points, and 4 through the middles of opposite sides."
    so: "8 xarriiq oo muraayad ah: 4 waxay maraan baro iska soo horjeeda, 4-na waxay maraan dhexda dhinacyo iska soo horjeeda."
    sw: "Mistari 8 ya kioo: 4 inapita kwenye vituo vilivyo mkabala, na 4 inapita kwenye pande zilizo mkabala, ikikata kila upande nusu kwa nusu."
  - text: "Turn an empty board until it looks the same again. What is the smallest turn that works, in degrees? How many times does the board match itself in one full turn?"
    so: "Wareeji loox bannaan ilaa uu mar kale sidiisii u ekaado. Wareegga ugu yar ee shaqeeya waa immisa digrii? Immisa jeer ayuu looxu sidiisii u ekaadaa hal wareeg oo buuxa gudihiis?"
    sw: "Zungusha ubao mtupu hadi uonekane vilevile tena. Mzunguko mdogo zaidi unaofaa ni wa digrii ngapi? Ubao unaonekana vilevile mara ngapi katika mzunguko mmoja kamili?"
  - text: "45 degrees, an eighth of a full turn. It matches 8 times."
    so: "45 digrii, oo ah siddeed meelood meel wareeg buuxa. 8 jeer ayuu sidiisii u ekaadaa."
    sw: "Digrii 45, yaani sehemu moja kati ya nane za mzunguko kamili. Ubao unaonekana vilevile mara 8."
  - text: "Now the pieces are on, ready to start. Draw the one mirror line that takes black pieces to black, and white to white. Then list all of Black’s first moves. Write D-C for a slide from D to C."
    so: "Hadda dhagxaantii waa saaran yihiin, bilowna waa u diyaar. Sawir xarriiqda muraayadda ee keliya ee dhagxaanta madow dul geysa kuwa madow, kuwa cadna kuwa cad. Kadib qor dhaqaaq kasta oo Madow ku bilaabi karo. Qor D-C marka aad dhagax ka rarto D oo aad geyso C."
    sw: "Sasa kete ziko ubaoni, tayari kuanza. Chora mstari pekee wa kioo ambao ukikunja ubao hapo, kete nyeusi zinakutana na nyeusi, na nyeupe na nyeupe. Kisha orodhesha miendo yote ambayo Mweusi anaweza kuanza nayo. Andika D-C kwa msogezo kutoka D hadi C."
  - text: "The mirror line runs through A and E. The 5 first moves are D-C, D-O, E-O, F-G and F-O."
    so: "Xarriiqda muraayaddu waxay martaa A iyo E. Dhaqaaqa koowaad wuxuu noqon karaa mid ka mid ah 5-tan: D-C, D-O, E-O, F-G ama F-O."
    sw: "Mstari wa kioo unapita A na E. Miendo 5 ambayo Mweusi anaweza kuanza nayo ni D-C, D-O, E-O, F-G na F-O."
  - text: "Pair up the first moves that are mirror images. Which move has no partner, and why? How many really different first moves are there?"
    so: "Laba-laba isugu aaddi dhaqaaqyada koowaad ee isu ah muuqaal muraayadeed. Waa kee dhaqaaqa aan lammaane lahayn, sababtuna waa maxay? Immisa dhaqaaq oo koowaad oo runtii kala duwan ayaa jira?"
    sw: "Panga katika jozi miendo ya kwanza ambayo mmoja ni taswira ya kioo ya mwingine. Ni mwendo upi usio na pacha, na kwa nini? Kuna miendo mingapi ya kwanza iliyo tofauti kweli?"
  - text: "D-C pairs with F-G, and D-O with F-O. E-O has no partner: it lies on the mirror line, so it is its own image. That makes 3 different first moves."
    so: "D-C waxay lammaane la tahay F-G, D-O-na F-O. E-O lammaane ma leh: waxay dul taal xarriiqda muraayadda, markaa iyadaa isu ah muuqaal. Sidaas waxay ku noqonayaan 3 dhaqaaq oo koowaad oo kala duwan."
    sw: "D-C ni pacha wa F-G, na D-O ni pacha wa F-O. E-O hauna pacha: uko kwenye mstari wa kioo, kwa hiyo ni taswira yake wenyewe. Hivyo kuna miendo 3 tofauti ya kwanza."
  - text: "The same position in disguise"
    so: "Isla xaaladdii oo isqarisay"
    sw: "Mpangilio uleule ukionekana tofauti"
  - text: "Two positions are **the same** if a turn or a mirror makes one into the other. Sort these six into three pairs. For each pair, say which turn or which mirror line does it."
    so: "Laba xaaladood waa **isku mid** haddii wareeg ama muraayad midda tan kale ka dhigto. Lixda xaaladood ee halkan ku yaal u kala sooc saddex lammaane. Lammaane kasta, sheeg wareegga ama xarriiqda muraayadda ee sidaas ka dhigta."
    sw: "Mipangilio miwili ni **sawa** ikiwa mzunguko au kioo hugeuza mmoja kuwa ule mwingine. Panga hii sita katika jozi tatu. Kwa kila jozi, sema ni mzunguko upi au mstari upi wa kioo unaofanya hivyo."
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
  - text: "P and T: a quarter turn clockwise takes P to T. Q and S: the mirror line through A and E. R and U: the mirror line through C and G. No turn works for the last two pairs."
    so: "P iyo T: rubuc wareeg oo jihada saacadda ah ayaa P ka dhiga T. Q iyo S: xarriiqda muraayadda ee marta A iyo E. R iyo U: xarriiqda muraayadda ee marta C iyo G. Ma jiro wareeg u shaqeeya labada lammaane ee dambe."
    sw: "P na T: robo ya mzunguko kufuata mwelekeo wa saa hugeuza P kuwa T. Q na S: mstari wa kioo unaopita A na E. R na U: mstari wa kioo unaopita C na G. Hakuna mzunguko unaofaa kwa jozi mbili za mwisho."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "Black wins here with D-C. Give the board a half turn. Where are Black’s pieces now, and what is the winning move?"
    so: "Halkan Madow wuxuu ku guulaystaa D-C. Looxa nus wareeg wareeji. Hadda dhagxaanta Madow xaggee bay yaalliin, dhaqaaqa guushuna waa kee?"
    sw: "Hapa Mweusi anashinda kwa D-C. Zungusha ubao nusu mzunguko. Kete za Mweusi ziko wapi sasa, na mwendo wa ushindi ni upi?"
  - text: "Black is on C, H and O, and wins with H-G. The turn carries the answer along with the position, so there is nothing new to solve."
    so: "Madow wuxuu joogaa C, H iyo O, wuxuuna ku guulaystaa H-G. Wareeggu jawaabta ayuu xaaladda la qaadaa, markaa wax cusub oo la xalliyo ma jiraan."
    sw: "Mweusi yuko kwenye C, H na O, na anashinda kwa H-G. Jibu huzunguka pamoja na mpangilio, kwa hiyo hakuna jambo jipya la kutatua."
  - text: "Draw every mirror line that takes black to black, and white to white. What is the smallest turn that does the same?"
    so: "Sawir xarriiq kasta oo muraayad ah oo madow u geysa madow, caddaanna caddaan. Waa maxay wareegga ugu yar ee sidaas oo kale sameeya?"
    sw: "Chora kila mstari wa kioo unaopeleka nyeusi kwa nyeusi, na nyeupe kwa nyeupe. Ni mzunguko upi mdogo zaidi unaofanya vivyo hivyo?"
  - text: "2 mirror lines: through B and F, and through D and H. A half turn, of 180 degrees."
    so: "2 xarriiq oo muraayad ah: mid marta B iyo F, iyo mid marta D iyo H. Nus wareeg, oo ah 180 darajo."
    sw: "Mistari 2 ya kioo: unaopita B na F, na unaopita D na H. Nusu mzunguko, wa nyuzi 180."
  - text: "Lay a pencil across the board, from A to E. The two halves match, so the pencil lies on a **mirror line**. Find all the others, and say where each meets the edge. How many are there in all?"
    so: "Qalin looxa dul dhig, laga bilaabo A ilaa E. Labada nus waa isku mid. Taasi waa **xarriiq muraayad ah**. Hel kuwa kale oo dhan, oo sheeg meesha mid walba cidhifka ka gaarto. Wadartu waa immisa?"
    sw: "Laza penseli juu ya ubao, kutoka A hadi E. Nusu zote mbili zinalingana. Huo ni **mstari wa kioo**. Tafuta mingine yote, na useme kila mmoja unakutana wapi na ukingo. Jumla ni mingapi?"
  - text: "Now the pieces are on, ready to start. One mirror line takes black pieces to black, and white to white. Name its two ends. Then list all of Black’s first moves. Write D-C for a slide from D to C."
    so: "Hadda dhagxaantii waa saaran yihiin, bilowna waa u diyaar. Magacow labada daraf ee xarriiqda muraayadda ee keliya ee dhagxaanta madow dul geysa kuwa madow, kuwa cadna kuwa cad. Kadib qor dhaqaaq kasta oo Madow ku bilaabi karo. Qor D-C marka aad dhagax ka rarto D oo aad geyso C."
    sw: "Sasa kete ziko ubaoni, tayari kuanza. Taja ncha mbili za mstari pekee wa kioo ambao ukikunja ubao hapo, kete nyeusi zinakutana na nyeusi, na nyeupe na nyeupe. Kisha orodhesha miendo yote ambayo Mweusi anaweza kuanza nayo. Andika D-C kwa msogezo kutoka D hadi C."
  - text: "Name the ends of every mirror line that takes black to black, and white to white. What is the smallest turn that does the same?"
    so: "Magacow darafyada xarriiq kasta oo muraayad ah oo madow u geysa madow, caddaanna caddaan. Waa maxay wareegga ugu yar ee sidaas oo kale sameeya?"
    sw: "Taja ncha za kila mstari wa kioo unaopeleka nyeusi kwa nyeusi, na nyeupe kwa nyeupe. Ni mzunguko upi mdogo zaidi unaofanya vivyo hivyo?"
