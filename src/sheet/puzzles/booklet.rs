//! A set as a puzzle book: cover, rules, graded chapters, and answers at the back.

use super::worksheet::{choose_density, puzzle_pages};
use super::{Answers, Sheet, SheetOptions, footer_note, games, hints, key, title};
use crate::diagram::{PlayingBoard, playing_piece};
use crate::draw::{Document, Flow, Frame, Style, xy};
use crate::error::{Error, Result};
use crate::game::Side;
use crate::puzzle::{Puzzle, PuzzleSet, Sheets};
use crate::sheet::press::Form;
use crate::sheet::{Page, Press, say};

/// One sheet of paper, folded, makes this many pages.
const PAGES_TO_A_FOLD: usize = 4;

pub(super) fn print(press: &Press, set: &PuzzleSet, options: SheetOptions) -> Result<Document> {
    if set.sheets != Sheets::One {
        return Err(Error::input("a booklet holds one set, not a sheet for each pupil or version")
            .hint("leave out --booklet"));
    }
    let mut puzzles = set.puzzles().to_vec();
    puzzles.sort_by_key(Puzzle::rank);
    let note = footer_note(press, &puzzles, set.seed);
    let book = Sheet {
        title: title(press, set)?,
        pupil: None,
        label: None,
        code: PuzzleSet::code(&puzzles),
        note,
        puzzles: &puzzles,
    };
    let form = book.form(press);
    let mut pages = Vec::new();
    for game in games(&puzzles) {
        pages.extend(form.pages(press.rules_card(game, &form)?)?);
    }
    pages.extend(chapters(press, &form, &puzzles, options.per_page)?);
    if options.hints {
        pages.extend(section(say!(press, "hints"), hints::pages(press, &book)?));
    }
    // The cover is not among them yet, so an even count here means that a leaf is half used.
    if pages.len() % 2 == 0 {
        pages.push(notes(press, &form));
    }
    if options.answers != Answers::None {
        pages.extend(section(say!(press, "answers"), key::pages(press, &book)?));
    }
    pages.insert(0, cover(press, &form, &book, &pages)?);
    while pages.len() % PAGES_TO_A_FOLD != 0 {
        pages.push(notes(press, &form));
    }
    press.bind(&book.title, pages)
}

/// Gives pages the short name that the contents list them under; their own repeats the book's title.
fn section(name: String, mut pages: Vec<Page>) -> Vec<Page> {
    pages[0].bookmarks = vec![name];
    pages
}

fn chapters(press: &Press, form: &Form, puzzles: &[Puzzle], per_page: Option<usize>) -> Result<Vec<Page>> {
    let chapters: Vec<&[Puzzle]> = puzzles.chunk_by(|a, b| a.level() == b.level()).collect();
    let lengths: Vec<usize> = chapters.iter().map(|chapter| chapter.len()).collect();
    choose_density(per_page, &lengths, |density, reminder_apart| {
        let (mut pages, mut first) = (Vec::new(), 1);
        for (number, chapter) in (1..).zip(&chapters) {
            let name = say!(press, format!("chapter-{}", chapter[0].level()), number = number);
            let mut chapter_pages = puzzle_pages(
                press,
                form,
                &press.header(&name, "", form.width),
                chapter,
                first,
                density,
                reminder_apart,
            )?;
            chapter_pages[0].bookmarks.push(name);
            pages.extend(chapter_pages);
            first += chapter.len();
        }
        Some(pages)
    })
}

/// The title, a board, the contents and a place for the owner's name.
fn cover(press: &Press, form: &Form, book: &Sheet<'_>, inside: &[Page]) -> Result<Page> {
    let (gap, width, game) = (press.gap(), form.width, games(book.puzzles)[0]);
    let title = press
        .type_
        .fitted(&book.title, Style::new(width / 4.6).bold().centred(), width, press.title().points)
        .centred_in(width);
    let count = press.type_.paragraph(
        &say!(press, "booklet-count", n = book.puzzles.len()),
        press.heading().centred(),
        width,
    );
    let top = Frame::stack([title, count], gap);
    let column = width.min(26.0 * press.body().em());
    let mut contents = Flow::default();
    for (number, page) in (2_usize..).zip(inside) {
        for name in &page.bookmarks {
            let number = press.type_.label(&number.to_string(), press.body());
            contents.add(
                0.3 * gap,
                Frame::spread(press.text(name, column - number.width - gap), number, column, 0.0),
            );
        }
    }
    contents.add(4.0 * gap, press.blank(&say!(press, "name"), column));
    let contents = contents.into_frame().centred_in(width);
    let room = (form.height - top.height - contents.height - 12.0 * gap).min(0.8 * width);
    let piece = room / (PlayingBoard::span_in_pieces(game) + 1.0);
    let mut parts = vec![top];
    if piece >= 6.0 {
        let (board, shown) = (
            PlayingBoard { game, piece, labels: None },
            book.puzzles.iter().find(|puzzle| puzzle.position().game() == game),
        );
        let mut picture = board.draw(&press.palette, &press.type_);
        // Shisima's board already shows its start.
        for side in Side::BOTH.into_iter().filter(|_| game == crate::game::Game::Shax) {
            for point in shown.iter().flat_map(|puzzle| puzzle.position().pieces(side)) {
                picture.put_centred(
                    picture.centre() + board.grid().at(point),
                    playing_piece(game, side, 0.92 * piece, &press.palette),
                );
            }
        }
        parts.push(picture.centred_in(width));
    }
    parts.push(contents);
    let space =
        (form.height - parts.iter().map(|part| part.height).sum::<f32>()) / (parts.len() as f32 + 0.5);
    if space < 0.0 {
        return Err(Error::input("the title is too long for the booklet's cover")
            .hint("shorten --title, or use a larger --paper"));
    }
    let mut body = Frame::default();
    body.put(xy(0.0, space), Frame::stack(parts, space));
    Ok(form.page(body).without_footer().bookmarked(&book.title))
}

fn notes(press: &Press, form: &Form) -> Page {
    let (header, line) =
        (press.header(&say!(press, "notes"), "", form.width), press.writing_line(form.width));
    let lines = ((form.height - header.height) / line.height) as usize;
    form.page(Frame::stack([header].into_iter().chain(std::iter::repeat_n(line, lines)), 0.0))
}
