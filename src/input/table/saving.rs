//! Writes a table that a spreadsheet opens, and that reads back as it was.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::error::{Error, Result};

/// Without it, a spreadsheet reads accents in its own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes such a cell for a formula, unless an apostrophe comes first.
fn is_like_a_formula(cell: &str) -> bool {
    cell.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@'])
}

pub(super) fn without_its_guard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_like_a_formula(text)).unwrap_or(cell)
}

pub fn to_csv(rows: &[Vec<String>]) -> Result<Vec<u8>> {
    let failure = |error: &dyn std::error::Error| Error::internal(format!("cannot write the table: {error}"));
    // In quotes, a semicolon in a name is never taken for the separator.
    let mut table = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::Always)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        let guarded =
            row.iter().map(|cell| if is_like_a_formula(cell) { format!("'{cell}") } else { cell.clone() });
        table.write_record(guarded).map_err(|error| failure(&error))?;
    }
    table.into_inner().map_err(|error| failure(&error))
}
