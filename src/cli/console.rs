//! Standard input, output and error. A closed pipe is no error.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pebblepress::{Encoding, Error, ErrorKind, Progress, Result, Stage, read_lines};

static CLOSED: AtomicBool = AtomicBool::new(false);
static KEPT_FOR_DATA: AtomicBool = AtomicBool::new(false);

/// A file is going to standard output, so from now on words for the user go to standard error.
pub fn keep_output_for_data() {
    KEPT_FOR_DATA.store(true, Ordering::Relaxed);
}

/// Words for the user. Their colours are shown as the terminal can, or left out.
pub fn print(bytes: &[u8]) -> Result<()> {
    if KEPT_FOR_DATA.load(Ordering::Relaxed) {
        let _ = anstream::stderr().write_all(bytes);
        return Ok(());
    }
    write_out(anstream::stdout().lock(), bytes)
}

pub fn print_data(bytes: &[u8]) -> Result<()> {
    write_out(io::stdout().lock(), bytes)
}

fn write_out(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => CLOSED.store(true, Ordering::Relaxed),
        Err(error) => {
            return Err(Error::new(ErrorKind::Write, format!("cannot write to standard output: {error}")));
        }
        Ok(()) => {}
    }
    Ok(())
}

/// Whether words for the user go to a terminal, and not to a file or another program.
pub fn is_watched() -> bool {
    if KEPT_FOR_DATA.load(Ordering::Relaxed) {
        io::stderr().is_terminal()
    } else {
        io::stdout().is_terminal()
    }
}

pub fn allows_colour() -> bool {
    let choice = if KEPT_FOR_DATA.load(Ordering::Relaxed) {
        anstream::stderr().current_choice()
    } else {
        anstream::stdout().current_choice()
    };
    choice != anstream::ColorChoice::Never
}

pub fn print_line(text: &str) -> Result<()> {
    print(format!("{text}\n").as_bytes())
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn warn(text: &str) {
    remark(&format!("note: {text}"));
}

/// Standard input line by line, as it arrives. It ends early once nobody reads the answers.
pub fn lines(encoding: Option<Encoding>) -> impl Iterator<Item = Result<String>> {
    read_lines(io::stdin().lock(), encoding).take_while(|_| !CLOSED.load(Ordering::Relaxed))
}

/// A bar on standard error, drawn only if that is a terminal, and cleared when it is dropped.
pub struct Bar {
    bar: ProgressBar,
    quiet: bool,
}

impl Bar {
    pub fn new(quiet: bool) -> Self {
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = if quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
        Self { bar: bar.with_style(style).with_finish(ProgressFinish::AndClear), quiet }
    }

    pub fn begin(&self, what: &'static str, steps: usize) {
        self.bar.set_length(steps as u64);
        self.bar.set_position(0);
        self.bar.set_message(what);
        if !self.bar.is_hidden() {
            self.bar.enable_steady_tick(Duration::from_millis(250));
        }
    }

    pub fn step(&self) {
        self.bar.inc(1);
    }

    /// Shows the stages that can take long. An interrupt ends the process, so it never cancels.
    pub fn show(&self, progress: Progress) -> ControlFlow<()> {
        let what = match progress.stage {
            Stage::Finding => "finding puzzles",
            Stage::Proving => "proving",
            Stage::Solving => return self.show_share("solving", progress),
            Stage::Checking => "checking",
            Stage::Analysing => "analysing",
            Stage::LayingOut if progress.total > 1 => "laying out",
            _ => return ControlFlow::Continue(()),
        };
        if progress.done == 0 {
            self.begin(what, progress.total);
        } else {
            self.step();
        }
        ControlFlow::Continue(())
    }

    /// For work that takes minutes. Where there is no bar, as in a log, each tenth gets a line.
    fn show_share(&self, what: &'static str, progress: Progress) -> ControlFlow<()> {
        let percent = (100 * progress.done as u64).checked_div(progress.total as u64).unwrap_or(100);
        if self.bar.length().is_none() {
            self.begin(what, 100);
        } else if self.bar.is_hidden() && !self.quiet && percent / 10 > self.bar.position() / 10 {
            remark(&format!("{what}: {percent}%"));
        }
        self.bar.set_position(percent);
        ControlFlow::Continue(())
    }
}
