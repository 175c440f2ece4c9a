//! Each idea's definition, and each reason's, restated with the rules' own moves and the fast search.

use std::collections::BTreeSet;

use super::keys::{closings, fills, on_course, shuttle_wins};
use super::*;
use crate::explain::Gap;
use crate::game::{Line, Move, Outcome, Point, Points};
use crate::puzzle::{Idea, Kind, Reason};

/// A puzzle, and its first move.
struct Case<'a> {
    puzzle: &'a Puzzle,
    position: Position,
    first: Move,
    next: Position,
    solver: Side,
    enemy: Side,
}

impl<'a> Case<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        let position = puzzle.position();
        let first = *puzzle.line().first().unwrap_or(&puzzle.answer()[0]);
        let solver = position.turn();
        Self { puzzle, position, first, next: position.after(first), solver, enemy: solver.other() }
    }

    fn after(&self, moves: usize) -> Position {
        self.puzzle.line()[..moves].iter().fold(self.position, |at, &played| at.play(played).unwrap())
    }

    fn filled(&self, played: Move) -> Vec<Line> {
        self.position
            .board()
            .lines
            .iter()
            .copied()
            .filter(|&line| fills(&self.position, played, line))
            .collect()
    }

    fn threats(&self) -> Points {
        closings(&self.next.passed())
    }

    fn blocks(&self) -> bool {
        self.first.lands_on(closings(&self.position.passed()))
    }

    fn is_a_defence(&self) -> bool {
        matches!(self.puzzle.kind(), Kind::Defend | Kind::DefendFor(_) | Kind::Hold(_))
    }

    fn must_fill_a_line_now(&self) -> bool {
        matches!(self.puzzle.kind(), Kind::Suran | Kind::WinIn(1)) || self.next.outcome().is_some()
    }

    fn every_reply_leaves(&self, points: Points) -> bool {
        self.next.outcome().is_none()
            && self.next.successors().all(|(_, after)| !(closings(&after) & points).is_empty())
    }

    /// Whether the pictures show the solver's next move landing on one of these points.
    fn goes_on_to(&self, points: Points) -> bool {
        self.puzzle.line().get(2).is_some_and(|next| next.lands_on(points))
    }

    fn new_threats(&self) -> Points {
        self.threats() - closings(&self.position)
    }

    fn enemy_can_threaten(&self) -> bool {
        self.next.successors().any(|(_, after)| !closings(&after.passed()).is_empty())
    }

    /// The right first moves with their captures, though a guarded irmaan's answer leaves them out.
    fn right_captures(&self) -> Vec<Move> {
        let slide = self.first.slide().filter(|_| self.first.taken().is_some());
        match (self.puzzle.kind(), slide) {
            (_, None) => Vec::new(),
            (Kind::GuardedIrmaan, Some(slide)) => {
                crate::search::IrmaanSearch::new(u64::MAX).keeping_moves(&self.position, slide).unwrap()
            }
            _ => self.puzzle.answer().to_vec(),
        }
    }

    fn danger_if_passing(&self) -> bool {
        gains(self.puzzle, &self.position.passed(), self.puzzle.kind().moves().unwrap_or(6))
    }

    fn slides_onto(&self, point: Point) -> bool {
        self.puzzle.line().iter().step_by(2).any(|played| played.target() == Some(point))
    }

    /// The points of the jares that the line's last move makes.
    fn last_jare(&self) -> Vec<Point> {
        let (last, before) = self.puzzle.line().split_last().unwrap();
        self.after(before.len()).lines_made(*last).concat()
    }

    fn shows(&self, idea: Idea) -> bool {
        let threats = self.threats();
        let captures = self.right_captures();
        let is_quiet = self.first.taken().is_none();
        let fills_at = |test: fn(usize) -> bool, played: &Move| {
            self.filled(*played)
                .iter()
                .any(|line| test(line.iter().position(|&point| Some(point) == played.target()).unwrap()))
        };
        let answer = self.puzzle.answer();
        match idea {
            Idea::FillTheMiddle => {
                self.must_fill_a_line_now()
                    && answer.iter().all(|played| fills_at(|place| place == 1, played))
            }
            Idea::FillTheEnd => {
                self.must_fill_a_line_now()
                    && answer.iter().any(|played| fills_at(|place| place != 1, played))
            }
            Idea::GiveAWay => self.position.called() && self.next.moves() != [Move::Call],
            Idea::Block => self.blocks(),
            Idea::TwoThreats => is_quiet && threats.len() > 1 && self.every_reply_leaves(threats),
            Idea::OutOfReach => is_quiet && threats.len() == 1 && self.every_reply_leaves(threats),
            Idea::GetThereFirst => {
                self.shows(Idea::OutOfReach) && closings(&self.next).is_empty() && self.enemy_can_threaten()
            }
            Idea::OpenAndClose if self.puzzle.kind() == Kind::GuardedIrmaan => {
                shuttle_wins(&self.position, self.first.slide().unwrap())
            }
            Idea::OpenAndClose => self.first.slide().is_some_and(|slide| {
                let was_in_a_jare =
                    self.position.board().completes(self.position.pieces(self.solver), slide.from);
                was_in_a_jare && self.every_reply_leaves(slide.from.into())
            }),
            Idea::MakeAThreat => {
                let pays_at_once = self.every_reply_leaves(threats) && self.goes_on_to(threats);
                is_quiet && !threats.is_empty() && (self.is_a_defence() || !pays_at_once)
            }
            Idea::CaptureFirst => !is_quiet && self.next.outcome().is_none(),
            Idea::TakeTheBlocker if let Move::Remove(point) = self.first => {
                self.last_jare().contains(&point) || !self.slides_onto(point)
            }
            Idea::MakeRoom => match self.first {
                Move::Remove(point) => !self.last_jare().contains(&point) && self.slides_onto(point),
                _ => false,
            },
            Idea::LeaveNoGap => {
                self.puzzle.kind() == Kind::TakeIn(1)
                    && closings(&self.position.after(self.first.bare())).is_empty()
                    && captures.len() < self.position.count(self.enemy)
            }
            Idea::TakeTheBlocker => {
                let could_block = |played: &Move| {
                    let taken = played.taken().unwrap();
                    let gaps = closings(&self.position.after(*played).passed());
                    !(gaps & (self.position.board().neighbours(taken) | taken)).is_empty()
                };
                !is_quiet
                    && captures.len() < self.position.count(self.enemy)
                    && captures.iter().all(could_block)
            }
            Idea::TakeTheThreat => {
                !is_quiet
                    && !closings(&self.position.after(self.first.bare())).is_empty()
                    && captures.iter().all(|&played| closings(&self.position.after(played)).is_empty())
                    && (self.is_a_defence() || captures.len() < self.position.count(self.enemy))
            }
            Idea::BackAndForth if matches!(self.puzzle.kind(), Kind::IrmaanIn(_)) => {
                !crate::irmaans(&self.after(self.puzzle.line().len())).unwrap().is_empty()
            }
            Idea::BackAndForth => match self.puzzle.line() {
                [there, _, back, ..] => {
                    !is_quiet
                        && back.taken().is_some()
                        && back.slide() == there.slide().map(|slide| slide.back())
                }
                _ => false,
            },
            Idea::WaitingMove if self.is_a_defence() => !self.danger_if_passing(),
            Idea::WaitingMove => {
                matches!(self.puzzle.kind(), Kind::WinIn(2..) | Kind::TakeIn(2..))
                    && !on_course(self.puzzle, &self.next.passed(), 1)
            }
            Idea::QuietMove => {
                !self.is_a_defence() && is_quiet && !self.blocks() && self.new_threats().is_empty()
            }
            Idea::SeeItComing => {
                self.is_a_defence()
                    && self.danger_if_passing()
                    && is_quiet
                    && !self.blocks()
                    && self.new_threats().is_empty()
            }
        }
    }

    /// Whether what a reason names is so.
    fn bears_out(&self, reason: Reason) -> bool {
        let Self { position, first, next, .. } = *self;
        let line = self.puzzle.line();
        let stands = |jare: Line, on: Point| {
            jare.contains(&on) && position.pieces(self.solver).has_all(Points::from_iter(jare))
        };
        let comes = |jare: Line, number: usize| {
            let index = number - 1;
            fills(&self.after(index), line[index], jare)
        };
        let is_stopped = |points: Points, after: &Position| (closings(after) & points).is_empty();
        match reason {
            Reason::Wins(filled, gap) => {
                fills(&position, first, filled)
                    && next.outcome() == Some(Outcome::Win(self.solver))
                    && (gap == Gap::Middle) == (first.target() == Some(filled[1]))
            }
            Reason::Closes(_) => self.puzzle.answer().iter().all(|&played| !self.filled(played).is_empty()),
            Reason::Frees => self.puzzle.answer().iter().all(|&played| {
                position
                    .after(played)
                    .moves()
                    .iter()
                    .any(|reply| reply.target() == Some(played.slide().unwrap().from))
            }),
            Reason::Blocks(point) => first.target() == Some(point) && self.blocks(),
            Reason::BlocksAndThreatens(point, points) => {
                self.bears_out(Reason::Blocks(point)) && points == self.threats()
            }
            Reason::Forks(points) => points == self.threats() && self.goes_on_to(points),
            Reason::OutOfReach(point) | Reason::Races(point) => {
                self.threats() == point.into() && self.goes_on_to(point.into())
            }
            Reason::Opens(jare, point) => {
                point == first.slide().unwrap().from
                    && stands(jare, point)
                    && self.goes_on_to(point.into())
                    && next.successors().all(|(_, after)| closings(&after).has(point))
            }
            Reason::LeadsOn(points, jare, number) => {
                let can_be_stopped = next.successors().any(|(_, after)| is_stopped(points, &after));
                points == self.threats()
                    && (can_be_stopped || !self.goes_on_to(points))
                    && comes(jare, number)
            }
            Reason::ForksLater(points, number) => {
                let threats_at = |number: usize| closings(&self.after(number).passed());
                points.len() > 1
                    && threats_at(number) == points
                    && (1..number).step_by(2).all(|earlier| !threats_at(earlier).is_empty())
            }
            Reason::Counters(points) => !points.is_empty() && self.threats().has_all(points),
            Reason::Captures(jare) => fills(&position, first, jare),
            Reason::TakesBlocker(taken, gap) => {
                first.taken() == Some(taken)
                    && self.threats().has(gap)
                    && (line.len() < 3 || self.goes_on_to(gap.into()))
            }
            Reason::TakesThreat(taken, points) => {
                first.taken() == Some(taken) && closings(&position.after(first.bare())) == points
            }
            Reason::Runs(slide) => {
                first.slide() == Some(slide) && first.taken().is_some() && self.threats().has(slide.from)
            }
            Reason::Guards(slide, jare) => fills(&position, slide.into(), jare) != stands(jare, slide.from),
            Reason::Builds(slide, there, back) => {
                let end = self.after(line.len());
                shuttle_wins(&end, slide)
                    && fills(&end, slide.into(), there)
                    && fills(&end.after(slide.into()).passed(), slide.back().into(), back)
            }
            Reason::MustStepAway(point) => next
                .moves()
                .iter()
                .all(|reply| reply.slide().unwrap().from == point && reply.taken().is_none()),
            Reason::MustMove => !on_course(self.puzzle, &next.passed(), 1) && closings(&next).is_empty(),
            Reason::NoDanger => !self.danger_if_passing(),
            Reason::Prepares(jare, number) => comes(jare, number),
            Reason::Foresees(plan, moves) => starts_to_gain(self.puzzle, &position.passed(), plan, moves),
            Reason::LeavesNoGap(jare, point) => {
                let careless = position.play(first.slide().unwrap().taking(Some(point))).unwrap();
                fills(&position, first, jare) && closings(&careless) == point.into()
            }
            Reason::Clears(point, jare, number) => {
                first == Move::Remove(point) && jare.contains(&point) && comes(jare, number)
            }
            Reason::MakesRoom(slide, jare, number) => {
                first == Move::Remove(slide.to) && line.contains(&slide.into()) && comes(jare, number)
            }
            Reason::Weakens(point, jare, number) => first == Move::Remove(point) && comes(jare, number),
        }
    }
}

#[test]
fn every_puzzle_meets_the_definition_of_its_idea_and_no_definition_fits_them_all() {
    let samples = samples();
    for &idea in Idea::ALL {
        let (named, others): (Vec<&Puzzle>, Vec<&Puzzle>) =
            samples.iter().partition(|puzzle| puzzle.idea() == Some(idea));
        assert!(!named.is_empty(), "{idea}");
        for puzzle in named {
            assert!(Case::of(puzzle).shows(idea), "{idea} in {puzzle:?}");
        }
        let mut wins = others.into_iter().filter(|puzzle| matches!(puzzle.kind(), Kind::WinIn(_)));
        assert!(wins.any(|puzzle| !Case::of(puzzle).shows(idea)), "{idea}");
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut seen = BTreeSet::new();
    for puzzle in samples() {
        assert!(puzzle.is_explained(), "{puzzle:?}");
        for &reason in &puzzle.facts().reasons {
            assert!(Case::of(&puzzle).bears_out(reason), "{reason:?} in {puzzle:?}");
            seen.insert(
                format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect::<String>(),
            );
        }
    }
    assert_eq!(seen.len(), 27, "some reason went untested: {seen:?}");
}

#[test]
fn every_idea_that_is_offered_can_be_had() {
    for (request, puzzle) in ON_OFFER.iter() {
        assert_eq!(
            (puzzle.kind(), Some(puzzle.level()), puzzle.idea()),
            (request.kinds[0], request.level, Some(request.ideas[0]))
        );
    }
    for &idea in Idea::ALL {
        let set =
            crate::generate(&Request { ideas: vec![idea], count: 3, ..Request::new(Game::Shax, 1) }).unwrap();
        assert!(set.puzzles().iter().all(|puzzle| puzzle.idea() == Some(idea)));
    }
}

#[test]
fn a_saved_file_carries_each_idea() {
    for name in ["shax-tour", "shisima-longer-wins"] {
        let set = set(name);
        let file = crate::puzzle::PuzzleFile::parse(&set.to_yaml()).unwrap();
        let saved: Vec<Option<Idea>> = file.claims.iter().map(|claim| claim.idea).collect();
        assert_eq!(saved, set.puzzles().iter().map(Puzzle::idea).collect::<Vec<_>>());
        assert!(saved.iter().all(Option::is_some));
    }
}

#[test]
fn nobody_who_is_shown_capturing_would_like_to_stand_still() {
    let position = Position::parse(Game::Shax, "black: a4 b6 c3 d5; white: e4 f6 g4; turn: black").unwrap();
    let puzzle = Puzzle::prove(Kind::WinIn(3), position).unwrap();
    assert!(puzzle.line()[1].taken().is_some());
    assert_eq!(puzzle.idea(), Some(Idea::QuietMove));
}

#[test]
fn a_shuttle_that_the_line_shows_being_broken_is_not_the_idea() {
    let position = "black: e4 e5 f2 f6 g4; white: a4 b4 c4 d3 e3; turn: white";
    let puzzle = Puzzle::prove(Kind::WinIn(5), Position::parse(Game::Shax, position).unwrap()).unwrap();
    assert_eq!(puzzle.idea(), Some(Idea::CaptureFirst));
}

#[test]
fn a_turned_copy_has_the_same_idea_and_level_and_its_line_ends_alike() {
    let traits = |puzzle: &Puzzle| {
        (puzzle.idea(), puzzle.level(), Case::of(puzzle).after(puzzle.line().len()).class())
    };
    for (puzzle, symmetry) in samples().iter().zip((1..16).cycle()) {
        let copy = Puzzle::prove(puzzle.kind(), puzzle.position().image(symmetry)).unwrap();
        assert_eq!(traits(&copy), traits(puzzle), "{puzzle:?}");
    }
}
