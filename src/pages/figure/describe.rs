//! A figure in words, for its alt text or a lesson's text.

use super::legend;
use crate::art::Mark;
use crate::figure::filled::Figure;
use crate::markup::plain;
use crate::wording::Key;

use crate::game::{Outcome, Side, joined};
use crate::pages::{Press, say};

pub(super) fn outcome(press: &Press, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => say!(press, Key::HasWon, side = press.side(side)),
        Outcome::Draw => say!(press, Key::Drawn),
    }
}

pub(in crate::pages) fn describe(press: &Press, figure: &Figure) -> String {
    let mut sentences = vec![say!(press, Key::AltBoard, game = press.game(figure.setup.game))];
    sentences.extend(Side::BOTH.map(|side| match figure.setup.pieces(side).sorted() {
        points if points.is_empty() => say!(press, Key::AltNoPieces, side = press.side(side)),
        points => say!(press, Key::AltPieces, side = press.side(side), points = press.list(Key::And, points)),
    }));
    sentences.extend(match figure.setup.validate().ok().and_then(|position| position.outcome()) {
        Some(ending) => Some(outcome(press, ending)),
        None => figure.setup.turn.map(|side| say!(press, Key::AltTurn, side = press.side(side))),
    });
    sentences.extend(figure.marks.iter().filter_map(|mark| mark_in_words(press, mark)));
    sentences.extend(legend::in_words(press, figure));
    sentences.extend(figure.caption.clone());
    plain(&sentences.join(" "))
}

/// All that a lesson's figure shows, and no more: that a side has won may be its question's answer.
pub fn in_words(press: &Press, figure: &Figure) -> Vec<String> {
    // With no picture over it, a letter does not say what it names.
    let named = |caption: &String| match plain(caption).chars().filter(|c| c.is_alphanumeric()).count() {
        1 => format!("{} {caption}", say!(press, Key::Board)),
        _ => caption.clone(),
    };
    let mut sentences = Vec::from_iter(figure.caption.as_ref().map(named));
    sentences.extend(figure.turn_shown.map(|side| say!(press, Key::AltTurn, side = press.side(side))));
    sentences.extend(press.pieces_in_words(figure.setup));
    sentences.extend(figure.marks.iter().filter_map(|mark| match mark {
        Mark::Outline(line) => Some(say!(press, Key::TextOutline, line = joined(line, ", "))),
        _ => mark_in_words(press, mark),
    }));
    sentences.extend(legend::in_words(press, figure));
    sentences
}

fn mark_in_words(press: &Press, mark: &Mark) -> Option<String> {
    Some(match mark.clone() {
        Mark::Pond | Mark::Spotlight(..) | Mark::Prospect(..) => return None,
        Mark::Moved(slide) => say!(press, Key::AltMoved, from = slide.from, to = slide.to),
        Mark::Placed(point) => say!(press, Key::AltPlaced, point = point),
        Mark::Taken(point, _) => say!(press, Key::AltTaken, point = point),
        Mark::Arrow(slide) => say!(press, Key::AltArrow, from = slide.from, to = slide.to),
        Mark::Shuttle(slide) => say!(press, Key::AltShuttle, from = slide.from, to = slide.to),
        Mark::Ring(point) => say!(press, Key::AltRing, point = point),
        Mark::Cross(point) => say!(press, Key::AltCross, point = point),
        Mark::Letter(point, text) => say!(press, Key::AltLetter, point = point, letter = text),
        Mark::Outline(line) => say!(press, Key::AltOutline, line = joined(line, " ")),
        Mark::Mirror(a, b) if a == b => say!(press, Key::AltMirrorThrough, point = a),
        Mark::Mirror(a, b) => say!(press, Key::AltMirrorBetween, points = press.list(Key::And, [a, b])),
    })
}
