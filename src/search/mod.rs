//! Exact, fast answers: shortest wins, irmaans, the Shisima table, and the computer player.

mod bits;
mod first_jare;
mod irmaan;
mod player;
mod shisima;
mod solve;
mod table;
mod win;

#[cfg(test)]
mod tests;

pub use bits::shax_threats;
pub use first_jare::FirstJareSearch;
pub use irmaan::{IrmaanSearch, Standing};
pub use player::{Strength, choose_move};
pub use shisima::{Verdict, reachable, verdict};
pub use solve::{Irmaan, Solution, irmaans, solve};
pub use win::WinSearch;

/// A search used up its nodes. It says nothing about the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

pub type Searched<T> = Result<T, OutOfBudget>;
