//! The rules of shax.

mod shuttle;
mod validate;

use std::sync::LazyLock;

pub use shuttle::{FEWEST_ENEMIES_FOR_AN_IRMAAN, Form, NEAR_CAPTURES};

use super::moves::Notation;
use super::rules::Rules;
use super::{Board, BySide, Game, Move, NoJare, Outcome, Phase, Point, Position, Side, Slide};
use crate::error::{Error, Result};

pub const PIECES_EACH: usize = 12;
/// A side that is down to this many pieces has lost.
pub const LOSING_COUNT: usize = 2;

pub static RULES: Rules = Rules {
    board: LazyLock::new(|| Board::new(LINES, "", symmetry)),
    pieces_each: PIECES_EACH,
    losing_count: Some(LOSING_COUNT),
    third_repetition_draws: false,
    start,
    outcome,
    moves,
    advance_phase,
    broken_rule,
    validate: validate::validate,
    situation,
    read_move,
    is_shaped_like_a_point: |name| matches!(name.as_bytes(), [_, b'0'..=b'9']),
    point_names: "a1 to g7",
    how_to_write_a_move: "points are written a1 to g7: write d2 to place, xd2 to remove, d2-d3 to slide, d2-d3xa1 to capture, or jid",
    example_position: "black: a1 d1 g4; white: b2 d2 f4; turn: black",
};

const NO_CAPTURE_WHILE_PLACING: &str = "a jare takes nothing while placing";

const LINES: &str = "a7 d7 g7, b6 d6 f6, c5 d5 e5, a4 b4 c4, e4 f4 g4, c3 d3 e3, b2 d2 f2, a1 d1 g1, \
                     a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7";

/// In a symmetry's number, 8 mirrors the board, 2 and 4 turn it by quarters, and 1 swaps the inner and outer rings.
fn symmetry(point: Point, number: usize) -> Point {
    let step = point.index() % 8;
    let step = if number & 8 != 0 { 8 - step } else { step };
    let ring = if number & 1 != 0 { 2 - point.ring() } else { point.ring() };
    Point::at(ring * 8 + (step + (number & 6)) % 8)
}

fn start(no_jare: NoJare) -> Position {
    let empty = Position::sliding(Game::Shax, BySide::default(), Side::Black);
    Position { phase: Phase::Placing, no_jare, ..empty }
}

fn outcome(position: &Position) -> Option<Outcome> {
    match position.phase {
        Phase::Placing => None,
        Phase::Removing => {
            (position.empty().is_empty() && first_remover(position).is_none()).then_some(Outcome::Draw)
        }
        Phase::Sliding => {
            (position.count(position.turn) <= LOSING_COUNT).then(|| Outcome::Win(position.turn.other()))
        }
    }
}

fn first_remover(position: &Position) -> Option<Side> {
    position.first_jare.or((position.no_jare == NoJare::SecondPlayer).then_some(Side::White))
}

fn moves(position: &Position) -> Vec<Move> {
    let mover = position.turn;
    let enemy = position.pieces(position.turn.other());
    match position.phase {
        Phase::Placing => position.empty().into_iter().map(Move::Place).collect(),
        Phase::Removing => enemy.into_iter().map(Move::Remove).collect(),
        Phase::Sliding if position.called => {
            let ways: Vec<Move> =
                position.slides(mover).filter(|&s| opens_a_way(position, s)).map(Move::from).collect();
            if ways.is_empty() { position.slides(mover).map(Move::from).collect() } else { ways }
        }
        Phase::Sliding => {
            let mut moves = Vec::with_capacity(32);
            position.slides(mover).for_each(|slide| {
                if position.closes(mover, slide) {
                    moves.extend(enemy.into_iter().map(|taken| slide.taking(Some(taken))));
                } else {
                    moves.push(slide.into());
                }
            });
            if moves.is_empty() {
                moves.push(Move::Call);
            }
            moves
        }
    }
}

fn opens_a_way(position: &Position, slide: Slide) -> bool {
    position.after(slide.into()).slides(position.turn.other()).next().is_some()
}

fn advance_phase(next: &mut Position, played: Move) {
    let mover = next.turn.other();
    if let Move::Place(point) = played {
        if next.first_jare.is_none() && next.board().completes(next.pieces(mover), point) {
            next.first_jare = Some(mover);
        }
        if next.empty().is_empty() {
            next.phase = Phase::Removing;
            next.turn = first_remover(next).unwrap_or(next.turn);
        }
    } else if next.empty().len() == 2 {
        *next = Position::sliding(Game::Shax, next.pieces, next.turn);
    }
}

fn broken_rule(position: &Position, played: Move) -> String {
    let mover = position.turn.title();
    let enemy = position.turn.other().title();
    match (position.phase, played) {
        (Phase::Placing, _) if played.taken().is_some() => {
            format!("{NO_CAPTURE_WHILE_PLACING}, so {mover} must place a piece on an empty point")
        }
        (Phase::Placing, _) => {
            format!("the board is not full yet, so {mover} must place a piece on an empty point")
        }
        (Phase::Removing, Move::Remove(point)) => {
            format!("{mover} must remove one of {enemy}'s pieces, and {enemy} has none on {point}")
        }
        (Phase::Removing, _) => {
            format!("{mover} must first remove one of {enemy}'s pieces, written like xd2")
        }
        (Phase::Sliding, Move::Call) => format!("only a player with no slide may call, and {mover} has one"),
        (Phase::Sliding, Move::Slide { from, to, capture }) => match capture {
            Some(_) if position.called => "a slide that answers a call takes nothing (oodan)".into(),
            None if position.called => {
                format!("{enemy} has called, so the slide must leave {enemy} a way to move")
            }
            None => format!("it completes a jare, so it must take a piece: add x and a point of {enemy}'s"),
            Some(taken) if position.closes(position.turn, Slide { from, to }) => {
                format!("a jare takes one of {enemy}'s pieces, and {enemy} has none on {taken}")
            }
            Some(_) => "it completes no jare, so it takes nothing".into(),
        },
        (Phase::Sliding, _) => {
            "placing and removing are over, so a piece must slide, written like d2-d3".into()
        }
    }
}

fn situation(position: &Position) -> Option<String> {
    let black = position.count(Side::Black);
    let white = position.count(Side::White);
    let enemy = position.turn.other().title();
    Some(match position.phase {
        Phase::Placing => format!(
            "Place a piece. In hand: Black {}, White {}. First jare: {}.",
            PIECES_EACH - black,
            PIECES_EACH - white,
            position.first_jare.map_or("nobody yet", Side::title)
        ),
        Phase::Removing => format!("Remove one of {enemy}'s pieces."),
        Phase::Sliding if position.called => {
            format!("{enemy} has called: open a way if you can, and take nothing.")
        }
        Phase::Sliding if position.moves() == [Move::Call] => {
            "You cannot slide, so you must call for a way.".into()
        }
        Phase::Sliding => format!("Slide a piece. On the board: Black {black}, White {white}."),
    })
}

fn read_move(notation: &Notation<'_>, word: &str) -> Result<Move> {
    match word.split_once('x') {
        Some(("", taken)) => Ok(Move::Remove(notation.point(taken)?)),
        Some((both, taken)) if both.len() > 2 => {
            Ok(notation.slide(both)?.taking(Some(notation.point(taken)?)))
        }
        Some((placed, taken)) => {
            let placed = notation.point(placed)?;
            let taken = notation.point(taken)?;
            Err(Error::input(format!("{placed}x{taken} is illegal: {NO_CAPTURE_WHILE_PLACING}")).with_remedy(format!(
                "write {placed} alone to place; to capture once sliding has started, write where the piece comes from too"
            )))
        }
        None if word == "jid" => Ok(Move::Call),
        None if word.len() <= 2 => Ok(Move::Place(notation.point(word)?)),
        None => Ok(notation.slide(word)?.into()),
    }
}
