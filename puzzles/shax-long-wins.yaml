# Made by make.sh in this folder, with: pebblepress puzzles shax --kind win-in-5,win-in-6,win-in-7 --count 18 --seed 13
format: 1
title: "Shax: long wins"
description: "Wins in 5 to 7"
seed: 13
puzzles:
  - game: shax
    kind: win-in-5
    position: "black: c3 c4 d2 d6 e3; white: b4 c5 d3 d5 e5 f6; turn: white"
    answer: [e5-e4]
    line: [e5-e4, d2-b2, b4-b6, b2-b4, e4-e5xd6, b4-a4, d5-d6xa4, c4-b4, d6-d5xb4]
  - game: shax
    kind: win-in-5
    position: "black: a7 b6 d1 d3 f6; white: a1 c5 d5 d7 e5 g4 g7; turn: white"
    answer: [g4-f4]
    line: [g4-f4, a7-a4, e5-e4, a4-a7, g7-g4xa7, b6-b4, e4-e5xb4, d1-d2, e5-e4xd2]
  - game: shax
    kind: win-in-5
    position: "black: b2 c5 d2 e3 e4; white: b6 d1 d5 d6 d7 f6 g1; turn: white"
    answer: [f6-f4]
    line: [f6-f4, b2-b4, d7-g7, b4-a4, f4-g4xa4, c5-c4, g7-d7xc4, d2-b2, d7-g7xb2]
  - game: shax
    kind: win-in-5
    position: "black: a4 b4 c3 f4; white: a7 c5 d3 d7 e5 g7; turn: white"
    answer: [c5-c4]
    line: [c5-c4, a4-a1, d7-d6, a1-a4, d6-d7xa4, b4-a4, d7-d6, a4-a1, d6-d7xa1]
  - game: shax
    kind: win-in-5
    position: "black: c4 c5 e3 e5 f4 f6; white: b2 b6 d1 d2 d3 f2 g1 g4 g7; turn: white"
    answer: [d1-a1]
    line: [d1-a1, f4-e4xa1, g1-d1xc4, c5-c4, d1-g1xc4, e4-f4, g1-d1xe3, e5-d5, d1-g1xd5]
  - game: shax
    kind: win-in-5
    position: "black: a1 a4 a7 d7 e4 g1 g4; white: d1 d2 d3 d5 e5 f6; turn: black"
    answer: [g4-f4]
    line: [g4-f4, d2-b2, g1-g4xd1, b2-b4, g4-g7xb4, d3-c3, g7-g4xc3, d5-c5, g4-g7xc5]
  - game: shax
    kind: win-in-6
    position: "black: a7 b4 c3 c5 d2 e3 e5 g7; white: a1 a4 b2 d3 d5 d6 d7 f2 f4 g1; turn: white"
    answer: [d6-f6xb4, d6-f6xc3, d6-f6xc5]
    line: [d6-f6xb4, c3-c4, f6-d6xa7, c4-b4, d6-f6xb4, c5-c4, d7-a7xd2, c4-b4, d3-d2xb4, e3-d3, d2-d1xd3]
  - game: shax
    kind: win-in-6
    position: "black: a1 a4 b4 c3 c5 e3 f6 g4; white: a7 b6 c4 d1 d6 e4 f4 g1 g7; turn: white"
    answer: [d6-d7xg4]
    line: [d6-d7xg4, b4-b2, g7-g4xa1, a4-a1, g4-g7xa1, b2-b4, g7-g4xb4, c3-d3, g4-g7xc5, d3-c3, f4-g4xc3]
  - game: shax
    kind: win-in-6
    position: "black: d1 d3 d5 d7 f2 f4 f6 g1 g7; white: a1 a4 b2 c3 d2 e3 e5 g4; turn: black"
    answer: [f6-d6xa1, f6-d6xa4, f6-d6xb2, f6-d6xc3, f6-d6xd2, f6-d6xe3, f6-d6xe5, f6-d6xg4]
    line: [f6-d6xa1, a4-a1, d6-f6xb2, a1-a4, f6-d6xa4, c3-c4, d6-f6xc4, d2-b2, f2-d2xb2, e3-e4, d2-f2xe4]
  - game: shax
    kind: win-in-6
    position: "black: a7 b4 c4 d2 d5 d7 f2 f4 g7; white: a4 c5 d3 e4 e5 g1 g4; turn: black"
    answer: [b4-b2xd3, b4-b2xe4, b4-b2xe5]
    line: [b4-b2xd3, a4-a1, d7-d6, a1-a4, a7-d7xa4, e4-e3, d6-f6xc5, e3-d3, f6-d6xd3, e5-e4, d6-f6xe4]
  - game: shax
    kind: win-in-6
    position: "black: b2 c4 c5 d7 e4 g4 g7; white: a1 a7 d1 d6 e3 f2 f4 f6 g1; turn: white"
    answer: [f2-d2]
    line: [f2-d2, b2-b4, e3-d3xb4, c4-b4, d2-f2xb4, c5-c4, f2-d2xc4, e4-e3, d2-f2xd7, e3-e4, f2-d2xe4]
  - game: shax
    kind: win-in-6
    position: "black: b2 b4 b6 c5 d1 d2 d7 e3 e5 f2; white: a1 a7 c4 d5 e4 f4 g4; turn: black"
    answer: [d2-d3]
    line: [d2-d3, a1-a4, b2-d2xe4, a4-a1, d2-b2xa1, a7-a4, b2-d2xa4, c4-c3, d2-b2xc3, d5-d6, b2-d2xd6]
  - game: shax
    kind: win-in-7
    position: "black: a4 b4 c4 d1 d5 d7 f2 f4 f6 g1; white: a1 b6 c3 c5 d3 e3 e4 e5 g4; turn: black"
    answer: [f6-d6xa1, f6-d6xb6, f6-d6xc3, f6-d6xc5, f6-d6xd3, f6-d6xe4, f6-d6xe5, f6-d6xg4]
    line: [f6-d6xa1, d3-d2, a4-a1xb6, d2-d3xa1, d6-f6xc3, d3-c3, f6-d6xc3, e3-d3, d6-f6xd3, e4-e3, f6-d6xc5, e3-d3, d6-f6xd3]
  - game: shax
    kind: win-in-7
    position: "black: a7 b6 d2 d3 d5 e5 g1; white: a4 d6 d7 f2 f4 g4; turn: black"
    answer: [g1-d1xf2]
    line: [g1-d1xf2, d6-f6, d3-e3, f4-e4, e3-d3xe4, a4-a1, a7-a4, d7-a7, a4-b4, a1-a4, d2-b2xa4, a7-a4, b2-d2xa4]
  - game: shax
    kind: win-in-7
    position: "black: b4 c3 c4 c5 d2 d6 d7 g1 g4 g7; white: a1 a4 a7 b2 b6 d3 e4 f2 f4; turn: black"
    answer: [c5-d5xa1, c5-d5xa4, c5-d5xa7, c5-d5xb2, c5-d5xb6, c5-d5xd3, c5-d5xe4, c5-d5xf2, c5-d5xf4]
    line: [c5-d5xa1, a4-a1, d5-c5xf2, a1-a4, c5-d5xa4, a7-a4, d5-c5xa4, d3-e3, c5-d5xb2, e3-d3, d5-c5xb6, d3-e3, c5-d5xe3]
  - game: shax
    kind: win-in-7
    position: "black: a7 b2 b4 b6 c3 c5 e5 f2 g1 g7; white: a4 d1 d2 d3 d5 e3 e4 f4 g4; turn: black"
    answer: [b4-c4xa4]
    line: [b4-c4xa4, d1-a1, c4-b4xd2, a1-a4, b4-c4xa4, d3-d2, c4-b4xd2, d5-d6, b4-c4xd6, e3-d3, c4-b4xd3, e4-e3, b4-c4xe3]
  - game: shax
    kind: win-in-7
    position: "black: a1 a4 b2 b4 b6 c4 d6 e4; white: c3 c5 d3 d7 e3 f4 f6 g1 g4; turn: white"
    answer: [d7-g7xe4]
    line: [d7-g7xe4, a4-a7, e3-e4xa1, a7-a4xc3, f4-f2, a4-a1, g4-f4xc4, a1-a4, f4-g4xa4, b2-d2, g4-f4xb4, b6-b4, f4-g4xb4]
  - game: shax
    kind: win-in-7
    position: "black: a4 b2 b6 c3 d1 d3 d6 e3 f6 g4 g7; white: a1 a7 b4 c5 d5 d7 e4 e5 f2; turn: black"
    answer: [b2-d2xa1]
    line: [b2-d2xa1, b4-b2, d1-g1xd5, b2-b4, g1-d1xa7, b4-b2, d1-g1xb2, c5-c4, g1-d1xc4, d7-a7, d1-g1xa7, e4-f4, g1-d1xe5]
