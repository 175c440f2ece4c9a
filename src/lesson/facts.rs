//! A lesson's `facts`: what it says of a position, worked out by search and printed through a slot.

use super::filled::Facts;
use crate::error::{Error, Result, quoted};
use crate::figure::{Surroundings, read_record};
use crate::game::{Game, Move, Outcome, Point, Position, Setup, Side, joined};
use crate::input::{Fields, Node, fold, keyword, named_enum, tidy};
use crate::limits;
use crate::puzzle::{Claim, Kind};
use crate::search::{irmaans, solve};

named_enum! {
    enum Find as "thing to find" {
        Moves = "moves",
        Closing = "closing",
        Threats = "threats",
        Lines = "lines",
        Neighbours = "neighbours",
        Blocks = "blocks",
        Wins = "wins",
        Fewest = "fewest",
        Safe = "safe",
        Losing = "losing",
        Irmaans = "irmaans",
        Answer = "answer",
        MissingPiece = "missing-piece",
    }
}

const KEYS: [&str; 10] =
    ["find", "position", "record", "moves", "after", "side", "within", "point", "kind", "is"];

/// A fact that is read, and not yet worked out.
pub struct Query<'a> {
    pub name: String,
    fields: Fields<'a>,
    find: Find,
    setup: Setup,
}

impl<'a> Query<'a> {
    pub fn read_all(lesson: &Fields<'a>, game: Game, around: Surroundings<'_>) -> Result<Vec<Self>> {
        let Some(facts) = lesson.get("facts") else { return Ok(Vec::new()) };
        let pairs = facts.pairs()?;
        limits::at_most(pairs.len(), limits::FACTS, "facts").map_err(|error| facts.blame(error))?;
        let mut queries: Vec<Self> = Vec::new();
        for (key, node) in pairs {
            let name = keyword(key.text()?);
            if queries.iter().any(|query| query.name == name) {
                let twice = Error::input(format!("the fact `{name}` is given twice"));
                return Err(key.blame(twice.with_remedy("rename one of them")));
            }
            queries.push(Self::read(name, node, game, around)?);
        }
        Ok(queries)
    }

    fn read(name: String, node: Node<'a>, game: Game, around: Surroundings<'_>) -> Result<Self> {
        let fields = node.fields(&KEYS)?;
        let find = fields.need("find")?.read(str::parse)?;
        let is_played = fields.has("record") || fields.has("moves");
        let record = if is_played { read_record(&fields, game, around)? } else { None };
        let setup = match record {
            Some(record) => {
                let length = record.turns.len() as u64;
                record.after(fields.number("after", 0..=length)?.unwrap_or(length) as usize).into()
            }
            None => fields.need("position")?.read(|text| Setup::parse_under(game, text, around.no_jare))?,
        };
        Ok(Self { name, fields, find, setup })
    }

    /// What is found, in order. It fails if the fact's `is` says otherwise.
    fn work_out(&self) -> Result<Vec<String>> {
        let found = self.search()?;
        if let Some(stated) = self.fields.get("is") {
            let sorted_words = |text: &str| {
                let folded = fold(text);
                let mut words: Vec<String> = folded.split([' ', ',']).map(String::from).collect();
                words.retain(|word| !word.is_empty() && word != "none");
                words.sort();
                words
            };
            let items = stated.list(limits::GIVEN_MOVES, "items")?;
            let expected = joined(items.into_iter().map(Node::text).collect::<Result<Vec<_>>>()?, " ");
            if sorted_words(&expected) != sorted_words(&found.join(" ")) {
                let found = if found.is_empty() { "none".to_string() } else { tidy(&found.join(", ")) };
                let message = format!("the fact `{}` is {found}, not {}", self.name, quoted(&expected));
                return Err(stated.refuse(message, "mend the position, or `is`"));
            }
        }
        Ok(found)
    }

    fn search(&self) -> Result<Vec<String>> {
        let game = self.setup.game;
        Ok(match self.find {
            Find::Moves => named(Move::distinct(&self.position()?.sorted_moves())),
            Find::Closing => named(closing(&self.position()?)),
            Find::Threats => named(self.position()?.threats(self.side()?).sorted()),
            Find::Lines => {
                let lines = game.board().full_lines(self.setup.pieces(self.side()?));
                lines.map(|line| joined(line, "\u{a0}")).collect()
            }
            Find::Neighbours => {
                let point = self.fields.need("point")?.read(|name| Point::parse(game, name))?;
                named(game.board().neighbours(point).sorted())
            }
            Find::Blocks => named(self.moves_where(|next| Ok(closing(next).is_empty()))?),
            Find::Wins => named(self.moves_where(|next| self.is_lost(next))?),
            Find::Fewest => named(self.fewest(&self.position()?, self.within()?)?),
            Find::Safe => named(self.moves_where(|next| Ok(self.fewest(next, self.within()?)?.is_none()))?),
            Find::Losing => {
                let safe = self.moves_where(|next| Ok(self.fewest(next, self.within()?)?.is_none()))?;
                let all = Move::distinct(&self.position()?.sorted_moves());
                named(all.into_iter().filter(|played| !safe.contains(played)))
            }
            Find::Irmaans => named(irmaans(&self.position()?)?.iter().map(|irmaan| irmaan.slide)),
            Find::Answer => {
                let proved = Claim::new(self.kind()?, self.position()?).prove();
                named(Move::distinct(proved.map_err(|error| self.fields.node.blame(error))?.answer()))
            }
            Find::MissingPiece => named(self.missing_pieces()?),
        })
    }

    fn side(&self) -> Result<Side> {
        match self.fields.read("side", str::parse)? {
            Some(side) => Ok(side),
            None => self.setup.stated_turn().map_err(|error| self.fields.node.blame(error)),
        }
    }

    /// With the fact's `side` to move, whoever's turn it is.
    fn position(&self) -> Result<Position> {
        let side = self.side()?;
        let setup = Setup { turn: self.setup.turn.or(Some(side)), ..self.setup };
        let position = setup.validate().map_err(|error| self.fields.node.blame(error))?;
        Ok(if position.turn() == side { position } else { position.passed() })
    }

    fn kind(&self) -> Result<Kind> {
        self.fields.need("kind")?.read(|name| Kind::parse(self.setup.game, name))
    }

    /// Shisima is solved, so it needs no bound.
    fn within(&self) -> Result<u8> {
        match self.setup.game {
            Game::Shax => Ok(self.fields.need("within")?.number(1..=limits::FACT_DEPTH.into())? as u8),
            Game::Shisima => {
                let given = self.fields.number("within", 1..=limits::SEARCH_DEPTH.into())?;
                Ok(given.map_or(limits::SEARCH_DEPTH, |within| within as u8))
            }
        }
    }

    /// The fewest moves in which the side to move forces a win.
    fn fewest(&self, position: &Position, within: u8) -> Result<Option<u8>> {
        if position.outcome().is_some() || within == 0 {
            return Ok(None);
        }
        Ok(solve(position, within).map_err(|error| self.fields.node.blame(error))?.win_in)
    }

    /// Whether the side that has just moved wins in time, counting that move.
    fn is_lost(&self, position: &Position) -> Result<bool> {
        let left = self.within()? - 1;
        if let Some(outcome) = position.outcome() {
            return Ok(outcome == Outcome::Win(position.turn().other()));
        }
        for (_, next) in position.successors() {
            if self.fewest(&next, left)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A slide counts if it passes with any of its captures.
    fn moves_where(&self, test: impl Fn(&Position) -> Result<bool>) -> Result<Vec<Move>> {
        let position = self.position()?;
        let mut passed = Vec::new();
        for played in position.sorted_moves() {
            if test(&position.after(played))? {
                passed.push(played);
            }
        }
        Ok(Move::distinct(&passed))
    }

    /// The points on which one more piece of `side` makes a sound puzzle of the fact's kind.
    fn missing_pieces(&self) -> Result<Vec<Point>> {
        let side = self.side()?;
        let kind = self.kind()?;
        let mut points = self.setup.game.board().points.sorted();
        points.retain(|&point| {
            let mut setup = self.setup;
            setup.pieces[side] = setup.pieces[side] | point;
            let is_sound = |position: Position| Claim::new(kind, position).prove().is_ok();
            self.setup.owner(point).is_none() && setup.validate().is_ok_and(is_sound)
        });
        Ok(points)
    }
}

pub fn work_out(queries: &[Query<'_>]) -> Result<Facts> {
    queries.iter().map(|query| Ok((query.name.clone(), query.work_out()?))).collect()
}

/// The moves that make three in a line.
fn closing(position: &Position) -> Vec<Move> {
    let mut moves = Move::distinct(&position.sorted_moves());
    moves.retain(|&played| !position.lines_made(played).is_empty());
    moves
}

fn named<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
