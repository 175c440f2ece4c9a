//! The words of a run of moves.

use crate::error::{Error, Result, quoted};
use crate::game::{Game, Move, Outcome, Side};
use crate::input;

/// `$1` to `$6`, as chess programs write the marks.
const NUMBERED_MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
const LONGEST_MOVE: usize = "d2-d3xa1".len();

#[derive(Debug, PartialEq)]
pub enum Word {
    /// Anything that is none of the others, and so ought to be a move.
    Move(String),
    /// `12.`, `12...` or `12)`.
    Number(usize),
    /// `12`, which may be a move's number or a mistake for a point.
    BareNumber(String),
    Mark(String),
    /// A `$` and a number that stands for no mark of ours.
    OtherMark(usize),
    Resign,
    /// `*` is none: the game goes on.
    Result(Option<Outcome>),
    OpenVariation,
    CloseVariation,
}

pub fn words(text: &str) -> Vec<Word> {
    words_and_ends(text).into_iter().map(|(word, _)| word).collect()
}

/// Each word, with the place in `text` of the first space or comma after it.
pub fn words_and_ends(text: &str) -> Vec<(Word, usize)> {
    let is_a_gap = |c: char| c.is_whitespace() || c == ',';
    let mut words = Vec::new();
    let mut ends = Vec::new();
    let mut passed = 0;
    for part in text.split_inclusive(is_a_gap) {
        let written = part.trim_end_matches(is_a_gap);
        let before = words.len();
        add_all(&mut words, written);
        // What adds no word goes on with the last, as in `d2 - d3`.
        if words.len() == before && !written.is_empty() {
            ends.pop();
        }
        ends.resize(words.len(), passed + written.len());
        passed += part.len();
    }
    words.into_iter().zip(ends).collect()
}

fn add_all(words: &mut Vec<Word>, text: &str) {
    let spaced =
        input::fold(text).replace(';', " ").replace('(', " ( ").replace(')', ") ").replace('$', " $");
    for written in spaced.split_whitespace() {
        let is_a_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        match written.strip_suffix(')') {
            Some(number) if is_a_number(number) => words.push(Word::Number(number.parse().unwrap_or(0))),
            Some(last) => {
                add(words, last);
                words.push(Word::CloseVariation);
            }
            None => add(words, written),
        }
    }
}

pub fn result_text(result: Option<Outcome>) -> &'static str {
    match result {
        Some(Outcome::Win(Side::Black)) => "1-0",
        Some(Outcome::Win(Side::White)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}

pub fn result(text: &str) -> Option<Option<Outcome>> {
    match text {
        "1-0" => Some(Some(Outcome::Win(Side::Black))),
        "0-1" => Some(Some(Outcome::Win(Side::White))),
        "1/2-1/2" | "½-½" | "0.5-0.5" => Some(Some(Outcome::Draw)),
        "*" => Some(None),
        _ => None,
    }
}

fn add(words: &mut Vec<Word>, written: &str) {
    if let Some(result) = result(written) {
        return words.push(Word::Result(result));
    }
    if let Some(number) = written.strip_prefix('$').and_then(|number| number.parse::<usize>().ok()) {
        let mark = number.checked_sub(1).and_then(|index| NUMBERED_MARKS.get(index));
        return words.push(mark.map_or(Word::OtherMark(number), |mark| Word::Mark(mark.to_string())));
    }
    let after_digits = written.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &written[..written.len() - after_digits.len()];
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    match digits.parse() {
        _ if digits.is_empty() => {}
        Ok(number) if after_dots != after_digits => words.push(Word::Number(number)),
        // As in `2-11`, a slide between numbered points.
        _ if after_digits.starts_with(['-', '/']) => return words.push(Word::Move(written.into())),
        _ => words.push(Word::BareNumber(digits.into())),
    }
    let unmarked = after_dots.trim_end_matches(['!', '?']);
    match (unmarked, words.last_mut()) {
        ("", _) => {}
        ("(", _) => words.push(Word::OpenVariation),
        ("resign" | "resigns", _) => words.push(Word::Resign),
        (_, Some(Word::Move(last))) if continues(last, unmarked) => last.push_str(unmarked),
        _ => words.push(Word::Move(unmarked.into())),
    }
    if unmarked != after_dots {
        words.push(Word::Mark(after_dots[unmarked.len()..].into()));
    }
}

/// Rejoins `d2 - d3 x a1`. A removal never follows a slide, so an `x` there is that slide's capture.
fn continues(last: &str, next: &str) -> bool {
    let is_joined =
        last.ends_with(['-', 'x']) || next.starts_with('-') || (next.starts_with('x') && last.contains('-'));
    is_joined && last.len() < LONGEST_MOVE
}

pub fn stray_number(game: Game, digits: &str) -> Error {
    Error::input(format!("{} is neither a move nor the next move's number", quoted(digits))).with_remedy(
        format!(
            "points are written {}, and a move's number has a full stop after it",
            game.rules().point_names
        ),
    )
}

/// Moves outside a record, such as a puzzle's line. They may have numbers and marks, and `...` may end them.
pub fn read_moves(game: Game, text: &str) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    let words = words(text);
    for (index, word) in words.iter().enumerate() {
        match word {
            Word::Move(written) => moves.push(Move::parse(game, written)?),
            Word::BareNumber(digits) if !matches!(words.get(index + 1), Some(Word::Move(_))) => {
                return Err(stray_number(game, digits));
            }
            Word::Number(_) | Word::BareNumber(_) | Word::Mark(_) | Word::OtherMark(_) => {}
            Word::Resign | Word::Result(_) | Word::OpenVariation | Word::CloseVariation => {
                return Err(Error::input(format!("{} has more than moves in it", quoted(text)))
                    .with_remedy("leave out results and (variations)"));
            }
        }
    }
    Ok(moves)
}
