//! A game in pictures, with what is said of each move.

use super::annotated::game_title;
use super::describe::outcome;
use super::draw;
use crate::draw::{Document, Flow, Frame, Seat};
use crate::error::Result;
use crate::figure::filled::{Figure, Size, Story};
use crate::game::{Record, joined};
use crate::markup::{bold, commented};
use crate::pages::{Press, say};
use crate::wording::Key;

/// What is said over the position after `number` moves.
pub fn heading(press: &Press, record: &Record, number: usize) -> String {
    let Some(last) = number.checked_sub(1) else { return say!(press, Key::TheStart) };
    let side = press.side(record.after(last).turn());
    let turn = &record.turns[last];
    say!(
        press,
        Key::MoveHeading,
        number = record.moves_before + number,
        side = side,
        played = format!("{}{}", turn.played, turn.mark)
    )
}

/// The record's comment there, and at the end how the game ended.
pub fn comment(press: &Press, story: &Story, number: usize) -> String {
    let record = &story.record;
    let mut sentences = Vec::new();
    sentences.push(story.translated.get(&number).cloned().unwrap_or_else(|| written(record, number)));
    if number == record.turns.len() {
        sentences.extend(ending(press, record));
    }
    sentences.join(" ").trim_start().into()
}

/// The writer's words there, with each paragraph on a line of its own.
pub(super) fn written(record: &Record, number: usize) -> String {
    joined(record.remarks(number).paragraphs().map(|text| commented(text)), "\n")
}

pub(super) fn ending(press: &Press, record: &Record) -> Option<String> {
    let end = record.current();
    if record.resigned && end.outcome().is_none() {
        return Some(say!(press, Key::Resigns, side = press.side(end.turn())));
    }
    record.outcome().map(|result| outcome(press, result))
}

/// The width of each position in a grid or a strip.
pub(super) fn picture_width(press: &Press, story: &Story) -> f32 {
    story.view.size.map_or(if press.large_print { 80.0 } else { 50.0 }, Size::mm)
}

pub(super) fn title(press: &Press, story: &Story, typed: Option<&str>) -> Result<String> {
    game_title(press, &story.record, typed, Key::GameTitle)
}

fn words(press: &Press, story: &Story, number: usize, width: f32) -> Frame {
    let words =
        format!("{}\n{}", bold(&heading(press, &story.record, number)), comment(press, story, number));
    press.typesetter.paragraph(words.trim_end(), press.body().coloured(press.palette.words()), width)
}

/// For a narrow column: pictures of this size one under another, with their words beside them.
pub fn story_list(press: &Press, story: &Story, size: f32, width: f32) -> Flow {
    let mut flow = Flow::default();
    for (number, figure) in &story.pictures {
        let words = words(press, story, *number, width - size - press.gap());
        flow.add(
            0.5 * press.gap(),
            Frame::row([draw(press, figure, size, size), words], press.gap(), Seat::MIDDLE),
        );
    }
    flow
}

/// Rows of so many pictures, each `column` wide, with its move and comment under it.
pub(super) fn rows(press: &Press, story: &Story, column: f32, lengths: &[usize]) -> Vec<Frame> {
    let cell = |(number, figure): &(usize, Figure)| {
        Frame::stack(
            [draw(press, figure, column, column), words(press, story, *number, column)],
            0.5 * press.gap(),
        )
    };
    let mut cells = story.pictures.iter().map(cell);
    lengths.iter().map(|&length| Frame::row(cells.by_ref().take(length), gutter(press), Seat::TOP)).collect()
}

/// Between pictures in a row.
pub(super) fn gutter(press: &Press) -> f32 {
    3.0 * press.gap()
}

/// The pictures as rows that fill a page's width.
pub fn story_grid(press: &Press, story: &Story, width: f32) -> Flow {
    let gutter = gutter(press);
    let wanted = picture_width(press, story).min(width);
    let columns = (((width + gutter) / (wanted + gutter)) as usize).max(1);
    let column = if story.view.size.is_some() {
        wanted
    } else {
        ((width + gutter) / columns as f32 - gutter).min(1.3 * wanted)
    };
    let mut flow = Flow::default();
    let lengths: Vec<usize> = story.pictures.chunks(columns).map(<[_]>::len).collect();
    for row in rows(press, story, column, &lengths) {
        flow.add(2.5 * press.gap(), row);
    }
    flow
}

pub fn story_pages(press: &Press, story: &Story, typed: Option<&str>) -> Result<Document> {
    let area = press.area("");
    let title = title(press, story, typed)?;
    let mut flow = Flow::default();
    flow.add(0.0, press.header(&title, "", area.width));
    let shows_the_start = story.pictures.iter().any(|(number, _)| *number == 0);
    let preface = written(&story.record, 0);
    if !preface.is_empty() && !shows_the_start {
        flow.add_lines(press.gap(), press.lines(&preface, area.width));
    }
    flow.append(2.5 * press.gap(), story_grid(press, story, area.width));
    if let Some(caption) = &story.caption {
        flow.add_lines(2.5 * press.gap(), press.lines(caption, area.width));
    }
    press.bind(&title, area.pages(flow)?)
}
