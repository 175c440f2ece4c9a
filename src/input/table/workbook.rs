//! The sheets of an .xlsx or .ods file. A small file can describe billions of cells, so sizes are bounded first.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{CellType, Data, Ods, Range, Reader, SheetType, SheetVisible, Xlsx};

use super::layout::{self, Layout};
use super::{Row, check_row_count, row_of};
use crate::error::{At, Error, Place, Result, quoted};
use crate::limits;

const ODS_CELLS_PART: &str = "content.xml";
const ODS_MANIFEST: &str = "META-INF/manifest.xml";

/// Stands for a formula that no spreadsheet program has worked out yet, as `#REF!` does for one that failed.
pub const UNSTORED: &str = "#FORMULA!";

/// Its row and its column, counted from 0, and its text.
type Cell = (usize, usize, String);

pub struct NamedSheet {
    pub name: String,
    /// A sheet that is too large stands in the way only if it is the one wanted.
    pub rows: Result<Vec<Row>>,
}

/// Both formats are zip files, unless they have a password.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || is_an_encrypted_xlsx(bytes)
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn is_an_encrypted_xlsx(bytes: &[u8]) -> bool {
    let stream_name: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    bytes.starts_with(b"\xd0\xcf\x11\xe0") && holds(bytes, &stream_name)
}

/// The visible sheets that hold anything.
pub fn sheets_of_workbook(bytes: &[u8]) -> Result<Vec<NamedSheet>> {
    let has_a_password = Error::input("this workbook has a password")
        .with_remedy("open it, and save a copy with no password, or the names as CSV");
    if is_an_encrypted_xlsx(bytes) {
        return Err(has_a_password);
    }
    let parts = unpack_within_limit(bytes)?;
    if parts.get(ODS_MANIFEST).is_some_and(|manifest| holds(manifest, b":encryption-data")) {
        return Err(has_a_password);
    }
    let mut sheets = match parts.get(ODS_CELLS_PART) {
        Some(content) => {
            let layouts = layout::of_ods(content)?;
            check_size(layouts.iter().map(|layout| layout.cells).fold(0, usize::saturating_add))?;
            read_sheets(&mut Ods::new(Cursor::new(bytes)).map_err(unreadable)?, |book, place, name| {
                let layout = layouts.get(place).ok_or_else(|| unreadable("a sheet is missing"))?;
                rows_of_cells(ods_cells(book, name, layout)?, layout)
            })
        }
        None => read_sheets(&mut Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?, |book, place, name| {
            rows_of_cells(xlsx_cells(book, name)?, &layout::of_xlsx(&parts, place)?)
        }),
    };
    sheets.retain(|sheet| !sheet.rows.as_ref().is_ok_and(Vec::is_empty));
    Ok(sheets)
}

pub(super) fn unreadable(cause: impl Display) -> Error {
    Error::input(format!("this is not a readable .xlsx or .ods workbook: {}", quoted(&cause.to_string())))
        .with_remedy("open it, and save the names as CSV, .xlsx or .ods")
}

fn check_size(cells: usize) -> Result<()> {
    limits::at_most(cells, limits::WORKBOOK_CELLS, "or more cells")
        .map_err(|error| error.with_remedy("copy the class to a workbook of its own"))
}

fn unpack_within_limit(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut parts = BTreeMap::new();
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let mut contents = Vec::new();
        let room = limits::WORKBOOK_BYTES - unpacked;
        unpacked += part.take(room as u64 + 1).read_to_end(&mut contents).map_err(unreadable)?;
        limits::at_most(unpacked, limits::WORKBOOK_BYTES, "or more bytes in an unpacked workbook")?;
        parts.insert(name, contents);
    }
    Ok(parts)
}

fn read_sheets<'a, Book: Reader<Cursor<&'a [u8]>>>(
    book: &mut Book,
    rows: impl Fn(&mut Book, usize, &str) -> Result<Vec<Row>>,
) -> Vec<NamedSheet> {
    let listed = book.sheets_metadata().to_vec().into_iter().enumerate();
    listed
        .filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .take(limits::WORKBOOK_SHEETS)
        .map(|(place, sheet)| NamedSheet { rows: rows(book, place, &sheet.name), name: sheet.name })
        .collect()
}

fn ods_cells(book: &mut Ods<Cursor<&[u8]>>, name: &str, layout: &Layout) -> Result<Vec<Cell>> {
    fn placed<T: CellType + Display>(range: &Range<T>) -> impl Iterator<Item = Cell> {
        let (top, left) = range.start().unwrap_or_default();
        range
            .used_cells()
            .map(move |(row, column, value)| (top as usize + row, left as usize + column, value.to_string()))
    }
    let mut cells: Vec<Cell> = placed(&book.worksheet_range(name).map_err(unreadable)?).collect();
    if !layout.stores_values {
        let formulas = book.worksheet_formula(name).map_err(unreadable)?;
        cells.extend(placed(&formulas).map(|(row, column, _)| (row, column, UNSTORED.into())));
    }
    Ok(cells)
}

/// Cell by cell, since the whole range would be as large as its furthest cell makes it.
fn xlsx_cells(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Cell>> {
    let mut reader = book.worksheet_cells_reader(name).map_err(unreadable)?;
    let mut cells = Vec::new();
    let mut bytes = 0;
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(unreadable)? {
        let (row, column) = cell.pos;
        let text = match Data::from(cell.value) {
            Data::Empty if cell.formula.is_some() => UNSTORED.into(),
            value => value.to_string(),
        };
        bytes += text.len();
        limits::at_most(bytes, limits::TEXT_FILE_BYTES, "or more bytes of text in a sheet")?;
        if !text.is_empty() {
            cells.push((row as usize, column as usize, text));
        }
    }
    Ok(cells)
}

fn rows_of_cells(mut cells: Vec<Cell>, layout: &Layout) -> Result<Vec<Row>> {
    cells.sort();
    let mut rows = Vec::new();
    let mut hidden = 0;
    for in_one_row in cells.chunk_by(|one, next| one.0 == next.0) {
        let number = in_one_row[0].0 + 1;
        let mut row = Vec::new();
        for (_, column, text) in in_one_row {
            limits::at_most(column + 1, limits::TABLE_COLUMNS, "columns").at(Place::Row(number))?;
            row.resize(*column, String::new());
            row.push(text.clone());
        }
        if let Some(row) = row_of(number, &row)? {
            let is_hidden = layout.hides(number - 1);
            hidden += usize::from(is_hidden);
            rows.push(Row { is_hidden, ..row });
            limits::at_most(hidden, limits::HIDDEN_ROWS, "or more hidden rows")?;
            check_row_count(rows.len() - hidden)?;
        }
    }
    fill_down(&mut rows, layout);
    Ok(rows)
}

/// Gives each row that a merged cell covers that cell's text, as a reader of the sheet would.
fn fill_down(rows: &mut [Row], layout: &Layout) {
    for (column, covered) in &layout.merged_down {
        let first = rows.partition_point(|row| row.number <= covered.start);
        let Some((top, below)) = rows[first..].split_first_mut() else { continue };
        let text = top.cell(*column);
        if top.number != covered.start + 1 || text.is_empty() || text.chars().count() > limits::TITLE_CHARS {
            continue;
        }
        let is_open = |row: &&mut Row| row.number <= covered.end && row.cell(*column).is_empty();
        for row in below.iter_mut().take_while(is_open) {
            row.set(*column, text);
            row.merged.push(*column);
        }
    }
}
