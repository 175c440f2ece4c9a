//! Moves and their notation.

use std::fmt;

use super::{Game, Point, Points, joined};
use crate::error::{Error, Result, quoted};
use crate::input;

/// One move of either game. It prints in the usual notation: `d2`, `xd2`, `d2-d3xa1`, `jid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Put a piece on an empty point.
    Place(Point),
    /// Take an enemy piece off the full board.
    Remove(Point),
    /// Step to a neighbouring point.
    Slide {
        /// Where the piece stands.
        from: Point,
        /// Where it goes.
        to: Point,
        /// The enemy piece taken, if the slide completes a jare.
        capture: Option<Point>,
    },
    /// The boxed-in player's call for a way.
    Call,
}

/// A piece and the empty point next to it, without any capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slide {
    pub from: Point,
    pub to: Point,
}

impl Slide {
    pub fn taking(self, capture: Option<Point>) -> Move {
        Move::Slide { from: self.from, to: self.to, capture }
    }

    pub fn back(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl From<Slide> for Move {
    fn from(slide: Slide) -> Self {
        slide.taking(None)
    }
}

impl Move {
    /// Reads a move, forgiving letter case, spaces, and a word processor's dashes and `×`.
    pub fn parse(game: Game, text: &str) -> Result<Self> {
        let word: String = input::fold(text).split_whitespace().collect();
        let notation = Notation { game, text };
        if !word.is_ascii() {
            return Err(notation.unreadable());
        }
        (game.rules().read_move)(&notation, &word)
    }

    pub(crate) fn slide(self) -> Option<Slide> {
        match self {
            Self::Slide { from, to, .. } => Some(Slide { from, to }),
            _ => None,
        }
    }

    /// The move without its capture.
    pub(crate) fn bare(self) -> Self {
        self.slide().map_or(self, Self::from)
    }

    /// The enemy piece that leaves the board.
    pub(crate) fn taken(self) -> Option<Point> {
        match self {
            Self::Slide { capture, .. } => capture,
            Self::Remove(point) => Some(point),
            _ => None,
        }
    }

    /// The enemy piece that a jare takes. A removal is no capture.
    pub(crate) fn capture(self) -> Option<Point> {
        self.slide().and(self.taken())
    }

    /// Where the mover's piece ends up.
    pub(crate) fn target(self) -> Option<Point> {
        match self {
            Self::Slide { to, .. } | Self::Place(to) => Some(to),
            _ => None,
        }
    }

    /// Whether the mover's piece ends up on one of `points`.
    pub(crate) fn lands_on(self, points: Points) -> bool {
        self.target().is_some_and(|to| points.has(to))
    }

    /// The different moves among `moves` once captures are ignored, in order.
    pub(crate) fn distinct(moves: &[Self]) -> Vec<Self> {
        let mut bare: Vec<Self> = moves.iter().map(|m| m.bare()).collect();
        bare.sort();
        bare.dedup();
        bare
    }
}

/// Reads the parts of one move. Its errors quote the move as it was typed.
pub struct Notation<'a> {
    game: Game,
    text: &'a str,
}

impl Notation<'_> {
    pub fn unreadable(&self) -> Error {
        Error::input(format!("{} is not a {} move", quoted(self.text.trim()), self.game))
            .with_remedy(self.game.rules().how_to_write_a_move)
    }

    /// Only what is shaped like a point's name is called a wrong point.
    pub fn point(&self, name: &str) -> Result<Point> {
        if !(self.game.rules().is_shaped_like_a_point)(name) {
            return Err(self.unreadable());
        }
        Point::parse(self.game, name)
    }

    /// Two points, with or without a dash between them.
    pub fn slide(&self, both: &str) -> Result<Slide> {
        let run_together = both.len().is_multiple_of(2).then(|| both.split_at(both.len() / 2));
        let (from, to) = both.split_once('-').or(run_together).ok_or_else(|| self.unreadable())?;
        Ok(Slide { from: self.point(from)?, to: self.point(to)? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => write!(f, "{point}"),
            Self::Remove(point) => write!(f, "x{point}"),
            Self::Slide { from, to, capture: None } => write!(f, "{from}-{to}"),
            Self::Slide { from, to, capture: Some(taken) } => write!(f, "{from}-{to}x{taken}"),
            Self::Call => f.write_str("jid"),
        }
    }
}

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Move::from(*self).fmt(f)
    }
}

/// A line of moves as a record counts them, singly. A number stays with its move.
pub fn numbered_moves(first: usize, line: &[Move]) -> String {
    joined((first..).zip(line).map(|(number, played)| format!("{number}.\u{a0}{played}")), " ")
}
