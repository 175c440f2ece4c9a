//! Where a figure's points are, for a front end in which they can be pointed at.

use crate::draw::{Document, Xy};
use crate::error::Result;
use crate::game::{Game, Point, Points, Setup, Side};

/// The board in a figure of one position.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct BoardMap {
    /// The position in full notation, whether it was typed or came from a record.
    pub position: String,
    /// The side to move, if the position says.
    pub turn: Option<Side>,
    /// Every point of the board.
    pub points: Vec<MappedPoint>,
}

/// One point of a [`BoardMap`].
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct MappedPoint {
    /// Its name, such as `d2`.
    pub name: &'static str,
    /// The side whose piece is on it.
    pub piece: Option<Side>,
    /// From the figure's left edge, as a share of its width.
    pub x: f32,
    /// From its top edge, as a share of its height.
    pub y: f32,
}

impl BoardMap {
    pub(super) fn new(setup: &Setup, figure: &Document, places: &[(Point, Xy)]) -> Self {
        let card = &figure.pages[0];
        let mapped = |&(point, at): &(Point, Xy)| MappedPoint {
            name: point.name(),
            piece: setup.owner(point),
            x: at.x / card.width,
            y: at.y / card.height,
        };
        Self { position: setup.to_string(), turn: setup.turn, points: places.iter().map(mapped).collect() }
    }
}

/// What pointing at a figure does to its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardChange<'a> {
    /// Puts this side's piece on the point of this name, or takes it off if it is there already.
    Piece(Side, &'a str),
    /// Says who is to move, or leaves that unsaid.
    Turn(Option<Side>),
}

impl BoardChange<'_> {
    /// The changed position, in full notation.
    pub fn applied_to(self, game: Game, position: &str) -> Result<String> {
        let mut setup = Setup::parse(game, position)?;
        match self {
            Self::Turn(side) => setup.turn = side,
            Self::Piece(side, name) => {
                let point = Point::parse(game, name)?;
                // The start's phase would make nearly every position that is set by hand an impossible one.
                if Side::BOTH.iter().all(|&owner| setup.pieces(owner).is_empty()) {
                    setup.phase = None;
                }
                let was_there = setup.owner(point) == Some(side);
                for owner in Side::BOTH {
                    setup.pieces[owner] = setup.pieces(owner) - Points::from(point);
                }
                if !was_there {
                    setup.pieces[side] = setup.pieces(side) | point;
                }
            }
        }
        Ok(setup.to_string())
    }
}
