//! Pieces to cut out, packed on as few sheets as will hold them.

use super::tiles::Tiling;
use super::{Kit, PieceShape};
use crate::art::{look, playing_piece};
use crate::draw::{Colour, Frame, Path, Pen, Style, Xy, xy};
use crate::error::Result;
use crate::game::{Game, Side};
use crate::limits;
use crate::pages::binding::Area;
use crate::pages::{Press, say};
use crate::wording::Key;

pub const SPARES: usize = 2;

/// Room for scissors between round pieces; square ones share a cut.
fn clearance(shape: PieceShape) -> f32 {
    if shape == PieceShape::Round { 1.0 } else { 0.0 }
}

/// Something to cut out and play with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Piece(Side),
    FirstJareMarker,
}

pub fn one_set(game: Game) -> Vec<Token> {
    let mut tokens = Vec::new();
    for side in Side::BOTH {
        tokens.extend(std::iter::repeat_n(Token::Piece(side), game.rules().pieces_each + SPARES));
    }
    if look(game).kit.has_first_jare_marker {
        tokens.push(Token::FirstJareMarker);
    }
    tokens
}

/// Three dots on a line and a figure 1, in a scalloped ring, so that it is never taken for a piece.
pub fn first_jare_marker(press: &Press, diameter: f32) -> Frame {
    let mut frame = Frame::new(diameter, diameter);
    let radius = diameter / 2.0;
    let ink = press.palette.lines;
    let centre = frame.centre();
    let rim = Pen::new(ink, 0.03 * radius);
    frame.draw(centre, Path::circle(Xy::ZERO, radius - rim.width / 2.0).painted(press.palette.ground, rim));
    let teeth: Vec<Xy> = (0..48_u8)
        .map(|i| Xy::bearing(7.5 * f32::from(i)) * (radius * if i % 2 == 0 { 0.9 } else { 0.79 }))
        .collect();
    frame.draw(centre, Path::polygon(&teeth).stroked(rim));
    let jare = [-0.42, 0.0, 0.42].map(|x| xy(x, 0.3) * radius);
    frame.draw(centre, Path::polyline(&jare).stroked(Pen::new(ink, 0.05 * radius)));
    frame.draw(
        centre,
        jare.into_iter().map(|at| Path::circle(at, 0.14 * radius)).collect::<Path>().filled(ink),
    );
    frame.put_centred(
        centre - xy(0.0, 0.27 * radius),
        press.typesetter.label("1", Style::new((2.1 * radius).max(8.0)).bold().coloured(ink)),
    );
    frame
}

fn piece(press: &Press, kit: &Kit, token: Token, size: f32) -> Frame {
    let diameter = if kit.shape == PieceShape::Square { 0.88 * size } else { size };
    let disc = match token {
        Token::Piece(side) => playing_piece(kit.game, side, diameter, &press.palette),
        Token::FirstJareMarker => first_jare_marker(press, diameter),
    };
    let mut frame = Frame::new(size, size);
    if kit.shape == PieceShape::Square {
        frame.draw(Xy::ZERO, Path::rectangle(size, size).stroked(Pen::new(Colour::BLACK, 0.0)));
    }
    frame.put_centred(frame.centre(), disc);
    frame
}

/// The top left corners of as many pieces as an area holds, row by row.
fn packing(shape: PieceShape, size: f32, area: Xy) -> Vec<Xy> {
    let pitch = size + clearance(shape);
    let steps =
        |length: f32, step: f32| if length < size { 0 } else { ((length - size) / step) as usize + 1 };
    let rows = |area: Xy, stagger: f32, rise: f32| -> Vec<Xy> {
        let row = move |row: usize| {
            let inset = stagger * (row % 2) as f32;
            (0..steps(area.x - inset, pitch))
                .map(move |column| xy(inset + pitch * column as f32, rise * row as f32))
        };
        (0..steps(area.y, rise)).flat_map(row).collect()
    };
    let mut best = rows(area, 0.0, pitch);
    if shape == PieceShape::Round {
        // Staggered rows or columns nest, and often hold more.
        let rise = pitch * 0.75_f32.sqrt();
        let columns =
            rows(xy(area.y, area.x), pitch / 2.0, rise).into_iter().map(|at| xy(at.y, at.x)).collect();
        best = [columns, rows(area, pitch / 2.0, rise), best]
            .into_iter()
            .max_by_key(Vec::len)
            .unwrap_or_default();
    }
    best
}

fn laid_out(press: &Press, kit: &Kit, size: f32, pieces: &[Token], corners: &[Xy]) -> Frame {
    let mut frame = Frame::default();
    for (&token, &corner) in pieces.iter().zip(corners) {
        frame.width = frame.width.max(corner.x + size);
        frame.height = frame.height.max(corner.y + size);
        frame.put(corner, piece(press, kit, token, size));
    }
    frame
}

/// One set, a column for each side.
pub fn in_two_columns(press: &Press, kit: &Kit, size: f32) -> Frame {
    let pieces = one_set(kit.game);
    let pitch = size + clearance(kit.shape);
    let each = pieces.len() / 2;
    let corners: Vec<Xy> =
        (0..pieces.len()).map(|index| xy((index / each) as f32, (index % each) as f32) * pitch).collect();
    laid_out(press, kit, size, &pieces, &corners)
}

/// Sheets with every copy's pieces, then `places` for each copy if the board's sheet had no room for them.
pub fn sheets(press: &Press, kit: &Kit, size: f32, area: &Area, places: Option<Frame>) -> Result<Vec<Frame>> {
    let gap = press.gap();
    let pieces = one_set(kit.game).repeat(kit.copies);
    let advice = say!(press, look(kit.game).words.cutting_out);
    let header = Frame::stack(
        [press.header(&say!(press, Key::Pieces), "", area.width), press.text(&advice, area.width)],
        gap,
    );
    let under_header = xy(area.width, area.height - header.height - 2.0 * gap);
    let neat = packing(
        PieceShape::Square,
        size + clearance(kit.shape),
        under_header + xy(1.0, 1.0) * clearance(kit.shape),
    );
    // Straight rows under a header look best; they give way where tighter packing saves a sheet.
    let options = [
        (Some(&header), neat),
        (Some(&header), packing(kit.shape, size, under_header)),
        (None, packing(kit.shape, size, xy(area.width, area.height))),
    ];
    let best = options
        .iter()
        .filter(|(_, corners)| !corners.is_empty())
        .min_by_key(|(_, corners)| pieces.len().div_ceil(corners.len()));
    let mut sheets: Vec<Frame> = Vec::new();
    if let Some((header, corners)) = best {
        limits::at_most(pieces.len().div_ceil(corners.len()), limits::PAGES, "pages")?;
        for batch in pieces.chunks(corners.len()) {
            let batch = laid_out(press, kit, size, batch, corners).centred_in(area.width);
            sheets.push(Frame::stack(header.cloned().into_iter().chain([batch]), 2.0 * gap));
        }
    } else {
        for (number, &token) in (1..).zip(&pieces) {
            let tiling = Tiling::new(press, piece(press, kit, token, size), area, &[], 0.0);
            sheets.extend(tiling.sheets(press, &say!(press, Key::PieceNumber, number = number), area));
            limits::at_most(sheets.len(), limits::PAGES, "or more pages")?;
        }
    }
    for places in places.iter().flat_map(|places| std::iter::repeat_n(places, kit.copies)) {
        let last = sheets.pop_if(|last| last.height + 1.5 * gap + places.height <= area.height);
        let above = last.unwrap_or_else(|| press.header(&press.game(kit.game), "", area.width));
        let both = Frame::stack([above, places.clone()], 1.5 * gap);
        sheets.push(if both.height <= area.height { both } else { places.clone() });
    }
    Ok(sheets)
}
