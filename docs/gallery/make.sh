#!/usr/bin/env bash
# Makes the gallery again.
# Usage: docs/gallery/make.sh [path to pebblepress] [folder to write to]
set -euo pipefail
program=${1:-pebblepress}
gallery=${2:-$(dirname "$0")}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for paper in a4 letter; do
  for game in shax shisima; do
    "$program" kit "$game" --paper "$paper" -q -o "$gallery/$game-kit-$paper.pdf"
  done
  "$program" puzzles shax --seed 7 --paper "$paper" -q -o "$gallery/shax-puzzles-$paper.pdf"
done

# picture NAME PAGE ARGUMENTS keeps one page of a command's output.
picture() {
  "$program" "${@:3}" --dpi 90 -q -o "$scratch/page.png"
  mv "$scratch/$2.png" "$gallery/$1.png"
}
picture worksheet page puzzles shax --seed 7
picture key page-answers-1 puzzles shax --seed 7
picture shisima-kit page kit shisima --theme colour
picture poster page kit shax --piece 28mm --board-only --paper fit --theme colour
picture lesson page-1 lesson shax-threats
picture two-languages page-1 puzzles shax --seed 7 --lang en+so --no-stars
picture slide page-4 puzzles shax --seed 7 --slides
picture booklet page-1 print shax-win-in-2 --booklet --paper a5
picture chapter page-5 print shax-win-in-2 --booklet --paper a5
"$program" print shax-first-steps --impose -q -o "$gallery/shax-first-steps-book.pdf"
picture frame page kit shax --board-only --paper 300x420mm --theme colour
"$program" diagram shax --record shax-guide -q -o "$gallery/how-to-win.pdf"
rm -rf "$gallery/how-to-win"
mkdir "$gallery/how-to-win"
"$program" diagram shax --record shax-guide -q -o "$gallery/how-to-win/README.md"
"$program" diagram shax --record shax-game --after 30 --show irmaan,turn --caption "An irmaan" -q -o "$gallery/figure.svg"
"$program" diagram shax --record shax-game --moves 27-33 --theme colour -q -o "$gallery/irmaan.gif"
