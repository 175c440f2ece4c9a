//! Reads a record's text, and refuses at its place whatever it does not understand.

use std::ops::Range;

use super::remarks::{OURS, moves_in};
use super::variation::Variation;
use super::words::{self, Word, stray_number};
use super::{Record, Remark, Remarks};
use crate::error::{At, Error, Place, Result, quoted};
use crate::game::{Move, Outcome, Position};
use crate::{input, limits};

/// `$201`, as chess programs ask for a diagram.
const DIAGRAM_MARK: usize = 201;

/// A record, and what its text had besides.
#[derive(Debug)]
pub struct Reading {
    pub record: Record,
    /// The text says where the game starts.
    pub has_own_start: bool,
    /// Where a `*` says that the game goes on.
    pub star_at: Option<usize>,
    /// What does not stop the game being read, but may not be what its writer meant.
    pub doubts: Vec<Error>,
    has_asides: bool,
    /// Where the tags and any start end in the text.
    pub(super) heading_end: usize,
    /// Where each move ends in the text.
    pub(super) move_ends: Vec<usize>,
    /// Where the comments of an earlier analysis stand.
    pub(super) analyses: Vec<Range<usize>>,
}

struct Reader {
    read: Reading,
    line: usize,
    /// Those that are open, with the innermost last.
    variations: Vec<Variation>,
    numbering: Numbering,
    has_ended: bool,
    tagged_result: Option<Outcome>,
}

/// The move numbers so far, by which a number with no full stop is told from a mistake.
#[derive(Default)]
struct Numbering {
    last: Option<usize>,
    moves_since: usize,
    /// The moves between the last two numbers, if the last had a full stop.
    usual_moves: Option<usize>,
    /// A bare number that no move has followed yet, and its line.
    waiting: Option<(String, usize)>,
}

impl Reading {
    /// The game begins from `start` unless the text has a `[position]`, which takes its rule option from `start`.
    pub fn parse(start: Position, text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Err(
                Error::input("the record is empty").with_remedy("write its moves, with spaces between them")
            );
        }
        let mut reader = Reader {
            read: Self {
                record: Record::new(start),
                has_own_start: false,
                star_at: None,
                doubts: Vec::new(),
                has_asides: false,
                heading_end: 0,
                move_ends: Vec::new(),
                analyses: Vec::new(),
            },
            line: 1,
            variations: Vec::new(),
            numbering: Numbering::default(),
            has_ended: false,
            tagged_result: None,
        };
        let mut at = 0;
        while at < text.len() {
            let length = reader.read_part(text, at).at(Place::Line(reader.line))?;
            reader.line += text[at..at + length].matches('\n').count();
            at += length;
        }
        reader.finish()
    }

    /// Whether the game starts from a position, or under a rule, that its text does not state.
    pub fn lacks_its_start(&self) -> bool {
        !self.has_own_start && self.record.start != Position::start(self.record.start.game())
    }

    /// What to tell someone who draws only the game's own moves.
    pub fn remark(&self) -> Option<&'static str> {
        let has_more = !self.record.tags.is_empty() || self.has_asides;
        has_more.then_some("the record's tags and variations are not printed")
    }
}

impl Reader {
    /// Reads the comment, the tag, the position or the run of moves that starts `at`, and gives its length.
    fn read_part(&mut self, whole: &str, at: usize) -> Result<usize> {
        let text = &whole[at..];
        if let Some(comment) = enclosed(text, '{', '}')? {
            self.check_that_it_was_closed(comment)?;
            if comment.starts_with(OURS) {
                self.read.analyses.push(at..at + comment.len() + 2);
            }
            self.add_comment(comment, &format!("{{{comment}}}"))?;
            return Ok(comment.len() + 2);
        }
        if let Some(rest) = text.strip_prefix(';') {
            let comment = rest.lines().next().unwrap_or_default();
            self.doubt_if_it_is_moves(comment);
            self.add_comment(comment, &format!(";{comment}\n"))?;
            return Ok(comment.len() + 1);
        }
        if let Some((name, value, length)) = tag(text) {
            self.add_tag(name, value, &text[..length])?;
            self.read.heading_end = at + length;
            return Ok(length);
        }
        if let Some(position) = enclosed(text, '[', ']')? {
            check_that_it_is_no_tag(position)?;
            self.set_start(position)?;
            self.read.heading_end = at + position.len() + 2;
            return Ok(position.len() + 2);
        }
        let end = text.find(['{', '[', ';', '\n']).unwrap_or(text.len()).max(1);
        for (word, word_end) in words::words_and_ends(&text[..end]) {
            if word == Word::Result(None) && self.variations.is_empty() {
                self.read.star_at = text[..end].rfind('*').map(|star| at + star);
            }
            if self.variations.is_empty() {
                self.add_word(word)?
            } else {
                self.pass_over(word)?
            }
            self.read.move_ends.resize(self.read.record.turns.len(), at + word_end);
        }
        Ok(end)
    }

    /// `typed` is the comment with its braces, or with its `;` and the end of its line.
    fn add_comment(&mut self, inside: &str, typed: &str) -> Result<()> {
        if let Some(sentences) = inside.strip_prefix(OURS).filter(|_| self.variations.is_empty()) {
            self.remarks().set_analysis(sentences);
            return Ok(());
        }
        self.read.record.last_remarks().add_aside(&format!(" {typed}"));
        let game = self.read.record.start.game();
        for doubt in self.remarks().add_comment(game, inside)? {
            self.doubt(doubt);
        }
        Ok(())
    }

    /// Those of the last move that was read, in the game or in a variation.
    fn remarks(&mut self) -> &mut Remarks {
        self.variations.last_mut().map_or(self.read.record.last_remarks(), Variation::remarks)
    }

    fn position(&self) -> Position {
        self.variations.last().map_or(&self.read.record, |variation| &variation.record).current()
    }

    /// Without its `}`, a comment runs on through the game to the end of the next one.
    fn check_that_it_was_closed(&self, comment: &str) -> Result<()> {
        let Some((swallowed, _)) = comment.rsplit_once('{') else { return Ok(()) };
        let moves = moves_in(swallowed, &self.position());
        if moves.contains(&Some(true)) || moves.last().is_some_and(Option::is_some) {
            return Err(Error::input("this comment holds moves and a second `{`, so its `}` is missing")
                .with_remedy("add the `}` where the comment ends"));
        }
        Ok(())
    }

    /// Some people part their moves with semicolons.
    fn doubt_if_it_is_moves(&mut self, comment: &str) {
        let moves = moves_in(comment, &self.position());
        if moves.first() == Some(&Some(true)) && !moves.contains(&None) {
            let message =
                format!("{} follows a `;`, so it is a comment, and is not played", quoted(comment.trim()));
            self.doubt(Error::input(message).with_remedy("part moves with spaces"));
        }
    }

    fn doubt(&mut self, doubt: Error) {
        if self.read.doubts.len() < limits::REMARKS {
            self.read.doubts.push(doubt.at(Place::Line(self.line)));
        }
    }

    fn add_tag(&mut self, name: &str, value: &str, written: &str) -> Result<()> {
        if !self.read.record.turns.is_empty() {
            return Err(Error::input(format!("the tag {} comes after the first move", quoted(name)))
                .with_remedy("put tags at the top, and each game in a file of its own"));
        }
        match (input::keyword(name).as_str(), words::result(input::fold(value).trim())) {
            ("position" | "fen", _) => self.set_start(value)?,
            ("result", Some(result)) => self.tagged_result = result,
            _ => self.read.record.tags.push(written.into()),
        }
        Ok(())
    }

    fn set_start(&mut self, position: &str) -> Result<()> {
        let record = &mut self.read.record;
        if self.read.has_own_start || !record.turns.is_empty() {
            return Err(Error::input("a [position] may stand only once, before the first move")
                .with_remedy("put remarks in {braces}"));
        }
        self.read.has_own_start = true;
        record.start = Position::parse_under(record.start.game(), position, record.start.no_jare)?;
        Ok(())
    }

    fn add_word(&mut self, word: Word) -> Result<()> {
        let game = self.read.record.start.game();
        if let Some((digits, _)) = self.numbering.waiting.take()
            && !matches!(word, Word::Move(_))
        {
            return Err(stray_number(game, &digits));
        }
        match word {
            Word::Move(written) => self.add_move(&written)?,
            Word::Number(number) => self.numbering.count(number),
            Word::BareNumber(digits) => {
                if !self.numbering.admit(&digits, self.read.has_own_start) {
                    return Err(stray_number(game, &digits));
                }
                self.numbering.waiting = Some((digits, self.line));
            }
            Word::Mark(mark) => self.add_mark(&mark)?,
            Word::OtherMark(_) | Word::OpenVariation => self.pass_over(word)?,
            Word::Resign => self.read.record.resigned = true,
            Word::Result(result) => self.end_with(result)?,
            Word::CloseVariation => {
                return Err(
                    Error::input("`)` closes no variation").with_remedy("remove it, or add the missing `(`")
                );
            }
        }
        Ok(())
    }

    fn add_move(&mut self, written: &str) -> Result<()> {
        let record = &mut self.read.record;
        if record.resigned || self.has_ended {
            let end = if record.resigned { "`resign`" } else { "the result" };
            return Err(Error::input(format!("{} comes after {end}", quoted(written)))
                .with_remedy(format!("{end} ends a record; put each game in a file of its own")));
        }
        self.numbering.moves_since += 1;
        let number = record.turns.len() + 1;
        let played = Move::parse(record.start.game(), written).and_then(|played| record.push(played));
        played.at(Place::Move(number))
    }

    fn add_mark(&mut self, mark: &str) -> Result<()> {
        match self.read.record.turns.last_mut() {
            Some(turn) if turn.mark.len() + mark.len() <= 3 && turn.mark != mark => turn.mark += mark,
            Some(turn) if turn.mark == mark => {}
            _ => {
                return Err(Error::input(format!("{} is not one move's mark", quoted(mark))).with_remedy(
                    "write !, ?, !!, ??, !? or ?! after a move, and anything else in {braces}",
                ));
            }
        }
        Ok(())
    }

    fn end_with(&mut self, result: Option<Outcome>) -> Result<()> {
        if self.has_ended {
            return Err(Error::input("the record has two results").with_remedy("keep one of them"));
        }
        self.has_ended = true;
        self.read.record.result = result;
        self.check_result()
    }

    fn check_result(&self) -> Result<()> {
        let record = &self.read.record;
        let mut results = [record.outcome(), self.tagged_result, record.result].into_iter().flatten();
        let first = results.next();
        if results.any(|result| Some(result) != first) {
            return Err(Error::input("the result is not that of the moves, or of the Result tag")
                .with_remedy(
                    "1-0 means that Black, who moves first, won; 0-1 that White did; and 1/2-1/2 a draw",
                ));
        }
        Ok(())
    }

    fn add_aside(&mut self, text: &str) -> Result<()> {
        let Some(turn) = self.read.record.turns.last_mut() else {
            return Err(Error::input("a variation or a mark stands before the first move")
                .with_remedy("put it after the move that it is about"));
        };
        turn.remarks.add_aside(text);
        self.read.has_asides = true;
        Ok(())
    }

    /// A variation's moves must be moves. One that is illegal does the game no harm, so it is only doubted.
    fn pass_over(&mut self, word: Word) -> Result<()> {
        let text = match word {
            Word::Move(written) => {
                let in_variation = |error: Error| error.at(Place::Part("in a (variation)".into()));
                let played = Move::parse(self.read.record.start.game(), &written).map_err(in_variation)?;
                if let Some(Err(illegal)) = self.variations.last_mut().map(|variation| variation.play(played))
                {
                    self.doubt(in_variation(illegal));
                }
                format!(" {played}")
            }
            Word::OpenVariation => {
                limits::at_most(
                    self.variations.len() + 1,
                    limits::VARIATION_DEPTH,
                    "variations inside each other",
                )?;
                self.variations.push(match self.variations.last() {
                    Some(outer) => outer.branch(self.line),
                    None => Variation::new(self.line, &self.read.record),
                });
                " (".into()
            }
            Word::CloseVariation => {
                if let Some(closed) = self.variations.pop() {
                    self.remarks().parts.push(Remark::Variation(closed.record));
                }
                ")".into()
            }
            Word::Number(number) => {
                // An excerpt may start its numbers anywhere, and then they show nothing.
                let counts_single_moves = self.numbering.last == Some(self.read.record.turns.len());
                if let Some(variation) = self.variations.last_mut().filter(|_| counts_single_moves) {
                    variation.number(number);
                }
                format!(" {number}.")
            }
            Word::BareNumber(digits) => format!(" {digits}."),
            Word::Mark(mark) => {
                if let Some(variation) = self.variations.last_mut() {
                    variation.mark(&mark);
                }
                mark
            }
            Word::OtherMark(number) => {
                if number == DIAGRAM_MARK {
                    self.remarks().parts.push(Remark::Diagram(String::new()));
                }
                format!(" ${number}")
            }
            Word::Resign => " resign".into(),
            Word::Result(result) => format!(" {}", words::result_text(result)),
        };
        self.add_aside(&text)
    }

    fn finish(mut self) -> Result<Reading> {
        if let Some(variation) = self.variations.first() {
            return Err(never_closed('(', ')').at(Place::Line(variation.line)));
        }
        if let Some((digits, line)) = &self.numbering.waiting {
            return Err(stray_number(self.read.record.start.game(), digits).at(Place::Line(*line)));
        }
        self.check_result().at(Place::Line(1))?;
        self.read.record.result = self.read.record.result.or(self.tagged_result);
        Ok(self.read)
    }
}

impl Numbering {
    fn count(&mut self, number: usize) {
        let follows = self.last.is_some_and(|last| last.checked_add(1) == Some(number));
        *self =
            Self { last: Some(number), usual_moves: follows.then_some(self.moves_since), ..Self::default() };
    }

    /// Counts a bare number, if it is the one that is due, where it is due.
    fn admit(&mut self, digits: &str, starts_anywhere: bool) -> bool {
        let Ok(number) = digits.parse::<usize>() else { return false };
        let is_due = match self.last {
            None => self.moves_since == 0 && (number == 1 || starts_anywhere),
            Some(last) => {
                last.checked_add(1) == Some(number)
                    && self.moves_since > 0
                    && self.usual_moves.is_none_or(|usual| usual == self.moves_since)
            }
        };
        *self = Self { last: Some(number), ..Self::default() };
        is_due
    }
}

/// The name, value and length of the `[Name "value"]` that `text` opens with. The value may hold a bracket.
pub(super) fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let after_name = inside.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let name = &inside[..inside.len() - after_name.len()];
    if name.is_empty() {
        return None;
    }
    let value = after_name.trim_start_matches(' ').strip_prefix(['"', '“', '„', '”'])?;
    for (at, quote) in value.match_indices(['"', '”', '“', '\n']) {
        if quote == "\n" {
            break;
        }
        if let Some(rest) = value[at + quote.len()..].trim_start_matches(' ').strip_prefix(']') {
            return Some((name, &value[..at], text.len() - rest.len()));
        }
    }
    None
}

/// A position of several words has a colon, and a tag's name has none.
fn check_that_it_is_no_tag(inside: &str) -> Result<()> {
    match inside.trim().split_once(' ') {
        Some((name, value))
            if name.starts_with(char::is_uppercase) && !input::fold(inside).contains([':', ';']) =>
        {
            let mended = format!("[{name} \"{}\"]", value.trim().trim_matches(['"', '\'', '“', '”']));
            Err(Error::input("a tag's value needs double quotes round it")
                .with_remedy(format!("write {}", quoted(&mended))))
        }
        _ => Ok(()),
    }
}

/// What stands between the brackets, if `text` opens with one.
fn enclosed(text: &str, opener: char, closer: char) -> Result<Option<&str>> {
    let Some(rest) = text.strip_prefix(opener) else { return Ok(None) };
    match rest.split_once(closer) {
        Some((inside, _)) => Ok(Some(inside)),
        None => Err(never_closed(opener, closer)),
    }
}

fn never_closed(opener: char, closer: char) -> Error {
    Error::input(format!("`{opener}` is never closed")).with_remedy(format!("add the missing `{closer}`"))
}
