//! Puzzles from recorded games.

use super::*;
use crate::{Kind, MemoryFiles, Output, PrintJob, PuzzlesJob};

/// Black can win with a4-a1 at moves 1 and 3, and does so at move 5.
const DAWDLING: &str = "[black: a4 d1 g1 c5; white: b6 d6 e3; turn: black] c5-d5 e3-e4 d5-c5 e4-e3 a4-a1xb6";
const CARELESS: &str = "b4 f4 a7 d2 b6 b2 f2 d3 d1 g7 g4 d6 d7 f6 a1 g1 \
    a4 c4 d5 c3 c5 e4 e5 e3 xe4 xd5 e5-e4 d6-d5 d7-d6 d5-e5 c5-d5 g7-d7 \
    g4-g7 c4-c5 g7-g4 d7-g7 a7-d7xc5 c3-c4 d7-a7xg1 g7-d7 g4-g1xd7 c4-c3xe4";
const SLIPS: &str = "D-O H-G O-D G-O";

fn run(job: PuzzlesJob, records: &[(&str, &str)]) -> Result<Output> {
    let files = records.iter().fold(MemoryFiles::new(), |files, (name, text)| files.with(name, *text));
    records.iter().fold(job, |job, (name, _)| job.record(name)).run(&Context::default().files(&files))
}

fn captions(output: &Output) -> Vec<&str> {
    output.puzzles().unwrap().puzzles().iter().map(|puzzle| puzzle.caption().unwrap()).collect()
}

#[test]
fn a_chance_that_stood_for_several_moves_is_one_puzzle_and_the_key_says_what_was_played() {
    let output = run(PuzzlesJob::new(Game::Shax), &[("monday.txt", DAWDLING)]).unwrap();
    let wins: Vec<&Puzzle> =
        output.puzzles().unwrap().puzzles().iter().filter(|puzzle| puzzle.kind() == Kind::WinIn(1)).collect();
    assert_eq!(Vec::from_iter(wins.iter().map(|puzzle| puzzle.caption())), [Some("monday, move 1")]);
    let [sheet, key] = [0, 1].map(|document| pages_of(&output, document).concat());
    assert!(sheet.contains("monday, move 1") && !sheet.contains("c5-d5"), "{sheet}");
    assert!(key.contains("In the game, Black played c5-d5."), "{key}");
}

#[test]
fn every_puzzle_is_the_position_before_its_move_and_that_move_was_wrong() {
    for (game, text) in [(Game::Shax, CARELESS), (Game::Shisima, SLIPS)] {
        let record = read_record(Position::start(game), text).unwrap();
        let output = run(PuzzlesJob::new(game), &[("game.txt", text)]).unwrap();
        for puzzle in output.puzzles().unwrap().puzzles() {
            let number: usize =
                puzzle.caption().unwrap().strip_prefix("game, move ").unwrap().parse().unwrap();
            let played = record.turns[number - 1].played;
            assert_eq!((puzzle.position(), puzzle.played()), (record.after(number - 1), Some(played)));
            assert!(!puzzle.answer().contains(&played));
        }
    }
}

#[test]
fn games_come_in_order_and_are_told_apart_and_a_position_comes_once() {
    let job = || PuzzlesJob::new(Game::Shax).kind("win-in-1");
    let other = "[black: b4 d2 f2; white: a7 c5 g4; turn: black] b4-b6";
    let records = [("5a/**one**.txt", DAWDLING), ("5b/**one**.txt", other), ("again.txt", DAWDLING)];
    let output = run(job(), &records).unwrap();
    assert_eq!(captions(&output), ["5a/**one**, move 1", "5b/**one**, move 1"]);
    assert!(pages_of(&output, 0)[0].contains("5b/**one**, move 1"));
    let fewer = run(job().count(1), &records).unwrap();
    assert!(captions(&fewer).len() == 1 && notes_of(&fewer).contains("first 1 of 2"));
}

#[test]
fn a_game_with_nothing_missed_makes_nothing() {
    let output = run(PuzzlesJob::new(Game::Shisima), &[("good.txt", "E-O")]).unwrap();
    assert!(output.documents().is_empty() && output.puzzles().is_none());
    assert!(notes_of(&output).contains("nothing to print"));
}

#[test]
fn settings_for_new_puzzles_are_refused() {
    let job = || PuzzlesJob::new(Game::Shisima);
    for job in [job().versions(2), job().history("5b.yaml"), job().swap(1_usize)] {
        assert!(run(job, &[("slips.txt", SLIPS)]).unwrap_err().to_string().contains("the games decide"));
    }
}

#[test]
fn captions_are_saved_and_printed_in_every_form() {
    let saved = include_str!("../../tests/fixtures/captions-1/missed.yaml");
    let set = PuzzleSet::from_yaml(saved).unwrap();
    assert_eq!(PuzzleSet::from_yaml(&set.to_yaml()).unwrap(), set);
    let files = MemoryFiles::new().with("missed.yaml", saved);
    let options = SheetOptions::new;
    for options in [options(), options().test(true), options().booklet(true), options().slides(true)] {
        let output =
            PrintJob::new("missed.yaml").sheets(options).run(&Context::default().files(&files)).unwrap();
        let text = pages_of(&output, 0).concat();
        assert!(text.contains("monday, move 1") && text.contains("By <Amina> & **Brian**"), "{text}");
    }
    let illegal = PuzzleSet::from_yaml(&saved.replace("played: c5-d5", "played: c5-e5")).unwrap_err();
    assert!(illegal.to_string().contains("line 8"), "{illegal}");
}
