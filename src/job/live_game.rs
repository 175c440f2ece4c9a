//! A game in progress.

use std::fmt;

use super::Hint;
use crate::art::marked_text_board;
use crate::chance::Chance;
use crate::error::{Error, Result};
use crate::game::{Move, Outcome, Phase, Point, Position, Reading, Record, Side};
use crate::search::tables::Tables;
use crate::search::{Strength, choose_move};

/// The same position, with the same side to move, draws when it stands for this time.
const DRAWING_REPETITION: usize = 3;

/// A game between two people, or a person and the computer. Unlike a [`Position`], it has a history.
///
/// ```
/// use pebblepress::{Game, Match, Move, Position, Side, Strength};
///
/// let mut game = Match::new(Position::start(Game::Shisima)).with_computer(Side::White, Strength::Hard, 7);
/// game.play(Move::parse(Game::Shisima, "D-O")?)?;
/// assert_eq!(game.let_computer_move()?.map(|played| played.to_string()), Some("B-C".into()));
/// assert!(game.undo());
/// assert_eq!(game.moves_played(), 0);
/// # Ok::<(), pebblepress::Error>(())
/// ```
#[derive(Debug)]
pub struct Match {
    record: Record,
    computer: Option<Computer>,
    source: Option<Source>,
    tables: Tables,
}

/// The record that a game went on from. New moves are added to its text, so that all else in it stays.
#[derive(Debug)]
struct Source {
    record: Record,
    text: String,
    /// The text without the `*` that says the game is unfinished, and with the rule that it is played under.
    open_text: String,
}

#[derive(Debug)]
struct Computer {
    side: Side,
    strength: Strength,
    chance: Chance,
}

/// How a [`Match`] ended. It prints as an English sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This side won on the board.
    Won(Side),
    /// This side gave up.
    Resigned(Side),
    /// Shax's board filled with no jare, which is a draw.
    NoJare,
    /// The same position stood for the third time, which is a draw.
    Repetition,
    /// The record that the game was resumed from gives this result.
    Recorded(Outcome),
}

impl Match {
    /// A game between two people, from this position.
    pub fn new(start: Position) -> Self {
        Self { record: Record::new(start), computer: None, source: None, tables: Tables::NONE }
    }

    pub(super) fn resumed(reading: Reading, text: String) -> Self {
        let mut open_text = text.clone();
        if let Some(star) = reading.star_at {
            open_text.remove(star);
        }
        if reading.lacks_its_start() {
            open_text.insert_str(0, &format!("[{}]\n", reading.record.start));
        }
        let record = reading.record;
        let source = Source { record: record.clone(), text, open_text };
        Self { record, computer: None, source: Some(source), tables: Tables::NONE }
    }

    /// Gives `side` to the computer. The same seed and moves get the same replies, in one version of this crate.
    #[must_use]
    pub fn with_computer(self, side: Side, strength: Strength, seed: u64) -> Self {
        Self { computer: Some(Computer { side, strength, chance: Chance::new(seed, 0) }), ..self }
    }

    /// Lets the hard player and the hints use shax's solved tables.
    #[must_use]
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { tables, ..self }
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.record.current()
    }

    /// How many single moves have been played.
    pub fn moves_played(&self) -> usize {
        self.record.turns.len()
    }

    /// The moves that have been played, in order.
    pub fn moves(&self) -> Vec<Move> {
        self.record.turns.iter().map(|turn| turn.played).collect()
    }

    /// What its record says before the first move, and then of each move. Most are empty.
    pub fn comments(&self) -> Vec<String> {
        let of_the_moves = self.record.turns.iter().map(|turn| turn.remarks.printed());
        [self.record.preface.printed()].into_iter().chain(of_the_moves).collect()
    }

    /// The legal moves, sorted, with each slide once and without its capture.
    pub fn choices(&self) -> Vec<Move> {
        Move::distinct(&self.position().moves())
    }

    /// The pieces that a slide without its capture could take, sorted. There are none unless it makes a jare.
    pub fn captures_after(&self, slide: Move) -> Vec<Point> {
        let moves = self.position().sorted_moves();
        moves.into_iter().filter(|played| played.bare() == slide).filter_map(Move::capture).collect()
    }

    /// The last move that was played.
    pub fn last_move(&self) -> Option<Move> {
        self.record.turns.last().map(|turn| turn.played)
    }

    /// The [`text_board`](crate::text_board), with the last move's points in brackets, and with or without ANSI colours.
    pub fn marked_text_board(&self, is_coloured: bool) -> String {
        marked_text_board(&self.position(), self.last_move(), is_coloured)
    }

    /// An English sentence on what the player to move must do, where that changes during the game.
    pub fn situation(&self) -> Option<String> {
        let position = self.position();
        (position.game().rules().situation)(&position)
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let position = self.position();
        let repetition_draws = position.game().rules().third_repetition_draws || self.computer.is_some();
        match position.outcome() {
            Some(Outcome::Win(winner)) => Some(Ending::Won(winner)),
            Some(Outcome::Draw) => Some(Ending::NoJare),
            None if self.record.resigned => Some(Ending::Resigned(position.turn())),
            None if self.record.result.is_some() => self.record.result.map(Ending::Recorded),
            None if repetition_draws && self.record.repetitions() >= DRAWING_REPETITION => {
                Some(Ending::Repetition)
            }
            None => None,
        }
    }

    /// Plays a move for the side to move, or says which rule it breaks. While removing, a bare point is a removal.
    pub fn play(&mut self, played: Move) -> Result<()> {
        if self.ending().is_some() {
            return Err(Error::input(format!("{played} is illegal: the game is over")));
        }
        match played {
            Move::Place(point) if self.position().phase() == Phase::Removing => {
                self.record.push(Move::Remove(point))
            }
            _ => self.record.push(played),
        }
    }

    /// Plays the computer's move and gives it, if it is the computer's turn in an unfinished game.
    pub fn let_computer_move(&mut self) -> Result<Option<Move>> {
        if self.ending().is_some() {
            return Ok(None);
        }
        let turn = self.position().turn();
        let Some(computer) = self.computer.as_mut().filter(|computer| computer.side == turn) else {
            return Ok(None);
        };
        let Some(played) = choose_move(&self.record, computer.strength, &self.tables, &mut computer.chance)?
        else {
            return Ok(None);
        };
        self.record.push(played)?;
        Ok(Some(played))
    }

    /// A good move and the reason for it, unless the game is over.
    pub fn hint(&self) -> Result<Option<Hint>> {
        if self.ending().is_some() {
            return Ok(None);
        }
        Hint::for_the_end_of(&self.record, &self.tables)
    }

    /// The side to move gives up, unless the game is over.
    pub fn resign(&mut self) {
        if self.ending().is_none() {
            self.record.resigned = true;
        }
    }

    /// Takes back a resignation, or else a person's last move and the computer's since. False if there is none.
    pub fn undo(&mut self) -> bool {
        let had_result = self.record.result.take().is_some() && self.position().outcome().is_none();
        if std::mem::take(&mut self.record.resigned) || had_result {
            return true;
        }
        let computers_side = self.computer.as_ref().map(|computer| computer.side);
        let was_a_persons = |moves: &usize| Some(self.record.after(*moves).turn()) != computers_side;
        let Some(moves) = (0..self.moves_played()).rfind(was_a_persons) else { return false };
        self.record.turns.truncate(moves);
        true
    }

    /// The text of the game's record, which [`DiagramJob::record`](crate::DiagramJob::record) reads.
    pub fn to_record(&self) -> String {
        match &self.source {
            Some(source) if source.record == self.record => source.text.clone(),
            Some(source) if self.keeps_its_source() => {
                format!(
                    "{}\n{}",
                    source.open_text.trim_end(),
                    self.record.text_after(source.record.turns.len())
                )
            }
            _ => self.record.to_string(),
        }
    }

    /// Whether [`to_record`](Self::to_record) has all the text of any record that this game was resumed from.
    /// It has not once a move of that record, or its result, has been taken back.
    pub fn keeps_its_source(&self) -> bool {
        self.source.as_ref().is_none_or(|source| {
            let was_unfinished = !source.record.resigned && source.record.result.is_none();
            source.record == self.record
                || (was_unfinished && self.record.turns.starts_with(&source.record.turns))
        })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won(winner) => write!(f, "{} wins.", winner.title()),
            Self::Resigned(loser) => write!(f, "{} resigns. {} wins.", loser.title(), loser.other().title()),
            Self::Recorded(Outcome::Win(winner)) => write!(f, "The record says that {} won.", winner.title()),
            Self::Recorded(Outcome::Draw) => f.write_str("The record says that the game was drawn."),
            Self::NoJare => f.write_str("The board is full and nobody made a jare: the game is drawn."),
            Self::Repetition => f.write_str("The same position for the third time: the game is drawn."),
        }
    }
}
