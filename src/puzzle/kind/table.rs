//! The table of kinds. A new kind is an entry here, a definition in `proof/kinds`, and a screen in `generate/screen.rs`.

use super::{Captures, Foresight, KindRow, Marking};
use crate::explain::difficulty::{
    self,
    Level::{self, Easy, Hard, Medium},
};
use crate::game::Game;
use crate::proof::{Definition, kinds as definitions};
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

/// What a row is, but for the fields that it sets itself.
const fn usual(definition: &'static Definition, marking: Marking, task: Key) -> KindRow {
    KindRow {
        game: Game::Shax,
        levels: &[],
        definition,
        marking,
        foresight: Foresight::N,
        points: |_| 0,
        captures: Captures::Any,
        task,
        words: &[],
        chapter: None,
    }
}

pub(super) static ROWS: &[KindRow] = &[
    KindRow {
        levels: &[(Kind::Suran, &[Easy, Medium])],
        points: difficulty::for_suran,
        words: &[Key::RemindSuran],
        ..usual(&definitions::suran::DEFINITION, Marking::EverySlide, Key::TaskSuran)
    },
    KindRow {
        levels: &[(Kind::Oodan, &[Easy, Medium])],
        points: difficulty::for_oodan,
        words: &[Key::RemindCall],
        ..usual(&definitions::oodan::DEFINITION, Marking::EverySlide, Key::TaskOodan)
    },
    KindRow {
        levels: &[(Kind::WinIn(1), &[Easy])],
        ..usual(&definitions::win_in::DEFINITION, Marking::Move, Key::TaskWinIn)
    },
    KindRow {
        levels: &[
            (Kind::WinIn(2), ANY),
            (Kind::WinIn(3), &[Medium, Hard]),
            (Kind::WinIn(4), &[Hard]),
            (Kind::WinIn(5), &[Hard]),
            (Kind::WinIn(6), &[Hard]),
            (Kind::WinIn(7), &[Hard]),
        ],
        points: difficulty::for_shax_win,
        captures: Captures::OneInThree,
        ..usual(&definitions::win_in::DEFINITION, Marking::FirstMove, Key::TaskWinIn)
    },
    KindRow {
        game: Game::Shisima,
        levels: &[(Kind::WinIn(1), ANY)],
        ..usual(&definitions::win_in::DEFINITION, Marking::Move, Key::TaskRow)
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
        points: difficulty::for_shisima_win,
        ..usual(&definitions::win_in::DEFINITION, Marking::FirstMove, Key::TaskWinIn)
    },
    KindRow {
        game: Game::Shisima,
        levels: &[(Kind::Defend, ANY)],
        foresight: Foresight::SlowestLoss,
        points: difficulty::for_defence,
        ..usual(&definitions::defend::FOR_EVER, Marking::Move, Key::TaskDefendShisima)
    },
    KindRow {
        levels: &[
            (Kind::DefendFor(1), &[Easy]),
            (Kind::DefendFor(2), &[Easy, Medium]),
            (Kind::DefendFor(3), &[Medium, Hard]),
        ],
        points: difficulty::for_defence,
        ..usual(&definitions::defend::FOR_N, Marking::Move, Key::TaskDefend)
    },
    KindRow {
        levels: &[
            (Kind::FirstJareIn(2), &[Easy, Medium]),
            (Kind::FirstJareIn(3), &[Medium, Hard]),
            (Kind::FirstJareIn(4), &[Hard]),
        ],
        points: difficulty::for_first_jare,
        ..usual(&definitions::first_jare_in::DEFINITION, Marking::FirstMove, Key::TaskFirstJareIn)
    },
    KindRow {
        levels: &[(Kind::Irmaan, ANY)],
        points: difficulty::for_running_irmaan,
        captures: Captures::BesideADecoy,
        words: &[Key::RemindIrmaan, Key::RemindBonus],
        ..usual(&definitions::irmaan::RUNNING, Marking::SlideWithBonus, Key::TaskIrmaan)
    },
    KindRow {
        levels: &[(Kind::GuardedIrmaan, ANY)],
        foresight: Foresight::OneMore,
        points: difficulty::for_guarded_irmaan,
        words: &[Key::RemindIrmaan, Key::RemindBonus],
        ..usual(&definitions::irmaan::GUARDED, Marking::SlideWithBonus, Key::TaskGuardedIrmaan)
    },
    KindRow {
        levels: &[
            (Kind::IrmaanIn(1), ANY),
            (Kind::IrmaanIn(2), &[Medium, Hard]),
            (Kind::IrmaanIn(3), &[Hard]),
        ],
        foresight: Foresight::OneMore,
        points: difficulty::for_shax_attack,
        words: &[Key::RemindIrmaan, Key::RemindIrmaanIn],
        ..usual(&definitions::irmaan_in::DEFINITION, Marking::FirstMove, Key::TaskIrmaanIn)
    },
    KindRow {
        levels: &[(Kind::TakeIn(1), &[Easy, Medium])],
        points: difficulty::for_shax_attack,
        words: &[Key::RemindPiece],
        chapter: Some(Key::ChapterTakeIn),
        ..usual(&definitions::take_in::BY_A_SLIDE, Marking::Move, Key::TaskTakeIn)
    },
    KindRow {
        levels: &[
            (Kind::TakeIn(2), &[Easy, Medium]),
            (Kind::TakeIn(3), &[Medium, Hard]),
            (Kind::TakeIn(4), &[Hard]),
            (Kind::TakeIn(5), &[Hard]),
        ],
        points: difficulty::for_shax_attack,
        words: &[Key::RemindPiece],
        chapter: Some(Key::ChapterTakeIn),
        ..usual(&definitions::take_in::BY_A_SLIDE, Marking::FirstMove, Key::TaskTakeIn)
    },
    KindRow {
        levels: &[
            (Kind::Hold(1), &[Easy, Medium]),
            (Kind::Hold(2), &[Easy, Medium]),
            (Kind::Hold(3), &[Medium, Hard]),
        ],
        points: difficulty::for_defence,
        words: &[Key::RemindPiece],
        chapter: Some(Key::ChapterHold),
        ..usual(&definitions::hold::DEFINITION, Marking::Move, Key::TaskHold)
    },
    KindRow {
        levels: &[
            (Kind::Remove(1), &[Medium]),
            (Kind::Remove(2), &[Medium]),
            (Kind::Remove(3), &[Hard]),
            (Kind::Remove(4), &[Hard]),
        ],
        points: difficulty::for_removal,
        words: &[Key::RemindPiece, Key::RemindRemoving],
        chapter: Some(Key::ChapterRemove),
        ..usual(&definitions::take_in::BY_A_REMOVAL, Marking::Move, Key::TaskRemove)
    },
];
