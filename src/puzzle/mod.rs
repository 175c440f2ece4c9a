//! The proved puzzle, the table of kinds, and the puzzle file.

mod claim;
mod file;
mod kind;
mod names;
mod pupil;
mod set;
mod stake;
mod topic;

pub use claim::Claim;
pub use file::{PuzzleFile, verify};
pub use kind::{Captures, Kind, KindRow, Marking};
pub use names::{Namesakes, find_pupil};
pub use pupil::{Pupil, SavedPupil};
pub use set::{PuzzleSet, Sheets};
pub use stake::Stake;
pub use topic::{Topic, by_topic};

pub use crate::explain::difficulty::{Level, MOST_PIECES_WHEN_EASY};
pub use crate::explain::{Cause, Choice, Facts, Idea, Mistake, Reason};
pub use crate::proof::Task;

use crate::error::Result;
use crate::game::{Move, Position};

/// A puzzle that holds. Only the checker makes one, so whatever is printed has been proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    kind: Kind,
    row: &'static KindRow,
    position: Position,
    task: Task,
    answer: Vec<Move>,
    facts: Facts,
    score: u8,
    caption: Option<String>,
    played: Option<Move>,
}

impl Puzzle {
    /// Proves that `position` is a puzzle of this kind, or says why it is not.
    ///
    /// ```
    /// use pebblepress::{ErrorKind, Game, Position, Puzzle};
    ///
    /// let position = Position::parse(Game::Shax, "black: a7 b6 c5 e3 e5; white: c3 d3 e4; turn: black")?;
    /// assert_eq!(Puzzle::prove("win-in-2".parse()?, position)?.answer()[0].to_string(), "b6-d6");
    /// assert_eq!(Puzzle::prove("win-in-3".parse()?, position).unwrap_err().kind(), ErrorKind::Unsound);
    /// # Ok::<(), pebblepress::Error>(())
    /// ```
    pub fn prove(kind: Kind, position: Position) -> Result<Self> {
        Claim::new(kind, position).prove()
    }

    /// What the puzzle asks.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The position shown; its side to move is the solver.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The right first moves, sorted.
    pub fn answer(&self) -> &[Move] {
        &self.answer
    }

    /// An answer played out against the longest defence. It is empty for `suran` and `oodan`.
    pub fn line(&self) -> &[Move] {
        &self.facts.line
    }

    /// An estimate of how hard the puzzle is.
    pub fn level(&self) -> Level {
        Level::of(self.score)
    }

    /// What it teaches. There is none only if it was too costly to explain.
    pub fn idea(&self) -> Option<Idea> {
        self.facts.idea()
    }

    /// Where it comes from, if its file says so or it is from a recorded game.
    pub fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }

    /// The move that was played here, if it is from a recorded game.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// Whether a pupil who plays this legal move is right.
    pub(crate) fn accepts(&self, played: Move) -> bool {
        match self.row.marking {
            Marking::Move | Marking::FirstMove => self.answer.contains(&played),
            Marking::SlideWithBonus | Marking::EverySlide => {
                self.answer.iter().any(|right| right.bare() == played.bare())
            }
        }
    }

    pub(crate) fn row(&self) -> &'static KindRow {
        self.row
    }

    pub(crate) fn task(&self) -> Task {
        self.task
    }

    /// Whether its key can say more than the answer. Only running out of budget leaves it unexplained.
    pub(crate) fn is_explained(&self) -> bool {
        !self.facts.reasons.is_empty()
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Sorts puzzles from easy to hard.
    pub(crate) fn rank(&self) -> (Level, u8) {
        (self.level(), self.row.foresight_of(self.kind))
    }

    /// Whether a call comes up in the puzzle or in what the key shows of it.
    pub(crate) fn involves_a_call(&self) -> bool {
        let mut replies = self.facts.mistakes.iter().filter_map(|mistake| mistake.reply);
        let boxes_in = matches!(self.task, Task::Hold { .. })
            && self.answer.iter().any(|&played| self.position.after(played).moves() == [Move::Call]);
        self.position.called()
            || boxes_in
            || self.line().contains(&Move::Call)
            || replies.any(|reply| reply == Move::Call)
    }
}
