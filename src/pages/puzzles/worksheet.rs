//! The pupil's pages: as many puzzles as fit, under a header and a reminder.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::cell::{CellRow, Density, largest_board};
use super::reminder::Reminder;
use super::{PerPage, Sheet};
use crate::draw::{Flow, Frame, Pen, xy};
use crate::error::{Error, Result, Setting, phrase};
use crate::game::joined;
use crate::pages::binding::Area;
use crate::pages::copies::SharedPart;
use crate::pages::{Grading, Page, Press, say};
use crate::puzzle::Puzzle;
use crate::wording::Key;

/// In gaps: the air above a row. The most that can be had comes before the boards' size, while they stay legible.
const AIR: [f32; 4] = [5.5, 4.0, 2.5, 1.2];
const MOST_AIR: f32 = 12.0;

/// A question with this number, set in the room that it is given.
pub type Question<'a> = &'a dyn Fn(&Press, usize, &Area) -> Flow;

/// The pages of every sheet. Those that share a press share a density.
pub(super) fn lay_out(
    usual: &Press,
    sheets: &[Sheet<'_>],
    per_page: Option<PerPage>,
) -> Result<Vec<Vec<Page>>> {
    let mut laid_out: Vec<Vec<Page>> = sheets.iter().map(|_| Vec::new()).collect();
    while let Some(next) = laid_out.iter().position(Vec::is_empty) {
        let press = &sheets[next].press;
        let places: Vec<usize> =
            (next..sheets.len()).filter(|&place| Rc::ptr_eq(&sheets[place].press, press)).collect();
        let alike: Vec<&Sheet<'_>> = places.iter().map(|&place| &sheets[place]).collect();
        // One pupil's large print or two languages must not stop a density that suits the class.
        let per_page = per_page.filter(|_| usual.large_print || !press.large_print);
        let pages = match at_one_density(press, &alike, per_page) {
            Err(_) if !press.prints_like(usual) && per_page.is_some() => at_one_density(press, &alike, None)?,
            pages => pages?,
        };
        for (place, pages) in places.into_iter().zip(pages) {
            laid_out[place] = pages;
        }
    }
    Ok(laid_out)
}

fn at_one_density(
    press: &Rc<Press>,
    sheets: &[&Sheet<'_>],
    per_page: Option<PerPage>,
) -> Result<Vec<Vec<Page>>> {
    let layouts = if press.large_print { in_large_print(press) } else { by_length(press, sheets) };
    let attempt = |layout: PaperLayout| {
        let mut shared = SharedPart::new();
        let mut laid_out = Vec::new();
        for sheet in sheets {
            let headers = Headers::new(press, sheet, layout.rules);
            let whole = if layout.rules == Rules::WithTheHeader {
                sheet.signed_area(press)
            } else {
                sheet.area(press)
            };
            let [first, later] =
                headers.heights().map(|header| whole.part(whole.width, whole.height - header));
            let likeness = (sheet.puzzles, first.height, later.height);
            match shared.of(press, likeness, || sheet_pages(press, sheet, &first, &later, layout))? {
                Some(pages) => laid_out.push(headers.over(pages, &sheet.title, &whole)),
                None => return Ok(None),
            }
        }
        Ok(Some(laid_out))
    };
    first_that_fits(&layouts, |layout| layout.density, per_page, attempt)
}

/// With the fewest pages first.
fn by_length(press: &Press, sheets: &[&Sheet<'_>]) -> Vec<PaperLayout> {
    let mut layouts = Vec::new();
    for density in Density::all_for(press) {
        layouts.extend(
            [Rules::InPictures, Rules::AsTheyFit, Rules::Apart].map(|rules| PaperLayout { density, rules }),
        );
        if press.wording.has_two_languages() && density.down > 1 {
            layouts.push(PaperLayout { density, rules: Rules::Once });
        }
    }
    layouts.sort_by_key(|layout| {
        let per_page = layout.density.per_page();
        let is_apart = layout.rules == Rules::Apart;
        let pages: usize =
            sheets.iter().map(|sheet| layout.by_page(sheet.puzzles).len() + usize::from(is_apart)).sum();
        // On small paper, a page of rules is better than the rules over every single puzzle.
        let is_a_last_resort = is_apart && per_page != 2;
        (is_a_last_resort, pages, layout.rules, per_page)
    });
    layouts
}

/// With the largest boards first. The rules come once, and leave each puzzle its page.
fn in_large_print(press: &Press) -> Vec<PaperLayout> {
    let mut densities = Density::all_for(press);
    densities.sort_by_key(|density| density.per_page());
    let layouts =
        |density: Density| [Rules::Apart, Rules::WithTheHeader].map(|rules| PaperLayout { density, rules });
    densities.into_iter().flat_map(layouts).collect()
}

/// They are all that tells apart the pages of pupils who have the same puzzles.
struct Headers {
    first: Frame,
    later: Option<Frame>,
}

impl Headers {
    fn new(press: &Press, sheet: &Sheet<'_>, rules: Rules) -> Self {
        let width = sheet.area(press).width;
        let header =
            |out_of: Option<usize>| press.pupil_header(&sheet.title, sheet.pupil.as_deref(), out_of, width);
        // A test has a grid for its marks.
        let has_a_score = sheet.pupil.is_some() && press.grading != Grading::Marks;
        let out_of = sheet.puzzles.len() + usize::from(sheet.question.is_some());
        let later = (rules != Rules::WithTheHeader).then(|| header(None));
        Self { first: header(has_a_score.then_some(out_of)), later }
    }

    /// The room to leave on the first page, and on the others.
    fn heights(&self) -> [f32; 2] {
        match &self.later {
            Some(later) => [self.first.height.max(later.height); 2],
            None => [self.first.height, 0.0],
        }
    }

    /// The pages get the footer of `area`, which may have the pupil's name.
    fn over(&self, pages: &[Page], title: &str, area: &Area) -> Vec<Page> {
        let headed = |(index, page): (usize, &Page)| match index {
            0 => page.clone().under(self.first.clone()).bookmarked(title),
            _ => page.clone().under(self.later.clone().unwrap_or_default()),
        };
        pages.iter().enumerate().map(headed).map(|page| page.with_footer_of(area)).collect()
    }
}

#[derive(Clone, Copy)]
struct PaperLayout {
    density: Density,
    rules: Rules,
}

impl PaperLayout {
    /// Each page's puzzles, with the density that they have there.
    fn by_page(self, puzzles: &[Puzzle]) -> Vec<(&[Puzzle], Density)> {
        let rows = self.density.down - usize::from(self.rules == Rules::Once);
        let opening = Density { down: rows, ..self.density };
        let (first, rest) = puzzles.split_at(opening.per_page().min(puzzles.len()));
        let later = rest.chunks(self.density.per_page()).map(|page| (page, self.density));
        [(first, opening)].into_iter().chain(later).collect()
    }
}

/// How the reminder is given, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rules {
    InPictures,
    /// In pictures, in place of the first page's first row: in two languages they would crowd every page.
    Once,
    /// In words, on a page that has no room for its pictures.
    AsTheyFit,
    /// On a page of its own.
    Apart,
    /// The same, and only that page has a header. The others have the pupil's name in their footer.
    WithTheHeader,
}

impl Rules {
    fn are_apart(self) -> bool {
        matches!(self, Self::Apart | Self::WithTheHeader)
    }
}

/// What `attempt` makes of the first layout that has `per_page` puzzles and fits, or an error naming those that fit.
pub(super) fn first_that_fits<L: Copy, T>(
    layouts: &[L],
    density: impl Fn(L) -> Density,
    per_page: Option<PerPage>,
    attempt: impl Fn(L) -> Result<Option<T>>,
) -> Result<T> {
    let is_wanted = |layout: &L| per_page.is_none_or(|wanted| density(*layout).per_page() == wanted.count());
    let (wanted, others): (Vec<L>, Vec<L>) = layouts.iter().copied().partition(is_wanted);
    for layout in wanted {
        if let Some(pages) = attempt(layout)? {
            return Ok(pages);
        }
    }
    let mut fitting = BTreeSet::new();
    for layout in others {
        if attempt(layout)?.is_some() {
            fitting.insert(density(layout).per_page());
        }
    }
    Err(match per_page {
        Some(count) if !fitting.is_empty() => {
            let counts = joined(fitting, " or ");
            Error::input(format!("{count} puzzles to a page do not fit this paper at a readable size"))
                .with_remedy(phrase![
                    "use ",
                    Setting::PerPage,
                    format!(" {counts}, or a larger "),
                    Setting::Paper
                ])
        }
        _ => Error::input("not even one puzzle fits this paper under its heading").with_remedy(phrase![
            "use a larger ",
            Setting::Paper,
            ", or a shorter title or name"
        ]),
    })
}

/// The pages without their headers, or nothing if they do not fit.
fn sheet_pages(
    press: &Press,
    sheet: &Sheet<'_>,
    of_the_first_page: &Area,
    area: &Area,
    layout: PaperLayout,
) -> Result<Option<Vec<Page>>> {
    let gap = press.gap();
    let mut pages = Vec::new();
    if layout.rules.are_apart() {
        let Ok(apart) = under_a_gap(press, of_the_first_page, |area| rules_page(press, sheet, area)) else {
            return Ok(None);
        };
        pages = apart;
    }
    let mut first = 1;
    let mut question = sheet.question;
    for (puzzles, density) in layout.by_page(sheet.puzzles) {
        let is_once = layout.rules == Rules::Once;
        let reminder = Reminder::new(press, if is_once { sheet.puzzles } else { puzzles });
        let lowered = |reminder: Frame| Frame::stack([Frame::default(), reminder], 1.5 * gap);
        let mut tops = Vec::new();
        if layout.rules.are_apart() || (is_once && first > 1) {
            tops.push(Frame::default());
        } else {
            let closed = |pictures: Frame| Frame::stack([pictures, Frame::rule(area.width, Pen::FINE)], gap);
            tops.extend(reminder.in_pictures(area.width)?.map(closed).map(lowered));
        }
        if layout.rules == Rules::AsTheyFit {
            let paragraphs = reminder.in_words().into_iter().map(|text| press.text(&text, area.width));
            tops.push(lowered(Frame::stack(paragraphs, 0.35 * gap)));
        }
        let rows = density.rows(press, puzzles, first, area.width);
        let fitted = |top: Frame| Some((spacing(press, &rows, area.height - top.height, density)?, top));
        let Some(((board, air), mut body)) = tops.into_iter().find_map(fitted) else { return Ok(None) };
        first += puzzles.len();
        for (index, row) in rows.into_iter().enumerate() {
            // Boards that stand close, one over the other, must not seem to share their coordinates.
            if index > 0 && density.across == 1 && air < AIR[2] * gap {
                body.put(xy(0.0, body.height + air / 2.0), Frame::rule(area.width, Pen::FINE.dashed(0.7)));
            }
            let top = body.height + air;
            let mut beside = None;
            if let Some((asked, width)) = question.zip(row.empty_cell_width()) {
                let cell = area.part(width, area.height - top);
                beside =
                    Some(asked(press, first, &cell).into_frame()).filter(|frame| frame.height <= cell.height);
            }
            if beside.is_some() {
                question = None;
            }
            let row = row.draw_with(board, beside);
            body.height = top + row.height;
            body.put(xy(0.0, top), row);
        }
        pages.push(area.page(body));
    }
    if let Some(question) = question {
        let flow = question(press, first, area);
        match pages.last_mut().filter(|page| page.used() + 4.0 * gap + flow.height() <= area.height) {
            Some(page) => page.add_below(4.0 * gap, flow.into_frame()),
            None => pages.extend(under_a_gap(press, area, |area| Ok(question(press, first, area)))?),
        }
    }
    Ok(Some(pages))
}

/// Running text, kept clear of each page's header.
fn under_a_gap(press: &Press, area: &Area, compose: impl Fn(&Area) -> Result<Flow>) -> Result<Vec<Page>> {
    let gap = Frame::new(0.0, 2.0 * press.gap());
    let area = area.part(area.width, area.height - gap.height);
    Ok(area.pages(compose(&area)?)?.into_iter().map(|page| page.under(gap.clone())).collect())
}

fn rules_page(press: &Press, sheet: &Sheet<'_>, area: &Area) -> Result<Flow> {
    let gap = press.gap();
    let reminder = Reminder::new(press, sheet.puzzles);
    let mut flow = Flow::default();
    if let Some(pictures) =
        reminder.in_pictures(area.width)?.filter(|pictures| pictures.height <= area.height)
    {
        flow.add(0.0, pictures);
    } else {
        for text in reminder.in_words() {
            flow.add_lines(2.0 * gap, press.lines(&text, area.width));
        }
    }
    let advice = Frame::stack(
        [
            press.typesetter.paragraph(&say!(press, Key::HowToSolve), press.heading(), area.width),
            press.text(&say!(press, Key::HowToSolveSteps), area.width),
        ],
        gap,
    );
    if flow.height() + 4.0 * gap + advice.height <= area.height {
        flow.add(4.0 * gap, advice);
    }
    Ok(flow)
}

/// The width of the boards and the air above each row, if the rows fit in this height.
fn spacing(press: &Press, rows: &[CellRow<'_>], height: f32, density: Density) -> Option<(f32, f32)> {
    // A short last page keeps the size and the spacing of a full one.
    let room = height / density.down as f32;
    let spare = |board: f32| room - rows.iter().map(|row| row.height(board)).sum::<f32>() / rows.len() as f32;
    let board =
        AIR.into_iter().find_map(|air| largest_board(rows, |board| spare(board) >= air * press.gap()))?;
    // The foot of the page gets a share too.
    let shares = density.down as f32;
    Some((board, (spare(board) * shares / (shares + 0.4)).min(MOST_AIR * press.gap())))
}
