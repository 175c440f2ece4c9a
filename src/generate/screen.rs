//! Each kind's screen: the fast search's opinion of a position's answer. The checker has the last word.

use super::scatter::Material;
use crate::game::{FEWEST_ENEMIES_FOR_AN_IRMAAN, Form, Game, LOSING_COUNT, Move, Position};
use crate::puzzle::{Kind, LOSS_HORIZON, Level};
use crate::search::{
    FirstJareSearch, IrmaanSearch, PieceSearch, Searched, Shuttle, Standing, Verdict, WinSearch, verdict,
    verdict_after,
};

/// A position that takes the fast search longer than this would keep the plain checker far too long.
const WIN_NODES: u64 = 60_000;
const IRMAAN_NODES: u64 = 6_000;
/// A defence is known to save the game if the defender then wins within so many moves.
const RECOVERY_MOVES: u8 = 7;
/// Up to this length a win is quicker to look for than the loss after each other slide.
const SHORT_WIN: u8 = 3;
/// A defence must hold this much longer than it is asked to.
const GRACE: u8 = 2;
/// The moving piece, and two for each jare.
const PIECES_IN_A_RUNNING_SHUTTLE: usize = 5;

pub struct Screen {
    kind: Kind,
    wins: WinSearch,
    irmaans: IrmaanSearch,
    first_jares: FirstJareSearch,
    pieces: PieceSearch,
    /// Whether a win must be sharp, and a defence must save the game.
    pub is_strict: bool,
    /// Positions searched so far.
    pub spent: u64,
}

impl Screen {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            wins: WinSearch::new(kind.moves().map_or(0, |moves| moves.clamp(LOSS_HORIZON, 6)), 0),
            irmaans: IrmaanSearch::new(0),
            first_jares: FirstJareSearch::new(),
            pieces: PieceSearch::default(),
            is_strict: false,
            spent: 0,
        }
    }

    /// Every first move that does the task. A position that is too costly has none, and so is passed over.
    pub fn answer(&mut self, position: &Position) -> Vec<Move> {
        self.wins.nodes_left = WIN_NODES;
        self.irmaans.nodes_left = IRMAAN_NODES;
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
        self.spent += WIN_NODES - self.wins.nodes_left;
        self.spent += IRMAAN_NODES - self.irmaans.nodes_left;
        self.spent += self.first_jares.nodes + self.pieces.nodes;
        found.unwrap_or_default()
    }

    fn wins_in(&mut self, position: &Position, moves: u8) -> Searched<Vec<Move>> {
        match position.game() {
            Game::Shax => self.shax_wins_in(position, moves),
            Game::Shisima if verdict(position) == Verdict::Win(moves) => {
                let mut winning = position.moves();
                winning.retain(|&played| verdict_after(position, played) == Verdict::Win(moves));
                Ok(winning)
            }
            Game::Shisima => Ok(Vec::new()),
        }
    }

    fn shax_wins_in(&mut self, position: &Position, moves: u8) -> Searched<Vec<Move>> {
        let must_be_sharp = self.is_strict && moves > 1;
        if must_be_sharp && moves > SHORT_WIN && !self.has_one_slide_that_survives(position)? {
            return Ok(Vec::new());
        }
        if self.wins.shortest(position, position.turn(), moves)? != Some(moves) {
            return Ok(Vec::new());
        }
        if must_be_sharp && moves <= SHORT_WIN && !self.has_one_slide_that_survives(position)? {
            return Ok(Vec::new());
        }
        self.wins.winning_moves(position, moves)
    }

    /// Whether every slide but one loses, whatever it takes. If that one wins, the win is sharp.
    fn has_one_slide_that_survives(&mut self, position: &Position) -> Searched<bool> {
        let mut survivor = None;
        for (played, next) in position.successors() {
            if survivor == Some(played.bare())
                || self.wins.wins(&next, position.turn().other(), LOSS_HORIZON)?
            {
                continue;
            }
            if survivor.replace(played.bare()).is_some() {
                return Ok(false);
            }
        }
        Ok(survivor.is_some())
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
        let holds = if self.is_strict {
            self.all_go_on_to_win(position, &holding)?
        } else {
            self.one_lasts(position, &holding, moves + GRACE)?
        };
        Ok(if holds { holding } else { Vec::new() })
    }

    /// A search cannot prove a draw, and with few pieces there are hardly any, so a win is what shows a game saved.
    fn all_go_on_to_win(&mut self, position: &Position, defences: &[Move]) -> Searched<bool> {
        for &defence in defences {
            if self.wins.shortest(&position.after(defence), position.turn(), RECOVERY_MOVES)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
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

/// The numbers of pieces with which a kind is looked for among scattered endings. With none, it comes from games.
pub fn materials(kind: Kind, level: Level) -> Vec<Material> {
    let (solver, enemy) = match kind {
        Kind::Suran if level == Level::Easy => (4..=6, 3..=6),
        Kind::WinIn(1) => (3..=6, 3..=3),
        // Two captures running take five pieces.
        Kind::WinIn(2) => {
            return [(3, 3), (4, 3), (5, 3), (5, 4)]
                .map(|(solver, enemy)| Material { solver, enemy })
                .to_vec();
        }
        Kind::WinIn(_) => (3..=5, 3..=5),
        Kind::DefendFor(moves) => (3..=LOSING_COUNT + usize::from(moves), 3..=5),
        Kind::Irmaan if level == Level::Easy => (6..=8, 5..=7),
        Kind::Suran
        | Kind::Oodan
        | Kind::Defend
        | Kind::FirstJareIn(_)
        | Kind::Irmaan
        | Kind::GuardedIrmaan
        | Kind::TakeIn(_)
        | Kind::Hold(_)
        | Kind::Remove(_)
        | Kind::IrmaanIn(_) => return Vec::new(),
    };
    solver.flat_map(|solver| enemy.clone().map(move |enemy| Material { solver, enemy })).collect()
}

/// Whether a strict screen asks more of this kind than that it holds.
pub fn has_a_standard(kind: Kind) -> bool {
    matches!(kind, Kind::WinIn(2..) | Kind::DefendFor(_))
}
