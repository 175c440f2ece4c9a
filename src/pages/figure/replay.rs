//! A game as a web page that plays it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::annotated::byline;
use super::describe::describe;
use super::record::{comment, heading, title, written};
use super::{at_rest, stage};
use crate::art::look;
use crate::draw::{App, Frame, WebPage};
use crate::error::Result;
use crate::figure::filled::{Figure, Story};
use crate::game::{Phase, Position, Side};
use crate::markup::plain;
use crate::pages::stage::{Action, Pieces, Rich, Stage, pieces};
use crate::pages::{Press, say};
use crate::wording::Key;

/// A page fits the board to its window, so this only sets the labels' share of it.
const WIDTH: f32 = 90.0;

#[derive(Serialize)]
pub struct Replay {
    stage: Stage,
    /// The players and the occasion, a line each.
    byline: Vec<Rich>,
    steps: Vec<Step>,
    words: BTreeMap<&'static str, String>,
}

/// The game after a move, or at its start.
#[derive(Serialize)]
struct Step {
    number: usize,
    /// In the list of moves.
    name: String,
    heading: String,
    comment: Rich,
    description: String,
    before: Pieces,
    action: Option<Action>,
    pieces: Pieces,
    /// Under the lines, and over the pieces.
    marks: [Frame; 2],
    /// Each side's name and counts, in a game that has any.
    tallies: Option<[[String; 3]; 2]>,
    first_jare: Option<String>,
    /// The lines that could have been played here.
    variations: Vec<Vec<Step>>,
}

pub fn replay(press: &Press, story: &Story, typed: Option<&str>) -> Result<WebPage<Replay>> {
    let keys = [
        ("first", Key::ButtonFirst),
        ("back", Key::ButtonBack),
        ("play", Key::ButtonPlay),
        ("pause", Key::ButtonPause),
        ("next", Key::ButtonNext),
        ("last", Key::ButtonLast),
        ("moves", Key::MoveList),
        ("help", Key::ReplayHelp),
        ("variation", Key::Variation),
    ];
    let mut words = BTreeMap::from(keys.map(|(name, key)| (name, plain(&say!(press, key)))));
    words.insert("caption", story.caption.as_deref().map(plain).unwrap_or_default());
    let byline = byline(press, &story.record).into_iter().map(Rich::from).collect();
    let steps = steps(press, story, None);
    Ok(WebPage {
        app: App::Replay,
        title: plain(&title(press, story, typed)?),
        language: press.wording.language.clone(),
        is_large_print: press.large_print,
        data: Replay { stage: stage(press, &story.pictures[0].1, WIDTH), byline, steps, words },
    })
}

/// `jare_before` is who had made the first jare when a variation began.
fn steps(press: &Press, story: &Story, jare_before: Option<Side>) -> Vec<Step> {
    story.pictures.iter().map(|(number, figure)| step(press, story, *number, figure, jare_before)).collect()
}

fn step(press: &Press, story: &Story, number: usize, figure: &Figure, jare_before: Option<Side>) -> Step {
    let record = &story.record;
    let position = record.after(number);
    let before = record.after(number.saturating_sub(1));
    let turn = number.checked_sub(1).map(|last| &record.turns[last]);
    let heading = plain(&heading(press, record, number));
    let has_tallies = look(position.game()).kit.has_places;
    // A position forgets the first jare once it no longer matters.
    let first_jare = (0..=number).find_map(|earlier| record.after(earlier).first_jare()).or(jare_before);
    let variation = |(_, line): &(usize, Story)| {
        steps(press, line, if line.record.start.phase() == Phase::Placing { None } else { first_jare })
    };
    let in_the_game = record.moves_before + number;
    let mut said = comment(press, story, number);
    // A variation has no step for its start, so what is said there goes with its first move.
    if number == 1 && story.pictures[0].0 == 1 && !story.written(0).is_empty() {
        said = format!("{} {said}", written(record, 0));
    }
    Step {
        number: in_the_game,
        name: turn
            .map_or_else(|| heading.clone(), |turn| format!("{in_the_game}. {}{}", turn.played, turn.mark)),
        heading,
        comment: said.into(),
        variations: story.variations.iter().filter(|(after, _)| *after == number).map(variation).collect(),
        description: describe(press, figure),
        before: pieces(&before),
        action: turn.map(|turn| Action::new(&before, turn.played)),
        pieces: pieces(&position),
        marks: at_rest(press, figure, WIDTH).marks_alone(WIDTH, &press.palette, &press.typesetter),
        tallies: has_tallies.then(|| Side::BOTH.map(|side| tally(press, &position, side))),
        first_jare: first_jare.map(|side| plain(&say!(press, Key::FirstJareBy, side = press.side(side)))),
    }
}

fn tally(press: &Press, position: &Position, side: Side) -> [String; 3] {
    let off_the_board = |side: Side| position.game().rules().pieces_each - position.count(side);
    let (in_hand, taken) = if position.phase() == Phase::Placing {
        (off_the_board(side), 0)
    } else {
        (0, off_the_board(side.other()))
    };
    [press.side(side), say!(press, Key::InHandCount, n = in_hand), say!(press, Key::TakenCount, n = taken)]
        .map(|text| plain(&text))
}
