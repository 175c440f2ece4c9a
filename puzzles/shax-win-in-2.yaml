# Made by make.sh in this folder, with: pebblepress puzzles shax --kind win-in-2 --count 24 --seed 10
format: 1
title: "Shax: win in two"
description: "Close races, in which only one slide wins"
seed: 10
puzzles:
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: b6 c3 c5; white: d6 f4 g4; turn: black"
    answer: [b6-b4]
    line: [b6-b4, d6-d7, b4-c4xg4]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: e4 e5 f4; white: b2 b6 d2; turn: black"
    answer: [e4-e3]
    line: [e4-e3, b2-b4, f4-e4xb6]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: e3 e5 f6; white: b4 d2 d3; turn: black"
    answer: [f6-f4]
    line: [f6-f4, b4-c4, f4-e4xd2]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: a4 a7 b4 f2; white: c4 d2 e3; turn: black"
    answer: [a4-a1]
    line: [a4-a1, d2-d3, b4-a4xc4]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: b4 c3 d6; white: f2 f6 g7; turn: white"
    answer: [g7-g4]
    line: [g7-g4, d6-d5, g4-f4xb4]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: d5 e3 e5; white: d1 d2 g1 g4; turn: white"
    answer: [d1-a1]
    line: [d1-a1, e5-e4, d2-d1xd5]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: a4 d6 f6; white: e4 e5 f2; turn: black"
    answer: [a4-b4]
    line: [a4-b4, e4-e3, b4-b6xf2]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: a1 b2 b4 g1; white: d6 f2 g4; turn: black"
    answer: [b2-d2]
    line: [b2-d2, d6-f6, d2-d1xf6]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: a4 b2 c3; white: a7 c5 d5; turn: black"
    answer: [c3-c4]
    line: [c3-c4, d5-e5, b2-b4xa7]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: d5 d6 g4; white: c3 e3 f2; turn: black"
    answer: [g4-g7]
    line: [g4-g7, f2-d2, g7-d7xd2]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: d1 e3 f4; white: b4 d5 d7; turn: white"
    answer: [b4-b6]
    line: [b4-b6, d1-d2, b6-d6xd2]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: d5 d6 g4; white: d1 d3 f4; turn: white"
    answer: [f4-f2]
    line: [f4-f2, g4-g7, f2-d2xd5]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: a1 d3 f2; white: b2 b4 g7; turn: black"
    answer: [f2-d2]
    line: [f2-d2, b4-a4, a1-d1xb2]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: b2 b6 d6; white: d3 f4 g4; turn: white"
    answer: [d3-e3]
    line: [d3-e3, b6-b4, e3-e4xb2]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: a7 c4 f6; white: b6 c5 d7; turn: white"
    answer: [b6-d6]
    line: [b6-d6, c4-b4, c5-d5xb4]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: d5 d6 e5; white: a7 b4 g4 g7; turn: white"
    answer: [g7-d7]
    line: [g7-d7, d5-c5, g4-g7xe5]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: a1 c5 f4; white: c3 d2 g1; turn: white"
    answer: [g1-d1]
    line: [g1-d1, f4-g4, c3-d3xc5]
  - game: shax
    kind: win-in-2
    idea: block
    position: "black: a4 b2 b6; white: c3 c4 c5 g4; turn: white"
    answer: [c4-b4]
    line: [c4-b4, a4-a1, b4-c4xa1]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: a1 d5 g1; white: b6 d7 f4; turn: white"
    answer: [d7-d6]
    line: [d7-d6, d5-c5, f4-f6xc5]
  - game: shax
    kind: win-in-2
    idea: open-and-close
    position: "black: b2 b4 b6 c4; white: e3 e5 f4; turn: black"
    answer: [b4-a4]
    line: [b4-a4, f4-e4xa4, c4-b4xe3]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: a1 b6 d7 e5; white: c3 c5 d3; turn: black"
    answer: [e5-d5]
    line: [e5-d5, c3-c4, b6-d6xd3]
  - game: shax
    kind: win-in-2
    idea: open-and-close
    position: "black: e4 f4 g7; white: a4 b4 b6 c4; turn: white"
    answer: [b4-b2]
    line: [b4-b2, g7-g4xa4, c4-b4xe4]
  - game: shax
    kind: win-in-2
    idea: block
    position: "black: b2 b4 b6 g7; white: d1 d3 f2; turn: black"
    answer: [b2-d2]
    line: [b2-d2, d3-e3, d2-b2xe3]
  - game: shax
    kind: win-in-2
    idea: get-there-first
    position: "black: b4 d1 f2; white: d6 e4 g4 g7; turn: white"
    answer: [g4-f4]
    line: [g4-f4, b4-b2, g7-g4xb2]
