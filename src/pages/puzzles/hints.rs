//! Hints in three steps: the idea, the area, and the piece. The steps stand apart, so that an eye meets one at a time.

use super::{Sheet, ideas};
use crate::art::look;
use crate::draw::{Flow, Frame, Pen};
use crate::error::Result;
use crate::game::{Game, Move, Point, Points, joined};
use crate::markup::bold;
use crate::pages::{Page, Press, say};
use crate::puzzle::{Marking, Puzzle, Reason};
use crate::wording::Key;

/// A point that is nearer than this to the board's middle line is in neither half. The board reaches from -1 to 1.
const ON_THE_MIDDLE_LINE: f32 = 0.01;

pub(super) fn pages(press: &Press, sheet: &Sheet<'_>) -> Result<Vec<Page>> {
    let area = sheet.signed_area(press);
    let gap = press.gap();
    let mut flow = Flow::default();
    let title = say!(press, Key::HintsTitle, title = sheet.title);
    flow.bookmark(title.clone());
    flow.add(0.0, press.header(&title, sheet.pupil.as_deref().unwrap_or_default(), area.width));
    flow.add_lines(gap, press.lines(&say!(press, Key::HintsPreamble), area.width));
    press.add_heading(&mut flow, &say!(press, Key::HintsIdea), area.width);
    let indent = press.number_badge(sheet.puzzles.len()).width + 0.8 * gap;
    for (number, puzzle) in (1..).zip(sheet.puzzles) {
        let hint = named_idea_hint(press, puzzle);
        flow.add_lines(1.4 * gap, press.hanging(press.number_badge(number), indent, &hint, area.width));
    }
    for &(heading, hint) in &STEPS[1..] {
        let hints: Vec<String> = sheet.puzzles.iter().map(|puzzle| hint(press, puzzle)).collect();
        flow.add(4.0 * gap, Frame::rule(area.width, Pen::FINE.dashed(gap))).keep();
        press.add_heading(&mut flow, &say!(press, heading), area.width);
        for row in press.numbered_columns(&hints, area.width) {
            flow.add(0.9 * gap, row);
        }
    }
    area.pages(flow)
}

/// Each step's heading, and what gives its hint.
pub(super) const STEPS: [(Key, Hint); 3] =
    [(Key::HintsIdea, named_idea_hint), (Key::HintsArea, area_hint), (Key::HintsPiece, piece_hint)];

type Hint = fn(&Press, &Puzzle) -> String;

fn named_idea_hint(press: &Press, puzzle: &Puzzle) -> String {
    let name = puzzle.idea().map(|idea| bold(&format!("{}.", ideas::name(press, idea))));
    joined(name.into_iter().chain([idea_hint(press, puzzle)]), " ")
}

/// It comes from the same reasons as the key's sentence, and names no point.
pub(super) fn idea_hint(press: &Press, puzzle: &Puzzle) -> String {
    let key = |reason: &Reason| match reason {
        Reason::Wins(..) | Reason::Closes(_) => look(puzzle.position().game()).words.hint_to_fill,
        Reason::Frees => Key::HintOodan,
        Reason::Blocks(_) | Reason::BlocksAndThreatens(..) => Key::HintBlock,
        Reason::Forks(_) | Reason::ForksLater(..) => Key::HintFirstJare,
        Reason::OutOfReach(_) => Key::HintThreat,
        Reason::Races(_) => Key::HintRace,
        Reason::Opens(..) => Key::HintOpen,
        Reason::LeadsOn(..) | Reason::Counters(_) => Key::HintForce,
        Reason::Captures(_) => Key::HintJareFirst,
        Reason::TakesBlocker(..) | Reason::Weakens(..) => Key::HintTakeTheBlocker,
        Reason::TakesThreat(..) => Key::HintTakeTheThreat,
        Reason::Runs(..) => Key::HintIrmaan,
        Reason::Guards(..) => Key::HintGuardedIrmaan,
        Reason::Builds(..) => Key::HintBuild,
        Reason::MustStepAway(_) | Reason::MustMove => Key::HintMustMove,
        Reason::NoDanger => Key::HintWait,
        Reason::Prepares(..) => Key::HintQuiet,
        Reason::Foresees(..) if puzzle.task().is_about_a_piece() => Key::HintHold,
        Reason::Foresees(..) => Key::HintDefend,
        Reason::LeavesNoGap(..) => Key::HintLeaveNoGap,
        Reason::Clears(..) => Key::HintClear,
        Reason::MakesRoom(..) => Key::HintMakeRoom,
    };
    let enemy = press.side(puzzle.position().turn().other());
    let mut sentences: Vec<String> =
        puzzle.facts().reasons.iter().map(|reason| say!(press, key(reason), enemy = enemy)).collect();
    if puzzle.row().marking == Marking::EverySlide {
        sentences.push(say!(press, Key::HintCount, n = puzzle.answer().len()));
    }
    sentences.join(" ")
}

/// The parts of the board that hold a point. The hub is in none.
fn areas(game: Game, point: Point) -> Vec<Key> {
    let at = (look(game).place)(point);
    let halves =
        [(-at.y, Key::HintTop), (at.y, Key::HintBottom), (-at.x, Key::HintLeft), (at.x, Key::HintRight)];
    let halves = halves.into_iter().filter(|(depth, _)| *depth > ON_THE_MIDDLE_LINE).map(|(_, key)| key);
    (look(game).words.area_hint)(point).into_iter().chain(halves).collect()
}

/// Where a move starts. For a placement, or a slide from the hub, it is where the move ends; for a removal, the piece.
fn focus(game: Game, played: Move) -> Option<Point> {
    let start = played.slide().map(|slide| slide.from).filter(|&from| game.board().hub != Some(from));
    start.or(played.target()).or(played.taken())
}

/// The part of the board that narrows the choice the most, while it still leaves one.
fn area_hint(press: &Press, puzzle: &Puzzle) -> String {
    let game = puzzle.position().game();
    let choices: Points =
        puzzle.position().moves().into_iter().filter_map(|played| focus(game, played)).collect();
    let narrowness = |area: &Key| {
        let left = choices.into_iter().filter(|&point| areas(game, point).contains(area)).count();
        (left < 2 || left == choices.len(), left)
    };
    let holding = focus(game, puzzle.answer()[0]).map_or(Vec::new(), |point| areas(game, point));
    holding.into_iter().min_by_key(narrowness).map_or(String::new(), |area| say!(press, area))
}

fn piece_hint(press: &Press, puzzle: &Puzzle) -> String {
    let position = puzzle.position();
    match puzzle.answer() {
        [Move::Slide { from, .. }, _, ..] if puzzle.row().marking == Marking::EverySlide => {
            say!(press, Key::HintOnePiece, point = from)
        }
        [Move::Slide { from, .. }, ..] => say!(press, Key::HintPiece, point = from),
        [Move::Place(point), ..] => {
            let through = position.board().lines.iter().filter(|line| line.contains(point));
            let emptiest = through.max_by_key(|&&line| (Points::from_iter(line) & position.empty()).len());
            emptiest.map_or(String::new(), |&line| say!(press, Key::HintLine, line = ideas::line_name(line)))
        }
        [Move::Remove(point), ..] => {
            let enemies = position.pieces(position.turn().other());
            let through = position.board().lines.iter().filter(|line| line.contains(point));
            let fullest = through.max_by_key(|&&line| (Points::from_iter(line) & enemies).len());
            fullest.map_or(String::new(), |&line| {
                say!(press, Key::HintRemoveFrom, line = ideas::line_name(line))
            })
        }
        _ => String::new(),
    }
}
