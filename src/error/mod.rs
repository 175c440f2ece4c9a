//! The one error type: what went wrong, where, and how to mend it.

mod phrase;
mod place;

use std::fmt;

pub use phrase::{Phrase, Piece, Setting};
pub(crate) use phrase::{flag_for, phrase};
pub use place::Place;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Bad input, or a request that cannot be met.
    Input,
    /// A puzzle does not hold.
    Unsound,
    /// A search ran out of budget, so nothing is known either way.
    TooCostly,
    /// A front end could not write its output.
    Write,
    /// The work was cancelled or interrupted.
    Interrupted,
    /// A fault in pebblepress, not in what it was given.
    Internal,
}

/// A failure, with its place and its remedy. The wording may change between versions.
// Boxed, because the prover returns a `Result` from every position that it visits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    places: Vec<Place>,
    message: String,
    remedy: Option<Phrase>,
    details: Vec<Error>,
}

impl Error {
    /// An error with no place or remedy yet, for a front end's own failures.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Parts { kind, places: Vec::new(), message, remedy: None, details: Vec::new() }))
    }

    /// Adds a place, outside those that the error has.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.0.places.insert(0, place);
        self
    }

    /// Sets what the user can do about the error.
    #[must_use]
    pub fn with_remedy(mut self, remedy: impl Into<Phrase>) -> Self {
        self.0.remedy = Some(remedy.into());
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where it went wrong, from the outside in: a file, say, and then a line of it.
    pub fn places(&self) -> &[Place] {
        &self.0.places
    }

    /// What went wrong, without the place or the remedy.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What the user can do about it.
    pub fn remedy(&self) -> Option<&Phrase> {
        self.0.remedy.as_ref()
    }

    /// The failures that this error sums up, such as each unsound puzzle of a file.
    pub fn details(&self) -> &[Error] {
        &self.0.details
    }

    /// The places and the message, as one phrase.
    pub fn statement(&self) -> Phrase {
        let mut statement = Phrase::default();
        for place in self.places() {
            statement = statement.then(place.phrase()).then(": ");
        }
        statement.then(self.message())
    }

    /// The places, the message and the remedy, with each setting under the name that a front end has for it.
    pub fn worded(&self, name: impl Fn(Setting) -> String) -> String {
        let mut text = self.statement().worded(&name);
        if let Some(remedy) = self.remedy() {
            text += "\n  hint: ";
            text += &remedy.worded(&name);
        }
        text
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn internal(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Internal, message)
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn with_details(mut self, details: Vec<Self>) -> Self {
        self.0.details = details;
        self
    }

    /// A word that is none of `known`, with the nearest one as the mend.
    pub(crate) fn unknown<S: AsRef<str>>(what: &str, word: &str, known: &[S]) -> Self {
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let typed: String = word.to_lowercase().chars().take(60).collect();
        let nearest = known
            .iter()
            .map(|name| (strsim::damerau_levenshtein(&typed, name), *name))
            .filter(|(distance, name)| *distance <= 2.max(name.len() / 3) && *distance < name.len())
            .min_by_key(|(distance, _)| *distance);
        let choices = if known.len() <= 24 {
            format!("the choices are {}", known.join(", "))
        } else {
            format!("the choices include {}", known[..8].join(", "))
        };
        Self::input(format!("unknown {what} {}", quoted(word))).with_remedy(match nearest {
            Some((_, name)) => format!("did you mean `{name}`? ({choices})"),
            None => choices,
        })
    }
}

/// [`Error::at`], for a result.
pub(crate) trait At {
    fn at(self, place: Place) -> Self;
}

impl<T> At for Result<T> {
    fn at(self, place: Place) -> Self {
        self.map_err(|error| error.at(place))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Setting::in_code))
    }
}

impl std::error::Error for Error {}

/// A user's text, made short and harmless enough to show in a terminal.
pub(crate) fn quoted(text: &str) -> String {
    let mut shown: String =
        text.chars().take(60).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(60).is_some() {
        shown.push('…');
    }
    format!("`{shown}`")
}
