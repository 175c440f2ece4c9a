//! A puzzle's moves in words: what to mark right, other ways to finish, and what goes wrong.

use crate::art::look;
use crate::game::{Move, Points, Position, joined};
use crate::markup::bold;
use crate::pages::{Grading, Press, say};
use crate::puzzle::{Cause, Choice, Marking, Mistake, Puzzle};
use crate::wording::Key;

/// Which wrong first moves a key names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WrongMoves {
    MostTempting,
    All,
}

pub struct Sentences<'a> {
    press: &'a Press,
    puzzle: &'a Puzzle,
    position: Position,
    enemy: String,
}

impl<'a> Sentences<'a> {
    pub fn new(press: &'a Press, puzzle: &'a Puzzle) -> Self {
        let position = puzzle.position();
        Self { press, puzzle, position, enemy: press.side(position.turn().other()) }
    }

    /// For a later turn of the solver's.
    pub fn at(self, position: Position) -> Self {
        Self { position, ..self }
    }

    /// What a pupil must show to be marked right, with the slide in bold, and any bonus.
    pub fn answer(&self) -> String {
        let press = self.press;
        let answer = self.puzzle.answer();
        let slide =
            press.list(Key::And, Move::distinct(answer).iter().map(|played| bold(&played.to_string())));
        let takeable: Points = answer.iter().filter_map(|played| played.capture()).collect();
        if let [Move::Remove(point)] = answer {
            return say!(press, Key::Removal, played = slide, point = point);
        }
        match self.puzzle.row().marking {
            Marking::EverySlide => slide,
            Marking::SlideWithBonus if press.grading == Grading::Marks => slide,
            Marking::SlideWithBonus => joined([slide].into_iter().chain(self.bonus()), ". "),
            Marking::Move | Marking::FirstMove if takeable.is_empty() => slide,
            Marking::Move | Marking::FirstMove if takeable == self.enemies() => {
                say!(press, Key::SlideAlone, slide = slide)
            }
            Marking::Move | Marking::FirstMove => match self.spared(takeable) {
                Some(points) => say!(press, Key::MustTakeAnyBut, slide = slide, points = points),
                None => {
                    say!(press, Key::MustTake, slide = slide, points = press.list(Key::Or, takeable.sorted()))
                }
            },
        }
    }

    /// Whether some capture by the right slide would be wrong.
    pub fn capture_counts(&self) -> bool {
        let takeable: Points = self.puzzle.answer().iter().filter_map(|played| played.capture()).collect();
        let is_asked = matches!(self.puzzle.row().marking, Marking::Move | Marking::FirstMove);
        is_asked && !takeable.is_empty() && takeable != self.enemies()
    }

    fn enemies(&self) -> Points {
        self.position.pieces(self.position.turn().other())
    }

    /// The enemy pieces that are not among `takeable`, where that is much the shorter list.
    fn spared(&self, takeable: Points) -> Option<String> {
        let spared = self.enemies() - takeable;
        (!spared.is_empty() && spared.len() + 2 <= takeable.len())
            .then(|| self.press.list(Key::And, spared.sorted()))
    }

    /// Which piece an irmaan may take first.
    fn bonus(&self) -> Option<String> {
        let press = self.press;
        let points = self.puzzle.facts().first_captures?;
        Some(match self.spared(points) {
            _ if points.is_empty() => say!(press, Key::BonusDepends, enemy = self.enemy),
            _ if points == self.enemies() => say!(press, Key::BonusAny),
            Some(spared) => say!(press, Key::BonusAnyBut, points = spared),
            None => say!(press, Key::BonusPoints, points = press.list(Key::Or, points.sorted())),
        })
    }

    /// One slide with its captures.
    fn slide_taking(&self, choices: &[Choice]) -> String {
        let press = self.press;
        match choices {
            [only] if only.any_capture => say!(press, Key::TakingAny, slide = only.played),
            [only] => only.played.to_string(),
            _ => {
                let points = press.list(Key::Or, choices.iter().filter_map(|choice| choice.played.taken()));
                say!(press, Key::Taking, slide = choices[0].played.bare(), points = points)
            }
        }
    }

    /// On a crowded board the captures are too many to list.
    fn other_moves(&self, others: &[Choice]) -> String {
        let press = self.press;
        if self.puzzle.task().is_about_a_piece() && others.iter().any(|other| other.played.taken().is_some())
        {
            let slides = press.list(Key::Or, by_slide(others).map(|choices| choices[0].played.bare()));
            return say!(press, Key::WithTheRightCapture, slides = slides);
        }
        press.list(Key::Or, by_slide(others).map(|choices| self.slide_taking(choices)))
    }

    /// The moves that finish as fast as the line's.
    pub fn other_ways(&self) -> Vec<String> {
        let press = self.press;
        let alternatives = &self.puzzle.facts().alternatives;
        let mut sentences = Vec::new();
        for (number, others) in alternatives {
            let same = alternatives.iter().filter(|(_, same)| same == others);
            let numbers: Vec<usize> = same.map(|(number, _)| *number).collect();
            if numbers[0] == *number {
                sentences.push(say!(
                    press,
                    Key::KeyAlso,
                    n = numbers.len(),
                    numbers = press.list(Key::And, &numbers),
                    moves = self.other_moves(others)
                ));
            }
        }
        sentences
    }

    /// A sentence for each of the most tempting wrong moves, of which any that was played in a game is the first.
    /// In full, more follow, which name all the others.
    pub fn mistakes(&self, wrong_moves: WrongMoves) -> Vec<String> {
        let facts = self.puzzle.facts();
        let played = self.puzzle.played();
        let mut named = facts.tempting.clone();
        let mut sentences = Vec::new();
        if let Some(played) = played {
            named.retain(|mistake| mistake.played.bare() != played.bare());
            named.truncate(1);
            sentences.push(self.as_played(played));
        }
        let outcome = |mistake: &Mistake| (mistake.cause, mistake.reply.map(Move::bare));
        sentences.extend(named.chunk_by(|a, b| outcome(a) == outcome(b)).map(|group| self.cause(group)));
        if wrong_moves == WrongMoves::All {
            let mut others = facts.mistakes.clone();
            others.retain(|mistake| !named.contains(mistake) && Some(mistake.played) != played);
            others.sort_by_key(|mistake| (outcome(mistake), mistake.played));
            sentences.extend(others.chunk_by(|a, b| outcome(a) == outcome(b)).map(|group| self.cause(group)));
        }
        sentences
    }

    fn as_played(&self, played: Move) -> String {
        let side = self.press.side(self.position.turn());
        let in_the_game = say!(self.press, Key::InTheGame, side = side, played = played);
        let mistake = self.puzzle.facts().mistakes.iter().find(|mistake| mistake.played == played);
        let what_follows =
            mistake.filter(|mistake| mistake.cause.is_news()).map(|&mistake| self.cause(&[mistake]));
        joined([in_the_game].into_iter().chain(what_follows), " ")
    }

    /// Who plays what, after wrong moves that have one cause and are met by one slide.
    pub fn cause(&self, group: &[Mistake]) -> String {
        let press = self.press;
        let key = match group[0].cause {
            Cause::LosesAtOnce | Cause::Loses => Key::IfLoses,
            Cause::LosesAPiece => Key::IfLosesAPiece,
            Cause::Traded => Key::IfTraded,
            Cause::GivesAwayTheFirstJare => Key::IfFirstJare,
            Cause::Captured => Key::IfCaptured,
            Cause::Blocked => Key::IfBlocked,
            Cause::HeldOff => Key::IfHeldOff,
            Cause::StoppedLater => Key::IfStoppedLater,
            Cause::TooSlow => Key::IfTooSlow,
            Cause::NoWayBack => Key::IfNoWayBack,
            Cause::Bent => Key::IfBent,
            Cause::SameLine => Key::IfSameLine,
            Cause::NoLine => Key::IfNoLine,
            Cause::NoShuttle => Key::IfNoShuttle,
            Cause::NoWay => Key::IfNoWay,
        };
        say!(
            press,
            key,
            side = press.side(self.position.turn()),
            played = self.any_of(group),
            enemy = self.enemy,
            reply = joined(reply_shown(group), ""),
            n = group.iter().filter_map(|mistake| mistake.loses_in).max().unwrap_or(1),
            three = say!(press, look(self.position.game()).words.a_three)
        )
    }

    fn any_of(&self, mistakes: &[Mistake]) -> String {
        let press = self.press;
        let moves: Vec<Move> = mistakes.iter().map(|mistake| mistake.played).collect();
        let choices = Choice::gather(&self.position, &moves);
        let slide = |choices: &[Choice]| {
            let slide = choices[0].played.bare();
            match self.spared(choices.iter().filter_map(|choice| choice.played.capture()).collect()) {
                // Where every capture is as bad, the slide is what is wrong.
                _ if choices[0].any_capture => slide.to_string(),
                Some(points) => say!(press, Key::TakingAnyBut, slide = slide, points = points),
                None => self.slide_taking(choices),
            }
        };
        press.list(Key::Or, by_slide(&choices).map(slide))
    }
}

fn by_slide(choices: &[Choice]) -> impl Iterator<Item = &[Choice]> {
    choices.chunk_by(|a, b| a.played.bare() == b.played.bare())
}

/// The reply's capture is left out where any will do, as at the end of a game, or where it varies.
fn reply_shown(mistakes: &[Mistake]) -> Option<Move> {
    let reply = mistakes[0].reply?;
    let is_constant = mistakes.iter().all(|mistake| mistake.reply == Some(reply));
    let takes_any = matches!(mistakes[0].cause, Cause::LosesAtOnce | Cause::Traded);
    Some(if is_constant && !takes_any { reply } else { reply.bare() })
}
