//! A letter for home, with the rules and a board to play on.

use crate::draw::{Document, Flow, Frame};
use crate::error::Result;
use crate::markup::paired;
use crate::pages::binding::Area;
use crate::pages::copies::{PupilCopy, SharedPart, copies};
use crate::pages::kit::Kit;
use crate::pages::parts::typed_title;
use crate::pages::{Press, say};
use crate::puzzle::Pupil;
use crate::unit::{Letter, Unit};
use crate::wording::Key;

/// In ems, largest first: the width of each rule's picture.
const PICTURES: [f32; 6] = [9.0, 8.0, 7.2, 6.4, 5.7, 5.0];

pub fn letter(usual: &Press, unit: &Unit, letter: &Letter, pupils: &[Pupil]) -> Result<Document> {
    let mut texts = SharedPart::new();
    let mut boards = SharedPart::new();
    let mut pages = Vec::new();
    for PupilCopy { press, name } in copies(usual, pupils)? {
        let area = press.area(&name.clone().unwrap_or_else(|| say!(press, Key::FreeToCopy)));
        let title = title(&press, unit, letter)?;
        let header = press.header(&title, name.as_deref().unwrap_or_default(), area.width);
        let text = texts.of(&press, (), || words_and_rules(&press, unit, letter, &area, &header))?;
        let mut own_pages = area.pages(text.under(header, title))?;
        let kit = Kit { board_only: true, owner: name.clone(), ..Kit::new(unit.game) };
        let board = boards.of(&press, area.height, || Ok(kit.pages(&press)?.0))?;
        own_pages.extend(board.iter().map(|page| page.clone().with_footer_of(&area)));
        pages.extend(press.hand_out(own_pages, name.as_deref()));
    }
    usual.bind(&title(usual, unit, letter)?, pages)
}

fn title(press: &Press, unit: &Unit, letter: &Letter) -> Result<String> {
    let [first, second] = unit.translations.each(&letter.title, &press.wording);
    Ok(paired(&typed_title(first)?, &typed_title(second)?))
}

/// On the fewest pages, with the largest pictures that allow it.
fn words_and_rules(press: &Press, unit: &Unit, letter: &Letter, area: &Area, header: &Frame) -> Result<Flow> {
    let width = area.width;
    let mut words = Flow::default();
    for (index, paragraph) in letter.paragraphs.iter().enumerate() {
        let gap = if index == 0 { 2.0 } else { 1.0 } * press.gap();
        words.add_lines(gap, press.lines(&unit.translations.of(paragraph, &press.wording), width));
    }
    let compose = |ems: f32| -> Result<Flow> {
        let picture = ems * press.body().em();
        let mut rules = Flow::default();
        press.add_heading(&mut rules, &say!(press, Key::HowToPlay, game = press.game(unit.game)), width);
        rules.append(press.gap(), press.rules_down(unit.game, width, picture)?);
        let mut flow = words.clone();
        if rules.height() <= area.height {
            flow.append_whole(2.6 * press.gap(), rules);
        } else {
            flow.append(2.6 * press.gap(), rules);
        }
        Ok(flow)
    };
    let mut choices = Vec::new();
    for ems in PICTURES {
        let flow = compose(ems)?;
        choices.push((area.pages(flow.under(header.clone(), String::new()))?.len(), flow));
    }
    Ok(choices.into_iter().min_by_key(|(pages, _)| *pages).map(|(_, flow)| flow).unwrap_or_default())
}
