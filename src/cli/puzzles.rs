//! `pebblepress puzzles`

use std::path::PathBuf;

use pebblepress::{Game, Idea, Kind, Level, PuzzlesJob, Result, limits};

use super::class::ClassFlags;
use super::outputs::{has_extension, is_standard_output};
use super::print::PageFlags;
use super::{Common, Given, bad_request, console, count_up_to, named};

/// Make a sheet of proved puzzles, with its key
#[derive(clap::Args)]
#[command(after_help = format!("{}
Examples:
  pebblepress puzzles shax
  pebblepress puzzles shax --kind win-in-2,irmaan --count 12 -o week3.pdf --save week3.yaml
  pebblepress puzzles shax --idea two-threats,open-and-close --hints
  pebblepress puzzles shax --record monday.txt --record tuesday.txt -o missed.pdf
  pebblepress puzzles shisima --roster class.csv --duplex
  pebblepress puzzles shax --roster class.csv --history 5b.yaml --by-level --marks week3.csv
  pebblepress puzzles shax --roster class.csv --history 5b.yaml --from-marks week3.csv -o week4.pdf
  pebblepress puzzles shax --roster class.csv --history 5b.yaml --test -o week4.pdf
  pebblepress puzzles shax --history 5b.yaml --run 1 -o again.pdf", kinds_in_words()))]
pub struct Args {
    #[arg(value_parser = named(Game::ALL))]
    game: Game,
    /// The kinds to share the sheet among, parted by commas, or `all` [default: a graded mix]
    #[arg(long, value_delimiter = ',')]
    kind: Vec<String>,
    /// The ideas to share the sheet among, parted by commas [default: a mix]
    #[arg(long, value_delimiter = ',', value_parser = named(Idea::ALL))]
    idea: Vec<Idea>,
    /// How many puzzles, for each pupil or version [default: 6, or with --record, all]
    #[arg(long, value_parser = count_up_to(limits::PUZZLES))]
    count: Option<usize>,
    /// One level for all [default: from easy to hard]
    #[arg(long, value_parser = named(Level::ALL))]
    level: Option<Level>,
    /// Take the puzzles from a game's record, wherever a player missed the answer; may be repeated
    #[arg(long, value_name = "FILE")]
    record: Vec<PathBuf>,
    /// Also write the puzzles to a YAML file, or with - to standard output; an earlier file is kept as NAME.old.yaml
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Keep out the puzzles of a saved file or a built-in set; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// With --seed, or in the last run of --history, swap these puzzles for others like them, counting on through all the sheets; repeat a number to swap again
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = count_up_to(limits::PUZZLES))]
    swap: Vec<usize>,
    /// Let a Shisima sheet hold turned and mirrored copies of one puzzle
    #[arg(long)]
    allow_copies: bool,
    #[command(flatten)]
    class: ClassFlags,
    /// Give the pupils of one level the same puzzles, under their own names
    #[arg(long)]
    by_level: bool,
    /// Give nobody a puzzle that this file says they have had, and add these sheets to it; it is made if need be
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    /// Also write a grid of the pupils and puzzles as CSV, to fill in with their marks
    #[arg(long, value_name = "FILE", requires = "history")]
    marks: Option<PathBuf>,
    /// Keep the marks of such a grid (CSV, .xlsx or .ods) in the history, and deal by them; may be repeated
    #[arg(long, value_name = "FILE", requires = "history")]
    from_marks: Vec<PathBuf>,
    /// Print this run of the history again, as it looked, and change nothing
    #[arg(long, value_name = "N")]
    run: Option<usize>,
    /// Make this many different sheets, without names
    #[arg(long, value_name = "N", value_parser = count_up_to(limits::PUPILS))]
    versions: Option<usize>,
    #[command(flatten)]
    pages: PageFlags,
}

/// Each game's kinds, with those that differ only in their number as one: `win-in-1 to 7`.
fn kinds_in_words() -> String {
    let family = |name: &str| name.trim_end_matches(|c: char| c.is_ascii_digit()).to_string();
    let mut words = String::new();
    for &game in Game::ALL {
        let names: Vec<String> = Kind::all(game).iter().map(Kind::to_string).collect();
        let mut families = Vec::new();
        for names in names.chunk_by(|a, b| family(a) == family(b)) {
            families.push(match names {
                [first, .., last] => format!("{first} to {}", &last[family(last).len()..]),
                _ => names.concat(),
            });
        }
        words += &format!("Kinds in {game}: {}.\n", families.join(", "));
    }
    words
}

impl Args {
    fn job(&self, common: &Common, seed: Option<u64>) -> Result<PuzzlesJob> {
        let job = PuzzlesJob::new(self.game)
            .page(common.page())
            .sheets(self.pages.options())
            .seed(seed)
            .count(self.count)
            .level(self.level)
            .allow_copies(self.allow_copies)
            .pupils(self.class.pupils(common)?)
            .by_level(self.by_level)
            .reprint(self.run)
            .versions(self.versions)
            .given(&self.history, PuzzlesJob::history)
            .given(&self.from_marks, PuzzlesJob::from_marks)
            .given(&self.record, PuzzlesJob::record)
            .given(self.swap.clone(), PuzzlesJob::swap)
            .given(&self.kind, PuzzlesJob::kind)
            .given(self.idea.clone(), PuzzlesJob::idea)
            .given(&self.exclude, PuzzlesJob::exclude);
        Ok(job)
    }
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    if args.save.as_deref().is_some_and(is_standard_output) {
        console::keep_output_for_data();
    }
    let is_left_to_chance = args.record.is_empty() && common.seed.is_none();
    if !args.record.is_empty() {
        common.note_unused(&["--seed"], "the games decide which puzzles there are");
    }
    if args.pages.pupil.is_some() && args.history.is_none() && is_left_to_chance {
        return Err(bad_request("a pupil's sheet can be made again only from the run's history or its seed")
            .with_remedy(
                "add --history with the class's file, or --seed with the number in the key's footer",
            ));
    }
    if !args.swap.is_empty() && args.history.is_none() && is_left_to_chance {
        return Err(bad_request("without its seed, the sheet would have other puzzles to swap")
            .with_remedy("add --seed with the number in the sheet's footer"));
    }
    if args.history.as_deref().is_some_and(is_standard_output) {
        return Err(bad_request("a history is read and written, so it must be a file")
            .with_remedy("give it a name such as 5b.yaml"));
    }
    if let Some(marks) = args.marks.as_ref().filter(|marks| !has_extension(marks, "csv")) {
        return Err(bad_request(format!(
            "a grid of marks is written as CSV, and {} is not such a name",
            marks.display()
        ))
        .with_remedy("end its name with .csv, which any spreadsheet program opens"));
    }
    let seed = common.seed_or_fresh();
    let is_a_reprint = args.history.is_some() && (args.run.is_some() || args.pages.pupil.is_some());
    let is_of_an_earlier_run = is_a_reprint || (args.history.is_some() && !args.swap.is_empty());
    let job = args.job(common, if is_of_an_earlier_run { common.seed } else { Some(seed) })?;
    let path = args.pages.output.clone().unwrap_or_else(|| job.file_name());
    // A name that cannot be written is refused before any long search.
    let mut outputs = common.outputs();
    args.pages.check_format()?;
    outputs.check(&path)?;
    for also in args.save.iter().chain(&args.marks) {
        outputs.check(also)?;
    }
    // A reprint needs no leave to write the history, unless it turns out to be for a newcomer.
    let reserved = match args.history.as_ref().map(|history| outputs.reserve(history)) {
        Some(Err(error)) if !is_a_reprint => return Err(error),
        reserved => reserved,
    };
    let output = common.run(|context| job.run(context))?;
    outputs.add_documents(&path, output.documents())?;
    if let Some((save, set)) = args.save.as_ref().zip(output.puzzles()) {
        outputs.add_file(save, set.to_yaml(), &[])?;
    }
    if let Some(marks) = &args.marks {
        let grid = output.marks().ok_or_else(|| {
            bad_request("the sheets have no names, so nobody has marks")
                .with_remedy("add --roster, or leave out --marks")
        })?;
        outputs.add_file(marks, grid.to_csv()?, &[])?;
    }
    if let Some((reserved, text)) = reserved.as_ref().zip(output.history()) {
        outputs.update(reserved.as_ref().map_err(Clone::clone)?, text)?;
    }
    outputs.commit()?;
    common.note_unused_dpi(&output, &path);
    common.tell_notes(output.notes())?;
    if is_left_to_chance && args.history.is_none() {
        common.tell(&format!("The seed was {seed}: add --seed {seed} to make the same puzzles again."))?;
    }
    Ok(())
}
