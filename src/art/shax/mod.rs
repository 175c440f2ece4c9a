//! The look of shax.

mod pictures;

use super::grid::LabelRoom;
use super::look::{DiagramLook, KitLook, Look, Reminder, RulePicture, Shows, TerminalLook, Words};
use super::vignette::Action;
use super::{Grid, Vignette};
use crate::draw::{Xy, xy};
use crate::game::{BySide, Phase, Point};
use crate::wording::Key;

pub static LOOK: Look = Look {
    place,
    labels,
    pond: None,
    emblems: BySide { black: pictures::camel, white: pictures::acacia },
    diagram: DiagramLook {
        piece_radius: 0.0625,
        arrow_head: 1.05,
        left: 0.95,
        right: 0.0,
        top: 0.0,
        bottom: 1.4,
        low_top: 0.0,
        low_bottom: 1.4,
    },
    kit: KitLook {
        span_in_units: 6.25,
        pattern: pictures::PATTERN,
        border_labels: &[("a", "1"), ("b", "2"), ("c", "3"), ("d", "4"), ("e", "5"), ("f", "6"), ("g", "7")],
        tinted: pictures::corridor,
        draw_scenery: pictures::draw_scenery,
        has_first_jare_marker: true,
        has_places: true,
        fits_one_sheet: false,
    },
    terminal: TerminalLook {
        picture: PICTURE,
        points: "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1",
        pieces: BySide { black: 'B', white: 'W' },
        empty: '.',
        how_to_type: "Type d2 to place, xd2 to remove, d2-d3 to slide, or d2-d3xa1 to slide and capture.\n\
                      Type jid when you cannot move. Take all but two of the other side's pieces to win.",
    },
    rules: &[
        RulePicture::new(
            Key::RuleShaxPlace,
            "black: a7 d7 d2 f4; white: b4 d5 e3 a1; turn: black; phase: placing",
            Shows::Move("g7"),
        ),
        RulePicture {
            text: Key::RuleShaxRemove,
            position: "black: a7 d7 g7 d2 f4 b6 c4 c3 e5 b2 g1 a4; \
                       white: b4 d5 e3 a1 d6 f6 c5 e4 d3 f2 d1 g4; turn: black",
            shows: Shows::Move("xd6"),
            names_the_rule_option: true,
        },
        RulePicture::new(
            Key::RuleShaxSlide,
            "black: a7 d7 g4 d2 c4; white: b4 d5 e3 a1 f2; turn: black",
            Shows::Move("d2-d3"),
        ),
        RulePicture::new(
            Key::RuleShaxCapture,
            "black: a7 d7 g4 d3 c4; white: b4 d5 e3 a1 f2; turn: black",
            Shows::Move("g4-g7xe3"),
        ),
        RulePicture::new(
            Key::RuleShaxCall,
            "black: a7 d7 a4; white: g7 d6 b4 a1 e3; turn: white; called: yes",
            Shows::Move("a1-d1"),
        ),
    ],
    vignettes: &[
        Vignette {
            topic: Key::RemindShax,
            caption: Key::PictureSlide,
            points: TWO_ROWS,
            pieces: "black: b6; white: e5",
            action: Action::Move("b6-d6"),
        },
        Vignette {
            topic: Key::RemindShax,
            caption: Key::PictureJare,
            points: TWO_ROWS,
            pieces: "black: b6 f6 d5; white: e5",
            action: Action::Move("d5-d6xe5"),
        },
        Vignette {
            topic: Key::RemindShax,
            caption: Key::PictureWin,
            points: TWO_ROWS,
            pieces: "black: b6 d6 f6; white: c5 d5 e5",
            action: Action::Move("xe5"),
        },
        Vignette {
            topic: Key::RemindPlacing,
            caption: Key::PicturePlace,
            points: TWO_ROWS,
            pieces: "black: b6 d6 f6; white: c5 d5",
            action: Action::Move("f6"),
        },
        Vignette {
            topic: Key::RemindIrmaan,
            caption: Key::PictureIrmaan,
            points: TWO_ROWS,
            pieces: "black: b6 f6 c5 d5 e5; white:",
            action: Action::Shuttle("d5-d6"),
        },
    ],
    vignette_span: 11.5,
    words: Words {
        name: Key::Shax,
        tagline: Key::TaglineShax,
        origin: Key::OriginShax,
        board: Key::TextBoardShax,
        how_it_ends: Key::RuleShaxEnd,
        cutting_out: Key::PiecesShax,
        glossary: &[
            ("jare", Key::WordJare),
            ("suran", Key::WordSuran),
            ("irmaan", Key::WordIrmaan),
            ("oodan", Key::WordOodan),
            ("jid", Key::WordJid),
            ("afarey", Key::WordAfarey),
            ("jar", Key::WordJar),
        ],
        reminder,
        area_hint: |point| [Key::HintOuter, Key::HintMiddle, Key::HintInner].get(point.ring()).copied(),
        class_key_note: None,
        a_three: Key::AJare,
        hint_to_fill: Key::HintGap,
        why_wins: Key::WhyWinsShax,
        why_prepares: Key::WhyPreparesShax,
    },
};

/// The part of the board that vignettes show.
const TWO_ROWS: &str = "b6 d6 f6 c5 d5 e5";

const PICTURE: &str = "\
7  *-----------*-----------*
   |           |           |
6  |   *-------*-------*   |
   |   |       |       |   |
5  |   |   *---*---*   |   |
   |   |   |       |   |   |
4  *---*---*       *---*---*
   |   |   |       |   |   |
3  |   |   *---*---*   |   |
   |   |       |       |   |
2  |   *-------*-------*   |
   |           |           |
1  *-----------*-----------*
   a   b   c   d   e   f   g";

fn reminder(phase: Phase) -> Reminder {
    match phase {
        Phase::Placing => Reminder {
            rules: Key::RemindPlacing,
            how_to_write: Key::WritePlacing,
            how_to_answer: Key::AnswerByRing,
        },
        Phase::Removing => Reminder {
            rules: Key::RemindShax,
            how_to_write: Key::WriteRemoval,
            how_to_answer: Key::AnswerByCross,
        },
        Phase::Sliding => Reminder {
            rules: Key::RemindShax,
            how_to_write: Key::WriteShax,
            how_to_answer: Key::AnswerByArrow,
        },
    }
}

fn place(point: Point) -> Xy {
    let name = point.name().as_bytes();
    let from_middle_file = f32::from(name[0]) - f32::from(b'd');
    let from_middle_rank = f32::from(b'4') - f32::from(name[1]);
    xy(from_middle_file, from_middle_rank) * (1.0 / 3.0)
}

/// Letters along the foot, and numbers up the left.
fn labels(grid: Grid, room: LabelRoom) -> Vec<(String, Xy)> {
    let half = grid.span / 2.0;
    let sign = if grid.turned { -1.0 } else { 1.0 };
    let mut labels = Vec::new();
    for index in 0..7_u8 {
        let along = sign * (f32::from(index) - 3.0) * grid.span / 6.0;
        labels.push((char::from(b'a' + index).to_string(), xy(along, half + room.clearance.y)));
        labels.push((char::from(b'1' + index).to_string(), xy(-half - room.clearance.x, -along)));
    }
    labels
}
