//! The questions that users ask of a position.

use super::{IrmaanSearch, OutOfBudget, Searched, Standing, Verdict, WinSearch, verdict};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Form, Game, Move, Position, Side};
use crate::limits;
use crate::progress::{Stage, Watch};

/// What [`solve`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The fewest moves of its own in which the side to move forces a win, if that is within the bound.
    pub win_in: Option<u8>,
    /// Every first move that wins so fast, sorted.
    pub best: Vec<Move>,
    /// The first of them, played out against the longest defence. In a [`SolveReport`](crate::SolveReport), a win
    /// beyond the bound has a line too, as far as its moves are proved.
    pub line: Vec<Move>,
}

/// A shuttle that wins the game by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Irmaan {
    /// Its first slide, without a capture.
    pub slide: Move,
    /// Whether it captures on every turn, or every second turn.
    pub form: Form,
}

/// Finds the shortest forced win for the side to move, of at most `within` (1 to 12) of its own moves.
///
/// ```
/// use pebblepress::{Game, Position, solve};
///
/// let position = Position::parse(Game::Shax, "black: a1 d1 g4; white: b2 d2 f4; turn: black")?;
/// let solution = solve(&position, 5)?;
/// assert_eq!(solution.win_in, Some(1));
/// assert_eq!(solution.line[0].to_string(), "g4-g1xb2");
/// # Ok::<(), pebblepress::Error>(())
/// ```
pub fn solve(position: &Position, within: u8) -> Result<Solution> {
    check_depth(within)?;
    solve_watched(position, within, &mut WinSearch::new(within, 0), Watch::NOBODY)
}

/// How far to look when nobody says.
pub fn usual_depth(game: Game) -> u8 {
    match game {
        Game::Shax => 7,
        Game::Shisima => limits::SEARCH_DEPTH,
    }
}

pub fn check_depth(within: u8) -> Result<()> {
    if !(1..=limits::SEARCH_DEPTH).contains(&within) {
        return Err(Error::input(format!("cannot search within {within} moves"))
            .with_remedy(format!("choose from 1 to the limit of {}", limits::SEARCH_DEPTH)));
    }
    Ok(())
}

pub fn solve_watched(
    position: &Position,
    within: u8,
    search: &mut WinSearch,
    watch: Watch<'_>,
) -> Result<Solution> {
    let out_of_budget = |OutOfBudget| too_costly().with_remedy("search within fewer moves");
    search.nodes_left = limits::SOLVE_NODES;
    let mut solver = Solver { side: position.turn(), search };
    let tally = watch.begin(Stage::Searching, within.into())?;
    for moves in 0..=within {
        if solver.wins(position, moves).map_err(out_of_budget)? {
            return solver.play_out(position, moves).map_err(out_of_budget);
        }
        if moves > 0 {
            tally.step()?;
        }
    }
    Ok(Solution::default())
}

/// Answers for one side, by whatever means its game has.
struct Solver<'a> {
    side: Side,
    search: &'a mut WinSearch,
}

impl Solver<'_> {
    fn wins(&mut self, position: &Position, within: u8) -> Searched<bool> {
        let to_move = position.turn() == self.side;
        match position.game() {
            Game::Shax => self.search.wins(position, self.side, within),
            Game::Shisima => Ok(match verdict(position) {
                Verdict::Win(moves) => to_move && moves <= within,
                Verdict::Loss(moves) => !to_move && moves <= within,
                Verdict::Draw => false,
            }),
        }
    }

    fn wins_in_just(&mut self, position: &Position, moves: u8) -> Searched<bool> {
        for fewer in 0..moves {
            if self.wins(position, fewer)? {
                return Ok(false);
            }
        }
        self.wins(position, moves)
    }

    /// Up to `most` of the moves that leave just `left` to go. These are the best for attacker and defender alike.
    fn moves_leaving(&mut self, position: &Position, left: u8, most: usize) -> Searched<Vec<Move>> {
        let mut found = Vec::new();
        for candidate in position.sorted_moves() {
            if found.len() < most && self.wins_in_just(&position.after(candidate), left)? {
                found.push(candidate);
            }
        }
        Ok(found)
    }

    fn play_out(&mut self, start: &Position, win_in: u8) -> Searched<Solution> {
        let mut left = win_in.saturating_sub(1);
        let best = self.moves_leaving(start, left, usize::MAX)?;
        let mut line = Vec::new();
        let mut position = *start;
        let mut next = best.first().copied();
        while let Some(played) = next {
            line.push(played);
            position = position.after(played);
            if position.turn() == self.side {
                left = left.saturating_sub(1);
            }
            next = self.moves_leaving(&position, left, 1)?.pop();
        }
        Ok(Solution { win_in: Some(win_in), best, line })
    }
}

/// Lists every irmaan that stands for the side to move. Only shax's sliding phase has any.
pub fn irmaans(position: &Position) -> Result<Vec<Irmaan>> {
    let survey =
        IrmaanSearch::new(limits::SOLVE_NODES).survey(position).map_err(|OutOfBudget| too_costly())?;
    let standing = survey.into_iter().filter(|shuttle| shuttle.standing == Standing::Irmaan);
    Ok(standing.map(|shuttle| Irmaan { slide: shuttle.slide.into(), form: shuttle.form }).collect())
}

fn too_costly() -> Error {
    Error::new(
        ErrorKind::TooCostly,
        format!("not settled: the search reached its limit of {} positions", limits::SOLVE_NODES),
    )
}
