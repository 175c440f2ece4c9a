# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Make your own puzzle"
game: shisima
summary: "Working backwards to a puzzle with exactly one answer, and testing it"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  row: {find: lines, side: black, position: &won "black: A E O; white: B C G", is: A O E}
  back-od: {find: closing, position: &back "black: A D E; white: B C G; turn: black", is: D-O}
  back-of: {find: closing, position: "black: A E F; white: B C G; turn: black", is: F-O}
  back-oh: {find: closing, position: "black: A E H; white: B C G; turn: black", is: H-O}
  back-ef: {find: closing, position: "black: A F O; white: B C G; turn: black", is: F-E}
  back-ed: {find: closing, position: "black: A D O; white: B C G; turn: black", is: A-H D-E}
  back-ah: {find: closing, position: "black: E H O; white: B C G; turn: black", is: E-D H-A}
  two: {find: closing, position: &faulty "black: C F O; white: A D H; turn: black", is: C-B F-G}
  mend-b: {find: closing, position: "black: C F O; white: B D H; turn: black", is: F-G}
  mend-g: {find: closing, position: "black: C F O; white: A D G; turn: black", is: C-B}
  missing: {find: missing-piece, kind: win-in-1, side: black, position: &gap "black: B G; white: A D E; turn: black", is: C F}
  with-c: {find: closing, position: "black: B C G; white: A D E; turn: black", is: B-O}
  with-f: {find: closing, position: "black: B F G; white: A D E; turn: black", is: G-O}
  with-o: {find: closing, position: "black: B G O; white: A D E; turn: black", is: B-C G-F}
  with-h: {find: closing, position: "black: B G H; white: A D E; turn: black", is: none}
  lost: {find: blocks, position: &must "black: C E G; white: D F O; turn: white", is: none}
  from-b: {find: answer, kind: win-in-2, position: "black: B E G; white: D F O; turn: black", is: B-C}
  from-h: {find: answer, kind: win-in-2, position: "black: C E H; white: D F O; turn: black", is: H-G}
  exit: {find: closing, position: &exit "black: B E O; white: C D G; turn: black", is: B-A E-F}
  home-good: {find: missing-piece, kind: win-in-1, position: &home "black: B O; white: C D H; turn: black", is: G}
  home-two: {find: closing, position: "black: B E O; white: C D H; turn: black", is: B-A E-F}
  home-none: {find: closing, position: "black: A B O; white: C D H; turn: black", is: none}

pupil:
  - note: "In a **win in 1** puzzle, Black makes a straight row with one slide. A **good puzzle** has three black pieces, three white pieces and **exactly one** answer."
  - heading: "Can you make a good puzzle by going backwards?"
  - question:
      text: "Black has won. Put your pieces like this. Now go **backwards**: slide the centre piece to D. You have made a puzzle! What is its answer? Write D-C for a slide from D to C."
      diagram: {position: *won, outlines: [A-E], size: 52mm}
      lines: 2
      answer: "{back-od}, which makes the row {row} again."
      answer-diagram: {position: *back, arrows: [D-O], outlines: [A-E]}
  - question:
      text: "Start again from the row in question 1. Find every way to slide one black piece backwards. Count the answers to each new puzzle. Which piece **always** gives a good puzzle? Why?"
      slide-diagram: {position: *won, outlines: [A-E]}
      lines: 5
      answer: "There are 6 ways. O to D, O to F, O to H and E to F give one answer each. E to D gives two, {back-ed}. A to H gives two, {back-ah}. The centre piece always works. With the centre empty, the winning move must go there. The pieces on A and E must stay, so only the third piece can do it."
  - question:
      text: "This puzzle has **two** answers. Find both. Then repair it: put one white piece on a different point, so that only one answer is left."
      diagram: {position: *faulty, size: 52mm}
      lines: 3
      answer: "The answers are {two}. Put any white piece on B, and only {mend-b} is left. Or put one on G, and only {mend-g} is left."
  - page-break
  - question:
      text: "One black piece is missing. Try it on each empty point. Where does it make a good win in 1 puzzle? What is wrong with the other points?"
      diagram: {position: *gap, size: 44mm}
      lines: 3
      answer: "On {missing:or}. On C the answer is {with-c}, and on F it is {with-f}. On O there are two answers, {with-o}. On H there is no win in 1."
  - question:
      text: "Draw your own good puzzle. Keep the answer secret. Then test your partner’s puzzle. Does it have six pieces? Does it have an answer? Can you find a second answer?"
      without-sight: "Set up your own good puzzle, and write where its pieces are. Keep the answer secret. Then test your partner’s puzzle. Does it have six pieces? Does it have an answer? Can you find a second answer?"
      diagram: {position: empty, size: 54mm}
      lines: 3
      answer: "Puzzles vary. With the centre empty, a puzzle is good if two black pieces are opposite. With Black on the centre, try both of the other black pieces: exactly one must be able to make a row. With White on the centre, there is no win in 1."
  - heading: "Finished?"
  - question:
      text: "It is White’s move, and every white move loses. Slide one black piece backwards to make a **win in 2** puzzle for Black. Can you find two ways?"
      diagram: {position: *must, size: 44mm}
      lines: 2
      answer: "Slide C back to B, and the answer is {from-b}. Or slide G back to H, and the answer is {from-h}. Each has just one answer. The two puzzles are mirror images."
  - heading: "Before you go"
  - question:
      text: "Is this a good win in 1 puzzle for Black? Say how you know."
      diagram: {position: *exit, size: 44mm}
      lines: 2
      answer: "No. It has {exit:count} answers: {exit}."

# A unit puts this question on the week’s sheet.
homework:
  text: "Add one black piece on A, E or G, to make a good win in 1 puzzle. What is wrong with the other two points?"
  diagram: {position: *home}
  lines: 4
  answer: "{home-good}. On A, no move wins. On E there are two answers, {home-two}."

teacher:
  - heading: "Aim"
  - text: "Pupils make puzzles by working backwards, and find out when that gives exactly one answer. They repair a faulty puzzle, and test a partner’s. The lesson follows “Stay or leave?”, and ends the unit."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each, and spare paper for more puzzles."
      - "For each pair, the board and pieces of the first lesson."
      - "A large board drawn where everyone can see it."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 6, text: "Pairs play one game. If someone wins, take the last move back: that is a puzzle. Agree what makes a puzzle good."}
      - {minutes: 12, text: "Question 1 together. Take a vote: will going backwards always give a good puzzle? Then question 2 in pairs."}
      - {minutes: 9, text: "Questions 3 and 4, with pieces."}
      - {minutes: 11, text: "Question 5. Each pupil makes a puzzle, has it tested, and repairs it if need be. Those who are ready try question 6."}
      - {minutes: 4, text: "The class solves two pupils’ puzzles on the large board."}
      - {minutes: 3, text: "Exit question 7, alone."}
  - heading: "Key questions"
  - list:
      - "Why does going backwards always give at least one answer? (The piece can slide back again.)"
      - "In question 2, why does E to F work, when E to D does not? (After E to F, the second answer would be A-B, but a white piece is on B.)"
      - "You have found one answer. How do you know that there is no other? (Try every move of every black piece.)"
  - heading: "Usual mistakes"
  - list:
      - "Stopping at the answer that one planned, and missing a second."
      - "Going backwards with a jump, or by two steps."
      - "Drawing the finished row, or leaving out the white pieces."
  - heading: "Support"
  - text: "Make each puzzle with pieces, and draw it last. Start from a row and take the centre piece back. Draw black pieces as filled circles, and white pieces as rings."
  - heading: "Extension"
  - text: "Collect the class’s puzzles, and sort them as in “Mirrors and turns”. Which are really the same? Then ask whether a win in 1 can have three answers. (No. Two is the most.)"
  - heading: "Where the game comes from"
  - text: "Shisima belongs to the Tiriki of western Kenya, whose children draw it on the ground and play with pebbles or bottle caps."
  - heading: "Curriculum"
  - list:
      - "**United States**, Common Core: practices MP1, on staying with a problem (questions 4 and 6), and MP3, on explaining and checking another’s work (questions 2, 5 and 7)."
      - "**England**, National Curriculum: the aims of reasoning mathematically (question 2) and solving unfamiliar problems (questions 3 to 6)."
      - "**Kenya**, competency-based curriculum: the core competencies Creativity and Imagination (question 5), and Critical Thinking and Problem Solving (questions 2 to 4)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Make your own puzzle"
    so: "Samee xujo adigu leedahay"
    sw: "Tunga fumbo lako mwenyewe"
  - text: "In a **win in 1** puzzle, Black makes a straight row with one slide. A **good puzzle** has three black pieces, three white pieces and **exactly one** answer."
    so: "Xujada **guul 1 dhaqaaq ah**, Madow hal rarid ayuu saf toosan ku sameeyaa. **Xujo fiican** waxay leedahay saddex dhagax oo madow, saddex dhagax oo cad iyo **hal jawaab oo keliya**."
    sw: "Katika fumbo la **kushinda kwa mwendo 1**, Mweusi anaunda safu nyoofu kwa msogezo mmoja. **Fumbo zuri** lina kete tatu nyeusi, kete tatu nyeupe na jibu **moja tu**."
  - text: "Can you make a good puzzle by going backwards?"
    so: "Xujo fiican ma ku samayn kartaa adigoo dhammaadka ka soo bilaabaya?"
    sw: "Je, unaweza kutunga fumbo zuri kwa kurudi nyuma?"
  - text: "Black has won. Put your pieces like this. Now go **backwards**: slide the centre piece to D. You have made a puzzle! What is its answer? Write D-C for a slide from D to C."
    so: "Madow waa guulaystay. Dhagxaantaada sidan u dhig. Hadda **gadaal** u soco: dhagaxa bartamaha yaal u rar barta D. Xujo ayaad samaysay! Waa maxay jawaabteedu? Qor D-C marka aad dhagax ka rarto D oo aad geyso C."
    sw: "Mweusi ameshinda. Weka kete zako hivi. Sasa rudi **nyuma**: sogeza kete ya katikati hadi D. Umetunga fumbo! Jibu lake ni nini? Andika D-C kwa msogezo kutoka D hadi C."
  - text: "{back-od}, which makes the row {row} again."
    so: "{back-od}, oo mar kale samaysa safka {row}."
    sw: "{back-od}, mwendo unaounda safu {row} tena."
  - text: "Start again from the row in question 1. Find every way to slide one black piece backwards. Count the answers to each new puzzle. Which piece **always** gives a good puzzle? Why?"
    so: "Mar kale ka bilow safka su’aasha 1. Hel dhammaan siyaabaha hal dhagax oo madow gadaal loogu rari karo. Tiri jawaabaha xujo kasta oo cusub. Dhagaxee baa **had iyo jeer** bixiya xujo fiican? Waayo?"
    sw: "Anza tena na safu ya swali la 1. Tafuta kila njia ya kurudisha nyuma kete moja nyeusi. Kila fumbo jipya lina majibu mangapi? Ni kete ipi inayotoa fumbo zuri **kila mara**? Kwa nini?"
  - text: "There are 6 ways. O to D, O to F, O to H and E to F give one answer each. E to D gives two, {back-ed}. A to H gives two, {back-ah}. The centre piece always works. With the centre empty, the winning move must go there. The pieces on A and E must stay, so only the third piece can do it."
    so: "Waxaa jira 6 siyood. O ilaa D, O ilaa F, O ilaa H iyo E ilaa F midkiiba hal jawaab buu bixiyaa. E ilaa D waxay bixisaa laba, {back-ed}. A ilaa H waxay bixisaa laba, {back-ah}. Dhagaxa bartamuhu had iyo jeer wuu shaqeeyaa. Marka bartamuhu bannaan yahay, dhaqaaqa guushu waa inuu halkaas tagaa. Dhagxaanta A iyo E yaal waa inay joogaan, markaa dhagaxa saddexaad oo keliya ayaa samayn kara."
    sw: "Kuna njia 6. O hadi D, O hadi F, O hadi H na E hadi F zinatoa jibu moja kila moja. E hadi D inatoa mawili, {back-ed}. A hadi H inatoa mawili, {back-ah}. Kete ya katikati inafaa kila mara. Katikati pakiwa wazi, mwendo wa ushindi lazima uende hapo. Kete zilizo A na E lazima zibaki, kwa hiyo ni kete ya tatu tu inayoweza kwenda."
  - text: "This puzzle has **two** answers. Find both. Then repair it: put one white piece on a different point, so that only one answer is left."
    so: "Xujadani waxay leedahay **laba** jawaabood. Labadaba hel. Kadib hagaaji: dhagxaanta cad mid ka qaad meeshiisa oo dhig bar kale, si hal jawaab oo keliya u harto."
    sw: "Fumbo hili lina majibu **mawili**. Yatafute yote mawili. Kisha lirekebishe: hamisha kete moja nyeupe hadi kituo tofauti, ili libaki jibu moja tu."
  - text: "The answers are {two}. Put any white piece on B, and only {mend-b} is left. Or put one on G, and only {mend-g} is left."
    so: "Jawaabuhu waa {two}. Dhagxaanta cad kii aad doonto qaad oo dhig B, waxaana haraya {mend-b} oo keliya. Ama mid dhig G, waxaana haraya {mend-g} oo keliya."
    sw: "Majibu ni {two}. Weka kete moja yoyote nyeupe kwenye B, na litabaki {mend-b} tu. Au weka moja kwenye G, na litabaki {mend-g} tu."
  - text: "One black piece is missing. Try it on each empty point. Where does it make a good win in 1 puzzle? What is wrong with the other points?"
    so: "Hal dhagax oo madow ayaa maqan. Ku tijaabi bar kasta oo bannaan. Xaggee buu ka sameeyaa xujo fiican oo guul 1 dhaqaaq ah? Maxaa ka qaldan baraha kale?"
    sw: "Kete moja nyeusi inakosekana. Ijaribu kwenye kila kituo kitupu. Ni wapi inapounda fumbo zuri la kushinda kwa mwendo 1? Vituo vingine vina kasoro gani?"
  - text: "On {missing:or}. On C the answer is {with-c}, and on F it is {with-f}. On O there are two answers, {with-o}. On H there is no win in 1."
    so: "Barta {missing:or}. Barta C jawaabtu waa {with-c}, barta F-na waa {with-f}. Barta O waxaa jira laba jawaabood, {with-o}. Barta H ma jirto guul 1 dhaqaaq ah."
    sw: "Kwenye {missing:or}. Kwenye C jibu ni {with-c}, na kwenye F ni {with-f}. Kwenye O kuna majibu mawili, {with-o}. Kwenye H hakuna ushindi kwa mwendo mmoja."
  - text: "Draw your own good puzzle. Keep the answer secret. Then test your partner’s puzzle. Does it have six pieces? Does it have an answer? Can you find a second answer?"
    so: "Sawir xujo fiican oo adigu leedahay. Jawaabta sir ka dhig. Kadib tijaabi xujada saaxiibkaa. Xujadu ma leedahay lix dhagax? Xujadu jawaab ma leedahay? Jawaab labaad ma u heli kartaa?"
    sw: "Chora fumbo lako zuri. Jibu liwe siri yako. Kisha kagua fumbo la mwenzako. Je, lina kete sita? Je, lina jibu? Je, unaweza kupata jibu la pili?"
  - text: "Puzzles vary. With the centre empty, a puzzle is good if two black pieces are opposite. With Black on the centre, try both of the other black pieces: exactly one must be able to make a row. With White on the centre, there is no win in 1."
    so: "Xujooyinku way kala duwan yihiin. Marka bartamuhu bannaan yahay, xujadu way fiican tahay haddii laba dhagax oo madow iska soo horjeedaan. Marka Madow bartamaha joogo, tijaabi labada dhagax ee kale ee madow: waa in mid keliya saf samayn karaa. Marka Caddaan bartamaha joogo, ma jirto guul 1 dhaqaaq ah."
    sw: "Mafumbo yatatofautiana. Katikati pakiwa wazi, fumbo ni zuri ikiwa kete mbili nyeusi ziko mkabala. Mweusi akiwa katikati, jaribu kete zote mbili nyeusi zilizobaki: lazima moja, na moja tu, iweze kuunda safu. Mweupe akiwa katikati, hakuna ushindi kwa mwendo mmoja."
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "It is White’s move, and every white move loses. Slide one black piece backwards to make a **win in 2** puzzle for Black. Can you find two ways?"
    so: "Waa markii Caddaan, dhaqaaq kasta oo Caddaan sameeyona wuu ku khasaaraa. Hal dhagax oo madow gadaal u rar si aad Madow ugu samayso xujo **guul 2 dhaqaaq ah**. Laba siyood ma heli kartaa?"
    sw: "Ni zamu ya Mweupe, na kila mwendo wake unamletea kushindwa. Rudisha nyuma kete moja nyeusi ili kutunga fumbo la Mweusi **kushinda kwa miendo 2**. Je, unaweza kupata njia mbili?"
  - text: "Slide C back to B, and the answer is {from-b}. Or slide G back to H, and the answer is {from-h}. Each has just one answer. The two puzzles are mirror images."
    so: "C dib ugu rar B, jawaabtuna waa {from-b}. Ama G dib ugu rar H, jawaabtuna waa {from-h}. Mid kastaa hal jawaab oo keliya ayay leedahay. Labada xujo midba tan kale ayay u tahay muuqaal muraayadeed."
    sw: "Rudisha kete ya C hadi B, na jibu ni {from-b}. Au rudisha ya G hadi H, na jibu ni {from-h}. Kila fumbo lina jibu moja tu. Kila moja ni taswira ya kioo ya lile jingine."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "Is this a good win in 1 puzzle for Black? Say how you know."
    so: "Tani Madow ma u tahay xujo fiican oo guul 1 dhaqaaq ah? Sheeg sida aad ku ogtahay."
    sw: "Je, hili ni fumbo zuri la Mweusi kushinda kwa mwendo 1? Eleza sababu ya jibu lako."
  - text: "No. It has {exit:count} answers: {exit}."
    so: "Maya. Waxay leedahay {exit:count} jawaabood: {exit}."
    sw: "Hapana. Lina majibu {exit:count}: {exit}."
  - text: "Add one black piece on A, E or G, to make a good win in 1 puzzle. What is wrong with the other two points?"
    so: "Hal dhagax oo madow ku dar A, E ama G, si aad u samayso xujo fiican oo guul 1 dhaqaaq ah. Maxaa ka qaldan labada barood ee kale?"
    sw: "Ongeza kete moja nyeusi kwenye A, E au G, ili kuunda fumbo zuri la kushinda kwa mwendo 1. Vituo vile vingine viwili vina kasoro gani?"
  - text: "{home-good}. On A, no move wins. On E there are two answers, {home-two}."
    so: "{home-good}. A haddii la dhigo, dhaqaaqna ma guulaysto. E haddii la dhigo waxaa jira laba jawaabood, {home-two}."
    sw: "{home-good}. Kwenye A, hakuna mwendo unaoshinda. Kwenye E kuna majibu mawili, {home-two}."
  - text: "Set up your own good puzzle, and write where its pieces are. Keep the answer secret. Then test your partner’s puzzle. Does it have six pieces? Does it have an answer? Can you find a second answer?"
    so: "Dhis xujo fiican oo adigu leedahay, oo qor meelaha dhagxaanteedu yaallaan. Jawaabta sir ka dhig. Kadib tijaabi xujada saaxiibkaa. Xujadu ma leedahay lix dhagax? Xujadu jawaab ma leedahay? Jawaab labaad ma u heli kartaa?"
    sw: "Panga fumbo lako zuri, na uandike kete zake ziko wapi. Jibu liwe siri yako. Kisha kagua fumbo la mwenzako. Je, lina kete sita? Je, lina jibu? Je, unaweza kupata jibu la pili?"
