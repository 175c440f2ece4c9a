//! `hold-N`: no slide captures, one alone keeps every piece for N moves, and for fewer more than one would do.

use super::defend::{held_by_one_slide, holding};
use crate::error::Result;
use crate::game::Phase;
use crate::proof::{Aim, Definition, Proof, Prover, Question, unsound};

pub const DEFINITION: Definition = Definition { phase: Phase::Sliding, establish };

fn establish(prover: &mut Prover, question: &Question) -> Result<Proof> {
    let Question { position, moves, .. } = *question;
    if let Some(capture) = position.sorted_moves().into_iter().find(|played| played.capture().is_some()) {
        return Err(unsound(format!("{} captures, and in a hold no slide may", capture.bare())));
    }
    let danger = Aim::piece(&position, position.turn().other());
    let proof = held_by_one_slide(prover, position, danger, moves)?;
    if holding(prover, &position, danger, moves - 1)?.len() < 2 {
        return Err(unsound(format!(
            "it is a shorter hold: every other slide loses a piece within {}",
            moves - 1
        )));
    }
    Ok(proof)
}
