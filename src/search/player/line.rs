//! A line that shows a proved result: each move of it keeps that result for its side.

use std::cmp::Reverse;

use super::{casual, finishing_moves};
use crate::error::Result;
use crate::game::{Game, Move, Phase, Position};
use crate::limits;
use crate::search::tables::Tables;
use crate::search::{IrmaanSearch, Judge, Standing, Value, usual_depth, verdict_after};

pub struct LineFinder<'a> {
    tables: &'a Tables,
    judge: Judge<'a>,
}

impl<'a> LineFinder<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        Self { tables, judge: Judge::new(tables, usual_depth(Game::Shax), limits::ANALYSIS_NODES) }
    }

    /// Up to `most` moves from a position that is worth `value` to the side to move. It ends sooner with the game,
    /// or where no further move is proved to keep the value.
    pub fn line(&mut self, start: &Position, value: Value, most: usize) -> Result<Vec<Move>> {
        let mut line = Vec::new();
        let mut position = *start;
        while line.len() < most && position.outcome().is_none() {
            let value = if position.turn() == start.turn() { value } else { value.reversed() };
            let Some(played) = self.next(&position, value)? else { break };
            line.push(played);
            position = position.after(played);
        }
        Ok(line)
    }

    /// The same, after a first move that is worth `value` to its side. The line starts with that move.
    pub fn line_with(
        &mut self,
        start: &Position,
        first: Move,
        value: Value,
        most: usize,
    ) -> Result<Vec<Move>> {
        let next = start.after(first);
        let value = if next.turn() == start.turn() { value } else { value.reversed() };
        Ok([vec![first], self.line(&next, value, most - 1)?].concat())
    }

    /// Among moves that are as good as each other, it is the one that a player would think of first.
    fn next(&mut self, position: &Position, value: Value) -> Result<Option<Move>> {
        let mut moves = position.sorted_moves();
        moves.sort_by_cached_key(|&played| {
            Reverse(casual::worth(&position.after(played), position.turn(), 1))
        });
        let keeping = match (position.game(), position.phase(), value) {
            (Game::Shisima, ..) => {
                return Ok(moves
                    .into_iter()
                    .rev()
                    .max_by_key(|&played| verdict_after(position, played).merit()));
            }
            (Game::Shax, Phase::Placing, _) => {
                let keeps = |&played: &Move| {
                    value == Value::Loss || self.judge.placement_keeps(position, played, value)
                };
                return Ok(moves.into_iter().find(keeps));
            }
            (Game::Shax, Phase::Sliding, Value::Loss) => return self.longest_defence(position, moves),
            (Game::Shax, Phase::Sliding, Value::Win) => self.progress(position)?,
            (Game::Shax, Phase::Removing, Value::Loss) => moves.clone(),
            (Game::Shax, ..) => {
                let each = self.judge.verdicts(position)?.each;
                each.into_iter()
                    .filter(|(_, worth)| *worth == Some(value))
                    .map(|(played, _)| played)
                    .collect()
            }
        };
        Ok(moves.into_iter().find(|played| keeping.contains(played)))
    }

    /// The moves that bring a win nearer, since one that only keeps it may go round in circles.
    fn progress(&mut self, position: &Position) -> Result<Vec<Move>> {
        let side = position.turn();
        if let Some(moves) = self.judge.wins_in(position, side) {
            let mut quickest = position.sorted_moves();
            self.judge.wins.nodes_left = limits::RESULT_NODES;
            quickest
                .retain(|&played| self.judge.wins.wins(&position.after(played), side, moves - 1) == Ok(true));
            return Ok(quickest);
        }
        let nearing = finishing_moves(self.tables, position)?;
        if !nearing.is_empty() {
            return Ok(nearing);
        }
        let mut search = IrmaanSearch::new(limits::RESULT_NODES);
        let shuttles = search.survey(position).unwrap_or_default();
        let irmaan = shuttles.iter().find(|shuttle| shuttle.standing == Standing::Irmaan);
        Ok(irmaan.and_then(|irmaan| search.keeping_moves(position, irmaan.slide).ok()).unwrap_or_default())
    }

    /// It puts off the end if that is in sight, and otherwise the next capture.
    fn longest_defence(&mut self, position: &Position, moves: Vec<Move>) -> Result<Option<Move>> {
        let mut lengths = Vec::new();
        for played in moves {
            let next = position.after(played);
            let end = self.judge.wins_in(&next, next.turn()).unwrap_or(u8::MAX);
            lengths.push(((end, played.taken().is_some(), self.tables.distance(&next)?), played));
        }
        Ok(lengths.into_iter().rev().max_by_key(|(length, _)| *length).map(|(_, played)| played))
    }
}
