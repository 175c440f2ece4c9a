//! An annotated game as an article: its moves in running text, with comments, variations and diagrams.

use super::cropped;
use super::record::ending;
use crate::draw::{Article, Passage};
use crate::error::Result;
use crate::figure::filled::{Annotated, Figure, Item};
use crate::game::{Move, Record, Side, joined, numbered_moves, result_text};
use crate::markup::{bold, commented, plain_spans, verbatim, without_bold};
use crate::pages::parts::typed_title;
use crate::pages::{Press, say};
use crate::wording::Key;

/// What else is to be said after the game's move of this number, and before the writer's own remarks.
pub type Insertions<'a> = &'a dyn Fn(usize) -> Result<Vec<Passage>>;

/// The game's moves are bold, and its comments are paragraphs. A variation is set in, and runs on with its comments.
struct Writer {
    passages: Vec<Passage>,
    /// The moves, or the part of a variation, that are not yet in a passage.
    running: String,
    depth: usize,
}

pub fn game_article(
    press: &Press,
    game: &Annotated,
    title: String,
    insertions: Insertions<'_>,
) -> Result<Article> {
    let record = &game.record;
    let mut writer = Writer { passages: Vec::new(), running: String::new(), depth: 0 };
    let mut last_moves_passage = 0;
    for item in &game.items {
        match item {
            Item::Move(number, played, mark) => {
                // A wider space tells a move's last digit from the next one's number.
                if writer.depth == 0 && !writer.running.is_empty() {
                    writer.running.push(' ');
                }
                writer.run_on(&(numbered_moves(*number, &[*played]) + mark));
                if writer.depth == 0 {
                    last_moves_passage = writer.passages.len();
                    insertions(*number)?.into_iter().for_each(|passage| writer.add(passage));
                }
            }
            Item::Comment(text) if writer.depth > 0 => writer.run_on(&commented(text)),
            Item::Comment(text) => writer.add(paragraph_or_heading(commented(text))),
            Item::Diagram(figure, after) => writer.add(diagram(press, figure, *after)?),
            Item::OpenVariation => writer.open(),
            Item::CloseVariation => writer.close(),
        }
    }
    writer.end_passage();
    if let Some(ending) = ending(press, record) {
        // The result closes the game, so it comes before a section that the writer adds after the last move.
        let closing = writer.passages[last_moves_passage..]
            .iter()
            .take_while(|passage| !matches!(passage, Passage::Heading(_)));
        let place = last_moves_passage + closing.count();
        let result = format!("{ending} {}", bold(result_text(record.outcome())));
        writer.passages.insert(place, Passage::Paragraph(result));
    }
    let article = press.article(title, record.start.game().name());
    Ok(Article { byline: byline(press, record), passages: writer.passages, ..article })
}

/// The one that was typed, or that the record's `Title` tag has, or else `usual`.
pub fn game_title(press: &Press, record: &Record, typed: Option<&str>, usual: Key) -> Result<String> {
    match typed.map(String::from).or(record.tag("title")) {
        Some(title) => typed_title(&title),
        None => Ok(say!(press, usual, game = press.game(record.start.game()))),
    }
}

/// The players and the result, and then where and when the game was played.
pub(super) fn byline(press: &Press, record: &Record) -> Vec<String> {
    let tag = |name: &str| record.tag(name).map(|value| verbatim(&value));
    let player =
        |side: Side| Some(say!(press, Key::Player, side = press.side(side), name = tag(side.name())?));
    let mut players: Vec<String> = Side::BOTH.into_iter().filter_map(player).collect();
    if !players.is_empty() && record.outcome().is_some() {
        players.push(bold(result_text(record.outcome())));
    }
    let round = tag("round").map(|round| say!(press, Key::Round, round = round));
    let annotator = tag("annotator").map(|name| say!(press, Key::NotesBy, name = name));
    let occasion = [tag("event"), round, tag("site"), tag("date"), annotator].into_iter().flatten();
    let lines = [joined(players, " · "), joined(occasion, " · ")];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

/// A paragraph that is all bold, and is no sentence, heads what follows.
fn paragraph_or_heading(text: String) -> Passage {
    match &plain_spans(&text)[..] {
        [only] if only.is_bold && !only.text.ends_with(['.', '!']) => Passage::Heading(without_bold(&text)),
        _ => Passage::Paragraph(text),
    }
}

/// Its caption is its own, or else names the move that leads to it.
pub(super) fn diagram(press: &Press, figure: &Figure, after: Option<(usize, Move)>) -> Result<Passage> {
    let after =
        after.map(|(number, played)| say!(press, Key::AfterMove, played = numbered_moves(number, &[played])));
    let picture = cropped(press, &Figure { caption: None, ..figure.clone() }, None)?;
    Ok(Passage::Figure(picture, figure.caption.clone().or(after)))
}

impl Writer {
    fn run_on(&mut self, words: &str) {
        if !self.running.is_empty() && !self.running.ends_with('(') {
            self.running.push(' ');
        }
        self.running += words;
    }

    fn add(&mut self, passage: Passage) {
        self.end_passage();
        self.passages.push(passage);
    }

    fn open(&mut self) {
        if self.depth == 0 {
            self.end_passage()
        } else {
            self.run_on("(")
        }
        self.depth += 1;
    }

    fn close(&mut self) {
        if self.depth == 1 {
            self.end_passage()
        } else {
            self.running.push(')')
        }
        self.depth -= 1;
    }

    fn end_passage(&mut self) {
        let words = std::mem::take(&mut self.running);
        if !words.is_empty() {
            self.passages.push(if self.depth == 0 {
                Passage::Paragraph(bold(&words))
            } else {
                Passage::Aside(words)
            });
        }
    }
}
