//! How much hangs on a puzzle.

use super::Puzzle;
use crate::proof::{Goal, Task};

/// What a puzzle is about, with the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Stake {
    Win,
    Irmaan,
    IrmaanToCome,
    Loss,
    /// A piece, or the first jare.
    Advantage,
    Jare,
}

impl Stake {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.task() {
            Task::Force { aim, .. } if aim.goal == Goal::Win => Self::Win,
            Task::Shuttle { .. } => Self::Irmaan,
            Task::Force { aim, .. } if aim.goal == Goal::RunningIrmaan => Self::IrmaanToCome,
            Task::Hold { danger, .. } if danger.goal == Goal::Win => Self::Loss,
            Task::Force { .. } | Task::Hold { .. } => Self::Advantage,
            Task::Close | Task::Free => Self::Jare,
        }
    }
}
