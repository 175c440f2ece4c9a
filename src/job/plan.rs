//! Why a move is good: a short line that keeps its value, and its idea where a puzzle proves one.

use crate::error::Result;
use crate::game::{Move, Phase, Position};
use crate::generate::puzzles_at;
use crate::limits;
use crate::pages::figure::review::Plan;
use crate::puzzle::{Puzzle, Task};
use crate::search::tables::Tables;
use crate::search::{Judge, LineFinder, Value, usual_depth};

/// In single moves. A line runs on as far as the longer, if it then reaches a first jare or a capture.
const SHORT_LINE: usize = 5;
const LONG_LINE: usize = 9;

pub(super) struct Planner<'a> {
    judge: Judge<'a>,
    lines: LineFinder<'a>,
}

impl<'a> Planner<'a> {
    pub fn new(position: &Position, tables: &'a Tables) -> Self {
        let judge = Judge::new(tables, usual_depth(position.game()), limits::ANALYSIS_NODES);
        Self { judge, lines: LineFinder::new(tables) }
    }

    /// For one of the `good` moves, which are proved to be worth `value`. None, if there are none.
    pub fn plan(&mut self, position: &Position, good: &[Move], value: Value) -> Result<Option<Plan>> {
        let Some(&any) = good.first() else { return Ok(None) };
        for puzzle in puzzles_at(position)? {
            if puzzle.is_explained() && good.contains(&puzzle.line()[0]) && self.keeps(&puzzle, value)? {
                let line = match puzzle.line() {
                    &[only] => self.lines.line_with(position, only, value, SHORT_LINE)?,
                    // A shuttle's line only repeats itself.
                    line if matches!(puzzle.task(), Task::Shuttle { .. }) => {
                        line.iter().copied().take(SHORT_LINE).collect()
                    }
                    line => line.to_vec(),
                };
                return Ok(Some(Plan { line, puzzle: Some(puzzle), first_jare: None }));
            }
        }
        let likeliest = self.lines.line(position, value, 1)?.pop().filter(|first| good.contains(first));
        let mut line = self.lines.line_with(position, likeliest.unwrap_or(any), value, LONG_LINE)?;
        let mut first_jare = None;
        let mut at = *position;
        let gain = line.iter().position(|&played| {
            let before = at;
            at = at.after(played);
            if before.first_jare().is_none() && before.phase() == Phase::Placing {
                first_jare = at.first_jare();
            }
            first_jare.is_some() || played.capture().is_some()
        });
        line.truncate(gain.map_or(SHORT_LINE, |index| SHORT_LINE.max(index + 1)));
        Ok(Some(Plan { line, puzzle: None, first_jare }))
    }

    /// For whichever moves are proved to keep the position's `value`.
    pub fn best_plan(&mut self, position: &Position, value: Value) -> Result<Option<Plan>> {
        let each = self.judge.verdicts(position)?.each;
        let good = each.into_iter().filter(|(_, worth)| *worth == Some(value)).map(|(played, _)| played);
        let mut good: Vec<Move> = good.collect();
        if good.is_empty() {
            good = self.lines.line(position, value, 1)?;
        }
        self.plan(position, &good, value)
    }

    /// A puzzle's line does its task, but one of the solver's later moves may still be known to spoil the game.
    fn keeps(&mut self, puzzle: &Puzzle, value: Value) -> Result<bool> {
        let mut position = puzzle.position();
        for &played in puzzle.line() {
            let is_the_solvers = position.turn() == puzzle.position().turn();
            if is_the_solvers && self.judge.after(&position, played)?.is_some_and(|worth| worth < value) {
                return Ok(false);
            }
            position = position.after(played);
        }
        Ok(true)
    }
}
