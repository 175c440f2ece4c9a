//! Reads text as people save it. Every file that the program takes comes through here.

mod comments;
mod encoding;
mod length;
mod lines;
mod names;
mod quotes;

mod saving;
pub mod table;
mod text;
mod tree;
mod yaml;

#[cfg(test)]
mod tests;

pub use encoding::{Encoding, decode, ungarbled};
pub use length::{Extent, Length};
pub use lines::read_lines;
pub use names::choose;
pub(crate) use names::{named_enum, serde_as_text};

pub use saving::{Quoted, quoted_value, to_yaml};
pub use text::{YES_OR_NO, fold, keyword, tidy};
pub use yaml::{FORMAT, Fields, Node, Yaml};
