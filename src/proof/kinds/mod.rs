//! A file for each kind of puzzle, saying when it holds, and what several of them share.

pub mod defend;
pub mod first_jare_in;
pub mod hold;
pub mod irmaan;
pub mod irmaan_in;
pub mod oodan;
pub mod suran;
pub mod take_in;
pub mod win_in;

use super::{Aim, Goal, Proof, Prover, Question, Task, unsound};
use crate::error::Result;
use crate::game::{Move, Phase, joined};

/// The goal is forced in the question's moves, in no fewer, and by one first move alone.
fn forced_by_one_move(prover: &mut Prover, question: &Question, goal: Goal) -> Result<Proof> {
    let Question { position, moves: counted, intended } = *question;
    // A kind's N counts slides, and not the removal before them.
    let uncounted = u8::from(position.phase() == Phase::Removing);
    let moves = counted + uncounted;
    let aim = Aim { goal, solver: position.turn() };
    let task = Task::Force { aim, moves };
    let what = goal.name();
    match prover.fewest(aim, &position, moves)? {
        None => {
            let legal = position.sorted_moves();
            let meant = legal.iter().find(|&&m| Some(m) == intended || Some(m.bare()) == intended);
            let tried = meant.or(legal.iter().find(|m| m.taken().is_some())).unwrap_or(&legal[0]);
            let why = task.why_wrong(prover, &position, *tried)?;
            Err(unsound(format!("there is no forced {what} in {counted}: {why}")))
        }
        Some(fewest) if fewest < moves => {
            let quicker = Move::distinct(&prover.good_moves(aim, &position, fewest)?);
            let fewest = fewest - uncounted;
            Err(unsound(format!("there is a shorter {what}, in {fewest}, by {}", joined(quicker, " or "))))
        }
        Some(_) => {
            let good = prover.good_moves(aim, &position, moves)?;
            only_one(&good, &format!("force the {what} in {counted}"))?;
            Ok(Proof::of_moves(position, task, good))
        }
    }
}

/// Refuses a second slide, placement or removal among `moves`. One slide with several captures is still one.
fn only_one(moves: &[Move], they_do: &str) -> Result<()> {
    let distinct = Move::distinct(moves);
    if distinct.len() > 1 {
        return Err(unsound(format!(
            "there is a second solution: {} each {they_do}",
            joined(distinct, " and ")
        )));
    }
    Ok(())
}
