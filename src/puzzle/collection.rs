//! The named sets in `puzzles/`, embedded in the program.

macro_rules! sets {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../puzzles/", $name, ".yaml")))),*]
    };
}

/// Names with their puzzle files, in the order in which a learner might meet them.
pub const SETS: &[(&str, &str)] = sets![
    "shisima-win-in-1",
    "shisima-longer-wins",
    "shisima-defend",
    "shax-first-steps",
    "shax-placing",
    "shax-oodan",
    "shax-win-in-2",
    "shax-defence",
    "shax-irmaan",
    "shax-guarded-irmaan",
    "shax-win-in-3-and-4",
    "shax-building-irmaans",
    "shax-long-wins",
    "shax-tour"
];
