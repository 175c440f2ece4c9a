//! `pebblepress lesson`

use std::path::PathBuf;

use pebblepress::{Answers, LessonJob, Result, Shelf};

use super::class::ClassFlags;
use super::common::PAGE_FLAGS;
use super::console::print_line;
use super::outputs::has_extension;
use super::{Common, named};

/// Print a lesson: pupil pages with a board, and teacher's notes with the answers
#[derive(clap::Args)]
#[command(mut_arg("roster", |roster| roster.requires("source")))]
#[command(after_help = "\
Examples:
  pebblepress lesson
  pebblepress lesson shisima-symmetry -o lesson.pdf
  pebblepress lesson shax-first --slides -o slides.pdf
  pebblepress template shax-first -o my.yaml
  pebblepress lesson my.yaml")]
pub struct Args {
    /// A built-in lesson or your own file; without it, the built-in ones are listed
    #[arg(value_name = "NAME_OR_FILE")]
    source: Option<PathBuf>,
    /// The pupil pages: .pdf, .svg, .png, or .txt for a screen reader or braille; the teacher's notes go beside them as NAME-answers
    #[arg(short, long, value_name = "FILE", requires = "source")]
    output: Option<PathBuf>,
    /// Put the teacher's notes in their own file, at the end on a fresh leaf, or nowhere
    #[arg(long, value_name = "WHERE", default_value = "separate", value_parser = named(Answers::ALL))]
    answers: Answers,
    /// Make 16:9 slides that reveal each answer move by move, in place of the pages and notes
    #[arg(long, requires = "source")]
    slides: bool,
    #[command(flatten)]
    class: ClassFlags,
    /// Start each pupil, and the board, on a fresh leaf, for double-sided printing
    #[arg(long, requires = "source")]
    duplex: bool,
}

pub fn run(args: Args, common: &Common) -> Result<()> {
    let Some(source) = args.source else {
        common.note_unused(
            &[&PAGE_FLAGS[..], &["--seed", "--no-jare", "--encoding"]].concat(),
            "no lesson is named",
        );
        return list();
    };
    let job = LessonJob::new(source)
        .page(common.page())
        .seed(common.seed)
        .answers(args.answers)
        .slides(args.slides)
        .text(args.output.as_ref().is_some_and(|path| has_extension(path, "txt")))
        .duplex(args.duplex)
        .pupils(args.class.pupils(common)?);
    let output = common.run(|context| job.run(context))?;
    common.deliver(&output, &args.output.unwrap_or_else(|| job.file_name()))?;
    if args.answers == Answers::Separate && !args.slides {
        common.tell("The first is for the pupils. The second has the teacher's notes and the answers.")?;
    }
    Ok(())
}

fn list() -> Result<()> {
    for lesson in Shelf::Lessons.list()? {
        let ages = lesson.ages.unwrap_or_default();
        print_line(&format!("{:18} ages {ages:9} {}", lesson.name, lesson.description.unwrap_or_default()))?;
    }
    Ok(())
}
