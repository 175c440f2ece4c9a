//! A board to frame: on a page of its own size, or filling any paper with its title and rules.

use super::furniture::masthead;
use super::{Kit, Outcome, USUAL_PIECE};
use crate::art::{Diagram, Margin, PlayingBoard, look};
use crate::draw::{Colour, Document, Frame, Path, Seat, Xy, xy};
use crate::error::Result;
use crate::pages::{Press, say};

/// No printer reaches nearer to the edge, and a frame covers about as much.
const LEAST_MAT: f32 = 10.0;
/// Of the paper's shorter side, since a larger frame has a wider lip.
const MAT_SHARE: f32 = 0.055;
/// In mm, before it is enlarged: the widths at which the words are tried, so that the largest type comes first.
const WORDS_WIDTHS: std::ops::Range<u16> = 70..420;
/// A poster's title is read from across a room.
const TITLE_ENLARGEMENT: f32 = 2.0;
/// In ems: the narrowest column of a rule's words, and the width of its picture.
const NARROWEST_RULE: f32 = 13.0;
const PICTURE: f32 = 7.5;

/// Alone on a square page, with its title in the border.
pub fn fitted(press: &Press, kit: &Kit) -> Result<(Document, Outcome)> {
    let board = kit.board(press, kit.unit().unwrap_or(USUAL_PIECE)).with_margin(Margin::GENEROUS);
    let (picture, outcome) = kit.titled(press, board)?;
    let side = (picture.width + 2.0 * LEAST_MAT.max(0.2 * board.unit)).ceil();
    Ok((mounted(press, kit, picture, xy(side, side))?, outcome))
}

/// The largest board that the paper holds inside its mat, or the one that was asked for if that fits.
pub fn board(press: &Press, kit: &Kit) -> Option<PlayingBoard> {
    let room = room(press);
    let side = room.x.min(room.y);
    match kit.unit() {
        Some(unit) => kit.board(press, unit).within(side),
        None => {
            let largest = kit.board(press, USUAL_PIECE).with_margin(Margin::GENEROUS).filling(side);
            let most = crate::limits::BOARD_MM / PlayingBoard::span_in_units(kit.game);
            Some(PlayingBoard { unit: largest.unit.min(most), ..largest })
        }
    }
}

fn paper(press: &Press) -> Xy {
    press.page_size * press.paper.enlargement()
}

fn mat(press: &Press) -> f32 {
    let paper = paper(press);
    (MAT_SHARE * paper.x.min(paper.y)).max(1.2 * LEAST_MAT)
}

fn room(press: &Press) -> Xy {
    paper(press) - xy(2.0, 2.0) * mat(press)
}

/// The title and the rules take the band that the board leaves. With no room for them, the title goes in the border.
pub fn filling(press: &Press, kit: &Kit, largest: PlayingBoard) -> Result<(Document, Outcome)> {
    let room = room(press);
    let is_upright = room.y >= room.x;
    let air = 0.5 * mat(press);
    for (amount, share) in CHOICES {
        let is_kept = share == 1.0 || kit.unit().is_some();
        let board = if is_kept { largest } else { largest.filling(share * largest.size()) };
        let band = if is_upright {
            xy(board.size(), room.y - board.size() - 2.0 * air)
        } else {
            xy(room.x - board.size() - 2.0 * air, board.size())
        };
        let Some([title, rules]) = words_within(press, kit, amount, band)? else { continue };
        let picture = board.draw(&press.palette, &press.typesetter);
        let whole = if is_upright {
            let spare = band.y - title.height - rules.height;
            Frame::stack([title, picture, rules], air + (spare / 3.0).min(2.0 * air))
        } else {
            Frame::row([picture, Frame::stack([title, rules], air)], 2.0 * air, Seat::MIDDLE)
        };
        return Ok((mounted(press, kit, whole, paper(press))?, kit.outcome(board)));
    }
    let (picture, outcome) = kit.titled(press, largest)?;
    Ok((mounted(press, kit, picture, paper(press))?, outcome))
}

/// Best first, each with the share of its size that the board keeps.
const CHOICES: [(Rules, f32); 5] = [
    (Rules::Illustrated, 1.0),
    (Rules::InWords, 1.0),
    (Rules::InWords, 0.94),
    (Rules::InWords, 0.88),
    (Rules::None, 1.0),
];

/// How much of the rules a poster has room for.
#[derive(Clone, Copy)]
enum Rules {
    Illustrated,
    InWords,
    None,
}

/// The title and so much of the rules, in the largest type that fits.
fn words_within(press: &Press, kit: &Kit, amount: Rules, band: Xy) -> Result<Option<[Frame; 2]>> {
    let widths = WORDS_WIDTHS.step_by(5).map(f32::from).take_while(|&width| width <= band.x);
    for width in widths {
        let scale = band.x / width;
        // Type that is large beside the board would outweigh it.
        if scale * press.body().em() > paper(press).x.min(paper(press).y) / 55.0 && scale > 1.05 {
            continue;
        }
        let narrower = (width / TITLE_ENLARGEMENT).max(WORDS_WIDTHS.start.into());
        let title = masthead(press, kit, narrower)?.scaled(width / narrower);
        let parts = [title, rules(press, kit, amount, width)?];
        if (parts[0].height + parts[1].height + 2.0 * press.gap()) * scale <= band.y {
            return Ok(Some(parts.map(|part| part.scaled(scale))));
        }
    }
    Ok(None)
}

/// In as many columns as can be read, or in one with each picture beside its words.
fn rules(press: &Press, kit: &Kit, amount: Rules, width: f32) -> Result<Frame> {
    // A machine translation must say so, and a poster has no footer.
    let notice = |text: String| press.typesetter.paragraph(&text, press.footer_style().centred(), width);
    let notices = press.wording.notices().into_iter().map(notice);
    let has_pictures = match amount {
        Rules::Illustrated => true,
        Rules::InWords => false,
        Rules::None => return Ok(Frame::stack(notices, 0.0)),
    };
    let style = press.body().coloured(press.palette.words());
    let gutter = 2.5 * press.gap();
    let picture = if has_pictures { PICTURE * style.em() } else { 0.0 };
    let indent = if has_pictures { picture + 1.5 * press.gap() } else { 0.0 };
    let mut rules: Vec<(Option<Diagram>, String)> = Vec::new();
    for (diagram, text) in press.illustrated_rules(kit.game)? {
        rules.push((has_pictures.then_some(diagram), text));
    }
    rules.push((None, say!(press, look(kit.game).words.how_it_ends)));
    let most = ((width + gutter) / (indent + NARROWEST_RULE * style.em() + gutter)) as usize;
    let across = rules.len().div_ceil(rules.len().div_ceil(most.max(1)));
    let column = (width + gutter) / across as f32 - gutter;
    let cell = |(diagram, text): &(Option<Diagram>, String)| match diagram {
        Some(diagram) => {
            let words = press.typesetter.paragraph(text, style, column - indent);
            Frame::spread(press.draw(diagram, picture), words, column, Seat::MIDDLE)
        }
        None => press.typesetter.paragraph(text, style, column),
    };
    let seat = if has_pictures { Seat::MIDDLE } else { Seat::TOP };
    let rows =
        rules.chunks(across).map(|row| Frame::row(row.iter().map(cell), gutter, seat).centred_in(width));
    Ok(Frame::stack(rows.chain(notices), 1.5 * press.gap()))
}

/// In the middle of a page that is this large once it is trimmed.
fn mounted(press: &Press, kit: &Kit, picture: Frame, trimmed: Xy) -> Result<Document> {
    let mut page = Frame::new(trimmed.x + 2.0 * kit.bleed, trimmed.y + 2.0 * kit.bleed);
    if kit.bleed > 0.0 && press.palette.ground != Colour::WHITE {
        page.draw(Xy::ZERO, Path::rectangle(page.width, page.height).filled(press.palette.ground));
    }
    page.put_centred(page.centre(), picture);
    let mut document = press.crop(&kit.title(press)?, "", page)?;
    document.bookmarks.push((document.title.clone(), 0));
    document.bleed = kit.bleed;
    Ok(document)
}
