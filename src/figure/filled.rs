//! Figures with everything worked out, which is all that a page sees of them.

use std::collections::BTreeMap;

pub use super::size::Size;
use crate::art::{Mark, MarkStyles};
use crate::game::{Move, Record, Setup, Side};

/// How a figure is drawn, whatever is on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    /// The width of each position, and of the whole figure.
    pub size: Option<Size>,
    pub width: Option<Size>,
    pub bottom: Option<Side>,
    pub hide_labels: bool,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub setup: Setup,
    pub marks: Vec<Mark>,
    pub styles: MarkStyles,
    pub view: View,
    /// The side to name under the board as the one to move.
    pub turn_shown: Option<Side>,
    /// Ready to print: passed through `verbatim` or `marked_up`.
    pub caption: Option<String>,
    pub title: Option<String>,
}

/// A game, and pictures of some of its moves.
#[derive(Clone, Debug)]
pub struct Story {
    pub record: Record,
    pub view: View,
    /// Each with the number of single moves that have been played.
    pub pictures: Vec<(usize, Figure)>,
    /// Ready to print.
    pub caption: Option<String>,
    /// Ready to print in place of the record's own comments, by the number of moves played.
    pub translated: BTreeMap<usize, String>,
}

impl Story {
    /// What the record says of the position after `number` moves.
    pub fn written(&self, number: usize) -> String {
        number.checked_sub(1).map_or(&self.record.preface, |last| &self.record.turns[last].remarks).printed()
    }

    /// Picks out each line of three in the picture of the move that makes it.
    pub fn outline_lines_made(&mut self) {
        for (number, figure) in &mut self.pictures {
            let Some(last) = number.checked_sub(1) else { continue };
            let lines = self.record.after(last).lines_made(self.record.turns[last].played);
            figure.marks.extend(lines.into_iter().map(Mark::Outline));
        }
    }
}

/// What a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
}

/// A move that changed the result under best play.
#[derive(Clone, Debug)]
pub struct TurningPoint {
    /// Counted from 1.
    pub number: usize,
    pub slip: Slip,
    /// There is at least one.
    pub better: Vec<Move>,
}

/// A game that has been gone through.
#[derive(Clone, Debug)]
pub struct Review {
    pub record: Record,
    pub turning_points: Vec<TurningPoint>,
    /// The numbers of the moves that could not be judged.
    pub unjudged: Vec<usize>,
}
