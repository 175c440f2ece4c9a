//! A figure in words, for its alt text.

use super::Figure;
use crate::diagram::Mark;
use crate::draw::plain;
use crate::error::Result;
use crate::game::{Outcome, Side, joined};
use crate::sheet::{Press, say};

pub(super) fn outcome(press: &Press, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => say!(press, "has-won", side = press.side(side)),
        Outcome::Draw => say!(press, "drawn"),
    }
}

impl Figure {
    pub fn describe(&self, press: &Press) -> Result<String> {
        let mut sentences = vec![say!(press, "alt-board", game = press.game(self.setup.game))];
        sentences.extend(Side::BOTH.map(|side| match self.setup.pieces(side).sorted() {
            points if points.is_empty() => say!(press, "alt-no-pieces", side = press.side(side)),
            points => say!(press, "alt-pieces", side = press.side(side), points = press.list("and", points)),
        }));
        sentences.extend(match self.setup.validate().ok().and_then(|position| position.outcome()) {
            Some(ending) => Some(outcome(press, ending)),
            None => self.setup.turn.map(|side| say!(press, "alt-turn", side = press.side(side))),
        });
        sentences.extend(self.all_marks()?.into_iter().map(|mark| match mark {
            Mark::Arrow(slide) => say!(press, "alt-arrow", from = slide.from, to = slide.to),
            Mark::Shuttle(slide) => say!(press, "alt-shuttle", from = slide.from, to = slide.to),
            Mark::Ring(point) => say!(press, "alt-ring", point = point),
            Mark::Cross(point) => say!(press, "alt-cross", point = point),
            Mark::Letter(point, text) => say!(press, "alt-letter", point = point, letter = text),
            Mark::Outline(line) => say!(press, "alt-outline", line = joined(line, " ")),
            Mark::Mirror(a, b) if a == b => say!(press, "alt-mirror-through", point = a),
            Mark::Mirror(a, b) => say!(press, "alt-mirror-between", points = press.list("and", [a, b])),
        }));
        Ok(plain(&joined(sentences.into_iter().chain(self.caption.clone()), " ")))
    }
}
