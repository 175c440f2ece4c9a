//! Makes a proved set into its documents, for every job that prints one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::article::publish;
use super::examples::worked_examples;
use super::history::{Look, Run};
use super::output::Content;
use super::sheet_options::Medium;
use super::sources::Sources;
use super::web_pages::web_pages;
use super::{Context, Output, PageSetup, SheetOptions};
use crate::error::{Error, Phrase, Result, Setting, phrase, quoted};
use crate::export::Markup;
use crate::game::{Game, joined};
use crate::limits;
use crate::pages::puzzles::text::{Readers, key_as_text, sheets_as_text};
use crate::pages::puzzles::{self, Answers, PaperForm, games};
use crate::pages::{PaperSize, Press, slides};
use crate::progress::{Stage, Watch};
use crate::puzzle::{PuzzleSet, Sheets};

pub(super) struct Printer<'a> {
    watch: Watch<'a>,
    sources: &'a Sources<'a>,
    page: &'a PageSetup,
    options: &'a SheetOptions,
    pub medium: Medium,
    pub press: Press,
    /// Whether the job has used the rule option itself, so that it has an effect though no page states it.
    pub has_used_the_rule: bool,
}

impl<'a> Printer<'a> {
    pub fn new(
        context: &Context<'a>,
        sources: &'a Sources<'a>,
        page: &'a PageSetup,
        options: &'a SheetOptions,
    ) -> Result<Self> {
        let medium = options.medium()?;
        let mut press = page.press(sources)?.on(options.sides(medium));
        if let Some(PaperForm::Book { imposed: true, .. }) = medium.paper_form() {
            press.page_size = page.paper.folded();
        }
        Ok(Self { watch: context.watch, sources, page, options, medium, press, has_used_the_rule: false })
    }

    /// Refuses so many sheets of so many puzzles if they cannot fit the limit on pages.
    pub fn check_length(&self, sheets: usize, puzzles_each: usize) -> Result<()> {
        let pages = match self.medium {
            Medium::Paper(layout) => puzzles::fewest_pages(&self.press, &layout, puzzles_each),
            Medium::Slides => puzzles_each.saturating_mul(1 + usize::from(self.has_answers())),
            Medium::Web | Medium::Text(_) => 0,
            Medium::Column(..) => {
                return limits::at_most(puzzles_each, limits::FIGURES / 2, "puzzles in a column");
            }
        };
        let printed = if self.options.pupil.is_some() { 1 } else { sheets };
        limits::at_most(pages.saturating_mul(printed), limits::PAGES, "or more pages")
    }

    /// Refuses a set for these takers if the medium cannot hold it.
    pub fn check_sheets(&self, sheets: &Sheets) -> Result<()> {
        let is_for_one_pupil = self.options.pupil.is_some();
        if is_for_one_pupil && sheets.pupils().is_empty() {
            return Err(Error::input("the sheets have no names, so no pupil can be chosen")
                .with_remedy(phrase!["add ", Setting::Roster, ", or leave out ", Setting::Pupil]));
        }
        if matches!(self.medium, Medium::Slides) && sheets.count() > 1 && !is_for_one_pupil {
            return Err(Error::input("slides show one set, not a sheet for each pupil or version")
                .with_remedy(phrase!["choose one ", Setting::Pupil, ", or leave out ", Setting::Slides]));
        }
        if matches!(self.medium, Medium::Column(..)) && sheets.count() > 1 && !is_for_one_pupil {
            return Err(Error::input("a column holds one set, not a sheet for each pupil or version")
                .with_remedy(phrase!["choose one ", Setting::Pupil, ", or print plain sheets"]));
        }
        if self.medium.is_a_book() && *sheets != Sheets::One {
            return Err(Error::input("a booklet holds one set, not a sheet for each pupil or version")
                .with_remedy(phrase!["leave out ", self.options.book_setting()]));
        }
        Ok(())
    }

    pub fn print(&self, mut set: PuzzleSet, name: PathBuf) -> Result<Output> {
        set.title = self.page.title.clone().or(set.title);
        self.note_unused_settings(&set);
        let printed_with = Look::new(self.page, self.options).in_words();
        self.tell_of_other_settings(&set.printed_with, &printed_with);
        set.printed_with = printed_with;
        if !self.options.absent.is_empty() {
            set = set.without(&self.options.absent)?;
        }
        if let Some(name) = &self.options.pupil {
            set = set.of_pupil(name)?;
        }
        let mut output = self.lay_out(&set, name)?;
        let unexplained = (1..).zip(set.puzzles()).filter(|(_, puzzle)| !puzzle.is_explained());
        let numbers: Vec<usize> = unexplained.map(|(number, _)| number).collect();
        if !numbers.is_empty() {
            output.warn(format!(
                "proved, but too costly to explain, so the key has the answer alone: puzzle {}",
                joined(numbers, ", ")
            ));
        }
        if let Some(PaperForm::Book { imposed: true, .. }) = self.medium.paper_form() {
            let page = self.press.page_size * self.press.paper.enlargement();
            output.tell(format!(
                "Print on both sides of {:.0} by {:.0} mm paper, flipped on the short edge. Fold the stack in half, and staple the fold.",
                page.y,
                2.0 * page.x
            ));
        }
        if self.medium.paper_form().is_some() && set.sheets != Sheets::One {
            output.tell_of_paper();
        }
        output.run = Run::of(&set, self.page, self.options);
        output.puzzles = Some(set);
        Ok(output)
    }

    fn tell_of_other_settings(&self, then: &BTreeMap<String, String>, now: &BTreeMap<String, String>) {
        let mut note = Phrase::default();
        for (name, value) in then.iter().filter(|&(name, value)| now.get(name) != Some(value)) {
            let Ok(setting) = name.parse::<Setting>() else { continue };
            let opening = if note.clauses().is_empty() { "This set was last printed with " } else { ", " };
            let value = if value == "yes" { String::new() } else { format!(" {}", quoted(value)) };
            note = note.then(phrase![opening, setting, value]);
        }
        if !note.clauses().is_empty() {
            self.sources.tell(note.then("."));
        }
    }

    fn has_answers(&self) -> bool {
        self.options.answers != Answers::None
    }

    fn lay_out(&self, set: &PuzzleSet, name: PathBuf) -> Result<Output> {
        let press = &self.press.graded(self.options.grading(set));
        let steps = if self.medium.paper_form().is_some() { set.sheets.count() } else { 1 };
        let tally = self.watch.begin(Stage::LayingOut, steps)?;
        let output = match self.medium {
            Medium::Paper(layout) => {
                let examples = worked_examples(set, layout.form)?;
                let texts = sheets_as_text(press, set, &layout, &examples, Readers::OfText, None)?;
                return Ok(Output::of_printed(
                    name,
                    puzzles::print(press, set, &layout, &examples, &tally)?,
                    texts,
                ));
            }
            Medium::Text(layout) => {
                let examples = worked_examples(set, layout.form)?;
                let texts = sheets_as_text(press, set, &layout, &examples, Readers::Everyone, None)?;
                let key = (layout.answers == Answers::Separate).then(|| key_as_text(press, set, &layout));
                Output::of_texts(&name, texts, key.transpose()?)
            }
            Medium::Column(markup, layout) => {
                publish(press, &puzzles::column(press, set, &layout)?, Some(markup), name)?
            }
            Medium::Slides => {
                Output::of(name, Content::Pages(slides::of_set(press, set, self.has_answers())?))
            }
            Medium::Web => {
                Output { documents: web_pages(press, set, self.has_answers(), &name)?, ..Output::default() }
            }
        };
        tally.step()?;
        Ok(output)
    }

    fn note_unused_settings(&self, set: &PuzzleSet) {
        let Self { sources, page, options, .. } = *self;
        let form = match self.medium {
            Medium::Text(layout) => Some(layout.form),
            other => other.paper_form(),
        };
        if options.text {
            page.note_unused_by_text(sources, options.duplex);
            sources.note_only_for_paper(&[(Setting::PerPage, options.per_page.is_some())]);
        }
        if form.is_none() {
            sources.note_only_for_paper(&[
                (Setting::Paper, page.paper != PaperSize::default() && options.column != Some(Markup::Latex)),
                (Setting::PerPage, options.per_page.is_some()),
                (Setting::Answers, options.answers == Answers::End && options.column.is_none()),
                (Setting::Hints, options.hints),
                (Setting::Handout, options.handout),
                (Setting::Booklet, options.booklet),
                (Setting::Impose, options.impose),
                (Setting::Duplex, options.duplex),
                (Setting::FullKey, options.full_key && options.column.is_none()),
                (Setting::LargePrint, options.slides && page.large_print),
            ]);
        } else if options.full_key && !self.has_answers() {
            sources.no_effect(Setting::FullKey, "no key is printed");
        }
        if options.test {
            let stars = [(Setting::NoStars, options.no_stars), (Setting::Stars, options.stars)];
            sources.no_effect_if_given("a test has no stars", &stars);
        }
        if self.has_used_the_rule {
            return;
        }
        if !games(set.puzzles()).into_iter().any(Game::has_rule_option) {
            page.note_unused_rule(sources, "the rule is shax's");
        } else if !matches!(form, Some(PaperForm::Worksheets { handout: true, .. } | PaperForm::Book { .. }))
        {
            page.note_unused_rule(sources, "only a handout or a booklet prints that rule");
        }
    }
}
