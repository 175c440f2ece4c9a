//! What a pupil's marks make of their next sheet. The rule is in the manual.

use std::collections::BTreeMap;

use super::file::{PastSheet, Run};
use super::score::{Score, standing};
use crate::game::{Game, joined};
use crate::job::sources::Sources;
use crate::pages::term::Standing;
use crate::puzzle::{Kind, Level, Namesakes, Pupil, PuzzleSet};

/// In the order in which they are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Up(Level),
    AtTheTop,
    Again,
    Down(Level),
    Relisted,
    Away,
    None,
}

pub struct NextStep {
    pub level: Option<Level>,
    /// The kinds to try again.
    pub missed: Vec<Kind>,
    change: Change,
}

/// One of a pupil's sheets, and the place of its run.
#[derive(Clone, Copy)]
pub struct Had<'a> {
    pub place: usize,
    pub run: &'a Run,
    pub sheet: &'a PastSheet,
}

impl Had<'_> {
    pub fn out_of(&self) -> usize {
        self.run.worth(self.sheet).iter().sum()
    }

    pub fn standing(&self) -> Option<Standing> {
        Some(standing(self.sheet.marks.as_ref()?.total()?, self.out_of()))
    }

    /// Each puzzle's kind, and whether it had full marks. There are none for a total alone.
    pub fn results(&self) -> Vec<(Kind, bool)> {
        let Some(Score::Each(marks)) = &self.sheet.marks else { return Vec::new() };
        let are_right = marks.iter().zip(self.run.worth(self.sheet)).map(|(&mark, most)| mark == most);
        self.sheet.puzzles.iter().map(|&(kind, _)| kind).zip(are_right).collect()
    }

    /// From a total alone, any of the sheet's kinds may have been missed.
    fn missed(&self) -> Vec<Kind> {
        let results = self.results();
        let was_missed = |kind: &Kind| results.is_empty() || results.contains(&(*kind, false));
        let mut kinds: Vec<Kind> =
            self.sheet.puzzles.iter().map(|&(kind, _)| kind).filter(was_missed).collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }

    fn own_level(&self) -> Option<Level> {
        self.sheet.pupil.as_ref()?.level
    }

    /// The pupil's level in the class list at the time.
    pub fn listed(&self) -> Option<Level> {
        self.sheet.moved_from.unwrap_or(self.own_level())
    }
}

/// Each pupil's sheets, with the oldest first. Namesakes are told apart by their order.
pub fn sheets_of<'a>(pupils: &[Pupil], runs: &'a [Run]) -> Vec<Vec<Had<'a>>> {
    let class = Namesakes::new(pupils);
    let mut had = vec![Vec::new(); pupils.len()];
    for (place, run) in runs.iter().enumerate() {
        for (namesakes, sheets) in
            by_name(&class, run).filter(|(namesakes, sheets)| namesakes.len() == sheets.len())
        {
            for (pupil, sheet) in namesakes.into_iter().zip(sheets) {
                had[pupil].push(Had { place, run, sheet });
            }
        }
    }
    had
}

/// The names whose marks in this run are not followed, since it lacks a sheet for one of the pupils so called.
pub fn not_told_apart<'a>(pupils: &'a [Pupil], run: &Run) -> Vec<&'a str> {
    let mut names = Vec::new();
    for (namesakes, sheets) in by_name(&Namesakes::new(pupils), run) {
        if namesakes.len() != sheets.len() && sheets.iter().any(|sheet| sheet.marks.is_some()) {
            names.extend(namesakes.first().map(|&place| pupils[place].name.as_str()));
        }
    }
    names
}

/// The places in the class of those who share a name, and the run's sheets with that name.
fn by_name<'a>(
    class: &Namesakes,
    run: &'a Run,
) -> impl Iterator<Item = (Vec<usize>, Vec<&'a PastSheet>)> + use<'a> {
    let mut sheets: BTreeMap<Vec<usize>, Vec<&PastSheet>> = BTreeMap::new();
    for sheet in &run.sheets {
        let namesakes = sheet.name().map_or(Vec::new(), |name| class.called(name));
        sheets.entry(namesakes).or_default().push(sheet);
    }
    sheets.into_iter()
}

impl NextStep {
    /// It follows from the marks alone, so entering them again changes nothing. `entered` has the runs just marked.
    pub fn new(listed: Option<Level>, game: Game, had: &[Had<'_>], entered: &[usize]) -> Self {
        let had: Vec<&Had<'_>> = had.iter().filter(|had| had.run.game == game).collect();
        let marked: Vec<&&Had<'_>> = had.iter().filter(|had| had.standing().is_some()).collect();
        let is_away = |had: &&Had<'_>| had.sheet.marks == Some(Score::Away);
        let was_away = had.iter().rfind(|had| had.sheet.marks.is_some()).is_some_and(is_away);
        let step = |level: Option<Level>, change: Change| Self {
            level,
            missed: Vec::new(),
            change: if was_away { Change::Away } else { change },
        };
        let Some((last, earlier)) = marked.split_last() else { return step(listed, Change::None) };
        if last.run.has_needs && last.listed() != listed {
            return step(listed, Change::Relisted);
        }
        let level = last.own_level().or(listed);
        let place = level.or(last.run.level).unwrap_or(Level::Medium) as usize;
        let struggled_here_before = earlier.last().is_some_and(|before| {
            before.standing() == Some(Standing::Struggled) && before.own_level() == last.own_level()
        });
        let mut since = had.iter().filter(|had| had.place > last.place);
        let has_tried_again = !entered.iter().any(|&place| place >= last.place) && !since.all(is_away);
        match (
            last.standing(),
            Level::ALL.get(place + 1),
            place.checked_sub(1).map(|below| Level::ALL[below]),
        ) {
            (Some(Standing::DidWell), Some(&above), _) => step(Some(above), Change::Up(above)),
            (Some(Standing::DidWell), None, _) => step(Some(Level::ALL[place]), Change::AtTheTop),
            (Some(Standing::Struggled), _, Some(below)) if struggled_here_before => {
                step(Some(below), Change::Down(below))
            }
            (Some(Standing::Struggled), ..) if !has_tried_again => {
                Self { missed: last.missed(), ..step(level, Change::Again) }
            }
            _ => step(level, Change::None),
        }
    }

    /// A test has the same kinds for all of one level.
    pub fn for_a_test(self) -> Self {
        let change = if self.change == Change::Again { Change::None } else { self.change };
        Self { missed: Vec::new(), change, ..self }
    }
}

/// Says what the marks have done, and for whom. A sheet that is shared may lack some kinds that its pupils missed.
pub fn tell_of_steps(sources: &Sources<'_>, set: &PuzzleSet, steps: &[NextStep]) {
    let mut names: BTreeMap<(Change, Vec<Kind>), Vec<&str>> = BTreeMap::new();
    for ((pupil, share), step) in set.pupils().iter().zip(set.shares()).zip(steps) {
        let mut again = step.missed.clone();
        again.retain(|&kind| share.iter().any(|puzzle| puzzle.kind() == kind));
        names.entry((step.change, again)).or_default().push(&pupil.name);
    }
    for ((change, missed), names) in names {
        let what = match change {
            Change::Up(level) => format!("Did well, and at {level} now"),
            Change::AtTheTop => "Did well, and at the hardest level already".into(),
            Change::Again if missed.is_empty() => "Struggled, and stay at their level".into(),
            Change::Again => format!("Struggled, and try again ({})", joined(missed, ", ")),
            Change::Down(level) => format!("Struggled twice running, and at {level} now"),
            Change::Relisted => "At a level that you have changed in the class list".into(),
            Change::Away if missed.is_empty() => "Away, and stay as they were".into(),
            Change::Away => format!("Away, and still to try again ({})", joined(missed, ", ")),
            Change::None => "Stay as they were".into(),
        };
        sources.tell(format!("{what}: {}.", names.join("; ")));
    }
}
