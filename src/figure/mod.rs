//! Figures as people ask for them, by flags or in a file, and filled with the marks that they work out.

mod annotated;
mod file;
pub mod filled;
mod list;
mod marks;
mod shown;
mod size;
mod story;

pub use annotated::{Diagrams, annotate};
pub use file::{Surroundings, read_figure, read_record};
pub use list::{FigureList, Subject};
pub use marks::MarkKind;
pub use shown::Show;
pub use story::{StoryDraft, add_variations, chosen_moves, story};

use std::collections::BTreeMap;

use crate::art::{Mark, MarkStyles};
use crate::error::Result;
use crate::game::{Point, Record, Setup};
use crate::search::tables::Tables;
use filled::{Figure, View};

/// What all the figures of an article share.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub view: View,
    pub show: Vec<Show>,
    pub hide_last_move: bool,
    /// For the values of moves.
    pub tables: Tables,
}

/// A figure with the marks that were written for it.
#[derive(Clone, Debug)]
pub struct Draft {
    setup: Setup,
    marks: Vec<Mark>,
    styles: MarkStyles,
    style: Style,
    /// The pieces that a record has placed, each with its move's number.
    placed: Option<BTreeMap<Point, usize>>,
    pub caption: Option<String>,
    pub title: Option<String>,
}

impl Draft {
    pub fn new(setup: Setup, style: Style) -> Self {
        Self {
            setup,
            marks: Vec::new(),
            styles: MarkStyles::new(),
            style,
            placed: None,
            caption: None,
            title: None,
        }
    }

    /// The position after so many single moves of a record, or at its end, with the last move and the
    /// writer's arrows and rings marked.
    pub fn from_record(record: &Record, after: Option<usize>, style: Style) -> Result<Self> {
        let after = record.moves_up_to(after)?;
        let of_move = |last: usize| Mark::of_last_move(record.turns[last].played, record.after(last).turn());
        let marks = if after == 0 || style.hide_last_move { Vec::new() } else { of_move(after - 1) };
        let placed = shown::placed(record, after);
        let mut draft = Self { marks, placed, ..Self::new(record.after(after).into(), style) };
        record.remarks(after).pointers.iter().try_for_each(|&pointer| draft.point_out(pointer))?;
        Ok(draft)
    }

    pub fn fill(self) -> Result<Figure> {
        let shown = self.style.show.iter().map(|show| show.marks(&self)).collect::<Result<Vec<_>>>()?;
        let Self { setup, mut marks, styles, style, caption, title, .. } = self;
        marks.extend(shown.concat());
        marks.sort();
        marks.dedup();
        let is_over = setup.validate().is_ok_and(|position| position.outcome().is_some());
        let turn_shown =
            if style.show.contains(&Show::Turn) && !is_over { Some(setup.stated_turn()?) } else { None };
        Ok(Figure { setup, marks, styles, view: style.view, turn_shown, caption, title })
    }
}
