//! The settings that every job with pages shares.

use std::path::{Path, PathBuf};

use super::sources::Sources;
use crate::builder::builder;
use crate::draw::Typesetter;
use crate::error::{At, Error, Place, Result, Setting, phrase};
use crate::game::NoJare;
use crate::limits;
use crate::pages::{PaperSize, Press};
use crate::wording::{Languages, Wording};

builder! {
    /// The paper, language, title and look of a job's pages. The default is A4, in English, in black and white.
    #[derive(Default)]
    PageSetup() {
        /// The paper size.
        any paper: PaperSize,
        /// The language of the pages, or two languages for each page.
        any language: Languages,
        /// Lays the pages out anew with all type at 18 points or more.
        set large_print: bool,
        /// Shax's rule for a full board with no jare.
        set no_jare: NoJare,
        /// The title, printed as typed.
        some title: String,
        /// A built-in theme, or a theme file.
        some theme: PathBuf,
        /// A file of sentences, in place of the language's.
        some wording: PathBuf,
        /// Adds a font file, for a script that a name or title needs.
        add font: PathBuf,
    }
}

impl PageSetup {
    /// A press for paper. Each job gets its own, so nothing passes from one to the next.
    pub(crate) fn press(&self, sources: &Sources<'_>) -> Result<Press> {
        let press = self.press_for_figures(sources)?;
        if press.palette.is_for_the_screen() {
            return Err(Error::input("a theme that is dark or has no ground is for figures, not for pages")
                .with_remedy(phrase![
                    "choose a ",
                    Setting::Theme,
                    " whose `lines` are darker than its `ground`"
                ]));
        }
        Ok(press)
    }

    pub(super) fn press_for_figures(&self, sources: &Sources<'_>) -> Result<Press> {
        self.paper.check()?;
        limits::at_most(self.font.len(), limits::FONTS, "fonts")?;
        let mut fonts = Vec::new();
        for path in &self.font {
            let bytes = sources.bytes(path, limits::FONT_FILE_BYTES)?;
            Typesetter::check_font(&bytes).at(Place::file(path))?;
            fonts.push(bytes);
        }
        let wording = match &self.wording {
            Some(path) => sources.yaml(path, None, Wording::read)?,
            None => Wording::of(self.language)?,
        };
        if self.wording.is_some() && self.language != Languages::default() {
            sources
                .no_effect(Setting::Language, "the wording file has the sentences, and names its own `base`");
        }
        let mut press = Press::new(self.paper, self.large_print, wording, Typesetter::new(&fonts)?);
        press.no_jare = self.no_jare;
        if let Some(path) = &self.wording {
            sources.watch_wording(path, &press.wording);
        }
        if let Some(name) = &self.theme {
            press.palette = sources.theme(Path::new(""), name)?;
        }
        Ok(press)
    }

    /// For a job whose output is not on pages.
    pub(super) fn note_unused_by_text(&self, sources: &Sources<'_>, duplex: bool) {
        sources.note_only_for_paper(&[
            (Setting::Paper, self.paper != PaperSize::default()),
            (Setting::LargePrint, self.large_print),
            (Setting::Duplex, duplex),
        ]);
    }

    pub(super) fn note_unused_paper(&self, sources: &Sources<'_>) {
        if self.paper != PaperSize::default() {
            sources.no_effect(Setting::Paper, "this is cropped to its own size");
        }
    }

    /// For a job in which the rule option plays no part.
    pub(super) fn note_unused_rule(&self, sources: &Sources<'_>, reason: &str) {
        if self.no_jare != NoJare::default() {
            sources.no_effect(Setting::NoJare, reason);
        }
    }
}
