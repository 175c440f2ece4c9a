mod chance;
mod error;
mod game;
mod input;
mod limits;
mod search;

pub use error::{Error, ErrorKind, Result};
pub use game::{Form, Game, Move, NoJare, Outcome, Point, Position, Side};
pub use search::{Irmaan, Solution, irmaans, solve};
