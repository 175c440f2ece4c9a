//! Styles of text, and runs of placed glyphs.

use super::{Colour, Font, MM_PER_POINT, Path, Xy};

const LEADING: f32 = 1.3;
/// How far italics lean for each mm of height. They are the upright letters slanted, which saves two fonts.
const SLANT: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub points: f32,
    pub bold: bool,
    /// In the face for a board's title and labels.
    pub display: bool,
    pub colour: Colour,
    pub align: Align,
}

impl Style {
    pub fn new(points: f32) -> Self {
        Self { points, bold: false, display: false, colour: Colour::BLACK, align: Align::Left }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn display(self) -> Self {
        Self { display: true, bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// The size in mm.
    pub fn em(self) -> f32 {
        self.points * MM_PER_POINT
    }

    pub fn line_height(self) -> f32 {
        self.em() * LEADING
    }

    /// From the top of a line; it puts the capitals in the line's middle.
    pub fn baseline(self) -> f32 {
        (self.line_height() + 0.7 * self.em()) / 2.0
    }
}

/// Glyphs of one font on one line, from left to right.
#[derive(Clone, Debug)]
pub struct Run {
    pub font: Font,
    pub style: Style,
    pub glyphs: Vec<(u16, Xy)>,
    pub(super) text: String,
    /// Where each cluster ends, in `glyphs` and in `text`.
    pub(super) ends: Vec<(u32, u32)>,
    pub right_to_left: bool,
    pub(super) is_italic: bool,
    /// The first character that no font has. It travels with the run, so it fails only a page that prints it.
    pub(super) missing: Option<char>,
}

impl Run {
    pub fn outline(&self) -> Path {
        let upright = self.font.outline(self.glyphs.iter().copied(), self.style.em());
        if !self.is_italic {
            return upright;
        }
        upright.map(|at| Xy { x: at.x + SLANT * (self.style.baseline() - at.y), ..at })
    }

    pub fn slant(&self) -> f32 {
        if self.is_italic { SLANT } else { 0.0 }
    }

    pub(super) fn scaled(&self, factor: f32) -> Self {
        Self {
            style: Style { points: self.style.points * factor, ..self.style },
            glyphs: self.glyphs.iter().map(|&(glyph, at)| (glyph, at * factor)).collect(),
            ..self.clone()
        }
    }

    /// The smallest groups of glyphs that stand for whole characters, with those characters.
    pub fn clusters(&self) -> impl Iterator<Item = (&[(u16, Xy)], &str)> {
        let starts = [(0, 0)].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, end)| {
            (&self.glyphs[start.0 as usize..end.0 as usize], &self.text[start.1 as usize..end.1 as usize])
        })
    }
}
