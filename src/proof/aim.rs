//! What a side may try to force, and when that is settled. The prover knows nothing else of a goal.

use super::Prover;
use crate::error::Result;
use crate::game::{LOSING_COUNT, Move, NEAR_CAPTURES, Outcome, PIECES_EACH, Phase, Position, Side, Slide};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Win,
    FirstJare,
    RunningIrmaan,
    /// Bring the opponent down to so many pieces by one capture, with no capture of theirs before it or just after.
    Piece {
        down_to: u8,
    },
    /// Bring the opponent down to so many pieces with this shuttle alone, undisturbed.
    Shuttle {
        slide: Slide,
        down_to: u8,
    },
}

impl Goal {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::FirstJare => "first jare",
            Self::Piece { .. } => "win of a piece",
            Self::RunningIrmaan | Self::Shuttle { .. } => "irmaan",
        }
    }

    /// What a move does that forces it in so many moves.
    pub(super) fn forced_in(self, moves: u8) -> String {
        match self {
            Self::Win => format!("wins in {moves}"),
            _ => format!("forces the {} in {moves}", self.name()),
        }
    }
}

/// What one side is trying to force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aim {
    pub goal: Goal,
    pub solver: Side,
}

impl Aim {
    /// Enough moves for any shuttle to take every piece.
    pub const SHUTTLE_MOVES: u8 = 24;

    pub fn win(solver: Side) -> Self {
        Self { goal: Goal::Win, solver }
    }

    /// One capture more than `position` shows. The removal from a full board is no capture.
    pub fn piece(position: &Position, solver: Side) -> Self {
        let enemies = position.count(solver.other()).min(PIECES_EACH - 1);
        Self { goal: Goal::Piece { down_to: enemies as u8 - 1 }, solver }
    }

    pub fn irmaan(solver: Side, slide: Slide) -> Self {
        Self { goal: Goal::Shuttle { slide, down_to: LOSING_COUNT as u8 }, solver }
    }

    pub fn near_irmaan(position: &Position, slide: Slide) -> Self {
        let down_to = position.count(position.turn().other()).saturating_sub(NEAR_CAPTURES).max(LOSING_COUNT);
        Self { goal: Goal::Shuttle { slide, down_to: down_to as u8 }, solver: position.turn() }
    }

    pub fn is_shuttle(self) -> bool {
        matches!(self.goal, Goal::Shuttle { .. })
    }

    pub fn is_piece(self) -> bool {
        matches!(self.goal, Goal::Piece { .. })
    }

    /// Whether the aim is settled for good, though the game goes on.
    pub fn is_past(self, position: &Position) -> bool {
        match self.goal {
            Goal::FirstJare => position.first_jare().is_some(),
            Goal::Piece { down_to } => position.count(self.solver.other()) <= usize::from(down_to),
            Goal::Win | Goal::RunningIrmaan | Goal::Shuttle { .. } => false,
        }
    }

    pub fn allows(self, played: Move) -> bool {
        match self.goal {
            Goal::Shuttle { slide, .. } => {
                played.slide().is_some_and(|own| own == slide || own == slide.back())
            }
            Goal::Win | Goal::FirstJare | Goal::RunningIrmaan | Goal::Piece { .. } => true,
        }
    }

    /// Whether a reply ends the attempt on the spot.
    pub fn is_spoiled_by(self, reply: Move) -> bool {
        match self.goal {
            Goal::Shuttle { slide, .. } => {
                reply == Move::Call
                    || reply.taken().is_some()
                    || [Some(slide.from), Some(slide.to)].contains(&reply.target())
            }
            Goal::Piece { .. } => reply.capture().is_some(),
            Goal::Win | Goal::FirstJare | Goal::RunningIrmaan => false,
        }
    }

    /// Whether it is forced within `moves`, where the position shows that without looking further.
    pub(super) fn verdict(self, prover: &mut Prover, position: &Position, moves: u8) -> Result<Option<bool>> {
        let solver = self.solver;
        let to_move = position.turn() == solver;
        let outcome = position.outcome();
        let is_last_move = to_move && moves == 1;
        let closes_now = || !position.called() && !position.threats(solver).is_empty();
        let verdict = match self.goal {
            Goal::Win if outcome.is_some() => outcome == Some(Outcome::Win(solver)),
            Goal::Win if position.captures_needed(solver) > usize::from(moves) => false,
            Goal::Win if is_last_move => closes_now(),

            Goal::FirstJare if position.first_jare().is_some() => position.first_jare() == Some(solver),
            Goal::FirstJare if position.phase() != Phase::Placing => false,
            Goal::FirstJare if is_last_move => closes_now(),

            Goal::Piece { .. } if outcome.is_some() => outcome == Some(Outcome::Win(solver)),
            Goal::Piece { .. } if self.is_past(position) => position.threats(solver.other()).is_empty(),
            Goal::Piece { .. } if is_last_move && !closes_now() => false,

            Goal::Shuttle { down_to, .. } if position.count(solver.other()) <= usize::from(down_to) => true,
            Goal::Shuttle { .. } if position.called() || outcome.is_some() => false,

            Goal::RunningIrmaan if outcome.is_some() => false,
            // It must stand on the solver's turn, so the opponent replies even to the last move.
            Goal::RunningIrmaan if !to_move => return Ok(None),
            Goal::RunningIrmaan if prover.running_irmaan(position)?.is_some() => true,

            _ if moves == 0 => false,
            _ => return Ok(None),
        };
        Ok(Some(verdict))
    }
}
