//! The history file: the sheets that a class has had, run by run, with the oldest first.
//!
//! It is the teacher's record, so a change edits its text and leaves their writing where it is.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::look::Look;
use super::score::Score;
use crate::error::{Error, Result};
use crate::game::{Game, Position};
use crate::input::{FORMAT, Node, Yaml, to_yaml, ungarbled};
use crate::job::{PageSetup, SheetOptions};
use crate::limits;
use crate::pages::puzzles::{games, worth};
use crate::puzzle::{Claim, Kind, Level, Pupil, Puzzle, PuzzleSet, SavedPupil};

const OPENING: &str = "# What each pupil has had, with the oldest run first. Delete a run to forget it.\n";
const INDENT: &str = "  ";
const NO_LEVEL: &str = "none";

#[derive(Clone, Debug)]
pub struct History {
    pub runs: Vec<Run>,
    text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Run {
    pub game: Game,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Of the pupils who have none of their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(rename = "by-level", skip_serializing_if = "std::ops::Not::not")]
    pub is_by_level: bool,
    #[serde(flatten)]
    pub look: Look,
    /// Whether its pupils have their levels, languages and sizes of print. The first histories kept only names.
    #[serde(rename = "needs")]
    pub has_needs: bool,
    pub sheets: Vec<PastSheet>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PastSheet {
    /// With none, anyone may have had it.
    #[serde(flatten, serialize_with = "as_saved")]
    pub pupil: Option<Pupil>,
    /// What the class list said, where marks or a ready-made set gave the pupil another level.
    #[serde(rename = "moved-from", skip_serializing_if = "Option::is_none", serialize_with = "as_a_level")]
    pub moved_from: Option<Option<Level>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Score>,
    #[serde(serialize_with = "as_maps")]
    pub puzzles: Vec<(Kind, Position)>,
}

impl History {
    pub fn new() -> Self {
        Self { runs: Vec::new(), text: format!("{OPENING}format: {FORMAT}\nruns:\n") }
    }

    pub fn read(yaml: &Yaml) -> Result<Self> {
        let fields = yaml.fields(&["runs"])?;
        if !fields.has("runs") {
            fields.need("runs")?;
        }
        let runs = fields.list("runs", limits::HISTORY_RUNS)?.into_iter().map(Run::read);
        Ok(Self { runs: runs.collect::<Result<_>>()?, text: yaml.text().into() })
    }

    /// The text with these runs added.
    pub fn with_runs(mut self, runs: Vec<Run>) -> Result<String> {
        let first_item = self.text.lines().find(|line| line.trim_start().starts_with("- "));
        let added: String =
            runs.iter().map(|run| as_an_item(run, first_item.map_or(INDENT, indent_of))).collect();
        let edited = format!("{}\n{added}", self.text.trim_end());
        self.runs.extend(runs);
        self.saved_as(edited)
    }

    /// With a sheet added to the run at this place.
    pub fn with_sheet(mut self, place: usize, sheet: PastSheet) -> Result<Self> {
        let last_sheet = self.text.lines().rfind(|line| line.trim_start().starts_with("- name:"));
        let edited =
            format!("{}\n{}", self.text.trim_end(), as_an_item(&sheet, last_sheet.map_or("", indent_of)));
        self.runs[place].sheets.push(sheet);
        Ok(Self { text: self.saved_as(edited)?, ..self })
    }

    /// With the marks of `marked`, whose first runs are these. Each sheet's stand on the line before its puzzles.
    pub fn with_marks_of(self, marked: &[Run]) -> Result<Self> {
        let runs = marked[..self.runs.len()].to_vec();
        if runs == self.runs {
            return Ok(self);
        }
        let is_of = |line: &str, key: &str| line.trim_start_matches([' ', '-']).starts_with(key);
        let mut sheets = runs.iter().flat_map(|run| &run.sheets);
        let mut lines: Vec<String> = Vec::new();
        for line in self.text.lines() {
            if is_of(line, "puzzles:")
                && let Some(marks) = sheets.next().and_then(|sheet| sheet.marks.as_ref())
            {
                let before = lines.pop_if(|before| is_of(before, "marks:")).unwrap_or_default();
                let comment =
                    before.split_once('#').map_or("", |(value, _)| &before[value.trim_end().len()..]);
                lines.push(format!("{}marks: \"{marks}\"{comment}", indent_of(line)));
            }
            lines.push(line.into());
        }
        let marked = Self { runs, ..self };
        Ok(Self { text: marked.saved_as(lines.join("\n") + "\n")?, ..marked })
    }

    /// The text with the last run's positions changed to these, which are in the order of its sheets.
    pub fn with_last_run_changed(mut self, positions: &[Position]) -> Result<String> {
        let mut edited = self.text.clone();
        let sheets = self.runs.last_mut().into_iter().flat_map(|run| &mut run.sheets);
        let puzzles: Vec<&mut (Kind, Position)> = sheets.flat_map(|sheet| &mut sheet.puzzles).collect();
        // They are found from the end, since an earlier run may have the same positions.
        let mut end = edited.len();
        for ((_, old), new) in puzzles.into_iter().zip(positions).rev() {
            let written = old.to_string();
            if let Some(start) = edited[..end].rfind(&written) {
                edited.replace_range(start..start + written.len(), &new.to_string());
                end = start;
            }
            *old = *new;
        }
        self.saved_as(edited)
    }

    /// `edited`, if it reads back as these runs. It may not, where someone has laid the file out another way.
    fn saved_as(&self, edited: String) -> Result<String> {
        let read_back = Yaml::parse(&edited).and_then(|yaml| Self::read(&yaml));
        let text =
            if read_back.is_ok_and(|read| read.runs == self.runs) { edited } else { self.written_anew() };
        if text.len() > limits::TEXT_FILE_BYTES || self.runs.len() > limits::HISTORY_RUNS {
            return Err(Error::input("the history would be too large to read again")
                .with_remedy("delete its oldest runs, or start another"));
        }
        Ok(text)
    }

    /// Every line that may have a comment goes to the top, as one.
    fn written_anew(&self) -> String {
        let mut text = String::new();
        for line in self.text.lines().map(str::trim).filter(|line| line.contains('#')) {
            text += &if line.starts_with('#') { format!("{line}\n") } else { format!("# {line}\n") };
        }
        text += &format!("format: {FORMAT}\nruns:\n");
        text.extend(self.runs.iter().map(|run| as_an_item(run, INDENT)));
        text
    }
}

impl Run {
    /// None, for a set that mixes the games.
    pub fn of(set: &PuzzleSet, page: &PageSetup, options: &SheetOptions) -> Option<Self> {
        let [game] = games(set.puzzles())[..] else { return None };
        let look = Look::new(&PageSetup { title: set.title.clone(), ..page.clone() }, options);
        let mut sheets = Vec::new();
        for (index, share) in set.shares().enumerate() {
            sheets.push(PastSheet::new(set.sheets.pupils().get(index).cloned(), share));
        }
        Some(Self { game, seed: set.seed, level: None, is_by_level: false, look, has_needs: true, sheets })
    }

    /// The marks that each question of one of its sheets can earn.
    pub fn worth(&self, sheet: &PastSheet) -> Vec<usize> {
        worth(sheet.puzzles.len(), self.look.sheets.test)
    }

    /// One for each sheet. A sheet with no name has one with none.
    pub fn pupils(&self) -> Vec<Pupil> {
        self.sheets.iter().map(|sheet| sheet.pupil.clone().unwrap_or_default()).collect()
    }

    /// So that the next run can tell a level that the teacher has changed. `dealt` is the class as it was given sheets.
    pub fn record_listed_levels(&mut self, listed: &[Pupil], dealt: &[Pupil]) {
        let mut class = listed.iter().zip(dealt);
        for sheet in &mut self.sheets {
            let found = class.find(|(_, dealt)| sheet.pupil.as_ref() == Some(dealt));
            sheet.moved_from =
                found.filter(|(listed, dealt)| listed.level != dealt.level).map(|(listed, _)| listed.level);
        }
    }

    pub fn has_marks(&self) -> bool {
        self.sheets.iter().any(|sheet| sheet.marks.is_some())
    }

    fn read(node: Node<'_>) -> Result<Self> {
        let fields = node.fields(&[
            "game", "seed", "level", "by-level", "title", "test", "stars", "page", "layout", "needs",
            "sheets",
        ])?;
        let game = fields.need("game")?.read(str::parse)?;
        let sheets = fields.need("sheets")?.list(limits::PUPILS, "sheets")?;
        let look = Look::read(&fields)?;
        let read_sheet = |sheet: Node<'_>| PastSheet::read(sheet, game, look.sheets.test);
        let mut run = Self {
            game,
            seed: fields.number("seed", 0..=u64::MAX)?,
            level: fields.read("level", str::parse)?,
            is_by_level: fields.flag("by-level")? == Some(true),
            has_needs: fields.flag("needs")? == Some(true),
            sheets: sheets.into_iter().map(read_sheet).collect::<Result<_>>()?,
            look,
        };
        if !run.has_needs {
            // The program that wrote it read its own history in the class list's encoding.
            let names = run.sheets.iter_mut().flat_map(|sheet| &mut sheet.pupil).map(|pupil| &mut pupil.name);
            for text in names.chain(&mut run.look.page.title) {
                *text = ungarbled(text);
            }
        }
        Ok(run)
    }
}

impl PastSheet {
    pub fn new(pupil: Option<Pupil>, puzzles: &[Puzzle]) -> Self {
        let puzzles = puzzles.iter().map(|puzzle| (puzzle.kind(), puzzle.position())).collect();
        Self { pupil, moved_from: None, marks: None, puzzles }
    }

    pub fn code(&self) -> String {
        PuzzleSet::code_of(self.puzzles.iter().copied())
    }

    pub fn name(&self) -> Option<&str> {
        self.pupil.as_ref().map(|pupil| pupil.name.as_str())
    }

    fn read(node: Node<'_>, game: Game, is_a_test: bool) -> Result<Self> {
        let fields = node.fields(&[&Pupil::KEYS[..], &["moved-from", "marks", "puzzles"]].concat())?;
        let mut puzzles = Vec::new();
        for item in fields.need("puzzles")?.list(limits::PUZZLES, "puzzles")? {
            let claim = Claim::read(item, Some(game))?;
            puzzles.push((claim.kind, claim.position));
        }
        let listed = |text: &str| if text == NO_LEVEL { Ok(None) } else { text.parse().map(Some) };
        Ok(Self {
            pupil: fields.get("name").map(|_| Pupil::read(&fields)).transpose()?,
            moved_from: fields.read("moved-from", listed)?,
            marks: fields
                .read("marks", |text| Score::parse(text, &worth(puzzles.len(), is_a_test)))?
                .flatten(),
            puzzles,
        })
    }
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn as_an_item(value: &impl Serialize, indent: &str) -> String {
    to_yaml(&[value]).lines().map(|line| format!("{indent}{line}\n")).collect()
}

fn as_a_level<S: Serializer>(listed: &Option<Option<Level>>, to: S) -> std::result::Result<S::Ok, S::Error> {
    to.serialize_str(listed.flatten().map_or(NO_LEVEL, Level::name))
}

fn as_maps<S: Serializer>(puzzles: &[(Kind, Position)], to: S) -> std::result::Result<S::Ok, S::Error> {
    let written = |(kind, position): &(Kind, Position)| {
        [("kind", kind.to_string()), ("position", position.to_string())]
    };
    to.collect_seq(puzzles.iter().map(written).map(BTreeMap::from))
}

fn as_saved<S: Serializer>(pupil: &Option<Pupil>, to: S) -> std::result::Result<S::Ok, S::Error> {
    pupil.as_ref().map(SavedPupil::from).serialize(to)
}
