# Made by make.sh in this folder, with: pebblepress puzzles shisima --kind win-in-2,win-in-3,win-in-4,win-in-5,win-in-6 --count 21 --seed 2
format: 1
title: "Shisima: longer wins"
description: "Every win in 2 to 6 that exists"
seed: 2
puzzles:
  - game: shisima
    kind: win-in-2
    idea: waiting-move
    position: "black: A B O; white: D G H; turn: white"
    answer: [D-C]
    line: [D-C, O-F, H-O]
  - game: shisima
    kind: win-in-2
    idea: waiting-move
    position: "black: B E G; white: D F O; turn: black"
    answer: [B-C]
    line: [B-C, O-B, E-O]
  - game: shisima
    kind: win-in-2
    idea: waiting-move
    position: "black: C D O; white: B E H; turn: white"
    answer: [H-A]
    line: [H-A, O-H, B-O]
  - game: shisima
    kind: win-in-2
    idea: block
    position: "black: C E F; white: A D H; turn: black"
    answer: [E-O]
    line: [E-O, A-B, F-G]
  - game: shisima
    kind: win-in-2
    idea: out-of-reach
    position: "black: B D E; white: A C O; turn: white"
    answer: [A-H]
    line: [A-H, B-A, H-G]
  - game: shisima
    kind: win-in-2
    idea: make-a-threat
    position: "black: A D G; white: E F H; turn: black"
    answer: [A-O]
    line: [A-O, H-A, G-H]
  - game: shisima
    kind: win-in-3
    idea: quiet-move
    position: "black: A E F; white: G H O; turn: black"
    answer: [E-D]
    line: [E-D, O-C, D-O, C-B, F-E]
  - game: shisima
    kind: win-in-2
    idea: out-of-reach
    position: "black: B C E; white: D F G; turn: white"
    answer: [F-O]
    line: [F-O, E-F, G-H]
  - game: shisima
    kind: win-in-3
    idea: quiet-move
    position: "black: C D O; white: B F G; turn: white"
    answer: [F-E]
    line: [F-E, O-H, G-O, H-A, E-F]
  - game: shisima
    kind: win-in-2
    idea: block
    position: "black: B C E; white: A D H; turn: black"
    answer: [C-O]
    line: [C-O, D-C, E-F]
  - game: shisima
    kind: win-in-3
    idea: quiet-move
    position: "black: C E G; white: A B O; turn: black"
    answer: [G-H]
    line: [G-H, O-F, E-O, F-G, C-D]
  - game: shisima
    kind: win-in-4
    idea: waiting-move
    position: "black: B D O; white: A E H; turn: white"
    answer: [H-G]
    line: [H-G, B-C, A-B, O-H, G-O, H-A, E-F]
  - game: shisima
    kind: win-in-5
    idea: make-a-threat
    position: "black: B D O; white: A G H; turn: black"
    answer: [O-F]
    line: [O-F, H-O, D-C, A-H, B-A, O-D, C-O, D-E, A-B]
  - game: shisima
    kind: win-in-4
    idea: waiting-move
    position: "black: A B D; white: F H O; turn: black"
    answer: [D-E]
    line: [D-E, H-G, A-H, O-C, B-O, C-D, H-A]
  - game: shisima
    kind: win-in-5
    idea: make-a-threat
    position: "black: A B H; white: C D F; turn: white"
    answer: [F-G]
    line: [F-G, A-O, D-E, B-A, C-B, O-D, E-O, D-C, G-F]
  - game: shisima
    kind: win-in-4
    idea: waiting-move
    position: "black: C E O; white: B G H; turn: white"
    answer: [G-F]
    line: [G-F, C-D, B-C, O-A, H-O, A-B, F-G]
  - game: shisima
    kind: win-in-5
    idea: quiet-move
    position: "black: A F H; white: D E O; turn: black"
    answer: [A-B]
    line: [A-B, D-C, H-A, C-D, B-C, O-H, A-O, H-G, C-B]
  - game: shisima
    kind: win-in-5
    idea: make-a-threat
    position: "black: C D F; white: A G H; turn: black"
    answer: [C-B]
    line: [C-B, H-O, D-C, A-H, B-A, O-D, C-O, D-E, A-B]
  - game: shisima
    kind: win-in-5
    idea: quiet-move
    position: "black: A H O; white: B C E; turn: white"
    answer: [E-F]
    line: [E-F, H-G, C-D, A-H, B-A, O-C, D-O, C-B, F-E]
  - game: shisima
    kind: win-in-5
    idea: make-a-threat
    position: "black: C D E; white: F G O; turn: white"
    answer: [O-B]
    line: [O-B, D-O, G-H, C-D, B-C, O-A, H-O, A-B, F-G]
  - game: shisima
    kind: win-in-6
    idea: quiet-move
    position: "black: F G O; white: B C D; turn: white"
    answer: [B-A]
    line: [B-A, O-E, A-H, F-O, C-B, E-F, D-E, O-C, B-O, C-D, H-A]
