//! Pages as they leave the copier.

use super::*;
use crate::{KitJob, LessonJob, MemoryFiles, Output, PrintJob, Pupil, PuzzlesJob, UnitJob};

fn pupils() -> Vec<Pupil> {
    let large = Pupil { large_print: Some(true), ..Pupil::from("Idil Barre") };
    vec![large, "Tom Simiyu".into()]
}

fn preference(output: &Output, document: usize) -> String {
    let pdf = String::from_utf8_lossy(&output.documents()[document].to_bytes().unwrap()).into_owned();
    pdf.split_once("/Duplex/").unwrap().1.chars().take_while(char::is_ascii_alphabetic).collect()
}

#[test]
fn a_pdf_says_which_sides_to_print() {
    let context = Context::default();
    let set = |options: SheetOptions| PrintJob::new("shisima-defend").sheets(options).run(&context).unwrap();
    assert_eq!(preference(&set(SheetOptions::new()), 0), "Simplex");
    assert_eq!(preference(&set(SheetOptions::new().duplex(true)), 0), "DuplexFlipLongEdge");
    assert_eq!(preference(&set(SheetOptions::new().booklet(true)), 0), "DuplexFlipLongEdge");
    assert_eq!(preference(&set(SheetOptions::new().impose(true)), 0), "DuplexFlipShortEdge");
    assert_eq!(preference(&KitJob::new(Game::Shax).run(&context).unwrap(), 0), "Simplex");
    let unit = UnitJob::new("shisima").duplex(true).run(&context).unwrap();
    for (place, document) in unit.documents().iter().enumerate() {
        let name = document.name().display().to_string();
        let is_single = name == "kit.pdf" || name.contains("slides");
        assert_eq!(preference(&unit, place) == "Simplex", is_single, "{name}");
    }
}

#[test]
fn nothing_is_behind_a_lessons_board_or_pieces() {
    let job = LessonJob::new("shax-first").pupils(pupils()).duplex(true);
    let pages = pages_of(&job.run(&Context::default()).unwrap(), 0);
    let of_the_kit: Vec<&[String]> =
        pages.chunks(2).filter(|leaf| leaf.concat().contains("actual size")).collect();
    assert!(of_the_kit.len() >= 2 && of_the_kit.iter().all(|leaf| leaf[1].is_empty()));
}

#[test]
fn every_page_of_a_pupils_has_their_name_and_the_run_counts_the_paper() {
    let context = Context::default();
    let job = |options: SheetOptions| PuzzlesJob::new(Game::Shax).pupils(pupils()).sheets(options);
    let small = PageSetup::new().paper(Paper::A5);
    let handouts = job(SheetOptions::new().handout(true).hints(true).duplex(true)).run(&context).unwrap();
    let test = job(SheetOptions::new().test(true)).page(small).run(&context).unwrap();
    let unit = UnitJob::new("shisima").pupils(pupils()).run(&context).unwrap();
    let letter = unit.documents().iter().position(|named| named.name().ends_with("letter.pdf")).unwrap();
    for page in [pages_of(&handouts, 0), pages_of(&test, 0), pages_of(&unit, letter)].concat() {
        assert!(page.is_empty() || page.contains("Idil Barre") != page.contains("Tom Simiyu"), "{page}");
    }
    let leaves = pages_of(&handouts, 0).len() / 2;
    assert!(notes_of(&handouts).contains(&format!("take {leaves} sheets of paper")));
    assert!(notes_of(&handouts).contains("double-sided") && notes_of(&test).contains("single-sided"));
}

#[test]
fn in_a_book_no_puzzle_faces_an_answer_and_none_is_on_the_cover() {
    let files =
        MemoryFiles::new().with("six.yaml", include_str!("../../tests/fixtures/inputs/answers-facing.yaml"));
    for (number, name) in built_in::SETS.iter().map(|(name, _)| *name).chain(["six.yaml"]).enumerate() {
        let options = SheetOptions::new().booklet(true).hints(number % 3 == 1);
        let job = PrintJob::new(name).page(PageSetup::new().paper(Paper::A5)).sheets(options);
        let pages = pages_of(&job.run(&Context::default().files(&files)).unwrap(), 0);
        let first_answers = pages.iter().position(|page| page.contains("Answers at a glance")).unwrap();
        let before = &pages[first_answers - 1];
        assert!(!before.contains(" to move") && !before.contains(" to place"), "{name}: {before}");
        assert!(pages[pages.len() - 1].starts_with("Your own"), "{name}: {}", pages[pages.len() - 1]);
        for (number, page) in (1..).zip(&pages).skip(1) {
            let is_at_the_right = page.ends_with(&format!("Page {number} of {}", pages.len()));
            assert_eq!(is_at_the_right, number % 2 == 1, "{name}: {page}");
        }
    }
}
