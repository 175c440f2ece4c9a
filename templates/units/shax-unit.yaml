# A unit is a list of weeks. Print it with `pebblepress unit FILE`.
# A `lesson` is a built-in one, or your own file beside this one. `sheets` and `test` give each group of the class
# its `kind` of puzzle, and may give an `idea`, or a `level` other than the group's own. Any of them may be left out.
# `question: yes` puts the lesson's `homework` question after the puzzles, where it takes the room of one.
format: 1
title: "Six weeks of shax"
game: shax
summary: "From the first jare to making up a puzzle"
ages: "8 to 11"
seed: 1

introduction:
  - "Shax is a Somali game of three in a line. In this unit pupils learn to look ahead, to check every case, and to convince someone else that a move must work."
  - "Each week has a lesson of 45 minutes, and for each of three groups a sheet of puzzles with a question on the week’s mathematics. The groups’ kinds of puzzle are beside their stars. You need not have played before. The lessons have not been tried in a classroom, so their timings are estimates."

weeks:
  - lesson: shax-first
    aim: "Read the board, recognise a jare, and see one coming."
    question: yes
    sheets:
      count: 5
      easy: {kind: [suran]}
      medium: {kind: [suran, win-in-1]}
      hard: {kind: [suran], level: medium}
  - lesson: shax-threats
    aim: "Spot a threat, block it, and make two at once."
    question: yes
    sheets:
      count: 5
      easy: {kind: [win-in-1, defend-1]}
      medium: {kind: [defend-1, first-jare-in-2], level: easy}
      hard: {kind: [first-jare-in-2, defend-1], level: medium}
  - lesson: shax-two-moves
    aim: "Show that a move wins in 2 by listing every reply."
    question: yes
    sheets:
      count: 5
      easy: {kind: [win-in-1, win-in-2]}
      medium: {kind: [win-in-2], level: easy}
      hard: {kind: [win-in-2], level: medium}
  - lesson: shax-defending
    aim: "Work out what the other side plans, and find the one move that stops it."
    question: yes
    sheets:
      count: 5
      easy: {kind: [defend-1, hold-1]}
      medium: {kind: [defend-2, hold-1], level: easy}
      hard: {kind: [defend-2, hold-2], level: medium}
  - lesson: shax-first-irmaan
    aim: "Find a piece that makes a jare on every turn, and say why it cannot be stopped."
    question: yes
    sheets:
      count: 5
      easy: {kind: [irmaan, take-in-1]}
      medium: {kind: [irmaan, take-in-2], level: easy}
      hard: {kind: [irmaan, take-in-2], level: medium}
  - lesson: shax-inventing
    aim: "Work backwards to make up a puzzle, and test that it has just one answer."
    question: yes
    sheets:
      count: 5
      easy: {kind: [take-in-1, hold-1, win-in-2]}
      medium: {kind: [take-in-2, hold-2, win-in-2], level: easy}
      hard: {kind: [take-in-3, remove-2, win-in-3], level: medium}

test:
  count: 6
  easy: {kind: [win-in-1, suran, defend-1, win-in-2]}
  medium: {kind: [win-in-1, defend-1, win-in-2, irmaan], level: easy}
  hard: {kind: [win-in-2, irmaan, defend-2], level: medium}

letter:
  title: "Play shax at home"
  text:
    - "Dear family,"
    - "For six weeks our class is learning **shax**, a Somali game for two players. It teaches children to think ahead and to explain why a move works."
    - "Please play it with your child. This letter comes with a board. You need twelve dark and twelve light pieces: beans, buttons or small stones will do. Let your child teach you, and ask, “Why did you choose that move?”"
    - "If your family knows shax, your rules may be different from ours. We would be glad to hear how you play."
    - "Thank you, from your child’s teacher."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Play shax at home"
    so: "Guriga shax ku ciyaara"
    sw: "Chezeni shax nyumbani"
  - text: "Dear family,"
    so: "Qoyska qaaliga ah,"
    sw: "Wapendwa wazazi na walezi,"
  - text: "For six weeks our class is learning **shax**, a Somali game for two players. It teaches children to think ahead and to explain why a move works."
    so: "Muddo lix toddobaad ah fasalkayagu wuxuu baranayaa **shax**, oo ah ciyaar Soomaaliyeed oo laba qof ciyaaraan. Waxay carruurta bartaa inay horay u sii fikiraan, oo ay sharxaan sababta dhaqaaq u shaqeeyo."
    sw: "Kwa wiki sita, darasa letu linajifunza **shax**, mchezo wa Kisomali wa wachezaji wawili. Mchezo huu huwafundisha watoto kufikiria yatakayofuata na kueleza kwa nini mwendo fulani unafaa."
  - text: "Please play it with your child. This letter comes with a board. You need twelve dark and twelve light pieces: beans, buttons or small stones will do. Let your child teach you, and ask, “Why did you choose that move?”"
    so: "Fadlan ciyaartan la ciyaara ilmihiinna. Warqaddan waxaa la socda loox. Waxaad u baahan tihiin laba iyo toban dhagax oo madow iyo laba iyo toban dhagax oo cad, ama laba midab oo kale: digir, badhamo ama dhagxaan yaryar ayaa ku filan. Ilmihiinnu ha idin baro, weydiiyana, “Maxaad dhaqaaqaas u dooratay?”"
    sw: "Tafadhali cheza mchezo huu na mtoto wako. Barua hii inakuja na ubao. Mnahitaji kete kumi na mbili za rangi iliyokolea na kumi na mbili za rangi hafifu: maharagwe, vifungo au mawe madogo yanafaa. Mwache mtoto wako akufundishe, na umwulize, “Kwa nini umechagua mwendo huo?”"
  - text: "If your family knows shax, your rules may be different from ours. We would be glad to hear how you play."
    so: "Haddii qoyskiinnu shaxda yaqaan, waxaa laga yaabaa in xeerarkiinnu kuwayaga ka duwan yihiin. Waan ku farxi lahayn inaan maqalno sida aad u ciyaartaan."
    sw: "Ikiwa familia yako inajua shax, huenda sheria zenu ni tofauti na zetu. Tutafurahi kusikia jinsi mnavyocheza."
  - text: "Thank you, from your child’s teacher."
    so: "Mahadsanidiin. Macallinka ilmihiinna."
    sw: "Asante, kutoka kwa mwalimu wa mtoto wako."
