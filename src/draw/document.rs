//! Finished pages.

use super::Frame;

/// Which sides of the paper a document is meant for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sides {
    #[default]
    One,
    /// Both, flipped on that edge.
    LongEdge,
    ShortEdge,
}

impl Sides {
    pub fn for_duplex(duplex: bool) -> Self {
        if duplex { Self::LongEdge } else { Self::One }
    }

    /// How many sheets of paper so many pages take.
    pub fn sheets(self, pages: usize) -> usize {
        match self {
            Self::One => pages,
            Self::LongEdge | Self::ShortEdge => pages.div_ceil(2),
        }
    }
}

/// Pages that are laid out, and ready to be written as PDF, SVG or PNG.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(crate) pages: Vec<Frame>,
    pub(crate) title: String,
    pub(crate) description: String,
    pub(crate) language: String,
    /// Each with the index of its page.
    pub(crate) bookmarks: Vec<(String, usize)>,
    /// For a figure that was sized in pixels.
    pub(crate) pixel_width: Option<u32>,
    /// Whether a PNG of it shows the page behind, and not white, where nothing is drawn.
    pub(crate) is_transparent: bool,
    /// How much of each edge a print shop trims off.
    pub(crate) bleed: f32,
    pub(crate) sides: Sides,
}

impl Document {
    pub(crate) fn sheets(&self) -> usize {
        self.sides.sheets(self.pages.len())
    }
}
