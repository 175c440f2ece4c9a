//! A unit's weeks: each lesson with its homework, notes and key, and the pages that pairs share.

use super::{Contents, File, Part, PupilsPages, keys, letter};
use crate::draw::{Flow, Frame};
use crate::error::Result;
use crate::game::joined;
use crate::lesson::filled::Lesson;
use crate::markup::first_language;
use crate::pages::binding::Area;
use crate::pages::copies::pairs;
use crate::pages::lesson::fitting::{Fit, Shared, on_the_fewest_pages};
use crate::pages::lesson::{self, Options, homework, words};
use crate::pages::puzzles::{self, PaperLayout, Postscript, Question, WholeKey};
use crate::pages::{Grading, Press, say};
use crate::progress::Tally;
use crate::puzzle::PuzzleSet;
use crate::wording::Key;

struct Week<'a> {
    number: usize,
    lesson: &'a Lesson,
    homework: Option<&'a PuzzleSet>,
    has_a_question: bool,
    fits: &'static [Fit],
    shared: Shared,
}

pub(super) fn parts(press: &Press, contents: &Contents<'_>, tally: &Tally<'_>) -> Result<Vec<Part>> {
    let Contents { unit, pupils, saves_paper, .. } = *contents;
    let weeks: Vec<Week<'_>> =
        (0..unit.weeks.len()).map(|place| Week::plan(press, contents, place)).collect::<Result<_>>()?;
    let mut parts = Vec::new();
    // What goes on the front of the next homework.
    let mut fronts: Vec<PupilsPages> = Vec::new();
    if let Some(text) = &unit.letter {
        let is_on_a_front = saves_paper && weeks[0].homework.is_some();
        let copies = letter::copies_of(press, unit, text, pupils, is_on_a_front)?;
        if is_on_a_front {
            fronts = copies;
        } else {
            parts.push(Part::handed_out(press, File::Letter, 0, letter::title(press, unit, text)?, copies)?);
        }
    }
    parts.extend(for_pairs(press, contents, &weeks)?);
    for week in &weeks {
        let title = words::title(press, week.lesson, None)?;
        parts.push(week.notes(press, &title)?);
        if week.shared != Shared::Everything {
            let options = Options { pupils, ..Options::default() };
            let copies = lesson::pupils_copies(press, week.lesson, options, week.fits, week.shared)?;
            if saves_paper && week.homework.is_some() {
                fronts = copies;
            } else {
                parts.push(Part::handed_out(press, File::Lesson, week.number, title, copies)?);
            }
        }
        parts.extend(week.homework_and_key(press, contents, &std::mem::take(&mut fronts))?);
        tally.step()?;
    }
    Ok(parts)
}

impl<'a> Week<'a> {
    /// Pairs share as little as will bring the lesson down to a leaf, or on less paper to one side of its homework's.
    fn plan(press: &Press, contents: &Contents<'a>, place: usize) -> Result<Self> {
        let lesson = &contents.lessons[place];
        let homework = contents.homework[place].as_ref();
        let is_on_a_front = contents.saves_paper && homework.is_some();
        let (fits, most_pages, choices): (&[Fit], usize, &[Shared]) = if is_on_a_front {
            (&Fit::IN_ANY_WAY, 1, &[Shared::Nothing, Shared::Games, Shared::GamesAndPuzzles])
        } else {
            (&Fit::IN_ONE_COLUMN, 2, &[Shared::Nothing, Shared::Games])
        };
        let has_a_question = contents.unit.weeks[place].has_a_question;
        let week = |fits: &'static [Fit], shared: Shared| Self {
            number: place + 1,
            lesson,
            homework,
            has_a_question,
            fits,
            shared,
        };
        if is_on_a_front && place == 0 && contents.unit.letter.is_some() {
            // The letter goes home on the front of the first homework.
            return Ok(week(fits, Shared::Everything));
        }
        let pages = |fits: &[Fit], shared: Shared| -> Result<usize> {
            Ok(lesson::pupils_copies(press, lesson, Options::default(), fits, shared)?[0].1.len())
        };
        if pages(&[Fit::AS_WRITTEN], Shared::Nothing)? <= most_pages {
            return Ok(week(&[Fit::AS_WRITTEN], Shared::Nothing));
        }
        for &shared in choices {
            if pages(fits, shared)? <= most_pages {
                return Ok(week(fits, shared));
            }
        }
        Ok(week(fits, if is_on_a_front { Shared::Everything } else { Shared::Nothing }))
    }

    fn notes(&self, press: &Press, title: &str) -> Result<Part> {
        let contents = |teachers: &Press| match self.shared {
            Shared::Nothing => say!(teachers, Key::UnitOwnPages),
            Shared::Games | Shared::GamesAndPuzzles => {
                joined([Key::UnitOwnPages, Key::UnitPairsToo].map(|key| say!(teachers, key)), " ")
            }
            Shared::Everything => say!(teachers, Key::UnitPairsAlone),
        };
        let mut pages = lesson::notes(press, self.lesson, None, contents)?;
        let teachers = press.for_the_teacher();
        pages[0].bookmarks[0] = format!(
            "{}: {}",
            say!(teachers, Key::UnitWeek, number = self.number),
            say!(teachers, Key::TeachersNotes)
        );
        let title = say!(teachers, Key::AnswersTitle, title = first_language(title));
        Ok(Part { file: File::Notes, week: self.number, title, pages })
    }

    /// A master has one of `fronts` for all its versions.
    fn homework_and_key(
        &self,
        press: &Press,
        contents: &Contents<'_>,
        fronts: &[PupilsPages],
    ) -> Result<Vec<Part>> {
        let Some(set) = self.homework else { return Ok(Vec::new()) };
        let press = &press.graded(Grading::Hidden);
        let teachers = &press.for_the_teacher();
        let question: Question<'_> =
            &|press, number, area| homework::question(press, self.lesson, number, area);
        let answer: Postscript<'_> =
            &|area| homework::answer(teachers, self.lesson, set.sheet_length() + 1, area);
        let (question, answer) =
            if self.has_a_question { (Some(question), Some(answer)) } else { (None, None) };
        let mut copies = puzzles::copies(press, set, PaperLayout::PLAIN.form, question)?;
        for ((_, pages), (_, front)) in copies.iter_mut().zip(fronts.iter().cycle()) {
            pages.splice(..0, front.iter().cloned());
        }
        let title = puzzles::title(press, set)?;
        let key = WholeKey::new(teachers, set, &PaperLayout::PLAIN, answer)?;
        let mut parts = vec![Part::handed_out(press, File::Sheets, self.number, title.clone(), copies)?];
        parts.extend(keys(press, contents, File::Answers, self.number, &title, key));
        Ok(parts)
    }
}

/// What pairs share of all the lessons, in a copy for each pair.
fn for_pairs(usual: &Press, contents: &Contents<'_>, weeks: &[Week<'_>]) -> Result<Option<Part>> {
    let weeks: Vec<&Week<'_>> = weeks.iter().filter(|week| week.shared != Shared::Nothing).collect();
    if weeks.is_empty() {
        return Ok(None);
    }
    let fits: &[Fit] = if contents.saves_paper { &Fit::IN_ANY_WAY } else { &Fit::IN_ONE_COLUMN };
    let mut copies = Vec::new();
    for (press, pairs) in pairs(usual, contents.pupils)? {
        let title = say!(press, Key::PairsTitle);
        let compose = |area: &Area, fit: Fit| {
            let mut flow = Flow::default();
            for week in &weeks {
                let name = words::title(&press, week.lesson, None)?;
                let heading = format!("{} · {name}", say!(press, Key::UnitWeek, number = week.number));
                let heading = press.typesetter.paragraph(&heading, press.heading(), area.width);
                flow.add(
                    2.0 * press.gap(),
                    Frame::stack([heading, press.heavy_rule(area.width)], 0.2 * press.gap()),
                )
                .keep();
                flow.append(press.gap(), lesson::for_a_pair(&press, area, week.lesson, fit, week.shared)?);
            }
            Ok(flow)
        };
        let pages = on_the_fewest_pages(&press, &press.area(&title), 0.0, fits, compose)?;
        copies.extend(std::iter::repeat_n((Some(title), pages), pairs));
    }
    Part::handed_out(usual, File::Pairs, 0, say!(usual, Key::PairsTitle), copies).map(Some)
}
