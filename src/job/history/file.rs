//! The history file: the sheets that a class has had, run by run, with the oldest first.
//!
//! It is the teacher's record, so a change edits its text and leaves their writing where it is.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::look::Look;
use crate::error::{Error, Result};
use crate::game::{Game, Position};
use crate::input::{FORMAT, Node, Yaml, to_yaml, ungarbled};
use crate::job::{PageSetup, SheetOptions};
use crate::limits;
use crate::pages::puzzles::games;
use crate::puzzle::{Claim, Kind, Pupil, PuzzleSet, SavedPupil};

const OPENING: &str = "# What each pupil has had, with the oldest run first. Delete a run to forget it.\n";
const INDENT: &str = "  ";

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
        let indent = first_item.map_or(INDENT, |line| &line[..line.len() - line.trim_start().len()]);
        let added: String = runs.iter().map(|run| run.to_yaml(indent)).collect();
        let edited = format!("{}\n{added}", self.text.trim_end());
        self.runs.extend(runs);
        self.saved_as(edited)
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
        text.extend(self.runs.iter().map(|run| run.to_yaml(INDENT)));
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
            sheets.push(PastSheet {
                pupil: set.sheets.pupils().get(index).cloned(),
                puzzles: share.iter().map(|puzzle| (puzzle.kind(), puzzle.position())).collect(),
            });
        }
        Some(Self { game, seed: set.seed, look, has_needs: true, sheets })
    }

    fn read(node: Node<'_>) -> Result<Self> {
        let fields =
            node.fields(&["game", "seed", "title", "test", "stars", "page", "layout", "needs", "sheets"])?;
        let game = fields.need("game")?.read(str::parse)?;
        let sheets = fields.need("sheets")?.list(limits::PUPILS, "sheets")?;
        let mut run = Self {
            game,
            seed: fields.number("seed", 0..=u64::MAX)?,
            look: Look::read(&fields)?,
            has_needs: fields.flag("needs")? == Some(true),
            sheets: sheets.into_iter().map(|sheet| PastSheet::read(sheet, game)).collect::<Result<_>>()?,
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

    /// As an item of `runs`.
    fn to_yaml(&self, indent: &str) -> String {
        to_yaml(&[self]).lines().map(|line| format!("{indent}{line}\n")).collect()
    }
}

impl PastSheet {
    pub fn name(&self) -> Option<&str> {
        self.pupil.as_ref().map(|pupil| pupil.name.as_str())
    }

    fn read(node: Node<'_>, game: Game) -> Result<Self> {
        let fields = node.fields(&["name", "level", "language", "large-print", "puzzles"])?;
        let mut puzzles = Vec::new();
        for item in fields.need("puzzles")?.list(limits::PUZZLES, "puzzles")? {
            let claim = Claim::read(item, Some(game))?;
            puzzles.push((claim.kind, claim.position));
        }
        Ok(Self { pupil: fields.get("name").map(|_| Pupil::read(&fields)).transpose()?, puzzles })
    }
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
