//! The one-page handout that may go before a sheet: the rules, how to solve, and a worked example.

use super::{Sheet, example};
use crate::art::look;
use crate::draw::Flow;
use crate::error::Result;
use crate::game::Game;
use crate::pages::{Page, Press, say};
use crate::wording::Key;

pub(super) fn pages(press: &Press, game: Game, sheet: &Sheet<'_>) -> Result<Vec<Page>> {
    let area = sheet.signed_area(press);
    let example = sheet.examples.iter().find(|example| example.position().game() == game);
    let gap = press.gap();
    let width = area.width;
    let compose = |picture: f32| -> Result<Flow> {
        let mut flow = Flow::default();
        let title = say!(press, Key::HowToPlay, game = press.game(game));
        flow.bookmark(title.clone());
        flow.add(0.0, press.header(&title, sheet.pupil.as_deref().unwrap_or_default(), width));
        flow.add_lines(gap, press.lines(&say!(press, look(game).words.origin), width));
        flow.append(1.5 * gap, press.rules_down(game, width, picture)?);
        press.add_heading(&mut flow, &say!(press, Key::HowToSolve), width);
        flow.add_lines(0.5 * gap, press.lines(&say!(press, Key::HowToSolveSteps), width));
        if let Some(puzzle) = example {
            let span = (picture / press.body().em()).clamp(6.0, 9.0);
            flow.append_whole(1.5 * gap, example::worked(press, puzzle, span, width));
        }
        Ok(flow)
    };
    for picture in (18..=40_u8).rev().step_by(2).map(f32::from) {
        let flow = compose(picture)?;
        if flow.height() <= area.height {
            return area.pages(flow);
        }
    }
    area.pages(compose(0.26 * width)?)
}
