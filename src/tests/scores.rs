//! Marks that lead somewhere.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::history::{Term, read};
use super::*;
use crate::Level::{Easy, Hard, Medium};
use crate::{
    HistoryJob, HistorySheet, Kind, Level, MarkGrid, MemoryFiles, Output, PrintJob, Pupil, PuzzlesJob,
    SheetOptions,
};

const NAMES: [&str; 5] = ["Amina Ali", "=Brian", "Chloé Roy", "Sam Lee", "Sam Lee"];

fn weekly(game: Game) -> PuzzlesJob {
    let pupil = |(name, level): (&str, Level)| Pupil { level: Some(level), ..name.into() };
    PuzzlesJob::new(game)
        .pupils(NAMES.into_iter().zip([Easy, Medium, Hard, Medium, Medium]).map(pupil).collect())
}

/// Each pupil's cells are parted by commas.
fn filled(output: &Output, marks: &[&str]) -> MarkGrid {
    let mut grid = output.marks().unwrap().clone();
    for (row, marks) in grid.rows[1..].iter_mut().zip(marks) {
        row[2..].iter_mut().zip(marks.split(',')).for_each(|(cell, mark)| *cell = mark.into());
    }
    grid
}

fn levels(output: &Output) -> Vec<Level> {
    output.puzzles().unwrap().pupils().iter().map(|pupil| pupil.level.unwrap()).collect()
}

fn kinds(output: &Output, pupil: usize) -> Vec<Kind> {
    output.puzzles().unwrap().shares().nth(pupil).unwrap().iter().map(Puzzle::kind).collect()
}

fn from_file(term: &Term, bytes: impl Into<Vec<u8>>) -> Result<Output> {
    let files = MemoryFiles::new().with("5b.yaml", term.0.clone().unwrap()).with("week.csv", bytes.into());
    weekly(Game::Shax).history("5b.yaml").from_marks("week.csv").run(&Context::default().files(&files))
}

#[test]
fn marks_move_each_pupil_by_the_rule_and_count_once() {
    for (game, by_level) in
        [(Game::Shax, false), (Game::Shax, true), (Game::Shisima, false), (Game::Shisima, true)]
    {
        let job = weekly(game).by_level(by_level);
        let mut term = Term::default();
        let first = term.week(job.clone());
        let grid = filled(&first, &["1,1,1,0,1,1", "1,0,0,0,1,0", ",,,,,,6", "", "1,,1,,1"]);
        let missed = BTreeSet::from_iter([1, 2, 3, 5].map(|place| kinds(&first, 1)[place]));
        for is_read_again in [false, true] {
            let next = term.week(job.clone().typed_marks(grid.clone()));
            assert_eq!(notes_of(&next).contains("check that you marked the right sheets"), is_read_again);
            assert_eq!(levels(&next), [Medium, Medium, Hard, Medium, Medium]);
            assert_eq!(BTreeSet::from_iter(kinds(&next, 1)), missed);
            let notes = notes_of(&next);
            for told in [
                "at medium now: Amina Ali.",
                "already: Chloé Roy.",
                "): =Brian.",
                "Away, and stay as they were: Sam Lee.",
            ] {
                assert!(notes.contains(told), "{notes}");
            }
        }
        // A level that was earned lasts, with no marks, and a second struggle leads down.
        let fourth = term.week(job.clone());
        assert_eq!(levels(&fourth)[..2], [Medium, Medium]);
        let grid = filled(&fourth, &["away", ",,,,,,2", ",,,,,,3", ",,,,,,5", ",,,,,,4"]);
        assert_eq!(levels(&term.week(job.clone().typed_marks(grid))), [Medium, Easy, Hard, Hard, Medium]);
        // The class list has the last word.
        let mut class = job.pupils.clone();
        class[0].level = Some(Hard);
        class[3].level = Some(Easy);
        assert_eq!(levels(&term.week(job.pupils(class))), [Hard, Easy, Hard, Easy, Medium]);
    }
}

#[test]
fn a_pupil_is_said_to_try_again_only_the_kinds_that_are_on_their_sheet() {
    let job = weekly(Game::Shax).by_level(true);
    let mut term = Term::default();
    let first = term.week(job.clone());
    let next = term.week(job.count(2).typed_marks(filled(&first, &["0,0,0,0,0,0"])));
    let on_the_sheet = crate::game::joined(BTreeSet::from_iter(kinds(&next, 0)), ", ");
    assert!(
        notes_of(&next).contains(&format!("try again ({on_the_sheet}): Amina Ali.")),
        "{}",
        notes_of(&next)
    );
}

#[test]
fn a_corrected_grid_replaces_its_marks_and_leaves_the_teachers_comments() {
    let mut term = Term::default();
    let first = term.week(weekly(Game::Shax));
    term.week(weekly(Game::Shax).typed_marks(filled(&first, &[",,,,,,6", ",,,,,,5"])));
    let commented = term.0.unwrap().replace("marks: \"6\"", "marks: \"6\"  # with help");
    let mut term = Term(Some(commented.clone()));
    let next = term.week(weekly(Game::Shax).typed_marks(filled(&first, &[",,,,,,3"])));
    assert_eq!(levels(&next)[..2], [Easy, Hard]);
    assert!(term.0.unwrap().starts_with(&commented.replace("marks: \"6\"", "marks: \"3\"")));
}

#[test]
fn a_grid_is_read_however_a_spreadsheet_saved_it() {
    let mut term = Term::default();
    let grid = filled(&term.week(weekly(Game::Shax)), &["1,1,1,1,1,1", "0,0,0,0,1,0,1", "", ",,,,,,5/6"]);
    let clean = String::from_utf8(grid.to_csv().unwrap()).unwrap();
    assert!(clean.contains("\"'=Brian\""));
    let expected = from_file(&term, clean.clone()).unwrap();
    let bare = clean.replace(['"', '\u{feff}'], "");
    let mut sorted: Vec<&str> = bare.lines().collect();
    sorted[1..4].reverse();
    let utf_16: Vec<u8> = clean.replace(',', "\t").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        bare.replace(',', ";").replace("'=", "=").into_bytes(),
        format!("Class 5B,,\n\n{}\n,,,\n", sorted.join("\n")).into_bytes(),
        bare.to_lowercase().replace(",1,1,1", ",1.0,✓, 1").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&bare).0.into_owned(),
        utf_16,
    ] {
        assert_eq!(from_file(&term, saved).unwrap().history(), expected.history());
    }
}

#[test]
fn a_grid_that_cannot_be_right_is_refused_with_its_row() {
    let mut term = Term::default();
    let first = term.week(weekly(Game::Shax));
    let text = |marks: &[&str]| String::from_utf8(filled(&first, marks).to_csv().unwrap()).unwrap();
    let good = text(&["1,1,1,1,1,1"]);
    let of_another_class = filled(&Term::default().week(weekly(Game::Shax).seed(9)), &["1"]);
    for (grid, expected) in [
        (
            String::from_utf8(of_another_class.to_csv().unwrap()).unwrap(),
            "row 2: this row is for another run",
        ),
        (good.replace(&first.marks().unwrap().rows[3][1], "Set XXXX"), "row 4: this row is for another run"),
        (good.replace("Chloé", "Cloe"), "row 4: nobody called `Cloe Roy` had a sheet in run 1"),
        (format!("{good}Amina Ali,,1\n"), "row 7: `Amina Ali` has a row already"),
        (text(&["1", "1,2"]), "row 3: `=Brian`: `2` cannot be the mark for question 2"),
        (text(&[",,,,,,7"]), "row 2: `Amina Ali`: `7` cannot be the mark for the total"),
        (text(&["x"]), "row 2: `Amina Ali`: `x` cannot be"),
        (text(&["0.5"]), "row 2: `Amina Ali`: `0.5` cannot be"),
        (text(&["1,1,,,,,3"]), "row 2: `Amina Ali`: the marks add up to 2"),
        (text(&["0,,0"]), "row 2: `Amina Ali`: question 2 has no mark"),
        (text(&["away,1"]), "row 2: `Amina Ali`: `away` says"),
        (text(&[]), "no marks have been filled in"),
        (good.replace("format 1", "format 2"), "row 1: this grid is in format `2`"),
        ("Name,Level\nAmina Ali,easy\n".into(), "this is not a grid of marks"),
    ] {
        let refusal = from_file(&term, grid).map(drop).unwrap_err().to_string();
        assert!(refusal.starts_with("week.csv: ") && refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_tests_marks_are_out_of_its_own_total_and_a_test_has_no_second_tries() {
    let test = || weekly(Game::Shax).sheets(SheetOptions::new().test(true));
    let mut term = Term::default();
    let grid = filled(&term.week(test()), &["2,2,2,2,2,2,0", "2,2,2,1,0,0,0", ",,,,,,,11"]);
    let next = term.week(test().typed_marks(grid));
    assert_eq!(levels(&next)[..3], [Medium, Medium, Hard]);
    assert_eq!(kinds(&next, 1), kinds(&next, 3));
}

#[test]
fn the_term_of_a_class_of_thirty_is_one_page() {
    let pupils: Vec<Pupil> = (1..=30).map(|number| format!("Pupil {number} Warsame").into()).collect();
    let job = PuzzlesJob::new(Game::Shax).by_level(true).pupils(pupils);
    let mut term = Term::default();
    let mut last = term.week(job.clone());
    let weak = kinds(&last, 0)[5];
    for week in 0..12 {
        let marks: Vec<String> = (0..30)
            .map(|pupil| {
                let mark = |(place, kind): (usize, &Kind)| {
                    usize::from(*kind != weak && (place + pupil + week) % 4 > 0)
                };
                crate::game::joined(kinds(&last, pupil).iter().enumerate().map(mark), ",")
            })
            .collect();
        let grid = filled(&last, &Vec::from_iter(marks.iter().map(String::as_str)));
        last = term.week(job.clone().typed_marks(grid));
    }
    let files = MemoryFiles::new().with("5b.yaml", term.0.unwrap());
    for paper in [Paper::A4, Paper::Letter, Paper::A5] {
        let job = HistoryJob::new("5b.yaml").page(PageSetup::new().paper(paper));
        let output = job.term(&Context::default().files(&files)).unwrap();
        layout::check(output.documents()[0].pages().unwrap(), &press(paper, Language::English, false));
        let pages = pages_of(&output, 0);
        assert!(pages.len() == 1 || paper == Paper::A5, "{paper}");
        assert!(
            pages.concat().replace("- ", "-").contains(&format!("Teach again: {weak}")),
            "{}",
            pages.concat()
        );
    }
}

#[test]
fn the_first_format_of_marks_is_read_whole() {
    let files = MemoryFiles::new()
        .with("5b.yaml", include_str!("../../tests/fixtures/marks-1/history.yaml"))
        .with("week2.csv", include_bytes!("../../tests/fixtures/marks-1/week2.csv").to_vec())
        .with("week2.xlsx", include_bytes!("../../tests/fixtures/marks-1/week2.xlsx").to_vec());
    for grid in ["week2.csv", "week2.xlsx"] {
        let text =
            HistoryJob::new("5b.yaml").from_marks(grid).run(&Context::default().files(&files)).unwrap();
        let runs = read(&text).runs;
        let marks =
            runs.iter().flat_map(|run| &run.sheets).map(|sheet| sheet.marks.as_ref().unwrap().to_string());
        assert_eq!(Vec::from_iter(marks), ["1 1 1", "1", "away", "1 0 1", "away", "3"]);
        assert_eq!(
            Vec::from_iter(runs[1].sheets.iter().map(|sheet| sheet.moved_from)),
            [Some(Some(Easy)), None, None]
        );
        assert!(runs[1].is_by_level);
    }
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(300))]

    #[test]
    fn any_cells_are_refused_with_their_pupil_or_come_back_from_the_history(
        cells in prop::collection::vec("[01]|[01]|[01]||[0-9./,✓ax -]{0,3}|.{0,4}", 4),
    ) {
        let files = MemoryFiles::new().with("5b.yaml", include_str!("../../tests/fixtures/marks-1/history.yaml"));
        let job = HistoryJob::new("5b.yaml");
        let mut grid = job.grids(&Context::default().files(&files)).unwrap().remove(1).unwrap();
        grid.rows[1][2..6].clone_from_slice(&cells);
        grid.rows[2][5] = "2".into();
        match job.clone().typed_marks(grid).run(&Context::default().files(&files)) {
            Err(refusal) => prop_assert!(refusal.to_string().starts_with("`typed_marks`: `Amina Ali`: "), "{refusal}"),
            Ok(text) => {
                let files = files.with("5b.yaml", text.as_str());
                let context = Context::default().files(&files);
                let again = job.grids(&context).unwrap().remove(1).unwrap();
                prop_assert_eq!(job.typed_marks(again).run(&context).unwrap(), text);
            }
        }
    }
}

#[test]
fn marks_that_could_be_either_namesakes_are_not_dropped_in_silence() {
    for absent in [None, Some(4_usize)] {
        let job = weekly(Game::Shax);
        let mut term = Term::default();
        let sheets = absent.map_or(SheetOptions::new(), |place| SheetOptions::new().absent(place));
        let grid = filled(&term.week(job.clone().sheets(sheets)), &["", "", "", ",,,,,,6"]);
        let notes = notes_of(&term.week(job.typed_marks(grid)));
        assert_eq!(notes.contains("does not say which Sam Lee had its marks"), absent.is_some(), "{notes}");
    }
}

fn ready_made(sheets: SheetOptions) -> String {
    let job = PrintJob::new("shax-first-steps").pupils(weekly(Game::Shax).pupils).sheets(sheets);
    job.run(&Context::default()).unwrap().as_history().unwrap().unwrap()
}

/// The job that joins these histories, and their files.
fn in_turn(histories: &[&str]) -> (HistoryJob, MemoryFiles) {
    let mut joined = (HistoryJob::new("new.yaml"), MemoryFiles::new());
    for (place, text) in histories.iter().enumerate() {
        let name = format!("{place}.yaml");
        joined = (joined.0.then(&name), joined.1.with(name, *text));
    }
    joined
}

#[test]
fn a_grid_goes_to_its_own_run_among_runs_of_the_same_puzzles_or_is_refused() {
    let whole = ready_made(SheetOptions::new());
    let marked_by = |histories: &[&str], place: usize| {
        let (job, files) = in_turn(histories);
        let context = Context::default().files(&files);
        let mut grid = job.grids(&context).unwrap().remove(place).unwrap();
        grid.rows[1][2] = "1".into();
        let text = job.typed_marks(grid).run(&context).map_err(|error| error.to_string())?;
        Ok::<_, String>(read(&text).runs.iter().position(|run| run.has_marks()))
    };
    for sheets in [SheetOptions::new().absent(2_usize), SheetOptions::new().test(true)] {
        let other = ready_made(sheets);
        for histories in [[&*whole, &other], [&other, &whole]] {
            assert_eq!([0, 1].map(|place| marked_by(&histories, place)), [Ok(Some(0)), Ok(Some(1))]);
        }
    }
    assert!(marked_by(&[&whole, &whole], 0).unwrap_err().contains("runs 1 and 2 have the same sheets"));
}

#[test]
fn a_ready_made_sets_marks_move_pupils_from_their_listed_levels() {
    let (job, files) = in_turn(&[&ready_made(SheetOptions::new())]);
    let context = Context::default().files(&files);
    let mut grid = job.grids(&context).unwrap().remove(0).unwrap();
    let total = grid.rows[0].len() - 2;
    grid.rows[1][2..total].fill("1".into());
    let next = Term(Some(job.run(&context).unwrap())).week(weekly(Game::Shax).typed_marks(grid));
    assert_eq!(levels(&next), [Medium, Medium, Hard, Medium, Medium]);
    assert!(!notes_of(&next).contains("you have changed"));
}

#[test]
fn a_late_pupils_run_casts_no_doubt_on_the_marks_of_the_others() {
    let mut term = Term::default();
    let grid = filled(&term.week(weekly(Game::Shax)), &[",,,,,,6"]);
    term.week(weekly(Game::Shax).pupils(vec!["Zawadi Njeri".into()]));
    let notes = notes_of(&term.week(weekly(Game::Shax).typed_marks(grid)));
    assert!(notes.contains("These sheets follow the marks of run 1."), "{notes}");
}

#[test]
fn a_history_gives_back_the_sheets_that_it_holds() {
    let mut term = Term::default();
    let output = term.week(weekly(Game::Shax).sheets(SheetOptions::new().test(true)));
    let files = MemoryFiles::new().with("5b.yaml", term.0.unwrap());
    let sheets = HistoryJob::new("5b.yaml").sheets(&Context::default().files(&files)).unwrap();
    let dealt = NAMES.iter().zip(output.puzzles().unwrap().shares()).map(|(name, share)| HistorySheet {
        pupil: Some(name.to_string()),
        is_a_test: true,
        puzzles: share.iter().map(|puzzle| (puzzle.kind(), puzzle.position())).collect(),
    });
    assert_eq!(sheets, [Vec::from_iter(dealt)]);
}

#[test]
fn the_term_says_which_game_each_run_and_the_stars_are_of() {
    let mut term = Term::default();
    let grids = [Game::Shax, Game::Shisima].map(|game| filled(&term.week(weekly(game)), &[",,,,,,6"]));
    let files = MemoryFiles::new().with("5b.yaml", term.0.unwrap());
    let job = grids.into_iter().fold(HistoryJob::new("5b.yaml"), HistoryJob::typed_marks);
    let page = pages_of(&job.term(&Context::default().files(&files)).unwrap(), 0).concat();
    let words = Vec::from_iter(page.split_whitespace()).join(" ");
    assert!(words.contains("Name 1 2 Shisima") && words.contains("1 (Shax) · 2 (Shisima)"), "{words}");
}

#[test]
fn the_term_has_both_namesakes_after_one_was_away_and_says_what_it_leaves_out() {
    let mut term = Term::default();
    let first = filled(&term.week(weekly(Game::Shax)), &["", "", "", ",,,,,,6", ",,,,,,2"]);
    let without_one = weekly(Game::Shax).sheets(SheetOptions::new().absent(4_usize));
    let second = filled(&term.week(without_one), &["", "", "", ",,,,,,1"]);
    let files = MemoryFiles::new().with("5b.yaml", term.0.unwrap());
    let job = HistoryJob::new("5b.yaml").typed_marks(first).typed_marks(second);
    let output = job.term(&Context::default().files(&files)).unwrap();
    let page = pages_of(&output, 0).concat();
    assert!(page.contains("6/6") && page.contains("2/6"), "{page}");
    assert!(notes_of(&output).contains("run 2 does not say which Sam Lee had its marks"));
}
