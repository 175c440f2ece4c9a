//! A lesson as plain text, with its figures described and its tasks in the form that needs no sight.

use super::blocks::{Task, tasks};
use super::{Options, notes_press, summary, words};
use crate::art::{Mark, look};
use crate::error::Result;
use crate::figure::filled::{Figure, Story};
use crate::game::numbered_moves;
use crate::lesson::filled::{Block, Lesson, Question};
use crate::pages::copies::texts;
use crate::pages::prose::{Prose, PupilsText};
use crate::pages::puzzles::Answers;
use crate::pages::puzzles::sentences::WrongMoves;
use crate::pages::puzzles::text::{Readers, entry_in_words, puzzle_in_words};
use crate::pages::{Press, figure, say};
use crate::wording::Key;

pub fn pupils_texts(
    usual: &Press,
    lesson: &Lesson,
    options: Options<'_>,
    readers: Readers,
) -> Result<Vec<PupilsText>> {
    let write = |press: &Press, name: Option<&str>| {
        let mut prose = press.prose_header(&words::title(press, lesson, options.title)?, name, None);
        prose.append(press.board_in_words(lesson.game));
        prose.append(blocks_in_words(press, lesson, &lesson.pupil, 0)?);
        if lesson.board {
            prose.append(press.how_to_play_in_words(lesson.game)?);
            prose.add_lines(look(lesson.game).words.glossary.iter().map(|&(_, entry)| say!(press, entry)));
        }
        if readers == Readers::Everyone && options.answers == Answers::End {
            prose.append(notes(&notes_press(press, lesson)?, lesson, options.title)?);
        }
        Ok(prose)
    };
    if readers == Readers::Everyone && options.pupils.is_empty() {
        return Ok(vec![PupilsText { owner: None, text: write(usual, None)?.finished(usual) }]);
    }
    let pupils = options.pupils.iter().filter(|pupil| readers == Readers::Everyone || pupil.reads_text());
    texts(usual, pupils, |press, name| write(press, Some(name)))
}

pub fn notes_as_text(press: &Press, lesson: &Lesson, title: Option<&str>) -> Result<String> {
    let press = &notes_press(press, lesson)?;
    Ok(notes(press, lesson, title)?.finished(press))
}

pub fn homework_in_words(press: &Press, lesson: &Lesson, number: usize) -> Prose {
    let mut prose = Prose::default();
    let written = Vec::from_iter(lesson.homework.clone().map(Block::Question));
    for block in words::blocks(press, lesson, &lesson.unseen(&written)) {
        if let Block::Question(question) = block {
            add_question(press, &mut prose, number, &question);
        }
    }
    prose
}

fn notes(press: &Press, lesson: &Lesson, title: Option<&str>) -> Result<Prose> {
    let title = format!("{}: {}", words::title(press, lesson, title)?, say!(press, Key::TeachersNotes));
    let mut prose = press.prose_header(&title, None, Some(&summary(press, lesson)));
    prose.append(blocks_in_words(press, lesson, &lesson.teacher, tasks(lesson, &lesson.pupil).len())?);
    let all = words::blocks(press, lesson, &lesson.unseen(&[&lesson.pupil[..], &lesson.teacher].concat()));
    let all = tasks(lesson, &all);
    if !all.is_empty() {
        prose.add(&say!(press, Key::Answers));
    }
    for (number, task) in (1..).zip(all) {
        match task {
            Task::Puzzle(puzzle) => {
                prose.add_lines(entry_in_words(press, number, puzzle, WrongMoves::MostTempting))
            }
            Task::Question(question) => add_answer(press, &mut prose, number, question),
        }
    }
    Ok(prose)
}

/// So many questions and puzzles come `before` these blocks.
fn blocks_in_words(press: &Press, lesson: &Lesson, written: &[Block], before: usize) -> Result<Prose> {
    let mut prose = Prose::default();
    let mut number = before;
    for block in words::blocks(press, lesson, &lesson.unseen(written)) {
        match block {
            Block::Heading(text) | Block::Text(text) | Block::Note(text) => prose.add(&text),
            Block::List(items) => prose.add_lines(items),
            Block::Timings(steps) => prose.add_lines(
                steps
                    .iter()
                    .map(|(minutes, text)| format!("{}: {text}", say!(press, Key::Minutes, n = minutes))),
            ),
            Block::Diagrams(figures) => add_figures(press, &mut prose, &figures),
            Block::Question(question) => {
                number += 1;
                add_question(press, &mut prose, number, &question);
            }
            Block::Puzzles(index) => {
                for puzzle in &lesson.puzzles[index] {
                    number += 1;
                    prose.add_lines(puzzle_in_words(press, number, puzzle));
                }
            }
            Block::Glossary(entries) => {
                prose.add_lines(entries.iter().map(|entry| words::glossary_entry(press, entry)))
            }
            Block::Game(story) => add_game(press, &mut prose, &story),
            Block::Rules => prose.append(press.rules_in_words(lesson.game)?),
            Block::PageBreak => {}
        }
    }
    Ok(prose)
}

fn add_figures(press: &Press, prose: &mut Prose, figures: &[Figure]) {
    for figure in figures {
        prose.add_lines(figure::in_words(press, figure));
    }
}

fn add_question(press: &Press, prose: &mut Prose, number: usize, question: &Question) {
    prose.add_lines([say!(press, Key::TextQuestion, number = number), question.text.clone()]);
    add_figures(press, prose, &question.diagrams);
    prose.add(&say!(press, Key::TextAnswer));
}

fn add_answer(press: &Press, prose: &mut Prose, number: usize, question: &Question) {
    let answer = question.answer.clone().unwrap_or_else(|| say!(press, Key::AnswersVary));
    let moves = question
        .answer_moves
        .as_ref()
        .map(|(_, moves)| say!(press, Key::SchemeLine, moves = numbered_moves(1, moves)));
    prose.add_lines([say!(press, Key::TextQuestion, number = number), answer].into_iter().chain(moves));
    add_figures(press, prose, &question.answer_diagrams);
}

fn add_game(press: &Press, prose: &mut Prose, story: &Story) {
    for (number, picture) in &story.pictures {
        let mut picture = picture.clone();
        // The heading has the move.
        picture.marks.retain(|mark| !matches!(mark, Mark::Moved(_) | Mark::Placed(_) | Mark::Taken(..)));
        let heading = match number.checked_sub(1) {
            Some(_) => {
                format!("{} {}", say!(press, Key::BlankMove), figure::heading(press, &story.record, *number))
            }
            None => figure::heading(press, &story.record, *number),
        };
        let said = [heading, figure::comment(press, story, *number)];
        prose.add_lines(said.into_iter().chain(figure::in_words(press, &picture)));
    }
}
