//! Turns pointing at a figure into the notation that could have been typed.

use pebblepress::BoardChange;
use serde::Deserialize;
use ts_rs::TS;

use crate::Call;
use crate::message::Reply;

/// With a point, it sets that side's piece there. Without one, it says who is to move.
#[derive(Deserialize, TS)]
pub struct PositionChange {
    game: String,
    position: String,
    side: Option<String>,
    point: Option<String>,
}

pub fn set_position(_: &mut Call, asked: PositionChange) -> Reply<String> {
    let change = match (asked.side.as_deref().map(str::parse).transpose()?, &asked.point) {
        (Some(side), Some(point)) => BoardChange::Piece(side, point),
        (side, _) => BoardChange::Turn(side),
    };
    Ok(change.applied_to(asked.game.parse()?, &asked.position)?)
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MarkChange {
    /// The marks of one kind that the figure has.
    marks: Vec<String>,
    points: Vec<String>,
    is_a_letter: bool,
}

/// Adds a mark at these points, or takes off the one that is there, whatever its letter or style.
pub fn toggle_mark(_: &mut Call, MarkChange { mut marks, points, is_a_letter }: MarkChange) -> Reply<String> {
    let part =
        |mark: &str, index: usize| mark.split(['=', '/']).nth(index).unwrap_or_default().to_uppercase();
    let mut mark = points.join("-");
    if let Some(there) = marks.iter().position(|other| part(other, 0) == mark.to_uppercase()) {
        marks.remove(there);
        return Ok(marks.join(" "));
    }
    if is_a_letter {
        let is_unused = |letter: &char| marks.iter().all(|other| part(other, 1) != letter.to_string());
        mark = format!("{mark}={}", ('A'..='Z').find(is_unused).unwrap_or('?'));
    }
    marks.push(mark);
    Ok(marks.join(" "))
}
