//! Boards, pieces and marks as frames: small for diagrams, and at true size for kits.
//! `shax` and `shisima` each hold all of one game's look.

mod arrow;
mod border;
mod braille;
mod emblem;
mod grid;
mod look;
mod marker;
mod marks;
mod obstacles;
mod palette;
mod picture;
mod playing;
mod playing_piece;
mod prospect;
mod shax;
mod shisima;
mod terminal;
mod theme;
mod vignette;

pub use braille::braille;
pub use emblem::emblem;
pub use grid::Grid;
pub use look::{Shows, look};
pub use marks::{Mark, MarkStyle, MarkStyles};
pub use palette::Palette;
pub use picture::{Diagram, piece_icon};
pub use playing::{Margin, PlayingBoard};
pub use playing_piece::playing_piece;
pub use prospect::{Prospect, star};
pub use terminal::{how_to_type, marked_text_board, text_board, text_board_legend};
pub use theme::read_theme;
pub use vignette::Vignette;
