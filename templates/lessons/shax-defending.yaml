# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Stop the plan"
game: shax
summary: "Defending: seeing what the other side plans, and finding the only move"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  plan: {find: closing, side: white, position: &plan "black: a1 d5 e5; white: b6 d7 f6; turn: black"}
  plan-stop: {find: answer, kind: defend-1, position: *plan}
  only-plan: {find: closing, side: white, position: &only "black: a4 a7 e5; white: e3 f4 g4; turn: black"}
  only-moves: {find: moves, position: *only}
  only-losing: {find: losing, within: 1, position: *only}
  only: {find: answer, kind: defend-1, position: *only}
  take-plan: {find: closing, side: white, position: &take "black: b2 d1 f2; white: a1 c5 d6 e5; turn: black", is: d6-d5}
  take-gap: {find: neighbours, point: d5, position: *take, is: c5 d6 e5}
  take: {find: blocks, position: *take, is: d1-d2}
  take-c5: {find: closing, position: *take, moves: "d1-d2xc5", is: none}
  take-d6: {find: closing, position: *take, moves: "d1-d2xd6", is: none}
  take-e5: {find: closing, position: *take, moves: "d1-d2xe5", is: none}
  take-a1: {find: wins, within: 1, position: *take, moves: "d1-d2xa1", is: d6-d5}
  early-now: {find: closing, side: white, position: &early "black: d7 e5 f2; white: e4 g4 g7; turn: black", is: none}
  early-plan: {find: wins, within: 2, side: white, position: *early, is: g4-f4}
  early-then: {find: closing, side: white, position: *early, moves: "d7-d6 g4-f4", is: g7-g4}
  early-late: {find: blocks, position: *early, moves: "d7-d6 g4-f4", is: none}
  early: {find: answer, kind: defend-2, position: *early, is: f2-f4}
  hopeless: {find: safe, within: 1, position: "black: b2 d1 f6; white: a1 c5 d6 e5; turn: black", is: none}
  stay-now: {find: closing, side: white, position: &stay "black: a7 d2 e5; white: b2 d3 f2; turn: black", is: none}
  stay: {find: losing, within: 1, position: *stay, is: d2-d1}
  stay-then: {find: closing, position: *stay, moves: "d2-d1"}
  race-threat: {find: closing, side: black, position: &race "black: b2 b6 c3; white: d1 d3 f2; turn: black", moves: "c3-c4"}
  race-loss: {find: wins, within: 1, position: *race, moves: "c3-c4"}
  race: {find: answer, kind: defend-1, position: *race}
  home-slides: {find: moves, position: &home "black: a7 d3 g4; white: b2 d1 f2; turn: black"}
  home-blocks: {find: blocks, position: *home, is: d3-d2}

pupil:
  - text: "Before you slide, ask: **what is the other player planning?** Today you are Black, and it is your turn. You have three pieces. If White takes one, you lose. How many ways can you find to stop a plan?"
  - question:
      text: "White wants to make a jare. Draw a ring around the empty point that White needs. Which black slide blocks it? Draw an arrow, and write the slide."
      without-sight: "White wants to make a jare. Which empty point does White need? Which black slide blocks it? Write the slide."
      diagram: {position: *plan, size: 66mm}
      lines: 2
      answer: "White plans {plan}. Black blocks with {plan-stop}."
  - question:
      text: "What is White planning? List all your slides. Cross out each slide that lets White win. How many slides are left?"
      without-sight: "What is White planning? List all your slides. Say which of them let White win. How many slides are left?"
      diagram: {position: *only, size: 66mm}
      lines: 4
      answer: "White plans {only-plan}. Black has {only-moves:count} slides. Cross out {only-losing}. One is left: {only} is the only move."
  - question:
      text: "Black says, “I cannot block d5, so I must lose.” Is Black right? Look for another way to stop White. Does it matter which piece you take?"
      diagram: {position: *take, size: 66mm}
      lines: 4
      answer: "Black is wrong. {take} makes a jare, and Black takes a piece that White needs: {take-gap:or}. If Black takes a1, White still wins with {take-a1}."
      answer-moves: "d1-d2xd6"
  - page-break
  - question:
      text: "White has no threat yet, but plans to make a jare in two slides. Find the two slides. Then find your only slide that stops the plan. Why can you not wait?"
      diagram: {position: *early, size: 62mm}
      lines: 4
      answer: "White plans {early-plan}, then {early-then}. Black must play {early} now. If Black waits, no black piece can reach g4."
      answer-moves: "f2-f4"
  - note: "**Play.** Take turns to place four pieces each, with no jare. Then slide. Before each slide, say what your partner is planning."
  - heading: "Finished?"
  - question:
      text: "Can a slide **help** the other player? Here, only one of your slides lets White win on the next turn. Find it. Then build a different position with a bad slide."
      diagram: {position: *stay, size: 62mm}
      lines: 4
      answer: "{stay}. The piece on d2 was blocking White’s line. When it leaves, {stay-then} wins. Sometimes the way to defend is to leave a piece where it is."
  - heading: "Before you go"
  - question:
      text: "Black says, “I will slide c3-c4 and make my own threat.” Is that a good idea? Say why. Which slide would you choose?"
      diagram: {position: *race, size: 62mm}
      lines: 4
      answer: "No. Black would threaten {race-threat}, but White moves first and wins with {race-loss}. The only move is {race}."

# A unit puts this question on the week’s sheet.
homework:
  text: "It is Black’s turn. Count Black’s slides. What fraction of them stop White’s jare?"
  diagram: {position: *home}
  lines: 4
  answer: "**{home-blocks:count}/{home-slides:count}.** The slides are {home-slides}. Only {home-blocks} blocks."

teacher:
  - heading: "Aim"
  - text: "Pupils look at a position from the other side, test whether blocking is the only way to defend, and show that a move is the only one by ruling out the rest. This is week 4 of the unit, after “Winning in two moves”."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each."
      - "For each pair, the board and pieces of the first lesson."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 4, text: "Question 1. Start a class list of ways to stop a plan, with “block” as the first."}
      - {minutes: 6, text: "Question 2. Recall last week’s way of listing, one piece at a time."}
      - {minutes: 8, text: "Ask: if you cannot block, must you lose? Take a vote, then do question 3 with pieces. Add “take a piece” to the list."}
      - {minutes: 10, text: "Question 4 in pairs, and add “block early”. Those who finish try question 5, and add “stay”."}
      - {minutes: 13, text: "Pairs play. Four pieces each is a classroom game, made to reach the ending quickly. Ask which ways from the list they used."}
      - {minutes: 4, text: "Exit question 6, alone."}
  - heading: "Key questions"
  - list:
      - "If it were White’s turn, what would White do?"
      - "What does White’s plan need? (Three pieces and an empty point. So take one of the pieces, or fill the point.)"
      - "How do you know that it is the only move? (List the others, and show how White wins after each.)"
  - heading: "Usual mistakes"
  - list:
      - "Looking only at your own pieces."
      - "Answering a threat with a threat. The other player gets there first."
      - "Taking the nearest piece, not one that the plan needs."
  - heading: "Support"
  - text: "Build the position, and let the pupil play White first. Mark the point that White needs with a scrap of paper, then change sides. In question 4, say that White wants the line e4 f4 g4."
  - heading: "Extension"
  - text: "Change question 3 so that Black really must lose, by moving one black piece. (Move f2 to f6. Black can now neither block nor make a jare.) Pupils convince a partner by listing every slide."
  - heading: "Where the game comes from"
  - text: "Shax is a Somali game, and is still played today. In the centre and south of Somalia, a player is called a **jaraysto**."
  - heading: "Curriculum"
  - list:
      - "**US, Common Core:** MP3, ruling out cases (question 2) and judging someone’s claim (questions 3 and 6), and MP1, persevering with a problem (question 4)."
      - "**England, National Curriculum for mathematics:** the aims of reasoning mathematically (questions 2 and 3) and of solving unfamiliar problems (questions 4 and 5)."
      - "**Kenya, competency-based curriculum:** the core competency of critical thinking and problem solving (questions 3, 4 and 6)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Stop the plan"
    so: "Jooji qorshaha"
    sw: "Zuia mpango"
  - text: "Before you slide, ask: **what is the other player planning?** Today you are Black, and it is your turn. You have three pieces. If White takes one, you lose. How many ways can you find to stop a plan?"
    so: "Intaadan dhagax rarin, isweydii: **muxuu qorshaynayaa qofka kale?** Maanta waxaad ku ciyaaraysaa dhagxaanta madow, waana markaagii. Waxaad haysataa saddex dhagax. Haddii Caddaan mid kaa cuno, waad khasaaraysaa. Immisa siyood oo qorshe loo joojiyo ayaad heli kartaa?"
    sw: "Kabla ya kusogeza, jiulize: **mpinzani ana mpango gani?** Leo unacheza kwa kete nyeusi, na ni zamu yako. Una kete tatu. Mweupe akila moja, unashindwa. Unaweza kupata njia ngapi za kuzuia mpango?"
  - text: "White wants to make a jare. Draw a ring around the empty point that White needs. Which black slide blocks it? Draw an arrow, and write the slide."
    so: "Caddaan wuxuu rabaa inuu jare sameeyo. Goobo geli barta bannaan ee Caddaan u baahan yahay. Rariddee Madow ayaa xannibaysa? Fallaar sawir, oo raridda qor."
    sw: "Mweupe anataka kuunda jare. Zungushia duara kituo kitupu ambacho Mweupe anahitaji. Ni msogezo upi wa Mweusi unaokiziba? Chora mshale, na uandike msogezo huo."
  - text: "White plans {plan}. Black blocks with {plan-stop}."
    so: "Caddaan wuxuu qorshaynayaa {plan}. Madow wuxuu ku xannibaa {plan-stop}."
    sw: "Mweupe anapanga kucheza {plan}. Mweusi anaziba kwa {plan-stop}."
  - text: "What is White planning? List all your slides. Cross out each slide that lets White win. How many slides are left?"
    so: "Muxuu Caddaan qorshaynayaa? Qor dhammaan raridahaaga. X saar rarid kasta oo Caddaan u oggolaanaysa inuu guulaysto. Immisa rarid ayaa haray?"
    sw: "Mweupe ana mpango gani? Orodhesha misogezo yako yote. Tia alama ya X kwenye kila msogezo unaomwezesha Mweupe kushinda. Imebaki misogezo mingapi?"
  - text: "White plans {only-plan}. Black has {only-moves:count} slides. Cross out {only-losing}. One is left: {only} is the only move."
    so: "Caddaan wuxuu qorshaynayaa {only-plan}. Madow wuxuu leeyahay {only-moves:count} rarid. X saar {only-losing}. Mid baa hartay: {only} waa dhaqaaqa keliya."
    sw: "Mweupe anapanga kucheza {only-plan}. Mweusi ana misogezo {only-moves:count}. Tia alama ya X kwenye {only-losing}. Msogezo mmoja umebaki: {only} ndio mwendo pekee."
  - text: "Black says, “I cannot block d5, so I must lose.” Is Black right? Look for another way to stop White. Does it matter which piece you take?"
    so: "Madow wuxuu yiri, “Ma xannibi karo d5, markaa hubaal waan khasaarayaa.” Madow ma saxan yahay? Raadi si kale oo Caddaan loo joojiyo. Farqi ma keentaa dhagaxa aad doorato inaad cunto?"
    sw: "Mweusi anasema, “Siwezi kuziba d5, kwa hiyo lazima nitashindwa.” Je, Mweusi yuko sahihi? Tafuta njia nyingine ya kumzuia Mweupe. Je, matokeo yanategemea kete unayochagua kula?"
  - text: "Black is wrong. {take} makes a jare, and Black takes a piece that White needs: {take-gap:or}. If Black takes a1, White still wins with {take-a1}."
    so: "Madow wuu qaldan yahay. {take} waxay samaysaa jare, Madowna wuxuu cunaa dhagax Caddaan u baahan yahay: {take-gap:or}. Haddii Madow cuno a1, Caddaan weli wuxuu ku guulaystaa {take-a1}."
    sw: "Mweusi hayuko sahihi. Msogezo {take} unaunda jare, na Mweusi anakula kete ambayo Mweupe anahitaji: {take-gap:or}. Mweusi akila a1, Mweupe bado anashinda kwa {take-a1}."
  - text: "White has no threat yet, but plans to make a jare in two slides. Find the two slides. Then find your only slide that stops the plan. Why can you not wait?"
    so: "Caddaan weli hanjabaad ma leh, laakiin wuxuu qorshaynayaa inuu laba rarid jare ku sameeyo. Hel labada rarid. Kadib hel rariddaada keliya ee qorshaha joojisa. Waa maxay sababta aadan u sugi karin?"
    sw: "Mweupe hana tishio bado, lakini anapanga kuunda jare kwa misogezo miwili. Tafuta misogezo hiyo miwili. Kisha tafuta msogezo wako pekee unaozuia mpango huo. Kwa nini huwezi kusubiri?"
  - text: "White plans {early-plan}, then {early-then}. Black must play {early} now. If Black waits, no black piece can reach g4."
    so: "Caddaan wuxuu qorshaynayaa {early-plan}, kadibna {early-then}. Madow waa inuu hadda ciyaaraa {early}. Haddii Madow sugo, ma jiro dhagax madow oo gaari kara g4."
    sw: "Mweupe anapanga kucheza {early-plan}, kisha {early-then}. Mweusi lazima acheze {early} sasa. Mweusi akisubiri, hakuna kete nyeusi inayoweza kufika g4."
  - text: "**Play.** Take turns to place four pieces each, with no jare. Then slide. Before each slide, say what your partner is planning."
    so: "**Ciyaara.** Idinkoo kaltamaya, min afar dhagax dhiga, jarena ha samaynina. Kadib rara. Rarid kasta ka hor, sheeg waxa saaxiibkaa qorshaynayo."
    sw: "**Chezeni.** Wekeni kete kwa zamu, nne kila mmoja, bila kuunda jare. Kisha sogezeni. Kabla ya kila msogezo, sema mwenzako ana mpango gani."
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "Can a slide **help** the other player? Here, only one of your slides lets White win on the next turn. Find it. Then build a different position with a bad slide."
    so: "Rarid ma **caawin** kartaa qofka kale? Halkan, raridahaaga mid keliya ayaa Caddaan u oggolaanaysa inuu markiisa xiga guulaysto. Soo hel. Kadib dhis xaalad kale oo leh rarid xun."
    sw: "Je, msogezo unaweza **kumsaidia** mpinzani? Hapa, ni msogezo wako mmoja tu unaomwezesha Mweupe kushinda zamu ijayo. Utafute. Kisha unda mpangilio tofauti wenye msogezo mbaya."
  - text: "{stay}. The piece on d2 was blocking White’s line. When it leaves, {stay-then} wins. Sometimes the way to defend is to leave a piece where it is."
    so: "{stay}. Dhagaxa d2 yaal wuxuu xannibayay xarriiqda Caddaan. Marka uu ka tago, {stay-then} ayaa guul keenta. Mararka qaar difaacu waa inaad dhagax meeshiisa ku dayso."
    sw: "{stay}. Kete iliyo d2 ilikuwa ikiziba mstari wa Mweupe. Ikiondoka, Mweupe anashinda kwa {stay-then}. Wakati mwingine njia ya kujilinda ni kuacha kete mahali ilipo."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "Black says, “I will slide c3-c4 and make my own threat.” Is that a good idea? Say why. Which slide would you choose?"
    so: "Madow wuxuu yiri, “Waxaan rarayaa c3-c4, aniguna hanjabaad baan samaynayaa.” Ma fikrad fiican baa? Sheeg sababta. Rariddee baad dooran lahayd?"
    sw: "Mweusi anasema, “Nitasogeza c3-c4 na kuunda tishio langu mwenyewe.” Je, hilo ni wazo zuri? Eleza kwa nini. Wewe ungechagua msogezo upi?"
  - text: "No. Black would threaten {race-threat}, but White moves first and wins with {race-loss}. The only move is {race}."
    so: "Maya. Madow wuxuu ku hanjabi lahaa inuu ciyaaro {race-threat}, laakiin Caddaan ayaa hor dhaqaaqa oo ku guulaysta {race-loss}. Dhaqaaqa keliya waa {race}."
    sw: "Hapana. Mweusi angetishia {race-threat}, lakini Mweupe anacheza kwanza na kushinda kwa {race-loss}. Mwendo pekee ni {race}."
  - text: "It is Black’s turn. Count Black’s slides. What fraction of them stop White’s jare?"
    so: "Waa markii Madow. Tiri raridyada Madow. Jajab intee le’eg oo ka mid ah ayaa joojiya jaraha Caddaan?"
    sw: "Ni zamu ya Mweusi. Hesabu misogezo ya Mweusi. Ni sehemu gani ya misogezo hiyo inayozuia jare ya Mweupe?"
  - text: "**{home-blocks:count}/{home-slides:count}.** The slides are {home-slides}. Only {home-blocks} blocks."
    so: "**{home-blocks:count}/{home-slides:count}.** Raridyadu waa {home-slides}. {home-blocks} oo keliya ayaa xanniba."
    sw: "**{home-blocks:count}/{home-slides:count}.** Misogezo ni {home-slides}. Ni {home-blocks} tu unaoziba."
  - text: "White wants to make a jare. Which empty point does White need? Which black slide blocks it? Write the slide."
    so: "Caddaan wuxuu rabaa inuu jare sameeyo. Magacow barta bannaan ee Caddaan u baahan yahay. Rariddee Madow ayaa xannibaysa? Raridda qor."
    sw: "Mweupe anataka kuunda jare. Taja kituo kitupu ambacho Mweupe anahitaji. Ni msogezo upi wa Mweusi unaokiziba? Andika msogezo huo."
  - text: "What is White planning? List all your slides. Say which of them let White win. How many slides are left?"
    so: "Muxuu Caddaan qorshaynayaa? Qor dhammaan raridahaaga. Sheeg rarid kasta oo Caddaan u oggolaanaysa inuu guulaysto. Immisa rarid ayaa haray?"
    sw: "Mweupe ana mpango gani? Orodhesha misogezo yako yote. Taja kila msogezo unaomwezesha Mweupe kushinda. Imebaki misogezo mingapi?"
