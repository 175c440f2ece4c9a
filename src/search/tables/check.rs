//! Tests a stored table forwards, by the rules' own moves, which share nothing with the solver's.

use rayon::prelude::*;

use super::index::Material;
use super::{Tables, how_to_build};
use crate::chance::Chance;
use crate::error::{Error, Result, phrase};
use crate::game::{BySide, Game, Points, Position, Setup, Side};
use crate::search::Value;
use crate::search::bits::{Bit, Bits};

/// Any position of this material, each as likely as another.
pub fn random_position(material: Material, chance: &mut Chance) -> Position {
    let mut points: Vec<Bit> = Bits::ALL.each().collect();
    chance.shuffle(&mut points);
    let set = |points: &[Bit]| Points::from(points.iter().copied().collect::<Bits>());
    let pieces = BySide {
        black: set(&points[..material.mover]),
        white: set(&points[material.mover..material.pieces()]),
    };
    let setup = Setup { pieces, turn: Some(Side::Black), ..Setup::empty(Game::Shax) };
    setup.validate().expect("a table's counts of pieces are legal")
}

impl Tables {
    /// Reads all of a table against its checksums and its counts, and then tests `samples` of its positions.
    pub(crate) fn check(&self, material: Material, samples: usize, seed: u64) -> Result<()> {
        let counts = self.load(material)?.counts();
        if self.header(material)?.map(|header| header.counts) != Some(counts) {
            return Err(self.wrong(material, "its counts are not those of its values".into()));
        }
        for needed in [Some(material.after_slide()), material.after_capture()].into_iter().flatten() {
            self.header(needed)?.ok_or_else(|| super::missing(needed))?;
        }
        let mut chance = Chance::new(seed, (100 * material.mover + material.other) as u64);
        let positions: Vec<Position> = (0..samples).map(|_| random_position(material, &mut chance)).collect();
        let faults: Vec<Option<String>> =
            positions.par_iter().map(|position| self.fault_at(position)).collect::<Result<_>>()?;
        faults.into_iter().flatten().next().map_or(Ok(()), |fault| Err(self.wrong(material, fault)))
    }

    /// A value must be the best that a move leads to. A win must also have a move that brings it nearer,
    /// or positions could be called won only because they lead to each other.
    pub(super) fn fault_at(&self, position: &Position) -> Result<Option<String>> {
        let mut best = Value::Loss;
        for (_, next) in position.successors() {
            let reply = if next.outcome().is_some() { Some(Value::Loss) } else { self.value(&next)? };
            best = best.max(reply.map_or(Value::Loss, Value::reversed));
        }
        if self.value(position)? != Some(best) {
            return Ok(Some(format!("by its moves, \"{position}\" is a {}", best.name())));
        }
        let Some(distance) = self.distance(position)? else { return Ok(None) };
        let goes_nowhere = self.nearing_moves(position, distance)?.is_empty();
        Ok(goes_nowhere.then(|| format!("no move brings the win in \"{position}\" nearer")))
    }

    fn wrong(&self, material: Material, fault: String) -> Error {
        let error =
            Error::input(format!("this table, or one that it leads to, is wrong: {fault}")).with_remedy(
                phrase!["delete the tables, and make them again with ", how_to_build(material.pieces())],
            );
        match &self.0 {
            Some(shared) => error.at(shared.place(material)),
            None => error,
        }
    }
}
