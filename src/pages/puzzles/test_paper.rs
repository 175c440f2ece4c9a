//! What a test adds to a sheet: a question that asks why, and a grid for the marks.

use super::Sheet;
use super::cell::{self, PUZZLE_MARKS};
use crate::art::Diagram;
use crate::draw::{Flow, Frame, Seat, Style};
use crate::error::Result;
use crate::markup::{bold, first_language};
use crate::pages::{Page, Press, say};
use crate::puzzle::Puzzle;
use crate::wording::Key;

pub const WHY_MARKS: usize = 3;
const WRITING_LINES: usize = 7;

/// The marks that each question can earn, on a sheet of so many puzzles.
pub fn worth(puzzles: usize, is_a_test: bool) -> Vec<usize> {
    if is_a_test { [vec![PUZZLE_MARKS; puzzles], vec![WHY_MARKS]].concat() } else { vec![1; puzzles] }
}

pub fn total(puzzles: &[Puzzle]) -> usize {
    worth(puzzles.len(), true).iter().sum()
}

/// The puzzle to explain, with its number: the first that looks beyond one move, or failing that, the last.
pub fn to_explain(puzzles: &[Puzzle]) -> (usize, &Puzzle) {
    let looks_ahead = |puzzle: &Puzzle| puzzle.row().foresight_of(puzzle.kind()) > 1;
    let index = puzzles.iter().position(looks_ahead).unwrap_or(puzzles.len() - 1);
    (index + 1, &puzzles[index])
}

pub(super) fn why_question(press: &Press, puzzles: &[Puzzle]) -> String {
    let (number, puzzle) = to_explain(puzzles);
    say!(press, Key::TestWhy, number = number, enemy = press.side(puzzle.position().turn().other()))
}

pub(super) fn last_pages(press: &Press, sheet: &Sheet<'_>) -> Result<Vec<Page>> {
    let area = sheet.signed_area(press);
    let gap = press.gap();
    let width = area.width;
    let (_, puzzle) = to_explain(sheet.puzzles);
    let position = puzzle.position();
    let mut flow = Flow::default();

    let badge = press.number_badge(sheet.puzzles.len() + 1);
    let marks = press.grade(puzzle.level(), WHY_MARKS);
    let indent = badge.width + gap;
    let question = why_question(press, sheet.puzzles);
    let question =
        Frame::stack(press.hanging(badge, indent, &question, width - marks.width - 2.0 * gap), 0.0);
    flow.add(3.0 * gap, Frame::spread(question, marks, width, Seat::TOP)).keep();

    let diagram = Diagram::new(position, Some(Style::new(press.body().points)));
    let span = if press.has_large_boards() { cell::LARGE_SPAN } else { cell::least_span(press) };
    let board = press.draw(&diagram, (0.42 * width).max(diagram.width_for_span(span)).min(width));
    let room = width - board.width - indent - 3.0 * gap;
    let is_beside = room >= 8.0 * press.body().em() && !press.has_large_boards();
    let room = if is_beside { room } else { width };
    let side = press.to_move(position.turn(), position.phase(), press.body(), room);
    let words = Frame::stack([side, cell::task_frame(press, puzzle, room)], gap);
    if is_beside {
        flow.add(2.0 * gap, Frame::row([board, words], 3.0 * gap, Seat::MIDDLE).padded(indent / 2.0, 0.0));
    } else {
        flow.add(gap, board.centred_in(width)).add(gap, words);
    }

    // A large board may leave no room for the header, and the footer has the pupil's name.
    let headed = flow.under(press.pupil_header(&sheet.title, sheet.pupil.as_deref(), None, width));
    if headed.height() <= area.height || !press.has_large_boards() {
        flow = headed;
    }

    let grid = marks_grid(press, sheet.puzzles, width);
    let line = press.writing_line(width);
    let spare = area.height - flow.height() - grid.height() - 5.0 * gap;
    let fitting = (spare / line.height) as usize;
    for _ in 0..if fitting < 3 { WRITING_LINES } else { fitting.min(WRITING_LINES) } {
        flow.add(0.0, line.clone());
    }
    flow.append_whole(5.0 * gap, grid);
    area.pages(flow)
}

/// A box for each question's mark, and one for the total.
fn marks_grid(press: &Press, puzzles: &[Puzzle], width: f32) -> Flow {
    let em = press.body().em();
    let gap = press.gap();
    let entry = |name: &str, out_of: usize, ems: f32| {
        let name = press.typesetter.label(&bold(name), press.body());
        let room = press.score_box(out_of, (ems * em).max(name.width), 2.0 * em);
        Frame::stack([name.centred_in(room.width), room], 0.2 * gap)
    };
    let mut entries: Vec<Frame> = (1..)
        .zip(worth(puzzles.len(), true))
        .map(|(number, marks): (usize, usize)| entry(&number.to_string(), marks, 2.6))
        .collect();
    entries.push(entry(&first_language(&say!(press, Key::TestTotal)), total(puzzles), 4.6));
    let mut grid = Flow::default();
    for row in Frame::wrapped(entries, gap, width) {
        grid.add(gap, row);
    }
    grid
}
