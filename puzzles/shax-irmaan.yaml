# Made by make.sh in this folder, with: pebblepress puzzles shax --kind irmaan --count 24 --seed 12
format: 1
title: "Shax: find the irmaan"
description: "Shuttles that take a piece on every turn"
seed: 12
puzzles:
  - game: shax
    kind: irmaan
    idea: take-the-blocker
    position: "black: a4 d1 d2 d3 f2; white: b6 c5 d6 e4 e5 f4 g4; turn: white"
    answer: [f4-f6xf2]
    line: [f4-f6xf2, d3-e3, f6-f4xd1, a4-b4, f4-f6xd2]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: b2 c5 d1 d2 d3 f4 f6; white: a7 b4 d5 d6 e4 e5; turn: black"
    answer: [d2-f2xa7, d2-f2xd5, d2-f2xd6]
    line: [d2-f2xa7, b4-c4, f2-d2xd6, e4-e3, d2-f2xc4, e5-e4, f2-d2xd5]
  - game: shax
    kind: irmaan
    idea: take-the-blocker
    position: "black: c3 c4 c5 e3 g7; white: a1 a7 d1 d5 d6 e4 f4 g4; turn: white"
    answer: [g4-g1xg7]
    line: [g4-g1xg7, c3-d3, g1-g4xc4, c5-c4, g4-g1xc4]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: a7 b6 d5 d6 f6 g7; white: a4 b2 b4 c4 c5 d2 g4; turn: black"
    answer: [d6-d7xa4, d6-d7xb2, d6-d7xc5, d6-d7xd2, d6-d7xg4]
    line: [d6-d7xc5, c4-c5, d7-d6xc5, g4-f4, d6-d7xf4, b4-c4, d7-d6xc4, d2-d1, d6-d7xb2]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: a7 b4 c4 c5 d5 e4 e5; white: a1 d1 d2 d3 f4 g4 g7; turn: white"
    answer: [d1-g1xa7, d1-g1xb4, d1-g1xc4]
    line: [d1-g1xc4, c5-c4, g1-d1xc4, b4-c4, d1-g1xc4, d5-c5, g1-d1xc5, e5-d5, d1-g1xd5]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: a4 d1 d3 e5 f2 f4 f6 g1; white: a7 d6 d7 e4 g7; turn: black"
    answer: [f2-d2xa7, f2-d2xd6, f2-d2xe4, f2-d2xg7]
    line: [f2-d2xe4, g7-g4, d2-f2xd7, d6-d7, f2-d2xd7]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: b2 b4 d5 d6 d7 e4 f6 g7; white: a1 a7 c4 c5 d3 e5; turn: black"
    answer: [d6-b6xc4, d6-b6xc5, d6-b6xd3]
    line: [d6-b6xd3, a7-a4, b6-d6xa1, a4-a1, d6-b6xa1, c4-c3, b6-d6xc3]
  - game: shax
    kind: irmaan
    idea: take-the-blocker
    position: "black: b4 d2 d6 f2 f4 f6 g1 g7; white: a1 a4 a7 b2 d3 e4; turn: black"
    answer: [f4-g4xe4]
    line: [f4-g4xe4, a7-d7, g4-f4xd7, d3-c3, f4-g4xc3, a4-a7, g4-f4xb2]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: d2 d3 e5 f4 g1; white: a4 b2 b6 c4 d6 f2 f6; turn: white"
    answer: [b6-b4xd2, b6-b4xd3, b6-b4xg1]
    line: [b6-b4xg1, f4-e4, b4-b6xd3, d2-d3, b6-b4xd3]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: a1 a4 a7 b6 c4 d2 d3 e5; white: b2 c3 d5 d6 d7 e3 g7; turn: black"
    answer: [a1-d1xb2, a1-d1xc3, a1-d1xd5, a1-d1xd6, a1-d1xe3, a1-d1xg7]
    line: [a1-d1xg7, b2-b4, d1-a1xd7, b4-b2, a1-d1xd6, b2-b4, d1-a1xb4, d5-c5, a1-d1xe3]
  - game: shax
    kind: irmaan
    idea: take-the-blocker
    position: "black: a7 b2 c3 c5 d7 f2 g4 g7; white: a4 b6 d1 d2 d3 d5 e4 e5 f6; turn: white"
    answer: [d3-e3xc3]
    line: [d3-e3xc3, d7-d6, e3-d3xg7, d6-d7, d3-e3xd7, b2-b4, e3-d3xg4, b4-c4, d3-e3xa7, c4-c3, e3-d3xf2]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: b2 b6 c5 d1 d5 d6 d7 e3 e4; white: a1 a4 a7 d2 d3 f2 f4 f6 g1; turn: black"
    answer: [d5-e5xa1, d5-e5xa4, d5-e5xa7, d5-e5xd2, d5-e5xd3, d5-e5xf4, d5-e5xf6, d5-e5xg1]
    line: [d5-e5xd3, f4-g4, e5-d5xf2, d2-f2, d5-e5xf6, a4-b4, e5-d5xb4, a1-a4, d5-e5xf2, g4-g7, e5-d5xa4, g1-g4, d5-e5xa7]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: a4 a7 b2 d7 e3 e5 f2 f4 f6 g7; white: a1 b4 c3 c4 c5 d1 d2 d6 g4; turn: white"
    answer: [c3-d3xe3]
    line: [c3-d3xe3, f4-e4, d3-c3xe4, e5-e4, c3-d3xe4, f6-f4, d3-c3xf4, f2-f4, c3-d3xb2, f4-f6, d3-c3xd7, a7-d7, c3-d3xd7, a4-a7, d3-c3xf6]
  - game: shax
    kind: irmaan
    idea: take-the-blocker
    position: "black: a4 b4 c4 d1 d3 d5 d7 e5 f2 f6 g4; white: a1 a7 b6 c3 d2 e4 f4 g1; turn: black"
    answer: [c4-c5xc3]
    line: [c4-c5xc3, b6-d6, c5-c4xe4, d6-b6, c4-c5xf4, b6-d6, c5-c4xd2, d6-b6, c4-c5xg1, b6-d6, c5-c4xd6]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: a7 b2 c3 d1 d2 d7 e3 e4 f4; white: a4 b4 c5 d3 d5 d6 e5 f6 g1 g4 g7; turn: white"
    answer: [c5-c4xb2]
    line: [c5-c4xb2, f4-f2, c4-c5xc3, d2-b2, c5-c4xd1, e4-f4, c4-c5xe3, f2-d2, c5-c4xd2, f4-f2, c4-c5xf2, b2-d2, c5-c4xa7]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: a1 a4 c4 c5 d3 d5 d6 d7 g1 g4 g7; white: a7 b4 b6 c3 d1 d2 e3 e4 e5 f2 f6; turn: white"
    answer: [e4-f4xa1, e4-f4xa4, e4-f4xc4, e4-f4xg1, e4-f4xg4]
    line: [e4-f4xg4, g7-g4, f4-e4xg4, d7-g7, e4-f4xg7, g1-g4, f4-e4xg4, d6-d7, e4-f4xd7, d5-d6, f4-e4xa1, a4-a1, e4-f4xa1, d6-d5, f4-e4xd5, c5-d5, e4-f4xd5]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: c5 d5 d6 d7 e4 g1; white: a1 a4 a7 b2 b6 c4 d2 d3; turn: white"
    answer: [a4-b4xc5, a4-b4xe4]
    line: [a4-b4xe4, g1-d1, b4-a4xd7, d5-e5, a4-b4xd6, d1-g1, b4-a4xg1]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: a7 c3 c4 d5 d6 d7 g1 g4; white: b2 d2 d3 e5 f2 f4 f6; turn: black"
    answer: [d7-g7xb2, d7-g7xd3]
    line: [d7-g7xd3, d2-d3, g7-d7xd3, f4-e4, d7-g7xe4, e5-e4, g7-d7xe4, f6-f4, d7-g7xf2]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: a1 a4 b2 c4 d2 d5 f2 g1; white: a7 b6 c5 d3 d7 e5 f6 g4 g7; turn: black"
    answer: [b2-b4xb6]
    line: [b2-b4xb6, d7-d6, b4-b2xd6, g7-d7, b2-b4xg4, d7-d6, b4-b2xd3, d6-b6, b2-b4xc5, a7-d7, b4-b2xb6, d7-d6, b2-b4xe5]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: a7 b4 b6 c4 d7 e4 f4 g1 g7; white: a1 b2 d1 d2 e5 f2 f6; turn: black"
    answer: [g7-g4xb2, g7-g4xd1, g7-g4xf2]
    line: [g7-g4xd1, a1-a4, g4-g7xa4, d2-d3, g7-g4xb2, d3-e3, g4-g7xf2, e3-d3, g7-g4xf6]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: c3 c5 d1 d2 e3 f2 g7; white: a1 a4 b2 b4 c4 d5 d6 d7 e4 g1; turn: white"
    answer: [d6-b6xd2]
    line: [d6-b6xd2, d1-d2, b6-d6xe3, d2-d3, d6-b6xd3, f2-f4, b6-d6xc5, f4-g4, d6-b6xc3]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: a1 a4 b2 c5 d2 e4 f2 g1 g4; white: b6 c3 c4 d3 d6 d7 e3 f6 g7; turn: black"
    answer: [f2-f4xd7, f2-f4xf6]
    line: [f2-f4xf6, d6-d5, f4-f2xd5, d7-d6, f2-f4xc4, c3-c4, f4-f2xc4, d6-d5, f2-f4xd3, b6-d6, f4-f2xd5, d6-d7, f2-f4xe3]
  - game: shax
    kind: irmaan
    idea: take-the-threat
    position: "black: a4 b4 c3 c4 d1 d2 d3 d6 e3 f6; white: a7 b2 c5 d5 d7 e4 f2 f4 g4; turn: white"
    answer: [g4-g7xb4, g4-g7xd6, g4-g7xf6]
    line: [g4-g7xb4, a4-b4, g7-g4xb4, d1-a1, g4-g7xa1, c4-b4, g7-g4xb4, c3-c4, g4-g7xc4, d3-c3, g7-g4xd2, e3-d3, g4-g7xf6, d6-b6, g7-g4xb6]
  - game: shax
    kind: irmaan
    idea: back-and-forth
    position: "black: a1 c3 d1 d3 f2 f4 f6 g1 g4; white: a7 b2 b4 b6 c4 d2 d5 d7 e3 g7; turn: white"
    answer: [b6-d6xf6]
    line: [b6-d6xf6, a1-a4, d6-b6xg1, a4-a1, b6-d6xg4, a1-a4, d6-b6xd1, a4-a1, b6-d6xa1, f4-e4, d6-b6xf2, e4-e5, b6-d6xd3]
