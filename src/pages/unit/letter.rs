//! A letter for home, with the rules and a board to play on.

use std::ops::RangeInclusive;

use super::PupilsPages;
use crate::draw::{Flow, Frame, Seat};
use crate::error::Result;
use crate::game::Game;
use crate::markup::paired;
use crate::pages::binding::Area;
use crate::pages::copies::{PupilCopy, SharedPart, copies};
use crate::pages::kit::Kit;
use crate::pages::parts::typed_title;
use crate::pages::{Page, Press, say};
use crate::puzzle::Pupil;
use crate::unit::{Letter, Unit};
use crate::wording::Key;

/// In ems, largest first: the width of each rule's picture.
const PICTURES: [f32; 6] = [9.0, 8.0, 7.2, 6.4, 5.7, 5.0];
/// In mm: the pieces that a board under the letter may be for. The smallest is a bean.
const UNITS: RangeInclusive<u8> = 12..=30;

/// Each pupil's copy. If `is_close`, it is on one side where that can be.
pub fn copies_of(
    usual: &Press,
    unit: &Unit,
    letter: &Letter,
    pupils: &[Pupil],
    is_close: bool,
) -> Result<Vec<PupilsPages>> {
    let mut bodies = SharedPart::new();
    let mut all = Vec::new();
    for PupilCopy { press, name } in copies(usual, pupils)? {
        let area = press.area(&name.clone().unwrap_or_else(|| say!(press, Key::FreeToCopy)));
        let title = title(&press, unit, letter)?;
        let header = press.header(&title, name.as_deref().unwrap_or_default(), area.width);
        let body = bodies.of(&press, (header.height, area.height), || {
            let words = words(&press, unit, letter, area.width).under(Frame::new(0.0, header.height));
            if is_close && let Some(page) = on_one_side(&press, unit.game, &area, words.clone())? {
                return Ok(vec![page]);
            }
            let kit = Kit { board_only: true, owner: name.clone(), ..Kit::new(unit.game) };
            Ok([with_the_rules(&press, unit.game, &area, &words)?, kit.pages(&press)?.0].concat())
        })?;
        let mut pages: Vec<Page> = body.iter().map(|page| page.clone().with_footer_of(&area)).collect();
        pages[0] = pages[0].clone().headed(header).bookmarked(&title);
        all.push((name, pages));
    }
    Ok(all)
}

pub fn title(press: &Press, unit: &Unit, letter: &Letter) -> Result<String> {
    let [first, second] = unit.translations.each(&letter.title, &press.wording);
    Ok(paired(&typed_title(first)?, &typed_title(second)?))
}

fn words(press: &Press, unit: &Unit, letter: &Letter, width: f32) -> Flow {
    let mut words = Flow::default();
    for (index, paragraph) in letter.paragraphs.iter().enumerate() {
        let gap = if index == 0 { 2.0 } else { 1.0 } * press.gap();
        words.add_lines(gap, press.lines(&unit.translations.of(paragraph, &press.wording), width));
    }
    words
}

/// On the fewest pages, with the largest pictures that allow it.
fn with_the_rules(press: &Press, game: Game, area: &Area, words: &Flow) -> Result<Vec<Page>> {
    let compose = |ems: f32| -> Result<Vec<Page>> {
        let mut rules = Flow::default();
        press.add_heading(&mut rules, &say!(press, Key::HowToPlay, game = press.game(game)), area.width);
        rules.append(press.gap(), press.rules_down(game, area.width, ems * press.body().em())?);
        let mut flow = words.clone();
        if rules.height() <= area.height {
            flow.append_whole(2.6 * press.gap(), rules);
        } else {
            flow.append(2.6 * press.gap(), rules);
        }
        area.pages(flow)
    };
    let choices: Vec<Vec<Page>> = PICTURES.into_iter().map(compose).collect::<Result<_>>()?;
    Ok(choices.into_iter().min_by_key(Vec::len).unwrap_or_default())
}

/// The rules in two columns, and under them a board for small pieces, if there is room.
fn on_one_side(press: &Press, game: Game, area: &Area, mut flow: Flow) -> Result<Option<Page>> {
    let gap = press.gap();
    let column = area.width / 2.0 - gap;
    let rules = press.rules_down(game, column, PICTURES[5] * press.body().em())?;
    let heights = (0..10_u8).map(|step| rules.height() * (0.5 + 0.05 * f32::from(step)));
    let mut splits = heights.filter_map(|height| area.columns(rules.clone(), height).ok());
    let Some(columns) = splits.find(|columns| columns.len() <= 2) else { return Ok(None) };
    flow.add(1.5 * gap, Frame::row(columns, 2.0 * gap, Seat::TOP));
    let side = area.width.min(area.height - flow.height() - 1.5 * gap);
    let mut units = UNITS.rev().map(f32::from);
    let Some(board) = units.find_map(|unit| press.playing_board(game, unit, true).within(side)) else {
        return Ok(None);
    };
    flow.add(1.5 * gap, board.draw(&press.palette, &press.typesetter).centred_in(area.width));
    Ok(Some(area.page(flow.into_frame())))
}
