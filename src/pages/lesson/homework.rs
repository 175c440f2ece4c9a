//! A lesson's homework question, as it stands beside a sheet's puzzles and on their key.

use super::blocks::Writer;
use super::fitting::Fit;
use super::words;
use crate::draw::Flow;
use crate::lesson::filled::{Block, Lesson, Question};
use crate::pages::Press;
use crate::pages::binding::Area;

/// In mm, largest first.
const FIGURES: [f32; 5] = [50.0, 44.0, 40.0, 36.0, 32.0];

/// With the largest figure that the area holds.
pub fn question(press: &Press, lesson: &Lesson, number: usize, area: &Area) -> Flow {
    let with_figure =
        |size: f32| written(press, lesson, area, size, |writer, asked| writer.add_question(number, asked));
    let fitting = FIGURES.into_iter().map(with_figure).find(|flow| flow.height() <= area.height);
    fitting.unwrap_or_else(|| with_figure(FIGURES[0]))
}

pub fn answer(press: &Press, lesson: &Lesson, number: usize, area: &Area) -> Flow {
    written(press, lesson, area, FIGURES[2], |writer, asked| writer.add_answer(number, asked))
}

fn written(
    press: &Press,
    lesson: &Lesson,
    area: &Area,
    figure: f32,
    add: impl Fn(&mut Writer<'_, '_>, &Question),
) -> Flow {
    let mut writer = Writer::new(press, area, lesson, Fit::close(figure));
    for block in words::blocks(press, lesson, &Vec::from_iter(lesson.homework.clone().map(Block::Question))) {
        if let Block::Question(asked) = block {
            add(&mut writer, &asked);
        }
    }
    writer.flow
}
