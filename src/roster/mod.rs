//! Finds the pupils in a table, by the rules that the manual gives under "Class lists".
//! Where they do not settle it, it asks.

mod columns;
mod doubts;
mod needs;
mod rows;
mod words;

#[cfg(test)]
mod tests;

pub use doubts::ranges;
pub use rows::RowNumbers;

use words::Heading;

use crate::error::{At, Error, Phrase, Place, Result, quoted};
use crate::input::table::{Row, UNSTORED, check_row_count};
use crate::limits;
use crate::puzzle::Pupil;

/// How many rows a question shows, and how many cells of each.
const SHOWN_ROWS: usize = 5;
const SHOWN_CELLS: usize = 8;

/// What the user says of a list, in place of the rules.
#[derive(Default)]
pub struct Choices<'a> {
    /// Headings, or numbers from 1.
    pub columns: &'a [String],
    pub rows: Option<RowNumbers>,
    /// If so, no comma has parted its cells.
    pub is_a_workbook: bool,
}

impl Choices<'_> {
    fn has_chosen(&self, row: &Row) -> bool {
        self.rows.as_ref().is_some_and(|chosen| chosen.has(row.number))
    }
}

#[derive(Debug)]
pub struct Roster {
    pub pupils: Vec<Pupil>,
    /// The columns that they came from, by heading or number.
    pub columns: Vec<String>,
    pub left_out: Vec<LeftOut>,
    /// The rows that were left out because the workbook hides them.
    pub hidden: Vec<usize>,
    pub doubts: Vec<Phrase>,
    pub note_on_other_columns: Option<Phrase>,
    /// Each unused heading that is like one of ours, with ours.
    pub near_misses: Vec<(String, &'static str)>,
}

#[derive(Debug)]
pub struct LeftOut {
    pub row: usize,
    pub text: String,
    pub reason: &'static str,
}

impl LeftOut {
    fn new(row: &Row, reason: &'static str) -> Self {
        Self { row: row.number, text: row.filled().collect::<Vec<_>>().join(", "), reason }
    }
}

/// A list as it is being read.
struct List<'a> {
    all: &'a [Row],
    headings: Option<Row>,
    /// In a list with no headings, the columns whose cells show what they are.
    unheaded: Vec<(usize, Heading)>,
    /// The rows that may still be pupils.
    rows: Vec<Row>,
    left_out: Vec<LeftOut>,
}

pub fn read(table: &[Row], choices: &Choices<'_>) -> Result<Roster> {
    let mut list =
        List { all: table, headings: None, unheaded: Vec::new(), rows: table.to_vec(), left_out: Vec::new() };
    list.take_headings(choices);
    let hidden = list
        .rows
        .extract_if(.., |row| row.is_hidden && !choices.has_chosen(row))
        .map(|row| row.number)
        .collect();
    check_row_count(list.rows.len())?;
    if choices.rows.is_some() {
        list.leave_out("not among the chosen rows", |row| !choices.has_chosen(row));
    } else {
        list.leave_out_titles_and_notes()?;
    }
    list.check_not_empty()?;
    if !choices.is_a_workbook {
        list.rejoin_split_names()?;
    }
    let columns = list.name_columns(choices)?;
    for row in &list.rows {
        columns.iter().try_for_each(|&column| check_cell(row, column))?;
    }
    if choices.rows.is_none() {
        list.leave_out_all_but_pupils(&columns)?;
    }
    list.check_not_empty()?;
    limits::at_most(list.rows.len(), limits::PUPILS, "pupils")?;
    let pupil = |row: &Row| list.pupil(row, checked_name(row, &columns)?);
    let pupils = list.rows.iter().map(pupil).collect::<Result<_>>()?;
    list.check_names(&columns, choices)?;
    list.left_out.sort_by_key(|left_out| left_out.row);
    let near_misses = list.near_misses();
    Ok(Roster {
        pupils,
        columns: columns.iter().map(|&column| list.label(column)).collect(),
        hidden,
        doubts: list.doubts(&columns, choices),
        note_on_other_columns: list.note_on_other_columns(&columns, &near_misses),
        near_misses,
        left_out: list.left_out,
    })
}

impl List<'_> {
    fn leave_out(&mut self, reason: &'static str, is_out: impl Fn(&Row) -> bool) {
        let out = self.rows.extract_if(.., |row| is_out(row));
        self.left_out.extend(out.map(|row| LeftOut::new(&row, reason)));
    }

    /// A column's heading, or else its number.
    fn label(&self, column: usize) -> String {
        match &self.headings {
            Some(headings) if !headings.cell(column).is_empty() => quoted(headings.cell(column)),
            _ => (column + 1).to_string(),
        }
    }

    fn check_not_empty(&self) -> Result<()> {
        if self.rows.is_empty() {
            return Err(self.question("the class list has no names", "write one name on each line"));
        }
        Ok(())
    }

    /// A refusal that shows how the list begins.
    fn question(&self, doubt: &str, remedy: impl Into<Phrase>) -> Error {
        let mut message = doubt.to_string();
        if !self.all.is_empty() {
            message += "; the list begins:";
        }
        for row in self.all.iter().take(SHOWN_ROWS) {
            let cells: Vec<String> = row.cells.iter().take(SHOWN_CELLS).map(|cell| quoted(cell)).collect();
            message += &format!("\n  row {}: {}", row.number, cells.join(" "));
        }
        Error::input(message).with_remedy(remedy)
    }
}

fn name_in(row: &Row, columns: &[usize]) -> String {
    let parts = columns.iter().map(|&column| words::name_part(row.cell(column)));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Refuses a cell whose formula gave no value.
fn check_cell(row: &Row, column: usize) -> Result<()> {
    let error = match row.cell(column) {
        UNSTORED => Error::input("a formula here has no stored value")
            .with_remedy("open the workbook in a spreadsheet program, and save it again"),
        cell if words::is_an_error(cell) => {
            Error::input(format!("{} is a spreadsheet's error", quoted(cell)))
                .with_remedy("mend the cell's formula, or delete the row")
        }
        _ => return Ok(()),
    };
    Err(error.at(Place::Row(row.number)))
}

fn checked_name(row: &Row, columns: &[usize]) -> Result<String> {
    let name = name_in(row, columns);
    let checked = match name.chars().count() {
        0 => Err(Error::input("this row has no name").with_remedy("fill the name in, or delete the row")),
        length => limits::at_most(length, limits::TITLE_CHARS, "characters in a name"),
    };
    checked.map(|()| name).at(Place::Row(row.number))
}
