//! Proving a puzzle file, and printing a proved set.

use std::path::PathBuf;

use super::printer::Printer;
use super::sources::Sources;
use super::{Context, Note, Output, PageSetup, SheetOptions};
use crate::builder::builder;
use crate::error::{Error, ErrorKind, Place, Result, Setting, phrase};
use crate::limits;
use crate::puzzle::{Pupil, Puzzle, PuzzleFile, PuzzleSet};

builder! {
    /// Proves every puzzle of a puzzle file or a built-in set.
    VerifyJob(source: PathBuf) versioned by format {}
}

/// A file whose every puzzle holds.
#[derive(Clone, Debug)]
pub struct Verified {
    set: PuzzleSet,
    notes: Vec<Note>,
}

impl Verified {
    /// The proved set.
    pub fn set(&self) -> &PuzzleSet {
        &self.set
    }

    /// What the user should be told of the file.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl VerifyJob {
    /// Proves them. If puzzles fail, the error counts them, and its [`details`](Error::details) say why each did.
    pub fn run(&self, context: &Context<'_>) -> Result<Verified> {
        let sources = Sources::new(context);
        let set = self.prove(context, &sources, sources.puzzle_file(&self.source)?)?;
        Ok(Verified { set, notes: sources.into_notes() })
    }

    fn prove(&self, context: &Context<'_>, sources: &Sources<'_>, file: PuzzleFile) -> Result<PuzzleSet> {
        let mut puzzles = Vec::new();
        let mut failures = Vec::new();
        for ((number, claim), verdict) in (1..).zip(&file.claims).zip(file.verdicts(context.watch)?) {
            match verdict {
                Ok(puzzle) => {
                    if let Some((given, proved)) =
                        claim.idea.zip(puzzle.idea()).filter(|(given, proved)| given != proved)
                    {
                        let place = format!("{}: puzzle {number}", self.source.display());
                        sources.warn(format!(
                            "{place}: its proof shows the idea `{proved}`, so `{given}` is not used"
                        ));
                    }
                    puzzles.push(puzzle);
                }
                Err(fault) => {
                    let place = Place::Puzzle { number, kind: Some(claim.kind.to_string()) };
                    failures.push(fault.at(place).at(Place::file(&self.source)));
                }
            }
        }
        if !failures.is_empty() {
            return Err(summed_up(failures, file.claims.len()).at(Place::file(&self.source)));
        }
        Ok(PuzzleSet { puzzles, ..file.heading })
    }
}

fn summed_up(failures: Vec<Error>, puzzles: usize) -> Error {
    let unproved = failures.iter().filter(|failure| failure.kind() == ErrorKind::TooCostly).count();
    let unsound = failures.len() - unproved;
    let mut counts = Vec::new();
    if unsound > 0 {
        counts.push(format!("{unsound} failed"));
    }
    if unproved > 0 {
        counts.push(format!("{unproved} not proved"));
    }
    let kind = if unsound > 0 { ErrorKind::Unsound } else { ErrorKind::TooCostly };
    let noun = if puzzles == 1 { "puzzle" } else { "puzzles" };
    Error::new(kind, format!("{}, of {puzzles} {noun}", counts.join(" and "))).with_details(failures)
}

builder! {
    /// Proves the puzzles of a puzzle file or a built-in set, and prints them with their key.
    PrintJob(source: PathBuf) versioned by format {
        /// The paper, language, title and theme. A title here replaces the file's.
        set page: PageSetup,
        /// How the puzzles go on paper.
        set sheets: SheetOptions,
        /// Prints the sheet once for each of these, with their name, language and size of print.
        set pupils: Vec<Pupil>,
    }
}

impl PrintJob {
    /// The usual name of its main file.
    pub fn file_name(&self) -> PathBuf {
        self.sheets.file_name(self.source.file_stem().unwrap_or("pebblepress".as_ref()))
    }

    /// Makes the sheets, and the key if it goes apart. It refuses what [`VerifyJob`] refuses, in the same way.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        let sources = Sources::new(context);
        let printer = Printer::new(context, &sources, &self.page, &self.sheets)?;
        let file = sources.puzzle_file(&self.source)?;
        let own_sheets = file.heading.sheets.count();
        let sheets = if self.pupils.is_empty() { own_sheets } else { self.pupils.len() };
        printer.check_length(sheets, file.claims.len() / own_sheets)?;
        let set = VerifyJob::new(&self.source).prove(context, &sources, file)?;
        if !self.pupils.is_empty() {
            printer.press.check_names(&self.pupils)?;
            self.check_it_has_no_pupils(&set)?;
        }
        let output = print_for_the_class(&printer, &self.pupils, &sources, set, self.file_name())?;
        Ok(sources.add_notes_to(output))
    }

    fn check_it_has_no_pupils(&self, set: &PuzzleSet) -> Result<()> {
        if !set.sheets.pupils().is_empty() {
            return Err(Error::input("the file has a sheet for each of its own pupils already")
                .with_remedy(phrase![
                    "leave out ",
                    Setting::Roster,
                    "; for one of them, use ",
                    Setting::Pupil
                ])
                .at(Place::file(&self.source)));
        }
        Ok(())
    }
}

/// With no class, it prints the set as it is.
pub(super) fn print_for_the_class(
    printer: &Printer<'_>,
    class: &[Pupil],
    sources: &Sources<'_>,
    set: PuzzleSet,
    name: PathBuf,
) -> Result<Output> {
    let set = if class.is_empty() { set } else { for_the_class(class, sources, &set)? };
    printer.check_sheets(&set.sheets)?;
    let dealt = set.pupils().to_vec();
    let mut output = printer.print(set, name)?;
    if let Some(run) = &mut output.run {
        run.record_listed_levels(class, &dealt);
    }
    Ok(output)
}

/// Everyone gets the set, or if it has versions, they go round the class in turn.
fn for_the_class(pupils: &[Pupil], sources: &Sources<'_>, set: &PuzzleSet) -> Result<PuzzleSet> {
    if pupils.iter().any(|pupil| pupil.level.is_some()) {
        sources.warn("the class list's levels have no effect: the puzzles are the file's");
    }
    let shares: Vec<&[Puzzle]> = set.shares().collect();
    limits::at_most(shares[0].len() * pupils.len(), limits::PUZZLES, "puzzles, for all the pupils,")?;
    let pupils = pupils.iter().map(|pupil| Pupil { level: None, ..pupil.clone() });
    Ok(set.dealt(pupils.zip(shares.into_iter().cycle())))
}
