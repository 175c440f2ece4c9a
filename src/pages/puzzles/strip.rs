//! A solution as a strip of small boards, one for each move.

use crate::art::{Diagram, Mark, look, piece_icon};
use crate::draw::{Frame, Seat};
use crate::game::{Move, Points, Position, Side};
use crate::pages::{Press, say};
use crate::puzzle::{Puzzle, Reason, Task};
use crate::wording::Key;

/// A shuttle's line repeats itself, so only this many of its single moves are drawn.
const SHUTTLE_MOVES_SHOWN: usize = 3;
/// In ems. On a smaller board an arrow between neighbours is hard to see.
const LEAST_SPAN: f32 = 6.2;

pub struct Step {
    pub diagram: Diagram,
    pub mover: Side,
    pub caption: String,
}

pub fn steps(press: &Press, puzzle: &Puzzle) -> Vec<Step> {
    let position = puzzle.position();
    let mut steps = match puzzle.task() {
        Task::Close | Task::Free => {
            let answer = |&played: &Move| step(&position, played, played.to_string());
            puzzle.answer().iter().map(answer).collect()
        }
        Task::Hold { .. } => {
            let threat = |(played, _): (Move, u8)| {
                step(&position.passed(), played.bare(), say!(press, Key::StepThreat, played = played.bare()))
            };
            puzzle.facts().danger.map(threat).into_iter().chain(line_steps(position, puzzle.line())).collect()
        }
        Task::Shuttle { slide, .. } => {
            let shown = &puzzle.line()[..puzzle.line().len().min(SHUTTLE_MOVES_SHOWN)];
            let mut steps = line_steps(position, shown);
            steps[0].diagram.marks.extend(position.shuttle_jares(slide).into_iter().map(Mark::Outline));
            if let Some(last) = steps.last_mut() {
                last.caption = say!(press, Key::StepAndSoOn, played = last.caption);
            }
            steps
        }
        Task::Force { .. } => line_steps(position, puzzle.line()),
    };
    if let Some(&Reason::Builds(slide, there, back)) = puzzle.facts().reasons.first() {
        let end = puzzle.line().iter().fold(position, |at, &played| at.after(played));
        let marks = [Mark::Shuttle(slide), Mark::Outline(there), Mark::Outline(back)];
        let diagram = Diagram::new(end, None).marked(marks);
        steps.push(Step { diagram, mover: position.turn(), caption: say!(press, Key::StepIrmaan) });
    }
    steps
}

/// The moves are numbered singly, as a record's are. The board that follows one of the solver's rings what it threatens.
pub fn line_steps(mut position: Position, line: &[Move]) -> Vec<Step> {
    let solver = position.turn();
    let mut steps = Vec::new();
    for (number, &played) in (1..).zip(line) {
        let is_solvers = position.turn() == solver;
        let mut drawn = step(&position, played, format!("{number}. {played}"));
        let next = position.after(played);
        let threats = match played {
            // A placement is drawn once it is made, and a slide before.
            Move::Place(_) if is_solvers && next.first_jare().is_none() => next.threats(solver),
            Move::Slide { to, .. } if !is_solvers => position.threats(solver) - to,
            Move::Remove(_) if !is_solvers => position.threats(solver),
            _ => Points::default(),
        };
        drawn.diagram.marks.extend(threats.into_iter().map(Mark::Ring));
        steps.push(drawn);
        position = next;
    }
    steps
}

fn step(position: &Position, played: Move, caption: String) -> Step {
    let mover = position.turn();
    let next = position.after(played);
    let shown = if matches!(played, Move::Place(_)) { next } else { *position };
    let mut diagram = Diagram::new(shown, None).marked(Mark::of_move(played));
    diagram.marks.extend(position.lines_made(played).into_iter().map(Mark::Outline));
    Step { diagram, mover, caption }
}

/// Balanced rows of boards that are up to `span` ems across their lines. They shrink a little if that saves a row.
pub fn rows(press: &Press, steps: &[Step], span: f32, width: f32) -> Vec<Frame> {
    let spans = (0_u8..)
        .map(|step| span - 0.4 * f32::from(step))
        .take_while(|&smaller| smaller >= LEAST_SPAN.max(0.72 * span).min(span));
    let mut best: Vec<Frame> = Vec::new();
    for span in spans {
        let rows = rows_of_one_size(press, steps, span * press.body().em(), width);
        if best.is_empty() || rows.len() < best.len() {
            best = rows;
        }
        if best.len() == 1 {
            break;
        }
    }
    best
}

/// The first board has the coordinates.
fn rows_of_one_size(press: &Press, steps: &[Step], span: f32, width: f32) -> Vec<Frame> {
    let gap = press.gap();
    let panel = |(index, step): (usize, &Step)| {
        let diagram = Diagram { labels: (index == 0).then(|| press.small()), ..step.diagram.clone() };
        let picture = press.draw(&diagram, diagram.width_for_span(span).min(width));
        let icon = piece_icon(step.mover, press.small().em(), &press.palette);
        let words = press.typesetter.snug(&step.caption, press.small().bold(), width - icon.width - gap);
        let caption = Frame::row([icon, words], 0.4 * gap, Seat::MIDDLE);
        let panel_width = picture.width.max(caption.width);
        // Captions stay level, and so do the boards' middles.
        let above = if index == 0 { 0.0 } else { look(diagram.setup.game).diagram.top * press.small().em() };
        Frame::stack([caption.centred_in(panel_width), picture.centred_in(panel_width)], 0.2 * gap + above)
    };
    let panels: Vec<Frame> = steps.iter().enumerate().map(panel).collect();
    let row_of = |panels: &[Frame]| Frame::row(panels.iter().cloned(), 1.1 * gap, Seat::TOP);
    let fits = |across: &usize| panels.chunks(*across).all(|row| row_of(row).width <= width);
    let most = (1..=panels.len()).rev().find(fits).unwrap_or(1);
    let across = panels.len().div_ceil(panels.len().div_ceil(most).max(1)).max(1);
    panels.chunks(if fits(&across) { across } else { most }).map(row_of).collect()
}
