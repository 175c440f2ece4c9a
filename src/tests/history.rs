//! Nobody meets a puzzle twice.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;

use super::*;
use crate::game::Point;
use crate::input::Yaml;
use crate::job::{History, Run};
use crate::{Kind, MemoryFiles, Output, Pupil, PuzzlesJob};

/// Runs jobs in turn, keeping one history.
#[derive(Clone, Default)]
pub struct Term(pub Option<String>);

impl Term {
    pub fn try_week(&self, job: PuzzlesJob) -> Result<Output> {
        let files =
            self.0.iter().fold(MemoryFiles::new(), |files, text| files.with("5b.yaml", text.as_str()));
        job.history("5b.yaml").run(&Context::default().files(&files))
    }

    pub fn week(&mut self, job: PuzzlesJob) -> Output {
        let output = self.try_week(job).unwrap();
        self.0 = Some(output.history().unwrap().to_string());
        output
    }
}

fn class(names: &[&str]) -> Vec<Pupil> {
    names.iter().map(|&name| name.into()).collect()
}

pub fn read(text: &str) -> History {
    History::read(&Yaml::parse(text).unwrap()).unwrap()
}

#[test]
fn pupils_may_join_leave_move_and_share_a_name_under_one_seed() {
    let weeks = [
        class(&["Amina Ali", "Sam Lee", "Sam Lee", "Zoë Roy"]),
        class(&["Sam Lee", "New Pupil", "ALI, Amina", "Sam Lee"]),
        class(&["Zoe\u{308} Roy", "Sam  Lee", "Amina Ali"]),
    ];
    for (game, kind) in [(Game::Shax, "win-in-2"), (Game::Shisima, "win-in-1")] {
        let mut term = Term::default();
        let mut met: BTreeMap<char, HashSet<u64>> = BTreeMap::new();
        for (week, pupils) in weeks.iter().enumerate() {
            let output = term.week(PuzzlesJob::new(game).kind(kind).count(3).seed(1).pupils(pupils.clone()));
            let earlier = met.clone();
            for (pupil, share) in pupils.iter().zip(output.puzzles().unwrap().shares()) {
                let initial = pupil.name.chars().next().unwrap();
                let classes: HashSet<u64> = share.iter().map(|puzzle| puzzle.position().class()).collect();
                assert!(
                    earlier.get(&initial).is_none_or(|earlier| earlier.is_disjoint(&classes)),
                    "{}",
                    pupil.name
                );
                met.entry(initial).or_default().extend(classes);
            }
            let notes = notes_of(&output);
            assert_eq!(notes.contains("New to the history"), week == 1, "{notes}");
            assert_eq!(notes.contains("New to the history: New Pupil."), week == 1);
        }
    }
}

#[test]
fn a_shax_puzzle_in_the_history_is_passed_over_though_the_search_finds_it_again() {
    let job = PuzzlesJob::new(Game::Shax).pupils(class(&["Amina"]));
    let one_run = |puzzles: &PuzzleSet| {
        let text = History::new()
            .with_runs(Vec::from_iter(Run::of(puzzles, &PageSetup::new(), &SheetOptions::new())))
            .unwrap();
        Term(Some(text)).try_week(job.clone()).unwrap().puzzles().unwrap().clone()
    };
    let would_be_next = one_run(&set("shax-oodan"));
    let next = one_run(&would_be_next);
    assert!(next.puzzles().iter().all(|puzzle| !would_be_next.puzzles().contains(puzzle)));
}

#[test]
fn shisima_goes_on_with_turned_copies_oldest_first_and_says_so() {
    // There are three such puzzles.
    let job = PuzzlesJob::new(Game::Shisima).kind("win-in-3").count(1).pupils(class(&["Amina"]));
    let mut term = Term::default();
    let mut positions: Vec<Position> = Vec::new();
    for week in 0..9 {
        let output = term.week(job.clone().seed(week as u64));
        let position = output.puzzles().unwrap().puzzles()[0].position();
        assert!(!positions.contains(&position));
        assert_eq!(notes_of(&output).contains("1 of 1 are turned or mirrored copies"), week >= 3);
        assert!(week < 3 || position.class() == positions[week - 3].class());
        positions.push(position);
    }
}

#[test]
fn at_most_half_of_a_shisima_sheet_slides_to_the_centre() {
    for seed in 1..=5 {
        let output = PuzzlesJob::new(Game::Shisima).seed(seed).versions(28).run(&Context::default()).unwrap();
        for sheet in output.puzzles().unwrap().shares() {
            let to_the_centre = |puzzle: &&Puzzle| puzzle.answer()[0].target() == Some(Point::CENTRE);
            assert!((1..=3).contains(&sheet.iter().filter(to_the_centre).count()), "seed {seed}");
        }
    }
}

#[test]
fn a_sheet_with_no_name_counts_for_everyone() {
    let job = PuzzlesJob::new(Game::Shisima).kind("win-in-1").count(11);
    let mut term = Term::default();
    let classes = |output: Output| -> HashSet<u64> {
        output.puzzles().unwrap().puzzles().iter().map(|puzzle| puzzle.position().class()).collect()
    };
    let for_all = classes(term.week(job.clone()));
    assert!(for_all.is_disjoint(&classes(term.week(job.pupils(class(&["Amina", "Mei"]))))));
}

#[test]
fn the_last_sheet_is_printed_again_and_the_history_stays() {
    let job = PuzzlesJob::new(Game::Shax).pupils(mixed_class());
    let mut term = Term::default();
    term.week(job.clone());
    let second = term
        .week(job.clone().page(PageSetup::new().title("Week 2")).sheets(SheetOptions::new().no_stars(true)));
    let test = term.week(job.clone().sheets(SheetOptions::new().test(true)));
    let chloe = SheetOptions::new().pupil("Chloe");
    let again = term.try_week(job.clone().sheets(chloe.clone())).unwrap();
    let class_pages = second.documents()[0].pages().unwrap();
    let her_page = class_pages.bookmarks.iter().find(|(name, _)| name == "Chloe Evans").unwrap().1;
    assert!(
        again.documents()[0].pages().unwrap().to_svg(0).unwrap() == class_pages.to_svg(her_page).unwrap()
    );
    let test_again = term.try_week(job.clone().sheets(chloe.test(true))).unwrap();
    assert_eq!(test_again.puzzles().unwrap().puzzles(), test.puzzles().unwrap().shares().nth(2).unwrap());
    assert_eq!(again.history(), None);
}

#[test]
fn any_name_comes_back_from_the_file() {
    let names = ["No: \"yes\" #1", "  - O’Neil\u{a0}[x]", "007", "محمد علي"];
    let output = Term::default().week(PuzzlesJob::new(Game::Shisima).pupils(class(&names)));
    let history = read(output.history().unwrap());
    assert_eq!(Vec::from_iter(history.runs[0].sheets.iter().filter_map(|sheet| sheet.name())), names);
}

#[test]
fn the_first_format_is_read_whole() {
    let text = include_str!("../../tests/fixtures/class-1/history.yaml");
    let history = read(text);
    assert_eq!(
        Vec::from_iter(history.runs.iter().map(|run| (run.game, run.sheets.len()))),
        [(Game::Shax, 8), (Game::Shisima, 1)]
    );
    assert_eq!(history.runs[0].sheets[0].puzzles[0].0, Kind::WinIn(1));
    let saved = PuzzleSet::from_yaml(include_str!("../../tests/fixtures/class-1/saved.yaml")).unwrap();
    assert_eq!(saved.sheets.pupils(), mixed_class());
}

fn files_of(output: &Output) -> Vec<Vec<u8>> {
    output.documents().iter().map(|document| document.to_bytes().unwrap()).collect()
}

fn positions(output: &Output) -> Vec<Position> {
    output.puzzles().unwrap().puzzles().iter().map(Puzzle::position).collect()
}

#[test]
fn any_run_prints_again_as_it_looked_with_or_without_its_flags() {
    let shax = PuzzlesJob::new(Game::Shax).seed(3);
    let page = PageSetup::new().paper(Paper::Letter).language(Language::Swahili).title("Wiki #1");
    let jobs = [
        shax.clone().pupils(mixed_class()).page(page).sheets(SheetOptions::new().hints(true).duplex(true)),
        shax.clone()
            .pupils(mixed_class())
            .kind("win-in-2")
            .kind("hold-1")
            .sheets(SheetOptions::new().stars(true)),
        shax.clone().versions(2).level(crate::Level::Hard).sheets(SheetOptions::new().test(true)),
        shax.clone().kind("all").count(8).sheets(SheetOptions::new().booklet(true)),
        shax.idea(crate::Idea::Block).sheets(SheetOptions::new().per_page(crate::PerPage::Two)),
        PuzzlesJob::new(Game::Shisima).pupils(mixed_class()).kind("win-in-1").kind("defend").kind("win-in-3"),
    ];
    let mut term = Term::default();
    let printed: Vec<_> = jobs.iter().map(|job| files_of(&term.week(job.clone()))).collect();
    for ((number, job), printed) in (1_usize..).zip(jobs).zip(printed) {
        for job in [PuzzlesJob::new(job.game), job] {
            let again = term.try_week(job.reprint(number)).unwrap();
            assert!(files_of(&again) == printed && again.history().is_none(), "run {number}");
        }
    }
}

#[test]
fn settings_that_do_not_fit_the_run_are_refused_with_the_runs() {
    let job = PuzzlesJob::new(Game::Shax).pupils(class(&["Amina", "Daisy"]));
    let titled = |title: &str| job.clone().page(PageSetup::new().title(title));
    let mut term = Term::default();
    let first = term.week(titled("Week 1").kind("suran").kind("win-in-1"));
    term.week(titled("Week 2").kind("suran"));
    let daisy = || SheetOptions::new().pupil("Daisy");
    for (misfit, expected) in [
        (titled("Week 1"), "`title`: this does not fit run 2"),
        (job.clone().kind("suran").kind("win-in-1"), "`kind`: this does not fit run 2"),
        (job.clone().count(4), "`count`"),
        (job.clone().seed(8), "`seed`"),
        (job.clone().level(crate::Level::Hard).reprint(1), "`level`"),
        (job.clone().reprint(3), "there is no run 3"),
        (PuzzlesJob::new(Game::Shisima).reprint(1), "run 1 is of shax"),
    ] {
        let refusal = term.try_week(misfit.sheets(daisy())).map(drop).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
        assert!(refusal.contains("\n  1: `Week 1`, shax, seed 1, 2 sheets (suran, win-in-1)\n"), "{refusal}");
    }
    let again = term.try_week(titled("Week 1").reprint(1).sheets(daisy())).unwrap();
    assert_eq!(positions(&again), positions(&first)[6..]);
}

#[test]
fn a_swap_changes_one_puzzle_of_the_last_run_and_one_line_of_the_file() {
    for &game in Game::ALL {
        let job = PuzzlesJob::new(game).pupils(mixed_class());
        let mut term = Term::default();
        term.week(job.clone());
        let before = positions(&term.week(job.clone().seed(5)));
        let text = term.0.clone().unwrap();
        let swapped = term.week(job.clone().swap(8_usize));
        let after = positions(&swapped);
        assert_eq!(Vec::from_iter((0..48).filter(|&index| before[index] != after[index])), [7]);
        let lines = text.lines().zip(term.0.as_ref().unwrap().lines());
        assert_eq!(lines.filter(|(old, new)| old != new).count(), 1);
        assert_eq!(read(term.0.as_ref().unwrap()).runs.len(), 2);
        assert!(files_of(&term.try_week(job.reprint(2)).unwrap()) == files_of(&swapped));
    }
}

#[test]
fn a_teachers_comments_stay_however_the_file_is_laid_out() {
    let job = PuzzlesJob::new(Game::Shisima).count(1).pupils(class(&["Amina"]));
    let first = Term::default().week(job.clone()).history().unwrap().to_string();
    let commented = first.replace("Amina\n", "Amina  # away on Friday\n") + "# Went well.\n";
    let unindented = commented.replace("\n  ", "\n");
    let format_last = commented.replace("format: 1\n", "") + "format: 1\n";
    for (text, is_added_to) in [(commented, true), (unindented, true), (format_last, false)] {
        let output = Term(Some(text.clone())).week(job.clone());
        let longer = output.history().unwrap();
        assert_eq!((longer.starts_with(&text), read(longer).runs.len()), (is_added_to, 2));
        assert!(longer.contains("# away on Friday\n") && longer.contains("# Went well.\n"), "{longer}");
    }
}

#[test]
fn a_name_in_another_order_is_another_pupil_if_the_class_has_both() {
    let job = PuzzlesJob::new(Game::Shax).count(1);
    let mut term = Term::default();
    let first = positions(&term.week(job.clone().pupils(class(&["Ali Hassan", "Hassan Ali"]))));
    let second = positions(&term.week(job.clone().pupils(class(&["Hassan Ali"]))));
    let job = job.pupils(class(&["Hassan Ali", "Ali Hassan"]));
    let again = |job: PuzzlesJob, name: &str| term.try_week(job.sheets(SheetOptions::new().pupil(name)));
    assert_eq!(positions(&again(job.clone(), "Ali Hassan").unwrap()), [first[0]]);
    assert_eq!(positions(&again(job.clone(), "hassan ali").unwrap()), second);
    assert_eq!(positions(&again(job.clone().reprint(1), "Hassan Ali").unwrap()), [first[1]]);
    assert!(again(job, "Ali").map(drop).unwrap_err().to_string().contains("could be"));
}

#[test]
fn an_older_history_prints_again_and_its_garbled_names_are_known() {
    let text = include_str!("../../tests/fixtures/class-1/history.yaml");
    let garbled = text.replace("Brian Otieno", "JosÃƒÂ© Otieno").replace("Chloe Evans", "РћР»СЊРіР°");
    let term = Term(Some(garbled));
    let again = term.try_week(PuzzlesJob::new(Game::Shax).reprint(1)).unwrap();
    assert_eq!(positions(&again).len(), 16);
    assert!(notes_of(&again).contains("for those, add `roster`"));
    assert!(pages_of(&again, 0)[1].contains("Week 1") && pages_of(&again, 0)[1].contains("José Otieno"));
    let next = term.try_week(PuzzlesJob::new(Game::Shax).pupils(class(&["José Otieno", "Ольга"]))).unwrap();
    assert!(!notes_of(&next).contains("New to the history"));
}

#[test]
fn a_run_with_its_look_and_needs_is_read_whole() {
    let run = read(include_str!("../../tests/fixtures/looks-1/history.yaml")).runs.remove(0);
    assert_eq!(run.look.page, PageSetup::new().paper(Paper::Letter).large_print(true).title("Week 1"));
    assert_eq!(run.look.sheets, SheetOptions::new().hints(true).per_page(crate::PerPage::One).stars(true));
    assert_eq!(Vec::from_iter(run.sheets.into_iter().filter_map(|sheet| sheet.pupil)), mixed_class());
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(300))]

    #[test]
    fn what_is_written_reads_back_whatever_the_names(
        texts in prop::collection::vec(".{1,20}|[“”'\"\\\\:# \u{a0}\u{2028}\u{85}\0\r\nÃ©a{}-]{1,8}", 2..5),
    ) {
        let puzzles = [Puzzle::prove(Kind::WinIn(1), Position::parse(Game::Shax, "black: a1 d1 g4; white: b2 d2 f4; turn: black").unwrap()).unwrap()];
        let set = PuzzleSet::default().dealt(texts.iter().map(|name| (name.as_str().into(), &puzzles[..])));
        let mut run = Run::of(&set, &PageSetup::new(), &SheetOptions::new()).unwrap();
        run.look.page.title = Some(texts[0].clone());
        let once = History::new().with_runs(vec![run.clone()]).unwrap();
        let twice = read(&once).with_runs(vec![run.clone()]).unwrap();
        prop_assert!(twice.starts_with(&once));
        prop_assert_eq!(read(&twice).runs, [run.clone(), run]);
    }
}

#[test]
fn with_no_class_list_a_pupil_is_sought_in_every_run() {
    let job = PuzzlesJob::new(Game::Shax).count(1);
    let mut term = Term::default();
    let first = positions(&term.week(job.clone().pupils(class(&["Amina Noor", "Brian"]))));
    term.week(job.clone().pupils(class(&["Amina Yusuf"])));
    term.week(job.clone().versions(2));
    let again = |name: &str| term.try_week(job.clone().sheets(SheetOptions::new().pupil(name)));
    assert_eq!(positions(&again("Brian").unwrap()), [first[1]]);
    assert!(again("Amina").map(drop).unwrap_err().to_string().contains("could be"));
}

#[test]
fn pupils_of_one_level_share_a_sheet_that_none_has_met_and_its_key_is_one_page() {
    let levelled = |shift: usize| -> Vec<Pupil> {
        let level = |number: usize| Some(crate::Level::ALL[(number + shift * (number % 2)) % 3]);
        (0..28)
            .map(|number| Pupil { level: level(number), ..format!("Pupil {number} Warsame").into() })
            .collect()
    };
    for &game in Game::ALL {
        let mut term = Term::default();
        let mut met = vec![HashSet::new(); 28];
        for shift in 0..3 {
            let pupils = levelled(shift);
            let job = PuzzlesJob::new(game).by_level(true).pupils(pupils.clone());
            term.week(job.clone());
            let output = term.week(job.swap(8_usize));
            let shares: Vec<&[Puzzle]> = output.puzzles().unwrap().shares().collect();
            for (place, pupil) in pupils.iter().enumerate() {
                assert!((0..28).all(|other| (shares[other] == shares[place]) == (pupils[other].level == pupil.level)));
                assert!(shares[place].iter().all(|puzzle| met[place].insert(puzzle.position())));
            }
            let [key] = &pages_of(&output, 1)[..] else { panic!("the key is longer than a page") };
            assert!(pupils.iter().all(|pupil| key.contains(pupil.name.split(' ').nth(1).unwrap())));
        }
    }
}

#[test]
fn a_newcomer_joins_the_last_run_by_name() {
    let newcomer = Pupil { level: Some(crate::Level::Hard), ..Pupil::from("Zawadi Mwangi") };
    for (game, by_level) in [(Game::Shax, true), (Game::Shax, false), (Game::Shisima, false)] {
        let job = PuzzlesJob::new(game).by_level(by_level).pupils(mixed_class());
        let mut term = Term::default();
        term.week(job.clone());
        let second = term.week(job.clone().page(PageSetup::new().title("Week 2")));
        let before = term.0.clone().unwrap();
        let joining = job
            .pupils([mixed_class(), vec![newcomer.clone()]].concat())
            .sheets(SheetOptions::new().pupil("zawadi"));
        let hers = term.week(joining.clone());
        assert!(term.0.as_ref().unwrap().starts_with(&before));
        assert_eq!(
            Vec::from_iter(read(term.0.as_ref().unwrap()).runs.iter().map(|run| run.sheets.len())),
            [8, 9]
        );
        assert!(pages_of(&hers, 0)[0].contains("Week 2") && pages_of(&hers, 0)[0].contains("Zawadi Mwangi"));
        assert!(hers.puzzles().unwrap().puzzles().iter().all(|puzzle| puzzle.level() == crate::Level::Hard));
        assert_eq!(positions(&hers) == positions(&second)[12..18], by_level);
        let again = term.try_week(joining).unwrap();
        assert!(again.history().is_none() && files_of(&again) == files_of(&hers));
    }
}
