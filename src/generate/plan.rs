//! Turns a shax request into slots: the kind and level of each puzzle on a sheet.

use super::mix::mix;
use super::screen::plainer_ideas;
use super::store::{Shelf, Store};
use super::{Request, distance};
use crate::error::{Error, Result, Setting, phrase};
use crate::game::joined;
use crate::puzzle::{Idea, Kind, KindRow, Level};

/// What one puzzle of a sheet must be.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub kind: Kind,
    pub row: &'static KindRow,
    pub level: Level,
    /// The request's own, which is never given up.
    pub idea: Option<Idea>,
}

/// From easy to hard. `round` chooses among the mixes.
pub fn slots(request: &Request, own_level: Option<Level>, round: u64) -> Result<Vec<Slot>> {
    let orders = match own_level {
        Some(level) => orders_near(request, level, round)?,
        None => orders(request, round)?,
    };
    let mut slots = Vec::new();
    for (kind, level, idea) in orders {
        slots.push(Slot { kind, row: kind.row(request.game)?, level, idea });
    }
    slots.sort_by_key(|slot| (slot.level, slot.row.foresight_of(slot.kind), slot.kind));
    Ok(slots)
}

/// A kind at a level, with the idea that was asked for.
type Order = (Kind, Level, Option<Idea>);

fn orders(request: &Request, round: u64) -> Result<Vec<Order>> {
    if !request.ideas.is_empty() {
        return by_idea(request);
    }
    let chosen = if request.kinds.is_empty() {
        mix(request.level, round).take(request.count).collect()
    } else {
        by_kind(request)?
    };
    Ok(chosen.into_iter().map(|(kind, level)| (kind, level, None)).collect())
}

/// At `wanted`, or for a kind or an idea that does not come so, at the nearest level that it has.
fn orders_near(request: &Request, wanted: Level, round: u64) -> Result<Vec<Order>> {
    let at = |level: Option<Level>| Request { level, ..request.clone() };
    if let Ok(exact) = orders(&at(Some(wanted)), round) {
        return Ok(exact);
    }
    let mut levels = Level::ALL.to_vec();
    levels.sort_by_key(|&level| distance(wanted, level));
    let nearest = |order @ (kind, _, idea): Order| {
        let offer = |&level: &Level| match idea {
            Some(idea) => offers(&at(Some(level)), idea).ok().map(|offers| offers[0]),
            None => kind.comes_at(request.game, Some(level)).then_some((kind, level, None)),
        };
        levels.iter().find_map(offer).unwrap_or(order)
    };
    Ok(orders(&at(None), round)?.into_iter().map(nearest).collect())
}

/// Shares `count` among `takers`, who take turns. For each: whose turn, and how many turns it has had, out of how many.
fn turns(count: usize, takers: usize) -> impl Iterator<Item = (usize, usize, usize)> {
    (0..count).map(move |index| (index % takers, index / takers, (count - index % takers).div_ceil(takers)))
}

/// The ideas take turns, and each climbs through its levels.
fn by_idea(request: &Request) -> Result<Vec<Order>> {
    let offers: Vec<Vec<Order>> =
        request.ideas.iter().map(|&idea| offers(request, idea)).collect::<Result<_>>()?;
    let mut chosen = Vec::new();
    for (turn, round, rounds) in turns(request.count, offers.len()) {
        let levels: Vec<&[Order]> = offers[turn].chunk_by(|(_, a, _), (_, b, _)| a == b).collect();
        let at_level = levels[round * levels.len() / rounds];
        chosen.push(at_level[round % at_level.len()]);
    }
    Ok(chosen)
}

/// Where the request can find an idea, by level. Unless it names kinds, it gets the shortest that have plenty.
fn offers(request: &Request, idea: Idea) -> Result<Vec<Order>> {
    const KINDS_AT_A_LEVEL: usize = 2;
    let all: Vec<&Shelf> = Store::built_in()?.shelves.iter().filter(|shelf| shelf.idea == idea).collect();
    let mut shelves = all.clone();
    shelves.retain(|shelf| request.kinds.is_empty() || request.kinds.contains(&shelf.kind));
    shelves.retain(|shelf| request.level.is_none_or(|level| level == shelf.level));
    if shelves.is_empty() {
        let plainer = left_to_the_search(request, idea);
        return if plainer.is_empty() { Err(not_on_offer(idea, &all)) } else { Ok(plainer) };
    }
    if shelves.iter().any(|shelf| shelf.has_plenty()) {
        shelves.retain(|shelf| shelf.has_plenty());
    }
    shelves.sort_by_key(|shelf| (shelf.level, shelf.kind.moves()));
    let most = if request.kinds.is_empty() { KINDS_AT_A_LEVEL } else { usize::MAX };
    let shortest =
        shelves.chunk_by(|a, b| a.level == b.level).flat_map(|at_level| at_level.iter().take(most));
    Ok(shortest.map(|shelf| (shelf.kind, shelf.level, Some(idea))).collect())
}

fn left_to_the_search(request: &Request, idea: Idea) -> Vec<Order> {
    let level = request.level.unwrap_or(Level::Hard);
    let mut kinds = request.kinds.clone();
    kinds.retain(|&kind| kind.comes_at(request.game, Some(level)) && plainer_ideas(kind).contains(&idea));
    kinds.into_iter().map(|kind| (kind, level, Some(idea))).collect()
}

fn not_on_offer(idea: Idea, shelves: &[&Shelf]) -> Error {
    let kind_and_levels = |shelves: &[&Shelf]| {
        format!("{} ({})", shelves[0].kind, joined(shelves.iter().map(|shelf| shelf.level), ", "))
    };
    let comes_as = joined(shelves.chunk_by(|a, b| a.kind == b.kind).map(kind_and_levels), ", ");
    Error::input(format!("found no such puzzles that teach `{idea}`: it comes in {comes_as}")).with_remedy(
        phrase!["relax ", Setting::Kind, " or ", Setting::Level, ", or choose another ", Setting::Idea],
    )
}

fn by_kind(request: &Request) -> Result<Vec<(Kind, Level)>> {
    let kinds = &request.kinds;
    if let Some(level) = request.level
        && let Some(&kind) = kinds.iter().find(|kind| !kind.comes_at(request.game, request.level))
    {
        let levels = joined(kind.row(request.game)?.levels_of(kind), " or ");
        return Err(Error::input(format!("found no {level} `{kind}` puzzles: that kind comes as {levels}"))
            .with_remedy(phrase!["relax ", Setting::Level, ", or choose another ", Setting::Kind]));
    }
    // The kinds take turns, and each climbs through its levels over the rounds that it gets.
    let mut chosen = Vec::new();
    for (turn, round, rounds) in turns(request.count, kinds.len()) {
        let levels = kinds[turn].row(request.game)?.levels_of(kinds[turn]);
        chosen.push((kinds[turn], request.level.unwrap_or(levels[round * levels.len() / rounds])));
    }
    Ok(chosen)
}
