//! A puzzle as someone wrote it, and the one way from that to a proved puzzle.

use super::kind::Foresight;
use super::{Facts, Idea, Kind, KindRow, Puzzle};
use crate::error::Result;
use crate::explain::{answer_alone, explain, later_mistakes};
use crate::game::{Move, Position};
use crate::limits;
use crate::proof::{Proof, Prover, Question};

#[derive(Clone, Debug)]
pub struct Claim {
    pub kind: Kind,
    pub position: Position,
    pub answer: Option<Vec<Move>>,
    pub line: Vec<Move>,
    /// What a file says that it teaches. The proof has the last word, and a difference is no fault.
    pub idea: Option<Idea>,
    /// Where it comes from, to print with the task.
    pub caption: Option<String>,
    /// The legal move that was played here, if it comes from a game.
    pub played: Option<Move>,
}

impl Claim {
    pub fn new(kind: Kind, position: Position) -> Self {
        Self { kind, position, answer: None, line: Vec::new(), idea: None, caption: None, played: None }
    }

    pub fn prove(&self) -> Result<Puzzle> {
        self.prove_within(limits::PROOF_NODES, limits::EXPLANATION_NODES)
    }

    /// A puzzle that is proved but too costly to explain is still a puzzle, whose key has the answer alone.
    pub fn prove_within(&self, proof_nodes: u64, explanation_nodes: u64) -> Result<Puzzle> {
        let row = self.kind.row(self.position.game())?;
        let mut prover = Prover::new(proof_nodes);
        let proof = self.check(row, &mut prover)?;
        prover.nodes_left = explanation_nodes;
        let facts = explain(&mut prover, &proof).unwrap_or_else(|_out_of_budget| answer_alone(&proof));
        Ok(self.puzzle(row, proof, facts))
    }

    /// Proves and explains it within `nodes` in all, which it counts down, or fails as too costly.
    pub fn prove_and_explain_within(&self, nodes: &mut u64) -> Result<Puzzle> {
        let row = self.kind.row(self.position.game())?;
        let mut prover = Prover::new(*nodes);
        let puzzle = self.check(row, &mut prover).and_then(|proof| {
            let facts = explain(&mut prover, &proof)?;
            Ok(self.puzzle(row, proof, facts))
        });
        *nodes = prover.nodes_left;
        puzzle
    }

    fn check(&self, row: &KindRow, prover: &mut Prover) -> Result<Proof> {
        let question = Question {
            position: self.position,
            moves: self.kind.moves().unwrap_or(1),
            intended: self.answer.iter().flatten().next().copied(),
        };
        let proof = row.definition.prove(prover, &question)?;
        if let Some(answer) = &self.answer {
            proof.check_answer(prover, answer)?;
        }
        proof.check_line(prover, &self.line)?;
        Ok(proof)
    }

    fn puzzle(&self, row: &'static KindRow, proof: Proof, facts: Facts) -> Puzzle {
        let foresight = match facts.slowest_loss() {
            Some(moves) if row.foresight == Foresight::SlowestLoss => moves,
            _ => row.foresight_of(self.kind),
        };
        let Proof { position, task, answer, .. } = proof;
        let score = row.score(&position, &answer, foresight);
        let Self { kind, played, .. } = *self;
        Puzzle { kind, row, position, task, answer, facts, score, caption: self.caption.clone(), played }
    }
}

impl Puzzle {
    /// If that is too costly, the puzzle stays as it is.
    pub(crate) fn explain_later_turns(&mut self) {
        let prover = &mut Prover::new(limits::EXPLANATION_NODES);
        self.facts.later_mistakes =
            later_mistakes(prover, self.position, self.task, &self.facts).unwrap_or_default();
    }
}
