use std::path::Path;

use super::*;

#[test]
fn every_language_has_every_sentence_and_slot() {
    for (name, text) in templates::WORDINGS {
        assert_eq!(Wording::read(text).unwrap().language, *name);
    }
}

#[test]
fn a_missing_sentence_or_slot_is_found() {
    let english = templates::WORDINGS[0].1;
    for (from, to, expected) in [
        ("  date: \"Date\"\n", "", "the sentence `date` is missing"),
        ("{side} to move\"", "To move\"", "the slot {side} is missing"),
        ("{side} to move\"", "{sied} to move\"", "did you mean `side`"),
        ("  date:", "  dat:", "did you mean `date`"),
    ] {
        let message = Wording::read(&english.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    let partial = Wording::read("base: sw\nsentences: {name: Jina langu}").unwrap();
    assert_eq!(
        [partial.fill("name", &[]), partial.fill("date", &[]), partial.language],
        ["Jina langu", "Tarehe", "sw"]
    );
}

#[test]
fn what_fills_a_slot_is_never_read_as_a_template() {
    let english = Wording::built_in(Language::English).unwrap();
    assert_eq!(english.fill("name-given", &[("name", "{name} **x**".into())]), "Name: {name} **x**");
}

fn source(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.ends_with("tests") => String::new(),
        path if path.is_dir() => source(&path),
        path => std::fs::read_to_string(path).unwrap(),
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn the_code_and_the_wording_name_the_same_sentences() {
    let code =
        source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).split_whitespace().collect::<String>();
    let english = Wording::built_in(Language::English).unwrap();
    for call in code.split("say!(").skip(1) {
        let key = call.split_once(',').and_then(|(_, rest)| rest.strip_prefix('"')?.split('"').next());
        assert!(key.is_none_or(|key| english.keys().contains(&key)), "no sentence {key:?}");
    }
    for key in english.keys() {
        let is_built = key.match_indices('-').any(|(at, _)| code.contains(&format!("\"{}{{", &key[..=at])));
        assert!(is_built || code.contains(&format!("\"{key}\"")), "`{key}` is never printed");
    }
}
