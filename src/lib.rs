mod chance;
mod diagram;
mod draw;
mod error;
mod export;
mod game;
mod input;
mod limits;
mod puzzle;
mod search;
mod sheet;

pub use error::{Error, ErrorKind, Result};
pub use game::{Form, Game, Move, NoJare, Outcome, Point, Position, Side};
pub use puzzle::{Kind, Level, Puzzle, PuzzleSet, Request, generate, verify};
pub use search::{Irmaan, Solution, irmaans, solve};
