//! Which rows are pupils.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::words::{self, Heading, is_a_label, is_like_a_name, name_part};
use super::{List, name_in};
use crate::error::{Error, Result, Setting, phrase, quoted};
use crate::input::fold;
use crate::input::table::Row;

/// Rows by their numbers, written like `2-31,33`. `2-` runs to the end.
pub struct RowNumbers(Vec<RangeInclusive<usize>>);

impl RowNumbers {
    pub fn below_the_first() -> Self {
        Self(vec![2..=usize::MAX])
    }

    pub(super) fn has(&self, number: usize) -> bool {
        self.0.iter().any(|range| range.contains(&number))
    }
}

impl FromStr for RowNumbers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let range = |part: &str| -> Option<RangeInclusive<usize>> {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let first = first.parse().ok()?;
            let last = if last.is_empty() { usize::MAX } else { last.parse().ok()? };
            (first <= last).then_some(first..=last)
        };
        let ranges: Option<Vec<_>> = fold(text).replace(' ', "").split(',').map(range).collect();
        ranges.map(Self).ok_or_else(|| {
            Error::input(format!("{} is not a list of rows", quoted(text)))
                .with_remedy("write numbers and ranges, such as 2-31,33, or 2- for all from the second")
        })
    }
}

impl List<'_> {
    /// What can be told before the columns are known.
    pub(super) fn leave_out_titles_and_notes(&mut self) -> Result<()> {
        self.leave_out("a comment", |row| {
            row.cell(0).starts_with('#') && row.filled().count() == 1 && !words::is_an_error(row.cell(0))
        });
        self.leave_out("a rule or a bare mark", |row| {
            let is_a_lists_number = |cell: &str| {
                cell.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok())
            };
            row.filled().all(|cell| !cell.contains(char::is_alphanumeric) || is_a_lists_number(cell))
        });
        self.leave_out("a code fence", |row| row.cell(0).starts_with("```"));
        if let Some(headings) = self.headings.clone() {
            self.leave_out("the headings again", |row| row.cells == headings.cells);
            return self.check_for_a_second_list(&headings);
        }
        // The first cell that has words in it, which in a list with no headings is most likely the name.
        let text = |row: &Row| -> String {
            let worded = row.filled().map(name_part).find(|cell| cell.contains(char::is_alphabetic));
            worded.unwrap_or_default().to_string()
        };
        let lower_half = &self.rows[self.rows.len() / 2..];
        let names_are_plain = lower_half.iter().all(|row| is_like_a_name(&text(row)));
        let names_have_groups = lower_half.iter().all(|row| words::names_a_group(&text(row)));
        let is_title = |row: &&Row| {
            let text = text(row);
            let is_odd = names_are_plain && !is_like_a_name(&text);
            text.ends_with(':') || is_odd || (words::names_a_group(&text) && !names_have_groups)
        };
        if let Some(last) = self.rows.iter().take_while(is_title).last().map(|row| row.number) {
            self.leave_out("a title", |row| row.number <= last);
        }
        Ok(())
    }

    /// Under other headings, its columns may mean other things.
    fn check_for_a_second_list(&self, headings: &Row) -> Result<()> {
        let heads_names = |row: &Row, column: usize| words::surely_heads_names(row.cell(column));
        let is_headings = |row: &&Row| {
            (0..headings.cells.len()).any(|column| heads_names(headings, column) && heads_names(row, column))
        };
        let Some(second) = self.rows.iter().find(is_headings) else { return Ok(()) };
        Err(self.question(
            &format!("row {} looks like the headings of a second list", second.number),
            phrase![
                "add ",
                Setting::Rows,
                format!(" with the rows that are pupils, such as {}", self.numbers_but(second.number))
            ],
        ))
    }

    pub(super) fn leave_out_all_but_pupils(&mut self, columns: &[usize]) -> Result<()> {
        let name = |row: &Row| name_in(row, columns);
        self.leave_out("the name above, merged", |row| {
            let mut filled = columns.iter().filter(|&&column| !row.cell(column).is_empty());
            !name(row).is_empty() && filled.all(|column| row.merged.contains(column))
        });
        let is_bracketed = |row: &Row| name(row).starts_with(['(', '[']) && name(row).ends_with([')', ']']);
        if self.are_few(is_bracketed) {
            self.leave_out("a note", is_bracketed);
        }
        for role in self.headed(Heading::Role) {
            self.leave_out("an adult", |row| words::is_an_adults_role(row.cell(role)));
        }
        if self.are_few(|row| words::is_an_adults_name(&name(row))) {
            self.leave_out("an adult", |row| words::is_an_adults_name(&name(row)));
        }
        self.leave_out_summaries(columns);
        self.leave_out("no name", |row| name(row).is_empty() && row.filled().count() == 1);
        if self.are_few(|row| !is_like_a_name(&name(row))) {
            let is_a_table = self.are_few(|row| row.filled().count() == 1);
            let is_a_note = |row: &Row| {
                let stands_alone = is_a_table && row.filled().count() == 1;
                name(row).contains(':') || (stands_alone && !is_like_a_name(&name(row)))
            };
            self.leave_out("a note", is_a_note);
        }
        self.check_the_ends(columns)
    }

    fn leave_out_summaries(&mut self, columns: &[usize]) {
        let label = |row: &Row| match name_in(row, columns) {
            name if name.contains(char::is_alphabetic) => name,
            _ => row.filled().next().unwrap_or_default().to_string(),
        };
        // `Student 1`, `Student 2` and so on are all the names that some lists have.
        if self.rows.iter().all(|row| is_a_label(&label(row))) && self.rows.len() > 1 {
            return;
        }
        let is_closing = |row: &&Row| is_a_label(&label(row)) || words::may_be_a_summary(&label(row));
        let closing = self.rows.iter().rev().take_while(is_closing);
        let first_total =
            closing.filter(|row| is_a_label(&label(row))).last().map_or(usize::MAX, |row| row.number);
        self.leave_out("a total or a label", |row| row.number >= first_total || is_a_label(&label(row)));
    }

    /// A title or a footer that no rule caught shows itself by being unlike the rows between.
    fn check_the_ends(&self, columns: &[usize]) -> Result<()> {
        let [first, second, .., last] = &self.rows[..] else { return Ok(()) };
        let is_odd = |row: &Row| !is_like_a_name(&name_in(row, columns));
        let gaps = self.rows[1..].iter().filter(|row| self.follows_a_gap(row)).count();
        let is_alone = |row: &Row| row.filled().count() == 1;
        let only_first_is_alone = is_alone(first) && !self.rows[1..].iter().any(is_alone);
        let first_stands_apart =
            self.headings.is_none() && (only_first_is_alone || (self.follows_a_gap(second) && gaps == 1));
        if first_stands_apart {
            return Err(self.ask_about(first, columns));
        }
        let only_last_is_odd = is_odd(last) && self.rows.iter().filter(|row| is_odd(row)).count() == 1;
        if only_last_is_odd && !name_in(last, columns).is_empty() {
            return Err(self.ask_about(last, columns));
        }
        Ok(())
    }

    pub(super) fn follows_a_gap(&self, row: &Row) -> bool {
        self.all.binary_search_by_key(&row.number, |other| other.number + 1).is_err()
    }

    pub(super) fn are_few(&self, test: impl Fn(&Row) -> bool) -> bool {
        2 * self.rows.iter().filter(|row| test(row)).count() < self.rows.len()
    }
}
