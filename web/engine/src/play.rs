//! A game, as the page sees it. The page holds only the record, so a worker can be ended and nothing is lost.

use pebblepress::{
    AnalyseJob, Context, DiagramJob, Game, Match, MemoryFiles, Move, PageSetup, PlayJob, Point, PuzzlesJob,
    Show, Side,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Call;
use crate::made::Board;
use crate::message::{Reply, refusal};

const RECORD: &str = "game.txt";
const GOOD_COLOUR: &str = "#1f6fb2";
const BAD_COLOUR: &str = "#b3261e";

#[derive(Deserialize, TS)]
pub struct Table {
    #[ts(as = "String")]
    game: Game,
    /// It is empty at the start.
    record: String,
    computer: Option<Computer>,
}

#[derive(Deserialize, TS)]
pub struct Computer {
    #[ts(as = "String")]
    side: Side,
    strength: String,
    seed: u32,
}

impl Table {
    fn files(&self) -> MemoryFiles {
        let start = || format!("[{}]", pebblepress::Position::start(self.game));
        MemoryFiles::new()
            .with(RECORD, if self.record.trim().is_empty() { start() } else { self.record.clone() })
    }

    fn between_people(&self) -> Reply<Match> {
        let mut job = PlayJob::new(self.game);
        if !self.record.trim().is_empty() {
            job = job.record(RECORD);
        }
        Ok(job.run(&Context::default().files(&self.files()))?.0)
    }

    fn game(&self) -> Reply<Match> {
        let game = self.between_people()?;
        let Some(Computer { side, strength, seed }) = &self.computer else { return Ok(game) };
        // Each move starts the computer's chance afresh, so it must not start from the same place.
        let seed = u64::from(*seed) + game.moves_played() as u64;
        Ok(game.with_computer(*side, strength.parse()?, seed))
    }
}

#[derive(Deserialize, TS)]
pub struct Viewpoint {
    table: Table,
    /// How many moves to show the board after, if not all.
    after: Option<usize>,
    /// The points that have been chosen since the last move, and any call.
    taps: Vec<String>,
    /// Moves to draw as advice, and as a mistake.
    good: Option<String>,
    bad: Option<String>,
}

/// What the player must choose next.
#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Next {
    Placement,
    Removal,
    Piece,
    Destination,
    Capture,
    Call,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    board: Board,
    moves: Vec<String>,
    /// One for the start, and one for each move.
    comments: Vec<String>,
    turn: &'static str,
    is_computers_turn: bool,
    situation: Option<String>,
    ending: Option<String>,
    next: Option<Next>,
    chosen: Vec<String>,
    /// What may be chosen next.
    open: Vec<String>,
    /// The record with the move that the taps have completed, if they have.
    played: Option<String>,
}

pub fn scene(call: &mut Call, view: Viewpoint) -> Reply<Scene> {
    let table = &view.table;
    let mut game = table.game()?;
    let position = game.position();
    let ending = game.ending().map(|ending| ending.to_string());
    let computers_side = table.computer.as_ref().map(|computer| computer.side);
    let is_computers_turn = ending.is_none() && computers_side == Some(position.turn());
    let may_move = ending.is_none() && !is_computers_turn && view.after.is_none();
    let legal = if may_move { position.moves() } else { Vec::new() };
    let (chosen, whole) = follow(&legal, &view.taps);
    let going_on: Vec<Move> = beginning_with(&legal, &chosen).collect();

    let bottom = computers_side.map_or(Side::Black, Side::other);
    let page = PageSetup::new().theme("colour");
    let mut figure = DiagramJob::new(table.game).record(RECORD).after(view.after).bottom(bottom).page(page);
    if ending.is_some() && view.after.is_none() {
        figure = figure.show(Show::Lines);
    }
    if let ([from, to], None) = (&chosen[..], whole) {
        figure = figure.arrow(format!("{from}-{to}/{GOOD_COLOUR}"));
    }
    for (text, colour) in [(&view.bad, BAD_COLOUR), (&view.good, GOOD_COLOUR)] {
        if let Some(text) = text {
            figure = marked(figure, Move::parse(table.game, text)?, colour);
        }
    }
    let output = figure.no_last_move(view.bad.is_some()).run(&Context::default().files(&table.files()))?;
    let picture = output.documents().first().ok_or_else(|| refusal("there is no picture"))?;
    call.bytes = picture.to_bytes()?;

    Ok(Scene {
        board: Board::of(picture),
        moves: game.moves().iter().map(Move::to_string).collect(),
        comments: game.comments(),
        turn: position.turn().name(),
        is_computers_turn,
        situation: game.situation(),
        ending,
        next: going_on.first().map(|&played| next(played, chosen.len())),
        open: going_on.iter().filter_map(|&played| steps(played).get(chosen.len()).cloned()).collect(),
        chosen,
        played: whole.map(|played| game.play(played).map(|()| game.to_record())).transpose()?,
    })
}

/// What to choose, in order, to make a move.
fn steps(played: Move) -> Vec<String> {
    let points = match played {
        Move::Place(point) | Move::Remove(point) => vec![point],
        Move::Slide { from, to, capture } => [from, to].into_iter().chain(capture).collect(),
        _ => return vec![played.to_string()],
    };
    points.iter().map(Point::to_string).collect()
}

fn beginning_with<'a>(legal: &'a [Move], chosen: &'a [String]) -> impl Iterator<Item = Move> + 'a {
    legal.iter().copied().filter(|&played| steps(played).starts_with(chosen))
}

/// The points in hand after these taps, and the move once it is whole. A point that does not carry a move on starts another.
fn follow(legal: &[Move], taps: &[String]) -> (Vec<String>, Option<Move>) {
    let mut chosen: Vec<String> = Vec::new();
    for tap in taps {
        let lets_go = chosen.first() == Some(tap);
        chosen.push(tap.clone());
        if beginning_with(legal, &chosen).next().is_none() {
            chosen = vec![tap.clone()];
        }
        if lets_go || beginning_with(legal, &chosen).next().is_none() {
            chosen.clear();
        }
        if let Some(&whole) = legal.iter().find(|&&played| steps(played) == chosen) {
            return (chosen, Some(whole));
        }
    }
    (chosen, None)
}

fn next(played: Move, chosen: usize) -> Next {
    match (played, chosen) {
        (Move::Place(_), _) => Next::Placement,
        (Move::Remove(_), _) => Next::Removal,
        (Move::Slide { .. }, 0) => Next::Piece,
        (Move::Slide { .. }, 1) => Next::Destination,
        (Move::Slide { .. }, _) => Next::Capture,
        _ => Next::Call,
    }
}

fn marked(figure: DiagramJob, played: Move, colour: &str) -> DiagramJob {
    match played {
        Move::Place(point) | Move::Remove(point) => figure.ring(format!("{point}/{colour}/dashed")),
        Move::Slide { .. } => figure.arrow(format!("{played}/{colour}")),
        _ => figure,
    }
}

#[derive(Deserialize, TS)]
pub struct Step {
    table: Table,
    action: Action,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Reply,
    Resign,
    /// Takes back all but so many moves.
    BackTo(usize),
}

/// The record after it.
pub fn step(_: &mut Call, Step { table, action }: Step) -> Reply<String> {
    let mut game = if let Action::BackTo(_) = action { table.between_people()? } else { table.game()? };
    match action {
        Action::Reply => drop(game.let_computer_move()?),
        Action::Resign => game.resign(),
        Action::BackTo(moves) => while game.moves_played() > moves && game.undo() {},
    }
    Ok(game.to_record())
}

#[derive(Serialize, TS)]
pub struct Advice {
    text: String,
    played: String,
}

pub fn hint(_: &mut Call, table: Table) -> Reply<Option<Advice>> {
    Ok(table.game()?.hint()?.map(|hint| Advice { text: hint.to_string(), played: hint.played.to_string() }))
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    turning_points: Vec<TurningPoint>,
    /// Who stood to win in each stretch of the game.
    summary: String,
    /// How many puzzles the players missed the answers to.
    missed: usize,
}

#[derive(Serialize, TS)]
pub struct TurningPoint {
    number: usize,
    comment: String,
    played: String,
    better: Option<String>,
}

pub fn review(call: &mut Call, table: Table) -> Reply<Review> {
    call.files = table.files();
    let analysis = AnalyseJob::new(table.game, RECORD).run(&call.context())?;
    let point = |(number, comment): &(usize, String)| {
        let judged = &analysis.moves()[number - 1];
        let better = judged.better.first().map(Move::to_string);
        TurningPoint { number: *number, comment: comment.clone(), played: judged.played.to_string(), better }
    };
    let missed = PuzzlesJob::new(table.game).record(RECORD).run(&call.context())?;
    Ok(Review {
        turning_points: analysis.turning_points().iter().map(point).collect(),
        summary: analysis.summary().into(),
        missed: missed.puzzles().map_or(0, |set| set.puzzles().len()),
    })
}
