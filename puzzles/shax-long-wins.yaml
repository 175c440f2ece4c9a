# Made by make.sh in this folder, with: pebblepress puzzles shax --kind win-in-5,win-in-6,win-in-7 --count 18 --seed 16
format: 1
title: "Shax: long wins"
description: "Wins in 5 to 7"
seed: 16
puzzles:
  - game: shax
    kind: win-in-5
    idea: block
    position: "black: b2 b6 c4; white: a4 d1 e3 f2; turn: white"
    answer: [a4-b4]
    line: [a4-b4, c4-c3, d1-g1, c3-c4, e3-e4, c4-c5, f2-f4, c5-c4, g1-g4xb2]
  - game: shax
    kind: win-in-5
    idea: quiet-move
    position: "black: b2 b4 d3 d6; white: e3 e5 f2 g4; turn: black"
    answer: [d3-c3]
    line: [d3-c3, f2-f4, d6-b6xf4, g4-f4, c3-c4, f4-e4xb2, b4-b2, e3-d3, c4-b4xe5]
  - game: shax
    kind: win-in-5
    idea: get-there-first
    position: "black: a7 c3 d1 g1; white: b6 d5 f2 f4; turn: black"
    answer: [a7-a4]
    line: [a7-a4, d5-d6, a4-a1xd6, b6-d6, c3-d3, d6-f6xd3, g1-g4, f4-e4, g4-g1xe4]
  - game: shax
    kind: win-in-5
    idea: take-the-threat
    position: "black: d2 d3 g1; white: b2 c4 d5 e4 e5; turn: black"
    answer: [g1-d1xc4, g1-d1xd5]
    line: [g1-d1xc4, e4-e3, d1-g1, e5-e4, g1-d1xd5, e4-e5, d1-g1, e5-e4, g1-d1xb2]
  - game: shax
    kind: win-in-5
    idea: make-a-threat
    position: "black: d1 d3 d6 f2; white: e3 e4 e5 g4; turn: white"
    answer: [e4-f4]
    line: [e4-f4, f2-d2xf4, g4-f4, d1-a1, f4-e4xa1, d6-d5, e4-f4, d2-b2, f4-e4xb2]
  - game: shax
    kind: win-in-5
    idea: capture-first
    position: "black: c3 c5 d1 d5 e5; white: b4 b6 d7 f6; turn: white"
    answer: [d7-d6xd5]
    line: [d7-d6xd5, d1-d2, d6-d7, d2-d3, d7-d6xd3, c3-c4, d6-d7, c5-d5, d7-d6xc4]
  - game: shax
    kind: win-in-6
    idea: out-of-reach
    position: "black: a1 b2 f4 f6 g1; white: b4 c3 c4 d2; turn: white"
    answer: [c4-c5]
    line: [c4-c5, f4-g4, b4-c4xg4, f6-f4, c4-b4, f4-g4, b4-c4xg4, g1-d1, c4-b4, d1-g1, b4-c4xa1]
  - game: shax
    kind: win-in-6
    idea: open-and-close
    position: "black: b2 b4 b6 c5 f4; white: a4 c3 d1 d6 e5; turn: black"
    answer: [b2-d2]
    line: [b2-d2, d1-a1, d2-b2xa1, a4-a7, b2-d2, e5-d5, d2-b2xa7, d6-f6, b2-d2, c3-c4, d2-b2xf6]
  - game: shax
    kind: win-in-6
    idea: take-the-threat
    position: "black: c3 d3 d5 e3 e4; white: d2 d6 f2 f4 g4; turn: white"
    answer: [d6-f6xd5, d6-f6xe4]
    line: [d6-f6xd5, c3-c4, d2-b2, c4-c3xg4, f2-d2, c3-c4, d2-f2xc4, e4-e5, f2-d2, e3-e4, d2-f2xd3]
  - game: shax
    kind: win-in-6
    idea: block
    position: "black: b6 d6 e3 f6 g1 g7; white: a4 d2 e4 f2 g4; turn: black"
    answer: [f6-f4]
    line: [f6-f4, a4-b4, f4-f6xf2, d2-f2, f6-f4, e4-e5, f4-f6xe5, b4-a4, f6-f4, a4-a7, f4-f6xf2]
  - game: shax
    kind: win-in-6
    idea: capture-first
    position: "black: a1 a7 b2 b4 d6; white: d3 d5 e3 f4 g4 g7; turn: white"
    answer: [e3-e4xa1, e3-e4xa7, e3-e4xb2, e3-e4xb4, e3-e4xd6]
    line: [e3-e4xa7, a1-a4, d5-e5, d6-b6xe5, f4-f6, b2-d2, f6-f4xa4, d2-b2xe4, d3-e3, b4-a4, e3-e4xb6]
  - game: shax
    kind: win-in-6
    idea: open-and-close
    position: "black: a7 b4 e4 f2 f4 f6; white: a1 c5 d6 g4 g7; turn: black"
    answer: [f2-d2]
    line: [f2-d2, a1-d1, d2-f2xg4, g7-d7, f4-g4, c5-d5xe4, g4-f4xd5, d6-b6, f4-g4, d1-g1, g4-f4xb6]
  - game: shax
    kind: win-in-7
    idea: quiet-move
    position: "black: d3 e3 f6 g4 g7; white: a1 a7 b4 d7; turn: black"
    answer: [d3-d2]
    line: [d3-d2, b4-a4xg4, d2-f2, a1-d1, g7-g4, d1-a1xf2, f6-f4, a1-d1, e3-e4xd1, a4-a1, e4-e3, a7-a4, e3-e4xa1]
  - game: shax
    kind: win-in-7
    idea: make-a-threat
    position: "black: e4 f4 g4 g7; white: c5 d1 d6 d7 e3; turn: black"
    answer: [g4-g1]
    line: [g4-g1, c5-d5xf4, e4-f4, d5-e5, f4-g4xe5, d6-f6, g4-f4, d1-a1, f4-g4xe3, a1-a4, g4-f4, a4-a7, f4-g4xf6]
  - game: shax
    kind: win-in-7
    idea: get-there-first
    position: "black: a4 d2 g1 g4 g7; white: a7 d6 e5 f4; turn: white"
    answer: [a7-d7]
    line: [a7-d7, d2-d1, e5-d5xa4, d1-a1, d5-e5, g1-d1, e5-d5xd1, a1-d1, f4-f6, d1-g1xd5, d6-b6, g1-d1, d7-d6xd1]
  - game: shax
    kind: win-in-7
    idea: waiting-move
    position: "black: a1 b6 d6 f4 f6; white: a7 c4 d7 g4 g7; turn: white"
    answer: [a7-a4]
    line: [a7-a4, b6-b4, a4-a7xd6, a1-a4, g4-g1, f4-g4, d7-d6, b4-b6, d6-d7xg4, b6-d6, g7-g4, a4-b4, g4-g7xf6]
  - game: shax
    kind: win-in-7
    idea: capture-first
    position: "black: f2 f4 f6 g1 g7; white: a7 b6 d5 d7 e5; turn: white"
    answer: [b6-d6xf2, b6-d6xf4, b6-d6xf6, b6-d6xg1, b6-d6xg7]
    line: [b6-d6xf4, f6-f4, d5-c5, f4-g4xd6, d7-d6, f2-f4, d6-d5xg1, g4-g1, a7-d7, f4-g4xc5, d5-d6, g1-d1, e5-d5xd1]
  - game: shax
    kind: win-in-7
    idea: waiting-move
    position: "black: b2 c3 e4 e5 f2; white: a1 a4 b4 d6 f4; turn: black"
    answer: [c3-d3]
    line: [c3-d3, f4-f6, d3-e3xb4, d6-d7, e4-f4, d7-a7xe3, f2-d2, a7-d7, f4-f2xa4, a1-a4, f2-f4, a4-a7, f4-f2xa7]
