//! Proved puzzles that print together, and who gets which.

use std::collections::BTreeMap;

use super::{Kind, Pupil, Puzzle, find_pupil};
use crate::chance::fingerprint;
use crate::error::{Error, Result};
use crate::game::Position;

/// Who gets a set's puzzles. They are shared out equally, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Sheets {
    #[default]
    One,
    Versions(usize),
    Pupils(Vec<Pupil>),
}

impl Sheets {
    pub fn count(&self) -> usize {
        match self {
            Self::One => 1,
            Self::Versions(count) => *count,
            Self::Pupils(pupils) => pupils.len(),
        }
    }

    /// There are none if the sheets have no names.
    pub fn pupils(&self) -> &[Pupil] {
        match self {
            Self::Pupils(pupils) => pupils,
            Self::One | Self::Versions(_) => &[],
        }
    }
}

/// Proved puzzles that print together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleSet {
    /// The heading of the pages.
    pub title: Option<String>,
    /// What the set is about.
    pub description: Option<String>,
    /// The seed that made the puzzles, for the footer.
    pub seed: Option<u64>,
    /// Its place in a unit, for the heading.
    pub(crate) week: Option<usize>,
    /// Whether each sheet is for a group of the class, so that its key can afford to explain them all.
    pub(crate) is_for_groups: bool,
    pub(crate) printed_with: BTreeMap<String, String>,
    pub(crate) sheets: Sheets,
    pub(crate) puzzles: Vec<Puzzle>,
}

impl PuzzleSet {
    /// A set of these puzzles, in this order.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles, ..Self::default() }
    }

    /// The puzzles, in the order in which they print.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The pupils who have a sheet each. There are none if the sheets have no names.
    pub fn pupils(&self) -> &[Pupil] {
        self.sheets.pupils()
    }

    /// How it was last printed: each setting that was not at its default, such as `paper` or `test`, with its value or `yes`.
    pub fn printed_with(&self) -> &BTreeMap<String, String> {
        &self.printed_with
    }

    /// The puzzles of each sheet: one for each pupil or version, or one for all.
    pub fn shares(&self) -> impl Iterator<Item = &[Puzzle]> {
        self.puzzles.chunks(self.sheet_length())
    }

    pub(crate) fn sheet_length(&self) -> usize {
        (self.puzzles.len() / self.sheets.count()).max(1)
    }

    /// Orders every sheet alike, so that a question's number tells its kind and level on all of them.
    pub(crate) fn put_in_parallel(&mut self) {
        let length = self.sheet_length();
        for sheet in self.puzzles.chunks_mut(length) {
            sheet.sort_by_key(|puzzle| (puzzle.rank(), puzzle.kind));
        }
    }

    /// A set of these sheets, which are all of one length.
    pub(crate) fn dealt<'a>(&self, sheets: impl IntoIterator<Item = (Pupil, &'a [Puzzle])>) -> Self {
        let (pupils, shares): (Vec<Pupil>, Vec<&[Puzzle]>) = sheets.into_iter().unzip();
        Self {
            title: self.title.clone(),
            description: self.description.clone(),
            seed: self.seed,
            week: self.week,
            is_for_groups: self.is_for_groups,
            printed_with: self.printed_with.clone(),
            sheets: Sheets::Pupils(pupils),
            puzzles: shares.concat(),
        }
    }

    /// The sheet of one pupil, or of each who has that name.
    pub(crate) fn of_pupil(&self, name: &str) -> Result<Self> {
        let pupils = self.sheets.pupils();
        let shares: Vec<&[Puzzle]> = self.shares().collect();
        Ok(self
            .dealt(find_pupil(pupils, name)?.into_iter().map(|place| (pupils[place].clone(), shares[place]))))
    }

    /// Without the sheets of the pupils at these places, counted from 1.
    pub(crate) fn without(&self, absent: &[usize]) -> Result<Self> {
        let sheets = self.sheets.pupils().iter().cloned().zip(self.shares());
        let present = (1..).zip(sheets).filter(|(place, _)| !absent.contains(place));
        let set = self.dealt(present.map(|(_, sheet)| sheet));
        if set.puzzles.is_empty() {
            return Err(Error::input("no pupil is left to print for").with_remedy("mark fewer as away"));
        }
        Ok(set)
    }

    /// Four characters that tie a sheet to its key. They depend on the puzzles alone.
    pub(crate) fn code(puzzles: &[Puzzle]) -> String {
        Self::code_of(puzzles.iter().map(|puzzle| (puzzle.kind, puzzle.position)))
    }

    pub(crate) fn code_of(puzzles: impl Iterator<Item = (Kind, Position)>) -> String {
        const UNMISTAKABLE: &[u8] = b"34679ACDEFGHJKMNPRTUVWXY";
        let hash =
            fingerprint(puzzles.flat_map(|(kind, position)| format!("{kind} {position}").into_bytes()));
        (0..4)
            .map(|place| {
                char::from(UNMISTAKABLE[(hash >> (16 * place)) as u16 as usize % UNMISTAKABLE.len()])
            })
            .collect()
    }
}
