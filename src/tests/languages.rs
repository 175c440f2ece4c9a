//! Translated lessons, and two languages on a page.

use super::*;
use crate::input::Yaml;
use crate::markup::{each_language, paired, plain};
use crate::unit::Unit;
use crate::wording::Translations;
use crate::{KitJob, LessonJob, MemoryFiles, Output, PuzzlesJob};

fn in_languages(languages: &str) -> PageSetup {
    PageSetup::new().language(languages.parse::<Languages>().unwrap())
}

fn lesson_in(languages: &str, text: &str) -> Output {
    let files = MemoryFiles::new().with("mine.yaml", text);
    LessonJob::new("mine.yaml").page(in_languages(languages)).run(&Context::default().files(&files)).unwrap()
}

#[test]
fn a_pair_inside_a_pair_reads_in_the_same_language() {
    let side = paired("Black", "Madow");
    let sentence = paired(&format!("{side} to move"), &format!("Markii {side}"));
    assert_eq!(each_language(&format!("1. {sentence}")), ["1. Black to move", "1. Markii Madow"]);
    assert_eq!(plain(&side), "Black / Madow");
}

#[test]
fn every_built_in_text_for_pupils_is_translated_and_no_translation_is_stale() {
    let check = |name: &str, texts: Vec<String>, translations: &Translations| {
        for text in &texts {
            assert!(["so", "sw"].iter().all(|tag| translations.find(text, tag).is_some()), "{name}: {text}");
        }
        assert_eq!(
            translations.originals().find(|original| !texts.iter().any(|text| text == original)),
            None,
            "{name}"
        );
    };
    for (name, text) in built_in::LESSONS {
        let lesson = read_lesson(text).unwrap();
        check(name, lesson.pupils_texts(true), &lesson.translations);
    }
    for (name, text) in built_in::UNITS {
        let unit = Unit::read(&Yaml::parse(text).unwrap()).unwrap();
        check(name, unit.letter.unwrap().texts(), &unit.translations);
    }
}

#[test]
fn a_translated_lesson_has_no_english_for_pupils_and_only_english_for_the_teacher() {
    for (name, text) in built_in::LESSONS {
        let english = lesson_in("en", text);
        for language in ["so", "sw"] {
            let output = lesson_in(language, text);
            let pages = pages_of(&output, 0).concat();
            assert!(
                [" the ", "Black", "White"].iter().all(|word| !pages.contains(word)),
                "{name} {language}"
            );
            assert_eq!(notes_of(&output), "");
            assert_eq!(pages_of(&output, 1).last(), pages_of(&english, 1).last(), "{name} {language}");
        }
    }
}

#[test]
fn an_edited_text_prints_as_written_and_is_named() {
    let original = crate::input::choose("lesson", "shax-first", built_in::LESSONS).unwrap();
    let output = lesson_in("so", &original.replacen("Tick each jare.", "Ring each jare.", 1));
    assert!(pages_of(&output, 0)[0].contains("Ring each jare."));
    assert!(notes_of(&output).contains("1 of its") && notes_of(&output).contains("`Ring each jare."));
}

#[test]
fn every_translated_page_says_so_in_its_footer() {
    let context = Context::default();
    for (languages, is_translated) in [("en", false), ("so", true), ("en+so", true), ("sw+en", true)] {
        let page = in_languages(languages);
        let sheets = SheetOptions::new().hints(true).handout(true);
        for output in [
            PuzzlesJob::new(Game::Shax).page(page.clone()).sheets(sheets).run(&context),
            PuzzlesJob::new(Game::Shax)
                .page(page.clone())
                .sheets(SheetOptions::new().slides(true))
                .run(&context),
            LessonJob::new("shax-first").page(page.clone()).run(&context),
            KitJob::new(Game::Shisima).page(page).run(&context),
        ] {
            let pages = pages_of(&output.unwrap(), 0);
            assert!(
                pages.iter().all(|page| page.contains("machine translation") == is_translated),
                "{languages}"
            );
        }
    }
}

#[test]
fn two_languages_keep_the_rules_in_pictures_on_one_leaf_and_the_key_in_the_first() {
    for &game in Game::ALL {
        let [english, somali, both] = ["en", "so", "en+so"].map(|languages| {
            PuzzlesJob::new(game).page(in_languages(languages)).run(&Context::default()).unwrap()
        });
        let pages = pages_of(&both, 0);
        assert_eq!(pages.len(), 2);
        assert!(pages[0].contains("No jumping."));
        let sheet = pages.concat();
        for alone in [&english, &somali] {
            let page = pages_of(alone, 0).remove(0);
            let lines = page.split(". ").collect::<Vec<_>>();
            let before_the_footer = lines[..lines.len() - 1].join(" ");
            assert_eq!(before_the_footer.split(' ').find(|word| !sheet.contains(word)), None);
        }
        assert_eq!(pages_of(&both, 1), pages_of(&english, 1));
    }
}
