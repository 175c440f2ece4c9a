//! The choices in printing a set of puzzles.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::sentences::WrongMoves;
use crate::builder::builder;
use crate::input::named_enum;
use crate::pages::Grading;
use crate::puzzle::PuzzleSet;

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

builder! {
    /// How a set of puzzles goes on paper. The default is a plain sheet, and a key apart from it.
    #[derive(Default)]
    SheetOptions() {
        /// Without it: the fewest pages, and then the largest boards.
        maybe per_page: PerPage,
        /// Where the key goes.
        set answers: Answers,
        /// Adds three hints for each puzzle: the idea, the area and the piece.
        set hints: bool,
        /// Puts a handout, with the rules and a worked example, before each sheet.
        set handout: bool,
        /// Makes a puzzle book: cover, rules, a chapter for each idea, and answers at the back.
        set booklet: bool,
        /// Makes that book with two pages to each side of the paper, to fold and staple.
        set impose: bool,
        /// Starts each pupil on a fresh leaf, for double-sided printing.
        set duplex: bool,
        /// Names every wrong first move. For a class, it explains every pupil's puzzles in place of the compact key.
        set full_key: bool,
        /// Makes a web page of puzzles to try, or one for each pupil, in place of sheets and a key.
        set web: bool,
        /// Leaves out the stars that show each puzzle's level.
        set no_stars: bool,
        /// Shows them even where the pupils have levels, which the stars give away.
        set stars: bool,
        /// Makes a test: marks in place of stars, a question that asks why, a total, and a mark scheme for its key.
        set test: bool,
        /// Makes slides that reveal each answer move by move, in place of sheets and a key.
        set slides: bool,
        /// Prints only the sheet of the pupil who has this name, or this part of a name.
        some pupil: String,
    }
}

impl SheetOptions {
    pub(crate) fn is_a_book(&self) -> bool {
        self.is_on_paper() && (self.booklet || self.impose)
    }

    pub(crate) fn is_on_paper(&self) -> bool {
        !self.web && !self.slides
    }

    pub(super) fn wrong_moves(&self) -> WrongMoves {
        if self.full_key { WrongMoves::All } else { WrongMoves::MostTempting }
    }

    pub(crate) fn grading(&self, set: &PuzzleSet) -> Grading {
        let would_show_a_level = set.sheets.pupils().iter().any(|pupil| pupil.level.is_some());
        if self.test {
            Grading::Marks
        } else if self.no_stars || (would_show_a_level && !self.stars) {
            Grading::Hidden
        } else {
            Grading::Stars
        }
    }

    /// The usual name of the main file. One pupil's sheet, or slides, must not take the place of the class's sheets.
    pub(crate) fn file_name(&self, stem: &OsStr) -> PathBuf {
        let mut name = stem.to_os_string();
        name.push(if self.pupil.is_some() { "-reprint" } else { "" });
        name.push(if self.slides { "-slides" } else { "" });
        name.push(if self.web { ".html" } else { ".pdf" });
        name.into()
    }
}
