//! Fits a kit to the paper: what shares a sheet, and how large the pieces are.

use super::furniture::{check_bar, masthead, places};
use super::tiles::Tiling;
use super::{Kit, Outcome, SMALLEST_PIECE_MM, map, pieces};
use crate::art::{Margin, PlayingBoard, look};
use crate::draw::{Frame, Seat, Xy, xy};
use crate::error::{Error, Result, Setting, phrase};
use crate::limits;
use crate::pages::binding::Area;
use crate::pages::{Page, Press, say};
use crate::wording::Key;

/// Smaller pieces are too fiddly to be worth the sheet that they save.
const SMALLEST_ON_ONE_SHEET: f32 = 16.0;
const LEAST_ROOM_IN_A_PLACE: f32 = 12.0;
/// Beyond this many tiles, a board gives up its border if that saves a quarter of them.
const MANY_TILES: usize = 24;

/// A kit on one size of paper. Every sheet that is cut or played on ends with the check bar.
pub struct Layout<'a> {
    press: &'a Press,
    kit: &'a Kit,
    area: Area,
    masthead: Frame,
    check_bar: Frame,
    /// True mm to each mm of the layout.
    enlargement: f32,
}

/// The sheets of one board, and whether they hold the places for pieces.
struct BoardSheets {
    sheets: Vec<Frame>,
    has_places: bool,
    outcome: Outcome,
}

impl<'a> Layout<'a> {
    pub fn new(press: &'a Press, kit: &'a Kit) -> Result<Self> {
        let mut area = press.area(&kit.owner.clone().unwrap_or_else(|| say!(press, Key::FreeToCopy)));
        let check_bar = check_bar(press, area.width);
        area.height -= check_bar.height + press.gap();
        let masthead = masthead(press, kit, area.width)?;
        Ok(Self { press, kit, area, masthead, check_bar, enlargement: press.paper.enlargement() })
    }

    /// With a board of at least this unit, unless the kit gives its size.
    pub fn pages(&self, least_unit: f32) -> Result<(Vec<Page>, Outcome)> {
        let (mut pages, outcome) = match self.one_sheet(least_unit)? {
            Some((sheet, board)) => (self.copied(&[sheet])?, self.kit.outcome(board)),
            None => self.several_sheets(self.unit_for_own_sheet(least_unit)?)?,
        };
        pages[0].bookmarks.push(say!(self.press, Key::Board));
        Ok((pages, outcome))
    }

    pub fn chosen_unit(&self) -> Result<f32> {
        match self.one_sheet(SMALLEST_PIECE_MM)? {
            Some((_, board)) => Ok(board.unit),
            None => self.unit_for_own_sheet(SMALLEST_PIECE_MM),
        }
    }

    pub fn largest_untiled(&self) -> Option<f32> {
        let side = self.side_below(0.0);
        self.whole_units(SMALLEST_PIECE_MM)
            .find(|&unit| self.kit.board(self.press, unit).within(side).is_some())
    }

    fn page(&self, body: Frame) -> Page {
        let mut sheet = Frame::default();
        sheet.put(Xy::ZERO, body);
        sheet.put(xy(0.0, self.area.height + self.press.gap()), self.check_bar.clone());
        self.area.page(sheet)
    }

    fn copied(&self, sheets: &[Frame]) -> Result<Vec<Page>> {
        limits::at_most(sheets.len() * self.kit.copies, limits::PAGES, "pages")?;
        Ok((0..self.kit.copies).flat_map(|_| sheets).map(|sheet| self.page(sheet.clone())).collect())
    }

    fn at_true_size(&self, picture: Frame) -> Frame {
        picture.scaled(1.0 / self.enlargement)
    }

    /// The true side of the largest square that leaves this much of the sheet's height.
    fn side_below(&self, height: f32) -> f32 {
        self.area.width.min(self.area.height - height) * self.enlargement
    }

    fn side_below_masthead(&self) -> f32 {
        self.side_below(self.masthead.height + self.press.gap())
    }

    /// Every whole number of mm that the paper might hold, from large to small.
    fn whole_units(&self, smallest: f32) -> impl Iterator<Item = f32> {
        let span = self.side_below(0.0).min(limits::BOARD_MM);
        let largest = span / PlayingBoard::span_in_units(self.kit.game);
        (smallest as u16..=largest as u16).rev().map(f32::from)
    }

    fn unit_for_own_sheet(&self, least: f32) -> Result<f32> {
        if let Some(unit) = self.kit.unit() {
            return Ok(unit);
        }
        let fits = |&unit: &f32| self.kit.board(self.press, unit).size() <= self.side_below_masthead();
        let unit = self.whole_units(least).find(fits).or(self.press.large_print.then_some(least));
        unit.ok_or_else(|| {
            Error::input("the board does not fit under its title").with_remedy(phrase![
                "shorten ",
                Setting::Title,
                ", or use a larger ",
                Setting::Paper
            ])
        })
    }

    /// The board, pieces and rules together, if the paper holds them.
    fn one_sheet(&self, least_unit: f32) -> Result<Option<(Frame, PlayingBoard)>> {
        let (press, kit) = (self.press, self.kit);
        let width = self.area.width;
        let gap = press.gap();
        if !look(kit.game).kit.fits_one_sheet || kit.board_only {
            return Ok(None);
        }
        let Some(card) = press.compact_card(kit.game, width)? else {
            return Ok(None);
        };
        let room = self.area.height - self.masthead.height - card.height;
        let units: Vec<f32> = match kit.unit() {
            Some(unit) => vec![unit],
            None => self.whole_units(least_unit.max(SMALLEST_ON_ONE_SHEET)).collect(),
        };
        let fitting = units.into_iter().find_map(|unit| {
            let pieces = pieces::in_two_columns(press, kit, kit.piece.unwrap_or(unit) / self.enlargement);
            let side = (width - pieces.width - 2.0 * gap).min(room - 2.0 * gap) * self.enlargement;
            let board = kit.board(press, unit).within(side)?;
            (pieces.height + 2.0 * gap <= room).then_some((board, pieces))
        });
        Ok(fitting.map(|(board, pieces)| {
            let picture = self.at_true_size(board.draw(&press.palette, &press.typesetter));
            let middle = Frame::spread(picture, pieces, width, Seat::MIDDLE);
            let space = (room - middle.height) / 2.3;
            (Frame::stack([self.masthead.clone(), middle, card], space), board)
        }))
    }

    fn several_sheets(&self, unit: f32) -> Result<(Vec<Page>, Outcome)> {
        let (press, kit) = (self.press, self.kit);
        let BoardSheets { sheets, has_places, outcome } = self.board_sheets(kit.board(press, unit))?;
        let mut pages = self.copied(&sheets)?;
        if kit.board_only {
            return Ok((pages, outcome));
        }
        let first_of_pieces = pages.len();
        let places = if has_places { None } else { self.places_within(f32::INFINITY, outcome.piece) };
        let pieces = pieces::sheets(press, kit, outcome.piece / self.enlargement, &self.area, places)?;
        pages.extend(pieces.into_iter().map(|sheet| self.page(sheet)));
        pages[first_of_pieces].bookmarks.push(say!(press, Key::Pieces));
        let card_area = press.area(&say!(press, Key::FreeToCopy));
        let card = press.rules_card(kit.game, &card_area)?;
        for copy in 0..kit.copies {
            pages.extend(card_area.pages(card.clone())?.into_iter().map(|mut page| {
                if copy > 0 {
                    page.bookmarks.clear();
                }
                page
            }));
        }
        Ok((pages, outcome))
    }

    /// The title stands over the board if there is room, and else in its border.
    fn board_sheets(&self, board: PlayingBoard) -> Result<BoardSheets> {
        let press = self.press;
        let (mut parts, picture, outcome) = if let Some(board) = board.within(self.side_below_masthead()) {
            let picture = board.draw(&press.palette, &press.typesetter);
            (vec![self.masthead.clone()], picture, self.kit.outcome(board))
        } else if let Some(board) = board.within(self.side_below(0.0)) {
            let (picture, outcome) = self.kit.titled(press, board)?;
            (Vec::new(), picture, outcome)
        } else {
            return self.tiles(board);
        };
        parts.push(self.at_true_size(picture).centred_in(self.area.width));
        let used = |parts: &[Frame]| parts.iter().map(|part| part.height).sum::<f32>();
        let left = self.area.height - used(&parts) - 2.0 * press.gap() * (parts.len() as f32 + 1.0);
        let places = self.places_within(left, outcome.piece);
        let has_places = places.is_some();
        parts.extend(places);
        // The title keeps close to its board, and the rest of the room goes above and below.
        let spare = self.area.height - used(&parts);
        let space = (spare / parts.len() as f32).min(4.0 * press.gap());
        let body = Frame::stack(parts, space);
        let above = Frame::new(0.0, (0.4 * (self.area.height - body.height - space)).max(0.0));
        Ok(BoardSheets { sheets: vec![Frame::stack([above, body], 0.0)], has_places, outcome })
    }

    /// As deep as a piece if this height allows, and none if the kit needs none.
    fn places_within(&self, height: f32, piece: f32) -> Option<Frame> {
        if !look(self.kit.game).kit.has_places || self.kit.board_only {
            return None;
        }
        let deepest = if self.press.large_print { 14.0 } else { 40.0 };
        let wanted = (piece / self.enlargement).clamp(LEAST_ROOM_IN_A_PLACE, deepest);
        let rooms = std::iter::successors(Some(wanted), |room| Some(room - 1.0));
        rooms
            .take_while(|&room| room >= LEAST_ROOM_IN_A_PLACE)
            .map(|room| places(self.press, self.area.width, room))
            .find(|places| places.height <= height)
    }

    /// The map, then the tiles of the board with the widest margin that costs no more of them.
    fn tiles(&self, board: PlayingBoard) -> Result<BoardSheets> {
        let press = self.press;
        let tiled = |margin: Margin| -> Result<(Tiling, Outcome)> {
            let (picture, outcome) = self.kit.titled(press, board.with_margin(margin))?;
            let place = |point| (picture.centre() + board.grid().at(point)) * (1.0 / self.enlargement);
            let points: Vec<Xy> = board.game.board().points.into_iter().map(place).collect();
            let reach = 1.5 * board.point_radius() / self.enlargement;
            Ok((Tiling::new(press, self.at_true_size(picture), &self.area, &points, reach), outcome))
        };
        let cost = |tiling: &Tiling| (tiling.count(), tiling.seams_through_points());
        let mut best = tiled(Margin::GENEROUS)?;
        for margin in [Margin::USUAL, Margin::TIGHT] {
            let other = tiled(margin)?;
            if cost(&other.0) < cost(&best.0) {
                best = other;
            }
        }
        if best.0.count() > MANY_TILES {
            let bare = tiled(Margin::BARE)?;
            if 4 * bare.0.count() <= 3 * best.0.count() {
                best = bare;
            }
        }
        let (tiling, outcome) = best;
        let (mut sheets, map) = map::sheets(press, &self.kit.title(press)?, &tiling, &self.area)?;
        let space = 4.0 * press.gap();
        let places = self.places_within(self.area.height - map.height - space, outcome.piece);
        let has_places = places.is_some();
        sheets.push(Frame::stack([map].into_iter().chain(places), space));
        sheets.extend(tiling.sheets(press, &say!(press, Key::Board), &self.area));
        Ok(BoardSheets { sheets, has_places, outcome: Outcome { is_tiled: true, ..outcome } })
    }
}
