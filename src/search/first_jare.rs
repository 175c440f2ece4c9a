//! The race for the first jare while placing.

use super::bits::{ALL, bit, completing, each, sides};
use super::table::Table;
use crate::game::{Move, Position};

pub struct FirstJareSearch {
    table: Table,
    pub nodes: u64,
}

impl FirstJareSearch {
    pub fn new() -> Self {
        Self { table: Table::new(14), nodes: 0 }
    }

    /// Whether the side to move forces the first jare within `moves` placements.
    pub fn forces(&mut self, position: &Position, moves: u8) -> bool {
        let (own, enemy) = sides(position);
        self.attack(own, enemy, moves)
    }

    /// The first placements that force it within `moves`, where no jare can be made at once.
    pub fn forcing_moves(&mut self, position: &Position, moves: u8) -> Vec<Move> {
        let (own, enemy) = sides(position);
        let points = position.empty().sorted().into_iter();
        points.filter(|&point| self.defend(own | bit(point), enemy, moves - 1)).map(Move::Place).collect()
    }

    fn attack(&mut self, own: u32, enemy: u32, moves: u8) -> bool {
        let empty = ALL & !(own | enemy);
        let ready = completing(own) & empty != 0;
        if moves <= 1 || ready {
            return moves > 0 && ready;
        }
        self.nodes += 1;
        let key = Table::key(own, enemy, 0);
        if let Some(known) = self.table.get(key, moves) {
            return known;
        }
        let danger = completing(enemy) & empty;
        let forced = each(if danger == 0 { empty } else { danger })
            .any(|point| self.defend(own | point, enemy, moves - 1));
        self.table.put(key, moves, forced);
        forced
    }

    fn defend(&mut self, own: u32, enemy: u32, moves: u8) -> bool {
        let empty = ALL & !(own | enemy);
        let threats = completing(own) & empty;
        if empty == 0 || completing(enemy) & empty != 0 {
            return false;
        }
        match threats.count_ones() {
            0 if moves == 1 => false,
            0 => {
                // A counter-threat takes the solver's next move away, so those come first.
                let counters =
                    each(empty).filter(|&point| completing(enemy | point) & empty & !point != 0).sum::<u32>();
                each(counters)
                    .chain(each(empty ^ counters))
                    .all(|point| self.attack(own, enemy | point, moves))
            }
            1 => self.attack(own, enemy | threats, moves),
            _ => true,
        }
    }
}
