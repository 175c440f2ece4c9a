//! The store of puzzles: its file, how it is made and checked, and what is built in.

use proptest::prelude::*;

use super::*;
use crate::generate::{Store, check, mine};
use crate::search::tables::tests::small_tables;
use crate::{Idea, Kind, Tables};

const FIXTURE: &[u8] = include_bytes!("../../tests/fixtures/store-1/store.bin");

fn count(store: &Store, is_counted: impl Fn(Kind) -> bool) -> usize {
    store.shelves.iter().filter(|shelf| is_counted(shelf.kind)).map(|shelf| shelf.classes.len()).sum()
}

fn refusal(store: &Store, tables: &Tables) -> String {
    check(store, tables, Watch::NOBODY).unwrap_err().to_string()
}

#[test]
fn the_store_is_large_and_its_file_is_small() {
    let store = Store::built_in().unwrap();
    assert!(count(store, |_| true) >= 30_000);
    for kind in Kind::all(Game::Shax) {
        // The whole game has only 330 sharp ones.
        let least = if kind == Kind::Remove(4) { 150 } else { 500 };
        assert!(count(store, |shelved| shelved == kind) >= least, "{kind}");
    }
    assert!(store.to_bytes().len() < 500_000);
}

#[test]
fn every_class_in_the_store_is_that_of_one_position() {
    let classes: Vec<u64> =
        Store::built_in().unwrap().shelves.iter().flat_map(|shelf| shelf.classes.clone()).collect();
    assert!(classes.iter().all(|&class| Position::of_class(class).unwrap().class() == class));
    assert_eq!(std::collections::BTreeSet::from_iter(&classes).len(), classes.len());
}

#[test]
fn what_is_mined_passes_the_check_and_nothing_else_does() {
    let tables = small_tables();
    let store = mine(&Store::default(), &[Kind::DefendFor(2)], 4, &tables, Watch::NOBODY).unwrap();
    assert_eq!(check(&store, &tables, Watch::NOBODY), Ok(8));
    assert!(refusal(&store, &Tables::NONE).contains("is not one that is worth printing"));

    let spoiled = |spoil: fn(&mut Store)| {
        let mut store = store.clone();
        spoil(&mut store);
        refusal(&store, &tables)
    };
    assert!(spoiled(|store| store.shelves[0].idea = Idea::GiveAWay).contains("teach `give-a-way`"));
    assert!(spoiled(|store| store.shelves[0].kind = Kind::DefendFor(3)).contains("`defend-3`"));
    assert!(spoiled(|store| store.shelves[0].classes[0] = u64::MAX >> 8).contains("is no position"));
    assert!(spoiled(|store| store.shelves.push(store.shelves[0].clone())).contains("twice"));
}

#[test]
fn a_sound_puzzle_that_teaches_a_bad_move_or_is_not_sharp_fails_the_check() {
    for (kind, position) in [
        (Kind::FirstJareIn(2), "black: b4 c4 d1 d3 g7; white: a4 c5 d2 d7; turn: white; phase: placing"),
        (Kind::WinIn(2), "black: a7 b6 c5 e3 e5; white: c3 d3 e4; turn: black"),
    ] {
        let puzzle = Puzzle::prove(kind, Position::parse(Game::Shax, position).unwrap()).unwrap();
        let mut store = Store::read(FIXTURE).unwrap();
        store.shelves.truncate(1);
        let shelf = &mut store.shelves[0];
        (shelf.kind, shelf.level, shelf.idea) = (kind, puzzle.level(), puzzle.idea().unwrap());
        shelf.classes = vec![puzzle.position().class()];
        assert!(refusal(&store, &small_tables()).contains("worth printing"), "{kind}");
    }
}

#[test]
fn a_store_of_the_first_format_opens_whole() {
    let store = Store::read(FIXTURE).unwrap();
    assert_eq!(store.to_bytes(), FIXTURE);
    for shelf in &store.shelves {
        assert!(Puzzle::prove(shelf.kind, Position::of_class(shelf.classes[0]).unwrap()).is_ok());
    }
    assert_eq!(count(&store, |_| true), 3);
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(2000))]

    #[test]
    fn a_damaged_store_is_refused_or_reads_back(
        at in any::<prop::sample::Index>(),
        cut in 0..9_usize,
        scrap in prop::collection::vec(any::<u8>(), 0..4),
    ) {
        let mut bytes = FIXTURE.to_vec();
        let at = at.index(bytes.len() - cut);
        bytes.splice(at..at + cut, scrap);
        match Store::read(&bytes) {
            Ok(store) => {
                for &class in store.shelves.iter().flat_map(|shelf| &shelf.classes) {
                    prop_assert!(Position::of_class(class).is_none_or(|position| position.class() == class));
                }
                prop_assert_eq!(Store::read(&store.to_bytes()), Ok(store));
            }
            Err(error) => prop_assert!(error.to_string().contains("mine the puzzles again")),
        }
    }
}
