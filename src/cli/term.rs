//! `pebblepress term`

use std::path::PathBuf;

use pebblepress::{HistoryJob, Result};

use super::{Common, Given};

/// Print a class's marks on one page, with the kinds that need teaching again
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress term 5b.yaml
  pebblepress term 5b.yaml --from-marks week6.csv -o term.pdf")]
pub struct Args {
    /// The class's history, from `puzzles --history`
    history: PathBuf,
    /// The file to write: .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// First keep the marks of this grid in the history, without dealing new sheets; may be repeated
    #[arg(long, value_name = "FILE")]
    from_marks: Vec<PathBuf>,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let job =
        HistoryJob::new(&args.history).page(common.page()).given(&args.from_marks, HistoryJob::from_marks);
    let mut outputs = common.outputs();
    let reserved = if args.from_marks.is_empty() { None } else { Some(outputs.reserve(&args.history)?) };
    let output = common.run(|context| job.term(context))?;
    outputs.add_documents(&args.output.unwrap_or_else(|| job.file_name()), output.documents())?;
    if let Some((reserved, text)) = reserved.as_ref().zip(output.history()) {
        outputs.update(reserved, text)?;
    }
    outputs.commit()?;
    common.tell_notes(output.notes())
}
