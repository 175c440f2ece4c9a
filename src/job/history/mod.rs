//! A run with a class's history: what each pupil must not meet again, and what to say of it.

mod again;
mod file;
mod grid;
mod look;
mod newcomer;
mod next_step;
mod score;
mod term;

use std::path::{Path, PathBuf};

pub(crate) use file::{History, Run};
pub use grid::MarkGrid;
pub(super) use look::Look;
pub use term::{HistoryJob, HistorySheet};

use super::sources::Sources;
use super::{Context, Output, PuzzlesJob};
use crate::error::{At, Place, Result, Setting};
use crate::game::joined;
use crate::generate::Past;
use crate::puzzle::{Namesakes, Pupil, PuzzleSet, Sheets};
use next_step::{Had, NextStep, not_told_apart, sheets_of, tell_of_steps};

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
        if swaps_in_a_run || self.reprint.is_some() || self.sheets.pupil.is_some() {
            sources.no_effect_if_given(
                "no new run is made",
                &[(Setting::FromMarks, !self.from_marks.is_empty())],
            );
        }
        if swaps_in_a_run {
            return self.swap_in_the_last_run(context, sources, path, history);
        }
        if let Some((pupil, place)) = self.newcomer(&history) {
            return self.add_to_a_run(context, sources, path, history, pupil, place);
        }
        if self.reprint.is_some() || self.sheets.pupil.is_some() {
            return self.print_again(context, sources, path, &history);
        }
        sources.tell(match history.runs.len() {
            0 => format!("Started the history {}.", path.display()),
            runs => format!("This is run {} in {}.", runs + 1, path.display()),
        });
        let (output, marked) = self.new_run(context, sources, &history.runs)?;
        let text = history
            .with_marks_of(&marked)
            .and_then(|history| history.with_runs(Vec::from_iter(output.run.clone())));
        Ok(Output { history: Some(text.at(Place::file(path))?), ..output })
    }

    /// New sheets, to follow `runs` and the histories to avoid. Those runs come back with any marks that are entered.
    pub(super) fn new_run(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        runs: &[Run],
    ) -> Result<(Output, Vec<Run>)> {
        let printer = self.printer(context, sources)?;
        let mut runs = [runs, &runs_in(sources, &self.avoid)?].concat();
        let entered = grid::enter_marks(sources, &self.from_marks, &self.typed_marks, &mut runs)?;
        let sheets = self.who_gets_them()?;
        tell_of_newcomers(sources, &runs, &sheets);
        let steps = self.next_steps(&runs, &entered);
        let moved =
            self.pupils.iter().zip(&steps).map(|(pupil, step)| Pupil { level: step.level, ..pupil.clone() });
        let job = self.clone().pupils(moved.collect());
        let past =
            Past { missed: steps.iter().map(|step| step.missed.clone()).collect(), ..past(&runs, &sheets) };
        let set = job.generate(context, sources, &past)?;
        self.tell_of_marks(sources, &runs, &entered, &set, &steps);
        let mut output = printer.print(set, self.file_name())?;
        if let Some(run) = &mut output.run {
            run.level = self.level;
            run.is_by_level = self.by_level;
            run.record_listed_levels(&self.pupils, &job.pupils);
            output.marks = MarkGrid::of(run);
        }
        Ok((output, runs))
    }

    fn next_steps(&self, runs: &[Run], entered: &[usize]) -> Vec<NextStep> {
        let step = |(pupil, had): (&Pupil, Vec<Had<'_>>)| {
            let step = NextStep::new(pupil.level, self.game, &had, entered);
            if self.sheets.test { step.for_a_test() } else { step }
        };
        let has_marks = runs.iter().any(Run::has_marks);
        let had = sheets_of(&self.pupils, if has_marks { runs } else { &[] });
        self.pupils.iter().zip(had).map(step).collect()
    }

    fn tell_of_marks(
        &self,
        sources: &Sources<'_>,
        runs: &[Run],
        entered: &[usize],
        set: &PuzzleSet,
        steps: &[NextStep],
    ) {
        for &place in entered.iter().filter(|&&place| runs[place].game != self.game || self.pupils.is_empty())
        {
            sources.warn(format!(
                "the marks of run {} are kept, but lead only to more {} for the same pupils",
                place + 1,
                runs[place].game
            ));
        }
        let last_marked = runs.iter().rposition(|run| run.game == self.game && run.has_marks());
        let Some(place) = last_marked.filter(|_| !steps.is_empty()) else { return };
        let following = format!("sheets follow the marks of run {}", place + 1);
        // A late pupil's run is no later week of the others.
        let marked = Namesakes::new(&runs[place].pupils());
        let is_a_later_week = |run: &Run| {
            run.sheets.iter().any(|sheet| sheet.name().is_none_or(|name| !marked.called(name).is_empty()))
        };
        if !runs[place + 1..].iter().any(is_a_later_week) {
            sources.tell(format!("These {following}."));
        } else if entered.is_empty() {
            sources.tell(format!("These {following}, since no later run has any."));
        } else {
            sources.warn(format!(
                "these {following}, but the last run is {}: check that you marked the right sheets",
                runs.len()
            ));
        }
        for name in not_told_apart(&self.pupils, &runs[place]) {
            sources.warn(format!(
                "run {} does not say which {name} had its marks, so they are not followed: set that level in the class list",
                place + 1
            ));
        }
        tell_of_steps(sources, set, steps);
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
