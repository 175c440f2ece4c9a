//! Which of a unit's documents hand out each sheet of puzzles, and which answer it.

use std::path::Path;

use super::NamedDocument;
use crate::pages::unit::{Contents, File};
use crate::puzzle::{Pupil, PuzzleSet};

/// One pupil's or one group's homework or test, for a caller that saves a unit's documents one at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnitSheet {
    /// Counted from 1. The test has none.
    pub week: Option<usize>,
    /// A master to copy has none.
    pub pupil: Option<String>,
    /// What is printed on both the sheet and its key. It depends on the puzzles alone.
    pub code: String,
    /// The place, among the job's documents, of the one that the sheet is in.
    pub document: Option<usize>,
    /// The places of those that answer it.
    pub keys: Vec<usize>,
    /// The place of the one that lists who gets it.
    pub list: Option<usize>,
}

/// `of_one_pupil` is the name that a pupil's pages and key have, if they are all that was made.
pub(super) fn unit_sheets(
    contents: &Contents<'_>,
    documents: &[NamedDocument],
    of_one_pupil: Option<&Path>,
) -> Vec<UnitSheet> {
    let places = |name: &Path, has_a_suffix: bool| -> Vec<usize> {
        let is_so_named = |one: &NamedDocument| one.main_name == name && one.suffix.is_some() == has_a_suffix;
        (0..documents.len()).filter(|&place| is_so_named(&documents[place])).collect()
    };
    let homework = contents.homework.iter().flatten().map(|set| (set, File::Sheets, File::Answers));
    let test = contents.test.map(|set| (set, File::Test, File::MarkScheme));
    let mut sheets = Vec::new();
    for (set, file, key) in homework.chain(test) {
        let of_file = |file: File, has_a_suffix: bool| {
            places(file.name(set.week.unwrap_or_default()).as_ref(), has_a_suffix)
        };
        let (on_paper, keys) = match of_one_pupil {
            Some(name) => (places(name, false), places(name, true)),
            None => {
                let keys = [key, File::Teacher, File::Solutions].map(|key| of_file(key, false));
                (of_file(file, false), keys.concat())
            }
        };
        // Each reader of text has a file, in the order of the class.
        let mut texts = of_file(file, true).into_iter();
        for (place, puzzles) in set.shares().enumerate() {
            let pupil = set.pupils().get(place);
            let reads_text = pupil.is_some_and(Pupil::reads_text);
            sheets.push(UnitSheet {
                week: set.week,
                pupil: pupil.map(|pupil| pupil.name.clone()),
                code: PuzzleSet::code(puzzles),
                document: if reads_text { texts.next() } else { on_paper.first().copied() },
                keys: keys.clone(),
                list: of_file(File::Groups, false).first().copied(),
            });
        }
    }
    sheets
}
