//! Units.

use std::collections::BTreeSet;

use super::*;
use crate::{MemoryFiles, Output, UnitJob};

fn names(output: &Output) -> Vec<String> {
    output.documents().iter().map(|document| document.name().display().to_string()).collect()
}

fn file(output: &Output, name: &str) -> Vec<String> {
    pages_of(output, names(output).iter().position(|known| known == name).unwrap())
}

fn codes(pages: &[String]) -> Vec<&str> {
    pages.iter().filter_map(|page| Some(&page.rsplit_once("Set ")?.1[..4])).collect()
}

#[test]
fn a_unit_has_every_file_that_its_overview_names_and_each_prints_cleanly() {
    for (game, paper, large_print) in
        [("shax", Paper::A4, false), ("shisima", Paper::Letter, false), ("shisima", Paper::A4, true)]
    {
        let page = PageSetup::new().paper(paper).large_print(large_print);
        let output = UnitJob::new(game).page(page).run(&Context::default()).unwrap();
        let overview = file(&output, "overview.pdf").concat();
        let named = overview.split(' ').filter(|word| word.ends_with(".pdf"));
        let expected = named.flat_map(|name| (1..=6).map(move |week| name.replace('N', &week.to_string())));
        assert_eq!(BTreeSet::from_iter(expected), names(&output).into_iter().skip(1).collect());
        assert_eq!(names(&output).len(), 35);
        let press = press(paper, Language::English, large_print);
        for (name, document) in names(&output).iter().zip(output.documents()) {
            let press = if name.contains("slides") { press.for_slides() } else { press.clone() };
            layout::check(document.pages().unwrap(), &press);
        }
        assert!(!output.notes().iter().any(crate::Note::is_warning), "{}", notes_of(&output));
    }
}

#[test]
fn each_pupil_has_their_groups_sheet_and_only_one_file_says_whose_it_is() {
    let masters = UnitJob::new("shax").run(&Context::default()).unwrap();
    let english =
        mixed_class().into_iter().map(|pupil| crate::Pupil { language: None, large_print: None, ..pupil });
    let class = UnitJob::new("shax").pupils(english.collect()).run(&Context::default()).unwrap();
    let mut all = BTreeSet::new();
    for week in 1..=6 {
        let [groups, pupils] =
            [&masters, &class].map(|output| file(output, &format!("week-{week}-sheets.pdf")));
        let groups = codes(&groups);
        assert_eq!(codes(&pupils), [0, 1, 2, 0, 1, 0, 2, 1].map(|level| groups[level]));
        let key = file(&class, &format!("week-{week}-answers.pdf")).concat();
        assert!(groups.iter().all(|code| key.contains(code)));
        let list = file(&class, "groups.pdf").concat();
        let easy = list.split_once("Amina Warsame · Daniel Kim · Sam Taylor Week 1").unwrap().1;
        assert!(easy.split_once("Brian").unwrap().0.contains(groups[0]), "{list}");
        all.extend(groups.into_iter().map(String::from));
    }
    assert_eq!(all.len(), 3 * 6);
    for name in names(&class).iter().filter(|name| name.contains("answers")) {
        let text = file(&class, name).concat();
        assert!(mixed_class().iter().all(|pupil| !text.contains(&pupil.name)), "{name}");
    }
}

#[test]
fn a_copy_can_be_edited_and_finds_its_lessons_beside_it() {
    let unit = include_str!("../../tests/fixtures/class-1/unit.yaml");
    let run = |unit: &str| {
        let files = MemoryFiles::new()
            .with("term/unit.yaml", unit)
            .with("term/lesson.yaml", include_str!("../../tests/fixtures/class-1/lesson.yaml"));
        UnitJob::new("term/unit.yaml").pupils(mixed_class()).run(&Context::default().files(&files))
    };
    let output = run(unit).unwrap();
    assert_eq!(names(&output).iter().filter(|name| name.starts_with("week-2")).count(), 3);
    assert!(file(&output, "week-2-notes.pdf").concat().contains("Black has 5 moves"));
    assert!(file(&output, "letter.pdf")[0].contains("Ciyaar"));
    for (from, to, expected) in [
        ("shisima-first", "shax-first", "week 1: shax-first is a lesson on shax"),
        ("shisima-first", "shisima-frist", "did you mean `shisima-first`"),
        ("      hard: {kind: win-in-2}\n", "", "line 12: `hard` is missing"),
        ("count: 4", "count: 60", "the sheets of week 1: Shisima has only"),
    ] {
        let error = run(&unit.replacen(from, to, 1)).map(drop).unwrap_err().to_string();
        assert!(error.contains("term/unit.yaml") && error.contains(expected), "{error}");
    }
}
