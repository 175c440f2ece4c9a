//! A caller's choices in printing a set of puzzles, and the one place where their clashes are found.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::{article, conflict};
use crate::builder::builder;
use crate::draw::Sides;
use crate::error::{Error, Result, Setting, phrase};
use crate::export::Markup;
use crate::pages::Grading;
use crate::pages::puzzles::{Answers, PaperForm, PaperLayout, PerPage};
use crate::puzzle::PuzzleSet;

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
        /// Makes the sheets and the key as plain text, for a screen reader or braille, with a file for each pupil.
        set text: bool,
        /// Makes a column for a magazine, with the puzzles and then their solutions, and its figures beside it.
        maybe column: Markup,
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
        /// Adds a pupil who is away, by their place in the class from 1. Their sheet is left out, and no other changes.
        add absent: usize,
    }
}

/// What a set is made into.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Medium {
    Paper(PaperLayout),
    /// What the paper would say. It is never a book.
    Text(PaperLayout),
    Column(Markup, PaperLayout),
    Slides,
    Web,
}

impl SheetOptions {
    pub(crate) fn medium(&self) -> Result<Medium> {
        if self.stars && self.no_stars {
            return Err(conflict(
                "the stars cannot be both shown and hidden",
                Setting::Stars,
                Setting::NoStars,
            ));
        }
        if self.test && (self.web || self.slides || self.booklet || self.impose) {
            return Err(Error::input("a test is a sheet on paper, not a book, slides or a web page")
                .with_remedy(phrase!["leave out ", Setting::Test, ", or print plain sheets"]));
        }
        if let Some(markup) = self.column {
            if self.test || self.text || self.web || self.slides || self.booklet || self.impose {
                return Err(Error::input(
                    "a column is plain puzzles, not a test, a book, slides or a web page",
                )
                .with_remedy("ask for plain puzzles, or end the file's name with .pdf"));
            }
            let layout = PaperLayout { answers: self.answers, full_key: self.full_key, ..PaperLayout::PLAIN };
            return Ok(Medium::Column(markup, layout));
        }
        if self.text && (self.web || self.slides || self.booklet || self.impose) {
            return Err(Error::input(
                "a text file holds a sheet or a test, not a book, slides or a web page",
            )
            .with_remedy("ask for plain sheets, or end the file's name with .pdf"));
        }
        match (self.web, self.slides) {
            (true, true) => {
                Err(Error::input("slides are pages, not a web page")
                    .with_remedy("end the file's name with .pdf"))
            }
            (true, false) => Ok(Medium::Web),
            (false, true) => Ok(Medium::Slides),
            (false, false) => {
                let Self { per_page, answers, full_key, .. } = *self;
                let layout = PaperLayout { form: self.paper_form()?, per_page, answers, full_key };
                Ok(if self.text { Medium::Text(layout) } else { Medium::Paper(layout) })
            }
        }
    }

    fn paper_form(&self) -> Result<PaperForm> {
        let Self { handout, hints, duplex, .. } = *self;
        if self.test {
            if hints || handout {
                let help = if hints { Setting::Hints } else { Setting::Handout };
                return Err(conflict("a test has no hints and no worked example", Setting::Test, help));
            }
            return Ok(PaperForm::Test);
        }
        if self.booklet || self.impose {
            if handout || duplex {
                return Err(conflict(
                    "a booklet has its own rules, and starts no pupil on a fresh leaf",
                    self.book_setting(),
                    if handout { Setting::Handout } else { Setting::Duplex },
                ));
            }
            return Ok(PaperForm::Book { hints, imposed: self.impose });
        }
        Ok(PaperForm::Worksheets { handout, hints })
    }

    pub(crate) fn sides(&self, medium: Medium) -> Sides {
        match medium.paper_form() {
            Some(PaperForm::Book { imposed: true, .. }) => Sides::ShortEdge,
            Some(PaperForm::Book { imposed: false, .. }) => Sides::LongEdge,
            Some(PaperForm::Worksheets { .. } | PaperForm::Test) => Sides::for_duplex(self.duplex),
            None => Sides::One,
        }
    }

    /// The one that asked for a book.
    pub(super) fn book_setting(&self) -> Setting {
        if self.impose { Setting::Impose } else { Setting::Booklet }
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
    pub(super) fn file_name(&self, stem: &OsStr) -> PathBuf {
        let mut name = stem.to_os_string();
        name.push(if self.pupil.is_some() { "-reprint" } else { "" });
        name.push(if self.slides { "-slides" } else { "" });
        name.push(".");
        name.push(match (self.web, self.text) {
            (true, _) => "html",
            (false, true) => "txt",
            (false, false) => article::extension(self.column),
        });
        name.into()
    }
}

impl Medium {
    /// None, for all but paper.
    pub(super) fn paper_form(self) -> Option<PaperForm> {
        match self {
            Self::Paper(layout) => Some(layout.form),
            Self::Text(_) | Self::Column(..) | Self::Slides | Self::Web => None,
        }
    }

    pub(super) fn is_a_book(self) -> bool {
        matches!(self.paper_form(), Some(PaperForm::Book { .. }))
    }
}
