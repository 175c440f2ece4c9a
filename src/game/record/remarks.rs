//! What a record says between its moves. The writer's words are kept as typed, and an analysis's apart from them.

use std::ops::Range;

use super::words::{self, Word};
use super::{Reading, Record};
use crate::error::Result;
use crate::game::{Move, Position, joined};
use crate::limits;

/// Opens a comment that an analysis wrote, and that the next analysis replaces.
pub(super) const OURS: &str = "pebblepress:";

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

    fn analysis_as_a_comment(&self) -> Option<String> {
        (!self.analysis.is_empty()).then(|| format!("{{{OURS} {}}}", self.analysis))
    }

    /// As it stands after a move, up to the end of a line.
    pub(super) fn written(&self) -> String {
        let mut text = self.typed.clone();
        text.extend(self.analysis_as_a_comment().map(|comment| format!(" {comment}")));
        if !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }
}

impl Reading {
    /// `text`, which this was read from, with the comments of this analysis in place of any earlier one's.
    pub fn text_with(&self, text: &str, analysed: &Record) -> String {
        let mut edits: Vec<(Range<usize>, String)> = Vec::new();
        for Range { start, end } in self.analyses.iter().cloned() {
            // Each was put in with one space before it, or at the top with a line of its own.
            let space = usize::from(text[..start].ends_with(' '));
            let line_end = usize::from(start == 0 && text[end..].starts_with('\n'));
            edits.push((start - space..end + line_end, String::new()));
        }
        edits.extend(analysed.preface.analysis_as_a_comment().map(|comment| (0..0, comment + "\n")));
        for (turn, &end) in analysed.turns.iter().zip(&self.move_ends) {
            edits.extend(
                turn.remarks.analysis_as_a_comment().map(|comment| (end..end, format!(" {comment}"))),
            );
        }
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        let mut edited = String::new();
        let mut copied = 0;
        for (range, comment) in edits {
            edited += &text[copied..range.start.max(copied)];
            edited += &comment;
            copied = range.end.max(copied);
        }
        edited += &text[copied..];
        // Where moves are written with no space between them, a comment may have landed on the wrong one.
        let is_sound = Self::parse(analysed.start, &edited).is_ok_and(|read| read.record == *analysed);
        if is_sound && !self.lacks_its_start() { edited } else { analysed.to_string() }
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
