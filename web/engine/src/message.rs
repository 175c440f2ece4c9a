//! Errors and notes, as data for the page to word.

use pebblepress::{Error, ErrorKind, Note, Phrase};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::JsValue;

#[derive(Clone, Serialize, TS)]
#[serde(untagged)]
pub enum Piece {
    Words(String),
    Setting { setting: &'static str },
}

/// Its text and its remedy are lists of clauses.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    text: Vec<Vec<Piece>>,
    remedy: Vec<Vec<Piece>>,
    is_warning: bool,
}

/// It is thrown as JSON.
pub struct Refusal(pub Vec<Message>);

pub type Reply<T> = Result<T, Refusal>;

impl Message {
    pub fn new(text: String, remedy: Vec<Piece>) -> Self {
        Self { text: vec![vec![Piece::Words(text)]], remedy: vec![remedy], is_warning: true }
    }
}

impl From<&str> for Piece {
    fn from(words: &str) -> Self {
        Self::Words(words.into())
    }
}

fn clauses(phrase: &Phrase) -> Vec<Vec<Piece>> {
    let piece = |piece: &pebblepress::Piece| match piece {
        pebblepress::Piece::Words(words) => Piece::Words(words.clone()),
        pebblepress::Piece::Setting(setting) => Piece::Setting { setting: setting.name() },
    };
    phrase.clauses().iter().map(|clause| clause.iter().map(piece).collect()).collect()
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let message = |error: &Error| Message {
            text: clauses(&error.statement()),
            remedy: error.remedy().map(clauses).unwrap_or_default(),
            is_warning: true,
        };
        Self([&error].into_iter().chain(error.details()).map(message).collect())
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(messages): Refusal) -> Self {
        serde_json::to_string(&messages).unwrap_or_default().into()
    }
}

pub fn refusal(message: impl ToString) -> Refusal {
    Error::new(ErrorKind::Input, message.to_string()).into()
}

pub fn notes(notes: &[Note]) -> Vec<Message> {
    let message = |note: &Note| Message {
        text: clauses(note.text()),
        remedy: Vec::new(),
        is_warning: note.is_warning(),
    };
    notes.iter().map(message).collect()
}
