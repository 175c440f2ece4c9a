//! `pebblepress solve`

use std::path::PathBuf;

use pebblepress::{Game, Place, Result, SolveJob, Tables, limits, text_board};

use super::table_folder::TablesFlag;
use super::{Common, Given, console, count_up_to, named};

/// Say whether a position is won, drawn or lost, and find its shortest forced win
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress solve shax \"black: a1 d1 g4; white: b2 d2 f4; turn: black\" --within 5
  pebblepress solve shax --record shax-game --after 10 --each
  pebblepress solve shisima start --json")]
pub struct Args {
    #[arg(value_parser = named(Game::ALL))]
    game: Game,
    /// The position, or - to read one on each line of standard input [default: start]
    #[arg(conflicts_with = "record")]
    position: Option<String>,
    /// Take the position from a game record's file, or shax-game or shisima-game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Take the record after this many single moves [default: all]
    #[arg(long, value_name = "N", requires = "record")]
    after: Option<usize>,
    /// Look for wins of up to this many of the solver's moves [default: 7 in shax; Shisima is solved outright]
    #[arg(long, value_name = "N", value_parser = count_up_to(limits::SEARCH_DEPTH.into()))]
    within: Option<usize>,
    /// Also list every irmaan that stands
    #[arg(long)]
    irmaan: bool,
    /// Also give the result of every legal move
    #[arg(long)]
    each: bool,
    /// Also give the move that the hard player would make
    #[arg(long)]
    suggest: bool,
    /// Answer with one line of JSON for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tables: TablesFlag,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let tables = args.tables.tables();
    if args.position.as_deref().map(str::trim) != Some("-") {
        return answer(&args, common, &tables, args.position.as_deref());
    }
    for (number, line) in (1..).zip(console::lines(common.encoding)) {
        let answered = line.and_then(|line| {
            if line.trim().is_empty() { Ok(()) } else { answer(&args, common, &tables, Some(&line)) }
        });
        answered.map_err(|error| error.at(Place::Line(number)).at(Place::Part("standard input".into())))?;
    }
    Ok(())
}

fn answer(args: &Args, common: &Common, tables: &Tables, position: Option<&str>) -> Result<()> {
    let job = SolveJob::new(args.game)
        .after(args.after)
        .within(args.within.map(|moves| moves as u8))
        .irmaan(args.irmaan)
        .each(args.each)
        .suggest(args.suggest)
        .seed(common.seed)
        .no_jare(common.no_jare)
        .given(position, SolveJob::position)
        .given(&args.record, SolveJob::record);
    let report = common.run(|context| job.run(&context.tables(tables)))?;
    common.tell_notes(report.notes())?;
    if args.json {
        return console::print_line(&report.to_json());
    }
    let position = report.position();
    console::print_line(&format!("{}\n\n{position}\n{report}\n", text_board(&position)))
}
