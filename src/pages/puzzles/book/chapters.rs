//! A book's chapters. Each opens a page, and empty boards fill any page that one leaves half empty.

use crate::draw::{Flow, Frame, xy};
use crate::error::Result;
use crate::game::joined;
use crate::pages::binding::Area;
use crate::pages::puzzles::cell::{CellRow, Density, largest_board};
use crate::pages::puzzles::worksheet::first_that_fits;
use crate::pages::puzzles::{PerPage, example, hints, ideas};
use crate::pages::{Page, Press, say};
use crate::puzzle::{Puzzle, PuzzleSet, Topic, by_topic};
use crate::wording::Key;

/// In gaps: the air between two bands of a page.
const LEAST_AIR: f32 = 3.0;
const MOST_AIR: f32 = 14.0;
/// A page that is less full than this gets empty boards.
const WELL_FILLED: f32 = 0.62;
/// In ems, largest first: the distance across the lines of an example's boards.
const EXAMPLE_SPANS: [f32; 7] = [15.0, 13.0, 11.5, 10.0, 8.5, 7.0, 6.0];

pub(super) struct Chapter {
    topic: Topic,
    example: Option<Puzzle>,
    pub puzzles: Vec<Puzzle>,
}

impl Chapter {
    /// Where no example is left, as in a book of all Shisima's puzzles, a chapter gives up its first puzzle to be one.
    pub fn all(set: &PuzzleSet, examples: &[Puzzle]) -> Vec<Self> {
        let mut unused = examples.to_vec();
        let chapter = |(topic, mut puzzles): (Topic, Vec<Puzzle>)| {
            let example = unused.extract_if(.., |example| topic.includes(example)).next();
            let can_spare_one = puzzles.len() > 1 && puzzles[0].is_explained();
            Self { topic, example: example.or_else(|| can_spare_one.then(|| puzzles.remove(0))), puzzles }
        };
        by_topic(set.puzzles()).into_iter().map(chapter).collect()
    }

    fn title(&self, press: &Press, number: usize) -> String {
        let name = match self.topic {
            Topic::Idea(_, Some(idea)) => ideas::name(press, idea),
            Topic::Idea(game, None) => say!(press, Key::PuzzlesTitle, game = press.game(game)),
            Topic::Kinds(title) => say!(press, title),
        };
        say!(press, Key::Chapter, number = number, name = name)
    }

    /// The sentences under the title.
    fn lead(&self, press: &Press, example: &Puzzle) -> String {
        match self.topic {
            Topic::Idea(..) => hints::idea_hint(press, example),
            Topic::Kinds(_) => joined(example.row().words.iter().map(|&words| say!(press, words)), " "),
        }
    }

    /// With the largest example that takes no more than `room`, or if none does, the largest that a page holds.
    fn opening(&self, press: &Press, title: &str, area: &Area, room: f32) -> Flow {
        let with_span = |span: f32| {
            let mut flow = Flow::default();
            flow.add(0.0, press.header(title, "", area.width));
            if let Some(example) = &self.example {
                flow.add_lines(1.2 * press.gap(), press.lines(&self.lead(press, example), area.width));
                flow.append(2.0 * press.gap(), example::worked(press, example, span, area.width));
            }
            flow
        };
        let within =
            |height: f32| EXAMPLE_SPANS.into_iter().map(with_span).find(|flow| flow.height() <= height);
        within(room).or_else(|| within(area.height)).unwrap_or_else(|| with_span(EXAMPLE_SPANS[5]))
    }
}

/// A chapter's opening, or a row of puzzles.
struct Band {
    frame: Frame,
    /// Only an opening has one.
    title: Option<String>,
}

/// Rows of empty boards, for the room that a section leaves.
pub(super) struct Spares {
    row: Frame,
    area: Area,
    air: f32,
}

pub(super) fn pages(
    press: &Press,
    area: &Area,
    chapters: &[Chapter],
    per_page: Option<PerPage>,
) -> Result<(Vec<Page>, Spares)> {
    let air = LEAST_AIR * press.gap();
    let last_game = chapters[chapters.len() - 1].puzzles[0].position().game();
    // A book is roomier than a worksheet: two rows to a page, unless it is asked for more.
    let mut densities = Density::all_for(press);
    densities.sort_by_key(|density| density.down > 2);
    first_that_fits(
        &densities,
        |density| density,
        per_page,
        |density| {
            let mut first = 1;
            let mut rows_by_chapter: Vec<Vec<CellRow<'_>>> = Vec::new();
            for chapter in chapters {
                rows_by_chapter.push(density.rows(press, &chapter.puzzles, first, area.width));
                first += chapter.puzzles.len();
            }
            let room = (area.height + air) / density.down as f32 - air;
            let largest = |rows: &Vec<CellRow<'_>>| {
                largest_board(rows, |board| rows.iter().all(|row| row.height(board) <= room))
            };
            let Some(boards) = rows_by_chapter.iter().map(largest).collect::<Option<Vec<f32>>>() else {
                return Ok(None);
            };
            let board = boards.into_iter().fold(f32::INFINITY, f32::min);
            let mut bands = Vec::new();
            for ((number, chapter), rows) in (1..).zip(chapters).zip(rows_by_chapter) {
                let title = chapter.title(press, number);
                let opening = chapter.opening(press, &title, area, area.height - air - rows[0].height(board));
                let Ok(parts) = opening.paginate(area.height) else {
                    return Ok(None);
                };
                let mut title = Some(title);
                bands.extend(parts.into_iter().map(|(frame, _)| Band { frame, title: title.take() }));
                bands.extend(rows.into_iter().map(|row| Band { frame: centred(row, board), title: None }));
            }
            let spare_row = density.spare_row(press, last_game, area.width);
            let row = spare_row.draw(board);
            let spares = Spares { row, area: area.clone(), air };
            Ok(Some((spares.paginate(bands, density.down), spares)))
        },
    )
}

fn centred(row: CellRow<'_>, board: f32) -> Frame {
    let indent = row.unused_width() / 2.0;
    let row = row.draw(board);
    let mut frame = Frame::new(row.width, row.height);
    frame.put(xy(indent, 0.0), row);
    frame
}

impl Spares {
    fn height_of(&self, bands: &[Band]) -> f32 {
        bands.iter().map(|band| band.frame.height + self.air).sum::<f32>() - self.air
    }

    /// As many bands to a page as fit, with `most_rows` rows of puzzles at most.
    fn paginate(&self, bands: Vec<Band>, most_rows: usize) -> Vec<Page> {
        let mut pages: Vec<Vec<Band>> = Vec::new();
        for band in bands {
            let has_room = |page: &&mut Vec<Band>| {
                let rows = page.iter().filter(|band| band.title.is_none()).count();
                let fits = self.height_of(page) + self.air + band.frame.height <= self.area.height;
                band.title.is_none() && rows < most_rows && fits
            };
            match pages.last_mut().filter(has_room) {
                Some(page) => page.push(band),
                None => pages.push(vec![band]),
            }
        }
        pages.into_iter().map(|bands| self.spread_out(bands)).collect()
    }

    fn has_room_after(&self, used: f32) -> bool {
        used < WELL_FILLED * self.area.height && used + self.air + self.row.height <= self.area.height
    }

    fn spread_out(&self, mut bands: Vec<Band>) -> Page {
        while bands.is_empty() || self.has_room_after(self.height_of(&bands)) {
            bands.push(Band { frame: self.row.clone(), title: None });
        }
        let spare = (self.area.height - self.height_of(&bands)) / bands.len() as f32;
        let air = (self.air + spare).min(self.air * MOST_AIR / LEAST_AIR);
        let mut body = Frame::default();
        let mut bookmarks = Vec::new();
        let mut top = 0.0;
        for band in bands {
            body.height = top + band.frame.height;
            body.put(xy(0.0, top), band.frame);
            top = body.height + air;
            bookmarks.extend(band.title);
        }
        let mut page = self.area.page(body);
        page.bookmarks = bookmarks;
        page
    }

    /// A whole page of them.
    pub fn page(&self) -> Page {
        self.spread_out(Vec::new())
    }

    pub fn fill_last(&self, mut pages: Vec<Page>) -> Vec<Page> {
        if let Some(last) = pages.last_mut() {
            while self.has_room_after(last.used()) {
                last.add_below(self.air, self.row.clone());
            }
        }
        pages
    }
}
