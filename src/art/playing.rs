//! The board that people play on, at true size.

use super::border::{Border, Edge, Inscription};
use super::{Grid, Palette, look, playing_piece};
use crate::draw::{Colour, Frame, MM_PER_POINT, Path, Pen, Style, Typesetter, Xy, xy};
use crate::game::{Game, Position, Side};

/// The border's share of the margin.
const BORDER_SHARE: f32 = 0.45;
/// Between the outermost lines and the border, in units.
const LEAST_CLEARING: f32 = 0.28;
const SMALLEST_TITLE_POINTS: f32 = 8.5;

/// From a board's outermost points to its edge, in units.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Margin(f32);

impl Margin {
    /// The lines alone, with no border, ground or scenery: for a board that takes many sheets.
    pub const BARE: Self = Self(0.3);
    /// Pieces stay on the board, but stand partly on its border.
    pub const TIGHT: Self = Self(0.63);
    pub const USUAL: Self = Self(0.79);
    /// Pieces stand clear of the border.
    pub const GENEROUS: Self = Self(1.06);
}

/// A board on which neighbouring pieces never touch.
#[derive(Clone, Copy, Debug)]
pub struct PlayingBoard {
    pub game: Game,
    /// The diameter of the largest pieces that it suits. Its other lengths are shares of this.
    pub unit: f32,
    pub margin: Margin,
    /// The least size of the labels in points, if there are any.
    pub labels: Option<f32>,
    /// For large print.
    pub has_heavy_lines: bool,
}

impl PlayingBoard {
    pub fn new(game: Game, unit: f32) -> Self {
        Self { game, unit, margin: Margin::USUAL, labels: None, has_heavy_lines: false }
    }

    /// The distance across the lines, in units.
    pub fn span_in_units(game: Game) -> f32 {
        look(game).kit.span_in_units
    }

    pub fn grid(self) -> Grid {
        Grid { game: self.game, span: self.unit * Self::span_in_units(self.game), turned: false }
    }

    pub fn with_margin(self, margin: Margin) -> Self {
        Self { margin, ..self }
    }

    /// The same board with the margin that best fills a square, if the square holds it.
    pub fn within(self, side: f32) -> Option<Self> {
        let widest = ((side - self.grid().span) / (2.0 * self.unit)).min(Margin::GENEROUS.0);
        // Large labels may need more than the margin leaves them, and then the border is made narrower.
        let margins = std::iter::successors(Some(widest), |margin| Some(margin - 0.01));
        let mut boards = margins
            .take_while(|&margin| margin > Margin::TIGHT.0)
            .map(Margin)
            .chain([Margin::TIGHT])
            .map(|margin| self.with_margin(margin));
        boards.find(|board| board.size() <= side + 0.001)
    }

    /// The same board with the largest unit that a square holds.
    pub fn filling(self, side: f32) -> Self {
        let mut board = Self { unit: side / (Self::span_in_units(self.game) + 2.0 * self.margin.0), ..self };
        while board.size() > side + 0.001 && board.unit > 1.0 {
            board.unit -= 0.1;
        }
        board
    }

    pub fn is_bare(self) -> bool {
        self.margin == Margin::BARE
    }

    /// The side of its square.
    pub fn size(self) -> f32 {
        let for_labels = self.label_style().map_or(0.0, |style| {
            if self.has_labels_in_border() {
                0.0
            } else {
                0.44 * self.label_distance(style) + 0.55 * style.em()
            }
        });
        let clearing = (LEAST_CLEARING * self.unit).max(for_labels);
        self.grid().span + 2.0 * (self.margin.0 * self.unit).max(self.border_width() + clearing)
    }

    pub(super) fn border_width(self) -> f32 {
        if self.is_bare() {
            return 0.0;
        }
        let for_labels =
            if self.has_labels_in_border() { self.label_style().map_or(0.0, Style::em) } else { 0.0 };
        (BORDER_SHARE * self.margin.0 * self.unit).max(1.25 * for_labels)
    }

    fn has_labels_in_border(self) -> bool {
        !look(self.game).kit.border_labels.is_empty()
    }

    fn label_style(self) -> Option<Style> {
        let share = if self.is_bare() { 0.12 } else { 0.21 };
        let points = (share * self.unit / MM_PER_POINT).round();
        self.labels.map(|least| Style::new(least.max(points)).display())
    }

    /// From a point to the middle of a label that stands beside it.
    fn label_distance(self, style: Style) -> f32 {
        let covered = if self.is_bare() { self.start_marker() } else { self.unit };
        covered / 2.0 + 0.55 * style.em()
    }

    /// The diameter of the small pieces that show where a game starts.
    fn start_marker(self) -> f32 {
        self.unit * if self.is_bare() { 0.4 } else { 0.62 }
    }

    /// The title as it would stand in the border, if it fits there.
    pub fn cartouche(self, title: &str, palette: &Palette, typesetter: &Typesetter) -> Option<Frame> {
        let border = self.border_width();
        let smallest = self.labels.unwrap_or(0.0).max(SMALLEST_TITLE_POINTS);
        let width = self.size() - 5.0 * border;
        let on_one_line = (0.66 * border / MM_PER_POINT).floor().max(smallest);
        let sizes = std::iter::successors(Some(on_one_line), |points| Some((0.96 * points).floor()));
        sizes.take_while(|&points| points >= smallest).find_map(|points| {
            let style = Style::new(points).display().centred().coloured(palette.lines);
            let words = typesetter.snug(title, style, width);
            // A line's box is taller than its letters.
            (words.height - 0.3 * style.em() <= Border::room_for_words(border)).then_some(words)
        })
    }

    pub fn draw(self, palette: &Palette, typesetter: &Typesetter) -> Frame {
        self.draw_with(None, palette, typesetter)
    }

    /// With a [`Self::cartouche`] in place of the labels along the top.
    pub fn draw_with(self, cartouche: Option<Frame>, palette: &Palette, typesetter: &Typesetter) -> Frame {
        let kit = &look(self.game).kit;
        let size = self.size();
        let mut frame = Frame::new(size, size);
        let centre = frame.centre();
        let is_dressed = !self.is_bare();
        if is_dressed && palette.ground != Colour::WHITE {
            frame.draw(Xy::ZERO, Path::rectangle(size, size).filled(palette.ground));
            frame.draw(centre, (kit.tinted)(self.grid()).filled(palette.ground.towards(palette.lines, 0.1)));
        }
        let pen = self.pen(palette);
        frame.draw(centre, self.grid().lines().stroked(pen));
        if is_dressed && palette.show_scenery {
            (kit.draw_scenery)(self, &mut frame, palette);
        }
        self.draw_points(&mut frame, pen, palette);
        let mut inscriptions = self.border_labels(palette, typesetter);
        if let Some(words) = cartouche {
            inscriptions.retain(|label| label.edge != Edge::Top);
            let length = words.width + 1.2 * self.border_width();
            inscriptions.push(Inscription { edge: Edge::Top, along: 0.0, length, words });
        }
        if is_dressed {
            Border { width: self.border_width(), pattern: &kit.pattern, palette }
                .draw(&mut frame, inscriptions);
        } else {
            let depth = self.grid().span / 2.0 + 0.21 * self.unit;
            for Inscription { edge, along, words, .. } in inscriptions {
                frame.put_centred(centre + edge.turn(xy(along, -depth)), words);
            }
        }
        self.draw_labels_by_points(&mut frame, palette, typesetter);
        frame
    }

    fn pen(self, palette: &Palette) -> Pen {
        let share = match (self.has_heavy_lines, palette.solid_pieces) {
            (true, _) => 0.075,
            (false, true) => 0.04,
            (false, false) => 0.02,
        };
        Pen::new(palette.lines, share * self.unit)
    }

    /// The radius of a point's ring, to the middle of its line.
    pub fn point_radius(self) -> f32 {
        self.unit * if self.has_heavy_lines { 0.16 } else { 0.12 }
    }

    fn draw_points(self, frame: &mut Frame, pen: Pen, palette: &Palette) {
        let grid = self.grid();
        let centre = frame.centre();
        frame.draw(centre, grid.dots(self.point_radius()).painted(palette.ground, pen));
        frame.draw(centre, grid.dots(0.46 * self.point_radius()).filled(palette.lines));
        for side in Side::BOTH {
            for point in Position::start(self.game).pieces(side) {
                let marker = playing_piece(self.game, side, self.start_marker(), palette);
                frame.put_centred(centre + grid.at(point), marker);
            }
        }
    }

    /// Columns are named along the top and bottom, and rows down both sides, so that either player can read them.
    fn border_labels(self, palette: &Palette, typesetter: &Typesetter) -> Vec<Inscription> {
        let Some(style) = self.label_style() else { return Vec::new() };
        let names = look(self.game).kit.border_labels;
        let mut labels = Vec::new();
        for (index, &(column, row)) in names.iter().enumerate() {
            let onwards = self.grid().span * (index as f32 / (names.len() - 1) as f32 - 0.5);
            for (edge, along, name) in [
                (Edge::Top, onwards, column),
                (Edge::Bottom, -onwards, column),
                (Edge::Left, onwards, row),
                (Edge::Right, -onwards, row),
            ] {
                let words = typesetter.label(name, style.coloured(palette.lines));
                labels.push(Inscription { edge, along, length: 1.2 * style.em(), words });
            }
        }
        labels
    }

    /// Each stands to one side of its point, where it needs little margin and no piece hides it.
    fn draw_labels_by_points(self, frame: &mut Frame, palette: &Palette, typesetter: &Typesetter) {
        if self.has_labels_in_border() {
            return;
        }
        let Some(style) = self.label_style() else { return };
        for point in self.game.board().points {
            let at = self.grid().at(point);
            let outwards = at.unit();
            let aside = if at.length() == 0.0 {
                Xy::bearing(22.5)
            } else if outwards.x.abs().max(outwards.y.abs()) > 0.99 {
                outwards * 0.44 + outwards.across() * 0.9
            } else {
                (outwards + outwards.across()).unit()
            };
            let words = typesetter.label(point.name(), style.coloured(palette.lines));
            frame.put_centred(frame.centre() + at + aside * self.label_distance(style), words);
        }
    }
}
