//! One file for each format, each a function of frames.

mod article;
mod escaping;
mod gif;
mod html;
mod include;
mod pdf;
mod pdf_fonts;
mod png;
mod seal;
mod svg;

pub use article::manuscript;
pub use gif::animation;
pub use html::web_page;
pub use include::{Included, Markup};
pub use seal::is_our_output;

use seal::Seal;

use crate::draw::{Document, Frame};
use crate::error::{Error, Result};

impl Document {
    /// Whether its width was given in pixels, so that a PNG of it is the same at any resolution.
    pub fn is_sized_in_pixels(&self) -> bool {
        self.pixel_width.is_some()
    }

    /// How many pages there are.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Its bookmarks in order, each with its page, counted from 0. In a class's file they are the pupils.
    pub fn bookmarks(&self) -> impl Iterator<Item = (&str, usize)> {
        self.bookmarks.iter().map(|(name, page)| (name.as_str(), *page))
    }

    /// A figure in words, for its alt text. It is empty for pages.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// All pages as one PDF.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        Ok(Seal::Pdf.on_bytes(pdf::write(self)?))
    }

    /// One page, counted from 0, as an SVG whose text is outlined.
    pub fn to_svg(&self, page: usize) -> Result<String> {
        Ok(Seal::Svg.on_text(svg::write(self, self.page(page)?)))
    }

    /// One page, counted from 0, as a PNG of `dpi` dots to the inch.
    pub fn to_png(&self, page: usize, dpi: u32) -> Result<Vec<u8>> {
        Ok(Seal::Png.on_bytes(png::write(self, self.page(page)?, dpi)?))
    }

    fn page(&self, index: usize) -> Result<&Frame> {
        self.pages.get(index).ok_or_else(|| {
            Error::input(format!("there is no page {index}"))
                .with_remedy(format!("count from 0, below {}", self.pages.len()))
        })
    }
}

/// A length as text, to a thousandth and with no needless digits.
fn number(value: f32) -> String {
    // Adding zero turns -0 into 0.
    ((f64::from(value) * 1000.0).round() / 1000.0 + 0.0).to_string()
}
