//! Going back to a run of a history: to print it again, or to swap one of its puzzles.

use std::collections::BTreeSet;
use std::path::Path;

use super::file::PastSheet;
use super::{History, MarkGrid, Run, past};
use crate::error::{Error, Phrase, Place, Result, Setting, phrase, quoted};
use crate::game::{Position, joined};
use crate::generate::{Generated, Request, swap};
use crate::job::sheet_options::Medium;
use crate::job::sources::{Sources, folder_of};
use crate::job::{Context, Output, PuzzlesJob, conflict};
use crate::progress::Watch;
use crate::puzzle::{Claim, Level, Namesakes, Pupil, Puzzle, PuzzleFile, PuzzleSet, Sheets, find_pupil};

/// A refusal lists so many of the latest runs.
const RUNS_LISTED: usize = 40;

impl PuzzlesJob {
    pub(super) fn print_again(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        path: &Path,
        history: &History,
    ) -> Result<Output> {
        let in_file = |error: Error| error.at(Place::file(path));
        let (number, name) = self.run_asked_for(history).map_err(in_file)?;
        let request = self.request(sources)?;
        let set = self.set_that_fits(&request, history, number, name.as_deref()).map_err(in_file)?;
        let whose = name.as_ref().map_or(String::new(), |name| format!(", for {name}"));
        sources.tell(format!(
            "This is run {number} of {} again{whose}. The history is unchanged.",
            path.display()
        ));
        let run = &history.runs[number - 1];
        Ok(Output { marks: MarkGrid::of(run), ..self.print_as_then(context, sources, path, run, set, name)? })
    }

    pub(super) fn swap_in_the_last_run(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        path: &Path,
        history: History,
    ) -> Result<Output> {
        if self.reprint.is_some() {
            return Err(conflict(
                "only the last run's puzzles can be swapped",
                Setting::Swap,
                Setting::Reprint,
            ));
        }
        if self.sheets.pupil.is_some() {
            return Err(conflict("a swap counts through all the sheets", Setting::Swap, Setting::Pupil));
        }
        let in_file = |error: Error| error.at(Place::file(path));
        let Some((run, earlier)) = history.runs.split_last() else {
            return Err(in_file(no_such_run("there is no run to swap a puzzle in", &history)));
        };
        if run.look.sheets.medium().is_ok_and(Medium::is_a_book) {
            return Err(in_file(
                Error::input("the last run is a book, which numbers its puzzles by chapter")
                    .with_remedy(phrase!["leave out ", Setting::Swap]),
            ));
        }
        if run.has_marks() {
            return Err(in_file(
                Error::input("the last run has been marked, so its puzzles must stay")
                    .with_remedy(phrase!["leave out ", Setting::Swap]),
            ));
        }
        let number = history.runs.len();
        let request = self.request(sources)?;
        let made = self.set_that_fits(&request, &history, number, None).map_err(in_file)?;
        let past = past(earlier, &made.sheets);
        let request =
            Request { count: made.sheet_length(), seed: run.seed.unwrap_or(request.seed), ..request };
        let swapped = swap(Generated { made, plainer: 0 }, &self.swap, &past, &request, context.watch)?;
        let set = self.accounted_for(sources, swapped, &past);
        let numbers = joined(BTreeSet::from_iter(&self.swap), ", ");
        sources.tell(format!("Swapped puzzle {numbers} of run {number} in {}.", path.display()));
        let positions: Vec<Position> = set.puzzles().iter().map(Puzzle::position).collect();
        let output = self.print_as_then(context, sources, path, run, set, None)?;
        let text = history.with_last_run_changed(&positions).map_err(in_file)?;
        Ok(Output { history: Some(text), marks: output.run.as_ref().and_then(MarkGrid::of), ..output })
    }

    /// Its number, and any pupil's name as that run spells it.
    fn run_asked_for(&self, history: &History) -> Result<(usize, Option<String>)> {
        let mut candidates: Vec<(usize, &Run)> = (1..).zip(&history.runs).collect();
        match self.reprint {
            Some(wanted) => candidates.retain(|&(number, _)| number == wanted),
            None => candidates
                .retain(|(_, run)| run.game == self.game && run.look.sheets.test == self.sheets.test),
        }
        let noun = if self.sheets.test { "test" } else { "sheet" };
        let Some(&(latest, _)) = candidates.last() else {
            let missing =
                self.reprint.map_or(format!("{} {noun}", self.game), |number| format!("run {number}"));
            return Err(no_such_run(&format!("there is no {missing} to print again"), history));
        };
        let Some(typed) = &self.sheets.pupil else { return Ok((latest, None)) };
        let names = candidates.iter().flat_map(|(_, run)| &run.sheets).filter_map(PastSheet::name);
        let in_the_runs: Vec<Pupil> = BTreeSet::from_iter(names).into_iter().map(Pupil::from).collect();
        if in_the_runs.is_empty() {
            return Err(no_such_run(&format!("no such {noun} has a name"), history));
        }
        // One who has left the class is still in the run.
        let has_left = self.reprint.is_some() && find_pupil(&self.pupils, typed).is_err();
        let class = if self.pupils.is_empty() || has_left { &in_the_runs } else { &self.pupils };
        let place = find_pupil(class, typed)?[0];
        let namesakes = Namesakes::new(class);
        for &(number, run) in candidates.iter().rev() {
            let mut names: Vec<&str> = run.sheets.iter().filter_map(PastSheet::name).collect();
            names.retain(|name| namesakes.called(name).contains(&place));
            if let Some(name) = names.iter().find(|name| **name == class[place].name).or(names.first()) {
                return Ok((number, Some(name.to_string())));
            }
        }
        let message =
            format!("there is no {} {noun} for {} to print again", self.game, quoted(&class[place].name));
        Err(Error::input(message).with_remedy(phrase![
            "a newcomer can be added only to the last run, so leave out ",
            Setting::Reprint
        ]))
    }

    /// The run's puzzles, proved again, unless this job asks for others.
    fn set_that_fits(
        &self,
        request: &Request,
        history: &History,
        number: usize,
        name: Option<&str>,
    ) -> Result<PuzzleSet> {
        let run = &history.runs[number - 1];
        if run.game != self.game {
            return Err(no_such_run(&format!("run {number} is of {}, not {}", run.game, self.game), history));
        }
        let in_run = |error: Error| error.at(Place::Part(format!("run {number}")));
        let set = self.proved_again(run, name).map_err(in_run)?;
        match self.misfit(request, run, &set) {
            None => Ok(set),
            Some(setting) => {
                let other = if self.swap.is_empty() { Setting::Reprint } else { Setting::Swap };
                let mend =
                    if self.swap.is_empty() { "choose the run with " } else { "make a new run without " };
                Err(Error::input(format!("this does not fit run {number}{}", listed(history)))
                    .at(Place::Setting(setting))
                    .with_remedy(phrase!["leave out ", setting, ", or ", mend, other]))
            }
        }
    }

    pub(super) fn proved_again(&self, run: &Run, name: Option<&str>) -> Result<PuzzleSet> {
        let wanted = run.sheets.iter().find(|sheet| name.is_none() || sheet.name() == name);
        let length = wanted.map_or(0, |sheet| sheet.puzzles.len());
        let sheets: Vec<&PastSheet> =
            run.sheets.iter().filter(|sheet| sheet.puzzles.len() == length).collect();
        if length == 0 || (name.is_none() && sheets.len() < run.sheets.len()) {
            return Err(Error::input("some of its puzzles have been deleted")
                .with_remedy(phrase!["print the sheets that are left one by one, with ", Setting::Pupil]));
        }
        let claims = sheets
            .iter()
            .flat_map(|sheet| &sheet.puzzles)
            .map(|&(kind, position)| Claim::new(kind, position));
        let file = PuzzleFile { heading: PuzzleSet::default(), claims: claims.collect() };
        let puzzles = file.verdicts(Watch::NOBODY)?.into_iter().collect::<Result<_>>()?;
        let class = Namesakes::new(&self.pupils);
        let with_needs = |pupil: &Pupil| match class.called(&pupil.name).first() {
            Some(&place) if !run.has_needs => {
                Pupil { name: pupil.name.clone(), ..self.pupils[place].clone() }
            }
            _ => pupil.clone(),
        };
        let sheets = match sheets.iter().map(|sheet| sheet.pupil.as_ref().map(with_needs)).collect() {
            Some(pupils) => Sheets::Pupils(pupils),
            None if sheets.len() == 1 => Sheets::One,
            None => Sheets::Versions(sheets.len()),
        };
        Ok(PuzzleSet { seed: run.seed, sheets, ..PuzzleSet::new(puzzles) })
    }

    /// A setting that was given, and with which the run could not have been made.
    fn misfit(&self, request: &Request, run: &Run, set: &PuzzleSet) -> Option<Setting> {
        let asked = BTreeSet::from_iter(request.kinds.iter().copied());
        let would_have_all =
            asked.len() <= set.sheet_length() && self.idea.is_empty() && self.level.is_none();
        let are_as_asked = |puzzles: &[Puzzle]| {
            let had = BTreeSet::from_iter(puzzles.iter().map(Puzzle::kind));
            if would_have_all { had == asked } else { had.is_subset(&asked) }
        };
        // Those who tried again had other kinds.
        let has_the_kinds = are_as_asked(set.puzzles()) || set.shares().any(are_as_asked);
        let has_the_idea = |puzzle: &Puzzle| puzzle.idea().is_some_and(|idea| self.idea.contains(&idea));
        let has_the_level = |(index, share): (usize, &[Puzzle])| {
            let has_their_own = set.sheets.pupils().get(index).is_some_and(|pupil| pupil.level.is_some());
            has_their_own || share.iter().all(|puzzle| Some(puzzle.level()) == self.level)
        };
        let misfits = [
            (Setting::Title, self.page.title.is_some() && self.page.title != run.look.page.title),
            (Setting::Seed, self.seed.is_some() && self.seed != run.seed),
            (Setting::Test, self.sheets.test && !run.look.sheets.test),
            (Setting::Count, self.count.is_some_and(|count| count != set.sheet_length())),
            (Setting::Versions, self.versions.is_some_and(|count| count != run.sheets.len())),
            (Setting::Kind, !asked.is_empty() && !has_the_kinds),
            (Setting::Idea, !self.idea.is_empty() && !set.puzzles().iter().all(has_the_idea)),
            (Setting::Level, self.level.is_some() && !set.shares().enumerate().all(has_the_level)),
        ];
        misfits.into_iter().find(|&(_, is_a_misfit)| is_a_misfit).map(|(setting, _)| setting)
    }

    pub(super) fn print_as_then(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        path: &Path,
        run: &Run,
        set: PuzzleSet,
        name: Option<String>,
    ) -> Result<Output> {
        if !run.has_needs && self.pupils.is_empty() && !set.sheets.pupils().is_empty() {
            sources.warn(phrase![
                "this run did not keep its pupils' languages and sizes of print: for those, add ",
                Setting::Roster
            ]);
        }
        let mut look = run.look.changed_by(&self.page, &self.sheets)?;
        // The run may have been made from the history's folder, and this from another.
        for file in look.page.wording.iter_mut().chain(&mut look.page.font).chain(&mut look.page.theme) {
            let beside = folder_of(path).join(&file);
            if !sources.has(file) && sources.has(&beside) {
                *file = beside;
            }
        }
        let mut job = self.clone().page(look.page).sheets(look.sheets).pupils(set.sheets.pupils().to_vec());
        job.sheets.pupil = name;
        job.by_level = false;
        job.count = Some(set.sheet_length());
        job.versions = if let Sheets::Versions(count) = set.sheets { Some(count) } else { None };
        if !run.has_needs && has_mixed_levels(&set) && !job.sheets.test {
            job.sheets.no_stars |= !job.sheets.stars;
        }
        let as_then = |error: Error| error.at(Place::Part("to print it as it looked".into()));
        job.printer(context, sources).map_err(as_then)?.print(set, job.file_name())
    }
}

/// Whether the stars would tell one named sheet's level from another's.
fn has_mixed_levels(set: &PuzzleSet) -> bool {
    let levels = |share: &[Puzzle]| {
        let mut levels: Vec<Level> = share.iter().map(Puzzle::level).collect();
        levels.sort();
        levels
    };
    !set.sheets.pupils().is_empty() && BTreeSet::from_iter(set.shares().map(levels)).len() > 1
}

fn no_such_run(message: &str, history: &History) -> Error {
    let remedy: Phrase = if history.runs.is_empty() {
        "check the history's name".into()
    } else {
        phrase!["choose one with ", Setting::Reprint]
    };
    Error::input(format!("{message}{}", listed(history))).with_remedy(remedy)
}

fn listed(history: &History) -> String {
    let mut text = String::from(if history.runs.is_empty() { "" } else { "; the runs are:" });
    for (number, run) in (1..).zip(&history.runs).skip(history.runs.len().saturating_sub(RUNS_LISTED)) {
        let mut facts = Vec::from_iter(run.look.page.title.as_deref().map(quoted));
        facts.push(format!("{}{}", run.game, if run.look.sheets.test { " test" } else { "" }));
        facts.extend(run.seed.map(|seed| format!("seed {seed}")));
        facts.push(if run.sheets.len() == 1 {
            "1 sheet".into()
        } else {
            format!("{} sheets", run.sheets.len())
        });
        let kinds = run.sheets.iter().flat_map(|sheet| &sheet.puzzles).map(|&(kind, _)| kind);
        text += &format!("\n  {number}: {} ({})", facts.join(", "), joined(BTreeSet::from_iter(kinds), ", "));
    }
    text
}
