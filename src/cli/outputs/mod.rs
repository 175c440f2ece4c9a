//! A run's files: what they are called, whether they may be written, and what is said of them.

mod destination;
mod leftovers;
mod signals;
mod staging;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use pebblepress::{Document, Error, ErrorKind, Markup, NamedDocument, Result, is_our_output};
use rayon::prelude::*;

pub use destination::{full_name, is_standard_output};
pub use staging::where_supported;

use super::bad_request;
use super::console::{self, Bar};
use super::inputs::Inputs;
use super::lock::Lock;
use staging::{Old, SetAside, Staging};

const ATTIC: &str = "earlier";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Svg,
    Png,
}

impl Format {
    fn export(self, document: &Document, page: usize, dpi: u32) -> Result<Vec<u8>> {
        match self {
            Self::Pdf => document.to_pdf(),
            Self::Svg => document.to_svg(page).map(String::into_bytes),
            Self::Png => document.to_png(page, dpi),
        }
    }

    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("pdf") => Ok(Self::Pdf),
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => Err(bad_request(format!("cannot tell the format of {}", path.display()))
                .with_remedy("end its name with .pdf, .svg or .png")),
        }
    }
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The markup that an article with this name is written in.
pub fn markup_of(path: &Path) -> Option<Markup> {
    let markups = [("md", Markup::Markdown), ("tex", Markup::Latex)];
    markups.into_iter().find(|(extension, _)| has_extension(path, extension)).map(|(_, markup)| markup)
}

/// Text under a document's name would open in no program.
pub fn check_that_it_may_be_text(path: &Path) -> Result<()> {
    if Format::of(path).is_ok() || has_extension(path, "gif") || has_extension(path, "html") {
        let mend = "end its name with .yaml, or a game's with .txt";
        return Err(cannot_write(path, "this is plain text", mend));
    }
    Ok(())
}

pub struct Outputs<'a> {
    inputs: &'a Inputs,
    dpi: u32,
    quiet: bool,
    staging: Staging,
    /// Each staged file's place, and the name that the user knows it by.
    names: Vec<(PathBuf, PathBuf)>,
    for_standard_output: Vec<u8>,
    report: Vec<String>,
    warnings: Vec<String>,
}

/// A file that this run will read and then update.
pub struct Reserved {
    path: PathBuf,
    modified: Option<SystemTime>,
    _lock: Lock,
}

fn last_change(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|found| found.modified()).ok()
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display, mend: &str) -> Error {
    Error::new(ErrorKind::Write, format!("cannot write {}: {cause}", path.display())).with_remedy(mend)
}

fn failed_write(path: &Path, error: &io::Error) -> Error {
    if error.kind() == io::ErrorKind::NotFound {
        return cannot_write(path, "its folder does not exist", "make the folder first, or choose another");
    }
    let mend = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::FileTooLarge | io::ErrorKind::QuotaExceeded => {
            "free some space, or write somewhere else"
        }
        _ => "choose a place where you may write, and close the file if another program has it open",
    };
    cannot_write(path, error, mend)
}

impl<'a> Outputs<'a> {
    pub fn new(inputs: &'a Inputs, dpi: u32, quiet: bool) -> Self {
        Self {
            inputs,
            dpi,
            quiet,
            staging: Staging::default(),
            names: Vec::new(),
            for_standard_output: Vec::new(),
            report: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Refuses a name that cannot be written. If it is standard output, all other words go to standard error.
    pub fn check(&self, path: &Path) -> Result<()> {
        if is_standard_output(path) {
            console::keep_output_for_data();
            return Ok(());
        }
        self.place_of(path).map(drop)
    }

    fn place_of(&self, path: &Path) -> Result<PathBuf> {
        let place = destination::resolve(path).map_err(|error| failed_write(path, &error))?;
        let objection = match fs::metadata(path) {
            _ if self.inputs.includes(&place) => "it is one of this run's inputs",
            _ if self.staging.has(&place) => "two of this run's outputs have that name",
            Ok(existing) if !existing.is_file() => "a folder or a device has that name",
            Ok(existing) if existing.permissions().readonly() => "it is read-only",
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(failed_write(path, &error)),
            _ => return Ok(place),
        };
        Err(cannot_write(path, objection, "choose another name"))
    }

    /// `is_expendable` says whether what the file holds now may be lost. If not, it is kept under another name.
    fn stage(&mut self, path: &Path, bytes: &[u8], is_expendable: impl Fn(&[u8]) -> bool) -> Result<()> {
        if is_standard_output(path) {
            console::keep_output_for_data();
            self.for_standard_output.extend(bytes);
            return Ok(());
        }
        let place = self.place_of(path)?;
        let old = match fs::read(&place) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Old::Absent,
            Ok(old) if old.is_empty() || old == bytes || is_expendable(&old) => Old::Replace,
            _ => Old::Keep,
        };
        self.staging.add(place.clone(), bytes, old).map_err(|error| failed_write(path, &error))?;
        self.names.push((place, path.to_path_buf()));
        self.staging.check_for_interrupt()
    }

    /// A file that people edit. An old one is replaced only if it holds one of the `expendable` texts.
    pub fn add_file(&mut self, path: &Path, contents: impl AsRef<[u8]>, expendable: &[String]) -> Result<()> {
        if !is_standard_output(path) {
            self.report.push(format!("Wrote {}", path.display()));
        }
        self.stage(path, contents.as_ref(), |old| expendable.iter().any(|known| known.as_bytes() == old))?;
        check_that_it_may_be_text(path)
    }

    /// Waits until no other run is updating this file, and keeps them out until the result is dropped.
    pub fn reserve(&self, path: &Path) -> Result<Reserved> {
        let place = self.place_of(path)?;
        let name = format!(".pebblepress-{}.lock", place.file_name().unwrap_or_default().display());
        let lock = Lock::take(place.with_file_name(name), || {
            if !self.quiet {
                console::warn(&format!("another run is using {}; waiting for it", path.display()));
            }
        });
        let _lock = lock.map_err(|error| failed_write(path, &error))?;
        Ok(Reserved { path: path.into(), modified: last_change(path), _lock })
    }

    /// The new text holds all that the file did, unless someone has saved it during the run. Then that is kept too.
    pub fn update(&mut self, file: &Reserved, contents: &str) -> Result<()> {
        self.inputs.forget(&file.path);
        self.report.push(format!("Wrote {}", file.path.display()));
        let is_unchanged = last_change(&file.path) == file.modified;
        self.stage(&file.path, contents.as_bytes(), |_| is_unchanged)
    }

    /// For each, one PDF, or a numbered SVG or PNG for each page if there are several.
    pub fn add_documents(&mut self, main: &Path, documents: &[NamedDocument]) -> Result<()> {
        self.add_beside(documents.iter().map(|named| (main.to_path_buf(), named)))?;
        let written: Vec<PathBuf> = self.names.iter().map(|(_, name)| name.clone()).collect();
        let has_a_file_for_each_page = matches!(Format::of(main), Ok(Format::Svg | Format::Png));
        let may_be_numbered = has_a_file_for_each_page || !written.iter().any(|name| name == main);
        self.warnings.extend(leftovers::note(main, &written, may_be_numbered));
        Ok(())
    }

    /// Documents that each have a name of their own. Files under the `other_names` that such a run may write are
    /// put away in a folder inside this one, as are any that have been changed.
    pub fn add_in_folder(
        &mut self,
        folder: &Path,
        documents: &[NamedDocument],
        other_names: &[String],
    ) -> Result<()> {
        self.staging.attic = Some(folder.join(ATTIC));
        self.add_beside(documents.iter().map(|named| (folder.join(named.main_name()), named)))?;
        let whole_name = destination::full_name(folder).map_err(|error| failed_write(folder, &error))?;
        for name in other_names {
            let is_written = documents.iter().any(|named| named.name() == Path::new(name));
            let place = whole_name.join(name);
            if !is_written && place.is_file() && !self.inputs.includes(&place) {
                self.staging.put_away(place);
            }
        }
        Ok(())
    }

    /// Each document comes with the name that its own is made from.
    fn add_beside<'b>(
        &mut self,
        documents: impl Iterator<Item = (PathBuf, &'b NamedDocument)>,
    ) -> Result<()> {
        let mut files = Vec::new();
        let mut all_pages = 0;
        for (main, named) in documents {
            let path = named.name_beside(&main);
            let Some(document) = named.pages() else {
                self.report.push(format!("Wrote {}", path.display()));
                self.stage(&path, &named.to_bytes()?, is_our_output)?;
                continue;
            };
            let format = Format::of(&path)?;
            let pages = document.page_count();
            let names =
                if format == Format::Pdf { vec![path.clone()] } else { named.page_names_beside(&main) };
            self.report.push(match &names[..] {
                [first, .., last] => format!("Wrote {} to {}", first.display(), last.display()),
                _ if pages > 1 => format!("Wrote {} ({pages} pages)", path.display()),
                _ => format!("Wrote {}", path.display()),
            });
            files.extend(names.into_iter().enumerate().map(|(page, name)| (name, format, document, page)));
            all_pages += pages;
        }
        let dpi = self.dpi;
        let bar = Bar::new(self.quiet || files.len() <= 2);
        bar.begin("writing", files.len());
        // Two at a time, but very fine PNGs and very long PDFs one by one, which bounds the memory.
        let is_heavy = dpi > 400 || all_pages > 600;
        for batch in files.chunks(if is_heavy { 1 } else { 2 }) {
            let exported: Vec<Result<Vec<u8>>> = batch
                .par_iter()
                .map(|&(_, format, document, page)| format.export(document, page, dpi))
                .collect();
            for ((path, ..), bytes) in batch.iter().zip(exported) {
                self.stage(path, &bytes?, is_our_output)?;
                bar.step();
            }
        }
        Ok(())
    }

    /// Leaves out the lines that say what was written.
    pub fn unannounced(mut self) -> Self {
        self.report.clear();
        self
    }

    /// Puts every file in its place, and says what was written and what was kept.
    pub fn commit(mut self) -> Result<()> {
        console::print_data(&self.for_standard_output)?;
        let attic = self.staging.attic.clone();
        let mut kept = self.staging.commit()?;
        if let Some(attic) = attic {
            let put_away = kept.extract_if(.., |file| file.aside.starts_with(&attic)).count();
            if put_away > 0 {
                let files = if put_away == 1 {
                    "1 earlier file is".into()
                } else {
                    format!("{put_away} earlier files are")
                };
                self.warnings.push(format!("{files} no part of this run, and now in {}", attic.display()));
            }
        }
        for SetAside { place, aside, .. } in kept {
            let name = self.names.iter().find(|(known, _)| *known == place).map_or(&place, |(_, name)| name);
            let is_linked = name.symlink_metadata().is_ok_and(|found| found.is_symlink());
            let aside =
                if is_linked { aside } else { name.with_file_name(aside.file_name().unwrap_or_default()) };
            self.warnings.push(format!("the earlier {} is kept as {}", name.display(), aside.display()));
        }
        if self.quiet {
            return Ok(());
        }
        self.report.iter().try_for_each(|line| console::print_line(line))?;
        self.warnings.iter().for_each(|warning| console::warn(warning));
        Ok(())
    }
}
