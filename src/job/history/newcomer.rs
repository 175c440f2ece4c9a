//! A sheet for a pupil who joins the class after a run was made.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

use super::file::{History, PastSheet, Run};
use super::{MarkGrid, past};
use crate::error::{At, Place, Result};
use crate::game::Position;
use crate::generate::{Past, Request, generate_after};
use crate::job::sources::Sources;
use crate::job::{Context, Output, PuzzlesJob};
use crate::puzzle::{Kind, Level, Namesakes, Pupil, Sheets, find_pupil};

impl PuzzlesJob {
    /// The pupil who is asked for, if they are in the class and have had no such sheet; and the place of the run to join.
    pub(super) fn newcomer(&self, history: &History) -> Option<(&Pupil, usize)> {
        if self.reprint.is_some() {
            return None;
        }
        let place = find_pupil(&self.pupils, self.sheets.pupil.as_ref()?).ok()?[0];
        let is_alike = |run: &Run| run.game == self.game && run.look.sheets.test == self.sheets.test;
        let class = Namesakes::new(&self.pupils);
        let sheets = history.runs.iter().filter(|run| is_alike(run)).flat_map(|run| &run.sheets);
        if sheets.filter_map(PastSheet::name).any(|name| class.called(name).contains(&place)) {
            return None;
        }
        let is_for_a_class = |run: &Run| run.sheets.first().is_some_and(|sheet| sheet.pupil.is_some());
        Some((
            &self.pupils[place],
            history.runs.iter().rposition(|run| is_alike(run) && is_for_a_class(run))?,
        ))
    }

    pub(super) fn add_to_a_run(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        path: &Path,
        history: History,
        pupil: &Pupil,
        place: usize,
    ) -> Result<Output> {
        let run = &history.runs[place];
        let level = pupil.level.or(run.level);
        let model = usual_sheet(run, level);
        let puzzles = if run.is_by_level && level_of(run, model) == level {
            model.puzzles.clone()
        } else {
            self.puzzles_like(context, model, pupil, &history.runs, place)?
        };
        let sheet = PastSheet { puzzles, ..PastSheet::new(Some(pupil.clone()), &[]) };
        let history = history.with_sheet(place, sheet).at(Place::file(path))?;
        let run = &history.runs[place];
        let set = self.proved_again(run, Some(&pupil.name))?;
        let output = self.print_as_then(context, sources, path, run, set, Some(pupil.name.clone()))?;
        sources.tell(format!(
            "Added {} to run {} of {}. To enter their marks, add a row with their name to its grid.",
            pupil.name,
            place + 1,
            path.display()
        ));
        Ok(Output { marks: MarkGrid::of(run), history: Some(history.with_runs(Vec::new())?), ..output })
    }

    /// Of the model's kinds, and new to the run at this place.
    fn puzzles_like(
        &self,
        context: &Context<'_>,
        model: &PastSheet,
        pupil: &Pupil,
        runs: &[Run],
        place: usize,
    ) -> Result<Vec<(Kind, Position)>> {
        let run = &runs[place];
        let request = Request {
            kinds: model.puzzles.iter().map(|&(kind, _)| kind).collect(),
            count: model.puzzles.len(),
            allow_copies: true,
            ..Request::new(self.game, run.seed.unwrap_or_default())
        };
        let taker = Sheets::Pupils(vec![Pupil { level: pupil.level.or(run.level), ..pupil.clone() }]);
        let of_classmates = run.sheets.iter().flat_map(|sheet| &sheet.puzzles).map(|&(_, position)| position);
        let met = of_classmates.chain(past(runs, &taker).met.concat()).collect();
        let past = Past { met: vec![met], runs: (runs.len() + run.sheets.len()) as u64, ..Past::default() };
        let mut set = generate_after(&past, &request, taker, context.watch)?.made;
        if self.sheets.test {
            set.put_in_parallel();
        }
        Ok(PastSheet::new(None, set.puzzles()).puzzles)
    }
}

fn level_of(run: &Run, sheet: &PastSheet) -> Option<Level> {
    sheet.pupil.as_ref().and_then(|pupil| pupil.level).or(run.level)
}

/// At the nearest level, and of the kinds that most have there, since some may be trying kinds again.
fn usual_sheet(run: &Run, level: Option<Level>) -> &PastSheet {
    let kinds = |sheet: &PastSheet| BTreeSet::from_iter(sheet.puzzles.iter().map(|&(kind, _)| kind));
    let rung = |level: Option<Level>| level.unwrap_or(Level::Medium) as usize;
    let all: Vec<(Option<Level>, BTreeSet<Kind>)> =
        run.sheets.iter().map(|sheet| (level_of(run, sheet), kinds(sheet))).collect();
    let unlikeness = |&place: &usize| {
        let (theirs, kinds) = &all[place];
        let alike = all.iter().filter(|&other| *other == all[place]).count();
        (*theirs != level, rung(*theirs).abs_diff(rung(level)), Reverse(alike), Reverse(kinds.len()))
    };
    &run.sheets[(0..all.len()).min_by_key(unlikeness).unwrap_or_default()]
}
