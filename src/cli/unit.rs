//! `pebblepress unit`

use std::fs;
use std::path::{Path, PathBuf};

use pebblepress::{Error, ErrorKind, Result, UnitJob};

use super::class::ClassFlags;
use super::outputs::is_standard_output;
use super::{Common, Given, bad_request};

/// Write a folder ready to teach: six weeks of lessons, slides and graded sheets, a kit, a test and a letter for home
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress unit shisima -o unit/
  pebblepress unit shax --roster class.csv --save-paper -o term/
  pebblepress unit shax --roster class.csv --save-paper -o term/ --pupil Amina
  pebblepress template shax-unit -o my-unit.yaml
  pebblepress unit my-unit.yaml")]
pub struct Args {
    /// shax, shisima, or your own unit file
    #[arg(value_name = "GAME_OR_FILE")]
    source: PathBuf,
    /// The folder to write, which is made if need be [default: the unit's name]
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    #[command(flatten)]
    class: ClassFlags,
    /// Start each pupil on a fresh leaf, for double-sided printing
    #[arg(long)]
    duplex: bool,
    /// Use about half the paper, double-sided: a lesson and its homework on one leaf, and some pages shared in pairs
    #[arg(long)]
    save_paper: bool,
    /// Add just this pupil's pages to the folder, for a lost sheet or a newcomer
    #[arg(long, value_name = "NAME")]
    pupil: Option<String>,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let job = UnitJob::new(args.source)
        .page(common.page())
        .seed(common.seed)
        .duplex(args.duplex)
        .save_paper(args.save_paper)
        .given(&args.pupil, UnitJob::pupil)
        .pupils(args.class.pupils(common)?);
    let folder = args.output.unwrap_or_else(|| job.folder_name());
    let is_a_file = folder.is_file() || super::outputs::Format::of(&folder).is_ok();
    if is_a_file || is_standard_output(&folder) {
        return Err(bad_request(format!(
            "a unit is a folder of PDFs, and {} names a file",
            folder.display()
        ))
        .with_remedy("give -o a folder's name, such as unit/"));
    }
    let output = common.run(|context| job.run(context))?;
    make_folder(&folder)?;
    let mut outputs = common.outputs();
    if args.pupil.is_some() {
        outputs.add_in_folder(&folder, output.documents(), &[])?;
        outputs.commit()?;
        return common.tell_notes(output.notes());
    }
    let overview = folder.join(output.documents()[0].name());
    let of_an_earlier_unit = if overview.exists() { UnitJob::possible_file_names() } else { Vec::new() };
    outputs.add_in_folder(&folder, output.documents(), &of_an_earlier_unit)?;
    outputs.unannounced().commit()?;
    common.tell_notes(output.notes())?;
    common.tell(&format!(
        "Wrote {} files. Start with {}: it says what to print.",
        output.documents().len(),
        overview.display()
    ))
}

fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| {
        Error::new(ErrorKind::Write, format!("cannot make the folder {}: {error}", folder.display()))
            .with_remedy("choose a place where you may write")
    })
}
