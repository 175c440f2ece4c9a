//! Who is in which group, and which sheets are theirs. No other page of a unit says so.

use crate::draw::{Flow, Frame, Pen};
use crate::error::Result;
use crate::game::joined;
use crate::markup::{bold, verbatim};
use crate::pages::{Page, Press, say};
use crate::puzzle::{Level, PuzzleSet};
use crate::wording::Key;

/// `sets` are the weeks' sheets and the test, each dealt to the same pupils.
pub fn groups(press: &Press, sets: &[&PuzzleSet]) -> Result<Vec<Page>> {
    let press = &press.for_the_teacher();
    let area = press.area("");
    let gap = press.gap();
    let width = area.width;
    let title = say!(press, Key::GroupsTitle);
    let mut flow = Flow::default();
    flow.add(0.0, press.header(&title, "", width));
    flow.add_lines(gap, press.lines(&say!(press, Key::UnitGroups), width));
    let pupils = sets.first().map_or(&[][..], |set| set.sheets.pupils());
    for &level in Level::ALL {
        let Some(first) = pupils.iter().position(|pupil| pupil.level == Some(level)) else { continue };
        flow.add(3.0 * gap, Frame::rule(width, Pen::FINE)).keep();
        flow.add(gap, press.stars(level)).keep();
        let members = pupils.iter().filter(|pupil| pupil.level == Some(level));
        let names = joined(members.map(|pupil| verbatim(&pupil.name)), " · ");
        flow.add_lines(gap, press.lines(&bold(&names), width));
        let codes = sets.iter().map(|set| sheet_of(press, set, first));
        flow.add_lines(gap, press.lines(&joined(codes, "\n"), width));
    }
    area.pages(flow)
}

/// Which sheet a pupil has of this set, by the code that its key has too.
fn sheet_of(press: &Press, set: &PuzzleSet, place: usize) -> String {
    let puzzles = set.shares().nth(place).unwrap_or_default();
    let occasion = match set.week {
        Some(week) => say!(press, Key::UnitWeek, number = week),
        None => say!(press, Key::TestTitle, game = press.game(set.puzzles()[0].position().game())),
    };
    format!("{occasion}: {}", say!(press, Key::SetCode, code = PuzzleSet::code(puzzles)))
}
