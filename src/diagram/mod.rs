//! Boards, pieces and marks as frames: small for diagrams, and at true size for kits.

mod emblem;
mod grid;
mod marks;
mod palette;
mod picture;
mod playing;

pub use emblem::{emblem, scene};
pub use grid::Grid;
pub use marks::Mark;
pub use palette::Palette;
pub use picture::{Diagram, piece_icon};
pub use playing::{PlayingBoard, playing_piece};
