//! What the table of kinds says about each, and how kinds are named and looked up.

mod table;

pub use table::Kind;
use table::ROWS;

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::explain::difficulty::{self, KindPoints, Level};
use crate::game::{Game, Move, Position, joined};
use crate::input::{keyword, serde_as_text};
use crate::proof::Definition;
use crate::wording::Key;

/// All that the program knows of some kinds in one game, but for their screen.
pub struct KindRow {
    pub game: Game,
    /// Each kind, with the levels at which it turns up often enough to be asked for.
    /// Shisima's few puzzles are counted when they are dealt, so it lists every level.
    pub levels: &'static [(Kind, &'static [Level])],
    pub definition: &'static Definition,
    pub marking: Marking,
    pub foresight: Foresight,
    pub points: KindPoints,
    pub captures: Captures,
    /// The sentence under the board. It may use the slots `n` and `enemy`.
    pub task: Key,
    /// What the top of a page must explain, beyond the game's rules.
    pub words: &'static [Key],
    /// The title of their own chapter in a book of several kinds. Without one, they join the chapters of their ideas.
    pub chapter: Option<Key>,
}

/// What a pupil writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    /// One move, with its capture.
    Move,
    /// The first of N moves, with its capture.
    FirstMove,
    /// One slide. Which piece it takes is a bonus question.
    SlideWithBonus,
    EverySlide,
}

/// How many of one side's moves the solver must see ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Foresight {
    /// The kind's number, or 1 if it has none.
    N,
    OneMore,
    /// As many as the most stubborn wrong move holds out, which only the proof can tell.
    SlowestLoss,
}

/// How many of a set's answers may be captures. Left to chance, most would be the slide that captures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Captures {
    Any,
    /// Any, but never the only slide that captures.
    BesideADecoy,
    OneInThree,
}

impl KindRow {
    pub fn levels_of(&self, kind: Kind) -> &'static [Level] {
        self.levels.iter().find(|(listed, _)| *listed == kind).map_or(&[], |(_, levels)| levels)
    }

    /// The foresight as far as the kind alone tells it.
    pub fn foresight_of(&self, kind: Kind) -> u8 {
        kind.moves().unwrap_or(1) + u8::from(self.foresight == Foresight::OneMore)
    }

    pub fn score(&self, position: &Position, answer: &[Move], foresight: u8) -> u8 {
        difficulty::score(position, answer, foresight, self.points)
    }
}

impl PartialEq for KindRow {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.levels == other.levels
    }
}

impl Eq for KindRow {}

impl fmt::Debug for KindRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "KindRow({})", self.game)
    }
}

impl Kind {
    /// Every kind that `game` has.
    pub fn all(game: Game) -> Vec<Self> {
        ROWS.iter().filter(|row| row.game == game).flat_map(|row| row.levels).map(|(kind, _)| *kind).collect()
    }

    /// Its row, if `game` has this kind.
    pub(crate) fn row(self, game: Game) -> Result<&'static KindRow> {
        ROWS.iter().find(|row| row.game == game && !row.levels_of(self).is_empty()).ok_or_else(|| {
            Error::input(format!("{game} has no `{self}` puzzles"))
                .with_remedy(format!("its kinds are {}", joined(Self::all(game), ", ")))
        })
    }

    /// Reads the name of one of `game`'s kinds.
    pub(crate) fn parse(game: Game, text: &str) -> Result<Self> {
        let kind = Self::named(text).ok_or_else(|| unknown(text, &[game]))?;
        kind.row(game)?;
        Ok(kind)
    }

    /// Whether `game` has puzzles of this kind at that level, if one is asked for.
    pub(crate) fn comes_at(self, game: Game, level: Option<Level>) -> bool {
        self.row(game).is_ok_and(|row| level.is_none_or(|level| row.levels_of(self).contains(&level)))
    }

    /// The N in its name.
    pub(crate) fn moves(self) -> Option<u8> {
        self.name_parts().1
    }

    fn named(text: &str) -> Option<Self> {
        let word = keyword(text);
        let mut known = ROWS.iter().flat_map(|row| row.levels).map(|(kind, _)| *kind);
        known.find(|kind| word.starts_with(kind.name_parts().0) && kind.to_string() == word)
    }
}

fn unknown(text: &str, games: &[Game]) -> Error {
    let mut names = Vec::new();
    for name in games.iter().flat_map(|&game| Kind::all(game)).map(|kind| kind.to_string()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Error::unknown("puzzle kind", text.trim(), &names)
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name_parts() {
            (family, Some(moves)) => write!(f, "{family}-{moves}"),
            (family, None) => f.write_str(family),
        }
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(text).ok_or_else(|| unknown(text, Game::ALL))
    }
}

impl From<Kind> for String {
    fn from(kind: Kind) -> Self {
        kind.to_string()
    }
}

serde_as_text!(Kind);
