//! Figures with everything worked out, which is all that a page sees of them.

use std::collections::BTreeMap;

pub use super::size::Size;
use crate::art::{Mark, MarkStyles, Prospect};
use crate::game::{Move, Point, Record, Setup, Side};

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
    /// For a replay. Each comes with the number of the picture that it follows.
    pub variations: Vec<(usize, Story)>,
}

impl Figure {
    /// A position with only these marks.
    pub fn plain(setup: impl Into<Setup>, marks: Vec<Mark>) -> Self {
        let (styles, view) = (MarkStyles::new(), View::default());
        Self { setup: setup.into(), marks, styles, view, turn_shown: None, caption: None, title: None }
    }

    /// The moves that it marks with this prospect, each as its two points.
    pub fn moves_with(&self, wanted: Prospect) -> Vec<(Point, Point)> {
        let marked = |mark: &Mark| match *mark {
            Mark::Prospect(from, to, prospect) if prospect == wanted => Some((from, to)),
            _ => None,
        };
        self.marks.iter().filter_map(marked).collect()
    }
}

impl Story {
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.pictures.iter().map(|(_, figure)| figure)
    }

    /// What the record says of the position after `number` moves.
    pub fn written(&self, number: usize) -> String {
        self.record.remarks(number).printed()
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

/// A game with its comments, variations and diagrams, in the order in which they are read.
#[derive(Clone, Debug)]
pub struct Annotated {
    pub record: Record,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub enum Item {
    /// With its number in the game, and any mark such as `!`.
    Move(usize, Move, String),
    /// A paragraph, as it was typed.
    Comment(String),
    /// With the move that leads to it, unless it is a start or a position of its own.
    Diagram(Box<Figure>, Option<(usize, Move)>),
    OpenVariation,
    CloseVariation,
}

impl Annotated {
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Diagram(figure, _) = item { Some(&**figure) } else { None })
    }
}
