# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "The irmaan"
game: shax
summary: "Opening and closing a jare, the irmaan, oodan, and proof by cases"
ages: "11 to 16"
minutes: 45

pupil:
  - text: "In the Somali game of shax you slide a piece one step along a line to an empty point. Making three in a line, a **jare**, takes any one enemy piece. You win when the other side has only two left. Write d2-d3 for a slide, and d2-d3xa1 if it takes the piece on a1."
  - heading: "Three moments from a game"
  - text: "An arrow shows a slide, a cross a piece taken, and a grey band a new jare."
    without-sight: "Each moment has its move, and then the pieces after it."
  - game:
      record: shax-game
      pictures: [27, 31, 47]
  - heading: "Open and close"
  - question:
      text: "A jare that is opened and closed again takes again. Black can open this one in two ways. Find them. Which is safe, and how does White spoil the other?"
      diagram: {position: "black: b2 d2 f2 e5; white: a1 b4 c5 d1 g7; turn: black", outlines: [b2-f2], size: 54mm}
      lines: 3
      answer: "f2-f4 is safe: no white piece is next to f2, so Black closes again with f4-f2. After d2-d3, White steps into the gap with d1-d2."
  - page-break
  - heading: "The irmaan"
  - text: "An **irmaan**, a “milking she-camel”, keeps on giving. One piece slides back and forth, making jares, and the other side can neither step into its way nor make a jare of its own."
  - question:
      text: "Black will slide between d2 and d1, making a jare at each end. Name both jares. Which piece must Black take first? What goes wrong otherwise?"
      diagram: {position: "black: a1 b2 d2 f2 g1; white: a7 c5 d3 e3 g4; turn: black", arrows: [d2-d1], size: 54mm}
      lines: 3
      answer: "The jares are a1 d1 g1 and b2 d2 f2. Black must take d3. Otherwise White plays d3-d2, and the way back is blocked."
  - question:
      text: "Prove that White can never step into the way. Take two cases: the moving piece has just left d1, or it has just left d2. In each, list the neighbours of the empty point."
      diagram: {position: "black: a1 b2 d1 f2 g1; white: a7 c5 e3 g4", rings: [d1, d2], size: 50mm}
      lines: 5
      answer: "Case 1: d1 is empty. Its neighbours are a1, g1 and d2, all Black’s, so White cannot enter. Case 2: d2 is empty. Its neighbours are b2, f2, d1 and d3. Only d3 can hold a white piece, and Black takes any piece there with the very slide that leaves d2. There is no third case. (White also needs more than 2 moves to make a jare, and the game is over by then.)"
  - heading: "Find the irmaan"
  - text: "Write the slide. For the bonus, say which piece it should take first."
  - puzzles:
      kind: irmaan
      count: 3
      level: easy
      seed: 4
  - heading: "Oodan: giving a way"
  - question:
      text: "Black has no slide, and calls **“jid i sii aan jar aheyn”**: give me a way, without a jare. White must make a slide that lets Black move, and takes nothing: **oodan**. Which white pieces could give a way? Why will e4-e5 not do?"
      diagram: {position: "black: a4 a7 d7; white: a1 b4 c5 d6 e4 g7; turn: white; called: yes", size: 54mm}
      lines: 3
      answer: "The pieces on a1, b4, d6 and g7: each stands next to a black piece and has somewhere to go. After e4-e5, Black still has no slide."
  - heading: "Before you go"
  - question:
      text: "Black plays b6-d6, and says, “I win next move, whatever you do.” Prove it by cases: list every move that White has, with Black’s reply to each."
      diagram: {position: "black: a7 b6 c5 e3 e5; white: c3 d3 e4; turn: black", arrows: [b6-d6], size: 54mm}
      lines: 4
      answer: "White has 3 moves: c3-c4, d3-d2 and e4-f4. None reaches d5 or makes a jare. After each, d6-d5 closes c5 d5 e5 and takes a piece, which leaves White with two."

teacher:
  - heading: "Aim"
  - text: "Pupils find the formation that wins a game of shax, and prove that it cannot be stopped by splitting the possibilities into cases that leave nothing out."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each."
      - "The board and rules, one for each pair, with dark and light pieces. Cut them out beforehand, or use counters."
  - heading: "The rules"
  - text: "This lesson needs only rules 3 to 5. Every position in it comes after the placing and the removals."
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 5, text: "Say where the game comes from. Use the three pictures to show a slide, a jare and a capture."}
      - {minutes: 6, text: "Question 1, with pieces: one pupil opens the jare and the other tries to block."}
      - {minutes: 12, text: "Pairs play question 2 out to the end, then write the proof for question 3. Hear one aloud, and let the class look for a gap."}
      - {minutes: 11, text: "Puzzles 4 to 6."}
      - {minutes: 5, text: "Question 7, with pieces."}
      - {minutes: 6, text: "Exit question 8, alone."}
  - heading: "Key questions"
  - list:
      - "Why is it not enough to win against your partner’s moves? (Someone else might defend better.)"
      - "How do you know that your cases cover everything? (Go through the pieces one by one, or through a point’s neighbours.)"
      - "Does boxing your opponent in win the game? (No. You must give a way, and that slide takes nothing.)"
  - heading: "Usual mistakes"
  - list:
      - "Choosing any slide that takes a piece, without checking the way back."
      - "Taking the nearest piece, not the one that can block or make a jare."
      - "Offering one game as a proof."
  - heading: "Support"
  - text: "Have pupils outline each jare that is standing, then try each of its pieces in turn. For question 3, give the start of each sentence: “When d1 is empty, its neighbours are…”"
  - heading: "Extension"
  - text: "What is the fewest pieces that can make a jare at both ends of one slide? (5: the moving piece, and two for each jare.) Pupils then build an irmaan puzzle for a partner, with one capture that works."
  - heading: "Where the game comes from"
  - text: "Shax is a Somali game, and is still played today. If Somali pupils or their families know it, ask whether they would like to show how they say the words and how they play. Players know an irmaan when they see one; the exact test used in these puzzles is ours, not part of the tradition."
  - glossary: [jare, irmaan, oodan, jid, jar]
  - heading: "Curriculum"
  - list:
      - "**US, Common Core:** MP3, building arguments by cases (questions 3 and 8), and MP1, persevering with a problem (puzzles 4 to 6)."
      - "**England, National Curriculum for mathematics:** the aims of reasoning mathematically, as far as a proof (questions 3 and 8), and of solving unfamiliar problems (puzzles 4 to 6)."
      - "**Kenya, competency-based curriculum:** the core competency of critical thinking and problem solving (questions 2, 3 and 8)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "The irmaan"
    so: "Irmaanta"
    sw: "Irmaan"
  - text: "In the Somali game of shax you slide a piece one step along a line to an empty point. Making three in a line, a **jare**, takes any one enemy piece. You win when the other side has only two left. Write d2-d3 for a slide, and d2-d3xa1 if it takes the piece on a1."
    so: "Ciyaarta Soomaalida ee shaxda, dhagax ayaad hal tallaabo u rartaa bar bannaan, adigoo xarriiqda raacaya. Markaad samayso **jare**, oo ah saddex dhagax oo hal xarriiq saaran, waxaad qofka kale ka cuntaa hal dhagax oo aad doonto. Waad guulaysataa marka qofka kale laba keliya u haraan. Rarid u qor d2-d3, ama d2-d3xa1 haddii ay cunto dhagaxa a1 yaal."
    sw: "Katika mchezo wa Kisomali wa shax, unasogeza kete hatua moja kwenye mstari hadi kituo kitupu. Ukipanga kete tatu kwenye mstari, yaani **jare**, unakula kete moja yoyote ya mpinzani. Unashinda mpinzani akibaki na kete mbili tu. Andika d2-d3 kwa msogezo, na d2-d3xa1 ukila kete iliyo a1."
  - text: "Three moments from a game"
    so: "Saddex muuqaal oo hal ciyaar ka mid ah"
    sw: "Matukio matatu ya mchezo mmoja"
  - text: "An arrow shows a slide, a cross a piece taken, and a grey band a new jare."
    so: "Fallaartu waxay muujisaa rarid, X-du dhagax la cunay, suunka cawlanna jare cusub."
    sw: "Mshale unaonyesha msogezo, alama ya X inaonyesha kete iliyoliwa, na utepe wa kijivu unaonyesha jare mpya."
  - text: "Black opens a jare, and leaves White with no slide."
    so: "Madow jare ayuu furaa, Caddaanna rarid uma reebo."
    sw: "Mweusi anafungua jare, na kumwacha Mweupe bila msogezo wowote."
  - text: "Black closes a jare and takes a piece. Sliding back will close another."
    so: "Madow jare ayuu xiraa oo dhagax buu cunaa. Dib u rariddu mid kale ayay xiri doontaa."
    sw: "Mweusi anafunga jare na kula kete. Akirudi atafunga nyingine."
  - text: "White is down to two pieces."
    so: "Caddaan laba dhagax ayaa u haray."
    sw: "Mweupe amebaki na kete mbili."
  - text: "Open and close"
    so: "Fur oo xir"
    sw: "Fungua na ufunge"
  - text: "A jare that is opened and closed again takes again. Black can open this one in two ways. Find them. Which is safe, and how does White spoil the other?"
    so: "Jare la furay oo haddana la xiray mar kale ayuu wax cunaa. Madow kan laba siyood ayuu u furi karaa. Soo hel. Tee baa ammaan ah, sidee buuse Caddaan tan kale u halleeyaa?"
    sw: "Jare ikifunguliwa na kufungwa tena, hula tena. Mweusi anaweza kufungua jare hii kwa njia mbili. Zitafute. Ni ipi iliyo salama, na Mweupe anaiharibuje ile nyingine?"
  - text: "f2-f4 is safe: no white piece is next to f2, so Black closes again with f4-f2. After d2-d3, White steps into the gap with d1-d2."
    so: "f2-f4 waa ammaan: ma jiro dhagax cad oo f2 ku xiga, markaa Madow mar kale ayuu ku xiraa f4-f2. d2-d3 kadib, Caddaan meesha bannaan ayuu ku galaa d1-d2."
    sw: "f2-f4 ni salama: hakuna kete nyeupe iliyo jirani na f2, kwa hiyo Mweusi anafunga tena kwa f4-f2. Baada ya d2-d3, Mweupe anaingia kwenye pengo kwa d1-d2."
  - text: "An **irmaan**, a “milking she-camel”, keeps on giving. One piece slides back and forth, making jares, and the other side can neither step into its way nor make a jare of its own."
    so: "**Irmaan**, “hasha la maalo”, had iyo jeer wax bay bixisaa. Hal dhagax ayaa hore iyo dib loo raraa, isagoo jarayaal samaynaya. Dhinaca kalena jidkiisa ma geli karo, jare uu isagu leeyahayna ma samayn karo."
    sw: "**Irmaan**, yaani “ngamia anayekamuliwa”, haachi kutoa maziwa. Kete moja inakwenda na kurudi ikiunda jare, na mpinzani hawezi kuiziba njia wala kuunda jare yake mwenyewe."
  - text: "Black will slide between d2 and d1, making a jare at each end. Name both jares. Which piece must Black take first? What goes wrong otherwise?"
    so: "Madow wuxuu dhagax u kala rari doonaa d2 iyo d1, isagoo dacal kasta jare ka samaynaya. Sheeg labada jare. Dhagaxee bay tahay inuu Madow marka hore cuno? Haddii kale maxaa qaldamaya?"
    sw: "Mweusi atasogeza kete kati ya d2 na d1, akiunda jare kila upande. Taja jare zote mbili. Mweusi lazima ale kete ipi kwanza? Asipoila, nini kitaharibika?"
  - text: "The jares are a1 d1 g1 and b2 d2 f2. Black must take d3. Otherwise White plays d3-d2, and the way back is blocked."
    so: "Jarayaashu waa a1 d1 g1 iyo b2 d2 f2. Madow waa inuu cunaa d3. Haddii kale Caddaan wuxuu ciyaaraa d3-d2, jidkii dib loogu noqon lahaana waa la xannibaa."
    sw: "Jare ni a1 d1 g1 na b2 d2 f2. Mweusi lazima ale d3. La sivyo Mweupe anacheza d3-d2, na njia ya kurudi inazibwa."
  - text: "Prove that White can never step into the way. Take two cases: the moving piece has just left d1, or it has just left d2. In each, list the neighbours of the empty point."
    so: "Caddee in Caddaan aanu marna jidka geli karin. Qaado laba suurtagal: dhagaxa socda wuxuu hadda ka tagay d1, ama wuxuu hadda ka tagay d2. Suurtagal kasta, qor deriska barta bannaan."
    sw: "Thibitisha kwa hoja kwamba Mweupe hawezi kamwe kuziba njia. Chunguza hali mbili: kete inayosogea imetoka d1 sasa hivi, au imetoka d2 sasa hivi. Katika kila hali, orodhesha vituo jirani vya kituo kitupu."
  - text: "Case 1: d1 is empty. Its neighbours are a1, g1 and d2, all Black’s, so White cannot enter. Case 2: d2 is empty. Its neighbours are b2, f2, d1 and d3. Only d3 can hold a white piece, and Black takes any piece there with the very slide that leaves d2. There is no third case. (White also needs more than 2 moves to make a jare, and the game is over by then.)"
    so: "Suurtagalka 1: d1 way bannaan tahay. Deriskeedu waa a1, g1 iyo d2, dhammaanna Madow baa leh, markaa Caddaan ma geli karo. Suurtagalka 2: d2 way bannaan tahay. Deriskeedu waa b2, f2, d1 iyo d3. Barta d3 oo keliya ayuu dhagax cad ool karaa, Madowna dhagaxii halkaas yaal wuxuu ku cunaa isla raridda d2 ka tagta. Suurtagal saddexaad ma jiro. (Sidoo kale, Caddaan wuxuu u baahan yahay in ka badan 2 dhaqaaq si uu jare u sameeyo, markaasna ciyaartu way dhammaatay.)"
    sw: "Hali ya 1: kituo d1 ni kitupu. Vituo jirani ni a1, g1 na d2, vyote vya Mweusi, kwa hiyo Mweupe hawezi kuingia. Hali ya 2: kituo d2 ni kitupu. Vituo jirani ni b2, f2, d1 na d3. Ni d3 tu kinachoweza kuwa na kete nyeupe, na kete ikiwa hapo, Mweusi anaila kwa msogezo huohuo wa kutoka d2. Hakuna hali ya tatu. (Pia, Mweupe anahitaji zaidi ya miendo 2 ili kuunda jare, na wakati huo mchezo utakuwa umeisha.)"
  - text: "Find the irmaan"
    so: "Hel irmaanta"
    sw: "Tafuta irmaan"
  - text: "Write the slide. For the bonus, say which piece it should take first."
    so: "Qor raridda. Dheeri ahaan, sheeg dhagaxa ay tahay inay marka hore cunto."
    sw: "Andika msogezo. Kwa swali la ziada, sema irmaan inapaswa kula kete ipi kwanza."
  - text: "Oodan: giving a way"
    so: "Oodan: jid siin"
    sw: "Oodan: kufungua njia"
  - text: "Black has no slide, and calls **“jid i sii aan jar aheyn”**: give me a way, without a jare. White must make a slide that lets Black move, and takes nothing: **oodan**. Which white pieces could give a way? Why will e4-e5 not do?"
    so: "Madow rarid ma leh, wuxuuna codsadaa **“jid i sii aan jar aheyn”**: jid ii fur, adigoon jare samayn. Caddaan waa inuu sameeyaa rarid Madow u oggolaanaysa inuu dhaqaaqo, waxbana ma cuno: **oodan**. Dhagxaantee cad ayaa jid bixin kara? Waa maxay sababta aanay e4-e5 u shaqaynayn?"
    sw: "Mweusi hana msogezo wowote, kwa hiyo anaita **“jid i sii aan jar aheyn”**: nipe njia, bila jare. Mweupe lazima asogeze bila kula kete, ili Mweusi aweze kucheza: **oodan**. Ni kete zipi nyeupe zinazoweza kufungua njia? Kwa nini e4-e5 haufai?"
  - text: "The pieces on a1, b4, d6 and g7: each stands next to a black piece and has somewhere to go. After e4-e5, Black still has no slide."
    so: "Dhagxaanta yaal a1, b4, d6 iyo g7: mid kastaa wuxuu ku xigaa dhagax madow, meel uu aadona wuu leeyahay. e4-e5 kadib, Madow weli rarid ma leh."
    sw: "Kete zilizo a1, b4, d6 na g7: kila moja iko jirani na kete nyeusi na ina mahali pa kwenda. Baada ya e4-e5, Mweusi bado hana msogezo wowote."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "Black plays b6-d6, and says, “I win next move, whatever you do.” Prove it by cases: list every move that White has, with Black’s reply to each."
    so: "Madow wuxuu ciyaaray b6-d6, wuxuuna yiri, “Dhaqaaqa xiga waan guulaysanayaa, wax kasta oo aad samayso.” Caddee adigoo suurtagal kasta eegaya: qor dhaqaaq kasta oo Caddaan leeyahay, iyo jawaab-celinta Madow ee mid kasta."
    sw: "Mweusi anacheza b6-d6, na kusema, “Nitashinda kwa mwendo ujao, hata ufanye nini.” Thibitisha kwa kuchunguza kila hali: orodhesha kila mwendo alio nao Mweupe, na mwendo wa Mweusi wa kujibu kila mmoja."
  - text: "White has 3 moves: c3-c4, d3-d2 and e4-f4. None reaches d5 or makes a jare. After each, d6-d5 closes c5 d5 e5 and takes a piece, which leaves White with two."
    so: "Caddaan wuxuu leeyahay 3 dhaqaaq: c3-c4, d3-d2 iyo e4-f4. Midna ma gaaro d5, jarena ma sameeyo. Mid kasta kadib, d6-d5 waxay xirtaa c5 d5 e5 oo dhagax bay cuntaa, markaasna Caddaan laba ayaa u hara."
    sw: "Mweupe ana miendo 3: c3-c4, d3-d2 na e4-f4. Hakuna mwendo unaofika d5 wala unaounda jare. Baada ya kila mmoja, mwendo d6-d5 unafunga jare c5 d5 e5 na kula kete moja, na Mweupe anabaki na mbili."
  - text: "Each moment has its move, and then the pieces after it."
    so: "Waqti kasta wuxuu leeyahay dhaqaaqiisa, kadibna dhagxaanta ka dambeeya."
    sw: "Kila wakati una mwendo wake, kisha kete zilivyo baada yake."
