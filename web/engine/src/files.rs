//! Reads a user's file whole before the page takes it, and writes those that the page saves.

use std::collections::BTreeMap;
use std::path::Path;

use infer::MatcherType;
use pebblepress::{
    ClassList, ClassListJob, Context, DiagramJob, Error, ErrorKind, Files, Game, HistoryJob, HistorySheet,
    PageSetup, Place, PlayJob, VerifyJob,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Call;
use crate::made::DealtSheet;
use crate::message::{Message, Piece, Refusal, Reply, notes, refusal};

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Roster,
    History,
    Set,
    Record,
    Font,
}

#[derive(Deserialize, TS)]
pub struct Offered {
    sort: Sort,
    name: String,
    /// How to find the names in a class list. Each may be empty.
    columns: String,
    rows: String,
    sheet: String,
}

#[derive(Serialize, Deserialize, TS)]
pub struct Pupil {
    name: String,
    level: Option<String>,
    language: Option<String>,
    large_print: Option<bool>,
    text: Option<bool>,
}

#[derive(Serialize, TS)]
#[serde(tag = "sort", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Read {
    Roster {
        #[ts(as = "Vec<Pupil>")]
        pupils: Vec<pebblepress::Pupil>,
        notes: Vec<Message>,
    },
    History {
        sheets: Vec<DealtSheet>,
        /// For each run, unless all its puzzles have been deleted.
        games: Vec<Option<&'static str>>,
    },
    Set {
        sheets: usize,
        names: Vec<String>,
        has_levels: bool,
        printed_with: BTreeMap<String, String>,
    },
    Record {
        game: &'static str,
        text: String,
    },
    Font,
}

impl Sort {
    /// What it is called, the control that opens it, and where that is.
    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Roster => ("a class list", "roster", "Worksheets or Lessons"),
            Self::History => ("a history", "history", "Worksheets"),
            Self::Set => ("a set of puzzles", "set", "Worksheets"),
            Self::Record => ("a game record", "record_file", "Play or Figures"),
            Self::Font => ("a font", "font", "any tab that prints"),
        }
    }
}

pub fn read(call: &mut Call, offered: Offered) -> Reply<Read> {
    let context = &call.context();
    let (name, wanted) = (offered.name.as_str(), offered.sort);
    let is_a = |sort: Sort| match read_as(context, sort, &Offered::plain(sort, name)) {
        Ok(_) => true,
        Err(error) => matches!(error.kind(), ErrorKind::Unsound | ErrorKind::TooCostly),
    };
    let result = read_as(context, wanted, &offered);
    // Nearly any text reads as a list of names, so that it does is no proof that it is one.
    if result.is_ok() && wanted != Sort::Roster {
        return Ok(result?);
    }
    let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    let is_named = |extensions: &[&str]| extensions.iter().any(|known| extension == *known);
    let mut others = vec![Sort::History, Sort::Set, Sort::Record, Sort::Font];
    if is_named(&["csv", "xlsx", "ods"]) || (is_named(&["txt"]) && wanted != Sort::Record) {
        others.push(Sort::Roster);
    }
    let mistaken = |seems: &str, remedy: Vec<Piece>| {
        Refusal(vec![Message::new(format!("{name} seems to be {seems}, not {}", wanted.words().0), remedy)])
    };
    if let Some(sort) = others.into_iter().find(|&sort| sort != wanted && is_a(sort)) {
        let (seems, setting, tab) = sort.words();
        // A grid reads as a class list, and is kept beside the history.
        if (sort, wanted) == (Sort::Roster, Sort::History) {
            let (list, grid) = (Piece::Setting { setting }, Piece::Setting { setting: "from_marks" });
            let remedy = vec!["for those, use ".into(), list, " or ".into(), grid];
            return Err(mistaken("a class list or a grid of marks", remedy));
        }
        return Err(mistaken(
            seems,
            vec!["for that, use ".into(), Piece::Setting { setting }, " in ".into(), tab.into()],
        ));
    }
    let choose_another = || vec!["choose another file".into()];
    if is_named(&["yaml", "yml"]) && ![Sort::History, Sort::Set].contains(&wanted) {
        return Err(mistaken("a file of settings", choose_another()));
    }
    result.map_err(|error| {
        match foreign_sort(&call.files.read(Path::new(name), usize::MAX).unwrap_or_default()) {
            Some(seems) if !(wanted == Sort::Roster && is_named(&["xlsx", "ods"])) => {
                mistaken(seems, choose_another())
            }
            _ => error.into(),
        }
    })
}

impl Offered {
    fn plain(sort: Sort, name: &str) -> Self {
        Self { sort, name: name.into(), columns: String::new(), rows: String::new(), sheet: String::new() }
    }

    fn class_list_job(&self) -> ClassListJob {
        let mut job = ClassListJob::new(&self.name);
        for column in self.columns.split(',').filter(|column| !column.trim().is_empty()) {
            job = job.name_column(column);
        }
        if !self.rows.trim().is_empty() {
            job = job.rows(&self.rows);
        }
        if !self.sheet.trim().is_empty() {
            job = job.sheet(&self.sheet);
        }
        job
    }
}

fn read_as(context: &Context<'_>, sort: Sort, offered: &Offered) -> pebblepress::Result<Read> {
    let name = &offered.name;
    Ok(match sort {
        Sort::Roster => {
            let class = offered.class_list_job().run(context)?;
            Read::Roster { pupils: class.pupils().to_vec(), notes: notes(class.notes()) }
        }
        Sort::History => {
            let runs = HistoryJob::new(name).sheets(context)?;
            let game = |run: &Vec<HistorySheet>| {
                run.iter().flat_map(|sheet| &sheet.puzzles).map(|(_, position)| position.game().name()).next()
            };
            Read::History {
                games: runs.iter().map(game).collect(),
                sheets: runs.into_iter().flatten().map(DealtSheet::of).collect(),
            }
        }
        Sort::Set => {
            let verified = VerifyJob::new(name).run(context)?;
            let set = verified.set();
            Read::Set {
                names: set.pupils().iter().map(|pupil| pupil.name.clone()).collect(),
                sheets: set.shares().count(),
                has_levels: set.pupils().iter().any(|pupil| pupil.level.is_some()),
                printed_with: set.printed_with().clone(),
            }
        }
        Sort::Record => read_record(context, Path::new(name))?,
        Sort::Font => DiagramJob::new(Game::Shisima)
            .page(PageSetup::new().font(name))
            .run(context)
            .map(|_| Read::Font)?,
    })
}

/// In whichever game it is of. If it is of none, the error is from one whose board it seems to be on.
fn read_record(context: &Context<'_>, name: &Path) -> pebblepress::Result<Read> {
    let mut errors = Vec::new();
    for &game in Game::ALL {
        match PlayJob::new(game).record(name).run(context) {
            Ok((played, _)) => return Ok(Read::Record { game: game.name(), text: played.to_record() }),
            Err(error) => errors.push(error),
        }
    }
    errors.sort_by_key(|error| error.places().contains(&Place::Move(1)));
    Err(errors.remove(0))
}

/// A figure's record that does not read as the chosen game may be of the other.
pub fn refuse_a_record_of_another_game(call: &Call, error: Error) -> Refusal {
    if let Some(Place::File(name)) = error.places().first()
        && let Ok(Read::Record { game, .. }) = read_record(&call.context(), name)
    {
        let remedy = vec!["choose that under ".into(), Piece::Setting { setting: "game" }];
        return Refusal(vec![Message::new(format!("this is a record of {game}"), remedy)]);
    }
    error.into()
}

fn foreign_sort(bytes: &[u8]) -> Option<&'static str> {
    let found = infer::get(bytes)?;
    match found.matcher_type() {
        _ if found.extension() == "pdf" => Some("a PDF"),
        _ if found.extension() == "rtf" => Some("an office document"),
        // Text may open with the same letters as a picture does.
        _ if !bytes.contains(&0) => None,
        MatcherType::Image => Some("a picture"),
        MatcherType::Doc => Some("an office document"),
        MatcherType::Archive => Some("an archive, such as a zip"),
        MatcherType::Audio | MatcherType::Video => Some("a recording"),
        _ => None,
    }
}

pub fn write_class(call: &mut Call, pupils: Vec<Pupil>) -> Reply<()> {
    let pupils: Vec<pebblepress::Pupil> =
        serde_json::to_value(pupils).and_then(serde_json::from_value).map_err(refusal)?;
    call.bytes = ClassList::to_csv(&pupils)?;
    Ok(())
}
