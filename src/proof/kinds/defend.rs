//! `defend-N` and `defend`: of several slides, one alone keeps the opponent from winning.

use super::only_one;
use crate::error::Result;
use crate::game::{Move, Phase, Position};
use crate::proof::{Aim, Definition, Proof, Prover, Task, unsound};

/// No Shisima win takes more than 6 moves (a test compares every position), so this stands for "ever".
const SHISIMA_HORIZON: u8 = 8;
/// With the right capture, the answer must hold this much longer than it is asked to.
const GRACE: u8 = 2;

pub const FOR_N: Definition = Definition {
    phase: Phase::Sliding,
    establish: |prover, question| against_a_win(prover, question.position, question.moves),
};

pub const FOR_EVER: Definition = Definition {
    phase: Phase::Sliding,
    establish: |prover, question| against_a_win(prover, question.position, SHISIMA_HORIZON),
};

fn against_a_win(prover: &mut Prover, position: Position, moves: u8) -> Result<Proof> {
    held_by_one_slide(prover, position, Aim::win(position.turn().other()), moves)
}

/// The moves after which the danger is not forced within `moves`.
pub(super) fn holding(prover: &mut Prover, position: &Position, danger: Aim, moves: u8) -> Result<Vec<Move>> {
    let mut holding = Vec::new();
    for candidate in position.sorted_moves() {
        if !prover.forces(danger, &position.after(candidate), moves)? {
            holding.push(candidate);
        }
    }
    Ok(holding)
}

pub(super) fn held_by_one_slide(
    prover: &mut Prover,
    position: Position,
    danger: Aim,
    moves: u8,
) -> Result<Proof> {
    let task = Task::Hold { danger, moves };
    let legal = position.sorted_moves();
    if Move::distinct(&legal).len() < 2 {
        return Err(unsound("there is no choice: only one slide is legal"));
    }
    let holding = holding(prover, &position, danger, moves)?;
    if holding.is_empty() {
        return Err(unsound(format!("every move loses: {}", task.why_wrong(prover, &position, legal[0])?)));
    }
    only_one(&holding, "hold")?;
    let mut lasting = Vec::new();
    let mut passing = Vec::new();
    for &candidate in &holding {
        if prover.forces(danger, &position.after(candidate), moves + GRACE)? {
            passing.push(candidate);
        } else {
            lasting.push(candidate);
        }
    }
    if lasting.is_empty() {
        let mut why = format!("{} only puts the loss off", holding[0]);
        if let Some((reply, moves)) = prover.quickest(danger, &position.after(holding[0]), moves + GRACE)? {
            why += &format!(": {reply} then {}", danger.goal.forced_in(moves));
        }
        return Err(unsound(why));
    }
    position.sort_by_result(&mut lasting);
    Ok(Proof { position, task, answer: holding, playable: [lasting, passing].concat() })
}
