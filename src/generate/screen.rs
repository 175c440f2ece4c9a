//! Each kind's screen: the fast search's opinion of a position's answer. The checker has the last word.
//! And each kind's standard: what a puzzle must be to go into the store.

use super::worth::{Boards, Merit};
use crate::game::{FEWEST_ENEMIES_FOR_AN_IRMAAN, Form, Game, LOSING_COUNT, Move, Position};
use crate::puzzle::{Idea, Kind};
use crate::search::{
    FirstJareSearch, IrmaanSearch, PieceSearch, Searched, Shuttle, Standing, Verdict, WinSearch, verdict,
    verdict_after,
};

/// A position that takes the fast search longer than this would keep the plain checker far too long.
const WIN_NODES: u64 = 60_000;
const IRMAAN_NODES: u64 = 6_000;
/// A defence must hold this much longer than it is asked to.
const GRACE: u8 = 2;
/// The moving piece, and two for each jare.
const PIECES_IN_A_RUNNING_SHUTTLE: usize = 5;

pub struct Screen {
    pub kind: Kind,
    wins: WinSearch,
    irmaans: IrmaanSearch,
    first_jares: FirstJareSearch,
    pieces: PieceSearch,
    /// What its budgets are multiplied by.
    pub patience: u64,
    /// Positions searched so far.
    pub spent: u64,
}

impl Screen {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            wins: WinSearch::new(kind.moves().map_or(0, |moves| moves.clamp(5, 6)), 0),
            irmaans: IrmaanSearch::new(0),
            first_jares: FirstJareSearch::new(),
            pieces: PieceSearch::default(),
            patience: 1,
            spent: 0,
        }
    }

    pub fn with_patience(kind: Kind, patience: u64) -> Self {
        Self { patience, ..Self::new(kind) }
    }

    /// Every first move that does the task. A position that is too costly has none, and so is passed over.
    pub fn answer(&mut self, position: &Position) -> Vec<Move> {
        self.wins.nodes_left = WIN_NODES * self.patience;
        self.irmaans.nodes_left = IRMAAN_NODES * self.patience;
        self.first_jares.nodes = 0;
        self.pieces.nodes = 0;
        let found = match self.kind {
            Kind::Suran => Ok(surans(position)),
            Kind::Oodan => Ok(ways(position)),
            Kind::WinIn(moves) => self.wins_in(position, moves),
            Kind::Defend => Ok(moves_that_do_not_lose(position)),
            Kind::DefendFor(moves) => self.defences(position, moves),
            Kind::FirstJareIn(moves) => Ok(self.first_jares_in(position, moves)),
            Kind::Irmaan => self.only_irmaan(position, Form::Running),
            Kind::GuardedIrmaan => {
                self.only_irmaan(position, Form::Guarded).map(|moves| Move::distinct(&moves))
            }
            Kind::IrmaanIn(moves) => self.irmaan_builders(position, moves),
            Kind::TakeIn(moves) | Kind::Remove(moves) => Ok(self.piece_winners(position, moves)),
            Kind::Hold(moves) => Ok(self.holds(position, moves)),
        };
        self.spent += WIN_NODES * self.patience - self.wins.nodes_left;
        self.spent += IRMAAN_NODES * self.patience - self.irmaans.nodes_left;
        self.spent += self.first_jares.nodes + self.pieces.nodes;
        found.unwrap_or_default()
    }

    fn wins_in(&mut self, position: &Position, moves: u8) -> Searched<Vec<Move>> {
        match position.game() {
            Game::Shax if self.wins.shortest(position, position.turn(), moves)? == Some(moves) => {
                self.wins.winning_moves(position, moves)
            }
            Game::Shisima if verdict(position) == Verdict::Win(moves) => {
                let mut winning = position.moves();
                winning.retain(|&played| verdict_after(position, played) == Verdict::Win(moves));
                Ok(winning)
            }
            Game::Shax | Game::Shisima => Ok(Vec::new()),
        }
    }

    fn first_jares_in(&mut self, position: &Position, moves: u8) -> Vec<Move> {
        if position.first_jare().is_some() || self.first_jares.forces(position, moves - 1) {
            return Vec::new();
        }
        self.first_jares.forcing_moves(position, moves)
    }

    fn only_irmaan(&mut self, position: &Position, wanted: Form) -> Searched<Vec<Move>> {
        if too_few_enemies(position) || !position.shuttles().iter().any(|&(_, form)| form == wanted) {
            return Ok(Vec::new());
        }
        let mut contenders = self.irmaans.survey(position)?;
        contenders.retain(|shuttle| shuttle.standing != Standing::No);
        match contenders[..] {
            [Shuttle { slide, form, standing: Standing::Irmaan }] if form == wanted => {
                self.irmaans.keeping_moves(position, slide)
            }
            _ => Ok(Vec::new()),
        }
    }

    fn irmaan_builders(&mut self, position: &Position, moves: u8) -> Searched<Vec<Move>> {
        let mut builders = Vec::new();
        let too_few_pieces = position.count(position.turn()) < PIECES_IN_A_RUNNING_SHUTTLE;
        if too_few_pieces || too_few_enemies(position) || self.irmaans.forces(position, moves - 1)? {
            return Ok(builders);
        }
        for first in position.sorted_moves() {
            if Move::distinct(&builders).len() < 2 && self.irmaans.forces_after(position, first, moves)? {
                builders.push(first);
            }
        }
        Ok(builders)
    }

    fn piece_winners(&mut self, position: &Position, moves: u8) -> Vec<Move> {
        if !self.pieces.winning_moves(position, moves - 1).is_empty() {
            return Vec::new();
        }
        self.pieces.winning_moves(position, moves)
    }

    fn holds(&mut self, position: &Position, moves: u8) -> Vec<Move> {
        let mut holding = position.sorted_moves();
        let mut keep_those_that_hold = |within: u8| {
            holding.retain(|&played| !self.pieces.wins(&position.after(played), within));
            holding.len()
        };
        let holds = surans(position).is_empty()
            && keep_those_that_hold(moves - 1) > 1
            && keep_those_that_hold(moves) == 1
            && keep_those_that_hold(moves + GRACE) == 1;
        if holds { holding } else { Vec::new() }
    }

    fn defences(&mut self, position: &Position, moves: u8) -> Searched<Vec<Move>> {
        let attacker = position.turn().other();
        if position.captures_needed(attacker) > usize::from(moves) {
            return Ok(Vec::new());
        }
        let mut holding = Vec::new();
        let mut needs_all_moves = false;
        for candidate in position.sorted_moves() {
            let next = position.after(candidate);
            match self.wins.shortest(&next, attacker, moves)? {
                // A move that wins on the spot makes a poor lesson in defence.
                None if next.outcome().is_some() => return Ok(Vec::new()),
                None => holding.push(candidate),
                Some(loss) => needs_all_moves |= loss == moves,
            }
            if Move::distinct(&holding).len() > 1 {
                return Ok(Vec::new());
            }
        }
        if !needs_all_moves {
            return Ok(Vec::new());
        }
        let lasts = self.one_lasts(position, &holding, moves + GRACE)?;
        Ok(if lasts { holding } else { Vec::new() })
    }

    fn one_lasts(&mut self, position: &Position, defences: &[Move], moves: u8) -> Searched<bool> {
        for &defence in defences {
            if !self.wins.wins(&position.after(defence), position.turn().other(), moves)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn too_few_enemies(position: &Position) -> bool {
    position.count(position.turn().other()) < FEWEST_ENEMIES_FOR_AN_IRMAAN
}

fn surans(position: &Position) -> Vec<Move> {
    let mut captures = position.moves();
    captures.retain(|played| played.taken().is_some());
    Move::distinct(&captures)
}

fn ways(position: &Position) -> Vec<Move> {
    let legal = position.sorted_moves();
    let some_slide_gives_none = legal.len() < position.slides(position.turn()).count();
    if some_slide_gives_none { legal } else { Vec::new() }
}

fn moves_that_do_not_lose(position: &Position) -> Vec<Move> {
    let mut moves = position.moves();
    if moves.len() < 2 {
        return Vec::new();
    }
    moves.retain(|&played| !matches!(verdict_after(position, played), Verdict::Loss(_)));
    moves
}

/// Where a kind's positions come from, and what its answer must be worth.
pub fn standard(kind: Kind) -> (Boards, Merit) {
    let beaten_in = |moves: u8| 3..=(LOSING_COUNT + usize::from(moves)).min(5);
    match kind {
        Kind::Suran | Kind::Defend => (Boards::Games, Merit::Proved),
        Kind::Oodan => (Boards::Calls, Merit::Proved),
        Kind::Irmaan | Kind::GuardedIrmaan | Kind::IrmaanIn(_) => (Boards::Games, Merit::Proved),
        Kind::FirstJareIn(_) => (Boards::Games, Merit::Wins),
        Kind::WinIn(1) => (Boards::Endings(3..=6, beaten_in(1)), Merit::Proved),
        Kind::WinIn(moves) => (Boards::Endings(3..=6, beaten_in(moves)), Merit::WinsAlone),
        Kind::DefendFor(moves) => (Boards::Endings(beaten_in(moves), 3..=6), Merit::Saves),
        Kind::TakeIn(1) => (Boards::Crowded, Merit::WinsByItsCapture),
        Kind::TakeIn(_) | Kind::Remove(_) => (Boards::Crowded, Merit::WinsAlone),
        Kind::Hold(_) => (Boards::Crowded, Merit::Saves),
    }
}

/// Ideas that a kind often has, though seldom in a puzzle that meets its standard.
pub fn plainer_ideas(kind: Kind) -> &'static [Idea] {
    use Idea::{
        BackAndForth, CaptureFirst, GetThereFirst, OpenAndClose, OutOfReach, TakeTheBlocker, TakeTheThreat,
        TwoThreats,
    };
    match kind {
        Kind::WinIn(2) => &[CaptureFirst, TakeTheThreat, TakeTheBlocker, BackAndForth],
        Kind::WinIn(3..) => {
            &[TwoThreats, OutOfReach, GetThereFirst, OpenAndClose, TakeTheBlocker, BackAndForth]
        }
        Kind::WinIn(..2)
        | Kind::Defend
        | Kind::DefendFor(_)
        | Kind::Suran
        | Kind::Oodan
        | Kind::FirstJareIn(_) => &[],
        Kind::Irmaan | Kind::GuardedIrmaan | Kind::IrmaanIn(_) => &[],
        Kind::TakeIn(_) | Kind::Hold(_) | Kind::Remove(_) => &[],
    }
}
