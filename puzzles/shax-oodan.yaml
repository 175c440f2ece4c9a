# Made by make.sh in this folder, with: pebblepress puzzles shax --kind oodan --count 12 --seed 6
format: 1
title: "Shax: give me a way"
description: "Answer the call of a boxed-in player"
seed: 6
puzzles:
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a7 c3 c4 d1 d2 d5 d6 d7 e4 f4 g4; white: a1 a4 b2 b4 b6 c5 d3 e3 e5 f2; turn: black; called: yes"
    answer: [d1-g1, d6-f6, f4-f6]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a7 c5 d1 d2 d3 d5 d6 d7 e4 f4 g4; white: a1 a4 b2 b4 b6 c3 c4 f6 g1 g7; turn: black; called: yes"
    answer: [d2-f2, d3-e3, f4-f2]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a7 b4 b6 c4 c5 d2 d3 e4 e5 f2 f6; white: a1 a4 b2 d1 d5 d6 d7 f4 g1 g4 g7; turn: black; called: yes"
    answer: [e4-e3]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: b6 c4 c5 d2 d3 d6 e3 e4 e5 f4 f6; white: a1 a4 a7 b2 b4 d1 d5 d7 g1 g4 g7; turn: black; called: yes"
    answer: [c4-c3, d2-f2, f4-f2]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: b2 b4 c5 d2 d3 d5 f2 f4 f6 g1 g4; white: a4 b6 c3 c4 d1 d6 d7 e3 e4 e5 g7; turn: white; called: yes"
    answer: [a4-a1, a4-a7, d1-a1]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: b2 b6 c3 c4 c5 d2 d5 e3 e4 f2 f4; white: a1 a4 a7 b4 d1 d3 d6 d7 e5 f6 g4; turn: white; called: yes"
    answer: [d1-g1, g4-g1, g4-g7]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a1 a4 b2 d1 e3 e4 f2 g1 g4; white: a7 b4 c3 c4 c5 d2 d3 d5 e5 f4 g7; turn: white; called: yes"
    answer: [a7-d7, b4-b6, f4-f6, g7-d7]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a4 b4 c4 d2 d3 d6 d7 e3 f4 g1 g4; white: b2 c3 c5 d5 e4 e5 f2 f6 g7; turn: black; called: yes"
    answer: [b4-b6, d2-d1, d6-b6, d7-a7]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a1 b2 b4 b6 c3 c5 d2 d7 e3 f2 g4; white: d1 d3 d5 d6 e4 e5 f4 f6 g1 g7; turn: black; called: yes"
    answer: [a1-a4, c3-c4, c5-c4, d7-a7]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a4 b2 c3 c4 d2 d5 e4 f2 f4 f6 g1; white: a1 a7 b4 c5 d1 d3 d6 e3 e5 g4 g7; turn: white; called: yes"
    answer: [a7-d7, b4-b6, d6-b6, d6-d7]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: b6 c3 c5 d1 d3 d5 d6 e4 e5 f2 g7; white: a1 a7 b4 c4 d2 d7 e3 f4 f6 g1 g4; turn: white; called: yes"
    answer: [a1-a4, b4-a4, b4-b2, d2-b2]
  - game: shax
    kind: oodan
    idea: give-a-way
    position: "black: a4 b6 c3 c4 d1 d3 d5 e3 e5 f2 f4; white: a1 a7 b4 c5 d2 d6 e4 f6 g1 g4 g7; turn: white; called: yes"
    answer: [a7-d7, b4-b2, d2-b2, d6-d7]
