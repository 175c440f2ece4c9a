//! Fits a lesson on less paper, with its type unchanged: by smaller figures, two columns, and pages that a pair shares.

use crate::draw::{Flow, Frame, Path, Pen, Xy, xy};
use crate::error::Result;
use crate::lesson::filled::Block;
use crate::pages::binding::Area;
use crate::pages::{Page, Press};

/// In ems: the narrowest of two columns.
const NARROWEST_COLUMN: f32 = 19.0;

#[derive(Clone, Copy)]
pub struct Fit {
    /// With less air, and none of the lesson's own page breaks.
    pub is_close: bool,
    /// In mm. Large print keeps its own sizes.
    pub largest_figure: Option<f32>,
    pub has_two_columns: bool,
}

impl Fit {
    pub const AS_WRITTEN: Self = Self { is_close: false, largest_figure: None, has_two_columns: false };
    /// Each list has the roomiest first.
    pub const IN_ONE_COLUMN: [Self; 4] =
        [Self::AS_WRITTEN, Self::close(56.0), Self::close(48.0), Self::close(42.0)];
    pub const IN_ANY_WAY: [Self; 9] = [
        Self::AS_WRITTEN,
        Self::close(48.0),
        Self::columns(44.0),
        Self::columns(40.0),
        Self::columns(37.0),
        Self::columns(34.0),
        Self::columns(32.0),
        Self::columns(30.0),
        Self::columns(28.0),
    ];

    pub const fn close(largest_figure: f32) -> Self {
        Self { is_close: true, largest_figure: Some(largest_figure), has_two_columns: false }
    }

    const fn columns(largest_figure: f32) -> Self {
        Self { has_two_columns: true, ..Self::close(largest_figure) }
    }
}

/// What of a lesson is left to the pages that a pair shares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Nothing,
    /// Nobody writes on these.
    Games,
    GamesAndPuzzles,
    /// The pair works on one copy.
    Everything,
}

impl Shared {
    pub fn has(self, block: &Block) -> bool {
        match self {
            Self::Nothing => false,
            Self::Games => matches!(block, Block::Game(_)),
            Self::GamesAndPuzzles => matches!(block, Block::Game(_) | Block::Puzzles(_)),
            Self::Everything => true,
        }
    }
}

/// By the first of `fits` that takes the fewest pages. The first page leaves this much room for a header.
pub fn on_the_fewest_pages(
    press: &Press,
    area: &Area,
    header: f32,
    fits: &[Fit],
    compose: impl Fn(&Area, Fit) -> Result<Flow>,
) -> Result<Vec<Page>> {
    let room_for_header = Frame::new(0.0, header);
    let in_one_column = |fit: Fit| area.pages(compose(area, fit)?.under(room_for_header.clone()));
    let gutter = 2.4 * press.gap();
    let column = area.part((area.width - gutter) / 2.0, area.height - header - press.gap());
    let in_two_columns = |fit: Fit| -> Result<Vec<Page>> {
        let columns = area.columns(compose(&column, fit)?, column.height)?;
        let page = |pair: &[Frame]| {
            let top = header + press.gap();
            let height = pair.iter().map(|column| column.height).fold(0.0, f32::max);
            let mut body = Frame::new(area.width, top + height);
            for (left, frame) in [0.0, column.width + gutter].into_iter().zip(pair) {
                body.put(xy(left, top), frame.clone());
            }
            body.draw(
                xy(area.width / 2.0, top),
                Path::line(Xy::ZERO, xy(0.0, height)).stroked(Pen::FINE.dashed(0.7)),
            );
            area.page(body)
        };
        Ok(columns.chunks(2).map(page).collect())
    };
    let has_room_for_two = !press.large_print && column.width >= NARROWEST_COLUMN * press.body().em();
    let mut best = in_one_column(fits[0])?;
    for &fit in &fits[1..] {
        let pages = match fit.has_two_columns {
            _ if best.len() == 1 => break,
            true if has_room_for_two => in_two_columns(fit),
            true => continue,
            false => in_one_column(fit),
        };
        // What is too wide for a column still has its usual pages.
        if let Some(pages) = pages.ok().filter(|pages| pages.len() < best.len()) {
            best = pages;
        }
    }
    Ok(best)
}
