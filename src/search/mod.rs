//! Exact, fast answers: shortest wins, irmaans, the Shisima table, and the computer player.

mod bits;
mod first_jare;
mod irmaan;
mod jares;
mod judge;
mod memo;
mod piece;
pub mod placing;
mod player;
mod shisima;
mod slide_set;
mod solve;
mod symmetry;
pub mod tables;
mod value;
mod win;

#[cfg(test)]
mod tests;

pub use first_jare::FirstJareSearch;
pub use irmaan::{IrmaanSearch, Shuttle, Standing};
pub use jares::shax_threats;
pub use judge::{Judge, Verdicts};
pub use piece::PieceSearch;
pub use player::{LineFinder, Strength, choose_move};
pub use shisima::{Verdict, reachable, verdict, verdict_after};
pub use solve::{Irmaan, Solution, check_depth, irmaans, solve, solve_watched, usual_depth};
pub use value::Value;
pub use win::WinSearch;

/// A search used up its nodes. It says nothing about the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

pub type Searched<T> = Result<T, OutOfBudget>;
