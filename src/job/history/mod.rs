//! A run with a class's history: what each pupil must not meet again, and what to say of it.

mod again;
mod file;
mod look;

use std::path::{Path, PathBuf};

pub(crate) use file::{History, Run};
pub(super) use look::Look;

use super::sources::Sources;
use super::{Context, Output, PuzzlesJob};
use crate::builder::builder;
use crate::error::{At, Place, Result};
use crate::game::joined;
use crate::generate::Past;
use crate::puzzle::{Namesakes, PuzzleSet, Sheets};

impl PuzzlesJob {
    pub(super) fn run_with_history(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        path: &Path,
    ) -> Result<Output> {
        let history = read_or_begin(sources, path)?;
        // With no run to swap in, the seed alone says which puzzles are meant.
        let swaps_in_a_run = !self.swap.is_empty() && (!history.runs.is_empty() || self.seed.is_none());
        if swaps_in_a_run {
            return self.swap_in_the_last_run(context, sources, path, history);
        }
        if self.reprint.is_some() || self.sheets.pupil.is_some() {
            return self.print_again(context, sources, path, &history);
        }
        let printer = self.printer(context, sources)?;
        sources.tell(match history.runs.len() {
            0 => format!("Started the history {}.", path.display()),
            runs => format!("This is run {} in {}.", runs + 1, path.display()),
        });
        let set = self.generate(context, sources, &self.past_with(sources, &history.runs)?)?;
        let output = printer.print(set, self.file_name())?;
        let text = history.with_runs(Vec::from_iter(output.run.clone())).at(Place::file(path))?;
        Ok(Output { history: Some(text), ..output })
    }

    /// What the pupils have met in `runs`, and in the histories to avoid.
    pub(super) fn past_with(&self, sources: &Sources<'_>, runs: &[Run]) -> Result<Past> {
        let runs = [runs, &runs_in(sources, &self.avoid)?].concat();
        let sheets = self.who_gets_them()?;
        tell_of_newcomers(sources, &runs, &sheets);
        Ok(past(&runs, &sheets))
    }
}

builder! {
    /// Reads a history, which need not exist yet, and adds the runs of others to it.
    HistoryJob(source: PathBuf) versioned by format {
        /// Adds a history whose runs go at the end, such as one from [`Output::as_history`].
        add then: PathBuf,
    }
}

impl HistoryJob {
    /// The whole history's text, with all the comments of the first.
    pub fn run(&self, context: &Context<'_>) -> Result<String> {
        let sources = Sources::new(context);
        let history = read_or_begin(&sources, &self.source)?;
        history.with_runs(runs_in(&sources, &self.then)?).at(Place::file(&self.source))
    }
}

fn read_or_begin(sources: &Sources<'_>, path: &Path) -> Result<History> {
    if sources.has(path) { sources.yaml(path, None, History::read) } else { Ok(History::new()) }
}

fn runs_in(sources: &Sources<'_>, paths: &[PathBuf]) -> Result<Vec<Run>> {
    let mut runs = Vec::new();
    for path in paths {
        runs.extend(sources.yaml(path, None, History::read)?.runs);
    }
    Ok(runs)
}

/// Namesakes cannot be told apart, so each may have met the other's; and a sheet with no name may go to anyone.
fn past(runs: &[Run], sheets: &Sheets) -> Past {
    let class = Namesakes::new(sheets.pupils());
    let mut met = vec![Vec::new(); sheets.count()];
    for sheet in runs.iter().flat_map(|run| &run.sheets) {
        let takers = match sheet.name() {
            Some(name) if !sheets.pupils().is_empty() => class.called(name),
            _ => (0..sheets.count()).collect(),
        };
        for taker in takers {
            met[taker].extend(sheet.puzzles.iter().map(|&(_, position)| position));
        }
    }
    Past { met, runs: runs.len() as u64, ..Past::default() }
}

/// A misspelt name would pass for a new pupil, so the new ones are named.
fn tell_of_newcomers(sources: &Sources<'_>, runs: &[Run], sheets: &Sheets) {
    let class = Namesakes::new(sheets.pupils());
    let names: Vec<&str> = runs.iter().flat_map(|run| &run.sheets).filter_map(|sheet| sheet.name()).collect();
    let mut is_known = vec![names.is_empty(); sheets.pupils().len()];
    for place in names.into_iter().flat_map(|name| class.called(name)) {
        is_known[place] = true;
    }
    let newcomers = sheets.pupils().iter().zip(is_known).filter(|(_, is_known)| !is_known);
    let newcomers = joined(newcomers.map(|(pupil, _)| &pupil.name), "; ");
    if !newcomers.is_empty() {
        sources.tell(format!("New to the history: {newcomers}."));
    }
}

/// Says so if the supply has run dry, and some puzzles are not new to their pupils.
pub fn note_on_copies(past: &Past, set: &PuzzleSet) -> Option<String> {
    let (copies, repeats) = past.count_copies(set);
    let mut note = format!(
        "the new puzzles of these kinds have run out, so {copies} of {} are turned or mirrored copies of ones \
         that the pupil has had, oldest first",
        set.puzzles().len()
    );
    if repeats > 0 {
        note += &format!("; {repeats} of those are the very same, since every copy has been used too");
    }
    (copies > 0).then_some(note)
}
