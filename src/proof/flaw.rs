//! What is wrong with a first move that a file gives as the answer: a phrase for an error.

use super::given::readings;
use super::{Aim, Prover, Task};
use crate::error::Result;
use crate::game::{Form, Move, Position};

impl Task {
    pub(super) fn why_wrong(self, prover: &mut Prover, position: &Position, written: Move) -> Result<String> {
        let played = readings(written, &position.sorted_moves()).first().copied().unwrap_or(written);
        if let Err(illegal) = position.play(played) {
            return Ok(illegal.to_string());
        }
        Ok(self.flaw(prover, position, played)?.unwrap_or_else(|| format!("{played} does not do the task")))
    }

    fn flaw(self, prover: &mut Prover, position: &Position, played: Move) -> Result<Option<String>> {
        let next = position.after(played);
        let takes_nothing = played.taken().is_none();
        let no_line = Some(format!("{played} makes no three in a line"));
        let refuted_by = |reply: Move| format!("{played} is refuted by {reply}");
        Ok(match self {
            Self::Close if takes_nothing => no_line,
            Self::Close | Self::Free => None,
            Self::Hold { danger, moves } => {
                let punishment = prover.quickest(danger, &next, moves)?;
                punishment.map(|(reply, moves)| {
                    format!("{}, which {}", refuted_by(reply), danger.goal.forced_in(moves))
                })
            }
            Self::Force { .. } if self.must_close_at_once() && takes_nothing => no_line,
            // After the last placement the solver may act again, and then no reply refutes it.
            Self::Force { aim, .. } if next.turn() == aim.solver => None,
            Self::Force { aim, moves } => prover.refutation(aim, &next, moves - 1)?.map(refuted_by),
            Self::Shuttle { form: wanted, .. } => {
                let Some(slide) = played.slide() else { return Ok(no_line) };
                match (wanted, position.form(slide)) {
                    (_, None) => no_line,
                    (Form::Running, _) if takes_nothing => no_line,
                    (Form::Running, Some(Form::Guarded)) => {
                        Some(format!("{played} captures, but sliding back does not"))
                    }
                    (Form::Running | Form::Guarded, Some(_)) => {
                        let aim = Aim::irmaan(position.turn(), slide);
                        prover.refutation(aim, &next, Aim::SHUTTLE_MOVES)?.map(refuted_by)
                    }
                }
            }
        })
    }
}
