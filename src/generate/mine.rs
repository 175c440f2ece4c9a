//! Makes the store of puzzles, and checks one. Both need the full tables.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::hunt::{Found, Hunt};
use super::screen::Screen;
use super::store::{Shelf, Store};
use crate::chance::{Chance, fingerprint};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, Position};
use crate::progress::{Stage, Tally, Watch};
use crate::puzzle::{Idea, Kind, Level};
use crate::search::tables::Tables;

/// So many of each kind are kept at each of its levels, out of twice as many found.
pub const QUOTA: usize = 800;
/// The search for a kind ends after so many positions for each puzzle of the quota, if its levels are not full by then.
const NODES_FOR_EACH: u64 = 2_500_000;
/// The check meets a puzzle turned another way than the miner did, where the search may be far less lucky in its order.
const PATIENCE: u64 = 5_000;

/// A puzzle that was found. They sort with the cheapest to prove first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Find {
    cost: u64,
    class: u64,
    idea: Idea,
    /// The solver's pieces and the enemy's.
    material: [usize; 2],
}

/// `store`, with these kinds mined anew. The same tables and quota give the same puzzles, on any number of threads.
pub fn mine(store: &Store, kinds: &[Kind], quota: usize, tables: &Tables, watch: Watch<'_>) -> Result<Store> {
    let tally = watch.begin(Stage::Finding, kinds.len())?;
    let found: Vec<_> = kinds
        .par_iter()
        .with_max_len(1)
        .map(|&kind| gather(kind, 2 * quota, tables, &tally))
        .collect::<Result<_>>()?;
    let mut shelves = store.shelves.clone();
    shelves.retain(|shelf| !kinds.contains(&shelf.kind));
    let mut shelved: FxHashSet<u64> = shelves.iter().flat_map(|shelf| &shelf.classes).copied().collect();
    for (&kind, by_level) in kinds.iter().zip(found) {
        for (level, mut finds) in by_level {
            finds.retain(|find| !shelved.contains(&find.class));
            let mut kept = most_varied(finds, quota);
            shelved.extend(kept.iter().map(|find| find.class));
            kept.sort_by_key(|find| (find.idea, find.class));
            for alike in kept.chunk_by(|a, b| a.idea == b.idea) {
                let classes = alike.iter().map(|find| find.class).collect();
                shelves.push(Shelf { kind, level, idea: alike[0].idea, classes });
            }
        }
    }
    shelves.sort_by_key(|shelf| (shelf.kind, shelf.level, shelf.idea));
    Ok(Store { shelves })
}

/// Up to `enough` different puzzles at each level.
fn gather(
    kind: Kind,
    enough: usize,
    tables: &Tables,
    tally: &Tally<'_>,
) -> Result<BTreeMap<Level, Vec<Find>>> {
    let levels = kind.row(Game::Shax)?.levels_of(kind);
    let mut by_level: BTreeMap<Level, Vec<Find>> = levels.iter().map(|&level| (level, Vec::new())).collect();
    let mut classes = FxHashSet::default();
    let mut chance = Chance::new(fingerprint(kind.to_string().bytes()), 0);
    let mut hunt = Hunt::new(Screen::new(kind), tables)?;
    while hunt.spent() < NODES_FOR_EACH * enough as u64 / 2
        && by_level.values().any(|finds| finds.len() < enough)
    {
        tally.check()?;
        let is_wanted = |position: &Position, level: Level| {
            by_level.get(&level).is_some_and(|finds| finds.len() < enough)
                && !classes.contains(&position.class())
        };
        if let Some(Found { puzzle, is_judged: true, cost }) = hunt.play_once(&mut chance, is_wanted)?
            && let Some(idea) = puzzle.idea()
        {
            let position = puzzle.position();
            let material = [position.turn(), position.turn().other()].map(|side| position.count(side));
            let class = position.class();
            classes.insert(class);
            by_level.entry(puzzle.level()).or_default().push(Find { cost, class, idea, material });
        }
    }
    tally.step()?;
    Ok(by_level)
}

/// Each idea, with each number of pieces, gives its cheapest puzzle in turn.
fn most_varied(mut finds: Vec<Find>, quota: usize) -> Vec<Find> {
    finds.sort();
    let mut turns_had: FxHashMap<(Idea, [usize; 2]), usize> = FxHashMap::default();
    let mut by_turn = Vec::new();
    for find in finds {
        let turn = turns_had.entry((find.idea, find.material)).or_default();
        by_turn.push((*turn, find));
        *turn += 1;
    }
    by_turn.sort();
    by_turn.into_iter().take(quota).map(|(_, find)| find).collect()
}

/// Proves and judges every puzzle again. It gives their number, or the first that is at fault.
pub fn check(store: &Store, tables: &Tables, watch: Watch<'_>) -> Result<usize> {
    let all = store.shelves.iter().flat_map(|shelf| &shelf.classes);
    let count = all.clone().count();
    if all.collect::<FxHashSet<_>>().len() < count {
        return Err(Error::new(ErrorKind::Unsound, "the store holds a puzzle twice"));
    }
    let tally = watch.begin(Stage::Proving, count)?;
    let checked: Vec<Result<()>> =
        store.shelves.par_iter().with_max_len(1).map(|shelf| check_shelf(shelf, tables, &tally)).collect();
    checked.into_iter().collect::<Result<()>>()?;
    Ok(count)
}

fn check_shelf(shelf: &Shelf, tables: &Tables, tally: &Tally<'_>) -> Result<()> {
    let Shelf { kind, level, idea, .. } = *shelf;
    let at_fault = |what: String| {
        Error::new(
            ErrorKind::Unsound,
            format!("among the {level} `{kind}` puzzles that teach `{idea}`, {what}"),
        )
    };
    let mut hunt = Hunt::new(Screen::with_patience(kind, PATIENCE), tables)?;
    for &class in &shelf.classes {
        let position =
            Position::of_class(class).ok_or_else(|| at_fault(format!("{class:#x} is no position")))?;
        let found = hunt.examine(position, |_, found| found == level)?;
        if !found.is_some_and(|found| found.is_judged && found.puzzle.idea() == Some(idea)) {
            return Err(at_fault(format!("`{position}` is not one that is worth printing")));
        }
        tally.step()?;
    }
    Ok(())
}
