# Made by make.sh in this folder, with: pebblepress puzzles shax --kind win-in-3,win-in-4 --count 24 --seed 14
format: 1
title: "Shax: win in three or four"
description: "Wins in 3 and 4"
seed: 14
puzzles:
  - game: shax
    kind: win-in-3
    idea: quiet-move
    position: "black: a7 d7 f2; white: a1 a4 d3; turn: black"
    answer: [f2-f4]
    line: [f2-f4, d3-d2, f4-g4, d2-d1, g4-g7xd1]
  - game: shax
    kind: win-in-3
    idea: take-the-threat
    position: "black: a7 b4 c4; white: b6 c5 d5 f6; turn: black"
    answer: [a7-a4xb6, a7-a4xf6]
    line: [a7-a4xf6, d5-e5, a4-a7, b6-d6, a7-a4xd6]
  - game: shax
    kind: win-in-3
    idea: quiet-move
    position: "black: c5 d3 e4; white: a1 b2 c3; turn: white"
    answer: [c3-c4]
    line: [c3-c4, e4-e3, b2-b4, d3-c3, a1-a4xe3]
  - game: shax
    kind: win-in-3
    idea: capture-first
    position: "black: d3 e4 f4 g7; white: c4 d5 d6 e5; turn: white"
    answer: [c4-c5xd3, c4-c5xe4, c4-c5xf4, c4-c5xg7]
    line: [c4-c5xg7, f4-f6, c5-c4, d3-e3, c4-c5xf6]
  - game: shax
    kind: win-in-3
    idea: take-the-threat
    position: "black: a4 c3 d7 e3 g7; white: a1 b6 d2 g1; turn: black"
    answer: [a4-a7xa1, a4-a7xd2, a4-a7xg1]
    line: [a4-a7xd2, g1-d1, a7-a4, d1-g1, a4-a7xb6]
  - game: shax
    kind: win-in-3
    idea: capture-first
    position: "black: a7 b6 d5 d6; white: a4 b4 c4 f6; turn: black"
    answer: [a7-d7xa4, a7-d7xb4, a7-d7xc4, a7-d7xf6]
    line: [a7-d7xa4, c4-c5, d7-a7, b4-c4, a7-d7xf6]
  - game: shax
    kind: win-in-3
    idea: block
    position: "black: e5 f4 g4; white: a4 b4 c4 e3; turn: white"
    answer: [e3-e4]
    line: [e3-e4, f4-f6, a4-a1, g4-f4, a1-a4xf4]
  - game: shax
    kind: win-in-3
    idea: quiet-move
    position: "black: a7 c5 d5 f6 g4; white: d3 e4 e5; turn: black"
    answer: [g4-g7]
    line: [g4-g7, d3-e3xa7, f6-d6, e3-d3, g7-d7xd3]
  - game: shax
    kind: win-in-3
    idea: block
    position: "black: a4 c3 d1 d5 e5; white: b2 d3 f2; turn: black"
    answer: [d1-d2]
    line: [d1-d2, d3-e3, c3-c4, e3-d3, c4-c5xf2]
  - game: shax
    kind: win-in-3
    idea: make-a-threat
    position: "black: d5 d6 g7; white: c3 c4 c5 e3 f6; turn: white"
    answer: [c3-d3]
    line: [c3-d3, g7-d7xd3, e3-d3, d7-g7, d3-c3xg7]
  - game: shax
    kind: win-in-3
    idea: quiet-move
    position: "black: d6 f2 f4; white: a7 b6 d7 e3 e4 e5; turn: white"
    answer: [d7-g7]
    line: [d7-g7, d6-f6xa7, e3-d3, f4-g4, d3-e3xg4]
  - game: shax
    kind: win-in-3
    idea: make-a-threat
    position: "black: b4 d6 f6; white: c3 c5 d1 d5 d7 e5; turn: white"
    answer: [c5-c4]
    line: [c5-c4, b4-b6xc4, c3-c4, b6-b4, c4-c5xb4]
  - game: shax
    kind: win-in-4
    idea: waiting-move
    position: "black: a1 a4 g1; white: c4 d3 d5 e4; turn: black"
    answer: [a1-d1]
    line: [a1-d1, e4-e3, a4-a1xc4, d5-e5, a1-a4, e3-e4, a4-a1xe5]
  - game: shax
    kind: win-in-4
    idea: out-of-reach
    position: "black: b4 c5 e5 f2; white: b2 c3 d1; turn: white"
    answer: [b2-d2]
    line: [b2-d2, b4-c4, c3-d3xe5, c4-c3, d1-g1, c5-c4, g1-d1xf2]
  - game: shax
    kind: win-in-4
    idea: waiting-move
    position: "black: f2 g1 g7; white: c4 d3 d5 e4; turn: black"
    answer: [f2-f4]
    line: [f2-f4, d3-e3, f4-g4xd5, c4-c3, g4-f4, e3-d3, f4-g4xc3]
  - game: shax
    kind: win-in-4
    idea: out-of-reach
    position: "black: b4 b6 d3; white: a7 c5 e5 f4; turn: black"
    answer: [d3-d2]
    line: [d3-d2, f4-e4, d2-b2xe5, e4-e5, b2-d2, e5-d5, d2-b2xa7]
  - game: shax
    kind: win-in-4
    idea: get-there-first
    position: "black: c3 e3 e4; white: a1 d7 g1 g7; turn: black"
    answer: [e3-d3]
    line: [e3-d3, g7-g4, e4-e3xg4, d7-a7, e3-e4, g1-d1, e4-e3xa7]
  - game: shax
    kind: win-in-4
    idea: block
    position: "black: d5 d6 g7; white: a7 c4 d2 d3; turn: white"
    answer: [a7-d7]
    line: [a7-d7, d6-f6, c4-c3, d5-d6, d3-e3, g7-g4, d2-d3xg4]
  - game: shax
    kind: win-in-4
    idea: open-and-close
    position: "black: c3 d3 d7 f4; white: d2 g1 g4 g7; turn: white"
    answer: [g1-d1]
    line: [g1-d1, f4-e4, d1-g1xe4, d7-d6, g1-d1, d6-d5, d1-g1xd5]
  - game: shax
    kind: win-in-4
    idea: get-there-first
    position: "black: a7 b2 b6 d7; white: e3 e5 g4 g7; turn: white"
    answer: [g4-f4]
    line: [g4-f4, a7-a4, f4-e4xa4, b6-b4, e4-f4, d7-d6, f4-e4xd6]
  - game: shax
    kind: win-in-4
    idea: take-the-threat
    position: "black: c4 c5 d3 e3; white: d6 d7 e4 e5; turn: white"
    answer: [e5-d5xc4]
    line: [e5-d5xc4, c5-c4, e4-e5, c4-c3xd7, d5-c5, c3-c4, d6-d5xe3]
  - game: shax
    kind: win-in-4
    idea: open-and-close
    position: "black: f4 g1 g4 g7; white: a1 d1 d3 e3; turn: black"
    answer: [g7-d7]
    line: [g7-d7, d3-d2, d7-g7xe3, d2-b2, g7-d7, a1-a4, d7-g7xb2]
  - game: shax
    kind: win-in-4
    idea: get-there-first
    position: "black: b6 f2 f4 g1; white: b4 c3 d3 e3; turn: black"
    answer: [b6-d6]
    line: [b6-d6, c3-c4, d6-f6xd3, b4-b6, f6-d6, e3-d3, d6-f6xd3]
  - game: shax
    kind: win-in-4
    idea: take-the-threat
    position: "black: d6 e4 f2 g4; white: c4 c5 d3 e5; turn: white"
    answer: [d3-c3xe4, d3-c3xf2, d3-c3xg4]
    line: [d3-c3xg4, d6-f6, c5-d5, e4-f4xd5, e5-d5, f4-e4, d5-c5xf2]
