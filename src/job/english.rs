//! Some of the pages' own English, for a front end to show beside them.

use super::direct::PageOptions;
use crate::art::look;
use crate::error::Result;
use crate::game::{Game, Move, NoJare, Position, Side, joined};
use crate::markup::plain;
use crate::pages::puzzles::title_key;
use crate::pages::rule_texts;
use crate::puzzle::Idea;
use crate::wording::{Language, Wording};

/// What the pages call an idea, in English.
pub fn idea_title(idea: Idea) -> Result<String> {
    Ok(Wording::built_in(Language::default())?.fill(title_key(idea), &[]))
}

/// The words of a game's rules card in English, a paragraph for each rule, without their pictures.
pub fn rules_in_words(game: Game, no_jare: NoJare) -> Result<Vec<String>> {
    let wording = Wording::built_in(Language::default())?;
    let mut rules = rule_texts(&wording, game, no_jare);
    rules.push(wording.fill(look(game).words.how_it_ends, &[]));
    Ok(rules.iter().map(|rule| plain(rule)).collect())
}

/// A game's board and the names of its points, in English, for a player who sees no picture.
pub fn board_in_words(game: Game) -> Result<String> {
    Ok(plain(&Wording::built_in(Language::default())?.fill(look(game).words.board, &[])))
}

/// Where the pieces are, in English sentences.
pub fn position_in_words(position: &Position) -> Result<String> {
    if Side::BOTH.into_iter().all(|side| position.pieces(side).is_empty()) {
        return Ok("The board is empty.".into());
    }
    let press = PageOptions::default().press()?;
    Ok(plain(&press.pieces_in_words((*position).into()).join("\n")))
}

/// A legal move from this position, in English sentences: what is done, and any three in a line that it makes.
pub fn move_in_words(position: &Position, played: Move) -> String {
    let mover = position.turn().title();
    let other = position.turn().other().title();
    let mut sentences = vec![match played {
        Move::Place(point) => format!("{mover} places a piece on {point}."),
        Move::Remove(point) => format!("{mover} removes {other}'s piece on {point}."),
        Move::Slide { from, to, .. } => format!("{mover} slides from {from} to {to}."),
        Move::Call => format!("{mover} cannot slide, and calls for a way."),
    }];
    for line in position.lines_made(played) {
        sentences.push(format!("That makes three in a line: {}.", joined(line, ", ")));
    }
    sentences.extend(played.capture().map(|point| format!("{mover} takes the piece on {point}.")));
    sentences.join(" ")
}
