//! Making new puzzles, and printing them.

use std::path::PathBuf;

use super::print::{
    check_names, check_options, for_the_class, note_unused_settings, press_for, print_set, read_puzzle_file,
};
use super::sources::Sources;
use super::{Context, Output, PageSetup, conflict, history};
use crate::error::{Error, Place, Result, Setting, phrase};
use crate::game::{Game, NoJare};
use crate::generate::{Generated, Past, Request, generate_after, note_on_several_sheets, swap, vary_answers};
use crate::history::Look;
use crate::input::keyword;
use crate::limits;
use crate::pages::puzzles::SheetOptions;
use crate::puzzle::{Idea, Kind, Level, Pupil, Puzzle, PuzzleSet, Sheets, by_topic, find_pupil};
use crate::request::request;

const USUAL_SEED: u64 = 1;

request! {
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
        /// A file of what each pupil has had, which need not exist yet. [`Output::history`] has its new text.
        some history: PathBuf,
        /// Makes this many different sheets, without names.
        maybe versions: usize,
        /// Adds a puzzle to swap for another of its kind and level, by its number from 1, counted on through all the sheets.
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
        self.sheets.file_name(format!("{}-{noun}", self.game).as_ref())
    }

    /// Makes the sheets, and the key if it goes apart. [`Output::puzzles`] has the set.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        // What can be refused now is, before any long search.
        let sources = Sources::new(context);
        let press = press_for(&self.page, &self.sheets, &sources)?;
        let request = self.request(&sources)?;
        let sheets = self.who_gets_them()?;
        check_options(&self.sheets, &sheets)?;
        check_names(&press, &self.pupils)?;
        limits::at_most(self.swap.len(), limits::SWAPS, "swaps")?;
        if !self.swap.is_empty() && self.sheets.is_a_book() {
            return Err(conflict("a book numbers its puzzles by chapter", Setting::Swap, Setting::Booklet));
        }
        let look = Look {
            title: self.page.title.clone(),
            is_a_test: self.sheets.test,
            hides_stars: self.sheets.no_stars,
        };
        let print = |set: PuzzleSet, look: Look| {
            let set = PuzzleSet { title: look.title, ..set };
            // Records are read under the rule option, so with them it is used.
            let page = if self.record.is_empty() {
                self.page.clone()
            } else {
                self.page.clone().no_jare(NoJare::default())
            };
            note_unused_settings(&sources, &page, &self.sheets, &set);
            print_set(context, &press, set, &self.sheets.clone().no_stars(look.hides_stars), self.file_name())
        };
        if let Some(name) = &self.sheets.pupil {
            find_pupil(&self.pupils, name)?;
        }
        if !self.record.is_empty() {
            let output = match self.missed(context, &sources, &press, &request)? {
                Some(set) if self.pupils.is_empty() => print(set, look)?,
                Some(set) => print(for_the_class(&self.pupils, &sources, &set)?, look)?,
                None => Output::default(),
            };
            return Ok(sources.add_notes_to(output));
        }
        let history = self.history.as_deref().map(|path| history::read(&sources, path)).transpose()?;
        let output = match (self.history.as_deref().zip(history), &self.sheets.pupil) {
            (Some((path, history)), Some(name)) => {
                let last = history::last_sheet(&history, self.game, look.is_a_test, &self.pupils, name);
                let (set, then) = last.map_err(|error| error.at(Place::file(path)))?;
                let noun = if look.is_a_test { "test" } else { "sheet" };
                sources.tell(format!(
                    "This is the last {noun} under that name in {}, which is unchanged.",
                    path.display()
                ));
                let hides_stars = look.hides_stars || then.hides_stars;
                print(set, Look { title: look.title.or(then.title), hides_stars, ..then })?
            }
            (Some((path, history)), None) => {
                let past = history::past(&history, &sheets);
                history::account(&history, path, &sheets).into_iter().for_each(|line| sources.tell(line));
                let set = self.generate(context, &sources, &request, sheets, &past)?;
                let text = history::with_set(history, path, self.game, &set, look.clone())?;
                Output { history: Some(text), ..print(set, look)? }
            }
            (None, _) => print(self.generate(context, &sources, &request, sheets, &Past::default())?, look)?,
        };
        Ok(sources.add_notes_to(output))
    }

    fn generate(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        request: &Request,
        sheets: Sheets,
        past: &Past,
    ) -> Result<PuzzleSet> {
        let mut first = generate_after(past, request, sheets, context.watch)?;
        if self.sheets.test {
            first.made.put_in_parallel();
        } else if self.sheets.is_a_book() {
            first.made.puzzles =
                by_topic(first.made.puzzles()).into_iter().flat_map(|(_, chapter)| chapter).collect();
        }
        vary_answers(&mut first.made, past)?;
        let Generated { made: set, plainer } = swap(first, &self.swap, past, request, context.watch)?;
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
        Ok(set)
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

    fn request(&self, sources: &Sources<'_>) -> Result<Request> {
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
                request.kinds.push(
                    Kind::parse(self.game, name).map_err(|error| error.at(Place::Setting(Setting::Kind)))?,
                );
            }
        }
        for source in &self.exclude {
            request
                .exclude
                .extend(read_puzzle_file(sources, source)?.claims.iter().map(|claim| claim.position));
        }
        Ok(request)
    }

    fn who_gets_them(&self) -> Result<Sheets> {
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
