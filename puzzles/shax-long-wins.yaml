# Made by make.sh in this folder, with: pebblepress puzzles shax --kind win-in-5,win-in-6,win-in-7 --count 18 --seed 16
format: 1
title: "Shax: long wins"
description: "Wins in 5 to 7"
seed: 16
puzzles:
  - game: shax
    kind: win-in-5
    idea: quiet-move
    position: "black: a4 c5 e5 f4; white: d5 f6 g4; turn: white"
    answer: [g4-g7]
    line: [g4-g7, a4-b4, f6-d6, b4-c4, g7-d7xf4, c4-c3, d7-g7, c3-c4, g7-d7xc4]
  - game: shax
    kind: win-in-5
    idea: get-there-first
    position: "black: a1 d1 e3 g1; white: a4 d6 g4 g7; turn: white"
    answer: [a4-a7]
    line: [a4-a7, e3-d3, g7-d7, a1-a4, g4-g7xg1, d3-d2, g7-g4, d2-f2, g4-g7xf2]
  - game: shax
    kind: win-in-5
    idea: make-a-threat
    position: "black: a1 a4 a7 f6 g1; white: c4 e3 e5 f4; turn: black"
    answer: [a1-d1]
    line: [a1-d1, f4-e4xd1, g1-d1, e3-d3, d1-a1xe4, d3-c3, a1-d1, e5-d5, d1-a1xc3]
  - game: shax
    kind: win-in-5
    idea: block
    position: "black: a7 d5 d7 f6; white: b2 b4 b6 e3 f4; turn: white"
    answer: [b6-d6]
    line: [b6-d6, d7-g7, d6-b6xg7, f6-d6, f4-f2, a7-d7xf2, b4-c4, d7-g7, c4-b4xg7]
  - game: shax
    kind: win-in-5
    idea: take-the-threat
    position: "black: a7 c3 d1 d2 f2; white: a4 b2 b4 d5 d6; turn: black"
    answer: [c3-d3xb2]
    line: [c3-d3xb2, d5-c5, d2-b2, c5-c4xd3, d1-d2xc4, d6-d7, d2-d1, b4-b6, d1-d2xb6]
  - game: shax
    kind: win-in-5
    idea: capture-first
    position: "black: a7 b6 d6 d7 e5; white: b2 e4 f2 g4 g7; turn: black"
    answer: [e5-d5xb2, e5-d5xe4, e5-d5xf2, e5-d5xg4, e5-d5xg7]
    line: [e5-d5xe4, f2-d2, d5-e5, d2-d1, e5-d5xb2, d1-g1xd5, d6-f6, g1-d1, d7-d6xd1]
  - game: shax
    kind: win-in-6
    idea: open-and-close
    position: "black: b2 b4 b6 f4; white: a4 c4 c5 d1 d6; turn: black"
    answer: [b2-d2]
    line: [b2-d2, d6-d7, d2-b2xd7, d1-d2, b6-d6, d2-d3, d6-b6xd3, a4-a7, b6-d6, c4-c3, d6-b6xa7]
  - game: shax
    kind: win-in-6
    idea: out-of-reach
    position: "black: a1 a4 b6 e3 f6; white: b2 c5 d5 f4; turn: white"
    answer: [f4-e4]
    line: [f4-e4, b6-d6, e4-e5xa4, d6-d7, e5-e4, f6-f4, e4-e5xd7, f4-e4, c5-c4, e3-d3, c4-c5xa1]
  - game: shax
    kind: win-in-6
    idea: take-the-threat
    position: "black: b4 c4 c5 d1 d3; white: a1 a4 d7 f2; turn: white"
    answer: [d7-a7xc5]
    line: [d7-a7xc5, b4-b2, f2-d2, d1-g1, a1-d1, c4-c3, d1-a1xc3, d3-c3, a1-d1, g1-g4, d1-a1xc3]
  - game: shax
    kind: win-in-6
    idea: out-of-reach
    position: "black: a7 b6 d1 d3 d7; white: a4 b2 c3 e3; turn: white"
    answer: [b2-b4]
    line: [b2-b4, d3-d2, c3-c4xd7, d2-b2, c4-c3, d1-a1, c3-c4xa1, a7-d7, c4-c3, d7-a7, c3-c4xa7]
  - game: shax
    kind: win-in-6
    idea: quiet-move
    position: "black: b4 c3 c5 f2 f6; white: a1 a7 b2 d3 g1; turn: black"
    answer: [f2-d2]
    line: [f2-d2, d3-e3, b4-c4xa7, a1-d1, c4-b4, d1-a1, b4-c4xa1, e3-d3, c4-b4, d3-e3, b4-c4xg1]
  - game: shax
    kind: win-in-6
    idea: open-and-close
    position: "black: c3 d3 e3 e4 g7; white: b4 c4 c5 d5 e5; turn: black"
    answer: [d3-d2]
    line: [d3-d2, d5-d6, d2-d3xe5, d6-d5, d3-d2, b4-b2, d2-d3xb2, d5-e5, d3-d2, c5-d5, d2-d3xd5]
  - game: shax
    kind: win-in-7
    idea: waiting-move
    position: "black: b2 c3 e5; white: b4 b6 d1; turn: white"
    answer: [d1-d2]
    line: [d1-d2, e5-e4, b6-d6, e4-e3, d6-d7, e3-d3, b4-a4, d3-e3, d7-a7, e3-d3, d2-d1, d3-e3, d1-a1xe3]
  - game: shax
    kind: win-in-7
    idea: get-there-first
    position: "black: d7 f2 g1 g7; white: a1 a7 b2 d1 d2; turn: black"
    answer: [g7-g4]
    line: [g7-g4, a1-a4, d7-g7xa4, d2-d3, f2-d2, d3-c3, g7-d7, d1-a1, d7-g7xb2, a7-a4, g7-d7, a4-a7, d7-g7xc3]
  - game: shax
    kind: win-in-7
    idea: waiting-move
    position: "black: c3 d2 d3 e4; white: a1 f4 g1 g4 g7; turn: black"
    answer: [d2-d1]
    line: [d2-d1, a1-a4, e4-e3xg7, g4-g7, d3-d2, f4-g4xd2, d1-d2, g1-d1, d2-d3xg4, a4-a1, d3-d2, g7-g4, d2-d3xg4]
  - game: shax
    kind: win-in-7
    idea: capture-first
    position: "black: e3 f2 f4 f6 g4; white: a1 b4 b6 c4 d2; turn: black"
    answer: [e3-e4xa1, e3-e4xb4, e3-e4xd2]
    line: [e3-e4xa1, c4-c5, e4-e3, d2-b2xg4, e3-e4, b4-c4, f4-g4, c4-b4xg4, e4-f4xb2, b4-c4, f4-e4, c4-c3, e4-f4xb6]
  - game: shax
    kind: win-in-7
    idea: block
    position: "black: a7 b4 d1 d2 e3; white: c3 c4 c5 d7 f6; turn: white"
    answer: [c3-d3]
    line: [c3-d3, b4-a4, d3-c3xd1, d2-d1, f6-d6, d1-a1xc5, d6-d5, a1-d1, d5-c5xd1, a4-a1, c5-d5, a7-a4, d5-c5xa1]
  - game: shax
    kind: win-in-7
    idea: make-a-threat
    position: "black: c3 f2 f4 g1 g4; white: c4 c5 d1 d2 d3 d5; turn: white"
    answer: [d3-e3]
    line: [d3-e3, c3-d3, e3-e4, g4-g7, e4-e5xg7, f4-e4, d5-d6, f2-f4, d6-d5xg1, f4-f6, d5-d6, d3-e3, d6-d5xf6]
