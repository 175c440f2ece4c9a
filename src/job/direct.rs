//! Short ways to the plainest pages, for a caller that has values in hand and needs no job.

use super::SheetOptions;
use crate::draw::{Document, Typesetter};
use crate::error::Result;
use crate::figure::{Draft, Show, Style};
use crate::game::{Game, NoJare, Position};
use crate::pages::kit::Kit;
use crate::pages::puzzles::{self, Answers, PaperLayout};
use crate::pages::{Paper, Press, figure};
use crate::progress::{Stage, Watch};
use crate::puzzle::PuzzleSet;
use crate::wording::{Language, Wording};

/// How pages are laid out. Start from the default, and change what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PageOptions {
    /// The paper size.
    pub paper: Paper,
    /// The language of the pages.
    pub language: Language,
    /// Lays the pages out anew with all type at 18 points or more.
    pub large_print: bool,
    /// The rule that shax's rules card states.
    pub no_jare: NoJare,
    /// The bytes of font files, for scripts that the built-in fonts lack.
    pub fonts: Vec<Vec<u8>>,
}

impl PageOptions {
    pub(super) fn press(&self) -> Result<Press> {
        let wording = Wording::built_in(self.language)?;
        let mut press =
            Press::new(self.paper.into(), self.large_print, wording, Typesetter::new(&self.fonts)?);
        press.no_jare = self.no_jare;
        Ok(press)
    }
}

/// Lays out the pupil's pages of a set, on as few pages as hold it.
///
/// ```
/// use pebblepress::{Game, PageOptions, Paper, Request, answer_key, generate, worksheet};
///
/// let set = generate(&Request::new(Game::Shisima, 7))?;
/// let mut options = PageOptions::default();
/// options.paper = Paper::Letter;
/// assert!(worksheet(&set, &options)?.to_pdf()?.starts_with(b"%PDF"));
/// assert!(answer_key(&set, &options)?.to_svg(0)?.starts_with("<svg"));
/// # Ok::<(), pebblepress::Error>(())
/// ```
pub fn worksheet(set: &PuzzleSet, options: &PageOptions) -> Result<Document> {
    let tally = Watch::NOBODY.begin(Stage::LayingOut, set.sheets.count())?;
    let without_key = PaperLayout { answers: Answers::None, ..PaperLayout::PLAIN };
    let press = options.press()?.graded(SheetOptions::new().grading(set));
    Ok(puzzles::print(&press, set, &without_key, &[], &tally)?.sheet)
}

/// Lays out the key to a set's [`worksheet`].
pub fn answer_key(set: &PuzzleSet, options: &PageOptions) -> Result<Document> {
    puzzles::key_alone(&options.press()?, set)
}

/// Lays out a game's board, pieces and rules card, sized to the paper.
pub fn kit(game: Game, options: &PageOptions) -> Result<Document> {
    let (document, _) = Kit::new(game).print(&options.press()?)?;
    Ok(document)
}

/// Lays out a position as a cropped figure, 70 mm wide, with the side to move under it.
pub fn diagram(position: &Position, options: &PageOptions) -> Result<Document> {
    let style = Style { show: vec![Show::Turn], ..Style::default() };
    figure::cropped(&options.press()?, &Draft::new((*position).into(), style).fill()?, None)
}
