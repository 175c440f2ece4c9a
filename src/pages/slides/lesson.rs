//! A lesson on slides: the pupils' blocks in order, with the same numbers as their pages.

use super::{Deck, Heading};
use crate::art::look;
use crate::draw::{Document, Frame, Seat};
use crate::error::Result;
use crate::figure::filled::Figure;
use crate::game::{Game, Phase};
use crate::lesson::filled::{Block, Lesson, Question};
use crate::markup::bold;
use crate::pages::lesson::words::{self, glossary_entry, paragraphs};
use crate::pages::puzzles::strip;
use crate::pages::{Press, figure, say};
use crate::wording::Key;

/// More figures than this are shared among several slides.
const MOST_IN_A_ROW: usize = 4;
/// In mm. Words that would leave their figures less height than this have a slide to themselves.
const LEAST_ROW_HEIGHT: f32 = 78.0;

pub fn of_lesson(
    press: &Press,
    lesson: &Lesson,
    title: Option<&str>,
    shows_answers: bool,
) -> Result<Document> {
    let title = words::title(press, lesson, title)?;
    let mut deck = Deck::new(press, "", shows_answers);
    let press = &deck.press.clone();
    deck.add_cover(&title, lesson.game);
    let blocks = words::blocks(press, lesson, &lesson.pupil);
    let mut topic = Heading { number: None, text: title.clone() };
    let mut numbers = 1..;
    let mut blocks = blocks.iter().peekable();
    while let Some(block) = blocks.next() {
        match block {
            Block::Heading(text) => {
                topic.text.clone_from(text);
                deck.next_bookmark = Some(text.clone());
            }
            Block::Text(text) | Block::Note(text) => {
                match blocks.next_if(|next| matches!(next, Block::Diagrams(_))) {
                    Some(Block::Diagrams(figures)) => deck.add_figures(&topic, figures, &paragraphs(text))?,
                    _ => deck.add_text(&topic, None, &paragraphs(text))?,
                }
            }
            Block::List(items) => deck.add_text(&topic, None, items)?,
            Block::Timings(steps) => {
                let timed = |(minutes, text): &(u64, String)| {
                    format!("{} {text}", bold(&say!(press, Key::MinutesShort, n = minutes)))
                };
                deck.add_text(&topic, None, &Vec::from_iter(steps.iter().map(timed)))?;
            }
            Block::Glossary(entries) => {
                deck.add_text(
                    &topic,
                    None,
                    &Vec::from_iter(entries.iter().map(|entry| glossary_entry(press, entry))),
                )?;
            }
            Block::Diagrams(figures) => deck.add_figures(&topic, figures, &[])?,
            Block::Question(question) => {
                deck.add_question(&Heading { number: numbers.next(), ..topic.clone() }, question)?
            }
            Block::Puzzles(index) => {
                for (puzzle, number) in lesson.puzzles[*index].iter().zip(&mut numbers) {
                    deck.add_puzzle(number, &topic.text, puzzle)?;
                }
            }
            Block::Game(story) => {
                for (number, picture) in &story.pictures {
                    let words = [
                        bold(&figure::heading(press, &story.record, *number)),
                        figure::comment(press, story, *number),
                    ];
                    deck.add_figures(&topic, std::slice::from_ref(picture), &words)?;
                }
            }
            Block::Rules => deck.add_rules(lesson.game)?,
            Block::PageBreak => {}
        }
    }
    // Rules that are only in the teacher's notes come last, to turn to when they are needed.
    let has_rules = |blocks: &[Block]| blocks.iter().any(|block| matches!(block, Block::Rules));
    if has_rules(&lesson.teacher) && !has_rules(&lesson.pupil) {
        deck.add_rules(lesson.game)?;
    }
    deck.bind(&title)
}

impl Deck {
    fn add_rules(&mut self, game: Game) -> Result<()> {
        let press = &self.press.clone();
        let heading = Heading { number: None, text: say!(press, Key::HowToPlay, game = press.game(game)) };
        self.next_bookmark = Some(heading.text.clone());
        for (diagram, text) in press.illustrated_rules(game)? {
            self.add_text(&heading, Some(self.board(&diagram, self.room(&heading))), &[text])?;
        }
        self.add_text(&heading, None, &[say!(press, look(game).words.how_it_ends)])
    }

    fn add_question(&mut self, heading: &Heading, question: &Question) -> Result<()> {
        let asked_about =
            if question.slide_diagrams.is_empty() { &question.diagrams } else { &question.slide_diagrams };
        self.add_figures(heading, asked_about, &paragraphs(&question.text))?;
        if !self.shows_answers {
            return Ok(());
        }
        let Some(number) = heading.number else { return Ok(()) };
        let heading = self.answer_heading(number);
        if let Some((start, moves)) = &question.answer_moves {
            self.add_steps(&heading, &strip::line_steps(*start, moves))?;
        }
        let figures =
            if question.answer_diagrams.is_empty() { asked_about } else { &question.answer_diagrams };
        match &question.answer {
            Some(answer) => self.add_figures(&heading, figures, &paragraphs(answer)),
            None if question.answer_diagrams.is_empty() => Ok(()),
            None => self.add_figures(&heading, figures, &[]),
        }
    }

    /// One figure stands beside the words, and several under them.
    fn add_figures(&mut self, heading: &Heading, figures: &[Figure], paragraphs: &[String]) -> Result<()> {
        let room = self.room(heading);
        let width = self.area.width;
        match figures {
            [] => return self.add_text(heading, None, paragraphs),
            [only] if !paragraphs.is_empty() => return self.add_beside(heading, only, paragraphs),
            _ => {}
        }
        let gap = self.press.gap();
        let mut words =
            Frame::stack(paragraphs.iter().map(|paragraph| self.press.text(paragraph, width)), gap);
        if room - words.height - gap < LEAST_ROW_HEIGHT {
            self.add_text(heading, None, paragraphs)?;
            words = Frame::default();
        }
        let across = figures.len().div_ceil(figures.len().div_ceil(MOST_IN_A_ROW));
        let column = (width + 2.0 * gap) / across as f32 - 2.0 * gap;
        for row in figures.chunks(across) {
            let cells = row.iter().map(|figure| self.figure(figure, column, room - words.height - gap));
            let row = Frame::row(cells, 2.0 * gap, Seat::TOP).centred_in(width);
            self.add(heading, Frame::stack([words.clone(), row], gap));
        }
        Ok(())
    }

    /// The side to move and the caption join the words, so that the board stays still from slide to slide.
    fn add_beside(&mut self, heading: &Heading, figure: &Figure, paragraphs: &[String]) -> Result<()> {
        let board = self.full_board(heading, &figure::diagram(&self.press, figure, 0.0));
        let phase = figure.setup.phase.unwrap_or(Phase::Sliding);
        let to_move = |press: &Press, width: f32| {
            figure.turn_shown.map(|side| press.to_move(side, phase, press.body(), width))
        };
        let words: Vec<String> = figure.caption.iter().chain(paragraphs).cloned().collect();
        self.add_words(heading, Some(board), &to_move, &words)
    }

    /// A figure with its caption, as large as fits.
    fn figure(&self, figure: &Figure, width: f32, height: f32) -> Frame {
        let size = width.min(height);
        let drawn = figure::draw(&self.press, figure, size, width);
        let too_high = (drawn.height - height).clamp(0.0, 0.6 * size);
        figure::draw(&self.press, figure, size - too_high, width)
    }
}
