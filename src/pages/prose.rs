//! Pages as plain text, for a screen reader or braille: paragraphs in reading order, with nothing drawn or aligned.

use super::{Press, rule_texts, say};
use crate::art::{Shows, look};
use crate::error::Result;
use crate::game::{Game, Phase, Setup, Side, joined};
use crate::markup::{each_language, plain};
use crate::wording::Key;

#[derive(Default)]
pub struct Prose {
    paragraphs: Vec<String>,
}

impl Prose {
    /// In two languages, the paragraph comes whole in each, so that a voice changes as seldom as it can.
    pub fn add(&mut self, paragraph: &str) {
        let mut readings = each_language(paragraph).map(|reading| tidied(&reading)).to_vec();
        readings.dedup();
        self.paragraphs.extend(readings.into_iter().filter(|reading| !reading.is_empty()));
    }

    /// One paragraph, with each of these on a line of its own.
    pub fn add_lines(&mut self, lines: impl IntoIterator<Item = String>) {
        self.add(&joined(lines, "\n"));
    }

    pub fn append(&mut self, other: Self) {
        self.paragraphs.extend(other.paragraphs);
    }

    /// With what must be said of a machine translation.
    pub fn finished(mut self, press: &Press) -> String {
        self.add_lines(press.wording.notices());
        self.paragraphs.join("\n\n") + "\n"
    }
}

/// Without what is there only for the eye.
fn tidied(text: &str) -> String {
    let text = plain(text).replace(" · ", ", ").replace('☐', "");
    let lines = text.lines().map(|line| joined(line.split_whitespace(), " "));
    joined(lines.filter(|line| !line.is_empty()), "\n")
}

impl Press {
    /// A title, and whose the text is.
    pub(super) fn prose_header(&self, title: &str, pupil: Option<&str>, note: Option<&str>) -> Prose {
        let name = pupil.map(|name| say!(self, Key::NameGiven, name = name));
        let mut prose = Prose::default();
        prose.add_lines([title.to_string()].into_iter().chain(name).chain(note.map(String::from)));
        prose
    }

    pub(super) fn board_in_words(&self, game: Game) -> Prose {
        let mut prose = Prose::default();
        prose.add_lines([Key::TextBoard, look(game).words.board, Key::TextSetUp].map(|key| say!(self, key)));
        prose
    }

    /// A sentence for each side that has pieces. On a crowded board, the empty points let a reader check their work.
    pub fn pieces_in_words(&self, setup: Setup) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut empty = setup.game.board().points;
        for side in Side::BOTH {
            let pieces = setup.pieces(side);
            empty = empty - pieces;
            if !pieces.is_empty() {
                let points = self.list(Key::And, pieces.sorted());
                sentences.push(say!(
                    self,
                    Key::TextPieces,
                    side = self.side(side),
                    n = pieces.len(),
                    points = points
                ));
            }
        }
        if sentences.is_empty() {
            sentences.push(say!(self, Key::TextOwnBoard));
        } else if !empty.is_empty() && 3 * empty.len() < setup.game.board().points.len() {
            sentences.push(say!(
                self,
                Key::TextEmpty,
                n = empty.len(),
                points = self.list(Key::And, empty.sorted())
            ));
        }
        sentences
    }

    pub(super) fn turn_in_words(&self, side: Side, phase: Phase) -> String {
        let key = if phase == Phase::Placing { Key::ToPlace } else { Key::ToMove };
        say!(self, key, side = self.side(side))
    }

    /// A picture of a move only repeats its rule. Any other is part of it, and so is described.
    pub(super) fn rules_in_words(&self, game: Game) -> Result<Prose> {
        let mut prose = Prose::default();
        for (rule, text) in look(game).rules.iter().zip(rule_texts(&self.wording, game, self.no_jare)) {
            let pieces = match rule.shows {
                Shows::Move(_) => Vec::new(),
                Shows::Position | Shows::BlackPieces => {
                    [vec![say!(self, Key::TextPicture)], self.pieces_in_words(rule.diagram(game)?.setup)]
                        .concat()
                }
            };
            prose.add_lines([text].into_iter().chain(pieces));
        }
        prose.add(&say!(self, look(game).words.how_it_ends));
        Ok(prose)
    }

    /// Where the game comes from, and its rules.
    pub(super) fn how_to_play_in_words(&self, game: Game) -> Result<Prose> {
        let mut prose = Prose::default();
        prose.add_lines([
            say!(self, Key::HowToPlay, game = self.game(game)),
            say!(self, look(game).words.origin),
        ]);
        prose.append(self.rules_in_words(game)?);
        Ok(prose)
    }
}

/// The text of one pupil's pages, or of one version's.
pub struct PupilsText {
    /// The name as it was typed, or the version's number.
    pub owner: Option<String>,
    pub text: String,
}
