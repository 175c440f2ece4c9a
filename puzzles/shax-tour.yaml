# Made by make.sh in this folder, with: pebblepress puzzles shax --kind all --count 32 --seed 17
format: 1
title: "A tour of shax"
description: "One puzzle of every kind"
seed: 17
puzzles:
  - game: shax
    kind: defend-1
    idea: take-the-threat
    position: "black: c3 d1 d2; white: a1 a7 b4 g1; turn: black"
    answer: [c3-d3xa1, c3-d3xa7, c3-d3xb4]
    line: [c3-d3xb4]
  - game: shax
    kind: win-in-1
    idea: fill-the-middle
    position: "black: c4 e3 f2; white: a1 a7 b4 b6 c5; turn: white"
    answer: [b4-a4xc4, b4-a4xe3, b4-a4xf2]
    line: [b4-a4xe3]
  - game: shax
    kind: suran
    idea: fill-the-end
    position: "black: b2 c5 d2 d3 d5 e5 f2; white: e4 f4 g1; turn: white"
    answer: [g1-g4]
  - game: shax
    kind: irmaan
    idea: take-the-blocker
    position: "black: c3 c4 c5 f6 g4; white: b2 b4 d1 d5 d6 d7 e5 f2; turn: white"
    answer: [d6-b6xf6]
    line: [d6-b6xf6, c3-d3, b6-d6xd3, g4-f4, d6-b6xc4]
  - game: shax
    kind: take-in-1
    idea: leave-no-gap
    position: "black: a1 a4 b2 b6 d2 d3 e3 g1 g4 g7; white: a7 c4 d1 d6 e5 f2 f4 f6; turn: black"
    answer: [a4-b4xa7, a4-b4xc4, a4-b4xd1, a4-b4xd6, a4-b4xe5, a4-b4xf2, a4-b4xf4]
    line: [a4-b4xe5]
  - game: shax
    kind: hold-1
    idea: make-a-threat
    position: "black: a7 b4 c4 d2 d3 e3 e5 f4 g1; white: a4 b2 b6 c3 d1 d5 d6 f2 f6; turn: white"
    answer: [d6-d7]
    line: [d6-d7]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a1 a4 b2 b4 c3 c4 d2 f2 f4 f6 g1; white: a7 b6 c5 d1 d3 d5 d6 d7 e4 e5 g4; turn: white; called: yes"
    answer: [d3-e3, e4-e3, g4-g7]
  - game: shax
    kind: first-jare-in-2
    idea: two-threats
    position: "black: a4 f6 g7; white: b2 d1; turn: white; phase: placing"
    answer: [d2]
    line: [d2, f2, d3]
  - game: shax
    kind: win-in-2
    idea: out-of-reach
    position: "black: a4 a7 d2; white: d7 f2 g4; turn: black"
    answer: [d2-d1]
    line: [d2-d1, d7-g7, d1-a1xf2]
  - game: shax
    kind: defend-2
    idea: see-it-coming
    position: "black: b4 d1 f6; white: c3 c5 d3; turn: black"
    answer: [b4-c4]
    line: [b4-c4]
  - game: shax
    kind: guarded-irmaan
    idea: open-and-close
    position: "black: a1 c4 d2 d6 e3; white: b4 c3 d1 d3 e4 f2 f6; turn: white"
    answer: [e4-f4]
    line: [e4-f4xe3, d6-d5, f4-e4, d2-b2, e4-f4xa1, b2-d2, f4-e4, d2-b2, e4-f4xb2]
  - game: shax
    kind: hold-2
    idea: see-it-coming
    position: "black: a4 b4 c4 d3 d5 e3 e4 e5 g1 g7; white: a1 a7 b2 b6 c3 c5 d2 f2 f4; turn: black"
    answer: [d5-d6]
    line: [d5-d6]
  - game: shax
    kind: irmaan-in-1
    idea: back-and-forth
    position: "black: a1 a4 a7 b4 b6 c4 d2 f2 f6 g4 g7; white: b2 c5 d1 d3 d6 d7 e3 e4 f4 g1; turn: white"
    answer: [c5-d5xa1, c5-d5xa7, c5-d5xb6, c5-d5xc4, c5-d5xd2, c5-d5xf2, c5-d5xf6, c5-d5xg4, c5-d5xg7]
    line: [c5-d5xg4, g7-g4]
  - game: shax
    kind: take-in-2
    idea: waiting-move
    position: "black: a7 b2 c4 d2 d6 d7 e4 e5 f6 g1 g4; white: a4 b4 b6 c3 c5 d1 d5 e3 f2 f4 g7; turn: white"
    answer: [c3-d3]
    line: [c3-d3, c4-c3, c5-c4xd7]
  - game: shax
    kind: remove-1
    idea: take-the-blocker
    position: "black: a4 a7 b2 b4 b6 c3 d1 d2 d3 d5 d7 g4; white: a1 c4 c5 d6 e3 e4 e5 f2 f4 f6 g1 g7; turn: white; first-jare: white"
    answer: [xg4]
    line: [xg4, xf4, e4-f4xa4]
  - game: shax
    kind: remove-2
    idea: make-room
    position: "black: a4 b2 b4 d2 d5 d7 e3 e5 f2 f6 g4 g7; white: a1 a7 b6 c3 c4 c5 d1 d3 d6 e4 f4 g1; turn: black; first-jare: black"
    answer: [xf4]
    line: [xf4, xg4, f2-f4, g1-g4, f4-f2xg4]
  - game: shax
    kind: win-in-3
    idea: quiet-move
    position: "black: c3 d3 d5; white: a7 c4 d1; turn: black"
    answer: [d5-e5]
    line: [d5-e5, c4-b4, e5-e4, b4-a4, e4-e3xa7]
  - game: shax
    kind: defend-3
    idea: block
    position: "black: b4 d2 d3 g1; white: a1 b6 c5 d6; turn: white"
    answer: [a1-d1]
    line: [a1-d1]
  - game: shax
    kind: first-jare-in-3
    idea: make-a-threat
    position: "black: b6 c4 c5 d1; white: a4 b4 c3 f2; turn: black; phase: placing"
    answer: [d5]
    line: [d5, e5, d6, f6, d7]
  - game: shax
    kind: take-in-3
    idea: waiting-move
    position: "black: b2 b6 c3 c4 d1 d6 d7 e3 f6; white: b4 d3 d5 e4 e5 f4 g4 g7; turn: black"
    answer: [d1-g1]
    line: [d1-g1, f4-f2, f6-f4, d5-c5, f4-f6xg4]
  - game: shax
    kind: irmaan-in-2
    idea: back-and-forth
    position: "black: a1 a4 a7 b6 c4 d2 d3 e5 f4 g1 g7; white: b2 b4 c5 d1 d5 d6 e3 e4 f2 g4; turn: black"
    answer: [a7-d7]
    line: [a7-d7, d6-f6, d7-a7xd1, f6-d6]
  - game: shax
    kind: hold-3
    idea: see-it-coming
    position: "black: a1 b2 b4 c3 d3 d5 e3 e4 f4 f6 g7; white: a4 a7 b6 c4 c5 d1 d6 e5 f2 g1 g4; turn: white"
    answer: [d1-d2]
    line: [d1-d2]
  - game: shax
    kind: remove-3
    idea: make-room
    position: "black: a1 a4 b2 d2 d3 d5 d7 e4 e5 f2 f4 g4; white: a7 b4 b6 c3 c4 c5 d1 d6 e3 f6 g1 g7; turn: white; first-jare: white"
    answer: [xd7]
    line: [xd7, xg7, d6-d7, d5-d6, c5-d5, g4-g7, d5-c5xe4]
  - game: shax
    kind: win-in-4
    idea: get-there-first
    position: "black: a1 b6 c5 e5; white: b2 e3 e4 f2; turn: white"
    answer: [e3-d3]
    line: [e3-d3, b6-d6, d3-d2xd6, e5-d5, d2-d3, c5-c4, d3-d2xa1]
  - game: shax
    kind: first-jare-in-4
    idea: block
    position: "black: a1 a4 b4 c3 g4; white: a7 b2 c4 c5 d7; turn: black; phase: placing"
    answer: [g7]
    line: [g7, g1, e3, d3, e4, e5, f4]
  - game: shax
    kind: irmaan-in-3
    idea: take-the-threat
    position: "black: a4 c5 d1 d5 d6 e5 f2 g7; white: b4 b6 d2 d3 g4; turn: black"
    answer: [g7-d7xb4, g7-d7xb6]
    line: [g7-d7xb4, g4-g1, d7-a7, b6-b4, d1-a1xd3, d2-d1]
  - game: shax
    kind: take-in-4
    idea: quiet-move
    position: "black: c3 c4 c5 d2 d6 e4 e5; white: b2 d1 d3 d5 d7 f4 f6; turn: white"
    answer: [b2-b4]
    line: [b2-b4, d2-f2, d7-g7, e4-e3, d1-g1, e5-e4, f4-g4xd6]
  - game: shax
    kind: remove-4
    idea: take-the-blocker
    position: "black: a4 a7 b2 b6 c3 c5 d2 d5 e5 g1 g4 g7; white: a1 b4 c4 d1 d3 d6 d7 e3 e4 f2 f4 f6; turn: black; first-jare: black"
    answer: [xb4]
    line: [xb4, xb6, b2-b4, d6-b6, d5-d6, jid, c5-d5, c4-c5, c3-c4xe4]
  - game: shax
    kind: win-in-5
    idea: capture-first
    position: "black: b2 d1 d2 f4; white: a1 a4 d5 d7 g1; turn: black"
    answer: [f4-f2xa1, f4-f2xa4, f4-f2xd5, f4-f2xd7, f4-f2xg1]
    line: [f4-f2xd5, d7-a7xf2, d2-f2, a7-d7, d1-d2xa4, d7-a7, d2-d1, a7-a4, d1-d2xa4]
  - game: shax
    kind: take-in-5
    idea: waiting-move
    position: "black: a1 a7 b2 c5 d1 d6 d7 e3 f2 f4 f6; white: a4 b4 b6 c3 c4 d2 d5 e4 e5 g1 g7; turn: white"
    answer: [c3-d3]
    line: [c3-d3, f4-g4, e4-f4, e3-e4, c4-c3, c5-c4, d3-e3, c4-c5, d2-d3xd1]
  - game: shax
    kind: win-in-6
    idea: out-of-reach
    position: "black: b2 b6 c5 d6; white: a7 c4 d1 d5 e5; turn: black"
    answer: [b6-b4]
    line: [b6-b4, d1-d2, d6-b6xd2, c4-c3, b6-d6, c3-d3, d6-b6xa7, d3-e3, b6-d6, e5-e4, d6-b6xd5]
  - game: shax
    kind: win-in-7
    idea: open-and-close
    position: "black: c5 e3 e4 e5; white: a7 b6 d6 f2 f6; turn: black"
    answer: [e5-d5]
    line: [e5-d5, f6-f4, d5-e5xd6, b6-d6, e5-d5, d6-f6xd5, c5-d5, f4-g4, d5-e5xg4, f6-f4, e5-d5, f4-g4, d5-e5xa7]
