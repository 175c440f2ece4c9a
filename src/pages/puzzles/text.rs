//! Sheets and their keys as plain text. Every sentence is the paper's own, but for those that stand in for a picture.

use super::cell::{PUZZLE_MARKS, answer_labels, task};
use super::key::captures_come_up;
use super::mark_scheme::{how_to_mark, line_in_words, model_answer, part_answer};
use super::reminder::Reminder;
use super::sentences::{Sentences, WrongMoves};
use super::test_paper::{WHY_MARKS, why_question};
use super::{Answers, PaperForm, PaperLayout, Sheet, example, games, hints, ideas, once_each, sheets, title};
use crate::error::Result;
use crate::markup::verbatim;
use crate::pages::prose::{Prose, PupilsText};
use crate::pages::{Grading, Press, say};
use crate::puzzle::{Puzzle, PuzzleSet};
use crate::wording::Key;

/// A question with this number.
pub type QuestionInWords<'a> = &'a dyn Fn(&Press, usize) -> Prose;

/// Whose sheets are wanted as text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Everyone,
    /// Those whom the class list names, where the rest have paper.
    OfText,
}

/// `examples` has each sheet's worked examples, if it has a handout.
pub fn sheets_as_text(
    press: &Press,
    set: &PuzzleSet,
    layout: &PaperLayout,
    examples: &[Vec<Puzzle>],
    readers: Readers,
    question: Option<QuestionInWords<'_>>,
) -> Result<Vec<PupilsText>> {
    let mut texts = Vec::new();
    for (index, mut sheet) in sheets(press, set, set.sheets.pupils())?.into_iter().enumerate() {
        if readers == Readers::OfText && !sheet.is_for_text {
            continue;
        }
        sheet.examples = examples.get(index).map_or(&[], Vec::as_slice);
        let mut prose = sheet_in_words(&sheet, layout.form, question)?;
        if readers == Readers::Everyone && layout.answers == Answers::End {
            prose.append(key_in_words(&press.for_the_teacher(), set, std::slice::from_ref(&sheet), layout)?);
        }
        let name = set.sheets.pupils().get(index).map(|pupil| pupil.name.clone());
        let version = sheet.label.as_ref().map(|_| (index + 1).to_string());
        texts.push(PupilsText { owner: name.or(version), text: prose.finished(&sheet.press) });
    }
    Ok(texts)
}

pub fn key_as_text(press: &Press, set: &PuzzleSet, layout: &PaperLayout) -> Result<String> {
    let press = &press.for_the_teacher();
    Ok(key_in_words(press, set, &once_each(sheets(press, set, &[])?), layout)?.finished(press))
}

fn sheet_in_words(
    sheet: &Sheet<'_>,
    form: PaperForm,
    question: Option<QuestionInWords<'_>>,
) -> Result<Prose> {
    let press = &*sheet.press;
    let mut prose = press.prose_header(&sheet.title, sheet.pupil.as_deref(), Some(&sheet.note));
    for game in games(sheet.puzzles) {
        prose.append(press.board_in_words(game));
        if let PaperForm::Worksheets { handout: true, .. } = form {
            prose.append(press.how_to_play_in_words(game)?);
            prose.add_lines([Key::HowToSolve, Key::HowToSolveSteps].map(|key| say!(press, key)));
            for puzzle in sheet.examples.iter().filter(|example| example.position().game() == game) {
                let opening = [example::opening(press, puzzle)];
                let pieces = press.pieces_in_words(puzzle.position().into());
                prose.add_lines(opening.into_iter().chain(pieces).chain(solution(press, puzzle)));
            }
        }
    }
    let reminder = Reminder::new(press, sheet.puzzles);
    let rules = [say!(press, Key::TryRules)].into_iter().chain(reminder.without_writing());
    prose.add_lines(rules.chain([reminder.how_to_write()]));
    for (number, puzzle) in (1..).zip(sheet.puzzles) {
        prose.add_lines(puzzle_in_words(press, number, puzzle));
    }
    let last = sheet.puzzles.len() + 1;
    if let Some(question) = question {
        prose.append(question(press, last));
    }
    match form {
        PaperForm::Test => prose.add_lines([
            say!(press, Key::TextQuestion, number = last),
            say!(press, Key::Marks, n = WHY_MARKS),
            why_question(press, sheet.puzzles),
            say!(press, Key::TextAnswer),
        ]),
        PaperForm::Worksheets { hints: true, .. } => prose.append(hints_in_words(press, sheet.puzzles)),
        PaperForm::Worksheets { hints: false, .. } | PaperForm::Book { .. } => {}
    }
    Ok(prose)
}

pub fn puzzle_in_words(press: &Press, number: usize, puzzle: &Puzzle) -> Vec<String> {
    let position = puzzle.position();
    let mut lines = vec![say!(press, Key::TryPuzzle, number = number)];
    lines.extend(match press.grading {
        Grading::Stars => Some(say!(press, Key::TextStars, n = puzzle.level() as usize + 1)),
        Grading::Marks => Some(say!(press, Key::Marks, n = PUZZLE_MARKS)),
        Grading::Hidden => None,
    });
    lines.extend(puzzle.caption().map(verbatim));
    let turn = press.turn_in_words(position.turn(), position.phase());
    lines.push(format!("{turn}. {}", task(press, puzzle).replace('\n', " ")));
    lines.extend(press.pieces_in_words(position.into()));
    for &label in answer_labels(press, puzzle) {
        // A listener cannot glance back at the rules for what a bonus is.
        let label = if label == Key::BlankBonus { Key::TextBonus } else { label };
        lines.push(format!("{}:", say!(press, label)));
    }
    lines
}

fn numbered(press: &Press, number: usize, text: &str) -> String {
    format!("{}: {text}", say!(press, Key::TryPuzzle, number = number))
}

fn hints_in_words(press: &Press, puzzles: &[Puzzle]) -> Prose {
    let mut prose = Prose::default();
    prose.add_lines([Key::Hints, Key::HintsPreamble].map(|key| say!(press, key)));
    for (heading, hint) in hints::STEPS {
        let each = (1..).zip(puzzles).map(|(number, puzzle)| numbered(press, number, &hint(press, puzzle)));
        prose.add_lines([say!(press, heading)].into_iter().chain(each));
    }
    prose
}

/// The answer, why it is right, and how play may go.
fn solution(press: &Press, puzzle: &Puzzle) -> Vec<String> {
    let mut lines = vec![say!(press, Key::KeyAnswer, moves = Sentences::new(press, puzzle).answer())];
    lines.push(ideas::why(press, puzzle));
    lines.extend(line_in_words(press, puzzle.line()));
    lines
}

/// A puzzle's entry in a key.
pub fn entry_in_words(press: &Press, number: usize, puzzle: &Puzzle, wrong_moves: WrongMoves) -> Vec<String> {
    let said = Sentences::new(press, puzzle);
    let heading = match puzzle.idea() {
        Some(idea) => numbered(press, number, &ideas::name(press, idea)),
        None => say!(press, Key::TryPuzzle, number = number),
    };
    [vec![heading], solution(press, puzzle), said.other_ways(), said.mistakes(wrong_moves)].concat()
}

fn key_in_words(press: &Press, set: &PuzzleSet, sheets: &[Sheet<'_>], layout: &PaperLayout) -> Result<Prose> {
    let is_a_test = layout.form == PaperForm::Test;
    let mut prose =
        press.prose_header(&say!(press, Key::AnswersTitle, title = title(press, set)?), None, None);
    if is_a_test {
        prose.add_lines(how_to_mark(press, set));
    } else if captures_come_up(set.puzzles()) {
        prose.add(&say!(press, Key::KeySlideAlone));
    }
    for sheet in sheets {
        let owners =
            if sheet.sharers.is_empty() { sheet.label.clone() } else { Some(sheet.sharers.join("; ")) };
        let mut lines = Vec::from_iter(owners);
        lines.push(sheet.note.clone());
        for (number, puzzle) in (1..).zip(sheet.puzzles) {
            lines.push(numbered(press, number, &Sentences::new(press, puzzle).answer()));
            lines.extend(is_a_test.then(|| part_answer(press, puzzle)));
        }
        if is_a_test {
            let question = say!(press, Key::TextQuestion, number = sheet.puzzles.len() + 1);
            lines.push(format!("{question}: {}", model_answer(press, sheet.puzzles)));
        }
        prose.add_lines(lines);
        if layout.full_key || sheets.len() == 1 {
            for (number, puzzle) in (1..).zip(sheet.puzzles) {
                prose.add_lines(entry_in_words(press, number, puzzle, layout.wrong_moves()));
            }
        }
    }
    Ok(prose)
}
