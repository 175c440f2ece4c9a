//! What solving a position found: as data, as JSON and in words.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::{Note, json};
use crate::game::{Move, Outcome, PIECES_EACH, Position, Setup, Side, joined};
use crate::search::{Irmaan, Solution, Value};

/// The number of pieces that the tables must go up to, to settle this position.
pub(super) fn table_for(setup: &Setup) -> usize {
    (setup.pieces(Side::Black).len() + setup.pieces(Side::White).len()).min(2 * (PIECES_EACH - 1))
}

/// What a [`SolveJob`](crate::SolveJob) found. It prints as English sentences, and serialises as `solve --json` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SolveReport {
    #[serde(skip)]
    pub(super) position: Position,
    #[serde(skip)]
    pub(super) within: u8,
    #[serde(flatten)]
    pub(super) solution: Solution,
    pub(super) moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) irmaan: Option<Vec<Irmaan>>,
    #[serde(serialize_with = "json::result")]
    pub(super) result: Option<Value>,
    /// The moves that are proved to keep a win or a draw.
    #[serde(skip)]
    pub(super) keeping: Vec<Move>,
    #[serde(skip)]
    pub(super) loss: Option<Loss>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_map")]
    pub(super) each: Option<Vec<(Move, Option<Value>)>>,
    /// If it was asked for. A finished game has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) suggested: Option<Option<Move>>,
    #[serde(skip)]
    pub(super) notes: Vec<Note>,
}

/// The winner's moves, and the defences that make them so many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Loss {
    pub moves: u8,
    pub longest: Vec<Move>,
}

fn as_map<S: Serializer>(each: &Option<Vec<(Move, Option<Value>)>>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(each.iter().flatten().map(|(played, value)| (played, json::result_name(*value))))
}

impl SolveReport {
    /// The position as it was read.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The result for the side to move, if it is proved.
    pub fn result(&self) -> Option<Value> {
        self.result
    }

    /// The shortest win, if there is one within the bound.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The irmaans that stand, if they were asked for.
    pub fn irmaans(&self) -> Option<&[Irmaan]> {
        self.irmaan.as_deref()
    }

    /// If they were asked for, the legal moves, each with any result that is proved for the side that plays it.
    pub fn each(&self) -> Option<&[(Move, Option<Value>)]> {
        self.each.as_deref()
    }

    /// The hard player's move, if it was asked for and the game is not over.
    pub fn suggested(&self) -> Option<Move> {
        self.suggested.flatten()
    }

    /// What the user should be told of the request.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// One JSON object, on one line.
    pub fn to_json(&self) -> String {
        json::to_line(self)
    }

    fn verdict(&self) -> String {
        let mover = self.position.turn().title();
        let enemy = self.position.turn().other().title();
        let within = self.within;
        match self.position.outcome() {
            Some(Outcome::Win(winner)) => return format!("The game is over: {} has won.", winner.title()),
            Some(Outcome::Draw) => return "The game is over: it is drawn.".into(),
            None => {}
        }
        if let Some(moves) = self.solution.win_in {
            let best = joined(&self.solution.best, " or ");
            let line = joined(&self.solution.line, " ");
            return format!("{mover} to move wins in {moves}.\nBest: {best}\nLine: {line}");
        }
        match (self.result, &self.loss) {
            (Some(Value::Win), _) => {
                let (kept_by, line) = (self.kept_by(), self.far_line());
                format!("{mover} to move wins with best play, though not within {within}.{kept_by}{line}")
            }
            (Some(Value::Draw), _) => format!("{mover} to move: a draw with best play.{}", self.kept_by()),
            (Some(Value::Loss), Some(Loss { moves, longest })) => {
                let defence = joined(longest, " or ");
                format!("{mover} to move loses: {enemy} wins in {moves}.\nThe longest defence is {defence}.")
            }
            (Some(Value::Loss), None) => format!("{mover} to move loses: {enemy} wins with best play."),
            (None, _) => format!(
                "{mover} to move has no forced win within {within}.\nThe result is unknown without the table of {} pieces.",
                table_for(&self.position.into())
            ),
        }
    }

    fn far_line(&self) -> String {
        let line = &self.solution.line;
        if line.is_empty() {
            return String::new();
        }
        let end = line.iter().fold(self.position, |position, &played| position.after(played));
        let rest = match end.outcome() {
            Some(_) => String::new(),
            None => format!("\nThe rest of it needs the table of {} pieces.", table_for(&end.into())),
        };
        format!("\nLine: {}{rest}", joined(line, " "))
    }

    fn kept_by(&self) -> String {
        match self.keeping.len() {
            0 => String::new(),
            count if count == self.moves && count > 1 => "\nEvery move keeps it.".into(),
            _ => format!("\nIt is kept by {}.", joined(&self.keeping, " or ")),
        }
    }
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verdict())?;
        match self.irmaans() {
            None => {}
            Some([]) => write!(f, "\nNo irmaan stands.")?,
            Some(standing) => {
                let named = standing.iter().map(|irmaan| format!("{} ({})", irmaan.slide, irmaan.form));
                write!(f, "\nIrmaan: {}", joined(named, ", "))?;
            }
        }
        let mut by_result: BTreeMap<Option<Value>, Vec<Move>> = BTreeMap::new();
        for &(played, value) in self.each.iter().flatten() {
            by_result.entry(value).or_default().push(played);
        }
        for (value, moves) in by_result.iter().rev() {
            write!(f, "\n{:>7}: {}", json::result_name(*value), joined(moves, " "))?;
        }
        self.suggested().map_or(Ok(()), |played| write!(f, "\nSuggested: {played}"))
    }
}
