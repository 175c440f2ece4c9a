# A lesson is two lists of blocks: `pupil` and `teacher`. Print it with `pebblepress lesson FILE`.
# Blocks: heading, text, note, list, timings, diagram, question, puzzles, glossary, game, rules, page-break.
# Put text in "quotes". **Two stars** make bold. Answers are gathered into the teacher's notes.
format: 1
title: "Threats and blocks"
game: shax
summary: "Seeing a threat, blocking it, and making one that cannot be blocked"
ages: "8 to 11"
minutes: 45
text-size: 12
board: no

facts:
  gap-a: {find: threats, side: black, position: &a "black: a1 d1; white: e5; turn: white; phase: placing"}
  gap-b: {find: threats, side: black, position: &b "black: b2 b6; white: f4; turn: white; phase: placing"}
  gap-c: {find: threats, side: black, position: &c "black: d5 d7; white: a4; turn: white; phase: placing"}
  fork: {find: answer, kind: first-jare-in-2, position: &fork "black: b6 d2; white: e5 g4; turn: black; phase: placing", is: b2}
  fork-gaps: {find: threats, side: black, position: *fork, moves: "b2"}
  fork-blocks: {find: blocks, position: *fork, moves: "b2", is: none}
  own-gaps: {find: threats, side: black, position: "black: d1 d2 g1; white: a7 c5; turn: white; phase: placing"}
  open-threat: {find: closing, side: black, position: &open "black: b2 b6 c4; white: a4 e5 g1; turn: white"}
  open-block: {find: blocks, position: *open, is: a4-b4}
  far-threat: {find: closing, side: black, position: &far "black: c5 e5 f2; white: a7 d1 g4; turn: white", is: none}
  shut-threat: {find: closing, side: black, position: &shut "black: a1 d1 g4; white: b6 d2 f4; turn: white", is: g4-g1}
  shut-block: {find: blocks, position: *shut, is: none}
  corner: {find: neighbours, point: g1, position: *shut, is: d1 g4}
  side-block: {find: blocks, position: "black: a1 d2 d3; white: b6 e5 g1; turn: white", is: g1-d1}
  exit-gap: {find: threats, side: black, position: &exit "black: d7 g4 g7; white: a7 c3; turn: white; phase: placing", is: g1}
  exit-block: {find: blocks, position: *exit, is: g1}
  home-gaps: {find: threats, side: black, position: &home "black: a1 a4 d1 d3; white: e5 f6 g1; turn: white; phase: placing", is: a7 d2}

pupil:
  - text: "Three of your pieces on one line make a **jare**. If you can make a jare on your next turn, you have a **threat**. Can you make a threat that nobody can stop?"
  - question:
      text: "The players are placing pieces. Black has a threat on each board. Draw a white piece to stop it. This is a **block**."
      without-sight: "The players are placing pieces. Black has a threat on each board. Where must a white piece go to stop it? This is a **block**."
      diagram:
        - {position: *a, caption: "**Board P**", size: 54mm}
        - {position: *b, caption: "**Board Q**", size: 54mm}
        - {position: *c, caption: "**Board R**", size: 54mm}
      lines: 0
      answer: "P: {gap-a}. Q: {gap-b}. R: {gap-c}."
  - question:
      text: "Black places the next piece. Find the point that makes **two threats** at the same time. Can White stop both? Say why."
      diagram: {position: *fork, size: 62mm}
      lines: 3
      answer: "{fork}. It threatens {fork-gaps}. White places only one piece, so Black makes a jare on the other point."
      answer-moves: "b2 b4 f2"
  - question:
      text: "Place three black pieces to make two threats. Find many ways, and draw one. What is the same in all your ways? Can one new piece ever make three new threats?"
      without-sight: "Place three black pieces to make two threats. Find many ways, and write the points of one. What is the same in all your ways? Can one new piece ever make three new threats?"
      diagram: {position: empty, size: 62mm}
      lines: 3
      answer: "The threats are on two lines. One piece stands on both, and each line has one more black piece and an empty point. For example, d1, d2 and g1 threaten {own-gaps}. One piece never makes three new threats, because every point is on only two lines."
      answer-diagram: {position: "black: d1 d2 g1", rings: [a1, d3]}
  - page-break
  - note: "**Play.** Take turns to place a piece. In this game, the first jare wins. Try to make two threats. Change who starts each game."
  - question:
      text: "Now the players are **sliding**. A piece moves one step along a line to an empty point. It is White’s turn. Does Black have a threat? If so, can White block it?"
      diagram:
        - {position: *open, caption: "**Board P**", size: 54mm}
        - {position: *far, caption: "**Board Q**", size: 54mm}
        - {position: *shut, caption: "**Board R**", size: 54mm}
      lines: 2
      answer: "P: Black threatens {open-threat}, and White blocks with {open-block}. Q: no threat, because no third black piece is next to d5. R: Black threatens {shut-threat}, and White cannot block, because no white piece is next to g1."
  - heading: "Finished?"
  - question:
      text: "Black’s next slide will go to a corner and make a jare. Can White ever block by sliding there first? Try different corners. Explain what you find."
      diagram: {position: empty, size: 50mm}
      lines: 3
      answer: "Never. A corner has only two neighbours. One is on the line of the jare, so it is black. The other holds the black piece that will slide in. On board R of question 4 they are {corner}."
  - heading: "Before you go"
  - question:
      text: "The players are placing. It is White’s turn. Black says, “I have two threats. You cannot stop me.” Is Black right? What should White do?"
      diagram: {position: *exit, size: 50mm}
      lines: 3
      answer: "No. White is already on a7, so the top line is no threat. White blocks the only threat by placing on {exit-block}."

# A unit puts this question on the week’s sheet.
homework:
  text: "The players are placing. Ring every point where Black threatens a jare. How do you know that you have found them all?"
  without-sight: "The players are placing. Name every point where Black threatens a jare. How do you know that you have found them all?"
  diagram: {position: *home}
  lines: 4
  answer: "{home-gaps}. Check both lines through each black piece. The bottom line is no threat, because White is on g1."
  answer-diagram: {position: *home, rings: [a7, d2]}

teacher:
  - heading: "Aim"
  - text: "Pupils find and block threats, and explain why some cannot be blocked: two at once while placing, or one that no enemy piece can reach while sliding. This is week 2 of the unit, after “A first game of shax”."
  - heading: "Materials"
  - list:
      - "The pupil pages, one copy each."
      - "For each pair, the board and pieces of the first lesson."
  - heading: "The rules"
  - rules
  - heading: "Timings"
  - timings:
      - {minutes: 5, text: "Recall a jare. Do question 1, and ask: can you make a threat that nobody can stop?"}
      - {minutes: 5, text: "Question 2, with pieces. One pupil tries a point, and the other tries to block."}
      - {minutes: 9, text: "Question 3 in pairs. Draw several of their ways for the class, and ask what is the same."}
      - {minutes: 12, text: "Pairs play the placing game several times. Winning by the first jare is only a classroom rule."}
      - {minutes: 10, text: "Question 4, with pieces. Those who finish try question 5, and tell the class what they found."}
      - {minutes: 4, text: "Exit question 6, alone."}
  - heading: "Key questions"
  - list:
      - "Are two pieces on a line always a threat? (No. The third point must be empty. While sliding, a third piece must also be next to it, off that line.)"
      - "You could not make three threats with one piece. How do you know that nobody can do it? (Count the lines through a point.)"
      - "Why is it harder to block while sliding? (You need a piece next to the empty point.)"
  - heading: "Usual mistakes"
  - list:
      - "Missing a threat when the empty point is between the two pieces."
      - "Counting a line that already holds an enemy piece."
      - "Blocking from far away while sliding, as if the piece could be lifted."
  - heading: "Support"
  - text: "In question 2, colour the two lines through each black piece, and look for a point where the colours meet. In question 4, put a finger on the empty point, and look only at its neighbours."
  - heading: "Extension"
  - text: "Go on from question 5. While sliding, can a threat on d1 be blocked? (It depends on the line. A threat to make a1 d1 g1 cannot: all three neighbours of d1 are black. If Black threatens a1-d1 to make d1 d2 d3, White can block with {side-block}.)"
  - heading: "Where the game comes from"
  - text: "Shax is a Somali game, and is still played today. Pieces that are one slide from a jare are called **suran**, “hanging”."
  - heading: "Curriculum"
  - list:
      - "**US, Common Core:** MP7, using structure (questions 3 and 5), and MP3, judging someone’s claim (question 6)."
      - "**England, National Curriculum for mathematics:** the aim of reasoning mathematically, by forming a general rule and justifying it (questions 3 and 5)."
      - "**Kenya, competency-based curriculum:** the core competency of critical thinking and problem solving (questions 2, 3 and 6)."

# Machine translations of what pupils read. Each is found by its `text`: if you change one above, change it here too.
translations:
  - text: "Threats and blocks"
    so: "Hanjabaado iyo xannibaado"
    sw: "Matishio na kuziba"
  - text: "Three of your pieces on one line make a **jare**. If you can make a jare on your next turn, you have a **threat**. Can you make a threat that nobody can stop?"
    so: "Saddex dhagax oo aad leedahay oo hal xarriiq saaran waa **jare**. Haddii aad markaaga xiga jare samayn karto, waxaad leedahay **hanjabaad**. Ma samayn kartaa hanjabaad aan cidna joojin karin?"
    sw: "Kete zako tatu kwenye mstari mmoja huunda **jare**. Ikiwa unaweza kuunda jare katika zamu yako ijayo, umeunda **tishio** dhidi ya mpinzani. Je, unaweza kuunda tishio ambalo hakuna anayeweza kulizuia?"
  - text: "The players are placing pieces. Black has a threat on each board. Draw a white piece to stop it. This is a **block**."
    so: "Ciyaartoydu dhagxaan bay dhigayaan. Madow loox kasta hanjabaad buu ku leeyahay. Sawir dhagax cad oo joojiya. Tani waa **xannibaad**."
    sw: "Wachezaji wanaweka kete. Mweusi ana tishio kwenye kila ubao. Chora kete nyeupe ya kulizuia. Huku ni **kuziba**."
  - text: "**Board P**"
    so: "**Looxa P**"
    sw: "**Ubao P**"
  - text: "**Board Q**"
    so: "**Looxa Q**"
    sw: "**Ubao Q**"
  - text: "**Board R**"
    so: "**Looxa R**"
    sw: "**Ubao R**"
  - text: "P: {gap-a}. Q: {gap-b}. R: {gap-c}."
    so: "P: {gap-a}. Q: {gap-b}. R: {gap-c}."
    sw: "P: {gap-a}. Q: {gap-b}. R: {gap-c}."
  - text: "Black places the next piece. Find the point that makes **two threats** at the same time. Can White stop both? Say why."
    so: "Madow ayaa dhigaya dhagaxa xiga. Hel barta samaysa **laba hanjabaad** mar qura. Caddaan labadaba ma joojin karaa? Sheeg sababta."
    sw: "Mweusi ndiye anayeweka kete inayofuata. Tafuta kituo kinachounda **matishio mawili** kwa wakati mmoja. Je, Mweupe anaweza kuzuia yote mawili? Eleza kwa nini."
  - text: "{fork}. It threatens {fork-gaps}. White places only one piece, so Black makes a jare on the other point."
    so: "{fork}. Waxay hanjabaado ka samaysaa baraha {fork-gaps}. Caddaan hal dhagax oo keliya ayuu dhigaa, markaa Madow barta kale ayuu jare ka sameeyaa."
    sw: "{fork}. Kete hiyo inatishia {fork-gaps}. Mweupe anaweka kete moja tu, kwa hiyo Mweusi anaunda jare kwenye kituo kile kingine."
  - text: "Place three black pieces to make two threats. Find many ways, and draw one. What is the same in all your ways? Can one new piece ever make three new threats?"
    so: "Dhig saddex dhagax oo madow si aad laba hanjabaad u samayso. Siyaabo badan hel, oo mid ka mid ah sawir. Maxaa ka siman siyaabahaaga oo dhan? Ma dhici kartaa in hal dhagax oo cusub sameeyo saddex hanjabaad oo cusub?"
    sw: "Weka kete tatu nyeusi ili kuunda matishio mawili. Tafuta njia nyingi, kisha uchore moja. Njia zako zote zinafanana vipi? Je, inawezekana kete moja mpya iunde matishio matatu mapya?"
  - text: "The threats are on two lines. One piece stands on both, and each line has one more black piece and an empty point. For example, d1, d2 and g1 threaten {own-gaps}. One piece never makes three new threats, because every point is on only two lines."
    so: "Hanjabaaduhu laba xarriiq ayay ku yaalliin. Hal dhagax ayaa labadaba saaran, xarriiq kastaana waxay leedahay hal dhagax oo kale oo madow iyo bar bannaan. Tusaale ahaan, d1, d2 iyo g1 waxay hanjabaado ka sameeyaan baraha {own-gaps}. Hal dhagax marna ma sameeyo saddex hanjabaad oo cusub, maxaa yeelay bar kastaa laba xarriiq oo keliya ayay ku taal."
    sw: "Matishio yapo kwenye mistari miwili. Kete moja iko kwenye mistari yote miwili, na kila mstari una kete nyingine moja nyeusi na kituo kitupu. Kwa mfano, d1, d2 na g1 zinatishia {own-gaps}. Kete moja haiundi kamwe matishio matatu mapya, kwa sababu kila kituo kiko kwenye mistari miwili tu."
  - text: "**Play.** Take turns to place a piece. In this game, the first jare wins. Try to make two threats. Change who starts each game."
    so: "**Ciyaara.** Idinkoo kaltamaya, dhagax dhiga. Ciyaartan, jaraha koowaad ayaa guul ah. Isku day inaad laba hanjabaad samayso. Ciyaar kasta beddela qofka bilaabaya."
    sw: "**Chezeni.** Wekeni kete moja moja kwa zamu. Katika mchezo huu, anayeunda jare ya kwanza anashinda. Jaribu kuunda matishio mawili. Pokezaneni kuanza kila mchezo."
  - text: "Now the players are **sliding**. A piece moves one step along a line to an empty point. It is White’s turn. Does Black have a threat? If so, can White block it?"
    so: "Hadda ciyaartoydu dhagxaanta way **rarayaan**. Dhagaxu hal tallaabo ayuu u dhaqaaqaa bar bannaan, isagoo xarriiqda raacaya. Waa markii Caddaan. Madow hanjabaad ma leeyahay? Haddii uu leeyahay, Caddaan ma xannibi karaa?"
    sw: "Sasa wachezaji **wanasogeza** kete. Kete husogea hatua moja kwenye mstari hadi kituo kitupu. Ni zamu ya Mweupe. Je, Mweusi ana tishio? Kama analo, je, Mweupe anaweza kuliziba?"
  - text: "P: Black threatens {open-threat}, and White blocks with {open-block}. Q: no threat, because no third black piece is next to d5. R: Black threatens {shut-threat}, and White cannot block, because no white piece is next to g1."
    so: "P: Madow wuxuu ku hanjabayaa inuu ciyaaro {open-threat}, Caddaanna wuxuu ku xannibaa {open-block}. Q: hanjabaad ma jirto, maxaa yeelay ma jiro dhagax saddexaad oo madow oo d5 ku xiga. R: Madow wuxuu ku hanjabayaa inuu ciyaaro {shut-threat}, Caddaanna ma xannibi karo, maxaa yeelay ma jiro dhagax cad oo g1 ku xiga."
    sw: "P: Mweusi anatishia {open-threat}, na Mweupe anaziba kwa {open-block}. Q: hakuna tishio, kwa sababu hakuna kete ya tatu nyeusi iliyo jirani na d5. R: Mweusi anatishia {shut-threat}, na Mweupe hawezi kuziba, kwa sababu hakuna kete nyeupe iliyo jirani na g1."
  - text: "Finished?"
    so: "Ma dhammaysay?"
    sw: "Umemaliza?"
  - text: "Black’s next slide will go to a corner and make a jare. Can White ever block by sliding there first? Try different corners. Explain what you find."
    so: "Raridda xigta ee Madow waxay tegaysaa gees, jarena way samaynaysaa. Ma dhici kartaa in Caddaan xannibo isagoo halkaas dhagax u hor raraya? Tijaabi geeso kala duwan. Sharax waxa aad ogaato."
    sw: "Msogezo ujao wa Mweusi utakwenda kwenye kona na kuunda jare. Je, inawezekana Mweupe azibe kwa kusogeza kete hapo kwanza? Jaribu kona tofauti. Eleza unachogundua."
  - text: "Never. A corner has only two neighbours. One is on the line of the jare, so it is black. The other holds the black piece that will slide in. On board R of question 4 they are {corner}."
    so: "Marnaba. Geesku laba deris oo keliya ayuu leeyahay. Mid wuxuu ku yaal xarriiqda jaraha, markaa waa madow. Kan kale waxaa yaal dhagaxa madow ee la soo rari doono. Looxa R ee su’aasha 4, labada deris waa {corner}."
    sw: "Haiwezekani kamwe. Kona ina vituo viwili tu jirani. Kimoja kiko kwenye mstari wa jare, kwa hiyo kina kete nyeusi. Kingine kina kete nyeusi itakayoingia. Kwenye ubao R wa swali la 4, vituo hivyo ni {corner}."
  - text: "Before you go"
    so: "Intaadan tegin"
    sw: "Kabla ya kuondoka"
  - text: "The players are placing. It is White’s turn. Black says, “I have two threats. You cannot stop me.” Is Black right? What should White do?"
    so: "Ciyaartoydu dhagxaan bay dhigayaan. Waa markii Caddaan. Madow wuxuu yiri, “Laba hanjabaad baan leeyahay. Ima joojin kartid.” Madow ma saxan yahay? Maxay tahay inuu Caddaan sameeyo?"
    sw: "Wachezaji wanaweka kete. Ni zamu ya Mweupe. Mweusi anasema, “Nina matishio mawili. Huwezi kunizuia.” Je, Mweusi yuko sahihi? Mweupe anafaa kufanya nini?"
  - text: "No. White is already on a7, so the top line is no threat. White blocks the only threat by placing on {exit-block}."
    so: "Maya. Caddaan hore ayuu u joogay a7, markaa xarriiqda sare hanjabaad ma aha. Caddaan hanjabaadda keliya wuxuu ku xannibaa isagoo dhagax dhigaya {exit-block}."
    sw: "Hapana. Mweupe tayari yuko a7, kwa hiyo mstari wa juu si tishio. Mweupe anaziba tishio pekee lililopo kwa kuweka kete kwenye {exit-block}."
  - text: "The players are placing. Ring every point where Black threatens a jare. How do you know that you have found them all?"
    so: "Ciyaartoydu dhagxaan bay dhigayaan. Goobo geli bar kasta oo Madow jare kaga hanjabayo. Sidee ku ogtahay inaad dhammaan heshay?"
    sw: "Wachezaji wanaweka kete. Zungushia duara kila kituo ambapo Mweusi anatishia jare. Unajuaje kwamba umevipata vyote?"
  - text: "{home-gaps}. Check both lines through each black piece. The bottom line is no threat, because White is on g1."
    so: "{home-gaps}. Hubi labada xarriiq ee mara dhagax kasta oo madow. Xarriiqda hoose hanjabaad ma aha, maxaa yeelay Caddaan ayaa jooga g1."
    sw: "{home-gaps}. Kagua mistari yote miwili inayopita kila kete nyeusi. Mstari wa chini si tishio, kwa sababu Mweupe yuko g1."
  - text: "The players are placing pieces. Black has a threat on each board. Where must a white piece go to stop it? This is a **block**."
    so: "Ciyaartoydu dhagxaan bay dhigayaan. Madow loox kasta hanjabaad buu ku leeyahay. Xaggee ayay tahay in dhagax cad la dhigo si loo joojiyo? Tani waa **xannibaad**."
    sw: "Wachezaji wanaweka kete. Mweusi ana tishio kwenye kila ubao. Kete nyeupe iwekwe wapi ili kulizuia? Huku ni **kuziba**."
  - text: "Place three black pieces to make two threats. Find many ways, and write the points of one. What is the same in all your ways? Can one new piece ever make three new threats?"
    so: "Dhig saddex dhagax oo madow si aad laba hanjabaad u samayso. Siyaabo badan hel, oo mid ka mid ah baraheeda qor. Maxaa ka siman siyaabahaaga oo dhan? Ma dhici kartaa in hal dhagax oo cusub sameeyo saddex hanjabaad oo cusub?"
    sw: "Weka kete tatu nyeusi ili kuunda matishio mawili. Tafuta njia nyingi, kisha uandike vituo vya moja. Njia zako zote zinafanana vipi? Je, inawezekana kete moja mpya iunde matishio matatu mapya?"
  - text: "The players are placing. Name every point where Black threatens a jare. How do you know that you have found them all?"
    so: "Ciyaartoydu dhagxaan bay dhigayaan. Magacow bar kasta oo Madow jare kaga hanjabayo. Sidee ku ogtahay inaad dhammaan heshay?"
    sw: "Wachezaji wanaweka kete. Taja kila kituo ambapo Mweusi anatishia jare. Unajuaje kwamba umevipata vyote?"
