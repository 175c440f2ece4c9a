//! The named sets in `puzzles/`, embedded in the program.

macro_rules! sets {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../puzzles/", $name, ".yaml")))),*]
    };
}

/// In the order in which a learner might meet them.
const SETS: &[(&str, &str)] = sets![];

pub fn built_in_names() -> Vec<&'static str> {
    SETS.iter().map(|(name, _)| *name).collect()
}

/// The puzzle file of a named set.
pub fn built_in(name: &str) -> crate::error::Result<&'static str> {
    crate::error::choose("set", name, SETS)
}
