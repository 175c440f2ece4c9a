//! The sheet that shows how a board's tiles go together.

use super::tiles::Tiling;
use crate::draw::{Colour, Flow, Frame, Leaf, Path, Pen, Shape, Style, Xy};
use crate::error::{Error, Result, Setting, phrase};
use crate::pages::binding::Area;
use crate::pages::{Press, say};
use crate::wording::Key;

/// In mm. With less room than this under its words, the map has a sheet of its own.
const SMALLEST_MAP: f32 = 30.0;
/// In points.
const LARGEST_NUMBER: f32 = 28.0;

/// Any sheets of words alone, and the map's, which leaves room at its foot if it can.
pub fn sheets(press: &Press, title: &str, tiling: &Tiling, area: &Area) -> Result<(Vec<Frame>, Frame)> {
    let gap = press.gap();
    let centimetres = (tiling.whole.width * press.paper.enlargement() / 10.0).round();
    let advice = say!(press, Key::Assembly, n = tiling.count(), size = centimetres);
    let mut top = Flow::default();
    top.add(0.0, press.header(title, &say!(press, Key::AssemblyMap), area.width));
    top.add_lines(gap, press.lines(&advice, area.width));
    let room = area.height - top.height() - 3.0 * gap;
    let is_apart = room < SMALLEST_MAP;
    let side = area.width.min(if is_apart { area.height } else { room }).min(0.62 * area.height);
    let scale = side / tiling.whole.width;
    let mut map = miniature(&tiling.whole, scale);
    let usual_tile = tiling.tiles.iter().map(|tile| tile.cell.max.x - tile.cell.min.x).fold(0.0, f32::max);
    let points = (0.9 * usual_tile * scale).clamp(press.small().points, LARGEST_NUMBER) as u8;
    for (number, tile) in (1_usize..).zip(&tiling.tiles) {
        let corner = tile.cell.min * scale;
        let size = (tile.cell.max - tile.cell.min) * scale;
        let label = |points: f32| press.typesetter.label(&number.to_string(), Style::new(points).bold());
        let fits = |words: &Frame| words.width + 0.8 <= size.x && words.height <= size.y;
        let sizes = (press.small().points as u8..=points).rev();
        let Some(words) = sizes.map(|points| label(points.into())).find(fits) else {
            return Err(Error::input(format!(
                "this board takes {} sheets, too many for a readable map",
                tiling.count()
            ))
            .with_remedy(phrase!["use a larger ", Setting::Paper, ", or smaller pieces"]));
        };
        map.draw(corner, Path::rectangle(size.x, size.y).stroked(Pen::FINE.dashed(1.5)));
        let mut plate = Frame::new((words.width + 0.5 * words.height).min(size.x), words.height);
        let edge = Pen::new(Colour::BLACK, 0.03 * words.height);
        plate.draw(
            Xy::ZERO,
            Path::rounded(plate.width, plate.height, 0.2 * plate.height).painted(Colour::WHITE, edge),
        );
        plate.put_centred(plate.centre(), words);
        map.put_centred(corner + size * 0.5, plate);
    }
    let map = map.centred_in(area.width);
    if is_apart {
        return Ok((area.columns(top, area.height)?, map));
    }
    Ok((Vec::new(), Frame::stack([top.into_frame(), map], 3.0 * gap)))
}

/// Its lines stay thick enough to print, and its words become part of the picture.
fn miniature(whole: &Frame, scale: f32) -> Frame {
    let mut small = Frame::new(whole.width * scale, whole.height * scale);
    whole.visit(&mut |at, leaf| {
        let shape = match leaf {
            Leaf::Shape(shape) => shape.scaled(scale),
            Leaf::Text(run) => run.outline().filled(run.style.colour).scaled(scale),
            _ => return,
        };
        let pen = shape.pen.map(|pen| Pen::new(pen.colour, pen.width));
        small.draw(at * scale, Shape { pen, ..shape });
    });
    small
}
