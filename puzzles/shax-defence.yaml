# Made by make.sh in this folder, with: pebblepress puzzles shax --kind defend-1,defend-2,defend-3 --count 24 --seed 8
format: 1
title: "Shax: the only defence"
description: "Stop a win in 1 to 3"
seed: 8
puzzles:
  - game: shax
    kind: defend-1
    position: "black: a7 d5 e4; white: a1 b4 c4 d6; turn: black"
    answer: [a7-a4]
    line: [a7-a4]
  - game: shax
    kind: defend-1
    position: "black: d5 e3 e4; white: a7 d7 f6 g4; turn: black"
    answer: [d5-e5xa7, d5-e5xd7, d5-e5xg4]
    line: [d5-e5xa7]
  - game: shax
    kind: defend-1
    position: "black: b2 b6 c4; white: a4 f4 g7; turn: white"
    answer: [a4-b4]
    line: [a4-b4]
  - game: shax
    kind: defend-1
    position: "black: b6 d1 d5 f6; white: a1 d7 g4; turn: white"
    answer: [d7-d6]
    line: [d7-d6]
  - game: shax
    kind: defend-1
    position: "black: b6 c4 d1 d2 e3 g7; white: b4 c3 c5; turn: white"
    answer: [c3-d3]
    line: [c3-d3]
  - game: shax
    kind: defend-1
    position: "black: d2 f6 g1; white: a7 b6 d3 d5 d7; turn: black"
    answer: [f6-d6]
    line: [f6-d6]
  - game: shax
    kind: defend-1
    position: "black: a7 d2 d3 d6 g1; white: a1 a4 g7; turn: white"
    answer: [a1-d1]
    line: [a1-d1]
  - game: shax
    kind: defend-1
    position: "black: a4 b2 b6 d1 e4 e5; white: c4 d3 f2; turn: white"
    answer: [c4-b4]
    line: [c4-b4]
  - game: shax
    kind: defend-2
    position: "black: d5 e3 e4; white: c3 f2 f4 f6 g7; turn: black"
    answer: [d5-e5xf2, d5-e5xf4, d5-e5xf6]
    line: [d5-e5xf2]
  - game: shax
    kind: defend-2
    position: "black: c3 c4 d6; white: b4 g1 g4 g7; turn: black"
    answer: [d6-d5]
    line: [d6-d5]
  - game: shax
    kind: defend-2
    position: "black: a4 d6 e4; white: d2 d3 e5 g4; turn: black"
    answer: [a4-a1]
    line: [a4-a1]
  - game: shax
    kind: defend-2
    position: "black: c4 c5 d5 e5; white: a1 a7 d1; turn: white"
    answer: [a1-a4]
    line: [a1-a4]
  - game: shax
    kind: defend-2
    position: "black: a1 a4 b2 c4 d2 f2; white: b6 d3 d6 f6; turn: white"
    answer: [b6-b4]
    line: [b6-b4]
  - game: shax
    kind: defend-2
    position: "black: a4 b4 c4 d7 f2 g7; white: c3 d1 d2 g1; turn: white"
    answer: [c3-d3xa4, c3-d3xb4, c3-d3xc4, c3-d3xd7, c3-d3xg7]
    line: [c3-d3xa4]
  - game: shax
    kind: defend-2
    position: "black: a1 b4 c5; white: a7 d2 d7 g7; turn: black"
    answer: [a1-a4]
    line: [a1-a4]
  - game: shax
    kind: defend-2
    position: "black: d1 d5 e3 e4 e5; white: d2 f6 g4; turn: white"
    answer: [g4-f4]
    line: [g4-f4]
  - game: shax
    kind: defend-3
    position: "black: b2 d6 e3 g7; white: d5 e5 f2 f4 g4; turn: black"
    answer: [e3-e4]
    line: [e3-e4]
  - game: shax
    kind: defend-3
    position: "black: c3 c4 d5 g4; white: a1 a4 d2 d7; turn: black"
    answer: [d5-c5xa1, d5-c5xa4, d5-c5xd7]
    line: [d5-c5xa1]
  - game: shax
    kind: defend-3
    position: "black: d6 d7 f2 g4; white: c4 d3 f4; turn: white"
    answer: [c4-c3]
    line: [c4-c3]
  - game: shax
    kind: defend-3
    position: "black: b2 b6 c4 e3 f4; white: a4 d3 d6 e5; turn: white"
    answer: [a4-b4]
    line: [a4-b4]
  - game: shax
    kind: defend-3
    position: "black: a1 e4 f4 g4; white: a7 b4 c4 d2 g1 g7; turn: black"
    answer: [a1-a4]
    line: [a1-a4]
  - game: shax
    kind: defend-3
    position: "black: c5 d5 e4; white: b2 b4 b6 f6; turn: white"
    answer: [b6-d6]
    line: [b6-d6]
  - game: shax
    kind: defend-3
    position: "black: b6 d3 d5 g7; white: a4 b2 c4 d1; turn: black"
    answer: [b6-b4]
    line: [b6-b4]
  - game: shax
    kind: defend-3
    position: "black: c5 d5 e3 e5; white: a7 d7 g4; turn: black"
    answer: [e5-e4]
    line: [e5-e4]
