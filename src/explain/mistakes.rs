//! What goes wrong after each first move that is not the answer.

use super::{Explainer, Facts};
use crate::error::Result;
use crate::game::{Form, Move, Phase, Points, Position};
use crate::proof::{Aim, Goal, Prover, Task};

/// A wrong move is said to lose only if the opponent then wins within so many moves.
const LOSS_HORIZON: u8 = 5;
/// The same in a game without captures, whose every win is this short and cheap to prove.
const LOSS_HORIZON_WITHOUT_CAPTURES: u8 = 6;
/// A wrong attack is said to lose a piece only if that takes no more moves than a reader would follow unaided.
const PIECE_HORIZON: u8 = 2;

/// In the order in which a key lists them: the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// The reply wins the game.
    LosesAtOnce,
    /// The reply starts a forced win.
    Loses,
    /// The reply wins a piece, or starts to.
    LosesAPiece,
    /// It captures, and so does the reply.
    Traded,
    /// The reply makes the first jare.
    GivesAwayTheFirstJare,
    /// The reply captures, and the task can no longer be done.
    Captured,
    /// The reply stands where the solver meant to go, likewise.
    Blocked,
    /// After some other reply the task cannot be done in time.
    HeldOff,
    /// After some other reply the shuttle can be stopped.
    StoppedLater,
    /// The task could not be done in time even if the opponent passed.
    TooSlow,
    /// It captures, but sliding back does not.
    NoWayBack,
    /// It leaves three pieces joined through the centre, but not straight.
    Bent,
    /// It fills the gap in a line with one of that line's own pieces.
    SameLine,
    /// It makes no three in a line.
    NoLine,
    /// The piece is in a jare at neither end of the slide.
    NoShuttle,
    /// The caller still cannot move.
    NoWay,
}

impl Cause {
    /// That a move does nothing at all tells a reader nothing.
    pub fn is_news(self) -> bool {
        !matches!(self, Self::NoLine | Self::NoShuttle)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub played: Move,
    pub cause: Cause,
    /// The opponent's move that shows it, where one is needed.
    pub reply: Option<Move>,
    /// The opponent's moves to a win, or to winning a piece, where that is proved.
    pub loses_in: Option<u8>,
}

impl Mistake {
    fn plain(played: Move, cause: Cause) -> Self {
        Self { played, cause, reply: None, loses_in: None }
    }

    fn answered(played: Move, cause: Cause, reply: Move) -> Self {
        Self { reply: Some(reply), ..Self::plain(played, cause) }
    }
}

impl Explainer<'_> {
    pub(super) fn mistakes(&mut self) -> Result<Vec<Mistake>> {
        let mut mistakes = Vec::new();
        for played in self.wrong_moves() {
            // A reply that has served already is tried first, so that the key can name it once for several moves.
            let used: Vec<Move> = mistakes.iter().filter_map(|earlier: &Mistake| earlier.reply).collect();
            let next = self.proof.position.after(played);
            let mut replies = next.sorted_moves();
            replies.sort_by_key(|reply| !used.contains(reply));
            let mut trial =
                Trial { prover: self.prover, position: self.proof.position, played, next, replies };
            mistakes.push(trial.mistake(self.proof.task)?);
        }
        Ok(mistakes)
    }

    fn wrong_moves(&self) -> Vec<Move> {
        let position = self.proof.position;
        let answer = &self.proof.answer;
        let mut wrong = position.sorted_moves();
        match self.proof.task {
            // A slide that gives no way is not legal, and is what a pupil would write.
            Task::Free => {
                wrong = position.slides(position.turn()).map(Move::from).collect();
                wrong.retain(|played| !answer.contains(played));
                wrong.sort();
            }
            Task::Close | Task::Shuttle { .. } => {
                wrong.retain(|played| answer.iter().all(|right| right.bare() != played.bare()));
            }
            // Here the piece taken is part of the answer, so the right slide can still be the wrong move.
            Task::Force { .. } | Task::Hold { .. } => wrong.retain(|played| !answer.contains(played)),
        }
        wrong
    }
}

/// What goes wrong at each of the solver's later turns in the line. A move that wins the game is no mistake, and
/// one that leaves a shuttle is not tried: it may win too, though it is not the task.
pub fn later_mistakes(
    prover: &mut Prover,
    start: Position,
    task: Task,
    facts: &Facts,
) -> Result<Vec<Vec<Mistake>>> {
    let Some((aim, moves)) = task.forcing() else { return Ok(Vec::new()) };
    let mut position = start;
    let mut turns = Vec::new();
    for ((pair, good), left) in facts.line.chunks(2).zip(&facts.sequels).zip((1..moves).rev()) {
        position = position.after(pair[0]).after(pair[1]);
        let mut mistakes = Vec::new();
        for played in position.sorted_moves() {
            let next = position.after(played);
            if good.contains(&played) || next.outcome().is_some() || !aim.allows(played) {
                continue;
            }
            let mut trial = Trial { prover, position, played, next, replies: next.sorted_moves() };
            mistakes.push(match played.slide() {
                Some(slide) if aim.is_shuttle() => trial.failed_shuttle(aim, slide.from.into())?,
                _ => trial.mistake(Task::Force { aim, moves: left })?,
            });
        }
        turns.push(mistakes);
    }
    Ok(turns)
}

/// One wrong move, and the replies to it in the order in which to try them.
struct Trial<'a> {
    prover: &'a mut Prover,
    position: Position,
    played: Move,
    next: Position,
    replies: Vec<Move>,
}

impl Trial<'_> {
    fn mistake(&mut self, task: Task) -> Result<Mistake> {
        let played = self.played;
        let solver = self.position.turn();
        let plain = |cause: Cause| Ok(Mistake::plain(played, cause));
        match task {
            Task::Free => plain(Cause::NoWay),
            Task::Close => plain(self.why_no_line()),
            Task::Hold { danger, moves } => {
                Ok(self.loss(danger, moves)?.unwrap_or(Mistake::plain(played, Cause::TooSlow)))
            }
            Task::Force { .. } if task.must_close_at_once() && played.taken().is_none() => {
                plain(self.why_no_line())
            }
            Task::Force { aim, moves } => self.failed_attack(aim, moves - 1),
            Task::Shuttle { form: wanted, .. } => {
                let Some(slide) = played.slide() else { return plain(Cause::NoLine) };
                match (wanted, self.position.form(slide)) {
                    (Form::Running, _) if played.taken().is_none() => plain(self.why_no_line()),
                    (Form::Running, Some(Form::Guarded)) => plain(Cause::NoWayBack),
                    (_, None) => plain(Cause::NoShuttle),
                    (Form::Running | Form::Guarded, Some(_)) => {
                        self.failed_shuttle(Aim::irmaan(solver, slide), slide.from.into())
                    }
                }
            }
        }
    }

    fn why_no_line(&self) -> Cause {
        let board = self.position.board();
        let solver = self.position.turn();
        if board.has_bent_path(self.next.pieces(solver)) {
            Cause::Bent
        } else if self.played.target().is_some_and(|to| board.completes(self.position.pieces(solver), to)) {
            Cause::SameLine
        } else {
            Cause::NoLine
        }
    }

    /// How the opponent forces its aim within `horizon` moves, if it does.
    fn loss(&mut self, danger: Aim, horizon: u8) -> Result<Option<Mistake>> {
        let Some(moves @ 1..) = self.prover.fewest(danger, &self.next, horizon)? else { return Ok(None) };
        let cause = match moves {
            _ if danger.is_piece() => Cause::LosesAPiece,
            1 => Cause::LosesAtOnce,
            _ => Cause::Loses,
        };
        for &reply in &self.replies {
            if self.prover.forces(danger, &self.next.after(reply), moves - 1)? {
                return Ok(Some(Mistake {
                    loses_in: Some(moves),
                    ..Mistake::answered(self.played, cause, reply)
                }));
            }
        }
        Ok(None)
    }

    fn failed_attack(&mut self, aim: Aim, left: u8) -> Result<Mistake> {
        let too_slow = Mistake::plain(self.played, Cause::TooSlow);
        // After the last placement the solver may act again, and then no reply refutes it.
        if self.next.turn() == aim.solver {
            return Ok(too_slow);
        }
        if self.next.phase() == Phase::Removing && aim.is_piece() {
            return self.failed_removal(aim, left);
        }
        if let Some(disaster) = self.disaster(aim)? {
            return Ok(disaster);
        }
        let threats = self.next.threats(aim.solver);
        let is_in_time = self.prover.forces(aim, &self.next.passed(), left)?;
        if let Some(capture) = self.refutation(aim, left, |reply| reply.taken().is_some())? {
            Ok(Mistake::answered(self.played, Cause::Captured, capture))
        } else if !is_in_time {
            Ok(too_slow)
        } else if let Some(block) = self.refutation(aim, left, |reply| reply.lands_on(threats))? {
            Ok(Mistake::answered(self.played, Cause::Blocked, block))
        } else {
            let reply = self.refutation(aim, left, |_| true)?;
            Ok(reply.map_or(too_slow, |reply| Mistake::answered(self.played, Cause::HeldOff, reply)))
        }
    }

    /// Of the removals that answer it, the one that leaves the fewest threats is the one to show.
    fn failed_removal(&mut self, aim: Aim, left: u8) -> Result<Mistake> {
        let next = self.next;
        self.replies.sort_by_key(|&reply| next.after(reply).threats(aim.solver).len());
        let reply = self.refutation(aim, left, |_| true)?;
        Ok(Mistake { reply, ..Mistake::plain(self.played, Cause::HeldOff) })
    }

    /// The opponent reaches the solver's own goal too, if it does.
    fn disaster(&mut self, aim: Aim) -> Result<Option<Mistake>> {
        let enemy = aim.solver.other();
        match aim.goal {
            Goal::Win if self.position.game().rules().has_captures() => {
                self.loss(Aim::win(enemy), LOSS_HORIZON)
            }
            Goal::Win => self.loss(Aim::win(enemy), LOSS_HORIZON_WITHOUT_CAPTURES),
            Goal::Piece { .. } if aim.is_past(&self.next) => {
                let capture = self.replies.iter().find(|reply| reply.capture().is_some());
                Ok(capture.map(|&reply| Mistake::answered(self.played, Cause::Traded, reply)))
            }
            Goal::Piece { .. } => self.loss(Aim::piece(&self.next, enemy), PIECE_HORIZON),
            Goal::FirstJare => {
                let threats = self.next.threats(enemy);
                let jare = self.replies.iter().find(|reply| reply.lands_on(threats));
                Ok(jare.map(|&reply| Mistake::answered(self.played, Cause::GivesAwayTheFirstJare, reply)))
            }
            Goal::RunningIrmaan | Goal::Shuttle { .. } => Ok(None),
        }
    }

    fn failed_shuttle(&mut self, aim: Aim, way_back: Points) -> Result<Mistake> {
        let left = Aim::SHUTTLE_MOVES;
        if let Some(block) = self.refutation(aim, left, |reply| reply.lands_on(way_back))? {
            Ok(Mistake::answered(self.played, Cause::Blocked, block))
        } else if let Some(capture) = self.refutation(aim, left, |reply| reply.taken().is_some())? {
            Ok(Mistake::answered(self.played, Cause::Captured, capture))
        } else {
            let reply = self.refutation(aim, left, |_| true)?;
            Ok(Mistake { reply, ..Mistake::plain(self.played, Cause::StoppedLater) })
        }
    }

    /// The first reply that passes `test`, and after which the aim is not forced within `left` moves.
    fn refutation(&mut self, aim: Aim, left: u8, test: impl Fn(Move) -> bool) -> Result<Option<Move>> {
        for &reply in self.replies.iter().filter(|&&reply| test(reply)) {
            if aim.is_spoiled_by(reply) || !self.prover.forces(aim, &self.next.after(reply), left)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }
}
