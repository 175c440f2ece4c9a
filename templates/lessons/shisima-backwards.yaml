# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Thinking backwards"
game: shisima
summary: "Counting positions, forced moves, and reasoning back from the end"
ages: "12 to 16"
minutes: 45

facts:
  waiting: {find: threats, side: white, moves: "D-C H-G F-O G-F", is: none}
  black-threat: {find: threats, side: black, moves: "D-C H-G F-O G-F O-G", is: O}
  row: {find: lines, side: white, moves: "D-C H-G F-O G-F O-G A-O", is: B O F}

pupil:
  - text: "Shisima is a game of the Tiriki of western Kenya. The centre is the **shisima**, a body of water, and the pieces are **imbalavali**, water insects. Slide one piece one step along a line to an empty point; you may not pass. Three in a straight row through the centre wins. Write D-C for a slide from D to C."
  - heading: "A short game"
  - game:
      moves: "D-C {Black slides along the edge.} H-G {So does White.} F-O {Black takes the centre.} G-F {White needs only the centre for a row.} O-G {Black plans a row, but leaves the centre empty.} A-O {White gets there first.}"
      pictures: [1, 2, 3, 4, 5, 6]
  - heading: "Play"
  - text: "Put Black on D, E and F, and White on H, A and B. Copy the short game. Then play your own game with a partner. Black goes first."
  - page-break
  - heading: "How big is the game?"
  - question:
      text: "The board has 9 points. In how many ways can you place three identical black pieces? For each of those, in how many ways can you add three white ones? How many arrangements is that in all?"
      lines: 3
      answer: "Black: 9 × 8 × 7 ÷ 6 = 84, dividing by the 6 orders of the same three points. White: 6 × 5 × 4 ÷ 6 = 20. In all, 84 × 20 = 1,680."
  - heading: "Forced moves"
  - question:
      text: "Black is to move. List every move that Black has. For each one, find White’s best reply. What can you say about this position?"
      diagram: {position: "black: G H O; white: A B F; turn: black", show: [turn], size: 52mm}
      lines: 4
      answer: "G and H cannot move, so Black has only O-C, O-D and O-E. After each, A-O makes the row B O F. Every move loses, so the position is lost for Black."
  - note: "A position is **won** if some move makes a row, or leads to a position that is lost for the other side. It is **lost** if every move leads to a position that is won for the other side."
  - question:
      text: "White is to move, and has no row in one move. Use question 2 to find a win in two. Explain why you need check nothing more."
      diagram: {position: "black: G H O; white: A C F; turn: white", show: [turn], size: 52mm}
      lines: 4
      answer: "C-B reaches the position of question 2, which is already known to be lost for Black. One such move is enough."
  - page-break
  - heading: "Back to the first move"
  - question:
      text: "These positions come from one game, shown from the end backwards. The arrow is Black’s last move, and White is to move. Find a move that wins in the number of moves shown. Use each answer to help with the next."
      without-sight: "These positions come from one game, shown from the end backwards. Black has just moved, and White is to move. Find a move that wins in the number of moves shown. Use each answer to help with the next."
      diagram:
        - {moves: "D-O B-C O-D H-G E-O A-B D-E C-D O-A B-O A-B", caption: "a. Win in 1", size: 48mm}
        - {moves: "D-O B-C O-D H-G E-O A-B D-E C-D O-A", caption: "b. Win in 2", size: 48mm}
        - {moves: "D-O B-C O-D H-G E-O A-B D-E", caption: "c. Win in 3", size: 48mm}
      lines: 2
      answer: "a: D-C or G-H. b: B-O or D-O. Either takes the centre, and Black cannot stop the row. c: C-D, which leaves Black only the centre piece to move. After O-A, O-C or O-H, White takes the centre and wins on the next move."
  - question:
      text: "Going on backwards in this way, a computer finds that Black’s first move in that game, D-O, already loses. Which other first move must lose too? How do you know without playing?"
      diagram: {position: start, arrows: [D-O], size: 46mm}
      lines: 3
      answer: "F-O, because it is the mirror image of D-O in the line through A and E. Either way White wins in 6. The other 3 first moves keep the draw."
  - heading: "Before you go"
  - question:
      text: "Someone claims, “You cannot win from the centre.” Disprove it: draw all six pieces so that White is already on the centre and wins in one move. Do not copy a position from these pages. How many examples does a disproof need?"
      without-sight: "Someone claims, “You cannot win from the centre.” Disprove it: name the points of all six pieces so that White is already on the centre and wins in one move. Do not copy a position from these pages. How many examples does a disproof need?"
      diagram: {position: empty, size: 50mm}
      lines: 3
      answer: "One example is enough. In this one White plays E-F. Accept any with White on O, a second piece on the rim, and the third next to the empty point opposite the second. Of the 368 arrangements in which White wins in 1, White is already on the centre in 128."
      answer-diagram: {position: "black: A C H; white: B E O; turn: white", arrows: [E-F], outlines: [B-F]}

teacher:
  - heading: "Aim"
  - text: "Pupils see how a whole game can be solved: count its positions, settle those nearest the end, and work back. They meet the difference between “some move” and “every move”, and disprove a claim with one example."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each."
      - "The board sheet, one for each pair, with its pieces cut out or six counters."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 7, text: "Say where the game comes from and show the rules. Pairs copy the short game, then play. Take a vote: is going to the centre a good first move?"}
      - {minutes: 7, text: "Question 1. Compare methods, and draw out why 9 × 8 × 7 counts too many."}
      - {minutes: 10, text: "Questions 2 and 3. Read the boxed rule together, and stress “some” and “every”."}
      - {minutes: 15, text: "Questions 4 and 5, with pieces: one pupil attacks while the other tries every defence. Return to the vote."}
      - {minutes: 6, text: "Exit question 6, alone."}
  - heading: "Key questions"
  - list:
      - "Why does a win need only one good move, when a loss needs every move checked? (You choose your own move, but not your opponent’s.)"
      - "What about positions that never get labelled won or lost? (They are draws. The start is one.)"
      - "Is the centre good or bad? (Neither by itself: E-O keeps the draw, and D-O loses.)"
  - heading: "Usual mistakes"
  - list:
      - "Giving 504 for Black’s placings, as if the three pieces were different."
      - "Checking only the reply that one hopes for."
      - "Forgetting that a player must move, even when every move does harm."
  - heading: "Support"
  - text: "In question 1, start with two pieces on four points, and list the 6 ways. In questions 2 to 4, have pupils draw a tree with one branch for each of Black’s moves."
  - heading: "Extension"
  - text: "In how many of the 1,680 arrangements does Black have a row? (4 × 20 = 80.) Then play D-O against a pupil who tries to win as White. B-C is the only reply that wins."
  - heading: "Where the game comes from"
  - text: "Shisima belongs to the Tiriki of western Kenya, whose children draw it on the ground and play with pebbles or bottle caps. Name the people as well as the country, and use the game’s own words."
  - glossary
  - heading: "Curriculum"
  - list:
      - "**United States**, Common Core: practices MP1, on persevering with a problem (question 4), MP3, on arguments and counterexamples (questions 2, 3 and 6), and MP7, on using structure (question 5)."
      - "**England**, National Curriculum: Key Stage 3 reasoning, on proofs and counterexamples (questions 2, 3 and 6), and Key Stage 4 number, on counting by multiplying the choices (question 1)."
      - "**Kenya**, competency-based curriculum: the core competency Critical Thinking and Problem Solving (questions 2 to 6)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Thinking backwards"
    so: "Ka soo fikir dhammaadka"
    sw: "Kufikiri kuanzia mwisho"
  - text: "Shisima is a game of the Tiriki of western Kenya. The centre is the **shisima**, a body of water, and the pieces are **imbalavali**, water insects. Slide one piece one step along a line to an empty point; you may not pass. Three in a straight row through the centre wins. Write D-C for a slide from D to C."
    so: "Shisima waa ciyaar ay leeyihiin dadka Tiriki ee galbeedka Kenya. Bartamuhu waa **shisima**, balli biyo ah, dhagxaantuna waa **imbalavali**, cayayaanka biyaha. Hal dhagax hal tallaabo u rar bar bannaan, adigoo xarriiqda raacaya; markaaga ma dhaafi kartid. Saf toosan oo saddex dhagax ah oo bartamaha mara waa guul. Qor D-C marka aad dhagax ka rarto D oo aad geyso C."
    sw: "Shisima ni mchezo wa Watiriki wa magharibi mwa Kenya. Katikati ni **shisima**, yaani dimbwi la maji, na kete ni **imbalavali**, yaani wadudu wa majini. Sogeza kete moja hatua moja kwenye mstari hadi kituo kitupu; huruhusiwi kuacha zamu yako. Kete tatu katika safu nyoofu inayopita katikati huleta ushindi. Andika D-C kwa msogezo kutoka D hadi C."
  - text: "A short game"
    so: "Ciyaar gaaban"
    sw: "Mchezo mfupi"
  - text: "Black slides along the edge."
    so: "Madow dhagax ayuu raraa, isagoo cidhifka raacaya."
    sw: "Mweusi anasogeza kete akifuata ukingo."
  - text: "So does White."
    so: "Caddaanna sidoo kale."
    sw: "Mweupe pia."
  - text: "Black takes the centre."
    so: "Madow bartamaha ayuu qabsadaa."
    sw: "Mweusi anaingia katikati."
  - text: "White needs only the centre for a row."
    so: "Caddaan bartamaha oo keliya ayaa saf uga dhiman."
    sw: "Mweupe anahitaji katikati tu ili kuunda safu."
  - text: "Black plans a row, but leaves the centre empty."
    so: "Madow saf buu qorshaynayaa, laakiin bartamaha ayuu banneeyaa."
    sw: "Mweusi ana mpango wa safu, lakini anaacha katikati wazi."
  - text: "White gets there first."
    so: "Caddaan ayaa u hormara."
    sw: "Mweupe anatangulia kufika hapo."
  - text: "Play"
    so: "Ciyaara"
    sw: "Chezeni"
  - text: "Put Black on D, E and F, and White on H, A and B. Copy the short game. Then play your own game with a partner. Black goes first."
    so: "Madow dhig D, E iyo F, Caddaanna dhig H, A iyo B. Ku celi ciyaarta gaaban. Kadib saaxiib la ciyaar ciyaar idiin gaar ah. Madow ayaa hormara."
    sw: "Weka kete nyeusi kwenye D, E na F, na nyeupe kwenye H, A na B. Iga mchezo huo mfupi. Kisha cheza mchezo wako mwenyewe na mwenzako. Mweusi anaanza."
  - text: "How big is the game?"
    so: "Ciyaartu intee bay baaxad le’eg tahay?"
    sw: "Mchezo huu ni mkubwa kiasi gani?"
  - text: "The board has 9 points. In how many ways can you place three identical black pieces? For each of those, in how many ways can you add three white ones? How many arrangements is that in all?"
    so: "Looxu wuxuu leeyahay 9 barood. Immisa siyood ayaad u dhigi kartaa saddex dhagax oo madow oo isku mid ah? Mid kasta oo kuwaas ah, immisa siyood ayaad ugu dari kartaa saddex dhagax oo cad? Wadartu waa immisa habayn?"
    sw: "Ubao una vituo 9. Kuna njia ngapi za kuweka kete tatu nyeusi zinazofanana? Kwa kila njia hiyo, unaweza kuongeza tatu nyeupe kwa njia ngapi? Jumla ni mipangilio mingapi?"
  - text: "Black: 9 × 8 × 7 ÷ 6 = 84, dividing by the 6 orders of the same three points. White: 6 × 5 × 4 ÷ 6 = 20. In all, 84 × 20 = 1,680."
    so: "Madow: 9 × 8 × 7 ÷ 6 = 84, iyadoo loo qaybinayo 6-da siyood ee isla saddexda barood loo kala horraysiin karo. Caddaan: 6 × 5 × 4 ÷ 6 = 20. Wadartu waa 84 × 20 = 1,680."
    sw: "Mweusi: 9 × 8 × 7 ÷ 6 = 84; tunagawanya kwa 6 kwa sababu vituo vilevile vitatu vinaweza kufuatana kwa njia 6. Mweupe: 6 × 5 × 4 ÷ 6 = 20. Jumla, 84 × 20 = 1,680."
  - text: "Forced moves"
    so: "Dhaqaaqyo qasab ah"
    sw: "Miendo ya lazima"
  - text: "Black is to move. List every move that Black has. For each one, find White’s best reply. What can you say about this position?"
    so: "Waa markii Madow. Qor dhaqaaq kasta oo Madow leeyahay. Mid kasta u hel jawaab-celinta ugu fiican ee Caddaan. Maxaad ka sheegi kartaa xaaladdan?"
    sw: "Ni zamu ya Mweusi. Orodhesha kila mwendo alio nao Mweusi. Kwa kila mmoja, tafuta mwendo bora wa Mweupe wa kujibu. Unaweza kusema nini kuhusu mpangilio huu?"
  - text: "G and H cannot move, so Black has only O-C, O-D and O-E. After each, A-O makes the row B O F. Every move loses, so the position is lost for Black."
    so: "G iyo H ma dhaqaaqi karaan, markaa Madow wuxuu leeyahay O-C, O-D iyo O-E oo keliya. Mid kasta kadib, A-O waxay samaysaa safka B O F. Dhaqaaq kasta waa lagu khasaaraa, markaa xaaladdu Madow waa u khasaare."
    sw: "Kete za G na H haziwezi kusogea, kwa hiyo Mweusi ana O-C, O-D na O-E tu. Baada ya kila mmoja, mwendo A-O unaunda safu B O F. Kila mwendo unaleta kushindwa, kwa hiyo huu ni mpangilio wa kushindwa kwa Mweusi."
  - text: "A position is **won** if some move makes a row, or leads to a position that is lost for the other side. It is **lost** if every move leads to a position that is won for the other side."
    so: "Xaaladdu waa **guul** haddii ugu yaraan hal dhaqaaq saf sameeyo, ama keeno xaalad dhinaca kale u ah khasaare. Waa **khasaare** haddii dhaqaaq kastaa keeno xaalad dhinaca kale u ah guul."
    sw: "Mpangilio ni **wa kushinda** ikiwa kuna angalau mwendo mmoja unaounda safu, au unaoleta mpangilio ambao kwa mpinzani ni wa kushindwa. Ni **wa kushindwa** ikiwa kila mwendo unaleta mpangilio ambao kwa mpinzani ni wa kushinda."
  - text: "White is to move, and has no row in one move. Use question 2 to find a win in two. Explain why you need check nothing more."
    so: "Waa markii Caddaan, hal dhaqaaqna saf kuma samayn karo. Isticmaal su’aasha 2 si aad u hesho guul laba dhaqaaq ah. Sharax sababta aadan ugu baahnayn inaad wax kale hubiso."
    sw: "Ni zamu ya Mweupe, na hawezi kuunda safu kwa mwendo mmoja. Tumia swali la 2 kupata ushindi wa miendo miwili. Eleza kwa nini hakuna haja ya kukagua kitu kingine."
  - text: "C-B reaches the position of question 2, which is already known to be lost for Black. One such move is enough."
    so: "C-B waxay keentaa xaaladda su’aasha 2, oo hore loo ogaa inay Madow u tahay khasaare. Hal dhaqaaq oo noocaas ah ayaa ku filan."
    sw: "Mwendo C-B unaleta mpangilio wa swali la 2, ambao tayari tunajua ni wa kushindwa kwa Mweusi. Mwendo mmoja wa aina hiyo unatosha."
  - text: "Back to the first move"
    so: "Dib ugu noqo dhaqaaqa koowaad"
    sw: "Kurudi hadi mwendo wa kwanza"
  - text: "These positions come from one game, shown from the end backwards. The arrow is Black’s last move, and White is to move. Find a move that wins in the number of moves shown. Use each answer to help with the next."
    so: "Xaaladahani waxay ka yimaadeen hal ciyaar, oo dhammaadka laga bilaabay gadaalna loo socdo. Fallaartu waa dhaqaaqii u dambeeyay ee Madow, waana markii Caddaan. Hel dhaqaaq guul ku gaara tirada dhaqaaqyada ee qoran. Jawaab kasta u isticmaal inay tan xigta kaa caawiso."
    sw: "Mipangilio hii inatoka katika mchezo mmoja, na imeonyeshwa kuanzia mwisho kurudi nyuma. Mshale ni mwendo wa mwisho wa Mweusi, na ni zamu ya Mweupe. Tafuta mwendo unaoshinda kwa idadi ya miendo iliyoonyeshwa. Tumia kila jibu likusaidie kupata linalofuata."
  - text: "a. Win in 1"
    so: "a. Guul ku gaar 1 dhaqaaq"
    sw: "a. Shinda kwa mwendo 1"
  - text: "b. Win in 2"
    so: "b. Guul ku gaar 2 dhaqaaq"
    sw: "b. Shinda kwa miendo 2"
  - text: "c. Win in 3"
    so: "c. Guul ku gaar 3 dhaqaaq"
    sw: "c. Shinda kwa miendo 3"
  - text: "a: D-C or G-H. b: B-O or D-O. Either takes the centre, and Black cannot stop the row. c: C-D, which leaves Black only the centre piece to move. After O-A, O-C or O-H, White takes the centre and wins on the next move."
    so: "a: D-C ama G-H. b: B-O ama D-O. Labadaba bartamaha ayaa lagu qabsadaa, Madowna safka ma joojin karo. c: C-D, markaasna Madow dhagaxa bartamaha oo keliya ayuu dhaqaajin karaa. Marka Madow ciyaaro O-A, O-C ama O-H, Caddaan bartamaha ayuu qabsadaa, dhaqaaqa xigana wuu guulaystaa."
    sw: "a: D-C au G-H. b: B-O au D-O. Mwendo wowote kati ya hiyo miwili unaingia katikati, na Mweusi hawezi kuzuia safu. c: C-D, mwendo unaomwachia Mweusi kete ya katikati tu ya kusogeza. Baada ya O-A, O-C au O-H, Mweupe anaingia katikati na kushinda kwa mwendo unaofuata."
  - text: "Going on backwards in this way, a computer finds that Black’s first move in that game, D-O, already loses. Which other first move must lose too? How do you know without playing?"
    so: "Kombiyuutar sidan gadaal u sii socda wuxuu ogaadaa in dhaqaaqii koowaad ee Madow ee ciyaartaas, D-O, horeba loogu khasaaro. Dhaqaaqee kale oo koowaad ayaa isna qasab lagu khasaaraa? Sidee baad ku ogaan kartaa adigoon ciyaarin?"
    sw: "Kwa kuendelea kurudi nyuma hivi, kompyuta inagundua kwamba mwendo wa kwanza wa Mweusi katika mchezo huo, D-O, tayari unaleta kushindwa. Ni mwendo upi mwingine wa kwanza ambao lazima ulete kushindwa pia? Unajuaje bila kucheza?"
  - text: "F-O, because it is the mirror image of D-O in the line through A and E. Either way White wins in 6. The other 3 first moves keep the draw."
    so: "F-O, maxaa yeelay waa muuqaalka muraayadda ee D-O marka loo eego xarriiqda marta A iyo E. Labada jeerba Caddaan wuxuu guul ku gaaraa 6 dhaqaaq. 3-da siyood ee kale ee lagu bilaabi karo, ciyaartu weli waa barbaro."
    sw: "F-O, kwa sababu ni taswira ya kioo ya D-O katika mstari unaopita A na E. Katika hali zote mbili, Mweupe anashinda kwa miendo 6. Miendo mingine 3 ya kuanzia inadumisha sare."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "Someone claims, “You cannot win from the centre.” Disprove it: draw all six pieces so that White is already on the centre and wins in one move. Do not copy a position from these pages. How many examples does a disproof need?"
    so: "Qof ayaa yiri, “Kuma guulaysan kartid adigoo bartamaha jooga.” Caddee inay taasi qalad tahay: sawir lixda dhagax oo dhan, iyadoo Caddaan hore u joogo bartamaha oo uu hal dhaqaaq guul ku gaaro. Xaalad ha ka soo minguurin bogaggan. Immisa tusaale ayaa loo baahan yahay si hadal loo beeniyo?"
    sw: "Mtu anadai, “Huwezi kushinda ukiwa katikati.” Thibitisha kwamba si kweli: chora kete zote sita ili Mweupe awe ameshaingia katikati na ashinde kwa mwendo mmoja. Usinakili mpangilio kutoka kurasa hizi. Unahitaji mifano mingapi kuthibitisha kwamba dai si kweli?"
  - text: "One example is enough. In this one White plays E-F. Accept any with White on O, a second piece on the rim, and the third next to the empty point opposite the second. Of the 368 arrangements in which White wins in 1, White is already on the centre in 128."
    so: "Hal tusaale ayaa ku filan. Tusaalahan Caddaan wuxuu ciyaaraa E-F. Aqbal tusaalihii uu Caddaan joogo O, dhagax labaadna cidhifka yaal, kan saddexaadna ku xigo barta bannaan ee ka soo horjeedda kan labaad. 368-da habayn ee Caddaan 1 dhaqaaq guul ku gaaro, 128 ka mid ah Caddaan hore ayuu bartamaha u joogaa."
    sw: "Mfano mmoja unatosha. Katika huu, Mweupe anacheza E-F. Kubali mfano wowote wenye kete nyeupe kwenye O, ya pili ukingoni, na ya tatu jirani na kituo kitupu kilicho mkabala na ile ya pili. Kati ya mipangilio 368 ambapo Mweupe anashinda kwa mwendo 1, Mweupe tayari yuko katikati katika 128."
  - text: "These positions come from one game, shown from the end backwards. Black has just moved, and White is to move. Find a move that wins in the number of moves shown. Use each answer to help with the next."
    so: "Xaaladahani waxay ka yimaadeen hal ciyaar, oo dhammaadka laga bilaabay gadaalna loo socdo. Madow hadda ayuu dhaqaaqay, waana markii Caddaan. Hel dhaqaaq guul ku gaara tirada dhaqaaqyada ee qoran. Jawaab kasta u isticmaal inay tan xigta kaa caawiso."
    sw: "Mipangilio hii inatoka katika mchezo mmoja, na imeonyeshwa kuanzia mwisho kurudi nyuma. Mweusi ametoka kucheza, na ni zamu ya Mweupe. Tafuta mwendo unaoshinda kwa idadi ya miendo iliyoonyeshwa. Tumia kila jibu likusaidie kupata linalofuata."
  - text: "Someone claims, “You cannot win from the centre.” Disprove it: name the points of all six pieces so that White is already on the centre and wins in one move. Do not copy a position from these pages. How many examples does a disproof need?"
    so: "Qof ayaa yiri, “Kuma guulaysan kartid adigoo bartamaha jooga.” Caddee inay taasi qalad tahay: magacow baraha lixda dhagax oo dhan, iyadoo Caddaan hore u joogo bartamaha oo uu hal dhaqaaq guul ku gaaro. Xaalad ha ka soo minguurin bogaggan. Immisa tusaale ayaa loo baahan yahay si hadal loo beeniyo?"
    sw: "Mtu anadai, “Huwezi kushinda ukiwa katikati.” Thibitisha kwamba si kweli: taja vituo vya kete zote sita ili Mweupe awe ameshaingia katikati na ashinde kwa mwendo mmoja. Usinakili mpangilio kutoka kurasa hizi. Unahitaji mifano mingapi kuthibitisha kwamba dai si kweli?"
