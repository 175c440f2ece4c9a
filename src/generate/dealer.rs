//! Deals sheets from a pool of Shisima's puzzles: the freshest for each pupil, and the best balanced.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Request, distance};
use crate::chance::Chance;
use crate::game::{BySide, Move, Position};
use crate::puzzle::{Idea, Kind, Level};

/// How often a sheet is dealt again before it is taken that no different one exists.
const DEALS_FOR_A_FRESH_SHEET: usize = 64;

/// One way of showing a puzzle. Its turned, mirrored and recoloured copies share its `class`.
#[derive(Clone, Copy)]
pub struct View {
    pub position: Position,
    pub answer: Move,
    pub kind: Kind,
    pub level: Level,
    pub idea: Option<Idea>,
    pub class: u64,
}

/// A place on a sheet: its kind, and its level if that is settled.
type Slot = (Kind, Option<Level>);

impl View {
    fn fills(&self, (kind, level): Slot) -> bool {
        self.kind == kind && level.is_none_or(|level| self.level == level)
    }

    fn goes_to_the_centre(&self) -> bool {
        self.answer.target() == self.position.board().hub
    }
}

/// When a pupil last met each position and each class, as a place in their past.
pub struct Memory {
    positions: FxHashMap<Position, usize>,
    classes: FxHashMap<u64, usize>,
}

impl Memory {
    pub fn new(met: &[Position]) -> Self {
        Self {
            positions: met.iter().copied().zip(0..).collect(),
            classes: met.iter().map(Position::class).zip(0..).collect(),
        }
    }
}

pub struct Dealer {
    count: usize,
    allow_copies: bool,
    own_level: Option<Level>,
    pool: Vec<View>,
    class_uses: FxHashMap<u64, usize>,
    position_uses: FxHashMap<Position, usize>,
    sheets_dealt: FxHashSet<Vec<u64>>,
    chance: Chance,
}

/// How much a view has been used. The least is dealt, and an earlier field outweighs the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wear {
    from_own_level: Option<(usize, Level)>,
    position_met: Option<usize>,
    is_a_copy: bool,
    /// Most puzzles are solved by a slide to the centre, and pupils would learn to guess it.
    crowds_the_centre: bool,
    class_met: Option<usize>,
    of_class: usize,
    /// On this sheet.
    of_idea: usize,
    of_answer: usize,
    /// Sides are balanced over the sheet and then within each kind, since a sheet is sorted by kind.
    of_side: usize,
    of_side_in_kind: usize,
    of_position: usize,
}

impl Dealer {
    pub fn new(request: &Request, pool: Vec<View>, own_level: Option<Level>, chance: Chance) -> Self {
        Self {
            count: request.count,
            allow_copies: request.allow_copies,
            own_level,
            pool,
            class_uses: FxHashMap::default(),
            position_uses: FxHashMap::default(),
            sheets_dealt: FxHashSet::default(),
            chance,
        }
    }

    /// The kinds take turns, and one that has run out leaves its turn to the next. It is short if all run out.
    pub fn first_sheet(&mut self, kinds: &[Kind], memory: &Memory) -> Vec<View> {
        let mut draft: Vec<View> = Vec::new();
        for turn in 0..self.count {
            let mut in_turn = kinds.iter().cycle().skip(turn % kinds.len()).take(kinds.len());
            match in_turn.find_map(|&kind| self.deal(&draft, memory, |view| view.kind == kind)) {
                Some(view) => draft.push(view),
                None => return draft,
            }
        }
        // The draft settles the kinds. Dealt again with those known, the sheet is better balanced.
        self.class_uses.clear();
        self.position_uses.clear();
        self.fresh_sheet(draft.iter().map(|view| (view.kind, None)).collect(), memory).unwrap_or(draft)
    }

    /// A sheet with the kinds and levels of `model`.
    pub fn sheet_like(&mut self, model: &[View], memory: &Memory) -> Option<Vec<View>> {
        self.fresh_sheet(model.iter().map(|view| (view.kind, Some(view.level))).collect(), memory)
    }

    /// A sheet unlike any dealt so far.
    fn fresh_sheet(&mut self, mut slots: Vec<Slot>, memory: &Memory) -> Option<Vec<View>> {
        // Slots with the least room to avoid the centre go first, so that the others can make up for them.
        slots.sort_by_cached_key(|&slot| {
            let mut views: Vec<&View> = self.pool.iter().filter(|view| view.fills(slot)).collect();
            let is_new = |view: &&View| !memory.classes.contains_key(&view.class);
            let has_new = views.iter().any(is_new);
            views.retain(|view| is_new(view) == has_new && !view.goes_to_the_centre());
            (!has_new, views.len())
        });
        for _ in 0..DEALS_FOR_A_FRESH_SHEET {
            let mut sheet = Vec::new();
            for &slot in &slots {
                sheet.push(self.deal(&sheet, memory, |view| view.fills(slot))?);
            }
            let mut contents: Vec<u64> = sheet.iter().map(|view| view.position.key()).collect();
            contents.sort_unstable();
            if self.sheets_dealt.insert(contents) {
                return Some(sheet);
            }
        }
        None
    }

    /// What two views on one sheet may not share.
    fn identity(&self, view: &View) -> u64 {
        if self.allow_copies { view.position.key() } else { view.class }
    }

    /// The least used view that suits and may join `sheet`.
    fn deal(&mut self, sheet: &[View], memory: &Memory, suits: impl Fn(&View) -> bool) -> Option<View> {
        let shown: FxHashSet<u64> = sheet.iter().map(|view| self.identity(view)).collect();
        let classes: FxHashSet<u64> = sheet.iter().map(|view| view.class).collect();
        let mut sides: BySide<FxHashMap<Kind, usize>> = BySide::default();
        let mut ideas: FxHashMap<Option<Idea>, usize> = FxHashMap::default();
        for view in sheet {
            *sides[view.position.turn()].entry(view.kind).or_default() += 1;
            *ideas.entry(view.idea).or_default() += 1;
        }
        let centre_is_full =
            sheet.iter().filter(|view| view.goes_to_the_centre()).count() >= self.count.div_ceil(2);
        let wear = |view: &View| {
            let by_kind = &sides[view.position.turn()];
            let of_side_in_kind = by_kind.get(&view.kind).copied().unwrap_or(0);
            let is_on_the_sheet = classes.contains(&view.class);
            let class_met =
                if is_on_the_sheet { Some(usize::MAX) } else { memory.classes.get(&view.class).copied() };
            Wear {
                from_own_level: self.own_level.map(|wanted| distance(wanted, view.level)),
                position_met: memory.positions.get(&view.position).copied(),
                is_a_copy: class_met.is_some(),
                crowds_the_centre: centre_is_full && view.goes_to_the_centre(),
                class_met,
                of_class: self.class_uses.get(&view.class).copied().unwrap_or(0),
                of_idea: ideas.get(&view.idea).copied().unwrap_or(0),
                of_answer: sheet.iter().filter(|other| other.answer == view.answer).count(),
                of_side: by_kind.values().sum::<usize>() + of_side_in_kind,
                of_side_in_kind,
                of_position: self.position_uses.get(&view.position).copied().unwrap_or(0),
            }
        };
        let is_free = |view: &View| suits(view) && !shown.contains(&self.identity(view));
        let mut candidates: Vec<View> = self.pool.iter().copied().filter(is_free).collect();
        let least = candidates.iter().map(wear).min()?;
        candidates.retain(|view| wear(view) == least);
        let view = self.chance.pick(&candidates)?;
        *self.class_uses.entry(view.class).or_default() += 1;
        *self.position_uses.entry(view.position).or_default() += 1;
        Some(view)
    }
}
