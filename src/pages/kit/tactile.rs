//! A kit for swell paper, on which all that is black rises; and a page on making it without a machine.

use super::Kit;
use super::pieces::SPARES;
use crate::art::{Grid, PlayingBoard, braille, look};
use crate::draw::{Colour, Document, Flow, Frame, Path, Pen, Seat, Style, Xy, xy};
use crate::error::{Error, Result, Setting, phrase};
use crate::game::{Game, Point, Side, Slide};
use crate::pages::binding::Area;
use crate::pages::{Page, Press, say};
use crate::wording::Key;

/// In mm, as are all these: the least room between things that are felt apart, with a little to spare.
const APART: f32 = 6.2;
const LINE: f32 = 1.5;
const POINT_RADIUS: f32 = 3.5;
const RIDGE: f32 = 1.8;
/// Two hands should cover the board.
const WIDEST_SPAN: f32 = 240.0;
const LARGEST_PIECE: f32 = 28.0;
const SMALLEST_PIECE: f32 = 22.0;
/// The room that a name and its braille take beside a board, and under it.
const NAMES_BESIDE: f32 = 21.0;
const NAMES_UNDER: f32 = 18.0;
const BOTTLE_CAP_MM: usize = 32;
const NAME_POINTS: f32 = 18.0;

/// The board's distance across its lines, and the width of a piece.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub span: f32,
    pub piece: f32,
}

pub fn print(press: &Press, kit: &Kit) -> Result<(Document, Sizes)> {
    kit.check()?;
    let area = press.area("");
    // Large paper is laid out small and then enlarged, but braille has only one size.
    let enlargement = press.paper.enlargement();
    let at_true_size = |frame: Frame| frame.scaled(1.0 / enlargement).centred_in(area.width);
    let opening = press.typesetter.paragraph(&kit.title(press)?, press.title().centred(), area.width);
    let scale =
        press.typesetter.paragraph(&say!(press, Key::ActualSize), press.small().centred(), area.width);
    let room = xy(area.width, area.height - opening.height - scale.height - 4.0 * APART) * enlargement;
    let (board, sizes) = largest_board(press, kit.game, room)?;

    let mut bar = Frame::new(100.0, LINE);
    bar.draw(Xy::ZERO, Path::rectangle(bar.width, bar.height).filled(Colour::BLACK));
    let foot = Frame::stack([at_true_size(bar), scale], APART);
    let board = at_true_size(board);
    let air = ((area.height - opening.height - board.height - foot.height) / 2.0).min(3.0 * APART);
    let mut one_set = vec![area.page(Frame::stack([opening, board, foot], air))];
    if !kit.board_only {
        let mut flow = Flow::default();
        flow.add_lines(0.0, press.lines(&say!(press, Key::TactilePieces), area.width));
        let across = ((room.x + APART) / (sizes.piece + APART)) as usize;
        for side in Side::BOTH {
            let pieces = vec![piece(side, sizes.piece); kit.game.rules().pieces_each + SPARES];
            for row in pieces.chunks(across) {
                flow.add(APART, at_true_size(Frame::row(row.to_vec(), APART, Seat::TOP)));
            }
        }
        one_set.extend(area.pages(flow)?);
    }
    let mut pages = vec![one_set; kit.copies].concat();
    let teachers = &press.for_the_teacher();
    pages.extend(how_to_make_it(teachers, kit.game, &teachers.prose_area(""))?);
    Ok((press.bind(&kit.title(press)?, pages)?, sizes))
}

fn largest_board(press: &Press, game: Game, room: Xy) -> Result<(Frame, Sizes)> {
    let spans = (0_u8..).map(|step| WIDEST_SPAN - f32::from(step));
    let sizes = spans.map(|span| Sizes {
        span,
        piece: (span / PlayingBoard::span_in_units(game)).floor().min(LARGEST_PIECE),
    });
    for sizes in sizes.take_while(|sizes| sizes.piece >= SMALLEST_PIECE) {
        let size = extent(game, sizes).1;
        if size.x <= room.x && size.y <= room.y {
            return Ok((board(press, game, sizes)?, sizes));
        }
    }
    Err(Error::input("a board to feel does not fit this paper under its title").with_remedy(phrase![
        "make ",
        Setting::Paper,
        " a4, letter or larger"
    ]))
}

fn is_named_by_rows_and_columns(game: Game) -> bool {
    !look(game).kit.border_labels.is_empty()
}

/// The place of the board's centre, and the size of the whole. No piece covers a name.
fn extent(game: Game, Sizes { span, piece }: Sizes) -> (Xy, Xy) {
    let reach = (span + piece) / 2.0;
    if is_named_by_rows_and_columns(game) {
        let centre = xy(reach + NAMES_BESIDE, span / 2.0 + POINT_RADIUS);
        (centre, centre + xy(span / 2.0 + POINT_RADIUS, reach + NAMES_UNDER))
    } else {
        let centre = xy(reach + NAMES_BESIDE / 2.0, reach + NAMES_UNDER);
        (centre, centre * 2.0)
    }
}

fn board(press: &Press, game: Game, sizes: Sizes) -> Result<Frame> {
    let (centre, size) = extent(game, sizes);
    let grid = Grid { game, span: sizes.span, turned: false };
    let mut frame = Frame::new(size.x, size.y);
    frame.draw(centre, grid.lines().stroked(Pen::new(Colour::BLACK, LINE)));
    frame.draw(centre, grid.dots(POINT_RADIUS).filled(Colour::BLACK));
    let edges = look(game).kit.border_labels;
    for (place, (column, row)) in edges.iter().enumerate() {
        let along = sizes.span * (place as f32 / (edges.len() - 1) as f32 - 0.5);
        let [dots, print] = name(press, column)?;
        let under = Frame::stack([dots.centred_in(NAMES_BESIDE), print.centred_in(NAMES_BESIDE)], APART);
        frame.put(xy(centre.x + along - under.width / 2.0, size.y - NAMES_UNDER), under);
        let [dots, print] = name(press, row)?;
        let beside = Frame::spread(print, dots, NAMES_BESIDE, Seat::MIDDLE);
        frame.put(xy(0.0, centre.y - along - beside.height / 2.0), beside);
    }
    if edges.is_empty() {
        for point in game.board().points {
            let [dots, print] = name(press, point.name())?;
            let both = Frame::stack([print.centred_in(dots.width), dots], APART);
            frame.put_centred(centre + beside_its_point(grid, point, sizes, both.centre()), both);
        }
    }
    Ok(frame)
}

/// The middle of a name that reaches so far each way: outside the board, or for the hub, between two of its lines.
fn beside_its_point(grid: Grid, point: Point, sizes: Sizes, reach: Xy) -> Xy {
    if grid.game.board().hub == Some(point) {
        return Xy::bearing(22.5) * 39.0;
    }
    let outwards = grid.at(point).unit();
    grid.at(point) + outwards * (sizes.piece / 2.0 + outwards.x.abs() * reach.x + outwards.y.abs() * reach.y)
}

/// In braille, and in print with no room round its ink but what keeps small letters on one line.
fn name(press: &Press, name: &str) -> Result<[Frame; 2]> {
    let style = Style::new(NAME_POINTS).bold();
    let label = press.typesetter.label(name, style);
    let dots = name.chars().next().and_then(braille);
    let (dots, ink) =
        dots.zip(label.ink().bounds()).ok_or_else(|| Error::internal(format!("no braille for {name}")))?;
    let top = press.typesetter.label("b", style).ink().bounds().map_or(ink.min.y, |tall| tall.min.y);
    let mut print = Frame::new(ink.max.x - ink.min.x, ink.max.y - top);
    print.put(xy(-ink.min.x, -top), label);
    Ok([dots, print])
}

/// The sides differ by shape and by texture, and a sighted partner still sees a dark one and a light one.
fn piece(side: Side, width: f32) -> Frame {
    let mut frame = Frame::new(width, width);
    let pen = Pen::new(Colour::BLACK, LINE);
    match side {
        Side::White => frame.draw(Xy::ZERO, Path::circle(frame.centre(), (width - LINE) / 2.0).stroked(pen)),
        Side::Black => {
            frame = frame.boxed(pen, LINE);
            let ridges = (width / (2.0 * RIDGE)) as u8;
            for ridge in 1..ridges {
                let top = LINE / 2.0 + (width - LINE) * f32::from(ridge) / f32::from(ridges) - RIDGE / 2.0;
                frame.draw(xy(LINE / 2.0, top), Path::rectangle(width - LINE, RIDGE).filled(Colour::BLACK));
            }
        }
    }
    frame
}

fn how_to_make_it(press: &Press, game: Game, area: &Area) -> Result<Vec<Page>> {
    let (from, to) = game.board().edges[0];
    let by_hand = say!(press, Key::TactileByHandSteps, mm = BOTTLE_CAP_MM, n = game.rules().pieces_each);
    let mut flow = Flow::default();
    flow.add(0.0, press.header(&say!(press, Key::TactileTitle, game = press.game(game)), "", area.width));
    for (heading, steps) in [
        (Key::TactileSwell, say!(press, Key::TactileSwellSteps)),
        (Key::TactileByHand, by_hand),
        (Key::TactileFirstTime, say!(press, Key::TactileFirstTimeSteps, slide = Slide { from, to })),
    ] {
        press.add_heading(&mut flow, &say!(press, heading), area.width);
        for (number, step) in (1..).zip(steps.lines()) {
            let badge = press.number_badge(number);
            let indent = badge.width + press.gap();
            flow.add_lines(1.5 * press.gap(), press.hanging(badge, indent, step, area.width));
        }
    }
    area.pages(flow)
}
