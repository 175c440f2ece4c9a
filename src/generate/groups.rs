//! Pupils who are to have the same sheet.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Past;
use crate::game::Position;
use crate::puzzle::{Kind, Level, Pupil, Puzzle, PuzzleSet, Sheets};

/// A group for each level, and another for those at it who have kinds to try again.
pub struct Groups {
    /// The places of each group's pupils in the class.
    members: Vec<Vec<usize>>,
    /// One stands for each group.
    pub takers: Sheets,
    /// All that any of a group's pupils has met, and missed.
    pub past: Past,
}

impl Groups {
    /// `usual` is the level of a pupil who has none.
    pub fn new(pupils: &[Pupil], usual: Option<Level>, past: &Past) -> Self {
        let mut groups: BTreeMap<(bool, Option<Level>), Vec<usize>> = BTreeMap::new();
        for (place, pupil) in pupils.iter().enumerate() {
            let tries_again = !past.missed_by(place).is_empty();
            groups.entry((tries_again, pupil.level.or(usual))).or_default().push(place);
        }
        let members: Vec<Vec<usize>> = groups.into_values().collect();
        Self {
            takers: Sheets::Pupils(members.iter().map(|group| pupils[group[0]].clone()).collect()),
            past: Past {
                met: members.iter().map(|group| met_by_any(group, past)).collect(),
                missed: members.iter().map(|group| missed_by_any(group, past)).collect(),
                runs: past.runs,
            },
            members,
        }
    }

    /// Gives each pupil their group's sheet of `set`.
    pub fn deal(&self, set: &PuzzleSet, pupils: &[Pupil]) -> PuzzleSet {
        let mut shares: Vec<&[Puzzle]> = vec![&[]; pupils.len()];
        for (group, share) in self.members.iter().zip(set.shares()) {
            group.iter().for_each(|&place| shares[place] = share);
        }
        set.dealt(pupils.iter().cloned().zip(shares))
    }
}

/// With the oldest first, as in each pupil's own past.
fn met_by_any(group: &[usize], past: &Past) -> Vec<Position> {
    let mut met: Vec<(usize, Position)> =
        group.iter().flat_map(|&place| past.of(place).iter().copied().enumerate()).collect();
    met.sort_by_key(|&(age, _)| age);
    let mut seen = FxHashSet::default();
    met.into_iter().map(|(_, position)| position).filter(|&position| seen.insert(position)).collect()
}

/// With the most missed first, since a sheet may not have room for all.
fn missed_by_any(group: &[usize], past: &Past) -> Vec<Kind> {
    let mut misses: BTreeMap<Kind, usize> = BTreeMap::new();
    for &kind in group.iter().flat_map(|&place| past.missed_by(place)) {
        *misses.entry(kind).or_default() += 1;
    }
    let mut kinds: Vec<Kind> = misses.keys().copied().collect();
    kinds.sort_by_key(|kind| std::cmp::Reverse(misses[kind]));
    kinds
}
