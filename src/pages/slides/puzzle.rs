//! A puzzle on slides: the task, then each move of the solution, then why it works.

use super::{Deck, Heading};
use crate::art::{Diagram, Mark, piece_icon};
use crate::draw::{Document, Frame, Seat, Style};
use crate::error::Result;
use crate::game::Move;
use crate::markup::bold;
use crate::pages::puzzles::sentences::Sentences;
use crate::pages::puzzles::strip::{self, Step};
use crate::pages::puzzles::{self, cell, ideas};
use crate::pages::{Press, say};
use crate::puzzle::{Puzzle, PuzzleSet};
use crate::wording::Key;

/// A move is written this much larger than the words round it.
const MOVE_SCALE: f32 = 1.5;

pub fn of_set(press: &Press, set: &PuzzleSet, shows_answers: bool) -> Result<Document> {
    let puzzles = set.shares().next().unwrap_or_default();
    let title = puzzles::title(press, set)?;
    let mut deck =
        Deck::new(press, &say!(press, Key::SetCode, code = PuzzleSet::code(puzzles)), shows_answers);
    deck.add_cover(&title, puzzles[0].position().game());
    for (number, puzzle) in (1..).zip(puzzles) {
        deck.add_puzzle(number, &title, puzzle)?;
    }
    deck.bind(&title)
}

impl Deck {
    pub(super) fn add_puzzle(&mut self, number: usize, topic: &str, puzzle: &Puzzle) -> Result<()> {
        let press = &self.press.clone();
        let position = puzzle.position();
        let heading = Heading { number: Some(number), text: topic.to_string() };
        let board = self.full_board(&heading, &Diagram::new(position, None));
        let to_move = |press: &Press, width: f32| {
            Some(press.to_move(position.turn(), position.phase(), press.body(), width))
        };
        self.next_bookmark = Some(say!(press, Key::TryPuzzle, number = number));
        self.add_words(&heading, Some(board), &to_move, &[cell::captioned_task(press, puzzle)])?;
        if !self.shows_answers {
            return Ok(());
        }
        let heading = self.answer_heading(number);
        let steps = strip::steps(press, puzzle);
        // A single move needs no slide of its own before the answer's.
        let shown = match &steps[..] {
            [only] => only.diagram.clone(),
            _ => {
                self.add_steps(&heading, &steps)?;
                Diagram::new(position, None)
                    .marked(Move::distinct(puzzle.answer()).into_iter().flat_map(Mark::of_move))
            }
        };
        let idea = puzzle.idea().map(|idea| bold(&ideas::name(press, idea))).unwrap_or_default();
        let words = [Sentences::new(press, puzzle).answer(), idea, ideas::why(press, puzzle)];
        self.add_text(&heading, Some(self.full_board(&heading, &shown)), &words)
    }

    pub(super) fn answer_heading(&self, number: usize) -> Heading {
        Heading { number: Some(number), text: say!(self.press, Key::ButtonAnswer) }
    }

    pub(super) fn add_steps(&mut self, heading: &Heading, steps: &[Step]) -> Result<()> {
        for step in steps {
            let played = |press: &Press, width: f32| {
                let style = Style::new(MOVE_SCALE * press.body().points).bold();
                let icon = piece_icon(step.mover, 1.05 * press.body().em(), &press.palette);
                let name =
                    press.typesetter.snug(&press.side(step.mover), press.body(), width - 2.0 * icon.width);
                let mover = Frame::row([icon, name], 0.7 * press.gap(), Seat::MIDDLE);
                let caption = press.typesetter.fitted(&step.caption, style, width, press.body().points);
                Some(Frame::stack([mover, caption], 0.5 * press.gap()))
            };
            self.add_words(heading, Some(self.full_board(heading, &step.diagram)), &played, &[])?;
        }
        Ok(())
    }
}
