# Made by make.sh in this folder, with: pebblepress puzzles shax --kind defend-1,defend-2,defend-3 --count 24 --seed 11
format: 1
title: "Shax: the only defence"
description: "Stop a win in 1 to 3, and save the game"
seed: 11
puzzles:
  - game: shax
    kind: defend-1
    idea: block
    position: "black: a1 c3 f2; white: a4 b4 c5; turn: black"
    answer: [c3-c4]
    line: [c3-c4]
  - game: shax
    kind: defend-1
    idea: take-the-threat
    position: "black: c5 d6 d7; white: a4 b2 b6 e4; turn: black"
    answer: [c5-d5xa4, c5-d5xb2, c5-d5xb6]
    line: [c5-d5xa4]
  - game: shax
    kind: defend-1
    idea: block
    position: "black: e4 f6 g4; white: a1 d6 f2; turn: white"
    answer: [f2-f4]
    line: [f2-f4]
  - game: shax
    kind: defend-1
    idea: take-the-threat
    position: "black: a1 d1 e4 g4; white: b2 d2 f4; turn: white"
    answer: [f4-f2xa1, f4-f2xd1, f4-f2xg4]
    line: [f4-f2xg4]
  - game: shax
    kind: defend-1
    idea: block
    position: "black: b2 b6 c4; white: a4 e3 g1; turn: white"
    answer: [a4-b4]
    line: [a4-b4]
  - game: shax
    kind: defend-1
    idea: take-the-threat
    position: "black: a7 b2 b4 d6 e3; white: c4 c5 d3; turn: white"
    answer: [d3-c3xb2, d3-c3xb4, d3-c3xd6]
    line: [d3-c3xd6]
  - game: shax
    kind: defend-1
    idea: block
    position: "black: a4 b2 c4 d5; white: b6 d6 f2; turn: white"
    answer: [b6-b4]
    line: [b6-b4]
  - game: shax
    kind: defend-1
    idea: take-the-threat
    position: "black: d5 e3 e4; white: b2 c4 c5 d3 g7; turn: black"
    answer: [d5-e5xc4, d5-e5xc5, d5-e5xd3]
    line: [d5-e5xc5]
  - game: shax
    kind: defend-2
    idea: see-it-coming
    position: "black: d1 d7 e4; white: a1 a4 b4; turn: black"
    answer: [d7-a7]
    line: [d7-a7]
  - game: shax
    kind: defend-2
    idea: capture-first
    position: "black: b4 b6 d2; white: a1 a4 a7 e5 g7; turn: black"
    answer: [d2-b2xa4]
    line: [d2-b2xa4]
  - game: shax
    kind: defend-2
    idea: make-a-threat
    position: "black: a7 b2 b6 d2 d3; white: a1 g1 g4; turn: white"
    answer: [g1-d1]
    line: [g1-d1]
  - game: shax
    kind: defend-2
    idea: capture-first
    position: "black: c3 c4 c5 d1 d5 g4; white: d2 f4 f6; turn: white"
    answer: [d2-f2xc3]
    line: [d2-f2xc3]
  - game: shax
    kind: defend-2
    idea: see-it-coming
    position: "black: a4 d2 f2; white: c4 d6 g4; turn: white"
    answer: [c4-b4]
    line: [c4-b4]
  - game: shax
    kind: defend-2
    idea: take-the-threat
    position: "black: a4 d7 g7; white: b4 d2 e4 f4 g1; turn: black"
    answer: [a4-a7xf4]
    line: [a4-a7xf4]
  - game: shax
    kind: defend-2
    idea: make-a-threat
    position: "black: b2 d1 f4; white: b4 b6 c3 d3 e3 g1; turn: black"
    answer: [d1-d2]
    line: [d1-d2]
  - game: shax
    kind: defend-2
    idea: capture-first
    position: "black: a1 d5 d6 d7 e3 e4; white: a4 b4 b6 c3; turn: white"
    answer: [c3-c4xd5, c3-c4xd6, c3-c4xd7, c3-c4xe3, c3-c4xe4]
    line: [c3-c4xd7]
  - game: shax
    kind: defend-3
    idea: waiting-move
    position: "black: c4 d6 d7; white: b6 c3 d3 f6; turn: black"
    answer: [c4-c5]
    line: [c4-c5]
  - game: shax
    kind: defend-3
    idea: see-it-coming
    position: "black: c4 d3 f4; white: a7 b4 c5 d7; turn: black"
    answer: [f4-e4]
    line: [f4-e4]
  - game: shax
    kind: defend-3
    idea: waiting-move
    position: "black: a7 b4 d2 e3 f6; white: a1 d1 f4; turn: white"
    answer: [f4-g4]
    line: [f4-g4]
  - game: shax
    kind: defend-3
    idea: block
    position: "black: a1 f2 f6 g4; white: d2 d3 e4 g7; turn: white"
    answer: [e4-f4]
    line: [e4-f4]
  - game: shax
    kind: defend-3
    idea: see-it-coming
    position: "black: a1 b2 c3 e3; white: a7 d7 g4; turn: black"
    answer: [a1-d1]
    line: [a1-d1]
  - game: shax
    kind: defend-3
    idea: make-a-threat
    position: "black: c3 c4 c5 d5 g7; white: b6 d7 f4; turn: white"
    answer: [d7-d6]
    line: [d7-d6]
  - game: shax
    kind: defend-3
    idea: waiting-move
    position: "black: d1 d2 d3 g1; white: a7 c3 d6 g7; turn: black"
    answer: [d1-a1]
    line: [d1-a1]
  - game: shax
    kind: defend-3
    idea: capture-first
    position: "black: e4 f2 f4 g1; white: c5 d6 d7 e3 e5; turn: black"
    answer: [g1-g4xc5, g1-g4xd6, g1-g4xd7, g1-g4xe5]
    line: [g1-g4xd7]
