//! Lays out worksheets, keys, kits, lessons and figures. It reads no file, and neither searches nor proves.

pub mod article;
mod binding;
mod copies;
pub mod figure;
pub mod kit;
pub mod lesson;
mod paper;
mod parts;
mod press;
mod prose;
pub mod puzzles;
mod rules_card;
pub mod slides;
mod stage;
pub mod term;
pub mod unit;

pub use binding::Page;
pub use paper::{Paper, PaperSize};
pub use press::{Grading, Press};
pub use prose::PupilsText;
pub use rules_card::rule_texts;

/// A sentence from the wording, with its slots filled: `say!(press, Key::ToMove, side = name)`.
macro_rules! say {
    ($press:expr, $key:expr $(, $slot:ident = $value:expr)* $(,)?) => {
        $press.wording.fill($key, &[$((stringify!($slot), $value.to_string())),*])
    };
}
pub(crate) use say;
