//! Plays the answer out: the main line, and other ways to finish it. A turned copy of a puzzle gets the same line,
//! turned, and so has the same idea.

use super::{Choice, Explainer, Facts};
use crate::error::Result;
use crate::game::{Move, Points, Position};
use crate::proof::{Aim, Task};

impl Explainer<'_> {
    /// Adds the rest of the line to its first move, with the other ways to finish as fast.
    pub(super) fn play_out(&mut self, facts: &mut Facts) -> Result<()> {
        let Some((aim, moves)) = self.proof.task.forcing() else { return Ok(()) };
        let mut position = self.proof.position.after(facts.line[0]);
        for left in (0..moves).rev() {
            if position.outcome().is_some() || aim.is_past(&position) {
                break;
            }
            let Some(reply) = self.longest_defence(aim, &position, left)? else { break };
            facts.line.push(reply);
            position = position.after(reply);
            let good = self.prover.good_moves(aim, &position, left)?;
            let Some(played) = likeliest_sequel(&position, &facts.line, &good) else { break };
            // Where any capture will do, the key says so once for all puzzles.
            let mut others = Choice::gather(&position, &good);
            others.retain(|other| other.played != played && other.played != played.bare());
            // Taking another piece with the same slide is no second way to win one.
            if self.proof.task.is_about_a_piece() {
                others.retain(|other| other.played.bare() != played.bare());
            }
            if !others.is_empty() && !aim.is_shuttle() {
                facts.alternatives.push((facts.line.len() + 1, others));
            }
            facts.line.push(played);
            facts.sequels.push(good);
            position = position.after(played);
        }
        Ok(())
    }

    /// Of the replies that hold out longest, the one that a player would think of: it stops a threat, or makes one.
    fn longest_defence(&mut self, aim: Aim, position: &Position, left: u8) -> Result<Option<Move>> {
        let threats = position.threats(aim.solver);
        let mut replies = position.moves();
        position.sort_by_result(&mut replies);
        replies.sort_by_cached_key(|&reply| {
            let next = position.after(reply);
            let left_standing = (next.threats(aim.solver) & threats).len();
            (left_standing, reply.taken().is_none(), next.threats(aim.solver.other()).is_empty())
        });
        if aim.is_shuttle() || left == 0 {
            return Ok(replies.first().copied());
        }
        for reply in replies {
            if !self.prover.forces(aim, &position.after(reply), left - 1)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// What the opponent threatens in a defence.
    pub(super) fn danger(&mut self) -> Result<Option<(Move, u8)>> {
        let Task::Hold { danger, moves } = self.proof.task else { return Ok(None) };
        self.prover.quickest(danger, &self.proof.position.passed(), moves)
    }

    pub(super) fn first_captures(&mut self) -> Result<Option<Points>> {
        let Task::Shuttle { aim, .. } = self.proof.task else { return Ok(None) };
        let taken = |moves: &[Move]| moves.iter().filter_map(|m| m.taken()).collect::<Points>();
        if self.proof.playable[0].taken().is_some() {
            return Ok(Some(taken(&self.proof.playable)));
        }
        // The first slide opens the jare, so the capture comes after a reply.
        let mut always = self.proof.position.pieces(aim.solver.other());
        for (_, next) in self.proof.position.after(self.proof.playable[0]).successors() {
            always = always & taken(&self.prover.good_moves(aim, &next, Aim::SHUTTLE_MOVES - 1)?);
        }
        Ok(Some(always))
    }
}

/// The move among `good` that carries on as the line began: the same piece sliding back, if that will do.
fn likeliest_sequel(position: &Position, line: &[Move], good: &[Move]) -> Option<Move> {
    let mut good = good.to_vec();
    position.sort_by_result(&mut good);
    let back = line[line.len() - 2].slide().map(|slide| slide.back());
    let slides_back = |played: &&Move| back.is_some() && played.slide() == back;
    good.iter().find(slides_back).or(good.first()).copied()
}
