//! The key: the answers at a glance, and then for each puzzle why, the solution in pictures, and the wrong moves.

use super::sentences::{Sentences, WrongMoves};
use super::{Sheet, cell, ideas, strip};
use crate::draw::{Flow, Frame, Pen, Seat, xy};
use crate::error::Result;
use crate::game::{Phase, joined};
use crate::pages::binding::Area;
use crate::pages::{Page, Press, say};
use crate::puzzle::Puzzle;
use crate::wording::Key;

/// In ems, largest first: the distance across a small board's lines.
const SPANS: [f32; 4] = [8.4, 7.6, 6.8, 6.0];
/// A longer key is not laid out again in the hope of saving a page.
const FEW_PUZZLES: usize = 12;
/// In ems: the narrowest column of words beside a strip.
const NARROWEST_WORDS: f32 = 15.0;

/// Whether a puzzle's entry may run on to the next page.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entries {
    Whole,
    RunOn,
}

/// The largest boards that take the fewest pages. An entry stays whole, since its second half would have no number.
pub(super) fn pages(press: &Press, sheet: &Sheet<'_>) -> Result<Vec<Page>> {
    let mut best = pages_with(press, sheet, SPANS[0], Entries::Whole)?;
    if sheet.puzzles.len() > FEW_PUZZLES {
        return Ok(best);
    }
    for &span in &SPANS[1..] {
        // Three entries to a page is dense enough.
        if best.len() <= sheet.puzzles.len().div_ceil(3) {
            break;
        }
        let pages = pages_with(press, sheet, span, Entries::Whole)?;
        if pages.len() < best.len() {
            best = pages;
        }
    }
    Ok(best)
}

/// For a book: of the layouts whose pages are well filled, the first with the least `cost` for its number of pages.
pub(super) fn book_pages(
    press: &Press,
    sheet: &Sheet<'_>,
    cost: impl Fn(usize) -> usize,
) -> Result<Vec<Page>> {
    let height = sheet.area(press).height;
    let mut best = pages_with(press, sheet, SPANS[0], Entries::RunOn)?;
    for (span, entries) in SPANS.into_iter().flat_map(|span| [(span, Entries::Whole), (span, Entries::RunOn)])
    {
        if cost(best.len()) == 0 {
            break;
        }
        let pages = pages_with(press, sheet, span, entries)?;
        let are_filled = pages.iter().rev().skip(1).all(|page| page.used() >= 0.6 * height);
        if are_filled && cost(pages.len()) < cost(best.len()) {
            best = pages;
        }
    }
    Ok(best)
}

fn pages_with(press: &Press, sheet: &Sheet<'_>, span: f32, entries: Entries) -> Result<Vec<Page>> {
    let area = sheet.area(press);
    let gap = press.gap();
    let mut flow = Flow::default();
    let title = say!(press, Key::AnswersTitle, title = sheet.title);
    let code = say!(press, Key::SetCode, code = sheet.code);
    let remark = sheet.pupil.as_ref().map_or(code.clone(), |pupil| format!("{pupil} · {code}"));
    flow.bookmark(sheet.pupil.clone().unwrap_or(format!("{title} · {code}")));
    flow.add(0.0, press.header(&title, &remark, area.width));
    flow.add(gap, press.typesetter.paragraph(&say!(press, Key::AtAGlance), press.body().bold(), area.width))
        .keep();
    flow.append(0.4 * gap, at_a_glance(press, sheet.puzzles, area.width));
    flow.add_lines(0.8 * gap, press.lines(&preamble(press, sheet.puzzles), area.width));
    for (number, puzzle) in (1..).zip(sheet.puzzles) {
        let entry = entry(press, &area, number, puzzle, span, sheet.wrong_moves);
        match entries {
            Entries::Whole => flow.append_whole(1.4 * gap, entry),
            Entries::RunOn => flow.append(1.4 * gap, entry),
        }
    }
    area.pages(flow)
}

pub(super) fn at_a_glance(press: &Press, puzzles: &[Puzzle], width: f32) -> Flow {
    let answers: Vec<String> = puzzles.iter().map(|puzzle| Sentences::new(press, puzzle).answer()).collect();
    let mut flow = Flow::default();
    for row in press.numbered_columns(&answers, width) {
        flow.add(0.3 * press.gap(), row);
    }
    flow
}

/// Whether any of the puzzles is one in which a slide could capture.
pub(super) fn captures_come_up(puzzles: &[Puzzle]) -> bool {
    puzzles.iter().map(Puzzle::position).any(|position| {
        position.game().rules().has_captures() && position.phase() != Phase::Placing && !position.called()
    })
}

/// How to mark and to read the entries, for someone who does not know the game.
pub fn preamble(press: &Press, puzzles: &[Puzzle]) -> String {
    let keys: &[Key] = if captures_come_up(puzzles) {
        &[Key::KeySlideAlone, Key::KeyDrawn, Key::KeyMarks, Key::KeyCross]
    } else {
        &[Key::KeyDrawn, Key::KeyMarks]
    };
    joined(keys.iter().map(|&key| say!(press, key)), " ")
}

/// Adds one puzzle's entry, which breaks only if no page could hold it.
pub fn add_entry(press: &Press, area: &Area, flow: &mut Flow, number: usize, puzzle: &Puzzle) {
    flow.append_whole(
        1.4 * press.gap(),
        entry(press, area, number, puzzle, SPANS[1], WrongMoves::MostTempting),
    );
}

/// The number and the answer, with the idea's name at the right if it fits.
fn heading(press: &Press, number: usize, puzzle: &Puzzle, width: f32) -> Frame {
    let badge = press.number_badge(number);
    let indent = badge.width + press.gap();
    let answer = say!(press, Key::KeyAnswer, moves = Sentences::new(press, puzzle).answer());
    let used = indent + press.typesetter.label(&answer, press.body()).width;
    let lines = Frame::stack(press.hanging(badge, indent, &answer, width), 0.0);
    let mut heading = lines.padded(0.0, 0.2 * press.gap());
    if let Some(idea) = puzzle.idea() {
        let name = press.typesetter.label(&ideas::name(press, idea), press.body().bold());
        if used + 2.0 * press.gap() + name.width <= width {
            heading.put(xy(width - name.width, 0.2 * press.gap()), name);
        }
    }
    heading
}

/// What follows the strip stands beside it, where that takes less height.
fn entry(
    press: &Press,
    area: &Area,
    number: usize,
    puzzle: &Puzzle,
    span: f32,
    wrong_moves: WrongMoves,
) -> Flow {
    let gap = press.gap();
    let width = area.width;
    let mut flow = Flow::default();
    flow.add(0.0, Frame::rule(width, Pen::FINE)).keep();
    flow.add(0.9 * gap, heading(press, number, puzzle, width)).keep();
    if let Some(caption) = cell::caption(press, puzzle, width) {
        flow.add(0.2 * gap, caption).keep();
    }
    if puzzle.is_explained() {
        flow.add_lines(0.3 * gap, press.lines(&ideas::why(press, puzzle), width)).keep();
    }
    let rows = strip::rows(press, &strip::steps(press, puzzle), span, width);
    let under = afterwords(press, puzzle, wrong_moves, width);
    if let [row] = &rows[..] {
        let room = width - row.width - 2.0 * gap;
        let beside = (room >= NARROWEST_WORDS * press.body().em())
            .then(|| afterwords(press, puzzle, wrong_moves, room));
        let is_shorter =
            |words: &Flow| words.height() <= (row.height + under.height()).min(0.4 * area.height);
        if let Some(words) = beside.filter(is_shorter) {
            flow.add(0.7 * gap, Frame::spread(row.clone(), words.into_frame(), width, Seat::TOP));
            return flow;
        }
    }
    for row in rows {
        flow.add(0.7 * gap, row);
    }
    flow.append(0.4 * gap, under);
    flow
}

/// Other ways to finish, and the wrong first moves.
fn afterwords(press: &Press, puzzle: &Puzzle, wrong_moves: WrongMoves, width: f32) -> Flow {
    let said = Sentences::new(press, puzzle);
    let mut flow = Flow::default();
    if let other_ways @ [_, ..] = &said.other_ways()[..] {
        flow.add_lines(0.0, press.lines(&other_ways.join(" "), width));
    }
    for mistakes in said.mistakes(wrong_moves) {
        flow.add_lines(0.25 * press.gap(), press.bullet(&mistakes, width));
    }
    flow
}
