//! A test's key: for each question, what earns full marks and what earns a part.

use super::cell::PUZZLE_MARKS;
use super::class_key::entry_heading;
use super::key::captures_come_up;
use super::sentences::Sentences;
use super::test_paper::{WHY_MARKS, to_explain, total};
use super::{Sheet, ideas, title};
use crate::draw::{Flow, Frame, Seat};
use crate::error::Result;
use crate::game::{Move, Point, numbered_moves};
use crate::markup::bold;
use crate::pages::{Page, Press, say};
use crate::puzzle::{Marking, Puzzle, PuzzleSet, Task};
use crate::wording::Key;

/// In ems: a narrower page has the part answer under the full one.
const NARROWEST_TABLE: f32 = 36.0;

pub(super) fn pages(press: &Press, set: &PuzzleSet, sheets: &[Sheet<'_>]) -> Result<Vec<Page>> {
    let area = press.area(&set.seed.map_or(String::new(), |seed| say!(press, Key::Seed, seed = seed)));
    let gap = press.gap();
    let width = area.width;
    let puzzles = sheets[0].puzzles;
    let mut flow = Flow::default();
    let heading = say!(press, Key::SchemeTitle, title = title(press, set)?);
    flow.add(0.0, press.header(&heading, &say!(press, Key::Marks, n = total(puzzles)), width));
    let [general, why] = how_to_mark(press, set);
    flow.add_lines(gap, press.lines(&general, width));
    flow.add_lines(0.6 * gap, press.lines(&why, width));
    for sheet in sheets {
        flow.bookmark(sheet.bookmark(press));
        flow.append_whole(1.4 * gap, entry(press, sheet, width));
    }
    area.pages(flow)
}

/// The puzzles, and the last question.
pub(super) fn how_to_mark(press: &Press, set: &PuzzleSet) -> [String; 2] {
    let mut general = vec![say!(press, Key::SchemePuzzles, n = PUZZLE_MARKS)];
    general.extend(captures_come_up(set.puzzles()).then(|| say!(press, Key::KeySlideAlone)));
    [general.join(" "), say!(press, Key::SchemeWhy, number = set.sheet_length() + 1, n = WHY_MARKS)]
}

fn entry(press: &Press, sheet: &Sheet<'_>, width: f32) -> Flow {
    let gap = press.gap();
    let last = sheet.puzzles.len() + 1;
    let indent = press.number_badge(last).width + 0.8 * gap;
    let numbered = |number: usize, text: &str, width: f32| {
        Frame::stack(press.hanging(press.number_badge(number), indent, text, width), 0.0)
    };
    let sharers = sheet.sharers.join(" · ");
    let label = if sharers.is_empty() { sheet.label.as_deref() } else { Some(sharers.as_str()) };
    let mut entry = entry_heading(press, sheet, label, width);
    for (number, puzzle) in (1..).zip(sheet.puzzles) {
        let full = Sentences::new(press, puzzle).answer();
        let part = part_answer(press, puzzle);
        let row = if width >= NARROWEST_TABLE * press.body().em() {
            Frame::spread(
                numbered(number, &full, 0.4 * width),
                press.text(&part, 0.58 * width),
                width,
                Seat::TOP,
            )
        } else {
            numbered(number, &format!("{full}\n{part}"), width)
        };
        entry.add(0.7 * gap, row);
    }
    entry.add(0.7 * gap, numbered(last, &model_answer(press, sheet.puzzles), width));
    entry
}

/// To the last question.
pub(super) fn model_answer(press: &Press, puzzles: &[Puzzle]) -> String {
    let (explained, puzzle) = to_explain(puzzles);
    let why = if puzzle.is_explained() {
        ideas::why(press, puzzle)
    } else {
        Sentences::new(press, puzzle).answer()
    };
    let mut model = vec![bold(&say!(press, Key::SchemeModel, number = explained)), why];
    model.extend(line_in_words(press, puzzle.line()));
    if let Some(&mistake) = puzzle.facts().tempting.first().or(puzzle.facts().mistakes.first()) {
        model.extend([say!(press, Key::SchemeWrong), Sentences::new(press, puzzle).cause(&[mistake])]);
    }
    model.join(" ")
}

/// None, for a line that is only the answer.
pub(super) fn line_in_words(press: &Press, line: &[Move]) -> Option<String> {
    (line.len() > 1).then(|| say!(press, Key::SchemeLine, moves = numbered_moves(1, line)))
}

/// What earns one mark: the nearest thing to the answer that this puzzle allows, but never a move that loses.
pub(super) fn part_answer(press: &Press, puzzle: &Puzzle) -> String {
    let position = puzzle.position();
    let right = puzzle.answer()[0].bare();
    let loses = |played: Move| {
        let mistakes = &puzzle.facts().mistakes;
        mistakes.iter().any(|mistake| mistake.played.bare() == played && mistake.loses_in.is_some())
    };
    let any_of = |key: Key, is_near: &dyn Fn(Move) -> bool| {
        let mut near = Move::distinct(&position.sorted_moves());
        near.retain(|&played| played != right && is_near(played) && !loses(played));
        (!near.is_empty()).then(|| say!(press, key, moves = press.list(Key::Or, near)))
    };
    let start = |played: Move| -> Option<Point> { played.slide().map(|slide| slide.from) };
    let makes_a_line = |played: Move| !position.lines_made(played).is_empty();
    let threatens = |played: Move| !position.after(played).threats(position.turn()).is_empty();
    let marking = puzzle.row().marking;
    let asks_for_a_line =
        marking == Marking::EverySlide || position.after(puzzle.answer()[0]).outcome().is_some();
    let part = match marking {
        Marking::EverySlide if Move::distinct(puzzle.answer()).len() > 1 => Some(say!(press, Key::PartSome)),
        _ if Sentences::new(press, puzzle).capture_counts() => {
            Some(say!(press, Key::PartCapture, slide = right))
        }
        _ if asks_for_a_line && let Some(&line) = position.lines_made(right).first() => {
            Some(say!(press, Key::PartLine, line = ideas::line_name(line)))
        }
        _ if matches!(puzzle.task(), Task::Hold { .. }) => {
            puzzle.facts().danger.map(|(played, _)| say!(press, Key::PartDanger, played = played.bare()))
        }
        Marking::SlideWithBonus => any_of(Key::PartJare, &makes_a_line),
        _ if right.slide().is_none() => any_of(Key::PartThreat, &threatens),
        _ => None,
    };
    if let Move::Remove(_) = right {
        let end = puzzle.line().iter().fold(position, |at, &played| at.after(played));
        let jare = puzzle.line().last().and_then(|last| last.target());
        let line =
            jare.and_then(|point| end.board().lines_completed(end.pieces(position.turn()), point).next());
        let shown = line.map(|line| say!(press, Key::PartLineToCome, line = ideas::line_name(line)));
        return part.or(shown).unwrap_or_default();
    }
    part.or_else(|| {
        any_of(Key::PartPiece, &|played| start(played).is_some() && start(played) == start(right))
    })
    .or_else(|| any_of(Key::PartPoint, &|played| played.target() == right.target()))
    .or_else(|| start(right).map(|point| say!(press, Key::PartRinged, point = point)))
    .unwrap_or_default()
}
