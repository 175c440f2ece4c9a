mod error;
mod game;
mod input;
mod limits;

pub use error::{Error, ErrorKind, Result};
pub use game::{Form, Game, Move, NoJare, Outcome, Point, Position, Side};
