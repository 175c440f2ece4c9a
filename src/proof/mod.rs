//! The plain checker. It shares only the rules with `search`, so that a fault there cannot reach a key.
//!
//! `prover` settles one `aim` at a time, each file in `kinds` says when its kind of puzzle holds,
//! `flaw` says why a move fails, and `given` checks what a file claims.

mod aim;
mod flaw;
mod given;
pub mod kinds;
mod prover;

pub use aim::{Aim, Goal};
pub use prover::Prover;

use crate::error::{Error, ErrorKind, Result};
use crate::game::{Form, Move, Phase, Position, Slide};

/// When a kind of puzzle holds.
pub struct Definition {
    pub phase: Phase,
    /// Finds the answer, or the reason why there is no puzzle.
    establish: fn(&mut Prover, &Question) -> Result<Proof>,
}

/// A position put to a definition.
pub struct Question {
    pub position: Position,
    /// The kind's N, or 1 if it has none.
    pub moves: u8,
    /// The author's answer, to refute by name.
    pub intended: Option<Move>,
}

/// What the solver of a puzzle must do. Refutations and explanations go by this, and know no kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Force the aim within so many moves, a removal included.
    Force { aim: Aim, moves: u8 },
    /// Win by this shuttle alone.
    Shuttle { aim: Aim, slide: Slide, form: Form },
    /// Keep the opponent from this aim for so many moves.
    Hold { danger: Aim, moves: u8 },
    /// Complete a jare now.
    Close,
    /// Give the caller a way.
    Free,
}

/// A puzzle that holds, and its answer.
pub struct Proof {
    pub position: Position,
    pub task: Task,
    /// The right first moves as they are listed, sorted.
    pub answer: Vec<Move>,
    /// The same as they can be played, captures included, with the one to show first.
    pub playable: Vec<Move>,
}

impl Definition {
    pub fn prove(&self, prover: &mut Prover, question: &Question) -> Result<Proof> {
        let position = question.position;
        if position.outcome().is_some() {
            return Err(unsound("the game is already over"));
        }
        if position.phase() != self.phase {
            return Err(unsound(format!(
                "this kind belongs to the {} phase, but the position is in the {} phase",
                self.phase,
                position.phase()
            )));
        }
        if position.moves() == [Move::Call] {
            return Err(unsound(format!("{} has no slide, and can only call", position.turn().title())));
        }
        (self.establish)(prover, question)
    }
}

impl Task {
    /// What the solver forces and within how many moves, for the tasks that force something.
    pub fn forcing(self) -> Option<(Aim, u8)> {
        match self {
            Self::Force { aim, moves } => Some((aim, moves)),
            Self::Shuttle { aim, .. } => Some((aim, Aim::SHUTTLE_MOVES)),
            Self::Hold { .. } | Self::Close | Self::Free => None,
        }
    }

    /// Whether the one move allowed must make three in a line.
    pub fn must_close_at_once(self) -> bool {
        matches!(self, Self::Force { aim: Aim { goal: Goal::Win | Goal::Piece { .. }, .. }, moves: 1 })
    }

    /// Whether a piece is to be won or kept, rather than the game.
    pub fn is_about_a_piece(self) -> bool {
        matches!(self, Self::Force { aim, .. } | Self::Hold { danger: aim, .. } if aim.is_piece())
    }
}

impl Proof {
    /// The answer is each of these moves, with its capture.
    fn of_moves(position: Position, task: Task, answer: Vec<Move>) -> Self {
        let mut playable = answer.clone();
        position.sort_by_result(&mut playable);
        Self { position, task, answer, playable }
    }

    /// The answer is the slides of these moves, without their captures.
    fn of_slides(position: Position, task: Task, playable: Vec<Move>) -> Self {
        Self { answer: Move::distinct(&playable), ..Self::of_moves(position, task, playable) }
    }
}

fn unsound(why: impl Into<String>) -> Error {
    Error::new(ErrorKind::Unsound, why)
}
