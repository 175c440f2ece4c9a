//! A unit's pages, and the files that they come in.

mod file;
mod groups;
mod letter;
mod overview;
mod texts;
mod weeks;

pub use file::File;
pub use texts::texts;

use super::copies::pairs;
use super::kit::{Kit, tactile};
use super::puzzles::{self, Answers, PaperForm, PaperLayout, WholeKey};
use super::{Grading, Page, Press, say, slides};
use crate::draw::{Document, Sides};
use crate::error::Result;
use crate::lesson::filled::Lesson;
use crate::limits;
use crate::markup::first_language;
use crate::progress::Tally;
use crate::puzzle::{Pupil, PuzzleSet};
use crate::unit::Unit;
use crate::wording::Key;

/// A unit with its lessons read and its puzzles dealt.
pub struct Contents<'a> {
    pub unit: &'a Unit,
    pub lessons: &'a [Lesson],
    /// For each week.
    pub homework: &'a [Option<PuzzleSet>],
    pub test: Option<&'a PuzzleSet>,
    /// With none, the pupils' pages are masters to copy.
    pub pupils: &'a [Pupil],
    pub saves_paper: bool,
}

/// Whose they are, if anyone's, and the pages.
type PupilsPages = (Option<String>, Vec<Page>);

/// Pages that go in one file.
struct Part {
    file: File,
    /// Counted from 1, or 0 for a file of the whole unit.
    week: usize,
    title: String,
    pages: Vec<Page>,
}

impl Part {
    /// One copy after another, each on its own leaves.
    fn handed_out(
        press: &Press,
        file: File,
        week: usize,
        title: String,
        copies: Vec<PupilsPages>,
    ) -> Result<Self> {
        let mut pages = Vec::new();
        for (owner, own) in copies {
            pages.extend(press.hand_out(own, owner.as_deref()));
            limits::at_most(pages.len(), limits::PAGES, "or more pages")?;
        }
        Ok(Self { file, week, title, pages })
    }
}

pub struct Bound {
    pub file: File,
    pub week: usize,
    pub document: Document,
}

/// The kit in one language and size of print: its pages in the file, and how many pairs need it.
struct KitCopies {
    first_page: usize,
    pages: usize,
    pairs: usize,
}

/// A unit's files, with the overview first.
pub struct Folder {
    pub files: Vec<Bound>,
    /// How many sheets of paper a class's kits take, and all else that is printed.
    pub kit_sheets: usize,
    pub other_sheets: usize,
}

/// The tally counts the weeks, and then the rest.
pub fn folder(press: &Press, contents: &Contents<'_>, tally: &Tally<'_>) -> Result<Folder> {
    let mut parts = parts(press, contents, tally)?;
    if contents.saves_paper {
        let title = overview::title(&press.for_the_teacher(), contents.unit)?;
        gather(&mut parts, &[File::Notes, File::Answers, File::MarkScheme], File::Teacher, &title);
        gather(&mut parts, &[File::Solutions], File::Solutions, &title);
    }
    let sets: Vec<&PuzzleSet> = contents.homework.iter().flatten().chain(contents.test).collect();
    if !contents.pupils.is_empty() && !sets.is_empty() {
        let title = say!(press.for_the_teacher(), Key::GroupsTitle);
        parts.push(Part { file: File::Groups, week: 0, title, pages: groups::groups(press, &sets)? });
    }
    let mut files = Vec::new();
    // Where all read text, the pupils have no pages.
    parts.retain(|part| !part.pages.is_empty());
    for Part { file, week, title, pages } in parts {
        let press = if file.is_for_pupils() { press.clone() } else { press.for_the_teacher() };
        files.push(Bound { file, week, document: press.bind(&title, pages)? });
    }
    for (week, lesson) in (1..).zip(contents.lessons) {
        files.push(Bound {
            file: File::Slides,
            week,
            document: slides::of_lesson(press, lesson, None, true)?,
        });
    }
    let (kit, kits) = kit(press, contents)?;
    if !kits.is_empty() {
        files.push(Bound { file: File::Kit, week: 0, document: kit });
    }
    files.extend(tactile_kit(press, contents)?);
    files.sort_by_key(|bound| (bound.file >= File::Test, bound.week, bound.file));

    let printed = files.iter().filter(|bound| bound.file.is_printed() && !bound.file.is_a_kit());
    let others: usize = printed.map(|bound| bound.document.sheets()).sum();
    // The overview counts itself, and its length does not depend on the figure.
    let overview = |own: usize| overview::overview(press, contents, &files, &kits, others + own);
    let overview = overview(overview(1)?.sheets())?;
    let other_sheets = others + overview.sheets();
    files.insert(0, Bound { file: File::Overview, week: 0, document: overview });
    tally.step()?;
    let to_feel = files.iter().filter(|bound| bound.file == File::TactileKit);
    let kit_sheets = kits.iter().map(|kit| kit.pages * kit.pairs);
    let kit_sheets = kit_sheets.chain(to_feel.map(|bound| bound.document.sheets())).sum();
    Ok(Folder { files, kit_sheets, other_sheets })
}

/// All that the one pupil of `contents` is handed, in its order, and the keys to it.
pub fn of_one_pupil(press: &Press, contents: &Contents<'_>, tally: &Tally<'_>) -> Result<puzzles::Printed> {
    let mut theirs = Vec::new();
    let mut keys = Vec::new();
    for Part { file, title, mut pages, .. } in parts(press, contents, tally)? {
        if file.is_for_pupils() {
            if let Some(first) = pages.first_mut() {
                first.bookmarks = vec![title];
            }
            theirs.extend(pages);
        } else if matches!(file, File::Answers | File::MarkScheme) {
            keys.extend(pages);
        }
    }
    tally.step()?;
    let answers = if keys.is_empty() { Answers::None } else { Answers::Separate };
    press.deliver(&overview::title(press, contents.unit)?, theirs, keys, answers)
}

/// The pupils' pages, the notes and the keys, in the order in which they are used.
fn parts(press: &Press, contents: &Contents<'_>, tally: &Tally<'_>) -> Result<Vec<Part>> {
    let mut parts = weeks::parts(press, contents, tally)?;
    if let Some(test) = contents.test {
        let press = &press.graded(Grading::Marks);
        let layout = PaperLayout { form: PaperForm::Test, ..PaperLayout::PLAIN };
        let title = puzzles::title(press, test)?;
        parts.push(Part::handed_out(
            press,
            File::Test,
            0,
            title.clone(),
            puzzles::copies(press, test, layout.form, None)?,
        )?);
        let key = WholeKey::new(&press.for_the_teacher(), test, &layout, None)?;
        parts.extend(keys(press, contents, File::MarkScheme, 0, &title, key));
    }
    Ok(parts)
}

/// Joins the parts of these sorts into one `file`, where files of their own would leave many sides blank.
fn gather(parts: &mut Vec<Part>, sorts: &[File], file: File, title: &str) {
    let gathered = parts.extract_if(.., |part| sorts.contains(&part.file));
    let pages: Vec<Page> = gathered.flat_map(|part| part.pages).collect();
    if !pages.is_empty() {
        parts.push(Part { file, week: 0, title: title.into(), pages });
    }
}

/// A key in `file`, but for the explanations that a unit on less paper leaves to the screen.
fn keys(
    press: &Press,
    contents: &Contents<'_>,
    file: File,
    week: usize,
    title: &str,
    key: WholeKey,
) -> Vec<Part> {
    let title = say!(press.for_the_teacher(), Key::AnswersTitle, title = first_language(title));
    let part = |file: File, pages: Vec<Page>| Part { file, week, title: title.clone(), pages };
    if contents.saves_paper {
        vec![part(file, key.for_marking), part(File::Solutions, key.explained)]
    } else {
        vec![part(file, [key.for_marking, key.explained].concat())]
    }
}

/// For a class in which someone reads text.
pub fn tactile_kit(press: &Press, contents: &Contents<'_>) -> Result<Option<Bound>> {
    if !contents.pupils.iter().any(Pupil::reads_text) {
        return Ok(None);
    }
    let press = press.on(Sides::One).on_a4_or_larger();
    let (document, _) = tactile::print(&press, &Kit::new(contents.unit.game))?;
    Ok(Some(Bound { file: File::TactileKit, week: 0, document }))
}

/// One master for each language and size of print in the class.
fn kit(press: &Press, contents: &Contents<'_>) -> Result<(Document, Vec<KitCopies>)> {
    let press = &press.on(Sides::One);
    let mut pages = Vec::new();
    let mut kits = Vec::new();
    for (theirs, pairs) in pairs(press, contents.pupils)? {
        let (own, _) = Kit::new(contents.unit.game).pages(&theirs)?;
        kits.push(KitCopies { first_page: pages.len() + 1, pages: own.len(), pairs });
        pages.extend(own);
    }
    Ok((press.bind(&press.game(contents.unit.game), pages)?, kits))
}
