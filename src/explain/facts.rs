//! What a proof shows about a puzzle, as facts. The key turns each into a sentence or a picture.

use super::{Idea, Mistake, Reason};
use crate::game::{Move, Points, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// The answer, played out against the longest defence.
    pub line: Vec<Move>,
    /// One, but a puzzle about an irmaan may have a second, for its first move.
    pub reasons: Vec<Reason>,
    /// Other moves that finish as fast as the line, by the move's number in the line.
    pub alternatives: Vec<(usize, Vec<Choice>)>,
    /// Every move that does the task in time, at each of the solver's later turns in the line.
    pub sequels: Vec<Vec<Move>>,
    /// The wrong moves at each of those turns. Only a page on which the line is played out asks for them.
    pub later_mistakes: Vec<Vec<Mistake>>,
    /// Every wrong first move, once.
    pub mistakes: Vec<Mistake>,
    /// The one or two of those that a solver is likeliest to try.
    pub tempting: Vec<Mistake>,
    /// In a defence: if the solver passed, the opponent would win in so many moves, starting with this one.
    pub danger: Option<(Move, u8)>,
    /// For an irmaan, the pieces that it may take first whatever the reply; none if that depends on the reply.
    pub first_captures: Option<Points>,
}

impl Facts {
    pub fn idea(&self) -> Option<Idea> {
        self.reasons.last().map(|reason| reason.idea())
    }

    /// Of the wrong moves that are proved to lose, how long the most stubborn holds out.
    pub fn slowest_loss(&self) -> Option<u8> {
        self.mistakes.iter().filter_map(|mistake| mistake.loses_in).max()
    }
}

/// A move, or with `any_capture` a slide that may take whichever piece it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub played: Move,
    pub any_capture: bool,
}

impl Choice {
    /// Shortens legal `moves`: a slide that is there with every capture stands once.
    pub fn gather(position: &Position, moves: &[Move]) -> Vec<Self> {
        let targets = position.count(position.turn().other());
        let takes_any = |m: &Move| {
            m.capture().is_some() && moves.iter().filter(|other| other.bare() == m.bare()).count() == targets
        };
        let choice = |m: &Move| {
            if takes_any(m) { Self { played: m.bare(), any_capture: true } } else { Self::from(*m) }
        };
        let mut choices: Vec<Self> = moves.iter().map(choice).collect();
        choices.sort();
        choices.dedup();
        choices
    }
}

impl From<Move> for Choice {
    fn from(played: Move) -> Self {
        Self { played, any_capture: false }
    }
}
