//! A set as pages of puzzles to try in a browser.

use std::path::Path;

use rayon::prelude::*;

use super::output::{Content, NamedDocument, suffixes};
use crate::error::Result;
use crate::export;
use crate::pages::Press;
use crate::pages::puzzles;
use crate::puzzle::{Puzzle, PuzzleSet};

/// One page for all or, since each is sent to a pupil, one for each name.
pub(super) fn web_pages(
    press: &Press,
    set: &PuzzleSet,
    has_answers: bool,
    name: &Path,
) -> Result<Vec<NamedDocument>> {
    let mut set = set.clone();
    set.puzzles.par_iter_mut().for_each(Puzzle::explain_later_turns);
    let page = |press: &Press, set: &PuzzleSet, suffix: Option<String>| -> Result<NamedDocument> {
        let html = export::web_page(&puzzles::web_page(press, set, has_answers)?)?;
        Ok(NamedDocument { main_name: name.into(), suffix, content: Content::Source(html) })
    };
    let pupils = set.sheets.pupils();
    if pupils.is_empty() {
        return Ok(vec![page(press, &set, None)?]);
    }
    let mut suffixes = suffixes(pupils.iter().map(|pupil| pupil.name.as_str())).into_iter();
    let mut documents = Vec::new();
    for ((pupil, share), press) in pupils.iter().zip(set.shares()).zip(press.for_each(pupils)?) {
        let suffix = if pupils.len() > 1 { suffixes.next() } else { None };
        let theirs = set.dealt([(pupil.clone(), share)]);
        documents.push(page(&press, &theirs, suffix)?);
    }
    Ok(documents)
}
