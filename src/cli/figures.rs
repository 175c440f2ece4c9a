//! `pebblepress figures`

use std::path::PathBuf;

use pebblepress::{FigureListJob, Markup, Output, Result};

use super::table_folder::TablesFlag;
use super::{Common, console, named};

/// Draw all of an article's figures from one YAML file, in one style
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress template article
  pebblepress figures article.yaml -o figure.pdf --alt-text
  pebblepress figures article.yaml --include markdown")]
pub struct Args {
    /// The list of figures
    #[arg(value_name = "FILE")]
    source: PathBuf,
    /// NAME.svg, .pdf or .png makes NAME-1, NAME-2 and so on, or ends with a figure's own `name` [default: the list's name, as SVG]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also print each figure's alt text
    #[arg(long)]
    alt_text: bool,
    /// Also print the lines that include the figures in an article; captions go there, not in the pictures
    #[arg(long, value_name = "MARKUP", value_parser = named(Markup::ALL), conflicts_with = "alt_text")]
    include: Option<Markup>,
    #[command(flatten)]
    tables: TablesFlag,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let job = FigureListJob::new(args.source).page(common.page()).captions_apart(args.include.is_some());
    let tables = args.tables.tables();
    let output = common.run(|context| job.run(&context.tables(&tables)))?;
    if let Some(markup) = args.include {
        return deliver_and_include(common, &output, markup, args.output, job.file_name());
    }
    let path = args.output.unwrap_or_else(|| job.file_name());
    common.deliver(&output, &path)?;
    if args.alt_text {
        for figure in output.documents() {
            let alt_text = figure.alt_text();
            console::print_line(&format!("{}: {alt_text}", figure.name_beside(&path).display()))?;
        }
    }
    Ok(())
}

/// Writes the figures, and prints the lines that include them. All other words go to standard error.
pub fn deliver_and_include(
    common: &Common,
    output: &Output,
    markup: Markup,
    chosen: Option<PathBuf>,
    usual: PathBuf,
) -> Result<()> {
    let path =
        chosen.unwrap_or_else(|| if markup == Markup::Latex { usual.with_extension("pdf") } else { usual });
    let lines = output.documents().iter().map(|figure| figure.include(markup, &path));
    let text = lines.collect::<Result<Vec<String>>>()?.join("\n");
    console::keep_output_for_data();
    common.deliver(output, &path)?;
    let notes = output.documents().iter().filter_map(|figure| figure.note_on_including(markup, &path));
    common.tell_notes(&Vec::from_iter(notes))?;
    console::print_data(text.as_bytes())
}
