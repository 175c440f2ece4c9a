# Made by make.sh in this folder, with: pebblepress puzzles shisima --kind win-in-1 --count 22 --seed 1
format: 1
title: "Shisima: win in one"
description: "Every win in 1 that exists"
seed: 1
puzzles:
  - game: shisima
    kind: win-in-1
    position: "black: C D G; white: B E F; turn: white"
    answer: [E-O]
    line: [E-O]
  - game: shisima
    kind: win-in-1
    position: "black: A E G; white: D F H; turn: black"
    answer: [G-O]
    line: [G-O]
  - game: shisima
    kind: win-in-1
    position: "black: A C G; white: D F H; turn: black"
    answer: [A-O]
    line: [A-O]
  - game: shisima
    kind: win-in-1
    position: "black: A E G; white: C H O; turn: white"
    answer: [C-D]
    line: [C-D]
  - game: shisima
    kind: win-in-1
    position: "black: C D H; white: B E F; turn: black"
    answer: [C-O]
    line: [C-O]
  - game: shisima
    kind: win-in-1
    position: "black: A D H; white: C E G; turn: white"
    answer: [E-O]
    line: [E-O]
  - game: shisima
    kind: win-in-1
    position: "black: B D H; white: C E F; turn: black"
    answer: [B-O]
    line: [B-O]
  - game: shisima
    kind: win-in-1
    position: "black: A C H; white: B E O; turn: white"
    answer: [E-F]
    line: [E-F]
  - game: shisima
    kind: win-in-1
    position: "black: A G H; white: C F O; turn: white"
    answer: [C-B]
    line: [C-B]
  - game: shisima
    kind: win-in-1
    position: "black: A B E; white: D F G; turn: black"
    answer: [B-O]
    line: [B-O]
  - game: shisima
    kind: win-in-1
    position: "black: D G O; white: A E H; turn: black"
    answer: [D-C]
    line: [D-C]
  - game: shisima
    kind: win-in-1
    position: "black: A E F; white: B C G; turn: white"
    answer: [B-O]
    line: [B-O]
  - game: shisima
    kind: win-in-1
    position: "black: C E H; white: B F G; turn: white"
    answer: [G-O]
    line: [G-O]
  - game: shisima
    kind: win-in-1
    position: "black: C D G; white: E F H; turn: black"
    answer: [D-O]
    line: [D-O]
  - game: shisima
    kind: win-in-1
    position: "black: B E F; white: C G H; turn: white"
    answer: [H-O]
    line: [H-O]
  - game: shisima
    kind: win-in-1
    position: "black: C D H; white: E F G; turn: black"
    answer: [C-O]
    line: [C-O]
  - game: shisima
    kind: win-in-1
    position: "black: C F G; white: A D E; turn: black"
    answer: [F-O]
    line: [F-O]
  - game: shisima
    kind: win-in-1
    position: "black: B D G; white: A C E; turn: white"
    answer: [C-O]
    line: [C-O]
  - game: shisima
    kind: win-in-1
    position: "black: A C E; white: B F G; turn: white"
    answer: [G-O]
    line: [G-O]
  - game: shisima
    kind: win-in-1
    position: "black: B G O; white: C E H; turn: black"
    answer: [G-F]
    line: [G-F]
  - game: shisima
    kind: win-in-1
    position: "black: B F H; white: C D E; turn: black"
    answer: [H-O]
    line: [H-O]
  - game: shisima
    kind: win-in-1
    position: "black: B G H; white: A F O; turn: white"
    answer: [F-E]
    line: [F-E]
