# Made by make.sh in this folder, with: pebblepress puzzles shax --kind irmaan-in-1,irmaan-in-2,irmaan-in-3 --count 24 --seed 12
format: 1
title: "Shax: build an irmaan"
description: "Force a running irmaan in 1 to 3"
seed: 12
puzzles:
  - game: shax
    kind: irmaan-in-1
    position: "black: b4 b6 c3 d3 d6 e4 f2 g1; white: a4 a7 b2 c5 d1 d5 e3 e5 f4 f6 g4; turn: white"
    answer: [d1-a1xe4]
    line: [d1-a1xe4, b4-c4]
  - game: shax
    kind: irmaan-in-1
    position: "black: a7 b2 c4 c5 d1 d3 e3 f2 f4 f6 g1; white: a1 a4 b4 c3 d2 d6 d7 e4 e5 g7; turn: white"
    answer: [e5-d5xa7]
    line: [e5-d5xa7, f4-g4]
  - game: shax
    kind: irmaan-in-1
    position: "black: b4 b6 c3 c5 d1 d5 d7 e3 e4 f2 g7; white: a1 a4 a7 b2 c4 d2 e5 f4 f6 g1 g4; turn: black"
    answer: [b6-d6xe5]
    line: [b6-d6xe5, d2-d3]
  - game: shax
    kind: irmaan-in-1
    position: "black: a7 b2 b4 b6 d2 d3 e3 e5 f2 f6; white: a1 a4 c4 c5 d1 d6 e4 f4 g1 g4; turn: white"
    answer: [g4-g7]
    line: [g4-g7, a7-d7]
  - game: shax
    kind: irmaan-in-1
    position: "black: b6 c4 d1 d3 g4; white: a1 b2 d2 d5 e3 f2 f4 f6; turn: white"
    answer: [d5-e5]
    line: [d5-e5, b6-b4]
  - game: shax
    kind: irmaan-in-1
    position: "black: a4 b6 c5 d2 d5 d7 e3 e4 f6 g4 g7; white: a1 a7 b2 c3 c4 d1 d6 f2 f4 g1; turn: black"
    answer: [e4-e5xd6]
    line: [e4-e5xd6, b2-b4]
  - game: shax
    kind: irmaan-in-2
    position: "black: a4 b2 b6 c5 d1 d3 d6 d7 e3 e5 f4; white: a1 a7 b4 c3 c4 d5 e4 f2 f6 g1 g4; turn: black"
    answer: [b2-d2xe4]
    line: [b2-d2xe4, b4-b2, e3-e4, b2-b4]
  - game: shax
    kind: irmaan-in-2
    position: "black: a7 b4 b6 d3 d5 e5 f2 f4 f6; white: a4 c5 d1 d2 d6 e3 e4 g4 g7; turn: white"
    answer: [d1-g1xd3]
    line: [d1-g1xd3, a7-d7, e3-d3, b4-b2]
  - game: shax
    kind: irmaan-in-2
    position: "black: a1 b6 c4 d5 e4 f2 f6 g7; white: a4 c5 d2 d6 g4; turn: black"
    answer: [e4-f4xd6]
    line: [e4-f4xd6, a4-a7, g7-d7, a7-a4]
  - game: shax
    kind: irmaan-in-2
    position: "black: b2 c3 c5 d1 d3 d5 e5; white: a1 a4 a7 f2 f4; turn: black"
    answer: [b2-d2xa1, b2-d2xa4, b2-d2xa7]
    line: [b2-d2xa1, a4-a1, c3-c4, a1-a4]
  - game: shax
    kind: irmaan-in-1
    position: "black: a1 d2 e4 f4 g7; white: b2 c4 c5 d3 d6 d7 f6 g1; turn: white"
    answer: [d3-c3xe4, d3-c3xf4, d3-c3xg7]
    line: [d3-c3xe4, a1-a4]
  - game: shax
    kind: irmaan-in-1
    position: "black: b2 b4 b6 d2 e3 f4 g1 g4; white: a1 a4 a7 c3 d5 d7 f6 g7; turn: black"
    answer: [e3-e4xf6]
    line: [e3-e4xf6, a1-d1]
  - game: shax
    kind: irmaan-in-2
    position: "black: a4 b2 c3 d3 d5 d6 e3 f4; white: a7 b6 c5 d1 d7 e4; turn: black"
    answer: [d3-d2]
    line: [d3-d2, b6-b4, f4-f2xa7, b4-b6]
  - game: shax
    kind: irmaan-in-2
    position: "black: b4 b6 c5 e3 f6 g4 g7; white: a1 a7 c3 d1 d5 d6 f4; turn: white"
    answer: [a1-a4]
    line: [a1-a4, g7-d7, d1-a1xd7, b4-b2]
  - game: shax
    kind: irmaan-in-2
    position: "black: b6 c3 d5 f4 f6 g4; white: a1 c5 d1 e5 g1; turn: black"
    answer: [f4-e4]
    line: [f4-e4, a1-a4, d5-d6xg1, a4-a1]
  - game: shax
    kind: irmaan-in-2
    position: "black: a1 a4 c4 d5 d7 e3 e4 g1 g4 g7; white: b6 c3 c5 d2 d3 d6 e5 f2 f4 f6; turn: black"
    answer: [a4-b4]
    line: [a4-b4, d2-b2, a1-a4xd3, b2-d2]
  - game: shax
    kind: irmaan-in-3
    position: "black: b4 d2 d5 d7 f2; white: a7 d1 e5 f4 g4; turn: white"
    answer: [e5-e4xb4]
    line: [e5-e4xb4, d2-b2, a7-a4, b2-b4, a4-a1, b4-a4]
  - game: shax
    kind: irmaan-in-3
    position: "black: a7 b6 c4 d2 d3 d5 d6 e5 f4 f6 g1; white: a1 a4 b2 c3 c5 d1 d7 e3 e4 f2 g7; turn: black"
    answer: [b6-b4]
    line: [b6-b4, g7-g4, b4-b6xc5, a4-b4, d5-c5, a1-a4]
  - game: shax
    kind: irmaan-in-3
    position: "black: b4 c3 c4 d1 d5 d6 d7 e3 e4 e5 f2; white: a1 a7 b6 c5 d2 d3 f4 g1 g4 g7; turn: white"
    answer: [a1-a4]
    line: [a1-a4, b4-b2, a4-b4, d6-f6, b6-d6, d1-a1]
  - game: shax
    kind: irmaan-in-3
    position: "black: b2 b6 d1 d3 d6 e5 f6; white: a1 a7 b4 f2 g4; turn: black"
    answer: [b2-d2xb4]
    line: [b2-d2xb4, a1-a4, f6-f4, a4-a1, f4-e4, a1-a4]
  - game: shax
    kind: irmaan-in-3
    position: "black: a1 a4 a7 b4 c3 c5 d1 d5 d6 e5 f4; white: b2 b6 c4 d3 d7 e4 f2 g4; turn: black"
    answer: [d1-d2]
    line: [d1-d2, e4-e3, a1-d1, d7-g7, a7-d7xc4, e3-e4]
  - game: shax
    kind: irmaan-in-3
    position: "black: a7 b2 b4 c5 d5 d6 d7 e4 g1 g7; white: a1 a4 b6 c3 c4 d2 e5 f2 f4 f6 g4; turn: white"
    answer: [a1-d1]
    line: [a1-d1, e4-e3, c3-d3xb2, e3-e4, d2-b2, e4-e3]
  - game: shax
    kind: irmaan-in-3
    position: "black: a4 b2 b6 c4 c5 d3 e4 f2 f6; white: a7 b4 c3 d2 d5 d7 e3 e5 f4 g4 g7; turn: white"
    answer: [d7-d6]
    line: [d7-d6, a4-a1, a7-d7xe4, a1-a4, e5-e4xb2, a4-a1]
  - game: shax
    kind: irmaan-in-3
    position: "black: a1 a4 b4 c3 d3 d5 d7 e5 f6 g1 g4; white: a7 b2 b6 c4 c5 d1 d6 e3 e4 f2 g7; turn: white"
    answer: [f2-f4]
    line: [f2-f4, d3-d2, e3-d3, d2-f2, b2-d2xc3, b4-b2]
