//! Reads a lesson file: two flat lists of blocks.

use std::collections::BTreeMap;

use super::facts::Query;
use super::filled::{Block, Entry, Facts, Lesson, Question};
use super::{Order, Template, Wanted, slots};
use crate::art::look;
use crate::error::{Error, Result};
use crate::figure::filled::Figure;
use crate::figure::{Style, Surroundings, chosen_moves, read_figure, read_record, story};
use crate::game::{Game, Move, Position, read_moves};
use crate::generate::Request;
use crate::input::{Node, Yaml, choose, named_enum};
use crate::limits;
use crate::markup::marked_up;
use crate::puzzle::{Claim, Kind};
use crate::wording::Translations;

const KEYS: [&str; 12] = [
    "title",
    "game",
    "summary",
    "ages",
    "minutes",
    "text-size",
    "board",
    "teacher",
    "pupil",
    "homework",
    "facts",
    "translations",
];
const WITHOUT_SIGHT: &str = "without-sight";
const USUAL_TEXT_POINTS: u64 = 11;
const USUAL_WRITING_LINES: u64 = 2;
const USUAL_PUZZLES: u64 = 3;
const USUAL_SEED: u64 = 1;

named_enum! {
    enum BlockKind as "block" {
        Heading = "heading",
        Text = "text",
        Note = "note",
        List = "list",
        Timings = "timings",
        Diagram = "diagram",
        Question = "question",
        Puzzles = "puzzles",
        Glossary = "glossary",
        Game = "game",
        Rules = "rules",
        PageBreak = "page-break",
    }
}

pub fn read<'a>(yaml: &'a Yaml, around: Surroundings<'_>) -> Result<Template<'a>> {
    let fields = yaml.fields(&KEYS)?;
    let game = fields.need("game")?.read(str::parse)?;
    let queries = Query::read_all(&fields, game, around)?;
    let facts = queries.iter().map(|query| query.name.clone()).collect();
    let mut reader = Reader { game, around, orders: Vec::new(), facts, without_sight: BTreeMap::new() };
    let pupil = reader.blocks(fields.need("pupil")?.list(limits::LESSON_BLOCKS, "blocks")?)?;
    let teacher = reader.blocks(fields.list("teacher", limits::LESSON_BLOCKS)?)?;
    let homework = fields.get("homework").map(|node| reader.homework(node)).transpose()?;
    let lesson = Lesson {
        title: fields.need("title")?.text()?.to_string(),
        game: reader.game,
        summary: fields.text("summary")?.unwrap_or_default(),
        ages: fields.text("ages")?.map(|ages| marked_up(&ages)),
        minutes: fields.number("minutes", limits::LESSON_MINUTES)?,
        text_size: fields.number("text-size", limits::LESSON_TEXT_POINTS)?.unwrap_or(USUAL_TEXT_POINTS)
            as f32,
        board: fields.flag("board")?.unwrap_or(true),
        seed: None,
        teacher,
        pupil,
        homework,
        puzzles: Vec::new(),
        facts: Facts::new(),
        without_sight: reader.without_sight,
        translations: Translations::read(&fields)?,
    };
    Ok(Template { lesson, orders: reader.orders, queries })
}

struct Reader<'a, 'b> {
    game: Game,
    around: Surroundings<'b>,
    orders: Vec<Order<'a>>,
    /// The names of the lesson's facts.
    facts: Vec<String>,
    without_sight: BTreeMap<String, String>,
}

fn prose(node: Node<'_>) -> Result<String> {
    Ok(marked_up(node.text()?.trim()))
}

impl<'a> Reader<'a, '_> {
    fn blocks(&mut self, nodes: Vec<Node<'a>>) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        for node in nodes {
            let block = if node.is_map() { self.block(node)? } else { Some(self.bare_block(node)?) };
            let Some(mut block) = block else { continue };
            self.check_slots(node, &mut block)?;
            blocks.push(block);
        }
        Ok(blocks)
    }

    fn homework(&mut self, node: Node<'_>) -> Result<Question> {
        let question = self.question(node)?;
        self.check_slots(node, &mut Block::Question(question.clone()))?;
        Ok(question)
    }

    fn check_slots(&self, node: Node<'_>, block: &mut Block) -> Result<()> {
        let mut faults = Vec::new();
        block.visit_texts(&mut |text| faults.extend(slots::check(text, &self.facts).err()));
        faults.into_iter().next().map_or(Ok(()), |fault| Err(node.blame(fault)))
    }

    /// None, if it is switched off.
    fn block(&mut self, node: Node<'a>) -> Result<Option<Block>> {
        let keys: Vec<&str> = BlockKind::ALL.iter().map(|kind| kind.name()).chain([WITHOUT_SIGHT]).collect();
        let fields = node.fields(&keys)?;
        let [&kind] = BlockKind::ALL.iter().filter(|kind| fields.has(kind.name())).collect::<Vec<_>>()[..]
        else {
            return Err(node.refuse(
                "a block has exactly one key",
                "start each block with `- `, and indent its own keys further",
            ));
        };
        let key = kind.name();
        match (kind, fields.get(WITHOUT_SIGHT)) {
            (BlockKind::Heading | BlockKind::Text | BlockKind::Note, Some(other)) => {
                self.keep_without_sight(fields.need(key)?, other)?;
            }
            (_, Some(other)) => {
                let remedy = "put it beside a heading, a text or a note, or beside a question's `text`";
                return Err(other.refuse(format!("`{key}` has no other form"), remedy));
            }
            (_, None) => {}
        }
        let items = || fields.need(key).and_then(|_| fields.list(key, limits::BLOCK_ITEMS));
        let switch = fields.get(key).and_then(Node::as_flag);
        if matches!(kind, BlockKind::Rules | BlockKind::PageBreak | BlockKind::Glossary)
            && switch == Some(false)
        {
            return Ok(None);
        }
        if let (BlockKind::Rules | BlockKind::PageBreak, Some(value), None) = (kind, fields.get(key), switch)
        {
            value.remark(format!("this value has no effect: `{key}` takes only yes or no"));
        }
        Ok(Some(match kind {
            BlockKind::Heading => Block::Heading(prose(fields.need(key)?)?),
            BlockKind::Text => Block::Text(prose(fields.need(key)?)?),
            BlockKind::Note => Block::Note(prose(fields.need(key)?)?),
            BlockKind::List => Block::List(items()?.into_iter().map(prose).collect::<Result<_>>()?),
            BlockKind::Timings => Block::Timings(items()?.into_iter().map(timing).collect::<Result<_>>()?),
            BlockKind::Diagram => Block::Diagrams(self.figures(items()?)?),
            BlockKind::Question => Block::Question(self.question(fields.need(key)?)?),
            BlockKind::Puzzles => self.puzzles(fields.need(key)?, items()?)?,
            BlockKind::Glossary if fields.get(key).is_none() || switch.is_some() => self.whole_glossary(),
            BlockKind::Glossary => Block::Glossary(self.glossary(items()?)?),
            BlockKind::Game => self.game(fields.need(key)?)?,
            BlockKind::Rules => Block::Rules,
            BlockKind::PageBreak => Block::PageBreak,
        }))
    }

    fn keep_without_sight(&mut self, usual: Node<'_>, other: Node<'_>) -> Result<()> {
        self.check_slots(other, &mut Block::Text(prose(other)?))?;
        self.without_sight.insert(prose(usual)?, prose(other)?);
        Ok(())
    }

    /// A block that is written as one word.
    fn bare_block(&self, node: Node<'_>) -> Result<Block> {
        match node.read(str::parse)? {
            BlockKind::Rules => Ok(Block::Rules),
            BlockKind::PageBreak => Ok(Block::PageBreak),
            BlockKind::Glossary => Ok(self.whole_glossary()),
            other => {
                Err(node
                    .refuse(format!("`{other}` needs a value"), format!("write `{other}:` and its value")))
            }
        }
    }

    fn whole_glossary(&self) -> Block {
        Block::Glossary(
            look(self.game).words.glossary.iter().map(|&(_, entry)| Entry::Known(entry)).collect(),
        )
    }

    fn figures(&self, nodes: Vec<Node<'_>>) -> Result<Vec<Figure>> {
        nodes.into_iter().map(|node| self.figure(node)).collect()
    }

    fn figure(&self, node: Node<'_>) -> Result<Figure> {
        let figure = read_figure(node, Some(self.game), &Style::default(), self.around)?;
        if figure.title.is_some() {
            node.remark("a figure's `title` has no effect in a lesson; its `caption` is printed");
        }
        if figure.view.size.is_some_and(|size| size.pixels().is_some()) {
            node.remark("a `size` in pixels has no effect in a lesson; give it in mm");
        }
        Ok(figure)
    }

    fn question(&mut self, node: Node<'_>) -> Result<Question> {
        if !node.is_map() {
            return Ok(Question {
                text: prose(node)?,
                lines: USUAL_WRITING_LINES as usize,
                ..Question::default()
            });
        }
        let fields = node.fields(&[
            "text",
            "diagram",
            "slide-diagram",
            "lines",
            "answer",
            "answer-diagram",
            "answer-moves",
            WITHOUT_SIGHT,
        ])?;
        if let Some(other) = fields.get(WITHOUT_SIGHT) {
            self.keep_without_sight(fields.need("text")?, other)?;
        }
        let diagrams = self.figures(fields.list("diagram", limits::BLOCK_ITEMS)?)?;
        let slide_diagrams = self.figures(fields.list("slide-diagram", limits::BLOCK_ITEMS)?)?;
        let start = diagrams.first().or(slide_diagrams.first());
        let answer_moves = fields.read("answer-moves", |moves| played_from(start, moves))?;
        Ok(Question {
            text: prose(fields.need("text")?)?,
            diagrams,
            slide_diagrams,
            answer_moves,
            lines: fields.number("lines", limits::WRITING_LINES)?.unwrap_or(USUAL_WRITING_LINES) as usize,
            answer: fields.get("answer").map(prose).transpose()?,
            answer_diagrams: self.figures(fields.list("answer-diagram", limits::BLOCK_ITEMS)?)?,
        })
    }

    /// Puzzles written out as in a puzzle file, or a request to make some.
    fn puzzles(&mut self, node: Node<'a>, items: Vec<Node<'a>>) -> Result<Block> {
        let is_position = |(key, _): &(Node<'_>, Node<'_>)| {
            key.text().is_ok_and(|key| key.eq_ignore_ascii_case("position"))
        };
        let wanted = if node.is_map() && !node.pairs()?.iter().any(is_position) {
            Wanted::Generated(self.request(node)?)
        } else {
            let claim = |item: Node<'a>| Ok((item, Claim::read(item, Some(self.game))?));
            Wanted::Written(items.into_iter().map(claim).collect::<Result<_>>()?)
        };
        self.orders.push(Order { node, wanted });
        Ok(Block::Puzzles(self.orders.len() - 1))
    }

    fn request(&self, node: Node<'_>) -> Result<Request> {
        let fields = node.fields(&["kind", "count", "level", "seed"])?;
        let mut request = Request::new(self.game, fields.number("seed", 0..=u64::MAX)?.unwrap_or(USUAL_SEED));
        request.kinds = fields.names("kind", |name| Kind::parse(self.game, name))?;
        request.count =
            fields.number("count", 1..=limits::BLOCK_ITEMS as u64)?.unwrap_or(USUAL_PUZZLES) as usize;
        request.level = fields.read("level", str::parse)?;
        Ok(request)
    }

    /// The game's own words by name, and any others as `word: meaning`.
    fn glossary(&self, items: Vec<Node<'_>>) -> Result<Vec<Entry>> {
        let known = look(self.game).words.glossary;
        let mut entries = Vec::new();
        for item in items {
            if item.is_map() {
                for (word, meaning) in item.pairs()? {
                    entries.push(Entry::Own(prose(word)?, prose(meaning)?));
                }
            } else {
                entries.push(Entry::Known(item.read(|word| choose("glossary word", word, known))?));
            }
        }
        Ok(entries)
    }

    fn game(&self, node: Node<'_>) -> Result<Block> {
        let fields = node.fields(&["record", "moves", "pictures"])?;
        let missing = || node.refuse("the game's moves are not given", "add `moves` or `record`");
        let record = read_record(&fields, self.game, self.around)?.ok_or_else(missing)?;
        let pictures = fields
            .list("pictures", limits::BLOCK_ITEMS)?
            .into_iter()
            .map(Node::text)
            .collect::<Result<Vec<_>>>()?
            .join(",");
        let chosen = chosen_moves(&record, if pictures.is_empty() { "commented" } else { &pictures })
            .and_then(|chosen| {
                limits::at_most(chosen.len(), limits::BLOCK_ITEMS, "pictures").map(|()| chosen)
            })
            .map_err(|error| fields.get("pictures").unwrap_or(node).blame(error))?;
        let mut story = story(record, &chosen, &Style::default())?;
        story.outline_lines_made();
        Ok(Block::Game(story))
    }
}

fn played_from(figure: Option<&Figure>, moves: &str) -> Result<(Position, Vec<Move>)> {
    let Some(figure) = figure else {
        return Err(Error::input("the moves have no position to start from").with_remedy("add a `diagram`"));
    };
    let start = figure.setup.validate()?;
    let moves = read_moves(start.game(), moves)?;
    limits::at_most(moves.len(), limits::BLOCK_ITEMS, "moves")?;
    moves.iter().try_fold(start, |position, &played| position.play(played))?;
    Ok((start, moves))
}

fn timing(node: Node<'_>) -> Result<(u64, String)> {
    let fields = node.fields(&["minutes", "text"])?;
    Ok((fields.need("minutes")?.number(limits::LESSON_MINUTES)?, prose(fields.need("text")?)?))
}
