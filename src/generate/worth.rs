//! What makes a shax puzzle worth printing, beyond being sound. `docs/puzzles.md` says it in words.

use std::ops::RangeInclusive;

use crate::error::Result;
use crate::game::{Move, Phase, Position};
use crate::puzzle::{Captures, KindRow, Level, MOST_PIECES_WHEN_EASY, Marking, Puzzle, Task};
use crate::search::{Judge, Value};

const FEWEST_SLIDES: usize = 4;
const GREATEST_LEAD: usize = 3;
const FEWEST_PLACED: usize = 2;
const MOST_SLIDES_TO_LIST: usize = 4;
const MOST_SLIDES_WHEN_EASY_AND_CROWDED: usize = 6;
const FEWEST_PIECES_WHEN_CROWDED: usize = 14;
const GREATEST_DIFFERENCE_WHEN_CROWDED: usize = 2;

/// Where a kind's positions come from.
#[derive(Clone, PartialEq, Eq)]
pub enum Boards {
    Games,
    /// From games, just after a call.
    Calls,
    /// From games, while the board is crowded and the sides are close.
    Crowded,
    /// Set out by chance, with so many pieces for the solver and for the enemy.
    Endings(RangeInclusive<usize>, RangeInclusive<usize>),
}

/// What the answer must be worth under best play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merit {
    /// Nothing that its proof does not show.
    Proved,
    Wins,
    /// It wins, and its slide with some other capture does not.
    WinsByItsCapture,
    /// It wins, and no other move does.
    WinsAlone,
    /// It does not lose, and every other move does.
    Saves,
}

/// What can be told before any search.
pub fn suits_the_page(row: &KindRow, boards: &Boards, position: &Position) -> bool {
    if position.phase() != row.definition.phase || position.outcome().is_some() {
        return false;
    }
    let solver = position.turn();
    let own = position.count(solver);
    let enemies = position.count(solver.other());
    let is_crowded = own + enemies >= FEWEST_PIECES_WHEN_CROWDED
        && own.abs_diff(enemies) <= GREATEST_DIFFERENCE_WHEN_CROWDED;
    if *boards == Boards::Crowded && !is_crowded {
        return false;
    }
    match position.phase() {
        Phase::Placing => enemies >= FEWEST_PLACED,
        Phase::Removing => position.empty().is_empty(),
        Phase::Sliding => {
            let mut capturing = position.slides(solver).filter(|&slide| position.closes(solver, slide));
            position.called() == (*boards == Boards::Calls)
                && own <= enemies + GREATEST_LEAD
                && position.slides(solver).nth(FEWEST_SLIDES - 1).is_some()
                && (row.captures != Captures::BesideADecoy || capturing.nth(1).is_some())
        }
    }
}

/// Whether a pupil can take in the board, and write down the answer.
pub fn is_clear(row: &KindRow, position: &Position, answer: &[Move], level: Level) -> bool {
    let most_answers = if row.marking == Marking::EverySlide { MOST_SLIDES_TO_LIST } else { 1 };
    let has_few_slides = position.phase() == Phase::Sliding
        && position.slides(position.turn()).count() <= MOST_SLIDES_WHEN_EASY_AND_CROWDED;
    let is_simple = position.pieces_on_the_board() <= MOST_PIECES_WHEN_EASY || has_few_slides;
    Move::distinct(answer).len() <= most_answers && (level != Level::Easy || is_simple)
}

/// The call is one more rule for the page to explain. So it comes up only where it is the point, and after a removal,
/// where most long fights have one.
pub fn keeps_to_its_page(puzzle: &Puzzle) -> bool {
    puzzle.position().phase() == Phase::Removing || puzzle.involves_a_call() == (puzzle.task() == Task::Free)
}

impl Merit {
    /// Whether the answer has this merit. None, if the judge knows too little.
    pub fn is_in(self, judge: &mut Judge<'_>, position: &Position, answer: &[Move]) -> Result<Option<bool>> {
        let least = match self {
            Self::Proved => return Ok(Some(true)),
            Self::Wins | Self::WinsByItsCapture | Self::WinsAlone => Value::Win,
            Self::Saves => Value::Draw,
        };
        let mut is_as_good = |played: Move| -> Result<Option<bool>> {
            Ok(judge.after(position, played)?.map(|value| value >= least))
        };
        for &played in answer {
            if let doubt @ (None | Some(false)) = is_as_good(played)? {
                return Ok(doubt);
            }
        }
        let mut rivals = position.moves();
        rivals.retain(|rival| !answer.contains(rival));
        match self {
            Self::Proved | Self::Wins => return Ok(Some(true)),
            Self::WinsByItsCapture => rivals.retain(|rival| rival.bare() == answer[0].bare()),
            Self::WinsAlone | Self::Saves => {}
        }
        // One rival that is worse shows that the capture matters; one that is as good shows that the move does not.
        let one_is_enough = self == Self::WinsByItsCapture;
        for rival in rivals {
            match is_as_good(rival)? {
                None => return Ok(None),
                Some(as_good) if as_good != one_is_enough => return Ok(Some(one_is_enough)),
                Some(_) => {}
            }
        }
        Ok(Some(!one_is_enough))
    }

    /// Whether the key's line, which only does the task, is known to throw away the win that its first move had.
    pub fn is_lost_in_the_line(self, judge: &mut Judge<'_>, puzzle: &Puzzle) -> Result<bool> {
        let (Self::Wins | Self::WinsAlone, Some((&last, before))) = (self, puzzle.line().split_last()) else {
            return Ok(false);
        };
        let position = before.iter().fold(puzzle.position(), |at, &played| at.after(played));
        Ok(judge.after(&position, last)?.is_some_and(|value| value != Value::Win))
    }
}
