//! Times the search against a plain baseline, and the generator. Run with `cargo bench`.

use std::collections::HashMap;
use std::time::Instant;

use pebblepress::{Game, Outcome, Position, Side, solve};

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

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn main() -> pebblepress::Result<()> {
    let rows = include_str!("../tests/reference/shax-win.tsv").lines().skip(1);
    let positions: Vec<Position> = rows
        .filter_map(|row| row.split('\t').next())
        .map(|text| Position::parse(Game::Shax, text))
        .collect::<Result<_, _>>()?;
    let (fast, fast_time) =
        timed(|| positions.iter().map(|position| solve(position, WITHIN)).collect::<Result<Vec<_>, _>>());
    println!("search:   {} positions within {WITHIN} in {fast_time:.2} s", positions.len());
    let (plain, plain_time) = timed(|| positions.iter().copied().map(Baseline::settle).collect::<Vec<_>>());
    assert_eq!(fast?.iter().map(|found| (found.win_in, found.best.len())).collect::<Vec<_>>(), plain);
    println!("baseline: {plain_time:.2} s, so the search is {:.0} times as fast", plain_time / fast_time);
    Ok(())
}
