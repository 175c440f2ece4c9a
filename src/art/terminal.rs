//! A position in plain characters.

use super::look;
use crate::game::{BySide, Game, Move, Point, Position};

/// Select Graphic Rendition codes. Each piece has a ground of its own, so that it reads on a light or a dark terminal.
const PIECE_STYLES: BySide<&str> = BySide { black: "1;97;44", white: "1;30;43" };
const LAST_MOVE_STYLE: &str = "1;31";

/// A position drawn in plain characters, for a terminal.
pub fn text_board(position: &Position) -> String {
    marked_text_board(position, None, false)
}

/// The same, with the points of the move that led to it in brackets: `o` where a piece left, `x` where one was taken.
pub fn marked_text_board(position: &Position, last: Option<Move>, is_coloured: bool) -> String {
    let terminal = &look(position.game()).terminal;
    let named = |name: &str| position.board().points.into_iter().find(|point| point.name() == name);
    let mut points = terminal.points.split(' ').filter_map(named);
    let mut rows = Vec::new();
    for row in terminal.picture.lines() {
        let mut written = String::new();
        let mut characters = row.chars();
        while let Some(character) = characters.next() {
            let Some(point) = (character == '*').then(|| points.next()).flatten() else {
                written.push(character);
                continue;
            };
            // A point takes three characters: its own, and one to each side.
            let sides = [written.pop(), characters.next()];
            written += &drawn_point(position, point, sides, last, is_coloured);
        }
        rows.push(written);
    }
    rows.join("\n")
}

fn drawn_point(
    position: &Position,
    point: Point,
    sides: [Option<char>; 2],
    last: Option<Move>,
    is_coloured: bool,
) -> String {
    let terminal = &look(position.game()).terminal;
    let owner = position.owner(point);
    let was_left = last.and_then(Move::slide).is_some_and(|slide| slide.from == point);
    let was_taken = last.and_then(Move::taken) == Some(point);
    let symbol = match owner {
        Some(side) => terminal.pieces[side],
        None if was_left => 'o',
        None if was_taken => 'x',
        None => terminal.empty,
    };
    let is_marked = was_left || was_taken || last.and_then(Move::target) == Some(point);
    let style = owner.map(|side| PIECE_STYLES[side]).or(is_marked.then_some(LAST_MOVE_STYLE));
    let style = if is_coloured { style } else { None };
    let text: String = match (is_marked, style) {
        (true, _) => format!("[{symbol}]"),
        (false, Some(_)) => format!(" {symbol} "),
        (false, None) => sides[0].into_iter().chain([symbol]).chain(sides[1]).collect(),
    };
    style.map_or_else(|| text.clone(), |style| format!("\x1b[{style}m{text}\x1b[0m"))
}

/// How to read a game's [`text_board`].
pub fn text_board_legend(game: Game) -> String {
    let letters = look(game).terminal.pieces;
    format!("{} is Black and {} is White.", letters.black, letters.white)
}

/// How to type a game's moves, and how to win it.
pub fn how_to_type(game: Game) -> &'static str {
    look(game).terminal.how_to_type
}
