//! A move to try, and why.

use std::fmt;

use super::direct::PageOptions;
use super::plan::Planner;
use crate::chance::Chance;
use crate::error::Result;
use crate::game::{Line, Move, Phase, Point, Position, Record, Side, joined};
use crate::limits;
use crate::markup::for_a_terminal;
use crate::pages::figure::review::reasons;
use crate::search::tables::Tables;
use crate::search::{Judge, Strength, Value, Verdicts, choose_move, solve, usual_depth};

/// The hard player's move, with a reason. It prints as English sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move to try.
    pub played: Move,
    /// What it does on the board, what is proved of it, and how play may go on.
    pub reason: String,
}

impl Hint {
    pub(super) fn for_the_end_of(record: &Record, tables: &Tables) -> Result<Option<Self>> {
        let position = record.current();
        let Some(mut played) = choose_move(record, Strength::Hard, tables, &mut Chance::new(0, 0))? else {
            return Ok(None);
        };
        let within = usual_depth(position.game());
        // A search that is too costly leaves the hint to what else is known.
        let shortest = solve(&position, within).unwrap_or_default();
        if !shortest.best.contains(&played) {
            played = shortest.best.first().copied().unwrap_or(played);
        }
        let (proved, value) = match shortest.win_in {
            Some(1) => return Ok(Some(Self { played, reason: "It wins the game.".into() })),
            Some(moves) => (format!("It forces a win in {moves}."), Some(Value::Win)),
            None => {
                let verdicts = Judge::new(tables, within, limits::ANALYSIS_NODES).verdicts(&position)?;
                (what_is_proved(&verdicts, played), verdicts.of(played))
            }
        };
        let mut plan = None;
        if let Some(value @ (Value::Win | Value::Draw)) = value {
            plan = Planner::new(&position, tables).plan(&position, &[played], value)?;
        }
        let mut sentences = vec![proved];
        // A puzzle's idea says what the move does, and says it better.
        if plan.as_ref().is_none_or(|plan| plan.puzzle.is_none()) {
            sentences.splice(..0, what_it_does(&position, played));
        }
        if let Some(plan) = plan {
            sentences.extend(reasons(&PageOptions::default().press()?, &plan, record.turns.len()));
        }
        Ok(Some(Self { played, reason: for_a_terminal(&sentences.join(" ")) }))
    }
}

fn what_it_does(position: &Position, played: Move) -> Option<String> {
    let mover = position.turn();
    let next = position.after(played);
    let lines_count = position.phase() == Phase::Sliding || position.first_jare().is_none();
    let stopped = position.threats(mover.other()) - next.threats(mover.other());
    let made = next.threats(mover) - position.threats(mover);
    if position.first_jare().is_none() && next.first_jare().is_some() {
        Some("It makes the first jare.".into())
    } else if position.phase() == Phase::Sliding && played.taken().is_some() {
        Some("It closes a jare, and takes a piece.".into())
    } else if lines_count && !stopped.is_empty() {
        Some(format!(
            "It stops {} making three in a line on {}.",
            mover.other().title(),
            joined(stopped.sorted(), " or ")
        ))
    } else if lines_count && !made.is_empty() {
        Some(format!("It threatens three in a line on {}.", joined(made.sorted(), " and ")))
    } else if next.moves() == [Move::Call] {
        Some(format!("It leaves {} with no slide.", mover.other().title()))
    } else {
        quiet_purpose(position, played)
    }
}

/// What a move that threatens nothing does for its side.
fn quiet_purpose(position: &Position, played: Move) -> Option<String> {
    let board = position.game().board();
    let (mover, next) = (position.turn(), position.after(played));
    let enemy = mover.other().title();
    let through = |point: Point| board.lines.iter().filter(move |line| line.contains(&point));
    let holds =
        |line: &&Line, side: Side| line.iter().filter(|&&point| position.pieces(side).has(point)).count();
    let named = |lines: Vec<&Line>| joined(lines.into_iter().map(|line| joined(line, " ")), " and ");
    match played {
        Move::Place(point) => {
            let (open, blocked): (Vec<&Line>, Vec<&Line>) =
                through(point).partition(|line| holds(line, mover.other()) == 0);
            Some(if open.is_empty() {
                format!("It stands in {enemy}'s way on {}.", named(blocked))
            } else {
                format!("It builds on {}, where {enemy} has no piece.", named(open))
            })
        }
        Move::Remove(point) => {
            let wanted: Vec<&Line> = through(point).filter(|line| holds(line, mover) == 2).collect();
            (!wanted.is_empty()).then(|| format!("It clears the last point of your line {}.", named(wanted)))
        }
        Move::Slide { .. } => {
            let slides = |position: &Position| position.slides(mover.other()).count();
            (slides(&next) < slides(position))
                .then(|| format!("It cuts {enemy}'s slides from {} to {}.", slides(position), slides(&next)))
        }
        Move::Call => None,
    }
}

fn what_is_proved(verdicts: &Verdicts, played: Move) -> String {
    let mut others = verdicts.each.iter().filter(|(other, _)| *other != played).map(|(_, value)| *value);
    let losing = others.clone().filter(|&value| value == Some(Value::Loss)).count();
    let all = verdicts.each.len();
    match verdicts.of(played) {
        _ if all == 1 => "It is your only move.".into(),
        Some(Value::Win) if others.all(|value| value.is_some_and(|value| value < Value::Win)) => {
            "It is the only move that wins.".into()
        }
        Some(Value::Win) if losing > 0 => {
            format!("With best play it wins, while {losing} of your {all} moves lose.")
        }
        Some(Value::Win) => "With best play, it wins.".into(),
        Some(Value::Loss) if verdicts.value == Some(Value::Loss) => {
            "Every move loses against best play, and this looks the hardest to beat.".into()
        }
        Some(Value::Draw) | None if losing + 1 == all => "Every other move loses.".into(),
        Some(Value::Draw) if losing > 0 => {
            format!("It keeps the draw, which {losing} of your {all} moves would lose.")
        }
        Some(Value::Draw) => "It keeps the draw.".into(),
        None if losing > 0 => format!("It looks best, and {losing} of your {all} moves are proved to lose."),
        Some(Value::Loss) | None => "It looks best, though that is not proved.".into(),
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Try {}. {}", self.played, self.reason)
    }
}
