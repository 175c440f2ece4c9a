//! Every limit on a request. Those that a form or a flag needs in order to check its value are public.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};

/// Puzzles in one file or one job, all pupils together.
pub const PUZZLES: usize = 6_000;
/// Pupils in a class, or versions of a sheet.
pub const PUPILS: usize = 1_000;
/// Kits in one job.
pub const COPIES: usize = 200;
/// The solver's moves in a search.
pub const SEARCH_DEPTH: u8 = 12;
/// Positions tested in each table.
pub const TABLE_SAMPLES: usize = 1_000_000;
/// Dots to the inch that the command line takes.
pub const DPI: usize = 2_400;
/// Threads that the command line starts.
pub const THREADS: usize = 256;

// Files
pub(crate) const TEXT_FILE_BYTES: usize = 4 << 20;
pub(crate) const STORE_BYTES: usize = 4 << 20;
pub(crate) const FONT_FILE_BYTES: usize = 40 << 20;
pub(crate) const FONTS: usize = 6;
pub(crate) const YAML_DEPTH: usize = 32;
/// Counted after aliases are expanded, as is the text.
pub(crate) const YAML_VALUES: usize = 500_000;
pub(crate) const YAML_TEXT_BYTES: usize = 2 * TEXT_FILE_BYTES;
/// Notes on one file. Finding the line of each costs a pass over the file.
pub(crate) const REMARKS: usize = 20;
/// A workbook's parts, unpacked.
pub(crate) const WORKBOOK_BYTES: usize = 40 << 20;
/// In an .ods file, whose sheets are all read at once: from the first cell of each to its last that is filled.
pub(crate) const WORKBOOK_CELLS: usize = 1_000_000;
pub(crate) const WORKBOOK_SHEETS: usize = 200;
pub(crate) const MERGED_CELLS: usize = 10_000;
pub(crate) const HIDDEN_ROWS: usize = 20_000;
pub(crate) const TABLE_COLUMNS: usize = 500;
/// Rows of a class list beyond its pupils, for titles, headings and totals.
pub(crate) const SPARE_ROWS: usize = 100;
pub(crate) const SWAPS: usize = 200;
/// Games to take puzzles from.
pub(crate) const RECORDS: usize = 200;
pub(crate) const HISTORY_RUNS: usize = 5_000;

// Text and notation
pub(crate) const TITLE_CHARS: usize = 200;
pub(crate) const PARAGRAPH_CHARS: usize = 5_000;
pub(crate) const LANGUAGE_TAG_CHARS: RangeInclusive<usize> = 2..=35;
pub(crate) const POSITION_BYTES: usize = 2_000;
pub(crate) const RECORD_MOVES: usize = 2_000;
pub(crate) const COMMENT_CHARS: usize = 50_000;
pub(crate) const VARIATION_DEPTH: usize = 30;
/// In a puzzle's answer or line.
pub(crate) const GIVEN_MOVES: usize = 200;

// Figures
pub(crate) const FIGURES: usize = 500;
pub(crate) const MARKS: usize = 200;
pub(crate) const LETTER_CHARS: RangeInclusive<usize> = 1..=3;
pub(crate) const STRIP_POSITIONS: usize = 48;
/// LaTeX measures a caption on one line, and no line may be 6 metres long.
pub(crate) const LATEX_CAPTION_CHARS: usize = 2_500;
pub(crate) const GIF_MOVES: usize = 200;
pub(crate) const GIF_PIXELS: u32 = 1_600;
pub(crate) const FIGURE_MM: RangeInclusive<f32> = 30.0..=1_000.0;
pub(crate) const FIGURE_PIXELS: RangeInclusive<u32> = 64..=8_000;

// Lessons
pub(crate) const LESSON_BLOCKS: usize = 500;
pub(crate) const BLOCK_ITEMS: usize = 60;
pub(crate) const UNIT_WEEKS: usize = 40;
pub(crate) const TRANSLATIONS: usize = 2_000;
pub(crate) const FACTS: usize = 100;
/// In the solver's moves: how far a lesson's fact may look in shax.
pub(crate) const FACT_DEPTH: u8 = 4;
pub(crate) const LESSON_PUZZLES: usize = 300;
pub(crate) const LESSON_MINUTES: RangeInclusive<u64> = 1..=1_000;
pub(crate) const LESSON_TEXT_POINTS: RangeInclusive<u64> = 11..=18;
pub(crate) const WRITING_LINES: RangeInclusive<u64> = 0..=30;

// Pages
pub(crate) const PAGES: usize = 3_000;
/// Each side of a paper that is given by its measures.
pub(crate) const PAPER_MM: RangeInclusive<f32> = 140.0..=2_500.0;
pub(crate) const BLEED_MM: f32 = 50.0;
pub(crate) const CUT_WIDTH_MM: RangeInclusive<f32> = 0.001..=1.0;
pub(crate) const SMALLEST_PIECE_MM: f32 = 10.0;
pub(crate) const BOARD_MM: f32 = 2_000.0;
pub(crate) const IMAGE_PIXELS: usize = 100_000_000;

/// Both sides together. The largest table has 22, and a full board's 24 means the same.
pub(crate) const TABLE_PIECES: RangeInclusive<usize> = 6..=24;

// Work, counted in positions so that a verdict is the same on every machine
/// For one question to the solver.
pub(crate) const SOLVE_NODES: u64 = 80_000_000;
/// For each further search by which `solve` tries to settle a result; and `analyse`, which has many to make.
pub(crate) const RESULT_NODES: u64 = 4_000_000;
pub(crate) const ANALYSIS_NODES: u64 = 200_000;
/// For one puzzle's proof.
pub(crate) const PROOF_NODES: u64 = 20_000_000;
/// For the facts in one puzzle's key, apart from its proof.
pub(crate) const EXPLANATION_NODES: u64 = 20_000_000;
/// For finding one puzzle: positions played, searched and checked.
pub(crate) const SLOT_NODES: u64 = 150_000_000;

/// Refuses a count that is past its limit.
pub(crate) fn at_most(count: usize, limit: usize, what: &str) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::input(format!("{count} {what} are more than the limit of {limit}"))
        .with_remedy("use fewer, or split the job into parts"))
}
