//! The pictures on pieces and boards, drawn in a box from -100 to 100.

use crate::draw::{Colour, Path, Pen, Shape, Xy, xy};
use crate::game::{Game, Side};

/// Filled outlines, and strokes with their widths.
#[derive(Default)]
struct Art {
    fills: Vec<Path>,
    strokes: Vec<(Path, f32)>,
}

impl Art {
    fn shapes(&self, radius: f32, colour: Colour) -> Vec<Shape> {
        let scale = radius / 100.0;
        let strokes = self
            .strokes
            .iter()
            .map(|(path, width)| path.map(|at| at * scale).stroked(Pen::new(colour, width * scale)));
        strokes.chain(self.fills.iter().map(|path| path.map(|at| at * scale).filled(colour))).collect()
    }

    /// Adds a limb and its mirror image.
    fn pair(&mut self, joints: &[i16], width: f32) {
        let limb = Path::polyline(&places(joints));
        self.strokes.extend([(limb.map(|at| xy(-at.x, at.y)), width), (limb, width)]);
    }
}

fn places(numbers: &[i16]) -> Vec<Xy> {
    numbers.chunks_exact(2).map(|pair| xy(f32::from(pair[0]), f32::from(pair[1]))).collect()
}

fn oval(centre: Xy, radii: Xy) -> Path {
    Path::circle(Xy::ZERO, 1.0).map(|at| centre + xy(at.x * radii.x, at.y * radii.y))
}

/// A side's emblem, within `radius` of the origin: a camel and an acacia, or a diving beetle and a water strider.
pub fn emblem(game: Game, side: Side, radius: f32, colour: Colour) -> Vec<Shape> {
    let art = match (game, side) {
        (Game::Shax, Side::Black) => camel(),
        (Game::Shax, Side::White) => acacia(),
        (Game::Shisima, Side::Black) => diving_beetle(),
        (Game::Shisima, Side::White) => water_strider(),
    };
    art.shapes(radius, colour)
}

/// Scenery within `radius` of the origin: a camel by an acacia, or a clump of reeds.
pub fn scene(game: Game, radius: f32, colour: Colour) -> Vec<Shape> {
    let mut scene = Art::default();
    let parts = match game {
        Game::Shax => vec![(acacia(), 0.74, xy(28.0, -4.0)), (camel(), 0.5, xy(-48.0, 12.0))],
        Game::Shisima => vec![(reeds(), 1.0, Xy::ZERO)],
    };
    for (art, scale, offset) in parts {
        scene.fills.extend(art.fills.iter().map(|path| path.map(|at| at * scale + offset)));
        scene.strokes.extend(
            art.strokes.iter().map(|(path, width)| (path.map(|at| at * scale + offset), width * scale)),
        );
    }
    if game == Game::Shax {
        scene.strokes.push((Path::line(xy(-88.0, 48.0), xy(88.0, 48.0)), 3.0));
    }
    scene.shapes(radius, colour)
}

#[rustfmt::skip]
fn camel() -> Art {
    let body = places(&[
        -86, -40, -80, -49, -66, -55, -56, -56, -51, -62, -48, -52, -46, -36, -40, -20, -29, -17, -17, -28, -4, -46,
        12, -57, 27, -50, 41, -33, 57, -23, 65, -7, 62, 10, 55, 26, 42, 24, 34, 12, 16, 18, -2, 16, -8, 26, -20, 24,
        -27, 9, -45, 3, -58, -12, -64, -35, -74, -35, -83, -34,
    ]);
    let legs = [[-17, 16, -22, 42, -22, 68, -28, 69], [-10, 16, -5, 42, 0, 68, -6, 69], [45, 14, 42, 42, 34, 68, 28, 69], [53, 12, 60, 42, 58, 68, 52, 69]];
    let mut strokes: Vec<_> = legs.iter().map(|leg| (Path::polyline(&places(leg)), 7.5)).collect();
    strokes.push((Path::curve(&places(&[60, -16, 71, -2, 73, 20])), 4.5));
    Art { fills: vec![Path::blob(&body)], strokes }
}

#[rustfmt::skip]
fn acacia() -> Art {
    let crown = places(&[-88, -22, -76, -37, -54, -42, -40, -54, -14, -57, 6, -63, 32, -56, 52, -51, 64, -40, 82, -35, 88, -22, 62, -17, 32, -21, 2, -18, -30, -21, -60, -16]);
    let trunk = places(&[-13, 68, -13, 68, -6, 46, -7, 20, -7, 20, 6, 20, 6, 20, 6, 46, 13, 68, 13, 68]);
    let boughs: [(&[i16], f32); 5] = [
        (&[-2, 26, -18, 2, -52, -22], 7.5), (&[2, 26, 17, 0, 54, -24], 7.5), (&[-16, 3, -12, -12, -16, -24], 5.0),
        (&[14, 3, 13, -12, 18, -24], 5.0), (&[-44, 69, 0, 68, 44, 69], 5.0),
    ];
    Art { fills: vec![Path::blob(&crown), Path::blob(&trunk)], strokes: boughs.iter().map(|(bough, width)| (Path::curve(&places(bough)), *width)).collect() }
}

fn diving_beetle() -> Art {
    let wing = Path::blob(&places(&[3, -22, 3, -22, 33, -24, 33, -24, 38, 8, 27, 46, 3, 72, 3, 72]));
    let chest =
        Path::blob(&places(&[-31, -30, -31, -30, -20, -49, 0, -52, 20, -49, 31, -30, 31, -30, 0, -28]));
    let mut art = Art {
        fills: vec![wing.map(|at| xy(-at.x, at.y)), wing, chest, oval(xy(0.0, -59.0), xy(16.0, 13.0))],
        ..Art::default()
    };
    art.pair(&[8, -68, 18, -84, 34, -86], 4.5);
    art.pair(&[24, -40, 46, -48, 52, -64], 6.0);
    art.pair(&[32, -12, 58, -16, 74, 0], 6.0);
    art.pair(&[32, 16, 58, 28, 62, 48], 7.0);
    art.pair(&[62, 46, 54, 70], 12.0);
    art
}

fn water_strider() -> Art {
    let mut art = Art {
        fills: vec![oval(xy(0.0, 10.0), xy(12.0, 46.0)), oval(xy(0.0, -42.0), xy(10.0, 11.0))],
        ..Art::default()
    };
    art.pair(&[4, -50, 10, -68, 22, -80], 4.0);
    art.pair(&[6, -26, 26, -36, 30, -54], 5.5);
    art.pair(&[8, -6, 48, -22, 84, -8], 5.5);
    art.pair(&[8, 12, 40, 30, 52, 70], 5.5);
    for foot in [xy(84.0, -8.0), xy(52.0, 70.0)] {
        art.fills.extend([Path::circle(foot, 7.0), Path::circle(xy(-foot.x, foot.y), 7.0)]);
    }
    art
}

fn reeds() -> Art {
    let stems: [&[i16]; 3] =
        [&[0, 80, 0, 0, 4, -92], &[-10, 80, -20, 10, -38, -66], &[10, 80, 24, 20, 44, -46]];
    let leaves: [&[i16]; 2] = [
        &[-18, 80, -18, 80, -44, 28, -82, 2, -82, 2, -52, 38],
        &[18, 80, 18, 80, 48, 38, 84, 20, 84, 20, 54, 48],
    ];
    let heads = [[2, -40, 3, -72], [-27, -22, -34, -50], [32, -6, 39, -31]];
    let mut strokes: Vec<_> = stems.iter().map(|stem| (Path::curve(&places(stem)), 3.5)).collect();
    strokes.extend(heads.iter().map(|head| (Path::polyline(&places(head)), 14.0)));
    strokes.push((Path::curve(&places(&[-52, 86, -26, 91, 0, 87, 26, 91, 52, 86])), 3.5));
    Art { fills: leaves.iter().map(|leaf| Path::blob(&places(leaf))).collect(), strokes }
}
