//! The files in `templates/` and `puzzles/`, embedded in the program.

macro_rules! embed {
    ($folder:literal, $extension:literal: $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../", $folder, "/", $name, $extension)))),+]
    };
}

/// Names, each with the text of its file.
pub type Texts = &'static [(&'static str, &'static str)];

pub const LESSONS: Texts = embed!("templates/lessons", ".yaml":
    "shisima-first", "shisima-threats", "shisima-symmetry", "shisima-two-moves", "shisima-defending", "shisima-inventing",
    "shisima-backwards",
    "shax-first", "shax-threats", "shax-two-moves", "shax-defending", "shax-first-irmaan", "shax-inventing", "shax-irmaan",
);
pub const UNITS: Texts = embed!("templates/units", ".yaml": "shax-unit", "shisima-unit");
pub const THEMES: Texts =
    embed!("templates/themes", ".yaml": "black-and-white", "colour", "ink-saving", "dark", "no-ground");
pub const WORDINGS: Texts = embed!("templates/wording", ".yaml": "en", "so", "sw");
pub const GAMES: Texts = embed!("templates/games", ".txt": "shax-game", "shisima-game", "shax-guide");
pub const FIGURES: Texts = embed!("templates/figures", ".yaml": "article");

/// In the order in which a learner might meet them.
pub const SETS: Texts = embed!("puzzles", ".yaml":
    "shisima-win-in-1", "shisima-longer-wins", "shisima-defend",
    "shax-first-steps", "shax-placing", "shax-oodan", "shax-win-a-piece", "shax-lose-no-piece", "shax-first-removal",
    "shax-win-in-2", "shax-defence", "shax-irmaan", "shax-guarded-irmaan", "shax-win-in-3-and-4",
    "shax-building-irmaans", "shax-long-wins", "shax-tour",
);
