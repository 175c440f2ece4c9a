//! Paper sizes.

use std::fmt;
use std::str::FromStr;

use crate::draw::{MM_PER_INCH, Xy, xy};
use crate::error::{Error, Result};
use crate::input::{Extent, choose, named_enum, serde_as_text};
use crate::limits;

named_enum! {
    /// A size of paper, upright.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Paper as "paper" {
        /// 210 by 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
        /// 297 by 420 mm.
        A3 = "a3",
        /// 148 by 210 mm.
        A5 = "a5",
        /// 8.5 by 14 inches.
        Legal = "legal",
        /// 11 by 17 inches.
        Tabloid = "tabloid",
        /// 420 by 594 mm.
        A2 = "a2",
        /// 594 by 841 mm.
        A1 = "a1",
        /// 841 by 1189 mm.
        A0 = "a0",
    }
}

impl Paper {
    pub(crate) fn size(self) -> Xy {
        match self {
            Self::A4 => xy(210.0, 297.0),
            Self::A3 => xy(297.0, 420.0),
            Self::A5 => xy(148.0, 210.0),
            Self::A2 => xy(420.0, 594.0),
            Self::A1 => xy(594.0, 841.0),
            Self::A0 => xy(841.0, 1189.0),
            Self::Letter => xy(8.5, 11.0) * MM_PER_INCH,
            Self::Legal => xy(8.5, 14.0) * MM_PER_INCH,
            Self::Tabloid => xy(11.0, 17.0) * MM_PER_INCH,
        }
    }
}

/// A [`Paper`], any width and height, or a kit's own size. It reads from text such as `a4`, `500x700mm` or `fit`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaperSize(Choice);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Named(Paper),
    Measured(Extent),
    Fit,
}

impl PaperSize {
    /// One page of the size of a kit's board, for a print shop.
    pub const FIT: Self = Self(Choice::Fit);

    pub(crate) fn check(self) -> Result<()> {
        let size = self.size();
        if limits::PAPER_MM.contains(&size.x) && limits::PAPER_MM.contains(&size.y) {
            return Ok(());
        }
        Err(Error::input(format!("paper of {self} is outside the limits")).with_remedy(format!(
            "make each side from {} to {} mm, and give the unit, as in 50x70cm",
            limits::PAPER_MM.start(),
            limits::PAPER_MM.end()
        )))
    }

    /// A fitted page has no size until its board has one, and takes its type sizes from the usual paper.
    fn size(self) -> Xy {
        match self.0 {
            Choice::Named(paper) => paper.size(),
            Choice::Measured(extent) => xy(extent.width().mm(), extent.height().mm()),
            Choice::Fit => Paper::default().size(),
        }
    }

    pub(crate) fn is_for_an_office(self) -> bool {
        matches!(self.0, Choice::Named(paper) if !matches!(paper, Paper::A2 | Paper::A1 | Paper::A0))
    }

    /// Paper beyond A3 is read from further off, so its pages are laid out smaller and then enlarged by this much.
    pub(crate) fn enlargement(self) -> f32 {
        let size = self.size();
        let largest = Paper::A3.size();
        (size.x.min(size.y) / largest.x).min(size.x.max(size.y) / largest.y).max(1.0)
    }

    /// The size at which a page is laid out.
    pub(crate) fn page(self) -> Xy {
        let size = self.size();
        xy(size.x / self.enlargement(), size.y / self.enlargement())
    }

    /// A page of a book that is made by folding this paper. Half of A5 holds no puzzle, so A5 stands for A4 folded.
    pub(crate) fn folded(self) -> Xy {
        let sheet = if self == Paper::A5.into() { Paper::A4.size() } else { self.page() };
        xy(sheet.x.max(sheet.y) / 2.0, sheet.x.min(sheet.y))
    }
}

impl Default for PaperSize {
    fn default() -> Self {
        Paper::default().into()
    }
}

impl From<Paper> for PaperSize {
    fn from(paper: Paper) -> Self {
        Self(Choice::Named(paper))
    }
}

impl From<Extent> for PaperSize {
    fn from(extent: Extent) -> Self {
        Self(Choice::Measured(extent))
    }
}

impl FromStr for PaperSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
            return text.parse::<Extent>().map(Self::from);
        }
        let named = Paper::ALL.iter().map(|&paper| (paper.name(), paper.into()));
        let choices: Vec<(&str, Self)> = named.chain([("fit", Self::FIT)]).collect();
        choose("paper", text, &choices)
    }
}

impl fmt::Display for PaperSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Choice::Named(paper) => paper.fmt(f),
            Choice::Measured(extent) => extent.fmt(f),
            Choice::Fit => f.pad("fit"),
        }
    }
}

serde_as_text!(PaperSize);
