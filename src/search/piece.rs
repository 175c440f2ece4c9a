//! Winning a piece in shax: a forced capture, with none by the other side before it or just after.

use super::bits::Bits;
use super::jares::{answers_to_call, captures_to_win, closing, sides, slides};
use crate::game::{Move, Phase, Position};

/// A crowded board leaves so few slides that a table of positions would not pay.
#[derive(Default)]
pub struct PieceSearch {
    /// Positions searched so far.
    pub nodes: u64,
}

impl PieceSearch {
    /// Whether the side to move wins a piece within `moves`, once sliding has started.
    pub fn wins(&mut self, position: &Position, moves: u8) -> bool {
        let (own, enemy) = sides(position);
        self.attack(own, enemy, moves, position.called())
    }

    /// The first moves that win a piece within `moves`. A removal is not counted among those.
    pub fn winning_moves(&mut self, position: &Position, moves: u8) -> Vec<Move> {
        let mut winning = position.sorted_moves();
        winning.retain(|&first| {
            let next = position.after(first);
            let (enemy, own) = sides(&next);
            match position.phase() {
                Phase::Removing => next.successors().all(|(_, start)| self.wins(&start, moves)),
                _ if moves == 0 => false,
                _ if first.capture().is_some() => is_safe(own, enemy),
                _ => self.defend(own, enemy, moves - 1, next.called()),
            }
        });
        winning
    }

    /// The solver, with `own`, is to move.
    fn attack(&mut self, own: Bits, enemy: Bits, moves: u8, called: bool) -> bool {
        self.nodes += 1;
        let Some(left) = moves.checked_sub(1) else { return false };
        if called {
            return answers_to_call(own, enemy).any(|step| self.defend(step.after, enemy, left, false));
        }
        let empty = (own | enemy).complement();
        let mut jares = slides(own, closing(own) & empty).filter(|step| step.closes());
        if jares.any(|step| enemy.each().any(|taken| is_safe(step.after, enemy ^ taken))) {
            return true;
        }
        if !own.around().meets(empty) {
            return self.defend(own, enemy, left, true);
        }
        left > 0
            && slides(own, empty).any(|step| !step.closes() && self.defend(step.after, enemy, left, false))
    }

    /// The other side, with `enemy`, is to move.
    fn defend(&mut self, own: Bits, enemy: Bits, moves: u8, called: bool) -> bool {
        let empty = (own | enemy).complement();
        if moves == 0 {
            false
        } else if called {
            answers_to_call(enemy, own).all(|step| self.attack(own, step.after, moves, false))
        } else if !enemy.around().meets(empty) {
            self.attack(own, enemy, moves, true)
        } else {
            is_safe(own, enemy) && slides(enemy, empty).all(|step| self.attack(own, step.after, moves, false))
        }
    }
}

/// Whether `enemy`, to move, cannot capture.
fn is_safe(own: Bits, enemy: Bits) -> bool {
    captures_to_win(enemy) == 0 || !closing(enemy).meets((own | enemy).complement())
}
