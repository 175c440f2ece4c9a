//! The flags that every command takes.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use pebblepress::{
    Context, Document, Encoding, Language, Languages, NoJare, Note, Output, PageSetup, Paper, PaperSize,
    Result, limits,
};

use super::console::{self, Bar};
use super::inputs::Inputs;
use super::outputs::{Format, Outputs};
use super::{Given, Named, count_up_to, flag, named};

const USUAL_DPI: usize = 300;

/// The flags that only shape pages.
pub const PAGE_FLAGS: [&str; 7] =
    ["--paper", "--lang", "--title", "--large-print", "--font", "--wording", "--dpi"];

fn papers() -> Named<PaperSize> {
    Named(Paper::ALL.iter().map(|&paper| paper.into()).chain([PaperSize::FIT]).collect())
}

fn languages() -> Named<Languages> {
    let alone = Language::ALL.iter().map(|&language| language.into());
    let beside_english = Language::ALL[1..].iter().map(|&second| Languages::both(Language::English, second));
    Named(alone.chain(beside_english).collect())
}

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// The paper: a name, a size such as 500x700mm, or fit for one page the size of a kit's board
    #[arg(long, global = true, default_value = "a4", value_parser = papers())]
    paper: PaperSize,
    /// The language of the pages, or two joined by + (so and sw are machine translations)
    #[arg(long, global = true, default_value = "en", value_parser = languages())]
    lang: Languages,
    /// The title, printed as typed
    #[arg(long, global = true, allow_hyphen_values = true)]
    title: Option<String>,
    /// Makes a run repeatable; without it, one is picked and told
    #[arg(long, global = true)]
    pub seed: Option<u64>,
    /// Lay pages out with all type at 18 pt or more
    #[arg(long, global = true)]
    large_print: bool,
    /// Shax's rule for a full board with no jare
    #[arg(long, global = true, value_name = "RULE", default_value = "dead", value_parser = named(NoJare::ALL))]
    pub no_jare: NoJare,
    /// A font for a script that a name or title needs; may be repeated
    #[arg(long, global = true, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// Your own sentences, in place of --lang (start from `pebblepress template en`)
    #[arg(long, global = true, value_name = "FILE")]
    wording: Option<PathBuf>,
    /// The encoding of any text file that is not UTF-8, such as windows-1251 [default: detected]
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// The resolution of PNG output
    #[arg(long, global = true, default_value_t = USUAL_DPI, value_parser = count_up_to(limits::DPI))]
    dpi: usize,
    /// How many threads to use; the output is the same with any number [default: all]
    #[arg(long, global = true, value_parser = count_up_to(limits::THREADS))]
    pub threads: Option<usize>,
    /// Print only results and errors
    #[arg(short, long, global = true)]
    pub quiet: bool,
    #[arg(skip)]
    pub inputs: Inputs,
}

impl Common {
    pub fn page(&self) -> PageSetup {
        PageSetup::new()
            .paper(self.paper)
            .language(self.lang)
            .large_print(self.large_print)
            .no_jare(self.no_jare)
            .given(&self.title, PageSetup::title)
            .given(&self.wording, PageSetup::wording)
            .given(&self.font, PageSetup::font)
    }

    pub fn page_in_theme(&self, theme: Option<&PathBuf>) -> PageSetup {
        self.page().given(theme, PageSetup::theme)
    }

    /// Runs a job on the disk's files, with a progress bar that is cleared when it ends.
    pub fn run<T>(&self, job: impl FnOnce(&Context<'_>) -> Result<T>) -> Result<T> {
        let bar = Bar::new(self.quiet);
        job(&Context::default()
            .files(&self.inputs)
            .encoding(self.encoding)
            .on_progress(&|progress| bar.show(progress)))
    }

    pub fn outputs(&self) -> Outputs<'_> {
        Outputs::new(&self.inputs, self.dpi as u32, self.quiet)
    }

    /// The seed given, or a fresh one that is short enough to copy from a footer.
    pub fn seed_or_fresh(&self) -> u64 {
        self.seed
            .unwrap_or_else(|| 100_000 + RandomState::new().hash_one(std::time::SystemTime::now()) % 900_000)
    }

    /// Tells the user something about the run, unless asked to be quiet.
    pub fn tell(&self, text: &str) -> Result<()> {
        if self.quiet { Ok(()) } else { console::print_line(text) }
    }

    pub fn warn(&self, text: &str) {
        if !self.quiet {
            console::warn(text);
        }
    }

    /// Says which of `flags` were given, though they do nothing here. A job says so of its own settings.
    pub fn note_unused(&self, flags: &[&str], reason: &str) {
        let given = [
            ("--paper", self.paper != PaperSize::default()),
            ("--lang", self.lang != Languages::default()),
            ("--title", self.title.is_some()),
            ("--seed", self.seed.is_some()),
            ("--large-print", self.large_print),
            ("--no-jare", self.no_jare != NoJare::default()),
            ("--font", !self.font.is_empty()),
            ("--wording", self.wording.is_some()),
            ("--encoding", self.encoding.is_some()),
            ("--dpi", self.dpi != USUAL_DPI),
        ];
        for (flag, is_given) in given {
            if is_given && flags.contains(&flag) {
                self.warn(&format!("{flag} has no effect: {reason}"));
            }
        }
    }

    pub fn note_unused_dpi(&self, output: &Output, path: &Path) {
        if Format::of(path) != Ok(Format::Png) {
            self.note_unused(&["--dpi"], "only a PNG has a resolution");
        } else if output
            .documents()
            .iter()
            .all(|named| named.pages().is_some_and(Document::is_sized_in_pixels))
        {
            self.note_unused(&["--dpi"], "the size is given in pixels");
        }
    }

    /// Warnings go to standard error, and other notes to standard output.
    pub fn tell_notes(&self, notes: &[Note]) -> Result<()> {
        for note in notes {
            let text = note.text().worded(flag);
            if !note.is_warning() {
                self.tell(&text)?;
            } else {
                self.warn(&text);
            }
        }
        Ok(())
    }

    /// Writes all of a job's documents beside `path`, and then tells its notes.
    pub fn deliver(&self, output: &Output, path: &Path) -> Result<()> {
        let mut outputs = self.outputs();
        outputs.add_documents(path, output.documents())?;
        outputs.commit()?;
        self.note_unused_dpi(output, path);
        self.tell_notes(output.notes())
    }
}
