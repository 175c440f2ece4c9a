//! An estimate of difficulty from what the proof shows. `docs/puzzles.md` gives the method.

use crate::game::{Form, Move, Position};
use crate::input::named_enum;

named_enum! {
    /// How hard a puzzle is estimated to be.
    pub enum Level as "level" {
        /// A score of up to 2.
        Easy = "easy",
        /// A score of 3 or 4.
        Medium = "medium",
        /// A score of 5 or more.
        Hard = "hard",
    }
}

impl Level {
    pub(crate) fn of(score: u8) -> Self {
        match score {
            0..=2 => Self::Easy,
            3..=4 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// This many slides are a lot to look through.
const MANY_SLIDES: usize = 10;
/// A board with more pieces than this is not taken in at a glance.
pub const MOST_PIECES_WHEN_EASY: usize = 14;

/// What a solver sees without looking ahead: the right move, and the wrong ones beside it.
pub struct Glance<'a> {
    position: &'a Position,
    foresight: u8,
    first: Move,
    right: Vec<Move>,
    wrong: Vec<Move>,
}

/// The points that a kind adds to those that all kinds share. A row of the table may write its own.
pub type KindPoints = fn(&Glance<'_>) -> u8;

/// `foresight` is how many of one side's moves the solver must see ahead.
pub fn score(position: &Position, answer: &[Move], foresight: u8, for_kind: KindPoints) -> u8 {
    let right = Move::distinct(answer);
    let mut wrong = position.moves();
    wrong.retain(|played| !right.contains(&played.bare()));
    let glance = Glance { position, foresight, first: answer[0], right, wrong };
    let for_foresight = match foresight {
        0 | 1 => 0,
        2 => 1,
        3 => 3,
        more => more + 1,
    };
    let is_broad = glance.first.slide().is_some() && position.slides(position.turn()).count() >= MANY_SLIDES;
    for_foresight + u8::from(is_broad) + for_kind(&glance)
}

impl Glance<'_> {
    /// How many wrong slides or placements pass `test`.
    fn wrong_ones(&self, test: impl Fn(Move) -> bool) -> u8 {
        let passing: Vec<Move> = self.wrong.iter().copied().filter(|&played| test(played)).collect();
        Move::distinct(&passing).len() as u8
    }

    fn wrong_captures(&self) -> u8 {
        self.wrong_ones(|played| played.taken().is_some())
    }

    /// A wrong slide that captures is the likeliest trap, where the task does not warn of it.
    pub fn for_wrong_captures(&self) -> u8 {
        match self.wrong_captures() {
            0 => 0,
            1 => 3,
            _ => 4,
        }
    }

    pub fn wrong_threats(&self) -> u8 {
        self.wrong_ones(|played| self.threatens(played))
    }

    fn threatens(&self, played: Move) -> bool {
        let solver = self.position.turn();
        !(self.position.after(played).threats(solver) - self.position.threats(solver)).is_empty()
    }

    fn blocks(&self, played: Move) -> bool {
        played.lands_on(self.position.threats(self.position.turn().other()))
    }

    fn answer_closes(&self) -> bool {
        self.first.slide().is_some_and(|slide| self.position.closes(self.position.turn(), slide))
    }

    fn other_shuttles(&self, wanted: Form) -> u8 {
        let mut others = self.position.shuttles();
        others.retain(|&(slide, form)| form == wanted && !self.right.contains(&slide.into()));
        others.len() as u8
    }
}

pub fn for_suran(glance: &Glance<'_>) -> u8 {
    glance.right.len() as u8 - 1
}

pub fn for_oodan(glance: &Glance<'_>) -> u8 {
    glance.right.len().min(4) as u8 - 1 + u8::from(glance.wrong.len() >= 4)
}

pub fn for_running_irmaan(glance: &Glance<'_>) -> u8 {
    let is_crowded = glance.position.pieces_on_the_board() > MOST_PIECES_WHEN_EASY;
    let points = glance.wrong_captures().min(3) + 2 * u8::from(is_crowded);
    // The only running shuttle on the board is never hard to find.
    if glance.other_shuttles(Form::Running) == 0 { points.min(3) } else { points + 2 }
}

pub fn for_guarded_irmaan(glance: &Glance<'_>) -> u8 {
    glance.for_wrong_captures()
        + u8::from(!glance.answer_closes())
        + (glance.other_shuttles(Form::Guarded) / 2).min(2)
}

pub fn for_defence(glance: &Glance<'_>) -> u8 {
    let is_quiet = !glance.answer_closes() && !glance.blocks(glance.first);
    let decoys = glance.wrong_ones(|played| glance.blocks(played) || glance.threatens(played));
    glance.for_wrong_captures() + u8::from(is_quiet) + 2 * decoys.min(1)
}

pub fn for_first_jare(glance: &Glance<'_>) -> u8 {
    u8::from(!glance.threatens(glance.first)) + 2 * u8::from(glance.wrong_threats() >= 8)
}

pub fn for_shisima_win(glance: &Glance<'_>) -> u8 {
    u8::from(!glance.threatens(glance.first)) + 2 * glance.wrong_threats().min(1)
}

pub fn for_shax_attack(glance: &Glance<'_>) -> u8 {
    let for_a_quiet_start = if glance.answer_closes() { 0 } else { 1 + glance.wrong_threats().min(2) };
    glance.for_wrong_captures() + for_a_quiet_start
}

/// A sharp win in 2 has few pieces, so its levels are drawn more finely.
pub fn for_shax_win(glance: &Glance<'_>) -> u8 {
    let is_short_and_quiet = glance.foresight == 2 && !glance.answer_closes();
    let finer = glance.wrong_threats().min(1) + u8::from(glance.wrong_ones(|_| true) >= 7);
    for_shax_attack(glance) + if is_short_and_quiet { finer } else { 0 }
}

/// Each of twelve removals has twelve answers, so none is easy.
pub fn for_removal(_: &Glance<'_>) -> u8 {
    3
}
