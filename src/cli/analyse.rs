//! `pebblepress analyse`

use std::path::PathBuf;

use pebblepress::{AnalyseJob, Game, Result};

use super::console::{self, print_line};
use super::outputs::{Format, has_extension, is_standard_output, markup_of};
use super::table_folder::TablesFlag;
use super::{Common, bad_request, named};

/// Go through a recorded game, and explain each move that gave away a win or a draw
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress analyse shax shax-game
  pebblepress analyse shisima shisima-game -o commented.txt
  pebblepress analyse shax shax-game -o turning-points.pdf")]
pub struct Args {
    #[arg(value_parser = named(Game::ALL))]
    game: Game,
    /// A game record's file, or shax-game or shisima-game
    #[arg(value_name = "FILE")]
    record: PathBuf,
    /// Write the record with comments (.txt, or - for standard output), or an article with figures (.pdf, .svg, .png, .md, .tex)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Answer with one line of JSON for each move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tables: TablesFlag,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let markup = args.output.as_deref().and_then(markup_of);
    let is_for_pages =
        markup.is_some() || args.output.as_deref().is_some_and(|path| Format::of(path).is_ok());
    let is_piped = !is_for_pages && args.output.as_deref().is_some_and(is_standard_output);
    if let Some(path) = &args.output
        && !is_for_pages
    {
        let is_named_as_a_record = path.extension().is_none()
            || path.extension() == args.record.extension()
            || ["txt", "pgn"].iter().any(|extension| has_extension(path, extension));
        if !is_named_as_a_record {
            return Err(bad_request(format!("an analysis cannot be written as {}", path.display()))
                .with_remedy("end its name with .txt for a record, or with .pdf, .svg, .png, .md or .tex for an article"));
        }
    }
    if args.json && is_piped {
        return Err(bad_request("standard output holds the JSON or the record")
            .with_remedy("write the record to a file"));
    }
    if !is_for_pages {
        common.note_unused(
            &["--paper", "--title", "--large-print", "--font", "--dpi"],
            "no pages are asked for with -o",
        );
    }
    let tables = args.tables.tables();
    let job = AnalyseJob::new(args.game, &args.record).page(common.page()).pages(is_for_pages).markup(markup);
    let analysis = common.run(|context| job.run(&context.tables(&tables)))?;
    common.tell_notes(analysis.notes())?;
    if args.json {
        analysis.moves().iter().try_for_each(|judged| print_line(&judged.to_json()))?;
        console::keep_output_for_data();
    } else if !is_piped {
        print_line(&analysis.to_string())?;
    }
    match (&args.output, analysis.pages()) {
        (Some(path), Some(pages)) => common.deliver(pages, path),
        (Some(path), None) => {
            // The comments may go back into the record's own file, whose earlier text is then kept beside it.
            common.inputs.forget(&args.record);
            let mut outputs = common.outputs();
            outputs.add_file(path, analysis.to_record(), &[])?;
            outputs.commit()
        }
        (None, _) => Ok(()),
    }
}
