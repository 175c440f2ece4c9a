//! A class's history and a unit, as files on a disk.

use super::*;

const WEEK: &str = "puzzles shax --roster class.csv --history 5b.yaml";

#[test]
fn the_history_grows_by_a_run_and_leaves_no_spare_copy() {
    let scratch = Scratch::with_files_of("class-1");
    assert!(scratch.ok(WEEK).contains("Started the history 5b.yaml."));
    let first = scratch.text("5b.yaml");
    assert!(scratch.ok(&format!("{WEEK} --test")).contains("This is run 2"));
    assert!(scratch.text("5b.yaml").strip_prefix(&first).unwrap().contains("Amina Warsame"));
    assert_eq!(scratch.files().iter().filter(|name| name.starts_with("5b")).count(), 1);
    assert!(scratch.path("shax-test-answers.pdf").exists());
}

#[test]
fn a_failed_run_or_a_reprint_leaves_the_history_whole() {
    let scratch = Scratch::with_files_of("class-1");
    scratch.ok(WEEK);
    let history = scratch.text("5b.yaml");
    fs::create_dir(scratch.path("late-answers.pdf")).unwrap();
    for (flags, expected) in [
        ("-o late.pdf", "a folder or a device has that name"),
        ("-o absent/week.pdf", "its folder does not exist"),
        ("--per-page 6 --paper a5", "do not fit"),
        ("--save 5b.yaml", "one of this run's inputs"),
    ] {
        scratch.refused(&format!("{WEEK} {flags}"), expected);
    }
    scratch.ok(&format!("{WEEK} --pupil Chloe"));
    assert!(scratch.path("shax-puzzles-reprint.pdf").exists());
    assert_eq!(scratch.text("5b.yaml"), history);
}

#[test]
fn a_file_that_is_no_history_is_refused_and_kept() {
    let scratch = Scratch::with_files_of("class-1");
    let history = scratch.text("history.yaml");
    for (text, expected) in [
        (scratch.text("saved.yaml"), "this looks like a puzzle file"),
        (history.replace("format: 1", "format: 2"), "format 2 is newer"),
        (history[..history.len() - 20].to_string(), "5b.yaml: line"),
        (scratch.text("class.csv"), "5b.yaml"),
    ] {
        scratch.write("5b.yaml", &text);
        scratch.refused(WEEK, expected);
        assert_eq!(scratch.text("5b.yaml"), text);
    }
    scratch.refused("puzzles shax --roster class.csv --pupil Chloe", "history or its seed");
    scratch.refused("print saved.yaml --roster class.csv", "its own pupils already");
}

#[test]
fn a_unit_is_a_folder_with_the_same_bytes_every_time() {
    let scratch = Scratch::with_files_of("class-1");
    assert!(scratch.ok("unit unit.yaml -o term/one/").contains("Wrote 14 files"));
    scratch.ok("unit unit.yaml -o two --threads 1");
    for entry in fs::read_dir(scratch.path("two")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            scratch.bytes(&format!("two/{name}")) == scratch.bytes(&format!("term/one/{name}")),
            "{name}"
        );
    }
    assert_eq!(scratch.feed("unit unit.yaml -o two", "").err, "");
    scratch.refused("unit unit.yaml -o unit.pdf", "names a file");
    scratch.refused("unit chess", "unknown unit or file `chess`");
    scratch.refused("lesson unit.yaml", "`pebblepress unit`");
}

#[test]
fn a_swap_needs_the_seed_and_plain_sheets() {
    let scratch = Scratch::new();
    scratch.refused("puzzles shax --swap 2", "add --seed");
    scratch.refused("puzzles shax --swap 2 --seed 1 --booklet", "by chapter");
    scratch.refused("puzzles shax --swap 7 --seed 1", "--swap: there is no puzzle 7");
}

#[test]
fn runs_at_once_take_turns_and_all_are_kept() {
    let scratch = Scratch::with_files_of("class-1");
    let start = |week: usize| scratch.command(&format!("{WEEK} -q -o week{week}.pdf")).spawn().unwrap();
    for mut child in Vec::from_iter((1..=4).map(start)) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(scratch.text("5b.yaml").matches("- game: shax").count(), 4);
    assert!(!scratch.files().iter().any(|name| name.starts_with('.') || name.contains(".old")));
}

#[test]
fn a_run_is_printed_again_byte_for_byte_and_a_swap_adds_none() {
    let scratch = Scratch::with_files_of("class-1");
    scratch.ok(&format!("{WEEK} --paper letter --hints -o first.pdf"));
    scratch.ok(WEEK);
    scratch.ok(&format!("{WEEK} --swap 2"));
    let history = scratch.text("5b.yaml");
    assert_eq!(history.matches("- game: shax").count(), 2);
    scratch.ok("puzzles shax --history 5b.yaml --run 1");
    assert!(scratch.bytes("shax-puzzles-run-1.pdf") == scratch.bytes("first.pdf"));
    assert!(scratch.bytes("shax-puzzles-run-1-answers.pdf") == scratch.bytes("first-answers.pdf"));
    scratch.refused(&format!("{WEEK} --pupil Chloe --title Other"), "choose the run with --run");
    assert_eq!(scratch.text("5b.yaml"), history);
}

#[test]
fn what_was_written_is_read_back_under_the_same_encoding() {
    for (encoding, bytes, name) in [
        ("windows-1252", &b"Jos\xe9\n"[..], "José"),
        ("windows-1251", b"\xc8\xe2\xe0\xed\n", "Иван"),
        ("utf-16le", b"J\0o\0\n\0", "Jo"),
    ] {
        let scratch = Scratch::new();
        scratch.write("c.csv", bytes);
        let week = format!("puzzles shisima --roster c.csv --encoding {encoding} --history h.yaml");
        scratch.ok(&week);
        assert!(!scratch.ok(&week).contains("New to the history"));
        assert_eq!(scratch.text("h.yaml").replace('"', "").matches(&format!("name: {name}\n")).count(), 2);
    }
    let scratch = Scratch::new();
    scratch.write("game.txt", b"D-O {Jos\xe9}");
    for played in ["B-C\n", "O-D\n"] {
        scratch.feed("play shisima --two-players --resume game.txt --encoding windows-1252", played);
    }
    assert_eq!(scratch.text("game.txt"), "D-O {José}\n2. B-C\n3. O-D\n");
}

#[test]
fn an_earlier_units_files_are_put_away_and_no_others() {
    let scratch = Scratch::with_files_of("class-1");
    scratch.ok("unit shisima -o term");
    let earlier = scratch.bytes("term/week-6-sheets.pdf");
    scratch.write("term/week-1-notes.pdf", "with my notes");
    scratch.write("term/seating.pdf", "my own");
    let said = scratch.feed("unit unit.yaml -o term", "").err;
    assert!(said.contains("23 earlier files are no part of this run, and now in term"), "{said}");
    assert_eq!(fs::read_dir(scratch.path("term")).unwrap().count(), 14 + 2);
    assert!(scratch.bytes("term/earlier/week-6-sheets.pdf") == earlier);
    assert_eq!(scratch.text("term/earlier/week-1-notes.pdf"), "with my notes");
    assert_eq!(scratch.text("term/seating.pdf"), "my own");
}

#[test]
fn each_pupils_web_page_has_only_their_own_name() {
    let scratch = Scratch::with_files_of("class-1");
    scratch.ok("puzzles shisima --roster class.csv -o class.html");
    let pages: Vec<String> = scratch.files().into_iter().filter(|name| name.ends_with(".html")).collect();
    assert_eq!(pages.len(), 8);
    assert!(
        ["class-sam-taylor.html", "class-sam-taylor-2.html", "class-zoë-müller.html"]
            .iter()
            .all(|name| pages.contains(&name.to_string()))
    );
    let with_amina: Vec<&String> = pages.iter().filter(|name| scratch.text(name).contains("Amina")).collect();
    assert_eq!(with_amina, ["class-amina-warsame.html"]);
    let smaller = scratch.feed("puzzles shisima --roster class.csv --rows 2-8 -o class.html", "");
    assert!(smaller.err.contains("no part of this one: class-zoë-müller.html"), "{}", smaller.err);
    let faisals = scratch.text("class-faisal-abdi.html");
    assert!(faisals.contains("<html lang=\"so\"") && faisals.contains("\"stars\":null"));
}

#[test]
fn marks_go_from_a_grid_to_the_next_week_and_the_term() {
    let scratch = Scratch::new();
    scratch.write("class.csv", "Name,Level\nAmina,easy\nBrian,easy\n=Chloe,hard\n");
    let told = scratch.ok(&format!("{WEEK} --by-level --marks week1.csv"));
    assert!(told.contains("take 3 sheets of paper, and yours take 1"), "{told}");
    let empty = scratch.text("week1.csv");
    assert!(empty.contains("\"'=Chloe\""));
    let with_totals = |totals: [&str; 3]| {
        let rows = empty.lines().zip([""].into_iter().chain(totals));
        let filled = rows.map(|(row, total)| match row.strip_suffix(",\"\",\"\"") {
            Some(start) => format!("{start},{total},\n"),
            None => format!("{row}\n"),
        });
        scratch.write("week1.csv", filled.collect::<String>());
    };
    let next_week = format!("{WEEK} --by-level --from-marks week1.csv -o week2.pdf");
    let history = scratch.text("5b.yaml");
    with_totals(["6", "7", ""]);
    scratch.refused(&next_week, "week1.csv: row 3: `Brian`: `7` cannot be the mark");
    with_totals(["6", "3", ""]);
    scratch.refused(&format!("{next_week} --marks week1.csv"), "one of this run's inputs");
    assert!(scratch.text("5b.yaml") == history && !scratch.path("week2.pdf").exists());

    let told = scratch.ok(&next_week);
    assert!(told.contains("at medium now: Amina.") && told.contains("Away, and stay as they were: =Chloe."));
    let history = scratch.text("5b.yaml");
    assert!(scratch.ok("term 5b.yaml --from-marks week1.csv").contains("Wrote 5b-term.pdf"));
    assert_eq!(scratch.text("5b.yaml"), history);
}

#[test]
fn a_filled_grid_is_never_written_over() {
    let scratch = Scratch::with_files_of("class-1");
    scratch.ok(&format!("{WEEK} --marks marks.csv"));
    let filled = scratch.text("marks.csv").replacen("\"\"", "1", 1);
    scratch.write("marks.csv", &filled);
    scratch.ok(&format!("{WEEK} --marks marks.csv"));
    assert_eq!(scratch.text("marks.old.csv"), filled);
}

#[test]
fn one_pupils_pages_leave_the_rest_of_a_units_folder_as_it_was() {
    let scratch = Scratch::with_files_of("class-1");
    let unit = "unit unit.yaml --roster class.csv --save-paper -o term";
    scratch.ok(unit);
    let files = || {
        let entries = fs::read_dir(scratch.path("term")).unwrap().map(|entry| entry.unwrap());
        entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect::<Vec<_>>()
    };
    let before = files();
    scratch.ok(&format!("{unit} --pupil Chloe"));
    let after = files();
    assert!(scratch.path("term/pupil-chloe-evans-answers.pdf").exists());
    assert!(after.len() == before.len() + 2 && before.iter().all(|file| after.contains(file)));
}
