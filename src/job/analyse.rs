//! Going through a recorded game, to find the moves that gave away a win or a draw.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::output::named_after;
use super::plan::Planner;
use super::sources::Sources;
use super::{Context, Note, Output, PageSetup, article, json};
use crate::builder::builder;
use crate::error::Result;
use crate::export::Markup;
use crate::figure::{Diagrams, Style};
use crate::game::{Game, Move, Outcome, Record};
use crate::limits;
use crate::markup::{for_a_terminal, plain};
use crate::pages::Press;
use crate::pages::figure::review::{Review, Slip, TurningPoint, comment_on, review_article, summary};
use crate::progress::Stage;
use crate::search::{Judge, Value, Verdicts, usual_depth};

builder! {
    /// Judges every move of a game record's file, or of a built-in game.
    AnalyseJob(game: Game, record: PathBuf) versioned by format {
        /// The language of the comments, the rule option, and the look of any pages.
        set page: PageSetup,
        /// Also lays the game out on pages, with its own comments and each turning point.
        set pages: bool,
        /// Writes that in Markdown or LaTeX, with its figures beside it, and not as pages.
        maybe markup: Markup,
    }
}

/// One move of a game. Its results are for the side that played it, and are none where nothing is proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct JudgedMove {
    /// Counted singly, from 1.
    pub number: usize,
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// The result that best play gave before it.
    #[serde(serialize_with = "json::result")]
    pub before: Option<Value>,
    /// And after it.
    #[serde(serialize_with = "json::result")]
    pub after: Option<Value>,
    /// If it gave something away, the moves that are proved to keep it. Without the tables, none may be.
    pub better: Vec<Move>,
}

impl JudgedMove {
    /// One JSON object, on one line.
    pub fn to_json(&self) -> String {
        json::to_line(self)
    }

    fn turning_point(&self, record: &Record, planner: &mut Planner<'_>) -> Result<Option<TurningPoint>> {
        let Some((before, after)) = self.before.zip(self.after) else { return Ok(None) };
        let slip = match (before, after) {
            (Value::Win, Value::Draw) => Slip::WinToDraw,
            (Value::Win, Value::Loss) => Slip::WinToLoss,
            (Value::Draw, Value::Loss) => Slip::DrawToLoss,
            _ => return Ok(None),
        };
        let (position, next) = (record.after(self.number - 1), record.after(self.number));
        let instead = planner.plan(&position, &self.better, before)?;
        let has_a_reply = next.turn() != position.turn() && next.outcome().is_none();
        let punishment = if has_a_reply { planner.best_plan(&next, after.reversed())? } else { None };
        Ok(Some(TurningPoint { number: self.number, slip, better: self.better.clone(), instead, punishment }))
    }
}

/// How the game would end with best play, before each of its moves and after the last.
fn prospects(record: &Record, moves: &[JudgedMove]) -> Vec<Option<Outcome>> {
    let outcome = |judged: &JudgedMove, value: Option<Value>| {
        let mover = record.after(judged.number - 1).turn();
        value.map(|value| match value {
            Value::Win => Outcome::Win(mover),
            Value::Draw => Outcome::Draw,
            Value::Loss => Outcome::Win(mover.other()),
        })
    };
    let at_the_end = moves.last().map(|last| outcome(last, last.after));
    moves.iter().map(|judged| outcome(judged, judged.before)).chain(at_the_end).collect()
}

/// What an [`AnalyseJob`] found. It prints as a line for each turning point, and then its summary.
#[derive(Clone, Debug)]
pub struct Analysis {
    moves: Vec<JudgedMove>,
    summary: String,
    comments: Vec<(usize, String)>,
    annotated: String,
    pages: Option<Output>,
    notes: Vec<Note>,
}

impl Analysis {
    /// Every move, in order.
    pub fn moves(&self) -> &[JudgedMove] {
        &self.moves
    }

    /// Each move that gave something away, by its number, with what it gave away, how it is punished and what was better.
    pub fn turning_points(&self) -> &[(usize, String)] {
        &self.comments
    }

    /// Who stood to win in each stretch of the game, and what could not be judged.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The record with all that its writer typed, and a comment of its own on each turning point, in place of an
    /// earlier analysis's.
    pub fn to_record(&self) -> String {
        self.annotated.clone()
    }

    /// The pages, if they were asked for.
    pub fn pages(&self) -> Option<&Output> {
        self.pages.as_ref()
    }

    /// What the user should be told of the request.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, comment) in &self.comments {
            writeln!(f, "{number}. {}? {comment}", self.moves[number - 1].played)?;
        }
        f.write_str(&self.summary)
    }
}

impl AnalyseJob {
    /// Judges the game, with the context's tables where it has them.
    pub fn run(&self, context: &Context<'_>) -> Result<Analysis> {
        let sources = Sources::new(context);
        let press = self.page.press(&sources)?;
        let (reading, text) = sources.record(&self.record, self.game, self.page.no_jare)?;
        let record = reading.record.clone();
        let moves = judge_moves(&record, context)?;
        let is_unjudged = |judged: &&JudgedMove| {
            let had_a_choice = record.after(judged.number - 1).moves().len() > 1;
            had_a_choice && (judged.before.is_none() || judged.after.is_none())
        };
        let unjudged = moves.iter().filter(is_unjudged).map(|judged| judged.number).collect();
        let mut planner = Planner::new(&record.start, context.tables);
        let mut turning_points = Vec::new();
        for judged in &moves {
            turning_points.extend(judged.turning_point(&record, &mut planner)?);
        }
        let prospects = prospects(&record, &moves);
        let review = Review { record, prospects, turning_points, unjudged };
        let pages =
            (self.pages || self.markup.is_some()).then(|| self.article(context, &sources, &press, &review));
        let pages = pages.transpose()?;
        let comment =
            |point: &TurningPoint| (point.number, for_a_terminal(&comment_on(&press, &review.record, point)));
        Ok(Analysis {
            moves,
            comments: review.turning_points.iter().map(comment).collect(),
            summary: for_a_terminal(&summary(&press, &review)),
            annotated: reading.text_with(&text, &annotated(&press, &review)),
            pages,
            notes: sources.into_notes(),
        })
    }

    fn article(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        press: &Press,
        review: &Review,
    ) -> Result<Output> {
        // An earlier analysis would only repeat this one.
        let mut record = review.record.clone();
        record.preface.set_analysis("");
        record.turns.iter_mut().for_each(|turn| turn.remarks.set_analysis(""));
        let style = Style { tables: context.tables.clone(), ..Style::default() };
        let game = sources.annotated(&self.record, record, Diagrams::Marked, &style, self.page.no_jare)?;
        let article = review_article(press, review, game, self.page.title.as_deref())?;
        article::publish(
            press,
            &article,
            self.markup,
            named_after(&self.record, article::extension(self.markup)),
        )
    }
}

fn judge_moves(record: &Record, context: &Context<'_>) -> Result<Vec<JudgedMove>> {
    let tally = context.watch.begin(Stage::Analysing, record.turns.len())?;
    let mut judge = Judge::new(context.tables, usual_depth(record.start.game()), limits::ANALYSIS_NODES);
    let mut verdicts: Vec<Verdicts> = Vec::new();
    for moves in 0..record.turns.len() {
        verdicts.push(judge.verdicts(&record.after(moves))?);
        tally.step()?;
    }
    let mut values: Vec<Option<Value>> = verdicts.iter().map(|verdicts| verdicts.value).collect();
    values.push(judge.value(&record.current())?);
    // The value after a move, for the side that played it, is that of the next position seen from that side.
    let across = |index: usize, value: Option<Value>| {
        let moves_again = record.after(index).turn() == record.after(index + 1).turn();
        if moves_again { value } else { value.map(Value::reversed) }
    };
    // Every move from a lost position loses, and a position with a winning move is won.
    for (index, turn) in record.turns.iter().enumerate() {
        let is_bound = values[index] == Some(Value::Loss) || verdicts[index].each.len() == 1;
        let after = verdicts[index].of(turn.played).or(if is_bound { values[index] } else { None });
        values[index + 1] = values[index + 1].or(across(index, after));
    }
    for index in (0..record.turns.len()).rev() {
        let after = across(index, values[index + 1]);
        if after == Some(Value::Win) || verdicts[index].each.len() == 1 {
            values[index] = values[index].or(after);
        }
    }
    let judged = |(index, verdicts): (usize, &Verdicts)| {
        let before = values[index];
        let after = across(index, values[index + 1]);
        let better = if after.is_some() && after < before { verdicts.keeping() } else { Vec::new() };
        JudgedMove { number: index + 1, played: record.turns[index].played, before, after, better }
    };
    Ok(verdicts.iter().enumerate().map(judged).collect())
}

fn annotated(press: &Press, review: &Review) -> Record {
    let mut record = review.record.clone();
    record.preface.set_analysis(&plain(&summary(press, review)));
    for (number, turn) in (1..).zip(&mut record.turns) {
        let point = review.turning_points.iter().find(|point| point.number == number);
        let comment = point.map(|point| comment_on(press, &review.record, point));
        turn.remarks.set_analysis(&plain(&comment.unwrap_or_default()));
    }
    record
}
