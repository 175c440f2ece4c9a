# Made by make.sh in this folder, with: pebblepress puzzles shax --kind suran,win-in-1 --count 24 --seed 4
format: 1
title: "Shax: first steps"
description: "Which slide makes a jare? Suran and wins in 1"
seed: 4
puzzles:
  - game: shax
    kind: win-in-1
    idea: fill-the-middle
    position: "black: c3 d2 e3; white: a4 e4 f6; turn: black"
    answer: [d2-d3xa4, d2-d3xe4, d2-d3xf6]
    line: [d2-d3xa4]
  - game: shax
    kind: win-in-1
    idea: fill-the-end
    position: "black: d7 g1 g4; white: c5 d5 e4; turn: black"
    answer: [d7-g7xc5, d7-g7xd5, d7-g7xe4]
    line: [d7-g7xc5]
  - game: shax
    kind: win-in-1
    idea: fill-the-middle
    position: "black: a4 b2 b6 d3; white: c5 d6 e5; turn: black"
    answer: [a4-b4xc5, a4-b4xd6, a4-b4xe5]
    line: [a4-b4xd6]
  - game: shax
    kind: win-in-1
    idea: fill-the-end
    position: "black: a4 d1 d2 g1; white: f6 g4 g7; turn: black"
    answer: [a4-a1xf6, a4-a1xg4, a4-a1xg7]
    line: [a4-a1xf6]
  - game: shax
    kind: win-in-1
    idea: fill-the-middle
    position: "black: a4 b6 c4 d7; white: c3 c5 d6; turn: black"
    answer: [b6-b4xc3, b6-b4xc5, b6-b4xd6]
    line: [b6-b4xc5]
  - game: shax
    kind: win-in-1
    idea: fill-the-end
    position: "black: d2 e3 f4; white: a1 c3 d1 g4; turn: white"
    answer: [g4-g1xd2, g4-g1xe3, g4-g1xf4]
    line: [g4-g1xe3]
  - game: shax
    kind: win-in-1
    idea: fill-the-middle
    position: "black: a4 b2 c3 c4; white: d3 d6 e4; turn: black"
    answer: [b2-b4xd3, b2-b4xd6, b2-b4xe4]
    line: [b2-b4xd6]
  - game: shax
    kind: win-in-1
    idea: fill-the-end
    position: "black: a7 d3 e4 e5; white: d1 d2 g7; turn: black"
    answer: [d3-e3xd1, d3-e3xd2, d3-e3xg7]
    line: [d3-e3xd1]
  - game: shax
    kind: win-in-1
    idea: fill-the-middle
    position: "black: b4 c3 d5; white: d1 d3 e3 f2 g7; turn: white"
    answer: [f2-d2xb4, f2-d2xc3, f2-d2xd5]
    line: [f2-d2xd5]
  - game: shax
    kind: suran
    idea: fill-the-end
    position: "black: c4 c5 d1 d6 f2 f4; white: a7 b6 d3; turn: black"
    answer: [d6-f6]
  - game: shax
    kind: win-in-1
    idea: fill-the-middle
    position: "black: b6 c4 e3; white: a7 e4 f2 g1 g4; turn: white"
    answer: [f2-f4xb6, f2-f4xc4, f2-f4xe3]
    line: [f2-f4xc4]
  - game: shax
    kind: win-in-1
    idea: fill-the-end
    position: "black: b2 c4 d2; white: d5 e3 e4 f2 f4 f6; turn: white"
    answer: [d5-e5xb2, d5-e5xc4, d5-e5xd2]
    line: [d5-e5xb2]
  - game: shax
    kind: suran
    idea: fill-the-middle
    position: "black: b6 e4 f6 g4; white: a1 c3 d6 d7 e5 g1; turn: black"
    answer: [f6-f4]
  - game: shax
    kind: win-in-1
    idea: fill-the-end
    position: "black: c4 c5 d3; white: d5 e3 e4 e5 f4 g7; turn: white"
    answer: [g7-g4xc4, g7-g4xc5, g7-g4xd3]
    line: [g7-g4xd3]
  - game: shax
    kind: suran
    idea: fill-the-middle
    position: "black: a1 c3 d3 g4; white: a4 b6 e3 e5 f4 g1; turn: white"
    answer: [f4-e4]
  - game: shax
    kind: suran
    idea: fill-the-end
    position: "black: a4 a7 b4 c4 d1 d7 e5 g7; white: b2 b6 d2 d6 f4 g1; turn: black"
    answer: [d1-a1]
  - game: shax
    kind: suran
    idea: fill-the-middle
    position: "black: a1 a4 b4 d7 e5; white: b2 c3 c5 d3 d5 e3 f2 g7; turn: white"
    answer: [d3-d2]
  - game: shax
    kind: suran
    idea: fill-the-end
    position: "black: a1 c4 d1 d3 d5 d7 e4 e5 f6 g1; white: b4 c3 c5 d2 e3 f2 f4 g7; turn: white"
    answer: [b4-b2]
  - game: shax
    kind: suran
    idea: fill-the-middle
    position: "black: a4 b4 c5 d1 d2 d3 g1 g4 g7; white: a7 b6 d5 d7 e3 f6; turn: white"
    answer: [b6-d6, d5-d6, d7-d6, f6-d6]
  - game: shax
    kind: suran
    idea: fill-the-end
    position: "black: a4 b4 c3 c5 d1; white: a1 f2 f4 g4; turn: black"
    answer: [b4-c4, c3-c4, c5-c4]
  - game: shax
    kind: suran
    idea: fill-the-middle
    position: "black: a1 b4 b6 c3 c5 d6 e4 f2 f6 g4 g7; white: a4 c4 d1 d2 d3 d7 e3 g1; turn: black"
    answer: [e4-f4, f2-f4, f6-f4, g4-f4]
  - game: shax
    kind: suran
    idea: fill-the-end
    position: "black: a4 b2 f2 f6; white: a1 b4 d2 d3 e5 g1; turn: white"
    answer: [a1-d1, d2-d1, g1-d1]
  - game: shax
    kind: suran
    idea: fill-the-middle
    position: "black: a7 c3 c5 d2 d5 d6 e5 f4 g7; white: a1 a4 b2 b6 c4 d1 e3 f2 f6 g1 g4; turn: white"
    answer: [a4-b4, b2-b4, b6-b4, c4-b4]
  - game: shax
    kind: suran
    idea: fill-the-end
    position: "black: a1 a7 c4 e4 f2 f4 f6 g4; white: b4 c5 d3 d6 d7 e5; turn: white"
    answer: [c5-d5, d6-d5, e5-d5]
