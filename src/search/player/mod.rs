//! The computer as an opponent. What it plays without proof is a judgement, and never reaches a key.

mod casual;
mod line;
mod lookahead;
mod placement;
mod worth;

#[cfg(test)]
mod tests;

use super::tables::Tables;
use super::{Judge, Value, verdict_after};
use crate::chance::Chance;
use crate::error::Result;
use crate::game::{Game, Move, Phase, Position, Record};
use crate::input::named_enum;
pub use line::LineFinder;
use lookahead::Lookahead;

named_enum! {
    /// How well the computer plays.
    #[non_exhaustive]
    pub enum Strength as "level" {
        /// A child can beat it.
        Easy = "easy",
        /// It sees a threat, but not far.
        Medium = "medium",
        /// Its best.
        Hard = "hard",
    }
}

/// The hard player's search, where it must find the right move itself.
const NODES: u64 = 5_000_000;
/// And where every move that it chooses among is as good as the others in theory.
const NODES_AMONG_EQUALS: u64 = 400_000;

/// A move for the side to move at the end of `record`, unless the game is over.
pub fn choose_move(
    record: &Record,
    strength: Strength,
    tables: &Tables,
    chance: &mut Chance,
) -> Result<Option<Move>> {
    let position = record.current();
    let mut moves = position.sorted_moves();
    if moves.is_empty() {
        return Ok(None);
    }
    chance.shuffle(&mut moves);
    Ok(match (strength, position.game()) {
        (Strength::Easy, _) if chance.percent(50) => Some(moves[0]),
        (Strength::Easy, _) => Some(casual::choose(record, &moves, 0)),
        (Strength::Medium, _) => Some(casual::choose(record, &moves, 1)),
        (Strength::Hard, Game::Shax) => Some(hard_shax(record, moves, tables, chance)?),
        (Strength::Hard, Game::Shisima) => {
            moves.into_iter().max_by_key(|&played| verdict_after(&position, played).merit())
        }
    })
}

/// Whatever is on record narrows the moves first. Judgement chooses among those that are left.
fn hard_shax(record: &Record, mut moves: Vec<Move>, tables: &Tables, chance: &mut Chance) -> Result<Move> {
    let position = record.current();
    let mut judge = Judge::without_search(tables);
    if position.phase() == Phase::Placing {
        return Ok(placement::choose(&mut judge, &position, moves, chance));
    }
    let verdicts = judge.verdicts(&position)?;
    narrow(&mut moves, &verdicts.candidates());
    if verdicts.value == Some(Value::Win) {
        narrow(&mut moves, &finishing_moves(tables, &position)?);
    }
    let are_equal = verdicts.each.iter().all(|(_, value)| value.is_some());
    Ok(Lookahead::new(record, if are_equal { NODES_AMONG_EQUALS } else { NODES }).choose(&position, moves))
}

fn finishing_moves(tables: &Tables, position: &Position) -> Result<Vec<Move>> {
    match tables.distance(position)? {
        Some(distance) => tables.nearing_moves(position, distance),
        None => Ok(Vec::new()),
    }
}

/// Keeps those that are also `wanted`, unless none is.
fn narrow(moves: &mut Vec<Move>, wanted: &[Move]) {
    if moves.iter().any(|played| wanted.contains(played)) {
        moves.retain(|played| wanted.contains(played));
    }
}
