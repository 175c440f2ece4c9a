//! Reads text as people save it. Every file that the program takes comes through here.

mod encoding;
mod length;
mod names;
mod quotes;
mod saving;
pub mod table;
mod text;
mod tree;
mod yaml;

#[cfg(test)]
mod tests;

pub use encoding::{Encoding, decode, read_lines, ungarbled};
pub use length::{Extent, Length};
pub use names::choose;
pub(crate) use names::{named_enum, serde_as_text};
pub use saving::to_yaml;
pub use text::{YES_OR_NO, fold, keyword, tidy};
pub use yaml::{FORMAT, Fields, Node, Yaml};
