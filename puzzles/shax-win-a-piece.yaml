# Made by make.sh in this folder, with: pebblepress puzzles shax --kind take-in-1,take-in-2,take-in-3,take-in-4,take-in-5 --count 30 --seed 7
format: 1
title: "Shax: win a piece"
description: "Crowded boards, with a piece to win in 1 to 5"
seed: 7
puzzles:
  - game: shax
    kind: take-in-1
    idea: take-the-threat
    position: "black: a1 a7 b2 c3 d2 e3 e5 f2 g4 g7; white: a4 b4 b6 c5 d1 d5 d6 d7 e4 f4 f6; turn: black"
    answer: [d2-d3xa4, d2-d3xb4, d2-d3xc5]
    line: [d2-d3xc5]
  - game: shax
    kind: take-in-1
    idea: leave-no-gap
    position: "black: a1 a7 c3 c5 d1 d3 d6 e4 e5 f4 g1; white: a4 b2 b4 b6 c4 d2 d5 e3 f2 f6 g7; turn: black"
    answer: [g1-g4xa4, g1-g4xb6, g1-g4xc4, g1-g4xd2, g1-g4xd5, g1-g4xe3, g1-g4xf2, g1-g4xf6, g1-g4xg7]
    line: [g1-g4xg7]
  - game: shax
    kind: take-in-2
    idea: open-and-close
    position: "black: a7 b4 b6 d3 d7 f2 f4; white: a1 a4 b2 c3 c5 d1 g1 g4 g7; turn: white"
    answer: [d1-d2]
    line: [d1-d2, d7-d6, d2-d1xf4]
  - game: shax
    kind: take-in-1
    idea: leave-no-gap
    position: "black: c4 c5 d2 d5 d7 e3 e4 e5 f2 f4 f6; white: a1 a4 a7 b2 b4 b6 d1 d3 g1 g4 g7; turn: black"
    answer: [f6-d6xa7, f6-d6xb2, f6-d6xb6, f6-d6xd1, f6-d6xd3, f6-d6xg4, f6-d6xg7]
    line: [f6-d6xd1]
  - game: shax
    kind: take-in-2
    idea: waiting-move
    position: "black: a1 b6 c4 d1 d3 e4 f2 f4 f6 g1; white: a4 a7 b2 b4 c3 d2 d5 e3 e5 g4; turn: white"
    answer: [d5-d6]
    line: [d5-d6, c4-c5, c3-c4xg1]
  - game: shax
    kind: take-in-2
    idea: block
    position: "black: a7 b2 c4 d5 d6 e3 f2 f6 g1 g4 g7; white: a1 b4 b6 c5 d2 d3 d7 e5 f4; turn: black"
    answer: [g1-d1]
    line: [g1-d1, f4-e4, d1-g1xa1]
  - game: shax
    kind: take-in-1
    idea: take-the-threat
    position: "black: a1 a4 a7 b2 c3 c4 d3 d7 e3 g4; white: b4 c5 d2 d5 d6 e4 e5 f2 f6; turn: white"
    answer: [e4-f4xd7, e4-f4xg4]
    line: [e4-f4xd7]
  - game: shax
    kind: take-in-2
    idea: out-of-reach
    position: "black: a1 b2 c4 d6 e5 f4 g7; white: a7 b4 c5 d2 d5 d7 f6 g1; turn: black"
    answer: [g7-g4]
    line: [g7-g4, b4-a4, e5-e4xa4]
  - game: shax
    kind: take-in-1
    idea: take-the-threat
    position: "black: a7 b4 b6 c5 d2 d5 d6 e4 f6; white: c4 d1 d3 d7 e3 e5 f2 f4 g1 g4; turn: white"
    answer: [c4-c3xb4, c4-c3xd2]
    line: [c4-c3xb4]
  - game: shax
    kind: take-in-2
    idea: get-there-first
    position: "black: a4 d6 e4 f2 f4 g1 g4 g7; white: a1 a7 b6 c3 c4 d1 d3 f6; turn: white"
    answer: [d3-d2]
    line: [d3-d2, e4-e3, c3-d3xe3]
  - game: shax
    kind: take-in-1
    idea: take-the-threat
    position: "black: a1 a7 d2 d3 d6 e4 e5 f2 g7; white: b2 b4 b6 c3 c5 d1 d5 f4 f6 g1; turn: black"
    answer: [d3-e3xb4, d3-e3xc3, d3-e3xc5]
    line: [d3-e3xc3]
  - game: shax
    kind: take-in-2
    idea: block
    position: "black: a4 b2 b4 c3 c4 c5 d7 f2 f4 f6; white: a1 a7 b6 d1 d2 d5 e3 e4 e5 g1 g4; turn: black"
    answer: [c3-d3]
    line: [c3-d3, d5-d6, d3-c3xe3]
  - game: shax
    kind: take-in-3
    idea: quiet-move
    position: "black: a1 a4 b4 c5 d5 e5 f4 g4; white: a7 b6 c4 d6 d7 e3 e4 f2 g7; turn: black"
    answer: [a1-d1]
    line: [a1-d1, d6-f6, d5-d6, c4-c3, d6-d5xf6]
  - game: shax
    kind: take-in-3
    idea: make-a-threat
    position: "black: a1 a7 b2 c4 d2 d3 d5 e3 f2 g4; white: a4 b4 b6 c3 c5 d1 d6 e4 f4 f6 g7; turn: white"
    answer: [d6-d7]
    line: [d6-d7, d5-d6, c5-d5, g4-g1, g7-g4xd3]
  - game: shax
    kind: take-in-3
    idea: waiting-move
    position: "black: a7 b2 c3 d1 d3 d5 d6 e5 f4 g7; white: a1 b4 b6 c4 c5 d2 d7 e4 f2 g1 g4; turn: black"
    answer: [a7-a4]
    line: [a7-a4, e4-e3, e5-e4, d7-a7, g7-d7xg4]
  - game: shax
    kind: take-in-3
    idea: quiet-move
    position: "black: a4 b4 b6 c3 d1 d3 d5 d6 f2 f6; white: a1 a7 b2 c4 c5 d2 e4 e5 f4 g4; turn: white"
    answer: [a7-d7]
    line: [a7-d7, d1-g1, e4-e3, g1-d1, e3-e4xa4]
  - game: shax
    kind: take-in-3
    idea: waiting-move
    position: "black: a1 a7 b4 c3 c4 c5 d3 e3 f4 g1 g7; white: a4 b2 b6 d1 d5 d6 d7 e4 f6 g4; turn: white"
    answer: [b2-d2]
    line: [b2-d2, b4-b2, b6-b4, f4-f2, b4-b6xc4]
  - game: shax
    kind: take-in-3
    idea: make-a-threat
    position: "black: a7 c3 c4 c5 d1 d2 d3 d6 d7 e4 g1; white: a1 b2 b4 b6 d5 e3 e5 f2 f4 f6 g7; turn: white"
    answer: [f4-g4]
    line: [f4-g4, e4-f4, e5-e4, a7-a4, d5-e5xc5]
  - game: shax
    kind: take-in-4
    idea: block
    position: "black: b2 b4 b6 c5 d6 d7 e3; white: a4 c4 d1 d2 d3 e5 f2 g7; turn: white"
    answer: [e5-d5]
    line: [e5-d5, d6-f6, d5-d6, d7-a7, d1-g1, f6-f4, g1-d1xc5]
  - game: shax
    kind: take-in-4
    idea: make-a-threat
    position: "black: b6 c3 d1 d5 d6 e4 f4 f6 g7; white: b2 b4 d2 d3 d7 e3 e5 g1 g4; turn: black"
    answer: [f4-f2]
    line: [f4-f2, g4-f4, g7-g4, d7-g7, d6-d7, b4-c4, d7-d6xg7]
  - game: shax
    kind: take-in-4
    idea: block
    position: "black: a1 c4 c5 d1 d7 e4 f2 g1; white: b2 b4 b6 d2 d5 e5 f4 f6 g4; turn: black"
    answer: [d7-d6]
    line: [d7-d6, b4-a4, c4-b4, g4-g7, g1-g4, a4-a7, g4-g1xg7]
  - game: shax
    kind: take-in-4
    idea: quiet-move
    position: "black: a4 b4 b6 c4 d3 f2 f6 g1 g4 g7; white: a1 c5 d1 d2 d5 d6 d7 f4; turn: white"
    answer: [d2-b2]
    line: [d2-b2, c4-c3, c5-c4, d3-d2, d5-c5, a4-a7, c5-d5xc3]
  - game: shax
    kind: take-in-4
    idea: waiting-move
    position: "black: a4 a7 b2 b4 c5 d1 d3 d5 e3 f4; white: a1 b6 c3 c4 d6 d7 e4 e5 f2 g1; turn: white"
    answer: [f2-d2]
    line: [f2-d2, f4-f6, e4-f4, e3-e4, f4-g4, f6-f4, d7-g7xd3]
  - game: shax
    kind: take-in-4
    idea: quiet-move
    position: "black: a1 a4 c4 d2 d3 d5 d6 d7 e4; white: a7 b2 b4 c3 c5 d1 e3 f6 g1 g4; turn: white"
    answer: [g4-g7]
    line: [g4-g7, d6-b6, f6-d6, d2-f2, g1-g4, f2-f4, d1-g1xe4]
  - game: shax
    kind: take-in-5
    idea: make-a-threat
    position: "black: a1 c4 d7 e3 f2 f4 f6 g1; white: a4 a7 b4 c3 d1 d3 d5 g4 g7; turn: white"
    answer: [d3-d2]
    line: [d3-d2, e3-d3, d5-d6, f4-e4, g4-f4, e4-e3, d2-b2, d3-d2, d6-b6xe3]
  - game: shax
    kind: take-in-5
    idea: waiting-move
    position: "black: a1 a4 b6 c3 d2 d3 d5 f4 g1; white: a7 b2 c4 d1 d7 e3 e4 e5 f6 g4 g7; turn: black"
    answer: [b6-d6]
    line: [b6-d6, c4-c5, c3-c4, b2-b4, d2-b2, d1-d2, a1-d1, b4-b6, a4-a1xa7]
  - game: shax
    kind: take-in-5
    idea: block
    position: "black: a1 a7 b6 c5 d2 d5 d6 e4 f4 f6 g4; white: a4 b4 c3 d1 d3 d7 e3 e5 f2; turn: black"
    answer: [c5-c4]
    line: [c5-c4, d1-g1, g4-g7, g1-g4, a1-d1, b4-b2, b6-b4, a4-a1, b4-b6xa1]
  - game: shax
    kind: take-in-5
    idea: quiet-move
    position: "black: a4 b2 b6 d3 d5 e5 g1 g4 g7; white: b4 c3 c4 c5 d1 d2 d6 e3 f2 f4 f6; turn: white"
    answer: [d6-d7]
    line: [d6-d7, b6-d6, b4-b6, a4-b4, e3-e4, b4-a4, c4-b4, d3-e3, b4-c4xa4]
  - game: shax
    kind: take-in-5
    idea: make-a-threat
    position: "black: a4 a7 b6 c3 d2 d5 e3 f4 g7; white: a1 b2 c4 d1 d3 d6 d7 e5 f2 f6 g1; turn: black"
    answer: [g7-g4]
    line: [g7-g4, e5-e4, b6-b4, d6-b6, d5-d6, d7-g7, a7-d7, c4-c5, c3-c4xe4]
  - game: shax
    kind: take-in-5
    idea: waiting-move
    position: "black: a1 b4 d3 d5 d6 d7 e3 f4 f6 g1 g7; white: a4 a7 b2 b6 c5 d1 d2 e5 f2 g4; turn: black"
    answer: [e3-e4]
    line: [e3-e4, c5-c4, d5-c5, e5-d5, e4-e5, c4-c3, c5-c4, d5-c5, e5-d5xc3]
