//! Lessons.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::output::Content;
use super::sources::Sources;
use super::{Context, Output, PageSetup, SheetOptions, conflict};
use crate::builder::builder;
use crate::built_in::LESSONS;
use crate::draw::Sides;
use crate::error::{Result, Setting, quoted};
use crate::figure::Surroundings;
use crate::lesson::{self, filled::Lesson};
use crate::markup::plain;
use crate::pages::lesson::Options;
use crate::pages::lesson::text::{notes_as_text, pupils_texts};
use crate::pages::puzzles::Answers;
use crate::pages::puzzles::text::Readers;
use crate::pages::{self, PaperSize, Press, slides};
use crate::progress::Stage;
use crate::puzzle::Pupil;
use crate::wording::{Language, Translations};

builder! {
    /// A built-in lesson or a lesson file: pupil pages with a board, and teacher's notes with the answers.
    LessonJob(source: PathBuf) versioned by format {
        /// The paper, language, title and theme. A title here replaces the lesson's.
        set page: PageSetup,
        /// Replaces the seeds of the blocks that generate puzzles.
        maybe seed: u64,
        /// Where the teacher's notes go. On slides, the answers follow their questions or go nowhere.
        set answers: Answers,
        /// Prints the pupil pages for each of these, with their name, language and size of print.
        set pupils: Vec<Pupil>,
        /// Starts each pupil, and the board, on a fresh leaf, for double-sided printing.
        set duplex: bool,
        /// Makes slides, in place of the pages and the notes.
        set slides: bool,
        /// Makes the pages and the notes as plain text, for a screen reader or braille, with a file for each pupil.
        set text: bool,
    }
}

impl LessonJob {
    /// The usual name of its main file.
    pub fn file_name(&self) -> PathBuf {
        SheetOptions::new()
            .slides(self.slides)
            .text(self.text)
            .file_name(self.source.file_stem().unwrap_or("pebblepress".as_ref()))
    }

    /// Makes the pupil pages, and the teacher's notes if they go apart; or the slides.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        let sources = Sources::new(context);
        let press = self.page.press(&sources)?;
        press.check_names(&self.pupils)?;
        if self.slides && !self.pupils.is_empty() {
            return Err(conflict("slides are for the whole class at once", Setting::Slides, Setting::Roster));
        }
        SheetOptions::new().slides(self.slides).text(self.text).medium()?;
        let (lesson, is_generated) =
            read_lesson(context, &sources, Path::new(""), &self.source, &press, self.seed)?;
        self.note_unused_settings(&sources, &lesson, is_generated);
        note_untranslated(
            &sources,
            &self.source,
            &lesson.translations,
            &lesson.pupils_texts(self.text || self.pupils.iter().any(Pupil::reads_text)),
            &press,
            &self.pupils,
        )?;
        let title = self.page.title.as_deref();
        let tally = context.watch.begin(Stage::LayingOut, 1)?;
        let options = Options { title, answers: self.answers, pupils: &self.pupils };
        let output = if self.text {
            let notes = (self.answers == Answers::Separate).then(|| notes_as_text(&press, &lesson, title));
            let texts = pupils_texts(&press, &lesson, options, Readers::Everyone)?;
            Output::of_texts(&self.file_name(), texts, notes.transpose()?)
        } else if self.slides {
            let slides = slides::of_lesson(&press, &lesson, title, self.answers != Answers::None)?;
            Output::of(self.file_name(), Content::Pages(slides))
        } else {
            let texts = pupils_texts(&press, &lesson, options, Readers::OfText)?;
            let printed = pages::lesson::print(&press.on(Sides::for_duplex(self.duplex)), &lesson, options)?;
            let mut output = Output::of_printed(self.file_name(), printed, texts);
            if !self.pupils.is_empty() {
                output.tell_of_paper();
            }
            output
        };
        tally.step()?;
        Ok(sources.add_notes_to(output))
    }

    fn note_unused_settings(&self, sources: &Sources<'_>, lesson: &Lesson, is_generated: bool) {
        if self.seed.is_some() && !is_generated {
            sources.no_effect(Setting::Seed, "this lesson generates no puzzles");
        }
        if !lesson.game.has_rule_option() {
            self.page.note_unused_rule(sources, "the rule is shax's");
        }
        if self.pupils.iter().any(|pupil| pupil.level.is_some()) {
            sources.tell("The lesson is the same at every level.");
        }
        if self.text {
            self.page.note_unused_by_text(sources, self.duplex);
        }
        if self.slides {
            sources.note_only_for_paper(&[
                (Setting::Paper, self.page.paper != PaperSize::default()),
                (Setting::LargePrint, self.page.large_print),
                (Setting::Duplex, self.duplex),
                (Setting::Answers, self.answers == Answers::End),
            ]);
        }
    }
}

/// A built-in lesson, or a file in `folder`, with whether it generates puzzles.
pub(super) fn read_lesson(
    context: &Context<'_>,
    sources: &Sources<'_>,
    folder: &Path,
    name: &Path,
    press: &Press,
    seed: Option<u64>,
) -> Result<(Lesson, bool)> {
    sources.yaml_in(folder, name, Some(("lesson", LESSONS)), |yaml| {
        let load = |record: &str| sources.record_beside(&folder.join(name), record);
        let template = lesson::read(yaml, Surroundings { load: &load, no_jare: press.no_jare })?;
        let is_generated = template.generates_puzzles();
        Ok((template.fill(seed, context.watch)?, is_generated))
    })
}

/// Says which of a file's `texts` some pupil will get as they are written, and not in their own language.
pub(super) fn note_untranslated(
    sources: &Sources<'_>,
    file: &Path,
    translations: &Translations,
    texts: &[String],
    press: &Press,
    pupils: &[Pupil],
) -> Result<()> {
    let own_presses = press.for_each(pupils)?;
    let presses = own_presses.iter().map(AsRef::as_ref).chain([press]);
    let tags: BTreeSet<&str> = presses.flat_map(|press| press.wording.tags()).collect();
    for tag in tags.into_iter().filter(|tag| tag.split('-').next() != Some(Language::English.name())) {
        let missing: Vec<&String> =
            texts.iter().filter(|text| translations.find(text, tag).is_none()).collect();
        if let Some(first) = missing.first() {
            sources.warn(format!(
                "{}: {} of its {} texts for pupils have no `{tag}` under `translations`, and print as they are written; the first is {}",
                file.display(),
                missing.len(),
                texts.len(),
                quoted(&plain(first))
            ));
        }
    }
    Ok(())
}
