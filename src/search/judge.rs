//! What is proved of a position: by the tables, by the values of the full boards, or by search.
//! What none of them settles is unknown, and never taken for a draw.

use super::jares::sides;
use super::placing::{Placing, PlacingSearch, full_boards};
use super::tables::Tables;
use super::{IrmaanSearch, Standing, Value, Verdict, WinSearch, verdict};
use crate::error::Result;
use crate::game::{Game, Move, Outcome, Phase, Position, Side};

const IRMAAN_NODES: u64 = 50_000;

/// The values of a position and of each of its moves, all for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdicts {
    pub value: Option<Value>,
    pub each: Vec<(Move, Option<Value>)>,
}

impl Verdicts {
    pub fn of(&self, played: Move) -> Option<Value> {
        self.each.iter().find(|(candidate, _)| *candidate == played).and_then(|(_, value)| *value)
    }

    /// The moves that are proved to keep the position's value.
    pub fn keeping(&self) -> Vec<Move> {
        self.each
            .iter()
            .filter(|(_, value)| value.is_some() && *value == self.value)
            .map(|(played, _)| *played)
            .collect()
    }

    /// The moves that no other is known to be better than.
    pub fn candidates(&self) -> Vec<Move> {
        // A move of unknown value may be better than a draw, and is no worse than a loss.
        let best = self.each.iter().filter_map(|(_, value)| *value).max();
        let has_unknown = self.each.iter().any(|(_, value)| value.is_none());
        let is_candidate = |value: Option<Value>| match (value, best) {
            (None, best) => best != Some(Value::Win) && (best != self.value || best.is_none()),
            (Some(Value::Loss), _) if has_unknown && self.value.is_none() => false,
            _ => value == best,
        };
        self.each.iter().filter(|(_, value)| is_candidate(*value)).map(|(played, _)| *played).collect()
    }
}

pub struct Judge<'a> {
    tables: &'a Tables,
    /// How many moves of one side the search for a win looks ahead, and the nodes that one such search may have.
    within: u8,
    nodes: u64,
    pub wins: WinSearch,
    placing: Option<PlacingSearch>,
}

impl<'a> Judge<'a> {
    pub fn new(tables: &'a Tables, within: u8, nodes: u64) -> Self {
        Self { tables, within, nodes, wins: WinSearch::new(within, nodes), placing: None }
    }

    /// One that says only what is tabled or solved outright.
    pub fn without_search(tables: &'a Tables) -> Self {
        Self::new(tables, 0, 0)
    }

    /// The value for the side to move.
    pub fn value(&mut self, position: &Position) -> Result<Option<Value>> {
        match self.direct(position, self.within)? {
            Some(value) => Ok(Some(value)),
            None => Ok(self.verdicts(position)?.value),
        }
    }

    pub fn verdicts(&mut self, position: &Position) -> Result<Verdicts> {
        let value = self.direct(position, self.within)?;
        let mut each = Vec::new();
        for played in position.sorted_moves() {
            each.push((
                played,
                if value == Some(Value::Loss) { value } else { self.after(position, played)? },
            ));
        }
        let best = each.iter().filter_map(|(_, value)| *value).max();
        let is_settled = best == Some(Value::Win) || each.iter().all(|(_, value)| value.is_some());
        Ok(Verdicts { value: value.or(if is_settled { best } else { None }), each })
    }

    /// The value of a move, for the side that plays it.
    pub fn after(&mut self, position: &Position, played: Move) -> Result<Option<Value>> {
        let next = position.after(played);
        let value = self.direct(&next, self.within.saturating_sub(1))?;
        Ok(if next.turn() == position.turn() { value } else { value.map(Value::reversed) })
    }

    /// The value of a position of shax's placing, which is always known.
    pub fn while_placing(&mut self, position: &Position) -> Value {
        self.placing.get_or_insert_with(PlacingSearch::new).value(Placing::of(position))
    }

    /// Whether a placement is worth at least `aim`. That is quicker to prove than its value.
    pub fn placement_keeps(&mut self, position: &Position, played: Move, aim: Value) -> bool {
        let search = self.placing.get_or_insert_with(PlacingSearch::new);
        played.target().is_some_and(|point| search.keeps(Placing::of(position), point.into(), aim))
    }

    /// What is on record, without any search for a win.
    pub fn tabled(&self, position: &Position) -> Result<Option<Value>> {
        self.tables.value(position)
    }

    /// `to_lose` is the other side's moves in which the search looks for a loss.
    fn direct(&mut self, position: &Position, to_lose: u8) -> Result<Option<Value>> {
        if let Some(outcome) = position.outcome() {
            return Ok(Some(match outcome {
                Outcome::Draw => Value::Draw,
                Outcome::Win(side) if side == position.turn() => Value::Win,
                Outcome::Win(_) => Value::Loss,
            }));
        }
        match (position.game(), position.phase()) {
            (Game::Shisima, _) => Ok(Some(match verdict(position) {
                Verdict::Win(_) => Value::Win,
                Verdict::Draw => Value::Draw,
                Verdict::Loss(_) => Value::Loss,
            })),
            (Game::Shax, Phase::Placing) => Ok(Some(self.while_placing(position))),
            (Game::Shax, Phase::Removing) if position.empty().is_empty() => {
                Ok(Some(full_boards::value(sides(position).0)))
            }
            (Game::Shax, Phase::Removing) => self.second_removal(position),
            (Game::Shax, Phase::Sliding) => {
                Ok(self.tabled(position)?.or_else(|| self.searched(position, to_lose)))
            }
        }
    }

    fn second_removal(&self, position: &Position) -> Result<Option<Value>> {
        let mut best = Value::Loss;
        for (_, next) in position.successors() {
            let Some(reply) = self.tabled(&next)? else { return Ok(None) };
            best = best.max(reply.reversed());
        }
        Ok(Some(best))
    }

    fn searched(&mut self, position: &Position, to_lose: u8) -> Option<Value> {
        if self.within == 0 {
            return None;
        }
        if self.wins_in(position, position.turn()).is_some() {
            return Some(Value::Win);
        }
        if self.loses_in(position, to_lose).is_some() {
            return Some(Value::Loss);
        }
        let shuttles = IrmaanSearch::new(IRMAAN_NODES).survey(position).ok()?;
        shuttles.iter().any(|shuttle| shuttle.standing == Standing::Irmaan).then_some(Value::Win)
    }

    /// The fewest moves in which the search finds that this side forces a win in shax.
    pub fn wins_in(&mut self, position: &Position, side: Side) -> Option<u8> {
        self.wins.nodes_left = self.nodes;
        self.wins.shortest(position, side, self.within).ok()?
    }

    /// The fewest moves, up to `within`, in which the other side is found to force a win in shax.
    pub fn loses_in(&mut self, position: &Position, within: u8) -> Option<u8> {
        self.wins.nodes_left = self.nodes;
        self.wins.shortest(position, position.turn().other(), within).ok()?
    }
}
