//! Sorts puzzles into the chapters of a book.

use super::{Idea, Puzzle};
use crate::game::Game;
use crate::wording::Key;

/// What the puzzles of one chapter share.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Idea(Game, Option<Idea>),
    /// The kinds that have a chapter of this title.
    Kinds(Key),
}

impl Topic {
    pub fn includes(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Idea(game, idea) => (puzzle.position.game(), puzzle.idea()) == (game, idea),
            Self::Kinds(title) => puzzle.row.chapter == Some(title),
        }
    }
}

/// Each chapter runs from easy to hard, and the one that is easiest on average comes first.
pub fn by_topic(puzzles: &[Puzzle]) -> Vec<(Topic, Vec<Puzzle>)> {
    let titles = own_chapters(puzzles);
    let mut in_order = puzzles.to_vec();
    in_order.sort_by_key(Puzzle::rank);
    let mut chapters: Vec<(Topic, Vec<Puzzle>)> = Vec::new();
    for puzzle in in_order {
        let topic = match puzzle.row.chapter {
            Some(title) if titles.contains(&title) => Topic::Kinds(title),
            _ => Topic::Idea(puzzle.position.game(), puzzle.idea()),
        };
        match chapters.iter_mut().find(|(begun, _)| *begun == topic) {
            Some((_, chapter)) => chapter.push(puzzle),
            None => chapters.push((topic, vec![puzzle])),
        }
    }
    let mean_score = |chapter: &[Puzzle]| {
        100 * chapter.iter().map(|puzzle| usize::from(puzzle.score)).sum::<usize>() / chapter.len()
    };
    chapters.sort_by_key(|(_, chapter)| (chapter[0].position.game(), mean_score(chapter), chapter[0].idea()));
    chapters
}

/// Kinds go by their ideas after all where they are the whole book, or were chosen for one idea.
fn own_chapters(puzzles: &[Puzzle]) -> Vec<Key> {
    let mut titles: Vec<Key> = Vec::new();
    for title in puzzles.iter().filter_map(|puzzle| puzzle.row.chapter) {
        if !titles.contains(&title) {
            titles.push(title);
        }
    }
    titles.retain(|&title| {
        let own: Vec<&Puzzle> =
            puzzles.iter().filter(|puzzle| Topic::Kinds(title).includes(puzzle)).collect();
        own.len() < puzzles.len() && own.iter().any(|puzzle| puzzle.idea() != own[0].idea())
    });
    titles
}
