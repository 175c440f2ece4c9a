//! A job that has run, kept so that its pages can be looked through and saved.

use std::io::{Cursor, Write};

use pebblepress::{
    DiagramJob, Document, KitJob, LessonJob, NamedDocument, Output, PrintJob, Puzzle, PuzzleSet, PuzzlesJob,
    UnitJob,
};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::Files;
use crate::message::{Reply, notes, read, refusal};

/// As on the command line.
const DPI: u32 = 300;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    Puzzles(PuzzlesJob),
    Print(PrintJob),
    Lesson(LessonJob),
    Unit(UnitJob),
    Kit(KitJob),
    Diagram(DiagramJob),
}

#[wasm_bindgen]
pub struct Made(Output);

#[wasm_bindgen]
impl Made {
    #[wasm_bindgen(constructor)]
    pub fn new(job: &str, files: &Files) -> Reply<Made> {
        let context = &files.context();
        Ok(Self(match read(job)? {
            Job::Puzzles(job) => puzzles(&job, files)?,
            Job::Print(job) => job.run(context)?,
            Job::Lesson(job) => job.run(context)?,
            Job::Unit(job) => job.run(context)?,
            Job::Kit(job) => job.run(context)?,
            Job::Diagram(job) => job.run(context)?,
        }))
    }

    pub fn summary(&self) -> String {
        let summary = json!({
            "documents": self.0.documents().iter().map(describe).collect::<Value>(),
            "notes": notes(self.0.notes()),
            "shares": self.0.puzzles().iter().flat_map(|set| set.shares()).map(positions).collect::<Value>(),
            "set": self.0.puzzles().map(PuzzleSet::to_yaml),
            "history": self.0.history(),
        });
        summary.to_string()
    }

    pub fn svg(&self, document: usize, page: usize) -> Reply<Vec<u8>> {
        Ok(self.pages(document)?.to_svg(page)?.into_bytes())
    }

    pub fn png(&self, document: usize, page: usize) -> Reply<Vec<u8>> {
        Ok(self.pages(document)?.to_png(page, DPI)?)
    }

    pub fn pdf(&self, document: usize) -> Reply<Vec<u8>> {
        Ok(self.pages(document)?.to_pdf()?)
    }

    /// In the format of its usual name.
    pub fn file(&self, document: usize) -> Reply<Vec<u8>> {
        Ok(self.named(document)?.to_bytes()?)
    }

    /// Every document. They are stored as they are, since a PDF is compressed already.
    pub fn zip(&self) -> Reply<Vec<u8>> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let documents = self.0.documents();
        for (done, document) in documents.iter().enumerate() {
            crate::report_progress("writing", done, documents.len());
            archive.start_file(document.name().display().to_string(), options).map_err(refusal)?;
            archive.write_all(&document.to_bytes()?).map_err(refusal)?;
        }
        Ok(archive.finish().map_err(refusal)?.into_inner())
    }
}

impl Made {
    fn named(&self, document: usize) -> Reply<&NamedDocument> {
        self.0.documents().get(document).ok_or_else(|| refusal("there is no such document"))
    }

    fn pages(&self, document: usize) -> Reply<&Document> {
        self.named(document)?.pages().ok_or_else(|| refusal("this document has no pages"))
    }
}

/// The page's sheets are not in its history until they are handed out, and a swap changes a history's last run.
/// So they are made first, as they would be on the command line.
fn puzzles(job: &PuzzlesJob, files: &Files) -> Reply<Output> {
    let mut settings = serde_json::to_value(job).map_err(refusal)?;
    let swaps = std::mem::replace(&mut settings["swap"], json!([]));
    let history = settings["history"].as_str().map(String::from);
    let (Some(history), false) = (history, swaps == json!([])) else { return Ok(job.run(&files.context())?) };
    let unswapped: PuzzlesJob = serde_json::from_value(settings).map_err(refusal)?;
    let text = unswapped.run(&files.context())?.history().unwrap_or_default().to_string();
    Ok(job.run(&Files(files.0.clone().with(history, text)).context())?)
}

fn positions(sheet: &[Puzzle]) -> Value {
    sheet.iter().map(|puzzle| puzzle.position().to_string()).collect()
}

fn describe(document: &NamedDocument) -> Value {
    let bookmarks = document.pages().into_iter().flat_map(Document::bookmarks);
    json!({
        "name": document.name(),
        "pages": document.pages().map_or(0, Document::page_count),
        "bookmarks": bookmarks.map(|(name, page)| json!({"name": name, "page": page})).collect::<Value>(),
        "alt": document.alt_text(),
        "board": document.board(),
    })
}
