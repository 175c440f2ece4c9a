# Made by make.sh in this folder, with: pebblepress puzzles shisima --kind defend --count 11 --seed 3
format: 1
title: "Shisima: the only move"
description: "Every position with one move that does not lose"
seed: 3
puzzles:
  - game: shisima
    kind: defend
    idea: waiting-move
    position: "black: B F H; white: E G O; turn: black"
    answer: [B-C]
    line: [B-C]
  - game: shisima
    kind: defend
    idea: block
    position: "black: A F O; white: B D G; turn: white"
    answer: [D-E]
    line: [D-E]
  - game: shisima
    kind: defend
    idea: see-it-coming
    position: "black: A C D; white: B E H; turn: black"
    answer: [C-O]
    line: [C-O]
  - game: shisima
    kind: defend
    idea: waiting-move
    position: "black: A D O; white: C E H; turn: white"
    answer: [C-B]
    line: [C-B]
  - game: shisima
    kind: defend
    idea: block
    position: "black: C E G; white: A D O; turn: black"
    answer: [G-H]
    line: [G-H]
  - game: shisima
    kind: defend
    idea: waiting-move
    position: "black: C F O; white: A B G; turn: white"
    answer: [A-H]
    line: [A-H]
  - game: shisima
    kind: defend
    idea: waiting-move
    position: "black: A C E; white: D F O; turn: white"
    answer: [F-G]
    line: [F-G]
  - game: shisima
    kind: defend
    idea: see-it-coming
    position: "black: B D E; white: A G H; turn: white"
    answer: [G-F]
    line: [G-F]
  - game: shisima
    kind: defend
    idea: see-it-coming
    position: "black: D E O; white: A F H; turn: black"
    answer: [O-B]
    line: [O-B]
  - game: shisima
    kind: defend
    idea: see-it-coming
    position: "black: B C D; white: E F H; turn: black"
    answer: [B-A]
    line: [B-A]
  - game: shisima
    kind: defend
    idea: see-it-coming
    position: "black: A H O; white: D F G; turn: black"
    answer: [O-C]
    line: [O-C]
