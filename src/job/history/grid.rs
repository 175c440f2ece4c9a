//! The grid of marks: written for a run's pupils, filled in by their teacher, and entered in the history.

use std::cmp::Reverse;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::file::{PastSheet, Run};
use super::score::Score;
use crate::error::{At, Error, Place, Result, Setting, phrase, quoted};
use crate::input::keyword;
use crate::input::table::{
    Row, UNSTORED, is_workbook, rows_in_hand, rows_of_text, sheets_of_workbook, to_csv,
};
use crate::job::sources::Sources;
use crate::limits;
use crate::puzzle::Namesakes;

const NAME: &str = "Name";
const SHEET: &str = "Sheet";
const TOTAL: &str = "Total";
/// The last heading, whose column is the teacher's own. A number and a bracket end it.
const NOTES: &str = "Notes (marks format";
const FORMAT: &str = "1";
/// Before a code, as in the sheet's footer. A spreadsheet would take a bare `3E46` for a number.
const SET: &str = "Set";

/// A run's pupils and questions, to fill in with marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MarkGrid {
    /// The run's title, if it had one of its own.
    #[serde(default)]
    pub title: Option<String>,
    /// The headings, and then for each pupil: the name, the sheet's code, each question, the total, and notes.
    pub rows: Vec<Vec<String>>,
}

impl MarkGrid {
    /// As a file that any spreadsheet program opens.
    pub fn to_csv(&self) -> Result<Vec<u8>> {
        to_csv(&self.rows)
    }

    /// With any marks that the run has. There is none if its sheets have no names.
    pub(super) fn of(run: &Run) -> Option<Self> {
        let questions = run.sheets.iter().map(|sheet| run.worth(sheet).len()).max()?;
        let numbers = (1..=questions).map(|number| number.to_string());
        let last = [TOTAL.into(), format!("{NOTES} {FORMAT})")];
        let mut rows: Vec<Vec<String>> =
            vec![[NAME.into(), SHEET.into()].into_iter().chain(numbers).chain(last).collect()];
        for sheet in &run.sheets {
            let mut row = vec![sheet.name()?.to_string(), format!("{SET} {}", sheet.code())];
            if let Some(Score::Each(marks)) = &sheet.marks {
                row.extend(marks.iter().map(usize::to_string));
            }
            row.resize(rows[0].len(), String::new());
            if let Some(whole @ (Score::Away | Score::Total(_))) = &sheet.marks {
                row[2 + questions] = whole.to_string();
            }
            rows.push(row);
        }
        Some(Self { title: run.look.page.title.clone(), rows })
    }
}

/// Enters the marks of these grids and then of these files, and gives the place of each one's run.
pub fn enter_marks(
    sources: &Sources<'_>,
    files: &[PathBuf],
    typed: &[MarkGrid],
    runs: &mut [Run],
) -> Result<Vec<usize>> {
    let mut entered = Vec::new();
    for grid in typed {
        let place = enter(&rows_in_hand(&grid.rows)?, RowNumbers::Unseen, runs);
        entered.push(place.at(Place::Setting(Setting::TypedMarks))?);
    }
    for path in files {
        let bytes = sources.bytes(path, limits::TEXT_FILE_BYTES)?;
        let rows = if is_workbook(&bytes) {
            rows_of_workbook(&bytes)
        } else {
            rows_of_text(&sources.decode(path, &bytes)?)
        };
        entered.push(rows.and_then(|rows| enter(&rows, RowNumbers::Seen, runs)).at(Place::file(path))?);
    }
    Ok(entered)
}

fn rows_of_workbook(bytes: &[u8]) -> Result<Vec<Row>> {
    let mut sheets = sheets_of_workbook(bytes)?;
    sheets.retain(|sheet| {
        sheet.rows.as_ref().map_or(true, |rows| rows.iter().any(|row| Columns::of(row).is_some()))
    });
    if let [first, second, ..] = &sheets[..] {
        return Err(Error::input(format!(
            "the sheets {} and {} both hold marks",
            quoted(&first.name),
            quoted(&second.name)
        ))
        .with_remedy("save the one that you mean as CSV"));
    }
    sheets.pop().map_or(Ok(Vec::new()), |only| only.rows)
}

struct Columns<'a> {
    headings: &'a Row,
    name: usize,
    sheet: usize,
}

impl<'a> Columns<'a> {
    fn of(headings: &'a Row) -> Option<Self> {
        Some(Self { headings, name: find(headings, NAME)?, sheet: find(headings, SHEET)? })
    }

    fn check_format(&self) -> Result<()> {
        let stated = self.headings.filled().find_map(|heading| heading.strip_prefix(NOTES));
        match stated.map(|number| number.trim_matches([' ', ')'])) {
            None | Some(FORMAT) => Ok(()),
            Some(other) => Err(Error::input(format!("this grid is in format {}", quoted(other)))
                .with_remedy("use a newer pebblepress")
                .at(Place::Row(self.headings.number))),
        }
    }

    fn questions(&self) -> usize {
        self.headings.filled().filter(|heading| heading.parse::<usize>().is_ok()).count()
    }

    fn code(&self, row: &Row) -> String {
        row.cell(self.sheet).split(' ').next_back().unwrap_or_default().to_uppercase()
    }

    fn score(&self, row: &Row, worth: &[usize]) -> Result<Option<Score>> {
        let cell = |heading: &str| find(self.headings, heading).map(|column| row.cell(column));
        let each: Vec<Option<&str>> = (1..=worth.len()).map(|number| cell(&number.to_string())).collect();
        let marks: Vec<&str> = each.iter().map(|cell| cell.unwrap_or_default()).collect();
        if let Some(missing) = each.iter().position(Option::is_none)
            && marks.iter().any(|mark| !mark.is_empty())
        {
            return Err(
                Error::input(format!("no column is headed {}", missing + 1)).with_remedy("put it back")
            );
        }
        // A sum that no spreadsheet has worked out says nothing.
        Score::of_cells(&marks, cell(TOTAL).filter(|&total| total != UNSTORED).unwrap_or_default(), worth)
    }
}

fn find(headings: &Row, heading: &str) -> Option<usize> {
    headings.cells.iter().position(|cell| keyword(cell) == keyword(heading))
}

/// Whether the teacher has the rows' numbers before them, as in a spreadsheet.
#[derive(Clone, Copy)]
enum RowNumbers {
    Seen,
    Unseen,
}

fn enter(rows: &[Row], numbers: RowNumbers, runs: &mut [Run]) -> Result<usize> {
    let Some(columns) = rows.iter().find_map(Columns::of) else {
        return Err(Error::input(format!(
            "no row has the headings `{NAME}` and `{SHEET}`, so this is not a grid of marks"
        ))
        .with_remedy(phrase!["fill in the file from ", Setting::Marks]));
    };
    columns.check_format()?;
    let rows: Vec<&Row> = rows.iter().filter(|row| row.number > columns.headings.number).collect();
    let place = run_of(&rows, &columns, runs)?;
    let run = &mut runs[place];
    let class = Namesakes::new(&run.pupils());
    let mut has_a_row = vec![false; run.sheets.len()];
    let mut scores = Vec::new();
    for row in rows {
        let (name, code) = (row.cell(columns.name), columns.code(row));
        let in_row = |error: Error| match numbers {
            RowNumbers::Seen => error.at(Place::Row(row.number)),
            RowNumbers::Unseen => error,
        };
        let mut theirs = class.called(name);
        if theirs.is_empty() {
            let names: Vec<&str> = run.sheets.iter().filter_map(PastSheet::name).collect();
            let unknown =
                Error::input(format!("nobody called {} had a sheet in run {}", quoted(name), place + 1));
            let nearest = names
                .iter()
                .min_by_key(|known| strsim::levenshtein(known, name))
                .copied()
                .unwrap_or_default();
            return Err(in_row(unknown.with_remedy(format!(
                "spell the name as on the sheet, such as {}, or delete the row",
                quoted(nearest)
            ))));
        }
        theirs.retain(|&sheet| code.is_empty() || run.sheets[sheet].code() == code);
        if theirs.is_empty() {
            return Err(in_row(of_another_run(name, &code)));
        }
        let Some(sheet) = theirs.into_iter().find(|&sheet| !has_a_row[sheet]) else {
            return Err(in_row(
                Error::input(format!("{} has a row already", quoted(name))).with_remedy("delete one of them"),
            ));
        };
        has_a_row[sheet] = true;
        let score = columns.score(row, &run.worth(&run.sheets[sheet])).at(Place::Part(quoted(name)));
        scores.extend(score.map_err(in_row)?.map(|score| (sheet, score)));
    }
    if scores.is_empty() {
        return Err(
            Error::input("no marks have been filled in").with_remedy("fill them in, and save the file")
        );
    }
    // An empty row takes away no mark that was entered before.
    for sheet in &mut run.sheets {
        sheet.marks.get_or_insert(Score::Away);
    }
    for (sheet, score) in scores {
        run.sheets[sheet].marks = Some(score);
    }
    Ok(place)
}

/// The run that has the most of the grid's sheets, and of those the one with least else.
fn run_of(rows: &[&Row], columns: &Columns<'_>, runs: &[Run]) -> Result<usize> {
    let Some(first) = rows.first() else {
        return Err(Error::input("the grid has no pupils")
            .with_remedy(phrase!["fill in the file from ", Setting::Marks]));
    };
    let given: Vec<(String, String)> =
        rows.iter().map(|row| (keyword(row.cell(columns.name)), columns.code(row))).collect();
    let is_given =
        |sheet: &&PastSheet| sheet.name().is_some_and(|name| given.contains(&(keyword(name), sheet.code())));
    let likeness = |run: &Run| {
        let matched: Vec<&PastSheet> = run.sheets.iter().filter(is_given).collect();
        // A test of the same puzzles has one question more.
        let has_its_questions = run.worth(matched.first()?).len() == columns.questions();
        Some((matched.len(), has_its_questions, Reverse(run.sheets.len())))
    };
    let likenesses: Vec<_> = runs.iter().map(likeness).collect();
    let best = likenesses.iter().flatten().max();
    let mut places = (0..runs.len()).filter(|&place| best.is_some() && likenesses[place].as_ref() == best);
    match (places.next(), places.next()) {
        (Some(place), None) => Ok(place),
        (Some(one), Some(other)) => Err(Error::input(format!(
            "runs {} and {} have the same sheets, so these marks could be for either",
            one + 1,
            other + 1
        ))
        .with_remedy("delete one of those runs from the history")),
        (None, _) => {
            Err(of_another_run(first.cell(columns.name), &columns.code(first)).at(Place::Row(first.number)))
        }
    }
}

fn of_another_run(name: &str, code: &str) -> Error {
    Error::input(format!(
        "this row is for another run: the history does not give {} the set {}",
        quoted(name),
        quoted(code)
    ))
    .with_remedy(phrase!["check that the grid and the history are this class's"].or_also(phrase![
        "; after a swap, get a new grid with ",
        Setting::Reprint,
        " and ",
        Setting::Marks
    ]))
}
