# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Stay or leave?"
game: shisima
summary: "Looking before you leave the centre, and the only move that does not lose"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  first-win: {find: closing, position: &first "black: E F O; white: A C G; turn: black", moves: "O-D", is: A-O}
  first-row: {find: lines, side: white, position: *first, moves: "O-D A-O", is: C O G}
  p-losing: {find: losing, within: 1, position: &p "black: D E O; white: A B H; turn: black", is: none}
  q-losing: {find: losing, within: 1, position: &q "black: B C O; white: A D E; turn: black", is: O-F O-G O-H}
  q-win: {find: closing, position: *q, moves: "O-G", is: D-O}
  r-losing: {find: losing, within: 1, position: &r "black: F G O; white: B D H; turn: black", is: O-A O-C O-E}
  r-win: {find: closing, position: *r, moves: "O-E", is: B-O}
  s-losing: {find: losing, within: 1, position: &s "black: C E O; white: A D F; turn: black", is: none}
  stay: {find: moves, position: &late "black: A D O; white: B E H; turn: black", is: D-C O-C O-F O-G}
  trap: {find: answer, kind: win-in-2, position: *late, moves: "D-C", is: E-D}
  forced: {find: moves, position: *late, moves: "D-C E-D", is: O-E O-F O-G}
  after-oe: {find: closing, position: *late, moves: "D-C E-D O-E", is: B-O}
  after-of: {find: closing, position: *late, moves: "D-C E-D O-F", is: B-O}
  after-og: {find: closing, position: *late, moves: "D-C E-D O-G", is: B-O}
  better: {find: safe, position: *late, is: O-F O-G}
  too-slow: {find: fewest, position: *late, moves: "O-C", is: "2"}
  exit-losing: {find: losing, within: 1, position: &exit "black: D E O; white: B F G; turn: black", is: O-A O-C O-H}
  exit-win: {find: closing, position: *exit, moves: "O-A", is: G-O}
  block: {find: threats, side: white, position: &block "black: B E G; white: C H O; turn: black", is: D}
  hold: {find: losing, within: 1, position: &hold "black: B D H; white: A G O; turn: white", is: O-C O-E O-F}
  guard-threats: {find: threats, side: black, position: &guard "black: D G O; white: C E H; turn: white", is: none}
  guard: {find: losing, within: 1, position: *guard, is: C-B H-A}
  home-moves: {find: moves, position: &home "black: C D O; white: A E G; turn: black"}
  home-losing: {find: losing, within: 1, position: *home, is: O-B O-F O-H}

pupil:
  - text: "In Shisima, three in a straight row through the centre wins. While you are on the centre, the other player cannot make a row. What happens when you leave?"
  - question:
      text: "Put your pieces on the board like this. Slide the black piece along the arrow. Now play for White. Can you make a row? Write your move: D-C means from D to C."
      without-sight: "Put your pieces on the board like this. Slide the black piece from O to D. Now play for White. Can you make a row? Write your move: D-C means from D to C."
      diagram: {position: *first, arrows: [O-D], size: 50mm}
      lines: 2
      answer: "Yes. {first-win} makes the row {first-row}."
      answer-moves: "O-D A-O"
  - heading: "When is it dangerous to leave?"
  - question:
      text: "On each board, slide Black’s centre piece to an empty point. Can White now make a row in one move? Write “yes” or “no”. Try the other empty points too."
      diagram:
        - {position: *p, caption: "**Board P**"}
        - {position: *q, caption: "**Board Q**"}
        - {position: *r, caption: "**Board R**"}
        - {position: *s, caption: "**Board S**"}
      lines: 1
      answer: "P: no. Q: yes, with {q-win}. R: yes, with {r-win}. S: no. It makes no difference which empty point Black chooses."
  - question:
      text: "Look at the white pieces on the “yes” boards. What is the same? Write a rule. Draw a new board to test it. Why must your rule always work?"
      without-sight: "Think about the white pieces on the “yes” boards. What is the same? Write a rule. Set up a new board to test it. Why must your rule always work?"
      slide-diagram:
        - {position: *p, caption: "**Board P**"}
        - {position: *q, caption: "**Board Q**"}
        - {position: *r, caption: "**Board R**"}
        - {position: *s, caption: "**Board S**"}
      diagram: {position: empty, size: 50mm}
      lines: 3
      answer: "White makes a row at once if two white pieces are opposite each other, and not otherwise. Every point is joined to the centre, so the third piece can always slide in. Without such a pair, White needs the centre and one more point: at least two moves."
  - page-break
  - heading: "Only one move is safe"
  - text: "List every move. After each one, can the other player make a row?"
  - puzzles:
      - {kind: defend, position: *block}
      - {kind: defend, position: *guard}
      - {kind: defend, position: *hold}
  - heading: "Finished?"
  - question:
      text: "Black says, “It is always safe to stay on the centre,” and plays D-C. Show how White can now win in 2. Find a better move for Black."
      diagram: {position: *late, arrows: [D-C], size: 45mm}
      lines: 2
      answer: "White plays {trap}. Black must leave the centre, by {forced:or}, and White wins with {after-of}. Black should have left in time: {better:or} is safe. O-C loses in {too-slow}."
      answer-moves: "D-C E-D O-F B-O"
  - heading: "Before you go"
  - question:
      text: "Black wants to leave the centre now. What will happen? Say how you know, without moving any pieces."
      diagram: {position: *exit, size: 45mm}
      lines: 2
      answer: "White will win with {exit-win}, because the pieces on B and F are opposite."

# A unit puts this question on the week’s sheet.
homework:
  text: "It is Black’s move. Count Black’s moves. What fraction of them let White make a row at once?"
  diagram: {position: *home}
  lines: 4
  answer: "**{home-losing:count}/{home-moves:count}.** The moves are {home-moves}. Each one that leaves the centre loses."

teacher:
  - heading: "Aim"
  - text: "Pupils find and explain a rule for when leaving the centre loses at once. Then they find the only safe move by ruling out the others. The lesson follows “Whatever White does”, where they learned to list every move."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each."
      - "For each pair, the board and pieces of the first lesson."
      - "A large board drawn where everyone can see it."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 5, text: "Do question 1 together. Ask: is leaving the centre always a mistake?"}
      - {minutes: 7, text: "Question 2 in pairs, with pieces. One plays Black, and the other looks for a row."}
      - {minutes: 9, text: "Question 3. Collect rules, and let the class try to break each one on the large board."}
      - {minutes: 11, text: "Puzzles 4 to 6. Pupils list the moves, and cross out each one that loses."}
      - {minutes: 9, text: "Pairs play, and try not to lose: a draw is a success. Those who are ready try question 7."}
      - {minutes: 4, text: "Exit question 8, alone."}
  - heading: "Key questions"
  - list:
      - "Does it matter where White’s third piece is? (No. It can always reach the centre.)"
      - "If no two white pieces are opposite, is Black safe to leave? (For one move. White may still win later, as after O-C in question 7.)"
      - "Puzzle 5 has no threat. How can White lose? (The pieces on C and H each stand on a point that Black needs. Moving either one opens a row.)"
  - heading: "Usual mistakes"
  - list:
      - "Looking only at one’s own rows."
      - "Taking two pieces to be opposite when they are only far apart, as with A and D on board S."
      - "Thinking that any move is safe when there is no threat to block."
  - heading: "Support"
  - text: "Lay a pencil from each white piece through the centre, and see what is at the other end. For the puzzles, give pupils the list of moves, and have a partner answer each one."
  - heading: "Extension"
  - text: "Take the black pieces off. In how many ways can three white pieces stand on the edge, with two of them opposite? (There are 4 opposite pairs, and 6 points for the third piece: 4 × 6 = 24.)"
  - heading: "Where the game comes from"
  - text: "Shisima belongs to the Tiriki of western Kenya, whose children draw it on the ground and play with pebbles or bottle caps."
  - heading: "Curriculum"
  - list:
      - "**United States**, Common Core: practices MP7, on seeing and using structure (questions 3 and 8), and MP3, on counterexamples (question 7)."
      - "**England**, National Curriculum: the aims of reasoning mathematically (questions 2 and 3) and solving problems in smaller steps (puzzles 4 to 6)."
      - "**Kenya**, competency-based curriculum: the core competency Critical Thinking and Problem Solving (questions 3 to 7)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Stay or leave?"
    so: "Joog mise ka tag?"
    sw: "Ubaki au uondoke?"
  - text: "In Shisima, three in a straight row through the centre wins. While you are on the centre, the other player cannot make a row. What happens when you leave?"
    so: "Ciyaarta Shisima, saf toosan oo saddex dhagax ah oo bartamaha mara waa guul. Inta aad bartamaha joogto, qofka kale saf ma samayn karo. Maxaa dhacaya marka aad ka tagto?"
    sw: "Katika Shisima, kete tatu katika safu nyoofu inayopita katikati huleta ushindi. Ukiwa katikati, mpinzani hawezi kuunda safu. Nini hutokea ukiondoka?"
  - text: "Put your pieces on the board like this. Slide the black piece along the arrow. Now play for White. Can you make a row? Write your move: D-C means from D to C."
    so: "Dhagxaantaada sidan looxa u dhig. Dhagaxa madow rar, adigoo fallaarta raacaya. Hadda Caddaan u ciyaar. Saf ma samayn kartaa? Qor dhaqaaqaaga: D-C macnaheedu waa ka tag D oo u gudub C."
    sw: "Panga kete zako hivi kwenye ubao. Sogeza kete nyeusi ukifuata mshale. Sasa cheza kwa kete nyeupe. Je, unaweza kuunda safu? Andika mwendo wako: D-C maana yake ni kutoka D hadi C."
  - text: "Yes. {first-win} makes the row {first-row}."
    so: "Haa. {first-win} waxay samaysaa safka {first-row}."
    sw: "Ndiyo. Mwendo {first-win} unaunda safu {first-row}."
  - text: "When is it dangerous to leave?"
    so: "Goorma ayay khatar tahay in laga tago?"
    sw: "Ni wakati gani kuondoka ni hatari?"
  - text: "On each board, slide Black’s centre piece to an empty point. Can White now make a row in one move? Write “yes” or “no”. Try the other empty points too."
    so: "Loox kasta, bar bannaan u rar dhagaxa Madow ee bartamaha yaal. Caddaan hadda hal dhaqaaq saf ma ku samayn karaa? Qor “haa” ama “maya”. Baraha kale ee bannaanna tijaabi."
    sw: "Kwenye kila ubao, sogeza kete ya Mweusi ya katikati hadi kituo kitupu. Je, sasa Mweupe anaweza kuunda safu kwa mwendo mmoja? Andika “ndiyo” au “hapana”. Jaribu vituo vingine vitupu pia."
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
  - text: "P: no. Q: yes, with {q-win}. R: yes, with {r-win}. S: no. It makes no difference which empty point Black chooses."
    so: "P: maya. Q: haa, waa {q-win}. R: haa, waa {r-win}. S: maya. Bar kasta oo bannaan oo Madow doorto, jawaabtu waa isku mid."
    sw: "P: hapana. Q: ndiyo, kwa {q-win}. R: ndiyo, kwa {r-win}. S: hapana. Jibu ni lilelile hata Mweusi achague kituo kipi kitupu."
  - text: "Look at the white pieces on the “yes” boards. What is the same? Write a rule. Draw a new board to test it. Why must your rule always work?"
    so: "Eeg dhagxaanta cad ee looxyada “haa”. Maxaa ka siman? Xeer qor. Loox cusub sawir si aad u tijaabiso. Maxay qasab u tahay in xeerkaagu had iyo jeer shaqeeyo?"
    sw: "Angalia kete nyeupe kwenye mbao za “ndiyo”. Zinafanana vipi? Andika kanuni. Chora ubao mpya ili kuijaribu. Kwa nini kanuni yako lazima ifaulu kila mara?"
  - text: "White makes a row at once if two white pieces are opposite each other, and not otherwise. Every point is joined to the centre, so the third piece can always slide in. Without such a pair, White needs the centre and one more point: at least two moves."
    so: "Caddaan isla markiiba saf buu sameeyaa haddii laba dhagax oo cad iska soo horjeedaan, haddii kalena ma sameeyo. Bar kasta xarriiq ayaa bartamaha ku xirta, markaa dhagaxa saddexaad had iyo jeer waa loo soo rari karaa. Labadaas la’aantood, Caddaan wuxuu u baahan yahay bartamaha iyo hal bar oo kale: ugu yaraan laba dhaqaaq."
    sw: "Mweupe anaunda safu papo hapo ikiwa kete mbili nyeupe ziko mkabala, yaani zinaelekeana kupitia katikati; la sivyo hawezi. Kila kituo kimeunganishwa na katikati, kwa hiyo kete ya tatu inaweza kuingia kila mara. Bila jozi kama hiyo, Mweupe anahitaji katikati na kituo kingine kimoja: angalau miendo miwili."
  - text: "Only one move is safe"
    so: "Hal dhaqaaq oo keliya ayaa ammaan ah"
    sw: "Mwendo mmoja tu ndio salama"
  - text: "List every move. After each one, can the other player make a row?"
    so: "Qor dhaqaaq kasta. Mid kasta kadib, qofka kale saf ma samayn karaa?"
    sw: "Orodhesha kila mwendo. Baada ya kila mmoja, je, mpinzani anaweza kuunda safu?"
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "Black says, “It is always safe to stay on the centre,” and plays D-C. Show how White can now win in 2. Find a better move for Black."
    so: "Madow wuxuu yiri, “Had iyo jeer waa ammaan in bartamaha la joogo,” wuxuuna ciyaaray D-C. Muuji sida Caddaan hadda 2 dhaqaaq guul ugu gaari karo. Madow u hel dhaqaaq ka fiican."
    sw: "Mweusi anasema, “Kubaki katikati ni salama kila mara,” kisha anacheza D-C. Onyesha jinsi Mweupe sasa anavyoweza kushinda kwa miendo 2. Mtafutie Mweusi mwendo bora kuliko huo."
  - text: "White plays {trap}. Black must leave the centre, by {forced:or}, and White wins with {after-of}. Black should have left in time: {better:or} is safe. O-C loses in {too-slow}."
    so: "Caddaan wuxuu ciyaaraa {trap}. Madow waa inuu bartamaha kaga tagaa {forced:or}, Caddaanna wuxuu ku guulaystaa {after-of}. Madow waxay ahayd inuu goor hore ka tago: {better:or} waa ammaan. O-C waxaa lagu khasaaraa {too-slow} dhaqaaq gudahood."
    sw: "Mweupe anacheza {trap}. Mweusi lazima aondoke katikati, kwa {forced:or}, na Mweupe anashinda kwa {after-of}. Mweusi alipaswa kuondoka mapema: {better:or} ni salama. Akicheza O-C anashindwa kwa miendo {too-slow}."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "Black wants to leave the centre now. What will happen? Say how you know, without moving any pieces."
    so: "Madow wuxuu rabaa inuu hadda bartamaha ka tago. Maxaa dhici doona? Sheeg sida aad ku ogtahay, adigoon dhagaxna dhaqaajin."
    sw: "Mweusi anataka kuondoka katikati sasa. Nini kitatokea? Bila kusogeza kete yoyote, eleza sababu ya jibu lako."
  - text: "White will win with {exit-win}, because the pieces on B and F are opposite."
    so: "Caddaan wuxuu ku guulaysan doonaa {exit-win}, maxaa yeelay dhagxaanta B iyo F yaal way iska soo horjeedaan."
    sw: "Mweupe atashinda kwa {exit-win}, kwa sababu kete zilizo B na F ziko mkabala."
  - text: "It is Black’s move. Count Black’s moves. What fraction of them let White make a row at once?"
    so: "Waa markii Madow. Tiri dhaqaaqyada Madow. Jajab intee le’eg oo ka mid ah ayaa Caddaan u oggolaada inuu isla markiiba saf sameeyo?"
    sw: "Ni zamu ya Mweusi. Hesabu miendo ya Mweusi. Ni sehemu gani ya miendo hiyo inayomruhusu Mweupe kuunda safu mara moja?"
  - text: "**{home-losing:count}/{home-moves:count}.** The moves are {home-moves}. Each one that leaves the centre loses."
    so: "**{home-losing:count}/{home-moves:count}.** Dhaqaaqyadu waa {home-moves}. Mid kasta oo bartamaha ka taga waa guuldarro."
    sw: "**{home-losing:count}/{home-moves:count}.** Miendo ni {home-moves}. Kila unaoondoka katikati unashindwa."
  - text: "Put your pieces on the board like this. Slide the black piece from O to D. Now play for White. Can you make a row? Write your move: D-C means from D to C."
    so: "Dhagxaantaada sidan looxa u dhig. Dhagaxa madow ka rar O oo gee D. Hadda Caddaan u ciyaar. Saf ma samayn kartaa? Qor dhaqaaqaaga: D-C macnaheedu waa ka tag D oo u gudub C."
    sw: "Panga kete zako hivi kwenye ubao. Sogeza kete nyeusi kutoka O hadi D. Sasa cheza kwa kete nyeupe. Je, unaweza kuunda safu? Andika mwendo wako: D-C maana yake ni kutoka D hadi C."
  - text: "Think about the white pieces on the “yes” boards. What is the same? Write a rule. Set up a new board to test it. Why must your rule always work?"
    so: "Ka fikir dhagxaanta cad ee looxyada “haa”. Maxaa ka siman? Xeer qor. Loox cusub dhis si aad u tijaabiso. Maxay qasab u tahay in xeerkaagu had iyo jeer shaqeeyo?"
    sw: "Fikiria kete nyeupe kwenye mbao za “ndiyo”. Zinafanana vipi? Andika kanuni. Panga ubao mpya ili kuijaribu. Kwa nini kanuni yako lazima ifaulu kila mara?"
