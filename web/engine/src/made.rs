//! Runs a job, and keeps its output so that its pages can be looked through and saved.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Cursor, Write};

use pebblepress::{
    BoardMap, DiagramJob, Document, HistoryJob, HistorySheet, KitJob, LessonJob, NamedDocument, Output,
    Place, PrintJob, PuzzleSet, PuzzlesJob, Setting, Size, UnitJob, UnitSheet,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::Call;
use crate::files::refuse_a_record_of_another_game;
use crate::message::{Message, Reply, notes, refusal};

/// As on the command line.
const DPI: u32 = 300;
/// The place of any key among a job's documents.
const KEY: usize = 1;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    Puzzles(PuzzlesJob),
    Print(PrintJob),
    Lesson(LessonJob),
    Unit(UnitJob),
    Term(HistoryJob),
    Kit(KitJob),
    Diagram(DiagramJob),
}

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// To look at. A text stays a text.
    Svg,
    Png,
    Pdf,
    Gif,
    /// The document in the format that it was made for.
    Own,
    /// Every document but the key: one as it is, and several in a zip.
    Pupils,
    /// Every document.
    Zip,
    /// The set of puzzles.
    Yaml,
}

#[derive(Deserialize, TS)]
pub struct Wanted {
    /// The same for two requests only if their jobs and files are.
    key: String,
    #[ts(type = "unknown")]
    job: serde_json::Value,
    format: Format,
    document: usize,
    page: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Made {
    documents: Vec<MadeDocument>,
    notes: Vec<Message>,
    /// Of the file that was made.
    extension: String,
    /// The nearest that exist to those that were asked for.
    document: usize,
    page: usize,
    sheets: Vec<DealtSheet>,
    puzzles_on_a_sheet: usize,
    /// The sheets as a history of one run. It comes only with a file to hand out or to mark from.
    run: Option<String>,
    /// The documents in the file that was made, if it is one to hand out or to mark from.
    names: Vec<String>,
    /// Those of a unit's sheets that are in that file, those that it answers, and those that it lists.
    unit_sheets: Vec<WeeksSheet>,
    unit_answers: Vec<WeeksSheet>,
    unit_listed: Vec<WeeksSheet>,
    /// For a figure, the command that makes it in each format.
    commands: BTreeMap<&'static str, String>,
}

#[derive(Serialize, TS)]
pub struct DealtSheet {
    pupil: Option<String>,
    /// The same for two sheets only if their puzzles are, and both or neither are tests.
    code: String,
}

#[derive(Serialize, TS)]
pub struct WeeksSheet {
    /// The test has none.
    week: Option<usize>,
    #[serde(flatten)]
    dealt: DealtSheet,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MadeDocument {
    name: String,
    is_text: bool,
    pages: usize,
    bookmarks: Vec<Bookmark>,
    board: Board,
}

#[derive(Serialize, TS)]
pub struct Bookmark {
    name: String,
    page: usize,
}

/// A figure in words, and its points if it is of one position.
#[derive(Serialize, TS)]
pub struct Board {
    alt: String,
    position: Option<String>,
    turn: Option<&'static str>,
    points: Vec<BoardPoint>,
}

#[derive(Serialize, TS)]
pub struct BoardPoint {
    name: &'static str,
    piece: Option<&'static str>,
    x: f32,
    y: f32,
}

thread_local! {
    static KEPT: RefCell<Option<(String, Output)>> = const { RefCell::new(None) };
}

pub fn make(call: &mut Call, wanted: Wanted) -> Reply<Made> {
    let job = read_job(&wanted.job)?;
    let output = match KEPT.take().filter(|(key, _)| *key == wanted.key) {
        Some((_, output)) => output,
        None => run(call, &job)?,
    };
    let made = render(call, &wanted, &job, &output);
    KEPT.set(Some((wanted.key, output)));
    made
}

fn read_job(job: &serde_json::Value) -> Reply<Job> {
    // This is the one typed text that is parsed with the job. Read alone, its error keeps its place and remedy.
    if let Some(width) = job["diagram"]["width"].as_str() {
        width.parse::<Size>().map_err(|error| error.at(Place::Setting(Setting::Width)))?;
    }
    serde_json::from_value(job.clone()).map_err(refusal)
}

fn run(call: &Call, job: &Job) -> Reply<Output> {
    let context = &call.context();
    Ok(match job {
        Job::Puzzles(job) => job.run(context)?,
        Job::Print(job) => job.run(context)?,
        Job::Lesson(job) => job.run(context)?,
        Job::Unit(job) => job.run(context)?,
        Job::Term(job) => job.term(context)?,
        Job::Kit(job) => job.run(context)?,
        Job::Diagram(job) => {
            job.run(context).map_err(|error| refuse_a_record_of_another_game(call, error))?
        }
    })
}

fn render(call: &mut Call, wanted: &Wanted, job: &Job, output: &Output) -> Reply<Made> {
    let documents = output.documents();
    let document = wanted.document.min(documents.len().saturating_sub(1));
    let named = documents.get(document).ok_or_else(|| refusal("there is nothing to print"))?;
    let page = wanted.page.min(named.pages().map_or(1, Document::page_count) - 1);
    let pages = || named.pages().ok_or_else(|| refusal("this document has no pages"));
    let set = output.puzzles();
    let places: Vec<usize> = match wanted.format {
        Format::Zip => (0..documents.len()).collect(),
        Format::Pupils => (0..documents.len()).filter(|&place| place != KEY).collect(),
        Format::Own => vec![document],
        _ => Vec::new(),
    };
    let in_the_file: Vec<&NamedDocument> = places.iter().map(|&place| &documents[place]).collect();
    let (bytes, extension) = match wanted.format {
        Format::Svg if !is_text(named) => (pages()?.to_svg(page)?.into_bytes(), "svg".into()),
        Format::Png => (pages()?.to_png(page, DPI)?, "png".into()),
        Format::Pdf => (pages()?.to_pdf()?, "pdf".into()),
        Format::Pupils if places.len() > 1 => (zip(&in_the_file)?, "zip".into()),
        Format::Svg | Format::Gif | Format::Own | Format::Pupils => (named.to_bytes()?, extension_of(named)),
        Format::Zip => (zip(&in_the_file)?, "zip".into()),
        Format::Yaml => (set.map(PuzzleSet::to_yaml).unwrap_or_default().into_bytes(), "yaml".into()),
    };
    call.bytes = bytes;
    let mut commands = BTreeMap::new();
    if let Job::Diagram(job) = job {
        commands.extend(
            ["svg", "png", "pdf", "gif"]
                .map(|format| (format, job.command_line(&format!("figure.{format}")))),
        );
    }
    let dealt = || output.unit_sheets().iter();
    let is_in_the_file = |place: &usize| places.contains(place);
    Ok(Made {
        documents: documents.iter().map(describe).collect(),
        notes: notes(output.notes()),
        extension,
        document,
        page,
        sheets: set.map(sheets).unwrap_or_default(),
        puzzles_on_a_sheet: set.and_then(|set| set.shares().next()).map_or(0, <[_]>::len),
        run: if places.is_empty() { None } else { output.as_history()? },
        names: in_the_file.into_iter().map(stem_of).collect(),
        unit_sheets: dealt()
            .filter(|sheet| sheet.document.iter().any(is_in_the_file))
            .map(of_a_week)
            .collect(),
        unit_answers: dealt().filter(|sheet| sheet.keys.iter().any(is_in_the_file)).map(of_a_week).collect(),
        unit_listed: dealt().filter(|sheet| sheet.list.iter().any(is_in_the_file)).map(of_a_week).collect(),
        commands,
    })
}

impl DealtSheet {
    pub fn of(sheet: HistorySheet) -> Self {
        let mut hasher = DefaultHasher::new();
        (sheet.is_a_test, sheet.puzzles).hash(&mut hasher);
        Self { pupil: sheet.pupil, code: hasher.finish().to_string() }
    }
}

fn sheets(set: &PuzzleSet) -> Vec<DealtSheet> {
    let mut sheets = Vec::new();
    for (index, share) in set.shares().enumerate() {
        sheets.push(DealtSheet::of(HistorySheet {
            pupil: set.pupils().get(index).map(|pupil| pupil.name.clone()),
            is_a_test: set.printed_with().contains_key(Setting::Test.name()),
            puzzles: share.iter().map(|puzzle| (puzzle.kind(), puzzle.position())).collect(),
        }));
    }
    sheets
}

fn of_a_week(sheet: &UnitSheet) -> WeeksSheet {
    WeeksSheet {
        week: sheet.week,
        dealt: DealtSheet { pupil: sheet.pupil.clone(), code: sheet.code.clone() },
    }
}

/// The files are stored as they are, since a PDF is compressed already.
fn zip(documents: &[&NamedDocument]) -> Reply<Vec<u8>> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (done, document) in documents.iter().enumerate() {
        crate::report_progress("Writing files", done, documents.len());
        archive.start_file(document.name().display().to_string(), options).map_err(refusal)?;
        archive.write_all(&document.to_bytes()?).map_err(refusal)?;
    }
    Ok(archive.finish().map_err(refusal)?.into_inner())
}

fn stem_of(document: &NamedDocument) -> String {
    document.name().with_extension("").display().to_string()
}

fn extension_of(document: &NamedDocument) -> String {
    document.name().extension().unwrap_or_default().display().to_string()
}

fn is_text(document: &NamedDocument) -> bool {
    ["txt", "md", "tex"].contains(&extension_of(document).as_str())
}

fn describe(document: &NamedDocument) -> MadeDocument {
    let bookmarks = document.pages().into_iter().flat_map(Document::bookmarks);
    MadeDocument {
        name: stem_of(document),
        is_text: is_text(document),
        pages: document.pages().map_or(0, Document::page_count),
        bookmarks: bookmarks.map(|(name, page)| Bookmark { name: name.into(), page }).collect(),
        board: Board::of(document),
    }
}

impl Board {
    pub fn of(figure: &NamedDocument) -> Self {
        let map: Option<&BoardMap> = figure.board();
        let points = map.iter().flat_map(|map| &map.points).map(|point| BoardPoint {
            name: point.name,
            piece: point.piece.map(|side| side.name()),
            x: point.x,
            y: point.y,
        });
        Self {
            alt: figure.alt_text().into(),
            position: map.map(|map| map.position.clone()),
            turn: map.and_then(|map| map.turn).map(|side| side.name()),
            points: points.collect(),
        }
    }
}
