# A unit is a list of weeks. Print it with `pebblepress unit FILE`.
# A `lesson` is a built-in one, or your own file beside this one. `sheets` and `test` give each group of the class
# its `kind` of puzzle, and may give an `idea`, or a `level` other than the group's own. Any of them may be left out.
# `question: yes` puts the lesson's `homework` question after the puzzles, where it takes the room of one.
format: 1
title: "Six weeks of Shisima"
game: shisima
summary: "From the first row to making up a puzzle"
ages: "8 to 11"
seed: 1

introduction:
  - "Shisima is a game of three in a line, from the Tiriki of western Kenya. In this unit pupils learn to look ahead, to use symmetry, and to convince someone else that a move must work."
  - "Each week has a lesson of 45 minutes, and for each of three groups a sheet of puzzles with a question on the week’s mathematics. The groups’ kinds of puzzle are beside their stars. You need not have played before. The lessons have not been tried in a classroom, so their timings are estimates."
  - "Week 1 is gentle for this age, and week 3 a stretch. Shisima has few puzzles, so later sheets bring earlier ones back, turned or mirrored: ask pupils to spot them."

weeks:
  - lesson: shisima-first
    aim: "Tell a straight row from a bent path, and win in one move."
    question: yes
    sheets:
      count: 5
      easy: {kind: [win-in-1]}
      medium: {kind: [win-in-1], level: easy}
      hard: {kind: [win-in-1], level: easy}
  - lesson: shisima-threats
    aim: "Spot a threat, and decide whether it can be blocked."
    question: yes
    sheets:
      count: 5
      easy: {kind: [win-in-1, win-in-1, defend]}
      medium: {kind: [win-in-1, defend], level: easy}
      hard: {kind: [defend, win-in-1], level: easy}
  - lesson: shisima-symmetry
    aim: "Find the board’s mirror lines and turns, and see when two positions are really the same."
    question: yes
    sheets:
      count: 5
      easy: {kind: [win-in-1]}
      medium: {kind: [win-in-1], level: easy}
      hard: {kind: [win-in-1, win-in-2], level: easy}
  - lesson: shisima-two-moves
    aim: "Show that a move wins in 2 by listing every reply."
    question: yes
    sheets:
      count: 5
      easy: {kind: [win-in-1, win-in-2]}
      medium: {kind: [win-in-2], level: easy}
      hard: {kind: [win-in-2, win-in-3], level: medium}
  - lesson: shisima-defending
    aim: "Look before moving, and find the only move that does not lose."
    question: yes
    sheets:
      count: 5
      easy: {kind: [win-in-1, defend]}
      medium: {kind: [defend], level: easy}
      hard: {kind: [defend], level: medium}
  - lesson: shisima-inventing
    aim: "Work backwards to make up a puzzle, and test that it has just one answer."
    question: yes
    sheets:
      count: 5
      easy: {kind: [win-in-1, defend, win-in-2]}
      medium: {kind: [win-in-2, defend, win-in-1], level: easy}
      hard: {kind: [win-in-2, defend, win-in-3], level: medium}

test:
  count: 6
  easy: {kind: [win-in-1, defend, win-in-2]}
  medium: {kind: [win-in-2, defend], level: easy}
  hard: {kind: [win-in-2, defend, win-in-3], level: medium}

letter:
  title: "Play Shisima at home"
  text:
    - "Dear family,"
    - "For six weeks our class is learning **Shisima**, a game for two players from the Tiriki people of western Kenya. It teaches children to think ahead and to explain why a move works."
    - "Please play it with your child. This letter comes with a board. You need three dark and three light pieces: beans, buttons or bottle caps will do. Let your child teach you, and ask, “Why did you choose that move?”"
    - "If your family knows a game like this one, we would be glad to hear how you play."
    - "Thank you, from your child’s teacher."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Play Shisima at home"
    so: "Guriga Shisima ku ciyaara"
    sw: "Chezeni Shisima nyumbani"
  - text: "Dear family,"
    so: "Qoyska qaaliga ah,"
    sw: "Wapendwa wazazi na walezi,"
  - text: "For six weeks our class is learning **Shisima**, a game for two players from the Tiriki people of western Kenya. It teaches children to think ahead and to explain why a move works."
    so: "Muddo lix toddobaad ah fasalkayagu wuxuu baranayaa **Shisima**, oo ah ciyaar laba qof ciyaaraan oo ka timid dadka Tiriki ee galbeedka Kenya. Waxay carruurta bartaa inay horay u sii fikiraan, oo ay sharxaan sababta dhaqaaq u shaqeeyo."
    sw: "Kwa wiki sita, darasa letu linajifunza **Shisima**, mchezo wa Watiriki wa magharibi mwa Kenya, unaochezwa na watu wawili. Mchezo huu huwafundisha watoto kufikiria yatakayofuata na kueleza kwa nini mwendo fulani unafaa."
  - text: "Please play it with your child. This letter comes with a board. You need three dark and three light pieces: beans, buttons or bottle caps will do. Let your child teach you, and ask, “Why did you choose that move?”"
    so: "Fadlan ciyaartan la ciyaara ilmihiinna. Warqaddan waxaa la socda loox. Waxaad u baahan tihiin saddex dhagax oo madow iyo saddex dhagax oo cad, ama laba midab oo kale: digir, badhamo ama furarka dhalooyinka ayaa ku filan. Ilmihiinnu ha idin baro, weydiiyana, “Maxaad dhaqaaqaas u dooratay?”"
    sw: "Tafadhali cheza mchezo huu na mtoto wako. Barua hii inakuja na ubao. Mnahitaji kete tatu za rangi iliyokolea na tatu za rangi hafifu: maharagwe, vifungo au vizibo vya chupa vinafaa. Mwache mtoto wako akufundishe, na umwulize, “Kwa nini umechagua mwendo huo?”"
  - text: "If your family knows a game like this one, we would be glad to hear how you play."
    so: "Haddii qoyskiinnu yaqaan ciyaar tan u eg, waan ku farxi lahayn inaan maqalno sida aad u ciyaartaan."
    sw: "Ikiwa familia yako inajua mchezo unaofanana na huu, tutafurahi kusikia jinsi mnavyoucheza."
  - text: "Thank you, from your child’s teacher."
    so: "Mahadsanidiin. Macallinka ilmihiinna."
    sw: "Asante, kutoka kwa mwalimu wa mtoto wako."
