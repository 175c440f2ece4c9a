//! A sheet of the puzzles that were missed in recorded games.

use std::path::{Path, PathBuf};

use super::print::print_for_the_class;
use super::sources::Sources;
use super::{Context, Output, PuzzlesJob, conflict};
use crate::error::{Error, Result, Setting, phrase};
use crate::game::{Game, Record};
use crate::generate::{Request, missed_in};
use crate::limits;
use crate::pages::Press;
use crate::pages::puzzles::caption_for_move;
use crate::progress::Stage;
use crate::puzzle::{Puzzle, PuzzleSet};

/// Of a game's name, so that its caption leaves room for the task.
const NAME_CHARS: usize = 60;

impl PuzzlesJob {
    pub(super) fn print_missed(&self, context: &Context<'_>, sources: &Sources<'_>) -> Result<Output> {
        let printer = self.printer(context, sources)?;
        let Some(set) = self.missed(context, sources, &printer.press, &self.request(sources)?)? else {
            return Ok(Output::default());
        };
        print_for_the_class(&printer, &self.pupils, sources, set, self.file_name())
    }

    /// None, if nothing was missed.
    fn missed(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        press: &Press,
        request: &Request,
    ) -> Result<Option<PuzzleSet>> {
        let records = self.read_records(sources, request.game)?;
        let tally =
            context.watch.begin(Stage::Analysing, records.iter().map(|record| record.turns.len()).sum())?;
        let mut classes = request.excluded();
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for (path, record) in self.record.iter().zip(&records) {
            let name = game_name(path, &self.record);
            press.check_glyphs(&name)?;
            let missed = missed_in(record, request, |number| caption_for_move(press, &name, number), &tally)?;
            puzzles.extend(missed.into_iter().filter(|puzzle| classes.insert(puzzle.position().class())));
        }
        if puzzles.is_empty() {
            let is_narrowed = !(self.kind.is_empty() && self.idea.is_empty() && self.exclude.is_empty())
                || self.level.is_some();
            let puzzle = if is_narrowed { "such a puzzle" } else { "a puzzle" };
            sources.tell(format!("Nobody missed the answer to {puzzle}, so there is nothing to print."));
            return Ok(None);
        }
        if let Some(count) = self.count.filter(|&count| count < puzzles.len()) {
            sources.tell(phrase![
                format!("These are the first {count} of {}: raise ", puzzles.len()),
                Setting::Count,
                " for more."
            ]);
            puzzles.truncate(count);
        }
        limits::at_most(puzzles.len(), limits::PUZZLES, "puzzles")?;
        Ok(Some(PuzzleSet::new(puzzles)))
    }

    fn read_records(&self, sources: &Sources<'_>, game: Game) -> Result<Vec<Record>> {
        let for_new_puzzles = [
            (Setting::History, self.history.is_some()),
            (Setting::Versions, self.versions.is_some()),
            (Setting::ByLevel, self.by_level),
            (Setting::Swap, !self.swap.is_empty()),
        ];
        if let Some((setting, _)) = for_new_puzzles.into_iter().find(|&(_, is_set)| is_set) {
            return Err(conflict("the games decide which puzzles there are", setting, Setting::Record));
        }
        if self.allow_copies {
            sources.no_effect(Setting::AllowCopies, "the games decide which puzzles there are");
        }
        if self.count == Some(0) {
            return Err(Error::input("no puzzles were asked for").with_remedy("ask for 1 or more"));
        }
        limits::at_most(self.record.len(), limits::RECORDS, "records")?;
        self.record.iter().map(|path| Ok(sources.record(path, game, self.page.no_jare)?.0.record)).collect()
    }
}

/// The file's name without its ending, and after its folder's where another file has the same.
fn game_name(path: &Path, all: &[PathBuf]) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_shared = all.iter().any(|other| other != path && other.file_stem() == path.file_stem());
    let name = match path.parent().and_then(Path::file_name) {
        Some(folder) if is_shared => format!("{}/{stem}", folder.to_string_lossy()),
        _ => stem.into_owned(),
    };
    name.chars().take(NAME_CHARS).collect()
}
