//! Reading a class list, apart from printing, so that the names can be checked first.

use std::path::PathBuf;

use super::sources::Sources;
use super::{Context, Note};
use crate::builder::builder;
use crate::error::{At, Error, Place, Result, Setting, phrase, quoted};
use crate::game::joined;
use crate::input::keyword;
use crate::input::table::{Row, is_workbook, rows_of_text, sheets_of_workbook, to_csv};
use crate::limits;
use crate::puzzle::{Namesakes, Pupil};
use crate::roster::{self, Choices, Roster, RowNumbers};

builder! {
    /// Reads the pupils, with any level, language and large print, from a class list, for [`PuzzlesJob::pupils`](crate::PuzzlesJob::pupils).
    /// The list is text, CSV, .xlsx or .ods.
    ClassListJob(source: PathBuf) versioned by format {
        /// Adds a column that holds the names, by its heading or its number from 1. Several are joined.
        add name_column: String,
        /// The rows that are pupils, such as `2-31,33`, in place of the rules that find them.
        some rows: String,
        /// A workbook's sheet, by name. It is needed only if several hold anything.
        some sheet: String,
    }
}

/// The pupils on a class list, and how they were found.
#[derive(Clone, Debug)]
pub struct ClassList {
    pupils: Vec<Pupil>,
    notes: Vec<Note>,
}

impl ClassList {
    /// A class list of these pupils, which a spreadsheet opens and [`ClassListJob`] reads back.
    pub fn to_csv(pupils: &[Pupil]) -> Result<Vec<u8>> {
        let yes_or_no = |need: Option<bool>| joined(need.map(|is_so| if is_so { "yes" } else { "no" }), "");
        let mut rows = vec![["Name", "Level", "Language", "Large print", "Text"].map(String::from).to_vec()];
        for pupil in pupils {
            rows.push(vec![
                pupil.name.clone(),
                joined(pupil.level, ""),
                joined(pupil.language, ""),
                yes_or_no(pupil.large_print),
                yes_or_no(pupil.text),
            ]);
        }
        to_csv(&rows)
    }

    /// The pupils, in the list's order. There is at least one.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// How the list was read, and each row that was left out, for the user to check.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl ClassListJob {
    /// Reads the list.
    pub fn run(&self, context: &Context<'_>) -> Result<ClassList> {
        let sources = Sources::new(context);
        let rows = self.rows.as_deref().map(str::parse).transpose();
        let rows = rows.at(Place::Setting(Setting::Rows))?;
        let bytes = sources.bytes(&self.source, limits::TEXT_FILE_BYTES)?;
        // A list that `to_csv` wrote has only pupils, whatever their names are like.
        let is_as_written = bytes.starts_with(&ClassList::to_csv(&[])?);
        let rows = rows.or(is_as_written.then(RowNumbers::below_the_first));
        let choices = Choices { columns: &self.name_column, rows, is_a_workbook: is_workbook(&bytes) };
        let in_file = |error: Error| error.at(Place::file(&self.source));
        let table = if choices.is_a_workbook {
            self.chosen_sheet(&bytes).map_err(in_file)?
        } else {
            if self.sheet.is_some() {
                sources.no_effect(Setting::Sheet, "the class list is text, not a workbook");
            }
            rows_of_text(&sources.decode(&self.source, &bytes)?).map_err(in_file)?
        };
        let roster = roster::read(&table, &choices).map_err(in_file)?;
        for (theirs, ours) in &roster.near_misses {
            sources.warn(format!("the column {} is not used; to use it, head it `{ours}`", quoted(theirs)));
        }
        for doubt in &roster.doubts {
            sources.warn(doubt.clone());
        }
        let mut notes = sources.into_notes();
        notes.extend(self.account_of(&roster).into_iter().map(Note::telling));
        notes.extend(roster.note_on_other_columns.map(Note::telling));
        Ok(ClassList { pupils: roster.pupils, notes })
    }

    fn chosen_sheet(&self, bytes: &[u8]) -> Result<Vec<Row>> {
        let mut sheets = sheets_of_workbook(bytes)?;
        let names = joined(sheets.iter().map(|sheet| quoted(&sheet.name)), ", ");
        let remedy = phrase!["add ", Setting::Sheet, format!(" with one of {names}")];
        if let Some(wanted) = &self.sheet {
            let found = sheets.into_iter().find(|sheet| keyword(&sheet.name) == keyword(wanted));
            let missing = Error::input(format!("there is no sheet {} with anything on it", quoted(wanted)));
            return found.ok_or(missing.with_remedy(remedy))?.rows;
        }
        if sheets.len() > 1 {
            return Err(Error::input("it is not clear which sheet holds the class").with_remedy(remedy));
        }
        sheets.pop().map_or(Ok(Vec::new()), |only| only.rows)
    }

    fn account_of(&self, roster: &Roster) -> Vec<String> {
        let noun = if roster.columns.len() == 1 { "column" } else { "columns" };
        let from = format!("from {} ({noun} {})", self.source.display(), roster.columns.join(" and "));
        let names: Vec<&str> = roster.pupils.iter().map(|pupil| pupil.name.as_str()).collect();
        let mut account = vec![match &names[..] {
            [first, .., last] => format!("Read {} pupils {from}, from {first} to {last}.", names.len()),
            only => format!("Read 1 pupil {from}: {}.", only.concat()),
        }];
        if let needs @ [_, ..] = &roster.needs()[..] {
            account.push(format!("Of those: {}.", needs.join(", ")));
        }
        let class = Namesakes::new(&roster.pupils);
        for (index, name) in names.iter().enumerate() {
            if class.called(name).get(1) == Some(&index) {
                account.push(format!(
                    "More than one pupil is called {name}: add an initial to tell their pages apart."
                ));
            }
        }
        if !roster.hidden.is_empty() {
            account.push(format!(
                "Left out the rows that are hidden or filtered out: {}.",
                roster::ranges(&roster.hidden)
            ));
        }
        for row in &roster.left_out {
            account.push(format!("Left out row {} ({}): {}", row.row, row.reason, quoted(&row.text)));
        }
        account
    }
}
