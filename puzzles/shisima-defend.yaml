# Made by make.sh in this folder, with: pebblepress puzzles shisima --kind defend --count 11 --seed 3
format: 1
title: "Shisima: the only move"
description: "Every position with one move that does not lose"
seed: 3
puzzles:
  - game: shisima
    kind: defend
    position: "black: C H O; white: A D F; turn: white"
    answer: [F-G]
    line: [F-G]
  - game: shisima
    kind: defend
    position: "black: A C G; white: B E O; turn: black"
    answer: [G-F]
    line: [G-F]
  - game: shisima
    kind: defend
    position: "black: A D F; white: B E O; turn: black"
    answer: [D-C]
    line: [D-C]
  - game: shisima
    kind: defend
    position: "black: A C D; white: E H O; turn: black"
    answer: [C-B]
    line: [C-B]
  - game: shisima
    kind: defend
    position: "black: C F H; white: A B G; turn: white"
    answer: [A-O]
    line: [A-O]
  - game: shisima
    kind: defend
    position: "black: D F O; white: A E G; turn: white"
    answer: [A-B]
    line: [A-B]
  - game: shisima
    kind: defend
    position: "black: A C G; white: B D O; turn: white"
    answer: [D-E]
    line: [D-E]
  - game: shisima
    kind: defend
    position: "black: E F G; white: B C H; turn: black"
    answer: [E-D]
    line: [E-D]
  - game: shisima
    kind: defend
    position: "black: A F G; white: B C O; turn: white"
    answer: [O-E]
    line: [O-E]
  - game: shisima
    kind: defend
    position: "black: E F H; white: B C D; turn: white"
    answer: [B-A]
    line: [B-A]
  - game: shisima
    kind: defend
    position: "black: B C O; white: A F H; turn: black"
    answer: [O-E]
    line: [O-E]
