//! An idea's name, and the sentence that says why an answer works.

use crate::art::look;
use crate::game::{Line, Points, joined};
use crate::pages::{Press, say};
use crate::puzzle::{Idea, Puzzle, Reason};
use crate::wording::Key;

pub fn name(press: &Press, idea: Idea) -> String {
    say!(press, title_key(idea))
}

pub fn title_key(idea: Idea) -> Key {
    match idea {
        Idea::FillTheMiddle => Key::IdeaFillTheMiddle,
        Idea::FillTheEnd => Key::IdeaFillTheEnd,
        Idea::GiveAWay => Key::IdeaGiveAWay,
        Idea::Block => Key::IdeaBlock,
        Idea::TwoThreats => Key::IdeaTwoThreats,
        Idea::OutOfReach => Key::IdeaOutOfReach,
        Idea::GetThereFirst => Key::IdeaGetThereFirst,
        Idea::OpenAndClose => Key::IdeaOpenAndClose,
        Idea::MakeAThreat => Key::IdeaMakeAThreat,
        Idea::CaptureFirst => Key::IdeaCaptureFirst,
        Idea::TakeTheBlocker => Key::IdeaTakeTheBlocker,
        Idea::TakeTheThreat => Key::IdeaTakeTheThreat,
        Idea::BackAndForth => Key::IdeaBackAndForth,
        Idea::WaitingMove => Key::IdeaWaitingMove,
        Idea::QuietMove => Key::IdeaQuietMove,
        Idea::SeeItComing => Key::IdeaSeeItComing,
        Idea::LeaveNoGap => Key::IdeaLeaveNoGap,
        Idea::MakeRoom => Key::IdeaMakeRoom,
    }
}

pub fn line_name(line: Line) -> String {
    joined(line, "\u{a0}")
}

/// Empty, if the puzzle was too costly to explain.
pub fn why(press: &Press, puzzle: &Puzzle) -> String {
    why_in_a_game(press, puzzle, 0)
}

/// The same, for a puzzle that stands after so many moves of a game.
pub fn why_in_a_game(press: &Press, puzzle: &Puzzle, moves_before: usize) -> String {
    joined(puzzle.facts().reasons.iter().map(|&reason| sentence(press, puzzle, reason, moves_before)), " ")
}

fn sentence(press: &Press, puzzle: &Puzzle, reason: Reason, moves_before: usize) -> String {
    let position = puzzle.position();
    let side = press.side(position.turn());
    let enemy = press.side(position.turn().other());
    let words = &look(position.game()).words;
    let three = || say!(press, words.a_three);
    let all = |points: Points| press.list(Key::And, points.sorted());
    let is_about_a_piece = puzzle.task().is_about_a_piece();
    match reason {
        Reason::Wins(line, _) => say!(press, words.why_wins, line = line_name(line), enemy = enemy),
        Reason::Closes(_) => say!(press, Key::WhySuran, n = puzzle.answer().len()),
        Reason::Frees => say!(press, Key::WhyGivesAWay, enemy = enemy),
        Reason::Blocks(point) => say!(press, Key::WhyBlocks, point = point, enemy = enemy),
        Reason::BlocksAndThreatens(point, points) => {
            say!(
                press,
                Key::WhyBlockAndThreat,
                enemy = enemy,
                point = point,
                three = three(),
                points = all(points)
            )
        }
        Reason::Forks(points) => {
            say!(press, Key::WhyTwoThreats, three = three(), points = all(points), enemy = enemy)
        }
        Reason::OutOfReach(point) => {
            say!(press, Key::WhyOutOfReach, three = three(), point = point, enemy = enemy)
        }
        Reason::Races(point) => {
            say!(press, Key::WhyRace, enemy = enemy, three = three(), side = side, point = point)
        }
        Reason::Opens(line, point) => {
            say!(
                press,
                Key::WhyOpensAndCloses,
                line = line_name(line),
                enemy = enemy,
                side = side,
                point = point
            )
        }
        Reason::LeadsOn(points, line, number) => say!(
            press,
            Key::WhyLeadsOn,
            three = three(),
            points = all(points),
            enemy = enemy,
            line = line_name(line),
            number = moves_before + number
        ),
        Reason::ForksLater(points, number) => {
            say!(press, Key::WhyForks, points = all(points), number = moves_before + number)
        }
        Reason::Counters(points) => {
            let key = if is_about_a_piece { Key::WhyOffersATrade } else { Key::WhyCounter };
            say!(press, key, side = side, three = three(), points = all(points), enemy = enemy)
        }
        Reason::Captures(line) => say!(press, Key::WhyCaptures, line = line_name(line)),
        Reason::TakesBlocker(point, gap) => {
            say!(press, Key::WhyTakesBlocker, side = side, point = point, gap = gap)
        }
        Reason::TakesThreat(point, points) => {
            say!(press, Key::WhyTakesThreat, side = side, point = point, enemy = enemy, points = all(points))
        }
        Reason::Runs(slide) => say!(press, Key::WhyBackAndForth, from = slide.from, to = slide.to),
        Reason::Guards(slide, line) => {
            say!(press, Key::WhyGuards, from = slide.from, to = slide.to, line = line_name(line))
        }
        Reason::Builds(slide, there, back) => {
            say!(press, Key::WhyBuilds, slide = slide, there = line_name(there), back = line_name(back))
        }
        Reason::MustStepAway(point) => say!(press, Key::WhyStepAway, point = point, enemy = enemy),
        Reason::MustMove => say!(press, Key::WhyMustMove, enemy = enemy),
        Reason::NoDanger => say!(press, Key::WhyNoDanger),
        Reason::Prepares(line, number) => {
            say!(press, words.why_prepares, line = line_name(line), number = moves_before + number)
        }
        Reason::Foresees(first, moves) => {
            let key = if is_about_a_piece { Key::WhyPieceInDanger } else { Key::WhyDanger };
            say!(press, key, enemy = enemy, first = first.bare(), n = moves)
        }
        Reason::LeavesNoGap(line, point) => {
            say!(press, Key::WhyLeavesNoGap, line = line_name(line), point = point, enemy = enemy)
        }
        Reason::Clears(point, line, number) => {
            say!(
                press,
                Key::WhyClears,
                point = point,
                line = line_name(line),
                side = side,
                number = moves_before + number
            )
        }
        Reason::MakesRoom(slide, line, number) => {
            say!(
                press,
                Key::WhyMakesRoom,
                point = slide.to,
                slide = slide,
                line = line_name(line),
                number = moves_before + number
            )
        }
        Reason::Weakens(point, line, number) => {
            say!(
                press,
                Key::WhyWeakens,
                point = point,
                enemy = enemy,
                line = line_name(line),
                number = moves_before + number
            )
        }
    }
}
