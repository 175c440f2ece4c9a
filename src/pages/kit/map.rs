//! The sheet that shows how a board's tiles go together.

use super::tiles::Tiling;
use crate::draw::{Colour, Flow, Frame, Leaf, Path, Pen, Shape, xy};
use crate::error::{Error, Result, Setting, phrase};
use crate::pages::binding::Area;
use crate::pages::{Press, say};
use crate::wording::Key;

/// In mm. With less room than this under its words, the map has a sheet of its own.
const SMALLEST_MAP: f32 = 30.0;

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
    for (number, tile) in (1_usize..).zip(&tiling.tiles) {
        let corner = tile.cell.min * scale;
        let size = (tile.cell.max - tile.cell.min) * scale;
        let words = press.typesetter.label(&number.to_string(), press.small().bold());
        if size.x < words.width + 0.8 || size.y < words.height {
            return Err(Error::input(format!(
                "this board takes {} sheets, too many for a readable map",
                tiling.count()
            ))
            .with_remedy(phrase!["use a larger ", Setting::Paper, ", or smaller pieces"]));
        }
        map.draw(corner, Path::rectangle(words.width + 0.8, words.height).filled(Colour::WHITE));
        map.draw(corner, Path::rectangle(size.x, size.y).stroked(Pen::FINE.dashed(1.5)));
        map.put(corner + xy(0.4, 0.0), words);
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
