//! `take-in-N` and `remove-N`: one first move alone wins a piece in N slides, and none does so in fewer.

use super::forced_by_one_move;
use crate::error::Result;
use crate::game::Phase;
use crate::proof::{Aim, Definition, Proof, Prover, Question, unsound};

pub const BY_A_SLIDE: Definition = Definition { phase: Phase::Sliding, establish };

pub const BY_A_REMOVAL: Definition = Definition {
    phase: Phase::Removing,
    establish: |prover, question| {
        if !question.position.empty().is_empty() {
            return Err(unsound("the solver must remove first, from a full board"));
        }
        establish(prover, question)
    },
};

fn establish(prover: &mut Prover, question: &Question) -> Result<Proof> {
    let aim = Aim::piece(&question.position, question.position.turn());
    forced_by_one_move(prover, question, aim.goal)
}
