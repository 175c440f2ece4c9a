//! Advice that refers to settings, which each front end calls by names of its own.

use std::fmt;

macro_rules! settings {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)+) => {
        /// Something that a user chooses: a job, or one of its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $($(#[$doc])* $variant,)+
        }

        impl Setting {
            /// Its name in this library, such as `per_page`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }
    };
}

settings! {
    /// How many moves of a record a figure shows.
    After = "after",
    /// Whether a set may hold turned and mirrored copies.
    AllowCopies = "allow_copies",
    /// A figure's alt text.
    Alt = "alt",
    /// Whether a game is drawn as a GIF.
    Animation = "animation",
    /// Where the key goes.
    Answers = "answers",
    /// An arrow on a figure.
    Arrow = "arrow",
    /// The size of a laser's sheets.
    Bed = "bed",
    /// What a print shop trims off.
    Bleed = "bleed",
    /// Whether a kit has only its board.
    BoardOnly = "board_only",
    /// The size of a kit's board.
    BoardSize = "board_size",
    /// Whether a set prints as a book.
    Booklet = "booklet",
    /// The job that makes the solved tables.
    BuildTablesJob = "BuildTablesJob",
    /// The words under a figure.
    Caption = "caption",
    /// How many kits.
    Copies = "copies",
    /// How many puzzles.
    Count = "count",
    /// A cross on a figure.
    Cross = "cross",
    /// A laser's colour for cuts.
    CutColour = "cut_colour",
    /// The width of a laser's lines for cuts.
    CutWidth = "cut_width",
    /// The resolution of a PNG.
    Dpi = "dpi",
    /// Whether each pupil starts on a fresh leaf.
    Duplex = "duplex",
    /// The encoding of text files.
    Encoding = "encoding",
    /// A laser's colour for engraving.
    EngraveColour = "engrave_colour",
    /// The puzzles to keep out.
    Exclude = "exclude",
    /// The job that draws a list of figures.
    FigureListJob = "FigureListJob",
    /// A further font.
    Font = "font",
    /// Whether a key explains every puzzle and every wrong move.
    FullKey = "full_key",
    /// Whether a handout comes before each sheet.
    Handout = "handout",
    /// Whether hints are printed.
    Hints = "hints",
    /// What each pupil has had.
    History = "history",
    /// What the puzzles teach.
    Idea = "idea",
    /// Whether a book is set on sheets to fold.
    Impose = "impose",
    /// The kinds of puzzle.
    Kind = "kind",
    /// The language of the pages.
    Language = "language",
    /// Whether all type is large.
    LargePrint = "large_print",
    /// The move that led to a figure.
    LastMove = "last_move",
    /// The job that prints a lesson.
    LessonJob = "LessonJob",
    /// A letter on a figure.
    Letter = "letter",
    /// The level of the puzzles.
    Level = "level",
    /// A mirror line on a figure.
    Mirror = "mirror",
    /// The moves of a record to draw.
    Moves = "moves",
    /// A class list's column of names.
    NameColumn = "name_column",
    /// Shax's rule for a full board with no jare.
    NoJare = "no_jare",
    /// Whether the last move is left unmarked.
    NoLastMove = "no_last_move",
    /// Whether the stars are hidden.
    NoStars = "no_stars",
    /// An outline on a figure.
    Outline = "outline",
    /// The paper size.
    Paper = "paper",
    /// How many puzzles go on a page.
    PerPage = "per_page",
    /// The size of a kit's pieces.
    Piece = "piece",
    /// The most pieces in a table.
    Pieces = "pieces",
    /// A position.
    Position = "position",
    /// The job that prints a puzzle file.
    PrintJob = "PrintJob",
    /// The one pupil whose sheet is printed.
    Pupil = "pupil",
    /// A game record.
    Record = "record",
    /// Whether a game is a web page.
    Replay = "replay",
    /// The run of a history to print again.
    Reprint = "reprint",
    /// A ring on a figure.
    Ring = "ring",
    /// The class list.
    Roster = "roster",
    /// A class list's rows of pupils.
    Rows = "rows",
    /// The seed.
    Seed = "seed",
    /// The shape of a kit's pieces.
    Shape = "shape",
    /// A workbook's sheet.
    Sheet = "sheet",
    /// The width of a figure.
    Size = "size",
    /// Whether slides are made, in place of pages.
    Slides = "slides",
    /// Whether each side's pieces have a cutting file of their own.
    SplitSides = "split_sides",
    /// Whether the stars are shown, though the pupils have levels.
    Stars = "stars",
    /// Whether moves are set as one strip.
    Strip = "strip",
    /// The puzzles to swap for others.
    Swap = "swap",
    /// Whether a set prints as a test.
    Test = "test",
    /// The colours.
    Theme = "theme",
    /// The title.
    Title = "title",
    /// The job that prints a unit.
    UnitJob = "UnitJob",
    /// The job that proves a puzzle file.
    VerifyJob = "VerifyJob",
    /// How many different sheets.
    Versions = "versions",
    /// The width of a whole figure.
    Width = "width",
    /// A wording file.
    Wording = "wording",
}

impl Setting {
    pub(super) fn in_code(self) -> String {
        format!("`{}`", self.name())
    }
}

/// A remedy or a note. The settings in it are data, for a front end to name as flags, or to point at in a form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Words(String),
    Setting(Setting),
}

/// Joins words and settings: `phrase!["use a larger ", Setting::Paper]`.
macro_rules! phrase {
    ($($piece:expr),+ $(,)?) => {
        $crate::error::Phrase::default()$(.then($piece))+
    };
}
pub(crate) use phrase;

impl Phrase {
    /// The settings that it refers to, in order.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Setting(setting) => Some(*setting),
            Piece::Words(_) => None,
        })
    }

    /// The text, with each setting under the name that a front end has for it.
    pub fn worded(&self, name: impl Fn(Setting) -> String) -> String {
        let word = |piece: &Piece| match piece {
            Piece::Words(words) => words.clone(),
            Piece::Setting(setting) => name(*setting),
        };
        self.0.iter().map(word).collect()
    }

    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self(vec![Piece::Words(words)])
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        words.to_string().into()
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        Self(vec![Piece::Setting(setting)])
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Setting::in_code))
    }
}
