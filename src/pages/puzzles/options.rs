//! The choices in printing a set of puzzles.

use super::sentences::WrongMoves;
use crate::input::named_enum;

named_enum! {
    /// Where the answers go.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Answers as "place for the answers" {
        /// In a document of their own.
        #[default]
        Separate = "separate",
        /// After the pupils' pages, on a fresh leaf.
        End = "end",
        /// Nowhere.
        None = "none",
    }
}

named_enum! {
    /// How many puzzles go on a page.
    #[non_exhaustive]
    pub enum PerPage as "number to a page" {
        /// One.
        One = "1",
        /// Two, one above the other.
        Two = "2",
        /// Two rows of two.
        Four = "4",
        /// Three rows of two.
        Six = "6",
    }
}

impl PerPage {
    pub(super) fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

/// What a set is on paper. Each form has only the choices that make sense for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperForm {
    Worksheets { handout: bool, hints: bool },
    Test,
    Book { hints: bool, imposed: bool },
}

/// How a set goes on paper, once its job has been checked.
#[derive(Clone, Copy, Debug)]
pub struct PaperLayout {
    pub form: PaperForm,
    pub per_page: Option<PerPage>,
    pub answers: Answers,
    pub full_key: bool,
}

impl PaperLayout {
    pub const PLAIN: Self = Self {
        form: PaperForm::Worksheets { handout: false, hints: false },
        per_page: None,
        answers: Answers::Separate,
        full_key: false,
    };

    pub(super) fn wrong_moves(&self) -> WrongMoves {
        if self.full_key { WrongMoves::All } else { WrongMoves::MostTempting }
    }
}
