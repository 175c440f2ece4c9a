//! The short reminder of the rules and words that a page uses.

use super::games;
use super::sentences::those_wanted;
use crate::game::{Game, Move, Point, Slide};
use crate::puzzle::{Kind, Puzzle};
use crate::sheet::{Press, say};

/// Paragraphs of rules, of words, and of how to write a move.
pub fn reminder(press: &Press, puzzles: &[Puzzle]) -> Vec<String> {
    let any = |test: &dyn Fn(Kind) -> bool| {
        puzzles.iter().any(|puzzle| puzzle.position().game() == Game::Shax && test(puzzle.kind()))
    };
    let places = any(&|kind| matches!(kind, Kind::FirstJareIn(_)));
    let slides = any(&|kind| !matches!(kind, Kind::FirstJareIn(_)));
    let has_irmaan = any(&|kind| matches!(kind, Kind::Irmaan | Kind::GuardedIrmaan));
    let rules = those_wanted(
        press,
        &[
            (slides, "remind-shax"),
            (places, "remind-placing"),
            (games(puzzles).contains(&Game::Shisima), "remind-shisima"),
        ],
    );
    let words = those_wanted(
        press,
        &[
            (any(&|kind| kind == Kind::Suran), "remind-suran"),
            (puzzles.iter().any(Puzzle::involves_a_call), "remind-call"),
            (any(&Kind::is_about_irmaans), "remind-irmaan"),
            (any(&|kind| matches!(kind, Kind::IrmaanIn(_))), "remind-irmaan-in"),
            (has_irmaan, "remind-bonus"),
        ],
    );
    let mut writing = Vec::new();
    for game in games(puzzles) {
        let (slide, point) = example(game, puzzles);
        match game {
            Game::Shisima => {
                writing.push(say!(press, "write-shisima", slide = slide, from = slide.from, to = slide.to))
            }
            Game::Shax => {
                writing.extend(slides.then(|| {
                    say!(
                        press,
                        "write-shax",
                        slide = slide,
                        capture = slide.taking(Some(point)),
                        point = point
                    )
                }));
                writing.extend(places.then(|| say!(press, "write-placing", point = point)));
            }
        }
    }
    writing.extend(those_wanted(
        press,
        &[(puzzles.iter().any(|puzzle| puzzle.kind().moves() > Some(1)), "remind-counting")],
    ));
    [rules, words, writing]
        .iter()
        .filter(|sentences| !sentences.is_empty())
        .map(|sentences| sentences.join(" "))
        .collect()
}

/// A slide and a third point that give away no answer among `puzzles`, as far as the board allows.
fn example(game: Game, puzzles: &[Puzzle]) -> (Slide, Point) {
    let answers: Vec<Move> = puzzles.iter().flat_map(Puzzle::answer).map(|answer| answer.bare()).collect();
    let mut slides: Vec<Slide> = game
        .board()
        .edges
        .iter()
        .flat_map(|&(from, to)| [Slide { from, to }, Slide { from: to, to: from }])
        .collect();
    slides.sort_by_key(|&slide| {
        (answers.contains(&slide.into()) || answers.contains(&slide.back().into()), slide)
    });
    let mut points = game.board().points.sorted();
    points.reverse();
    points.sort_by_key(|&point| {
        answers.contains(&Move::Place(point)) || point == slides[0].from || point == slides[0].to
    });
    (slides[0], points[0])
}
