//! Game records: a start, legal moves with their marks and comments, and perhaps how the game ended.

mod reading;
mod remarks;
mod variation;
mod words;

#[cfg(test)]
mod tests;

use std::fmt;

pub use reading::Reading;
pub use remarks::{Pointer, Remark, Remarks};
pub use words::{read_moves, result_text};

use super::{Move, Outcome, Position};
use crate::error::{Error, Result};
use crate::limits;

/// One move of a record, with the position that it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub played: Move,
    pub position: Position,
    /// `!`, `?` and their like.
    pub mark: String,
    pub remarks: Remarks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Each as it was written, with its brackets.
    pub tags: Vec<String>,
    pub start: Position,
    /// For a variation, how many moves of the game lead to its start.
    pub moves_before: usize,
    /// What stands before the first move.
    pub preface: Remarks,
    pub turns: Vec<Turn>,
    /// The side to move at the end gave up.
    pub resigned: bool,
    /// The result that the record states, which the board need not show yet.
    pub result: Option<Outcome>,
}

impl Record {
    pub fn new(start: Position) -> Self {
        Self {
            tags: Vec::new(),
            start,
            moves_before: 0,
            preface: Remarks::default(),
            turns: Vec::new(),
            resigned: false,
            result: None,
        }
    }

    /// The position after `moves` single moves, which the record must have.
    pub fn after(&self, moves: usize) -> Position {
        moves.checked_sub(1).map_or(self.start, |last| self.turns[last].position)
    }

    pub fn current(&self) -> Position {
        self.after(self.turns.len())
    }

    /// What is said of the position after so many moves.
    pub fn remarks(&self, moves: usize) -> &Remarks {
        moves.checked_sub(1).map_or(&self.preface, |last| &self.turns[last].remarks)
    }

    fn last_remarks(&mut self) -> &mut Remarks {
        self.turns.last_mut().map_or(&mut self.preface, |turn| &mut turn.remarks)
    }

    /// A tag's value, unless that is only the question marks which stand for an unknown one.
    pub fn tag(&self, wanted: &str) -> Option<String> {
        let mut tags = self.tags.iter().filter_map(|written| reading::tag(written));
        let (_, value, _) = tags.find(|(name, ..)| name.eq_ignore_ascii_case(wanted))?;
        let value = value.replace("\\\"", "\"").replace(".??", "");
        value.contains(|c: char| !"?-. ".contains(c)).then_some(value)
    }

    /// How the game ended, by the board, a resignation or the stated result.
    pub fn outcome(&self) -> Option<Outcome> {
        let end = self.current();
        end.outcome().or(self.resigned.then_some(Outcome::Win(end.turn().other()))).or(self.result)
    }

    /// `after`, if the record is that long; and without it, all its moves.
    pub fn moves_up_to(&self, after: Option<usize>) -> Result<usize> {
        let length = self.turns.len();
        match after {
            Some(after) if after > length => {
                Err(Error::input(format!("the record has {length} moves, so there is no move {after}"))
                    .with_remedy(format!("choose from 0 to {length}")))
            }
            _ => Ok(after.unwrap_or(length)),
        }
    }

    /// How often the last position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        let end = self.current();
        (0..=self.turns.len()).filter(|&moves| self.after(moves) == end).count()
    }

    pub fn push(&mut self, played: Move) -> Result<()> {
        limits::at_most(self.turns.len() + 1, limits::RECORD_MOVES, "moves in a record")?;
        let position = self.current().play(played)?;
        self.turns.push(Turn { played, position, mark: String::new(), remarks: Remarks::default() });
        Ok(())
    }

    /// The text of all that follows the first `moves`. It has one numbered move a line, since figures
    /// and error messages count single moves.
    pub fn text_after(&self, moves: usize) -> String {
        let mut text = String::new();
        for (number, turn) in (1..).zip(&self.turns).skip(moves) {
            text += &format!("{number}. {}{}{}", turn.played, turn.mark, turn.remarks.written());
        }
        if self.resigned {
            text += "resign\n";
        }
        if self.result.is_some() {
            text += &format!("{}\n", words::result_text(self.result));
        }
        text
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for tag in &self.tags {
            writeln!(f, "{tag}")?;
        }
        if self.start != Position::start(self.start.game()) || self.turns.is_empty() {
            writeln!(f, "[{}]", self.start)?;
        }
        f.write_str(self.preface.written().trim_start())?;
        f.write_str(&self.text_after(0))
    }
}
