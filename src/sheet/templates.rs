//! The files in `templates/`, embedded in the program.

macro_rules! embed {
    ($folder:literal, $extension:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../templates/", $folder, "/", $name, $extension)))),+]
    };
}

/// Names, each with the text of its file.
pub type Shelf = &'static [(&'static str, &'static str)];

pub const LESSONS: Shelf = embed!("lessons", ".yaml": "shisima-first", "shisima-symmetry", "shisima-backwards", "shax-first", "shax-irmaan");
pub const THEMES: Shelf = embed!("themes", ".yaml": "black-and-white", "colour", "ink-saving");
pub const WORDINGS: Shelf = embed!("wording", ".yaml": "en", "so", "sw");
pub const GAMES: Shelf = embed!("games", ".txt": "shax-game", "shisima-game");
pub const FIGURES: Shelf = embed!("figures", ".yaml": "article");
