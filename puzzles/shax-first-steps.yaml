# Made by make.sh in this folder, with: pebblepress puzzles shax --kind suran,win-in-1 --count 24 --seed 4
format: 1
title: "Shax: first steps"
description: "Which slide makes a jare? Suran and wins in 1"
seed: 4
puzzles:
  - game: shax
    kind: suran
    position: "black: a1 a4 a7 b6 c5 d1 d3 f2 f4 f6 g4; white: b4 c3 c4 d2 d5 d6 e4 g1 g7; turn: white"
    answer: [g7-d7]
  - game: shax
    kind: suran
    position: "black: b2 b4 d1 d2 d6 e3 e5; white: a4 b6 c3 c4 c5 d7 f2 f6 g7; turn: white"
    answer: [a4-a7]
  - game: shax
    kind: suran
    position: "black: a1 a4 a7 c3 d7 e3 e5 g7; white: b2 b6 c4 c5 d2 d3 f2 f4 f6; turn: white"
    answer: [c4-b4]
  - game: shax
    kind: suran
    position: "black: a4 b2 c3 d1 d3 d6 e5 f6 g1; white: a7 b4 b6 c5 d2 d5 d7 e3 e4 f4 g7; turn: black"
    answer: [a4-a1]
  - game: shax
    kind: suran
    position: "black: a4 b2 b4 c4 d2 d5 d7 e3 f4 f6 g1; white: a7 b6 c5 d1 d6 e4 e5 g4 g7; turn: black"
    answer: [d2-f2, f4-f2]
  - game: shax
    kind: suran
    position: "black: a1 a4 a7 b2 c5 d3 d7 e5 f6 g1 g4; white: b6 c3 d1 d2 d5 e3 e4 f2 f4; turn: black"
    answer: [d7-g7, g4-g7]
  - game: shax
    kind: win-in-1
    position: "black: b4 c4 e5; white: d5 d7 f6 g7; turn: white"
    answer: [f6-d6xb4, f6-d6xc4, f6-d6xe5]
    line: [f6-d6xb4]
  - game: shax
    kind: win-in-1
    position: "black: a7 d3 d7; white: c4 c5 d5 e4; turn: white"
    answer: [e4-e5xa7, e4-e5xd3, e4-e5xd7]
    line: [e4-e5xa7]
  - game: shax
    kind: win-in-1
    position: "black: c4 d5 e5 g1; white: a4 c3 d7; turn: black"
    answer: [c4-c5xa4, c4-c5xc3, c4-c5xd7]
    line: [c4-c5xa4]
  - game: shax
    kind: win-in-1
    position: "black: d7 e4 e5; white: b2 d2 f4 g1; turn: white"
    answer: [f4-f2xd7, f4-f2xe4, f4-f2xe5]
    line: [f4-f2xd7]
  - game: shax
    kind: win-in-1
    position: "black: a4 c5 d1 g4 g7; white: b4 d2 f2; turn: black"
    answer: [d1-g1xb4, d1-g1xd2, d1-g1xf2]
    line: [d1-g1xb4]
  - game: shax
    kind: win-in-1
    position: "black: b6 d7 f4; white: a4 c5 d1 d6 g1; turn: white"
    answer: [a4-a1xb6, a4-a1xd7, a4-a1xf4]
    line: [a4-a1xb6]
  - game: shax
    kind: win-in-1
    position: "black: b4 d3 d7 e4 e5; white: a1 c3 d6; turn: black"
    answer: [d3-e3xa1, d3-e3xc3, d3-e3xd6]
    line: [d3-e3xa1]
  - game: shax
    kind: win-in-1
    position: "black: a1 b4 e4; white: c4 d3 d6 e3 f4; turn: white"
    answer: [c4-c3xa1, c4-c3xb4, c4-c3xe4]
    line: [c4-c3xa1]
  - game: shax
    kind: win-in-1
    position: "black: b6 c3 d2 e3 f6; white: a1 d1 g4; turn: black"
    answer: [d2-d3xa1, d2-d3xd1, d2-d3xg4]
    line: [d2-d3xa1]
  - game: shax
    kind: win-in-1
    position: "black: a4 b6 c3 e3 f4 g4; white: c5 d1 f2; turn: black"
    answer: [e3-e4xc5, e3-e4xd1, e3-e4xf2]
    line: [e3-e4xc5]
  - game: shax
    kind: win-in-1
    position: "black: c3 d7 e3 g1 g4; white: b4 c5 f2; turn: black"
    answer: [d7-g7xb4, d7-g7xc5, d7-g7xf2]
    line: [d7-g7xb4]
  - game: shax
    kind: win-in-1
    position: "black: a1 d3 d7; white: a7 b4 d1 d2 e4 f2; turn: white"
    answer: [b4-b2xa1, b4-b2xd3, b4-b2xd7]
    line: [b4-b2xa1]
  - game: shax
    kind: suran
    position: "black: a7 b2 b6 c5 d1 d3 e3 e4 e5 f2; white: a1 a4 b4 c4 d5 d6 d7 f4 g1 g4 g7; turn: black"
    answer: [b2-d2, d1-d2, d3-d2, f2-d2]
  - game: shax
    kind: suran
    position: "black: a1 b2 d2 e3 e4 f2; white: a7 c3 d3 d5 d6 g7; turn: white"
    answer: [a7-d7, d6-d7, g7-d7]
  - game: shax
    kind: suran
    position: "black: a4 c3 d1 d2 d3 d7 f6; white: a1 b2 b6 c4 d5 e5 f4 g4; turn: white"
    answer: [c4-b4, c4-c5, e5-e4]
  - game: shax
    kind: suran
    position: "black: a1 a7 b4 c4 d2 d5 f2 f4 g7; white: b2 b6 c3 c5 d6 e3 e4 e5 g1; turn: black"
    answer: [a1-a4, a7-a4, b4-a4]
  - game: shax
    kind: suran
    position: "black: b4 c5 f6 g4; white: a1 d2 d3 d5 d6 g1; turn: white"
    answer: [a1-d1, d2-d1, g1-d1]
  - game: shax
    kind: suran
    position: "black: d1 d2 e4 e5 f2 f6 g4; white: a4 b4 c5 d6 d7 g1; turn: black"
    answer: [e4-f4, f2-f4, f6-f4, g4-f4]
