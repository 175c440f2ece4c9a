//! The one error type: what went wrong, where, and how to mend it.

use std::fmt;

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
}

/// A failure. Its text names the place and the mend; the wording may change between versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), hint: None }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Puts a place before the message; call it from the inside out.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.message = format!("{place}: {}", self.message);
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
        Self::input(format!("unknown {what} {}", quoted(word))).hint(match nearest {
            Some((_, name)) => format!("did you mean `{name}`? ({choices})"),
            None => choices,
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.hint.iter().try_for_each(|hint| write!(f, "\n  hint: {hint}"))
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
