//! Plays through a variation as it is read.

use super::{Record, Remarks};
use crate::error::Result;
use crate::game::Move;

pub(super) struct Variation {
    pub line: usize,
    pub record: Record,
    /// Where else its first move may be played from.
    other_start: Option<Record>,
    /// Once a move has been illegal, the rest cannot be judged, and are kept as words.
    is_broken: bool,
}

impl Variation {
    /// Its first move stands in place of the last of `outer` or, as some people write, follows that move.
    pub fn new(line: usize, outer: &Record) -> Self {
        let from = |moves: usize| Record {
            moves_before: outer.moves_before + moves,
            ..Record::new(outer.after(moves))
        };
        let moves = outer.turns.len();
        Self { line, record: from(moves.saturating_sub(1)), other_start: Some(from(moves)), is_broken: false }
    }

    pub fn branch(&self, line: usize) -> Self {
        Self { is_broken: self.is_broken, ..Self::new(line, &self.record) }
    }

    pub fn remarks(&mut self) -> &mut Remarks {
        self.record.last_remarks()
    }

    pub fn mark(&mut self, mark: &str) {
        if let Some(turn) =
            self.record.turns.last_mut().filter(|turn| !self.is_broken && turn.mark.is_empty())
        {
            turn.mark = mark.chars().take(2).collect();
        }
    }

    /// Its first move's number may show that it follows the last of `outer`.
    pub fn number(&mut self, number: usize) {
        if let Some(other) = self.other_start.take_if(|other| other.moves_before + 1 == number) {
            self.start_from(other);
        }
    }

    fn start_from(&mut self, other: Record) {
        self.record = Record { preface: std::mem::take(&mut self.record.preface), ..other };
    }

    /// Only the first illegal move is an error.
    pub fn play(&mut self, played: Move) -> Result<()> {
        if let Some(other) = self.other_start.take()
            && self.record.start.play(played).is_err()
            && other.start.play(played).is_ok()
        {
            self.start_from(other);
        }
        let outcome = if self.is_broken { Ok(()) } else { self.record.push(played) };
        self.is_broken |= outcome.is_err();
        if self.is_broken {
            self.remarks().add_words(&played.to_string())?;
        }
        outcome
    }
}
