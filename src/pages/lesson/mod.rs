//! Lessons: pupil pages with a board, and the teacher's notes with every answer.

mod blocks;
pub(super) mod fitting;
pub(super) mod homework;
mod large;
pub mod text;
pub(super) mod words;

use super::binding::Area;
use super::copies::{PupilCopy, SharedPart, copies, pairs};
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
use fitting::{Fit, Shared, on_the_fewest_pages};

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
    let mut pages = Vec::new();
    for (name, own) in pupils_copies(press, lesson, options, &[Fit::AS_WRITTEN], Shared::Nothing)? {
        pages.extend(press.hand_out(own, name.as_deref()));
        limits::at_most(pages.len(), limits::PAGES, "or more pages")?;
    }
    let count = pages.len();
    let contents = |teachers: &Press| {
        let of_pupils = match options.pupils {
            [] => say!(teachers, Key::LessonPupilPages, n = count),
            _ => say!(teachers, Key::LessonNamedPages),
        };
        let of_the_kit = lesson.board.then(|| say!(teachers, Key::LessonKitPages, page = count + 1));
        joined([of_pupils].into_iter().chain(of_the_kit), " ")
    };
    let notes = notes(press, lesson, options.title, contents)?;
    if lesson.board {
        for (theirs, _) in pairs(press, options.pupils)? {
            // Nothing may be behind what is cut out or played on.
            for page in Kit::new(lesson.game).pages(&theirs)?.0 {
                pages.extend(press.hand_out(vec![page], None));
            }
        }
    }
    press.deliver(&words::title(press, lesson, options.title)?, pages, notes, options.answers)
}

fn footnote(press: &Press, lesson: &Lesson, key: Key) -> String {
    let seed = lesson.seed.map(|seed| say!(press, Key::Seed, seed = seed));
    joined([say!(press, key)].into_iter().chain(seed), " · ")
}

/// Each pupil's name and pages, without what is `shared`.
pub(super) fn pupils_copies(
    usual: &Press,
    lesson: &Lesson,
    options: Options<'_>,
    fits: &[Fit],
    shared: Shared,
) -> Result<Vec<(Option<String>, Vec<Page>)>> {
    // Pupils who share a press differ only in their header and footer.
    let mut bodies = SharedPart::new();
    let mut all = Vec::new();
    for PupilCopy { press: theirs, name } in copies(usual, options.pupils)? {
        let press = &theirs.enlarged(lesson.text_size);
        let area = press.area(&name.clone().unwrap_or_else(|| footnote(press, lesson, Key::FreeToCopy)));
        let title = words::title(press, lesson, options.title)?;
        let header = press.pupil_header(&title, name.as_deref(), None, area.width);
        let body = bodies.of(&theirs, (header.height, area.height), || {
            let blocks = words::blocks(press, lesson, &lesson.pupil);
            on_the_fewest_pages(press, &area, header.height, fits, |area, fit| {
                let mut writer = Writer::new(press, area, lesson, fit);
                writer.add_all(&blocks, shared)?;
                Ok(writer.flow)
            })
        })?;
        let mut pages: Vec<Page> = body.iter().map(|page| page.clone().with_footer_of(&area)).collect();
        pages[0] = pages[0].clone().headed(header).bookmarked(&title);
        all.push((name, pages));
    }
    Ok(all)
}

/// What a pair shares of a lesson.
pub(super) fn for_a_pair(
    press: &Press,
    area: &Area,
    lesson: &Lesson,
    fit: Fit,
    shared: Shared,
) -> Result<Flow> {
    let press = &press.enlarged(lesson.text_size);
    let blocks = words::blocks(press, lesson, &lesson.pupil);
    let mut writer = Writer::new(press, area, lesson, fit);
    writer.add_shared(&blocks, shared)?;
    Ok(writer.flow)
}

/// `contents` says what the pupils' pages are, in the teacher's language.
pub(super) fn notes(
    press: &Press,
    lesson: &Lesson,
    title: Option<&str>,
    contents: impl Fn(&Press) -> String,
) -> Result<Vec<Page>> {
    let press = &notes_press(press, lesson)?;
    let asked = words::blocks(press, lesson, &lesson.pupil);
    let notes = words::blocks(press, lesson, &lesson.teacher);
    let area = press.prose_area(&footnote(press, lesson, Key::TeachersNotes));
    let title = words::title(press, lesson, title)?;
    let mut writer = Writer::new(press, &area, lesson, Fit::AS_WRITTEN);
    writer.is_large = false;
    writer.flow.bookmark(say!(press, Key::TeachersNotes));
    writer.flow.add(0.0, press.header(&title, &say!(press, Key::TeachersNotes), area.width));
    writer.flow.add_lines(press.gap(), press.lines(&bold(&summary(press, lesson)), area.width));
    writer.flow.add_lines(0.3 * press.gap(), press.lines(&contents(press), area.width));
    // The teacher's own questions are numbered on from the pupils', so that one list answers them all.
    writer.tasks = blocks::tasks(lesson, &asked);
    writer.add_all(&notes, Shared::Nothing)?;
    writer.add_answers();
    area.pages(writer.flow)
}

fn notes_press(press: &Press, lesson: &Lesson) -> Result<Press> {
    let sample = lesson.texts_of(&lesson.teacher).pop().unwrap_or(lesson.title.clone());
    press.for_notes(&lesson.translations, &sample)
}

fn summary(press: &Press, lesson: &Lesson) -> String {
    let ages = lesson.ages.iter().map(|ages| say!(press, Key::Ages, ages = ages));
    let facts: Vec<String> = [press.game(lesson.game)]
        .into_iter()
        .chain(ages)
        .chain(lesson.minutes.map(|n| say!(press, Key::Minutes, n = n)))
        .collect();
    facts.join(" · ")
}
