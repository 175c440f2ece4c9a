//! Figures written in YAML, in an article's list or in a lesson.

use super::filled::{Figure, View};
use super::{Draft, MarkKind, Show, Style};

use crate::error::{At, Error, Place, Result};
use crate::game::{Game, NoJare, Position, Reading, Record, Setup};
use crate::input::{Fields, Node};
use crate::limits;
use crate::markup::marked_up;

/// What a file's figures take from outside it.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// Gives the text of a record that the file names: a built-in game, or a file beside it.
    pub load: &'a dyn Fn(&str) -> Result<String>,
    /// For positions and records that have no rule of their own.
    pub no_jare: NoJare,
}

pub(super) const STYLE_KEYS: [&str; 4] = ["size", "bottom", "labels", "show"];
const FIGURE_KEYS: [&str; 7] = ["game", "position", "record", "moves", "after", "caption", "title"];

pub(super) fn read_style(fields: &Fields<'_>, shared: &Style) -> Result<Style> {
    let mut show = Vec::new();
    for item in fields.list("show", limits::MARKS)? {
        show.extend(item.read(|text| {
            text.split([',', ' '])
                .filter(|word| !word.is_empty())
                .map(str::parse)
                .collect::<Result<Vec<Show>>>()
        })?);
    }
    let (size, width) = match (fields.read("size", str::parse)?, fields.read("width", str::parse)?) {
        (None, None) => (shared.view.size, shared.view.width),
        (Some(_), Some(_)) => {
            let error = Error::input("`size` and `width` are both given").with_remedy("keep one of them");
            return Err(fields.need("width")?.blame(error));
        }
        own => own,
    };
    let view = View {
        size,
        width,
        bottom: fields.read("bottom", str::parse)?.or(shared.view.bottom),
        hide_labels: fields.flag("labels")?.map_or(shared.view.hide_labels, |labels| !labels),
    };
    Ok(Style {
        view,
        show: if fields.has("show") { show } else { shared.show.clone() },
        hide_last_move: fields
            .get("last-move")
            .and_then(Node::as_flag)
            .map_or(shared.hide_last_move, |is_shown| !is_shown),
        tables: shared.tables.clone(),
    })
}

/// The record that `record` names or `moves` spells out, if either is there.
pub fn read_record(fields: &Fields<'_>, game: Game, around: Surroundings<'_>) -> Result<Option<Record>> {
    let given_start = fields.read("position", |text| Position::parse_under(game, text, around.no_jare))?;
    let start = given_start.unwrap_or(Position::start_under(game, around.no_jare));
    let from_file = |name: &str| Reading::parse(start, &(around.load)(name)?).at(Place::file(name));
    let spelled_out =
        |text: &str| Reading::parse(start, text).map_err(|error| error.at(Place::Part("in `moves`".into())));
    let (node, reading) = match (fields.get("record"), fields.get("moves")) {
        (Some(name), None) => (name, name.read(from_file)?),
        (None, Some(moves)) => (moves, moves.read(spelled_out)?),
        (None, None) if fields.has("position") => return Ok(Some(Record::new(start))),
        (None, None) => return Ok(None),
        (Some(_), Some(moves)) => {
            return Err(moves.refuse("`record` and `moves` are both given", "keep one of them"));
        }
    };
    if let Some(position) = fields.get("position")
        && reading.has_own_start
    {
        position.remark("`position` has no effect: the record has a start of its own");
    }
    if let Some(remark) = reading.remark() {
        node.remark(remark);
    }
    for doubt in &reading.doubts {
        node.remark(doubt.to_string());
    }
    Ok(Some(reading.record))
}

/// The keys of a figure, wherever it stands.
pub(super) fn figure_keys() -> Vec<&'static str> {
    FIGURE_KEYS.into_iter().chain(STYLE_KEYS).chain(MarkKind::ALL.iter().map(|kind| kind.name())).collect()
}

/// One figure: a map of keys, or just a position.
pub fn read_figure(
    node: Node<'_>,
    game: Option<Game>,
    shared: &Style,
    around: Surroundings<'_>,
) -> Result<Figure> {
    if node.is_map() {
        return figure_of(&node.fields(&figure_keys())?, game, shared, around);
    }
    let game = game.ok_or_else(|| no_game(node))?;
    node.read(|text| Draft::new(Setup::parse_under(game, text, around.no_jare)?, shared.clone()).fill())
}

fn no_game(node: Node<'_>) -> Error {
    node.refuse("the figure's game is not given", "add `game: shax` or `game: shisima`, here or at the top")
}

pub(super) fn read_game(fields: &Fields<'_>, shared: Option<Game>) -> Result<Game> {
    fields.read("game", str::parse)?.or(shared).ok_or_else(|| no_game(fields.node))
}

pub(super) fn read_caption(fields: &Fields<'_>) -> Result<Option<String>> {
    Ok(fields.text("caption")?.map(|text| marked_up(text.trim())))
}

/// Hands each mark's text to `add`.
pub(super) fn read_marks(
    fields: &Fields<'_>,
    mut add: impl FnMut(MarkKind, &str) -> Result<()>,
) -> Result<()> {
    for &kind in MarkKind::ALL {
        // `last-move: no` is part of the style.
        if kind == MarkKind::LastMove && fields.get(kind.name()).and_then(Node::as_flag).is_some() {
            continue;
        }
        for item in fields.list(kind.name(), limits::MARKS)? {
            item.read(|text| add(kind, text))?;
        }
    }
    Ok(())
}

/// The record that a key needs, which may be one of no moves.
pub(super) fn record_for(
    key: Node<'_>,
    name: &str,
    fields: &Fields<'_>,
    game: Game,
    around: Surroundings<'_>,
) -> Result<Record> {
    if !fields.has("record") && !fields.has("moves") {
        return Err(key.refuse(
            format!("`{name}` counts the moves of a game, and none is given"),
            "add `record` or `moves`",
        ));
    }
    Ok(read_record(fields, game, around)?.unwrap_or(Record::new(Position::start_under(game, around.no_jare))))
}

pub(super) fn figure_of(
    fields: &Fields<'_>,
    game: Option<Game>,
    shared: &Style,
    around: Surroundings<'_>,
) -> Result<Figure> {
    let game = read_game(fields, game)?;
    let style = read_style(fields, shared)?;
    let figure = if fields.has("record") || fields.has("moves") || fields.get("after").is_some() {
        let record = record_for(fields.get("after").unwrap_or(fields.node), "after", fields, game, around)?;
        let after = fields.number("after", 0..=record.turns.len() as u64)?;
        Draft::from_record(&record, after.map(|after| after as usize), style)?
    } else {
        Draft::new(
            fields.need("position")?.read(|text| Setup::parse_under(game, text, around.no_jare))?,
            style,
        )
    };
    finished(figure, fields)
}

/// With the marks and the words that these keys give it.
pub(super) fn finished(mut figure: Draft, fields: &Fields<'_>) -> Result<Figure> {
    read_marks(fields, |kind, text| figure.mark(kind, text))?;
    figure.caption = read_caption(fields)?;
    figure.title = fields.text("title")?;
    figure.fill().map_err(|error| fields.node.blame(error))
}
