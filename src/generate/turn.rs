//! Turns a puzzle's board where its answer would be that of another puzzle on the page.

use super::{Past, confirm};
use crate::error::Result;
use crate::game::{Board, Move, Point, Points, Position};
use crate::puzzle::{Puzzle, PuzzleSet};

/// Two puzzles that are further apart than this are on neither one page nor facing pages.
const IN_SIGHT: usize = 11;

/// Leaves the order as it is, so it follows any change of order.
pub fn vary_answers(set: &mut PuzzleSet, past: &Past) -> Result<()> {
    let length = set.sheet_length();
    for (number, sheet) in set.puzzles.chunks_mut(length).enumerate() {
        for index in 1..sheet.len() {
            let earlier = (index.saturating_sub(IN_SIGHT)..index).rev();
            turn_away_from(earlier, sheet, index, past.of(number))?;
        }
    }
    Ok(())
}

/// The same for one puzzle, where no other may change.
pub fn vary_answer(sheet: &mut [Puzzle], index: usize, met: &[Position]) -> Result<()> {
    let length = sheet.len();
    let around = (1..=IN_SIGHT).flat_map(|apart| [index.checked_sub(apart), Some(index + apart)]).flatten();
    turn_away_from(around.filter(|&other| other < length), sheet, index, met)
}

/// `others` come nearest first. The board is turned so that any with the same answer is as far off as can be.
fn turn_away_from(
    others: impl Iterator<Item = usize>,
    sheet: &mut [Puzzle],
    index: usize,
    met: &[Position],
) -> Result<()> {
    let answers: Vec<_> = others.map(|other| turned_answer(&sheet[other], 0)).collect();
    let puzzle = &sheet[index];
    let clearance = |symmetry: usize| {
        let answer = turned_answer(puzzle, symmetry);
        answers.iter().position(|other| *other == answer).unwrap_or(answers.len())
    };
    if clearance(0) == answers.len() {
        return Ok(());
    }
    // Shisima's puzzles come round again as turned copies, and a turn must not bring back the very one.
    let is_new = |&symmetry: &usize| {
        let turned = puzzle.position().image(symmetry);
        !met.contains(&turned) && sheet.iter().all(|other| other.position() != turned)
    };
    let best = (1..Board::SYMMETRIES).filter(is_new).max_by_key(|&symmetry| clearance(symmetry));
    if let Some(symmetry) = best.filter(|&symmetry| clearance(symmetry) > clearance(0)) {
        sheet[index] = confirm(puzzle.kind(), puzzle.position().image(symmetry), None)?;
    }
    Ok(())
}

/// The points that a pupil would write, without any capture, once the board is turned.
fn turned_answer(puzzle: &Puzzle, symmetry: usize) -> Vec<[Vec<Point>; 2]> {
    let turned =
        |point: Option<Point>| puzzle.position().board().image(Points::from_iter(point), symmetry).sorted();
    let written = |played: Move| {
        [turned(played.slide().map(|slide| slide.from)), turned(played.target().or(played.taken()))]
    };
    let mut answer: Vec<_> = Move::distinct(puzzle.answer()).into_iter().map(written).collect();
    answer.sort();
    answer
}
