//! The kinds on a shax sheet that asks for none.

use crate::puzzle::Kind::{self, DefendFor, FirstJareIn, Hold, Irmaan, Remove, Suran, TakeIn, WinIn};
use crate::puzzle::Level::{self, Easy, Hard, Medium};

const SHEET: usize = 6;

/// Each six has a win, an irmaan and three crowded boards, and any start of it has a spread of kinds and levels.
/// Two sixes running meet every phase.
#[rustfmt::skip]
const GRADED: &[(Kind, Level)] = &[
    (WinIn(1), Easy), (Irmaan, Medium), (TakeIn(3), Hard), (Hold(1), Easy), (TakeIn(2), Easy), (Remove(1), Medium),
    (TakeIn(1), Easy), (Irmaan, Medium), (WinIn(3), Hard), (Hold(1), Easy), (FirstJareIn(2), Easy), (TakeIn(2), Medium),
    (TakeIn(1), Easy), (WinIn(2), Medium), (TakeIn(3), Hard), (Irmaan, Easy), (DefendFor(1), Easy), (Remove(2), Medium),
    (WinIn(2), Easy), (Hold(2), Medium), (TakeIn(3), Hard), (Irmaan, Easy), (TakeIn(1), Easy), (FirstJareIn(3), Medium),
];

/// For a child who has just learned the rules: each is decided by the other side's next move, or sooner.
#[rustfmt::skip]
const EASY: &[Kind] = &[
    WinIn(1), TakeIn(1), Hold(1), Suran, DefendFor(1), WinIn(1),
    WinIn(1), TakeIn(1), Hold(1), FirstJareIn(2), DefendFor(1), WinIn(1),
];

// No six has both a placing and a removal, since the rules for both would crowd the page.
#[rustfmt::skip]
const MEDIUM: &[Kind] = &[
    WinIn(3), TakeIn(2), Irmaan, Hold(2), Remove(2), DefendFor(2),
    WinIn(2), TakeIn(2), Irmaan, Hold(2), TakeIn(3), FirstJareIn(3),
];

#[rustfmt::skip]
const HARD: &[Kind] = &[
    WinIn(4), TakeIn(4), Irmaan, Hold(3), Remove(3), DefendFor(3),
    WinIn(3), TakeIn(3), Irmaan, Hold(3), TakeIn(5), FirstJareIn(3),
];

/// Endless. Each `round` starts one sheet further on.
pub fn mix(level: Option<Level>, round: u64) -> impl Iterator<Item = (Kind, Level)> {
    let at = |kinds: &[Kind], level: Level| kinds.iter().map(|&kind| (kind, level)).collect();
    let orders: Vec<(Kind, Level)> = match level {
        None => GRADED.to_vec(),
        Some(Easy) => at(EASY, Easy),
        Some(Medium) => at(MEDIUM, Medium),
        Some(Hard) => at(HARD, Hard),
    };
    let sheets = (orders.len() / SHEET) as u64;
    orders.into_iter().cycle().skip(SHEET * (round % sheets) as usize)
}
