//! Large print's boards, measured on the page.

use super::*;
use crate::art::Grid;
use crate::draw::{Rect, Segment};
use crate::lesson::filled::Block;
use crate::pages::lesson;
use crate::{Level, UnitJob, generate};

/// The box of the lines of each board on a page.
fn boards(page: &Frame, game: Game) -> Vec<Rect> {
    let lines = Grid { game, span: 100.0, turned: false }.lines().0.len();
    let mut found = Vec::new();
    page.visit(&mut |at, leaf| {
        let Leaf::Shape(shape) = leaf else { return };
        let segments = &shape.path.0;
        let is_a_line = |pair: &[Segment]| matches!(pair, [Segment::Move(_), Segment::Line(_)]);
        if segments.len() == lines && segments.chunks(2).all(is_a_line) {
            found.extend(shape.path.bounds().map(|bounds| bounds.moved(at)));
        }
    });
    found
}

fn spans(pages: &[Frame], game: Game) -> Vec<f32> {
    pages.iter().flat_map(|page| boards(page, game)).map(|board| board.max.x - board.min.x).collect()
}

fn presses(papers: &[Paper]) -> Vec<Press> {
    let [english, somali, swahili] = [Language::English, Language::Somali, Language::Swahili];
    let languages = [
        english.into(),
        somali.into(),
        swahili.into(),
        Languages::both(english, somali),
        Languages::both(english, swahili),
        Languages::both(somali, swahili),
    ];
    papers.iter().flat_map(|&paper| languages.map(|language| press(paper, language, true))).collect()
}

/// Without the kit, and the rules' own small pictures.
fn lessons() -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> =
        built_in::LESSONS.iter().map(|(_, text)| read_lesson(text).unwrap()).collect();
    for lesson in &mut lessons {
        lesson.board = false;
        lesson.pupil.retain(|block| !matches!(block, Block::Rules));
    }
    lessons
}

#[test]
fn the_rules_come_once_and_every_puzzles_board_is_120_mm() {
    let shisima = Request { level: Some(Level::Hard), count: 3, ..Request::new(Game::Shisima, 1) };
    let sets = [(Game::Shax, set("shax-tour")), (Game::Shisima, generate(&shisima).unwrap())];
    for press in presses(&[Paper::A4, Paper::Letter]) {
        for (game, set) in &sets {
            for is_a_test in [false, true] {
                let sheet = print(&press, set, SheetOptions::new().test(is_a_test)).unwrap().sheet;
                let is_large =
                    |page: &Frame| spans(std::slice::from_ref(page), *game).iter().any(|&mm| mm > 60.0);
                let rules = sheet.pages.iter().position(is_large).unwrap();
                let spans = spans(&sheet.pages[rules..], *game);
                let case = format!("{game} {} {}: {spans:?}", press.paper, press.wording.language);
                assert!((1..=2).contains(&rules), "{case}");
                assert_eq!(spans.len(), set.puzzles().len() + usize::from(is_a_test), "{case}");
                assert!(spans.iter().all(|&span| span >= 120.0), "{case}");
                assert!(sheet.pages[rules..][..spans.len()].iter().all(is_large), "{case}");
            }
        }
    }
}

#[test]
fn a_books_puzzles_are_as_large() {
    let set = set("shax-irmaan");
    for press in presses(&[Paper::A4, Paper::Letter]) {
        let book = print(&press, &set, SheetOptions::new().booklet(true)).unwrap().sheet;
        let bonus = crate::pages::say!(press, crate::wording::Key::BlankBonus);
        let bonus = crate::markup::first_language(&bonus);
        let asking = book.pages.iter().zip(texts(&book)).filter(|(_, text)| text.contains(&bonus));
        let asking: Vec<Frame> = asking.map(|(page, _)| page.clone()).collect();
        let large = spans(&asking, Game::Shax).into_iter().filter(|&span| span >= 120.0).count();
        assert_eq!(large, set.puzzles().len(), "{} {}", press.paper, press.wording.language);
    }
}

/// The lowest ink above the footer, and the footer's top.
fn body_and_footer(page: &Frame) -> (f32, f32) {
    let mut inks = Vec::new();
    page.visit(&mut |at, leaf| match leaf {
        Leaf::Shape(shape) => inks.extend(shape.bounds().map(|ink| ink.moved(at))),
        Leaf::Text(run) => inks.extend(run.outline().bounds().map(|ink| ink.moved(at))),
        _ => {}
    });
    let (footer, body): (Vec<Rect>, Vec<Rect>) = inks.iter().partition(|ink| ink.min.y > 0.8 * page.height);
    let bottom = body.iter().map(|ink| ink.max.y).fold(0.0, f32::max);
    (bottom, footer.iter().map(|ink| ink.min.y).fold(page.height, f32::min))
}

/// The depth of a page's first board with what stays with it: a figure's names and caption, or a puzzle's line to write on.
fn first_item(page: &Frame, game: Game) -> f32 {
    let Some(&board) = boards(page, game).first() else { return 0.0 };
    let mut lines = Vec::new();
    page.visit(&mut |at, leaf| {
        let Leaf::Shape(shape) = leaf else { return };
        lines.extend(shape.bounds().filter(|ink| ink.max.y - ink.min.y < 1.0).map(|ink| ink.moved(at).max.y));
    });
    let is_a_puzzle = board.max.x - board.min.x >= 120.0;
    let line = lines.into_iter().find(|&depth| is_a_puzzle && depth > board.max.y + 5.0);
    line.unwrap_or(board.max.y + 20.0)
}

#[test]
fn every_board_of_a_lesson_is_100_mm_and_no_page_is_left_empty_for_nothing() {
    let lessons = lessons();
    for press in presses(&[Paper::A4, Paper::Letter]) {
        for lesson in &lessons {
            let pages = lesson::print(&press, lesson, Default::default()).unwrap().sheet.pages;
            let spans = spans(&pages, lesson.game);
            let case = format!("{} {} {}", lesson.title, press.paper, press.wording.language);
            assert!(spans.len() >= 2 && spans.iter().all(|&span| span >= 100.0), "{case}: {spans:?}");
            for (number, pair) in (1..).zip(pages.windows(2)) {
                let (bottom, footer) = body_and_footer(&pair[0]);
                if bottom < pair[0].height / 3.0 {
                    let needed = first_item(&pair[1], lesson.game);
                    assert!(bottom + 10.0 + needed > footer, "{case}, page {number}");
                }
            }
        }
    }
}

#[test]
fn a_units_homework_and_test_are_large_on_less_paper_too() {
    let pupil = crate::Pupil { large_print: Some(true), ..crate::Pupil::from("Idil Barre") };
    let job = UnitJob::new("shax").pupils(vec![pupil]).save_paper(true).pupil("Idil Barre");
    let output = job.run(&Context::default()).unwrap();
    let pages = &output.documents()[0].pages().unwrap().pages;
    let asking: Vec<Frame> = (pages.iter().zip(pages_of(&output, 0)))
        .filter(|(_, text)| !text.contains("How to play") && !text.contains("Boxed in"))
        .map(|(page, _)| page.clone())
        .collect();
    let spans = spans(&asking, Game::Shax);
    assert!(spans.len() > 60 && spans.iter().all(|&span| span >= 100.0), "{spans:?}");
}

#[test]
fn every_lesson_fits_a5_in_two_languages() {
    for press in presses(&[Paper::A5]).iter().filter(|press| press.wording.has_two_languages()) {
        for (name, text) in built_in::LESSONS {
            let printed = lesson::print(press, &read_lesson(text).unwrap(), Default::default());
            layout::check(&printed.unwrap_or_else(|error| panic!("{name}: {error}")).sheet, press);
        }
    }
}

#[test]
fn a_question_stays_with_its_picture() {
    let squeezed = |text: &str| crate::markup::plain(text).split_whitespace().collect::<String>();
    let lessons = lessons();
    for press in presses(&[Paper::A4, Paper::Letter, Paper::A5]) {
        // Two languages of a long question fill an A5 page by themselves.
        if press.wording.language != "en" || (press.wording.has_two_languages() && !press.has_usual_room()) {
            continue;
        }
        for lesson in &lessons {
            let sheet = lesson::print(&press, lesson, Default::default()).unwrap().sheet;
            let pages: Vec<String> = texts(&sheet).iter().map(|page| squeezed(page)).collect();
            for block in &lesson.pupil {
                let Block::Question(question) = block else { continue };
                let words = squeezed(question.text.split('{').next().unwrap());
                let has_both = |(text, page): (&String, &Frame)| {
                    text.contains(&words) && !boards(page, lesson.game).is_empty()
                };
                let is_whole = question.diagrams.is_empty() || pages.iter().zip(&sheet.pages).any(has_both);
                assert!(is_whole, "{} {}: {}", lesson.title, press.paper, question.text);
            }
        }
    }
}
