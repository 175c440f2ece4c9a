//! Measures the hard player at shax, with no tables of its own, against the full tables and against medium.
//!
//! `PEBBLEPRESS_TABLES` names a folder with all the tables.

mod common;

use std::collections::BTreeSet;
use std::time::Instant;

use pebblepress::{Context, Ending, Game, Match, Move, NoJare, Position, Side, SolveJob, Strength, Tables};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

const PLACEMENTS: usize = 24;
const REMOVALS: usize = 2;
/// A game that lasts longer is scored as a draw.
const LONGEST_GAME: usize = 200;
const POINTS: &str = "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 d6 d7 e3 e4 e5 f2 f4 f6 g1 g4 g7";

fn below(chance: &mut ChaCha8Rng, bound: usize) -> usize {
    chance.next_u32() as usize % bound
}

/// A position of a game between two medium players who sometimes move at random, within these moves.
fn from_a_game(chance: &mut ChaCha8Rng, moves: std::ops::Range<usize>) -> Position {
    let mut position = Position::start_under(Game::Shax, NoJare::SecondPlayer);
    for _ in 0..moves.start + below(chance, moves.len()) {
        let strength = if below(chance, 4) == 0 { Strength::Easy } else { Strength::Medium };
        let mut game = Match::new(position).with_computer(position.turn(), strength, chance.next_u64());
        game.let_computer_move().unwrap();
        position = game.position();
    }
    position
}

/// Pieces scattered at random, with the sides at most one piece apart.
fn scattered(chance: &mut ChaCha8Rng) -> Position {
    let mut points: Vec<&str> = POINTS.split(' ').collect();
    let black = 3 + below(chance, 9);
    let white = (black + below(chance, 3) - 1).clamp(3, 11);
    let mut take = |count: usize| -> Vec<&str> {
        (0..count).map(|_| points.swap_remove(below(chance, points.len()))).collect()
    };
    let text = format!("black: {}; white: {}; turn: black", take(black).join(" "), take(white).join(" "));
    Position::parse(Game::Shax, &text).unwrap()
}

/// The moves that keep the value, if they are a quarter of the moves or fewer.
fn few_keeping_moves(position: &Position, tables: &Tables) -> Option<Vec<Move>> {
    let job = SolveJob::new(Game::Shax).position(position.to_string()).within(1).each(true);
    let report = job.run(&Context::default().tables(tables)).unwrap();
    let each = report.each().unwrap();
    let keeping: Vec<Move> =
        each.iter().filter(|(_, value)| *value == report.result()).map(|(played, _)| *played).collect();
    (!each.is_empty() && 4 * keeping.len() <= each.len()).then_some(keeping)
}

fn accuracy(what: &str, count: u64, tables: &Tables, sample: impl Fn(&mut ChaCha8Rng) -> Position + Sync) {
    let trial = |seed: u64| -> (bool, f32) {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        loop {
            let position = sample(&mut chance);
            let Some(keeping) = few_keeping_moves(&position, tables) else { continue };
            let started = Instant::now();
            let mut game = Match::new(position).with_computer(position.turn(), Strength::Hard, seed);
            let played = game.let_computer_move().unwrap().unwrap();
            return (keeping.contains(&played), started.elapsed().as_secs_f32());
        }
    };
    let trials: Vec<(bool, f32)> = (0..count).into_par_iter().map(trial).collect();
    let right = trials.iter().filter(|(is_right, _)| *is_right).count();
    let slowest = trials.iter().map(|(_, seconds)| *seconds).fold(0.0, f32::max);
    println!("{what}: {right} of {count} right, slowest {slowest:.1} s");
}

/// The colours alternate.
fn games(what: &str, count: u64, rule: NoJare, opponent: impl Fn(&Position, u64) -> Move + Sync) {
    let play = |seed: u64| -> (Option<Ending>, Side, String) {
        let hard = if seed.is_multiple_of(2) { Side::Black } else { Side::White };
        let start = Position::start_under(Game::Shax, rule);
        let mut game = Match::new(start).with_computer(hard, Strength::Hard, seed);
        let mut full_board = String::new();
        while game.ending().is_none() && game.moves_played() < LONGEST_GAME {
            if game.let_computer_move().unwrap().is_none() {
                game.play(opponent(&game.position(), 1_000 * seed + game.moves_played() as u64)).unwrap();
            }
            if game.moves_played() == PLACEMENTS {
                full_board = game.position().to_string();
            }
        }
        (game.ending(), hard, full_board)
    };
    let played: Vec<_> = (0..count).into_par_iter().map(play).collect();
    let won = played.iter().filter(|(ending, hard, _)| *ending == Some(Ending::Won(*hard))).count();
    let lost = played.iter().filter(|(ending, hard, _)| *ending == Some(Ending::Won(hard.other()))).count();
    let dead = played.iter().filter(|(ending, ..)| *ending == Some(Ending::NoJare)).count();
    let boards: BTreeSet<&String> = played.iter().map(|(.., board)| board).collect();
    println!(
        "{what}: {won} won, {lost} lost and {dead} dead of {count}, with {} different full boards",
        boards.len()
    );
}

fn main() {
    games("against medium", 20, NoJare::Dead, |position, seed| {
        let mut game = Match::new(*position).with_computer(position.turn(), Strength::Medium, seed);
        game.let_computer_move().unwrap().unwrap()
    });
    let Some(tables) = common::full_tables() else { return };
    let sliding_starts = PLACEMENTS + REMOVALS;
    accuracy("sliding, from games", 400, &tables, |chance| {
        from_a_game(chance, sliding_starts..sliding_starts + 40)
    });
    accuracy("sliding, scattered", 300, &tables, scattered);
    accuracy("removing", 100, &tables, |chance| from_a_game(chance, PLACEMENTS..sliding_starts));
}
