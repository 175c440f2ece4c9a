//! `pebblepress sets`

use super::console::print_line;
use crate::error::Result;
use crate::puzzle::{PuzzleFile, SETS};

/// List the built-in sets of puzzles, which `print` takes by name
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pebblepress sets")]
pub struct Args {}

pub fn run() -> Result<()> {
    let width = SETS.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    for (name, text) in SETS {
        let file = PuzzleFile::parse(text)?;
        print_line(&format!(
            "{name:width$}  {:>3}  {}",
            file.claims.len(),
            file.description.unwrap_or_default()
        ))?;
    }
    Ok(())
}
