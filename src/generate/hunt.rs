//! The search for shax puzzles of one kind. It fills the store, checks it, and stands in when it runs out.

use super::scatter;
use super::screen::{Screen, plainer_ideas, standard};
use super::worth::{self, Boards, Merit};
use super::{disagreement, self_play};
use crate::chance::Chance;
use crate::error::{ErrorKind, Result};
use crate::game::{Game, Position};
use crate::limits;
use crate::puzzle::{Claim, Kind, KindRow, Level, Puzzle};
use crate::search::Judge;
use crate::search::tables::Tables;

// Costs, in positions searched.
/// A candidate that is harder to prove and explain than this is passed over, which keeps `verify` quick.
const CANDIDATE_NODES: u64 = 1_000_000;
const MOVE_COST: u64 = 10;
const CHECK_COST: u64 = 3;
const JUDGING_COST: u64 = 5_000;

pub struct Found {
    pub puzzle: Puzzle,
    /// Whether it is known to have its kind's merit. Without the tables that is seldom so.
    pub is_judged: bool,
    /// The positions that the checker needed, which every sheet that holds it pays again.
    pub cost: u64,
}

pub struct Hunt<'a> {
    kind: Kind,
    row: &'static KindRow,
    boards: Boards,
    merit: Merit,
    screen: Screen,
    judge: Judge<'a>,
}

impl<'a> Hunt<'a> {
    pub fn new(screen: Screen, tables: &'a Tables) -> Result<Self> {
        let kind = screen.kind;
        let (boards, merit) = standard(kind);
        Ok(Self {
            kind,
            row: kind.row(Game::Shax)?,
            boards,
            merit,
            screen,
            judge: Judge::without_search(tables),
        })
    }

    /// For when the store has run out. Ideas that sharp wins seldom have are commoner in games than in small endings.
    pub fn for_plainer_puzzles(kind: Kind, no_tables: &'a Tables) -> Result<Self> {
        let hunt = Self::new(Screen::new(kind), no_tables)?;
        Ok(if plainer_ideas(kind).is_empty() { hunt } else { Self { boards: Boards::Games, ..hunt } })
    }

    /// Positions searched so far.
    pub fn spent(&self) -> u64 {
        self.screen.spent
    }

    /// Plays one game or ending, and takes one puzzle from it at most: two would be much alike.
    pub fn play_once(
        &mut self,
        chance: &mut Chance,
        is_wanted: impl Fn(&Position, Level) -> bool,
    ) -> Result<Option<Found>> {
        let mut positions = match &self.boards {
            Boards::Games | Boards::Calls | Boards::Crowded => {
                self_play::game(chance, self.row.definition.phase)
            }
            Boards::Endings(solver, enemy) => scatter::endings(chance, solver, enemy),
        };
        self.screen.spent += MOVE_COST * (1 + positions.len() as u64);
        chance.shuffle(&mut positions);
        for position in positions {
            if let Some(found) = self.examine(position, &is_wanted)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The puzzle in this position, unless there is none that may be worth printing. The cheapest tests come first.
    pub fn examine(
        &mut self,
        position: Position,
        is_wanted: impl Fn(&Position, Level) -> bool,
    ) -> Result<Option<Found>> {
        if !worth::suits_the_page(self.row, &self.boards, &position) {
            return Ok(None);
        }
        let answer = self.screen.answer(&position);
        if answer.is_empty() {
            return Ok(None);
        }
        let level = Level::of(self.row.score(&position, &answer, self.row.foresight_of(self.kind)));
        if !worth::is_clear(self.row, &position, &answer, level) || !is_wanted(&position, level) {
            return Ok(None);
        }
        self.screen.spent += JUDGING_COST;
        let has_merit = self.merit.is_in(&mut self.judge, &position, &answer)?;
        if has_merit == Some(false) {
            return Ok(None);
        }
        let claim = Claim { answer: Some(answer), ..Claim::new(self.kind, position) };
        let budget = limits::PROOF_NODES.min(CANDIDATE_NODES * self.screen.patience);
        let mut nodes_left = budget;
        let proved = claim.prove_and_explain_within(&mut nodes_left);
        let cost = budget - nodes_left;
        self.screen.spent += CHECK_COST * cost;
        let puzzle = match proved {
            Ok(puzzle) => puzzle,
            Err(error) if error.kind() == ErrorKind::TooCostly => return Ok(None),
            Err(error) => return Err(disagreement(&claim, error)),
        };
        let is_worth_printing = puzzle.is_explained()
            && worth::keeps_to_its_page(&puzzle)
            && !self.merit.is_lost_in_the_line(&mut self.judge, &puzzle)?;
        Ok(is_worth_printing.then_some(Found { puzzle, is_judged: has_merit.is_some(), cost }))
    }
}
