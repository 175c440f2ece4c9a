//! The hard player's placements. Each keeps the position's value; where that is less than a win, it is one
//! after which a careful opponent is likely to go wrong.

use std::cmp::Reverse;

use super::casual;
use crate::chance::Chance;
use crate::game::{Move, Phase, Position, Side};
use crate::search::placing::openings;
use crate::search::{FirstJareSearch, Judge, Value};

/// Placements whose looks differ by less than this may be tried in either order, so that games differ.
const WHIM: usize = 16;
/// From this many pieces on, every reply to every placement can be solved in good time.
const FEWEST_PIECES_FOR_TRAPS: usize = 9;
/// A trap is as good as the best if it is this many hundredths as likely to work.
const NEAR_ENOUGH: u32 = 85;
/// How many placements ahead an opponent is taken to see the race for the first jare.
const FORESIGHT: u8 = 3;

/// There is at least one move.
pub fn choose(judge: &mut Judge<'_>, position: &Position, mut moves: Vec<Move>, chance: &mut Chance) -> Move {
    let mut race = FirstJareSearch::new();
    let value = judge.while_placing(position);
    let pieces = position.count(Side::Black) + position.count(Side::White);
    let can_see_traps = pieces + 2 <= openings::PIECES || pieces >= FEWEST_PIECES_FOR_TRAPS;
    moves.sort_by_cached_key(|&played| {
        Reverse(casual::worth(&position.after(played), position.turn(), 1) + chance.below(WHIM) as i32)
    });
    let mut keeping = moves.iter().copied().filter(|&played| judge.placement_keeps(position, played, value));
    if value == Value::Win || !can_see_traps {
        return keeping.next().unwrap_or(moves[0]);
    }
    let keeping: Vec<Move> = keeping.collect();
    let mut traps_below = |aim: Value| -> Vec<(u32, Move)> {
        keeping
            .iter()
            .map(|&played| (mistakes(judge, &mut race, &position.after(played), aim), played))
            .collect()
    };
    // It plays for a win first. Early traps for a mere draw would only lead to dead boards.
    let mut traps = traps_below(Value::Draw);
    if value == Value::Loss && pieces >= FEWEST_PIECES_FOR_TRAPS && traps.iter().all(|(score, _)| *score == 0)
    {
        traps = traps_below(Value::Win);
    }
    let best = traps.iter().map(|(score, _)| *score).max().unwrap_or(0);
    traps
        .into_iter()
        .find(|(score, _)| 100 * score >= NEAR_ENOUGH * best)
        .map_or(moves[0], |(_, played)| played)
}

/// In how many thousandths of their likely replies the side to move would be left with less than `aim`.
fn mistakes(judge: &mut Judge<'_>, race: &mut FirstJareSearch, position: &Position, aim: Value) -> u32 {
    if position.phase() != Phase::Placing {
        return 0;
    }
    let mut all = 0;
    let mut wrong = 0;
    for reply in position.sorted_moves() {
        let likelihood = likelihood(race, position, reply);
        all += likelihood;
        if likelihood > 0 && !judge.placement_keeps(position, reply, aim) {
            wrong += likelihood;
        }
    }
    1_000 * wrong / all.max(1)
}

/// An opponent makes the first jare if it is there, blocks ours, and seldom walks into a double threat.
fn likelihood(race: &mut FirstJareSearch, position: &Position, reply: Move) -> u32 {
    const USUAL: u32 = 8;
    if position.first_jare().is_some() {
        return USUAL;
    }
    let mut urgent =
        [position.turn(), position.turn().other()].into_iter().map(|side| position.threats(side));
    match urgent.find(|points| !points.is_empty()) {
        Some(points) if reply.lands_on(points) => USUAL,
        Some(_) => 0,
        None if race.forces(&position.after(reply), FORESIGHT) => 1,
        None => USUAL,
    }
}
