//! Pages as text: all that a puzzle needs is there, and nothing that needs sight or gives an answer away.

use std::collections::BTreeSet;

use super::*;
use crate::game::{Point, joined};
use crate::wording::Wording;
use crate::{LessonJob, Level, MemoryFiles, Output, PrintJob, Pupil, PuzzlesJob, UnitJob};

fn text_of(output: &Output, index: usize) -> String {
    String::from_utf8(output.documents()[index].to_bytes().unwrap()).unwrap()
}

fn names(output: &Output) -> Vec<String> {
    output.documents().iter().map(|document| document.name().display().to_string()).collect()
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn points(game: Game, line: &str) -> Vec<Point> {
    let named = |word: &str| game.board().points.into_iter().find(|point| point.name() == word);
    words(line).into_iter().filter_map(named).collect()
}

fn assert_plain(text: &str) {
    let is_plain = |c: char| c.is_alphanumeric() || " \n.,:;!?'’“”\"()-–+=…×÷/%°".contains(c);
    assert_eq!(text.chars().find(|&c| !is_plain(c)), None, "{text}");
    assert!(!text.contains("  ") && !text.contains("\n ") && !text.contains("\n\n\n"), "{text}");
}

#[test]
fn each_puzzle_can_be_set_up_from_its_text_which_has_no_answer() {
    let set = PuzzleSet::new(samples());
    let files = MemoryFiles::new().with("all.yaml", set.to_yaml());
    for &language in Language::ALL {
        let job = PrintJob::new("all.yaml").page(PageSetup::new().language(language));
        let output =
            job.sheets(SheetOptions::new().text(true)).run(&Context::default().files(&files)).unwrap();
        assert_eq!(names(&output), ["all.txt", "all-answers.txt"]);
        let [sheet, key] = [0, 1].map(|index| text_of(&output, index));
        [&sheet, &key].into_iter().for_each(|text| assert_plain(text));
        let press = press(Paper::A4, language, false);
        for (number, puzzle) in (1..).zip(set.puzzles()) {
            let heading = crate::pages::say!(press, crate::wording::Key::TryPuzzle, number = number);
            let said = sheet.split("\n\n").find(|part| part.starts_with(&format!("{heading}\n"))).unwrap();
            let position = puzzle.position();
            for side in Side::BOTH.into_iter().filter(|&side| !position.pieces(side).is_empty()) {
                let is_theirs = |line: &str| {
                    line.contains(&press.side(side))
                        && points(position.game(), line) == Vec::from_iter(position.pieces(side).sorted())
                };
                assert!(said.lines().any(is_theirs), "{said}");
            }
            let slides = puzzle.answer().iter().map(|first| first.bare().to_string());
            assert!(!slides.filter(|first| first.contains('-')).any(|slide| said.contains(&slide)), "{said}");
            let marked = key.lines().find(|line| line.starts_with(&format!("{heading}: "))).unwrap();
            assert!(marked.contains(&puzzle.answer()[0].bare().to_string()), "{marked}");
        }
    }
}

#[test]
fn the_board_in_words_has_the_boards_own_lines_in_every_language() {
    for &language in Language::ALL {
        let wording = Wording::built_in(language).unwrap();
        let said = wording.fill(crate::art::look(Game::Shax).words.board, &[]);
        let lines = points(Game::Shax, &said);
        let sorted = |line: &[Point]| BTreeSet::from_iter(line.iter().map(|point| point.name()));
        let true_lines = &Game::Shax.board().lines;
        assert_eq!(
            BTreeSet::from_iter(lines.chunks(3).map(sorted)),
            true_lines.iter().map(|line| sorted(line)).collect()
        );
        assert!(
            lines
                .chunks(3)
                .flat_map(|line| line.windows(2))
                .all(|pair| Game::Shax.board().neighbours(pair[0]).has(pair[1]))
        );

        let said = wording.fill(crate::art::look(Game::Shisima).words.board, &[]);
        let facing = points(Game::Shisima, said.trim_end_matches('.').rsplit('.').next().unwrap());
        let ends = Game::Shisima.board().lines.iter().map(|line| sorted(&[line[0], line[2]]));
        assert_eq!(BTreeSet::from_iter(facing.chunks(2).map(sorted)), ends.collect());
    }
}

#[test]
fn nothing_in_a_built_in_lessons_text_asks_for_sight() {
    let reader = Pupil { text: Some(true), ..Pupil::from("Idil") };
    let context = Context::default();
    let mut all = Vec::new();
    for (name, _) in built_in::LESSONS {
        let output = LessonJob::new(name).text(true).run(&context).unwrap();
        assert_plain(&text_of(&output, 1));
        all.push(text_of(&output, 0));
    }
    for (name, _) in built_in::UNITS {
        let output = UnitJob::new(name).pupils(vec![reader.clone()]).run(&context).unwrap();
        let texts = (0..).zip(names(&output)).filter(|(_, name)| name.ends_with(".txt"));
        all.extend(texts.map(|(index, _)| text_of(&output, index)));
    }
    for text in all {
        assert_plain(&text);
        for task in [
            "Draw ", "Tick ", "Colour ", "Shade ", "Circle ", "Ring ", "Trace ", "Fold ", "Cross ",
            "picture", "dashed",
        ] {
            assert!(!text.contains(task), "{task}: {text}");
        }
    }
}

#[test]
fn a_lessons_own_task_has_a_form_without_sight_which_paper_leaves_out() {
    let lesson = "format: 1\ntitle: Lines\ngame: shisima\npupil:\n  - question:\n      text: Draw the line.\n      \
                  without-sight: Name the line.\n      diagram: {position: start, rings: [O]}\n";
    let run = |lesson: &str, text: bool| {
        let files = MemoryFiles::new().with("mine.yaml", lesson);
        LessonJob::new("mine.yaml").text(text).run(&Context::default().files(&files))
    };
    let text = text_of(&run(lesson, true).unwrap(), 0);
    assert!(
        text.contains("Question 1\nName the line.\n\nBlack has 3 pieces, on D, E and F.")
            && !text.contains("Draw")
    );
    let page = pages_of(&run(lesson, false).unwrap(), 0).concat();
    assert!(page.contains("Draw the line.") && !page.contains("Name the line."));
    let misplaced = run(&format!("{lesson}  - list: [a]\n    without-sight: b\n"), true).err().unwrap();
    assert!(misplaced.to_string().contains("`list` has no other form"), "{misplaced}");
}

#[test]
fn a_pupil_who_reads_text_has_a_file_and_is_in_the_same_key_and_history() {
    let reader = |name: &str| Pupil { text: Some(true), level: Some(Level::Easy), ..Pupil::from(name) };
    let class = vec![reader("Idil Barre"), "Tom Simiyu".into(), reader("Answers"), reader("Idil Barre")];
    let run = |class: &[Pupil]| {
        PuzzlesJob::new(Game::Shax).seed(3_u64).pupils(class.to_vec()).run(&Context::default())
    };
    let output = run(&class).unwrap();
    assert_eq!(
        joined(names(&output), " ").replace("shax-puzzles", ""),
        ".pdf -answers.pdf -idil-barre.txt -answers-2.txt -idil-barre-2.txt"
    );
    assert!(matches!(&pages_of(&output, 0)[..], [page] if page.contains("Tom Simiyu")));
    let text = text_of(&output, 2);
    assert!(text.contains("Name: Idil Barre") && !text.contains("Tom") && !text.contains("Difficulty"));
    let code = text.split_once("Set ").unwrap().1.split(',').next().unwrap();
    assert!(pages_of(&output, 1).concat().contains(code));
    assert_eq!(output.as_history().unwrap().unwrap().matches("text: true").count(), 3);

    let on_paper: Vec<Pupil> = class.iter().map(|pupil| Pupil { text: None, ..pupil.clone() }).collect();
    assert_eq!(pages_of(&output, 1), pages_of(&run(&on_paper).unwrap(), 1));
    let saved = PuzzleSet::from_yaml(&output.puzzles().unwrap().to_yaml()).unwrap();
    assert_eq!(saved.pupils(), class);
}

#[test]
fn a_unit_gives_that_pupil_every_paper_as_text_and_a_board_to_feel() {
    let unit = |class: Vec<Pupil>| UnitJob::new("shisima").pupils(class).run(&Context::default()).unwrap();
    let output = unit(vec![Pupil { text: Some(true), ..Pupil::from("Idil") }, "Tom".into()]);
    let all = names(&output);
    let mut papers = 0;
    for (index, name) in all.iter().enumerate().filter(|(_, name)| name.ends_with(".pdf")) {
        let pages = pages_of(&output, index).concat();
        if pages.contains("Tom") && name != "groups.pdf" {
            papers += 1;
            assert!(!pages.contains("Idil") && all.contains(&name.replace(".pdf", "-idil.txt")), "{name}");
        }
    }
    assert_eq!(papers, 14);
    assert!(
        all.contains(&"tactile-kit.pdf".into()) && pages_of(&output, 0).concat().contains("tactile-kit.pdf")
    );
    assert!(!names(&unit(vec!["Tom".into()])).concat().contains("tactile"));
}
