//! Advice that refers to settings, which each front end calls by names of its own.

use std::fmt;

/// Something that a user chooses: a job, or one of its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Setting {
    /// How many moves of a record a figure shows.
    After,
    /// Whether a set may hold turned and mirrored copies.
    AllowCopies,
    /// A figure's alt text.
    Alt,
    /// Whether a game is drawn as a GIF.
    Animation,
    /// Where the key goes.
    Answers,
    /// An arrow on a figure.
    Arrow,
    /// The size of a laser's sheets.
    Bed,
    /// What a print shop trims off.
    Bleed,
    /// Whether a kit has only its board.
    BoardOnly,
    /// The size of a kit's board.
    BoardSize,
    /// Whether a set prints as a book.
    Booklet,
    /// The job that makes the solved tables.
    #[strum(serialize = "BuildTablesJob")]
    BuildTablesJob,
    /// The words under a figure.
    Caption,
    /// How many kits.
    Copies,
    /// How many puzzles.
    Count,
    /// A cross on a figure.
    Cross,
    /// A laser's colour for cuts.
    CutColour,
    /// The width of a laser's lines for cuts.
    CutWidth,
    /// The resolution of a PNG.
    Dpi,
    /// Whether each pupil starts on a fresh leaf.
    Duplex,
    /// The encoding of text files.
    Encoding,
    /// A laser's colour for engraving.
    EngraveColour,
    /// The puzzles to keep out.
    Exclude,
    /// The job that draws a list of figures.
    #[strum(serialize = "FigureListJob")]
    FigureListJob,
    /// A further font.
    Font,
    /// Whether a key explains every puzzle and every wrong move.
    FullKey,
    /// Whether a handout comes before each sheet.
    Handout,
    /// Whether hints are printed.
    Hints,
    /// What each pupil has had.
    History,
    /// What the puzzles teach.
    Idea,
    /// Whether a book is set on sheets to fold.
    Impose,
    /// The kinds of puzzle.
    Kind,
    /// The language of the pages.
    Language,
    /// Whether all type is large.
    LargePrint,
    /// The move that led to a figure.
    LastMove,
    /// The job that prints a lesson.
    #[strum(serialize = "LessonJob")]
    LessonJob,
    /// A letter on a figure.
    Letter,
    /// The level of the puzzles.
    Level,
    /// A mirror line on a figure.
    Mirror,
    /// The moves of a record to draw.
    Moves,
    /// A class list's column of names.
    NameColumn,
    /// Shax's rule for a full board with no jare.
    NoJare,
    /// Whether the last move is left unmarked.
    NoLastMove,
    /// Whether the stars are hidden.
    NoStars,
    /// An outline on a figure.
    Outline,
    /// The paper size.
    Paper,
    /// How many puzzles go on a page.
    PerPage,
    /// The size of a kit's pieces.
    Piece,
    /// The most pieces in a table.
    Pieces,
    /// A position.
    Position,
    /// The job that prints a puzzle file.
    #[strum(serialize = "PrintJob")]
    PrintJob,
    /// The one pupil whose sheet is printed.
    Pupil,
    /// A game record.
    Record,
    /// Whether a game is a web page.
    Replay,
    /// The run of a history to print again.
    Reprint,
    /// A ring on a figure.
    Ring,
    /// The class list.
    Roster,
    /// A class list's rows of pupils.
    Rows,
    /// The seed.
    Seed,
    /// The shape of a kit's pieces.
    Shape,
    /// A workbook's sheet.
    Sheet,
    /// The width of a figure.
    Size,
    /// Whether slides are made, in place of pages.
    Slides,
    /// Whether each side's pieces have a cutting file of their own.
    SplitSides,
    /// Whether the stars are shown, though the pupils have levels.
    Stars,
    /// Whether moves are set as one strip.
    Strip,
    /// The puzzles to swap for others.
    Swap,
    /// Whether a set prints as a test.
    Test,
    /// The colours.
    Theme,
    /// The title.
    Title,
    /// The job that prints a unit.
    #[strum(serialize = "UnitJob")]
    UnitJob,
    /// The job that proves a puzzle file.
    #[strum(serialize = "VerifyJob")]
    VerifyJob,
    /// How many different sheets.
    Versions,
    /// The width of a whole figure.
    Width,
    /// A wording file.
    Wording,
}

impl Setting {
    /// Its name in this library, such as `per_page`.
    pub fn name(self) -> &'static str {
        self.into()
    }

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
