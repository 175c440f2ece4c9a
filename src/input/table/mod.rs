//! Rows of cells, from text or from a workbook.

mod delimited;
mod layout;
mod saving;
mod workbook;

pub use delimited::rows_of_text;
pub use saving::to_csv;
pub use workbook::{UNSTORED, is_workbook, sheets_of_workbook};

use super::tidy;
use crate::error::{At, Place, Result};
use crate::limits;

#[derive(Clone, Debug)]
pub struct Row {
    /// As an editor or a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
    /// By hand or by a filter, in a workbook.
    pub is_hidden: bool,
    /// The columns whose cells are merged with those above, and so have their text.
    pub merged: Vec<usize>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn set(&mut self, column: usize, text: &str) {
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text.into();
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// The row, if it holds anything, with single spaces between the words of each cell.
fn row_of(number: usize, cells: &[String]) -> Result<Option<Row>> {
    let spaced = |cell: &String| {
        tidy(saving::without_its_guard(cell)).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let mut cells: Vec<String> = cells.iter().map(spaced).collect();
    while cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    limits::at_most(cells.len(), limits::TABLE_COLUMNS, "columns").at(Place::Row(number))?;
    Ok((!cells.is_empty()).then_some(Row { number, cells, is_hidden: false, merged: Vec::new() }))
}

/// The rows that hold anything, of cells that are in hand.
pub fn rows_in_hand(cells: &[Vec<String>]) -> Result<Vec<Row>> {
    check_row_count(cells.len())?;
    (1..).zip(cells).filter_map(|(number, cells)| row_of(number, cells).transpose()).collect()
}

/// Refuses more rows than any class has.
pub fn check_row_count(rows: usize) -> Result<()> {
    limits::at_most(rows.saturating_sub(limits::SPARE_ROWS), limits::PUPILS, "or more pupils")
}
