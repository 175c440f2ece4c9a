//! Units.

use std::collections::BTreeSet;

use super::*;
use crate::{Level, MemoryFiles, Output, Pupil, UnitJob};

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
        assert!(names(&output).len() >= 35);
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

fn class_of_28() -> Vec<Pupil> {
    let pupil = |(number, &level)| Pupil { level: Some(level), ..format!("Pupil{number:02} Warsame").into() };
    (1..=28).zip(Level::ALL.iter().cycle()).map(pupil).collect()
}

/// Each word's letters, with the size that they are set in.
fn sized_words(output: &Output, is_wanted: impl Fn(&str) -> bool) -> BTreeSet<(String, u32)> {
    let mut words = BTreeSet::new();
    for (_, named) in names(output).iter().zip(output.documents()).filter(|(name, _)| is_wanted(name)) {
        for page in &named.pages().unwrap().pages {
            page.visit(&mut |_, leaf| {
                let Leaf::Text(run) = leaf else { return };
                let text: String = run.clusters().map(|(_, text)| text).collect();
                let long = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 3);
                words.extend(long.map(|word| (word.to_string(), run.style.points as u32)));
            });
        }
    }
    words
}

#[test]
fn on_less_paper_28_pupils_take_230_sheets_with_every_word_as_large() {
    for game in ["shax", "shisima"] {
        let job = UnitJob::new(game).pupils(class_of_28());
        let [ordinary, saving] =
            [job.clone().duplex(true), job.save_paper(true)].map(|job| job.run(&Context::default()).unwrap());
        let mut sheets = 0;
        for (name, named) in
            names(&saving).iter().zip(saving.documents()).filter(|(name, _)| !name.contains("slides"))
        {
            layout::check(named.pages().unwrap(), &press(Paper::A4, Language::English, false));
            if !["kit.pdf", "solutions.pdf"].contains(&name.as_str()) {
                sheets += named.pages().unwrap().page_count().div_ceil(2);
                assert!(file(&saving, name).iter().all(|page| !page.is_empty()), "{name} has a blank side");
            }
        }
        assert!(sheets <= 230, "{game}: {sheets}");
        assert!(notes_of(&saving).contains(&format!("takes {sheets} sheets")));
        assert!(file(&saving, "overview.pdf").concat().contains(&format!("{sheets} sheets")));
        assert!(
            notes_of(&ordinary).contains("far less") && file(&ordinary, "week-1-lesson.pdf").len() == 2 * 28
        );

        let is_for_pupils =
            |name: &str| ["lesson", "sheets", "pairs", "test.pdf"].iter().any(|part| name.contains(part));
        let [before, after] = [&ordinary, &saving].map(|output| sized_words(output, is_for_pupils));
        let is_kept = |(word, size): &&(String, u32)| {
            after.range((word.clone(), *size)..=(word.clone(), 99)).next().is_some()
        };
        let lost: Vec<_> = before.iter().filter(|word| !is_kept(word)).collect();
        // Week 1 is a pair's: its title heads a column, and it has no name and sends nobody to other pages.
        let of_a_heading = ["Name", "Date", "Pupil", "Warsame", "pages", "pair"];
        // A narrow puzzle's line has a label in the size of other labels.
        let of_a_label = ["Slides", "Move", "First", "move"];
        let is_excused = |(word, size): &&(String, u32)| {
            *size >= 20 || of_a_heading.contains(&word.as_str()) || of_a_label.contains(&word.as_str())
        };
        assert!(lost.iter().all(is_excused), "{lost:?}");
    }
}

#[test]
fn each_homework_is_one_page_with_its_question_which_the_key_answers() {
    for (game, paper) in [("shax", Paper::A4), ("shax", Paper::Letter), ("shisima", Paper::Letter)] {
        let job = UnitJob::new(game).page(PageSetup::new().paper(paper)).pupils(class_of_28()[..3].to_vec());
        let output = job.run(&Context::default()).unwrap();
        let unit = crate::input::choose("unit", &format!("{game}-unit"), built_in::UNITS).unwrap();
        for (week, name) in (1..).zip(unit.lines().filter_map(|line| line.strip_prefix("  - lesson: "))) {
            let lesson =
                read_lesson(crate::input::choose("lesson", name, built_in::LESSONS).unwrap()).unwrap();
            let question = lesson.homework.unwrap();
            let sheets = file(&output, &format!("week-{week}-sheets.pdf"));
            assert!(sheets.len() == 3 && sheets.iter().all(|page| page.contains(&question.text)), "{name}");
            let answer = question.answer.unwrap();
            let words = answer.split(['{', '}']).step_by(2).max_by_key(|words| words.len()).unwrap();
            let key = &file(&output, &format!("week-{week}-answers.pdf"))[0];
            assert!(
                key.contains(words.trim_matches(|c: char| !c.is_alphanumeric())),
                "{name}: {words} is not in {key}"
            );
        }
    }
}

#[test]
fn one_pupils_pages_are_those_of_the_class() {
    for save_paper in [false, true] {
        let job = UnitJob::new("shisima").pupils(mixed_class()).save_paper(save_paper);
        let class = job.run(&Context::default()).unwrap();
        let alone = job.clone().pupil("faisal").run(&Context::default()).unwrap();
        assert_eq!(names(&alone), ["pupil-faisal-abdi.pdf", "pupil-faisal-abdi-answers.pdf"]);
        let named = |pages: Vec<String>| {
            BTreeSet::from_iter(pages.into_iter().filter(|page| page.contains("Faisal")))
        };
        let handed_out = names(&class)
            .into_iter()
            .filter(|name| name != "groups.pdf")
            .flat_map(|name| file(&class, &name));
        assert_eq!(named(pages_of(&alone, 0)), named(handed_out.collect()));
        let refusal = job.pupil("Nobody").run(&Context::default()).map(drop).unwrap_err();
        assert!(refusal.to_string().contains("unknown pupil `Nobody`"));
    }
}

#[test]
fn the_kit_comes_in_each_language_and_size_of_print_of_the_class() {
    let output =
        UnitJob::new("shisima").pupils(mixed_class()).save_paper(true).run(&Context::default()).unwrap();
    let kit = file(&output, "kit.pdf");
    assert!(
        !kit[0].contains("machine translation")
            && kit.iter().any(|page| page.contains("machine translation"))
    );
    assert!(sized_words(&output, |name| name == "kit.pdf").contains(&("straight".into(), 18)));
    assert!(file(&output, "overview.pdf").concat().contains("Copies of p. 1: "));
    for (name, named) in
        names(&output).iter().zip(output.documents()).filter(|(name, _)| !name.contains("slides"))
    {
        let press = press(Paper::A4, Language::English, false);
        named
            .pages()
            .unwrap()
            .pages
            .iter()
            .for_each(|page| assert_eq!(layout::fault(page, &press), None, "{name}"));
    }
}
