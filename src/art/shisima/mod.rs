//! The look of Shisima.

mod pictures;

use super::grid::LabelRoom;
use super::look::{DiagramLook, KitLook, Look, Reminder, RulePicture, Shows, TerminalLook, Words};
use super::vignette::Action;
use super::{Grid, Vignette};
use crate::draw::Xy;
use crate::game::{BySide, Point, Points};
use crate::wording::Key;

pub static LOOK: Look = Look {
    place,
    labels,
    pond: Some(pictures::shore),
    emblems: BySide { black: pictures::diving_beetle, white: pictures::water_strider },
    diagram: DiagramLook {
        piece_radius: 0.078,
        arrow_head: 0.95,
        left: 0.12,
        right: 0.12,
        top: 1.2,
        bottom: 1.2,
        low_top: 0.12,
        low_bottom: 0.12,
    },
    kit: KitLook {
        span_in_units: 4.1,
        pattern: pictures::PATTERN,
        border_labels: &[],
        tinted: pictures::bank,
        draw_scenery: pictures::draw_scenery,
        has_first_jare_marker: false,
        has_places: false,
        fits_one_sheet: true,
    },
    terminal: TerminalLook {
        picture: PICTURE,
        points: "A H B G O C F D E",
        // B is also a point's letter, so the pieces are in lower case.
        pieces: BySide { black: 'b', white: 'w' },
        empty: ' ',
        how_to_type: "Type a slide such as E-O. Three in a straight row through O wins.",
    },
    rules: &[
        RulePicture::new(Key::RuleShisimaStart, "start", Shows::Position),
        RulePicture::new(Key::RuleShisimaSlide, "start", Shows::Move("E-O")),
        RulePicture::new(Key::RuleShisimaWin, "black: B O F; white: A C H; turn: white", Shows::Position),
        RulePicture::new(Key::RuleShisimaBent, "black: D E O; white: A C H; turn: white", Shows::BlackPieces),
    ],
    vignettes: &[
        Vignette {
            topic: Key::RemindShisima,
            caption: Key::PictureSlide,
            points: "",
            pieces: "black: D E F; white: A B H",
            action: Action::Move("E-O"),
        },
        Vignette {
            topic: Key::RemindShisima,
            caption: Key::PictureRow,
            points: "",
            pieces: "black: B O F; white: A C H",
            action: Action::Nothing,
        },
        Vignette {
            topic: Key::RemindShisima,
            caption: Key::PictureBent,
            points: "",
            pieces: "black: D E O; white: A C H",
            action: Action::Nothing,
        },
    ],
    vignette_span: 4.2,
    words: Words {
        name: Key::Shisima,
        tagline: Key::TaglineShisima,
        origin: Key::OriginShisima,
        board: Key::TextBoardShisima,
        how_it_ends: Key::RuleShisimaEnd,
        cutting_out: Key::PiecesShisima,
        glossary: &[("shisima", Key::WordShisima), ("imbalavali", Key::WordImbalavali)],
        reminder: |_| Reminder {
            rules: Key::RemindShisima,
            how_to_write: Key::WriteShisima,
            how_to_answer: Key::AnswerByArrow,
        },
        area_hint: |_| None,
        class_key_note: Some(Key::ClassKeyCopies),
        a_three: Key::ARow,
        hint_to_fill: Key::HintRow,
        why_wins: Key::WhyWinsShisima,
        why_prepares: Key::WhyPreparesShisima,
    },
};

const PICTURE: &str = r"               A
         ,----(*)----.
    H (*)      |      (*) B
      /   `.   |   .'   \
     |      `. | .' O    |
  G (*)-------(*)-------(*) C
     |      .' | `.      |
      \   .'   |   `.   /
    F (*)      |      (*) D
         `----(*)----'
               E";

fn place(point: Point) -> Xy {
    if point == Point::CENTRE {
        return Xy::ZERO;
    }
    Xy::bearing(45.0 * f32::from(point.name().as_bytes()[0] - b'A'))
}

/// Each point's letter, outside it. Where width or height is short, the outermost sit beside their points.
fn labels(grid: Grid, room: LabelRoom) -> Vec<(String, Xy)> {
    let label = |point: Point| {
        let at = grid.at(point);
        let is_outermost = at.y.abs() < 0.005 * grid.span;
        let away = if point == Point::CENTRE {
            way_from_the_centre(grid, room.busy)
        } else if room.is_narrow && is_outermost {
            Xy::bearing(26.0 * at.x.signum())
        } else if room.is_low && at.x.abs() < 0.005 * grid.span {
            Xy::bearing(90.0 + 22.0 * at.y.signum())
        } else {
            at.unit()
        };
        (point.to_string(), at + away * room.clearance.y)
    };
    grid.game.board().points.into_iter().map(label).collect()
}

/// The way from the centre to a gap between spokes, away from those of `busy` points, or else further out.
fn way_from_the_centre(grid: Grid, busy: Points) -> Xy {
    let sectors = [0_u8, 7, 1, 6, 3, 4, 2, 5].map(|sector| Xy::bearing(22.5 + 45.0 * f32::from(sector)));
    let is_clear =
        |sector: &Xy| busy.into_iter().all(|point| (grid.at(point).unit() - *sector).length() > 0.5);
    sectors.into_iter().find(is_clear).map_or(sectors[0] * 1.8, |sector| sector * 1.22)
}
