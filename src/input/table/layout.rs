//! What a workbook says of its sheets that `calamine` does not pass on: hidden rows, merged cells, and their size.

use std::collections::BTreeMap;
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};

use super::workbook::unreadable;
use crate::error::Result;
use crate::limits;

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Layout {
    /// From the first row of each run of hidden ones, to the row after it.
    hidden: BTreeMap<usize, usize>,
    /// A column, and the rows that one cell of it covers.
    pub merged_down: Vec<(usize, Range<usize>)>,
    /// From the first cell to the last that is filled. It is measured only in an .ods file.
    pub cells: usize,
    /// Whether any formula of an .ods sheet has its value stored. If so, one with none gave empty text.
    pub stores_values: bool,
}

impl Layout {
    pub fn hides(&self, row: usize) -> bool {
        self.hidden.range(..=row).next_back().is_some_and(|(_, &end)| row < end)
    }

    fn merge(&mut self, column: usize, rows: Range<usize>) -> Result<()> {
        if rows.len() > 1 {
            self.merged_down.push((column, rows));
        }
        limits::at_most(self.merged_down.len(), limits::MERGED_CELLS, "or more merged cells")
    }
}

fn each_tag(xml: &[u8], mut visit: impl FnMut(&BytesStart<'_>) -> Result<()>) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => visit(&tag)?,
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// By its name without any prefix.
fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name);
    found.map(|attribute| attribute.value.to_string())
}

/// Of the sheet at this place in an .xlsx file's list.
pub fn of_xlsx(parts: &BTreeMap<String, Vec<u8>>, place: usize) -> Result<Layout> {
    let part = |ending: &str| {
        let ending = ending.trim_start_matches(['/', '.']).to_lowercase();
        let found = parts.iter().find(|(name, _)| name.replace('\\', "/").to_lowercase().ends_with(&ending));
        found.map(|(_, contents)| contents).ok_or_else(|| unreadable(format!("it has no {ending}")))
    };
    let mut ids = Vec::new();
    each_tag(part("workbook.xml")?, |tag| {
        if tag.local_name().as_ref() == "sheet" {
            ids.push(attribute(tag, "id"));
        }
        Ok(())
    })?;
    let mut target = None;
    each_tag(part("workbook.xml.rels")?, |tag| {
        if ids.get(place) == Some(&attribute(tag, "Id")) {
            target = attribute(tag, "Target");
        }
        Ok(())
    })?;
    let mut layout = Layout::default();
    let mut rows_passed: usize = 0;
    each_tag(part(&target.ok_or_else(|| unreadable("a sheet has no file"))?)?, |tag| {
        match tag.local_name().as_ref() {
            "row" => {
                let number = attribute(tag, "r").and_then(|number| number.parse().ok());
                rows_passed = number.unwrap_or(rows_passed.saturating_add(1));
                if attribute(tag, "hidden").is_some_and(|value| value == "1" || value == "true") {
                    layout.hidden.insert(rows_passed.saturating_sub(1), rows_passed);
                }
            }
            "mergeCell" => {
                if let Some((first, last)) =
                    attribute(tag, "ref").as_deref().and_then(|area| area.split_once(':'))
                    && let Some(((column, top), (_, bottom))) = cell_at(first).zip(cell_at(last))
                {
                    layout.merge(column, top..bottom + 1)?;
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(layout)
}

/// `B3` is column 1 and row 2.
fn cell_at(name: &str) -> Option<(usize, usize)> {
    let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_uppercase())?);
    let mut column: usize = 0;
    for letter in letters.bytes() {
        column = column.checked_mul(26)?.checked_add(usize::from(letter - b'A') + 1)?;
    }
    Some((column.checked_sub(1)?, digits.parse::<usize>().ok()?.checked_sub(1)?))
}

/// Of every sheet, in order. ODS writes a run of like rows or cells once, with a count.
pub fn of_ods(content: &[u8]) -> Result<Vec<Layout>> {
    let count = |tag: &BytesStart<'_>, name: &str| {
        attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(usize::MAX))
    };
    let mut layouts: Vec<Layout> = Vec::new();
    let mut rows: Range<usize> = 0..0;
    let mut columns_passed: usize = 0;
    let mut width = 0;
    each_tag(content, |tag| {
        if tag.name().as_ref() == "table:table" {
            layouts.push(Layout::default());
            rows = 0..0;
            width = 0;
        }
        let Some(layout) = layouts.last_mut() else { return Ok(()) };
        match tag.name().as_ref() {
            "table:table-row" => {
                rows = rows.end..rows.end.saturating_add(count(tag, "number-rows-repeated"));
                columns_passed = 0;
                if attribute(tag, "visibility").is_some_and(|value| value != "visible") {
                    layout.hidden.insert(rows.start, rows.end);
                }
            }
            "table:table-cell" | "table:covered-table-cell" => {
                layout.merge(
                    columns_passed,
                    rows.start..rows.start.saturating_add(count(tag, "number-rows-spanned")),
                )?;
                columns_passed = columns_passed.saturating_add(count(tag, "number-columns-repeated"));
                let is_value = |name: &str| name.ends_with("value") || name.ends_with("value-type");
                let has_value = tag.attributes().flatten().any(|attribute| is_value(attribute.key.as_ref()));
                let has_formula = attribute(tag, "formula").is_some();
                layout.stores_values |= has_formula && has_value;
                if has_value || has_formula {
                    width = columns_passed.max(width);
                    layout.cells = rows.end.saturating_mul(width);
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(layouts)
}
