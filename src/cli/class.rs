//! The flags that name a class list, for every command that prints for a class.

use std::path::PathBuf;

use pebblepress::{ClassListJob, Pupil, Result};

use super::{Common, Given};

#[derive(clap::Args)]
pub struct ClassFlags {
    /// Print for each name in a class list (text, CSV, .xlsx or .ods), by its Level, Language, Large print and Text columns
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The class list's column of names, by heading or number; two are joined
    #[arg(long, value_name = "COLUMN", value_delimiter = ',', requires = "roster")]
    name_column: Vec<String>,
    /// The class list's rows that are pupils, such as 2-31,33 [default: found by the manual's rules]
    #[arg(long, value_name = "LIST", requires = "roster")]
    rows: Option<String>,
    /// The workbook's sheet that has the class
    #[arg(long, value_name = "NAME", requires = "roster")]
    sheet: Option<String>,
}

impl ClassFlags {
    /// Reads the list, and says how it was read. With no list there are no pupils.
    pub fn pupils(&self, common: &Common) -> Result<Vec<Pupil>> {
        let Some(path) = &self.roster else { return Ok(Vec::new()) };
        let job = ClassListJob::new(path)
            .given(&self.name_column, ClassListJob::name_column)
            .given(&self.rows, ClassListJob::rows)
            .given(&self.sheet, ClassListJob::sheet);
        let class = common.run(|context| job.run(context))?;
        common.tell_notes(class.notes())?;
        Ok(class.pupils().to_vec())
    }
}
