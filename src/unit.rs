//! A unit file: some weeks of lessons, each with a sheet for three groups, and a test and a letter for home.

use std::path::PathBuf;

use crate::error::Result;
use crate::game::Game;
use crate::input::{Fields, Node, Yaml};
use crate::limits;
use crate::markup::marked_up;
use crate::puzzle::{Idea, Kind, Level};
use crate::wording::Translations;

const KEYS: [&str; 10] =
    ["title", "game", "summary", "ages", "seed", "introduction", "weeks", "test", "letter", "translations"];
const USUAL_PUZZLES: u64 = 6;
const USUAL_SEED: u64 = 1;

pub struct Unit {
    pub title: String,
    pub game: Game,
    pub summary: String,
    pub ages: Option<String>,
    pub seed: u64,
    /// Paragraphs for the overview.
    pub introduction: Vec<String>,
    pub weeks: Vec<Week>,
    pub test: Option<Graded>,
    pub letter: Option<Letter>,
    pub translations: Translations,
}

pub struct Week {
    /// A built-in lesson, or a file beside the unit's.
    pub lesson: PathBuf,
    pub aim: Option<String>,
    pub sheets: Option<Graded>,
    /// Whether the lesson's homework question follows the puzzles.
    pub has_a_question: bool,
}

/// A sheet for each level of pupil, in the order of the levels.
pub struct Graded {
    pub count: usize,
    pub groups: Vec<Group>,
}

pub struct Group {
    pub kinds: Vec<Kind>,
    pub ideas: Vec<Idea>,
    /// Of the puzzles, which may be below or above the group's own. A kind that lacks it comes at the nearest.
    pub level: Level,
}

pub struct Letter {
    pub title: String,
    pub paragraphs: Vec<String>,
}

impl Unit {
    pub fn read(yaml: &Yaml) -> Result<Self> {
        let fields = yaml.fields(&KEYS)?;
        let game = fields.need("game")?.read(str::parse)?;
        let list = fields.need("weeks")?;
        let weeks = list.list(limits::UNIT_WEEKS, "weeks")?;
        if weeks.is_empty() {
            return Err(list.refuse("there are no weeks", "add one, with its `lesson`"));
        }
        Ok(Self {
            title: fields.need("title")?.text()?.to_string(),
            game,
            summary: fields.text("summary")?.unwrap_or_default(),
            ages: fields.text("ages")?.map(|ages| marked_up(&ages)),
            seed: fields.number("seed", 0..=u64::MAX)?.unwrap_or(USUAL_SEED),
            introduction: paragraphs(&fields, "introduction")?,
            weeks: weeks.into_iter().map(|week| Week::read(week, game)).collect::<Result<_>>()?,
            test: fields.get("test").map(|test| Graded::read(test, game)).transpose()?,
            letter: fields.get("letter").map(Letter::read).transpose()?,
            translations: Translations::read(&fields)?,
        })
    }
}

impl Week {
    fn read(node: Node<'_>, game: Game) -> Result<Self> {
        let fields = node.fields(&["lesson", "aim", "sheets", "question"])?;
        Ok(Self {
            lesson: fields.need("lesson")?.text()?.trim().into(),
            has_a_question: fields.flag("question")? == Some(true),
            aim: fields.text("aim")?.map(|aim| marked_up(aim.trim())),
            sheets: fields.get("sheets").map(|sheets| Graded::read(sheets, game)).transpose()?,
        })
    }
}

impl Graded {
    fn read(node: Node<'_>, game: Game) -> Result<Self> {
        let keys: Vec<&str> = Level::ALL.iter().map(|level| level.name()).chain(["count"]).collect();
        let fields = node.fields(&keys)?;
        let group = |&level: &Level| Group::read(fields.need(level.name())?, game, level);
        Ok(Self {
            count: fields.number("count", 1..=limits::BLOCK_ITEMS as u64)?.unwrap_or(USUAL_PUZZLES) as usize,
            groups: Level::ALL.iter().map(group).collect::<Result<_>>()?,
        })
    }
}

impl Group {
    fn read(node: Node<'_>, game: Game, own_level: Level) -> Result<Self> {
        let fields = node.fields(&["kind", "idea", "level"])?;
        Ok(Self {
            kinds: fields.names("kind", |name| Kind::parse(game, name))?,
            ideas: fields.names("idea", str::parse)?,
            level: fields.read("level", str::parse)?.unwrap_or(own_level),
        })
    }
}

impl Letter {
    fn read(node: Node<'_>) -> Result<Self> {
        let fields = node.fields(&["title", "text"])?;
        fields.need("text")?;
        Ok(Self {
            title: fields.need("title")?.text()?.to_string(),
            paragraphs: paragraphs(&fields, "text")?,
        })
    }

    pub fn texts(&self) -> Vec<String> {
        [&self.title].into_iter().chain(&self.paragraphs).cloned().collect()
    }
}

fn paragraphs(fields: &Fields<'_>, key: &str) -> Result<Vec<String>> {
    let items = fields.list(key, limits::BLOCK_ITEMS)?;
    items.into_iter().map(|item| Ok(marked_up(item.text()?.trim()))).collect()
}
