//! Draws pieces and their marks. Each mark has a place of its own, so none hides a point, a piece or another mark:
//! bands lie beneath the pieces, rings round them, arrows between them, and crosses and letters on them or beside them.

use super::arrow::Arrow;
use super::obstacles::Obstacles;
use super::{Grid, Mark, MarkStyles, Palette, Prospect, look};
use crate::draw::{Colour, Frame, HAIRLINE, Path, Pen, Shape, Style, Typesetter, Xy, xy};
use crate::game::{Point, Setup, Side, Slide};
use crate::markup::verbatim;

// All in piece radii.
/// How far a ring round a piece reaches.
pub const REACH: f32 = 1.3;
const DOT: f32 = 0.25;
/// How far a ring reaches round an empty point, and how far where an arrow needs the room.
const EMPTY_REACH: f32 = 1.05;
const CROWDED_REACH: f32 = 0.7;
/// Arrows that meet at the hub stop this far from it, or their heads would touch.
const HUB_REACH: f32 = 0.75;
const HALF_BAND: f32 = 0.7;
const HALF_SPOTLIGHT: f32 = 1.25;
const RING_WIDTH: f32 = 0.15;
const HOLLOW_WIDTH: f32 = 0.11;
/// The radius of a piece that has just been taken.
const TAKEN: f32 = 0.8;
/// Between an arrow and what it points from or to.
const CLEARANCE: f32 = 0.06;
/// From the board's line to each of a shuttle's two arrows.
const LANE: f32 = 0.62;

/// How far a band's colour is from the marks' towards the ground's.
const BAND_PALLOR: f32 = 0.8;

/// In mm. A smaller dot is lost among its lines.
const LEAST_DOT: f32 = 0.6;

/// The radius of an empty point's dot, on a board whose pieces have this one.
pub(super) fn dot(radius: f32) -> f32 {
    (DOT * radius).max(LEAST_DOT.min(0.36 * radius))
}

pub(super) fn piece(side: Side, radius: f32, palette: &Palette) -> Shape {
    let pen = Pen::new(
        if side == Side::Black && !palette.is_dark() { palette.piece(side) } else { palette.lines },
        (0.15 * radius).min(0.3 + 0.05 * radius),
    );
    Path::circle(Xy::ZERO, radius - pen.width / 2.0).painted(palette.piece(side), pen)
}

pub(super) struct Marker<'a> {
    pub grid: Grid,
    /// The place of the board's centre in the frame.
    pub origin: Xy,
    pub radius: f32,
    pub setup: &'a Setup,
    /// Sorted, and each once.
    pub marks: Vec<&'a Mark>,
    pub styles: &'a MarkStyles,
    /// The places of the coordinates, from the board's centre.
    pub labels: Vec<Xy>,
    pub palette: &'a Palette,
    pub typesetter: &'a Typesetter,
}

impl Marker<'_> {
    /// What goes beneath the board's own lines. A band has a dark edge, since a copier may lose its tint.
    pub fn draw_bands(&self, frame: &mut Frame) {
        let half = HALF_BAND * self.radius;
        let band = |mark: &&Mark| match **mark {
            Mark::Outline([a, _, b]) => {
                let mut edge = Pen::new(self.colour(mark), 2.0 * HAIRLINE);
                if self.is_dashed(mark) {
                    edge = Pen::new(edge.colour, 3.0 * HAIRLINE).dashed(0.2 * self.radius + 3.0 * HAIRLINE);
                }
                Some((Path::capsule(self.grid.at(a), self.grid.at(b), half), edge))
            }
            Mark::Spotlight(a, b) => {
                let (from, to, half) = (self.grid.at(a), self.grid.at(b), HALF_SPOTLIGHT * self.radius);
                let band = if a == b { Path::circle(from, half) } else { Path::capsule(from, to, half) };
                Some((band, Pen::new(self.colour(mark), 2.0 * HAIRLINE)))
            }
            _ => None,
        };
        let bands: Vec<(Path, Pen)> = self.marks.iter().filter_map(band).collect();
        // The tints go over all the edges, so that bands which meet have one outline.
        for (band, edge) in &bands {
            frame.draw(self.origin, band.clone().stroked(*edge));
        }
        for (band, edge) in bands {
            frame.draw(self.origin, band.filled(edge.colour.towards(self.palette.ground, BAND_PALLOR)));
        }
    }

    pub fn draw_pieces_and_marks(&self, frame: &mut Frame) {
        self.draw_mirrors(frame);
        for point in self.setup.game.board().points {
            if let Some(side) = self.owner(point) {
                frame
                    .draw(self.at(point), piece(side, self.size_of_piece(point) * self.radius, self.palette));
            }
        }
        self.draw_over_pieces(frame);
    }

    pub fn draw_mirrors(&self, frame: &mut Frame) {
        for mark in &self.marks {
            if let Mark::Mirror(a, b) = **mark {
                self.mirror(frame, mark, a, b);
            }
        }
    }

    pub fn draw_over_pieces(&self, frame: &mut Frame) {
        let mut obstacles = self.obstacles();
        for mark in &self.marks {
            match **mark {
                Mark::Pond | Mark::Mirror(..) | Mark::Outline(_) | Mark::Spotlight(..) => {}
                // A mark that was asked for takes the place of the last move's.
                Mark::Placed(point) if self.has(&Mark::Ring(point)) => {}
                Mark::Moved(slide) if self.has(&Mark::Arrow(slide)) || self.is_shuttle(slide) => {}
                Mark::Ring(point) | Mark::Placed(point) => self.ring(frame, mark, point),
                Mark::Arrow(slide) | Mark::Moved(slide) => self.arrow(frame, mark, slide),
                Mark::Shuttle(slide) => {
                    self.arrow(frame, mark, slide);
                    self.arrow(frame, mark, slide.back());
                }
                Mark::Cross(point) | Mark::Taken(point, _) => self.cross(frame, mark, point),
                Mark::Letter(point, ref text) => self.letter(frame, mark, point, text, &mut obstacles),
                Mark::Prospect(from, to, prospect) => self.prospect(frame, mark, from, to, prospect),
            }
        }
    }

    fn own_colour(&self, mark: &Mark) -> Option<Colour> {
        self.styles.get(mark).and_then(|style| style.colour)
    }

    fn colour(&self, mark: &Mark) -> Colour {
        self.own_colour(mark).unwrap_or(self.palette.marks)
    }

    /// A ring is dashed unless asked otherwise, so that on an empty point it is not taken for a white piece.
    fn is_dashed(&self, mark: &Mark) -> bool {
        let is_usually = matches!(mark, Mark::Ring(_) | Mark::Mirror(..));
        self.styles.get(mark).and_then(|style| style.is_dashed).unwrap_or(is_usually)
    }

    /// In piece radii.
    fn size_of_piece(&self, point: Point) -> f32 {
        if self.setup.owner(point).is_some() { 1.0 } else { TAKEN }
    }

    fn at(&self, point: Point) -> Xy {
        self.origin + self.grid.at(point)
    }

    fn has(&self, mark: &Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// Whose piece is drawn on a point, counting one that has just been taken.
    fn owner(&self, point: Point) -> Option<Side> {
        self.setup.owner(point).or(Side::BOTH.into_iter().find(|&side| self.has(&Mark::Taken(point, side))))
    }

    fn is_crossed(&self, point: Point) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Cross(at) | Mark::Taken(at, _) if *at == point))
    }

    fn is_shuttle(&self, slide: Slide) -> bool {
        self.has(&Mark::Shuttle(slide)) || self.has(&Mark::Shuttle(slide.back()))
    }

    fn is_two_way(&self, slide: Slide) -> bool {
        self.is_shuttle(slide) || self.has(&Mark::Arrow(slide.back())) || self.has(&Mark::Moved(slide.back()))
    }

    /// How far the ink at a point reaches, in piece radii.
    fn reach(&self, point: Point) -> f32 {
        match (self.owner(point), self.has(&Mark::Ring(point)) || self.has(&Mark::Placed(point))) {
            (Some(_), true) => REACH,
            (Some(_), false) => self.size_of_piece(point),
            (None, true) if self.is_crossed(point) => REACH,
            (None, true) if self.arrows_at(point) > 0 => CROWDED_REACH,
            (None, true) => EMPTY_REACH,
            (None, false) if self.setup.game.board().hub == Some(point) && self.arrows_at(point) > 1 => {
                HUB_REACH
            }
            (None, false) => dot(self.radius) / self.radius,
        }
    }

    fn arrows_at(&self, point: Point) -> usize {
        let touches = |slide: &Slide| slide.from == point || slide.to == point;
        self.marks
            .iter()
            .filter(|mark| matches!(mark, Mark::Arrow(slide) | Mark::Moved(slide) | Mark::Shuttle(slide) if touches(slide)))
            .count()
    }

    fn mirror(&self, frame: &mut Frame, mark: &Mark, a: Point, b: Point) {
        let radius = self.radius;
        let end = (self.grid.at(a) + self.grid.at(b)).unit() * (self.grid.span / 2.0 + REACH * radius * 0.9);
        let line = Path::line(end, end * -1.0);
        frame.draw(self.origin, line.clone().stroked(Pen::new(self.palette.ground, 0.36 * radius)));
        let pen = Pen::new(self.colour(mark), 0.17 * radius);
        frame.draw(
            self.origin,
            line.stroked(if self.is_dashed(mark) { pen.dashed(0.45 * radius) } else { pen }),
        );
        let points = self.setup.game.board().points.into_iter();
        for point in points.filter(|&point| self.owner(point).is_none()) {
            frame.draw(self.at(point), Path::circle(Xy::ZERO, dot(radius)).filled(self.palette.lines));
        }
    }

    fn ring(&self, frame: &mut Frame, mark: &Mark, point: Point) {
        let pen = Pen::new(self.colour(mark), RING_WIDTH * self.radius);
        let size = self.reach(point) * self.radius - pen.width / 2.0;
        if !self.is_dashed(mark) {
            return frame.draw(self.at(point), Path::circle(Xy::ZERO, size).stroked(pen));
        }
        let dashes: f32 = if self.reach(point) > CROWDED_REACH { 8.0 } else { 4.0 };
        let arc = |number: f32| {
            let middle = 360.0 * (number + 0.5) / dashes;
            let corners = [-0.24, -0.12, 0.0, 0.12, 0.24]
                .map(|part| Xy::bearing(middle + 360.0 * part / dashes) * size);
            Path::curve(&corners)
        };
        let ring: Path = (0..dashes as u8).map(f32::from).map(arc).collect();
        frame.draw(self.at(point), ring.stroked(pen));
    }

    /// It runs from the ink at one point to the ink at the other, to the right of the line if another comes back.
    fn arrow(&self, frame: &mut Frame, mark: &Mark, slide: Slide) {
        let from = self.at(slide.from);
        let way = self.at(slide.to) - from;
        let (lane, share) = if self.is_two_way(slide) { (LANE, 0.8) } else { (0.0, 1.0) };
        let head = look(self.grid.game).diagram.arrow_head * share;
        let is_hollow = matches!(mark, Mark::Moved(_));
        let clearance = if is_hollow { CLEARANCE + HOLLOW_WIDTH / 2.0 } else { CLEARANCE };
        // Beside the line, the round ink at each end leaves more room.
        let inset = |point: Point, offset: f32| {
            (self.reach(point).powi(2) - offset.powi(2)).max(0.0).sqrt() + clearance
        };
        let arrow = Arrow {
            along: way.unit() * self.radius,
            tail: inset(slide.from, (lane - 0.2 * head).max(0.0)),
            tip: way.length() / self.radius - inset(slide.to, lane),
            lane,
            head,
        };
        let colour = self.colour(mark);
        let pen = Pen::new(colour, HOLLOW_WIDTH * self.radius);
        let shape = match (is_hollow, self.is_dashed(mark)) {
            (true, false) => arrow.hollow().painted(self.palette.ground, pen),
            (true, true) => arrow.hollow().painted(self.palette.ground, pen.dashed(2.0 * pen.width)),
            (false, false) => arrow.whole().filled(colour),
            (false, true) => arrow.dashed().filled(colour),
        };
        frame.draw(from, shape);
    }

    /// On an empty point its arms stop short of the dot.
    fn cross(&self, frame: &mut Frame, mark: &Mark, point: Point) {
        let owner = self.owner(point);
        let (inner, outer, radius) = match owner {
            Some(_) => (0.0, 0.46, self.size_of_piece(point) * self.radius),
            None => (0.33, 0.56, self.radius),
        };
        let arm = |way: Xy| Path::line(way * (inner * radius), way * (outer * radius));
        let arms: Path =
            [xy(1.0, 1.0), xy(1.0, -1.0), xy(-1.0, 1.0), xy(-1.0, -1.0)].into_iter().map(arm).collect();
        frame.draw(self.at(point), arms.stroked(Pen::new(self.ink_on(owner, mark), 0.24 * radius)));
    }

    fn ink_on(&self, owner: Option<Side>, mark: &Mark) -> Colour {
        match owner {
            Some(Side::Black) if self.own_colour(mark).is_none() => Colour::WHITE,
            Some(side) => self.colour(mark).legible_on(self.palette.piece(side)),
            None => self.colour(mark),
        }
    }

    /// A slide's sign stands in the gap between its piece and the point that it goes to.
    fn prospect(&self, frame: &mut Frame, mark: &Mark, from: Point, to: Point, prospect: Prospect) {
        let bearer = self.setup.owner(to);
        let mut place = self.at(to);
        let mut radius = if bearer.is_some() { 0.62 } else { 0.8 } * self.radius;
        if from != to {
            let way = self.at(to) - self.at(from);
            let gap = way.length() - self.radius - dot(self.radius);
            radius = radius.min(0.46 * gap);
            place = self.at(from) + way.unit() * (self.radius + (0.5 * gap).min(1.3 * radius));
        }
        let ground = bearer.map_or(self.palette.ground, |side| self.palette.piece(side));
        frame.put_centred(place, prospect.sign(radius, self.ink_on(bearer, mark), ground, self.typesetter));
    }

    /// On a piece that has room for it, and otherwise beside the point.
    fn letter(&self, frame: &mut Frame, mark: &Mark, point: Point, text: &str, obstacles: &mut Obstacles) {
        let bearer = if self.is_crossed(point) { None } else { self.owner(point) };
        let share = if text.chars().count() > 2 { 2.3 } else { 3.5 };
        let style = Style::new((share * self.radius).max(8.0)).bold().coloured(self.ink_on(bearer, mark));
        let label = self.typesetter.label(&verbatim(text), style);
        let mut place = self.grid.at(point);
        if bearer.is_none() {
            let size = xy(label.width, 0.72 * style.em()).length() / 2.0;
            place = obstacles.claim_place_near(place, size, self.reach(point) * self.radius);
        }
        frame.put_centred(self.origin + place, label);
    }

    /// All the ink that a letter beside a point must keep clear of.
    fn obstacles(&self) -> Obstacles {
        let board = self.setup.game.board();
        let at = |point: Point| self.grid.at(point);
        let mut obstacles = Obstacles::within(self.grid.span / 2.0 + REACH * self.radius);
        if !self.marks.iter().any(|mark| matches!(mark, Mark::Letter(..))) {
            return obstacles;
        }
        for point in board.points {
            obstacles.add(at(point), at(point), self.reach(point) * self.radius);
        }
        for &(a, b) in &board.edges {
            obstacles.add(at(a), at(b), 0.1 * self.radius);
        }
        for &label in &self.labels {
            obstacles.add(label, label, 0.5 * self.radius);
        }
        for mark in &self.marks {
            match **mark {
                Mark::Outline([a, _, b]) => obstacles.add(at(a), at(b), HALF_BAND * self.radius),
                Mark::Arrow(slide) | Mark::Moved(slide) if !self.is_two_way(slide) => {
                    let head = at(slide.to) + (at(slide.from) - at(slide.to)).unit() * (1.2 * self.radius);
                    obstacles.add(at(slide.from), at(slide.to), 0.2 * self.radius);
                    obstacles.add(head, head, 0.65 * self.radius);
                }
                Mark::Arrow(slide) | Mark::Moved(slide) | Mark::Shuttle(slide) => {
                    obstacles.add(at(slide.from), at(slide.to), self.radius)
                }
                _ => {}
            }
        }
        obstacles
    }
}
