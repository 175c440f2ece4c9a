//! Figures as people ask for them, by flags or in a file, and filled with the marks that they work out.

mod file;
pub mod filled;
mod list;
mod marks;
mod shown;
mod size;
mod story;

pub use file::{Surroundings, read_figure, read_record};
pub use list::{FigureList, Subject};
pub use marks::MarkKind;
pub use shown::Show;
pub use story::{StoryDraft, chosen_moves, story};

use crate::art::{Mark, MarkStyles};
use crate::error::Result;
use crate::game::{Record, Setup};
use filled::{Figure, View};

/// What all the figures of an article share.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub view: View,
    pub show: Vec<Show>,
    pub hide_last_move: bool,
}

/// A figure with the marks that were written for it.
#[derive(Clone, Debug)]
pub struct Draft {
    setup: Setup,
    marks: Vec<Mark>,
    styles: MarkStyles,
    style: Style,
    pub caption: Option<String>,
    pub title: Option<String>,
}

impl Draft {
    pub fn new(setup: Setup, style: Style) -> Self {
        Self { setup, marks: Vec::new(), styles: MarkStyles::new(), style, caption: None, title: None }
    }

    /// The position after so many single moves of a record, or at its end, with the last move marked.
    pub fn from_record(record: &Record, after: Option<usize>, style: Style) -> Result<Self> {
        let after = record.moves_up_to(after)?;
        let of_move = |last: usize| Mark::of_last_move(record.turns[last].played, record.after(last).turn());
        let marks = if after == 0 || style.hide_last_move { Vec::new() } else { of_move(after - 1) };
        Ok(Self { marks, ..Self::new(record.after(after).into(), style) })
    }

    pub fn fill(self) -> Result<Figure> {
        let Self { setup, mut marks, styles, style, caption, title } = self;
        for show in &style.show {
            marks.extend(show.marks(&setup)?);
        }
        marks.sort();
        marks.dedup();
        let is_over = setup.validate().is_ok_and(|position| position.outcome().is_some());
        let turn_shown =
            if style.show.contains(&Show::Turn) && !is_over { Some(setup.stated_turn()?) } else { None };
        Ok(Figure { setup, marks, styles, view: style.view, turn_shown, caption, title })
    }
}
