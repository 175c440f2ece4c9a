//! A point's name in uncontracted braille, at true size.

use crate::draw::{Colour, Frame, Path, xy};

/// In mm.
const DOT: f32 = 1.5;
const DOT_SPACING: f32 = 2.5;
const CELL_SPACING: f32 = 6.0;

/// A cell's dots, which are numbered down its left side and then down its right.
type Cell = &'static [u8];

const CAPITAL_SIGN: Cell = &[6];
const NUMBER_SIGN: Cell = &[3, 4, 5, 6];
/// The letters from a on. After the number sign they are the digits from 1 on.
const LETTERS: [Cell; 8] =
    [&[1], &[1, 2], &[1, 4], &[1, 4, 5], &[1, 5], &[1, 2, 4], &[1, 2, 4, 5], &[1, 2, 5]];
const LETTER_O: Cell = &[1, 3, 5];

/// None, for a character that names no point, row or column.
fn cells(character: char) -> Option<Vec<Cell>> {
    let counted_from = |first: char| LETTERS.get((character as usize).checked_sub(first as usize)?).copied();
    match character {
        'o' => Some(vec![LETTER_O]),
        'a'..='z' => Some(vec![counted_from('a')?]),
        'A'..='Z' => Some([vec![CAPITAL_SIGN], cells(character.to_ascii_lowercase())?].concat()),
        _ => Some(vec![NUMBER_SIGN, counted_from('1')?]),
    }
}

/// The frame is as large as its cells would be with all their dots.
pub fn braille(character: char) -> Option<Frame> {
    let cells = cells(character)?;
    let width = CELL_SPACING * (cells.len() - 1) as f32 + DOT_SPACING + DOT;
    let mut frame = Frame::new(width, 2.0 * DOT_SPACING + DOT);
    for (place, cell) in cells.into_iter().enumerate() {
        for dot in cell {
            let in_its_cell = xy(f32::from((dot - 1) / 3), f32::from((dot - 1) % 3)) * DOT_SPACING;
            let corner = xy(CELL_SPACING * place as f32, 0.0) + in_its_cell;
            frame.draw(corner, Path::circle(xy(DOT, DOT) * 0.5, DOT / 2.0).filled(Colour::BLACK));
        }
    }
    Some(frame)
}
