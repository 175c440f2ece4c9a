//! A board whose pieces move, for a film or a web page, and moves as things to be shown on it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Press;
use crate::art::{Diagram, piece_icon};
use crate::draw::{Colour, Frame, Xy};
use crate::game::{Move, Point, Position, Side};
use crate::markup::{Span, plain_spans};

/// A lit jare is a mark, and has this colour where marks have none.
const AMBER: Colour = Colour([0xe0, 0x8a, 0x00]);

/// Its lengths are those of the frame `lines`.
#[derive(Serialize)]
pub struct Stage {
    pub lines: Frame,
    /// Black's, then White's.
    pub pieces: [Frame; 2],
    size: [f32; 2],
    radius: f32,
    points: BTreeMap<&'static str, [f32; 2]>,
    ground: Option<String>,
    light: String,
}

impl Stage {
    /// The diagram's lines and labels stay as they are, whatever is played.
    pub fn new(press: &Press, diagram: &Diagram, width: f32) -> Self {
        let palette = &press.palette;
        let lines = diagram.board(width, palette, &press.typesetter);
        let radius = diagram.piece_radius(width);
        let place = |point: Point| {
            let at = diagram.place(point, width);
            (point.name(), [at.x, at.y])
        };
        Self {
            size: [lines.width, lines.height],
            lines,
            pieces: Side::BOTH.map(|side| piece_icon(side, 2.0 * radius, palette)),
            radius,
            points: diagram.setup.game.board().points.into_iter().map(place).collect(),
            ground: palette.has_ground.then(|| palette.ground.to_string()),
            light: light(press).to_string(),
        }
    }

    pub fn at(&self, point: Point) -> Xy {
        let [x, y] = self.points[point.name()];
        Xy { x, y }
    }

    pub fn piece(&self, side: Side) -> Frame {
        self.pieces[index(side)].clone()
    }
}

/// The colour of a jare or a row that has just been made.
pub fn light(press: &Press) -> Colour {
    if press.palette.marks == Colour::BLACK { AMBER } else { press.palette.marks }
}

/// A side's place in a pair: Black's is first.
pub fn index(side: Side) -> usize {
    usize::from(side == Side::White)
}

pub type Pieces = [Vec<&'static str>; 2];

pub fn pieces(position: &Position) -> Pieces {
    Side::BOTH.map(|side| position.pieces(side).into_iter().map(Point::name).collect())
}

#[derive(Serialize)]
pub struct Action {
    side: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    taken: Option<&'static str>,
    /// The two ends of each line that it makes.
    lines: Vec<[&'static str; 2]>,
}

impl Action {
    pub fn new(before: &Position, played: Move) -> Self {
        Self {
            side: index(before.turn()),
            from: played.slide().map(|slide| slide.from.name()),
            to: played.target().map(Point::name),
            taken: played.taken().map(Point::name),
            lines: before.lines_made(played).into_iter().map(|[a, _, b]| [a.name(), b.name()]).collect(),
        }
    }
}

/// A sentence as its spans, each with whether it is bold and whether it is in italics.
#[derive(Serialize)]
pub struct Rich(Vec<(String, bool, bool)>);

impl From<String> for Rich {
    fn from(marked: String) -> Self {
        let span = |span: Span| (span.text, span.is_bold, span.is_italic);
        Self(plain_spans(&marked).into_iter().map(span).collect())
    }
}
