//! Puts a record's moves, comments and variations in reading order, and chooses its diagrams.

use super::file::{figure_keys, figure_of, finished, read_marks, read_style};
use super::filled::{Annotated, Figure, Item};
use super::{Draft, Style, Surroundings};
use crate::art::Mark;
use crate::error::{At, Error, Place, Result};
use crate::game::{Phase, Position, Record, Remark, Side};
use crate::input::{Fields, Yaml};
use crate::limits;

/// A diagram with any of these keys is of a position of its own.
const OWN_POSITION: [&str; 4] = ["position", "moves", "record", "after"];

/// Where the diagrams go. A position with the writer's arrows or rings always has one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diagrams {
    /// Where the writer has asked for them.
    Marked,
    /// The same; but if there are none, at the full board and at each move of the game that has a comment.
    MarkedOrUsual,
}

struct Annotator<'a> {
    style: &'a Style,
    around: Surroundings<'a>,
    has_usual_diagrams: bool,
    items: Vec<Item>,
    diagrams: usize,
}

pub fn annotate(
    record: Record,
    diagrams: Diagrams,
    style: &Style,
    around: Surroundings<'_>,
) -> Result<Annotated> {
    let has_usual_diagrams = diagrams == Diagrams::MarkedOrUsual && !asks_for_a_diagram(&record);
    let mut annotator = Annotator { style, around, has_usual_diagrams, items: Vec::new(), diagrams: 0 };
    annotator.add_line(&record, true)?;
    Ok(Annotated { record, items: annotator.items })
}

/// Adds the marks of the writer's diagrams of the position after so many moves.
pub(super) fn add_written_marks(draft: &mut Draft, line: &Record, moves: usize) -> Result<()> {
    for part in &line.remarks(moves).parts {
        let Remark::Diagram(keys) = part else { continue };
        read_keys(keys, line.moves_before + moves, |fields| {
            if has_its_own_position(fields) {
                Ok(())
            } else {
                read_marks(fields, |kind, text| draft.mark(kind, text))
            }
        })?;
    }
    Ok(())
}

fn has_its_own_position(fields: &Fields<'_>) -> bool {
    OWN_POSITION.iter().any(|key| fields.has(key))
}

/// Hands `read` the keys of a diagram that follows the move of this number.
fn read_keys<T>(keys: &str, number: usize, read: impl FnOnce(&Fields<'_>) -> Result<T>) -> Result<T> {
    // The keys are read by themselves, so their own line's number would mislead.
    let without_its_line = |error: Error| {
        let bare = Error::new(error.kind(), error.message());
        error.remedy().cloned().into_iter().fold(bare, Error::with_remedy)
    };
    let place = if number == 0 { "before the first move".into() } else { format!("after move {number}") };
    let outcome = Yaml::parse(&format!("{{{keys}}}")).and_then(|yaml| read(&yaml.fields(&figure_keys())?));
    outcome.map_err(without_its_line).at(Place::Part(format!("in a diagram {place}")))
}

fn asks_for_a_diagram(line: &Record) -> bool {
    (0..=line.turns.len()).flat_map(|moves| &line.remarks(moves).parts).any(|part| match part {
        Remark::Diagram(_) => true,
        Remark::Variation(inner) => asks_for_a_diagram(inner),
        Remark::Paragraph(_) => false,
    })
}

impl Annotator<'_> {
    fn add_line(&mut self, line: &Record, is_the_game: bool) -> Result<()> {
        for moves in 0..=line.turns.len() {
            if let Some(turn) = moves.checked_sub(1).map(|last| &line.turns[last]) {
                self.items.push(Item::Move(line.moves_before + moves, turn.played, turn.mark.clone()));
            }
            let remarks = line.remarks(moves);
            let is_marked = remarks.parts.iter().any(|part| matches!(part, Remark::Diagram(_)));
            if !is_marked && (!remarks.pointers.is_empty() || (is_the_game && self.is_usual(line, moves))) {
                self.add_diagram(line, moves, "")?;
            }
            for part in &remarks.parts {
                match part {
                    Remark::Paragraph(text) => self.items.push(Item::Comment(text.clone())),
                    Remark::Diagram(keys) => self.add_diagram(line, moves, keys)?,
                    Remark::Variation(inner) => {
                        self.items.push(Item::OpenVariation);
                        self.add_line(inner, false)?;
                        self.items.push(Item::CloseVariation);
                    }
                }
            }
            if !remarks.analysis().is_empty() {
                self.items.push(Item::Comment(remarks.analysis().into()));
            }
        }
        Ok(())
    }

    /// A reader cannot follow a game without its start, unless that is the usual one.
    fn is_usual(&self, game: &Record, moves: usize) -> bool {
        let Some(before) = moves.checked_sub(1).map(|last| game.after(last)) else {
            let usual = Position::start(game.start.game());
            return Side::BOTH.into_iter().any(|side| game.start.pieces(side) != usual.pieces(side));
        };
        let fills_the_board = before.phase() == Phase::Placing && game.after(moves).empty().is_empty();
        self.has_usual_diagrams && (fills_the_board || !game.remarks(moves).printed().is_empty())
    }

    fn add_diagram(&mut self, line: &Record, moves: usize, keys: &str) -> Result<()> {
        self.diagrams += 1;
        limits::at_most(self.diagrams, limits::FIGURES, "or more diagrams")?;
        let item = read_keys(keys, line.moves_before + moves, |fields| self.diagram(line, moves, fields))?;
        self.items.push(item);
        Ok(())
    }

    fn diagram(&self, line: &Record, moves: usize, fields: &Fields<'_>) -> Result<Item> {
        if has_its_own_position(fields) {
            let figure = figure_of(fields, Some(line.start.game()), self.style, self.around)?;
            return Ok(Item::Diagram(Box::new(figure), None));
        }
        let draft = Draft::from_record(line, Some(moves), read_style(fields, self.style)?)?;
        let mut figure: Figure = finished(draft, fields)?;
        let Some(last) = moves.checked_sub(1) else { return Ok(Item::Diagram(Box::new(figure), None)) };
        let played = line.turns[last].played;
        figure.marks.extend(line.after(last).lines_made(played).into_iter().map(Mark::Outline));
        Ok(Item::Diagram(Box::new(figure), Some((line.moves_before + moves, played))))
    }
}
