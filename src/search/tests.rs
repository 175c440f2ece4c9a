use proptest::prelude::*;
use rustc_hash::FxHashSet;

use super::tables::tests::{small_materials, small_tables};
use super::tables::{Tables, random_position};
use super::*;
use crate::chance::Chance;
use crate::game::{Board, Form, Game, Move, Outcome, Points, Position, Record, Setup, Side, joined};
use crate::puzzle::{Kind, Puzzle};

fn rows(table: &'static str) -> impl Iterator<Item = (Position, Vec<&'static str>)> {
    let cells = table.lines().skip(1).map(|line| line.split('\t').chain(["", "", ""]).collect::<Vec<_>>());
    cells.map(|cells| (Position::parse(Game::Shax, cells[0]).unwrap(), cells))
}

#[test]
fn every_shuttle_is_judged_as_in_the_reference() {
    for (position, cells) in rows(include_str!("../../tests/reference/shax-irmaan.tsv")) {
        let mut search = IrmaanSearch::new(u64::MAX);
        let survey = search.survey(&position).unwrap();
        for (form, cell) in [(Form::Running, cells[1]), (Form::Guarded, cells[2])] {
            let judged = survey
                .iter()
                .filter(|s| s.form == form)
                .map(|s| format!("{}={:?}", s.slide, s.standing).to_lowercase());
            assert_eq!(joined(judged, " "), cell, "{position}");
        }
        let running = survey.iter().filter(|s| s.form == Form::Running);
        assert_eq!(
            joined(running.flat_map(|s| search.keeping_moves(&position, s.slide).unwrap()), " "),
            cells[3]
        );
    }
}

#[test]
fn irmaans_are_forced_as_in_the_reference() {
    for (position, cells) in rows(include_str!("../../tests/reference/shax-irmaan-in.tsv")) {
        let mut search = IrmaanSearch::new(u64::MAX);
        let fewest = (0..=3).find(|&moves| search.forces(&position, moves).unwrap());
        assert_eq!(fewest, cells[1].parse().ok(), "{position}");
        let forces = |&first: &Move| {
            fewest.is_some_and(|n| n > 0 && search.forces_after(&position, first, n).unwrap())
        };
        assert_eq!(joined(position.sorted_moves().into_iter().filter(forces), " "), cells[2], "{position}");
    }
}

/// Sliding positions with few enough pieces for short wins to be common.
fn endings() -> impl Strategy<Value = Position> {
    (any::<u64>(), 3..9_usize, 3..7_usize).prop_map(|(seed, own, enemy)| {
        let mut points = Game::Shax.board().points.sorted();
        Chance::new(seed, 0).shuffle(&mut points);
        let pieces = crate::game::BySide { black: &points[..own], white: &points[own..own + enemy] }
            .map(|part| part.iter().copied().collect::<Points>());
        Setup { pieces, turn: Some(Side::Black), ..Setup::empty(Game::Shax) }.validate().unwrap()
    })
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(300))]

    #[test]
    fn the_search_and_the_checker_agree(position in endings()) {
        let solution = solve(&position, 4).unwrap();
        for moves in 1..=4 {
            let is_puzzle = solution.win_in == Some(moves) && Move::distinct(&solution.best).len() == 1 && solution.best != [Move::Call];
            let proved = Puzzle::prove(Kind::WinIn(moves), position).ok();
            prop_assert_eq!(proved.as_ref().map(Puzzle::answer), is_puzzle.then_some(&solution.best[..]));
        }
    }

    #[test]
    fn verdicts_survive_every_symmetry_and_a_swap_of_colours(position in endings()) {
        let verdicts = |position: &Position| {
            let solution = solve(position, 3).unwrap();
            let levels = [Kind::Suran, Kind::GuardedIrmaan, Kind::DefendFor(2), Kind::WinIn(2)].map(|kind| Puzzle::prove(kind, *position).ok().map(|puzzle| puzzle.answer().len()));
            (solution.win_in, solution.best.len(), irmaans(position).unwrap().len(), levels, position.class())
        };
        let expected = verdicts(&position);
        for image in (0..Board::SYMMETRIES).map(|symmetry| position.image(symmetry)) {
            prop_assert_eq!(verdicts(&image), expected);
            prop_assert_eq!(verdicts(&image.colours_swapped()), expected);
        }
    }

    #[test]
    fn bitboards_see_the_same_jares_as_the_rules(position in endings()) {
        let (own, enemy) = jares::sides(&position);
        prop_assert_eq!(shax_threats(&position, Side::Black), position.threats(Side::Black));
        let slides = slide_set::Slides::between(own, (own | enemy).complement());
        let listed = |slides: slide_set::Slides| -> FxHashSet<_> {
            slides.each().map(|slide| crate::game::Slide { from: slide.ends().0.into(), to: slide.ends().1.into() }).collect()
        };
        prop_assert_eq!(listed(slides), position.slides(Side::Black).collect());
        let closing = position.slides(Side::Black).filter(|&slide| position.closes(Side::Black, slide));
        prop_assert_eq!(listed(slides & jares::closing_slides(own)), closing.collect());
        prop_assert_eq!(jares::slides(own, (own | enemy).complement()).count(), position.slides(Side::Black).count());
    }
}

#[test]
fn shisima_verdicts_survive_symmetry_and_never_outlast_the_checkers_horizon() {
    for position in reachable() {
        assert!(!matches!(verdict(&position), Verdict::Win(7..) | Verdict::Loss(7..)));
        for symmetry in 0..Board::SYMMETRIES {
            assert_eq!(verdict(&position.image(symmetry).colours_swapped()), verdict(&position));
        }
    }
}

/// The hard player picks among the moves of the highest merit, so all of those are followed.
#[test]
fn hard_shisima_never_loses_on_any_line() {
    for (computer, starter) in
        Side::BOTH.into_iter().flat_map(|side| Side::BOTH.map(|starter| (side, starter)))
    {
        let start = Position::parse(Game::Shisima, &format!("start; turn: {starter}")).unwrap();
        let (mut open, mut seen) = (vec![start], FxHashSet::default());
        while let Some(position) = open.pop() {
            assert_ne!(position.outcome(), Some(Outcome::Win(computer.other())));
            let mut moves = position.moves();
            if position.turn() == computer && !moves.is_empty() {
                let merit = |m: &Move| verdict(&position.after(*m)).for_last_mover().merit();
                let best = moves.iter().map(merit).max();
                moves.retain(|m| Some(merit(m)) == best);
                for seed in 0..8 {
                    assert!(
                        moves.contains(
                            &choose_move(
                                &Record::new(position),
                                Strength::Hard,
                                &Tables::NONE,
                                &mut Chance::new(seed, 0)
                            )
                            .unwrap()
                            .unwrap()
                        )
                    );
                }
            }
            open.extend(moves.into_iter().map(|m| position.after(m)).filter(|&next| seen.insert(next)));
        }
        assert!(seen.len() > 100);
    }
}

#[test]
fn search_never_contradicts_the_tables_and_proves_wins_and_losses_without_them() {
    let tables = small_tables();
    let mut chance = Chance::new(4, 0);
    let mut proved = FxHashSet::default();
    for material in small_materials().flat_map(|material| [material; 12]) {
        let position = random_position(material, &mut chance);
        let exact = Judge::without_search(&tables).verdicts(&position).unwrap();
        let searched = Judge::new(&Tables::NONE, 4, 100_000).verdicts(&position).unwrap();
        assert!(
            exact.value.is_some() && searched.value.is_none_or(|value| Some(value) == exact.value),
            "{position}"
        );
        for (played, value) in searched.each {
            assert!(value.is_none() || value == exact.of(played), "{position}: {played}");
        }
        proved.insert(searched.value);
    }
    assert_eq!(proved, FxHashSet::from_iter([None, Some(Value::Win), Some(Value::Loss)]));
}

#[test]
fn pieces_are_won_as_in_the_reference() {
    let table = include_str!("../../tests/reference/shax-crowded.tsv");
    for cells in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let (Kind::TakeIn(moves) | Kind::Remove(moves)) = cells[0].parse().unwrap() else { continue };
        let position = Position::parse(Game::Shax, cells[1]).unwrap();
        let mut search = PieceSearch::default();
        let winning = search.winning_moves(&position, moves);
        let is_a_puzzle =
            Move::distinct(&winning).len() == 1 && search.winning_moves(&position, moves - 1).is_empty();
        assert_eq!(if is_a_puzzle { joined(winning, " ") } else { "none".into() }, cells[2], "{position}");
    }
}
