# Made by make.sh in this folder, with: pebblepress puzzles shax --kind win-in-3,win-in-4 --count 24 --seed 11
format: 1
title: "Shax: win in three or four"
description: "Wins in 3 and 4"
seed: 11
puzzles:
  - game: shax
    kind: win-in-3
    position: "black: a7 b2 d7 e4 f2 f6 g7; white: a4 d2 d6 f4; turn: black"
    answer: [g7-g4]
    line: [g7-g4, a4-a1, g4-g7xf4, a1-a4, e4-f4xa4]
  - game: shax
    kind: win-in-3
    position: "black: a1 a4 a7 e4 f2; white: b2 b4 b6 c3 d5 d7 e3 f4; turn: white"
    answer: [b6-d6xa1, b6-d6xa4, b6-d6xa7, b6-d6xe4, b6-d6xf2]
    line: [b6-d6xa1, a4-a1, d6-b6xa1, a7-a4, b6-d6xa4]
  - game: shax
    kind: win-in-3
    position: "black: a7 d7 e5 g7; white: b4 c3 d2 e3; turn: white"
    answer: [d2-d3xa7, d2-d3xd7, d2-d3xg7]
    line: [d2-d3xa7, d7-a7, c3-c4, a7-a4, c4-c3xa4]
  - game: shax
    kind: win-in-3
    position: "black: d6 e4 f2 g1 g4 g7; white: b6 d7 e3 f4; turn: black"
    answer: [g1-d1]
    line: [g1-d1, b6-b4, d1-g1xf4, b4-a4, f2-f4xa4]
  - game: shax
    kind: win-in-3
    position: "black: a7 b4 c4 g7; white: d2 d3 d6 e3 f4 g4; turn: white"
    answer: [e3-e4xa7, e3-e4xb4, e3-e4xc4, e3-e4xg7]
    line: [e3-e4xa7, b4-a4, d2-f2, a4-a1, d6-f6xa1]
  - game: shax
    kind: win-in-3
    position: "black: b2 b4 b6 d1 d3 d7; white: a4 e3 f2 f4 f6; turn: black"
    answer: [b2-d2xa4, b2-d2xe3, b2-d2xf2, b2-d2xf4, b2-d2xf6]
    line: [b2-d2xa4, e3-e4, d2-b2xf2, e4-e3, b2-d2xe3]
  - game: shax
    kind: win-in-3
    position: "black: a1 c5 e3 g7; white: b2 b4 b6 d1 d2 f2; turn: white"
    answer: [d2-d3]
    line: [d2-d3, a1-a4, b2-d2xa4, c5-c4, b4-b2xc4]
  - game: shax
    kind: win-in-3
    position: "black: a1 d6 e3 g1; white: a4 b2 d2 e4 f2 f4 f6; turn: white"
    answer: [f4-g4]
    line: [f4-g4, a1-d1, f2-f4xd1, d6-b6, d2-f2xb6]
  - game: shax
    kind: win-in-3
    position: "black: a1 b4 d6 f2; white: c3 c5 d3 e3 f6 g4; turn: white"
    answer: [f6-f4]
    line: [f6-f4, a1-a4, e3-e4xa4, b4-a4, e4-e3xa4]
  - game: shax
    kind: win-in-3
    position: "black: a4 d3 e3 e4 f4 g4; white: a7 d1 d5 f6; turn: black"
    answer: [e4-e5]
    line: [e4-e5, a7-d7, e3-e4xd5, d1-a1, d3-e3xa1]
  - game: shax
    kind: win-in-3
    position: "black: a1 a7 d5 e3 e5; white: b2 c5 d1 d2 d7 e4 f4 g1; turn: white"
    answer: [g1-g4xa1, g1-g4xa7, g1-g4xd5, g1-g4xe3, g1-g4xe5]
    line: [g1-g4xa1, a7-a4, f4-f2xa4, d5-d6, f2-f4xd6]
  - game: shax
    kind: win-in-3
    position: "black: a1 c5 d3 f2 f4 g7; white: b2 b6 c4; turn: black"
    answer: [g7-g4]
    line: [g7-g4, c4-b4xa1, d3-e3, b2-d2, e3-e4xb4]
  - game: shax
    kind: win-in-4
    position: "black: c4 d5 d7 e3 f2 f4 f6 g1 g7; white: b6 c5 d1 d3 d6 e4; turn: black"
    answer: [f4-g4xe4]
    line: [f4-g4xe4, b6-b4, g4-f4xb4, d1-a1, f4-g4xa1, d3-c3, g4-f4xc3]
  - game: shax
    kind: win-in-4
    position: "black: a7 c5 d6 g7; white: b2 d1 d3 f4; turn: black"
    answer: [d6-d7xb2, d6-d7xd1, d6-d7xd3]
    line: [d6-d7xb2, f4-f2, c5-d5, f2-d2xa7, d7-d6, d1-a1, g7-d7xa1]
  - game: shax
    kind: win-in-4
    position: "black: a4 b4 c4 g7; white: d6 d7 e4 g1; turn: white"
    answer: [e4-e5]
    line: [e4-e5, a4-a1, e5-d5xb4, a1-a4, d5-c5, a4-a1, c5-d5xa1]
  - game: shax
    kind: win-in-4
    position: "black: a7 b2 b4 c5 d1 d3 d6 e3 f2; white: a1 c3 c4 d2 e5 f6; turn: black"
    answer: [d6-b6xd2]
    line: [d6-b6xd2, a1-a4, b2-d2xa4, e5-d5, d2-b2xc3, c4-c3, b2-d2xc3]
  - game: shax
    kind: win-in-4
    position: "black: a1 d1 f4 g1; white: a4 b2 d2 e5 f2; turn: white"
    answer: [b2-b4]
    line: [b2-b4, f4-e4, b4-b2xa1, d1-a1, b2-b4, a1-d1, b4-b2xd1]
  - game: shax
    kind: win-in-4
    position: "black: a1 a4 b2 d2 f2; white: c5 d5 e4 e5 g4; turn: white"
    answer: [e4-f4]
    line: [e4-f4, a1-d1, e5-e4xf2, a4-a1, e4-e5xa1, b2-b4, e5-e4xb4]
  - game: shax
    kind: win-in-4
    position: "black: a1 c5 d1 d5 e3 e4 f2; white: c4 d2 d7 f4 g4; turn: black"
    answer: [d5-e5xd2]
    line: [d5-e5xd2, c4-b4, e3-d3, b4-a4, f2-d2xa4, d7-a7, d3-e3xa7]
  - game: shax
    kind: win-in-4
    position: "black: b4 f2 f6 g4; white: a1 d1 e3 e4 e5 g1; turn: white"
    answer: [e4-f4]
    line: [e4-f4, b4-a4, f4-e4xa4, g4-f4xa1, e3-d3, f2-d2, d3-e3xd2]
  - game: shax
    kind: win-in-4
    position: "black: a7 e4 f2 f4 g4; white: c3 c4 d2 d5; turn: black"
    answer: [f4-f6]
    line: [f4-f6, d5-c5xa7, e4-f4xc3, c4-b4, f4-e4, b4-a4, e4-f4xa4]
  - game: shax
    kind: win-in-4
    position: "black: a1 b6 d1 d5 d7 f2 f4 f6 g1; white: a7 d3 e4 e5 g4 g7; turn: black"
    answer: [f6-d6xd3, f6-d6xe4, f6-d6xe5]
    line: [f6-d6xd3, a7-a4, d6-f6xa4, e4-e3, f6-d6xe3, e5-e4, d6-f6xe4]
  - game: shax
    kind: win-in-4
    position: "black: a4 b2 b4 c4 d3 d6 f4 f6 g1; white: a7 c3 c5 d1 e4 f2; turn: black"
    answer: [b4-b6xa7, b4-b6xc3, b4-b6xc5, b4-b6xd1, b4-b6xe4, b4-b6xf2]
    line: [b4-b6xa7, c5-d5, b6-b4xc3, d1-a1, b4-b6xa1, d5-c5, a4-b4xc5]
  - game: shax
    kind: win-in-4
    position: "black: b2 b6 g1 g4 g7; white: a4 c3 c4 c5 d3 e3 f2 f6; turn: white"
    answer: [c4-b4]
    line: [c4-b4, b2-d2, c3-c4xg1, b6-d6, c4-c3xd2, d6-b6, b4-c4xb6]
