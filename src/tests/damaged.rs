//! Built-in files with one thing wrong. Where the damage is known, so is the refusal.

use proptest::prelude::*;

use super::*;
use crate::error::{ErrorKind, Place};
use crate::game::{Game, Position};
use crate::{DiagramJob, FigureListJob, KitJob, LessonJob, MemoryFiles, Output};

#[derive(Clone, Copy, Debug)]
enum Sort {
    Lesson,
    Figures,
    Theme,
    Wording,
    Record,
}

impl Sort {
    fn sample(self) -> &'static str {
        match self {
            Self::Lesson => built_in::LESSONS[0].1,
            Self::Figures => built_in::FIGURES[0].1,
            Self::Theme => built_in::THEMES[1].1,
            Self::Wording => built_in::WORDINGS[2].1,
            Self::Record => built_in::GAMES[0].1,
        }
    }

    /// Makes something from the file, so that what is accepted must also print.
    fn use_file(self, text: &str) -> Result<Output> {
        let files = MemoryFiles::new().with("my.txt", text);
        let context = Context::default().files(&files);
        let kit = |page: PageSetup| KitJob::new(Game::Shisima).page(page).run(&context);
        match self {
            Self::Lesson => LessonJob::new("my.txt").run(&context),
            Self::Figures => FigureListJob::new("my.txt").run(&context),
            Self::Theme => kit(PageSetup::new().theme("my.txt")),
            Self::Wording => kit(PageSetup::new().wording("my.txt")),
            Self::Record => DiagramJob::new(Game::Shax).record("my.txt").run(&context),
        }
    }
}

fn line_named(places: &[Place]) -> Option<usize> {
    places.iter().find_map(|place| if let Place::Line(line) = place { Some(*line) } else { None })
}

#[test]
fn every_misspelt_key_is_refused_at_its_line_with_the_right_spelling() {
    for sort in [Sort::Lesson, Sort::Figures, Sort::Theme, Sort::Wording] {
        let lines: Vec<&str> = sort.sample().lines().collect();
        let mut tried = 0;
        let mut section = "";
        for (index, line) in lines.iter().enumerate() {
            // A fact's name and a language's tag are the writer's own choice.
            if !line.starts_with(' ') {
                section = line;
            } else if ["facts:", "translations:"].contains(&section) {
                continue;
            }
            let Some((key, _)) = line.trim_start_matches([' ', '-']).split_once(':') else { continue };
            if !key.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
                continue;
            }
            let misspelt = line.replacen(&format!("{key}:"), &format!("q{key}:"), 1);
            let text = [&lines[..index], &[misspelt.as_str()], &lines[index + 1..]].concat().join("\n");
            let error = sort.use_file(&text).map(drop).unwrap_err();
            assert_eq!(line_named(error.places()), Some(index + 1), "{error}");
            assert!(
                error.remedy().unwrap().to_string().starts_with(&format!("did you mean `{key}`")),
                "{error}"
            );
            tried += 1;
        }
        assert!(tried >= 10, "{sort:?}");
    }
}

#[test]
fn every_repeated_move_is_refused_at_its_number() {
    let record = read_record(Position::start(Game::Shax), Sort::Record.sample()).unwrap();
    let moves: Vec<String> = record.turns.iter().map(|turn| turn.played.to_string()).collect();
    for number in 1..=moves.len() {
        let text = [&moves[..number], &moves[number - 1..]].concat().join("\n");
        let error = Sort::Record.use_file(&text).unwrap_err();
        assert_eq!(error.places(), [Place::file("my.txt"), Place::Line(number + 1), Place::Move(number + 1)]);
    }
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(1000))]

    #[test]
    fn random_damage_still_prints_or_is_blamed_on_a_line_of_the_file(
        sort in prop::sample::select(vec![Sort::Lesson, Sort::Figures, Sort::Theme, Sort::Wording, Sort::Record]),
        at in any::<prop::sample::Index>(),
        cut in 0..8_usize,
        scrap in "[\\[\\]{}:*,='\"“#×é\n a1xO0-]{0,4}",
    ) {
        let mut characters: Vec<char> = sort.sample().chars().collect();
        let at = at.index(characters.len() - cut);
        characters.splice(at..at + cut, scrap.chars());
        let text = String::from_iter(characters);
        match sort.use_file(&text) {
            Ok(output) => {
                for document in output.documents() {
                    prop_assert!(document.pages().unwrap().page_count() > 0);
                }
            }
            // A line that has become a comment is nowhere to be blamed.
            Err(error) if error.message().starts_with("the sentence `") => prop_assert!(error.message().ends_with("is missing")),
            Err(error) => {
                prop_assert!(matches!(error.kind(), ErrorKind::Input | ErrorKind::Unsound), "{}", error);
                prop_assert_eq!(error.places().first(), Some(&Place::file("my.txt")), "{}", error);
                let line = line_named(error.places());
                prop_assert!(line.is_some_and(|line| line <= text.lines().count() + 1), "{}", error);
                prop_assert!(error.remedy().is_some() || error.message().contains(" is illegal: "), "{}", error);
            }
        }
        let start = Position::start(Game::Shax);
        if let Ok(record) = read_record(start, &text) {
            prop_assert_eq!(read_record(start, &record.to_string()), Ok(record));
        }
    }
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(500))]

    #[test]
    fn a_damaged_unit_or_history_is_read_or_blamed_on_a_line(
        is_a_unit in any::<bool>(),
        at in any::<prop::sample::Index>(),
        cut in 0..8_usize,
        scrap in "[\\[\\]{}:*,='\"“#×é\n a1xO0-]{0,4}",
    ) {
        let sample = if is_a_unit { built_in::UNITS[0].1 } else { include_str!("../../tests/fixtures/looks-1/history.yaml") };
        let mut characters: Vec<char> = sample.chars().collect();
        let at = at.index(characters.len() - cut);
        characters.splice(at..at + cut, scrap.chars());
        let text = String::from_iter(characters);
        let read = crate::input::Yaml::parse(&text).and_then(|yaml| {
            if is_a_unit { crate::unit::Unit::read(&yaml).map(drop) } else { crate::job::History::read(&yaml).map(drop) }
        });
        if let Err(error) = read {
            prop_assert!(error.kind() == ErrorKind::Input && error.remedy().is_some(), "{}", error);
            prop_assert!(line_named(error.places()).is_some_and(|line| line <= text.lines().count() + 1), "{}", error);
        }
    }
}
