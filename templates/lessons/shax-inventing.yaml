# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Make your own puzzle"
game: shax
summary: "Working backwards, mending a puzzle with two answers, and testing a friend's"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  back: {find: moves, position: &end "black: b2 d2 f2; white: a7 c5 g4; turn: black", is: b2-b4 d2-d1 d2-d3 f2-f4}
  back-b4: {find: answer, kind: win-in-1, position: "black: b4 d2 f2; white: a7 c5 g4; turn: black", is: b4-b2}
  back-d1: {find: answer, kind: win-in-1, position: "black: b2 d1 f2; white: a7 c5 g4; turn: black", is: d1-d2}
  back-d3: {find: answer, kind: win-in-1, position: "black: b2 d3 f2; white: a7 c5 g4; turn: black", is: d3-d2}
  back-f4: {find: answer, kind: win-in-1, position: "black: b2 d2 f4; white: a7 c5 g4; turn: black", is: f4-f2}
  missing: {find: missing-piece, kind: win-in-1, side: black, position: &missing "black: a1 d1 d3; white: b6 d7 e5; turn: black", is: b2 f2 g4}
  with-b2: {find: wins, within: 1, position: "black: a1 b2 d1 d3; white: b6 d7 e5; turn: black"}
  with-f2: {find: wins, within: 1, position: "black: a1 d1 d3 f2; white: b6 d7 e5; turn: black"}
  with-g4: {find: wins, within: 1, position: "black: a1 d1 d3 g4; white: b6 d7 e5; turn: black"}
  two: {find: wins, within: 1, position: &two "black: c5 d6 e3 e5 f4; white: a1 b4 g7; turn: black", is: d6-d5 f4-e4}
  no-c5: {find: wins, within: 1, position: "black: d6 e3 e5 f4; white: a1 b4 g7; turn: black", is: f4-e4}
  no-d6: {find: wins, within: 1, position: "black: c5 e3 e5 f4; white: a1 b4 g7; turn: black", is: f4-e4}
  no-e3: {find: wins, within: 1, position: "black: c5 d6 e5 f4; white: a1 b4 g7; turn: black", is: d6-d5}
  no-f4: {find: wins, within: 1, position: "black: c5 d6 e3 e5; white: a1 b4 g7; turn: black", is: d6-d5}
  no-e5: {find: wins, within: 1, position: "black: c5 d6 e3 f4; white: a1 b4 g7; turn: black", is: none}
  outer: {find: moves, position: "black: a1 d1 g1; white: b6 d7 e5; turn: black"}
  inner: {find: moves, position: "black: c3 d3 e3; white: b6 d7 g1; turn: black"}
  joining: {find: moves, position: "black: d1 d2 d3; white: b6 d7 e5; turn: black"}
  deep: {find: answer, kind: win-in-2, position: "black: b2 b6 c5; white: a1 e3 g7; turn: black"}
  deep-broken: {find: wins, within: 2, position: "black: b2 b6 c5; white: a4 e3 g7; turn: black", is: none}
  deep-block: {find: blocks, position: "black: b2 b6 c5; white: a4 e3 g7; turn: black", moves: "c5-c4"}
  exit: {find: wins, within: 1, position: &exit "black: a4 a7 d1 g1; white: c5 d2 f6; turn: black", is: a4-a1 d1-a1}
  exit-no-a4: {find: wins, within: 1, position: "black: a7 d1 g1; white: c5 d2 f6; turn: black", is: none}
  exit-no-d1: {find: wins, within: 1, position: "black: a4 a7 g1; white: c5 d2 f6; turn: black", is: none}
  exit-no-a7: {find: wins, within: 1, position: "black: a4 d1 g1; white: c5 d2 f6; turn: black", is: a4-a1}
  exit-no-g1: {find: wins, within: 1, position: "black: a4 a7 d1; white: c5 d2 f6; turn: black", is: d1-a1}
  home-back: {find: moves, position: &home "black: c3 c4 c5; white: a7 f2 g4; turn: black", is: c3-d3 c4-b4 c5-d5}
  home-more: {find: moves, position: "black: b2 b4 b6; white: a7 f2 g4; turn: black", is: b2-d2 b4-a4 b4-c4 b6-d6}

pupil:
  - text: "Today you make puzzles that say **“Black wins in 1”**. White has three pieces, so one jare wins. A good puzzle has **exactly one** winning slide. How can you be sure that your puzzle is good?"
  - question:
      text: "Start at the end, with a jare. Slide one black piece out of it. Now you have a puzzle! Draw an arrow to show your slide. How many different puzzles can you make this way?"
      without-sight: "Start at the end, with a jare. Slide one black piece out of it. Now you have a puzzle! Write your slide. How many different puzzles can you make this way?"
      diagram: {position: *end, outlines: [b2-f2], size: 64mm}
      lines: 3
      answer: "{back:count} puzzles, made by {back}. The answer to each is to slide the piece back."
  - question:
      text: "This puzzle has no answer, because one black piece is missing. Add it, so that Black wins in 1. Find every point that works. How do you know that you have them all?"
      diagram: {position: *missing, size: 64mm}
      lines: 3
      answer: "{missing:or}. Black then wins with {with-b2}, {with-f2} or {with-g4}. To find them all, take each line with two black pieces, and look at the neighbours of its empty point. No other line can be filled in one slide."
      answer-diagram: {position: *missing, rings: [b2, f2, g4]}
  - question:
      text: "This puzzle has two winning slides. Find both. Then remove one black piece to make a good puzzle. Which pieces can you remove? Try each one."
      diagram: {position: *two, size: 64mm}
      lines: 4
      answer: "The slides are {two}. Removing c5 or d6 leaves only {no-c5}. Removing e3 or f4 leaves only {no-e3}. Removing e5 leaves no answer, because both jares need it."
  - page-break
  - heading: "Your puzzle"
  - question:
      text: "Make a puzzle on your board. Start with a jare, and slide one piece out. Add three white pieces. Add more black pieces to hide the answer. Draw your puzzle, and give it a name. Keep the answer secret."
      without-sight: "Make a puzzle on your board. Start with a jare, and slide one piece out. Add three white pieces. Add more black pieces to hide the answer. Write where the pieces are, and give your puzzle a name. Keep the answer secret."
      diagram: {position: empty, size: 68mm}
      lines: 2
      answer: "Puzzles will differ. Check that White has three pieces, and that exactly one black slide makes a jare."
  - question:
      text: "Test a friend’s puzzle. Try every black piece. Write each winning slide that you find. Is it a good puzzle? If not, change it together."
      lines: 2
      answer: "A full test tries every slide of every black piece, and goes on after the first answer is found."
  - note: "**Play.** Build a friend’s puzzle, but let White slide first. Can White stop the win?"
  - heading: "Finished?"
  - question:
      text: "Try question 1 with other jares, on an empty board. Which jares give the most puzzles? Why?"
      lines: 2
      answer: "The four lines that join the squares give {joining:count} each, since every piece has two ways out. A side of the middle square gives {back:count}, of the outer square {outer:count}, and of the inner square {inner:count}."
  - heading: "Before you go"
  - question:
      text: "A friend says, “Black wins in 1. I found an answer, so my puzzle is good.” Is your friend right? If not, remove one black piece to make it good."
      diagram: {position: *exit, size: 52mm}
      lines: 3
      answer: "No. It has two winning slides, {exit}. Remove a7 to leave {exit-no-a7}, or g1 to leave {exit-no-g1}. Removing a4 or d1 leaves no answer."

# A unit puts this question on the week’s sheet.
homework:
  text: "Slide one black piece out of this jare, to make a puzzle. List every way. Would the jare b2 b4 b6 give more ways? Why?"
  diagram: {position: *home}
  lines: 4
  answer: "{home-back:count} ways: {home-back}. Yes, {home-more:count}: b4 has two neighbours off its line, and c4 has only one."

teacher:
  - heading: "Aim"
  - text: "Pupils work backwards to make a puzzle, and learn that finding one answer is different from showing that there is only one. This is week 6, the last of the unit, after “A first irmaan”."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each, with pencils and erasers."
      - "For each pair, the board and pieces of the first lesson."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 5, text: "Ask what makes a good puzzle. Do question 1, with pieces, and collect the different puzzles."}
      - {minutes: 11, text: "Questions 2 and 3 in pairs. Ask how they know that nothing is missed."}
      - {minutes: 9, text: "Question 4. Partners take turns to build, and each draws a puzzle."}
      - {minutes: 8, text: "Question 5, with someone from another pair. Those who finish try question 6."}
      - {minutes: 8, text: "Pairs play on from a friend’s puzzle, but with White to move. Can White stop the win?"}
      - {minutes: 4, text: "Exit question 7, alone. Collect the puzzles for a class book."}
  - heading: "Key questions"
  - list:
      - "Why is it easier to start at the end? (Every slide can be undone, so you know that there is an answer.)"
      - "You have found an answer. Why keep looking? (There may be a second.)"
      - "What makes a puzzle hard to solve, but still good? (Pieces that almost make a jare.)"
  - heading: "Usual mistakes"
  - list:
      - "Adding a piece that makes a second answer, and not testing again."
      - "Putting the missing piece in the jare itself, so that no slide is needed."
      - "Giving White four pieces, so that one jare does not win."
      - "Counting each white piece that could be taken as another answer. Only the slide counts."
  - heading: "Support"
  - text: "Start with three pieces on each side. Add one black piece at a time, and test after each. In question 2, first colour each line that has two black pieces."
  - heading: "Extension"
  - text: "Go back one more slide, to make a win in 2. Must it work? (No: White now has a reply. With Black on b2, b6 and c5, and White on a1, e3 and g7, {deep} wins in 2. With a white piece on a4 in place of a1, {deep-block} blocks.) Test such puzzles by listing every reply, as in week 3."
  - heading: "Where the game comes from"
  - text: "Shax is a Somali game, and is still played today. If pupils’ families know it, they may enjoy trying the class’s puzzles."
  - heading: "Curriculum"
  - list:
      - "**US, Common Core:** MP1, planning a way into a problem (questions 1 and 4), and MP3, judging someone’s work (questions 5 and 7)."
      - "**England, National Curriculum for mathematics:** the aims of solving unfamiliar problems (questions 2 to 4) and of reasoning mathematically (questions 6 and 7)."
      - "**Kenya, competency-based curriculum:** the core competencies of creativity and imagination (question 4), and of communication and collaboration (question 5)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Make your own puzzle"
    so: "Samee xujo adigu leedahay"
    sw: "Tunga fumbo lako mwenyewe"
  - text: "Today you make puzzles that say **“Black wins in 1”**. White has three pieces, so one jare wins. A good puzzle has **exactly one** winning slide. How can you be sure that your puzzle is good?"
    so: "Maanta waxaad samaynaysaa xujooyin leh **“Madow wuxuu guul ku gaaraa 1 dhaqaaq”**. Caddaan wuxuu haystaa saddex dhagax, markaa hal jare waa guul. Xujo fiican waxay leedahay **hal rarid oo keliya** oo guul keenta. Sidee baad u hubin kartaa in xujadaadu fiican tahay?"
    sw: "Leo utatunga mafumbo yanayosema **“Mweusi anashinda kwa mwendo 1”**. Mweupe ana kete tatu, kwa hiyo jare moja inaleta ushindi. Fumbo zuri lina msogezo **mmoja tu** wa ushindi. Unawezaje kuwa na uhakika kwamba fumbo lako ni zuri?"
  - text: "Start at the end, with a jare. Slide one black piece out of it. Now you have a puzzle! Draw an arrow to show your slide. How many different puzzles can you make this way?"
    so: "Dhammaadka ka bilow, adigoo jare haysta. Hal dhagax oo madow jaraha ka rar. Hadda xujo ayaad haysataa! Fallaar ku muuji rariddaada. Immisa xujo oo kala duwan ayaad sidan ku samayn kartaa?"
    sw: "Anzia mwisho, ukiwa na jare. Sogeza kete moja nyeusi itoke katika jare hiyo. Sasa una fumbo! Chora mshale kuonyesha msogezo wako. Unaweza kutunga mafumbo mangapi tofauti kwa njia hii?"
  - text: "{back:count} puzzles, made by {back}. The answer to each is to slide the piece back."
    so: "{back:count} xujo, oo lagu sameeyo {back}. Mid kasta jawaabteedu waa in dhagaxa dib loo raro."
    sw: "Mafumbo {back:count}, yanayotungwa kwa misogezo {back}. Jibu la kila moja ni kurudisha kete hiyo."
  - text: "This puzzle has no answer, because one black piece is missing. Add it, so that Black wins in 1. Find every point that works. How do you know that you have them all?"
    so: "Xujadani jawaab ma leh, maxaa yeelay hal dhagax oo madow ayaa ka maqan. Ku dar, si Madow 1 dhaqaaq guul ugu gaaro. Hel bar kasta oo shaqaynaysa. Sidee baad ku ogtahay inaad dhammaantood heshay?"
    sw: "Fumbo hili halina jibu, kwa sababu kete moja nyeusi inakosekana. Iongeze, ili Mweusi ashinde kwa mwendo 1. Tafuta kila kituo kinachofaa. Unajuaje kwamba umevipata vyote?"
  - text: "{missing:or}. Black then wins with {with-b2}, {with-f2} or {with-g4}. To find them all, take each line with two black pieces, and look at the neighbours of its empty point. No other line can be filled in one slide."
    so: "{missing:or}. Markaas Madow wuxuu ku guulaystaa {with-b2}, {with-f2} ama {with-g4}. Si aad dhammaan u hesho, qaado xarriiq kasta oo laba dhagax oo madow leh, oo eeg deriska barteeda bannaan. Xarriiq kale hal rarid laguma buuxin karo."
    sw: "{missing:or}. Kisha Mweusi anashinda kwa {with-b2}, {with-f2} au {with-g4}. Ili kuvipata vyote, chunguza kila mstari wenye kete mbili nyeusi, na uangalie vituo jirani vya kituo chake kitupu. Hakuna mstari mwingine unaoweza kujazwa kwa msogezo mmoja."
  - text: "This puzzle has two winning slides. Find both. Then remove one black piece to make a good puzzle. Which pieces can you remove? Try each one."
    so: "Xujadani waxay leedahay laba rarid oo guul keena. Labadaba hel. Kadib hal dhagax oo madow ka saar si ay xujo fiican u noqoto. Dhagxaantee baad ka saari kartaa? Mid kasta tijaabi."
    sw: "Fumbo hili lina misogezo miwili ya ushindi. Itafute yote miwili. Kisha ondoa kete moja nyeusi ili liwe fumbo zuri. Ni kete zipi unazoweza kuondoa? Jaribu kila moja."
  - text: "The slides are {two}. Removing c5 or d6 leaves only {no-c5}. Removing e3 or f4 leaves only {no-e3}. Removing e5 leaves no answer, because both jares need it."
    so: "Rariduhu waa {two}. Haddii looxa laga saaro c5 ama d6, waxaa hara {no-c5} oo keliya. Haddii looxa laga saaro e3 ama f4, waxaa hara {no-e3} oo keliya. Haddii looxa laga saaro e5, jawaab ma harto, maxaa yeelay labada jareba way u baahan yihiin."
    sw: "Misogezo ni {two}. Ukiondoa c5 au d6, msogezo unaobaki ni {no-c5} tu. Ukiondoa e3 au f4, msogezo unaobaki ni {no-e3} tu. Ukiondoa e5 hakuna jibu linalobaki, kwa sababu jare zote mbili zinaihitaji kete hiyo."
  - text: "Your puzzle"
    so: "Xujadaada"
    sw: "Fumbo lako"
  - text: "Make a puzzle on your board. Start with a jare, and slide one piece out. Add three white pieces. Add more black pieces to hide the answer. Draw your puzzle, and give it a name. Keep the answer secret."
    so: "Looxaaga xujo ku samee. Jare ku bilow, oo hal dhagax ka rar. Ku dar saddex dhagax oo cad. Ku dar dhagxaan kale oo madow si aad jawaabta u qariso. Xujadaada sawir, magacna u bixi. Jawaabta sir ka dhig."
    sw: "Tunga fumbo kwenye ubao wako. Anza na jare, kisha usogeze kete moja itoke. Ongeza kete tatu nyeupe. Ongeza kete nyeusi kadhaa zaidi ili kuficha jibu. Chora fumbo lako na uandike jina la fumbo hilo. Jibu liwe siri yako."
  - text: "Puzzles will differ. Check that White has three pieces, and that exactly one black slide makes a jare."
    so: "Xujooyinku way kala duwanaanayaan. Hubi in Caddaan haysto saddex dhagax, iyo in Madow leeyahay hal rarid oo keliya oo jare samaysa."
    sw: "Mafumbo yatatofautiana. Hakikisha kwamba Mweupe ana kete tatu, na kwamba kuna msogezo mmoja tu wa Mweusi unaounda jare."
  - text: "Test a friend’s puzzle. Try every black piece. Write each winning slide that you find. Is it a good puzzle? If not, change it together."
    so: "Tijaabi xujada saaxiibkaa. Isku day dhagax kasta oo madow. Qor rarid kasta oo guul keenta oo aad hesho. Ma xujo fiican baa? Haddii kale, labadiinnu wax ka beddela."
    sw: "Kagua fumbo la rafiki. Jaribu kila kete nyeusi. Andika kila msogezo wa ushindi unaoupata. Je, ni fumbo zuri? Kama si zuri, libadilisheni pamoja."
  - text: "A full test tries every slide of every black piece, and goes on after the first answer is found."
    so: "Tijaabo buuxda waxay isku daydaa rarid kasta oo dhagax kasta oo madow leeyahay, wayna sii socotaa marka jawaabta koowaad la helo kadib."
    sw: "Ukaguzi kamili hujaribu kila msogezo wa kila kete nyeusi, na huendelea hata baada ya jibu la kwanza kupatikana."
  - text: "**Play.** Build a friend’s puzzle, but let White slide first. Can White stop the win?"
    so: "**Ciyaara.** Dhis xujada saaxiibkaa, laakiin Caddaan ha bilaabo raridda. Caddaan guusha ma joojin karaa?"
    sw: "**Chezeni.** Panga fumbo la rafiki, lakini Mweupe asogeze kwanza. Je, Mweupe anaweza kuzuia ushindi?"
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "Try question 1 with other jares, on an empty board. Which jares give the most puzzles? Why?"
    so: "Su’aasha 1 ku tijaabi jarayaal kale, adigoo loox bannaan isticmaalaya. Jarayaashee ayaa bixiya xujooyinka ugu badan? Waayo?"
    sw: "Jaribu swali la 1 kwa jare nyingine mbalimbali, kwenye ubao mtupu. Ni jare zipi zinazotoa mafumbo mengi zaidi? Kwa nini?"
  - text: "The four lines that join the squares give {joining:count} each, since every piece has two ways out. A side of the middle square gives {back:count}, of the outer square {outer:count}, and of the inner square {inner:count}."
    so: "Afarta xarriiq ee afargeesyada isku xira middiiba waxay bixisaa {joining:count}, maxaa yeelay dhagax kastaa laba jid ayuu ka bixi karaa. Hal dhinac oo afargeeska dhexe ah wuxuu bixiyaa {back:count}, kan afargeeska dibadda {outer:count}, kan afargeeska gudahana {inner:count}."
    sw: "Mistari minne inayounganisha miraba inatoa mafumbo {joining:count} kila mmoja, kwa kuwa kila kete ina njia mbili za kutoka. Upande mmoja wa mraba wa kati unatoa {back:count}, wa mraba wa nje {outer:count}, na wa mraba wa ndani {inner:count}."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "A friend says, “Black wins in 1. I found an answer, so my puzzle is good.” Is your friend right? If not, remove one black piece to make it good."
    so: "Saaxiib ayaa yiri, “Madow wuxuu guul ku gaaraa 1 dhaqaaq. Jawaab baan helay, markaa xujadaydu way fiican tahay.” Saaxiibkaa ma saxan yahay? Haddii kale, hal dhagax oo madow ka saar si ay u fiicnaato."
    sw: "Rafiki anasema, “Mweusi anashinda kwa mwendo 1. Nimepata jibu, kwa hiyo fumbo langu ni zuri.” Je, rafiki yako yuko sahihi? Kama amekosea, ondoa kete moja nyeusi ili fumbo liwe zuri."
  - text: "No. It has two winning slides, {exit}. Remove a7 to leave {exit-no-a7}, or g1 to leave {exit-no-g1}. Removing a4 or d1 leaves no answer."
    so: "Maya. Waxay leedahay laba rarid oo guul keena, {exit}. Ka saar a7 si ay u harto {exit-no-a7}, ama g1 si ay u harto {exit-no-g1}. Haddii looxa laga saaro a4 ama d1, jawaab ma harto."
    sw: "Hapana. Lina misogezo miwili ya ushindi, {exit}. Ondoa a7 ili kubakiza {exit-no-a7}, au g1 ili kubakiza {exit-no-g1}. Ukiondoa a4 au d1 hakuna jibu linalobaki."
  - text: "Slide one black piece out of this jare, to make a puzzle. List every way. Would the jare b2 b4 b6 give more ways? Why?"
    so: "Hal dhagax oo madow ka rar jarahan, si aad xujo u samayso. Qor hab kasta. Jaraha b2 b4 b6 ma keeni lahaa habab ka badan? Sabab?"
    sw: "Sogeza kete moja nyeusi itoke kwenye jare hii, ili kuunda fumbo. Orodhesha kila njia. Je, jare ya b2 b4 b6 ingetoa njia zaidi? Kwa nini?"
  - text: "{home-back:count} ways: {home-back}. Yes, {home-more:count}: b4 has two neighbours off its line, and c4 has only one."
    so: "{home-back:count} hab: {home-back}. Haa, {home-more:count}: b4 waxay leedahay laba deris oo xarriiqdeeda ka baxsan, c4-na mid keliya."
    sw: "Njia {home-back:count}: {home-back}. Ndiyo, {home-more:count}: b4 ina vituo viwili jirani nje ya mstari wake, na c4 ina kimoja tu."
  - text: "Start at the end, with a jare. Slide one black piece out of it. Now you have a puzzle! Write your slide. How many different puzzles can you make this way?"
    so: "Dhammaadka ka bilow, adigoo jare haysta. Hal dhagax oo madow jaraha ka rar. Hadda xujo ayaad haysataa! Qor rariddaada. Immisa xujo oo kala duwan ayaad sidan ku samayn kartaa?"
    sw: "Anzia mwisho, ukiwa na jare. Sogeza kete moja nyeusi itoke katika jare hiyo. Sasa una fumbo! Andika msogezo wako. Unaweza kutunga mafumbo mangapi tofauti kwa njia hii?"
  - text: "Make a puzzle on your board. Start with a jare, and slide one piece out. Add three white pieces. Add more black pieces to hide the answer. Write where the pieces are, and give your puzzle a name. Keep the answer secret."
    so: "Looxaaga xujo ku samee. Jare ku bilow, oo hal dhagax ka rar. Ku dar saddex dhagax oo cad. Ku dar dhagxaan kale oo madow si aad jawaabta u qariso. Qor meelaha dhagxaantu yaallaan, xujadaadana magac u bixi. Jawaabta sir ka dhig."
    sw: "Tunga fumbo kwenye ubao wako. Anza na jare, kisha usogeze kete moja itoke. Ongeza kete tatu nyeupe. Ongeza kete nyeusi kadhaa zaidi ili kuficha jibu. Andika kete ziko wapi, na uandike jina la fumbo hilo. Jibu liwe siri yako."
