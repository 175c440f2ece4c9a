//! Tests that reach across the layers, and need to see inside a puzzle or a page.

mod articles;
mod book;
mod class;
mod damaged;
mod facts;
mod fonts;
mod generated;
mod guide;
mod hints;
mod history;
mod ideas;
mod keys;
mod languages;
mod large_print;
mod layout;
mod lessons;
mod mark_scheme;
mod marks;
mod measures;
mod missed;
mod paper;
mod reviews;
mod scores;
mod slides;
mod store;
mod text;
mod unit;
mod values;
mod wording;
mod workbooks;

use std::sync::LazyLock;

use crate::built_in;
use crate::draw::{Document, Frame, Leaf};
use crate::error::Result;
use crate::game::{Game, Move, Position, Reading, Record, Side};
use crate::lesson::filled::Lesson;
use crate::pages::Press;
use crate::pages::puzzles::Printed;
use crate::progress::{Stage, Watch};
use crate::search::{PieceSearch, Verdict, WinSearch, verdict};
use crate::{Context, Language, Languages, PageSetup, Paper, Puzzle, PuzzleSet, Request, SheetOptions};

fn press(paper: Paper, language: impl Into<Languages>, large_print: bool) -> Press {
    PageSetup::new()
        .paper(paper)
        .language(language)
        .large_print(large_print)
        .press(&crate::job::Sources::new(&Context::default()))
        .unwrap()
}

fn load_game(name: &str) -> Result<String> {
    crate::input::choose("game", name, built_in::GAMES).map(String::from)
}

fn read_lesson(text: &str) -> Result<Lesson> {
    let around = crate::figure::Surroundings { load: &load_game, no_jare: Default::default() };
    crate::lesson::read(&crate::input::Yaml::parse(text)?, around)?.fill(None, Watch::NOBODY)
}

fn read_record(start: Position, text: &str) -> Result<Record> {
    Ok(Reading::parse(start, text)?.record)
}

fn set(name: &str) -> PuzzleSet {
    PuzzleSet::from_yaml(crate::input::choose("set", name, built_in::SETS).unwrap()).unwrap()
}

fn collection() -> Vec<Puzzle> {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| built_in::SETS.iter().flat_map(|(name, _)| set(name).puzzles).collect());
    ALL.clone()
}

/// A puzzle of every idea that is offered in each kind and at each level, with what was asked for.
static ON_OFFER: LazyLock<Vec<(Request, Puzzle)>> = LazyLock::new(|| {
    let mut made = Vec::new();
    for shelf in &crate::generate::Store::built_in().unwrap().shelves {
        let request = Request {
            kinds: vec![shelf.kind],
            ideas: vec![shelf.idea],
            level: Some(shelf.level),
            count: 1,
            ..Request::new(Game::Shax, 5)
        };
        let puzzle = crate::generate(&request).unwrap().puzzles.remove(0);
        made.push((request, puzzle));
    }
    made
});

/// The ideas and the bonuses that the collection may lack.
fn rarer_puzzles() -> Vec<Puzzle> {
    let bonuses = [
        "black: a7 b2 c3 g1 g4; white: a4 c5 d1 d3 d5 e4 g7; turn: white",
        "black: b6 c5 d2 e5 f6 g1 g4 g7; white: a1 d1 d6 e3 e4; turn: black",
    ]
    .map(|text| {
        Puzzle::prove(crate::Kind::GuardedIrmaan, Position::parse(Game::Shax, text).unwrap()).unwrap()
    });
    ON_OFFER.iter().map(|(_, puzzle)| puzzle.clone()).chain(bonuses).collect()
}

fn samples() -> Vec<Puzzle> {
    [collection(), rarer_puzzles()].concat()
}

/// Whether `side` forces a win in time, by the fast search, which has no part in a key.
fn wins(position: &Position, side: Side, within: u8) -> bool {
    match (position.game(), position.turn() == side) {
        (Game::Shax, _) => WinSearch::new(within, u64::MAX).wins(position, side, within).unwrap(),
        (_, true) => matches!(verdict(position), Verdict::Win(moves) if moves <= within),
        (_, false) => matches!(verdict(position), Verdict::Loss(moves) if moves <= within),
    }
}

/// Whether the side to move forces what the puzzle is about, a piece or the game.
fn gains(puzzle: &Puzzle, position: &Position, within: u8) -> bool {
    if puzzle.task().is_about_a_piece() {
        PieceSearch::default().wins(position, within)
    } else {
        wins(position, position.turn(), within)
    }
}

/// Whether this is a first move of the quickest way to gain that, which takes so many moves.
fn starts_to_gain(puzzle: &Puzzle, position: &Position, first: Move, moves: u8) -> bool {
    let is_in_time = if puzzle.task().is_about_a_piece() {
        PieceSearch::default().winning_moves(position, moves).contains(&first)
    } else {
        wins(&position.play(first).unwrap(), position.turn(), moves - 1)
    };
    is_in_time && !gains(puzzle, position, moves - 1)
}

fn print(press: &Press, set: &PuzzleSet, options: SheetOptions) -> Result<Printed> {
    let crate::job::Medium::Paper(layout) = options.medium()? else { panic!("not for paper") };
    let examples = crate::job::worked_examples(set, layout.form)?;
    crate::pages::puzzles::print(
        &press.graded(options.grading(set)).on(options.sides(options.medium()?)),
        set,
        &layout,
        &examples,
        &Watch::NOBODY.begin(Stage::LayingOut, 0)?,
    )
}

/// All the text of one puzzle's key, in English.
fn key_text(press: &Press, puzzle: &Puzzle) -> String {
    texts(&print(press, &PuzzleSet::new(vec![puzzle.clone()]), SheetOptions::new()).unwrap().answers.unwrap())
        .join(" ")
}

/// Each page's text, in the order in which it was set.
fn texts(document: &Document) -> Vec<String> {
    let text = |page: &Frame| {
        let mut runs = Vec::new();
        page.visit(&mut |_, leaf| {
            if let Leaf::Text(run) = leaf {
                runs.push(run.clusters().map(|(_, text)| text).collect::<String>());
            }
        });
        runs.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    document.pages.iter().map(text).collect()
}

/// The text of each page of one of a job's documents.
fn pages_of(output: &crate::Output, index: usize) -> Vec<String> {
    texts(output.documents()[index].pages().unwrap())
}

fn notes_of(output: &crate::Output) -> String {
    crate::game::joined(output.notes().iter().map(crate::Note::text), "\n")
}

/// Three levels, two languages, large print, and two who share a name.
fn mixed_class() -> Vec<crate::Pupil> {
    let files =
        crate::MemoryFiles::new().with("class.csv", include_str!("../../tests/fixtures/class-1/class.csv"));
    crate::ClassListJob::new("class.csv").run(&Context::default().files(&files)).unwrap().pupils().to_vec()
}
