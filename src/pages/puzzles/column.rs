//! A set as a column for a magazine: the puzzles, and then their solutions in the key's words.

use super::cell::task;
use super::key::captures_come_up;
use super::reminder::Reminder;
use super::sentences::Sentences;
use super::{Answers, PaperLayout, ideas, strip, title};
use crate::draw::{Article, Frame, Passage};
use crate::error::Result;
use crate::figure::filled::Figure;
use crate::game::joined;
use crate::markup::verbatim;
use crate::pages::figure::{cropped, describe, on_its_own};
use crate::pages::{Grading, Press, say};
use crate::puzzle::{Puzzle, PuzzleSet};
use crate::wording::Key;

/// A strip's width in mm, which LaTeX's usual line holds, and the distance across its boards' lines in ems.
const STRIP_WIDTH: f32 = 122.0;
const STRIP_SPAN: f32 = 8.0;

pub fn column(press: &Press, set: &PuzzleSet, layout: &PaperLayout) -> Result<Article> {
    let puzzles = set.puzzles();
    let stem = puzzles.first().map_or("puzzle", |first| first.position().game().name());
    let mut article = press.article(title(press, set)?, stem);
    let reminder = Reminder::new(press, puzzles);
    let passages = &mut article.passages;
    passages.extend(set.description.as_deref().map(verbatim).map(Passage::Paragraph));
    passages.extend(
        reminder.without_writing().into_iter().chain([reminder.how_to_write()]).map(Passage::Paragraph),
    );
    for (number, puzzle) in (1..).zip(puzzles) {
        passages.extend(posed(press, number, puzzle)?);
    }
    if layout.answers != Answers::None {
        passages.push(Passage::Heading(say!(press, Key::Solutions)));
        let cross = captures_come_up(puzzles).then(|| say!(press, Key::KeyCross));
        passages.push(Passage::Paragraph(joined([say!(press, Key::KeyMarks)].into_iter().chain(cross), " ")));
        for (number, puzzle) in (1..).zip(puzzles) {
            passages.extend(solved(press, number, puzzle, layout)?);
        }
    }
    Ok(article)
}

fn posed(press: &Press, number: usize, puzzle: &Puzzle) -> Result<Vec<Passage>> {
    let position = puzzle.position();
    let heading = say!(press, Key::TryPuzzle, number = number);
    let turn = press.turn_in_words(position.turn(), position.phase());
    let caption = joined([turn].into_iter().chain(puzzle.caption().map(verbatim)), " · ");
    let stars = (press.grading == Grading::Stars)
        .then(|| say!(press, Key::TextStars, n = puzzle.level() as usize + 1));
    Ok(vec![
        Passage::Heading(heading),
        Passage::Paragraph(joined([task(press, puzzle)].into_iter().chain(stars), " ")),
        Passage::Figure(cropped(press, &Figure::plain(position, Vec::new()), None)?, Some(caption)),
    ])
}

fn solved(press: &Press, number: usize, puzzle: &Puzzle, layout: &PaperLayout) -> Result<Vec<Passage>> {
    let said = Sentences::new(press, puzzle);
    let name = puzzle.idea().map(|idea| ideas::name(press, idea));
    let heading = joined([say!(press, Key::TryPuzzle, number = number)].into_iter().chain(name), ": ");
    let steps = strip::steps(press, puzzle);
    let described = |step: &strip::Step| {
        format!(
            "{}. {}",
            step.caption,
            describe(press, &Figure::plain(step.diagram.setup, step.diagram.marks.clone()))
        )
    };
    let rows = Frame::stack(strip::rows(press, &steps, STRIP_SPAN, STRIP_WIDTH), press.gap());
    let strip = on_its_own(press, &heading, &joined(steps.iter().map(described), " "), rows)?;
    let answer = say!(press, Key::KeyAnswer, moves = said.answer());
    let afterwords = joined([said.other_ways(), said.mistakes(layout.wrong_moves())].concat(), " ");
    let mut passages = vec![
        Passage::Subheading(heading),
        Passage::Paragraph(answer),
        Passage::Paragraph(ideas::why(press, puzzle)),
        Passage::Figure(strip, None),
        Passage::Paragraph(afterwords),
    ];
    passages.retain(|passage| !matches!(passage, Passage::Paragraph(text) if text.is_empty()));
    Ok(passages)
}
