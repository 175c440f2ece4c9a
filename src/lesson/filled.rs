//! A lesson with its puzzles and figures worked out, which is all that a page sees of it.

use std::collections::BTreeMap;

pub use super::slots::{Form, find as slots};
use crate::figure::filled::{Figure, Story};
use crate::game::{Game, Move, Position};
use crate::puzzle::Puzzle;
use crate::wording::{Key, Translations};

/// By name: the moves, points or lines that each fact found.
pub type Facts = BTreeMap<String, Vec<String>>;

pub struct Lesson {
    pub title: String,
    pub game: Game,
    pub summary: String,
    pub ages: Option<String>,
    pub minutes: Option<u64>,
    /// The size of the pupils' text, in points.
    pub text_size: f32,
    /// Whether the kit follows the pupil pages.
    pub board: bool,
    /// The seed that replaced the template's own, for the footer.
    pub seed: Option<u64>,
    pub teacher: Vec<Block>,
    pub pupil: Vec<Block>,
    /// A question that a unit may put on the week's sheet.
    pub homework: Option<Question>,
    /// The puzzles of each `puzzles` block, in the order in which they were read.
    pub puzzles: Vec<Vec<Puzzle>>,
    pub facts: Facts,
    /// By each text that needs sight, its form for a reader who sees no picture.
    pub without_sight: BTreeMap<String, String>,
    pub translations: Translations,
}

impl Lesson {
    /// What pupils read, as it is written in the file: on paper or on slides, and if `some_read_text`, there too.
    pub fn pupils_texts(&self, some_read_text: bool) -> Vec<String> {
        let homework = Vec::from_iter(self.homework.clone().map(Block::Question));
        let blocks = [&self.pupil[..], &homework].concat();
        let mut texts = [vec![self.title.clone()], self.texts_of(&blocks)].concat();
        if some_read_text {
            let others: Vec<String> =
                texts.iter().filter_map(|text| self.without_sight.get(text)).cloned().collect();
            texts.extend(others);
        }
        texts
    }

    /// These blocks, with each text in the form that needs no sight.
    pub fn unseen(&self, blocks: &[Block]) -> Vec<Block> {
        let mut blocks = blocks.to_vec();
        for block in &mut blocks {
            block.visit_texts(&mut |text| {
                if let Some(other) = self.without_sight.get(text) {
                    text.clone_from(other);
                }
            });
        }
        blocks
    }

    pub fn texts_of(&self, blocks: &[Block]) -> Vec<String> {
        let mut texts = Vec::new();
        for mut block in blocks.iter().cloned() {
            block.visit_texts(&mut |text| texts.push(text.clone()));
            if let Block::Game(story) = &block {
                texts.extend(story.pictures.iter().map(|(number, _)| story.written(*number)));
            }
        }
        // A label such as `a`, or a slot by itself, is the same in every language.
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
        let in_slots = |text: &str| -> usize {
            slots(text).unwrap_or_default().into_iter().map(|slot| letters(&text[slot.place])).sum()
        };
        texts.retain(|text| letters(text) - in_slots(text) > 2);
        texts
    }
}

#[derive(Clone)]
pub enum Block {
    Heading(String),
    Text(String),
    /// Text in a box.
    Note(String),
    List(Vec<String>),
    /// Minutes, and what fills them.
    Timings(Vec<(u64, String)>),
    Diagrams(Vec<Figure>),
    Question(Question),
    /// An index into the lesson's `puzzles`.
    Puzzles(usize),
    Glossary(Vec<Entry>),
    Game(Story),
    Rules,
    PageBreak,
}

impl Block {
    /// Calls `visit` with each text that the file gave it, but for a game's comments.
    pub fn visit_texts(&mut self, visit: &mut dyn FnMut(&mut String)) {
        fn captions(figures: &mut [Figure]) -> impl Iterator<Item = &mut String> {
            figures.iter_mut().filter_map(|figure| figure.caption.as_mut())
        }
        match self {
            Self::Heading(text) | Self::Text(text) | Self::Note(text) => visit(text),
            Self::List(items) => items.iter_mut().for_each(visit),
            Self::Timings(steps) => steps.iter_mut().for_each(|(_, text)| visit(text)),
            Self::Diagrams(figures) => captions(figures).for_each(visit),
            Self::Question(question) => {
                visit(&mut question.text);
                let figures =
                    [&mut question.diagrams, &mut question.slide_diagrams, &mut question.answer_diagrams];
                figures
                    .into_iter()
                    .flat_map(|figures| captions(figures))
                    .chain(&mut question.answer)
                    .for_each(visit);
            }
            Self::Glossary(entries) => {
                for entry in entries {
                    if let Entry::Own(word, meaning) = entry {
                        visit(word);
                        visit(meaning);
                    }
                }
            }
            Self::Puzzles(_) | Self::Game(_) | Self::Rules | Self::PageBreak => {}
        }
    }
}

#[derive(Clone, Default)]
pub struct Question {
    pub text: String,
    pub diagrams: Vec<Figure>,
    /// Shown in their place on slides, where an earlier question's picture is no longer in sight.
    pub slide_diagrams: Vec<Figure>,
    pub lines: usize,
    pub answer: Option<String>,
    pub answer_diagrams: Vec<Figure>,
    /// The answer played out from the first diagram.
    pub answer_moves: Option<(Position, Vec<Move>)>,
}

#[derive(Clone)]
pub enum Entry {
    /// One of the game's own words, which the wording explains.
    Known(Key),
    Own(String, String),
}
