//! The command line: flags become a job, and its output becomes files. It uses only the public API,
//! and is the only code that touches files, the terminal or the clock.

mod analyse;
mod class;
mod common;
mod console;
mod diagram;
mod figures;
mod help;
mod inputs;
mod kit;
mod lesson;
mod lock;
mod manual;
mod memory;
mod outputs;
mod play;
mod print;
mod puzzles;
mod sets;
mod solve;
mod table_folder;
mod tables;
mod template;
mod term;
mod unit;
mod verify;

use std::borrow::Cow;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use pebblepress::{Error, ErrorKind, Result, Setting};

use common::Common;

const PUZZLE_FAILED: u8 = 1;
const NOT_DONE: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  pebblepress kit shisima                  a board, pieces and rules on one sheet
  pebblepress puzzles shax                 six graded puzzles, and their key
  pebblepress lesson shisima-first         a 45-minute lesson
  pebblepress unit shax                    six weeks, ready to teach
  pebblepress diagram shax -o board.svg    a figure
  pebblepress play shax                    a game in the terminal

Exit status: 0 done; 1 `verify` or `print` met a puzzle that does not hold or is too costly
to prove; 2 bad input, or a request that cannot be met.";

/// Boards, proved puzzles, lessons and diagrams for the African games shax and Shisima
#[derive(Parser)]
#[command(name = "pebblepress", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    Kit(kit::Args),
    Puzzles(puzzles::Args),
    Print(print::Args),
    Sets(sets::Args),
    Verify(verify::Args),
    Lesson(lesson::Args),
    Unit(unit::Args),
    Term(term::Args),
    Diagram(diagram::Args),
    Figures(figures::Args),
    Solve(solve::Args),
    Analyse(analyse::Args),
    Play(play::Args),
    Tables(tables::Args),
    Template(template::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Runs the `pebblepress` program on this process's arguments, and gives its exit status.
pub fn main() -> ExitCode {
    let is_brief = std::env::args_os().any(|argument| argument == "-h");
    let program = help::fitted(Cli::command(), is_brief);
    let matches = program.try_get_matches().unwrap_or_else(|error| with_quoting_tip(error).exit());
    let Cli { command, common } = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let name = matches.subcommand_name().unwrap_or_default();
    common.note_unused(&help::flags_without_use(name), "this command has no use for it");
    let judges_puzzles = matches!(command, Command::Verify(_) | Command::Print(_));
    match run(command, &common) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::remark(&format!("error: {}", error.worded(flag)));
            ExitCode::from(if judges_puzzles && is_a_verdict(&error) { PUZZLE_FAILED } else { NOT_DONE })
        }
    }
}

/// A position typed without quotes arrives as several arguments, the first of them ending in a colon.
fn with_quoting_tip(mut error: clap::Error) -> clap::Error {
    use clap::error::{ContextKind, ContextValue};
    let has_loose_field = std::env::args_os().any(|argument| argument.to_string_lossy().ends_with(':'));
    if error.kind() == clap::error::ErrorKind::UnknownArgument && has_loose_field {
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec!["put the whole position in \"quotes\"".into()]),
        );
    }
    error
}

fn run(command: Command, common: &Common) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(common.threads.unwrap_or(0)).build();
    let pool = pool.map_err(|error| {
        bad_request(format!("cannot start the threads: {error}")).with_remedy("ask for fewer with --threads")
    })?;
    pool.install(|| match command {
        Command::Kit(args) => kit::run(args, common),
        Command::Term(args) => term::run(args, common),
        Command::Puzzles(args) => puzzles::run(args, common),
        Command::Print(args) => print::run(args, common),
        Command::Sets(_) => sets::run(),
        Command::Verify(args) => verify::run(args, common),
        Command::Lesson(args) => lesson::run(args, common),
        Command::Unit(args) => unit::run(args, common),
        Command::Diagram(args) => diagram::run(args, common),
        Command::Figures(args) => figures::run(args, common),
        Command::Solve(args) => solve::run(args, common),
        Command::Analyse(args) => analyse::run(args, common),
        Command::Play(args) => play::run(args, common),
        Command::Tables(args) => tables::run(args, common),
        Command::Template(args) => template::run(args, common),
        Command::Completions(args) => manual::completions(args),
        Command::Man(_) => manual::man(),
    })
}

/// Reads a flag's value with the same forgiving parser as a file's, and lists the choices for help and completions.
#[derive(Clone)]
struct Named<T: Clone + 'static>(Cow<'static, [T]>);

fn named<T: Clone>(choices: &'static [T]) -> Named<T> {
    Named(choices.into())
}

impl<T: std::str::FromStr<Err = Error> + ToString + Clone + Send + Sync> clap::builder::TypedValueParser
    for Named<T>
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> std::result::Result<T, clap::Error> {
        (|text: &str| text.parse::<T>()).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = clap::builder::PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|value| clap::builder::PossibleValue::new(value.to_string()))))
    }
}

/// For a job's builder, whose method takes one value where a flag may have none or several.
trait Given: Sized {
    fn given<V>(mut self, values: impl IntoIterator<Item = V>, method: impl Fn(Self, V) -> Self) -> Self {
        for value in values {
            self = method(self, value);
        }
        self
    }
}

impl<Job: serde::Serialize> Given for Job {}

/// A parser for a whole number from 1 to `most`.
fn count_up_to(most: usize) -> impl Fn(&str) -> Result<usize> + Clone {
    move |text| {
        text.trim()
            .parse()
            .ok()
            .filter(|count| (1..=most).contains(count))
            .ok_or_else(|| bad_request(format!("choose a whole number from 1 to the limit of {most}")))
    }
}

/// What the command line calls a setting.
fn flag(setting: Setting) -> String {
    match setting {
        Setting::BuildTablesJob => "`pebblepress tables build`".into(),
        Setting::FigureListJob => "`pebblepress figures`".into(),
        Setting::LessonJob => "`pebblepress lesson`".into(),
        Setting::PrintJob => "`pebblepress print`".into(),
        Setting::UnitJob => "`pebblepress unit`".into(),
        Setting::VerifyJob => "`pebblepress verify`".into(),
        _ => setting.flag(),
    }
}

fn bad_request(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Input, message)
}

/// Whether an error is the checker's word on a puzzle.
fn is_a_verdict(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsound | ErrorKind::TooCostly)
}
