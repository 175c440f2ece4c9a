# Made by make.sh in this folder, with: pebblepress puzzles shax --kind remove-1,remove-2,remove-3,remove-4 --count 24 --seed 9
format: 1
title: "Shax: the first removal"
description: "Full boards, where one removal wins"
seed: 9
puzzles:
  - game: shax
    kind: remove-1
    idea: take-the-blocker
    position: "black: a4 a7 b2 b6 c4 c5 d2 e3 e4 f2 g1 g7; white: a1 b4 c3 d1 d3 d5 d6 d7 e5 f4 f6 g4; turn: black; first-jare: black"
    answer: [xb4]
    line: [xb4, xg1, a4-b4xg4]
  - game: shax
    kind: remove-2
    idea: make-room
    position: "black: a1 a4 a7 b2 c5 d1 d3 d6 e3 e4 e5 f6; white: b4 b6 c3 c4 d2 d5 d7 f2 f4 g1 g4 g7; turn: black; first-jare: black"
    answer: [xd5]
    line: [xd5, xe5, d6-d5, b6-d6, d5-e5xd7]
  - game: shax
    kind: remove-1
    idea: take-the-blocker
    position: "black: a1 a7 b4 b6 c4 c5 d2 d6 d7 e3 e4 e5; white: a4 b2 c3 d1 d3 d5 f2 f4 f6 g1 g4 g7; turn: white; first-jare: white"
    answer: [xd2]
    line: [xd2, xa4, d1-d2xb4]
  - game: shax
    kind: remove-2
    idea: make-room
    position: "black: a7 b4 b6 c5 d1 d2 d6 d7 e4 e5 f2 g1; white: a1 a4 b2 c3 c4 d3 d5 e3 f4 f6 g4 g7; turn: white; first-jare: white"
    answer: [xe4]
    line: [xe4, xe3, f4-e4, f2-f4, e4-e3xe5]
  - game: shax
    kind: remove-1
    idea: take-the-blocker
    position: "black: a4 c5 d6 d7 e3 e4 e5 f2 f4 f6 g4 g7; white: a1 a7 b2 b4 b6 c3 c4 d1 d2 d3 d5 g1; turn: white; first-jare: white"
    answer: [xa4]
    line: [xa4, xb4, c4-b4xg7]
  - game: shax
    kind: remove-2
    idea: make-room
    position: "black: a1 a4 a7 b4 c3 d2 d3 d6 d7 e5 f2 g4; white: b2 b6 c4 c5 d1 d5 e3 e4 f4 f6 g1 g7; turn: black; first-jare: black"
    answer: [xd1]
    line: [xd1, xa1, d2-d1, b2-d2, d1-a1xc4]
  - game: shax
    kind: remove-1
    idea: take-the-blocker
    position: "black: b2 b4 b6 d1 d2 d3 d5 d6 e3 f4 g1 g7; white: a1 a4 a7 c3 c4 c5 d7 e4 e5 f2 f6 g4; turn: white; first-jare: white"
    answer: [xf4]
    line: [xf4, xd7, g4-f4xg7]
  - game: shax
    kind: remove-1
    idea: take-the-blocker
    position: "black: a4 b4 c3 c4 d1 d3 d6 e3 f2 f4 g1 g7; white: a1 a7 b2 b6 c5 d2 d5 d7 e4 e5 f6 g4; turn: white; first-jare: white"
    answer: [xd6]
    line: [xd6, xd2, d5-d6xd3]
  - game: shax
    kind: remove-1
    idea: take-the-blocker
    position: "black: a7 b2 c4 d1 d2 d6 e4 f2 f4 f6 g1 g7; white: a1 a4 b4 b6 c3 c5 d3 d5 d7 e3 e5 g4; turn: black; first-jare: black"
    answer: [xg4]
    line: [xg4, xf4, e4-f4xd3]
  - game: shax
    kind: remove-2
    idea: take-the-blocker
    position: "black: b4 c3 c4 c5 d1 d2 d5 e3 e5 f2 f4 g4; white: a1 a4 a7 b2 b6 d3 d6 d7 e4 f6 g1 g7; turn: white; first-jare: white"
    answer: [xb4]
    line: [xb4, xa4, a7-a4, c4-b4, a4-a7xc5]
  - game: shax
    kind: remove-2
    idea: take-the-blocker
    position: "black: a1 a4 c4 d2 d3 d7 e3 f2 f4 f6 g4 g7; white: a7 b2 b4 b6 c3 c5 d1 d5 d6 e4 e5 g1; turn: white; first-jare: white"
    answer: [xc4]
    line: [xc4, xc5, b4-c4, a4-b4, d5-c5xg4]
  - game: shax
    kind: remove-2
    idea: take-the-blocker
    position: "black: a4 b2 b4 c3 d1 d2 d7 e3 e4 e5 f6 g1; white: a1 a7 b6 c4 c5 d3 d5 d6 f2 f4 g4 g7; turn: black; first-jare: black"
    answer: [xd3]
    line: [xd3, xd2, d1-d2, a1-d1, d2-d3xd5]
  - game: shax
    kind: remove-3
    idea: make-room
    position: "black: a1 a7 b6 c3 c5 d1 d2 d3 d6 f4 f6 g4; white: a4 b2 b4 c4 d5 d7 e3 e4 e5 f2 g1 g7; turn: white; first-jare: white"
    answer: [xc5]
    line: [xc5, xd5, c4-c5, c3-c4, e5-d5, d3-c3, d5-e5xc3]
  - game: shax
    kind: remove-3
    idea: take-the-blocker
    position: "black: a1 a4 b2 b4 c3 d6 e3 e4 f4 f6 g4 g7; white: a7 b6 c4 c5 d1 d2 d3 d5 d7 e5 f2 g1; turn: black; first-jare: black"
    answer: [xb6]
    line: [xb6, xd6, b4-b6, c4-b4, f6-d6, c5-c4, f4-f6xc4]
  - game: shax
    kind: remove-3
    idea: make-room
    position: "black: a1 a4 b6 d1 d2 d5 d6 d7 e5 f4 f6 g1; white: a7 b2 b4 c3 c4 c5 d3 e3 e4 f2 g4 g7; turn: white; first-jare: white"
    answer: [xd2]
    line: [xd2, xb2, d3-d2, jid, b4-b2, b6-b4, d2-d3xb4]
  - game: shax
    kind: remove-3
    idea: take-the-blocker
    position: "black: a4 a7 b4 b6 c3 c5 d1 e5 f2 f4 g1 g7; white: a1 b2 c4 d2 d3 d5 d6 d7 e3 e4 f6 g4; turn: white; first-jare: white"
    answer: [xe5]
    line: [xe5, xe4, d5-e5, c5-d5, e3-e4, d5-c5, d3-e3xc5]
  - game: shax
    kind: remove-3
    idea: make-room
    position: "black: a7 b6 c3 c4 d3 d6 e4 f2 f4 f6 g1 g4; white: a1 a4 b2 b4 c5 d1 d2 d5 d7 e3 e5 g7; turn: black; first-jare: black"
    answer: [xe3]
    line: [xe3, xe4, f4-e4, jid, e4-e3, e5-e4, g4-f4xe4]
  - game: shax
    kind: remove-3
    idea: take-the-blocker
    position: "black: a1 a7 b2 b6 c3 d3 d6 d7 e3 e5 f4 g4; white: a4 b4 c4 c5 d1 d2 d5 e4 f2 f6 g1 g7; turn: white; first-jare: white"
    answer: [xa1]
    line: [xa1, xg1, a4-a1, a7-a4, d1-g1, a4-a7, d2-d1xa7]
  - game: shax
    kind: remove-4
    idea: make-room
    position: "black: a7 b6 c4 c5 d2 d5 d6 e3 e4 e5 f2 g4; white: a1 a4 b2 b4 c3 d1 d3 d7 f4 f6 g1 g7; turn: black; first-jare: black"
    answer: [xf4]
    line: [xf4, xf2, e4-f4, jid, f4-f2, f6-f4, e5-e4, f4-f6, e4-e5xa4]
  - game: shax
    kind: remove-4
    idea: take-the-blocker
    position: "black: a4 a7 b2 b4 b6 d1 d5 e3 e5 f4 f6 g7; white: a1 c3 c4 c5 d2 d3 d6 d7 e4 f2 g1 g4; turn: black; first-jare: black"
    answer: [xd6]
    line: [xd6, xf6, b6-d6, jid, d6-b6, d7-d6, a7-d7, d6-f6, b6-d6xd3]
  - game: shax
    kind: remove-4
    idea: make-room
    position: "black: a4 b2 b6 c3 d2 d3 d6 e3 e5 f2 g4 g7; white: a1 a7 b4 c4 c5 d1 d5 d7 e4 f4 f6 g1; turn: black; first-jare: black"
    answer: [xb4]
    line: [xb4, xb6, b2-b4, jid, b4-b2, c4-b4, c3-c4, b4-b6, c4-c3xc5]
  - game: shax
    kind: remove-4
    idea: take-the-blocker
    position: "black: a1 b4 b6 c5 d1 d2 d3 d7 e3 e5 f2 g7; white: a4 a7 b2 c3 c4 d5 d6 e4 f4 f6 g1 g4; turn: white; first-jare: white"
    answer: [xd7]
    line: [xd7, xd6, f6-d6, g7-d7, g4-g7, jid, g7-g4, d7-g7, a7-d7xe3]
  - game: shax
    kind: remove-4
    idea: make-room
    position: "black: a1 a4 b4 c5 d6 d7 e3 f2 f4 g1 g4 g7; white: a7 b2 b6 c3 c4 d1 d2 d3 d5 e4 e5 f6; turn: black; first-jare: black"
    answer: [xa7]
    line: [xa7, xd7, g7-d7, jid, a4-a7, jid, a1-a4, d1-a1, d7-g7xd3]
  - game: shax
    kind: remove-4
    idea: take-the-blocker
    position: "black: a1 a4 b4 c4 c5 d1 d2 d5 e3 e5 f2 g4; white: a7 b2 b6 c3 d3 d6 d7 e4 f4 f6 g1 g7; turn: black; first-jare: black"
    answer: [xb2]
    line: [xb2, xf2, d2-f2, d3-d2, e3-d3, e4-e3, e5-e4, d2-b2, e4-e5xg7]
