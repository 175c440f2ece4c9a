# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "A first irmaan"
game: shax
summary: "One piece that makes a jare on every turn, and how to keep it safe"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  meet: {find: irmaans, position: &meet "black: a7 b6 d6 f6 g7; white: a1 b2 c3 e4 g1; turn: black", is: d6-d7}
  meet-here: {find: lines, side: black, position: *meet}
  meet-there: {find: lines, side: black, position: *meet, moves: "d6-d7xe4"}
  out-a: {find: closing, position: &a "black: a1 a4 a7 d2 d3; white: c5 e4 f6; turn: black", is: a1-d1}
  home-a: {find: lines, side: black, position: *a, is: a1 a4 a7}
  out-b: {find: closing, position: &b "black: a1 c3 d3 e3 g1; white: b6 d7 f4; turn: black", is: none}
  out-c: {find: closing, position: &c "black: c5 d5 e5 f4 g4; white: a7 b2 d1; turn: black", is: e5-e4}
  home-c: {find: lines, side: black, position: *c, is: c5 d5 e5}
  door: {find: irmaans, position: &door "black: f2 f4 f6 g1 g7; white: a4 b2 c5 d3 e4; turn: black", is: f4-g4}
  door-next: {find: neighbours, point: f4, position: *door, is: e4 f2 f6 g4}
  door-block: {find: blocks, position: *door, moves: "f4-g4xa4", is: e4-f4}
  door-shut: {find: blocks, position: *door, moves: "f4-g4xe4", is: none}
  door-one: {find: neighbours, point: d6, position: *meet, is: b6 d5 d7 f6}
  door-a: {find: neighbours, point: d1, position: *a, is: a1 d2 g1}
  door-c: {find: neighbours, point: e4, position: *c, is: e3 e5 f4}
  exit: {find: answer, kind: irmaan, position: &exit "black: a4 b4 c4 d7 g7; white: a1 d2 e3 e5 f6; turn: black", is: a4-a7}
  exit-block: {find: blocks, position: *exit, moves: "a4-a7xf6", is: a1-a4}
  exit-shut: {find: blocks, position: *exit, moves: "a4-a7xa1", is: none}

pupil:
  - text: "Each time you slide and make a **jare**, you take a piece. Can you make a jare on **every** turn? How many pieces do you need?"
  - question:
      text: "Build this on your board. Slide the black piece from d6 to d7. Colour the jare that it makes. Now slide it back. Colour that jare too. What do you notice?"
      without-sight: "Build this on your board. Slide the black piece from d6 to d7. Name the points of the jare that it makes. Now slide it back. Name that jare too. What do you notice?"
      diagram: {position: *meet, arrows: [d6-d7], size: 56mm}
      lines: 2
      answer: "The slide makes {meet-there}. Sliding back makes {meet-here}. Black can take a piece on every turn."
      answer-moves: "d6-d7xe4 c3-c4 d7-d6xc4 a1-d1 d6-d7xd1"
  - note: "One piece slides forward and back. It makes a jare each time. If the other player cannot stop it, this is an **irmaan**. The Somali word means a camel that gives milk."
  - question:
      text: "On which boards can one black piece make a jare, then slide back and make another? Draw an arrow for that slide."
      without-sight: "On which boards can one black piece make a jare, then slide back and make another? Write that slide."
      diagram:
        - {position: *a, caption: "**Board P**", size: 52mm}
        - {position: *b, caption: "**Board Q**", size: 52mm}
        - {position: *c, caption: "**Board R**", size: 52mm}
      lines: 0
      answer: "P: {out-a}. R: {out-c}. On Q no slide makes a jare: d3 is two steps from d1."
  - question:
      text: "Build your own irmaan in a new place, and draw it. Use as few black pieces as you can. How many do you need? Why can you not use fewer?"
      without-sight: "Build your own irmaan in a new place, and write its points. Use as few black pieces as you can. How many do you need? Why can you not use fewer?"
      diagram: {position: empty, size: 56mm}
      lines: 3
      answer: "5 pieces: the one that slides, and two more for each jare. The two jares cannot share a piece that stays still, because their lines never meet. Any two neighbouring points will work."
  - page-break
  - heading: "Keep your irmaan safe"
  - question:
      text: "Black slides f4-g4 and takes one piece. Black wants to slide back next turn. Which white piece can block the way? Which piece should Black take?"
      diagram: {position: *door, arrows: [f4-g4], size: 60mm}
      lines: 3
      answer: "Black must take e4. If not, White blocks with {door-block}."
      answer-moves: "f4-g4xe4"
  - note: "**Play.** Build your irmaan with black pieces. Your partner adds five white pieces, but not on the point that you will slide to. You slide first. Can White stop you? Then change sides."
  - heading: "Finished?"
  - question:
      text: "A **door** is a point from which White can slide in and block. In question 1, d5 is a door. Can you build an irmaan of five pieces with no door? Find a rule for the door."
      diagram: {position: empty, size: 60mm}
      lines: 3
      answer: "No: there is always exactly one door. The piece slides between two points of a line, and the door is the third point of that line. It is g1 on board P, e3 on board R and e4 in question 4. Every other neighbour of the two points holds a black piece."
  - heading: "Before you go"
  - question:
      text: "It is Black’s turn. Draw an arrow for the irmaan. Cross out the white piece that Black must take first. Why that piece?"
      without-sight: "It is Black’s turn. Write the irmaan’s slide. Name the white piece that Black must take first. Why that piece?"
      diagram: {position: *exit, size: 60mm}
      lines: 3
      answer: "{exit}, taking a1. If Black takes another piece, White blocks with {exit-block}."
      answer-moves: "a4-a7xa1"

# A unit puts this question on the week’s sheet.
homework:
  text: "Black’s irmaan takes one piece on every turn. White has 9 pieces, and loses when only two are left. How many turns does Black need? What if White has 12? Find a rule."
  lines: 4
  answer: "7 turns, and 10 turns. Take 2 away from the number of White’s pieces."

teacher:
  - heading: "Aim"
  - text: "Pupils build a formation that takes a piece on every turn, explain why it needs five pieces, and use last week’s defending to keep it safe. This is week 5 of the unit, after “Stop the plan”."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each, with two coloured pencils."
      - "For each pair, the board and pieces of the first lesson."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 7, text: "Ask whether anyone could make a jare on every turn. Do question 1, then let pairs play on from it to the end."}
      - {minutes: 5, text: "Question 2. Test each arrow in both directions."}
      - {minutes: 9, text: "Question 3 in pairs. Visit each other’s boards. Challenge the class to use four pieces, then to say why nobody can."}
      - {minutes: 6, text: "Question 4, with pieces. Try taking different white pieces."}
      - {minutes: 14, text: "Pairs play, and tell the class where White’s pieces did best. Those who finish try question 5."}
      - {minutes: 4, text: "Exit question 6, alone."}
  - heading: "Key questions"
  - list:
      - "Two jares have 3 + 3 = 6 points. Why are 5 pieces enough? (The sliding piece is used in both.)"
      - "What is the same in everyone’s irmaan? (Two lines, one step apart, with two still pieces on each.)"
      - "How can White stop it? (By sliding into the empty point, or by making a jare and taking one of the five.)"
  - heading: "Usual mistakes"
  - list:
      - "Building two full jares, which leaves no empty point to slide to."
      - "Using lines that are two steps apart, as on board Q."
      - "Taking any piece, without asking what White is planning."
  - heading: "Support"
  - text: "Put a sticker on the sliding piece, and keep the other four still. For question 3, start from question 1 and build the same shape on another side of the board."
  - heading: "Extension"
  - text: "In how many places can the sliding piece of an irmaan work? (32: each of the 16 lines has 2 steps.)"
  - heading: "Where the game comes from"
  - text: "Shax is a Somali game, and **irmaan**, “milking she-camel”, is the players’ own name for a formation that keeps on capturing. This lesson uses the kind that captures on every turn; the exact test for it is ours, not part of the tradition."
  - heading: "Curriculum"
  - list:
      - "**US, Common Core:** MP7, using structure (questions 2 and 5), and MP3, building an argument (question 3)."
      - "**England, National Curriculum for mathematics:** the aim of reasoning mathematically, by forming a general rule and justifying it (questions 3 and 5)."
      - "**Kenya, competency-based curriculum:** the core competency of critical thinking and problem solving (questions 3, 4 and 6)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "A first irmaan"
    so: "Irmaanta koowaad"
    sw: "Irmaan ya kwanza"
  - text: "Each time you slide and make a **jare**, you take a piece. Can you make a jare on **every** turn? How many pieces do you need?"
    so: "Mar kasta oo aad dhagax rarto oo aad **jare** samayso, dhagax baad cuntaa. Jare ma samayn kartaa mar **kasta** oo markaagu yimaado? Immisa dhagax ayaad u baahan tahay?"
    sw: "Kila mara unaposogeza na kuunda **jare**, unakula kete moja. Je, unaweza kuunda jare katika **kila** zamu? Unahitaji kete ngapi?"
  - text: "Build this on your board. Slide the black piece from d6 to d7. Colour the jare that it makes. Now slide it back. Colour that jare too. What do you notice?"
    so: "Tan looxaaga ku dhis. Dhagaxa madow ka rar d6 oo gee d7. Midab mari jaraha uu sameeyo. Hadda dib u rar. Jarahaasna midab mari. Maxaad aragtay?"
    sw: "Panga kete hivi kwenye ubao wako. Sogeza kete nyeusi kutoka d6 hadi d7. Paka rangi jare inayoundwa. Sasa irudishe kete hiyo. Paka rangi jare hiyo pia. Unagundua nini?"
  - text: "The slide makes {meet-there}. Sliding back makes {meet-here}. Black can take a piece on every turn."
    so: "Rariddu waxay samaysaa {meet-there}. Dib u rariddu waxay samaysaa {meet-here}. Madow mar kasta dhagax wuu cuni karaa."
    sw: "Msogezo huo unaunda {meet-there}. Kurudi kunaunda {meet-here}. Mweusi anaweza kula kete moja kila zamu."
  - text: "One piece slides forward and back. It makes a jare each time. If the other player cannot stop it, this is an **irmaan**. The Somali word means a camel that gives milk."
    so: "Hal dhagax ayaa hore iyo dib loo raraa. Mar kasta jare ayuu sameeyaa. Haddii qofka kale joojin kari waayo, tani waa **irmaan**. Erayga macnihiisu waa hasha caanaha leh."
    sw: "Kete moja inakwenda na kurudi. Inaunda jare kila mara. Ikiwa mpinzani hawezi kuizuia, hii ni **irmaan**. Neno hili la Kisomali lina maana ya ngamia anayetoa maziwa."
  - text: "On which boards can one black piece make a jare, then slide back and make another? Draw an arrow for that slide."
    so: "Looxyadee ayuu hal dhagax oo madow jare ka samayn karaa, kadibna inta dib loo raro mid kale ka samayn karaa? Rariddaas fallaar u sawir."
    sw: "Ni kwenye mbao zipi kete moja nyeusi inaweza kuunda jare, kisha irudi na kuunda nyingine? Chora mshale wa msogezo huo."
  - text: "**Board P**"
    so: "**Looxa P**"
    sw: "**Ubao P**"
  - text: "**Board Q**"
    so: "**Looxa Q**"
    sw: "**Ubao Q**"
  - text: "**Board R**"
    so: "**Looxa R**"
    sw: "**Ubao R**"
  - text: "P: {out-a}. R: {out-c}. On Q no slide makes a jare: d3 is two steps from d1."
    so: "P: {out-a}. R: {out-c}. Looxa Q ma jirto rarid jare samaysa: d3 laba tallaabo ayay u jirtaa d1."
    sw: "P: {out-a}. R: {out-c}. Kwenye Q hakuna msogezo unaounda jare: kutoka d3 hadi d1 ni hatua mbili."
  - text: "Build your own irmaan in a new place, and draw it. Use as few black pieces as you can. How many do you need? Why can you not use fewer?"
    so: "Meel cusub ka dhis irmaantaada, oo sawir. Tirada dhagxaanta madow yaree intii aad karto. Immisa ayaad u baahan tahay? Waa maxay sababta aadan tiro ka yar u isticmaali karin?"
    sw: "Unda irmaan yako mwenyewe mahali papya, kisha uichore. Tumia kete nyeusi chache iwezekanavyo. Unahitaji ngapi? Kwa nini huwezi kutumia chache zaidi?"
  - text: "5 pieces: the one that slides, and two more for each jare. The two jares cannot share a piece that stays still, because their lines never meet. Any two neighbouring points will work."
    so: "5 dhagax: kan la raro, iyo laba kale jare kasta. Labada jare ma wadaagi karaan dhagax aan dhaqaaqin, maxaa yeelay xarriiqahoodu marna ma kulmaan. Labadii barood ee deris ah ee aad doonto way ku shaqaynaysaa."
    sw: "Kete 5: moja inayosogea, na nyingine mbili kwa kila jare. Kete isiyosogea haiwezi kuwa katika jare zote mbili, kwa sababu mistari ya jare hizo haikutani kamwe. Vituo viwili vyovyote vilivyo jirani vinafaa."
  - text: "Keep your irmaan safe"
    so: "Irmaantaada ilaali"
    sw: "Linda irmaan yako"
  - text: "Black slides f4-g4 and takes one piece. Black wants to slide back next turn. Which white piece can block the way? Which piece should Black take?"
    so: "Madow wuxuu raraa f4-g4 oo hal dhagax buu cunaa. Madow wuxuu rabaa inuu markiisa xiga dib u raro. Dhagaxee cad ayaa jidka xannibi kara? Dhagaxee bay tahay inuu Madow cuno?"
    sw: "Mweusi anasogeza f4-g4 na kula kete moja. Mweusi anataka kurudi katika zamu ijayo. Ni kete ipi nyeupe inayoweza kuziba njia? Mweusi anafaa kula kete ipi?"
  - text: "Black must take e4. If not, White blocks with {door-block}."
    so: "Madow waa inuu cunaa e4. Haddii kale, Caddaan wuxuu ku xannibaa {door-block}."
    sw: "Mweusi lazima ale e4. Asipoila, Mweupe anaziba kwa {door-block}."
  - text: "**Play.** Build your irmaan with black pieces. Your partner adds five white pieces, but not on the point that you will slide to. You slide first. Can White stop you? Then change sides."
    so: "**Ciyaara.** Irmaantaada ku dhis dhagxaan madow. Saaxiibkaa wuxuu ku darayaa shan dhagax oo cad, laakiin ma dhigayo barta aad u rari doonto. Adigaa raridda bilaabaya. Caddaan ma ku joojin karaa? Kadib dhinacyada isweydaarsada."
    sw: "**Chezeni.** Unda irmaan yako kwa kete nyeusi. Mwenzako anaongeza kete tano nyeupe, lakini si kwenye kituo utakachosogezea kete. Wewe unasogeza kwanza. Je, Mweupe anaweza kukuzuia? Kisha badilishaneni rangi."
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "A **door** is a point from which White can slide in and block. In question 1, d5 is a door. Can you build an irmaan of five pieces with no door? Find a rule for the door."
    so: "**Albaab** waa bar uu Caddaan dhagax ka soo rari karo si uu u xannibo. Su’aasha 1, d5 waa albaab. Ma dhisi kartaa irmaan shan dhagax ah oo aan albaab lahayn? Albaabka xeer u hel."
    sw: "**Mlango** ni kituo ambacho kete nyeupe ikiwa hapo inaweza kusogea na kuziba njia. Katika swali la 1, d5 ni mlango. Je, unaweza kuunda irmaan ya kete tano isiyo na mlango? Tafuta kanuni ya kuupata mlango."
  - text: "No: there is always exactly one door. The piece slides between two points of a line, and the door is the third point of that line. It is g1 on board P, e3 on board R and e4 in question 4. Every other neighbour of the two points holds a black piece."
    so: "Maya: had iyo jeer waxaa jira hal albaab oo keliya. Dhagaxa waxaa loo kala raraa laba barood oo hal xarriiq ah, albaabkuna waa barta saddexaad ee xarriiqdaas. Waa g1 looxa P, e3 looxa R, iyo e4 su’aasha 4. Deris kasta oo kale oo labada barood leeyihiin waxaa yaal dhagax madow."
    sw: "Hapana: kila mara kuna mlango, na ni mmoja tu. Kete husogea kati ya vituo viwili vya mstari, na mlango ni kituo cha tatu cha mstari huo. Ni g1 kwenye ubao P, e3 kwenye ubao R na e4 katika swali la 4. Kila kituo kingine kilicho jirani na vituo hivyo viwili kina kete nyeusi."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "It is Black’s turn. Draw an arrow for the irmaan. Cross out the white piece that Black must take first. Why that piece?"
    so: "Waa markii Madow. Irmaanta fallaar u sawir. X saar dhagaxa cad ee ay tahay inuu Madow marka hore cuno. Maxaad dhagaxaas u dooratay?"
    sw: "Ni zamu ya Mweusi. Chora mshale wa irmaan. Tia alama ya X kwenye kete nyeupe ambayo Mweusi lazima ale kwanza. Kwa nini kete hiyo?"
  - text: "{exit}, taking a1. If Black takes another piece, White blocks with {exit-block}."
    so: "{exit}, oo cunta a1. Haddii Madow cuno dhagax aan kaas ahayn, Caddaan wuxuu ku xannibaa {exit-block}."
    sw: "{exit}, na kula a1. Mweusi akila kete tofauti, Mweupe anaziba kwa {exit-block}."
  - text: "Black’s irmaan takes one piece on every turn. White has 9 pieces, and loses when only two are left. How many turns does Black need? What if White has 12? Find a rule."
    so: "Irmaanta Madow mar kasta hal dhagax ayay cuntaa. Caddaan wuxuu leeyahay 9 dhagax, waana laga badiyaa marka laba keliya u haraan. Immisa mar ayuu Madow u baahan yahay? Ka warran haddii Caddaan leeyahay 12? Xeer hel."
    sw: "Irmaan ya Mweusi inakula kete moja kila zamu. Mweupe ana kete 9, na anashindwa zikibaki mbili tu. Mweusi anahitaji zamu ngapi? Na kama Mweupe ana 12? Tafuta kanuni."
  - text: "7 turns, and 10 turns. Take 2 away from the number of White’s pieces."
    so: "7 mar, iyo 10 mar. 2 ka jar tirada dhagxaanta Caddaan."
    sw: "Zamu 7, na zamu 10. Toa 2 kutoka idadi ya kete za Mweupe."
  - text: "Build this on your board. Slide the black piece from d6 to d7. Name the points of the jare that it makes. Now slide it back. Name that jare too. What do you notice?"
    so: "Tan looxaaga ku dhis. Dhagaxa madow ka rar d6 oo gee d7. Magacow baraha jaraha uu sameeyo. Hadda dib u rar. Jarahaasna magacow. Maxaad aragtay?"
    sw: "Panga kete hivi kwenye ubao wako. Sogeza kete nyeusi kutoka d6 hadi d7. Taja vituo vya jare inayoundwa. Sasa irudishe kete hiyo. Taja jare hiyo pia. Unagundua nini?"
  - text: "On which boards can one black piece make a jare, then slide back and make another? Write that slide."
    so: "Looxyadee ayuu hal dhagax oo madow jare ka samayn karaa, kadibna inta dib loo raro mid kale ka samayn karaa? Rariddaas qor."
    sw: "Ni kwenye mbao zipi kete moja nyeusi inaweza kuunda jare, kisha irudi na kuunda nyingine? Andika msogezo huo."
  - text: "Build your own irmaan in a new place, and write its points. Use as few black pieces as you can. How many do you need? Why can you not use fewer?"
    so: "Meel cusub ka dhis irmaantaada, oo baraheeda qor. Tirada dhagxaanta madow yaree intii aad karto. Immisa ayaad u baahan tahay? Waa maxay sababta aadan tiro ka yar u isticmaali karin?"
    sw: "Unda irmaan yako mwenyewe mahali papya, kisha uandike vituo vyake. Tumia kete nyeusi chache iwezekanavyo. Unahitaji ngapi? Kwa nini huwezi kutumia chache zaidi?"
  - text: "It is Black’s turn. Write the irmaan’s slide. Name the white piece that Black must take first. Why that piece?"
    so: "Waa markii Madow. Qor raridda irmaanta. Magacow dhagaxa cad ee ay tahay inuu Madow marka hore cuno. Maxaad dhagaxaas u dooratay?"
    sw: "Ni zamu ya Mweusi. Andika msogezo wa irmaan. Taja kete nyeupe ambayo Mweusi lazima ale kwanza. Kwa nini kete hiyo?"
