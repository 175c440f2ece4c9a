//! Puts a set of puzzles on paper: sheets for pupils, and answers apart from them.

mod book;
pub(super) mod cell;
mod class_key;
mod column;
mod example;
mod handout;
mod hints;
pub mod ideas;
pub(super) mod key;
mod mark_scheme;
mod options;
pub(super) mod reminder;
pub(super) mod sentences;
pub(super) mod strip;
mod test_paper;
pub mod text;
mod web;
mod worksheet;

pub(super) use class_key::Postscript;
pub use column::column;
pub use ideas::title_key;
pub use options::{Answers, PaperForm, PaperLayout, PerPage};
pub use test_paper::worth;
pub use web::web_page;
pub(super) use worksheet::Question;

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
                self.finish_leaf(&mut pupils);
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
    /// Whether its pupil has text in place of paper.
    is_for_text: bool,
    title: String,
    pupil: Option<String>,
    /// The pupil's name or the version, where a set has several sheets.
    label: Option<String>,
    /// In a key, the pupils who have this sheet, if several do.
    sharers: Vec<String>,
    code: String,
    /// For the footer.
    note: String,
    puzzles: &'a [Puzzle],
    /// The worked examples for its handouts, one for each game at most.
    examples: &'a [Puzzle],
    /// What follows its puzzles.
    question: Option<Question<'a>>,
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
            is_for_text: false,
            title,
            pupil: None,
            label: None,
            sharers: Vec::new(),
            code,
            note,
            puzzles,
            examples: &[],
            question: None,
            wrong_moves: WrongMoves::MostTempting,
        }
    }

    fn area(&self, press: &Press) -> Area {
        press.area(&self.note)
    }

    /// For those of the pupil's pages that may lack a header, since each leaf has their name.
    fn signed_area(&self, press: &Press) -> Area {
        press.area(&joined(self.pupil.iter().chain([&self.note]), " · "))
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
                sheet.is_for_text = pupils[index].reads_text();
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// The fewest pages that a sheet of so many puzzles can take, however it is laid out.
pub fn fewest_pages(press: &Press, layout: &PaperLayout, puzzles: usize) -> usize {
    let densest = cell::Density::all_for(press).into_iter().map(cell::Density::per_page).max().unwrap_or(1);
    let of_puzzles = puzzles.div_ceil(layout.per_page.map_or(densest, PerPage::count));
    let pages = match layout.form {
        PaperForm::Worksheets { handout, hints } => of_puzzles + usize::from(handout) + usize::from(hints),
        PaperForm::Test => of_puzzles + 1,
        PaperForm::Book { hints, imposed: false } => of_puzzles + usize::from(hints),
        PaperForm::Book { imposed: true, .. } => of_puzzles / 2,
    };
    if press.is_duplex() && !matches!(layout.form, PaperForm::Book { .. }) {
        pages.next_multiple_of(2)
    } else {
        pages
    }
}

/// `examples` has each sheet's worked examples, for its handouts or its chapters. The tally counts the sheets.
pub fn print(
    press: &Press,
    set: &PuzzleSet,
    layout: &PaperLayout,
    examples: &[Vec<Puzzle>],
    tally: &Tally<'_>,
) -> Result<Printed> {
    let mut sheets = sheets(press, set, set.sheets.pupils())?;
    if let PaperForm::Book { hints, imposed } = layout.form {
        let mut sheet = book::print(press, set, layout, hints, &examples.concat())?;
        if imposed {
            sheet = book::on_sheets(sheet);
        }
        tally.step()?;
        return Ok(Printed { sheet, answers: None });
    }
    for (sheet, examples) in sheets.iter_mut().zip(examples) {
        sheet.examples = examples;
    }
    sheets.retain(|sheet| !sheet.is_for_text);
    let mut pupils = Vec::new();
    for (sheet, puzzle_pages) in sheets.iter().zip(worksheet::lay_out(press, &sheets, layout.per_page)?) {
        pupils.extend(press.hand_out(pupil_pages(sheet, puzzle_pages, layout.form)?, sheet.label.as_deref()));
        limits::at_most(pupils.len(), limits::PAGES, "or more pages")?;
        tally.step()?;
    }
    let has_key = layout.answers != Answers::None;
    let teachers = if has_key { key_pages(&press.for_the_teacher(), set, layout)? } else { Vec::new() };
    press.deliver(&title(press, set)?, pupils, teachers, layout.answers)
}

/// Whose each sheet is, and its pages, with any `question` after its puzzles.
pub(super) fn copies(
    press: &Press,
    set: &PuzzleSet,
    form: PaperForm,
    question: Option<Question<'_>>,
) -> Result<Vec<(Option<String>, Vec<Page>)>> {
    let mut sheets = sheets(press, set, set.sheets.pupils())?;
    sheets.retain(|sheet| !sheet.is_for_text);
    for sheet in &mut sheets {
        sheet.question = question;
    }
    let copy = |(sheet, puzzle_pages): (&Sheet<'_>, Vec<Page>)| {
        Ok((sheet.label.clone(), pupil_pages(sheet, puzzle_pages, form)?))
    };
    sheets.iter().zip(worksheet::lay_out(press, &sheets, None)?).map(copy).collect()
}

fn key_pages(press: &Press, set: &PuzzleSet, layout: &PaperLayout) -> Result<Vec<Page>> {
    let key = WholeKey::new(press, set, layout, None)?;
    Ok([key.for_marking, key.explained].concat())
}

/// Either part may have no pages.
pub(super) struct WholeKey {
    /// The sheets in miniature, and a test's mark scheme.
    pub for_marking: Vec<Page>,
    pub explained: Vec<Page>,
}

impl WholeKey {
    pub fn new(
        press: &Press,
        set: &PuzzleSet,
        layout: &PaperLayout,
        postscript: Option<Postscript<'_>>,
    ) -> Result<Self> {
        let mut different = once_each(sheets(press, set, &[])?);
        if set.is_for_groups && !set.sheets.pupils().is_empty() {
            // Such a key may be sent home, so its sheets are known by their codes alone.
            for sheet in &mut different {
                sheet.pupil = None;
                sheet.label = None;
                sheet.level = None;
                sheet.sharers.clear();
            }
        }
        let mut key = Self { for_marking: Vec::new(), explained: Vec::new() };
        if different.len() > 1 || set.is_for_groups {
            key.for_marking = class_key::pages(press, set, &different, postscript)?;
        }
        if layout.form == PaperForm::Test {
            key.for_marking.extend(mark_scheme::pages(press, set, &different)?);
        }
        if layout.full_key || set.is_for_groups || different.len() == 1 {
            for sheet in different {
                key.explained
                    .extend(key::pages(press, &Sheet { wrong_moves: layout.wrong_moves(), ..sheet })?);
                limits::at_most(key.explained.len(), limits::PAGES, "or more pages")?;
            }
        }
        Ok(key)
    }
}

/// A sheet that several pupils share stands once.
fn once_each(sheets: Vec<Sheet<'_>>) -> Vec<Sheet<'_>> {
    let mut different: Vec<Sheet<'_>> = Vec::new();
    for sheet in sheets {
        let is_shared = |earlier: &&mut Sheet<'_>| {
            sheet.pupil.is_some() && earlier.code == sheet.code && earlier.puzzles == sheet.puzzles
        };
        let Some(earlier) = different.iter_mut().find(is_shared) else {
            different.push(sheet);
            continue;
        };
        earlier.sharers.extend(earlier.pupil.take().into_iter().chain(sheet.pupil));
        earlier.level = earlier.level.filter(|&level| sheet.level.is_none_or(|own| own == level));
    }
    different
}

/// One pupil's pages: any handout, then `puzzle_pages`, then any hints.
fn pupil_pages(sheet: &Sheet<'_>, puzzle_pages: Vec<Page>, form: PaperForm) -> Result<Vec<Page>> {
    let press = &sheet.press;
    let mut pages = Vec::new();
    if let PaperForm::Worksheets { handout: true, .. } = form {
        for game in games(sheet.puzzles) {
            pages.extend(handout::pages(press, game, sheet)?);
        }
    }
    pages.extend(puzzle_pages);
    match form {
        PaperForm::Test => pages.extend(test_paper::last_pages(press, sheet)?),
        PaperForm::Worksheets { hints: true, .. } => pages.extend(hints::pages(press, sheet)?),
        PaperForm::Worksheets { hints: false, .. } | PaperForm::Book { .. } => {}
    }
    Ok(pages)
}

/// The key by itself: explained for one sheet, and compact for several.
pub fn key_alone(press: &Press, set: &PuzzleSet) -> Result<Document> {
    let pages = key_pages(press, set, &PaperLayout::PLAIN)?;
    press.bind(&say!(press, Key::AnswersTitle, title = title(press, set)?), pages)
}
