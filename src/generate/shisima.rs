//! Chooses among Shisima's puzzles, which are few enough to list.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::dealer::{Dealer, Memory, View};
use super::screen::Screen;
use super::{Request, Taker, confirm};
use crate::chance::Chance;
use crate::error::{Error, Result, Setting, phrase};
use crate::game::{Position, joined};
use crate::progress::Tally;
use crate::puzzle::{Kind, Level, Puzzle};
use crate::search::reachable;

pub fn generate(request: &Request, takers: &[Taker<'_>], tally: &Tally<'_>) -> Result<Vec<Puzzle>> {
    let mut sheets: Vec<Vec<View>> = vec![Vec::new(); takers.len()];
    let mut groups: BTreeMap<(Option<Level>, &[Kind]), Vec<usize>> = BTreeMap::new();
    for (index, taker) in takers.iter().enumerate() {
        groups.entry((taker.level, taker.missed)).or_default().push(index);
    }
    for mut group in groups.into_values() {
        let (request, level) = takers[group[0]].order(request);
        // The first sheet is the model for the rest, so it goes to someone with the usual past, not to a newcomer.
        let pasts: Vec<usize> = group.iter().map(|&index| takers[index].met.len()).collect();
        let alike = |index: usize| pasts.iter().filter(|&&length| length == takers[index].met.len()).count();
        group.sort_by_cached_key(|&index| std::cmp::Reverse(alike(index)));
        let memories: Vec<Memory> = group.iter().map(|&index| Memory::new(takers[index].met)).collect();
        for (index, sheet) in group.into_iter().zip(deal_to_group(&request, level, &memories)?) {
            sheets[index] = sheet;
        }
    }
    let mut proved: FxHashMap<(Kind, Position), Puzzle> = FxHashMap::default();
    let mut puzzles = Vec::new();
    for view in sheets.into_iter().flatten() {
        let puzzle = match proved.entry((view.kind, view.position)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(confirm(view.kind, view.position, Some(vec![view.answer]))?),
        };
        puzzles.push(puzzle.clone());
        tally.step()?;
    }
    Ok(puzzles)
}

/// A different sheet for each of `memories`, all of the same kinds and levels.
fn deal_to_group(request: &Request, own_level: Option<Level>, memories: &[Memory]) -> Result<Vec<Vec<View>>> {
    let Some((first, others)) = memories.split_first() else { return Ok(Vec::new()) };
    let chooses_nothing = request.kinds.is_empty() && request.ideas.is_empty();
    let level = match own_level {
        None => request.level,
        Some(_) if chooses_nothing => own_level,
        Some(_) => None,
    };
    let request = &Request { level, ..request.clone() };
    let kinds = match (&request.kinds[..], request.level) {
        ([], _) if !request.ideas.is_empty() => Kind::all(request.game),
        ([], None | Some(Level::Easy)) => vec![Kind::WinIn(1), Kind::WinIn(2)],
        ([], Some(Level::Medium | Level::Hard)) => (2..=6).map(Kind::WinIn).collect(),
        (kinds, _) => kinds.to_vec(),
    };
    let chance = Chance::new(request.seed, own_level.map_or(0, |level| 1 + level as u64));
    let mut dealer = Dealer::new(request, pool(request, &kinds)?, own_level, chance);
    let model = dealer.first_sheet(&kinds, first);
    if model.len() < request.count {
        return Err(too_few(request, &kinds, model.len()));
    }
    let mut sheets = vec![model];
    for memory in others {
        let sheet = dealer.sheet_like(&sheets[0], memory);
        sheets.push(sheet.ok_or_else(|| too_few_sheets(sheets.len(), memories.len()))?);
    }
    Ok(sheets)
}

/// Every view of every puzzle that the request allows.
pub fn pool(request: &Request, kinds: &[Kind]) -> Result<Vec<View>> {
    let excluded = request.excluded();
    let mut wanted = Kind::all(request.game);
    wanted.retain(|kind| kinds.contains(kind));
    let mut screens: Vec<(Kind, Screen)> = wanted.into_iter().map(|kind| (kind, Screen::new(kind))).collect();
    let mut classes: FxHashMap<(Kind, u64), Puzzle> = FxHashMap::default();
    let mut pool = Vec::new();
    for position in reachable() {
        for &mut (kind, ref mut screen) in &mut screens {
            let [answer] = screen.answer(&position)[..] else { continue };
            let class = position.class();
            if excluded.contains(&class) {
                continue;
            }
            let proved = match classes.entry((kind, class)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(confirm(kind, position, Some(vec![answer]))?),
            };
            if request.allows(proved) {
                pool.push(View { position, answer, kind, level: proved.level(), idea: proved.idea(), class });
            }
        }
    }
    Ok(pool)
}

fn too_few(request: &Request, kinds: &[Kind], exist: usize) -> Error {
    let level = request.level.map_or(String::new(), |level| format!("{level} "));
    let teaching = if request.ideas.is_empty() {
        String::new()
    } else {
        format!(" that teach `{}`", joined(&request.ideas, "` or `"))
    };
    let outside = if request.exclude.is_empty() { "" } else { " outside the excluded ones" };
    let counted =
        if request.allow_copies { "copies included" } else { "counting turned and mirrored copies as one" };
    let message = format!(
        "Shisima has only {exist} {level}`{}` puzzles{teaching}{outside}, {counted}, and {} were asked for",
        joined(kinds, "`, `"),
        request.count
    );
    Error::input(message).with_remedy(match (exist, request.allow_copies) {
        (0, _) if !request.ideas.is_empty() => {
            phrase!["relax ", Setting::Kind, " or ", Setting::Level, ", or choose another ", Setting::Idea]
        }
        (0, _) => phrase!["relax ", Setting::Level, ", or choose another ", Setting::Kind]
            .or_also(phrase!["; or leave out ", Setting::Exclude]),
        (_, true) => phrase!["use ", Setting::Count, format!(" {exist}, or add another "), Setting::Kind],
        (_, false) => phrase![
            "use ",
            Setting::Count,
            format!(" {exist}, add another "),
            Setting::Kind,
            ", or use ",
            Setting::AllowCopies,
            " for turned and mirrored copies"
        ],
    })
}

fn too_few_sheets(found: usize, needed: usize) -> Error {
    Error::input(format!("found only {found} different Shisima sheets of this kind, and {needed} are needed"))
        .with_remedy(phrase!["raise ", Setting::Count, ", or add another ", Setting::Kind])
}
