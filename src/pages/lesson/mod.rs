//! Lessons: pupil pages with a board, and the teacher's notes with every answer.

mod blocks;
pub(super) mod words;

use super::copies::{SharedPart, copies};
use super::kit::Kit;
use super::puzzles::{Answers, Printed};
use super::{Page, Press, say};
use crate::draw::Flow;
use crate::error::Result;
use crate::game::joined;
use crate::lesson::filled::Lesson;
use crate::limits;
use crate::markup::bold;
use crate::puzzle::Pupil;
use crate::wording::Key;
use blocks::Writer;

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// In place of the lesson's own.
    pub title: Option<&'a str>,
    pub answers: Answers,
    /// With none, there is one copy of the pupil pages, with no name.
    pub pupils: &'a [Pupil],
}

/// The pupils' pages are the sheet; the teacher's notes go where answers go.
pub fn print(press: &Press, lesson: &Lesson, options: Options<'_>) -> Result<Printed> {
    let mut pupil_pages = pupil_pages(press, lesson, options)?;
    let sample = lesson.texts_of(&lesson.teacher).pop().unwrap_or(lesson.title.clone());
    let teachers = press.for_notes(&lesson.translations, &sample)?;
    let mut contents = vec![match options.pupils {
        [] => say!(teachers, Key::LessonPupilPages, n = pupil_pages.len()),
        _ => say!(teachers, Key::LessonNamedPages),
    }];
    if lesson.board {
        contents.push(say!(teachers, Key::LessonKitPages, page = pupil_pages.len() + 1));
        // Nothing may be behind what is cut out or played on.
        for page in Kit::new(lesson.game).pages(press)?.0 {
            pupil_pages.extend(press.hand_out(vec![page], None));
        }
    }
    let notes = notes(&teachers, lesson, options.title, &contents.join(" "))?;
    press.deliver(&words::title(press, lesson, options.title)?, pupil_pages, notes, options.answers)
}

fn footnote(press: &Press, lesson: &Lesson, key: Key) -> String {
    let seed = lesson.seed.map(|seed| say!(press, Key::Seed, seed = seed));
    joined([say!(press, key)].into_iter().chain(seed), " · ")
}

fn pupil_pages(usual: &Press, lesson: &Lesson, options: Options<'_>) -> Result<Vec<Page>> {
    // Pupils who share a press differ only in their header and footer.
    let mut bodies = SharedPart::new();
    let mut pages = Vec::new();
    for copy in copies(usual, options.pupils)? {
        let press = &copy.press.enlarged(lesson.text_size);
        let area = press.area(&copy.name.clone().unwrap_or_else(|| footnote(press, lesson, Key::FreeToCopy)));
        let body = bodies.of(&copy.press, (), || {
            let blocks = words::blocks(press, lesson, &lesson.pupil);
            let mut writer = Writer::new(press, &area, lesson);
            writer.add_all(&blocks)?;
            Ok(writer.flow)
        })?;
        let title = words::title(press, lesson, options.title)?;

        let header = press.pupil_header(&title, copy.name.as_deref(), None, area.width);
        pages.extend(press.hand_out(area.pages(body.under(header, title))?, copy.name.as_deref()));
        limits::at_most(pages.len(), limits::PAGES, "or more pages")?;
    }
    Ok(pages)
}

/// `contents` says what the pupils' file holds.
fn notes(press: &Press, lesson: &Lesson, title: Option<&str>, contents: &str) -> Result<Vec<Page>> {
    let asked = words::blocks(press, lesson, &lesson.pupil);
    let notes = words::blocks(press, lesson, &lesson.teacher);
    let area = press.prose_area(&footnote(press, lesson, Key::TeachersNotes));
    let title = words::title(press, lesson, title)?;
    let mut writer = Writer::new(press, &area, lesson);
    writer.flow.bookmark(say!(press, Key::TeachersNotes));
    writer.flow.add(0.0, press.header(&title, &say!(press, Key::TeachersNotes), area.width));
    add_summary(press, lesson, &mut writer.flow, area.width);
    writer.flow.add_lines(0.3 * press.gap(), press.lines(contents, area.width));
    // The teacher's own questions are numbered on from the pupils', so that one list answers them all.
    writer.tasks = blocks::tasks(lesson, &asked);
    writer.add_all(&notes)?;
    writer.add_answers();
    area.pages(writer.flow)
}

fn add_summary(press: &Press, lesson: &Lesson, flow: &mut Flow, width: f32) {
    let ages = lesson.ages.iter().map(|ages| say!(press, Key::Ages, ages = ages));
    let facts: Vec<String> = [press.game(lesson.game)]
        .into_iter()
        .chain(ages)
        .chain(lesson.minutes.map(|n| say!(press, Key::Minutes, n = n)))
        .collect();
    flow.add_lines(press.gap(), press.lines(&bold(&facts.join(" · ")), width));
}
