//! What a record says between its moves. The writer's words are kept as typed, and an analysis's apart from them.

use std::ops::Range;

use super::words::{self, Word};
use super::{Reading, Record};
use crate::error::{Error, Result, quoted};
use crate::game::{Game, Move, Point, Position, joined};
use crate::limits;

/// Opens a comment that an analysis wrote, and that the next analysis replaces.
pub(super) const OURS: &str = "pebblepress:";

/// The command that asks for a diagram, and the shorter way to write it.
const DIAGRAM: &str = "diagram";
const DIAGRAM_IN_BRIEF: &str = "[#]";
const PARAGRAPH: &str = "characters in a comment's paragraph";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Paragraph(String),
    /// With any keys of a figure that were written for it.
    Diagram(String),
    Variation(Record),
}

/// An arrow or a ring, as lichess writes them. A ring's two points are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// `G`, `R`, `B` or `Y`.
    pub colour: char,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    /// The writer's, in their order.
    pub parts: Vec<Remark>,
    pub pointers: Vec<Pointer>,
    /// The same as they were typed, with marks that are not ours.
    typed: String,
    analysis: String,
}

impl Remarks {
    /// The writer's, and then any analysis.
    pub fn paragraphs(&self) -> impl Iterator<Item = &String> {
        let paragraphs = self.parts.iter().filter_map(|part| match part {
            Remark::Paragraph(text) => Some(text),
            Remark::Diagram(_) | Remark::Variation(_) => None,
        });
        paragraphs.chain([&self.analysis]).filter(|text| !text.is_empty())
    }

    /// All its words, as one paragraph.
    pub fn printed(&self) -> String {
        joined(self.paragraphs(), " ")
    }

    pub fn analysis(&self) -> &str {
        &self.analysis
    }

    pub fn variations(&self) -> impl Iterator<Item = &Record> {
        self.parts
            .iter()
            .filter_map(|part| if let Remark::Variation(line) = part { Some(line) } else { None })
    }

    /// It is cut to the length that can be read back.
    pub fn set_analysis(&mut self, sentences: &str) {
        let allowed: String =
            sentences.replace(['{', '}'], "").chars().take(limits::PARAGRAPH_CHARS).collect();
        self.analysis = joined(allowed.split_whitespace(), " ");
    }

    /// Gives a doubt for each arrow, ring or diagram that cannot be drawn.
    pub(super) fn add_comment(&mut self, game: Game, inside: &str) -> Result<Vec<Error>> {
        limits::at_most(inside.chars().count(), limits::COMMENT_CHARS, "characters in a comment")?;
        let inside = inside.replace(DIAGRAM_IN_BRIEF, &format!("[%{DIAGRAM}]"));
        let mut doubts = Vec::new();
        let mut rest = inside.as_str();
        while let Some((before, name, details, after)) = next_command(rest) {
            self.add_words(before)?;
            match name {
                DIAGRAM => self.parts.push(Remark::Diagram(joined(details.split_whitespace(), " "))),
                "cal" | "csl" => {
                    for written in details.split([',', ' ', '\n']).filter(|written| !written.is_empty()) {
                        match pointer(game, written, name == "cal") {
                            Some(pointer) => self.pointers.push(pointer),
                            None => doubts.push(no_pointer(game, written)),
                        }
                    }
                    limits::at_most(self.pointers.len(), limits::MARKS, "marks")?;
                }
                _ if strsim::damerau_levenshtein(&name.to_lowercase(), DIAGRAM) <= 2 => doubts.push(
                    Error::input(format!("{} is no command, and draws nothing", quoted(name)))
                        .with_remedy("write [%diagram], with a space before any keys"),
                ),
                _ => {}
            }
            rest = after;
        }
        if rest.contains("[%") {
            doubts.push(
                Error::input("`[%` is never closed, so it is printed as text")
                    .with_remedy("add the missing `]`"),
            );
        }
        self.add_words(rest)?;
        Ok(doubts)
    }

    /// They go on with the last paragraph, until a blank line begins another.
    pub(super) fn add_words(&mut self, text: &str) -> Result<()> {
        let mut goes_on = true;
        let line_ends = text.matches('\n').count();
        for (index, line) in text.split('\n').enumerate() {
            let words = joined(line.split_whitespace(), " ");
            if words.is_empty() {
                let is_a_whole_line = index > 0 && index < line_ends;
                goes_on &= !is_a_whole_line;
                continue;
            }
            match self.parts.last_mut() {
                Some(Remark::Paragraph(last)) if goes_on => {
                    *last += &format!(" {words}");
                    limits::at_most(last.chars().count(), limits::PARAGRAPH_CHARS, PARAGRAPH)?;
                }
                _ => {
                    limits::at_most(words.chars().count(), limits::PARAGRAPH_CHARS, PARAGRAPH)?;
                    self.parts.push(Remark::Paragraph(words));
                }
            }
            goes_on = true;
        }
        Ok(())
    }

    /// Keeps text as it was typed, to be written back.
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
        edits.extend(analysed.preface.analysis_as_a_comment().map(|comment| match self.heading_end {
            0 => (0..0, comment + "\n"),
            end => (end..end, format!(" {comment}")),
        }));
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

/// What stands before the first `[%name details]`, its name and details, and what follows. Programs put their data
/// there too, as in `[%clk 0:04:58]`.
fn next_command(comment: &str) -> Option<(&str, &str, &str, &str)> {
    let (before, command) = comment.split_once("[%")?;
    let mut depth = 1;
    let end = command.find(|c: char| {
        depth += i32::from(c == '[' && command.starts_with(DIAGRAM)) - i32::from(c == ']');
        depth == 0
    })?;
    let (name, details) = command[..end].split_once(char::is_whitespace).unwrap_or((&command[..end], ""));
    Some((before, name, details, &command[end + 1..]))
}

/// A colour's letter, and then one point or two with nothing between them.
fn pointer(game: Game, written: &str, is_an_arrow: bool) -> Option<Pointer> {
    let colour = written.chars().next().filter(|letter| "GRBY".contains(*letter))?;
    let points = &written[1..];
    let (from, to) = if is_an_arrow { points.split_at_checked(points.len() / 2)? } else { (points, points) };
    let (from, to) = (Point::parse(game, from).ok()?, Point::parse(game, to).ok()?);
    (is_an_arrow == (from != to)).then_some(Pointer { colour, from, to })
}

fn no_pointer(game: Game, written: &str) -> Error {
    let (from, to) = game.board().edges[0];
    Error::input(format!("{} is no arrow or ring on this board, and is not drawn", quoted(written)))
        .with_remedy(format!(
            "write G, R, B or Y and then the points, as in [%cal G{from}{to}] or [%csl R{to}]"
        ))
}

/// The words of a comment that could be moves, and for each whether it can be played now.
pub(super) fn moves_in(comment: &str, position: &Position) -> Vec<Option<bool>> {
    let judged = |written: &str| {
        Move::parse(position.game(), written).ok().map(|played| position.play(played).is_ok())
    };
    let written = |word: Word| if let Word::Move(written) = word { Some(judged(&written)) } else { None };
    words::words(comment).into_iter().filter_map(written).collect()
}
