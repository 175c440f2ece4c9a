//! Deals shax sheets from the store: no puzzle twice, a turn for each idea, and both sides to move.

use rustc_hash::{FxHashMap, FxHashSet};

use super::plan::Slot;
use super::store::Store;
use crate::chance::Chance;
use crate::game::{Board, Phase, Position, Side};
use crate::puzzle::{Captures, Idea, Level};

/// A slot, and what the store has for it.
pub struct Dealt {
    pub slot: Slot,
    pub side: Side,
    pub may_capture: bool,
    /// None, if its shelves are empty.
    pub position: Option<Position>,
}

/// What is left of the store.
pub struct Stock {
    store: &'static Store,
    /// For each shelf.
    left: Vec<Vec<u64>>,
}

impl Stock {
    pub fn new(store: &'static Store, excluded: &FxHashSet<u64>) -> Self {
        let mut left: Vec<Vec<u64>> = store.shelves.iter().map(|shelf| shelf.classes.clone()).collect();
        for classes in &mut left {
            classes.retain(|class| !excluded.contains(class));
        }
        Self { store, left }
    }

    /// `met` has the classes that the sheet's taker has had before.
    pub fn sheet(&mut self, slots: &[Slot], met: &FxHashSet<u64>, chance: &mut Chance) -> Vec<Dealt> {
        let mut sides: Vec<Side> =
            Side::BOTH.into_iter().cycle().skip(chance.below(2)).take(slots.len()).collect();
        chance.shuffle(&mut sides);
        let is_rationed = |slot: &Slot| slot.row.captures == Captures::OneInThree;
        let mut captures_left = slots.iter().filter(|slot| is_rationed(slot)).count() / 3;
        let mut uses: FxHashMap<Idea, usize> = FxHashMap::default();
        let mut uses_by_level: FxHashMap<(Level, Idea), usize> = FxHashMap::default();
        let mut previous = None;
        let mut sheet = Vec::new();
        for (&slot, side) in slots.iter().zip(sides) {
            let may_capture = !is_rationed(&slot) || captures_left > 0 || slot.idea.is_some();
            let mut shelves = self.shelves_for(slot, may_capture);
            chance.shuffle(&mut shelves);
            shelves.sort_by_key(|&(index, idea)| {
                let is_rare = !self.store.shelves[index].has_plenty();
                (is_rare, Some(idea) == previous, uses_by_level.get(&(slot.level, idea)), uses.get(&idea))
            });
            let drawn = shelves
                .into_iter()
                .find_map(|(index, idea)| Some((self.draw(index, side, met, chance)?, idea)));
            previous = drawn.map(|(_, idea)| idea);
            if let Some(idea) = previous {
                *uses.entry(idea).or_default() += 1;
                *uses_by_level.entry((slot.level, idea)).or_default() += 1;
            }
            // What the store lacks is searched for, and may turn out to capture.
            if is_rationed(&slot) && previous.is_none_or(Idea::opens_with_a_capture) {
                captures_left = captures_left.saturating_sub(1);
            }
            sheet.push(Dealt { slot, side, may_capture, position: drawn.map(|(position, _)| position) });
        }
        sheet
    }

    /// Each one's place in the store, and its idea.
    fn shelves_for(&self, slot: Slot, may_capture: bool) -> Vec<(usize, Idea)> {
        let mut suitable = Vec::new();
        for (index, shelf) in self.store.shelves.iter().enumerate() {
            if (shelf.kind, shelf.level) == (slot.kind, slot.level)
                && slot.idea.is_none_or(|idea| idea == shelf.idea)
                && (may_capture || !shelf.idea.opens_with_a_capture())
            {
                suitable.push((index, shelf.idea));
            }
        }
        suitable
    }

    /// Takes a puzzle off a shelf, turned by chance. It has `side` to move, if any there can.
    fn draw(
        &mut self,
        shelf: usize,
        side: Side,
        met: &FxHashSet<u64>,
        chance: &mut Chance,
    ) -> Option<Position> {
        let classes = &mut self.left[shelf];
        let start = chance.below(classes.len());
        let places = (start..classes.len()).chain(0..start).filter(|&place| !met.contains(&classes[place]));
        let mut fresh =
            places.filter_map(|place| Some((place, coloured(Position::of_class(classes[place])?, side))));
        let (place, position) =
            fresh.clone().find(|(_, position)| position.turn() == side).or_else(|| fresh.next())?;
        classes.swap_remove(place);
        Some(position.image(chance.below(Board::SYMMETRIES)))
    }
}

/// Black places first, so until the board is full the colours cannot be swapped.
fn coloured(position: Position, side: Side) -> Position {
    if position.turn() == side || position.phase() == Phase::Placing {
        position
    } else {
        position.colours_swapped()
    }
}
