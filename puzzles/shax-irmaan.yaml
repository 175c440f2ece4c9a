# Made by make.sh in this folder, with: pebblepress puzzles shax --kind irmaan --count 24 --seed 9
format: 1
title: "Shax: find the irmaan"
description: "Shuttles that take a piece on every turn"
seed: 9
puzzles:
  - game: shax
    kind: irmaan
    position: "black: a4 a7 b4 c4 d1 d2 d3 d6 e3 f4 g7; white: a1 b6 c5 d5 d7 e4 f2 f6 g1 g4; turn: black"
    answer: [c4-c3xc5]
    line: [c4-c3xc5, d5-c5, c3-c4xa1, c5-d5, c4-c3xb6, d5-c5, c3-c4xc5, e4-e5, c4-c3xd7, e5-d5, c3-c4xg1, d5-c5, c4-c3xc5, g4-g1, c3-c4xf2]
  - game: shax
    kind: irmaan
    position: "black: a1 a7 d2 d5 f4 g1 g4; white: b2 b6 c3 c4 c5 d6 e3 f2 f6 g7; turn: white"
    answer: [c4-b4xa1, c4-b4xd2, c4-b4xg1]
    line: [c4-b4xa1, a7-a4, b4-c4xa4, d2-d1, c4-b4xd1, d5-e5, b4-c4xe5, f4-e4, c4-b4xe4]
  - game: shax
    kind: irmaan
    position: "black: a1 a4 a7 b4 c3 d3 d7; white: b6 d6 e4 f4 g1 g4 g7; turn: white"
    answer: [f4-f6xb4, f4-f6xc3]
    line: [f4-f6xb4, a1-d1, f6-f4xa4, a7-a4, f4-f6xa4, c3-c4, f6-f4xc4, d1-a1, f4-f6xa1]
  - game: shax
    kind: irmaan
    position: "black: c4 c5 d2 d5 d7 e3 f2 f4 f6 g4; white: a4 b2 b4 b6 c3 d1 e4 g1 g7; turn: black"
    answer: [f6-d6xd1, f6-d6xg1]
    line: [f6-d6xd1, a4-a1, d6-f6xb6, a1-a4, f6-d6xa4, b4-a4, d6-f6xa4, b2-b4, f6-d6xb4, c3-d3, d6-f6xd3, e4-e5, f6-d6xe5]
  - game: shax
    kind: irmaan
    position: "black: a1 b4 c3 d2 d5 d6 d7 g1 g4; white: a4 a7 b2 b6 c4 c5 d1 f4; turn: black"
    answer: [d7-g7xa7]
    line: [d7-g7xa7, a4-a7, g7-d7xb2, a7-a4, d7-g7xa4, f4-e4, g7-d7xb6, e4-e3, d7-g7xc4, c5-c4, g7-d7xc4]
  - game: shax
    kind: irmaan
    position: "black: b2 b6 c3 c4 c5 d2 f2; white: a4 a7 d7 e5 f4 g7; turn: black"
    answer: [c4-b4xa4]
    line: [c4-b4xa4, a7-a4, b4-c4xa4, d7-a7, c4-b4xa7, e5-d5, b4-c4xd5]
  - game: shax
    kind: irmaan
    position: "black: a1 b4 b6 d3 e4 e5 g1; white: a4 c3 c4 c5 d1 d2 d6 d7 g4; turn: white"
    answer: [c5-d5xd3, c5-d5xe4, c5-d5xe5]
    line: [c5-d5xd3, b4-b2, d5-c5xe5, b2-b4, c5-d5xa1, b4-b2, d5-c5xb2, b6-b4, c5-d5xb4]
  - game: shax
    kind: irmaan
    position: "black: a4 b6 c4 d3 d6 f2 f4 f6; white: a7 b2 c5 e4 g1; turn: black"
    answer: [b6-b4xa7, b6-b4xb2, b6-b4xc5, b6-b4xe4, b6-b4xg1]
    line: [b6-b4xa7, b2-d2, b4-b6xc5, d2-b2, b6-b4xb2]
  - game: shax
    kind: irmaan
    position: "black: b2 c3 d2 d7 e4 e5 f4 f6 g1 g4; white: a1 b4 c4 c5 d3 d5 d6 e3 g7; turn: black"
    answer: [f4-f2xa1, f4-f2xb4, f4-f2xc4]
    line: [f4-f2xa1, b4-a4, f2-f4xa4, c4-b4, f4-f2xb4, c5-c4, f2-f4xc4, d5-c5, f4-f2xc5, d6-b6, f2-f4xd3, b6-b4, f4-f2xb4]
  - game: shax
    kind: irmaan
    position: "black: a1 a4 b6 c4 d6 e4 e5 f2 f4 f6 g1; white: a7 b2 c3 d1 d2 d3 d5 e3 g7; turn: black"
    answer: [b6-b4xa7, b6-b4xb2, b6-b4xd1, b6-b4xd5, b6-b4xg7]
    line: [b6-b4xa7, g7-g4, b4-b6xb2, d2-b2, b6-b4xb2, d1-d2, b4-b6xc3, d2-b2, b6-b4xb2, d3-c3, b4-b6xc3, d5-c5, b6-b4xc5]
  - game: shax
    kind: irmaan
    position: "black: a4 b4 c4 d1 d2 d7 f2 g4 g7; white: a7 b2 b6 c5 d3 d5 e4 e5 f6 g1; turn: white"
    answer: [d5-d6xb4, d5-d6xc4, d5-d6xd7]
    line: [d5-d6xb4, a4-a1, d6-d5xd7, a1-a4, d5-d6xa4, c4-b4, d6-d5xb4, d1-a1, d5-d6xa1, d2-d1, d6-d5xd1, f2-d2, d5-d6xd2]
  - game: shax
    kind: irmaan
    position: "black: b2 b6 c3 c4 d5 d6 e5 f6; white: a4 a7 c5 d1 d2 d3 d7 f2 g1 g4 g7; turn: white"
    answer: [d1-a1xb2, d1-a1xb6, d1-a1xc4]
    line: [d1-a1xb2, b6-b4, a1-d1xf6, b4-b2, d1-a1xb2, c4-b4, a1-d1xb4, c3-c4, d1-a1xc4, d6-b6, a1-d1xb6]
  - game: shax
    kind: irmaan
    position: "black: c3 c5 d2 d5 d6 d7 e3 e4 f6; white: a1 a7 b2 b4 b6 c4 d3 f2 g4 g7; turn: white"
    answer: [b4-a4xe4]
    line: [b4-a4xe4, d2-d1, a4-b4xc5, d1-d2, b4-a4xc3, d2-d1, a4-b4xd1, d5-c5, b4-a4xc5, d6-d5, a4-b4xd5, d7-d6, b4-a4xd6]
  - game: shax
    kind: irmaan
    position: "black: a1 a4 a7 b6 c4 d5 d7 e4 e5 f4 f6; white: b2 c3 c5 d1 d2 d6 e3 f2 g1 g4 g7; turn: white"
    answer: [d2-d3xa4, d2-d3xb6, d2-d3xc4]
    line: [d2-d3xa4, a1-a4, d3-d2xa4, a7-a4, d2-d3xa4, b6-b4, d3-d2xb4, c4-b4, d2-d3xb4, d7-a7, d3-d2xd5, a7-a4, d2-d3xa4, e5-d5, d3-d2xd5, e4-e5, d2-d3xe5]
  - game: shax
    kind: irmaan
    position: "black: b2 b6 c5 d3 d5 d7 e5 f4 f6 g4 g7; white: a1 a4 a7 b4 c3 c4 d2 e3 e4 g1; turn: black"
    answer: [d5-d6xd2, d5-d6xg1]
    line: [d5-d6xd2, a1-d1, d6-d5xd1, a4-a1, d5-d6xb4, a1-a4, d6-d5xa4, a7-a4, d5-d6xa4, c4-b4, d6-d5xb4, c3-c4, d5-d6xc4, g1-d1, d6-d5xd1]
  - game: shax
    kind: irmaan
    position: "black: a1 d1 d2 d7 e5 g4; white: a4 b4 c4 d6 e4 f2 f6 g7; turn: white"
    answer: [b4-b6xa1, b4-b6xd1, b4-b6xg4]
    line: [b4-b6xa1, g4-f4, b6-b4xd1, d2-b2, b4-b6xb2, d7-a7, b6-b4xa7]
  - game: shax
    kind: irmaan
    position: "black: a1 a4 a7 c4 d5 d6 f4 g7; white: b4 b6 d2 d3 e5 g4; turn: black"
    answer: [a7-d7xb4, a7-d7xb6, a7-d7xd2]
    line: [a7-d7xb4, b6-b4, d7-a7xb4, d2-b2, a7-d7xb2, d3-c3, d7-a7xc3]
  - game: shax
    kind: irmaan
    position: "black: a1 a4 b6 c4 d1 e3; white: b2 d2 e4 f2 f6 g4 g7; turn: white"
    answer: [f2-f4xa4, f2-f4xb6, f2-f4xc4]
    line: [f2-f4xa4, a1-a4, f4-f2xa4, b6-b4, f2-f4xb4, c4-b4, f4-f2xb4]
  - game: shax
    kind: irmaan
    position: "black: b2 c3 d1 d2 d6 e3 e4 f4 g4; white: a1 a4 a7 b6 c4 d7 e5 g1; turn: black"
    answer: [f4-f2xa4, f4-f2xb6, f4-f2xc4]
    line: [f4-f2xa4, a1-a4, f2-f4xa4, a7-a4, f4-f2xa4, b6-b4, f2-f4xb4, c4-b4, f4-f2xb4, d7-a7, f2-f4xa7]
  - game: shax
    kind: irmaan
    position: "black: a1 a7 b4 c4 d1 d6 e3 e4 e5 g1; white: b2 c5 d2 d5 f2 f6 g4 g7; turn: black"
    answer: [a1-a4xf2, a1-a4xf6, a1-a4xg4]
    line: [a1-a4xf2, d2-d3, a4-a1xb2, d3-c3, a1-a4xc3, f6-f4, a4-a1xc5, d5-c5, a1-a4xc5, f4-f2, a4-a1xf2]
  - game: shax
    kind: irmaan
    position: "black: a4 b2 b4 d3 f2 g1; white: c5 d5 d6 d7 e3 e5 f4 g4; turn: white"
    answer: [e5-e4xb2, e5-e4xd3, e5-e4xf2]
    line: [e5-e4xb2, a4-a1, e4-e5xd3, a1-a4, e5-e4xa4, b4-a4, e4-e5xa4]
  - game: shax
    kind: irmaan
    position: "black: a1 a7 b2 b4 b6 d7 f6 g7; white: c3 c4 d3 d5 e3 e4; turn: black"
    answer: [d7-d6xd5]
    line: [d7-d6xd5, c4-c5, d6-d7xd3, c3-c4, d7-d6xc4, c5-c4, d6-d7xc4]
  - game: shax
    kind: irmaan
    position: "black: a4 b4 c3 c4 c5 e5 g1; white: b2 b6 d2 d5 e3 e4 f2 f6 g4; turn: white"
    answer: [f2-f4xa4, f2-f4xb4, f2-f4xc3, f2-f4xc5, f2-f4xe5, f2-f4xg1]
    line: [f2-f4xa4, b4-a4, f4-f2xc5, a4-a1, f2-f4xa1, c3-d3, f4-f2xc4, d3-c3, f2-f4xc3]
  - game: shax
    kind: irmaan
    position: "black: a7 b6 c3 c4 d5 e3 e4; white: a4 b2 c5 d1 f2 f4 f6 g1 g7; turn: white"
    answer: [f4-g4xe4]
    line: [f4-g4xe4, a7-d7, g4-f4xb6, c3-d3, f4-g4xc4, d3-d2, g4-f4xd2, d5-d6, f4-g4xd6]
