//! Puzzles to try in a browser. Every move that a solver can make is here with its verdict, so the page needs no rules.

use std::collections::BTreeMap;

use serde::Serialize;

use super::reminder::Reminder;
use super::sentences::Sentences;
use super::{cell, games, hints, ideas, sheets, title};
use crate::art::Diagram;
use crate::draw::{App, Style, WebPage};
use crate::error::Result;
use crate::game::{Game, Move, Outcome, Phase, Position, Side, joined};
use crate::markup::plain;
use crate::pages::stage::{Action, Pieces, Rich, Stage, index, pieces};
use crate::pages::{Grading, Press, say};
use crate::puzzle::{Marking, Puzzle, PuzzleSet, Task};
use crate::wording::Key;

/// A page fits the board to its window, so these only set the labels' share of it.
const WIDTH: f32 = 90.0;
const LABEL_POINTS: f32 = 12.0;

#[derive(Serialize)]
pub struct Puzzles {
    stages: BTreeMap<&'static str, Stage>,
    sheets: Vec<WebSheet>,
    rules: Vec<Rich>,
    sides: [String; 2],
    words: BTreeMap<&'static str, String>,
    shows_answers: bool,
}

#[derive(Serialize)]
struct WebSheet {
    label: Option<String>,
    note: String,
    /// What is said at its end, by how many puzzles were solved.
    endings: Vec<String>,
    puzzles: Vec<Trial>,
}

#[derive(Serialize)]
struct Trial {
    game: &'static str,
    heading: String,
    stars: Option<usize>,
    side: usize,
    to_move: String,
    task: Rich,
    hint: Rich,
    answer: Rich,
    solved: Rich,
    /// Where every right slide must be found: what is said after each but the last.
    progress: Option<Vec<Rich>>,
    turns: Vec<Turn>,
}

/// One of the solver's turns in the key's line.
#[derive(Serialize)]
struct Turn {
    pieces: Pieces,
    how: String,
    options: Vec<Attempt>,
    /// The option that the line goes on with, and what is said if another right one was played.
    key: usize,
    also: Rich,
    defence: Option<(Action, Rich)>,
}

#[derive(Serialize)]
struct Attempt {
    #[serde(flatten)]
    action: Action,
    /// Why it is wrong, unless it is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Rich>,
    /// What is said if it wins the game on the spot, by another way than the key's.
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<Rich>,
    /// The opponent's move that shows it to be wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<Action>,
}

pub fn web_page(press: &Press, set: &PuzzleSet, shows_answers: bool) -> Result<WebPage<Puzzles>> {
    let stage = |game: Game| {
        let diagram = Diagram::new(Position::start(game), Some(Style::new(LABEL_POINTS)));
        (game.name(), Stage::new(press, &diagram, WIDTH))
    };
    let sheet = |sheet: super::Sheet<'_>| WebSheet {
        label: sheet.label.as_deref().map(plain),
        note: plain(&press.footnote(&sheet.note)),
        endings: (0..=sheet.puzzles.len())
            .map(|solved| plain(&say!(press, Key::TryFinished, solved = solved, all = sheet.puzzles.len())))
            .collect(),
        puzzles: (1..).zip(sheet.puzzles).map(|(number, puzzle)| trial(press, number, puzzle)).collect(),
    };
    let words = [
        ("again", Key::ButtonAgain),
        ("hint", Key::ButtonHint),
        ("answer", Key::ButtonAnswer),
        ("next", Key::ButtonNext),
        ("take", Key::TryTake),
        ("cannot", Key::TryCannot),
        ("keys", Key::TryKeys),
        ("rules", Key::TryRules),
        ("sheet", Key::TrySheet),
    ];
    let data = Puzzles {
        sheets: sheets(press, set, &[])?.into_iter().map(sheet).collect(),
        stages: games(set.puzzles()).into_iter().map(stage).collect(),
        rules: Reminder::new(press, set.puzzles()).without_writing().into_iter().map(Rich::from).collect(),
        sides: Side::BOTH.map(|side| plain(&press.side(side))),
        words: words.into_iter().map(|(name, key)| (name, plain(&say!(press, key)))).collect(),
        shows_answers,
    };
    Ok(WebPage {
        app: App::Puzzles,
        title: plain(&title(press, set)?),
        language: press.wording.language.clone(),
        is_large_print: press.large_print,
        data,
    })
}

fn trial(press: &Press, number: usize, puzzle: &Puzzle) -> Trial {
    let position = puzzle.position();
    let is_placing = position.phase() == Phase::Placing;
    let side = press.side(position.turn());
    let why = ideas::why(press, puzzle);
    let all = Move::distinct(puzzle.answer()).len();
    let found = |found: usize| {
        format!("{} {}", say!(press, Key::TryRight), say!(press, Key::TryFound, found = found, all = all))
            .into()
    };
    let answer = Sentences::new(press, puzzle).answer();
    Trial {
        game: position.game().name(),
        heading: plain(&say!(press, Key::TryPuzzle, number = number)),
        stars: (press.grading == Grading::Stars).then_some(puzzle.level() as usize + 1),
        side: index(position.turn()),
        to_move: plain(&say!(press, if is_placing { Key::ToPlace } else { Key::ToMove }, side = side)),
        task: cell::captioned_task(press, puzzle).into(),
        hint: hints::idea_hint(press, puzzle).into(),
        answer: joined([answer.trim_end_matches('.'), &why], ". ").into(),
        solved: format!("{} {why}", say!(press, Key::TrySolved)).into(),
        progress: (puzzle.row().marking == Marking::EverySlide).then(|| (1..all).map(found).collect()),
        turns: turns(press, puzzle),
    }
}

fn turns(press: &Press, puzzle: &Puzzle) -> Vec<Turn> {
    let mut position = puzzle.position();
    let enemy = press.side(position.turn().other());
    let mut turns = Vec::new();
    let line = if puzzle.facts().line.is_empty() { puzzle.answer() } else { &puzzle.facts().line };
    for (number, pair) in line[..=2 * puzzle.facts().sequels.len()].chunks(2).enumerate() {
        let played = pair[0];
        let moves = if number == 0 { first_moves(puzzle) } else { position.sorted_moves() };
        let attempt = |&tried: &Move| match number.checked_sub(1) {
            None => first_attempt(press, puzzle, tried),
            Some(sequel) => later_attempt(press, puzzle, sequel, &position, tried),
        };
        let next = position.after(played);
        let defence = pair.get(1).map(|&reply| {
            let goes_on = say!(press, Key::TryGoOn, enemy = enemy, reply = reply);
            (Action::new(&next, reply), format!("{} {goes_on}", say!(press, Key::TryRight)).into())
        });
        let how = match position.phase() {
            Phase::Placing => Key::TryPlace,
            Phase::Removing => Key::TryRemove,
            Phase::Sliding => Key::TrySlide,
        };
        turns.push(Turn {
            pieces: pieces(&position),
            how: plain(&say!(press, how)),
            options: moves.iter().map(attempt).collect(),
            key: moves.iter().position(|&tried| tried == played || tried == played.bare()).unwrap_or(0),
            also: say!(press, Key::TryAlso, played = played).into(),
            defence,
        });
        position = pair.get(1).map_or(next, |&reply| next.after(reply));
    }
    turns
}

/// Where slides are to be found, none takes a piece, and one that the rules forbid is a wrong answer like another.
fn first_moves(puzzle: &Puzzle) -> Vec<Move> {
    let position = puzzle.position();
    if puzzle.row().marking == Marking::EverySlide {
        position.slides(position.turn()).map(Move::from).collect()
    } else {
        position.sorted_moves()
    }
}

fn first_attempt(press: &Press, puzzle: &Puzzle, tried: Move) -> Attempt {
    let position = puzzle.position();
    let facts = puzzle.facts();
    let is_the_slide = puzzle.answer().iter().any(|right| right.bare() == tried.bare());
    let takes_a_good_piece =
        tried.taken().zip(facts.first_captures).is_none_or(|(taken, good)| good.has(taken));
    let is_right = puzzle.accepts(tried) && takes_a_good_piece;
    let mistake = facts.mistakes.iter().find(|mistake| mistake.played == tried);
    let fault = (!is_right).then(|| match mistake {
        Some(&mistake) => Sentences::new(press, puzzle).cause(&[mistake]),
        None if is_the_slide => say!(press, Key::TryOtherCapture),
        None => say!(press, Key::TryWrong),
    });
    let reply =
        mistake.and_then(|mistake| mistake.reply).map(|reply| Action::new(&position.after(tried), reply));
    Attempt { action: Action::new(&position, tried), fault: fault.map(Rich::from), wins: None, reply }
}

fn later_attempt(press: &Press, puzzle: &Puzzle, sequel: usize, position: &Position, tried: Move) -> Attempt {
    let facts = puzzle.facts();
    let next = position.after(tried);
    let right = Attempt { action: Action::new(position, tried), fault: None, wins: None, reply: None };
    if facts.sequels[sequel].contains(&tried) {
        return right;
    }
    if next.outcome() == Some(Outcome::Win(position.turn())) {
        let words = format!("{} {}", say!(press, Key::TrySolved), say!(press, Key::TryWinsToo));
        return Attempt { wins: Some(words.into()), ..right };
    }
    let mut mistakes = facts.later_mistakes.get(sequel).into_iter().flatten();
    let mistake = mistakes.find(|mistake| mistake.played == tried);
    let fault = match (mistake, puzzle.task()) {
        (Some(&mistake), _) => Sentences::new(press, puzzle).at(*position).cause(&[mistake]),
        (None, Task::Shuttle { aim, slide, .. }) if !aim.allows(tried) => {
            say!(press, Key::TryOffShuttle, from = slide.from, to = slide.to)
        }
        (None, _) => say!(press, Key::TryWrong),
    };
    let reply = mistake.and_then(|mistake| mistake.reply).map(|reply| Action::new(&next, reply));
    Attempt { fault: Some(fault.into()), reply, ..right }
}
