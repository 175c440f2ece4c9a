//! Advice that refers to settings, which each front end calls by names of its own.

use std::fmt;

/// Something that a user chooses: a job, or one of its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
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
    ByLevel,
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
    FromMarks,
    FullKey,
    Handout,
    Hints,
    History,
    Idea,
    Impose,
    Kind,
    Language,
    LargePrint,
    NoLabels,
    Laser,
    Tactile,
    LastMove,
    #[strum(serialize = "LessonJob")]
    LessonJob,
    Letter,
    Level,
    Marks,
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
    SavePaper,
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
    TypedMarks,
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

    /// The command line's flag for it.
    pub fn flag(self) -> String {
        flag_for(self.name())
    }

    pub(super) fn in_code(self) -> String {
        format!("`{}`", self.name())
    }
}

pub(crate) fn flag_for(setting: &str) -> String {
    match setting {
        "language" => "--lang".into(),
        "handout" => "--lesson".into(),
        "reprint" => "--run".into(),
        _ => format!("--{}", setting.replace('_', "-")),
    }
}

/// A remedy or a note. The settings in it are data, for a front end to name as flags, or to point at in a form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(Vec<Vec<Piece>>);

/// A part of a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Words to show as they are.
    Words(String),
    /// A setting, to show by the front end's own name for it.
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
        self.0.iter().flatten().filter_map(|piece| match piece {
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
        self.0.iter().flatten().map(word).collect()
    }

    /// Its pieces, clause by clause. A front end that lacks a setting can leave out the clause that names it.
    pub fn clauses(&self) -> &[Vec<Piece>] {
        &self.0
    }

    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        let mut clauses = more.into().0.into_iter();
        if let Some(last) = self.0.last_mut() {
            last.extend(clauses.next().unwrap_or_default());
        }
        self.0.extend(clauses);
        self
    }

    /// Adds a clause without which the rest still makes sense.
    pub(crate) fn or_also(mut self, clause: Self) -> Self {
        self.0.extend(clause.0);
        self
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self(vec![vec![Piece::Words(words)]])
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        words.to_string().into()
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        Self(vec![vec![Piece::Setting(setting)]])
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Setting::in_code))
    }
}
