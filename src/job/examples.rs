//! Chooses the worked examples for handouts and for a book's chapters.

use crate::built_in::{GAMES, LESSONS};
use crate::error::Result;
use crate::figure::Surroundings;
use crate::game::{NoJare, Position};
use crate::generate::Examples;
use crate::input::{Yaml, choose};
use crate::lesson;
use crate::pages::puzzles::{PaperForm, games};
use crate::puzzle::{Kind, Puzzle, PuzzleSet, Topic, by_topic};

/// For each sheet, the examples that its pages need.
pub(crate) fn worked_examples(set: &PuzzleSet, form: PaperForm) -> Result<Vec<Vec<Puzzle>>> {
    match form {
        PaperForm::Worksheets { handout: false, .. } | PaperForm::Test => Ok(Vec::new()),
        PaperForm::Worksheets { handout: true, .. } => {
            let mut examples = Examples::avoiding(asked_in_lessons()?);
            set.shares().map(|sheet| for_handouts(sheet, &mut examples)).collect()
        }
        PaperForm::Book { .. } => Ok(vec![for_chapters(set, &mut Examples::avoiding(asked_in_lessons()?))?]),
    }
}

/// An example must not answer a question that the same class may be asked in a lesson.
fn asked_in_lessons() -> Result<Vec<Position>> {
    let load = |name: &str| choose("game", name, GAMES).map(String::from);
    let mut positions = Vec::new();
    for (_, text) in LESSONS {
        let yaml = Yaml::parse(text)?;
        let template = lesson::read(&yaml, Surroundings { load: &load, no_jare: NoJare::default() })?;
        positions.extend(template.positions_asked_about());
    }
    Ok(positions)
}

/// In each game, one of the sheet's commonest kind that has a puzzle to spare.
fn for_handouts(sheet: &[Puzzle], examples: &mut Examples) -> Result<Vec<Puzzle>> {
    let mut chosen = Vec::new();
    for game in games(sheet) {
        let count = |kind: Kind| {
            sheet.iter().filter(|puzzle| (puzzle.position().game(), puzzle.kind()) == (game, kind)).count()
        };
        let mut kinds = Kind::all(game);
        kinds.retain(|&kind| count(kind) > 0);
        kinds.sort_by_key(|&kind| std::cmp::Reverse(count(kind)));
        let mut found =
            kinds.into_iter().filter_map(|kind| examples.find(game, kind, None, sheet).transpose());
        chosen.extend(found.next().transpose()?);
    }
    Ok(chosen)
}

/// One for each topic: of a kind that its chapter has, or failing that, of any.
fn for_chapters(set: &PuzzleSet, examples: &mut Examples) -> Result<Vec<Puzzle>> {
    let mut shown = set.puzzles().to_vec();
    for (topic, chapter) in by_topic(set.puzzles()) {
        let idea = match topic {
            Topic::Idea(_, None) => continue,
            Topic::Idea(_, idea) => idea,
            Topic::Kinds(_) => None,
        };
        let game = chapter[0].position().game();
        let mut kinds = Kind::all(game);
        kinds.sort_by_key(|&kind| {
            chapter.iter().position(|puzzle| puzzle.kind() == kind).unwrap_or(usize::MAX)
        });
        let found = kinds.into_iter().find_map(|kind| examples.find(game, kind, idea, &shown).transpose());
        shown.extend(found.transpose()?);
    }
    Ok(shown.split_off(set.puzzles().len()))
}
