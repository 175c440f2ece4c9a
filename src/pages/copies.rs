//! One text in a copy for each pupil.

use std::rc::Rc;

use super::Press;
use super::parts::typed_title;
use super::prose::{Prose, PupilsText};
use crate::error::Result;
use crate::puzzle::Pupil;

pub(super) struct PupilCopy {
    pub press: Rc<Press>,
    pub name: Option<String>,
}

/// With no pupils, there is one copy with no name. Those who read text have none.
pub(super) fn copies(usual: &Press, pupils: &[Pupil]) -> Result<Vec<PupilCopy>> {
    if pupils.is_empty() {
        return Ok(vec![PupilCopy { press: Rc::new(usual.clone()), name: None }]);
    }
    let presses = usual.for_each(pupils)?;
    let named = presses.into_iter().zip(pupils).filter(|(_, pupil)| !pupil.reads_text());
    named.map(|(press, pupil)| Ok(PupilCopy { press, name: Some(typed_title(&pupil.name)?) })).collect()
}

/// A part that is laid out once for all the pupils who share a press, and whatever else `Likeness` holds.
pub(super) struct SharedPart<Likeness, Part> {
    made: Vec<(Rc<Press>, Likeness, Part)>,
}

impl<Likeness: PartialEq, Part> SharedPart<Likeness, Part> {
    pub fn new() -> Self {
        Self { made: Vec::new() }
    }

    pub fn of(
        &mut self,
        press: &Rc<Press>,
        likeness: Likeness,
        make: impl FnOnce() -> Result<Part>,
    ) -> Result<&Part> {
        let earlier =
            self.made.iter().position(|(theirs, like, _)| Rc::ptr_eq(theirs, press) && *like == likeness);
        let place = earlier.unwrap_or(self.made.len());
        if earlier.is_none() {
            self.made.push((Rc::clone(press), likeness, make()?));
        }
        Ok(&self.made[place].2)
    }
}

/// The press for each sort of page that the class needs, with how many pairs need it.
pub(super) fn pairs(usual: &Press, pupils: &[Pupil]) -> Result<Vec<(Rc<Press>, usize)>> {
    let mut sorts: Vec<(Rc<Press>, usize)> = Vec::new();
    for PupilCopy { press, .. } in copies(usual, pupils)? {
        match sorts.iter_mut().find(|(known, _)| known.prints_like(&press)) {
            Some((_, pupils)) => *pupils += 1,
            None => sorts.push((press, 1)),
        }
    }
    sorts.sort_by_key(|&(_, pupils)| std::cmp::Reverse(pupils));
    Ok(sorts.into_iter().map(|(press, pupils)| (press, pupils.div_ceil(2))).collect())
}

/// What `write` makes for each of these pupils, given their press and their name.
pub(super) fn texts<'a>(
    usual: &Press,
    pupils: impl IntoIterator<Item = &'a Pupil>,
    write: impl Fn(&Press, &str) -> Result<Prose>,
) -> Result<Vec<PupilsText>> {
    let pupils: Vec<Pupil> = pupils.into_iter().cloned().collect();
    let mut texts = Vec::new();
    for (press, pupil) in usual.for_each(&pupils)?.into_iter().zip(pupils) {
        let text = write(&press, &typed_title(&pupil.name)?)?.finished(&press);
        texts.push(PupilsText { owner: Some(pupil.name), text });
    }
    Ok(texts)
}
