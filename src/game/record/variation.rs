//! Plays through a variation as it is read, to find a move that breaks a rule.

use crate::error::Result;
use crate::game::{Move, Position};

pub(super) struct Variation {
    pub line: usize,
    before_its_last_move: Option<Position>,
    /// Where its next move may be played from. There is nowhere, once a move has been illegal.
    next_from: Vec<Position>,
}

impl Variation {
    /// Its first move stands in place of the move before it or, as some people write, follows that move.
    pub fn new(line: usize, before_the_move: Option<Position>, after_it: Option<Position>) -> Self {
        Self {
            line,
            before_its_last_move: None,
            next_from: before_the_move.into_iter().chain(after_it).collect(),
        }
    }

    pub fn branch(&self, line: usize) -> Self {
        Self::new(line, self.before_its_last_move, self.position())
    }

    pub fn position(&self) -> Option<Position> {
        self.next_from.first().copied()
    }

    /// Only the first illegal move is an error, since the rest cannot be judged.
    pub fn play(&mut self, played: Move) -> Result<()> {
        let starts = std::mem::take(&mut self.next_from);
        let legal_from = starts.iter().find(|start| start.play(played).is_ok());
        self.before_its_last_move = legal_from.copied();
        if let Some(start) = legal_from.or(starts.first()) {
            self.next_from.push(start.play(played)?);
        }
        Ok(())
    }
}
