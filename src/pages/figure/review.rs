//! A game's analysis: its moves, and each that gave something away beside what was better.

use super::draw;
use super::record::heading;
use crate::art::{Mark, MarkStyles};
use crate::draw::{Document, Flow, Frame, Seat};
use crate::error::Result;
use crate::figure::filled::{Figure, Review, Slip, TurningPoint, View};
use crate::game::{Move, Position, Record, Turn, joined};
use crate::markup::bold;
use crate::pages::parts::typed_title;
use crate::pages::{Press, say};
use crate::wording::Key;

const BOARD: f32 = 56.0;
const LARGE_PRINT_BOARD: f32 = 84.0;
/// Beside two boards, the words need this many ems.
const NARROWEST_TEXT: f32 = 13.0;

/// What a move gave away, and what was better, if that is known.
pub fn comment_on(press: &Press, record: &Record, point: &TurningPoint) -> String {
    let side = press.side(record.after(point.number - 1).turn());
    let slip = match point.slip {
        Slip::WinToDraw => say!(press, Key::SlipWinToDraw, side = side),
        Slip::WinToLoss => say!(press, Key::SlipWinToLoss, side = side),
        Slip::DrawToLoss => say!(press, Key::SlipDrawToLoss, side = side),
    };
    if point.better.is_empty() {
        return slip;
    }
    format!("{slip} {}", say!(press, Key::Better, moves = press.list(Key::Or, &point.better)))
}

/// That nothing was given away, or what could not be judged. It may be empty.
pub fn summary(press: &Press, review: &Review) -> String {
    if !review.unjudged.is_empty() {
        let runs = review.unjudged.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => joined(run, ""),
        });
        return say!(press, Key::NotJudged, n = review.unjudged.len(), moves = press.list(Key::And, runs));
    }
    if review.turning_points.is_empty() { say!(press, Key::NoSlip) } else { String::new() }
}

pub fn review_pages(press: &Press, review: &Review, typed: Option<&str>) -> Result<Document> {
    let area = press.area("");
    let record = &review.record;
    let title = match typed {
        Some(title) => typed_title(title)?,
        None => say!(press, Key::ReviewTitle, game = press.game(record.start.game())),
    };
    let mut flow = Flow::default();
    flow.add(0.0, press.header(&title, "", area.width));
    flow.add_lines(1.5 * press.gap(), press.lines(&move_list(review), area.width));
    let summary = summary(press, review);
    if !summary.is_empty() {
        flow.add_lines(1.5 * press.gap(), press.lines(&summary, area.width));
    }
    for point in &review.turning_points {
        flow.append_whole(3.0 * press.gap(), turning_point(press, record, point, area.width));
    }
    if review.turning_points.is_empty() {
        let end = board(press, record.current(), &[], None, BOARD.min(area.width));
        flow.add(3.0 * press.gap(), end.centred_in(area.width));
    }
    press.bind(&title, area.pages(flow)?)
}

/// The whole game, with its turning points in bold. A number stays on its move's line.
fn move_list(review: &Review) -> String {
    let item = |(number, turn): (usize, &Turn)| {
        let text = format!("{number}.\u{a0}{}", turn.played);
        if review.turning_points.iter().any(|point| point.number == number) {
            bold(&format!("{text}?"))
        } else {
            text
        }
    };
    joined((1..).zip(&review.record.turns).map(item), "\u{2002} ")
}

fn turning_point(press: &Press, record: &Record, point: &TurningPoint, width: f32) -> Flow {
    let gutter = 2.5 * press.gap();
    let size = if press.large_print { LARGE_PRINT_BOARD } else { BOARD }.min((width - gutter) / 2.0);
    let before = record.after(point.number - 1);
    let played = record.turns[point.number - 1].played;
    let mut boards =
        vec![board(press, before, &[played], Some(say!(press, Key::Played, played = played)), size)];
    if let Some(&shown) = point.better.first() {
        boards.push(board(press, before, &[shown], Some(say!(press, Key::Instead, played = shown)), size));
    }
    let boards = Frame::row(boards, gutter, Seat::TOP);
    let words =
        format!("{}\n{}", bold(&heading(press, record, point.number)), comment_on(press, record, point));
    let beside = width - boards.width - gutter;
    let mut flow = Flow::default();
    if beside >= NARROWEST_TEXT * press.body().em() {
        flow.add(0.0, Frame::spread(press.text(&words, beside), boards, width, Seat::TOP));
    } else {
        flow.add_lines(0.0, press.lines(&words, width));
        flow.add(press.gap(), boards.centred_in(width));
    }
    flow
}

fn board(press: &Press, position: Position, moves: &[Move], caption: Option<String>, size: f32) -> Frame {
    let marks = moves.iter().copied().flat_map(Mark::of_move).collect();
    let figure = Figure {
        setup: position.into(),
        marks,
        styles: MarkStyles::new(),
        view: View::default(),
        turn_shown: None,
        caption,
        title: None,
    };
    draw(press, &figure, size, size)
}
