//! `pebblepress print`, and the page flags that it shares with `puzzles`.

use std::path::PathBuf;

use pebblepress::{Answers, PerPage, PrintJob, Result, SheetOptions};

use super::class::ClassFlags;
use super::outputs::{Format, has_extension, markup_of};
use super::{Common, Given, console, flag, named};

/// Prove the puzzles of a file or a built-in set, and print them with their key
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pebblepress print week3.yaml -o week3.pdf
  pebblepress print shax-first-steps --booklet --paper a5
  pebblepress print shax-tour --impose --hints
  pebblepress print shax-first-steps --roster class.csv
  pebblepress print shax-first-steps -o steps.txt
  pebblepress print shax-first-steps -o column.md
  pebblepress print shax-win-in-2 --slides")]
pub struct Args {
    /// A puzzle file, or a name from `pebblepress sets`
    #[arg(value_name = "FILE_OR_SET")]
    source: PathBuf,
    #[command(flatten)]
    class: ClassFlags,
    #[command(flatten)]
    pages: PageFlags,
}

#[derive(clap::Args)]
pub struct PageFlags {
    /// The file to write: .pdf, .svg or .png, with the key beside it as NAME-answers; .txt, for a screen reader or braille; .md or .tex, for a magazine; or .html, for puzzles to try on a screen
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// 1, 2, 4 or 6 puzzles to a page [default: the fewest pages, then the largest boards]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// Put the key in its own file, at the end on a fresh leaf, or nowhere
    #[arg(long, value_name = "WHERE", default_value = "separate", value_parser = named(Answers::ALL))]
    answers: Answers,
    /// Add three hints for each puzzle: the idea, the area, the piece
    #[arg(long)]
    hints: bool,
    /// Put a one-page handout, with the rules and a worked example, before each sheet
    #[arg(long)]
    lesson: bool,
    /// Make a puzzle book: cover, rules, a chapter for each idea, and answers at the back
    #[arg(long)]
    booklet: bool,
    /// Make that book with two pages to each side of the paper, to fold and staple
    #[arg(long)]
    impose: bool,
    /// Start each pupil on a fresh leaf, for double-sided printing
    #[arg(long)]
    duplex: bool,
    /// Name every wrong first move; for a class, explain every pupil's puzzles in place of the compact key
    #[arg(long)]
    full_key: bool,
    /// Leave out the stars that show each puzzle's level
    #[arg(long)]
    no_stars: bool,
    /// Show the stars even where the class list has levels, which they give away
    #[arg(long)]
    stars: bool,
    /// Make a test: marks in place of stars, an "explain why" question, a total and a mark scheme
    #[arg(long)]
    test: bool,
    /// Make 16:9 slides that reveal each answer move by move
    #[arg(long)]
    slides: bool,
    /// Print again the sheet of just this pupil; with --history, a newcomer joins its last run
    #[arg(long, value_name = "NAME")]
    pub pupil: Option<String>,
}

impl PageFlags {
    pub fn options(&self) -> SheetOptions {
        SheetOptions::new()
            .per_page(self.per_page)
            .answers(self.answers)
            .hints(self.hints)
            .handout(self.lesson)
            .booklet(self.booklet)
            .impose(self.impose)
            .duplex(self.duplex)
            .full_key(self.full_key)
            .no_stars(self.no_stars)
            .stars(self.stars)
            .test(self.test)
            .slides(self.slides)
            .web(self.ends_with("html"))
            .text(self.ends_with("txt"))
            .column(self.output.as_deref().and_then(markup_of))
            .given(&self.pupil, SheetOptions::pupil)
    }

    fn ends_with(&self, extension: &str) -> bool {
        self.output.as_ref().is_some_and(|path| has_extension(path, extension))
    }

    pub fn check_format(&self) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        if self.ends_with("html") || self.ends_with("txt") || markup_of(path).is_some() {
            return Ok(());
        }
        Format::of(path).map(drop).map_err(|error| {
            error.with_remedy("end its name with .pdf, .svg, .png, .txt, .md, .tex or .html")
        })
    }
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let job = PrintJob::new(args.source)
        .page(common.page())
        .sheets(args.pages.options())
        .pupils(args.class.pupils(common)?);
    let path = args.pages.output.clone().unwrap_or_else(|| job.file_name());
    args.pages.check_format()?;
    let output = common.run(|context| job.run(context)).inspect_err(|error| {
        for failure in error.details() {
            console::remark(&failure.worded(flag));
        }
    })?;
    common.deliver(&output, &path)
}
