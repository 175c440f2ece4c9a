mod layout;
mod lessons;
mod wording;

use super::*;
use crate::draw::{Document, Leaf};

fn press(paper: Paper, language: Language, large_print: bool) -> Press {
    Press::new(&PageOptions { paper, language, large_print, ..PageOptions::default() }).unwrap()
}

fn load_game(name: &str) -> crate::error::Result<String> {
    crate::input::choose("game", name, templates::GAMES).map(String::from)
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

proptest::proptest! {
    #![proptest_config(crate::chance::seeded_cases(1500))]

    #[test]
    fn a_damaged_template_or_record_is_read_or_refused_with_a_message(
        which in 0..5_usize,
        at in proptest::prelude::any::<proptest::sample::Index>(),
        cut in 0..8_usize,
        scrap in "[\\[\\]{}:*,='\"“#×é\n a1xO0-]{0,4}",
    ) {
        let mut characters: Vec<char> = [templates::LESSONS[1], templates::FIGURES[0], templates::THEMES[1], templates::GAMES[0], templates::WORDINGS[2]][which].1.chars().collect();
        let at = at.index(characters.len() - cut);
        characters.splice(at..at + cut, scrap.chars());
        let (text, start) = (String::from_iter(characters), crate::game::Position::start(crate::game::Game::Shax));
        let error = match which {
            0 => lesson::Lesson::read(&text, None, &load_game).err(),
            1 => figure::read_figures(&text, &load_game).err(),
            2 => read_theme(&text).err(),
            3 => crate::game::Record::parse(start, &text).map(|record| assert_eq!(crate::game::Record::parse(start, &record.to_string()), Ok(record))).err(),
            _ => Wording::read(&text).err(),
        };
        proptest::prop_assert!(error.iter().all(|error| error.to_string().contains("line") || error.to_string().contains("hint")), "{:?}", error);
    }
}
