#!/usr/bin/env bash
# Makes every set in this folder again. Each shax set excludes the ones before it.
# Usage: puzzles/make.sh [path to pebblepress]
set -euo pipefail
program=${1:-pebblepress}
folder=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
earlier=()
seed=0

make_set() {
  local name=$1 kinds=$2 count=$3 title=$4 description=$5
  local game=${name%%-*} flags
  seed=$((seed + 1))
  flags=(puzzles "$game" --kind "$kinds" --count "$count" --seed "$seed")
  "$program" "${flags[@]}" "${earlier[@]}" --title "$title" --answers none --quiet \
    -o "$scratch/sheet.pdf" --save "$scratch/$name.yaml"
  {
    echo "# Made by make.sh in this folder, with: pebblepress ${flags[*]}"
    sed "/^title:/a description: \"$description\"" "$scratch/$name.yaml"
  } > "$folder/$name.yaml"
  if [ "$game" = shax ]; then earlier+=(--exclude "$scratch/$name.yaml"); fi
}

make_set shisima-win-in-1 win-in-1 22 "Shisima: win in one" "Every win in 1 that exists"
make_set shisima-longer-wins win-in-2,win-in-3,win-in-4,win-in-5,win-in-6 21 "Shisima: longer wins" "Every win in 2 to 6 that exists"
make_set shisima-defend defend 11 "Shisima: the only move" "Every position with one move that does not lose"
make_set shax-first-steps suran,win-in-1 24 "Shax: first steps" "Which slide makes a jare? Suran and wins in 1"
make_set shax-placing first-jare-in-2,first-jare-in-3,first-jare-in-4 24 "Shax: the first jare" "Force the first jare in 2 to 4 placements"
make_set shax-oodan oodan 12 "Shax: give me a way" "Answer the call of a boxed-in player"
make_set shax-win-a-piece take-in-1,take-in-2,take-in-3,take-in-4,take-in-5 30 "Shax: win a piece" "Crowded boards, with a piece to win in 1 to 5"
make_set shax-lose-no-piece hold-1,hold-2,hold-3 24 "Shax: lose no piece" "Crowded boards, where one slide keeps every piece"
make_set shax-first-removal remove-1,remove-2,remove-3,remove-4 24 "Shax: the first removal" "Full boards, where one removal wins"
make_set shax-win-in-2 win-in-2 24 "Shax: win in two" "Close races, in which only one slide wins"
make_set shax-defence defend-1,defend-2,defend-3 24 "Shax: the only defence" "Stop a win in 1 to 3, and save the game"
make_set shax-irmaan irmaan 24 "Shax: find the irmaan" "Shuttles that take a piece on every turn"
make_set shax-guarded-irmaan guarded-irmaan 18 "Shax: the guarded irmaan" "Shuttles that take a piece on every second turn"
make_set shax-win-in-3-and-4 win-in-3,win-in-4 24 "Shax: win in three or four" "Wins in 3 and 4"
make_set shax-building-irmaans irmaan-in-1,irmaan-in-2,irmaan-in-3 24 "Shax: build an irmaan" "Force a running irmaan in 1 to 3"
make_set shax-long-wins win-in-5,win-in-6,win-in-7 18 "Shax: long wins" "Wins in 5 to 7"
make_set shax-tour all 32 "A tour of shax" "One puzzle of every kind"
