//! Which row has the headings, and which columns hold the names.

use std::collections::BTreeSet;

use super::words::{self, Heading, has_digit, heading, is_like_a_name, name_part};
use super::{Choices, LeftOut, List, needs};
use crate::error::{Error, Place, Result, Setting, phrase, quoted};
use crate::input::keyword;
use crate::input::table::Row;

/// How far down the headings may stand.
const TITLE_ROWS: usize = 20;

impl List<'_> {
    /// Takes the headings out of the rows, with all that stands above them.
    pub(super) fn take_headings(&mut self, choices: &Choices<'_>) {
        if let Some(index) = self.row_of_headings(choices) {
            let headings = self.joined_headings(index, choices);
            self.leave_out("above the headings", |row| row.number < headings.number);
            self.headings = Some(headings);
        }
    }

    fn row_of_headings(&self, choices: &Choices<'_>) -> Option<usize> {
        let is_asked_for = |cell: &str| {
            choices
                .columns
                .iter()
                .any(|wanted| wanted.trim().parse::<usize>().is_err() && is_same_heading(wanted, cell))
        };
        let has_headings = |index: usize| {
            // In Swahili lists this is the usual heading, though elsewhere it is a name.
            let is_sure =
                |cell: &str| words::surely_heads_names(cell) || (index == 0 && keyword(cell) == "jina");
            self.known_headings(index).count() > 1
                || self.known_headings(index).any(is_sure)
                || self.rows[index].filled().any(is_asked_for)
        };
        let reach = self.rows.iter().take(TITLE_ROWS).take_while(|row| !choices.has_chosen(row)).count();
        // A title above the headings may have a `Name:` of its own, so the row with the most known ones wins.
        let weight = |index: usize| (self.known_headings(index).count(), self.rows[index].filled().count());
        let mut best = None;
        for index in (0..reach).filter(|&index| has_headings(index)) {
            if best.is_none_or(|best| weight(index) > weight(best)) {
                best = Some(index);
            }
            if self.is_followed_by_pupils(index) {
                break;
            }
        }
        best
    }

    /// Takes out that row, and adds to it any headings in the rows beside it.
    fn joined_headings(&mut self, index: usize, choices: &Choices<'_>) -> Row {
        let mut headings = self.rows.remove(index);
        if let Some(above) = index.checked_sub(1).map(|above| &self.rows[above]) {
            let is_a_need = |cell: &str| heading(cell).is_some_and(Heading::is_of_a_need);
            for (column, cell) in above.cells.iter().enumerate() {
                if is_a_need(cell) && headings.cell(column).is_empty() {
                    headings.set(column, cell);
                }
            }
        }
        // Headings may take two rows, with `First` and `Last` under `Name`.
        let are_headings =
            |row: &Row| row.filled().count() > 1 && row.filled().all(|cell| heading(cell).is_some());
        if self.rows.get(index).is_some_and(|below| are_headings(below) && !choices.has_chosen(below)) {
            let below = self.rows.remove(index);
            for (column, cell) in below.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                headings.set(column, cell);
            }
            self.left_out.push(LeftOut::new(&below, "a second row of headings"));
        }
        headings
    }

    /// A word that recurs down its column is a value, as `Pupil` may be.
    fn known_headings(&self, index: usize) -> impl Iterator<Item = &str> {
        let row = &self.rows[index];
        let recurs = move |column: usize| {
            let is_alike = |other: &&Row| {
                let is_merged = row.merged.contains(&column) || other.merged.contains(&column);
                other.cell(column) == row.cell(column) && other.cells != row.cells && !is_merged
            };
            let alike: Vec<&Row> = self.rows.iter().filter(is_alike).take(2).collect();
            alike.len() > 1 || alike.iter().any(|other| other.number.abs_diff(row.number) == 1)
        };
        let is_known = move |&column: &usize| heading(row.cell(column)).is_some() && !recurs(column);
        (0..row.cells.len()).filter(is_known).map(|column| row.cell(column))
    }

    fn is_followed_by_pupils(&self, index: usize) -> bool {
        let is_a_pupil =
            |cell: &str| is_like_a_name(cell) && heading(cell).is_none() && !words::names_a_group(cell);
        let [headings, first, second, ..] = &self.rows[index..] else { return false };
        let mut columns =
            (0..headings.cells.len()).filter(|&column| words::surely_heads_names(headings.cell(column)));
        columns.any(|column| is_a_pupil(first.cell(column)) && is_a_pupil(second.cell(column)))
    }

    /// Under a lone heading, a comma is part of the name: `Ali, Amina`. Under several, it shifts the columns.
    pub(super) fn rejoin_split_names(&mut self) -> Result<()> {
        let Some(headings) = &self.headings else { return Ok(()) };
        if headings.cells.len() == 1
            && self.rows.iter().all(|row| row.filled().all(|cell| is_like_a_name(name_part(cell))))
        {
            // Among names with no comma, one that is whole before its comma has a remark after it.
            let are_few_split = self.are_few(|row| row.cells.len() > 1);
            for row in self.rows.iter_mut().filter(|row| !(are_few_split && row.cell(0).contains(' '))) {
                let parts =
                    row.filled().filter(|part| row.cell(0) == *part || !words::is_a_sex_or_role(part));
                row.cells = vec![parts.collect::<Vec<_>>().join(", ")];
            }
        }
        let width = headings.cells.len();
        let is_shifted = |row: &&Row| {
            let is_numbers = |column: usize| {
                let mut others = self.rows.iter().filter(|other| other.cells.len() <= width).peekable();
                others.peek().is_some() && others.all(|other| has_digit(other.cell(column)))
            };
            row.cells.len() > width
                && (1..width).any(|column| is_like_a_name(row.cell(column)) && is_numbers(column))
        };
        match self.rows.iter().find(is_shifted) {
            Some(row) => Err(Error::input("this row has more cells than there are headings")
                .with_remedy("put \"quotes\" round a name that has a comma in it")
                .at(Place::Row(row.number))),
            None => Ok(()),
        }
    }

    pub(super) fn name_columns(&mut self, choices: &Choices<'_>) -> Result<Vec<usize>> {
        let has_unknown_headings =
            self.headings.is_none() && choices.rows.is_none() && self.words_head_numbers();
        if !choices.columns.is_empty() {
            if has_unknown_headings {
                self.headings = Some(self.rows.remove(0));
            }
            let columns: Vec<usize> =
                choices.columns.iter().map(|wanted| self.column_named(wanted)).collect::<Result<_>>()?;
            self.find_unheaded_needs(&columns);
            return Ok(columns);
        }
        if let (None, [only]) = (&self.headings, &self.rows[..]) {
            let names: Vec<&str> = only.filled().map(name_part).filter(|cell| is_a_name(cell)).collect();
            if names.len() > 2 || (names.len() == 2 && names.iter().all(|name| name.contains(' '))) {
                return Err(self.on_one_line());
            }
        }
        self.find_unheaded_needs(&[]);
        let found = match self.headings {
            Some(_) => self.columns_by_heading().map(|columns| self.with_any_unheaded_part(columns)),
            None if has_unknown_headings => None,
            None => self.columns_by_contents(),
        };
        found.ok_or_else(|| self.which_column("it is not clear which column holds the pupils' names"))
    }

    pub(super) fn headed(&self, kind: Heading) -> Vec<usize> {
        let cells = self.headings.iter().flat_map(|headings| headings.cells.iter().enumerate());
        let headed = cells.filter_map(|(column, cell)| Some((column, heading(cell)?)));
        headed
            .chain(self.unheaded.clone())
            .filter(|&(_, found)| found == kind)
            .map(|(column, _)| column)
            .collect()
    }

    /// With no headings, a column of `easy` and `hard` is still the levels.
    fn find_unheaded_needs(&mut self, name_columns: &[usize]) {
        if self.headings.is_some() || self.width() == 1 {
            return;
        }
        for column in (0..self.width()).filter(|column| !name_columns.contains(column)) {
            for need in [Heading::Level, Heading::Language] {
                if self.is_mostly(column, |cell| needs::named_by(cell) == Some(need)) {
                    self.unheaded.push((column, need));
                }
            }
        }
    }

    /// A heading that is merged over two columns stands in the first alone.
    fn with_any_unheaded_part(&self, mut columns: Vec<usize>) -> Vec<usize> {
        let is_unheaded =
            |column: usize| self.headings.as_ref().is_some_and(|row| row.cell(column).is_empty());
        while let Some(&last) = columns.last()
            && is_unheaded(last + 1)
            && self.is_a_part_of_names(last)
            && self.is_a_part_of_names(last + 1)
        {
            columns.push(last + 1);
        }
        columns
    }

    fn is_a_part_of_names(&self, column: usize) -> bool {
        let different: BTreeSet<&str> = self.cells(column).collect();
        let filled = self.cells(column).count();
        2 * filled > self.rows.len()
            && 4 * different.len() > 3 * filled
            && self.is_mostly(column, |cell| is_a_name(cell) && !cell.contains(' '))
    }

    fn columns_by_heading(&self) -> Option<Vec<usize>> {
        let filled = |kind: Heading| -> Vec<usize> {
            self.headed(kind).into_iter().filter(|&column| self.cells(column).next().is_some()).collect()
        };
        let [first, second, third, last] =
            [Heading::First, Heading::Second, Heading::Third, Heading::Last].map(filled);
        if [&first, &second, &third, &last].iter().any(|columns| columns.len() > 1) {
            return None;
        }
        let later = [second, third, last].concat();
        let mut whole = filled(Heading::Name);
        if whole.is_empty() {
            whole = filled(Heading::Pupil);
            whole.retain(|&column| self.is_mostly(column, is_like_a_name));
        }
        match (&whole[..], first.is_empty(), later.is_empty()) {
            (_, false, false) | ([], false, true) => Some([first, later].concat()),
            // `Name` beside `Surname` or `First name` may be the whole name, or only the other part.
            (&[name], ..) => {
                let lacks = |part: &usize| !self.holds_already(name, *part);
                Some(
                    first
                        .into_iter()
                        .filter(lacks)
                        .chain([name])
                        .chain(later.into_iter().filter(lacks))
                        .collect(),
                )
            }
            ([], true, true) => self.columns_by_contents().filter(|columns| columns.len() == 1),
            _ => None,
        }
    }

    /// Without headings: the only column, the only one of names, or two side by side that are the parts of names.
    fn columns_by_contents(&self) -> Option<Vec<usize>> {
        let is_a_need = |column: usize| {
            self.headings
                .as_ref()
                .and_then(|row| heading(row.cell(column)))
                .is_some_and(Heading::is_of_a_need)
        };
        let is_used = |&column: &usize| self.cells(column).next().is_some() && !is_a_need(column);
        let used: Vec<usize> = (0..self.width()).filter(is_used).collect();
        if used.len() == 1 {
            return Some(used);
        }
        let named: Vec<usize> =
            used.into_iter().filter(|&column| self.is_mostly(column, is_a_name)).collect();
        match named[..] {
            [only] if 2 * self.cells(only).count() > self.rows.len() => Some(named),
            [first, last]
                if last == first + 1 && self.is_a_part_of_names(first) && self.is_a_part_of_names(last) =>
            {
                Some(named)
            }
            _ => None,
        }
    }

    /// Headings in a language that is not known show themselves by a word above a column of numbers.
    fn words_head_numbers(&self) -> bool {
        let Some((first, rest @ [_, ..])) = self.rows.split_first() else { return false };
        let heads_numbers = |column: usize| {
            let is_number =
                |cell: &str| !is_like_a_name(name_part(cell)) && (has_digit(cell) || cell.contains('@'));
            is_like_a_name(first.cell(column)) && rest.iter().all(|row| is_number(row.cell(column)))
        };
        first.cells.len() > 1 && (0..first.cells.len()).any(heads_numbers)
    }

    fn column_named(&self, wanted: &str) -> Result<usize> {
        let number = wanted.trim().parse::<usize>().ok().filter(|number| (1..=self.width()).contains(number));
        let by_heading =
            || self.headings.as_ref()?.cells.iter().position(|cell| is_same_heading(wanted, cell));
        let column = number.map(|number| number - 1).or_else(by_heading);
        column.ok_or_else(|| self.which_column(&format!("there is no column {}", quoted(wanted))))
    }

    pub(super) fn which_column(&self, doubt: &str) -> Error {
        let remedy = phrase![
            "add ",
            Setting::NameColumn,
            " with the column's heading or, if it has none, its number; to join two, give both, such as 2,1. \
             If a line has several pupils, write one name on each line"
        ];
        self.question(doubt, remedy)
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| name_part(row.cell(column))).filter(|cell| !cell.is_empty())
    }

    fn is_mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| test(cell)).count() > self.cells(column).count()
    }

    /// Whether most of the names in one column have the other's part in them, and more besides.
    fn holds_already(&self, name: usize, part: usize) -> bool {
        let holds = |row: &&Row| {
            let part = row.cell(part).to_lowercase();
            !part.is_empty()
                && row.cell(name).contains([' ', ','])
                && row.cell(name).to_lowercase().contains(&part)
        };
        2 * self.rows.iter().filter(holds).count() > self.cells(part).count()
    }
}

/// Not a word for what someone is, or for what they need.
fn is_a_name(cell: &str) -> bool {
    is_like_a_name(cell)
        && cell.len() > 1
        && !words::is_a_sex_or_role(cell)
        && needs::named_by(cell).is_none()
}

fn is_same_heading(wanted: &str, cell: &str) -> bool {
    keyword(&wanted.to_lowercase()) == keyword(&cell.to_lowercase())
}
