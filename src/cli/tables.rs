//! `pebblepress tables`

use std::path::{Path, PathBuf};

use pebblepress::{
    BuildTablesJob, CheckPuzzlesJob, CheckTablesJob, FullBoardsJob, Kind, ListTablesJob, MinePuzzlesJob,
    OpeningsJob, Result, Tables, limits,
};

use super::console::print_line;
use super::table_folder::{TableFolder, TablesFlag};
use super::{Common, Given, bad_request, count_up_to};

/// Make, list or check shax's solved tables, for solve, analyse and play
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress tables build --pieces 7 --tables small
  pebblepress tables list --tables small
  pebblepress tables check --tables small")]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    tables: TablesFlag,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Solve the tables that are not there yet; after an interrupt, run it again to go on
    Build {
        /// The most pieces on the board, both sides together; 22 makes all [default: 12, about a minute]
        #[arg(long, value_name = "N")]
        pieces: Option<usize>,
    },
    /// Show each table's wins, draws and losses for the side to move
    List {
        /// One line of JSON for each table
        #[arg(long)]
        json: bool,
    },
    /// Read every table against its checksums, and test its values with the rules' own moves
    Check {
        /// How many positions of each table to test [default: 1000]
        #[arg(long, value_name = "N", value_parser = count_up_to(limits::TABLE_SAMPLES))]
        samples: Option<usize>,
    },
    /// Make anew the built-in file of the value of every full board, from the largest table
    #[command(hide = true)]
    FullBoards {
        /// The file to write
        #[arg(short, long, value_name = "FILE", default_value = "full_boards.bin")]
        output: PathBuf,
    },
    /// Make anew the built-in file of the values of the first placements, from those of the full boards
    #[command(hide = true)]
    Openings {
        /// The file to write
        #[arg(short, long, value_name = "FILE", default_value = "openings.bin")]
        output: PathBuf,
    },
    /// Make anew the built-in store of shax puzzles: play games, and keep what all the tables judge worth printing
    #[command(hide = true)]
    MinePuzzles {
        /// Mine only these kinds, and keep the others as they are built in
        #[arg(long, value_name = "KINDS", value_delimiter = ',')]
        kind: Vec<Kind>,
        /// The file to write
        #[arg(short, long, value_name = "FILE", default_value = "store.bin")]
        output: PathBuf,
    },
    /// Prove every puzzle of a store again, and judge it by all the tables
    #[command(hide = true)]
    CheckPuzzles {
        /// A file that mine-puzzles made [default: the built-in store]
        file: Option<PathBuf>,
    },
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let no_folder =
        || bad_request("there is no cache folder for the tables").with_remedy("name a folder with --tables");
    let folder = args.tables.folder().ok_or_else(no_folder)?;
    let tables = Tables::new(folder.clone());
    let action = args.action.unwrap_or(Action::List { json: false });
    if !matches!(action, Action::Check { .. }) {
        common.note_unused(&["--seed"], "this command has no use for it");
    }
    match action {
        Action::Build { pieces } => build(BuildTablesJob::new().pieces(pieces), &folder, &tables, common),
        Action::List { json } => list(json, &folder, &tables, common),
        Action::Check { samples } => {
            let job = CheckTablesJob::new().samples(samples).seed(common.seed);
            let passed = common.run(|context| job.run(&context.tables(&tables)))?;
            common.tell(&format!("{} in {}: no fault found.", counted(passed), folder.0.display()))
        }
        Action::FullBoards { output } => {
            save(&output, common.run(|context| FullBoardsJob::new().run(&context.tables(&tables)))?, common)
        }
        Action::Openings { output } => {
            common.outputs().check(&output)?;
            save(&output, common.run(|context| OpeningsJob::new().run(context))?, common)
        }
        Action::MinePuzzles { kind, output } => {
            common.outputs().check(&output)?;
            let job = MinePuzzlesJob::new().given(kind, MinePuzzlesJob::kind);
            save(&output, common.run(|context| job.run(&context.tables(&tables)))?, common)
        }
        Action::CheckPuzzles { file } => {
            let job = CheckPuzzlesJob::new().given(file, CheckPuzzlesJob::file);
            let passed = common.run(|context| job.run(&context.tables(&tables)))?;
            common.tell(&format!("{passed} puzzles: each is sound, and worth printing."))
        }
    }
}

fn save(path: &Path, bytes: Vec<u8>, common: &Common) -> Result<()> {
    let mut outputs = common.outputs();
    outputs.add_file(path, bytes, &[])?;
    outputs.commit()
}

fn counted(tables: usize) -> String {
    format!("{tables} {}", if tables == 1 { "table" } else { "tables" })
}

fn build(job: BuildTablesJob, folder: &TableFolder, tables: &Tables, common: &Common) -> Result<()> {
    let place = folder.0.display();
    let needs = common.run(|context| job.needs(&context.tables(tables)))?;
    if needs.tables > 0 {
        let size = |bytes: u64| format!("{} MB", bytes.div_ceil(1_000_000));
        common.tell(&format!(
            "Building {} in {place}, with {:.1} million positions. They need up to {} of disk and {} of memory.",
            counted(needs.tables),
            needs.positions as f64 / 1e6,
            size(needs.disk_bytes),
            size(needs.memory_bytes)
        ))?;
    }
    let _reserved = if needs.tables > 0 { Some(folder.reserve_for_building(common.quiet)?) } else { None };
    common.run(|context| job.run(&context.tables(tables)))?;
    common.tell(&format!("Every table of up to {} pieces is in {place}.", needs.pieces))
}

fn list(json: bool, folder: &TableFolder, tables: &Tables, common: &Common) -> Result<()> {
    let listed = common.run(|context| ListTablesJob::new().run(&context.tables(tables)))?;
    if json {
        return listed.iter().try_for_each(|counts| print_line(&counts.to_json()));
    }
    if !listed.is_empty() {
        print_line("mover  other         wins        draws       losses")?;
    }
    for row in &listed {
        print_line(&format!(
            "{:5}  {:5}  {:11}  {:11}  {:11}",
            row.mover, row.other, row.wins, row.draws, row.losses
        ))?;
    }
    let advice = if listed.is_empty() { " Make some with: pebblepress tables build" } else { "" };
    common.tell(&format!("{} in {}.{advice}", counted(listed.len()), folder.0.display()))
}
