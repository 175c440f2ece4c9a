//! Puts a set of puzzles on paper: sheets for pupils, and answers apart from them.

mod book;
pub(super) mod cell;
mod class_key;
mod example;
mod handout;
mod hints;
pub(super) mod ideas;
pub(super) mod key;
mod mark_scheme;
mod options;
pub(super) mod reminder;
pub(super) mod sentences;
pub(super) mod strip;
mod test_paper;
mod web;
mod worksheet;

pub use ideas::title_key;
pub use options::{Answers, PerPage, SheetOptions};
pub use web::web_page;

use std::rc::Rc;

use super::binding::Area;
use super::parts::typed_title;
use super::{Grading, Page, Press, say};
use crate::draw::Document;
use crate::error::{Error, Result};
use crate::game::{Game, joined};
use crate::limits;
use crate::markup::{first_language, plain, verbatim};
use crate::progress::Tally;
use crate::puzzle::{Level, Pupil, Puzzle, PuzzleSet, Sheets};
use crate::wording::Key;
use sentences::WrongMoves;

/// The pupils' pages, and the answers if they go in a file of their own.
pub struct Printed {
    pub sheet: Document,
    pub answers: Option<Document>,
}

impl Press {
    pub(super) fn deliver(
        &self,
        title: &str,
        mut pupils: Vec<Page>,
        teachers: Vec<Page>,
        answers: Answers,
    ) -> Result<Printed> {
        let mut apart = None;
        match answers {
            Answers::Separate => {
                let press = self.for_the_teacher();
                let title = say!(press, Key::AnswersTitle, title = first_language(title));
                apart = Some(press.bind(&title, teachers)?);
            }
            Answers::End => {
                self.area("").finish_leaf(&mut pupils);
                pupils.extend(teachers);
            }
            Answers::None => {}
        }
        Ok(Printed { sheet: self.bind(title, pupils)?, answers: apart })
    }
}

/// One pupil's share of a set.
#[derive(Clone)]
struct Sheet<'a> {
    /// For the pupil's own pages.
    press: Rc<Press>,
    /// The pupil's own, where a class list gives it.
    level: Option<Level>,
    title: String,
    pupil: Option<String>,
    /// The pupil's name or the version, where a set has several sheets.
    label: Option<String>,
    code: String,
    /// For the footer.
    note: String,
    puzzles: &'a [Puzzle],
    /// The worked examples for its handouts, one for each game at most.
    examples: &'a [Puzzle],
    /// For its key.
    wrong_moves: WrongMoves,
}

impl<'a> Sheet<'a> {
    fn new(press: &Press, title: String, puzzles: &'a [Puzzle], seed: Option<u64>) -> Self {
        let code = PuzzleSet::code(puzzles);
        let mut note = say!(press, Key::SetCode, code = code);
        if let Some(seed) = seed {
            note = format!("{note} · {}", say!(press, Key::Seed, seed = seed));
        }
        Self {
            press: Rc::new(press.clone()),
            level: None,
            title,
            pupil: None,
            label: None,
            code,
            note,
            puzzles,
            examples: &[],
            wrong_moves: WrongMoves::MostTempting,
        }
    }

    fn area(&self, press: &Press) -> Area {
        press.area(&self.note)
    }

    /// For its entry in a key to several sheets.
    fn bookmark(&self, press: &Press) -> String {
        self.pupil.clone().unwrap_or_else(|| say!(press, Key::SetCode, code = self.code))
    }
}

pub fn games(puzzles: &[Puzzle]) -> Vec<Game> {
    Game::ALL
        .iter()
        .copied()
        .filter(|&game| puzzles.iter().any(|puzzle| puzzle.position().game() == game))
        .collect()
}

/// The caption of a puzzle from a recorded game. It is saved with the puzzle, so it is plain text.
pub fn caption_for_move(press: &Press, game: &str, number: usize) -> String {
    plain(&first_language(&say!(press, Key::GameAndMove, game = verbatim(game), number = number)))
}

pub(super) fn title(press: &Press, set: &PuzzleSet) -> Result<String> {
    let title = match &set.title {
        Some(title) if !title.trim().is_empty() => typed_title(title)?,
        _ => {
            let names = games(set.puzzles()).into_iter().map(|game| press.game(game));
            let key = if press.grading == Grading::Marks { Key::TestTitle } else { Key::PuzzlesTitle };
            say!(press, key, game = press.list(Key::And, names))
        }
    };
    let week = set.week.map(|week| say!(press, Key::UnitWeek, number = week));
    Ok(joined([title].into_iter().chain(week), " · "))
}

/// `pupils` are those whose needs are to be met. With none, every sheet is as `press` would have it.
fn sheets<'a>(press: &Press, set: &'a PuzzleSet, pupils: &[Pupil]) -> Result<Vec<Sheet<'a>>> {
    if set.puzzles().is_empty() {
        return Err(Error::input("the set has no puzzles").with_remedy("add one before printing"));
    }
    let usual = Rc::new(press.clone());
    let own_presses = press.for_each(pupils)?;
    let mut sheets = Vec::new();
    for (index, puzzles) in set.shares().enumerate() {
        let press = own_presses.get(index).unwrap_or(&usual);
        let mut sheet =
            Sheet { press: Rc::clone(press), ..Sheet::new(press, title(press, set)?, puzzles, set.seed) };
        match &set.sheets {
            Sheets::One => {}
            Sheets::Versions(_) => {
                let version = say!(press, Key::Version, number = index + 1);
                sheet.title = format!("{} · {version}", sheet.title);
                sheet.label = Some(version);
            }
            Sheets::Pupils(pupils) => {
                sheet.pupil = Some(typed_title(&pupils[index].name)?);
                sheet.label.clone_from(&sheet.pupil);
                sheet.level = pupils[index].level;
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Refuses so many sheets of so many puzzles if they cannot fit the limit on pages, however they are laid out.
pub fn check_length(press: &Press, options: &SheetOptions, sheets: usize, puzzles_each: usize) -> Result<()> {
    if options.web {
        return Ok(());
    }
    let densest = cell::Density::all_for(press).into_iter().map(cell::Density::per_page).max().unwrap_or(1);
    let mut pages = puzzles_each.div_ceil(options.per_page.map_or(densest, PerPage::count));
    if options.slides {
        pages = puzzles_each.saturating_mul(if options.answers == Answers::None { 1 } else { 2 });
    } else if options.impose {
        pages /= 2;
    } else {
        pages += [options.hints, options.handout, options.test].into_iter().map(usize::from).sum::<usize>();
        pages += usize::from(options.duplex && pages % 2 == 1);
    }
    let printed = if options.pupil.is_some() { 1 } else { sheets };
    limits::at_most(pages.saturating_mul(printed), limits::PAGES, "or more pages")
}

/// `examples` has each sheet's worked examples, for its handouts or its chapters. The tally counts the sheets.
pub fn print(
    press: &Press,
    set: &PuzzleSet,
    options: &SheetOptions,
    examples: &[Vec<Puzzle>],
    tally: &Tally<'_>,
) -> Result<Printed> {
    let press = &press.graded(options.grading(set));
    let mut sheets = sheets(press, set, set.sheets.pupils())?;
    if options.is_a_book() {
        let sheet = book::print(press, set, options, &examples.concat())?;
        tally.step()?;
        return Ok(Printed { sheet, answers: None });
    }
    for (sheet, examples) in sheets.iter_mut().zip(examples) {
        sheet.examples = examples;
    }
    let mut pupils = Vec::new();
    for (sheet, puzzle_pages) in sheets.iter().zip(worksheet::lay_out(press, &sheets, options.per_page)?) {
        pupils.extend(pupil_pages(&sheet.press, sheet, puzzle_pages, options)?);
        limits::at_most(pupils.len(), limits::PAGES, "or more pages")?;
        tally.step()?;
    }
    let has_key = options.answers != Answers::None;
    let teachers = if has_key { key_pages(&press.for_the_teacher(), set, options)? } else { Vec::new() };
    press.deliver(&title(press, set)?, pupils, teachers, options.answers)
}

/// The compact key or the mark scheme, if the set needs one, and then any keys that explain.
fn key_pages(press: &Press, set: &PuzzleSet, options: &SheetOptions) -> Result<Vec<Page>> {
    let all = sheets(press, set, &[])?;
    let mut different = once_each(&all);
    let are_shared = different.len() < all.len();
    if set.is_for_groups && !set.sheets.pupils().is_empty() {
        // Such a key may be sent home, so its sheets are known by their codes alone.
        for sheet in &mut different {
            sheet.pupil = None;
            sheet.label = None;
            sheet.level = None;
        }
    }
    let is_explained = options.full_key || set.is_for_groups || different.len() == 1 || are_shared;
    let mut pages = Vec::new();
    if options.test {
        pages = mark_scheme::pages(press, set, &different)?;
    } else if different.len() > 1 && !set.is_for_groups && (!is_explained || are_shared) {
        pages = class_key::pages(press, set, &different)?;
    }
    if !is_explained {
        return Ok(pages);
    }
    for sheet in different {
        pages.extend(key::pages(press, &Sheet { wrong_moves: options.wrong_moves(), ..sheet })?);
        limits::at_most(pages.len(), limits::PAGES, "or more pages")?;
    }
    Ok(pages)
}

/// A sheet that several pupils share stands once, and its label names them all.
fn once_each<'a>(sheets: &[Sheet<'a>]) -> Vec<Sheet<'a>> {
    let mut different: Vec<Sheet<'a>> = Vec::new();
    for sheet in sheets {
        let is_shared = |earlier: &&mut Sheet<'a>| {
            sheet.pupil.is_some() && earlier.code == sheet.code && earlier.puzzles == sheet.puzzles
        };
        let Some(earlier) = different.iter_mut().find(is_shared) else {
            different.push(sheet.clone());
            continue;
        };
        earlier.pupil = None;
        earlier.label = Some(joined(earlier.label.iter().chain(&sheet.label), " · "));
        earlier.level = earlier.level.filter(|&level| sheet.level.is_none_or(|own| own == level));
    }
    different
}

/// One pupil's pages: any handout, then `puzzle_pages`, then any hints.
fn pupil_pages(
    press: &Press,
    sheet: &Sheet<'_>,
    puzzle_pages: Vec<Page>,
    options: &SheetOptions,
) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    if options.handout {
        for game in games(sheet.puzzles) {
            pages.extend(handout::pages(press, game, sheet)?);
        }
    }
    pages.extend(puzzle_pages);
    if options.test {
        pages.extend(test_paper::last_pages(press, sheet)?);
    }
    if options.hints {
        pages.extend(hints::pages(press, sheet)?);
    }
    if let Some(label) = &sheet.label {
        Page::give_to(&mut pages, label);
    }
    if options.duplex {
        sheet.area(press).finish_leaf(&mut pages);
    }
    Ok(pages)
}

/// The key by itself: explained for one sheet, and compact for several.
pub fn key_alone(press: &Press, set: &PuzzleSet) -> Result<Document> {
    let pages = key_pages(press, set, &SheetOptions::new())?;
    press.bind(&say!(press, Key::AnswersTitle, title = title(press, set)?), pages)
}
