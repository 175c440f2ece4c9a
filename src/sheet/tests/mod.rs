mod layout;
mod lessons;
mod wording;

use super::*;
use crate::draw::{Document, Leaf};

fn press(paper: Paper, language: Language, large_print: bool) -> Press {
    Press::new(&PageOptions { paper, language, large_print, ..PageOptions::default() }).unwrap()
}

fn load_game(name: &str) -> crate::error::Result<String> {
    crate::error::choose("game", name, templates::GAMES).map(String::from)
}

/// Each page's text, in the order in which it was set.
fn texts(document: &Document) -> Vec<String> {
    let text = |page: &crate::draw::Frame| {
        let mut runs = Vec::new();
        page.visit(&mut |_, leaf| {
            runs.extend(if let Leaf::Text(run) = leaf {
                Some(run.clusters().map(|(_, text)| text).collect::<String>())
            } else {
                None
            })
        });
        runs.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    document.pages.iter().map(text).collect()
}
