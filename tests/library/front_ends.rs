//! What a front end other than the command line relies on.

use pebblepress::{
    BoardChange, ClassList, ClassListJob, Context, DiagramJob, Game, HistoryJob, KitJob, Language, Languages,
    Length, Level, MemoryFiles, Output, PageSetup, Piece, PrintJob, Pupil, Puzzle, PuzzlesJob, Setting,
    SheetOptions, Side, UnitJob,
};

fn class() -> Vec<Pupil> {
    ["Amina", "Brian", "Chloe"].map(Pupil::from).into()
}

fn sheets(output: &Output) -> Vec<Vec<Puzzle>> {
    output.puzzles().unwrap().shares().map(<[Puzzle]>::to_vec).collect()
}

#[test]
fn an_absent_pupil_changes_no_other_sheet_and_is_not_in_the_history() {
    let job = PuzzlesJob::new(Game::Shax).count(2).pupils(class()).swap(5_usize);
    let all = sheets(&job.run(&Context::default()).unwrap());
    let output = job.clone().sheets(SheetOptions::new().absent(2_usize)).run(&Context::default()).unwrap();
    assert_eq!(sheets(&output), [all[0].clone(), all[2].clone()]);
    assert!(!output.as_history().unwrap().unwrap().contains("Brian"));
    let nobody = SheetOptions::new().absent(1_usize).absent(2_usize).absent(3_usize);
    assert!(job.sheets(nobody).run(&Context::default()).unwrap_err().message().contains("no pupil is left"));
}

#[test]
fn runs_that_are_kept_apart_and_joined_are_the_history_that_one_file_would_be() {
    let job = PuzzlesJob::new(Game::Shisima).count(2).pupils(class());
    let (mut whole, mut apart) = (MemoryFiles::new(), MemoryFiles::new());
    let (mut avoiding, mut joining) = (job.clone(), HistoryJob::new("new.yaml"));
    for name in ["1.yaml", "2.yaml", "3.yaml"] {
        let kept = job.clone().history("h.yaml").run(&Context::default().files(&whole)).unwrap();
        whole = whole.with("h.yaml", kept.history().unwrap());
        let run = avoiding.run(&Context::default().files(&apart)).unwrap().as_history().unwrap();
        apart = apart.with(name, run.unwrap());
        (avoiding, joining) = (avoiding.avoid(name), joining.then(name));
        assert_eq!(joining.run(&Context::default().files(&apart)).unwrap(), kept.history().unwrap());
    }
}

#[test]
fn a_saved_test_says_how_it_was_printed_and_prints_the_same_again() {
    let as_a_test = || SheetOptions::new().test(true);
    let test =
        PuzzlesJob::new(Game::Shax).pupils(class()).sheets(as_a_test()).run(&Context::default()).unwrap();
    let files = MemoryFiles::new().with("t.yaml", test.puzzles().unwrap().to_yaml());
    let context = Context::default().files(&files);
    let again = PrintJob::new("t.yaml").sheets(as_a_test()).run(&context).unwrap();
    for (first, second) in test.documents().iter().zip(again.documents()) {
        assert!(first.to_bytes().unwrap() == second.to_bytes().unwrap());
    }
    let as_a_sheet = PrintJob::new("t.yaml").run(&context).unwrap();
    assert_eq!(as_a_sheet.notes()[0].text().to_string(), "This set was last printed with `test`.");
    assert!(again.notes().iter().all(|note| !note.text().to_string().contains("last printed")));
}

#[test]
fn a_saved_class_reads_back() {
    let mut pupils: Vec<Pupil> =
        ["Zoë \"Zo\" O'Neill, Jr", "Ali; Amina", "Brian Otieno", "Mr Hall", "12"].map(Pupil::from).into();
    pupils[0].level = Some(Level::Easy);
    pupils[1].language = Some(Languages::both(Language::English, Language::Somali));
    pupils[2].large_print = Some(true);
    let files = MemoryFiles::new().with("c.csv", ClassList::to_csv(&pupils).unwrap());
    assert_eq!(ClassListJob::new("c.csv").run(&Context::default().files(&files)).unwrap().pupils(), pupils);
}

#[test]
fn a_clause_that_names_a_rare_setting_stands_alone() {
    let files = MemoryFiles::new().with("c.csv", *b"a\0b\0");
    let error = ClassListJob::new("c.csv").run(&Context::default().files(&files)).unwrap_err();
    let [usual, rare] = error.remedy().unwrap().clauses() else { panic!() };
    assert_eq!(usual, &[Piece::Words("save it as plain text in UTF-8".into())]);
    assert!(rare.contains(&Piece::Setting(Setting::Encoding)));
}

#[test]
fn a_board_that_is_too_small_is_refused_as_a_board() {
    let error =
        KitJob::new(Game::Shax).board_size(Length::from_mm(60.0)).run(&Context::default()).unwrap_err();
    assert!(error.message().starts_with("a board of 60"));
    assert_eq!(Vec::from_iter(error.remedy().unwrap().settings()), [Setting::BoardSize]);
}

#[test]
fn a_figure_gives_its_command_and_takes_pieces_by_pointing() {
    let mut position = "start".to_string();
    for (side, point) in [(Side::Black, "a1"), (Side::Black, "d2"), (Side::White, "d2"), (Side::Black, "a1")]
    {
        position = BoardChange::Piece(side, point).applied_to(Game::Shax, &position).unwrap();
    }
    let page = PageSetup::new().language(Language::Somali);
    let job = DiagramJob::new(Game::Shax)
        .position(position)
        .ring("a1")
        .caption("It's $5")
        .no_labels(true)
        .page(page);
    assert_eq!(
        job.command_line("f.svg"),
        r#"pebblepress diagram shax "black:; white: d2; turn: black" --caption 'It'\''s $5' --no-labels --lang so --ring a1 -o f.svg"#
    );
}

#[test]
fn a_unit_says_which_documents_hold_each_sheet_and_its_answers() {
    let mut class = class();
    class[1].text = Some(true);
    class[2].level = Some(Level::Hard);
    let job = UnitJob::new("shisima").pupils(class);
    for (job, whose, week, expected) in [
        (job.clone(), "Amina", Some(2), "week-2-sheets.pdf week-2-answers.pdf"),
        (job.clone(), "Brian", None, "test-brian.txt test-answers.pdf"),
        (job.clone().save_paper(true), "Chloe", Some(6), "week-6-sheets.pdf teacher.pdf solutions.pdf"),
        (job.clone().pupil("Chloe"), "Chloe", None, "pupil-chloe.pdf pupil-chloe-answers.pdf"),
        (job.clone().pupil("Brian"), "Brian", Some(1), "week-1-sheets-brian.txt pupil-brian-answers.pdf"),
    ] {
        let output = job.run(&Context::default()).unwrap();
        let mut sheets = output.unit_sheets().iter();
        let sheet = sheets.find(|sheet| sheet.week == week && sheet.pupil.as_deref() == Some(whose)).unwrap();
        let places = sheet.document.iter().chain(&sheet.keys);
        let names = places.map(|&place| output.documents()[place].name().display().to_string());
        assert_eq!(names.collect::<Vec<_>>().join(" "), expected);
        let own = &output.documents()[sheet.document.unwrap()];
        if own.pages().is_none() {
            assert!(String::from_utf8(own.to_bytes().unwrap()).unwrap().contains(&sheet.code));
        }
    }
}
