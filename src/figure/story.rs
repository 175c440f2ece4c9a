//! Chooses the moves of a record to draw.

use std::collections::BTreeMap;

use super::annotated::add_written_marks;
use super::filled::Story;
use super::{Draft, MarkKind, Style};
use crate::error::{Error, Result, quoted};
use crate::game::Record;
use crate::{input, limits};

/// Pictures of a record's moves, with the marks that were written for them.
pub struct StoryDraft {
    record: Record,
    style: Style,
    pictures: Vec<(usize, Draft)>,
    pub caption: Option<String>,
}

impl StoryDraft {
    pub fn new(record: Record, chosen: &[usize], style: &Style) -> Result<Self> {
        let mut pictures = Vec::new();
        for &number in chosen {
            let mut draft = Draft::from_record(&record, Some(number), style.clone())?;
            add_written_marks(&mut draft, &record, number)?;
            pictures.push((number, draft));
        }
        Ok(Self { record, style: style.clone(), pictures, caption: None })
    }

    /// Adds marks to one move's picture, as in `32:d2`, or with no number to every picture.
    pub fn mark(&mut self, kind: MarkKind, text: &str) -> Result<()> {
        if kind == MarkKind::LastMove {
            return Err(Error::input("each picture of a game has a last move of its own")
                .with_remedy("draw any other move as an arrow"));
        }
        let numbered = text
            .split_once(':')
            .and_then(|(number, rest)| Some((number.trim().parse::<usize>().ok()?, rest)));
        let (wanted, text) = numbered.map_or((None, text), |(number, rest)| (Some(number), rest));
        if let Some(number) = wanted.filter(|wanted| self.pictures.iter().all(|(number, _)| number != wanted))
        {
            return Err(Error::input(format!("move {number} is not one of those drawn")).with_remedy(
                "start the mark with the number of one that is, or with none to mark them all",
            ));
        }
        let mut marked =
            self.pictures.iter_mut().filter(|(number, _)| wanted.is_none_or(|wanted| wanted == *number));
        marked.try_for_each(|(_, draft)| draft.mark(kind, text))
    }

    pub fn fill(self) -> Result<Story> {
        let mut pictures = Vec::new();
        for (number, draft) in self.pictures {
            pictures.push((number, draft.fill()?));
        }
        Ok(Story {
            record: self.record,
            view: self.style.view,
            pictures,
            caption: self.caption,
            translated: BTreeMap::new(),
            variations: Vec::new(),
        })
    }
}

pub fn story(record: Record, chosen: &[usize], style: &Style) -> Result<Story> {
    StoryDraft::new(record, chosen, style)?.fill()
}

/// Adds the variations that follow its pictures, and theirs in turn. `moves` counts theirs.
pub fn add_variations(outer: &mut Story, style: &Style, moves: &mut usize) -> Result<()> {
    for &(number, _) in &outer.pictures {
        for line in outer.record.remarks(number).variations().filter(|line| !line.turns.is_empty()) {
            *moves += line.turns.len();
            limits::at_most(*moves, limits::RECORD_MOVES, "or more moves in variations")?;
            let mut inner = story(line.clone(), &Vec::from_iter(1..=line.turns.len()), style)?;
            add_variations(&mut inner, style, moves)?;
            outer.variations.push((number, inner));
        }
    }
    Ok(())
}

/// Reads `all`, `commented`, or numbers and ranges such as `0,5,23-26`.
pub fn chosen_moves(record: &Record, text: &str) -> Result<Vec<usize>> {
    let length = record.turns.len();
    let mut chosen = Vec::new();
    for part in input::fold(text).replace(" - ", "-").split([',', ' ']).filter(|part| !part.is_empty()) {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        match (part, first.parse::<usize>(), last.parse::<usize>()) {
            ("all", ..) => chosen.extend(1..=length),
            ("commented", ..) => chosen.extend(
                (1..=length).filter(|&number| !record.turns[number - 1].remarks.printed().is_empty()),
            ),
            (_, Ok(first), Ok(last)) if first <= last && last <= length => chosen.extend(first..=last),
            _ => {
                return Err(Error::input(format!(
                    "{} is not a move or a range of this record",
                    quoted(part)
                ))
                .with_remedy(format!(
                    "write numbers from 0 to {length}, such as 1,4-6, or `all` or `commented`"
                )));
            }
        }
        limits::at_most(chosen.len(), limits::RECORD_MOVES, "chosen moves")?;
    }
    if chosen.is_empty() {
        return Err(Error::input("no moves are chosen").with_remedy("write their numbers, or `all`"));
    }
    Ok(chosen)
}
