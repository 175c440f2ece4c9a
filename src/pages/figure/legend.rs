//! What the signs for a move's value mean, under a figure and in its alt text.

use crate::art::Prospect;
use crate::draw::{Frame, Seat, Style};
use crate::figure::filled::Figure;
use crate::game::{Point, joined};
use crate::pages::{Press, say};
use crate::wording::Key;

const MEANINGS: [(Prospect, Key); 4] = [
    (Prospect::Win, Key::ValueWin),
    (Prospect::Draw, Key::ValueDraw),
    (Prospect::Loss, Key::ValueLoss),
    (Prospect::Unknown, Key::ValueUnknown),
];

/// Whose moves they are, and each sign that is on the board. None, if the figure has none.
pub(super) fn legend(press: &Press, figure: &Figure, style: Style, width: f32) -> Option<Frame> {
    let style = style.coloured(press.palette.words());
    let used: Vec<_> =
        MEANINGS.into_iter().filter(|&(prospect, _)| !figure.moves_with(prospect).is_empty()).collect();
    let side = figure.setup.turn.filter(|_| !used.is_empty())?;
    let mut entries =
        vec![press.typesetter.snug(&say!(press, Key::ValuesFor, side = press.side(side)), style, width)];
    for (prospect, key) in used {
        let sign =
            prospect.sign(0.55 * style.em(), press.palette.marks, press.palette.ground, &press.typesetter);
        let words = press.typesetter.snug(&say!(press, key), style, width - 1.4 * style.em());
        entries.push(Frame::row([sign, words], 0.25 * style.em(), Seat::MIDDLE));
    }
    let rows = Frame::wrapped(entries, 0.8 * style.em(), width);
    Some(Frame::stack(rows.into_iter().map(|row| row.centred_in(width)), 0.0))
}

/// A sentence for each sign that is on the board.
pub(super) fn in_words(press: &Press, figure: &Figure) -> Vec<String> {
    let name = |(from, to): (Point, Point)| if from == to { to.to_string() } else { format!("{from}-{to}") };
    let sentence = |(prospect, key): (Prospect, Key)| {
        let moves = joined(figure.moves_with(prospect).into_iter().map(name), ", ");
        (!moves.is_empty()).then(|| format!("{}: {moves}.", say!(press, key)))
    };
    MEANINGS.into_iter().filter_map(sentence).collect()
}
