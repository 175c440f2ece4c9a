# Made by make.sh in this folder, with: pebblepress puzzles shax --kind win-in-2 --count 24 --seed 7
format: 1
title: "Shax: win in two"
description: "Wins in 2, with a capture or a quiet first move"
seed: 7
puzzles:
  - game: shax
    kind: win-in-2
    position: "black: c3 e5 g1 g7; white: a1 a4 a7 d3 d5 d6; turn: white"
    answer: [a7-d7xc3, a7-d7xe5, a7-d7xg1, a7-d7xg7]
    line: [a7-d7xc3, e5-e4, d7-a7xe4]
  - game: shax
    kind: win-in-2
    position: "black: a1 b6 d7 e4 f2 f6; white: b2 d6 e5 g7; turn: black"
    answer: [e4-f4xd6]
    line: [e4-f4xd6, b2-b4, d7-d6xb4]
  - game: shax
    kind: win-in-2
    position: "black: b6 d6 f6; white: c5 d5 e3; turn: white"
    answer: [e3-e4]
    line: [e3-e4, b6-b4, e4-e5xb4]
  - game: shax
    kind: win-in-2
    position: "black: a7 c5 d1 d6 f2 g4 g7; white: c3 d3 f4 g1; turn: black"
    answer: [d6-d7xg1]
    line: [d6-d7xg1, c3-c4, d1-g1xc4]
  - game: shax
    kind: win-in-2
    position: "black: a7 d5 f2 g1; white: a1 b2 d1 d3 d6 d7 e5; turn: white"
    answer: [b2-d2xd5]
    line: [b2-d2xd5, a7-a4, e5-d5xa4]
  - game: shax
    kind: win-in-2
    position: "black: b4 d5 e4; white: a4 b6 c3 c5 e3 f2; turn: white"
    answer: [f2-d2]
    line: [f2-d2, b4-b2, d2-d3xb2]
  - game: shax
    kind: win-in-2
    position: "black: c4 d6 d7; white: a1 a4 a7 b4 c5 f4; turn: white"
    answer: [a1-d1]
    line: [a1-d1, c4-c3, d1-a1xc3]
  - game: shax
    kind: win-in-2
    position: "black: a1 a7 b4 d3 d6 g4 g7; white: d2 d7 e3 g1; turn: black"
    answer: [b4-a4xd7]
    line: [b4-a4xd7, d2-b2, d6-d7xb2]
  - game: shax
    kind: win-in-2
    position: "black: a4 d2 f2 g4; white: b6 d6 f6; turn: black"
    answer: [a4-b4]
    line: [a4-b4, d6-d5, b4-b2xb6]
  - game: shax
    kind: win-in-2
    position: "black: b2 b4 c3 d7 e4; white: a1 d1 g1; turn: black"
    answer: [d7-d6]
    line: [d7-d6, a1-a4, d6-b6xa4]
  - game: shax
    kind: win-in-2
    position: "black: b2 d3 d5 d7 e3 g7; white: a1 d1 g1; turn: black"
    answer: [d7-d6]
    line: [d7-d6, a1-a4, g7-d7xa4]
  - game: shax
    kind: win-in-2
    position: "black: a1 a7 d5; white: b6 c4 d7 e3 f4; turn: white"
    answer: [d7-d6]
    line: [d7-d6, a1-a4, f4-f6xa4]
  - game: shax
    kind: win-in-2
    position: "black: f2 f6 g1; white: a1 c4 e5 f4 g7; turn: white"
    answer: [g7-g4]
    line: [g7-g4, f2-d2, e5-e4xd2]
  - game: shax
    kind: win-in-2
    position: "black: b2 d2 d3 f2 f6; white: b6 d5 d7; turn: black"
    answer: [d2-d1]
    line: [d2-d1, b6-d6xb2, f2-d2xd5]
  - game: shax
    kind: win-in-2
    position: "black: a4 a7 b4 d1 e3 g1; white: b2 d2 f4 g7; turn: black"
    answer: [a4-a1xb2, a4-a1xd2, a4-a1xf4]
    line: [a4-a1xb2, d2-b2, b4-a4xb2]
  - game: shax
    kind: win-in-2
    position: "black: b2 d1 d2 d3; white: d5 d6 g7; turn: black"
    answer: [d2-f2]
    line: [d2-f2, g7-d7xb2, f2-d2xd5]
  - game: shax
    kind: win-in-2
    position: "black: e4 f2 f6 g7; white: a4 b2 c4 d5 e5 g1; turn: white"
    answer: [b2-b4xe4, b2-b4xf2, b2-b4xf6]
    line: [b2-b4xe4, f2-d2, c4-c5xd2]
  - game: shax
    kind: win-in-2
    position: "black: c5 d5 e3 e5 f4 g4; white: a4 b6 d6 f6; turn: black"
    answer: [e5-e4xa4, e5-e4xb6, e5-e4xd6, e5-e4xf6]
    line: [e5-e4xa4, b6-b4, d5-e5xb4]
  - game: shax
    kind: win-in-2
    position: "black: a7 d2 d5 f2 f4 f6; white: b6 g4 g7; turn: black"
    answer: [f6-d6]
    line: [f6-d6, g7-d7, d6-f6xb6]
  - game: shax
    kind: win-in-2
    position: "black: b4 c4 d5 e5; white: c3 d7 f2 f6 g1 g4; turn: white"
    answer: [d7-g7xc4, d7-g7xd5, d7-g7xe5]
    line: [d7-g7xc4, b4-a4, g4-f4xa4]
  - game: shax
    kind: win-in-2
    position: "black: b6 d5 d6 f6; white: a4 b2 d1 d3 e4 e5; turn: white"
    answer: [b2-d2xb6, b2-d2xd5, b2-d2xf6]
    line: [b2-d2xb6, d5-c5, d3-e3xc5]
  - game: shax
    kind: win-in-2
    position: "black: b4 c3 e5 f2 f4 f6; white: b6 d5 d7; turn: black"
    answer: [f6-d6]
    line: [f6-d6, d5-c5, d6-f6xb6]
  - game: shax
    kind: win-in-2
    position: "black: a1 b6 c3 g1; white: e3 e4 e5 f2 f6 g4; turn: white"
    answer: [e4-f4xa1, e4-f4xb6, e4-f4xc3, e4-f4xg1]
    line: [e4-f4xa1, b6-b4, e3-e4xb4]
  - game: shax
    kind: win-in-2
    position: "black: b2 d2 d7 f6; white: a4 b4 c3 c5 d3 e3 f4; turn: white"
    answer: [c3-c4xb2, c3-c4xd2, c3-c4xd7, c3-c4xf6]
    line: [c3-c4xb2, d2-b2, c4-c3xb2]
