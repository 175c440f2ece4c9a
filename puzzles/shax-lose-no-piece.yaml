# Made by make.sh in this folder, with: pebblepress puzzles shax --kind hold-1,hold-2,hold-3 --count 24 --seed 8
format: 1
title: "Shax: lose no piece"
description: "Crowded boards, where one slide keeps every piece"
seed: 8
puzzles:
  - game: shax
    kind: hold-1
    idea: make-a-threat
    position: "black: a1 a7 b4 c3 c5 e3 e5 f2 f4; white: a4 b6 c4 d1 d6 d7 f6 g7; turn: white"
    answer: [d6-d5]
    line: [d6-d5]
  - game: shax
    kind: hold-1
    idea: block
    position: "black: a1 a4 a7 b2 c3 d3 d6 f6; white: b4 c4 c5 d5 d7 e3 e4 e5 f2 g4; turn: black"
    answer: [f6-f4]
    line: [f6-f4]
  - game: shax
    kind: hold-1
    idea: make-a-threat
    position: "black: a1 a4 a7 c3 d2 d6 e3 e5 g7; white: b4 b6 c5 d3 d5 f2 f4 f6 g1 g4; turn: white"
    answer: [f4-e4]
    line: [f4-e4]
  - game: shax
    kind: hold-1
    idea: block
    position: "black: c5 d1 d2 d5 d7 e4 e5 f4 g4 g7; white: a4 b2 b4 b6 c3 d6 e3 f6 g1; turn: black"
    answer: [c5-c4]
    line: [c5-c4]
  - game: shax
    kind: hold-2
    idea: waiting-move
    position: "black: a4 b2 b6 d2 d5 e3 f2 f6 g4; white: a1 b4 c3 c4 c5 d1 d3 d6 e4 f4; turn: black"
    answer: [g4-g1]
    line: [g4-g1]
  - game: shax
    kind: hold-2
    idea: see-it-coming
    position: "black: a1 a4 a7 b6 c3 d5 e5 f2 f6 g4; white: b4 c4 c5 d3 d6 d7 e4 f4 g1; turn: white"
    answer: [g1-d1]
    line: [g1-d1]
  - game: shax
    kind: hold-2
    idea: waiting-move
    position: "black: a1 b2 c4 d1 d7 e3 e5 f2 f6 g1 g7; white: a4 a7 b6 c3 c5 d2 d3 d5 d6 f4 g4; turn: black"
    answer: [b2-b4]
    line: [b2-b4]
  - game: shax
    kind: hold-2
    idea: see-it-coming
    position: "black: b2 b6 c3 c4 d1 d3 d5 e3 f4 f6 g7; white: a4 b4 c5 d2 d6 e5 f2 g1 g4; turn: white"
    answer: [e5-e4]
    line: [e5-e4]
  - game: shax
    kind: hold-1
    idea: block
    position: "black: c5 d5 d7 e5 f4 g1 g4; white: a7 b4 c3 d3 d6 e3 g7; turn: white"
    answer: [e3-e4]
    line: [e3-e4]
  - game: shax
    kind: hold-1
    idea: make-a-threat
    position: "black: b2 b4 c5 d1 d2 d3 d6; white: a4 b6 c3 d5 d7 g1 g7; turn: black"
    answer: [d2-f2]
    line: [d2-f2]
  - game: shax
    kind: hold-1
    idea: block
    position: "black: a1 b6 d3 d5 d6 e3 g4 g7; white: a4 a7 b4 c4 d1 e5 f4; turn: white"
    answer: [a7-d7]
    line: [a7-d7]
  - game: shax
    kind: hold-1
    idea: make-a-threat
    position: "black: a7 d2 d3 d5 d7 g1 g4 g7; white: a4 b2 b4 b6 c3 c4 d6 f2; turn: white"
    answer: [c4-c5]
    line: [c4-c5]
  - game: shax
    kind: hold-2
    idea: see-it-coming
    position: "black: a1 a4 a7 b4 c5 d3 e4 f2; white: c4 d1 d2 d6 e5 f4 g1; turn: white"
    answer: [d6-d7]
    line: [d6-d7]
  - game: shax
    kind: hold-2
    idea: waiting-move
    position: "black: a1 a4 b4 c3 c4 c5 d2 e4 g7; white: a7 b6 d3 d5 d6 d7 f2 f4 f6 g1; turn: black"
    answer: [a1-d1]
    line: [a1-d1]
  - game: shax
    kind: hold-2
    idea: see-it-coming
    position: "black: a7 b2 b6 d2 d5 e4 f2 g4; white: a4 b4 c3 c4 d3 d6 e3 f4; turn: black"
    answer: [d5-c5]
    line: [d5-c5]
  - game: shax
    kind: hold-2
    idea: waiting-move
    position: "black: a4 b4 c4 c5 d2 d7 e3 e4 g4 g7; white: a1 a7 b6 c3 d3 d5 d6 f4 f6 g1; turn: black"
    answer: [e4-e5]
    line: [e4-e5]
  - game: shax
    kind: hold-3
    idea: see-it-coming
    position: "black: a1 a7 b2 b6 c4 d6 e4 f4; white: b4 c3 d1 d2 d3 d7 e3 f6 g7; turn: black"
    answer: [f4-g4]
    line: [f4-g4]
  - game: shax
    kind: hold-3
    idea: waiting-move
    position: "black: a1 a4 a7 b2 c4 d3 d5 d6 f4 g7; white: b4 c3 c5 d1 d2 d7 e4 f6 g1 g4; turn: black"
    answer: [d5-e5]
    line: [d5-e5]
  - game: shax
    kind: hold-3
    idea: make-a-threat
    position: "black: a4 a7 b6 c5 d3 d7 e4 e5 f2 f4 f6; white: a1 b2 c3 c4 d1 d2 d5 d6 e3 g1 g7; turn: white"
    answer: [g1-g4]
    line: [g1-g4]
  - game: shax
    kind: hold-3
    idea: waiting-move
    position: "black: a1 b2 c3 c4 d1 d2 d6 e5 f2 g1; white: a4 b6 c5 d3 d5 e3 e4 f4 g4 g7; turn: black"
    answer: [b2-b4]
    line: [b2-b4]
  - game: shax
    kind: hold-3
    idea: make-a-threat
    position: "black: a4 b4 b6 c4 d3 d5 e4 g4 g7; white: a1 b2 d2 d7 e3 e5 f2 f6; turn: white"
    answer: [f2-f4]
    line: [f2-f4]
  - game: shax
    kind: hold-3
    idea: waiting-move
    position: "black: a7 b6 c4 d1 e4 f2 f4 g4; white: a4 c3 c5 d2 d5 d6 d7 e5 g1 g7; turn: black"
    answer: [f4-f6]
    line: [f4-f6]
  - game: shax
    kind: hold-3
    idea: see-it-coming
    position: "black: a7 b2 b6 c3 d5 e3 f2 g1 g4 g7; white: b4 c4 c5 d1 d2 d6 d7 e5 f6; turn: white"
    answer: [f6-f4]
    line: [f6-f4]
  - game: shax
    kind: hold-3
    idea: make-a-threat
    position: "black: a7 b6 c3 c4 c5 d1 d6 e4 e5 f4 g4; white: a4 b2 b4 d5 d7 e3 f2 f6 g1 g7; turn: white"
    answer: [b2-d2]
    line: [b2-d2]
