//! Where in a request or a file something went wrong.

use std::path::PathBuf;

use super::{Phrase, Setting};

/// One step of the way to a fault. Everything is counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A file, or something built in, as the request named it.
    File(PathBuf),
    /// A line of a text.
    Line(usize),
    /// A row of a class list, which in a text file is its line.
    Row(usize),
    /// A puzzle of a set.
    #[non_exhaustive]
    Puzzle {
        /// Its place in the set.
        number: usize,
        /// The name of its kind, if that was read.
        kind: Option<String>,
    },
    /// A figure of a list.
    Figure(usize),
    /// A single move of a record or a line.
    Move(usize),
    /// A setting of the request.
    Setting(Setting),
    /// Any other part, in words.
    Part(String),
}

impl Place {
    pub(crate) fn file(path: impl Into<PathBuf>) -> Self {
        Self::File(path.into())
    }

    pub(crate) fn puzzle(number: usize) -> Self {
        Self::Puzzle { number, kind: None }
    }

    pub(super) fn phrase(&self) -> Phrase {
        let words = match self {
            Self::File(path) => path.display().to_string(),
            Self::Line(number) => format!("line {number}"),
            Self::Row(number) => format!("row {number}"),
            Self::Puzzle { number, kind: None } => format!("puzzle {number}"),
            Self::Puzzle { number, kind: Some(kind) } => format!("puzzle {number} ({kind})"),
            Self::Figure(number) => format!("figure {number}"),
            Self::Move(number) => format!("move {number}"),
            Self::Setting(setting) => return (*setting).into(),
            Self::Part(words) => words.clone(),
        };
        words.into()
    }
}
