//! The last check of a list, which knows no particular heading or word. Where the names do not look like names, a row
//! is unlike its neighbours, or a column that was passed over could matter, it asks or tells.

use std::collections::BTreeSet;

use super::words::{self, Heading, has_digit, is_like_a_name, name_part};
use super::{Choices, List, name_in, needs};
use crate::error::{Error, Phrase, Result, Setting, phrase, quoted};
use crate::game::joined;
use crate::input::table::Row;
use crate::limits;

/// A class of one with a longer name is more likely a line of names.
const MOST_WORDS_ALONE: usize = 5;
/// In a shorter list, repeated names say nothing of the column.
const FEWEST_TO_JUDGE: usize = 4;
const SHOWN_COLUMNS: usize = 8;
const SHOWN_VALUES: usize = 3;

impl List<'_> {
    /// Refuses what is surely wrong, unless the user has chosen it.
    pub(super) fn check_names(&self, columns: &[usize], choices: &Choices<'_>) -> Result<()> {
        let names: Vec<String> = self.rows.iter().map(|row| name_in(row, columns)).collect();
        if let [only] = &names[..]
            && choices.rows.is_none()
            && (only.split(' ').count() > MOST_WORDS_ALONE || only.matches(',').count() > 1)
        {
            return Err(self.on_one_line());
        }
        if choices.columns.is_empty() {
            self.check_columns_found(columns, &names, choices)?;
        }
        let is_no_name =
            |row: &Row| columns.iter().any(|&column| words::is_no_name(name_part(row.cell(column))));
        match self.rows.iter().find(|row| is_no_name(row)) {
            Some(row) if choices.rows.is_none() && self.are_few(is_no_name) => {
                Err(self.ask_about(row, columns))
            }
            _ => Ok(()),
        }
    }

    fn check_columns_found(&self, columns: &[usize], names: &[String], choices: &Choices<'_>) -> Result<()> {
        let ends_with_a_level = |row: &Row| {
            let words = words::words(&name_in(row, columns));
            words.len() > 1 && words.last().is_some_and(|last| is_surely_a_level(last))
        };
        if !self.are_few(ends_with_a_level) {
            return Err(
                self.question("the names seem to end with their levels", "put a comma before each level")
            );
        }
        // Words that were left out as a label may head two lists, such as `Boys` and `Girls`.
        let first = &self.all[0];
        let is_headed = first.number < self.rows[0].number
            && columns.iter().all(|&column| is_like_a_name(first.cell(column)));
        if self.headings.is_none() && choices.rows.is_none() && columns.len() > 1 && is_headed {
            return Err(
                self.which_column("it is not clear whether these columns are parts of names, or two lists")
            );
        }
        let repeat = names.len() >= FEWEST_TO_JUDGE && 2 * BTreeSet::from_iter(names).len() <= names.len();
        let have_letters = names.iter().any(|name| name.contains(char::is_alphabetic));
        let has_another = !self.passed_over(columns).is_empty();
        if (repeat && !have_letters) || (has_another && (repeat || !have_letters)) {
            return Err(self.which_column("the column that was found does not look like the pupils' names"));
        }
        Ok(())
    }

    pub(super) fn on_one_line(&self) -> Error {
        self.question("this looks like several names on one line", "write one name on each line")
    }

    pub(super) fn ask_about(&self, row: &Row, columns: &[usize]) -> Error {
        self.question(
            &format!(
                "it is not clear whether {}, in row {}, is a pupil",
                quoted(&name_in(row, columns)),
                row.number
            ),
            phrase![
                "add ",
                Setting::Rows,
                format!(
                    " {} to leave it out, or {} to keep it",
                    self.numbers_but(row.number),
                    self.numbers_but(0)
                )
            ],
        )
    }

    /// The rows that may be pupils, but for one, as the setting takes them.
    pub(super) fn numbers_but(&self, left_out: usize) -> String {
        ranges(&Vec::from_iter(self.rows.iter().map(|row| row.number).filter(|&number| number != left_out)))
    }

    /// What may be wrong with the pupils that were found.
    pub(super) fn doubts(&self, columns: &[usize], choices: &Choices<'_>) -> Vec<Phrase> {
        let mut doubts = Vec::new();
        let name = |row: &Row| name_in(row, columns);
        if choices.columns.is_empty() && self.are_few(|row| is_like_a_name(&name(row))) {
            doubts.push(phrase![
                "these do not look like people's names; for another column, add ",
                Setting::NameColumn
            ]);
        }
        if choices.rows.is_some() {
            let hidden = Vec::from_iter(self.rows.iter().filter(|row| row.is_hidden).map(|row| row.number));
            if !hidden.is_empty() {
                doubts.push(phrase![
                    Setting::Rows,
                    format!(" takes in rows that are hidden: {}", ranges(&hidden))
                ]);
            }
            return doubts;
        }
        if self.headings.is_none() && !choices.columns.is_empty() && self.rows.len() > 1 {
            let first = self.rows[0].number;
            let opening = format!("row {first} is taken for a pupil; if it has the headings, add ");
            doubts.push(phrase![opening, Setting::Rows, format!(" {}", self.numbers_but(first))]);
        }
        let unlike = self.rows_unlike_the_others(columns);
        for row in self.rows.iter().filter(|row| unlike.contains(&row.number)).take(limits::REMARKS) {
            let opening = format!(
                "row {}, {}, is unlike the others; if it is no pupil, add ",
                row.number,
                quoted(&name(row))
            );
            doubts.push(phrase![opening, Setting::Rows, format!(" {}", self.numbers_but(row.number))]);
        }
        doubts
    }

    fn rows_unlike_the_others(&self, columns: &[usize]) -> BTreeSet<usize> {
        let name = |row: &Row| name_in(row, columns);
        let mut lengths: Vec<usize> = self.rows.iter().map(|row| name(row).split(' ').count()).collect();
        lengths.sort_unstable();
        let usual_length = lengths[lengths.len() / 2];
        // A heading of one word stands first or after a gap, over longer names or fuller rows.
        let opens_a_part = |row: &Row| {
            let Some(next) = self.rows.iter().find(|next| next.number > row.number) else { return false };
            let is_first = self.headings.is_none() && row.number == self.rows[0].number;
            let is_shorter = usual_length > 1 || next.filled().count() > row.filled().count();
            let is_one_word = !name(row).contains(' ') && row.filled().count() == 1;
            is_one_word
                && is_shorter
                && (is_first || (row.number > self.rows[0].number && self.follows_a_gap(row)))
        };
        let oddities: [&dyn Fn(&Row) -> bool; 8] = [
            &|row| !is_like_a_name(&name(row)),
            &|row| !name(row).contains(char::is_uppercase) && name(row).contains(char::is_lowercase),
            &|row| {
                name(row).contains(['=', '/', '?', '!', '*', '(', '[', '&']) || name(row).contains(" and ")
            },
            &|row| {
                name(row).starts_with("e.g")
                    || words::words(&name(row)).iter().any(|word| words::surely_heads_names(word))
            },
            &|row| words::names_a_group(&name(row)) || is_surely_a_level(&name(row)),
            &|row| opens_a_part(row),
            &|row| name(row).split(' ').count() > usual_length + 3,
            &|row| {
                columns.len() > 1 && columns.iter().all(|&column| row.cell(column) == row.cell(columns[0]))
            },
        ];
        let mut unlike = BTreeSet::new();
        for is_odd in oddities.into_iter().filter(|is_odd| self.are_few(is_odd)) {
            unlike.extend(self.rows.iter().filter(|row| is_odd(row)).map(|row| row.number));
        }
        // An instruction or an example stands first, with words where the others have numbers.
        if let [first, others @ ..] = &self.rows[..]
            && others.len() > 1
        {
            let is_words = |column: usize| {
                first.cell(column).contains(char::is_alphabetic) && !has_digit(first.cell(column))
            };
            let are_numbers = |column: usize| others.iter().all(|row| has_digit(row.cell(column)));
            if (0..first.cells.len()).any(|column| is_words(column) && are_numbers(column)) {
                unlike.insert(first.number);
            }
        }
        unlike
    }

    /// The columns that are not used, and could say who is in the class or what they are called.
    fn passed_over(&self, columns: &[usize]) -> Vec<usize> {
        let used = [Heading::Level, Heading::Language, Heading::LargePrint, Heading::Text, Heading::Role]
            .map(|kind| self.headed(kind));
        let could_matter = |&column: &usize| {
            let cells: Vec<&str> = self.rows.iter().map(|row| row.cell(column)).collect();
            let different = BTreeSet::from_iter(cells.iter().copied());
            let heading = self.headings.as_ref().map_or("", |headings| headings.cell(column));
            let are_all = |test: &dyn Fn(&str) -> bool| cells.iter().all(|cell| test(cell));
            let is_a_tick = are_all(&|cell| ["", "0", "1"].contains(&cell));
            let are_marks = are_all(&|cell| cell.is_empty() || cell.parse::<f64>().is_ok())
                && !is_a_tick
                && self.headings.is_some()
                && !words::names_a_group(heading);
            let are_codes =
                different.len() == cells.len() && are_all(&has_digit) && !words::names_a_group(heading);
            let say_nothing = are_all(&|cell| cell.is_empty() || cell.contains('@') || words::is_a_sex(cell));
            different.len() > 1 && !are_marks && !are_codes && !say_nothing
        };
        let is_unused =
            |column: &usize| !columns.contains(column) && !used.iter().flatten().any(|used| used == column);
        (0..self.width()).filter(is_unused).filter(could_matter).collect()
    }

    /// The `near_misses` have notes of their own.
    pub(super) fn note_on_other_columns(
        &self,
        columns: &[usize],
        near_misses: &[(String, &str)],
    ) -> Option<Phrase> {
        let described = |&column: &usize| {
            let mut values: Vec<String> = Vec::new();
            for value in
                self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).map(quoted)
            {
                if !values.contains(&value) {
                    values.push(value);
                }
            }
            let more = if values.len() > SHOWN_VALUES { ", …" } else { "" };
            format!("{} ({}{more})", self.label(column), joined(values.iter().take(SHOWN_VALUES), ", "))
        };
        let mut others = self.passed_over(columns);
        others.retain(|&column| near_misses.iter().all(|(heading, _)| quoted(heading) != self.label(column)));
        if others.is_empty() {
            return None;
        }
        let mut listed: Vec<String> = others.iter().take(SHOWN_COLUMNS).map(described).collect();
        listed.extend(others.iter().skip(SHOWN_COLUMNS).map(|&column| self.label(column)));
        Some(phrase![
            format!("Not used: column {}. If that says who is in the class, add ", listed.join("; column ")),
            Setting::Rows,
            "; if it says what they are called, add ",
            Setting::NameColumn,
            "."
        ])
    }
}

/// The shorter words for levels, such as `Low` and `Ma`, are also surnames.
fn is_surely_a_level(word: &str) -> bool {
    word.len() > 3 && needs::named_by(word) == Some(Heading::Level)
}

/// Rising numbers, such as `2-4,7`.
pub fn ranges(numbers: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => joined(run, ""),
    };
    joined(numbers.chunk_by(|one, next| one + 1 == *next).map(range), ",")
}
