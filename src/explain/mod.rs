//! Facts about a proved puzzle, for its key: a line of play, its idea, what is wrong with each other move, and its
//! difficulty. The prover confirms each one. Whether the puzzle holds was settled before any of this runs.

pub mod difficulty;
mod facts;
mod idea;
mod line;
mod mistakes;
mod reasons;
mod temptation;

pub use facts::{Choice, Facts};
pub use idea::{Gap, Idea, Reason};
pub use mistakes::{Cause, Mistake, later_mistakes};

use crate::error::Result;
use crate::proof::{Proof, Prover, Task};

struct Explainer<'a> {
    prover: &'a mut Prover,
    proof: &'a Proof,
}

/// Fails only if the prover's budget runs out.
pub fn explain(prover: &mut Prover, proof: &Proof) -> Result<Facts> {
    let mut explainer = Explainer { prover, proof };
    let mut facts = Facts { danger: explainer.danger()?, ..answer_alone(proof) };
    explainer.play_out(&mut facts)?;
    facts.reasons = explainer.reasons(&facts)?;
    facts.mistakes = explainer.mistakes()?;
    facts.tempting = temptation::most_tempting(&proof.position, proof.playable[0], &facts.mistakes);
    facts.first_captures = explainer.first_captures()?;
    Ok(facts)
}

/// What can be said with no budget at all.
pub fn answer_alone(proof: &Proof) -> Facts {
    let line = match proof.task {
        Task::Force { .. } | Task::Shuttle { .. } | Task::Hold { .. } => vec![proof.playable[0]],
        Task::Close | Task::Free => Vec::new(),
    };
    Facts { line, ..Facts::default() }
}
