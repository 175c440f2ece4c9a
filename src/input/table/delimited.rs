//! Text parted by commas, semicolons or tabs.

use super::{Row, check_row_count, row_of};
use crate::error::{At, Error, Place, Result};
use crate::input::quotes::{inside, quotation};
use crate::limits;

const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];

/// The rows that hold anything.
pub fn rows_of_text(text: &str) -> Result<Vec<Row>> {
    // Excel may name its separator on the first line.
    let declared = text.strip_prefix("sep=").and_then(|rest| rest.chars().next()).filter(char::is_ascii);
    let separator = declared.unwrap_or_else(|| commonest_separator(text));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    let mut next_line = 1;
    while reader
        .read_record(&mut record)
        .map_err(|error| Error::input(format!("unreadable table: {error}")))?
    {
        let end = reader.position().byte() as usize;
        let with_blank_lines = &text[start..end];
        let written = with_blank_lines.trim_start_matches('\n');
        let line = next_line + with_blank_lines.len() - written.len();
        next_line += with_blank_lines.matches('\n').count();
        start = end;
        if line == 1 && declared.is_some() {
            continue;
        }
        let cells = cells_of(&record, written.trim_end_matches('\n'), separator);
        rows.extend(row_of(line, &cells.at(Place::Row(line))?)?);
        check_row_count(rows.len())?;
    }
    Ok(rows)
}

/// The one that stands outside quotes on the most lines.
fn commonest_separator(text: &str) -> char {
    let has = |line: &str, separator: char| line.split('"').step_by(2).any(|part| part.contains(separator));
    let lines_with = |&separator: &char| text.lines().filter(|line| has(line, separator)).count();
    SEPARATORS.into_iter().max_by_key(lines_with).unwrap_or(',')
}

fn cells_of(record: &csv::StringRecord, written: &str, separator: char) -> Result<Vec<String>> {
    let cells: Vec<&str> = if is_well_quoted(record, written) {
        record.iter().collect()
    } else if written.contains('\n') {
        return Err(Error::input("a quote is never closed")
            .with_remedy("add the closing \" or remove the opening one"));
    } else {
        // As in `"Bob" Smith`, the quotes are part of the text.
        written.split(separator).collect()
    };
    let width = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    limits::at_most(width, limits::TABLE_COLUMNS, "columns")?;
    Ok(without_typed_quotes(&cells[..width], separator))
}

/// The CSV reader forgives a quote that closes early or never, and drops it. This sees whether it did.
fn is_well_quoted(record: &csv::StringRecord, written: &str) -> bool {
    let mut rest = written;
    for cell in record {
        let expected =
            if rest.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() };
        let Some(after) = rest.strip_prefix(&expected) else { return false };
        rest = after.get(1..).unwrap_or_default();
    }
    true
}

/// People who type a table put curly quotes round a cell, or a space before straight ones. Either still
/// makes one cell of what is inside.
fn without_typed_quotes(cells: &[&str], separator: char) -> Vec<String> {
    let mut result = Vec::new();
    let mut rest = cells;
    while let Some(first) = rest.first() {
        let opens = first.trim_start().starts_with(['“', '"']);
        let last =
            rest.iter().position(|cell| opens && cell.trim().chars().skip(1).any(|c| "”\"".contains(c)));
        let joined = rest[..=last.unwrap_or(0)].join(&separator.to_string());
        let pair = joined.trim();
        let is_straight_pair = pair.len() > 1 && pair.ends_with('"') && !inside(pair).contains('"');
        if opens && (is_straight_pair || quotation(pair) == (pair.len(), true)) {
            result.push(inside(pair).to_string());
            rest = &rest[last.unwrap_or(0) + 1..];
        } else {
            result.push(first.to_string());
            rest = &rest[1..];
        }
    }
    result
}
