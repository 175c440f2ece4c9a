//! Cutting files: filled shapes in one colour to engrave, then closed hairlines in another to cut.

use super::packing::{WEB, holds, pack};
use super::pieces::{Token, first_jare_marker, one_set};
use super::{Kit, Outcome, PieceShape, USUAL_PIECE};
use crate::art::{Margin, Palette, PlayingBoard, emblem};
use crate::draw::{Colour, Document, Frame, Path, Pen, Xy, xy};
use crate::error::{Error, Result, Setting, phrase};
use crate::game::Side;
use crate::limits;
use crate::pages::{Press, say};
use crate::wording::Key;

/// Pieces shrink this far from the usual size if that saves a sheet.
const SMALLEST_TO_SAVE_A_SHEET: u8 = 20;
/// Plain material between the board's border and its cut.
const RIM: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Cutter {
    pub cut: Colour,
    pub engrave: Colour,
    pub cut_width: f32,
    /// The size of the sheets. With none, each file is as large as it needs to be.
    pub bed: Option<Xy>,
    /// Whether each side's pieces are cut from a material of their own.
    pub splits_sides: bool,
}

pub struct CuttingFile {
    /// The side whose pieces it holds, if they have files of their own.
    pub side: Option<Side>,
    /// Its number from 1, if its material takes several sheets.
    pub sheet: Option<usize>,
    pub document: Document,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Board,
    Token(Token),
}

/// Where the parts of one file lie.
struct CutSheet {
    side: Option<Side>,
    number: Option<usize>,
    size: Xy,
    parts: Vec<(Part, Xy)>,
}

struct Workshop<'a> {
    press: Press,
    kit: &'a Kit,
    cutter: Cutter,
}

pub fn laser(press: &Press, kit: &Kit, cutter: Cutter) -> Result<(Vec<CuttingFile>, Outcome)> {
    kit.check()?;
    if cutter.cut == cutter.engrave {
        return Err(Error::input("cutting and engraving have the same colour").with_remedy(phrase![
            "change ",
            Setting::CutColour,
            " or ",
            Setting::EngraveColour
        ]));
    }
    let mut press = press.clone();
    press.palette = Palette::default();
    let workshop = Workshop { press, kit, cutter };
    let board = workshop.choose_board()?;
    let sheets = workshop.sheets(board);
    limits::at_most(sheets.len(), limits::PAGES, "sheets")?;
    workshop.files(board, sheets)
}

impl Workshop<'_> {
    fn choose_board(&self) -> Result<PlayingBoard> {
        let Some(bed) = self.cutter.bed else {
            return Ok(self.kit.board(&self.press, self.kit.unit().unwrap_or(USUAL_PIECE)));
        };
        let room = bed.x.min(bed.y) - 2.0 * (WEB + RIM);
        // A margin wider than usual would only waste material.
        let on_the_bed = |unit: f32| {
            let board = self.kit.board(&self.press, unit);
            if board.size() <= room { Some(board) } else { board.within(room) }
        };
        let fitting =
            |smallest: u8| (smallest..=USUAL_PIECE as u8).rev().map(f32::from).filter_map(on_the_bed);
        let largest = || fitting(limits::SMALLEST_PIECE_MM as u8).next();
        let chosen = match self.kit.unit() {
            Some(unit) => on_the_bed(unit),
            None => fitting(SMALLEST_TO_SAVE_A_SHEET)
                .min_by_key(|&board| self.sheets(board).len())
                .or_else(largest),
        };
        chosen
            .filter(|&board| holds(bed, self.side_of(Part::Board, board)))
            .ok_or_else(|| self.too_large(bed, room))
    }

    fn too_large(&self, bed: Xy, room: f32) -> Error {
        let tight = |unit: f32| self.kit.board(&self.press, unit).with_margin(Margin::TIGHT);
        let needed = tight(self.kit.unit().unwrap_or(limits::SMALLEST_PIECE_MM)).size() + 2.0 * (WEB + RIM);
        let largest = tight(1.0).filling(room).unit.floor();
        let error = Error::input(format!(
            "the board needs a sheet {} mm square, and the bed is {} by {} mm",
            needed.ceil(),
            bed.x.round(),
            bed.y.round()
        ));
        if largest < limits::SMALLEST_PIECE_MM {
            return error.with_remedy(phrase!["use a larger ", Setting::Bed]);
        }
        let (setting, most) = match self.kit.span {
            Some(_) => (Setting::BoardSize, (largest * PlayingBoard::span_in_units(self.kit.game)).floor()),
            None => (Setting::Piece, largest),
        };
        error.with_remedy(phrase![
            "make ",
            setting,
            format!(" {most} mm or less, or use a larger "),
            Setting::Bed
        ])
    }

    fn side_of(&self, part: Part, board: PlayingBoard) -> f32 {
        match part {
            Part::Board => board.size() + 2.0 * RIM,
            Part::Token(_) => self.kit.outcome(board).piece,
        }
    }

    /// The board's material first, then each side's if it has its own.
    fn sheets(&self, board: PlayingBoard) -> Vec<CutSheet> {
        let mut parts = vec![Part::Board; self.kit.copies];
        if !self.kit.board_only {
            parts.extend(one_set(self.kit.game).repeat(self.kit.copies).into_iter().map(Part::Token));
        }
        let material = |part: Part| match part {
            Part::Token(Token::Piece(side)) if self.cutter.splits_sides => Some(side),
            _ => None,
        };
        let mut sheets = Vec::new();
        for side in [None, Some(Side::Black), Some(Side::White)] {
            let parts: Vec<Part> = parts.iter().copied().filter(|&part| material(part) == side).collect();
            sheets.extend(self.packed(side, &parts, board));
        }
        sheets
    }

    fn packed(&self, side: Option<Side>, parts: &[Part], board: PlayingBoard) -> Vec<CutSheet> {
        let sides: Vec<f32> = parts.iter().map(|&part| self.side_of(part, board)).collect();
        let placed = pack(&sides, self.cutter.bed.unwrap_or_else(|| endless_sheet(&sides)));
        let count = placed.iter().map(|(number, _)| number + 1).max().unwrap_or(0);
        let sheet = |number: usize| {
            let mut sheet = CutSheet {
                side,
                number: (count > 1).then_some(number + 1),
                size: Xy::ZERO,
                parts: Vec::new(),
            };
            for ((&part, side), &(_, at)) in
                parts.iter().zip(&sides).zip(&placed).filter(|(_, place)| place.0 == number)
            {
                sheet.size = xy(sheet.size.x.max(at.x + side + WEB), sheet.size.y.max(at.y + side + WEB));
                sheet.parts.push((part, at));
            }
            sheet.size = self.cutter.bed.unwrap_or(xy(sheet.size.x.ceil(), sheet.size.y.ceil()));
            sheet
        };
        (0..count).map(sheet).collect()
    }

    fn files(&self, board: PlayingBoard, sheets: Vec<CutSheet>) -> Result<(Vec<CuttingFile>, Outcome)> {
        let (press, cutter) = (&self.press, self.cutter);
        let title = self.kit.title(press)?;
        let (picture, outcome) = self.kit.titled(press, board)?;
        // Letters become outlines below, after which a missing one could not be told.
        press.crop(&title, "", picture.clone())?;
        let tokens = [Token::Piece(Side::Black), Token::Piece(Side::White), Token::FirstJareMarker];
        let mut inks = vec![(Part::Board, picture.padded(RIM, RIM).ink())];
        inks.extend(tokens.map(|token| (Part::Token(token), self.face(token, outcome.piece).ink())));
        let description = say!(press, Key::LaserDescription, cut = cutter.cut, engrave = cutter.engrave);
        let file = |sheet: CutSheet| {
            let frame = self.drawn(&sheet, board, &inks);
            Ok(CuttingFile {
                side: sheet.side,
                sheet: sheet.number,
                document: press.crop(&title, &description, frame)?,
            })
        };
        Ok((sheets.into_iter().map(file).collect::<Result<_>>()?, outcome))
    }

    /// A part that is cut free may shift, so engraving comes first, and the large cut last.
    fn drawn(&self, sheet: &CutSheet, board: PlayingBoard, inks: &[(Part, Path)]) -> Frame {
        let pen = Pen { colour: self.cutter.cut, width: self.cutter.cut_width, dash: None };
        let (mut engraving, mut piece_cuts, mut board_cuts) = (Frame::default(), None, None);
        for &(part, at) in &sheet.parts {
            for (_, ink) in inks.iter().filter(|(inked, _)| *inked == part) {
                engraving.draw(at, ink.clone().filled(self.cutter.engrave));
            }
            let side = self.side_of(part, board);
            let (cuts, outline) = match (part, self.kit.shape) {
                (Part::Board, _) => (&mut board_cuts, Path::rounded(side, side, RIM)),
                (_, PieceShape::Round) => (&mut piece_cuts, Path::circle(xy(side, side) * 0.5, side / 2.0)),
                (_, PieceShape::Square) => (&mut piece_cuts, Path::rectangle(side, side)),
            };
            cuts.get_or_insert_with(Frame::default).draw(at, outline.stroked(pen));
        }
        let mut frame = Frame::new(sheet.size.x, sheet.size.y);
        for (name, group) in
            [("engrave", Some(engraving)), ("cut-pieces", piece_cuts), ("cut-board", board_cuts)]
        {
            if let Some(group) = group {
                frame.put_named(name, group);
            }
        }
        frame
    }

    /// A ring tells Black's pieces from White's when both are of one material.
    fn face(&self, token: Token, size: f32) -> Frame {
        let mut face = Frame::new(size, size);
        let centre = face.centre();
        match token {
            Token::Piece(side) => {
                for shape in emblem(self.kit.game, side, 0.34 * size, Colour::BLACK) {
                    face.draw(centre, shape);
                }
            }
            Token::FirstJareMarker => face.put_centred(centre, first_jare_marker(&self.press, 0.88 * size)),
        }
        if token == Token::Piece(Side::Black) {
            face.draw(
                centre,
                Path::circle(Xy::ZERO, 0.41 * size).stroked(Pen::new(Colour::BLACK, 0.09 * size)),
            );
        }
        face
    }
}

/// A sheet as long as need be, and wide enough for the largest parts to lie in a square.
fn endless_sheet(sides: &[f32]) -> Xy {
    let largest = sides.first().copied().unwrap_or(0.0);
    let across = (sides.iter().filter(|&&side| side == largest).count() as f32).sqrt().ceil();
    let length: f32 = sides.iter().map(|side| side + WEB).sum();
    let width = WEB + across * (largest + WEB);
    xy(width, width + length)
}
