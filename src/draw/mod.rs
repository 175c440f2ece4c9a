//! Finished geometry in millimetres, with y running down: shapes, shaped text, stacks and page breaks.

mod article;
mod colour;
mod document;
mod flow;
mod font;
mod frame;
mod geometry;
mod ink;
mod path;
mod raster;
mod run;
mod screen;
mod shape;
mod text;

pub use crate::millimetres::{MM_PER_INCH, MM_PER_POINT};
pub use article::{Article, Passage};
pub use colour::Colour;
pub use document::{Document, Sides};
pub use flow::{Flow, TooTall};
pub use font::Font;
pub use frame::{Frame, Leaf, Seat};
pub use geometry::{HAIRLINE, Rect, Xy, xy};
pub use path::{Path, Segment};
pub use run::{Run, Style};
pub use screen::{App, Film, Shot, WebPage};
pub use shape::{Pen, Shape};
pub use text::Typesetter;
