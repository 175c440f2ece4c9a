//! An article's list of figures.

use super::file::{
    STYLE_KEYS, figure_keys, figure_of, read_caption, read_game, read_marks, read_style, record_for,
};
use super::filled::{Figure, Story};
use super::{StoryDraft, Style, Surroundings, chosen_moves, read_figure};
use crate::art::Palette;
use crate::error::{At, Error, Place, Result, quoted};
use crate::game::Game;
use crate::input::{Fields, Node, Yaml};
use crate::limits;
use crate::search::tables::Tables;

const LIST_KEYS: [&str; 5] = ["game", "theme", "figures", "width", "last-move"];
/// The keys that a listed figure has, and one in a lesson has not.
const LISTED_KEYS: [&str; 4] = ["name", "alt", "strip", "width"];
const LONGEST_NAME: usize = 60;

pub struct FigureList {
    pub figures: Vec<Listed>,
    pub theme: Option<Palette>,
}

pub struct Listed {
    /// What its file's name ends with, in place of a number.
    pub name: Option<String>,
    /// Its alt text, in place of the one that is worked out.
    pub alt: Option<String>,
    pub title: Option<String>,
    pub subject: Subject,
}

pub enum Subject {
    Position(Figure),
    Strip(Story),
}

impl Subject {
    pub fn game(&self) -> Game {
        match self {
            Self::Position(figure) => figure.setup.game,
            Self::Strip(story) => story.record.start.game(),
        }
    }

    pub fn figures(&self) -> Vec<&Figure> {
        match self {
            Self::Position(figure) => vec![figure],
            Self::Strip(story) => story.figures().collect(),
        }
    }

    pub fn take_caption(&mut self) -> Option<String> {
        match self {
            Self::Position(figure) => figure.caption.take(),
            Self::Strip(story) => story.caption.take(),
        }
    }
}

impl FigureList {
    pub fn read(
        yaml: &Yaml,
        around: Surroundings<'_>,
        tables: &Tables,
        load_theme: impl Fn(&str) -> Result<Palette>,
    ) -> Result<Self> {
        let fields = yaml.fields(&LIST_KEYS.into_iter().chain(STYLE_KEYS).collect::<Vec<_>>())?;
        let game = fields.read("game", str::parse)?;
        // Here it can only be yes or no, since a move belongs to one figure.
        fields.flag("last-move")?;
        let style = read_style(&fields, &Style { tables: tables.clone(), ..Style::default() })?;
        let list = fields.need("figures")?;
        let mut figures = Vec::new();
        for (number, node) in (1..).zip(list.list(limits::FIGURES, "figures")?) {
            let listed = read_listed(node, game, &style, around, &figures);
            figures.push(listed.at(Place::Figure(number))?);
        }
        if figures.is_empty() {
            return Err(list.refuse("there are no figures", "add one, with its `position`"));
        }
        Ok(Self { figures, theme: fields.read("theme", load_theme)? })
    }
}

fn read_listed(
    node: Node<'_>,
    game: Option<Game>,
    shared: &Style,
    around: Surroundings<'_>,
    earlier: &[Listed],
) -> Result<Listed> {
    if !node.is_map() {
        let subject = Subject::Position(read_figure(node, game, shared, around)?);
        return Ok(Listed { name: None, alt: None, title: None, subject });
    }
    let fields = node.fields(&figure_keys().into_iter().chain(LISTED_KEYS).collect::<Vec<_>>())?;
    let subject = match fields.get("strip") {
        Some(strip) => Subject::Strip(read_strip(strip, &fields, read_game(&fields, game)?, shared, around)?),
        None => Subject::Position(figure_of(&fields, game, shared, around)?),
    };
    Ok(Listed {
        name: fields.read("name", |name| file_name(name.trim(), earlier))?,
        alt: fields.text("alt")?,
        title: fields.text("title")?,
        subject,
    })
}

fn read_strip(
    strip: Node<'_>,
    fields: &Fields<'_>,
    game: Game,
    shared: &Style,
    around: Surroundings<'_>,
) -> Result<Story> {
    if let Some(after) = fields.get("after") {
        return Err(after.refuse("`strip` and `after` are both given", "keep one of them"));
    }
    let record = record_for(strip, "strip", fields, game, around)?;
    let mut chosen = Vec::new();
    for item in fields.list("strip", limits::STRIP_POSITIONS)? {
        chosen.extend(item.read(|text| chosen_moves(&record, text))?);
    }
    limits::at_most(chosen.len(), limits::STRIP_POSITIONS, "positions in a strip")
        .map_err(|error| strip.blame(error))?;
    if chosen.is_empty() {
        return Err(strip.refuse("no moves are chosen", "write their numbers, such as 31-34"));
    }
    let mut draft = StoryDraft::new(record, &chosen, &read_style(fields, shared)?)?;
    read_marks(fields, |kind, text| draft.mark(kind, text))?;
    draft.caption = read_caption(fields)?;
    draft.fill().map_err(|error| fields.node.blame(error))
}

/// A name that is safe in a file's name on any system, and that no other figure has or could get.
fn file_name(name: &str, earlier: &[Listed]) -> Result<String> {
    let is_safe = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
    if !is_safe || !name.contains(char::is_alphabetic) || name.chars().count() > LONGEST_NAME {
        return Err(Error::input(format!("{} cannot be part of a file's name", quoted(name))).with_remedy(
            format!("use up to {LONGEST_NAME} letters, digits, - and _, with at least one letter"),
        ));
    }
    let is_the_same =
        |other: &Listed| other.name.as_ref().is_some_and(|other| other.to_lowercase() == name.to_lowercase());
    match earlier.iter().position(is_the_same) {
        Some(index) => Err(Error::input(format!("figure {} is named {} too", index + 1, quoted(name)))
            .with_remedy("give each a name of its own")),
        None => Ok(name.to_string()),
    }
}
