//! Small parts that give every page the same look: headers, writing lines, numbers, stars and bullets.

use super::{Grading, Press, say};
use crate::art::{Diagram, piece_icon};
use crate::draw::{Colour, Flow, Frame, Path, Pen, Seat, Style, Xy, xy};
use crate::error::Result;
use crate::game::{Phase, Side};
use crate::limits;
use crate::markup::{bold, first_language, side_by_side, verbatim};
use crate::puzzle::Level;
use crate::wording::Key;

/// These put smaller type on the baseline of the title beside it.
const REMARK_BY_TITLE: Seat = Seat(0.8);
const FIELDS_BY_TITLE: Seat = Seat(0.75);

/// A user's title, ready to print.
pub fn typed_title(title: &str) -> Result<String> {
    limits::at_most(title.chars().count(), limits::TITLE_CHARS, "characters in a title or name")
        .map(|()| verbatim(title))
}

impl Press {
    pub(super) fn heavy_rule(&self, width: f32) -> Frame {
        Frame::rule(width, Pen::new(Colour::BLACK, 0.6))
    }

    fn title_text(&self, title: &str, width: f32) -> Frame {
        self.typesetter.fitted(title, self.title(), width, self.heading().points)
    }

    /// A title over a rule, with a remark at the right if that fits, and under the title if not.
    pub(super) fn header(&self, title: &str, remark: &str, width: f32) -> Frame {
        let title = self.title_text(title, width);
        let side_note = self.typesetter.label(remark, self.body());
        let top = if remark.is_empty() {
            title
        } else if title.width + side_note.width + 3.0 * self.gap() <= width {
            Frame::spread(title, side_note, width, REMARK_BY_TITLE)
        } else {
            Frame::stack([title, self.text(remark, width)], 0.0)
        };
        Frame::stack([top, self.heavy_rule(width)], 0.4 * self.gap())
    }

    /// A title with places for the pupil's name and the date, and a box for any score `out_of` so many.
    pub(super) fn pupil_header(
        &self,
        title: &str,
        pupil: Option<&str>,
        out_of: Option<usize>,
        width: f32,
    ) -> Frame {
        let em = self.body().em();
        let title = self.title_text(title, width);
        let fields = |width: f32| {
            let date = match out_of {
                Some(out_of) => {
                    let date = self.blank(&say!(self, Key::Date), (0.27 * width).min(10.0 * em));
                    Frame::row([date, self.score_box(out_of, 3.0 * em, 1.6 * em)], 0.6 * em, Seat::FOOT)
                }
                None => self.blank(&say!(self, Key::Date), (0.36 * width).min(13.0 * em)),
            };
            let name_width = width - date.width - em;
            let name = match pupil {
                Some(pupil) if self.wording.has_two_languages() => self
                    .text(&format!("{}: {}", side_by_side(&say!(self, Key::Name)), bold(pupil)), name_width),
                Some(pupil) => self.text(&say!(self, Key::NameGiven, name = bold(pupil)), name_width),
                None => self.blank(&say!(self, Key::Name), name_width),
            };
            Frame::spread(name, date, width, Seat::FOOT)
        };
        let beside = (width - title.width - 2.0 * em).min(32.0 * em);
        let least = (22.0 * em).min(0.6 * width).max(19.0 * em);
        let fields_beside = (beside >= least).then(|| fields(beside));
        let top = match fields_beside.filter(|fields| fields.height <= title.height) {
            Some(fields) => Frame::spread(title, fields, width, FIELDS_BY_TITLE),
            None => Frame::stack([title, fields(width)], self.gap()),
        };
        Frame::stack([top, self.heavy_rule(width)], 0.8 * self.gap())
    }

    /// Room to write a mark in, before what it is out of.
    pub(super) fn score_box(&self, out_of: usize, width: f32, height: f32) -> Frame {
        let out_of = self.typesetter.label(&format!("/ {out_of}"), self.body());
        let width = width.max(out_of.width + self.body().em());
        let inside = Frame::spread(Frame::new(0.0, height), out_of, width, Seat::MIDDLE);
        inside.padded(0.5 * self.gap(), 0.0).boxed(Pen::FINE, 0.4 * self.gap())
    }

    /// A label, then a line to write on.
    pub(super) fn blank(&self, label: &str, width: f32) -> Frame {
        let em = self.body().em();
        let label = self.typesetter.snug(label, self.body(), 0.7 * width);
        let mut frame = Frame::new(width, label.height);
        let start = label.width + 0.4 * em;
        frame.put(xy(start, label.height - 0.2 * em), Frame::rule(width - start, Pen::FINE));
        frame.put(Xy::ZERO, label);
        frame
    }

    /// One ruled line with room above it for handwriting.
    pub(super) fn writing_line(&self, width: f32) -> Frame {
        Frame::stack([Frame::new(width, 4.0 + 1.2 * self.body().em()), Frame::rule(width, Pen::FINE)], 0.0)
    }

    /// A puzzle's or a question's number, in a box. A disc would look like a piece.
    pub(super) fn number_badge(&self, number: usize) -> Frame {
        let digits = self.typesetter.label(&number.to_string(), self.body().bold().coloured(Colour::WHITE));
        let height = 1.5 * self.body().em();
        let mut badge = Frame::new(height.max(digits.width + self.gap()), height);
        badge.draw(Xy::ZERO, Path::rounded(badge.width, height, 0.12 * height).filled(Colour::BLACK));
        badge.put_centred(badge.centre(), digits);
        badge
    }

    /// The side to move, as a piece and in words.
    pub(super) fn to_move(&self, side: Side, phase: Phase, style: Style, width: f32) -> Frame {
        let icon = piece_icon(side, 1.05 * style.em(), &self.palette);
        let words = self.typesetter.fitted(
            &self.turn_in_words(side, phase),
            style,
            width - 1.4 * style.em(),
            self.least_body_points(),
        );
        Frame::row([icon, words], 0.35 * style.em(), Seat::MIDDLE)
    }

    /// Its stars, its marks, or nothing.
    pub(super) fn grade(&self, level: Level, marks: usize) -> Frame {
        match self.grading {
            Grading::Stars => self.stars(level),
            Grading::Hidden => Frame::default(),
            Grading::Marks => {
                self.typesetter.label(&first_language(&say!(self, Key::Marks, n = marks)), self.small())
            }
        }
    }

    /// One, two or three stars of three.
    pub(super) fn stars(&self, level: Level) -> Frame {
        let radius = 0.42 * self.body().em();
        let star = |index: usize| {
            let mut frame = Frame::new(2.0 * radius, 2.0 * radius);
            let fill = if index <= level as usize { Colour::BLACK } else { Colour::WHITE };
            frame.draw(frame.centre(), crate::art::star(0.9 * radius).painted(fill, Pen::FINE));
            frame
        };
        Frame::row((0..3).map(star), 0.1 * radius, Seat::TOP)
    }

    /// The lines of `text` in a column, with `marker` to the left of the first.
    pub(super) fn hanging(&self, marker: Frame, indent: f32, text: &str, width: f32) -> Vec<Frame> {
        let mut marker = Some(marker);
        let indented = |line: Frame| {
            let mut row = Frame::new(width, line.height);
            if let Some(marker) = marker.take() {
                row.put(xy(0.0, (line.height - marker.height) / 2.0), marker);
            }
            row.put(xy(indent, 0.0), line);
            row
        };
        self.lines(text, width - indent).into_iter().map(indented).collect()
    }

    /// Numbered texts in as many columns as fit, row by row.
    pub(super) fn numbered_columns(&self, texts: &[String], width: f32) -> Vec<Frame> {
        let gutter = 2.0 * self.gap();
        let columns = ((width / (15.0 * self.body().em())) as usize).max(1);
        let column = (width + gutter) / columns as f32 - gutter;
        let indent = self.number_badge(texts.len()).width + 0.8 * self.gap();
        let cell = |(number, text): (usize, &String)| {
            Frame::stack(self.hanging(self.number_badge(number), indent, text, column), 0.0)
                .padded(0.0, 0.25 * self.gap())
        };
        let cells: Vec<Frame> = (1..).zip(texts).map(cell).collect();
        cells.chunks(columns).map(|row| Frame::row(row.iter().cloned(), gutter, Seat::TOP)).collect()
    }

    pub(super) fn bullet(&self, text: &str, width: f32) -> Vec<Frame> {
        self.hanging(self.typesetter.label("•", self.body()), 1.1 * self.body().em(), text, width)
    }

    pub(super) fn add_heading(&self, flow: &mut Flow, text: &str, width: f32) {
        flow.add(2.6 * self.gap(), self.typesetter.paragraph(text, self.heading(), width)).keep();
    }

    /// Text in a fine round box.
    pub(super) fn panel(&self, text: &str, width: f32) -> Frame {
        self.text(text, width - 3.0 * self.gap())
            .padded(1.5 * self.gap(), 0.8 * self.gap())
            .boxed(Pen::FINE, self.gap())
    }

    pub(super) fn draw(&self, diagram: &Diagram, width: f32) -> Frame {
        let diagram = Diagram { has_heavy_lines: self.large_print, ..diagram.clone() };
        diagram.draw(width, &self.palette, &self.typesetter)
    }
}
