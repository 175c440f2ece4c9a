//! A unit: every document for some weeks of teaching.

use std::collections::BTreeSet;
use std::path::PathBuf;

use strum::VariantArray;

use super::lesson::{note_untranslated, read_lesson};
use super::output::{Content, NamedDocument, in_a_file_name, in_words, sheets_of_paper, under_their_names};
use super::sources::{Sources, folder_of};
use super::unit_sheets::unit_sheets;
use super::{Context, Output, PageSetup};
use crate::builder::builder;
use crate::built_in::UNITS;
use crate::draw::Sides;
use crate::error::{Error, Phrase, Place, Result, Setting, phrase};
use crate::game::{Game, Position};
use crate::generate::{Past, Request, generate_after, vary_answers};
use crate::lesson::filled::Lesson;
use crate::limits;
use crate::pages::unit::{Bound, Contents, File};
use crate::pages::{self, Press};
use crate::progress::{Stage, Watch};
use crate::puzzle::{Level, Pupil, Puzzle, PuzzleSet, Sheets, find_pupil};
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
        /// Fits the unit on about half the paper, double-sided: a lesson and its homework share a leaf.
        set save_paper: bool,
        /// Makes just the pages of the pupil who has this name, in one document, and their keys in another.
        some pupil: String,
    }
}

impl UnitJob {
    /// The usual name of the folder for its documents.
    pub fn folder_name(&self) -> PathBuf {
        self.unit_name().file_stem().unwrap_or("unit".as_ref()).into()
    }

    /// Every name that a document of any unit may have, by which an earlier unit's files can be found.
    pub fn possible_file_names() -> Vec<String> {
        let names =
            (1..=limits::UNIT_WEEKS).flat_map(|week| File::VARIANTS.iter().map(move |file| file.name(week)));
        BTreeSet::from_iter(names).into_iter().collect()
    }

    fn unit_name(&self) -> PathBuf {
        let game = self.source.to_str().and_then(|name| name.parse::<Game>().ok());
        game.map_or(self.source.clone(), |game| format!("{game}-unit").into())
    }

    /// Makes the documents, each with a [`name`](NamedDocument::name) of its own. The overview is the first.
    pub fn run(&self, context: &Context<'_>) -> Result<Output> {
        let Some(name) = &self.pupil else { return self.make(context) };
        let pupil = match &self.pupils[..] {
            [] => Pupil::from(name.as_str()),
            class => class[find_pupil(class, name)?[0]].clone(),
        };
        self.clone().pupils(vec![pupil]).make(context)
    }

    fn make(&self, context: &Context<'_>) -> Result<Output> {
        let sources = Sources::new(context);
        let press = self.page.press(&sources)?.on(Sides::for_duplex(self.duplex || self.save_paper));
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
        let contents = Contents {
            unit: &unit,
            lessons: &lessons,
            homework: &sheets,
            test: test.as_ref(),
            pupils: &self.pupils,
            saves_paper: self.save_paper,
        };
        let mut texts = Vec::new();
        for (name, each) in pages::unit::texts(&press, &contents)? {
            let named = |(suffix, content): (Option<String>, Content)| NamedDocument {
                main_name: (&name).into(),
                suffix,
                content,
            };
            texts.extend(under_their_names(each).into_iter().map(named));
        }
        let only_pupil = self.pupil.as_ref().and(self.pupils.first());
        let their_file =
            only_pupil.map(|pupil| PathBuf::from(format!("pupil-{}.pdf", in_a_file_name(&pupil.name))));
        let mut output = match only_pupil.zip(their_file.clone()) {
            Some((pupil, name)) => {
                let printed = pages::unit::of_one_pupil(&press, &contents, &tally)?;
                let mut output = Output::of_printed(name, printed, Vec::new());
                if pupil.reads_text() {
                    output.documents.splice(..0, pages::unit::tactile_kit(&press, &contents)?.map(named));
                } else {
                    output.tell_of_paper();
                }
                output
            }
            None => self.whole_folder(&press, pages::unit::folder(&press, &contents, &tally)?),
        };
        output.documents.extend(texts);
        output.unit_sheets = unit_sheets(&contents, &output.documents, their_file.as_deref());
        Ok(sources.add_notes_to(output))
    }

    fn whole_folder(&self, press: &Press, folder: pages::unit::Folder) -> Output {
        let mut output =
            Output { documents: folder.files.into_iter().map(named).collect(), ..Output::default() };
        if !self.pupils.is_empty() {
            let paper = format!(
                "The unit takes {}, printed {}. The kits take {} more, single-sided.",
                sheets_of_paper(folder.other_sheets),
                in_words(press.sides),
                folder.kit_sheets
            );
            let advice = phrase![" With ", Setting::SavePaper, " it takes far less."];
            output.tell(if self.save_paper { paper.into() } else { Phrase::from(paper).or_also(advice) });
        }
        output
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
            if week.has_a_question && lesson.homework.is_none() {
                let error = Error::input(format!("{} has no `homework` question", week.lesson.display()));
                return Err(in_week(error.with_remedy("write one in it, or leave out `question`")));
            }
            note_untranslated(
                sources,
                &week.lesson,
                &lesson.translations,
                &lesson.pupils_texts(self.pupils.iter().any(Pupil::reads_text)),
                press,
                &self.pupils,
            )?;
            lessons.push(lesson);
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
}

fn named(Bound { file, week, document }: Bound) -> NamedDocument {
    NamedDocument { main_name: file.name(week).into(), suffix: None, content: Content::Pages(document) }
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
