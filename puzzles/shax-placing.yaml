# Made by make.sh in this folder, with: pebblepress puzzles shax --kind first-jare-in-2,first-jare-in-3,first-jare-in-4 --count 24 --seed 5
format: 1
title: "Shax: the first jare"
description: "Force the first jare in 2 to 4 placements"
seed: 5
puzzles:
  - game: shax
    kind: first-jare-in-2
    position: "black: b4 c3 d1 e5 f4; white: a4 e3 e4 g7; turn: white; phase: placing"
    answer: [a7]
    line: [a7, a1, d7]
  - game: shax
    kind: first-jare-in-2
    position: "black: a7 b2 d7 g1; white: e3 g4 g7; turn: white; phase: placing"
    answer: [e4]
    line: [e4, e5, f4]
  - game: shax
    kind: first-jare-in-2
    position: "black: b4 d6 g1; white: a4 d5 f4; turn: black; phase: placing"
    answer: [b6]
    line: [b6, b2, f6]
  - game: shax
    kind: first-jare-in-2
    position: "black: a7 c4; white: c3 g1; turn: black; phase: placing"
    answer: [a4]
    line: [a4, a1, b4]
  - game: shax
    kind: first-jare-in-2
    position: "black: a7 b6 d3 e5; white: d2 d7 f4 g7; turn: black; phase: placing"
    answer: [e3]
    line: [e3, c3, e4]
  - game: shax
    kind: first-jare-in-2
    position: "black: a4 d2 d5 f4 g7; white: a1 a7 e5 f2 f6; turn: black; phase: placing"
    answer: [g4]
    line: [g4, e4, g1]
  - game: shax
    kind: first-jare-in-2
    position: "black: a4 d6 e3 f6 g4; white: b6 c5 f2 g1; turn: white; phase: placing"
    answer: [b2]
    line: [b2, b4, d2]
  - game: shax
    kind: first-jare-in-2
    position: "black: b2 c3 d5 d7; white: d6 e4 g1; turn: white; phase: placing"
    answer: [g4]
    line: [g4, f4, g7]
  - game: shax
    kind: first-jare-in-3
    position: "black: a1 b6 d2 e3 f2 f6 g1; white: b2 d1 d6 e5 g4 g7; turn: white; phase: placing"
    answer: [f4]
    line: [f4, e4, d5, c5, d7]
  - game: shax
    kind: first-jare-in-3
    position: "black: a4 c4 d2; white: a1 a7 b4; turn: black; phase: placing"
    answer: [c3]
    line: [c3, c5, d3, d1, e3]
  - game: shax
    kind: first-jare-in-3
    position: "black: a1 b2 c4 d6 f4; white: a7 b6 d2 f6 g1; turn: black; phase: placing"
    answer: [c5]
    line: [c5, c3, d5, d7, e5]
  - game: shax
    kind: first-jare-in-3
    position: "black: c3 c5 d7 e3 f2 g1; white: c4 d3 f4 f6 g7; turn: white; phase: placing"
    answer: [b4]
    line: [b4, a4, b6, b2, d6]
  - game: shax
    kind: first-jare-in-3
    position: "black: d6 e3 f4 g7; white: c5 d2 e5 g1; turn: black; phase: placing"
    answer: [d5]
    line: [d5, d7, f6, b6, f2]
  - game: shax
    kind: first-jare-in-3
    position: "black: a7 c4 f6; white: b2 d2 e3; turn: black; phase: placing"
    answer: [f2]
    line: [f2, f4, a4, a1, b4]
  - game: shax
    kind: first-jare-in-3
    position: "black: b4 d2 e3 f6 g7; white: b2 c5 d5 f2 g1; turn: black; phase: placing"
    answer: [e5]
    line: [e5, e4, d3, c3, d1]
  - game: shax
    kind: first-jare-in-3
    position: "black: d5 d7 e5 g4; white: c4 d6 f2; turn: white; phase: placing"
    answer: [c5]
    line: [c5, c3, f6, b6, f4]
  - game: shax
    kind: first-jare-in-4
    position: "black: a1 d3 d7 e4; white: b2 d5 g7; turn: white; phase: placing"
    answer: [b6]
    line: [b6, b4, f6, d6, f2, d2, f4]
  - game: shax
    kind: first-jare-in-4
    position: "black: a4 c3 e5 g7; white: d3 e3 e4; turn: white; phase: placing"
    answer: [d2]
    line: [d2, d1, f2, b2, f4, f6, g4]
  - game: shax
    kind: first-jare-in-4
    position: "black: c3 d2 e4 e5; white: d3 e3 g1; turn: white; phase: placing"
    answer: [a1]
    line: [a1, d1, a7, a4, g7, d7, g4]
  - game: shax
    kind: first-jare-in-4
    position: "black: c4 c5 e3 f4 g7; white: a7 c3 d5 e4 g4; turn: black; phase: placing"
    answer: [f2]
    line: [f2, f6, b2, d2, b4, a4, b6]
  - game: shax
    kind: first-jare-in-4
    position: "black: a4 c4 d5 d7 e5 g7; white: a7 b2 c5 d6 e3; turn: white; phase: placing"
    answer: [b4]
    line: [b4, b6, d2, f2, d3, c3, d1]
  - game: shax
    kind: first-jare-in-4
    position: "black: a4 e5 g1 g7; white: a1 d1 d5 g4; turn: black; phase: placing"
    answer: [c4]
    line: [c4, b4, c3, c5, e3, d3, e4]
  - game: shax
    kind: first-jare-in-4
    position: "black: a4 d6; white: e5; turn: white; phase: placing"
    answer: [e3]
    line: [e3, e4, c3, d3, c5, c4, d5]
  - game: shax
    kind: first-jare-in-4
    position: "black: a1 d2; white: d3 g7; turn: black; phase: placing"
    answer: [b2]
    line: [b2, f2, b4, b6, a4, a7, c4]
