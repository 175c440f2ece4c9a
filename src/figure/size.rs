//! A figure's width.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, quoted};
use crate::input::{Length, fold, serde_as_text};
use crate::limits::{FIGURE_MM, FIGURE_PIXELS};
use crate::millimetres::MM_PER_INCH;

/// A small image is laid out this wide and scaled down, so that its labels keep their proportion.
const NARROWEST_LAYOUT_MM: f32 = 50.0;
const PIXELS_PER_INCH: f32 = 96.0;

/// A figure's width. It reads from a length such as `60mm`, or from pixels such as `800px`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size(Width);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Width {
    Mm(f32),
    Pixels(u32),
}

impl Size {
    /// The width at which it is laid out.
    pub(crate) fn mm(self) -> f32 {
        match self.0 {
            Width::Mm(mm) => mm,
            Width::Pixels(pixels) => {
                (pixels as f32 * MM_PER_INCH / PIXELS_PER_INCH).clamp(NARROWEST_LAYOUT_MM, *FIGURE_MM.end())
            }
        }
    }

    /// Its pixels, or those that its length takes on a screen.
    pub(crate) fn on_a_screen(self) -> u32 {
        self.pixels().unwrap_or((self.mm() * PIXELS_PER_INCH / MM_PER_INCH).round() as u32)
    }

    /// The pixels, if it was given in them.
    pub(crate) fn pixels(self) -> Option<u32> {
        match self.0 {
            Width::Mm(_) => None,
            Width::Pixels(pixels) => Some(pixels),
        }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let width = match fold(text).trim().strip_suffix("px") {
            Some(digits) => digits.trim().parse().ok().map(Width::Pixels),
            None => Some(Width::Mm(text.parse::<Length>()?.mm())),
        };
        match width {
            Some(Width::Mm(mm)) if FIGURE_MM.contains(&mm) => Ok(Self(Width::Mm(mm))),
            Some(Width::Pixels(pixels)) if FIGURE_PIXELS.contains(&pixels) => Ok(Self(Width::Pixels(pixels))),
            _ => Err(Error::input(format!("a figure cannot be {} wide", quoted(text))).with_remedy(format!(
                "the limits are {}mm to {}mm, or {}px to {}px",
                FIGURE_MM.start(),
                FIGURE_MM.end(),
                FIGURE_PIXELS.start(),
                FIGURE_PIXELS.end()
            ))),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Width::Mm(mm) => Length::from_mm(mm).fmt(f),
            Width::Pixels(pixels) => write!(f, "{pixels}px"),
        }
    }
}

serde_as_text!(Size);
