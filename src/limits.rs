//! Every limit on input, in one place. `docs/limits.md` states them for users.

use crate::error::{Error, Result};

pub const TEXT_FILE_BYTES: usize = 4 << 20;
pub const FONT_FILE_BYTES: usize = 40 << 20;
pub const FONTS: usize = 6;
pub const YAML_DEPTH: usize = 32;
/// Counted after aliases are expanded, as is the text.
pub const YAML_VALUES: usize = 500_000;
pub const YAML_TEXT_BYTES: usize = 2 * TEXT_FILE_BYTES;
pub const POSITION_BYTES: usize = 2_000;
pub const TITLE_CHARS: usize = 200;
pub const PARAGRAPH_CHARS: usize = 5_000;
/// In one file or one run, all pupils together.
pub const PUZZLES: usize = 6_000;
pub const PUPILS: usize = 1_000;
pub const RECORD_MOVES: usize = 2_000;
pub const FIGURES: usize = 500;
pub const MARKS: usize = 200;
pub const LESSON_BLOCKS: usize = 500;
pub const COPIES: usize = 200;
pub const PAGES: usize = 3_000;
pub const THREADS: usize = 256;
pub const BOARD_MM: f32 = 2_000.0;
pub const IMAGE_PIXELS: usize = 100_000_000;
pub const SEARCH_DEPTH: u8 = 12;
/// Positions that `solve` may visit for one question.
pub const SOLVE_NODES: u64 = 80_000_000;
/// Positions that the checker may visit for one puzzle.
pub const PROOF_NODES: u64 = 20_000_000;

/// Refuses a count that is past its limit.
pub fn at_most(count: usize, limit: usize, what: &str) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::input(format!("{count} {what} are more than the limit of {limit}"))
        .hint("use fewer, or split the job into parts"))
}
