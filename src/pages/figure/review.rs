//! A game's analysis in words, and as an article: who stood to win, and why each turning point mattered.

use super::annotated::diagram;
use super::{game_article, game_title};
use crate::art::{Mark, MarkStyle};
use crate::draw::{Article, Passage};
use crate::error::Result;
use crate::figure::filled::{Annotated, Figure, Item};
use crate::game::{Move, Outcome, Point, Record, Side, joined, numbered_moves};
use crate::pages::puzzles::ideas;
use crate::pages::{Press, say};
use crate::puzzle::Puzzle;
use crate::wording::Key;

/// More moves than this that are as good as the better one are only counted.
const MOST_NAMED: usize = 4;

/// What a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
}

/// A good move and what may follow it.
#[derive(Clone, Debug)]
pub struct Plan {
    /// It starts with that move.
    pub line: Vec<Move>,
    /// One that the move answers.
    pub puzzle: Option<Puzzle>,
    /// Who makes the first jare in the line, where no puzzle says why the move is good.
    pub first_jare: Option<Side>,
}

/// A move that changed the result under best play.
#[derive(Clone, Debug)]
pub struct TurningPoint {
    /// Counted from 1.
    pub number: usize,
    pub slip: Slip,
    /// Without the tables, none may be proved.
    pub better: Vec<Move>,
    /// For one of those, and for the reply that punishes the move played.
    pub instead: Option<Plan>,
    pub punishment: Option<Plan>,
}

/// A game that has been gone through.
#[derive(Clone, Debug)]
pub struct Review {
    pub record: Record,
    /// How the game would have ended with best play from each of its positions, where that is proved.
    pub prospects: Vec<Option<Outcome>>,
    pub turning_points: Vec<TurningPoint>,
    /// The numbers of the moves that could not be judged.
    pub unjudged: Vec<usize>,
}

/// What a move gave away, how it is punished, and what was better, as far as those are known.
pub fn comment_on(press: &Press, record: &Record, point: &TurningPoint) -> String {
    joined(paragraphs(press, record, point), " ")
}

fn paragraphs(press: &Press, record: &Record, point: &TurningPoint) -> Vec<String> {
    let side = press.side(record.after(point.number - 1).turn());
    let mut wrong = vec![match point.slip {
        Slip::WinToDraw => say!(press, Key::SlipWinToDraw, side = side),
        Slip::WinToLoss => say!(press, Key::SlipWinToLoss, side = side),
        Slip::DrawToLoss => say!(press, Key::SlipDrawToLoss, side = side),
    }];
    if let Some(plan) = &point.punishment {
        let key = if point.slip == Slip::WinToDraw { Key::HoldsWith } else { Key::WinsWith };
        let played = numbered_moves(point.number + 1, &plan.line[..1]);
        wrong.push(say!(press, key, side = press.side(record.after(point.number).turn()), played = played));
        wrong.extend(reasons(press, plan, point.number));
    }
    let Some(plan) = &point.instead else { return vec![wrong.join(" ")] };
    let mut right = vec![say!(press, Key::Better, moves = numbered_moves(point.number, &plan.line[..1]))];
    right.extend(reasons(press, plan, point.number - 1));
    let others: Vec<Move> = point.better.iter().copied().filter(|&other| other != plan.line[0]).collect();
    match others.len() {
        0 => {}
        n if n <= MOST_NAMED => right.push(say!(press, Key::AsGood, moves = press.list(Key::Or, &others))),
        n => right.push(say!(press, Key::ManyAsGood, n = n)),
    }
    vec![wrong.join(" "), right.join(" ")]
}

/// Any idea in the key's words, and the line, for a plan that starts after so many moves.
pub fn reasons(press: &Press, plan: &Plan, moves_before: usize) -> Vec<String> {
    let idea = plan.puzzle.as_ref().map(|puzzle| ideas::why_in_a_game(press, puzzle, moves_before));
    let line = (plan.line.len() > 1)
        .then(|| say!(press, Key::SchemeLine, moves = numbered_moves(moves_before + 1, &plan.line)));
    let jare = plan.first_jare.map(|side| say!(press, Key::ThenFirstJare, side = press.side(side)));
    [idea, line, jare].into_iter().flatten().filter(|sentence| !sentence.is_empty()).collect()
}

/// Who stood to win in each stretch of the game, and what could not be judged.
pub fn summary(press: &Press, review: &Review) -> String {
    let mut sentences = Vec::new();
    let mut played = 0;
    for stretch in review.prospects.chunk_by(PartialEq::eq) {
        sentences.extend(stretch[0].map(|prospect| match (played, prospect) {
            (0, Outcome::Win(side)) => say!(press, Key::LostFromTheStart, side = press.side(side.other())),
            (0, Outcome::Draw) => say!(press, Key::DrawnAtTheStart),
            (_, Outcome::Win(side)) => say!(press, Key::StoodToWin, number = played, side = press.side(side)),
            (_, Outcome::Draw) => say!(press, Key::StoodDrawn, number = played),
        }));
        played += stretch.len();
    }
    if !review.unjudged.is_empty() {
        let runs = review
            .unjudged
            .chunk_by(|one, next| one + 1 == *next)
            .map(|run| span(run[0], run[run.len() - 1]));
        sentences.push(say!(
            press,
            Key::NotJudged,
            n = review.unjudged.len(),
            moves = press.list(Key::And, runs)
        ));
    } else if review.turning_points.is_empty() {
        sentences.push(say!(press, Key::NoSlip));
    }
    sentences.join(" ")
}

fn span(first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// The writer's annotated game, with each turning point drawn and explained.
pub fn review_article(
    press: &Press,
    review: &Review,
    mut game: Annotated,
    typed: Option<&str>,
) -> Result<Article> {
    let record = &review.record;
    let point_at = |number: usize| review.turning_points.iter().find(|point| point.number == number);
    let mut depth = 0;
    for item in &mut game.items {
        match item {
            Item::OpenVariation => depth += 1,
            Item::CloseVariation => depth -= 1,
            Item::Move(number, _, mark) if depth == 0 && mark.is_empty() && point_at(*number).is_some() => {
                mark.push('?')
            }
            Item::Move(..) | Item::Comment(_) | Item::Diagram(..) => {}
        }
    }
    let explained = |number: usize| {
        let Some(point) = point_at(number) else { return Ok(Vec::new()) };
        let words = paragraphs(press, record, point).into_iter().map(Passage::Paragraph);
        Ok([diagram(press, &choice(press, record, point), None)?].into_iter().chain(words).collect())
    };
    let mut article =
        game_article(press, &game, game_title(press, record, typed, Key::ReviewTitle)?, &explained)?;
    article.passages.insert(0, Passage::Paragraph(summary(press, review)));
    if review.turning_points.is_empty() {
        let last = record.turns.last().map(|turn| (record.turns.len(), turn.played));
        article.passages.push(diagram(press, &Figure::plain(record.current(), Vec::new()), last)?);
    }
    Ok(article)
}

/// The position before a turning point. The move played is dashed and has a `?`, and a better one has a `!`.
fn choice(press: &Press, record: &Record, point: &TurningPoint) -> Figure {
    let mut figure = Figure::plain(record.after(point.number - 1), Vec::new());
    let played = record.turns[point.number - 1].played;
    let better = point.instead.as_ref().map(|plan| plan.line[0]);
    let mut caption = Vec::new();
    for (shown, other, sign, key) in
        [(Some(played), better, "?", Key::Played), (better, Some(played), "!", Key::Instead)]
    {
        let Some(shown) = shown else { continue };
        let others = other.map(points_of).unwrap_or_default();
        let own = points_of(shown).into_iter().find(|point| !others.contains(point));
        figure.marks.extend(own.map(|point| Mark::Letter(point, sign.into())));
        for mark in Mark::of_move(shown) {
            figure.styles.insert(mark.clone(), MarkStyle { colour: None, is_dashed: Some(shown == played) });
            figure.marks.push(mark);
        }
        caption.push(say!(press, key, played = numbered_moves(point.number, &[shown]) + sign));
    }
    Figure { caption: Some(caption.join(" ")), ..figure }
}

/// With the best place for its sign first.
fn points_of(played: Move) -> Vec<Point> {
    [played.slide().map(|slide| slide.from), played.target(), played.taken()].into_iter().flatten().collect()
}
