//! A unit for those of its pupils who read text.

use super::{Contents, File, letter};
use crate::error::Result;
use crate::pages::lesson::Options;
use crate::pages::lesson::text::{homework_in_words, pupils_texts};
use crate::pages::puzzles::text::{QuestionInWords, Readers, sheets_as_text};
use crate::pages::puzzles::{PaperForm, PaperLayout};
use crate::pages::{Grading, Press, PupilsText, copies};

/// Each pupil's text of each paper, with the name of the file that such a paper has.
pub fn texts(press: &Press, contents: &Contents<'_>) -> Result<Vec<(String, Vec<PupilsText>)>> {
    let Contents { unit, pupils, .. } = *contents;
    let mut all = Vec::new();
    if let Some(text) = &unit.letter {
        let letters =
            copies::texts(press, pupils.iter().filter(|pupil| pupil.reads_text()), |press, name| {
                let mut prose = press.prose_header(&letter::title(press, unit, text)?, Some(name), None);
                for paragraph in &text.paragraphs {
                    prose.add(&unit.translations.of(paragraph, &press.wording));
                }
                prose.append(press.board_in_words(unit.game));
                prose.append(press.how_to_play_in_words(unit.game)?);
                Ok(prose)
            })?;
        all.push((File::Letter.name(0), letters));
    }
    for (place, lesson) in contents.lessons.iter().enumerate() {
        let options = Options { pupils, ..Options::default() };
        all.push((File::Lesson.name(place + 1), pupils_texts(press, lesson, options, Readers::OfText)?));
        let Some(set) = &contents.homework[place] else { continue };
        let question: QuestionInWords<'_> = &|press, number| homework_in_words(press, lesson, number);
        let question = unit.weeks[place].has_a_question.then_some(question);
        let press = &press.graded(Grading::Hidden);
        let sheets = sheets_as_text(press, set, &PaperLayout::PLAIN, &[], Readers::OfText, question)?;
        all.push((File::Sheets.name(place + 1), sheets));
    }
    if let Some(test) = contents.test {
        let layout = PaperLayout { form: PaperForm::Test, ..PaperLayout::PLAIN };
        let tests = sheets_as_text(&press.graded(Grading::Marks), test, &layout, &[], Readers::OfText, None)?;
        all.push((File::Test.name(0), tests));
    }
    Ok(all)
}
