//! What the generator promises of a set.

use std::collections::BTreeSet;

use super::{collection, set};
use crate::game::{Form, Phase};
use crate::generate::generate_sheets;
use crate::progress::Watch;
use crate::puzzle::Sheets;
use crate::search::Judge;
use crate::search::tables::tests::small_tables;
use crate::{Game, Idea, Kind, Level, Move, Position, Puzzle, Request, Side, Value, generate};

/// Whether the answer alone wins, or in a defence saves the game. Placing needs no tables, and need not be sharp.
/// None, if the board is too full for the small tables.
fn move_matters(puzzle: &Puzzle) -> Option<bool> {
    let (position, tables) = (puzzle.position(), small_tables());
    let mut judge = Judge::without_search(&tables);
    let (judged, least) = match puzzle.kind() {
        Kind::FirstJareIn(_) => (puzzle.answer().to_vec(), Value::Win),
        Kind::WinIn(2..) => (position.moves(), Value::Win),
        Kind::DefendFor(_) => (position.moves(), Value::Draw),
        _ => return None,
    };
    let mut matters = true;
    for played in judged {
        matters &= (judge.after(&position, played).unwrap()? >= least) == puzzle.answer().contains(&played);
    }
    Some(matters)
}

/// What a pupil writes, captures aside.
fn written(puzzle: &Puzzle) -> Vec<Move> {
    Move::distinct(puzzle.answer())
}

fn is_guessable(puzzle: &Puzzle) -> bool {
    let mut captures = puzzle.position().moves();
    captures.retain(|played| played.taken().is_some());
    Move::distinct(&captures) == [puzzle.answer()[0].bare()]
}

/// Whether some slide by the other side, with a capture if it makes a jare, leads here.
fn has_a_last_move(position: &Position) -> bool {
    let mover = position.turn().other();
    position.slides(mover).any(|back| {
        let before = position.passed().after(back.into()).passed();
        before.closes(mover, back.back())
            || before.play(back.back().into()).is_ok_and(|after| after == *position)
    })
}

fn assert_worth_printing(puzzles: &[Puzzle]) {
    assert!(puzzles.is_sorted_by_key(Puzzle::level));
    for page in puzzles.windows(6) {
        assert_eq!(BTreeSet::from_iter(page.iter().map(written)).len(), 6, "{page:?}");
    }
    let of = |test: fn(Kind) -> bool| puzzles.iter().filter(move |puzzle| test(puzzle.kind()));
    let long_wins = || of(|kind| matches!(kind, Kind::WinIn(2..)));
    assert!(
        3 * long_wins().filter(|puzzle| puzzle.answer()[0].taken().is_none()).count() >= long_wins().count()
    );
    assert!(3 * long_wins().filter(|puzzle| is_guessable(puzzle)).count() <= long_wins().count());
    assert!(!of(|kind| kind == Kind::Irmaan).any(is_guessable));
    for puzzle in puzzles {
        let position = puzzle.position();
        let solver = position.turn();
        let [own, enemies] = [solver, solver.other()].map(|side| position.count(side));
        let slides = position.slides(solver).count();
        assert_ne!(move_matters(puzzle), Some(false), "{puzzle:?}");
        assert!(puzzle.level() != Level::Easy || own + enemies <= 14 || slides <= 6);
        if position.phase() == Phase::Sliding {
            assert!(slides >= 4 && own <= enemies + 3);
        }
        if matches!(puzzle.kind(), Kind::TakeIn(_) | Kind::Hold(_) | Kind::Remove(_)) {
            assert!(own + enemies >= 14 && own.abs_diff(enemies) <= 2, "{position}");
        }
        if (puzzle.kind(), puzzle.level()) == (Kind::Irmaan, Level::Hard) {
            assert!(position.shuttles().iter().filter(|(_, form)| *form == Form::Running).count() > 1);
        }
        if matches!(puzzle.kind(), Kind::WinIn(_) | Kind::DefendFor(_)) {
            assert!(has_a_last_move(&position), "{position}");
        }
    }
}

#[test]
fn generated_sets_are_worth_printing() {
    for (seed, kinds) in (1..).zip([
        vec![],
        vec![Kind::WinIn(2)],
        vec![Kind::WinIn(3), Kind::WinIn(5)],
        vec![Kind::Irmaan],
        vec![Kind::DefendFor(1), Kind::DefendFor(2), Kind::DefendFor(3)],
        vec![Kind::TakeIn(2), Kind::Hold(2), Kind::Remove(2)],
        vec![Kind::FirstJareIn(3), Kind::FirstJareIn(4)],
        Kind::all(Game::Shax),
    ]) {
        let puzzles =
            generate(&Request { kinds, count: 24, ..Request::new(Game::Shax, seed) }).unwrap().puzzles;
        assert_worth_printing(&puzzles);
        assert_eq!(puzzles.iter().map(|puzzle| puzzle.position().class()).collect::<BTreeSet<_>>().len(), 24);
        assert_eq!(puzzles.iter().filter(|puzzle| puzzle.position().turn() == Side::Black).count(), 12);
        assert!(
            puzzles.windows(2).all(|pair| pair[0].idea() != pair[1].idea()),
            "{:?}",
            puzzles.iter().map(Puzzle::idea).collect::<Vec<_>>()
        );
        let material = |puzzle: &Puzzle| {
            let position = puzzle.position();
            [position.turn(), position.turn().other()].map(|side| position.count(side))
        };
        let mut materials: Vec<[usize; 2]> = puzzles.iter().map(material).collect();
        materials.sort();
        assert!(materials.chunk_by(|a, b| a == b).all(|same| same.len() <= 16), "{materials:?}");
    }
}

fn sheet(level: Option<Level>, seed: u64) -> Vec<Puzzle> {
    generate(&Request { level, ..Request::new(Game::Shax, seed) }).unwrap().puzzles
}

#[test]
fn a_default_sheet_has_a_win_an_irmaan_and_three_crowded_boards_and_two_meet_every_phase() {
    let sheets: Vec<Vec<Puzzle>> = (1..=9).map(|seed| sheet(None, seed)).collect();
    for sheet in &sheets {
        assert_worth_printing(sheet);
        assert!(sheet.iter().any(|puzzle| matches!(puzzle.kind(), Kind::WinIn(_))));
        assert!(sheet.iter().any(|puzzle| puzzle.kind() == Kind::Irmaan));
        assert!(sheet.iter().filter(|puzzle| puzzle.position().pieces_on_the_board() >= 14).count() >= 3);
    }
    for pair in sheets.windows(2) {
        let families =
            BTreeSet::from_iter(pair.concat().iter().map(|puzzle| puzzle.kind().to_string()[..4].to_owned()));
        assert!(["firs", "remo", "take", "hold", "win-"].iter().all(|&family| families.contains(family)));
    }
}

#[test]
fn a_hard_sheet_has_few_irmaans_and_an_easy_one_has_none() {
    for seed in 1..=4 {
        for (level, most) in [(Level::Hard, 2), (Level::Easy, 0)] {
            let sheet = sheet(Some(level), seed);
            assert_worth_printing(&sheet);
            assert!(sheet.iter().all(|puzzle| puzzle.level() == level));
            assert!(sheet.iter().filter(|puzzle| puzzle.kind() == Kind::Irmaan).count() <= most);
        }
    }
}

#[test]
fn the_lessons_placing_puzzle_wins_the_game() {
    let lesson = crate::input::choose("lesson", "shax-threats", crate::built_in::LESSONS).unwrap();
    let fork = lesson.split("&fork \"").nth(1).unwrap().split('"').next().unwrap();
    let puzzle = Puzzle::prove(Kind::FirstJareIn(2), Position::parse(Game::Shax, fork).unwrap()).unwrap();
    assert_eq!(move_matters(&puzzle), Some(true));
}

#[test]
fn the_collection_is_worth_printing_and_starts_with_its_simplest_boards() {
    for (name, _) in crate::built_in::SETS.iter().filter(|(name, _)| name.starts_with("shax")) {
        assert_worth_printing(set(name).puzzles());
    }
    let sizes: Vec<usize> = set("shax-first-steps")
        .puzzles
        .iter()
        .map(|puzzle| puzzle.position().pieces_on_the_board())
        .collect();
    assert_eq!(Some(&sizes[0]), sizes.iter().min());
    assert!(sizes[..6].iter().all(|&size| size <= 8), "{sizes:?}");
    assert!(collection().iter().any(|puzzle| puzzle.kind() == Kind::WinIn(7)));
}

#[test]
fn a_supply_that_runs_dry_is_filled_with_plainer_puzzles_and_counted() {
    let dull = Position::parse(Game::Shax, "black: a7 b6 c5 e3 e5; white: c3 d3 e4; turn: black").unwrap();
    assert_eq!(move_matters(&Puzzle::prove(Kind::WinIn(2), dull).unwrap()), Some(false));
    // No sharp win in 2 has been seen to open with a capture and nothing more to it.
    let request = Request {
        kinds: vec![Kind::WinIn(2)],
        ideas: vec![Idea::CaptureFirst],
        count: 3,
        ..Request::new(Game::Shax, 1)
    };
    let generated = generate_sheets(&request, Sheets::One, Watch::NOBODY).unwrap();
    assert_eq!((generated.made.puzzles().len(), generated.plainer), (3, 3));
    assert_eq!(
        generate_sheets(&Request::new(Game::Shax, 1), Sheets::Versions(30), Watch::NOBODY).unwrap().plainer,
        0
    );
}

#[test]
fn every_level_that_is_offered_can_be_filled() {
    for kind in Kind::all(Game::Shax) {
        for &level in kind.row(Game::Shax).unwrap().levels_of(kind) {
            let set = generate(&Request {
                kinds: vec![kind],
                count: 2,
                level: Some(level),
                ..Request::new(Game::Shax, 3)
            })
            .unwrap();
            assert!(set.puzzles.iter().all(|puzzle| (puzzle.kind(), puzzle.level()) == (kind, level)));
        }
    }
}

#[test]
fn pupils_get_different_sheets_of_the_same_difficulty() {
    for game in [Game::Shax, Game::Shisima] {
        let set = generate_sheets(&Request::new(game, 5), Sheets::Versions(30), Watch::NOBODY).unwrap().made;
        let profile = |sheet: &[Puzzle]| {
            let mut profile: Vec<_> = sheet.iter().map(|puzzle| (puzzle.kind(), puzzle.level())).collect();
            profile.sort();
            profile
        };
        let contents =
            |sheet: &[Puzzle]| sheet.iter().map(|puzzle| puzzle.position().key()).collect::<BTreeSet<_>>();
        assert_eq!(set.shares().map(profile).collect::<BTreeSet<_>>().len(), 1);
        assert_eq!(set.shares().map(contents).collect::<BTreeSet<_>>().len(), 30);
        for sheet in set.shares() {
            assert_eq!(BTreeSet::from_iter(sheet.iter().map(written)).len(), 6, "{sheet:?}");
            assert_eq!(
                sheet.iter().map(|puzzle| puzzle.position().class()).collect::<BTreeSet<_>>().len(),
                6
            );
            assert_eq!(sheet.iter().map(|puzzle| puzzle.position().turn()).collect::<BTreeSet<_>>().len(), 2);
        }
    }
}
