//! Which pupil a name means.

use unicode_normalization::UnicodeNormalization;

use super::Pupil;
use crate::error::{Error, Result, quoted};
use crate::game::joined;

/// A name's words, without case or punctuation.
#[derive(PartialEq, Eq)]
struct Words {
    in_order: Vec<String>,
    sorted: Vec<String>,
}

impl Words {
    fn new(name: &str) -> Self {
        let lower: String = name.nfkc().collect::<String>().to_lowercase().replace('’', "'");
        let words = lower.split(|c: char| c.is_whitespace() || matches!(c, ',' | '.' | '-'));
        let in_order: Vec<String> = words.filter(|word| !word.is_empty()).map(String::from).collect();
        let mut sorted = in_order.clone();
        sorted.sort();
        Self { in_order, sorted }
    }

    /// Whether `whole` has every word of this name, as `Amina Ali` has `Amina`.
    fn is_part_of(&self, whole: &Self) -> bool {
        !self.sorted.is_empty() && self.sorted.iter().all(|word| whole.sorted.contains(word))
    }
}

/// A class's names, ready to compare.
pub struct Namesakes(Vec<Words>);

impl Namesakes {
    pub fn new(pupils: &[Pupil]) -> Self {
        Self(pupils.iter().map(|pupil| Words::new(&pupil.name)).collect())
    }

    /// The places of those who have this name. `Hassan, Ali` is Ali Hassan, unless there is a Hassan Ali.
    pub fn called(&self, name: &str) -> Vec<usize> {
        let wanted = Words::new(name);
        let exact = self.places(|words| *words == wanted);
        if exact.is_empty() { self.places(|words| words.sorted == wanted.sorted) } else { exact }
    }

    fn places(&self, fits: impl Fn(&Words) -> bool) -> Vec<usize> {
        (0..self.0.len()).filter(|&place| fits(&self.0[place])).collect()
    }
}

/// The places of those who have this name. A part of a name will do, if it fits only one.
pub fn find_pupil(pupils: &[Pupil], name: &str) -> Result<Vec<usize>> {
    let class = Namesakes::new(pupils);
    let mut places = class.called(name);
    if places.is_empty() {
        let wanted = Words::new(name);
        places = class.places(|words| wanted.is_part_of(words));
    }
    match places.first() {
        None => Err(Error::unknown("pupil", name, &Vec::from_iter(pupils.iter().map(|pupil| &pupil.name)))),
        Some(&first) if places.iter().all(|&place| class.0[place] == class.0[first]) => Ok(places),
        Some(_) => {
            let names = joined(places.iter().map(|&place| quoted(&pupils[place].name)), " or ");
            Err(Error::input(format!("{} could be {names}", quoted(name))).with_remedy("give the whole name"))
        }
    }
}
