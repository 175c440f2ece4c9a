//! The two games: boards, positions, moves, notation and records.

mod board;
mod moves;
mod point;
mod position;
mod record;
mod rules;
mod setup;
mod shax;
mod shisima;
mod side;

pub use board::{Board, Line};
pub use moves::{Move, Slide, numbered_moves};
pub use point::{Point, Points};
pub use position::{Outcome, Phase, Position};
pub use record::{Pointer, Reading, Record, Remark, read_moves, result_text};
pub use setup::Setup;
pub use shax::{FEWEST_ENEMIES_FOR_AN_IRMAAN, Form, LOSING_COUNT, NEAR_CAPTURES, PIECES_EACH};
pub use side::{BySide, Side};

use crate::input::named_enum;

named_enum! {
    /// One of the games.
    #[non_exhaustive]
    pub enum Game as "game" {
        /// The Somali mill game.
        Shax = "shax",
        /// The Tiriki three-in-a-row game of western Kenya.
        Shisima = "shisima",
    }
}

impl Game {
    /// Whether [`NoJare`] means anything in it.
    pub(crate) fn has_rule_option(self) -> bool {
        Position::start_under(self, NoJare::SecondPlayer) != Position::start(self)
    }
}

named_enum! {
    /// What happens in shax when the board fills and nobody has made a jare.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum NoJare as "no-jare rule" {
        /// The game is drawn.
        #[default]
        Dead = "dead",
        /// White takes the rights of the first jare's maker.
        SecondPlayer = "second-player",
    }
}

/// Items in a row with `separator` between them.
pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
