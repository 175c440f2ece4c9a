//! Why the answer works, read off the position and the proof. The first reason that applies is the one given.
//! A key prints it over the pictures of the line, so none applies that the line does not show.

use super::{Explainer, Facts, Gap, Reason};
use crate::error::Result;
use crate::game::{Form, Line, Move, Point, Points, Position, Slide};
use crate::proof::{Aim, Goal, Proof, Task};

impl Explainer<'_> {
    pub(super) fn reasons(&mut self, facts: &Facts) -> Result<Vec<Reason>> {
        let position = self.proof.position;
        let line = &facts.line;
        Ok(match self.proof.task {
            Task::Close => {
                let fills_an_end = |&played: &Move| gap_filled(&position, played) == Gap::End;
                let gap = if self.proof.answer.iter().any(fills_an_end) { Gap::End } else { Gap::Middle };
                vec![Reason::Closes(gap)]
            }
            Task::Free => vec![Reason::Frees],
            Task::Shuttle { slide, .. } => {
                let shape = match running_jares(&position, slide) {
                    Some(_) => Reason::Runs(slide),
                    None => Reason::Guards(slide, position.shuttle_jares(slide)[0]),
                };
                [shape].into_iter().chain(self.choice_of_capture(line)).collect()
            }
            Task::Hold { .. } => vec![self.reason_to_defend(facts)],
            Task::Force { aim: Aim { goal: Goal::RunningIrmaan, .. }, .. } => {
                let first_move = self.choice_of_capture(line).or_else(|| block(&position, line[0]));
                self.irmaan_built(line)?.into_iter().chain(first_move).collect()
            }
            Task::Force { aim, moves } => Vec::from_iter(self.reason_to_attack(aim, moves, line)?),
        })
    }

    fn reason_to_defend(&self, facts: &Facts) -> Reason {
        let position = self.proof.position;
        let first = facts.line[0];
        let solver = position.turn();
        let threats = position.after(first).threats(solver) - position.threats(solver);
        if let Some(reason) = self.threat_taken().or_else(|| block(&position, first)) {
            reason
        } else if let Some(line) = line_filled(&position, first) {
            filling(&position, first, line)
        } else {
            match facts.danger {
                None => Reason::NoDanger,
                Some((plan, moves)) if threats.is_empty() => Reason::Foresees(plan, moves),
                Some(_) => Reason::Counters(threats),
            }
        }
    }

    fn reason_to_attack(&mut self, aim: Aim, moves: u8, line: &[Move]) -> Result<Option<Reason>> {
        let position = self.proof.position;
        let first = line[0];
        let next = position.after(first);
        if let Move::Remove(point) = first {
            return Ok(reason_to_remove(&position, point, line));
        }
        if !position.called()
            && let Some(filled) = line_filled(&position, first)
        {
            let reason = match next.outcome() {
                Some(_) => None,
                None if aim.is_piece() => self.threat_taken().or_else(|| self.gap_avoided(filled)),
                None => self.choice_of_capture(line).or_else(|| shuttle_run(&position, line)),
            };
            return Ok(Some(reason.unwrap_or(filling(&position, first, filled))));
        }
        if let Some(squeeze) = self.squeeze(aim, &next, moves - 1)? {
            return Ok(Some(squeeze));
        }
        let threats = next.threats(aim.solver);
        Ok(match block(&position, first) {
            Some(Reason::Blocks(point)) if !threats.is_empty() => {
                Some(Reason::BlocksAndThreatens(point, threats))
            }
            Some(block) => Some(block),
            None if (threats - position.threats(aim.solver)).is_empty() => {
                next_line_filled(&position, line).map(|(filled, number)| Reason::Prepares(filled, number))
            }
            None => unanswerable_threat(&position, line).or_else(|| answerable_threat(&position, line)),
        })
    }

    /// Why one piece must be taken and not another, where that is so and the board shows why.
    fn choice_of_capture(&self, line: &[Move]) -> Option<Reason> {
        let position = self.proof.position;
        let any_will_do = self.proof.playable.len() == position.count(position.turn().other());
        if any_will_do {
            return None;
        }
        self.threat_taken().or_else(|| self.blocker_taken(line))
    }

    /// The slide alone would leave the opponent a threat, and every right capture leaves none.
    fn threat_taken(&self) -> Option<Reason> {
        let position = self.proof.position;
        let threats_after = |played: Move| position.after(played).threats(position.turn().other());
        let first = self.proof.playable[0];
        let threats = threats_after(first.bare());
        let are_removed = self.proof.playable.iter().all(|&played| threats_after(played).is_empty());
        (!threats.is_empty() && are_removed).then_some(Reason::TakesThreat(first.taken()?, threats))
    }

    /// The slide alone would leave the opponent no threat, but some capture would.
    fn gap_avoided(&self, filled: Line) -> Option<Reason> {
        let Proof { position, answer, .. } = self.proof;
        let mut wrong = position.sorted_moves();
        wrong.retain(|played| played.bare() == answer[0].bare() && !answer.contains(played));
        Some(Reason::LeavesNoGap(filled, wrong.first()?.taken()?))
    }

    /// Every right capture takes a piece on or beside a point where the solver could then close, as the line does.
    fn blocker_taken(&self, line: &[Move]) -> Option<Reason> {
        let position = self.proof.position;
        let gaps_freed = |played: Move| {
            let threats = position.after(played).threats(position.turn());
            let gaps = match self.proof.task {
                Task::Shuttle { slide, .. } => threats & slide.from.into(),
                _ => threats,
            };
            played
                .taken()
                .map_or(Points::default(), |taken| gaps & (position.board().neighbours(taken) | taken))
        };
        if self.proof.playable.iter().any(|&played| gaps_freed(played).is_empty()) {
            return None;
        }
        let is_shown = |&gap: &Point| line.get(2).is_none_or(|next| next.target() == Some(gap));
        let gap = gaps_freed(line[0]).sorted().into_iter().find(is_shown)?;
        Some(Reason::TakesBlocker(line[0].taken()?, gap))
    }

    /// The reason to give where the opponent, to move in `next`, would be safe if only it could pass.
    fn squeeze(&mut self, aim: Aim, next: &Position, left: u8) -> Result<Option<Reason>> {
        let replies = next.moves();
        // Nobody who can capture would like to stand still.
        if replies.iter().any(|reply| reply.taken().is_some()) {
            return Ok(None);
        }
        let movers: Option<Points> = replies.iter().map(|reply| Some(reply.slide()?.from)).collect();
        let Some(movers) = movers else { return Ok(None) };
        if self.prover.forces(aim, &next.passed(), left)? {
            return Ok(None);
        }
        Ok(Some(match movers.sorted()[..] {
            [only] => Reason::MustStepAway(only),
            _ => Reason::MustMove,
        }))
    }

    fn irmaan_built(&mut self, line: &[Move]) -> Result<Option<Reason>> {
        let end = after(&self.proof.position, line);
        let Some(slide) = self.prover.running_irmaan(&end)? else { return Ok(None) };
        Ok(running_jares(&end, slide).map(|(there, back)| Reason::Builds(slide, there, back)))
    }
}

fn after(start: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(*start, |position, &played| position.after(played))
}

/// The line that a move fills, if any.
fn line_filled(position: &Position, played: Move) -> Option<Line> {
    let own = position.after(played).pieces(position.turn());
    let target = played.target()?;
    position.board().lines_completed(own, target).min_by_key(|&[_, middle, _]| middle != target)
}

fn gap_filled(position: &Position, played: Move) -> Gap {
    match line_filled(position, played) {
        Some([_, middle, _]) if played.target() == Some(middle) => Gap::Middle,
        _ => Gap::End,
    }
}

/// All that there is to say of a move that fills `line`, if no more is known.
fn filling(position: &Position, played: Move, line: Line) -> Reason {
    match position.after(played).outcome() {
        Some(_) => Reason::Wins(line, gap_filled(position, played)),
        None => Reason::Captures(line),
    }
}

fn block(position: &Position, played: Move) -> Option<Reason> {
    let target = played.target()?;
    position.threats(position.turn().other()).has(target).then_some(Reason::Blocks(target))
}

/// The jare that a running shuttle closes by its slide, and the one that it closes by sliding back.
fn running_jares(position: &Position, slide: Slide) -> Option<(Line, Line)> {
    if position.form(slide) != Some(Form::Running) {
        return None;
    }
    let jares = position.shuttle_jares(slide);
    Some((*jares.first()?, *jares.last()?))
}

/// The reason, if no reply to the line's first move keeps the solver from three in a line, and its next move makes that.
fn unanswerable_threat(position: &Position, line: &[Move]) -> Option<Reason> {
    let played = line[0];
    let solver = position.turn();
    let enemy = solver.other();
    let next = position.after(played);
    let threats = next.threats(solver);
    let filled = line.get(2)?.target().filter(|&point| threats.has(point))?;
    let mut surviving = threats;
    let mut can_threaten = false;
    for (_, after_reply) in next.successors() {
        let standing = after_reply.threats(solver) & threats;
        if standing.is_empty() || after_reply.called() || after_reply.outcome().is_some() {
            return None;
        }
        surviving = surviving & standing;
        can_threaten |= !after_reply.threats(enemy).is_empty();
    }
    if let Some(slide) = played.slide().filter(|slide| slide.from == filled && surviving.has(filled))
        && let Some(jare) = position.board().lines_completed(position.pieces(solver), slide.from).next()
    {
        return Some(Reason::Opens(jare, slide.from));
    }
    Some(match threats.sorted()[..] {
        [point] if can_threaten && next.threats(enemy).is_empty() => Reason::Races(point),
        [point] => Reason::OutOfReach(point),
        _ => Reason::Forks(threats),
    })
}

/// The reason, if the line's first move makes a threat that pays only later.
fn answerable_threat(start: &Position, line: &[Move]) -> Option<Reason> {
    let threats = start.after(line[0]).threats(start.turn());
    let is_placing = line[0].slide().is_none();
    if is_placing && let Some(fork) = later_fork(start, line) {
        return Some(fork);
    }
    next_line_filled(start, line).map(|(filled, number)| Reason::LeadsOn(threats, filled, number))
}

fn reason_to_remove(start: &Position, point: Point, line: &[Move]) -> Option<Reason> {
    let (filled, number) = next_line_filled(start, line)?;
    let mut own_slides = line.iter().step_by(2).filter_map(|played| played.slide());
    Some(match own_slides.find(|slide| slide.to == point) {
        _ if filled.contains(&point) => Reason::Clears(point, filled, number),
        Some(slide) => Reason::MakesRoom(slide, filled, number),
        None => Reason::Weakens(point, filled, number),
    })
}

/// The solver's moves after the first: each one's index in the line, and its number.
fn later_moves(line: &[Move]) -> impl Iterator<Item = (usize, usize)> + use<> {
    (2..line.len()).step_by(2).map(|index| (index, index + 1))
}

fn later_fork(start: &Position, line: &[Move]) -> Option<Reason> {
    later_moves(line).find_map(|(index, number)| {
        let threats = after(start, &line[..=index]).threats(start.turn());
        (threats.len() > 1 && index + 1 < line.len()).then_some(Reason::ForksLater(threats, number))
    })
}

/// The running shuttle that the line opens with, if its second move slides back and captures again.
fn shuttle_run(start: &Position, line: &[Move]) -> Option<Reason> {
    let slide = line[0].slide()?;
    running_jares(start, slide)?;
    let second = line.get(2)?;
    (second.slide()? == slide.back() && second.taken().is_some()).then_some(Reason::Runs(slide))
}

/// The first later move that makes three in a line, other than in answer to a call: the line, and the move's number.
fn next_line_filled(start: &Position, line: &[Move]) -> Option<(Line, usize)> {
    later_moves(line).find_map(|(index, number)| {
        let position = after(start, &line[..index]);
        let filled = line_filled(&position, line[index])?;
        (!position.called()).then_some((filled, number))
    })
}
