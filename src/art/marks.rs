//! What can be marked on a diagram.

use std::collections::BTreeMap;

use super::Prospect;
use crate::draw::Colour;
use crate::game::{Line, Move, Point, Side, Slide};

/// How a mark differs from others of its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MarkStyle {
    pub colour: Option<Colour>,
    pub is_dashed: Option<bool>,
}

pub type MarkStyles = BTreeMap<Mark, MarkStyle>;

/// In the order in which they are drawn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The water round the centre, in a game that has it.
    Pond,
    /// A dashed line across the board, through its centre and midway between two points.
    Mirror(Point, Point),
    /// A band beneath the pieces of a line.
    Outline(Line),
    /// A wider one beneath a move, or round one point, that the eye finds on a very small board.
    Spotlight(Point, Point),
    /// An unbroken ring round the piece that has just been placed.
    Placed(Point),
    Ring(Point),
    /// A hollow arrow along the slide that has just been played.
    Moved(Slide),
    Arrow(Slide),
    /// An arrow each way.
    Shuttle(Slide),
    Cross(Point),
    /// A piece of this side that has left the board, drawn again, smaller, and crossed out.
    Taken(Point, Side),
    Letter(Point, String),
    /// Between a slide's two points, or on the one of a placement or a removal, which is given twice.
    Prospect(Point, Point, Prospect),
}

impl Mark {
    /// The marks that show a move that is about to be played.
    pub fn of_move(played: Move) -> Vec<Self> {
        let step = played.slide().map(Self::Arrow).or(played.target().map(Self::Ring));
        step.into_iter().chain(played.taken().map(Self::Cross)).collect()
    }

    /// The marks that show a move that `mover` has just played.
    pub fn of_last_move(played: Move, mover: Side) -> Vec<Self> {
        let taken = played.taken().map(|point| Self::Taken(point, mover.other()));
        let step = played.slide().map(Self::Moved).or(played.target().map(Self::Placed));
        step.into_iter().chain(taken).collect()
    }

    /// The points that a long mark runs between.
    pub(super) fn points_spanned(&self) -> Vec<Point> {
        match *self {
            Self::Outline(line) => line.to_vec(),
            Self::Arrow(slide) | Self::Moved(slide) | Self::Shuttle(slide) => vec![slide.from, slide.to],
            _ => Vec::new(),
        }
    }
}
