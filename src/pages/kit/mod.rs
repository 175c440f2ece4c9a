//! Kits: a board at true size, pieces to cut out, and the rules card.

mod furniture;
mod laser;
mod layout;
mod map;
mod packing;
mod pieces;
mod poster;
mod seams;
pub mod tactile;
mod tiles;

pub use laser::{Cutter, CuttingFile, laser};

use super::parts::typed_title;
use super::{Page, PaperSize, Press};
use crate::art::PlayingBoard;
use crate::draw::{Document, Frame};
use crate::error::{Error, Result, Setting, phrase};
use crate::game::Game;
use crate::input::named_enum;
use crate::limits::{self, SMALLEST_PIECE_MM};
use layout::Layout;

/// The pieces' diameter where no paper decides it.
const USUAL_PIECE: f32 = 25.0;

named_enum! {
    /// How pieces are cut out.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum PieceShape as "shape" {
        /// With scissors, one by one.
        #[default]
        Round = "round",
        /// On shared straight cuts, for a guillotine.
        Square = "square",
    }
}

#[derive(Clone, Debug)]
pub struct Kit {
    pub game: Game,
    pub title: Option<String>,
    /// Whose it is, for the footer.
    pub owner: Option<String>,
    /// The pieces' diameter, and the distance across the lines. Each follows from the other; with neither,
    /// the board fills the page.
    pub piece: Option<f32>,
    pub span: Option<f32>,
    pub shape: PieceShape,
    pub labels: bool,
    pub board_only: bool,
    pub copies: usize,
    /// Around a poster.
    pub bleed: f32,
}

/// How a kit came out.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub board: PlayingBoard,
    pub piece: f32,
    pub is_tiled: bool,
    /// Whether a title that the user gave is too long for the border, and so is not on the board.
    pub lacks_title: bool,
}

impl Kit {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            title: None,
            owner: None,
            piece: None,
            span: None,
            shape: PieceShape::Round,
            labels: true,
            board_only: false,
            copies: 1,
            bleed: 0.0,
        }
    }

    /// The board's unit, if a size was asked for.
    fn unit(&self) -> Option<f32> {
        self.span.map(|span| span / PlayingBoard::span_in_units(self.game)).or(self.piece)
    }

    fn board(&self, press: &Press, unit: f32) -> PlayingBoard {
        press.playing_board(self.game, unit, self.labels)
    }

    fn title(&self, press: &Press) -> Result<String> {
        self.title.as_deref().map_or_else(|| Ok(press.game(self.game)), typed_title)
    }

    fn outcome(&self, board: PlayingBoard) -> Outcome {
        Outcome { board, piece: self.piece.unwrap_or(board.unit), is_tiled: false, lacks_title: false }
    }

    /// The board with the title in its border.
    fn titled(&self, press: &Press, board: PlayingBoard) -> Result<(Frame, Outcome)> {
        let cartouche = board.cartouche(&self.title(press)?, &press.palette, &press.typesetter);
        let lacks_title = self.title.is_some() && cartouche.is_none();
        let picture = board.draw_with(cartouche, &press.palette, &press.typesetter);
        Ok((picture, Outcome { lacks_title, ..self.outcome(board) }))
    }

    fn check(&self) -> Result<()> {
        if self.copies == 0 {
            return Err(Error::input("no copies were asked for").with_remedy("ask for 1 or more"));
        }
        limits::at_most(self.copies, limits::COPIES, "copies")?;
        let span_in_units = PlayingBoard::span_in_units(self.game);
        let within = |setting: Setting, what: &str, size: Option<f32>, least: f32, most: f32| match size {
            Some(size) if !(least..=most + 0.01).contains(&size) => {
                let range = format!(" from {} mm to {} mm, for {}", least.ceil(), most.floor(), self.game);
                Err(Error::input(format!("{what} of {size:.1} mm is outside the limits"))
                    .with_remedy(phrase!["make ", setting, range]))
            }
            _ => Ok(()),
        };
        within(Setting::Piece, "a piece", self.piece, SMALLEST_PIECE_MM, limits::BOARD_MM / span_in_units)?;
        within(
            Setting::BoardSize,
            "a board",
            self.span,
            SMALLEST_PIECE_MM * span_in_units,
            limits::BOARD_MM,
        )?;
        match (self.piece, self.span) {
            (Some(piece), Some(span)) if piece * span_in_units > span + 0.01 => {
                Err(Error::input(format!("pieces of {piece:.1} mm would touch on a board of {span:.0} mm"))
                    .with_remedy(phrase![
                        "make ",
                        Setting::Piece,
                        format!(" {} mm or less, or ", (span / span_in_units).floor()),
                        Setting::BoardSize,
                        format!(" {} mm or more", (piece * span_in_units).ceil())
                    ]))
            }
            _ => Ok(()),
        }
    }

    /// Whether it is one page to frame, with no check bar and no footer.
    pub fn is_a_poster(&self, press: &Press) -> bool {
        press.paper == PaperSize::FIT || self.poster_board(press).is_some()
    }

    /// A board alone is for a frame if it has a bleed, or paper that no office printer takes.
    fn poster_board(&self, press: &Press) -> Option<PlayingBoard> {
        let is_for_a_frame = self.board_only && (self.bleed > 0.0 || !press.paper.is_for_an_office());
        if is_for_a_frame && self.copies == 1 { poster::board(press, self) } else { None }
    }

    pub fn print(&self, press: &Press) -> Result<(Document, Outcome)> {
        if press.paper == PaperSize::FIT {
            self.check()?;
            return poster::fitted(press, self);
        }
        if let Some(board) = self.poster_board(press) {
            self.check()?;
            return poster::filling(press, self, board);
        }
        let (pages, outcome) = self.pages(press)?;
        Ok((press.bind(&self.title(press)?, pages)?, outcome))
    }

    /// The largest pieces, in whole mm, whose board needs no tiling.
    pub fn largest_untiled(&self, press: &Press) -> Result<Option<f32>> {
        Ok(Layout::new(press, self)?.largest_untiled())
    }

    pub(super) fn pages(&self, press: &Press) -> Result<(Vec<Page>, Outcome)> {
        self.check()?;
        // Larger type takes room from the board, which must not shrink for the readers who most need it large.
        let least_unit = if press.large_print && self.unit().is_none() {
            Layout::new(&press.ordinary(), self)?.chosen_unit()?
        } else {
            SMALLEST_PIECE_MM
        };
        Layout::new(press, self)?.pages(least_unit)
    }
}
