//! What a side may try to force, and when that is settled. The prover knows nothing else of a goal.

use super::Prover;
use crate::error::Result;
use crate::game::{LOSING_COUNT, Move, NEAR_CAPTURES, Outcome, Phase, Position, Side, Slide};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Win,
    FirstJare,
    RunningIrmaan,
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
            Self::RunningIrmaan | Self::Shuttle { .. } => "irmaan",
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

    /// Whether the aim is settled for good, though the game goes on.
    pub fn is_past(self, position: &Position) -> bool {
        self.goal == Goal::FirstJare && position.first_jare().is_some()
    }

    pub(super) fn allows(self, played: Move) -> bool {
        match self.goal {
            Goal::Shuttle { slide, .. } => {
                played.slide().is_some_and(|own| own == slide || own == slide.back())
            }
            Goal::Win | Goal::FirstJare | Goal::RunningIrmaan => true,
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
