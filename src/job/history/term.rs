//! Work on a history by itself: joining runs to it, entering marks, and the page of its term.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::file::{History, Run};
use super::grid::{MarkGrid, enter_marks};
use super::next_step::{Had, NextStep, not_told_apart, sheets_of};
use super::score::standing;
use super::{read_or_begin, runs_in};
use crate::builder::builder;
use crate::error::{At, Error, Place, Result, Setting, phrase};
use crate::game::{Game, Position};
use crate::job::output::Content;
use crate::job::sources::Sources;
use crate::job::{Context, Output, PageSetup};
use crate::pages::term::{self, Entry, KindTally, MarkedRun, PupilsTerm, Standing, Term};
use crate::puzzle::{Kind, Namesakes, Pupil};

builder! {
    /// Reads a history, which need not exist yet, and adds runs and marks to it.
    HistoryJob(source: PathBuf) versioned by format {
        /// Adds a history whose runs go at the end, such as one from [`Output::as_history`].
        add then: PathBuf,
        /// Adds a filled-in [`MarkGrid`], as CSV or a workbook.
        add from_marks: PathBuf,
        /// Adds one that is in hand.
        add typed_marks: MarkGrid,
        /// The paper, language and title of the term's page.
        set page: PageSetup,
    }
}

/// A sheet that a class has had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistorySheet {
    /// The name that was on it, if any.
    pub pupil: Option<String>,
    /// Whether it was printed as a test.
    pub is_a_test: bool,
    /// What each of its puzzles asked, and of which position.
    pub puzzles: Vec<(Kind, Position)>,
}

impl HistoryJob {
    /// The whole history's text, with all the comments of the first.
    pub fn run(&self, context: &Context<'_>) -> Result<String> {
        let (history, runs) = self.marked(&Sources::new(context))?;
        self.text(history, &runs)
    }

    /// For each run, its grid with the marks so far, if its sheets have names.
    pub fn grids(&self, context: &Context<'_>) -> Result<Vec<Option<MarkGrid>>> {
        Ok(self.marked(&Sources::new(context))?.1.iter().map(MarkGrid::of).collect())
    }

    /// For each run, its sheets.
    pub fn sheets(&self, context: &Context<'_>) -> Result<Vec<Vec<HistorySheet>>> {
        let of_run = |run: Run| {
            let sheets = run.sheets.into_iter().map(|sheet| HistorySheet {
                pupil: sheet.pupil.map(|pupil| pupil.name),
                is_a_test: run.look.sheets.test,
                puzzles: sheet.puzzles,
            });
            sheets.collect()
        };
        Ok(self.marked(&Sources::new(context))?.1.into_iter().map(of_run).collect())
    }

    /// The usual name of the term's page.
    pub fn file_name(&self) -> PathBuf {
        let mut name = self.source.file_stem().unwrap_or_default().to_os_string();
        name.push("-term.pdf");
        name.into()
    }

    /// A page of the class's marks, and of the kinds that need teaching again. [`Output::history`] has any new marks.
    pub fn term(&self, context: &Context<'_>) -> Result<Output> {
        let sources = Sources::new(context);
        let press = self.page.press(&sources)?;
        let (history, runs) = self.marked(&sources)?;
        if !runs.iter().any(Run::has_marks) {
            let remedy = if runs.is_empty() {
                "check its name".into()
            } else {
                phrase!["enter some with ", Setting::FromMarks]
            };
            return Err(Error::input("the history has no marks")
                .with_remedy(remedy)
                .at(Place::file(&self.source)));
        }
        let page = term::print(&press, &term_of(&sources, &runs), self.page.title.as_deref())?;
        let history = if runs == history.runs { None } else { Some(self.text(history, &runs)?) };
        Ok(sources.add_notes_to(Output { history, ..Output::of(self.file_name(), Content::Pages(page)) }))
    }

    /// The history as it is, and all the runs with their marks.
    fn marked(&self, sources: &Sources<'_>) -> Result<(History, Vec<Run>)> {
        let history = read_or_begin(sources, &self.source)?;
        let mut runs = [history.runs.clone(), runs_in(sources, &self.then)?].concat();
        enter_marks(sources, &self.from_marks, &self.typed_marks, &mut runs)?;
        Ok((history, runs))
    }

    fn text(&self, history: History, runs: &[Run]) -> Result<String> {
        let added = runs[history.runs.len()..].to_vec();
        history.with_marks_of(runs).and_then(|history| history.with_runs(added)).at(Place::file(&self.source))
    }
}

fn term_of(sources: &Sources<'_>, runs: &[Run]) -> Term {
    let marked: Vec<usize> = (0..runs.len()).filter(|&place| runs[place].has_marks()).collect();
    let game = runs[marked[marked.len() - 1]].game;
    let class = everyone_in(marked.iter().map(|&place| &runs[place]));
    for &place in &marked {
        for name in not_told_apart(&class, &runs[place]) {
            sources.warn(format!(
                "run {} does not say which {name} had its marks, so they are left out",
                place + 1
            ));
        }
    }
    let sheets = sheets_of(&class, runs);
    let row = |(pupil, had): (&Pupil, &Vec<Had<'_>>)| {
        let entry = |place: &usize| {
            let had = had.iter().find(|had| had.place == *place)?;
            Some(match had.sheet.marks.as_ref()?.total() {
                Some(marks) => Entry::Scored { marks, out_of: had.out_of(), standing: had.standing()? },
                None => Entry::Away,
            })
        };
        PupilsTerm {
            name: pupil.name.clone(),
            entries: marked.iter().map(entry).collect(),
            next_level: NextStep::new(had.last().and_then(Had::listed), game, had, &[]).level,
            kinds: tallies(had.iter()),
        }
    };
    let column = |&place: &usize| MarkedRun {
        number: place + 1,
        game: runs[place].game,
        title: runs[place].look.page.title.clone(),
    };
    Term {
        game,
        runs: marked.iter().map(column).collect(),
        pupils: class.iter().zip(&sheets).map(row).collect(),
        kinds: tallies(sheets.iter().flatten()),
    }
}

/// Those of the last run, and then any who have left or were away, even if another has their name.
fn everyone_in<'a>(runs: impl DoubleEndedIterator<Item = &'a Run>) -> Vec<Pupil> {
    let mut class: Vec<Pupil> = Vec::new();
    for run in runs.rev() {
        let known = Namesakes::new(&class);
        let mut has_a_sheet = vec![false; class.len()];
        for pupil in run.sheets.iter().filter_map(|sheet| sheet.pupil.clone()) {
            match known.called(&pupil.name).into_iter().find(|&place| !has_a_sheet[place]) {
                Some(place) => has_a_sheet[place] = true,
                None => class.push(pupil),
            }
        }
    }
    class
}

/// With the least often right first.
fn tallies<'a>(sheets: impl Iterator<Item = &'a Had<'a>>) -> Vec<KindTally> {
    let mut counts: BTreeMap<(Kind, &str), (Game, usize, usize)> = BTreeMap::new();
    for had in sheets {
        for (kind, is_right) in had.results() {
            let (_, right, tried) = counts.entry((kind, had.run.game.name())).or_insert((had.run.game, 0, 0));
            *right += usize::from(is_right);
            *tried += 1;
        }
    }
    let tally = |((kind, _), (game, right, tried)): ((Kind, &str), (Game, usize, usize))| KindTally {
        game,
        kind,
        right,
        tried,
        needs_teaching: standing(right, tried) == Standing::Struggled,
    };
    let mut tallies: Vec<KindTally> = counts.into_iter().map(tally).collect();
    tallies.sort_by_key(|tally| (1_000 * tally.right / tally.tried, std::cmp::Reverse(tally.tried)));
    tallies
}
