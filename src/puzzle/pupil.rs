//! A pupil, and what their own sheet must be like.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::error::Result;
use crate::input::Fields;
use crate::wording::Languages;

/// One pupil. A setting that is not given follows the job's. A name converts to a pupil with none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written")]
#[non_exhaustive]
pub struct Pupil {
    /// The name, printed as typed.
    pub name: String,
    /// The level of their puzzles.
    pub level: Option<Level>,
    /// The language of their pages.
    pub language: Option<Languages>,
    /// Whether their pages are in large print.
    pub large_print: Option<bool>,
    /// Whether they have text files, for a screen reader or braille, in place of pages.
    pub text: Option<bool>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Written {
    Name(String),
    Whole {
        name: String,
        level: Option<Level>,
        language: Option<Languages>,
        large_print: Option<bool>,
        text: Option<bool>,
    },
}

impl From<Written> for Pupil {
    fn from(written: Written) -> Self {
        match written {
            Written::Name(name) => name.into(),
            Written::Whole { name, level, language, large_print, text } => {
                Self { name, level, language, large_print, text }
            }
        }
    }
}

impl From<String> for Pupil {
    fn from(name: String) -> Self {
        Self { name, ..Self::default() }
    }
}

impl From<&str> for Pupil {
    fn from(name: &str) -> Self {
        name.to_string().into()
    }
}

impl Pupil {
    pub(crate) const KEYS: [&str; 5] = ["name", "level", "language", "large-print", "text"];

    pub(crate) fn reads_text(&self) -> bool {
        self.text == Some(true)
    }

    /// From the keys of a file's entry for a pupil.
    pub(crate) fn read(fields: &Fields<'_>) -> Result<Self> {
        Ok(Self {
            name: fields.need("name")?.text()?.to_string(),
            level: fields.read("level", str::parse)?,
            language: fields.read("language", str::parse)?,
            large_print: fields.flag("large-print")?,
            text: fields.flag("text")?,
        })
    }
}

/// Those keys, as a file is given them.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedPupil {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Languages>,
    #[serde(skip_serializing_if = "Option::is_none")]
    large_print: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<bool>,
}

impl From<&Pupil> for SavedPupil {
    fn from(pupil: &Pupil) -> Self {
        let Pupil { name, level, language, large_print, text } = pupil.clone();
        Self { name, level, language, large_print, text }
    }
}
