//! Times the search against a plain baseline, and the generator. Run with `cargo bench`.

use std::collections::HashMap;
use std::time::Instant;

use pebblepress::{
    Game, Kind, Outcome, PageOptions, Position, Request, Result, Side, answer_key, generate, solve, worksheet,
};

const WITHIN: u8 = 7;

/// A plain search: a hash map, no move ordering, and one bound.
struct Baseline {
    solver: Side,
    known: HashMap<(Position, u8), bool>,
}

impl Baseline {
    fn wins(&mut self, position: Position, moves: u8) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome == Outcome::Win(self.solver);
        }
        if position.count(self.solver.other()) - 2 > usize::from(moves) {
            return false;
        }
        if let Some(&known) = self.known.get(&(position, moves)) {
            return known;
        }
        let wins = if position.turn() == self.solver {
            position.successors().any(|(_, next)| self.wins(next, moves - 1))
        } else {
            position.successors().all(|(_, next)| self.wins(next, moves))
        };
        self.known.insert((position, moves), wins);
        wins
    }

    /// The shortest win, and how many first moves achieve it.
    fn settle(position: Position) -> (Option<u8>, usize) {
        let mut search = Self { solver: position.turn(), known: HashMap::new() };
        let shortest = (1..=WITHIN).find(|&moves| search.wins(position, moves));
        let best = shortest.map_or(0, |moves| {
            position.successors().filter(|&(_, next)| search.wins(next, moves - 1)).count()
        });
        (shortest, best)
    }
}

/// The quickest of three runs.
fn timed<T>(work: impl Fn() -> T) -> (T, f64) {
    (0..2).fold(once(&work), |(result, time), _| (result, time.min(once(&work).1)))
}

fn once<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn compare_with_baseline() -> Result<()> {
    let rows = include_str!("../tests/reference/shax-win.tsv").lines().skip(1);
    let positions: Vec<Position> = rows
        .filter_map(|row| row.split('\t').next())
        .map(|text| Position::parse(Game::Shax, text))
        .collect::<Result<_>>()?;
    let (fast, fast_time) =
        timed(|| positions.iter().map(|position| solve(position, WITHIN)).collect::<Result<Vec<_>>>());
    let (plain, plain_time) = timed(|| positions.iter().copied().map(Baseline::settle).collect::<Vec<_>>());
    assert_eq!(fast?.iter().map(|found| (found.win_in, found.best.len())).collect::<Vec<_>>(), plain);
    println!(
        "{} positions within {WITHIN}: search {fast_time:.3} s, baseline {plain_time:.2} s, {:.0} times as fast",
        positions.len(),
        plain_time / fast_time
    );
    Ok(())
}

fn request(kinds: &[Kind], count: usize, seed: u64) -> Request {
    let mut request = Request::new(Game::Shax, seed);
    (request.kinds, request.count) = (kinds.to_vec(), count);
    request
}

/// Twelve of each kind, proved and printed with their key: the slowest of five seeds.
fn print_each_kind() -> Result<()> {
    for kind in Kind::all(Game::Shax) {
        let mut slowest: f64 = 0.0;
        for seed in 1..=5 {
            let (printed, time) = once(|| {
                let (set, options) = (generate(&request(&[kind], 12, seed))?, PageOptions::default());
                worksheet(&set, &options)?.to_pdf().and(answer_key(&set, &options)?.to_pdf())
            });
            printed?;
            slowest = slowest.max(time);
        }
        println!("12 {kind}, proved and printed: {slowest:.2} s");
    }
    Ok(())
}

/// The same number of puzzles as ten small sets, as one large set, and as one large set on two threads.
fn scale() -> std::result::Result<(), Box<dyn std::error::Error>> {
    for (name, kinds, count) in [("mixed", &[][..], 120), ("win-in-7", &[Kind::WinIn(7)], 24)] {
        let run = |threads: usize,
                   count: usize,
                   sets: u64|
         -> std::result::Result<f64, Box<dyn std::error::Error>> {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
            let (made, time) = timed(|| {
                pool.install(|| {
                    (1..=sets).try_for_each(|seed| generate(&request(kinds, count, seed)).map(drop))
                })
            });
            Ok(made.map(|()| time / sets as f64)?)
        };
        let (few, one, two) = (run(1, count, 10)?, run(1, 10 * count, 1)?, run(2, 10 * count, 1)?);
        println!(
            "{} {name}: {one:.2} s on one thread, {:.1} times {count}; two threads are {:.2} times as fast",
            10 * count,
            one / few,
            one / two
        );
    }
    Ok(())
}

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    compare_with_baseline()?;
    print_each_kind()?;
    scale()
}
