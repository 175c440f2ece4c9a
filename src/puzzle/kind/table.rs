//! The table of kinds. A new kind is an entry here, a definition in `proof/kinds`, and a screen in `generate/screen.rs`.

use super::{Captures, Foresight, KindRow, Marking};
use crate::explain::difficulty::{
    self,
    Level::{self, Easy, Hard, Medium},
};
use crate::game::Game;
use crate::proof::kinds as definitions;
use crate::wording::Key;

const ANY: &[Level] = Level::ALL;

/// What a puzzle asks. It reads and prints as its name, such as `win-in-2`; numbers count the solver's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// `suran`: find every slide that completes a jare.
    Suran,
    /// `oodan`: find every slide that gives the caller a way.
    Oodan,
    /// `win-in-N`.
    WinIn(u8),
    /// `defend`: find Shisima's one move that does not lose.
    Defend,
    /// `defend-N`: find the one slide that stops a win within N.
    DefendFor(u8),
    /// `first-jare-in-N`: force the first jare while placing.
    FirstJareIn(u8),
    /// `irmaan`: find the shuttle that wins by capturing on every turn.
    Irmaan,
    /// `guarded-irmaan`: find the shuttle that wins by capturing on every second turn.
    GuardedIrmaan,
    /// `irmaan-in-N`: force a running irmaan.
    IrmaanIn(u8),
    /// `take-in-N`: win a piece.
    TakeIn(u8),
    /// `hold-N`: find the one slide that loses no piece within N.
    Hold(u8),
    /// `remove-N`: find the first removal that wins a piece within N slides.
    Remove(u8),
}

impl Kind {
    /// The name without its number, and the number.
    pub(super) fn name_parts(self) -> (&'static str, Option<u8>) {
        match self {
            Self::Suran => ("suran", None),
            Self::Oodan => ("oodan", None),
            Self::WinIn(moves) => ("win-in", Some(moves)),
            Self::Defend => ("defend", None),
            Self::DefendFor(moves) => ("defend", Some(moves)),
            Self::FirstJareIn(moves) => ("first-jare-in", Some(moves)),
            Self::Irmaan => ("irmaan", None),
            Self::GuardedIrmaan => ("guarded-irmaan", None),
            Self::IrmaanIn(moves) => ("irmaan-in", Some(moves)),
            Self::TakeIn(moves) => ("take-in", Some(moves)),
            Self::Hold(moves) => ("hold", Some(moves)),
            Self::Remove(moves) => ("remove", Some(moves)),
        }
    }
}

pub(super) static ROWS: &[KindRow] = &[
    KindRow {
        game: Game::Shax,
        levels: &[(Kind::Suran, &[Easy, Medium])],
        definition: &definitions::suran::DEFINITION,
        marking: Marking::EverySlide,
        foresight: Foresight::N,
        points: difficulty::for_suran,
        captures: Captures::Any,
        task: Key::TaskSuran,
        words: &[Key::RemindSuran],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[(Kind::Oodan, &[Easy, Medium])],
        definition: &definitions::oodan::DEFINITION,
        marking: Marking::EverySlide,
        foresight: Foresight::N,
        points: difficulty::for_oodan,
        captures: Captures::Any,
        task: Key::TaskOodan,
        words: &[Key::RemindCall],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[(Kind::WinIn(1), &[Easy])],
        definition: &definitions::win_in::DEFINITION,
        marking: Marking::Move,
        foresight: Foresight::N,
        points: |_| 0,
        captures: Captures::Any,
        task: Key::TaskWinIn,
        words: &[],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[
            (Kind::WinIn(2), ANY),
            (Kind::WinIn(3), &[Medium, Hard]),
            (Kind::WinIn(4), &[Hard]),
            (Kind::WinIn(5), &[Hard]),
            (Kind::WinIn(6), &[Hard]),
            (Kind::WinIn(7), &[Hard]),
        ],
        definition: &definitions::win_in::DEFINITION,
        marking: Marking::FirstMove,
        foresight: Foresight::N,
        points: difficulty::for_shax_win,
        captures: Captures::OneInThree,
        task: Key::TaskWinIn,
        words: &[],
        chapter: None,
    },
    KindRow {
        game: Game::Shisima,
        levels: &[(Kind::WinIn(1), ANY)],
        definition: &definitions::win_in::DEFINITION,
        marking: Marking::Move,
        foresight: Foresight::N,
        points: |_| 0,
        captures: Captures::Any,
        task: Key::TaskRow,
        words: &[],
        chapter: None,
    },
    KindRow {
        game: Game::Shisima,
        levels: &[
            (Kind::WinIn(2), ANY),
            (Kind::WinIn(3), ANY),
            (Kind::WinIn(4), ANY),
            (Kind::WinIn(5), ANY),
            (Kind::WinIn(6), ANY),
        ],
        definition: &definitions::win_in::DEFINITION,
        marking: Marking::FirstMove,
        foresight: Foresight::N,
        points: difficulty::for_shisima_win,
        captures: Captures::Any,
        task: Key::TaskWinIn,
        words: &[],
        chapter: None,
    },
    KindRow {
        game: Game::Shisima,
        levels: &[(Kind::Defend, ANY)],
        definition: &definitions::defend::FOR_EVER,
        marking: Marking::Move,
        foresight: Foresight::SlowestLoss,
        points: difficulty::for_defence,
        captures: Captures::Any,
        task: Key::TaskDefendShisima,
        words: &[],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[
            (Kind::DefendFor(1), &[Easy]),
            (Kind::DefendFor(2), &[Easy, Medium]),
            (Kind::DefendFor(3), &[Medium, Hard]),
        ],
        definition: &definitions::defend::FOR_N,
        marking: Marking::Move,
        foresight: Foresight::N,
        points: difficulty::for_defence,
        captures: Captures::Any,
        task: Key::TaskDefend,
        words: &[],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[
            (Kind::FirstJareIn(2), &[Easy, Medium]),
            (Kind::FirstJareIn(3), &[Medium, Hard]),
            (Kind::FirstJareIn(4), &[Hard]),
        ],
        definition: &definitions::first_jare_in::DEFINITION,
        marking: Marking::FirstMove,
        foresight: Foresight::N,
        points: difficulty::for_first_jare,
        captures: Captures::Any,
        task: Key::TaskFirstJareIn,
        words: &[],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[(Kind::Irmaan, ANY)],
        definition: &definitions::irmaan::RUNNING,
        marking: Marking::SlideWithBonus,
        foresight: Foresight::N,
        points: difficulty::for_running_irmaan,
        captures: Captures::BesideADecoy,
        task: Key::TaskIrmaan,
        words: &[Key::RemindIrmaan, Key::RemindBonus],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[(Kind::GuardedIrmaan, ANY)],
        definition: &definitions::irmaan::GUARDED,
        marking: Marking::SlideWithBonus,
        foresight: Foresight::OneMore,
        points: difficulty::for_guarded_irmaan,
        captures: Captures::Any,
        task: Key::TaskGuardedIrmaan,
        words: &[Key::RemindIrmaan, Key::RemindBonus],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[
            (Kind::IrmaanIn(1), ANY),
            (Kind::IrmaanIn(2), &[Medium, Hard]),
            (Kind::IrmaanIn(3), &[Hard]),
        ],
        definition: &definitions::irmaan_in::DEFINITION,
        marking: Marking::FirstMove,
        foresight: Foresight::OneMore,
        points: difficulty::for_shax_attack,
        captures: Captures::Any,
        task: Key::TaskIrmaanIn,
        words: &[Key::RemindIrmaan, Key::RemindIrmaanIn],
        chapter: None,
    },
    KindRow {
        game: Game::Shax,
        levels: &[(Kind::TakeIn(1), &[Easy, Medium])],
        definition: &definitions::take_in::BY_A_SLIDE,
        marking: Marking::Move,
        foresight: Foresight::N,
        points: difficulty::for_shax_attack,
        captures: Captures::Any,
        task: Key::TaskTakeIn,
        words: &[Key::RemindPiece],
        chapter: Some(Key::ChapterTakeIn),
    },
    KindRow {
        game: Game::Shax,
        levels: &[
            (Kind::TakeIn(2), &[Easy, Medium]),
            (Kind::TakeIn(3), &[Medium, Hard]),
            (Kind::TakeIn(4), &[Hard]),
            (Kind::TakeIn(5), &[Hard]),
        ],
        definition: &definitions::take_in::BY_A_SLIDE,
        marking: Marking::FirstMove,
        foresight: Foresight::N,
        points: difficulty::for_shax_attack,
        captures: Captures::Any,
        task: Key::TaskTakeIn,
        words: &[Key::RemindPiece],
        chapter: Some(Key::ChapterTakeIn),
    },
    KindRow {
        game: Game::Shax,
        levels: &[
            (Kind::Hold(1), &[Easy, Medium]),
            (Kind::Hold(2), &[Easy, Medium]),
            (Kind::Hold(3), &[Medium, Hard]),
        ],
        definition: &definitions::hold::DEFINITION,
        marking: Marking::Move,
        foresight: Foresight::N,
        points: difficulty::for_defence,
        captures: Captures::Any,
        task: Key::TaskHold,
        words: &[Key::RemindPiece],
        chapter: Some(Key::ChapterHold),
    },
    KindRow {
        game: Game::Shax,
        levels: &[
            (Kind::Remove(1), &[Medium]),
            (Kind::Remove(2), &[Medium]),
            (Kind::Remove(3), &[Hard]),
            (Kind::Remove(4), &[Hard]),
        ],
        definition: &definitions::take_in::BY_A_REMOVAL,
        marking: Marking::Move,
        foresight: Foresight::N,
        points: difficulty::for_removal,
        captures: Captures::Any,
        task: Key::TaskRemove,
        words: &[Key::RemindPiece, Key::RemindRemoving],
        chapter: Some(Key::ChapterRemove),
    },
];
