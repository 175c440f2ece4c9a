//! The marks that a figure works out for itself.

use std::collections::BTreeMap;

use super::Draft;
use crate::art::{Mark, Prospect, look};
use crate::error::{Error, Place, Result};
use crate::game::{Move, Phase, Point, Position, Record, Side};
use crate::input::named_enum;
use crate::limits;
use crate::search::tables::Tables;
use crate::search::{Judge, Value, irmaans, usual_depth};

named_enum! {
    /// What a figure can add by itself.
    #[non_exhaustive]
    pub enum Show as "thing to show" {
        /// The side to move, under the board.
        Turn = "turn",
        /// Every legal move.
        Moves = "moves",
        /// Every move by either side that would make three in a line.
        Threats = "threats",
        /// Every irmaan of the side to move.
        Irmaan = "irmaan",
        /// Every full line of three.
        Lines = "lines",
        /// The pond in the middle of a Shisima board.
        Pond = "pond",
        /// On each piece of a recorded game, the number of the move that placed it.
        Numbers = "numbers",
        /// Whether each legal move wins, draws or loses with best play.
        Values = "values",
    }
}

impl Show {
    pub(super) fn marks(self, draft: &Draft) -> Result<Vec<Mark>> {
        let setup = &draft.setup;
        let position =
            || setup.validate().map_err(|error| error.at(Place::Part(format!("cannot show the {self}"))));
        Ok(match self {
            Self::Turn => Vec::new(),
            Self::Pond if look(setup.game).pond.is_none() => {
                return Err(Error::input(format!("a {} board has no pond", setup.game))
                    .with_remedy("leave out `pond`"));
            }
            Self::Pond => vec![Mark::Pond],
            Self::Lines => {
                let lines = |side: Side| setup.game.board().full_lines(setup.pieces(side));
                Side::BOTH.into_iter().flat_map(lines).map(Mark::Outline).collect()
            }
            Self::Moves => Move::distinct(&position()?.moves()).into_iter().flat_map(Mark::of_move).collect(),
            Self::Threats => threats(&position()?),
            Self::Irmaan => shuttles(&position()?)?,
            Self::Numbers if draft.placed.is_none() => {
                return Err(Error::input("only pieces that a record places can be numbered")
                    .with_remedy("draw a recorded game of shax, or leave out `numbers`"));
            }
            Self::Numbers => draft
                .placed
                .iter()
                .flatten()
                .map(|(point, number)| Mark::Letter(*point, number.to_string()))
                .collect(),
            Self::Values => prospects(&position()?, &draft.style.tables)?,
        })
    }
}

fn threats(position: &Position) -> Vec<Mark> {
    let mut marks = Vec::new();
    if position.outcome().is_some() {
        return marks;
    }
    for side in Side::BOTH {
        marks.extend(position.threats(side).into_iter().map(Mark::Ring));
        if position.phase() == Phase::Sliding {
            marks
                .extend(position.slides(side).filter(|&slide| position.closes(side, slide)).map(Mark::Arrow));
        }
    }
    marks
}

fn shuttles(position: &Position) -> Result<Vec<Mark>> {
    let mut marks = Vec::new();
    for slide in irmaans(position)?.iter().filter_map(|irmaan| irmaan.slide.slide()) {
        marks.extend(position.shuttle_jares(slide).into_iter().map(Mark::Outline));
        marks.push(Mark::Shuttle(slide));
    }
    Ok(marks)
}

/// A slide that captures is worth as much as its best capture.
fn prospects(position: &Position, tables: &Tables) -> Result<Vec<Mark>> {
    let mut best: BTreeMap<(Point, Point), Prospect> = BTreeMap::new();
    let mut judge = Judge::new(tables, usual_depth(position.game()), limits::RESULT_NODES);
    for (played, value) in judge.verdicts(position)?.each {
        let Some(to) = played.target().or(played.taken()) else { continue };
        let prospect = match value {
            Some(Value::Win) => Prospect::Win,
            Some(Value::Draw) => Prospect::Draw,
            Some(Value::Loss) => Prospect::Loss,
            None => Prospect::Unknown,
        };
        let from = played.slide().map_or(to, |slide| slide.from);
        let known = best.entry((from, to)).or_insert(prospect);
        *known = prospect.min(*known);
    }
    Ok(best.into_iter().map(|((from, to), prospect)| Mark::Prospect(from, to, prospect)).collect())
}

/// Where each piece that the record placed stands after so many moves, with the number of the move that placed it.
/// None, if the record places nothing.
pub(super) fn placed(record: &Record, after: usize) -> Option<BTreeMap<Point, usize>> {
    let mut placed = BTreeMap::new();
    for (number, turn) in (record.moves_before + 1..).zip(&record.turns[..after]) {
        if let Move::Place(point) = turn.played {
            placed.insert(point, number);
        }
        if let Some(slide) = turn.played.slide()
            && let Some(number) = placed.remove(&slide.from)
        {
            placed.insert(slide.to, number);
        }
        placed.retain(|&point, _| turn.played.taken() != Some(point));
    }
    (record.start.phase() == Phase::Placing || record.moves_before > 0).then_some(placed)
}
