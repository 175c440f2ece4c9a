//! One plain search for every aim: the rules' own moves, tried in turn, with a map of what is settled.

use rustc_hash::FxHashMap;

use super::Aim;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Form, Move, Position, Slide};

/// The map stops growing here, at about 100 MB. Past that a proof is slower, and still right.
const REMEMBERED: usize = 3_500_000;

pub struct Prover {
    /// The fewest moves known to be enough, and the fewest not yet known to be too few.
    settled: FxHashMap<(u64, Aim), (u8, u8)>,
    pub nodes_left: u64,
}

impl Prover {
    pub fn new(nodes: u64) -> Self {
        Self { settled: FxHashMap::default(), nodes_left: nodes }
    }

    pub fn spend(&mut self, nodes: u64) -> Result<()> {
        self.nodes_left = self.nodes_left.checked_sub(nodes).ok_or_else(|| {
            Error::new(
                ErrorKind::TooCostly,
                "not proved: the checker reached its limit of positions, so nothing is known either way",
            )
            .with_remedy("use fewer moves or fewer pieces")
        })?;
        Ok(())
    }

    /// Whether the aim is forced within `moves` of the solver's, whoever is to move.
    pub fn forces(&mut self, aim: Aim, position: &Position, moves: u8) -> Result<bool> {
        self.spend(1)?;
        if let Some(decided) = aim.verdict(self, position, moves)? {
            return Ok(decided);
        }
        let key = (position.key(), aim);
        let (enough, open_from) = self.settled.get(&key).copied().unwrap_or((u8::MAX, 0));
        if moves >= enough || moves < open_from {
            return Ok(moves >= enough);
        }
        let forced = if position.turn() == aim.solver {
            self.first_good_move(aim, position, moves)?.is_some()
        } else {
            self.refutation(aim, position, moves)?.is_none()
        };
        if self.settled.len() < REMEMBERED {
            self.settled.insert(key, if forced { (moves, open_from) } else { (enough, moves + 1) });
        }
        Ok(forced)
    }

    /// The first running irmaan of the side to move.
    pub fn running_irmaan(&mut self, position: &Position) -> Result<Option<Slide>> {
        let solver = position.turn();
        for slide in position.slides(solver).filter(|&slide| position.form(slide) == Some(Form::Running)) {
            if self.forces(Aim::irmaan(solver, slide), position, Aim::SHUTTLE_MOVES)? {
                return Ok(Some(slide));
            }
        }
        Ok(None)
    }

    fn first_good_move(&mut self, aim: Aim, position: &Position, moves: u8) -> Result<Option<Move>> {
        for candidate in likeliest_first(position).into_iter().filter(|&m| aim.allows(m)) {
            if self.forces(aim, &position.after(candidate), moves - 1)? {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    /// A reply after which the aim is not forced within `moves`.
    pub fn refutation(&mut self, aim: Aim, position: &Position, moves: u8) -> Result<Option<Move>> {
        let replies = likeliest_first(position);
        if let Some(&spoiler) = replies.iter().find(|&&reply| aim.is_spoiled_by(reply)) {
            return Ok(Some(spoiler));
        }
        for reply in replies {
            if !self.forces(aim, &position.after(reply), moves)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// The fewest moves, up to `within`, that force the aim.
    pub fn fewest(&mut self, aim: Aim, position: &Position, within: u8) -> Result<Option<u8>> {
        for moves in 0..=within {
            if self.forces(aim, position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The quickest way for the side to move to force the aim: a first move, and how many it takes.
    pub fn quickest(&mut self, aim: Aim, position: &Position, within: u8) -> Result<Option<(Move, u8)>> {
        let Some(moves) = self.fewest(aim, position, within)? else { return Ok(None) };
        Ok(self.good_moves(aim, position, moves)?.first().map(|&first| (first, moves)))
    }

    /// Every move, sorted, that is the first of `moves` that force the aim.
    pub fn good_moves(&mut self, aim: Aim, position: &Position, moves: u8) -> Result<Vec<Move>> {
        let mut good = Vec::new();
        for candidate in position.sorted_moves().into_iter().filter(|&m| moves > 0 && aim.allows(m)) {
            if self.forces(aim, &position.after(candidate), moves - 1)? {
                good.push(candidate);
            }
        }
        Ok(good)
    }

    /// The moves that carry on with any running irmaan that stands.
    pub fn irmaan_moves(&mut self, position: &Position) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        for (slide, _) in position.shuttles().into_iter().filter(|&(_, form)| form == Form::Running) {
            moves.extend(self.good_moves(
                Aim::irmaan(position.turn(), slide),
                position,
                Aim::SHUTTLE_MOVES,
            )?);
        }
        Ok(moves)
    }
}

/// The legal moves with captures and blocks first. The order changes the time taken, never a verdict.
fn likeliest_first(position: &Position) -> Vec<Move> {
    let own = position.threats(position.turn());
    let danger = position.threats(position.turn().other());
    let mut moves = position.moves();
    moves.sort_by_key(|m| match m.target() {
        Some(to) if m.taken().is_some() || (m.slide().is_none() && own.has(to)) => 0,
        Some(to) if danger.has(to) => 1,
        _ => 2,
    });
    moves
}
