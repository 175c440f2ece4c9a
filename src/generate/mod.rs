//! Makes sets of puzzles. The store or the fast search proposes each one, and the plain checker has the last word.

mod dealer;
mod example;
mod groups;
mod hunt;
mod mine;
mod missed;
mod mix;
mod order;
mod plan;
mod scatter;
mod screen;
mod self_play;
mod shax;
mod shisima;
mod stock;
mod store;
mod swap;
mod turn;
mod worth;

use rustc_hash::FxHashSet;

pub use example::Examples;
pub use groups::Groups;
pub use mine::{QUOTA, check, mine};
pub use missed::{missed_in, puzzles_at};
pub use store::Store;
pub use swap::swap;
pub use turn::vary_answers;

use crate::error::{Error, ErrorKind, Place, Result, Setting, phrase};
use crate::game::{Game, Move, Position};
use crate::limits;
use crate::progress::{Stage, Watch};
use crate::puzzle::{Claim, Idea, Kind, Level, Puzzle, PuzzleSet, Sheets};

/// What [`generate`] should make. Start from [`Request::new`], and change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The game.
    pub game: Game,
    /// The same seed and request give the same puzzles, in one version of this crate.
    pub seed: u64,
    /// The kinds to share the set among. With none, it is a graded mix.
    pub kinds: Vec<Kind>,
    /// The ideas to share the set among. With none, it takes turns among those that its kinds have.
    pub ideas: Vec<Idea>,
    /// How many puzzles.
    pub count: usize,
    /// One level for all. With none, the set runs from easy to hard.
    pub level: Option<Level>,
    /// Positions to keep out, with their turned, mirrored and recoloured copies.
    pub exclude: Vec<Position>,
    /// Lets a Shisima set hold turned and mirrored copies of one puzzle.
    pub allow_copies: bool,
}

impl Request {
    /// Six graded puzzles.
    pub fn new(game: Game, seed: u64) -> Self {
        Self {
            game,
            seed,
            kinds: Vec::new(),
            ideas: Vec::new(),
            count: 6,
            level: None,
            exclude: Vec::new(),
            allow_copies: false,
        }
    }

    fn allows(&self, puzzle: &Puzzle) -> bool {
        (self.kinds.is_empty() || self.kinds.contains(&puzzle.kind()))
            && (self.ideas.is_empty() || puzzle.idea().is_some_and(|idea| self.ideas.contains(&idea)))
            && self.level.is_none_or(|level| level == puzzle.level())
    }

    pub(crate) fn excluded(&self) -> FxHashSet<u64> {
        self.exclude.iter().map(Position::class).collect()
    }
}

/// Makes a set of proved puzzles, on rayon's current thread pool. The number of threads never changes the result.
///
/// ```
/// use pebblepress::{Game, Kind, Request, generate};
///
/// let mut request = Request::new(Game::Shax, 7);
/// request.kinds = vec![Kind::WinIn(2), Kind::Irmaan];
/// request.count = 4;
/// assert_eq!(generate(&request)?.puzzles().len(), 4);
/// # Ok::<(), pebblepress::Error>(())
/// ```
pub fn generate(request: &Request) -> Result<PuzzleSet> {
    Ok(generate_sheets(request, Sheets::One, Watch::NOBODY)?.made)
}

pub struct Generated<T> {
    pub made: T,
    /// How many were not judged by the tables, because the store ran out.
    pub plainer: usize,
}

/// What the takers of some sheets have met before.
#[derive(Default)]
pub struct Past {
    /// For each sheet, with the oldest first. Any further sheet has met nothing.
    pub met: Vec<Vec<Position>>,
    /// For each sheet, the kinds that its taker is to try again, in place of the request's.
    pub missed: Vec<Vec<Kind>>,
    /// How many runs there have been. It varies the search, so that one seed can serve every week.
    pub runs: u64,
}

impl Past {
    /// What the taker of the sheet at this place has met.
    fn of(&self, sheet: usize) -> &[Position] {
        self.met.get(sheet).map_or(&[], Vec::as_slice)
    }

    fn missed_by(&self, sheet: usize) -> &[Kind] {
        self.missed.get(sheet).map_or(&[], Vec::as_slice)
    }

    /// How many of a set's puzzles their taker has met in some form, and how many of those exactly as they are.
    pub fn count_copies(&self, set: &PuzzleSet) -> (usize, usize) {
        let mut copies = 0;
        let mut repeats = 0;
        for (met, share) in self.met.iter().zip(set.shares()) {
            let classes: FxHashSet<u64> = met.iter().map(Position::class).collect();
            copies += share.iter().filter(|puzzle| classes.contains(&puzzle.position().class())).count();
            repeats += share.iter().filter(|puzzle| met.contains(&puzzle.position())).count();
        }
        (copies, repeats)
    }
}

/// Whom one sheet is for.
#[derive(Clone, Copy)]
struct Taker<'a> {
    /// A pupil's own, in place of the request's. A kind that lacks it comes at the nearest level that it has.
    level: Option<Level>,
    met: &'a [Position],
    missed: &'a [Kind],
}

impl Taker<'_> {
    /// What is asked for them, and their own level.
    fn order(&self, request: &Request) -> (Request, Option<Level>) {
        if self.missed.is_empty() {
            return (request.clone(), self.level);
        }
        // A few kinds may have too few puzzles to fill a sheet without copies.
        let again =
            Request { kinds: self.missed.to_vec(), ideas: Vec::new(), allow_copies: true, ..request.clone() };
        (again, self.level.or(request.level))
    }
}

/// Makes `request.count` puzzles for each sheet. Sheets of one level have the same kinds and levels.
pub fn generate_sheets(request: &Request, sheets: Sheets, watch: Watch<'_>) -> Result<Generated<PuzzleSet>> {
    generate_after(&Past::default(), request, sheets, watch)
}

/// The same, with nothing that a sheet's taker has met, or failing that, with turned copies of the oldest.
pub fn generate_after(
    past: &Past,
    request: &Request,
    sheets: Sheets,
    watch: Watch<'_>,
) -> Result<Generated<PuzzleSet>> {
    if request.count == 0 || sheets.count() == 0 {
        return Err(Error::input("no puzzles were asked for").with_remedy("ask for 1 or more"));
    }
    limits::at_most(request.count.saturating_mul(sheets.count()), limits::PUZZLES, "puzzles")?;
    for kind in &request.kinds {
        kind.row(request.game)?;
    }
    let tally = watch.begin(Stage::Finding, request.count * sheets.count())?;
    let taker = |index: usize| Taker {
        level: sheets.pupils().get(index).and_then(|pupil| pupil.level),
        met: past.of(index),
        missed: past.missed_by(index),
    };
    let takers: Vec<Taker<'_>> = (0..sheets.count()).map(taker).collect();
    let varied = Request { seed: request.seed ^ past.runs.rotate_right(20), ..request.clone() };
    let Generated { made, plainer } = match request.game {
        Game::Shax => shax::generate(&varied, request.seed.wrapping_add(past.runs), &takers, &tally)?,
        Game::Shisima => Generated { made: shisima::generate(&varied, &takers, &tally)?, plainer: 0 },
    };
    let puzzles = made.chunks(request.count).flat_map(|sheet| order::in_order(sheet.to_vec())).collect();
    let mut set = PuzzleSet { seed: Some(request.seed), sheets, ..PuzzleSet::new(puzzles) };
    vary_answers(&mut set, past)?;
    Ok(Generated { made: set, plainer })
}

/// The ideas that can be asked for in a game.
pub fn ideas_on_offer(game: Game) -> Result<Vec<Idea>> {
    let mut ideas = Idea::ALL.to_vec();
    match game {
        Game::Shax => {
            let store = Store::built_in()?;
            ideas.retain(|&idea| store.shelves.iter().any(|shelf| shelf.idea == idea));
        }
        Game::Shisima => {
            let pool = shisima::pool(&Request::new(game, 0), &Kind::all(game))?;
            ideas.retain(|&idea| pool.iter().any(|view| view.idea == Some(idea)));
        }
    }
    Ok(ideas)
}

/// What a teacher should know when several sheets are made at once.
pub fn note_on_several_sheets(game: Game) -> Option<&'static str> {
    match game {
        Game::Shax => None,
        Game::Shisima => Some(
            "Shisima has too few puzzles to go round, so different sheets share some as turned and mirrored copies.",
        ),
    }
}

/// How far apart two levels are. Of two that are as near to `wanted`, the easier is the nearer.
fn distance(wanted: Level, level: Level) -> (usize, Level) {
    ((wanted as usize).abs_diff(level as usize), level)
}

/// The checker refused what the search proposed.
fn disagreement(claim: &Claim, refusal: Error) -> Error {
    let place = format!("the search and the checker disagree on {} `{}`", claim.kind, claim.position);
    refusal.with_kind(ErrorKind::Internal).at(Place::Part(place)).with_remedy(phrase![
        "this is a fault in pebblepress; another ",
        Setting::Seed,
        " avoids it"
    ])
}

/// Proves what is proposed, as it reads back from a file.
fn confirm(kind: Kind, position: Position, answer: Option<Vec<Move>>) -> Result<Puzzle> {
    let claim = Claim { answer, ..Claim::new(kind, position) }.reread()?;
    claim.prove().map_err(|refusal| disagreement(&claim, refusal))
}
