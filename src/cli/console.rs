//! Standard input, output and error. A closed pipe is no error.

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::error::{Error, Result};
use crate::{input, limits};

static CLOSED: AtomicBool = AtomicBool::new(false);

pub fn print(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => CLOSED.store(true, Ordering::Relaxed),
        Err(error) => return Err(Error::input(format!("cannot write to standard output: {error}"))),
        Ok(()) => {}
    }
    Ok(())
}

pub fn print_line(text: &str) -> Result<()> {
    print(format!("{text}\n").as_bytes())
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Standard input line by line, as it arrives. It ends early once nobody reads the answers.
pub fn lines() -> Box<dyn Iterator<Item = Result<String>>> {
    let failed = |error: io::Error| Error::input(format!("cannot read standard input: {error}"));
    let mut source = io::stdin().lock();
    // UTF-16 cannot be split at a byte, so it is read whole.
    if source.fill_buf().is_ok_and(|start| start.iter().take(4).any(|byte| matches!(byte, 0 | 0xff))) {
        let mut bytes = Vec::new();
        let text = source
            .take(limits::TEXT_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(failed)
            .and_then(|_| input::decode(&bytes));
        return match text {
            Ok(text) => {
                Box::new(text.lines().map(|line| Ok(line.to_string())).collect::<Vec<_>>().into_iter())
            }
            Err(error) => Box::new([Err(error)].into_iter()),
        };
    }
    Box::new(std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        match (&mut source).take(limits::POSITION_BYTES as u64 + 1).read_until(b'\n', &mut bytes) {
            Ok(length) if length == 0 || CLOSED.load(Ordering::Relaxed) => None,
            Ok(length) => Some(
                limits::at_most(length, limits::POSITION_BYTES, "or more bytes in a line")
                    .map(|()| input::decode_line(&bytes)),
            ),
            Err(error) => Some(Err(failed(error))),
        }
    }))
}

/// A bar on standard error, drawn only if that is a terminal, and cleared when it is dropped.
pub fn progress(steps: usize, what: &'static str, quiet: bool) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = if quiet { ProgressBar::hidden() } else { ProgressBar::new(steps as u64) };
    let bar = bar.with_style(style).with_message(what).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
