//! A set as a puzzle book: cover, contents and rules, a board, a chapter for each topic, and answers at the back.

mod chapters;
mod folding;
mod front;

use super::{Answers, PaperLayout, Sheet, games, hints, key, title};
use crate::draw::Document;
use crate::error::Result;
use crate::pages::{Page, Press, say};
use crate::puzzle::{Puzzle, PuzzleSet};
use crate::wording::Key;
use chapters::Chapter;
pub(super) use folding::on_sheets;

/// One sheet of paper, folded, makes this many pages.
const PAGES_TO_A_FOLD: usize = 4;
/// The page that follows the answers, so that none is on the outside of the book.
const BACK_COVER: usize = 1;

/// `examples` has a worked example for each topic that has one, in order.
pub(super) fn print(
    press: &Press,
    set: &PuzzleSet,
    layout: &PaperLayout,
    has_hints: bool,
    examples: &[Puzzle],
) -> Result<Document> {
    let chapters = Chapter::all(set, examples);
    let puzzles: Vec<Puzzle> = chapters.iter().flat_map(|chapter| chapter.puzzles.iter().cloned()).collect();
    let book = Sheet {
        wrong_moves: layout.wrong_moves(),
        ..Sheet::new(press, title(press, set)?, &puzzles, set.seed)
    };
    let area = book.area(press);
    let mut pages = Vec::new();
    for game in games(&puzzles) {
        pages.push(front::board(press, &area, game));
    }
    let (chapter_pages, spares) = chapters::pages(press, &area, &chapters, layout.per_page)?;
    pages.extend(chapter_pages);
    if has_hints {
        pages.extend(spares.fill_last(section(say!(press, Key::Hints), hints::pages(press, &book)?)));
    }
    let has_answers = layout.answers != Answers::None;
    let listed = |pages: &[Page]| {
        let answers = has_answers.then(|| vec![say!(press, Key::Answers)]);
        pages.iter().map(|page| page.bookmarks.clone()).chain(answers).collect::<Vec<_>>()
    };
    // The contents are as long whatever their numbers, so a trial tells how many pages come before these.
    let before = 1 + front::opening(press, &area, &puzzles, &listed(&pages), 1)?.len();
    if has_answers {
        // The answers start on a fresh leaf, and face the hints or some empty boards.
        let is_on_a_fresh_leaf = (before + pages.len()).is_multiple_of(2);
        let between = if !is_on_a_fresh_leaf {
            1
        } else if has_hints {
            0
        } else {
            2
        };
        pages.extend(std::iter::repeat_n(spares.page(), between));
    }
    let opening = front::opening(press, &area, &puzzles, &listed(&pages), before + 1)?;
    let mut answers = Vec::new();
    if has_answers {
        let others = before + pages.len() + BACK_COVER;
        let spare_pages = |key: usize| (others + key).next_multiple_of(PAGES_TO_A_FOLD) - others - key;
        answers =
            spares.fill_last(section(say!(press, Key::Answers), key::book_pages(press, &book, spare_pages)?));
        answers.push(spares.page());
    }
    let mut all = vec![front::cover(press, &area, &book, set.description.as_deref())?];
    all.extend(spares.fill_last(opening).into_iter().chain(pages).chain(answers));
    while all.len() % PAGES_TO_A_FOLD != 0 {
        all.push(spares.page());
    }
    press.bind(&book.title, all)
}

/// Gives pages the short name that the contents list them under; their own repeats the book's title.
fn section(name: String, mut pages: Vec<Page>) -> Vec<Page> {
    pages[0].bookmarks = vec![name];
    pages
}
