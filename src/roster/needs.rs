//! The columns that say what each pupil's own sheet must be like: level, language, large print and text.

use super::words::{Heading, has_digit, words};
use super::{List, Roster, check_cell};
use crate::error::{At, Error, Place, Result, quoted};
use crate::input::table::Row;
use crate::puzzle::{Level, Pupil};
use crate::wording::{Language, Languages};

/// Each value, with the words for it in lower case and with no spaces.
type Vocabulary<T> = &'static [(T, &'static str)];

const LEVELS: Vocabulary<Level> = &[
    (Level::Easy, "easy 1 * ★ ⭐ 1star support la low lower fudud rahisi"),
    (Level::Medium, "medium 2 ** ★★ ⭐⭐ 2stars core ma middle mid dhexdhexaad wastani"),
    (Level::Hard, "hard 3 *** ★★★ ⭐⭐⭐ 3stars extension ha high higher adag ngumu"),
];
const LANGUAGES: Vocabulary<Language> = &[
    (Language::English, "en eng english ingiriisi kiingereza"),
    (Language::Somali, "so som somali soomaali afsoomaali kisomali"),
    (Language::Swahili, "sw swa swahili kiswahili sawaaxili"),
];
const YES_OR_NO: Vocabulary<bool> =
    &[(true, "yes y true 1 x ✓ ✔ ☑ haa ndiyo ndio"), (false, "no n false 0 ☐ maya hapana")];

/// What people put in a cell that they mean to be empty.
const BLANKS: [&str; 5] = ["", "-", "–", "—", "n/a"];

/// Words of a heading that is near to one of ours, such as `Reading level` or `Home language`, with ours.
const NEAR_MISSES: [(&str, Heading, &str); 4] = [
    ("level ability", Heading::Level, "Level"),
    ("language languages", Heading::Language, "Language"),
    ("large print", Heading::LargePrint, "Large print"),
    ("braille", Heading::Text, "Text"),
];

fn look_up<T: Copy>(cell: &str, vocabulary: Vocabulary<T>) -> Option<T> {
    let word: String = cell.to_lowercase().split([' ', '-', '\u{fe0f}']).collect();
    vocabulary.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(value, _)| *value)
}

fn level(cell: &str) -> Result<Level> {
    look_up(cell, LEVELS).ok_or_else(|| {
        not_understood(cell, "a level", "easy, medium or hard; 1, 2 or 3; or support, core or extension")
    })
}

fn languages(cell: &str) -> Result<Languages> {
    let parted = cell.to_lowercase().replace(" and ", "+");
    let each: Option<Vec<Language>> =
        parted.split(['+', '/', '&', ',']).map(|part| look_up(part, LANGUAGES)).collect();
    match each.as_deref() {
        Some(&[only]) => Ok(only.into()),
        Some(&[first, second]) => Ok(Languages::both(first, second)),
        _ => Err(not_understood(
            cell,
            "a language that we print",
            "English, Somali or Swahili, or two such as en+so",
        )),
    }
}

fn large_print(cell: &str) -> Result<bool> {
    look_up(cell, YES_OR_NO).ok_or_else(|| not_understood(cell, "yes or no, for large print", "yes or no"))
}

fn text(cell: &str) -> Result<bool> {
    look_up(cell, YES_OR_NO).ok_or_else(|| not_understood(cell, "yes or no, for text files", "yes or no"))
}

/// The need that a word, and not a number, is a value of.
pub fn named_by(cell: &str) -> Option<Heading> {
    let needs = [
        (Heading::Level, level(cell).is_ok()),
        (Heading::Language, languages(cell).is_ok()),
        (Heading::LargePrint, large_print(cell).is_ok()),
    ];
    needs.into_iter().find(|&(_, is_named)| is_named && !has_digit(cell)).map(|(need, _)| need)
}

fn not_understood(cell: &str, what: &str, choices: &str) -> Error {
    Error::input(format!("{} is not {what}", quoted(cell))).with_remedy(format!(
        "write {choices}, or leave the cell empty; if the column means something else, change its heading"
    ))
}

impl List<'_> {
    pub(super) fn pupil(&self, row: &Row, name: String) -> Result<Pupil> {
        Ok(Pupil {
            name,
            level: self.need(row, Heading::Level, level)?,
            language: self.need(row, Heading::Language, languages)?,
            large_print: self.need(row, Heading::LargePrint, large_print)?,
            text: self.need(row, Heading::Text, text)?,
        })
    }

    fn need<T>(&self, row: &Row, heading: Heading, read: fn(&str) -> Result<T>) -> Result<Option<T>> {
        let cell = match (&self.headed(heading)[..], &self.headings) {
            (&[column], _) => {
                check_cell(row, column)?;
                row.cell(column)
            }
            (&[first, second, ..], Some(headings)) => {
                let [first, second] = [first, second].map(|column| quoted(headings.cell(column)));
                return Err(Error::input(format!("the columns {first} and {second} say the same thing"))
                    .with_remedy("change the heading of one")
                    .at(Place::Row(headings.number)));
            }
            _ => return Ok(None),
        };
        if BLANKS.contains(&cell.to_lowercase().as_str()) {
            return Ok(None);
        }
        read(cell).map(Some).at(Place::Row(row.number))
    }

    /// Each heading whose column may have been meant as one of ours, by its words or by its cells, with that one.
    pub(super) fn near_misses(&self) -> Vec<(String, &'static str)> {
        let mut missed = Vec::new();
        for (telltales, heading, ours) in
            NEAR_MISSES.into_iter().filter(|&(_, ours, _)| self.headed(ours).is_empty())
        {
            for (column, theirs) in self.headings.iter().flat_map(|row| row.cells.iter().enumerate()) {
                let is_telltale = |word: &String| telltales.split(' ').any(|near| near == word);
                if words(theirs).iter().any(is_telltale) || self.has_cells_like(column, heading) {
                    missed.push((theirs.clone(), ours));
                }
            }
        }
        missed
    }

    fn has_cells_like(&self, column: usize, heading: Heading) -> bool {
        let mut cells =
            self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).peekable();
        match heading {
            Heading::Level => {
                cells.peek().is_some() && cells.all(|cell| !has_digit(cell) && level(cell).is_ok())
            }
            Heading::LargePrint => cells.any(|cell| words(cell).concat().contains("largeprint")),
            Heading::Text => cells.any(|cell| words(cell).concat().contains("braille")),
            _ => false,
        }
    }
}

impl Roster {
    /// How many pupils have each need, such as `9 easy` or `1 in large print`.
    pub fn needs(&self) -> Vec<String> {
        let count = |has: &dyn Fn(&Pupil) -> bool| self.pupils.iter().filter(|pupil| has(pupil)).count();
        let mut needs: Vec<(usize, String)> = Vec::new();
        for &level in Level::ALL {
            needs.push((count(&|pupil| pupil.level == Some(level)), level.to_string()));
        }
        if needs.iter().any(|(count, _)| *count > 0) {
            needs.push((count(&|pupil| pupil.level.is_none()), "with no level".into()));
        }
        let mut languages: Vec<Languages> = self.pupils.iter().filter_map(|pupil| pupil.language).collect();
        languages.sort();
        needs.extend(languages.chunk_by(PartialEq::eq).map(|same| (same.len(), format!("in {}", same[0]))));
        needs.push((count(&|pupil| pupil.large_print == Some(true)), "in large print".into()));
        needs.push((count(&Pupil::reads_text), "in text".into()));
        needs
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, need)| format!("{count} {need}"))
            .collect()
    }
}
