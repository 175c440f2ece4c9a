//! What a record says between its moves. The writer's words are kept as typed, and an analysis's apart from them.

use super::words::{self, Word};
use crate::error::Result;
use crate::game::{Move, Position, joined};
use crate::limits;

/// Opens a comment that an analysis wrote, and that the next analysis replaces.
const OURS: &str = "pebblepress:";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    /// The writer's comments, as they are printed.
    text: String,
    /// The same as they were typed, with variations and marks that are not ours.
    typed: String,
    analysis: String,
}

impl Remarks {
    pub fn printed(&self) -> String {
        format!("{} {}", self.text, self.analysis).trim().into()
    }

    /// It is cut to the length that can be read back.
    pub fn set_analysis(&mut self, sentences: &str) {
        let allowed: String =
            sentences.replace(['{', '}'], "").chars().take(limits::PARAGRAPH_CHARS).collect();
        self.analysis = joined(allowed.split_whitespace(), " ");
    }

    /// `typed` is the comment with its braces, or with its `;` and the end of its line.
    pub(super) fn add_comment(&mut self, inside: &str, typed: &str) -> Result<()> {
        if let Some(sentences) = inside.strip_prefix(OURS) {
            self.set_analysis(sentences);
            return Ok(());
        }
        self.add_aside(&format!(" {typed}"));
        for word in without_commands(inside).split_whitespace() {
            self.text.push_str(if self.text.is_empty() { "" } else { " " });
            self.text.push_str(word);
        }
        limits::at_most(self.text.chars().count(), limits::PARAGRAPH_CHARS, "characters in a comment")
    }

    /// Text that is kept, but never played or printed.
    pub(super) fn add_aside(&mut self, text: &str) {
        self.typed += if self.typed.ends_with(['(', '\n']) { text.trim_start() } else { text };
    }

    /// As it stands after a move, up to the end of a line.
    pub(super) fn written(&self) -> String {
        let mut text = self.typed.clone();
        if !self.analysis.is_empty() {
            text += &format!(" {{{OURS} {}}}", self.analysis);
        }
        if !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }
}

/// Programs put their data in comments, as in `[%clk 0:04:58]`.
fn without_commands(comment: &str) -> String {
    let mut words = String::new();
    let mut rest = comment;
    while let Some((before, command)) = rest.split_once("[%")
        && let Some((_, after)) = command.split_once(']')
    {
        words += before;
        words.push(' ');
        rest = after;
    }
    words + rest
}

/// The words of a comment that could be moves, and for each whether it can be played now.
pub(super) fn moves_in(comment: &str, position: &Position) -> Vec<Option<bool>> {
    let judged = |written: &str| {
        Move::parse(position.game(), written).ok().map(|played| position.play(played).is_ok())
    };
    let written = |word: Word| if let Word::Move(written) = word { Some(judged(&written)) } else { None };
    words::words(comment).into_iter().filter_map(written).collect()
}
