//! Advice that refers to settings, which each front end calls by names of its own.

use std::fmt;

/// Something that a user chooses: a job, or one of its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the job or the builder method of its name")]
pub enum Setting {
    After,
    AllowCopies,
    Alt,
    Animation,
    Answers,
    Arrow,
    Bed,
    Bleed,
    BoardOnly,
    BoardSize,
    Booklet,
    #[strum(serialize = "BuildTablesJob")]
    BuildTablesJob,
    Caption,
    Copies,
    Count,
    Cross,
    CutColour,
    CutWidth,
    Dpi,
    Duplex,
    Encoding,
    EngraveColour,
    Exclude,
    #[strum(serialize = "FigureListJob")]
    FigureListJob,
    Font,
    FullKey,
    Handout,
    Hints,
    History,
    Idea,
    Impose,
    Kind,
    Language,
    LargePrint,
    LastMove,
    #[strum(serialize = "LessonJob")]
    LessonJob,
    Letter,
    Level,
    Mirror,
    Moves,
    NameColumn,
    NoJare,
    NoLastMove,
    NoStars,
    Outline,
    Paper,
    PerPage,
    Piece,
    Pieces,
    Position,
    #[strum(serialize = "PrintJob")]
    PrintJob,
    Pupil,
    Record,
    Replay,
    Reprint,
    Ring,
    Roster,
    Rows,
    Seed,
    Shape,
    Sheet,
    Size,
    Slides,
    SplitSides,
    Stars,
    Strip,
    Swap,
    Test,
    Theme,
    Title,
    #[strum(serialize = "UnitJob")]
    UnitJob,
    #[strum(serialize = "VerifyJob")]
    VerifyJob,
    Versions,
    Width,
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
