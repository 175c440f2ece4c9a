//! Puzzle books, and the worked examples that they share with handouts.

use std::collections::BTreeSet;

use super::*;
use crate::job::worked_examples;
use crate::{Kind, PrintJob, generate};

/// How far down a page its ink goes, as a share of the page, leaving out the footer.
fn depth(page: &Frame) -> f32 {
    let mut lowest: f32 = 0.0;
    page.visit(&mut |at, leaf| {
        let bounds = match leaf {
            Leaf::Shape(shape) => shape.bounds(),
            Leaf::Text(run) => run.outline().bounds(),
            _ => None,
        };
        let foot = bounds.map_or(0.0, |bounds| bounds.moved(at).max.y);
        if foot < page.height - 16.0 {
            lowest = lowest.max(foot);
        }
    });
    lowest / page.height
}

#[test]
fn a_book_has_its_parts_and_no_half_empty_page() {
    for (name, paper) in [
        ("shax-tour", Paper::A5),
        ("shax-win-in-2", Paper::A4),
        ("shax-defence", Paper::Letter),
        ("shax-win-a-piece", Paper::A4),
        ("shax-first-steps", Paper::A5),
        ("shisima-longer-wins", Paper::A4),
    ] {
        let set = set(name);
        let press = press(paper, Language::English, false);
        let book = print(&press, &set, SheetOptions::new().booklet(true).hints(true)).unwrap().sheet;
        let pages = texts(&book);
        assert!(pages[0].contains(set.description.as_deref().unwrap()), "{name}");
        let all = pages.join(" ");
        assert!(all.contains("Each has twelve pieces") || all.contains("with three pieces each"), "{name}");
        assert!(all.contains("A board to play on"));
        let ideas: BTreeSet<_> = set.puzzles().iter().map(Puzzle::idea).collect();
        let chapters: Vec<_> =
            book.bookmarks.iter().filter(|(title, _)| title.starts_with("Chapter")).collect();
        if name == "shax-tour" {
            for kind in ["Win a piece", "Lose no piece", "The first removal"] {
                assert!(chapters.iter().any(|(title, _)| title.ends_with(kind)), "{kind}");
            }
        } else {
            assert_eq!(chapters.len(), ideas.len(), "{name}");
        }
        for (title, page) in &book.bookmarks[3..] {
            assert!(all.contains(&format!("{title} {}", page + 1)), "{title} in {name}");
        }
        if name.starts_with("shax") {
            assert!(chapters.iter().all(|(_, page)| pages[*page].contains("Example.")), "{name}");
        }
        for (number, page) in (1..).zip(&book.pages) {
            assert!(depth(page) > 0.5, "{name}, page {number}: {}", depth(page));
        }
    }
}

#[test]
fn an_imposed_book_folds_into_its_pages_in_order() {
    for (paper, size) in
        [(Paper::A4, (297.0, 210.0)), (Paper::A5, (297.0, 210.0)), (Paper::Letter, (279.4, 215.9))]
    {
        let job = PrintJob::new("shisima-defend")
            .page(PageSetup::new().paper(paper))
            .sheets(SheetOptions::new().impose(true));
        let output = job.run(&Context::default()).unwrap();
        let sheets = output.documents()[0].pages().unwrap();
        assert!(
            sheets
                .pages
                .iter()
                .all(|side| (side.width - size.0).abs() < 0.01 && (side.height - size.1).abs() < 0.01)
        );
        let sides = texts(sheets);
        let count = 2 * sides.len();
        let numbers = |side: &String| -> Vec<usize> {
            side.split("Page ").skip(1).map(|rest| rest.split(' ').next().unwrap().parse().unwrap()).collect()
        };
        assert_eq!(count % 4, 0);
        // The cover has no number.
        assert_eq!(numbers(&sides[0]), [count]);
        assert_eq!(numbers(&sides[1]), [2, count - 1]);
        assert_eq!(numbers(&sides[2]), [count - 2, 3]);
        assert_eq!(numbers(&sides[sides.len() - 1]), [count / 2, count / 2 + 1]);
    }
}

#[test]
fn a_handouts_example_is_of_the_sheets_kind_and_answers_no_question() {
    let mut asked = BTreeSet::new();
    for (_, text) in built_in::LESSONS {
        let lesson = read_lesson(text).unwrap();
        asked.extend(lesson.puzzles.iter().flatten().map(|puzzle| puzzle.position().class()));
    }
    asked.insert(
        Position::parse(Game::Shax, "black: a7 b6 c5 e3 e5; white: c3 d3 e4; turn: black").unwrap().class(),
    );
    let handout = crate::pages::puzzles::PaperForm::Worksheets { handout: true, hints: false };
    let shisima = [Kind::WinIn(1), Kind::WinIn(2), Kind::Defend].map(|kind| (Game::Shisima, kind));
    for (game, kind) in Kind::all(Game::Shax).into_iter().map(|kind| (Game::Shax, kind)).chain(shisima) {
        let mut set = generate(&Request { kinds: vec![kind], count: 2, ..Request::new(game, 1) }).unwrap();
        // The second time round, the sheet holds the first example.
        for _ in 0..2 {
            let example = worked_examples(&set, handout).unwrap().concat().remove(0);
            let class = example.position().class();
            assert_eq!(example.kind(), kind);
            assert!(
                !asked.contains(&class)
                    && set.puzzles.iter().all(|puzzle| puzzle.position().class() != class)
            );
            set.puzzles.push(example);
        }
    }
}
