//! All of an article's figures, from one file.

use std::path::{Path, PathBuf};

use super::drawing::{Words, drawing, note_unknown_values};
use super::output::{NamedDocument, named_after};
use super::sources::{Sources, folder_of};
use super::{Context, Output, PageSetup};
use crate::built_in::FIGURES;
use crate::error::{Place, Result, Setting};
use crate::figure::{FigureList, Surroundings};

use crate::builder::builder;
use crate::progress::Stage;

builder! {
    /// Every figure of a figure list, in one style.
    FigureListJob(source: PathBuf) versioned by format {
        /// The language, title and theme. The list's own theme and titles come first.
        set page: PageSetup,
/// Leaves each caption off its picture, for [`NamedDocument::include`] to write.
set captions_apart: bool,
    }
}

impl FigureListJob {
    /// The usual name that its files are named after.
    pub fn file_name(&self) -> PathBuf {
        named_after(&self.source, "svg")
    }

    /// Makes a document for each figure.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        let source = &self.source;
        let sources = Sources::new(context);
        let mut press = self.page.press_for_figures(&sources)?;
        let list = sources.yaml(source, Some(("figure list", FIGURES)), |yaml| {
            let load = |name: &str| sources.record_beside(source, name);
            let load_theme = |name: &str| sources.theme(folder_of(source), Path::new(name));
            FigureList::read(
                yaml,
                Surroundings { load: &load, no_jare: self.page.no_jare },
                context.tables,
                load_theme,
            )
        })?;
        self.note_unused_settings(&sources, &list);
        note_unknown_values(&sources, list.figures.iter().flat_map(|listed| listed.subject.figures()));
        if let Some(theme) = list.theme {
            press.palette = theme;
        }
        let tally = context.watch.begin(Stage::LayingOut, list.figures.len())?;
        let mut output = Output::default();
        // Only those without a name are counted, so that adding a named one renames no file.
        let mut unnamed = 0;
        for (number, listed) in (1..).zip(list.figures) {
            let words = Words {
                title: listed.title.as_deref().or(self.page.title.as_deref()),
                alt: listed.alt.as_deref(),
                keeps_caption_apart: self.captions_apart,
            };
            let content = drawing(&press, listed.subject, words)
                .map_err(|error| error.at(Place::Figure(number)).at(Place::file(source)))?;
            unnamed += usize::from(listed.name.is_none());
            let suffix = listed.name.unwrap_or_else(|| unnamed.to_string());
            output.documents.push(NamedDocument {
                main_name: self.file_name(),
                suffix: Some(suffix),
                content,
            });
            tally.step()?;
        }
        Ok(sources.add_notes_to(output))
    }

    fn note_unused_settings(&self, sources: &Sources<'_>, list: &FigureList) {
        self.page.note_unused_paper(sources);
        if !list.figures.iter().any(|figure| figure.subject.game().has_rule_option()) {
            self.page.note_unused_rule(sources, "the rule is shax's");
        }
        if self.page.title.is_some() && list.figures.iter().all(|figure| figure.title.is_some()) {
            sources.no_effect(Setting::Title, "every figure has a title of its own");
        }
        if self.page.theme.is_some() && list.theme.is_some() {
            sources.no_effect(Setting::Theme, "the list has a theme of its own");
        }
    }
}
