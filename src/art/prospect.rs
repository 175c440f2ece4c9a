//! The signs for a move that wins, draws or loses. Each has a shape of its own, since colour may be lost.

use crate::draw::{Colour, Frame, MM_PER_POINT, Path, Pen, Style, Typesetter, Xy, xy};

/// Where a move leads with best play, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Win,
    Draw,
    Unknown,
    Loss,
}

/// A five-pointed star round the origin.
pub fn star(radius: f32) -> Path {
    let corner = |step: u8| {
        Xy::bearing(36.0 * f32::from(step)) * (radius * if step.is_multiple_of(2) { 1.0 } else { 0.42 / 0.9 })
    };
    Path::polygon(&Vec::from_iter((0..10).map(corner)))
}

impl Prospect {
    /// In `ink` on `ground`, with its middle at the frame's.
    pub fn sign(self, radius: f32, ink: Colour, ground: Colour, typesetter: &Typesetter) -> Frame {
        let mut frame = Frame::new(2.0 * radius, 2.0 * radius);
        let centre = frame.centre();
        let pen = Pen::new(ink, 0.14 * radius);
        let round = |corners: &[f32], reach: f32| {
            Path::polygon(&Vec::from_iter(corners.iter().map(|&angle| Xy::bearing(angle) * (reach * radius))))
        };
        match self {
            Self::Win => {
                frame.draw(centre, star(1.08 * radius).painted(ground, Pen::new(ground, 0.3 * radius)));
                frame.draw(centre, star(1.08 * radius).filled(ink));
            }
            Self::Draw => {
                frame.draw(centre, round(&[45.0, 135.0, 225.0, 315.0], 0.95).painted(ground, pen));
                for height in [-0.22, 0.22] {
                    frame.draw(
                        centre,
                        Path::line(xy(-0.34, height) * radius, xy(0.34, height) * radius).stroked(pen),
                    );
                }
            }
            Self::Loss => frame.draw(centre, round(&[60.0, 180.0, 300.0], 0.85).painted(ground, pen)),
            Self::Unknown => {
                frame.draw(centre, Path::circle(Xy::ZERO, 0.9 * radius).filled(ground));
                let style = Style::new((2.0 * radius / MM_PER_POINT).max(8.0)).bold().coloured(ink);
                frame.put_centred(centre, typesetter.label("?", style));
            }
        }
        frame
    }
}
