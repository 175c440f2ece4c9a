# Made by make.sh in this folder, with: pebblepress puzzles shisima --kind win-in-2,win-in-3,win-in-4,win-in-5,win-in-6 --count 21 --seed 2
format: 1
title: "Shisima: longer wins"
description: "Every win in 2 to 6 that exists"
seed: 2
puzzles:
  - game: shisima
    kind: win-in-2
    position: "black: B D O; white: A C F; turn: white"
    answer: [F-E]
    line: [F-E, O-F, C-O]
  - game: shisima
    kind: win-in-2
    position: "black: G H O; white: A C F; turn: white"
    answer: [C-B]
    line: [C-B, O-C, A-O]
  - game: shisima
    kind: win-in-2
    position: "black: E F O; white: C G H; turn: white"
    answer: [C-D]
    line: [C-D, O-A, G-O]
  - game: shisima
    kind: win-in-2
    position: "black: A G O; white: E F H; turn: black"
    answer: [A-B]
    line: [A-B, E-D, B-C]
  - game: shisima
    kind: win-in-2
    position: "black: B C G; white: A F H; turn: white"
    answer: [H-O]
    line: [H-O, C-D, F-E]
  - game: shisima
    kind: win-in-2
    position: "black: B G H; white: A C D; turn: black"
    answer: [H-O]
    line: [H-O, A-H, G-F]
  - game: shisima
    kind: win-in-2
    position: "black: C F H; white: A B G; turn: black"
    answer: [F-O]
    line: [F-O, G-F, C-D]
  - game: shisima
    kind: win-in-2
    position: "black: A F G; white: C D H; turn: black"
    answer: [G-O]
    line: [G-O, C-B, F-E]
  - game: shisima
    kind: win-in-3
    position: "black: A H O; white: B F G; turn: white"
    answer: [F-E]
    line: [F-E, O-C, E-O, C-D, B-C]
  - game: shisima
    kind: win-in-3
    position: "black: D F H; white: A B O; turn: black"
    answer: [D-C]
    line: [D-C, O-D, F-O, D-E, C-D]
  - game: shisima
    kind: win-in-3
    position: "black: B E F; white: A H O; turn: black"
    answer: [F-G]
    line: [F-G, O-C, E-O, C-D, B-C]
  - game: shisima
    kind: win-in-4
    position: "black: A F G; white: B D O; turn: black"
    answer: [F-E]
    line: [F-E, B-C, A-B, O-A, E-O, A-H, G-F]
  - game: shisima
    kind: win-in-4
    position: "black: B H O; white: C D G; turn: white"
    answer: [D-E]
    line: [D-E, B-A, C-B, O-C, E-O, C-D, B-C]
  - game: shisima
    kind: win-in-4
    position: "black: D F O; white: B C H; turn: white"
    answer: [H-G]
    line: [H-G, D-E, C-D, O-A, B-O, A-H, D-C]
  - game: shisima
    kind: win-in-5
    position: "black: A H O; white: B C D; turn: black"
    answer: [O-E]
    line: [O-E, C-O, H-G, B-C, A-B, O-A, E-O, A-H, G-F]
  - game: shisima
    kind: win-in-5
    position: "black: D E G; white: B C O; turn: black"
    answer: [G-H]
    line: [G-H, B-A, E-F, A-B, H-A, O-E, F-O, E-F, A-H]
  - game: shisima
    kind: win-in-5
    position: "black: C E F; white: A B O; turn: black"
    answer: [F-G]
    line: [F-G, A-H, E-D, B-A, C-B, O-C, D-O, C-D, B-C]
  - game: shisima
    kind: win-in-5
    position: "black: D E F; white: B G H; turn: white"
    answer: [B-C]
    line: [B-C, E-O, H-A, D-E, C-D, O-B, A-O, B-C, G-H]
  - game: shisima
    kind: win-in-5
    position: "black: C D E; white: B G H; turn: white"
    answer: [G-F]
    line: [G-F, D-O, H-A, C-D, B-C, O-B, A-O, B-A, C-B]
  - game: shisima
    kind: win-in-5
    position: "black: A B C; white: D F O; turn: white"
    answer: [O-H]
    line: [O-H, B-O, F-E, C-B, D-C, O-D, E-O, D-E, C-D]
  - game: shisima
    kind: win-in-6
    position: "black: A H O; white: C D E; turn: white"
    answer: [E-F]
    line: [E-F, O-B, F-G, A-O, D-E, B-A, C-B, O-C, E-O, C-D, B-C]
