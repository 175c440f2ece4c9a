//! The pupil's pages: as many puzzles as fit, under a header and a reminder.

use super::Sheet;
use super::cell::{Density, Row, largest_board};
use super::reminder::reminder;
use crate::draw::{Flow, Frame, xy};
use crate::error::{Error, Result};
use crate::game::joined;
use crate::puzzle::Puzzle;
use crate::sheet::press::Form;
use crate::sheet::{Page, Press};

/// The pages of every sheet, all at one density.
pub(super) fn lay_out(
    press: &Press,
    sheets: &[Sheet<'_>],
    per_page: Option<usize>,
) -> Result<Vec<Vec<Page>>> {
    let most = sheets.iter().map(|sheet| sheet.puzzles.len()).max().unwrap_or(1);
    let attempt = |density: Density, reminder_apart: bool| -> Option<Vec<Vec<Page>>> {
        sheets.iter().map(|sheet| sheet_pages(press, sheet, density, reminder_apart)).collect()
    };
    choose_density(per_page, most, attempt)
}

/// The first layout that works. The reminder moves to a page of its own only when no puzzle fits beside it.
pub(super) fn choose_density<T>(
    per_page: Option<usize>,
    puzzles: usize,
    attempt: impl Fn(Density, bool) -> Option<T>,
) -> Result<T> {
    let roomiest = [1, 2, 4, 6].into_iter().find(|&count| count >= puzzles).unwrap_or(6);
    let wanted = |density: &Density| {
        per_page.map_or(density.per_page() <= roomiest, |count| density.per_page() == count)
    };
    let options = |apart: bool| {
        Density::ALL
            .into_iter()
            .filter(move |density| !apart || density.per_page() == 1)
            .map(move |density| (density, apart))
    };
    let all = || options(false).chain(options(true));
    all()
        .filter(|(density, _)| wanted(density))
        .find_map(|(density, apart)| attempt(density, apart))
        .ok_or_else(|| {
            let mut fitting: Vec<usize> = all()
                .filter(|&(density, apart)| attempt(density, apart).is_some())
                .map(|(density, _)| density.per_page())
                .collect();
            fitting.dedup();
            match per_page.filter(|_| !fitting.is_empty()) {
                Some(count) => Error::input(format!(
                    "{count} puzzles to a page do not fit this paper at a readable size"
                ))
                .hint(format!("use --per-page {}, or a larger --paper", joined(fitting, " or "))),
                None => Error::input("not even one puzzle fits this paper under its heading")
                    .hint("use a larger --paper, or a shorter title or name"),
            }
        })
}

fn sheet_pages(
    press: &Press,
    sheet: &Sheet<'_>,
    density: Density,
    reminder_apart: bool,
) -> Option<Vec<Page>> {
    let form = sheet.form(press);
    let header = press.pupil_header(&sheet.title, sheet.pupil.as_deref(), form.width);
    let mut pages = puzzle_pages(press, &form, &header, sheet.puzzles, 1, density, reminder_apart)?;
    pages[0].bookmarks.push(sheet.title.clone());
    Some(pages)
}

/// Pages of puzzles numbered from `first`, each under `header`, or nothing if they do not fit.
pub(super) fn puzzle_pages(
    press: &Press,
    form: &Form,
    header: &Frame,
    puzzles: &[Puzzle],
    first: usize,
    density: Density,
    reminder_apart: bool,
) -> Option<Vec<Page>> {
    let (gap, mut pages) = (press.gap(), Vec::new());
    if reminder_apart {
        let mut flow = Flow::default();
        flow.add(0.0, header.clone());
        for text in reminder(press, puzzles) {
            flow.add_lines(2.0 * gap, press.lines(&text, form.width));
        }
        pages = form.pages(flow).ok()?;
    }
    for (index, puzzles) in puzzles.chunks(density.per_page()).enumerate() {
        let mut body = header.clone();
        if !reminder_apart {
            let paragraphs = reminder(press, puzzles).into_iter().map(|text| press.text(&text, form.width));
            body = Frame::stack([body, Frame::stack(paragraphs, 0.35 * gap)], gap);
        }
        let mut rows = density.rows(press, puzzles, first + index * density.per_page(), form.width);
        // A short last page keeps the size and the spacing of a full one.
        let room = (form.height - body.height) / density.down as f32;
        let spare = |rows: &[Row<'_>], board: f32| {
            room - rows.iter().map(|row| row.height(board)).sum::<f32>() / rows.len() as f32
        };
        let board = largest_board(&rows, |board| spare(&rows, board) >= 2.0 * gap)?;
        let share = 0.45 * (spare(&rows, board) - 2.0 * gap);
        rows.iter_mut().for_each(|row| row.loosen(share));
        let space = (0.88 * spare(&rows, board)).clamp(2.0 * gap, 14.0 * gap);
        for row in rows {
            let row = row.draw(board);
            let top = body.height + space;
            body.height = top + row.height;
            body.put(xy(0.0, top), row);
        }
        pages.push(form.page(body));
    }
    Some(pages)
}
