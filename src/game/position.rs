//! A legal position of either game, and what both games' rules have in common.

use std::fmt;

use super::{Board, BySide, Game, Line, Move, NoJare, Point, Points, Setup, Side, Slide};
use crate::error::{Error, Result};
use crate::input::named_enum;

named_enum! {
    /// The stage of a game. Shisima only ever slides.
    pub enum Phase as "phase" {
        Placing = "placing",
        Removing = "removing",
        Sliding = "sliding",
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Neither side won.
    Draw,
}

/// A position whose counts, phase and turn obey the rules. It carries no history,
/// and prints in the notation that [`Position::parse`] reads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) game: Game,
    pub(super) pieces: BySide<Points>,
    pub(super) turn: Side,
    pub(super) phase: Phase,
    /// This and `no_jare` are forgotten once sliding starts, so that equal positions compare equal.
    pub(super) first_jare: Option<Side>,
    pub(super) no_jare: NoJare,
    pub(super) called: bool,
}

impl Position {
    /// The position before the first move.
    pub fn start(game: Game) -> Self {
        Self::start_under(game, NoJare::default())
    }

    /// The start, under shax's one rule option. Shisima has none, and ignores it.
    pub fn start_under(game: Game, no_jare: NoJare) -> Self {
        (game.rules().start)(no_jare)
    }

    /// Reads `start`, or a position such as `black: a1 d1 g4; white: b2 d2 f4; turn: black`.
    pub fn parse(game: Game, text: &str) -> Result<Self> {
        Setup::parse(game, text)?.validate()
    }

    /// As `parse`, under `no_jare` unless the text has a rule of its own.
    pub(crate) fn parse_under(game: Game, text: &str, no_jare: NoJare) -> Result<Self> {
        Setup::parse_under(game, text, no_jare)?.validate()
    }

    /// Why asking for the rule `no_jare` changed nothing in a game from this position, if it did not.
    pub(crate) fn why_not_under(&self, no_jare: NoJare) -> Option<&'static str> {
        if no_jare == self.no_jare || no_jare == NoJare::default() {
            None
        } else if !self.game.has_rule_option() {
            Some("the rule is shax's")
        } else if self.phase == Phase::Sliding {
            Some("the sliding has started")
        } else {
            Some("the position has a rule of its own")
        }
    }

    /// The game that this is a position of.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The side whose piece stands on `point`.
    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side).has(point))
    }

    /// How many pieces `side` has on the board.
    pub fn count(&self, side: Side) -> usize {
        self.pieces(side).len()
    }

    /// How the game ended, if it has. Repetition is not seen, since a position has no history.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.game.rules().outcome)(self)
    }

    /// Every legal move, in no promised order. Each choice of capture is a move of its own.
    pub fn moves(&self) -> Vec<Move> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        (self.game.rules().moves)(self)
    }

    /// Every legal move with the position that it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Move, Self)> + use<> {
        let position = *self;
        self.moves().into_iter().map(move |m| (m, position.after(m)))
    }

    /// The position after `played`, or the rule that the move breaks.
    pub fn play(&self, played: Move) -> Result<Self> {
        if self.moves().contains(&played) {
            return Ok(self.after(played));
        }
        Err(Error::input(format!("{played} is illegal: {}", self.broken_rule(played))))
    }

    /// The caller answers for the counts.
    pub(crate) fn sliding(game: Game, pieces: BySide<Points>, turn: Side) -> Self {
        Self {
            game,
            pieces,
            turn,
            phase: Phase::Sliding,
            first_jare: None,
            no_jare: NoJare::Dead,
            called: false,
        }
    }

    /// Plays a move known to be legal.
    pub(crate) fn after(&self, played: Move) -> Self {
        let mut next = Self { turn: self.turn.other(), called: played == Move::Call, ..*self };
        let own = self.turn;
        let enemy = self.turn.other();
        if let Move::Slide { from, .. } = played {
            next.pieces[own] = next.pieces[own] - from;
        }
        if let Some(to) = played.target() {
            next.pieces[own] = next.pieces[own] | to;
        }
        if let Some(taken) = played.taken() {
            next.pieces[enemy] = next.pieces[enemy] - taken;
        }
        if self.phase != Phase::Sliding {
            (self.game.rules().advance_phase)(&mut next, played);
        }
        next
    }

    /// The same board with the other side to move: no legal move, but the way to ask what is threatened.
    pub(crate) fn passed(&self) -> Self {
        Self { turn: self.turn.other(), called: false, ..*self }
    }

    pub(crate) fn sorted_moves(&self) -> Vec<Move> {
        let mut moves = self.moves();
        moves.sort();
        moves
    }

    /// Puts moves in an order that turning the board or swapping its colours does not change, as their names' would.
    pub(crate) fn sort_by_result(&self, moves: &mut [Move]) {
        moves.sort_by_cached_key(|&played| (self.after(played).class(), played));
    }

    pub(crate) fn board(&self) -> &'static Board {
        self.game.board()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn first_jare(&self) -> Option<Side> {
        self.first_jare
    }

    pub(crate) fn no_jare(&self) -> NoJare {
        self.no_jare
    }

    /// Whether the side to move owes the other a way.
    pub(crate) fn called(&self) -> bool {
        self.called
    }

    pub(crate) fn pieces(&self, side: Side) -> Points {
        self.pieces[side]
    }

    pub(crate) fn pieces_on_the_board(&self) -> usize {
        (self.pieces.black | self.pieces.white).len()
    }

    pub(crate) fn empty(&self) -> Points {
        self.board().points - self.pieces.black - self.pieces.white
    }

    /// The steps that `side`'s pieces have room for, whoever is to move.
    pub(crate) fn slides(&self, side: Side) -> impl Iterator<Item = Slide> + use<> {
        let board = self.board();
        let empty = self.empty();
        let steps =
            move |from| (board.neighbours(from) & empty).into_iter().map(move |to| Slide { from, to });
        self.pieces(side).into_iter().flat_map(steps)
    }

    /// Whether `side`'s slide ends in three in a line.
    pub(crate) fn closes(&self, side: Side, slide: Slide) -> bool {
        self.board().completes(self.pieces(side) - slide.from, slide.to)
    }

    /// The lines that a move makes. One made in giving a way counts for nothing.
    pub(crate) fn lines_made(&self, played: Move) -> Vec<Line> {
        if self.called {
            return Vec::new();
        }
        let Some(target) = played.target() else { return Vec::new() };
        self.board().lines_completed(self.after(played).pieces(self.turn), target).collect()
    }

    /// The empty points on which `side` could make three in a line, were it to place or to slide now.
    pub(crate) fn threats(&self, side: Side) -> Points {
        match self.phase {
            Phase::Placing => {
                self.empty().into_iter().filter(|&to| self.board().completes(self.pieces(side), to)).collect()
            }
            Phase::Removing | Phase::Sliding => {
                self.slides(side).filter(|&s| self.closes(side, s)).map(|s| s.to).collect()
            }
        }
    }

    /// How many captures `side` still needs in order to win: none in a game without captures.
    pub(crate) fn captures_needed(&self, side: Side) -> usize {
        let losing_count = self.game.rules().losing_count;
        losing_count.map_or(0, |losing| self.count(side.other()).saturating_sub(losing))
    }

    /// The whole position in one word, for tables.
    pub(crate) fn key(&self) -> u64 {
        let shift = self.board().points.0.trailing_zeros();
        let state = self.turn as u64
            | u64::from(self.called) << 1
            | (self.phase as u64) << 2
            | self.first_jare.map_or(0, |side| side as u64 + 1) << 4
            | (self.no_jare as u64) << 6
            | (self.game as u64) << 7;
        self.pieces.black.0 >> shift | (self.pieces.white.0 >> shift) << 24 | state << 48
    }

    pub(crate) fn image(&self, symmetry: usize) -> Self {
        Self { pieces: self.pieces.map(|set| self.board().image(set, symmetry)), ..*self }
    }

    pub(crate) fn colours_swapped(&self) -> Self {
        Self {
            pieces: self.pieces.swapped(),
            turn: self.turn.other(),
            first_jare: self.first_jare.map(Side::other),
            ..*self
        }
    }

    /// Equal for two positions just when a symmetry and a swap of colours turn one into the other.
    pub(crate) fn class(&self) -> u64 {
        let black_to_move = if self.turn == Side::Black { *self } else { self.colours_swapped() };
        (0..Board::SYMMETRIES).map(|symmetry| black_to_move.image(symmetry).key()).fold(u64::MAX, u64::min)
    }

    /// A position of shax in this class, if there is one.
    pub(crate) fn of_class(class: u64) -> Option<Self> {
        let points = |shift: u32| Points(class >> shift & 0xff_ffff);
        let state = class >> 48;
        let setup = Setup {
            pieces: BySide { black: points(0), white: points(24) },
            turn: Some(Side::Black),
            phase: Phase::ALL.get((state >> 2 & 3) as usize).copied(),
            called: state & 2 != 0,
            ..Setup::empty(Game::Shax)
        };
        // While pieces are placed, their numbers tell whose turn it is.
        let swapped = Setup { pieces: setup.pieces.swapped(), turn: Some(Side::White), ..setup };
        setup.validate().or_else(|_| swapped.validate()).ok().filter(|position| position.class() == class)
    }

    fn broken_rule(&self, played: Move) -> String {
        let mover = self.turn.title();
        match (self.phase, played) {
            _ if self.outcome().is_some() => "the game is over".into(),
            (Phase::Sliding, Move::Slide { from, .. }) if self.owner(from) != Some(self.turn) => {
                format!("it is {mover}'s turn, and {mover} has no piece on {from}")
            }
            (Phase::Sliding, Move::Slide { from, to, .. }) if !self.board().neighbours(from).has(to) => {
                format!("a piece slides one step along a line, and {to} is not next to {from}")
            }
            (Phase::Sliding, Move::Slide { to, .. }) | (Phase::Placing, Move::Place(to))
                if self.owner(to).is_some() =>
            {
                format!("a piece goes only to an empty point, and {to} is taken")
            }
            _ => (self.game.rules().broken_rule)(self, played),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(*self).fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} [{self}]", self.game)
    }
}
