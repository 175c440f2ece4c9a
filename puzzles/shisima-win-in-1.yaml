# Made by make.sh in this folder, with: pebblepress puzzles shisima --kind win-in-1 --count 22 --seed 1
format: 1
title: "Shisima: win in one"
description: "Every win in 1 that exists"
seed: 1
puzzles:
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: C D H; white: A B F; turn: white"
    answer: [A-O]
    line: [A-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-end
    position: "black: B E O; white: A D G; turn: black"
    answer: [E-F]
    line: [E-F]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: C G H; white: D E F; turn: black"
    answer: [H-O]
    line: [H-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-end
    position: "black: D F G; white: B E O; turn: white"
    answer: [B-A]
    line: [B-A]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: B D H; white: C E G; turn: black"
    answer: [B-O]
    line: [B-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-end
    position: "black: A B E; white: C F O; turn: white"
    answer: [F-G]
    line: [F-G]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: F G H; white: A C E; turn: white"
    answer: [C-O]
    line: [C-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-end
    position: "black: B G O; white: A C H; turn: black"
    answer: [G-F]
    line: [G-F]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: A D H; white: C F G; turn: white"
    answer: [F-O]
    line: [F-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-end
    position: "black: A D O; white: B F H; turn: black"
    answer: [D-E]
    line: [D-E]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: A E H; white: C D G; turn: white"
    answer: [D-O]
    line: [D-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-end
    position: "black: C H O; white: E F G; turn: black"
    answer: [C-D]
    line: [C-D]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: C D H; white: B E F; turn: white"
    answer: [E-O]
    line: [E-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: A E G; white: C D H; turn: black"
    answer: [G-O]
    line: [G-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: B D H; white: A C G; turn: white"
    answer: [A-O]
    line: [A-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: A E H; white: B F G; turn: black"
    answer: [H-O]
    line: [H-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: A F G; white: B D H; turn: white"
    answer: [B-O]
    line: [B-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: C D H; white: A F G; turn: black"
    answer: [C-O]
    line: [C-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: A E F; white: B G H; turn: black"
    answer: [F-O]
    line: [F-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: B E H; white: C D G; turn: white"
    answer: [D-O]
    line: [D-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: D E H; white: A C G; turn: black"
    answer: [E-O]
    line: [E-O]
  - game: shisima
    kind: win-in-1
    idea: fill-the-middle
    position: "black: C F H; white: A E G; turn: white"
    answer: [G-O]
    line: [G-O]
