//! What a pupil scored on one sheet.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::error::{Error, Result, quoted};
use crate::game::joined;
use crate::input::keyword;
use crate::pages::term::Standing;

const AWAY: [&str; 4] = ["away", "absent", "abs", "a"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Score {
    Away,
    Total(usize),
    /// A mark for each question.
    Each(Vec<usize>),
}

impl Score {
    /// From a cell for each question and one for the total, or none if they are empty. `worth` has each question's marks.
    pub fn of_cells(cells: &[&str], total: &str, worth: &[usize]) -> Result<Option<Self>> {
        let (away, marks): (Vec<&str>, Vec<&str>) =
            cells.iter().chain([&total]).filter(|cell| !cell.is_empty()).partition(|cell| is_away(cell));
        match (&away[..], &marks[..]) {
            ([], []) => return Ok(None),
            (_, []) => return Ok(Some(Self::Away)),
            ([word, ..], _) => {
                return Err(Error::input(format!(
                    "{} says that the pupil was away, but there are marks too",
                    quoted(word)
                ))
                .with_remedy("delete the one or the other, and write 0 for a puzzle that was not tried"));
            }
            ([], _) => {}
        }
        let total = read_mark(total, worth.iter().sum(), "the total")?;
        let read = |((number, cell), &most): ((usize, &&str), &usize)| {
            read_mark(cell, most, &format!("question {number}"))
        };
        let each: Vec<Option<usize>> = (1..).zip(cells).zip(worth).map(read).collect::<Result<_>>()?;
        if each.iter().all(Option::is_none) {
            return Ok(total.map(Self::Total));
        }
        let sum: usize = each.iter().flatten().sum();
        if let Some(total) = total.filter(|&total| total != sum) {
            return Err(Error::input(format!("the marks add up to {sum}, but the total is {total}"))
                .with_remedy("mend them, or empty the total"));
        }
        // Some write only the right answers, and some only the wrong. With a 0 beside a gap, it could be either.
        if total.is_none()
            && each.contains(&Some(0))
            && let Some(gap) = each.iter().position(Option::is_none)
        {
            return Err(Error::input(format!("question {} has no mark", gap + 1))
                .with_remedy("fill it in, with 0 if it was not tried"));
        }
        Ok(Some(if worth.len() == 1 {
            Self::Total(sum)
        } else {
            Self::Each(each.into_iter().map(Option::unwrap_or_default).collect())
        }))
    }

    /// As a history has it: `away`, a total, or each mark.
    pub fn parse(text: &str, worth: &[usize]) -> Result<Option<Self>> {
        match &text.split_whitespace().collect::<Vec<_>>()[..] {
            [total] => Self::of_cells(&[], total, worth),
            each if each.len() == worth.len() => Self::of_cells(each, "", worth),
            each => {
                Err(Error::input(format!("there are {} marks for {} questions", each.len(), worth.len()))
                    .with_remedy("give one for each, or the total alone"))
            }
        }
    }

    pub fn total(&self) -> Option<usize> {
        match self {
            Self::Away => None,
            Self::Total(total) => Some(*total),
            Self::Each(marks) => Some(marks.iter().sum()),
        }
    }
}

/// The manual states these shares.
pub fn standing(marks: usize, out_of: usize) -> Standing {
    if 5 * marks >= 4 * out_of {
        Standing::DidWell
    } else if 2 * marks < out_of {
        Standing::Struggled
    } else {
        Standing::Steady
    }
}

fn is_away(cell: &str) -> bool {
    cell == "-" || AWAY.contains(&keyword(cell).as_str())
}

/// A whole number, which may be written as on the sheet, `4/6`; or a tick or a cross.
fn read_mark(cell: &str, most: usize, what: &str) -> Result<Option<usize>> {
    let number = match cell.split_once('/') {
        Some((number, out_of)) if out_of.trim() == most.to_string() => number.trim(),
        _ => cell,
    };
    let whole =
        number.split_once(['.', ',']).filter(|(_, fraction)| fraction.chars().all(|digit| digit == '0'));
    let mark = match whole.map_or(number, |(whole, _)| whole).trim_end_matches('\u{fe0f}') {
        "" if cell.is_empty() => return Ok(None),
        "✓" | "✔" => Some(most),
        "✗" | "✘" => Some(0),
        digits => digits.parse().ok().filter(|&mark| mark <= most),
    };
    let choices = if most == 1 { "1 or 0".into() } else { format!("a whole number from 0 to {most}") };
    let impossible = Error::input(format!("{} cannot be the mark for {what}", quoted(cell)));
    mark.map(Some).ok_or(
        impossible.with_remedy(format!("write {choices}, or leave the row empty for a pupil who was away")),
    )
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Away => f.write_str(AWAY[0]),
            Self::Total(total) => write!(f, "{total}"),
            Self::Each(marks) => f.write_str(&joined(marks, " ")),
        }
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
