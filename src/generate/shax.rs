//! Fills a request's shax slots from the store, and by search where that runs out. Only the proofs are shared among
//! threads, so neither their number nor their timing can change a sheet.

use std::collections::hash_map::Entry;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::hunt::{Found, Hunt};
use super::plan::{self, Slot};
use super::stock::{Dealt, Stock};
use super::store::Store;
use super::{Generated, Request, Taker, confirm};
use crate::chance::Chance;
use crate::error::{Error, Result, Setting, phrase};
use crate::game::Position;
use crate::limits;
use crate::progress::Tally;
use crate::puzzle::{Kind, Level, Puzzle};
use crate::search::tables::Tables;

/// `round` chooses among the mixes.
pub fn generate(
    request: &Request,
    round: u64,
    takers: &[Taker<'_>],
    tally: &Tally<'_>,
) -> Result<Generated<Vec<Puzzle>>> {
    let mut chance = Chance::new(request.seed, 0);
    let mut taken = request.excluded();
    let mut stock = Stock::new(Store::built_in()?, &taken);
    let met: Vec<FxHashSet<u64>> =
        takers.iter().map(|taker| taker.met.iter().map(Position::class).collect()).collect();
    let mut dealt: Vec<Dealt> = Vec::new();
    for (taker, met) in takers.iter().zip(&met) {
        let (request, level) = taker.order(request);
        dealt.extend(stock.sheet(&plan::slots(&request, level, round)?, met, &mut chance));
    }
    let prove = |dealt: &Dealt| -> Result<Option<Puzzle>> {
        let Some(position) = dealt.position else { return Ok(None) };
        let puzzle = confirm(dealt.slot.kind, position, None)?;
        tally.step()?;
        Ok(Some(puzzle))
    };
    let mut filled: Vec<Option<Puzzle>> =
        dealt.par_iter().with_max_len(1).map(prove).collect::<Result<_>>()?;

    taken.extend(dealt.iter().filter_map(|dealt| Some(dealt.position?.class())));
    let no_tables = Tables::NONE;
    let mut hunts: FxHashMap<Kind, Hunt<'_>> = FxHashMap::default();
    let mut plainer = 0;
    for (index, lacking) in dealt.iter().enumerate().filter(|(_, dealt)| dealt.position.is_none()) {
        let hunt = match hunts.entry(lacking.slot.kind) {
            Entry::Occupied(begun) => begun.into_mut(),
            Entry::Vacant(new) => new.insert(Hunt::for_plainer_puzzles(lacking.slot.kind, &no_tables)?),
        };
        let is_fresh = |class: u64| !taken.contains(&class) && !met[index / request.count].contains(&class);
        let found = search(hunt, lacking, is_fresh, &mut chance, tally)?;
        let Found { puzzle, is_judged, .. } = found.ok_or_else(|| unfilled(lacking.slot, &filled))?;
        taken.insert(puzzle.position().class());
        plainer += usize::from(!is_judged);
        filled[index] = Some(puzzle);
        tally.step()?;
    }
    Ok(Generated { made: filled.into_iter().flatten().collect(), plainer })
}

fn search(
    hunt: &mut Hunt<'_>,
    lacking: &Dealt,
    is_fresh: impl Fn(u64) -> bool,
    chance: &mut Chance,
    tally: &Tally<'_>,
) -> Result<Option<Found>> {
    let Dealt { slot, side, may_capture, .. } = *lacking;
    let is_wanted = |position: &Position, level: Level| {
        level == slot.level && position.turn() == side && is_fresh(position.class())
    };
    let suits = |Found { puzzle, .. }: &Found| {
        slot.idea.is_none_or(|idea| puzzle.idea() == Some(idea))
            && (may_capture || puzzle.answer()[0].taken().is_none())
    };
    let limit = hunt.spent() + limits::SLOT_NODES;
    while hunt.spent() < limit {
        tally.check()?;
        if let Some(found) = hunt.play_once(chance, is_wanted)?.filter(suits) {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn unfilled(slot: Slot, filled: &[Option<Puzzle>]) -> Error {
    let found = filled.iter().flatten().count();
    let teaching = slot.idea.map_or(String::new(), |idea| format!(" that teaches `{idea}`"));
    Error::input(format!(
        "found {found} of {} puzzles, then no further {} `{}`{teaching} within the search's budget",
        filled.len(),
        slot.level,
        slot.kind
    ))
    .with_remedy(
        phrase!["lower ", Setting::Count, ", relax ", Setting::Level, ", or add another ", Setting::Kind]
            .or_also(phrase!["; or leave out ", Setting::Exclude]),
    )
}
