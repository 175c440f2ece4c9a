//! Puzzles from a recorded game: the positions in which a player missed the answer. It uses no tables.

use super::Request;
use super::screen::Screen;
use crate::error::{ErrorKind, Result};
use crate::game::{BySide, Game, Move, Position, Record};
use crate::limits;
use crate::progress::Tally;
use crate::puzzle::{Claim, Kind, Puzzle, Stake};
use crate::search::tables::Tables;
use crate::search::{Judge, Value};

/// Few of a game's puzzles may be missed, so a search may take so many times as long as the generator's.
const PATIENCE: u64 = 20;

/// How far the search looks for a proof that the player's move was the better one.
const JUDGED_WITHIN: u8 = 7;

/// The puzzles that `request` allows, in the order of the game. `caption` is given the number of the move.
pub fn missed_in(
    record: &Record,
    request: &Request,
    caption: impl Fn(usize) -> String,
    tally: &Tally<'_>,
) -> Result<Vec<Puzzle>> {
    let mut screens = screens(request.game);
    let no_tables = Tables::NONE;
    let mut judge = Judge::new(&no_tables, JUDGED_WITHIN, limits::ANALYSIS_NODES);
    // A chance stands for as long as the slide that takes it stays possible.
    let mut standing: BySide<Vec<Move>> = BySide::default();
    let mut missed = Vec::new();
    for (before, turn) in record.turns.iter().enumerate() {
        tally.step()?;
        let position = record.after(before);
        let standing = &mut standing[position.turn()];
        let possible = Move::distinct(&position.moves());
        standing.retain(|chance| possible.contains(chance));
        let claim = |kind: Kind| Claim {
            caption: Some(caption(before + 1)),
            played: Some(turn.played),
            ..Claim::new(kind, position)
        };
        // Whoever finds the answer to a weightier puzzle has not missed a lighter one.
        let puzzles = puzzles_in(&position, &mut screens, claim)?;
        let mut unsolved = puzzles.into_iter().take_while(|puzzle| !puzzle.accepts(turn.played));
        let Some(puzzle) = unsolved.find(|puzzle| request.allows(puzzle)) else { continue };
        let answer = Move::distinct(puzzle.answer());
        let is_new = !answer.iter().any(|slide| standing.contains(slide));
        if is_new && !was_outdone(&mut judge, &puzzle, turn.played)? {
            standing.extend(answer);
            missed.push(puzzle);
        }
    }
    Ok(missed)
}

fn screens(game: Game) -> Vec<Screen> {
    Kind::all(game).into_iter().map(|kind| Screen::with_patience(kind, PATIENCE)).collect()
}

/// Every puzzle that a position is, with the weightiest first.
pub fn puzzles_at(position: &Position) -> Result<Vec<Puzzle>> {
    puzzles_in(position, &mut screens(position.game()), |kind| Claim::new(kind, *position))
}

/// Every puzzle that holds, with the weightiest first.
fn puzzles_in(
    position: &Position,
    screens: &mut [Screen],
    claim: impl Fn(Kind) -> Claim,
) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for screen in screens {
        let phase = screen.kind.row(position.game())?.definition.phase;
        if phase != position.phase() || screen.answer(position).is_empty() {
            continue;
        }
        match claim(screen.kind).prove() {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(error) if matches!(error.kind(), ErrorKind::Unsound | ErrorKind::TooCostly) => {}
            Err(error) => return Err(error),
        }
    }
    puzzles.sort_by_key(|puzzle| (Stake::of(puzzle), puzzle.kind().moves()));
    Ok(puzzles)
}

/// Whether what is proved favours the move that was played over every answer.
fn was_outdone(judge: &mut Judge<'_>, puzzle: &Puzzle, played: Move) -> Result<bool> {
    let position = puzzle.position();
    let mut value =
        |played: Move| -> Result<Value> { Ok(judge.after(&position, played)?.unwrap_or(Value::Draw)) };
    // These answers are proved to win, though the search may not see so far.
    if Stake::of(puzzle) <= Stake::IrmaanToCome {
        return Ok(false);
    }
    let as_played = value(played)?;
    for answer in position.moves().into_iter().filter(|&answer| puzzle.accepts(answer)) {
        if value(answer)? >= as_played {
            return Ok(false);
        }
    }
    Ok(true)
}
