//! Which wrong moves a solver is likeliest to try. It is a judgement from what a move looks like, not a proof.

use std::cmp::Reverse;

use super::{Cause, Mistake};
use crate::game::{Form, Move, Position};

/// A second wrong move is named only if it has this much lure, which is a new threat's.
const WORTH_A_SECOND_SENTENCE: u8 = 3;

/// Two at most, with different slides.
pub fn most_tempting(position: &Position, answer: Move, mistakes: &[Mistake]) -> Vec<Mistake> {
    let lure = |mistake: &Mistake| lure(position, answer, mistake);
    let mut ranked = mistakes.to_vec();
    ranked.retain(|mistake| mistake.cause.is_news());
    ranked.sort_by_cached_key(|mistake| (Reverse(lure(mistake)), mistake.cause, mistake.loses_in));
    let Some(&first) = ranked.first() else { return Vec::new() };
    let second = ranked.into_iter().find(|mistake| mistake.played.bare() != first.played.bare());
    [first].into_iter().chain(second.filter(|second| lure(second) >= WORTH_A_SECOND_SENTENCE)).collect()
}

fn lure(position: &Position, answer: Move, mistake: &Mistake) -> u8 {
    let played = mistake.played;
    let solver = position.turn();
    let enemy = solver.other();
    let start = |played: Move| played.slide().map(|slide| slide.from);
    let is_same = |one: Option<_>, other: Option<_>| one.is_some() && one == other;
    let captures = played.capture().is_some();
    let runs = played.slide().is_some_and(|slide| position.form(slide) == Some(Form::Running));
    let breaks_a_jare =
        played.taken().is_some_and(|taken| position.board().completes(position.pieces(enemy), taken));
    let features = [
        (captures, 8),
        (matches!(mistake.cause, Cause::Bent | Cause::SameLine), 6),
        (played.lands_on(position.threats(enemy)), 4),
        (!(position.after(played).threats(solver) - position.threats(solver)).is_empty(), 3),
        (captures && runs, 2),
        (breaks_a_jare, 1),
        (is_same(start(played), start(answer)) || is_same(played.target(), answer.target()), 1),
    ];
    features.into_iter().filter(|&(applies, _)| applies).map(|(_, points)| points).sum()
}
