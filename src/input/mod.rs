//! Reads text as people save it. Every file that the program takes comes through here.

mod quotes;
mod roster;
mod text;
mod tree;
mod yaml;

pub use roster::{Roster, read_roster};
pub use text::{YES_OR_NO, decode, fold, keyword, tidy, yaml_string};
pub use yaml::{Fields, Node, Yaml};
