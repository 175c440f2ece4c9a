//! One run for a mixed class.

use super::*;
use crate::{Kind, LessonJob, Level, MemoryFiles, Output, PrintJob, Pupil, PuzzlesJob};

fn run(job: PuzzlesJob) -> Output {
    job.run(&Context::default()).unwrap()
}

/// The pages that start at a bookmark.
fn pages_for<'a>(document: &'a Document, name: &str) -> &'a [Frame] {
    let place = document.bookmarks.iter().position(|(marked, _)| marked == name).unwrap();
    let end = document.bookmarks.get(place + 1).map_or(document.pages.len(), |(_, page)| *page);
    &document.pages[document.bookmarks[place].1..end]
}

fn text_for(document: &Document, name: &str) -> String {
    texts(&Document { pages: pages_for(document, name).to_vec(), ..Document::default() }).join(" ")
}

fn count_leaves(pages: &[Frame], counts: impl Fn(Leaf<'_>) -> bool) -> usize {
    let mut count = 0;
    pages.iter().for_each(|page| page.visit(&mut |_, leaf| count += usize::from(counts(leaf))));
    count
}

fn has_small_type(pages: &[Frame]) -> bool {
    count_leaves(pages, |leaf| matches!(leaf, Leaf::Text(run) if run.style.points < 18.0)) > 0
}

#[test]
fn each_pupil_has_their_own_level_language_and_print_and_there_is_one_key() {
    for &game in Game::ALL {
        let output = run(PuzzlesJob::new(game).pupils(mixed_class()));
        for (pupil, share) in mixed_class().iter().zip(output.puzzles().unwrap().shares()) {
            assert!(share.iter().all(|puzzle| pupil.level.is_none_or(|level| puzzle.level() == level)));
        }
        let sheets = output.documents()[0].pages().unwrap();
        let languages = |name: &str| {
            ["to move", "Magac", "machine translation"].map(|words| text_for(sheets, name).contains(words))
        };
        assert_eq!(languages("Amina Warsame"), [true, true, true]);
        assert_eq!(languages("Faisal Abdi"), [false, true, true]);
        assert_eq!(languages("Brian Otieno"), [true, false, false]);
        assert!(
            !has_small_type(pages_for(sheets, "Daniel Kim"))
                && has_small_type(pages_for(sheets, "Chloe Evans"))
        );
        assert_eq!(pages_of(&output, 1).len(), 2);
        let key = pages_of(&output, 1).concat();
        assert!(mixed_class().iter().all(|pupil| key.contains(&pupil.name)) && !key.contains("machine"));
    }
}

#[test]
fn a_pupils_own_level_beats_the_jobs_and_a_kind_that_lacks_it_comes_at_the_nearest() {
    let output = run(PuzzlesJob::new(Game::Shax)
        .kind("win-in-3")
        .kind("win-in-2")
        .count(2)
        .level(Level::Medium)
        .pupils(mixed_class()));
    let levels = |index: usize| -> Vec<(Kind, Level)> {
        output
            .puzzles()
            .unwrap()
            .shares()
            .nth(index)
            .unwrap()
            .iter()
            .map(|puzzle| (puzzle.kind(), puzzle.level()))
            .collect()
    };
    assert_eq!(levels(0), [(Kind::WinIn(2), Level::Easy), (Kind::WinIn(3), Level::Medium)]);
    assert!(levels(2).iter().all(|(_, level)| *level == Level::Hard));
    assert!(levels(7).iter().all(|(_, level)| *level == Level::Medium));
    assert!(notes_of(&output).contains("3 of 16 puzzles are at the nearest level"));
}

#[test]
fn stars_can_be_hidden() {
    let shapes = |options: SheetOptions| {
        let output = run(PuzzlesJob::new(Game::Shax).sheets(options));
        count_leaves(&output.documents()[0].pages().unwrap().pages, |leaf| matches!(leaf, Leaf::Shape(_)))
    };
    assert_eq!(shapes(SheetOptions::new()) - shapes(SheetOptions::new().no_stars(true)), 3 * 6);
}

#[test]
fn a_pupil_with_a_level_has_no_stars_unless_they_are_asked_for() {
    let plain = SheetOptions::new();
    let job = PuzzlesJob::new(Game::Shax).pupils(mixed_class());
    let files = MemoryFiles::new().with("week.yaml", run(job.clone()).puzzles().unwrap().to_yaml());
    let new = |options: SheetOptions| run(job.clone().sheets(options));
    let saved = |options: SheetOptions| {
        PrintJob::new("week.yaml")
            .sheets(options.pupil("Amina"))
            .run(&Context::default().files(&files))
            .unwrap()
    };
    for make in [&new as &dyn Fn(SheetOptions) -> crate::Output, &saved] {
        let sheet = |options: SheetOptions| make(options).documents()[0].to_bytes().unwrap();
        assert!(sheet(plain.clone()) == sheet(plain.clone().no_stars(true)));
        assert!(sheet(plain.clone()) != sheet(plain.clone().stars(true)));
    }
}

#[test]
fn one_pupils_sheet_is_printed_again_from_the_seed_or_the_saved_set() {
    let job = PuzzlesJob::new(Game::Shax).seed(5).pupils(mixed_class());
    let class = run(job.clone());
    let shares: Vec<&[Puzzle]> = class.puzzles().unwrap().shares().collect();
    let files = MemoryFiles::new().with("week.yaml", class.puzzles().unwrap().to_yaml());
    let context = Context::default().files(&files);
    for (name, expected) in [("faisal", shares[4].to_vec()), ("Taylor, Sam", shares[5..7].concat())] {
        let options = SheetOptions::new().pupil(name);
        let from_file = PrintJob::new("week.yaml").sheets(options.clone()).run(&context).unwrap();
        let from_seed = run(job.clone().sheets(options));
        assert_eq!(from_file.puzzles().unwrap().puzzles(), expected);
        assert_eq!(pages_of(&from_file, 0), pages_of(&from_seed, 0));
        assert_eq!(pages_of(&from_file, 0)[0].contains("Magac"), name == "faisal");
    }
    let twins = ["Ann Lee", "Ann Roy"].map(Pupil::from).to_vec();
    for (name, expected) in [("Ann", "could be `Ann Lee` or `Ann Roy`"), ("Bob", "unknown pupil `Bob`")] {
        let job = job.clone().pupils(twins.clone()).sheets(SheetOptions::new().pupil(name));
        assert!(job.run(&context).map(drop).unwrap_err().to_string().contains(expected));
    }
}

#[test]
fn one_set_is_printed_for_every_name_with_its_key_once() {
    let job = PrintJob::new("shisima-win-in-1");
    let alone = job.run(&Context::default()).unwrap();
    let class = job.pupils(mixed_class()).run(&Context::default()).unwrap();
    let sheets = class.documents()[0].pages().unwrap();
    let code = PuzzleSet::code(alone.puzzles().unwrap().puzzles());
    for pupil in mixed_class() {
        assert!([&pupil.name, &code].iter().all(|words| text_for(sheets, &pupil.name).contains(*words)));
    }
    assert_eq!(pages_of(&class, 1), pages_of(&alone, 1));
    assert!(notes_of(&class).contains("levels have no effect"));
}

#[test]
fn a_lesson_is_printed_for_every_pupil_on_leaves_of_their_own() {
    let output =
        LessonJob::new("shax-first").pupils(mixed_class()).duplex(true).run(&Context::default()).unwrap();
    let pages = output.documents()[0].pages().unwrap();
    assert!(pages.bookmarks.iter().take(9).all(|(_, page)| page % 2 == 0));
    let has_english = |name: &str| text_for(pages, name).contains("Tick each jare");
    assert_eq!(["Amina Warsame", "Faisal Abdi", "Chloe Evans"].map(has_english), [true, false, true]);
    assert!(!has_small_type(pages_for(pages, "Daniel Kim")));
}

#[test]
fn a_swap_changes_one_puzzle_for_a_new_one_of_its_kind_and_level() {
    for &game in Game::ALL {
        let mut job = PuzzlesJob::new(game).seed(3).versions(2);
        let mut before = run(job.clone()).puzzles().unwrap().clone();
        let mut seen: Vec<Position> = before.puzzles().iter().map(Puzzle::position).collect();
        for number in [2_usize, 2, 12, 2, 6, 6, 6] {
            job = job.swap(number);
            let after = run(job.clone()).puzzles().unwrap().clone();
            let changed: Vec<usize> =
                (0..12).filter(|&index| before.puzzles()[index] != after.puzzles()[index]).collect();
            assert_eq!(changed, [number - 1]);
            let [old, new] = [&before, &after].map(|set| set.puzzles()[changed[0]].clone());
            assert_eq!((old.kind(), old.level()), (new.kind(), new.level()));
            assert!(!seen.contains(&new.position()));
            let sheet = after.shares().nth(changed[0] / 6).unwrap();
            assert_eq!(
                sheet.iter().filter(|other| other.position().class() == new.position().class()).count(),
                1
            );
            seen.push(new.position());
            before = after;
        }
        let error = job.swap(13_usize).run(&Context::default()).map(drop).unwrap_err();
        assert!(error.to_string().contains("there is no puzzle 13"));
    }
}

#[test]
fn the_key_for_28_takes_seven_pages_and_follows_the_pile() {
    let names: Vec<String> = (0..28).map(|number| format!("Pupil {} Warsame", 50 - number)).collect();
    let levelled = |(name, &level): (&String, &Level)| Pupil { level: Some(level), ..name.clone().into() };
    let pupils: Vec<Pupil> = names.iter().zip(Level::ALL.iter().cycle()).map(levelled).collect();
    for (game, paper, seed) in
        [(Game::Shax, Paper::A4, 1), (Game::Shax, Paper::Letter, 2), (Game::Shisima, Paper::Letter, 1)]
    {
        let output =
            run(PuzzlesJob::new(game).seed(seed).page(PageSetup::new().paper(paper)).pupils(pupils.clone()));
        let key = output.documents()[1].pages().unwrap();
        layout::check(key, &press(paper, Language::English, false));
        assert_eq!(
            Vec::from_iter(key.bookmarks()),
            Vec::from_iter((0..28).map(|place| (names[place].as_str(), place / 4)))
        );
        let text = texts(key).concat();
        for (name, share) in names.iter().zip(output.puzzles().unwrap().shares()) {
            let mut rest = text.split_once(name).unwrap().1.split("Pupil").next().unwrap();
            for puzzle in share {
                rest = rest.split_once(&puzzle.answer()[0].bare().to_string()).unwrap().1;
            }
        }
        assert!(pages_of(&output, 0).iter().all(|page| page.contains("/ 6")));
    }
}
