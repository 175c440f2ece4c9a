//! Making new puzzles, and printing them.

use std::path::PathBuf;

use super::printer::Printer;
use super::sources::Sources;
use super::{Context, MarkGrid, Output, PageSetup, SheetOptions, conflict, history};
use crate::builder::builder;
use crate::error::{At, Error, Place, Result, Setting, phrase};
use crate::game::Game;
use crate::generate::{
    Generated, Groups, Past, Request, generate_after, note_on_several_sheets, swap, vary_answers,
};
use crate::input::keyword;
use crate::limits;
use crate::puzzle::{Idea, Kind, Level, Pupil, Puzzle, PuzzleSet, Sheets, by_topic, find_pupil};

const USUAL_SEED: u64 = 1;

builder! {
    /// A sheet of new, proved puzzles with its key, or a different sheet for each pupil.
    PuzzlesJob(game: Game) versioned by format {
        /// The paper, language, title and theme.
        set page: PageSetup,
        /// How the puzzles go on paper.
        set sheets: SheetOptions,
        /// The same seed and job give the same puzzles, in one version of this crate. Without it, the seed is 1.
        maybe seed: u64,
        /// Adds a kind to share the sheet among: a [`Kind`], its name, or `all`. With none, the sheet is a graded mix.
        add kind: String,
        /// Adds an idea to share the sheet among. With none, the sheet takes turns among those that its kinds have.
        add idea: Idea,
        /// How many puzzles on each sheet, if not six.
        maybe count: usize,
        /// One level for all. Without it, a sheet runs from easy to hard.
        maybe level: Level,
        /// Adds a puzzle file or a built-in set whose puzzles are kept out.
        add exclude: PathBuf,
        /// Lets a Shisima sheet hold turned and mirrored copies of one puzzle.
        set allow_copies: bool,
        /// Makes a different sheet for each of these, at their own level and in their own language and size of print.
        set pupils: Vec<Pupil>,
        /// Gives the pupils of one level the same puzzles, under their own names.
        set by_level: bool,
        /// A file of what each pupil has had, which need not exist yet. [`Output::history`] has its new text.
        some history: PathBuf,
        /// Adds a history that is only read: no pupil gets a puzzle that it says they have had.
        add avoid: PathBuf,
        /// Adds a filled-in [`MarkGrid`], as CSV or a workbook. Its marks join the history, and decide each pupil's sheet.
        add from_marks: PathBuf,
        /// Adds one that is in hand.
        add typed_marks: MarkGrid,
        /// Prints this run of the history again, counted from 1, as it looked. A setting that does not fit it is refused.
        maybe reprint: usize,
        /// Makes this many different sheets, without names.
        maybe versions: usize,
        /// Adds a puzzle to swap for another of its kind and level, by its number from 1, counted on through all the sheets.
        /// With a history, it is a puzzle of the last run, and no run is added.
        add swap: usize,
        /// Adds a game's record, or a built-in game. The sheet then has the puzzles that the players missed, all of them
        /// unless there is a `count`, and every pupil gets the same. If they missed none, there are no documents.
        add record: PathBuf,
    }
}

impl PuzzlesJob {
    /// The usual name of its main file.
    pub fn file_name(&self) -> PathBuf {
        let noun = if self.sheets.test { "test" } else { "puzzles" };
        let run = self.reprint.map_or(String::new(), |number| format!("-run-{number}"));
        self.sheets.file_name(format!("{}-{noun}{run}", self.game).as_ref())
    }

    /// Makes the sheets, and the key if it goes apart. [`Output::puzzles`] has the set.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        let sources = Sources::new(context);
        limits::at_most(self.swap.len(), limits::SWAPS, "swaps")?;
        if self.reprint.is_some() && self.history.is_none() {
            return Err(Error::input("only a history has runs to print again")
                .with_remedy(phrase!["add ", Setting::History]));
        }
        if !self.from_marks.is_empty() && self.history.is_none() && self.avoid.is_empty() {
            return Err(Error::input("only a history knows whose puzzles the marks are for")
                .with_remedy(phrase!["add ", Setting::History]));
        }
        let output = if !self.record.is_empty() {
            self.print_missed(context, &sources)?
        } else if let Some(path) = &self.history {
            self.run_with_history(context, &sources, path)?
        } else {
            self.new_run(context, &sources, &[])?.0
        };
        Ok(sources.add_notes_to(output))
    }

    /// Refuses what the settings alone decide, before any long search.
    pub(super) fn printer<'a>(
        &'a self,
        context: &Context<'a>,
        sources: &'a Sources<'a>,
    ) -> Result<Printer<'a>> {
        let mut printer = Printer::new(context, sources, &self.page, &self.sheets)?;
        let sheets = self.who_gets_them()?;
        printer.check_sheets(&sheets)?;
        printer.has_used_the_rule = !self.record.is_empty();
        if self.record.is_empty() {
            let count = self.count.unwrap_or(Request::new(self.game, USUAL_SEED).count);
            limits::at_most(count.saturating_mul(sheets.count()), limits::PUZZLES, "puzzles")?;
            printer.check_length(sheets.count(), count)?;
        }
        printer.press.check_names(&self.pupils)?;
        if !self.swap.is_empty() && printer.medium.is_a_book() {
            return Err(conflict(
                "a book numbers its puzzles by chapter",
                Setting::Swap,
                self.sheets.book_setting(),
            ));
        }
        if let Some(name) = &self.sheets.pupil {
            find_pupil(&self.pupils, name)?;
        }
        Ok(printer)
    }

    pub(super) fn generate(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        past: &Past,
    ) -> Result<PuzzleSet> {
        let request = &self.request(sources)?;
        let first = if self.by_level {
            let groups = Groups::new(&self.pupils, self.level, past);
            let Generated { made, plainer } =
                self.in_order(context, request, groups.takers.clone(), &groups.past)?;
            Generated { made: groups.deal(&made, &self.pupils), plainer }
        } else {
            self.in_order(context, request, self.who_gets_them()?, past)?
        };
        let swapped = swap(first, &self.swap, past, request, context.watch)?;
        Ok(self.accounted_for(sources, swapped, past))
    }

    /// New sheets, each in the order in which it is printed.
    fn in_order(
        &self,
        context: &Context<'_>,
        request: &Request,
        takers: Sheets,
        past: &Past,
    ) -> Result<Generated<PuzzleSet>> {
        let mut new = generate_after(past, request, takers, context.watch)?;
        if self.sheets.test {
            new.made.put_in_parallel();
        } else if self.sheets.medium()?.is_a_book() {
            new.made.puzzles =
                by_topic(new.made.puzzles()).into_iter().flat_map(|(_, chapter)| chapter).collect();
        }
        vary_answers(&mut new.made, past)?;
        Ok(new)
    }

    /// The set, once the user has been told where it falls short of what they asked.
    pub(super) fn accounted_for(
        &self,
        sources: &Sources<'_>,
        generated: Generated<PuzzleSet>,
        past: &Past,
    ) -> PuzzleSet {
        let Generated { made: set, plainer } = generated;
        if plainer > 0 {
            sources.warn(format!(
                "too few of the best puzzles were found, so {plainer} of {} are plainer: \
                 their answers do the task, but with best play another move may do as well, or better",
                set.puzzles().len()
            ));
        }
        self.note_kinds_without_the_idea(sources, &set);
        self.note_levels(sources, &set);
        if let Some(note) = history::note_on_copies(past, &set) {
            sources.warn(note);
        }
        match note_on_several_sheets(self.game) {
            Some(note) if set.sheets.count() > 1 => sources.tell(note),
            None if self.allow_copies => {
                sources.no_effect(Setting::AllowCopies, "this game has puzzles enough without copies");
            }
            _ => {}
        }
        set
    }

    fn note_levels(&self, sources: &Sources<'_>, set: &PuzzleSet) {
        if self.level.is_some()
            && !self.pupils.is_empty()
            && self.pupils.iter().all(|pupil| pupil.level.is_some())
        {
            sources.no_effect(Setting::Level, "every pupil has a level in the class list");
        }
        let misses = |(pupil, share): (&Pupil, &[Puzzle])| {
            share.iter().filter(|puzzle| pupil.level.is_some_and(|level| level != puzzle.level())).count()
        };
        let missed: usize = self.pupils.iter().zip(set.shares()).map(misses).sum();
        if missed > 0 {
            sources.warn(format!(
                "{missed} of {} puzzles are at the nearest level to their pupil's own, which has too few of that kind",
                set.puzzles().len()
            ));
        }
    }

    fn note_kinds_without_the_idea(&self, sources: &Sources<'_>, set: &PuzzleSet) {
        if self.idea.is_empty() {
            return;
        }
        for kind in self.kind.iter().filter_map(|name| name.parse::<Kind>().ok()) {
            if set.puzzles().iter().all(|puzzle| puzzle.kind() != kind) {
                sources.warn(phrase![
                    format!("the set has no `{kind}`: the other kinds suit "),
                    Setting::Idea,
                    " better"
                ]);
            }
        }
    }

    pub(super) fn request(&self, sources: &Sources<'_>) -> Result<Request> {
        let mut request = Request::new(self.game, self.seed.unwrap_or(USUAL_SEED));
        request.count = self.count.unwrap_or(request.count);
        request.level = self.level;
        request.ideas.clone_from(&self.idea);
        request.allow_copies = self.allow_copies;
        for name in self.kind.iter().filter(|name| !name.trim().is_empty()) {
            if keyword(name) == "all" {
                request.kinds.extend(
                    Kind::all(self.game).into_iter().filter(|kind| kind.comes_at(self.game, self.level)),
                );
            } else {
                request.kinds.push(Kind::parse(self.game, name).at(Place::Setting(Setting::Kind))?);
            }
        }
        for source in &self.exclude {
            request.exclude.extend(sources.puzzle_file(source)?.claims.iter().map(|claim| claim.position));
        }
        Ok(request)
    }

    pub(super) fn who_gets_them(&self) -> Result<Sheets> {
        if self.by_level && self.pupils.is_empty() {
            return Err(Error::input("there are no pupils to sort by level").with_remedy(phrase![
                "add ",
                Setting::Roster,
                ", or leave out ",
                Setting::ByLevel
            ]));
        }
        let sheets = match self.versions {
            None if self.pupils.is_empty() => Sheets::One,
            None => Sheets::Pupils(self.pupils.clone()),
            Some(count) if self.pupils.is_empty() => Sheets::Versions(count),
            Some(_) => {
                return Err(Error::input("each pupil gets a different sheet already")
                    .with_remedy(phrase!["leave out ", Setting::Versions]));
            }
        };
        limits::at_most(sheets.count(), limits::PUPILS, "pupils or versions")?;
        Ok(sheets)
    }
}
