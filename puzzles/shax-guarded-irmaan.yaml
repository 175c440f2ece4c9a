# Made by make.sh in this folder, with: pebblepress puzzles shax --kind guarded-irmaan --count 18 --seed 13
format: 1
title: "Shax: the guarded irmaan"
description: "Shuttles that take a piece on every second turn"
seed: 13
puzzles:
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a4 a7 d1 d2; white: b2 d3 d6 f2 f6; turn: black"
    answer: [d1-a1]
    line: [d1-a1xf6, d6-d5, a1-d1, d5-c5, d1-a1xc5, d3-e3, a1-d1, e3-d3, d1-a1xd3]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: d5 e4 f4 f6 g7; white: c3 d2 d7 e3; turn: white"
    answer: [d2-d3]
    line: [d2-d3xe4, d5-d6, d3-d2, f4-g4, d2-d3xg4, g7-g4, d3-d2, g4-g7, d2-d3xg7]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: b6 d1 d3 d6 e3; white: a7 b2 c3 c4 d2 d5 d7; turn: white"
    answer: [d5-c5]
    line: [d5-c5xd6, d1-a1, c5-d5, b6-b4, d5-c5xa1, b4-b6, c5-d5, e3-e4, d5-c5xb6]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: c3 d1 d2 f4 f6; white: a7 b4 b6 c5 d3 d6 g1 g7; turn: white"
    answer: [d6-d7]
    line: [d6-d7xf6, f4-g4, d7-d6, d2-b2, d6-d7xc3, d1-a1, d7-d6, a1-d1, d6-d7xb2]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a1 a7 b6 c4 d3 d6 d7 e5 f2 f4 g7; white: b2 b4 c3 c5 d1 d5 e3 e4 f6 g1 g4; turn: black"
    answer: [a7-a4]
    line: [a7-a4, d1-d2, a4-a7xb4, b2-b4, a7-a4, d2-b2, a4-a7xb4, b2-b4, a7-a4, b4-b2, a4-a7xg4, b2-b4, a7-a4, b4-b2, a4-a7xg1, b2-b4, a7-a4, b4-b2, a4-a7xf6, b2-b4, a7-a4, b4-b2, a4-a7xe4, e3-e4, a7-a4, b2-b4, a4-a7xb4, e4-e3, a7-a4, e3-e4, a4-a7xc3, e4-e3, a7-a4, e3-e4, a4-a7xe4]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: a1 c3 d1 d2 d3 d5 e4 f4; white: b4 d6 f2 f6 g4; turn: black"
    answer: [e4-e3]
    line: [e4-e3xb4, d6-d7, e3-e4, d7-g7, e4-e3xg7, g4-g7, e3-e4, g7-g4, e4-e3xg4]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a4 c4 d1 d2 d3 d5 d6 g7; white: a1 b2 b6 e3 e4 e5; turn: black"
    answer: [g7-d7]
    line: [g7-d7xe4, b6-b4, d7-g7, e3-e4, g7-d7xa1, e4-e3, d7-g7, e3-e4, g7-d7xb4, e4-e3, d7-g7, e5-e4, g7-d7xb2]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: c3 c4 d5 d7 e5 f6; white: b2 b6 d1 d3 d6; turn: black"
    answer: [c4-c5]
    line: [c4-c5xb2, d1-d2, c5-c4, d2-b2, c4-c5xb2, d3-e3, c5-c4, e3-e4, c4-c5xb6]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a1 b2 b6 c4 e3 e4; white: b4 c5 d1 d2 d3 d6 e5 f4 g4; turn: white"
    answer: [d6-d5]
    line: [d6-d5xb6, c4-c3, d5-d6, c3-c4, d6-d5xa1, c4-c3, d5-d6, c3-c4, d6-d5xb2, c4-c3, d5-d6, c3-c4, d6-d5xc4]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: a7 c3 c4 d5 d7; white: a1 b4 d1 e4 f6 g1 g4 g7; turn: white"
    answer: [f6-f4]
    line: [f6-f4xd5, d7-d6, f4-f6, d6-d5, f6-f4xd5, c4-c5, f4-f6, c3-c4, f6-f4xc5]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a1 a4 b6 c4 d2 d6 e4 f4 g1 g4; white: a7 b2 b4 d1 d3 d5 d7 f2 f6; turn: black"
    answer: [g4-g7]
    line: [g4-g7, d5-e5, g7-g4xd7, d3-e3, g4-g7, a7-d7, g7-g4xd7, e5-d5, g4-g7, d5-c5, g7-g4xc5, e3-d3, g4-g7, d3-e3, g7-g4xb2, b4-b2, g4-g7, b2-b4, g7-g4xe3, b4-b2, g4-g7, b2-b4, g7-g4xf6, b4-b2, g4-g7, b2-b4, g7-g4xb4]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: a1 a7 c3 e4 f2 f6; white: a4 b2 c4 d1 d2 d5 g1 g4 g7; turn: white"
    answer: [b2-b4]
    line: [b2-b4xe4, f6-f4, b4-b2, a7-d7, b2-b4xf4, d7-a7, b4-b2, a7-d7, b2-b4xc3, d7-a7, b4-b2, a7-d7, b2-b4xf2]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a1 b6 c3 c4 d3 e4 g1 g7; white: b2 b4 c5 d1 d6 d7 e3 f2 f4 f6 g4; turn: white"
    answer: [f2-d2]
    line: [f2-d2, e4-e5, d2-f2xd3, e5-d5, f2-d2, c3-d3, d2-f2xd3, c4-c3, f2-d2, c3-d3, d2-f2xd3, d5-e5, f2-d2, e5-d5, d2-f2xd5, a1-a4, f2-d2, a4-a7, d2-f2xb6, a7-a4, f2-d2, a4-a7, d2-f2xa7]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: b2 d1 d3 d6 g7; white: a7 b6 c3 c4 c5 d5 e3 e4; turn: white"
    answer: [e4-e5]
    line: [e4-e5xd1, d3-d2, e5-e4, d6-d7, e4-e5xg7, d2-d1, e5-e4, d1-a1, e4-e5xa1]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a7 b2 b6 c4 d1 d2 d7 e3 e5 f4 g7; white: a4 b4 c5 d3 d5 d6 f2 f6 g1; turn: black"
    answer: [g7-g4]
    line: [g7-g4, a4-a1, g4-g7xg1, d3-c3, g7-g4, c3-d3, g4-g7xd5, d6-d5, g7-g4, f6-d6, g4-g7xd5, d6-d5, g7-g4, d3-c3, g4-g7xd5, c3-d3, g7-g4, d3-c3, g4-g7xc5, c3-d3, g7-g4, d3-c3, g4-g7xc3, b4-a4, g7-g4, a4-b4, g4-g7xb4]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: a1 a4 b6 d2 d5 e5 f6 g1 g7; white: b4 c4 c5 d3 d6 d7 e3 e4 f4 g4; turn: white"
    answer: [c4-c3]
    line: [c4-c3xg1, d2-d1, c3-c4, a4-a7, c4-c3xd1, a1-a4, c3-c4, a4-a1, c4-c3xa1, a7-a4, c3-c4, a4-a7, c4-c3xg7, a7-a4, c3-c4, a4-a7, c4-c3xb6, a7-a4, c3-c4, a4-a7, c4-c3xf6, a7-a4, c3-c4, a4-a7, c4-c3xa7]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a1 a7 b2 b4 b6 d3 d5 e5 f2 f4 g4; white: a4 c3 c4 c5 d1 d6 d7 e3 e4 f6 g7; turn: black"
    answer: [b2-d2]
    line: [b2-d2, d1-g1, d2-b2xe4, e3-e4, b2-d2, g1-d1, d2-b2xd1, e4-e3, b2-d2, e3-e4, d2-b2xc3, e4-e3, b2-d2, e3-e4, d2-b2xe4, c4-c3, b2-d2, c5-c4, d2-b2xc3, c4-c5, b2-d2, c5-c4, d2-b2xd6, c4-c5, b2-d2, f6-d6, d2-b2xc5, d6-f6, b2-d2, f6-d6, d2-b2xd6, d7-d6, b2-d2, d6-d7, d2-b2xa4]
  - game: shax
    kind: guarded-irmaan
    idea: take-the-threat
    position: "black: a4 a7 c3 c5 d1 d2 d5 d6 d7 e3 f4; white: a1 b2 b6 c4 e4 e5 f2 f6 g1 g7; turn: black"
    answer: [c3-d3]
    line: [c3-d3xc4, b6-b4, d3-c3, g1-g4, c3-d3xg4, g7-g4, d3-c3, g4-g7, c3-d3xa1, b4-c4, d3-c3, b2-b4, c3-d3xc4, b4-c4, d3-c3, c4-b4, c3-d3xg7, b4-c4, d3-c3, c4-b4, c3-d3xf2, b4-c4, d3-c3, c4-b4, c3-d3xf6, b4-c4, d3-c3, c4-b4, c3-d3xb4]
