# Made by make.sh in this folder, with: pebblepress puzzles shax --kind irmaan-in-1,irmaan-in-2,irmaan-in-3 --count 24 --seed 15
format: 1
title: "Shax: build an irmaan"
description: "Force a running irmaan in 1 to 3"
seed: 15
puzzles:
  - game: shax
    kind: irmaan-in-1
    idea: take-the-blocker
    position: "black: b4 b6 d1 d2 d3 d7 f6 g1; white: a4 b2 c5 d5 e5; turn: black"
    answer: [d7-d6xb2]
    line: [d7-d6xb2, c5-c4]
  - game: shax
    kind: irmaan-in-1
    idea: back-and-forth
    position: "black: b2 b6 c3 d1 d3 d6 e5 g1 g4; white: a1 a4 a7 c4 d2 d7 e3 e4 f2 g7; turn: white"
    answer: [a4-b4]
    line: [a4-b4, g4-f4]
  - game: shax
    kind: irmaan-in-1
    idea: take-the-blocker
    position: "black: a1 b4 b6 c3 d2 d3 d7 e4 f2 g4; white: a4 b2 c4 c5 d1 d5 e3 e5 f6 g1 g7; turn: black"
    answer: [f2-f4xe3]
    line: [f2-f4xe3, d5-d6]
  - game: shax
    kind: irmaan-in-1
    idea: back-and-forth
    position: "black: d5 d7 e3 f2 g4 g7; white: a4 a7 b4 b6 c4 c5 e4 f6 g1; turn: white"
    answer: [b6-d6]
    line: [b6-d6, g4-f4]
  - game: shax
    kind: irmaan-in-1
    idea: take-the-blocker
    position: "black: a4 d3 d6 f4 g4; white: a7 c5 d1 d2 d5 e3 e4; turn: white"
    answer: [d5-e5xd3]
    line: [d5-e5xd3, d6-d7]
  - game: shax
    kind: irmaan-in-1
    idea: take-the-threat
    position: "black: a4 b4 d3 d7 e4 e5 f4 g7; white: a1 b2 b6 d1 d2 d5 e3 f2 f6; turn: black"
    answer: [a4-a7xb6, a4-a7xd5, a4-a7xf6]
    line: [a4-a7xf6, d1-g1]
  - game: shax
    kind: irmaan-in-2
    idea: back-and-forth
    position: "black: a4 a7 b2 c4 g4; white: a1 b4 d1 e4 f4 g1; turn: white"
    answer: [d1-d2]
    line: [d1-d2, c4-c3, d2-d1xg4, a7-d7]
  - game: shax
    kind: irmaan-in-2
    idea: take-the-threat
    position: "black: b4 c3 c5 d1 e3; white: a1 a4 a7 d2 d3 d5 d7 f6; turn: white"
    answer: [f6-d6xb4, f6-d6xc3, f6-d6xc5]
    line: [f6-d6xb4, c5-c4, d7-g7, d1-g1]
  - game: shax
    kind: irmaan-in-2
    idea: take-the-blocker
    position: "black: a1 a4 b2 b6 c4 d7 e5 f4 g1 g4 g7; white: a7 b4 c3 c5 d1 d3 d6 e3 e4 f2 f6; turn: white"
    answer: [f2-d2xc4]
    line: [f2-d2xc4, f4-f2, c3-c4, g4-f4]
  - game: shax
    kind: irmaan-in-2
    idea: take-the-threat
    position: "black: a1 a7 b4 c3 d1 d2 d6 e5 g7; white: a4 b2 b6 c4 d3 d5 e3 f2 f6 g1 g4; turn: white"
    answer: [g4-f4xd6]
    line: [g4-f4xd6, e5-e4, d5-d6xb4, a7-d7]
  - game: shax
    kind: irmaan-in-1
    idea: block
    position: "black: a7 c4 d7 e4 f4 g4; white: a1 a4 b2 b6 c5 d6 g1; turn: black"
    answer: [c4-b4]
    line: [c4-b4, b2-d2]
  - game: shax
    kind: irmaan-in-1
    idea: back-and-forth
    position: "black: b2 b4 b6 c4 d2 d3 e4 e5 f2; white: a1 a7 d1 d5 d6 d7 f6 g1 g4 g7; turn: black"
    answer: [b4-a4]
    line: [b4-a4, d5-c5]
  - game: shax
    kind: irmaan-in-2
    idea: block
    position: "black: b2 d1 e5 f2 f6 g4; white: a4 b4 c3 c4 c5 d3 e3 f4; turn: white"
    answer: [d3-d2]
    line: [d3-d2, d1-g1, c3-d3, g4-g7]
  - game: shax
    kind: irmaan-in-2
    idea: back-and-forth
    position: "black: a4 c4 d2 d5 d6 d7 e4 f4 g1 g4 g7; white: a1 a7 b2 b4 c3 c5 d1 e3 f2; turn: black"
    answer: [d6-b6]
    line: [d6-b6, e3-d3, d5-d6, d3-e3]
  - game: shax
    kind: irmaan-in-2
    idea: block
    position: "black: a1 a7 b6 c3 c4 c5 e3 e4 f4 g4; white: a4 d1 d5 d6 e5 f6 g7; turn: black"
    answer: [a7-d7]
    line: [a7-d7, a4-a7, e3-d3, a7-a4]
  - game: shax
    kind: irmaan-in-2
    idea: back-and-forth
    position: "black: a4 a7 b4 c3 c5 d5 d6 e3 e4 f2 g7; white: a1 b2 b6 c4 d3 d7 e5 f4 f6 g1 g4; turn: white"
    answer: [b2-d2]
    line: [b2-d2, b4-b2, a1-d1xf2, a4-b4]
  - game: shax
    kind: irmaan-in-3
    idea: take-the-threat
    position: "black: a7 d2 d7 e4 g4; white: d6 e3 e5 f2 f4; turn: white"
    answer: [d6-f6xd7]
    line: [d6-f6xd7, d2-d1, f6-d6, d1-g1, d6-f6xe4, a7-d7]
  - game: shax
    kind: irmaan-in-3
    idea: back-and-forth
    position: "black: a7 b4 d1 d2 d7 e5 g7; white: a1 b2 b6 c3 d6; turn: black"
    answer: [d2-f2]
    line: [d2-f2, d6-d5, f2-f4, d5-c5, e5-e4, c5-c4]
  - game: shax
    kind: irmaan-in-3
    idea: take-the-threat
    position: "black: a4 b4 c4 d3 d7 e3; white: a1 b6 c5 d1 f2 g4; turn: black"
    answer: [c4-c3xa1, c4-c3xd1, c4-c3xg4]
    line: [c4-c3xg4, c5-c4, d3-d2, c4-c5, d2-d3xc5, f2-d2]
  - game: shax
    kind: irmaan-in-3
    idea: block
    position: "black: b4 c3 d1 d5 d6 d7 e4 g1; white: b2 d3 f2 f4 f6; turn: black"
    answer: [d1-d2]
    line: [d1-d2, f4-g4, e4-f4, g4-g7, b4-c4, d3-e3]
  - game: shax
    kind: irmaan-in-3
    idea: take-the-threat
    position: "black: a1 a4 c5 d5 d6 d7 e5 f4; white: b4 d2 d3 f6 g1 g7; turn: black"
    answer: [d7-a7xd2, d7-a7xd3, d7-a7xg1]
    line: [d7-a7xd3, g7-d7, a1-d1, b4-b2, d1-a1xd7, d2-d1]
  - game: shax
    kind: irmaan-in-3
    idea: block
    position: "black: b2 b6 d2 d3 d7 e4 f2 g1 g7; white: a1 a4 a7 b4 c3 c4 c5 d6 e3 f4 g4; turn: white"
    answer: [a1-d1]
    line: [a1-d1, e4-e5, e3-e4xb6, d3-e3, f4-f6, f2-f4]
  - game: shax
    kind: irmaan-in-3
    idea: take-the-threat
    position: "black: a4 a7 b2 b6 c5 d1 e3 f2 g4 g7; white: a1 c3 c4 d2 d5 d7 f4 f6 g1; turn: white"
    answer: [f6-d6xb6]
    line: [f6-d6xb6, e3-d3, d6-f6, b2-b4, f6-d6xc5, d3-e3]
  - game: shax
    kind: irmaan-in-3
    idea: back-and-forth
    position: "black: a1 a4 b2 b6 c3 c4 c5 d2 d7 e4 g4; white: a7 b4 d1 d3 d5 f2 f4 f6 g1 g7; turn: black"
    answer: [b6-d6]
    line: [b6-d6, d3-e3, c3-d3, d5-e5, d3-c3xe5, b4-b6]
