//! Measures how good generated puzzles and the collection are. It asks the tables afresh, through the public interface.
//!
//! `PEBBLEPRESS_TABLES` names a folder with all the tables.

mod common;

use std::collections::BTreeSet;

use pebblepress::{
    Context, Game, Kind, Level, Move, Position, Puzzle, PuzzleSet, Request, SolveJob, Tables, Value, generate,
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Of each kind, this many sets of twelve are made, each with its own seed.
const SETS: u64 = 5;
const SHEETS: u64 = 200;
const CROWDED: usize = 14;

fn without_capture(played: &Move) -> String {
    let written = played.to_string();
    written.split('x').next().filter(|slide| !slide.is_empty()).unwrap_or(&written).to_owned()
}

/// What a pupil writes, captures aside.
fn answer(puzzle: &Puzzle) -> BTreeSet<String> {
    puzzle.answer().iter().map(without_capture).collect()
}

fn values(puzzle: &Puzzle, tables: &Tables) -> Result<Vec<(Move, Value)>> {
    let job = SolveJob::new(Game::Shax).position(puzzle.position().to_string()).each(true);
    let report = job.within(1).run(&Context::default().tables(tables))?;
    let each = report.each().unwrap_or_default().iter();
    each.map(|&(played, value)| Ok((played, value.ok_or("the tables are not all there")?))).collect()
}

/// Whether every answer wins, or in a defence saves the game; and whether no other first move does.
fn is_good_and_sharp(puzzle: &Puzzle, tables: &Tables) -> Result<(bool, bool)> {
    let is_a_defence = matches!(puzzle.kind(), Kind::DefendFor(_) | Kind::Hold(_));
    let mut good = values(puzzle, tables)?;
    good.retain(|&(_, value)| value == Value::Win || is_a_defence && value == Value::Draw);
    // A guarded irmaan's answer names no capture.
    let is_among_the_good = |answer: &Move| {
        good.iter().any(|(played, _)| played == answer || without_capture(played) == answer.to_string())
    };
    let is_good = puzzle.answer().iter().all(is_among_the_good);
    let is_sharp = good.iter().all(|(played, _)| answer(puzzle).contains(&without_capture(played)));
    Ok((is_good, is_sharp))
}

fn capturing_slides(position: &Position) -> BTreeSet<String> {
    position.moves().iter().filter(|played| played.to_string().contains('x')).map(without_capture).collect()
}

/// A capturing slide is a running shuttle if the same piece can slide back and capture again.
fn running_shuttles(position: &Position) -> Result<usize> {
    let mut count = 0;
    for slide in capturing_slides(position) {
        let (from, to) = slide.split_once('-').ok_or("not a slide")?;
        let slid = Position::parse(Game::Shax, &position.to_string().replace(from, to))?;
        count += usize::from(capturing_slides(&slid).contains(&format!("{to}-{from}")));
    }
    Ok(count)
}

fn pieces(puzzle: &Puzzle) -> usize {
    let position = puzzle.position();
    position.count(position.turn()) + position.count(position.turn().other())
}

fn sets(how_many: u64, change: impl Fn(&mut Request)) -> Result<Vec<Vec<Puzzle>>> {
    let set = |seed: u64| {
        let mut request = Request::new(Game::Shax, seed);
        change(&mut request);
        Ok(generate(&request)?.puzzles().to_vec())
    };
    (1..=how_many).map(set).collect()
}

fn report_sheets(level: Option<Level>) -> Result<()> {
    let sheets = sets(SHEETS, |request| request.level = level)?;
    let is_irmaan = |puzzle: &&Puzzle| puzzle.kind() == Kind::Irmaan;
    let crowded = sheets.iter().map(|sheet| sheet.iter().filter(|puzzle| pieces(puzzle) >= CROWDED).count());
    let irmaans = sheets.iter().map(|sheet| sheet.iter().filter(is_irmaan).count());
    let repeating =
        sheets.iter().filter(|sheet| BTreeSet::from_iter(sheet.iter().map(answer)).len() < sheet.len());
    let mut with_a_decoy = 0;
    for irmaan in sheets.iter().flatten().filter(is_irmaan) {
        with_a_decoy += usize::from(running_shuttles(&irmaan.position())? > 1);
    }
    println!(
        "{SHEETS} sheets at {level:?}: crowded boards, {:?} on a sheet; irmaans, {:?} on a sheet, and {with_a_decoy} \
         with a second running shuttle; {} sheets with an answer twice",
        BTreeSet::from_iter(crowded),
        BTreeSet::from_iter(irmaans),
        repeating.count()
    );
    Ok(())
}

fn report(name: &str, puzzles: &[Puzzle], tables: &Tables) -> Result<()> {
    let judged: Vec<(bool, bool)> =
        puzzles.iter().map(|puzzle| is_good_and_sharp(puzzle, tables)).collect::<Result<_>>()?;
    let sizes: BTreeSet<usize> = puzzles.iter().map(pieces).collect();
    println!(
        "{name}: of {}, {} good, {} sharp, {} guessable; {:?} to {:?} pieces",
        puzzles.len(),
        judged.iter().filter(|(is_good, _)| *is_good).count(),
        judged.iter().filter(|(_, is_sharp)| *is_sharp).count(),
        puzzles.iter().filter(|puzzle| capturing_slides(&puzzle.position()) == answer(puzzle)).count(),
        sizes.first(),
        sizes.last()
    );
    Ok(())
}

fn collection() -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "yaml") {
            puzzles.extend_from_slice(PuzzleSet::from_yaml(&std::fs::read_to_string(path)?)?.puzzles());
        }
    }
    puzzles.retain(|puzzle| puzzle.position().game() == Game::Shax);
    Ok(puzzles)
}

fn main() -> Result<()> {
    report_sheets(None)?;
    report_sheets(Some(Level::Hard))?;
    let Some(tables) = common::full_tables() else {
        println!("The rest needs PEBBLEPRESS_TABLES.");
        return Ok(());
    };
    let collection = collection()?;
    // These two only ask what the rules allow.
    for kind in Kind::all(Game::Shax).into_iter().filter(|kind| !matches!(kind, Kind::Suran | Kind::Oodan)) {
        let sample = sets(SETS, |request| (request.kinds, request.count) = (vec![kind], 12))?;
        report(&kind.to_string(), &sample.concat(), &tables)?;
        let built_in: Vec<Puzzle> =
            collection.iter().filter(|puzzle| puzzle.kind() == kind).cloned().collect();
        report("  in the collection", &built_in, &tables)?;
    }
    Ok(())
}
