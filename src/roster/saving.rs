//! Writes a class list.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::puzzle::Pupil;

/// Without it, a spreadsheet reads accents in its own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn to_csv(pupils: &[Pupil]) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    // In quotes, a semicolon in a name is never taken for the separator.
    let mut table = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::Always)
        .from_writer(&mut bytes);
    table.write_record(["Name", "Level", "Language", "Large print"])?;
    for pupil in pupils {
        let large_print = pupil.large_print.map(|is_large| if is_large { "yes" } else { "no" });
        table.serialize((&pupil.name, pupil.level, pupil.language, large_print))?;
    }
    table.flush()?;
    drop(table);
    Ok(bytes)
}
