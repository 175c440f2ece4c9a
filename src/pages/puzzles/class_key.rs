//! A key to mark by eye: each sheet in miniature, in the order of the pile, with its answers drawn.

use super::key::captures_come_up;
use super::sentences::Sentences;
use super::{Sheet, games, title};
use crate::art::{Diagram, Mark, look};
use crate::draw::{Flow, Frame, Pen, Seat, xy};
use crate::error::Result;
use crate::markup::bold;
use crate::pages::binding::Area;
use crate::pages::{Page, Press, say};
use crate::puzzle::{Marking, Puzzle, PuzzleSet};
use crate::wording::Key;

/// As on a full sheet.
const PUZZLES_ACROSS: usize = 2;
const PUZZLES_TO_A_TILE: usize = 6;
/// In ems: the narrowest miniature, and the least and the most across one of its boards.
const NARROWEST_TILE: f32 = 22.0;
const SMALLEST_BOARD: f32 = 6.5;
const LARGEST_BOARD: f32 = 11.0;
/// A miniature is at least so many times as high as it is wide.
const TILE_SHAPE: f32 = 1.15;

/// What follows the miniatures, set in the room that it is given.
pub type Postscript<'a> = &'a dyn Fn(&Area) -> Flow;

/// A miniature, or a column of words.
struct Tile {
    flow: Flow,
    bookmark: Option<String>,
}

pub(super) fn pages(
    press: &Press,
    set: &PuzzleSet,
    sheets: &[Sheet<'_>],
    postscript: Option<Postscript<'_>>,
) -> Result<Vec<Page>> {
    let area = press.area(&set.seed.map_or(String::new(), |seed| say!(press, Key::Seed, seed = seed)));
    let gap = press.gap();
    let gutter = 3.0 * gap;
    let mut flow = opening(press, set, area.width)?;
    let across = ((area.width / (NARROWEST_TILE * press.body().em())) as usize).max(1);
    let width = (area.width + gutter) / across as f32 - gutter;
    let room = area.height - flow.height();
    let down = (room / (TILE_SHAPE * width)).floor().max(1.0);
    let [on_the_first_page, later] =
        [room, area.height].map(|room| area.part(width, room / down - 2.0 * gap - 0.01));

    let mut tiles: Vec<Tile> = Vec::new();
    for sheet in sheets {
        let is_on_the_first_page = tiles.len() < across * down as usize;
        tiles.extend(miniatures(
            press,
            sheet,
            if is_on_the_first_page { &on_the_first_page } else { &later },
        ));
    }
    let mut words = who_shares(press, sheets, width);
    if let Some(postscript) = postscript {
        words.add(2.0 * gap, Frame::rule(width, Pen::FINE)).keep();
        words.append(gap, postscript(&on_the_first_page));
    }
    if words.height() > 0.0 {
        for column in area.columns(words, on_the_first_page.height.max(area.height / 3.0))? {
            let mut flow = Flow::default();
            flow.add(0.0, column);
            tiles.push(Tile { flow, bookmark: None });
        }
    }
    for row in tiles.chunks(across) {
        row.iter().filter_map(|tile| tile.bookmark.clone()).for_each(|name| flow.bookmark(name));
        if let [alone] = row {
            flow.append_whole(2.0 * gap, alone.flow.clone());
        } else {
            let frames = row.iter().map(|tile| tile.flow.clone().into_frame());
            flow.add(2.0 * gap, Frame::row(frames, gutter, Seat::TOP));
        }
    }
    area.pages(flow)
}

fn opening(press: &Press, set: &PuzzleSet, width: f32) -> Result<Flow> {
    let mut notes = vec![say!(press, Key::ClassKeyCodes)];
    if captures_come_up(set.puzzles()) {
        notes.extend([say!(press, Key::KeySlideAlone), say!(press, Key::ClassKeyCrosses)]);
    }
    for game in games(set.puzzles()) {
        notes.extend(look(game).words.class_key_note.map(|key| say!(press, key)));
    }
    let mut flow = Flow::default();
    flow.add(0.0, press.header(&say!(press, Key::AnswersTitle, title = title(press, set)?), "", width));
    flow.add_lines(press.gap(), press.lines(&notes.join(" "), width));
    Ok(flow)
}

/// A tile for each page of the sheet, with the largest boards that fit it.
fn miniatures(press: &Press, sheet: &Sheet<'_>, area: &Area) -> Vec<Tile> {
    let em = press.body().em();
    let gutter = 1.5 * press.gap();
    let cell = (area.width + gutter) / PUZZLES_ACROSS as f32 - gutter;
    let indent = press.number_badge(sheet.puzzles.len()).width + 0.6 * press.gap();
    let label = if sheet.sharers.is_empty() { sheet.label.as_deref() } else { None };
    let numbered: Vec<(usize, &Puzzle)> = (1..).zip(sheet.puzzles).collect();
    let mut tiles = Vec::new();
    for page in numbered.chunks(PUZZLES_TO_A_TILE) {
        let mut flow = entry_heading(press, sheet, label, area.width);
        let caption = |&(_, puzzle): &(usize, &Puzzle)| {
            press.typesetter.paragraph(&Sentences::new(press, puzzle).answer(), press.small().centred(), cell)
        };
        let captions: Vec<Frame> = page.iter().map(caption).collect();
        let rows = captions.chunks(PUZZLES_ACROSS);
        let for_words: f32 = rows.map(|row| row.iter().map(|words| words.height).fold(0.0, f32::max)).sum();
        let rows = PUZZLES_TO_A_TILE / PUZZLES_ACROSS;
        let board = (area.height - flow.height() - for_words) / rows as f32 - press.gap();
        let board = board.clamp(SMALLEST_BOARD * em, LARGEST_BOARD * em).min(cell - indent);
        let solved = |(&(number, puzzle), caption): (&(usize, &Puzzle), Frame)| {
            let mut picture = Frame::new(cell, board);
            let left = ((cell - board) / 2.0).max(indent);
            picture.put(xy(left - indent, 0.0), press.number_badge(number));
            picture.put(xy(left, 0.0), press.draw(&with_its_answer(press, puzzle), board));
            Frame::stack([picture, caption], 0.0)
        };
        let cells: Vec<Frame> = page.iter().zip(captions).map(solved).collect();
        for row in cells.chunks(PUZZLES_ACROSS) {
            flow.add(press.gap(), Frame::row(row.iter().cloned(), gutter, Seat::TOP));
        }
        tiles.push(Tile { flow, bookmark: tiles.is_empty().then(|| sheet.bookmark(press)) });
    }
    tiles
}

/// As a pupil would draw it. A piece is crossed out only where the choice counts.
fn with_its_answer(press: &Press, puzzle: &Puzzle) -> Diagram {
    let choice_counts = Sentences::new(press, puzzle).capture_counts();
    let shown = if choice_counts || puzzle.row().marking == Marking::EverySlide {
        puzzle.answer()
    } else {
        &puzzle.answer()[..1]
    };
    let mut marks = Vec::new();
    for &played in shown {
        marks.extend(Mark::of_move(if choice_counts { played } else { played.bare() }));
        if let Some(end) = played.target().or(played.taken()) {
            marks.push(Mark::Spotlight(played.slide().map_or(end, |slide| slide.from), end));
        }
    }
    Diagram::new(puzzle.position(), None).marked(marks)
}

fn who_shares(press: &Press, sheets: &[Sheet<'_>], width: f32) -> Flow {
    let mut flow = Flow::default();
    for sheet in sheets.iter().filter(|sheet| !sheet.sharers.is_empty()) {
        flow.append_whole(1.5 * press.gap(), entry_heading(press, sheet, None, width));
        flow.keep();
        flow.add_lines(0.3 * press.gap(), press.lines(&sheet.sharers.join("\u{a0}· "), width));
    }
    flow
}

/// A rule, and under it whose sheet this is, with its level and its code.
pub(super) fn entry_heading(press: &Press, sheet: &Sheet<'_>, label: Option<&str>, width: f32) -> Flow {
    let gap = press.gap();
    let code = say!(press, Key::SetCode, code = sheet.code);
    let stars = sheet.level.map(|level| press.stars(level));
    let small_code = label.map(|_| press.typesetter.label(&code, press.small()));
    let remark = Frame::row(stars.into_iter().chain(small_code), gap, Seat::MIDDLE);
    let mut lines = press.lines(&bold(label.unwrap_or(&code)), width - remark.width - gap).into_iter();
    let mut heading = Flow::default();
    heading.add(0.0, Frame::rule(width, Pen::FINE));
    heading.add(0.4 * gap, Frame::spread(lines.next().unwrap_or_default(), remark, width, Seat::MIDDLE));
    heading.add_lines(0.0, lines.collect());
    heading
}
