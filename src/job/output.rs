//! What a job gives back: named documents, and notes for the user.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::history::{History, MarkGrid, Run};
use super::{BoardMap, UnitSheet};
use crate::draw::{Document, Sides};
use crate::error::{Error, Phrase, Result, Setting, phrase};
use crate::export::{Included, Markup};
use crate::game::joined;
use crate::pages::PupilsText;
use crate::pages::puzzles::Printed;
use crate::puzzle::PuzzleSet;

const ANSWERS: &str = "answers";
const NAME_CHARS_IN_A_FILE_NAME: usize = 40;

/// What a job made.
#[derive(Clone, Debug, Default)]
pub struct Output {
    pub(super) documents: Vec<NamedDocument>,
    pub(super) notes: Vec<Note>,
    pub(super) puzzles: Option<PuzzleSet>,
    pub(super) history: Option<String>,
    pub(super) run: Option<Run>,
    pub(super) marks: Option<MarkGrid>,
    pub(super) unit_sheets: Vec<UnitSheet>,
}

impl Output {
    /// The documents, with the main one first, and then any key. There is at least one, unless recorded games gave no puzzle.
    pub fn documents(&self) -> &[NamedDocument] {
        &self.documents
    }

    /// What the user should be told.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The set that was printed, by a job that prints one. [`PuzzleSet::to_yaml`] saves it.
    pub fn puzzles(&self) -> Option<&PuzzleSet> {
        self.puzzles.as_ref()
    }

    /// The new text of the job's history file, if it has changed. Save it only along with the documents.
    pub fn history(&self) -> Option<&str> {
        self.history.as_deref()
    }

    /// A grid for the marks of the run that a [`PuzzlesJob`](crate::PuzzlesJob) printed, if its sheets have names.
    pub fn marks(&self) -> Option<&MarkGrid> {
        self.marks.as_ref()
    }

    /// Each sheet of puzzles that a [`UnitJob`](crate::UnitJob) dealt, with the documents that hold it and its answers.
    pub fn unit_sheets(&self) -> &[UnitSheet] {
        &self.unit_sheets
    }

    /// The printed set as a history of one run, for a caller that decides later whether it was handed out.
    /// There is none for a set that mixes the games.
    pub fn as_history(&self) -> Result<Option<String>> {
        self.run.clone().map(|run| History::new().with_runs(vec![run])).transpose()
    }

    pub(super) fn of(main_name: PathBuf, content: Content) -> Self {
        Self { documents: vec![NamedDocument { main_name, suffix: None, content }], ..Self::default() }
    }

    /// The pupils' pages, any answers, and the `texts` of those pupils who have no pages.
    pub(super) fn of_printed(main_name: PathBuf, printed: Printed, texts: Vec<PupilsText>) -> Self {
        let pages = (printed.sheet.page_count() > 0).then_some((None, Content::Pages(printed.sheet)));
        let readers = joined(texts.iter().filter_map(|text| text.owner.as_ref()), "; ");
        let sheets = pages.into_iter().chain(under_their_names(texts)).collect();
        let mut output = Self::of_sheets(&main_name, sheets, printed.answers.map(Content::Pages));
        if !readers.is_empty() {
            output.tell(format!("In a text file, and not on paper: {readers}."));
        }
        output
    }

    /// A file for each pupil or version, and any answers.
    pub(super) fn of_texts(main_name: &Path, texts: Vec<PupilsText>, answers: Option<String>) -> Self {
        let mut sheets = under_their_names(texts);
        if let [(suffix, _)] = &mut sheets[..] {
            *suffix = None;
        }
        Self::of_sheets(main_name, sheets, answers.map(Content::Text))
    }

    fn of_sheets(
        main_name: &Path,
        mut contents: Vec<(Option<String>, Content)>,
        answers: Option<Content>,
    ) -> Self {
        if let Some(answers) = answers {
            contents.insert(contents.len().min(1), (Some(ANSWERS.into()), answers));
        }
        let named = |(suffix, content): (Option<String>, Content)| NamedDocument {
            main_name: main_name.into(),
            suffix,
            content,
        };
        Self { documents: contents.into_iter().map(named).collect(), ..Self::default() }
    }

    /// For a class's pages, and any answers beside them.
    pub(super) fn tell_of_paper(&mut self) {
        let pages = |place: usize| self.documents.get(place).and_then(NamedDocument::pages);
        let (Some(pupils), answers) = (pages(0), pages(1)) else { return };
        let mut text = format!("The pupils' pages take {}", sheets_of_paper(pupils.sheets()));
        text.extend(answers.map(|answers| format!(", and yours take {}", answers.sheets())));
        text += &format!(
            ". Print {}, {}.",
            if answers.is_none() { "them once" } else { "each file once" },
            in_words(pupils.sides)
        );
        self.tell(text);
    }

    pub(super) fn tell(&mut self, text: impl Into<Phrase>) {
        self.notes.push(Note::telling(text));
    }

    pub(super) fn warn(&mut self, text: impl Into<Phrase>) {
        self.notes.push(Note::warning(text));
    }
}

/// One of a job's documents.
#[derive(Clone, Debug)]
pub struct NamedDocument {
    pub(super) main_name: PathBuf,
    pub(super) suffix: Option<String>,
    pub(super) content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Pages(Document),
    /// One cropped page, whose usual format is SVG.
    Drawing(Document),
    /// The same, or a GIF of which it is the last picture, with any caption that is left for the article to set.
    Figure {
        still: Document,
        gif: Option<Vec<u8>>,
        caption: Option<String>,
        board: Option<BoardMap>,
    },
    /// A figure of an article, which knows it by this name.
    Illustration(Document),
    /// A web page, Markdown or LaTeX.
    Source(String),
    Text(String),
}

impl NamedDocument {
    /// The usual name of its file, such as `shax-puzzles-answers.pdf`.
    pub fn name(&self) -> PathBuf {
        self.name_beside(&self.main_name)
    }

    /// The usual name of the document that it goes beside, or else its own.
    pub fn main_name(&self) -> &Path {
        &self.main_name
    }

    /// Its name if the user chose `main` for the job's output: for `week3.pdf`, a key is `week3-answers.pdf`.
    pub fn name_beside(&self, main: &Path) -> PathBuf {
        if matches!(self.content, Content::Illustration(_)) {
            return main.with_file_name(&self.main_name);
        }
        let mut name =
            self.suffix.as_ref().map_or_else(|| main.to_path_buf(), |suffix| with_suffix(main, suffix));
        let is_named_as_text =
            main.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        if matches!(self.content, Content::Text(_)) && !is_named_as_text {
            name.set_extension("txt");
        }
        name
    }

    /// The name of each page in a format that holds only one: `main`'s own, or numbered if there are several.
    pub fn page_names_beside(&self, main: &Path) -> Vec<PathBuf> {
        let name = self.name_beside(main);
        match self.pages().map_or(1, Document::page_count) {
            1 => vec![name],
            pages => (1..=pages).map(|page| with_suffix(&name, &page.to_string())).collect(),
        }
    }

    /// Its pages, to write in any format. A web page, an article's source, a text or a GIF has none.
    pub fn pages(&self) -> Option<&Document> {
        match &self.content {
            Content::Pages(document) | Content::Drawing(document) | Content::Illustration(document) => {
                Some(document)
            }
            Content::Figure { still, gif, .. } => gif.is_none().then_some(still),
            Content::Source(_) | Content::Text(_) => None,
        }
    }

    /// A figure in words. It is empty for anything else.
    pub fn alt_text(&self) -> &str {
        match &self.content {
            Content::Figure { still, .. } => still.description(),
            _ => "",
        }
    }

    /// Where the points are, if this is a figure of one position.
    pub fn board(&self) -> Option<&BoardMap> {
        match &self.content {
            Content::Figure { board, .. } => board.as_ref(),
            _ => None,
        }
    }

    /// The lines that include a figure in an article, if the user chose `main` for the job's output.
    ///
    /// They hold its alt text, and any caption that the job was asked to keep apart.
    pub fn include(&self, markup: Markup, main: &Path) -> Result<String> {
        let Content::Figure { still, caption, .. } = &self.content else {
            return Err(Error::input("only a figure can be included in an article")
                .with_remedy(phrase!["draw one position, or give ", Setting::Strip]));
        };
        Included { path: &self.name_beside(main), document: still, caption: caption.as_deref() }.write(markup)
    }

    /// What the user must know to make those lines work, if anything.
    pub fn note_on_including(&self, markup: Markup, main: &Path) -> Option<Note> {
        let (Markup::Latex, Content::Figure { still, caption, .. }) = (markup, &self.content) else {
            return None;
        };
        let path = &self.name_beside(main);
        let character = Included { path, document: still, caption: caption.as_deref() }.beyond_pdflatex()?;
        Some(Note::warning(format!(
            "the caption of {} has `{character}`, which stops pdflatex: use LuaLaTeX, with a font that has it",
            path.display()
        )))
    }

    /// The file's contents, in the format of its usual [`name`](Self::name).
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        match &self.content {
            Content::Pages(document) => document.to_pdf(),
            Content::Figure { gif: Some(bytes), .. } => Ok(bytes.clone()),
            Content::Illustration(document) if self.main_name.extension() == Some("pdf".as_ref()) => {
                document.to_pdf()
            }
            Content::Drawing(document)
            | Content::Illustration(document)
            | Content::Figure { still: document, .. } => document.to_svg(0).map(String::into_bytes),
            Content::Source(text) | Content::Text(text) => Ok(text.clone().into_bytes()),
        }
    }
}

/// Something to tell the user about a job that succeeded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    text: Phrase,
    is_warning: bool,
}

impl Note {
    pub(super) fn telling(text: impl Into<Phrase>) -> Self {
        Self { text: text.into(), is_warning: false }
    }

    pub(super) fn warning(text: impl Into<Phrase>) -> Self {
        Self { text: text.into(), is_warning: true }
    }

    /// What it says.
    pub fn text(&self) -> &Phrase {
        &self.text
    }

    /// Whether the result may not be what the user meant. Other notes only describe it.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }
}

pub(super) fn sheets_of_paper(count: usize) -> String {
    format!("{count} {} of paper", if count == 1 { "sheet" } else { "sheets" })
}

pub(super) fn in_words(sides: Sides) -> &'static str {
    match sides {
        Sides::One => "single-sided",
        Sides::LongEdge => "double-sided, flipped on the long edge",
        Sides::ShortEdge => "double-sided, flipped on the short edge",
    }
}

/// `week3.pdf` and `answers` make `week3-answers.pdf`.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name: OsString = path.file_stem().unwrap_or_default().into();
    name.push(format!("-{suffix}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// A name with no folder, taken from an input's.
pub(super) fn named_after(input: &Path, extension: &str) -> PathBuf {
    Path::new(input.file_name().unwrap_or("pebblepress".as_ref())).with_extension(extension)
}

pub(super) fn under_their_names(texts: Vec<PupilsText>) -> Vec<(Option<String>, Content)> {
    let suffixes = suffixes(texts.iter().map(|text| text.owner.as_deref().unwrap_or_default()));
    suffixes.into_iter().zip(texts).map(|(suffix, own)| (Some(suffix), Content::Text(own.text))).collect()
}

/// For each of these names, an end for a file's name that no other has.
pub(super) fn suffixes<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = BTreeSet::from([ANSWERS.to_string()]);
    let mut suffixes = Vec::new();
    for stem in names.map(in_a_file_name) {
        let mut numbered = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        suffixes.extend(numbered.find(|suffix| taken.insert(suffix.clone())));
    }
    suffixes
}

/// `Amina Ali` is `amina-ali`.
pub(super) fn in_a_file_name(name: &str) -> String {
    let short: String = name.nfc().take(NAME_CHARS_IN_A_FILE_NAME).collect::<String>().to_lowercase();
    let words = short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = joined(words, "-");
    if stem.is_empty() { "pupil".into() } else { stem }
}
