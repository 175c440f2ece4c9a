//! Proving a puzzle file, and printing a proved set.

use std::path::{Path, PathBuf};

use super::examples::worked_examples;
use super::output::Content;
use super::sources::Sources;
use super::web_pages::web_pages;
use super::{Context, Note, Output, PageSetup, conflict};
use crate::built_in::SETS;
use crate::error::{Error, ErrorKind, Place, Result, Setting, phrase};
use crate::game::{Game, joined};
use crate::limits;

use crate::builder::builder;
use crate::pages::puzzles::{self, Answers, SheetOptions, games};
use crate::pages::{PaperSize, Press, slides};
use crate::progress::Stage;
use crate::puzzle::{Pupil, Puzzle, PuzzleFile, PuzzleSet, Sheets};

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
        let set = self.prove(context, &sources, read_puzzle_file(&sources, &self.source)?)?;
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
        let press = press_for(&self.page, &self.sheets, &sources)?;
        let file = read_puzzle_file(&sources, &self.source)?;
        let own_sheets = file.heading.sheets.count();
        let sheets = if self.pupils.is_empty() { own_sheets } else { self.pupils.len() };
        puzzles::check_length(&press, &self.sheets, sheets, file.claims.len() / own_sheets)?;
        let mut set = VerifyJob::new(&self.source).prove(context, &sources, file)?;
        if !self.pupils.is_empty() {
            check_names(&press, &self.pupils)?;
            self.check_it_has_no_pupils(&set)?;
            set = for_the_class(&self.pupils, &sources, &set)?;
        }
        check_options(&self.sheets, &set.sheets)?;
        set.title = self.page.title.clone().or(set.title);
        note_unused_settings(&sources, &self.page, &self.sheets, &set);
        Ok(sources.add_notes_to(print_set(context, &press, set, &self.sheets, self.file_name())?))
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

/// Everyone gets the set, or if it has versions, they go round the class in turn.
pub(super) fn for_the_class(pupils: &[Pupil], sources: &Sources<'_>, set: &PuzzleSet) -> Result<PuzzleSet> {
    if pupils.iter().any(|pupil| pupil.level.is_some()) {
        sources.warn("the class list's levels have no effect: the puzzles are the file's");
    }
    let shares: Vec<&[Puzzle]> = set.shares().collect();
    limits::at_most(shares[0].len() * pupils.len(), limits::PUZZLES, "puzzles, for all the pupils,")?;
    let pupils = pupils.iter().map(|pupil| Pupil { level: None, ..pupil.clone() });
    Ok(set.dealt(pupils.zip(shares.into_iter().cycle())))
}

pub(super) fn check_names(press: &Press, pupils: &[Pupil]) -> Result<()> {
    limits::at_most(pupils.len(), limits::PUPILS, "pupils")?;
    pupils.iter().try_for_each(|pupil| press.check_glyphs(&pupil.name))
}

pub(super) fn press_for(page: &PageSetup, options: &SheetOptions, sources: &Sources<'_>) -> Result<Press> {
    let mut press = page.press(sources)?;
    if options.impose && options.is_on_paper() {
        press.page_size = page.paper.folded();
    }
    Ok(press)
}

pub(super) fn read_puzzle_file(sources: &Sources<'_>, source: &Path) -> Result<PuzzleFile> {
    sources.yaml(source, Some(("set", SETS)), PuzzleFile::read)
}

pub(super) fn note_unused_settings(
    sources: &Sources<'_>,
    page: &PageSetup,
    options: &SheetOptions,
    set: &PuzzleSet,
) {
    if !options.is_on_paper() {
        return note_unused_on_a_screen(sources, page, options);
    }
    for (setting, is_given) in [(Setting::NoStars, options.no_stars), (Setting::Stars, options.stars)] {
        if options.test && is_given {
            sources.no_effect(setting, "a test has no stars");
        }
    }
    if !games(set.puzzles()).into_iter().any(Game::has_rule_option) {
        page.note_unused_rule(sources, "the rule is shax's");
    } else if !options.handout && !options.is_a_book() {
        page.note_unused_rule(sources, "only a handout or a booklet prints that rule");
    }
    if options.full_key && options.answers == Answers::None {
        sources.no_effect(Setting::FullKey, "no key is printed");
    }
}

fn note_unused_on_a_screen(sources: &Sources<'_>, page: &PageSetup, options: &SheetOptions) {
    sources.note_only_for_paper(&[
        (Setting::Paper, page.paper != PaperSize::default()),
        (Setting::PerPage, options.per_page.is_some()),
        (Setting::Answers, options.answers != Answers::default() && options.answers != Answers::None),
        (Setting::Hints, options.hints),
        (Setting::Handout, options.handout),
        (Setting::Booklet, options.booklet),
        (Setting::Impose, options.impose),
        (Setting::Duplex, options.duplex),
        (Setting::FullKey, options.full_key),
        (Setting::LargePrint, options.slides && page.large_print),
    ]);
    page.note_unused_rule(sources, "only a handout or a booklet prints that rule");
}

pub(super) fn check_options(options: &SheetOptions, sheets: &Sheets) -> Result<()> {
    if options.pupil.is_some() && sheets.pupils().is_empty() {
        return Err(Error::input("the sheets have no names, so no pupil can be chosen")
            .with_remedy(phrase!["add ", Setting::Roster, ", or leave out ", Setting::Pupil]));
    }
    if options.stars && options.no_stars {
        return Err(conflict("the stars cannot be both shown and hidden", Setting::Stars, Setting::NoStars));
    }
    if options.test {
        check_test(options)?;
    }
    if options.slides && options.web {
        return Err(
            Error::input("slides are pages, not a web page").with_remedy("end the file's name with .pdf")
        );
    }
    if options.slides && sheets.count() > 1 && options.pupil.is_none() {
        return Err(Error::input("slides show one set, not a sheet for each pupil or version")
            .with_remedy(phrase!["choose one ", Setting::Pupil, ", or leave out ", Setting::Slides]));
    }
    if !options.is_a_book() {
        return Ok(());
    }
    let objection = if *sheets != Sheets::One {
        "a booklet holds one set, not a sheet for each pupil or version"
    } else if options.handout || options.duplex {
        "a booklet has its own rules, and starts no pupil on a fresh leaf"
    } else {
        return Ok(());
    };
    let setting = if options.impose { Setting::Impose } else { Setting::Booklet };
    Err(Error::input(objection).with_remedy(phrase!["leave out ", setting]))
}

fn check_test(options: &SheetOptions) -> Result<()> {
    let helps = [(Setting::Hints, options.hints), (Setting::Handout, options.handout)];
    if let Some((setting, _)) = helps.into_iter().find(|&(_, is_given)| is_given) {
        return Err(conflict("a test has no hints and no worked example", Setting::Test, setting));
    }
    if !options.is_on_paper() || options.is_a_book() {
        return Err(Error::input("a test is a sheet on paper, not a book, slides or a web page")
            .with_remedy(phrase!["leave out ", Setting::Test, ", or print plain sheets"]));
    }
    Ok(())
}

pub(super) fn print_set(
    context: &Context<'_>,
    press: &Press,
    set: PuzzleSet,
    options: &SheetOptions,
    name: PathBuf,
) -> Result<Output> {
    let set = match &options.pupil {
        Some(name) => set.of_pupil(name)?,
        None => set,
    };
    let press = &press.graded(options.grading(&set));
    let examples = if options.is_on_paper() { worked_examples(&set, options)? } else { Vec::new() };
    let tally =
        context.watch.begin(Stage::LayingOut, if options.is_on_paper() { set.sheets.count() } else { 1 })?;
    let mut output = if options.web {
        let documents = web_pages(press, &set, options, &name)?;
        tally.step()?;
        Output { documents, ..Output::default() }
    } else if options.slides {
        let slides = slides::of_set(press, &set, options.answers != Answers::None)?;
        tally.step()?;
        Output::of(name, Content::Pages(slides))
    } else {
        Output::of_printed(name, puzzles::print(press, &set, options, &examples, &tally)?)
    };
    let unexplained = (1..).zip(set.puzzles()).filter(|(_, puzzle)| !puzzle.is_explained());
    let numbers: Vec<usize> = unexplained.map(|(number, _)| number).collect();
    if !numbers.is_empty() {
        output.warn(format!(
            "proved, but too costly to explain, so the key has the answer alone: puzzle {}",
            joined(numbers, ", ")
        ));
    }
    if options.impose && options.is_on_paper() {
        output.tell(format!(
            "Print on both sides of {:.0} by {:.0} mm paper, flipped on the short edge. Fold the stack in half, and staple the fold.",
            press.page_size.y * press.paper.enlargement(),
            2.0 * press.page_size.x * press.paper.enlargement()
        ));
    }
    output.puzzles = Some(set);
    Ok(output)
}
