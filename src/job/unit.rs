//! A unit: every document for some weeks of teaching.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::lesson::{note_untranslated, read_lesson};
use super::output::{Content, NamedDocument};
use super::sources::{Sources, folder_of};
use super::{Context, Output, PageSetup};
use crate::builder::builder;
use crate::built_in::UNITS;
use crate::draw::{Document, Sides};
use crate::error::{Error, Place, Result};
use crate::game::{Game, Position};
use crate::generate::{Past, Request, generate_after, vary_answers};
use crate::lesson::filled::Lesson;
use crate::limits;
use crate::pages::kit::Kit;
use crate::pages::lesson::Options;
use crate::pages::puzzles::{PaperForm, PaperLayout, Printed};
use crate::pages::unit::{File, Printing};
use crate::pages::{self, Grading, Press, slides};
use crate::progress::{Stage, Watch};
use crate::puzzle::{Level, Pupil, Puzzle, PuzzleSet, Sheets};
use crate::unit::{Graded, Unit};

/// For a pupil whose level is not given.
const USUAL_LEVEL: Level = Level::Medium;

builder! {
    /// A game's built-in unit, by the game's name, or a unit file: an overview, a kit, a letter for home, a test,
    /// and for each week a lesson with its notes and slides, and graded sheets with their key.
    UnitJob(source: PathBuf) versioned by format {
        /// The paper, language and theme. A title here replaces the overview's.
        set page: PageSetup,
        /// Replaces the unit's own seed.
        maybe seed: u64,
        /// Prints the pupils' pages for each of these, with their name, group, language and size of print.
        set pupils: Vec<Pupil>,
        /// Starts each pupil on a fresh leaf, for double-sided printing.
        set duplex: bool,
    }
}

impl UnitJob {
    /// The usual name of the folder for its documents.
    pub fn folder_name(&self) -> PathBuf {
        self.unit_name().file_stem().unwrap_or("unit".as_ref()).into()
    }

    /// Every name that a document of any unit may have, by which an earlier unit's files can be found.
    pub fn possible_file_names() -> Vec<String> {
        let names = (1..=limits::UNIT_WEEKS).flat_map(|week| File::ALL.map(|file| file.name(week)));
        BTreeSet::from_iter(names).into_iter().collect()
    }

    fn unit_name(&self) -> PathBuf {
        let game = self.source.to_str().and_then(|name| name.parse::<Game>().ok());
        game.map_or(self.source.clone(), |game| format!("{game}-unit").into())
    }

    /// Makes the documents, each with a [`name`](NamedDocument::name) of its own. The overview is the first.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        let sources = Sources::new(context);
        let press = self.page.press(&sources)?.on(Sides::for_duplex(self.duplex));
        press.check_names(&self.pupils)?;
        let name = self.unit_name();
        let mut unit = sources.yaml(&name, Some(("unit", UNITS)), Unit::read)?;
        unit.seed = self.seed.unwrap_or(unit.seed);
        unit.title = self.page.title.clone().unwrap_or(unit.title);
        if !unit.game.has_rule_option() {
            self.page.note_unused_rule(&sources, "the rule is shax's");
        }
        let in_unit = |error: Error| error.at(Place::file(&name));
        let lessons = self.lessons(context, &sources, &unit, &press).map_err(in_unit)?;
        let (sheets, test) = self.sets(context, &sources, &unit, &lessons).map_err(in_unit)?;
        if let Some(letter) = &unit.letter {
            note_untranslated(&sources, &name, &unit.translations, &letter.texts(), &press, &self.pupils)?;
        }

        let tally = context.watch.begin(Stage::LayingOut, lessons.len() + 1)?;
        let printing = Printing { pupils: &self.pupils, duplex: self.duplex };
        let mut folder = Folder::default();
        folder.add(File::Overview, 0, pages::unit::overview(&press, &unit, &lessons, printing)?);
        let sets: Vec<&PuzzleSet> = sheets.iter().flatten().chain(&test).collect();
        if !self.pupils.is_empty() && !sets.is_empty() {
            folder.add(File::Groups, 0, pages::unit::groups(&press, &sets)?);
        }
        folder.add(File::Kit, 0, Kit::new(unit.game).print(&press.on(Sides::One))?.0);
        if let Some(letter) = &unit.letter {
            folder.add(File::Letter, 0, pages::unit::letter(&press, &unit, letter, &self.pupils)?);
        }
        for ((week, lesson), set) in (1..).zip(&lessons).zip(&sheets) {
            let options = Options { pupils: &self.pupils, ..Options::default() };
            folder.add_both(
                [File::Lesson, File::Notes],
                week,
                pages::lesson::print(&press, lesson, options)?,
            );
            folder.add(File::Slides, week, slides::of_lesson(&press, lesson, None, true)?);
            if let Some(set) = set {
                folder.add_both([File::Sheets, File::Answers], week, self.print(&press, set, false)?);
            }
            tally.step()?;
        }
        if let Some(test) = &test {
            folder.add_both([File::Test, File::MarkScheme], 0, self.print(&press, test, true)?);
        }
        tally.step()?;
        Ok(sources.add_notes_to(Output { documents: folder.0, ..Output::default() }))
    }

    fn lessons(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        unit: &Unit,
        press: &Press,
    ) -> Result<Vec<Lesson>> {
        let mut lessons = Vec::new();
        for (number, week) in (1..).zip(&unit.weeks) {
            let in_week = |error: Error| error.at(Place::Part(format!("week {number}")));
            let (lesson, _) =
                read_lesson(context, sources, folder_of(&self.source), &week.lesson, press, None)
                    .map_err(in_week)?;
            if lesson.game != unit.game {
                let message = format!(
                    "{} is a lesson on {}, in a unit on {}",
                    week.lesson.display(),
                    lesson.game,
                    unit.game
                );
                return Err(in_week(Error::input(message).with_remedy("choose another `lesson`")));
            }
            note_untranslated(
                sources,
                &week.lesson,
                &lesson.translations,
                &lesson.pupils_texts(),
                press,
                &self.pupils,
            )?;
            // The unit has one kit for all its weeks.
            lessons.push(Lesson { board: false, ..lesson });
        }
        Ok(lessons)
    }

    /// Each week's sheets, and the test.
    fn sets(
        &self,
        context: &Context<'_>,
        sources: &Sources<'_>,
        unit: &Unit,
        lessons: &[Lesson],
    ) -> Result<(Vec<Option<PuzzleSet>>, Option<PuzzleSet>)> {
        let in_lessons =
            lessons.iter().flat_map(|lesson| lesson.puzzles.iter().flatten()).map(Puzzle::position);
        let met = vec![in_lessons.collect(); Level::ALL.len()];
        let mut term = Term { unit, watch: context.watch, met, sheets_made: 0, copies: 0, plainer: 0 };
        let mut sheets = Vec::new();
        for (number, week) in (1..).zip(&unit.weeks) {
            let set = week.sheets.as_ref().map(|graded| term.next_set(graded)).transpose();
            let set = set.map_err(|error| error.at(Place::Part(format!("the sheets of week {number}"))))?;
            sheets.push(set.map(|set| self.for_the_class(PuzzleSet { week: Some(number), ..set })));
        }
        let test = unit.test.as_ref().map(|graded| term.next_set(graded)).transpose();
        let mut test = test.map_err(|error| error.at(Place::Part("the test".into())))?;
        if term.copies > 0 {
            sources.tell(format!(
                "This game has few puzzles, so {} on these sheets are turned or mirrored copies of earlier ones, oldest first.",
                term.copies
            ));
        }
        if term.plainer > 0 {
            sources.warn(format!(
                "too few of the best puzzles were found, so {} are plainer; their answers are proved",
                term.plainer
            ));
        }
        if self.pupils.iter().any(|pupil| pupil.level.is_none()) {
            sources.tell(format!("A pupil with no level has the {USUAL_LEVEL} sheets."));
        }
        if let Some(test) = &mut test {
            test.put_in_parallel();
            vary_answers(test, &Past { met: term.met, ..Past::default() })?;
        }
        Ok((sheets, test.map(|test| self.for_the_class(test))))
    }

    /// Gives each pupil their group's sheet.
    fn for_the_class(&self, groups: PuzzleSet) -> PuzzleSet {
        if self.pupils.is_empty() {
            return groups;
        }
        let shares: Vec<&[Puzzle]> = groups.shares().collect();
        groups.dealt(self.pupils.iter().map(|pupil| {
            let level = pupil.level.unwrap_or(USUAL_LEVEL);
            (Pupil { level: Some(level), ..pupil.clone() }, shares[level as usize])
        }))
    }

    fn print(&self, press: &Press, set: &PuzzleSet, is_a_test: bool) -> Result<Printed> {
        let (form, grading) = if is_a_test {
            (PaperForm::Test, Grading::Marks)
        } else {
            (PaperForm::Worksheets { handout: false, hints: false }, Grading::Hidden)
        };
        let layout = PaperLayout { form, ..PaperLayout::PLAIN };
        pages::puzzles::print(
            &press.graded(grading),
            set,
            &layout,
            &[],
            &Watch::NOBODY.begin(Stage::LayingOut, 0)?,
        )
    }
}

/// Finds a unit's sheets in order, so that no group meets a puzzle twice.
struct Term<'a> {
    unit: &'a Unit,
    watch: Watch<'a>,
    /// By group.
    met: Vec<Vec<Position>>,
    sheets_made: u64,
    copies: usize,
    plainer: usize,
}

impl Term<'_> {
    /// One version for each group.
    fn next_set(&mut self, graded: &Graded) -> Result<PuzzleSet> {
        let mut puzzles = Vec::new();
        for (group, met) in graded.groups.iter().zip(&mut self.met) {
            let request = Request {
                kinds: group.kinds.clone(),
                ideas: group.ideas.clone(),
                count: graded.count,
                ..Request::new(self.unit.game, self.unit.seed)
            };
            let past = Past { met: vec![met.clone()], runs: self.sheets_made, ..Past::default() };
            let taker = Sheets::Pupils(vec![Pupil { level: Some(group.level), ..Pupil::default() }]);
            let generated = generate_after(&past, &request, taker, self.watch)?;
            self.sheets_made += 1;
            self.plainer += generated.plainer;
            self.copies += past.count_copies(&generated.made).0;
            met.extend(generated.made.puzzles().iter().map(Puzzle::position));
            puzzles.extend(generated.made.puzzles);
        }
        let sheets = Sheets::Versions(graded.groups.len());
        Ok(PuzzleSet { seed: Some(self.unit.seed), is_for_groups: true, sheets, ..PuzzleSet::new(puzzles) })
    }
}

#[derive(Default)]
struct Folder(Vec<NamedDocument>);

impl Folder {
    fn add(&mut self, file: File, week: usize, document: Document) {
        let main_name = file.name(week).into();
        self.0.push(NamedDocument { main_name, suffix: None, content: Content::Pages(document) });
    }

    fn add_both(&mut self, [pupils, teachers]: [File; 2], week: usize, printed: Printed) {
        self.add(pupils, week, printed.sheet);
        if let Some(answers) = printed.answers {
            self.add(teachers, week, answers);
        }
    }
}
