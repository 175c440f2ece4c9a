//! A worked example: the task, why the answer works, and the solution in pictures.

use super::{cell, ideas, strip};
use crate::draw::{Flow, Frame, Seat};
use crate::markup::without_bold;
use crate::pages::{Press, say};
use crate::puzzle::Puzzle;
use crate::wording::Key;

/// In ems: the narrowest column of words beside a strip.
const NARROWEST_WORDS: f32 = 14.0;

pub(super) fn opening(press: &Press, puzzle: &Puzzle) -> String {
    let task = without_bold(&cell::task(press, puzzle)).replace('\n', " ");
    say!(press, Key::WorkedExample, side = press.side(puzzle.position().turn()), task = task)
}

/// `span` is the most distance across each board's lines, in ems.
pub(super) fn worked(press: &Press, puzzle: &Puzzle, span: f32, width: f32) -> Flow {
    let gap = press.gap();
    let opening = opening(press, puzzle);
    let why = ideas::why(press, puzzle);
    let rows = strip::rows(press, &strip::steps(press, puzzle), span, width);
    let mut flow = Flow::default();
    if let [row] = &rows[..]
        && let room = width - row.width - 3.0 * gap
        && room >= NARROWEST_WORDS * press.body().em()
    {
        let words = Frame::stack([press.text(&opening, room), press.text(&why, room)], gap);
        flow.add(0.0, Frame::spread(words, row.clone(), width, Seat::TOP));
        return flow;
    }
    flow.add_lines(0.0, press.lines(&opening, width)).keep();
    for row in rows {
        flow.add(gap, row.centred_in(width));
    }
    flow.keep();
    flow.add_lines(0.6 * gap, press.lines(&why, width));
    flow
}
