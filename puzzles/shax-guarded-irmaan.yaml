# Made by make.sh in this folder, with: pebblepress puzzles shax --kind guarded-irmaan --count 18 --seed 10
format: 1
title: "Shax: the guarded irmaan"
description: "Shuttles that take a piece on every second turn"
seed: 10
puzzles:
  - game: shax
    kind: guarded-irmaan
    position: "black: b2 c5 d2 d3 d7 e4 f2 g1 g4; white: a1 b4 c3 c4 d1 f4; turn: black"
    answer: [d7-g7]
    line: [d7-g7xb4, a1-a4, g7-d7, a4-a1, d7-g7xa1, c4-b4, g7-d7, b4-a4, d7-g7xa4, c3-c4, g7-d7, c4-b4, d7-g7xb4]
  - game: shax
    kind: guarded-irmaan
    position: "black: b2 b6 e3 e5 g4; white: c4 c5 d2 e4 f4 f6 g1; turn: white"
    answer: [d2-f2]
    line: [d2-f2xb2, b6-b4, f2-d2, b4-a4, d2-f2xa4, e3-d3, f2-d2, d3-c3, d2-f2xc3]
  - game: shax
    kind: guarded-irmaan
    position: "black: a4 b6 c3 c4 c5 d1 d7 e4 f4; white: a7 b4 d5 d6 e3 g1 g4; turn: black"
    answer: [c3-d3]
    line: [c3-d3, b4-b2, d3-c3xe3, b2-b4, c3-d3, b4-b2, d3-c3xa7, b2-b4, c3-d3, b4-b2, d3-c3xb2, d5-e5, c3-d3, d6-d5, d3-c3xd5, e5-d5, c3-d3, d5-d6, d3-c3xd6]
  - game: shax
    kind: guarded-irmaan
    position: "black: a4 b2 c4 d5 g7; white: a1 b4 c5 d2 d3 d7 f4 g4; turn: white"
    answer: [a1-d1]
    line: [a1-d1xa4, c4-c3, d1-a1, c3-c4, a1-d1xb2, c4-c3, d1-a1, c3-c4, a1-d1xc4]
  - game: shax
    kind: guarded-irmaan
    position: "black: a1 b4 c4 d2 d7 e3 e4 e5 f4 g7; white: a4 a7 b6 c3 d1 d5 f2 g1 g4; turn: black"
    answer: [e3-d3]
    line: [e3-d3, b6-d6, d3-e3xc3, d5-c5, e3-d3, c5-d5, d3-e3xa4, a7-a4, e3-d3, a4-a7, d3-e3xa7, d5-c5, e3-d3, c5-d5, d3-e3xd1, d5-c5, e3-d3, g1-d1, d3-e3xc5, d1-g1, e3-d3, g1-d1, d3-e3xd1, d6-b6, e3-d3, b6-d6, d3-e3xd6]
  - game: shax
    kind: guarded-irmaan
    position: "black: a4 c3 c5 d3 d6 e3 e4 e5 f2 g4; white: a1 a7 c4 d5 f4 f6 g7; turn: black"
    answer: [d3-d2]
    line: [d3-d2, a1-d1, d2-d3xd1, a7-d7, d3-d2, c4-b4, d2-d3xb4, d7-a7, d3-d2, a7-d7, d2-d3xd5, d7-a7, d3-d2, a7-d7, d2-d3xd7, g7-d7, d3-d2, d7-a7, d2-d3xa7]
  - game: shax
    kind: guarded-irmaan
    position: "black: c3 c4 d2 f2 g7; white: a1 b2 c5 d5 d7 e4 e5 g4; turn: white"
    answer: [d5-d6]
    line: [d5-d6, c3-d3, d6-d5xd2, c4-b4, d5-d6, b4-a4, d6-d5xa4, d3-c3, d5-d6, c3-c4, d6-d5xc4]
  - game: shax
    kind: guarded-irmaan
    position: "black: a4 b2 c5 d1 d5 e4 e5; white: c3 d3 d7 e3 f6; turn: black"
    answer: [c5-c4]
    line: [c5-c4, d3-d2, c4-c5xc3, d2-d3, c5-c4, d3-c3, c4-c5xc3, d7-a7, c5-c4, a7-d7, c4-c5xd7]
  - game: shax
    kind: guarded-irmaan
    position: "black: a1 b2 b4 b6 d1 d3 f2 g1 g7; white: a4 c4 c5 d2 d5 d6 d7 e3 e4 e5 g4; turn: white"
    answer: [e4-f4]
    line: [e4-f4, d3-c3, f4-e4xf2, c3-d3, e4-f4, d3-c3, f4-e4xa1, c3-d3, e4-f4, d1-a1, f4-e4xa1, d3-c3, e4-f4, c3-d3, f4-e4xb2, b4-b2, e4-f4, b2-b4, f4-e4xb4, b6-b4, e4-f4, b4-b2, f4-e4xb2, d3-c3, e4-f4, c3-d3, f4-e4xd3]
  - game: shax
    kind: guarded-irmaan
    position: "black: a1 c4 d2 d3 d5 d6 d7 e4 g7; white: a4 b6 c3 d1 e5 f4 g4; turn: black"
    answer: [d7-a7]
    line: [d7-a7, a4-b4, a7-d7xb4, b6-b4, d7-a7, b4-a4, a7-d7xa4, d1-g1, d7-a7, g1-d1, a7-d7xc3, d1-g1, d7-a7, g1-d1, a7-d7xd1, f4-f2, d7-a7, f2-f4, a7-d7xe5]
  - game: shax
    kind: guarded-irmaan
    position: "black: a1 b2 b6 d7 e3 e5 f4 f6 g1; white: a4 b4 c3 c4 c5 d1 d6 e4 f2 g4 g7; turn: white"
    answer: [c5-d5]
    line: [c5-d5, b2-d2, d5-c5xe5, d2-b2, c5-d5, b2-d2, d5-c5xa1, d2-b2, c5-d5, b2-d2, d5-c5xb6, d2-b2, c5-d5, b2-d2, d5-c5xd2, d7-a7, c5-d5, a7-d7, d5-c5xd7, e3-d3, c5-d5, d3-d2, d5-c5xf4, f6-f4, c5-d5, d2-b2, d5-c5xb2]
  - game: shax
    kind: guarded-irmaan
    position: "black: a4 b4 c3 d1 d2 d3 d6; white: a7 b6 e5 f4 g4; turn: black"
    answer: [c3-c4]
    line: [c3-c4xe5, a7-d7, c4-c3, d7-a7, c3-c4xa7, f4-e4, c4-c3, e4-e3, c3-c4xb6]
  - game: shax
    kind: guarded-irmaan
    position: "black: b2 c3 d1 d6 d7 e3 e4 e5 f6 g4; white: a1 a4 a7 b6 c4 c5 d3 d5 f2 f4 g1; turn: white"
    answer: [a4-b4]
    line: [a4-b4, b2-d2, b4-a4xc3, d2-b2, a4-b4, b2-d2, b4-a4xd1, d2-b2, a4-b4, b2-d2, b4-a4xd2, d7-g7, a4-b4, d6-d7, b4-a4xd7, f6-d6, a4-b4, d6-d7, b4-a4xd7, g7-d7, a4-b4, d7-d6, b4-a4xd6, g4-g7, a4-b4, g7-d7, b4-a4xe3, d7-d6, a4-b4, d6-d7, b4-a4xd7]
  - game: shax
    kind: guarded-irmaan
    position: "black: a4 a7 b6 c3 c5 d2 d5 d7 e3 f4 g7; white: a1 b4 c4 d1 d3 e4 e5 f2 f6 g1 g4; turn: black"
    answer: [d7-d6]
    line: [d7-d6, b4-b2, d6-d7xf6, b2-b4, d7-d6, b4-b2, d6-d7xa1, b2-b4, d7-d6, b4-b2, d6-d7xb2, c4-b4, d7-d6, b4-b2, d6-d7xb2, d1-a1, d7-d6, a1-d1, d6-d7xd1, g1-d1, d7-d6, d1-a1, d6-d7xa1, g4-g1, d7-d6, g1-d1, d6-d7xd3, d1-a1, d7-d6, a1-d1, d6-d7xe4, d1-a1, d7-d6, a1-d1, d6-d7xd1]
  - game: shax
    kind: guarded-irmaan
    position: "black: b2 d3 d5 d7 e5 f2 f4 g1; white: a1 a4 a7 b4 b6 c3 d2 d6 e4 f6 g4; turn: white"
    answer: [a1-d1]
    line: [a1-d1, d3-e3, d1-a1xg1, d5-c5, a1-d1, c5-c4, d1-a1xb2, c4-c5, a1-d1, c5-c4, d1-a1xc4, d7-g7, a1-d1, e3-d3, d1-a1xd3, e5-d5, a1-d1, d5-c5, d1-a1xc5, g7-d7, a1-d1, d7-g7, d1-a1xf2]
  - game: shax
    kind: guarded-irmaan
    position: "black: a7 d1 d2 e3 g7; white: a1 c4 c5 d3 f2 f4 f6; turn: white"
    answer: [f6-d6]
    line: [f6-d6, a7-a4, d6-f6xa4, d1-g1, f6-d6, d2-b2, d6-f6xb2, e3-e4, f6-d6, e4-e3, d6-f6xe3]
  - game: shax
    kind: guarded-irmaan
    position: "black: a7 b4 c5 d1 d2 d3 d6 e3 f2 f6 g4; white: a1 a4 b6 c3 c4 d5 d7 e5 f4 g7; turn: black"
    answer: [d2-b2]
    line: [d2-b2, e5-e4, b2-d2xa1, a4-a1, d2-b2, a1-a4, b2-d2xa4, d5-e5, d2-b2, e5-d5, b2-d2xb6, d5-e5, d2-b2, e5-d5, b2-d2xc3, c4-c3, d2-b2, c3-c4, b2-d2xc4, d5-e5, d2-b2, e5-d5, b2-d2xd5, e4-e5, d2-b2, e5-d5, b2-d2xd5, f4-e4, d2-b2, e4-f4, b2-d2xd7]
  - game: shax
    kind: guarded-irmaan
    position: "black: a1 a4 d1 d6 d7; white: b2 c3 d2 e3 f4 f6; turn: white"
    answer: [f4-f2]
    line: [f4-f2xa4, a1-a4, f2-f4, a4-a1, f4-f2xa1, d1-a1, f2-f4, a1-a4, f4-f2xa4]
