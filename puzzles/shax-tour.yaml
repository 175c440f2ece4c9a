# Made by make.sh in this folder, with: pebblepress puzzles shax --kind all --count 20 --seed 14
format: 1
title: "A tour of shax"
description: "One puzzle of every kind"
seed: 14
puzzles:
  - game: shax
    kind: suran
    position: "black: a4 a7 b4 c3 c5 d1 f2 f6 g7; white: a1 c4 d2 d3 d5 d6 e3 e4 f4; turn: white"
    answer: [d5-e5]
  - game: shax
    kind: oodan
    position: "black: a4 a7 b2 b4 c3 c4 c5 d3 d7 e5 f4; white: a1 d1 d2 e3 e4 f2 g1 g4 g7; turn: black; called: yes"
    answer: [d7-d6, e5-d5, f4-f6]
  - game: shax
    kind: win-in-1
    position: "black: a1 a4 b4 b6 c3 d5; white: e4 g1 g4; turn: black"
    answer: [c3-c4xe4, c3-c4xg1, c3-c4xg4]
    line: [c3-c4xe4]
  - game: shax
    kind: defend-1
    position: "black: c3 d1 d3 f2 g4; white: b2 b4 e5; turn: white"
    answer: [b2-d2]
    line: [b2-d2]
  - game: shax
    kind: irmaan
    position: "black: a1 a7 c3 d7 e5 g1 g4; white: a4 b4 c4 d1 d2 d3 d5 f2 f4 f6; turn: white"
    answer: [b4-b2xd7, b4-b2xg4]
    line: [b4-b2xd7, a7-d7, b2-b4xg1, d7-a7, b4-b2xa1, a7-d7, b2-b4xc3, d7-a7, b4-b2xa7]
  - game: shax
    kind: win-in-2
    position: "black: e4 f4 g4; white: b2 e3 f2; turn: white"
    answer: [e3-d3]
    line: [e3-d3, e4-e3, d3-d2xe3]
  - game: shax
    kind: defend-2
    position: "black: b4 d5 e5; white: d7 f2 f4 f6; turn: black"
    answer: [b4-c4]
    line: [b4-c4]
  - game: shax
    kind: first-jare-in-2
    position: "black: d2 e4 e5 f4; white: c5 d1 e3 g4; turn: black; phase: placing"
    answer: [f2]
    line: [f2, b2, f6]
  - game: shax
    kind: guarded-irmaan
    position: "black: b2 d1 d5 d7 e5; white: c4 d6 f4 g1 g7; turn: white"
    answer: [f4-g4]
    line: [f4-g4xb2, d1-a1, g4-f4, a1-a4, f4-g4xa4, d5-c5, g4-f4, c5-d5, f4-g4xd5]
  - game: shax
    kind: irmaan-in-1
    position: "black: a4 b2 b6 d1 d3 d5 e3 f2 g4; white: a7 c3 c4 c5 d2 d6 d7 f4 g1 g7; turn: black"
    answer: [a4-b4xd2]
    line: [a4-b4xd2, a7-a4]
  - game: shax
    kind: win-in-3
    position: "black: a1 d3 d6 e5; white: b2 d2 f4; turn: white"
    answer: [f4-f2xa1, f4-f2xd3, f4-f2xd6, f4-f2xe5]
    line: [f4-f2xa1, d3-c3, b2-b4, c3-c4, b4-b2xc4]
  - game: shax
    kind: defend-3
    position: "black: a4 d6 e4 f4 g1; white: b6 d1 e3 g7; turn: white"
    answer: [g7-g4]
    line: [g7-g4]
  - game: shax
    kind: first-jare-in-3
    position: "black: a1 a4 c5 d7 f2; white: a7 c4 d5 e5 g4; turn: black; phase: placing"
    answer: [d2]
    line: [d2, b2, d1, d3, g1]
  - game: shax
    kind: irmaan-in-2
    position: "black: a4 a7 b4 c5 d1 d5 e3 e4 f4 f6 g4; white: a1 b6 c4 d2 d6 e5 g1 g7; turn: black"
    answer: [f4-f2]
    line: [f4-f2, c4-c3, f2-f4xe5, c3-c4]
  - game: shax
    kind: win-in-4
    position: "black: c5 d2 e3 e4 e5 g4; white: a1 a4 a7 b6 d3 d5 d6 f6; turn: white"
    answer: [a7-d7xc5, a7-d7xd2, a7-d7xe3, a7-d7xe4, a7-d7xe5, a7-d7xg4]
    line: [a7-d7xc5, d2-b2, d7-a7xe3, b2-b4, a7-d7xb4, e4-e3, d7-a7xe3]
  - game: shax
    kind: first-jare-in-4
    position: "black: a4 d1 d6 e4; white: a1 b2 f2 g1; turn: black; phase: placing"
    answer: [d2]
    line: [d2, d3, d5, d7, e5, c5, e3]
  - game: shax
    kind: irmaan-in-3
    position: "black: a1 a7 d2 e5 f4; white: b2 d1 d3 d7 e3 f6 g1 g4; turn: white"
    answer: [d7-g7xd2]
    line: [d7-g7xd2, a7-a4, b2-d2xf4, a4-a7, d2-f2, a1-a4]
  - game: shax
    kind: win-in-5
    position: "black: a4 b4 d5 d6 e5 g4; white: b6 c3 d3 e3 f6 g1; turn: black"
    answer: [d5-c5]
    line: [d5-c5, c3-c4, d6-d5xc4, b6-d6, c5-c4xd3, d6-b6, c4-c5xb6, e3-d3, c5-c4xd3]
  - game: shax
    kind: win-in-6
    position: "black: b2 b6 d2 e3 f2 f4; white: a4 c3 c4 c5 d7; turn: black"
    answer: [b2-b4]
    line: [b2-b4, a4-a1, d2-b2xc4, a1-a4, b2-d2, a4-a1, b4-b2xa1, c3-c4, b2-b4, c4-c3, b4-b2xc3]
  - game: shax
    kind: win-in-7
    position: "black: b2 c3 c4 c5 d2 d3 e3 g4; white: a7 b6 d6 d7 e5 f2 g1 g7; turn: white"
    answer: [d6-f6]
    line: [d6-f6, b2-b4, d7-d6xc5, b4-a4, d6-d7xa4, c4-b4, d7-d6xb4, c3-c4, d6-d7xc4, d2-b2, d7-d6xb2, d3-c3, d6-d7xc3]
