//! Lengths as people write them.

use std::fmt;
use std::str::FromStr;

use super::{fold, serde_as_text};
use crate::error::{Error, Result, quoted};
use crate::millimetres::{MM_PER_INCH, MM_PER_POINT};

/// A length. It reads from text such as `25mm`, `2,5 cm` or `1in`; a bare number is in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(f32);

impl Length {
    /// So many millimetres.
    pub fn from_mm(mm: f32) -> Self {
        Self(mm)
    }

    /// The length in millimetres.
    pub fn mm(self) -> f32 {
        self.0
    }
}

fn mm_per(unit: &str) -> Option<f32> {
    match unit {
        "" | "mm" => Some(1.0),
        "cm" => Some(10.0),
        "m" => Some(1000.0),
        "in" | "inch" | "inches" | "\"" => Some(MM_PER_INCH),
        "pt" => Some(MM_PER_POINT),
        _ => None,
    }
}

fn split_unit(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| c.is_alphabetic() || c == '"').unwrap_or(text.len()))
}

fn number(digits: &str) -> Option<f32> {
    // `1,500` could be one and a half or fifteen hundred.
    if digits.split_once(',').is_some_and(|(_, after)| after.len() == 3) {
        return None;
    }
    digits.replace(',', ".").parse().ok()
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let folded = fold(text);
        let (digits, unit) = split_unit(&folded);
        match number(digits.trim()).zip(mm_per(unit.trim())).map(|(number, unit)| number * unit) {
            Some(mm) if mm.is_finite() && mm > 0.0 => Ok(Self(mm)),
            _ => Err(Error::input(format!("{} is not a length", quoted(text)))
                .with_remedy("write a number above zero and a unit, such as 25mm, 2.5cm or 1in")),
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", self.0)
    }
}

serde_as_text!(Length);

/// A width and a height. It reads from text such as `300x200mm`, `50 x 70 cm` or `12in x 8in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    width: Length,
    height: Length,
}

impl Extent {
    /// So wide and so high.
    pub fn new(width: Length, height: Length) -> Self {
        Self { width, height }
    }

    /// The first length.
    pub fn width(self) -> Length {
        self.width
    }

    /// The second length.
    pub fn height(self) -> Length {
        self.height
    }
}

impl FromStr for Extent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let folded = fold(text);
        let read = |(width, height): (&str, &str)| {
            // A unit at the end serves both numbers.
            let unit = if split_unit(width).1.is_empty() { split_unit(height).1 } else { "" };
            Some(Self::new(format!("{width}{unit}").parse().ok()?, height.parse().ok()?))
        };
        folded.split_once(['x', '×', '*']).and_then(read).ok_or_else(|| {
            Error::input(format!("{} is not a width and a height", quoted(text)))
                .with_remedy("write two numbers above zero and a unit, such as 300x200mm or 12x8in")
        })
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width.0, self.height)
    }
}

serde_as_text!(Extent);
