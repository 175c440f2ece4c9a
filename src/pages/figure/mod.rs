//! Figures: a position with marks and a caption, cropped for an article or placed in a lesson.

mod annotated;
mod describe;
mod film;
mod legend;
mod record;
mod replay;
pub mod review;
mod strip;

pub use annotated::{game_article, game_title};
pub(super) use describe::describe;
pub use describe::in_words;
pub use film::film;
pub use record::{comment, heading, story_grid, story_list, story_pages};
pub use replay::replay;
pub use strip::story_strip;

use super::parts::typed_title;
use super::stage::Stage;
use super::{Press, say};
use crate::art::{Diagram, Mark};
use crate::draw::{Document, Frame, Path, Style, Xy, xy};
use crate::error::Result;
use crate::figure::filled::{Figure, Size};
use crate::game::{Phase, Point, Side};
use crate::wording::Key;

const USUAL_WIDTH: f32 = 70.0;
const LARGE_PRINT_WIDTH: f32 = 110.0;

/// Labels grow with a large figure, and are never below the page's own least size.
fn text_style(press: &Press, width: f32) -> Style {
    Style::new(press.small().points.max((width / 7.5).floor()))
}

pub fn diagram(press: &Press, figure: &Figure, width: f32) -> Diagram {
    let labels = (!figure.view.hide_labels).then(|| text_style(press, width));
    let turned = figure.view.bottom == Some(Side::White);
    Diagram { turned, styles: figure.styles.clone(), ..Diagram::new(figure.setup, labels) }
        .marked(figure.marks.iter().cloned())
}

/// The board that a game's pictures share.
fn stage(press: &Press, figure: &Figure, width: f32) -> Stage {
    let mut bare = diagram(press, figure, width);
    bare.marks.retain(|mark| *mark == Mark::Pond);
    Stage::new(press, &bare, width)
}

/// A picture's marks once its move is over. The piece that was taken has faded, and a cross shows where it stood.
fn at_rest(press: &Press, figure: &Figure, width: f32) -> Diagram {
    let mut diagram = diagram(press, figure, width);
    for mark in &mut diagram.marks {
        if let Mark::Taken(point, _) = *mark {
            *mark = Mark::Cross(point);
        }
    }
    diagram
}

/// The diagram, with the side to move and the caption under it.
pub fn draw(press: &Press, figure: &Figure, width: f32, caption_width: f32) -> Frame {
    let style =
        Style::new(text_style(press, width).points.max(press.body().points)).coloured(press.palette.words());
    let mut parts = vec![press.draw(&diagram(press, figure, width), width).centred_in(caption_width)];
    parts.extend(legend::legend(press, figure, text_style(press, width), caption_width));
    if let Some(side) = figure.turn_shown {
        let phase = figure.setup.phase.unwrap_or(Phase::Sliding);
        parts.push(press.to_move(side, phase, style.bold(), caption_width).centred_in(caption_width));
    }
    if let Some(caption) = &figure.caption {
        parts.push(press.typesetter.paragraph(caption, style.centred(), caption_width));
    }
    Frame::stack(parts, 0.25 * style.em())
}

/// The figure by itself, cropped. `title` stands in if it has none of its own.
pub fn cropped(press: &Press, figure: &Figure, title: Option<&str>) -> Result<Document> {
    let (inner, pad) = width_and_margin(press, figure);
    let frame = on_card(press, draw(press, figure, inner, inner), pad);
    let title = match figure.title.as_deref().or(title) {
        Some(title) => typed_title(title)?,
        None => say!(press, Key::FigureTitle, game = press.game(figure.setup.game)),
    };
    as_document(
        press,
        &title,
        &describe(press, figure),
        frame,
        figure.view.size.or(figure.view.width).and_then(Size::pixels),
    )
}

/// A cropped figure's diagram is this wide, inside a margin of this much.
fn width_and_margin(press: &Press, figure: &Figure) -> (f32, f32) {
    let size = figure.view.size.or(figure.view.width);
    let width = size.map_or(if press.large_print { LARGE_PRINT_WIDTH } else { USUAL_WIDTH }, Size::mm);
    let margin = 0.015 * width;
    (width - 2.0 * margin, margin)
}

/// Where each point lies in the cropped figure, in the order of their names.
pub fn places(press: &Press, figure: &Figure) -> Vec<(Point, Xy)> {
    let (width, margin) = width_and_margin(press, figure);
    let diagram = diagram(press, figure, width);
    let place = |point: Point| (point, diagram.place(point, width) + xy(margin, margin));
    figure.setup.game.board().points.sorted().into_iter().map(place).collect()
}

/// Any drawing as a cropped figure.
pub(super) fn on_its_own(press: &Press, title: &str, description: &str, drawing: Frame) -> Result<Document> {
    as_document(press, title, description, on_card(press, drawing, press.gap()), None)
}

fn as_document(
    press: &Press,
    title: &str,
    description: &str,
    card: Frame,
    pixel_width: Option<u32>,
) -> Result<Document> {
    let is_transparent = press.palette.is_for_the_screen();
    Ok(Document { pixel_width, is_transparent, ..press.crop(title, description, card)? })
}

/// On a ground of its own, so that it reads on any page, unless the theme has none.
fn on_card(press: &Press, drawing: Frame, pad: f32) -> Frame {
    let drawing = drawing.padded(pad, pad);
    let mut card = Frame::new(drawing.width, drawing.height);
    if press.palette.has_ground {
        card.draw(Xy::ZERO, Path::rounded(card.width, card.height, 1.5 * pad).filled(press.palette.ground));
    }
    card.put(Xy::ZERO, drawing);
    card
}
