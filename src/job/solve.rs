//! Solving one position.

use std::path::PathBuf;

use super::solve_report::{Loss, SolveReport};
use super::sources::Sources;
use super::{Context, conflict};
use crate::builder::builder;
use crate::chance::Chance;
use crate::error::{At, Error, Place, Result, Setting, phrase};
use crate::game::{Game, Move, NoJare, Position, Record};
use crate::limits;
use crate::search::{
    Judge, LineFinder, Solution, Strength, Value, Verdict, check_depth, choose_move, irmaans, solve_watched,
    usual_depth, verdict, verdict_after,
};

const USUAL_SEED: u64 = 1;

builder! {
    /// Finds what is proved of a position, and the shortest forced win in it.
    SolveJob(game: Game) versioned by format {
        /// The position, in the notation of [`Position::parse`]. Without it, the start.
        some position: String,
        /// A game record's file, or a built-in game, in place of `position`.
        some record: PathBuf,
        /// Takes the record after this many single moves, and not at its end.
        maybe after: usize,
        /// Looks for wins of up to this many of the solver's moves. Without it: 7 in shax, and any in Shisima.
        maybe within: u8,
        /// Also lists every irmaan that stands.
        set irmaan: bool,
        /// Also gives the result of every legal move.
        set each: bool,
        /// Also gives the move that the hard player would make.
        set suggest: bool,
        /// Chooses among equal suggestions. Without it, the seed is 1.
        maybe seed: u64,
        /// Shax's rule for a full board with no jare, unless the position has its own.
        set no_jare: NoJare,
    }
}

impl SolveJob {
    /// Solves the position, with the context's tables where it has them.
    pub fn run(&self, context: &Context<'_>) -> Result<SolveReport> {
        let sources = Sources::new(context);
        let record = self.game_so_far(&sources)?;
        let position = record.current();
        let within = self.within.unwrap_or(usual_depth(self.game));
        check_depth(within)?;
        if self.seed.is_some() && !self.suggest {
            sources.no_effect(Setting::Seed, "no move is to be suggested");
        }
        let mut judge = Judge::new(context.tables, within, limits::RESULT_NODES);
        let mut solution = match judge.tabled(&position)? {
            Some(Value::Draw | Value::Loss) => Solution::default(),
            Some(Value::Win) | None => solve_watched(&position, within, &mut judge.wins, context.watch)?,
        };
        let irmaan = if self.irmaan { Some(irmaans(&position)?) } else { None };
        let is_won =
            solution.win_in.is_some() || irmaan.as_ref().is_some_and(|standing| !standing.is_empty());
        let result = if is_won { Some(Value::Win) } else { judge.value(&position)? };
        if result == Some(Value::Win) && solution.win_in.is_none() {
            solution.line =
                LineFinder::new(context.tables).line(&position, Value::Win, limits::RECORD_MOVES)?;
        }
        // A short win is told by its own best moves, so it needs no more.
        let is_told_by_moves = solution.win_in.is_none() && matches!(result, Some(Value::Win | Value::Draw));
        let verdicts = if self.each || is_told_by_moves { Some(judge.verdicts(&position)?) } else { None };
        let mut chance = Chance::new(self.seed.unwrap_or(USUAL_SEED), 0);
        let suggested =
            self.suggest.then(|| choose_move(&record, Strength::Hard, context.tables, &mut chance));
        Ok(SolveReport {
            position,
            within,
            solution,
            moves: position.moves().len(),
            irmaan,
            result,
            keeping: verdicts.as_ref().map_or(Vec::new(), |verdicts| verdicts.keeping()),
            loss: if result == Some(Value::Loss) {
                length_of_loss(&mut judge, &position, within)
            } else {
                None
            },
            each: if self.each { verdicts.map(|verdicts| verdicts.each) } else { None },
            suggested: suggested.transpose()?,
            notes: sources.into_notes(),
        })
    }

    fn game_so_far(&self, sources: &Sources<'_>) -> Result<Record> {
        let Some(name) = &self.record else {
            if self.after.is_some() {
                return Err(Error::input("there is no game to take moves from")
                    .with_remedy(phrase!["give ", Setting::Record]));
            }
            let position =
                Position::parse_under(self.game, self.position.as_deref().unwrap_or("start"), self.no_jare)?;
            sources.check_rule(&position, self.no_jare);
            return Ok(Record::new(position));
        };
        if self.position.is_some() {
            return Err(conflict("a record has its own positions", Setting::Position, Setting::Record));
        }
        let mut record = sources.record(name, self.game, self.no_jare)?.0.record;
        let moves = record.moves_up_to(self.after).at(Place::Setting(Setting::After))?;
        record.turns.truncate(moves);
        Ok(record)
    }
}

/// How soon a lost position ends, if that can be found.
fn length_of_loss(judge: &mut Judge<'_>, position: &Position, within: u8) -> Option<Loss> {
    let mut longest: Vec<Move> = position.sorted_moves();
    let moves = match (position.game(), position.outcome()) {
        (_, Some(_)) => return None,
        (Game::Shisima, None) => {
            let Verdict::Loss(moves) = verdict(position) else { return None };
            longest.retain(|&played| verdict_after(position, played) == Verdict::Loss(moves));
            moves
        }
        (Game::Shax, None) => {
            let moves = judge.loses_in(position, within)?;
            let winner = position.turn().other();
            judge.wins.nodes_left = limits::SOLVE_NODES;
            longest
                .retain(|&played| judge.wins.wins(&position.after(played), winner, moves - 1) == Ok(false));
            moves
        }
    };
    Some(Loss { moves, longest })
}
