//! How a game looks and what is said of it. Everything that draws or lays out is common to all games, and asks this.

use super::border::Pattern;
use super::emblem::Art;
use super::grid::LabelRoom;
use super::{Diagram, Grid, Mark, Palette, PlayingBoard, Vignette, shax, shisima};
use crate::draw::{Frame, Path, Xy};
use crate::error::Result;
use crate::game::{BySide, Game, Move, Phase, Point, Setup, Side};
use crate::wording::Key;

pub struct Look {
    /// Where a point lies on a board that reaches from -1 to 1.
    pub place: fn(Point) -> Xy,
    /// Each coordinate or letter, with the place for its centre.
    pub labels: fn(Grid, LabelRoom) -> Vec<(String, Xy)>,
    /// The shore of the water round the centre, if there is any.
    pub pond: Option<fn(Grid) -> Path>,
    pub emblems: BySide<fn() -> Art>,
    pub diagram: DiagramLook,
    pub kit: KitLook,
    pub terminal: TerminalLook,
    pub rules: &'static [RulePicture],
    pub vignettes: &'static [Vignette],
    /// The distance across the lines of the board that they are cut from, in ems.
    pub vignette_span: f32,
    pub words: Words,
}

pub struct DiagramLook {
    /// As a share of the distance across the lines.
    pub piece_radius: f32,
    /// The length of an arrow's head, in piece radii.
    pub arrow_head: f32,
    /// Room beyond the pieces for labels, in ems.
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
    /// In place of `top` and `bottom`, where height is dear.
    pub low_top: f32,
    pub low_bottom: f32,
}

pub struct KitLook {
    /// The distance across the lines, in diameters of the largest pieces that do not touch.
    pub span_in_units: f32,
    pub pattern: Pattern,
    /// The names of each column and row, from the bottom left. With none, each point is named beside it.
    pub border_labels: &'static [(&'static str, &'static str)],
    /// The part of a coloured ground that is a shade darker.
    pub tinted: fn(Grid) -> Path,
    /// What lies over the lines and under the points.
    pub draw_scenery: fn(PlayingBoard, &mut Frame, &Palette),
    pub has_first_jare_marker: bool,
    /// Whether each side needs places for pieces in hand and captured.
    pub has_places: bool,
    /// Whether the board, pieces and rules share a sheet where they can.
    pub fits_one_sheet: bool,
}

pub struct TerminalLook {
    /// Each `*` is a point.
    pub picture: &'static str,
    /// The points' names, in the order of the stars.
    pub points: &'static str,
    pub pieces: BySide<char>,
    pub empty: char,
    pub how_to_type: &'static str,
}

/// A rule's sentence, and the position that shows it.
pub struct RulePicture {
    pub text: Key,
    pub position: &'static str,
    pub shows: Shows,
    /// Whether the `no-jare` rule in force is said after it.
    pub names_the_rule_option: bool,
}

pub enum Shows {
    Position,
    Move(&'static str),
    /// The position, with a ring round each of Black's pieces.
    BlackPieces,
}

/// The sentences that differ from game to game.
pub struct Words {
    pub name: Key,
    pub tagline: Key,
    pub origin: Key,
    /// The board and its points' names, for a reader who sees no picture.
    pub board: Key,
    pub how_it_ends: Key,
    pub cutting_out: Key,
    /// Each word by which a lesson names an entry, with the entry.
    pub glossary: &'static [(&'static str, Key)],
    pub reminder: fn(Phase) -> Reminder,
    /// The hint that names the part of the board that holds a point, if the board has parts.
    pub area_hint: fn(Point) -> Option<Key>,
    pub class_key_note: Option<Key>,
    /// What it calls three in a line.
    pub a_three: Key,
    pub hint_to_fill: Key,
    pub why_wins: Key,
    pub why_prepares: Key,
}

/// What the top of a worksheet says for puzzles in one phase of a game.
pub struct Reminder {
    pub rules: Key,
    pub how_to_write: Key,
    /// Beside the pictures, this takes the place of `how_to_write`.
    pub how_to_answer: Key,
}

pub fn look(game: Game) -> &'static Look {
    match game {
        Game::Shax => &shax::LOOK,
        Game::Shisima => &shisima::LOOK,
    }
}

impl RulePicture {
    pub(super) const fn new(text: Key, position: &'static str, shows: Shows) -> Self {
        Self { text, position, shows, names_the_rule_option: false }
    }

    pub fn diagram(&self, game: Game) -> Result<Diagram> {
        let mut diagram = Diagram::new(Setup::parse(game, self.position)?, None);
        let mut shown = diagram.setup.validate()?;
        match self.shows {
            Shows::Position => {}
            Shows::BlackPieces => diagram.marks.extend(shown.pieces(Side::Black).into_iter().map(Mark::Ring)),
            Shows::Move(text) => {
                let played = Move::parse(game, text)?;
                shown = shown.play(played)?;
                if matches!(played, Move::Place(_)) {
                    diagram.setup = shown.into();
                } else {
                    diagram.marks = Mark::of_move(played);
                }
            }
        }
        Ok(diagram.marked(shown.board().full_lines(shown.pieces(Side::Black)).map(Mark::Outline)))
    }
}
