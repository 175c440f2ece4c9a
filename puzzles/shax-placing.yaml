# Made by make.sh in this folder, with: pebblepress puzzles shax --kind first-jare-in-2,first-jare-in-3,first-jare-in-4 --count 24 --seed 5
format: 1
title: "Shax: the first jare"
description: "Force the first jare in 2 to 4 placements"
seed: 5
puzzles:
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: e3 f4; white: d2 f6; turn: black; phase: placing"
    answer: [e4]
    line: [e4, e5, g4]
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: a7 d1 d2; white: b2 d3 g4; turn: black; phase: placing"
    answer: [a1]
    line: [a1, g1, a4]
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: d7 e4 g4; white: c3 d1 f4; turn: black; phase: placing"
    answer: [g7]
    line: [g7, g1, a7]
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: a1 a7 b6 c5 d6 f4 g4; white: a4 c3 e4 f2 f6 g1; turn: white; phase: placing"
    answer: [e3]
    line: [e3, e5, d3]
  - game: shax
    kind: first-jare-in-3
    idea: block
    position: "black: c4 d1 d3; white: b6 f2; turn: white; phase: placing"
    answer: [d2]
    line: [d2, b2, f6, f4, d6]
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: c5 d3 f4; white: b4 f2 f6; turn: black; phase: placing"
    answer: [c3]
    line: [c3, c4, e3]
  - game: shax
    kind: first-jare-in-3
    idea: make-a-threat
    position: "black: a4 b2 e4; white: b4 c5 g7; turn: black; phase: placing"
    answer: [f2]
    line: [f2, d2, f4, g4, f6]
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: a7 d2 d6 f2 g4; white: b2 c3 e4 g1 g7; turn: black; phase: placing"
    answer: [f6]
    line: [f6, b6, f4]
  - game: shax
    kind: first-jare-in-3
    idea: make-a-threat
    position: "black: a7 b2 c4 d5 e3 f6; white: a1 a4 b4 b6 e4; turn: white; phase: placing"
    answer: [g1]
    line: [g1, d1, g4, f4, g7]
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: a7 c4 d6 e4 g7; white: a1 a4 d2 d5 d7; turn: black; phase: placing"
    answer: [g4]
    line: [g4, g1, f4]
  - game: shax
    kind: first-jare-in-3
    idea: block
    position: "black: a7 b2 b4 d2 f4 g1; white: a1 c3 e4 f2 f6; turn: white; phase: placing"
    answer: [b6]
    line: [b6, d6, e3, d3, e5]
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: a1 b2 c5 d2 e4 f4 g7; white: d5 e3 e5 f2 f6 g1 g4; turn: black; phase: placing"
    answer: [a7]
    line: [a7, d7, a4]
  - game: shax
    kind: first-jare-in-3
    idea: make-a-threat
    position: "black: a1 c3 e5 f4; white: b6 d3 g7; turn: white; phase: placing"
    answer: [b2]
    line: [b2, b4, d2, f2, d1]
  - game: shax
    kind: first-jare-in-3
    idea: block
    position: "black: b6 c4 e5 g1; white: b4 d7 f4 g4; turn: black; phase: placing"
    answer: [e4]
    line: [e4, e3, c5, c3, d5]
  - game: shax
    kind: first-jare-in-3
    idea: make-a-threat
    position: "black: a4 e3 f4 g1; white: c3 d2 d7; turn: white; phase: placing"
    answer: [d5]
    line: [d5, d6, c5, e5, c4]
  - game: shax
    kind: first-jare-in-3
    idea: block
    position: "black: a7 b4 d1 d2 g7; white: c4 d3 d6 f4; turn: white; phase: placing"
    answer: [d7]
    line: [d7, d5, c3, c5, e3]
  - game: shax
    kind: first-jare-in-4
    idea: make-a-threat
    position: "black: c4 f6; white: a7 d5; turn: black; phase: placing"
    answer: [f2]
    line: [f2, f4, b2, d2, b4, a4, b6]
  - game: shax
    kind: first-jare-in-4
    idea: block
    position: "black: c3 d3 g1 g4; white: b4 d7 e3; turn: white; phase: placing"
    answer: [g7]
    line: [g7, a7, b6, b2, d6, f6, d5]
  - game: shax
    kind: first-jare-in-4
    idea: make-a-threat
    position: "black: a7 d1 e5 g1; white: a1 e3 f2; turn: white; phase: placing"
    answer: [f6]
    line: [f6, f4, b6, d6, b2, d2, b4]
  - game: shax
    kind: first-jare-in-4
    idea: block
    position: "black: c4 c5 d1 d2 e5; white: b4 d3 d5 e4; turn: white; phase: placing"
    answer: [c3]
    line: [c3, e3, d6, d7, b6, b2, f6]
  - game: shax
    kind: first-jare-in-4
    idea: make-a-threat
    position: "black: a1 d5 e5 f6; white: a4 c5 d7 e4; turn: black; phase: placing"
    answer: [d1]
    line: [d1, g1, d2, d3, f2, f4, b2]
  - game: shax
    kind: first-jare-in-4
    idea: block
    position: "black: a1 a7 d1 d2 e5 f4; white: a4 c5 e3 f6 g1; turn: white; phase: placing"
    answer: [d3]
    line: [d3, c3, b4, c4, b6, b2, d6]
  - game: shax
    kind: first-jare-in-4
    idea: make-a-threat
    position: "black: c5 d2 d5 e3 e4; white: d3 d7 e5 f4 g4; turn: black; phase: placing"
    answer: [c4]
    line: [c4, c3, b4, a4, b2, f2, b6]
  - game: shax
    kind: first-jare-in-4
    idea: block
    position: "black: a1 b6 d7 f2 f6 g1 g7; white: a7 b4 d1 d5 d6 g4; turn: white; phase: placing"
    answer: [f4]
    line: [f4, e4, c4, a4, c5, e5, c3]
