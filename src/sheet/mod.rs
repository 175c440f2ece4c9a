//! Pages: worksheets, keys, kits, lessons and figures, with their templates and wording.

pub mod figure;
pub mod kit;
pub mod lesson;
mod paper;
mod parts;
mod press;
pub mod puzzles;
mod rules_card;
pub mod templates;
mod theme;
mod wording;

#[cfg(test)]
mod tests;

pub use paper::{Paper, parse_length};
pub use press::{Page, PageOptions, Press};
pub use theme::read_theme;
pub use wording::{Language, Wording};

/// A sentence from the wording, with its slots filled: `say!(press, "to-move", side = name)`.
macro_rules! say {
    ($press:expr, $key:expr $(, $slot:ident = $value:expr)* $(,)?) => {
        $press.wording.fill($key.as_ref(), &[$((stringify!($slot), $value.to_string())),*])
    };
}
pub(crate) use say;
