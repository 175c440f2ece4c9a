//! What must be true of every page, whatever its paper, language, density and title.

use proptest::prelude::*;

use super::*;
use crate::draw::{MM_PER_POINT, Rect, xy};
use crate::game::{Game, Position};
use crate::generate::generate_sheets;
use crate::pages::kit::{Kit, PieceShape};
use crate::pages::{figure, lesson, say};
use crate::puzzle::Sheets;
use crate::wording::Key;
use crate::{Answers, Kind, PerPage, Request, Setting, generate};

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.min.x <= inner.min.x
        && outer.min.y <= inner.min.y
        && inner.max.x <= outer.max.x
        && inner.max.y <= outer.max.y
}

/// The first thing wrong with a page, if anything is.
pub fn fault(page: &Frame, press: &Press) -> Option<String> {
    let (large_print, touch) = (press.large_print, 0.35 * press.paper.enlargement());
    let (mut words, mut shapes, mut faults, mut is_clipped) = (Vec::new(), Vec::new(), Vec::new(), false);
    page.visit(&mut |at, leaf| match leaf {
        Leaf::Clip(size) => {
            shapes.push(Rect { min: at, max: at + size });
            is_clipped = true;
        }
        Leaf::Unclip => is_clipped = false,
        Leaf::Group(_) | Leaf::EndOfGroup => {}
        _ if is_clipped => {}
        Leaf::Shape(shape) => {
            faults.extend(
                shape
                    .pen
                    .filter(|pen| pen.width < 0.75 * MM_PER_POINT)
                    .map(|pen| format!("a line of {} mm", pen.width)),
            );
            shapes.extend(shape.bounds().map(|bounds| bounds.moved(at)));
        }
        Leaf::Text(run) => {
            let text: String = run.clusters().map(|(_, text)| text).collect();
            // The 1 on the first jare's marker is part of a picture.
            let least = if large_print && text != "1" { 18.0 } else { 8.0 };
            faults.extend((run.style.points < least).then(|| format!("`{text}` at {} pt", run.style.points)));
            // In the display face, the hooks of f and J reach past their neighbours.
            let overhang = if run.style.display { 0.08 * run.style.em() } else { 0.0 };
            words.extend(run.outline().bounds().map(|bounds| (bounds.moved(at).grown(-overhang), text)));
        }
    });
    let printable = Rect { min: xy(10.0, 10.0), max: xy(page.width - 10.0, page.height - 10.0) };
    faults.extend(
        shapes
            .iter()
            .chain(words.iter().map(|(bounds, _)| bounds))
            .find(|&&ink| !holds(printable, ink))
            .map(|ink| format!("ink in the margin: {ink:?}")),
    );
    for (index, (bounds, text)) in words.iter().enumerate() {
        let core = bounds.grown(-touch);
        faults.extend(
            words[..index]
                .iter()
                .find(|(other, _)| core.meets(other.grown(-touch)))
                .map(|(_, other)| format!("`{text}` overlaps `{other}`")),
        );
        // A board's own labels lie within the box of its lines.
        let crosses = |shape: &&Rect| text.chars().count() > 3 && shape.meets(core) && !holds(**shape, core);
        faults.extend(shapes.iter().find(crosses).map(|_| format!("`{text}` runs into a drawing")));
    }
    faults.into_iter().next()
}

pub fn check(document: &Document, press: &Press) {
    for (number, page) in (1..).zip(&document.pages) {
        assert_eq!(xy(page.width, page.height), press.page_size * press.paper.enlargement());
        assert_eq!(
            fault(page, press),
            None,
            "{}, page {number}, {:?} {}, large {}",
            document.title,
            press.page_size,
            press.wording.language,
            press.large_print
        );
    }
}

fn check_both(printed: &Printed, press: &Press) {
    [&printed.sheet].into_iter().chain(&printed.answers).for_each(|document| check(document, press));
}

fn is_on_usual_paper(press: &Press) -> bool {
    [Paper::A4, Paper::Letter].map(Paper::size).contains(&press.page_size)
}

/// The usual papers have every language in both sizes of print. The others have every language, and both sizes.
fn every_press() -> impl Iterator<Item = Press> {
    let in_two_languages = [(Paper::A4, Language::Somali), (Paper::Letter, Language::Swahili)]
        .into_iter()
        .flat_map(|(paper, second)| {
            [false, true].map(|large| press(paper, Languages::both(Language::English, second), large))
        });
    let mut presses = Vec::from_iter(in_two_languages);
    for (row, &paper) in Paper::ALL.iter().enumerate() {
        for (column, &language) in Language::ALL.iter().enumerate() {
            let is_large = (row + column) % 2 == 1;
            presses.push(press(paper, language, is_large));
            if [Paper::A4, Paper::Letter].contains(&paper) {
                presses.push(press(paper, language, !is_large));
            }
        }
    }
    presses.into_iter()
}

#[test]
fn the_check_sees_overlaps_and_margins() {
    let press = press(Paper::A4, Language::English, false);
    for (second, expected) in
        [(xy(22.0, 21.0), "overlaps"), (xy(5.0, 50.0), "margin"), (xy(20.0, 98.0), "drawing")]
    {
        let mut page = Frame::new(210.0, 297.0);
        page.put(xy(20.0, 100.0), Frame::rule(50.0, crate::draw::Pen::FINE));
        [xy(20.0, 20.0), second].into_iter().for_each(|at| page.put(at, press.text("Some words", 50.0)));
        assert!(fault(&page, &press).unwrap().contains(expected));
    }
}

#[test]
fn every_kind_of_puzzle_prints_cleanly_everywhere() {
    let (tour, shisima) = (
        set("shax-tour"),
        generate(&Request { kinds: Kind::all(Game::Shisima), count: 7, ..Request::new(Game::Shisima, 1) })
            .unwrap(),
    );
    for press in every_press() {
        for set in [&tour, &shisima] {
            for options in [SheetOptions::new().hints(true).handout(true), SheetOptions::new().test(true)] {
                check_both(&print(&press, set, options).unwrap(), &press);
            }
        }
    }
}

#[test]
fn booklets_fold_and_keep_answers_off_the_backs_of_puzzles() {
    let set = set("shisima-defend");
    for press in every_press() {
        let book =
            print(&press, &set, SheetOptions { booklet: true, hints: true, ..SheetOptions::default() })
                .unwrap()
                .sheet;
        check(&book, &press);
        assert_eq!((book.pages.len() % 4, book.bookmarks.last().unwrap().1 % 2), (0, 0));
        let hints = crate::markup::plain(&say!(press, Key::Hints));
        assert_eq!(book.bookmarks.iter().filter(|(name, _)| *name == hints).count(), 1);
    }
}

#[test]
fn kits_lessons_and_games_print_cleanly_everywhere() {
    let lessons: Vec<_> = built_in::LESSONS.iter().map(|(_, text)| read_lesson(text).unwrap()).collect();
    let record = read_record(Position::start(Game::Shax), &load_game("shax-game").unwrap()).unwrap();
    let story = crate::figure::story(record, &[0, 11, 28, 33, 47], &Default::default()).unwrap();
    for press in every_press() {
        for game in [Game::Shax, Game::Shisima] {
            for kit in
                [Kit::new(game), Kit { piece: Some(45.0), shape: PieceShape::Square, ..Kit::new(game) }]
            {
                check(&kit.print(&press).unwrap().0, &press);
            }
        }
        if is_on_usual_paper(&press) || press.wording.language == "en" {
            lessons.iter().for_each(|lesson| {
                check_both(&lesson::print(&press, lesson, Default::default()).unwrap(), &press)
            });
            check(&figure::story_pages(&press, &story, None).unwrap(), &press);
        }
    }
}

#[test]
fn a_board_to_feel_and_its_pieces_are_solid_black_with_lines_of_a_millimetre() {
    for press in every_press().filter(Press::has_usual_room) {
        for &game in Game::ALL {
            let (kit, _) = crate::pages::kit::tactile::print(&press, &Kit::new(game)).unwrap();
            check(&kit, &press);
            let mut pens = 0;
            for page in &kit.pages[..2] {
                page.visit(&mut |_, leaf| {
                    let Leaf::Shape(shape) = leaf else { return };
                    assert!(shape.fill.is_none_or(|fill| fill == crate::Colour::BLACK));
                    assert!(
                        shape.pen.is_none_or(|pen| pen.width >= 1.0 && pen.colour == crate::Colour::BLACK)
                    );
                    pens += usize::from(shape.pen.is_some());
                });
            }
            assert!(pens > 2 * game.rules().pieces_each);
        }
    }
}

#[test]
fn a_poster_fills_its_paper_inside_the_frame_and_has_nothing_to_cut_off() {
    for &game in Game::ALL {
        for (paper, has_rules) in [
            ("500x700mm", true),
            ("700x500mm", true),
            ("a2", true),
            ("300x400mm", true),
            ("500x500mm", false),
            ("140x900mm", true),
        ] {
            let size: crate::PaperSize = paper.parse().unwrap();
            let job = crate::KitJob::new(game).board_only(true).bleed(crate::Length::from_mm(3.0));
            let output = job.page(PageSetup::new().paper(size)).run(&Context::default()).unwrap();
            let ([page], text) =
                (&output.documents()[0].pages().unwrap().pages[..], pages_of(&output, 0).concat())
            else {
                panic!("{paper}")
            };
            let trimmed = size.page() * size.enlargement();
            assert!(
                (page.width - trimmed.x - 6.0).abs() < 0.01 && (page.height - trimmed.y - 6.0).abs() < 0.01
            );
            let ink = page.ink().bounds().unwrap();
            assert!(holds(Rect { min: xy(14.0, 14.0), max: trimmed - xy(8.0, 8.0) }, ink), "{game} {paper}");
            let filled = (ink.max.x - ink.min.x) * (ink.max.y - ink.min.y) / (trimmed.x * trimmed.y);
            assert!(filled > 0.7 || paper == "140x900mm", "{game} {paper}: {filled}");
            assert!(!text.contains("actual size") && !text.contains("Page 1"));
            assert_eq!(text.contains("Slide"), has_rules, "{game} {paper}");
        }
    }
}

#[test]
fn large_print_gives_heavier_lines_on_a_board_no_smaller() {
    for press in every_press().filter(|press| press.large_print) {
        for game in [Game::Shax, Game::Shisima] {
            let [ordinary, large] =
                [&press.ordinary(), &press].map(|press| Kit::new(game).print(press).unwrap().1);
            let case = format!("{game} {} {}: {large:?}", press.paper, press.wording.language);
            assert!(large.board.unit >= ordinary.board.unit && !large.is_tiled, "{case}");
            // The lines are the first thing that is drawn with a pen.
            let line_width = |board: crate::art::PlayingBoard| {
                let mut first = None;
                board.draw(&press.palette, &press.typesetter).visit(&mut |_, leaf| {
                    if let Leaf::Shape(shape) = leaf {
                        first = first.or(shape.pen);
                    }
                });
                first.unwrap().width
            };
            assert!(line_width(large.board) > 1.5 * line_width(ordinary.board), "{case}");
        }
    }
}

#[test]
fn a_sheet_of_any_level_is_one_page_and_an_easy_one_has_its_pictures() {
    for press in every_press()
        .filter(|press| is_on_usual_paper(press) && !press.large_print && !press.wording.has_two_languages())
    {
        for &level in crate::Level::ALL {
            for seed in 1..=4 {
                let set =
                    generate(&Request { level: Some(level), ..Request::new(Game::Shax, seed) }).unwrap();
                let pages = texts(&print(&press, &set, SheetOptions::new()).unwrap().sheet);
                let has_pictures = pages[0].contains(&opening_words(&press, Key::PictureSlide));
                let case = format!("{level} {seed} {:?} {}", press.page_size, press.wording.language);
                assert!(pages.len() == 1 && (has_pictures || level != crate::Level::Easy), "{case}");
            }
        }
    }
}

#[test]
fn the_usual_pages_take_the_usual_number_of_sheets() {
    for press in every_press()
        .filter(|press| is_on_usual_paper(press) && !press.large_print && !press.wording.has_two_languages())
    {
        assert_eq!(Kit::new(Game::Shisima).print(&press).unwrap().0.page_count(), 1);
        assert_eq!(Kit::new(Game::Shax).print(&press).unwrap().0.page_count(), 3);
        for game in [Game::Shax, Game::Shisima] {
            for seed in 1..=8 {
                let set = generate(&Request::new(game, seed)).unwrap();
                let printed = print(&press, &set, SheetOptions::new().handout(true)).unwrap();
                let case = format!("{game} {seed} {:?} {}", press.page_size, press.wording.language);
                assert_eq!(
                    (printed.sheet.page_count(), printed.answers.unwrap().page_count()),
                    (2, 2),
                    "{case}"
                );
                assert!(
                    texts(&printed.sheet)[1].contains(&opening_words(&press, Key::PictureSlide)),
                    "{case}"
                );
            }
        }
    }
}

/// A sentence's first words, as they read back from a page.
fn opening_words(press: &Press, key: Key) -> String {
    crate::markup::plain(&say!(press, key)).split(' ').take(3).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_lesson_has_as_many_pupil_pages_on_letter_as_on_a4() {
    for (name, text) in built_in::LESSONS {
        let lesson = read_lesson(text).unwrap();
        let pages = |paper| {
            lesson::print(&press(paper, Language::English, false), &lesson, Default::default())
                .unwrap()
                .sheet
                .page_count()
        };
        assert_eq!(pages(Paper::Letter), pages(Paper::A4), "{name}");
    }
}

#[test]
fn no_answer_is_on_a_pupils_page_and_every_one_is_in_the_key() {
    let (press, set) = (press(Paper::A4, Language::English, false), set("shax-win-in-2"));
    let printed = print(
        &press,
        &set,
        SheetOptions { hints: true, per_page: Some(PerPage::Six), ..SheetOptions::default() },
    )
    .unwrap();
    let (pages, key) = (texts(&printed.sheet), texts(&printed.answers.unwrap()).join(" "));
    for (index, puzzle) in set.puzzles().iter().enumerate() {
        let slide = puzzle.answer()[0].bare().to_string();
        assert!(key.contains(&format!("Answer: {slide}")));
        assert!(!pages[index / 6].contains(&slide) && !pages[4..].concat().contains(&slide));
    }
    let together = print(
        &press,
        &generate(&Request::new(Game::Shax, 1)).unwrap(),
        SheetOptions { answers: Answers::End, ..SheetOptions::default() },
    )
    .unwrap();
    assert_eq!(texts(&together.sheet)[1], "");
}

#[test]
fn a_density_fits_or_is_refused_with_just_those_that_do() {
    let set = generate(&Request::new(Game::Shax, 1)).unwrap();
    for (paper, large_print, fitting) in [
        (Paper::A4, false, "1 or 2 or 4 or 6"),
        (Paper::Letter, false, "1 or 2 or 4 or 6"),
        (Paper::Legal, false, "1 or 2 or 4 or 6"),
        (Paper::A3, false, "1 or 2 or 4 or 6"),
        (Paper::Tabloid, false, "1 or 2 or 4 or 6"),
        (Paper::A5, false, "1 or 2"),
        (Paper::A4, true, "1 or 2 or 4"),
        (Paper::Letter, true, "1 or 2"),
        (Paper::Legal, true, "1 or 2 or 4"),
        (Paper::A3, true, "1 or 2 or 4 or 6"),
        (Paper::Tabloid, true, "1 or 2 or 4 or 6"),
        (Paper::A5, true, "1"),
    ] {
        let press = press(paper, Language::English, large_print);
        for &per_page in PerPage::ALL {
            let printed = print(&press, &set, SheetOptions::new().per_page(per_page));
            let case = format!("{per_page} on {paper}, large {large_print}");
            assert_eq!(printed.is_ok(), fitting.contains(per_page.name()), "{case}");
            match printed {
                Ok(printed) => check_both(&printed, &press),
                Err(error) => assert_eq!(
                    error.remedy().unwrap().to_string(),
                    format!("use `per_page` {fitting}, or a larger `paper`"),
                    "{case}"
                ),
            }
        }
    }
}

/// A class's sheet, a booklet and a kit under one title.
fn titled(press: &Press, game: Game, title: &str, name: &str) -> [Result<Printed>; 3] {
    let set = |sheets| PuzzleSet {
        title: Some(title.into()),
        seed: Some(u64::MAX),
        ..generate_sheets(&Request::new(game, 1), sheets, Watch::NOBODY).unwrap().made
    };
    let options = SheetOptions::new().hints(true);
    [
        print(press, &set(Sheets::Pupils(vec![name.into()])), options.clone()),
        print(press, &set(Sheets::One), options.booklet(true)),
        Kit { title: Some(title.into()), ..Kit::new(game) }
            .print(press)
            .map(|(sheet, _)| Printed { sheet, answers: None }),
    ]
}

fn any_press() -> impl Strategy<Value = (Paper, Language, bool)> {
    (prop::sample::select(Paper::ALL), prop::sample::select(Language::ALL), any::<bool>())
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(75))]

    #[test]
    fn an_ordinary_title_and_name_fit_everywhere_but_on_a5_in_large_print(
        (paper, language, large) in any_press().prop_filter("tight", |&(paper, _, large)| paper != Paper::A5 || !large),
        game in prop::sample::select(Game::ALL),
        title in "[A-Z][a-zа-я ]{0,29}|[ا-غ ]{1,30}",
        name in "[A-Z][a-zé ]{0,29}",
    ) {
        let press = press(paper, language, large);
        for printed in titled(&press, game, &title, &name) {
            check_both(&printed.unwrap(), &press);
        }
    }

    #[test]
    fn the_longest_titles_are_refused_only_in_large_print_or_on_a5_and_the_remedy_works(
        (paper, language, large) in any_press(),
        game in prop::sample::select(Game::ALL),
        title in "[A-Za-zΑ-Ρа-я ]{100,200}|[WM]{60,120}|[ا-غ ]{40,80}",
        name in "[A-Za-zé ]{1,90}",
    ) {
        let tried = press(paper, language, large);
        for (index, printed) in titled(&tried, game, &title, &name).into_iter().enumerate() {
            match printed {
                Ok(printed) => check_both(&printed, &tried),
                Err(error) => {
                    prop_assert!(large || paper == Paper::A5, "{}", error);
                    prop_assert!(error.remedy().unwrap().settings().any(|setting| setting == Setting::Paper));
                    let larger = press(Paper::A3, language, large);
                    check_both(titled(&larger, game, &title, &name)[index].as_ref().unwrap(), &larger);
                }
            }
        }
    }
}
