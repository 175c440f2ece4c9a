//! Choices that have fixed names, read forgivingly.

use super::keyword;
use crate::error::{Error, Result};

/// Looks a word up among named choices, forgiving case, spaces and typographic dashes.
pub fn choose<T: Clone, S: AsRef<str>>(what: &str, word: &str, choices: &[(S, T)]) -> Result<T> {
    let wanted = keyword(word);
    match choices.iter().find(|(name, _)| name.as_ref() == wanted) {
        Some((_, value)) => Ok(value.clone()),
        None => {
            let names: Vec<&str> = choices.iter().map(|(name, _)| name.as_ref()).collect();
            Err(Error::unknown(what, word.trim(), &names))
        }
    }
}

/// Declares an enum whose values have fixed names, with `Display` and a forgiving `FromStr`.
macro_rules! named_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident as $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $text:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name {
            $($(#[$variant_meta])* $variant),+
        }

        impl $name {
            pub(crate) const NAMED: &[(&str, Self)] = &[$(($text, Self::$variant)),+];

            pub(crate) fn name(self) -> &'static str {
                Self::NAMED[self as usize].0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::error::Error;

            fn from_str(word: &str) -> $crate::error::Result<Self> {
                $crate::input::choose($what, word, Self::NAMED)
            }
        }
    };
}
pub(crate) use named_enum;
