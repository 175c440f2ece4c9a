//! A position in plain characters, for the terminal.

use crate::game::{Game, Position, Side};

/// Each `*` is a point, and the names give their order.
const SHAX: (&str, &str) = (
    "\
7  *-----------*-----------*
   |           |           |
6  |   *-------*-------*   |
   |   |       |       |   |
5  |   |   *---*---*   |   |
   |   |   |       |   |   |
4  *---*---*       *---*---*
   |   |   |       |   |   |
3  |   |   *---*---*   |   |
   |   |       |       |   |
2  |   *-------*-------*   |
   |           |           |
1  *-----------*-----------*
   a   b   c   d   e   f   g",
    "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1",
);

const SHISIMA: (&str, &str) = (
    r"               A
         ,----(*)----.
    H (*)      |      (*) B
      /   `.   |   .'   \
     |      `. | .' O    |
  G (*)-------(*)-------(*) C
     |      .' | `.      |
      \   .'   |   `.   /
    F (*)      |      (*) D
         `----(*)----'
               E",
    "A H B G O C F D E",
);

/// In Shisima, B is also a point's letter, so the pieces are in lower case there.
pub fn draw(position: &Position) -> String {
    let ((picture, names), [black, white, empty]) = match position.game() {
        Game::Shax => (SHAX, ['B', 'W', '.']),
        Game::Shisima => (SHISIMA, ['b', 'w', ' ']),
    };
    let owner = |name: &str| {
        position
            .board()
            .points
            .into_iter()
            .find(|point| point.name() == name)
            .and_then(|point| position.owner(point))
    };
    let mut symbols = names
        .split(' ')
        .map(|name| owner(name).map_or(empty, |side| if side == Side::Black { black } else { white }));
    picture.chars().map(|c| if c == '*' { symbols.next().unwrap_or(empty) } else { c }).collect()
}
