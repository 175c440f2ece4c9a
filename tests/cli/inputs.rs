//! Files as people really have them: each gives the right result, or a refusal that says what to do.

use super::*;

/// The pupils' names, or the refusal.
fn pupils(scratch: &Scratch, flags: &str) -> Result<String, String> {
    let run = scratch.feed(&format!("puzzles shisima --count 1 --save - --roster {flags}"), "");
    if run.status != Some(0) {
        assert_eq!(run.status, Some(2));
        return Err(run.err);
    }
    let saved: serde_yaml::Value = serde_yaml::from_str(&run.out).unwrap();
    let pupils = saved["pupils"].as_sequence().unwrap().iter();
    let names = pupils.map(|pupil| pupil.get("name").unwrap_or(pupil).as_str().unwrap());
    Ok(names.collect::<Vec<_>>().join(" | "))
}

#[test]
fn every_awkward_class_list_gives_its_pupils() {
    let scratch = Scratch::with_files_of("inputs/class-lists");
    let mut refused = Vec::new();
    for line in scratch.text("expected.tsv").lines().skip(1) {
        let [file, may_ask, expected] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        match pupils(&scratch, file) {
            Ok(names) => assert_eq!(names, expected, "{file}"),
            Err(refusal) => {
                assert!(
                    may_ask == "yes" && refusal.contains("row 2: ") && refusal.contains("hint: add "),
                    "{refusal}"
                );
                refused.push(file.to_string());
            }
        }
    }
    assert_eq!(refused, ["first-has-one-name.csv", "unknown-headings.csv", "unclosed-quote.txt"]);
    assert_eq!(
        pupils(&scratch, "first-has-one-name.csv --rows 1-").unwrap(),
        "Hodan | Tom Okoth | Lucy Hart"
    );
    let asked = pupils(&scratch, "unknown-headings.csv --name-column Förnamn,Efternamn");
    assert_eq!(asked.unwrap(), "Amina Warsame | Tom Okoth | Lucy Hart");
}

#[test]
fn no_list_from_a_schools_own_system_is_misread() {
    let scratch = Scratch::with_files_of("inputs/more-class-lists");
    let mut refused = Vec::new();
    for line in scratch.text("expected.tsv").lines().skip(1) {
        let [file, expected, refusal, told] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        match pupils(&scratch, file) {
            Ok(names) => {
                assert_eq!(names, expected, "{file}");
                assert!(scratch.ok(&format!("puzzles shisima --roster {file}")).contains(told), "{file}");
            }
            Err(said) => {
                assert!(!refusal.is_empty() && said.contains(refusal), "{file}: {said}");
                refused.push(file.split('.').next().unwrap().to_string());
            }
        }
    }
    assert_eq!(
        refused,
        ["error-value", "uncached-level", "value-like-a-heading", "second-heading", "one-line"]
    );
    assert_eq!(
        pupils(&scratch, "value-like-a-heading.csv --name-column 2").unwrap(),
        "Nia Thornley | Omar Sugal | Idris Kolade"
    );
    assert!(scratch.ok("puzzles shisima --roster two-row-heading.xlsx").contains("4 hard"));
    let chosen = scratch.feed("puzzles shisima --roster filtered-rows.xlsx --rows 2-3", "");
    assert!(chosen.out.contains("Read 2 pupils") && chosen.err.contains("rows that are hidden: 3"));
}

#[test]
fn how_a_list_was_read_is_always_told() {
    let scratch = Scratch::with_files_of("inputs/class-lists");
    let said = scratch.ok("puzzles shisima --roster with-adults.csv");
    for expected in [
        "Read 3 pupils from with-adults.csv (columns `givenName` and `familyName`), from Amina Warsame to Lucy Hart.",
        "Left out row 2 (an adult): `t1, teacher, Grace, Mwangi`",
        "Left out row 6 (an adult)",
    ] {
        assert!(said.contains(expected), "{said}");
    }
    assert!(
        scratch
            .feed("puzzles shisima --roster windows-1251.txt", "")
            .err
            .contains("was read as windows-1251")
    );
    assert_eq!(pupils(&scratch, "windows-1251.txt --encoding latin1").unwrap(), "Èâàí Ïåòðîâ | Îëüãà Êèì");
}

#[test]
fn a_workbook_gives_the_sheet_that_is_asked_for_and_is_bounded() {
    let scratch = Scratch::with_files_of("inputs");
    for flags in ["class.ods", "sheets.xlsx --sheet 5b"] {
        assert_eq!(pupils(&scratch, flags).unwrap(), "Amina Warsame | Tom Okoth | Lucy Hart");
    }
    assert_eq!(pupils(&scratch, "class.ods --rows 4,6").unwrap(), "Amina Warsame | Lucy Hart");
    scratch.write("cut.xlsx", &scratch.bytes("sheets.xlsx")[..2000]);
    for (flags, expected) in [
        ("sheets.xlsx", "add --sheet with one of `5A`, `5B`, `Far`\n"),
        ("sheets.xlsx --sheet Far", "row 1048576: 16384 columns are more than the limit"),
        ("vast.ods", "90000000 or more cells"),
        ("cut.xlsx", "not a readable .xlsx or .ods workbook"),
    ] {
        let refusal = pupils(&scratch, flags).unwrap_err();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn every_awkward_record_gives_its_position_or_its_fault() {
    let scratch = Scratch::with_files_of("inputs/records");
    for file in ["result.txt", "tags.txt", "marks.txt"] {
        let described = scratch.ok(&format!("diagram shax --record {file} --alt-text"));
        assert!(described.contains("Black is on e3 and g4. White is on b6 and d1."), "{described}");
    }
    for (file, expected) in [
        ("numbered-points.txt", "points are written a1 to g7"),
        ("stray-number.txt", "line 1: `14`"),
        ("capture-while-placing.txt", "move 5: g7xb4 is illegal: a jare takes nothing while placing"),
    ] {
        scratch.refused(&format!("diagram shax --record {file}"), expected);
    }
}

#[test]
fn comments_and_variations_never_change_the_game_in_silence() {
    let scratch = Scratch::with_files_of("inputs/records");
    let moves = |file: &str| scratch.ok(&format!("analyse shisima {file} --json")).lines().count();
    assert_eq!([moves("record-line-comment.txt"), moves("record-clock.txt")], [3, 2]);
    scratch.ok("diagram shisima --record record-clock.txt --moves commented -o a.html");
    let page = scratch.text("a.html");
    assert!(page.contains("\"comment\":[[\"A good reply.\",") && !page.contains("clk"));
    scratch.refused("diagram shisima --record record-lost-brace.txt", "line 1: this comment holds moves");
    scratch.write("parted.txt", "D-O; B-C; O-D");
    scratch.write("sound.txt", "d2 f4 (d6 b2 (b4 a1) g7) d1 (d3) (a1 {a { alone} a4) ; d3 is next\n");
    for (game, file, expected) in [
        ("shax", "record-illegal-variation.txt", "line 1: in a (variation): d2 is illegal: "),
        ("shisima", "parted.txt", "`B-C; O-D` follows a `;`"),
    ] {
        let run = scratch.feed(&format!("solve {game} --record {file}"), "");
        assert!(run.status == Some(0) && run.err.contains(expected), "{}", run.err);
    }
    assert_eq!(scratch.feed("analyse shax sound.txt", "").err, "");
}

#[test]
fn a_move_that_lost_the_game_is_named_though_no_better_one_is_known() {
    let scratch = Scratch::with_files_of("inputs/records");
    let said = scratch.ok("analyse shax record-lost-by-removal.txt -o pages.pdf");
    assert!(
        said.lines().any(|line| line.starts_with("26. xb4? ")
            && line.contains("and now loses.")
            && !line.contains("Better")),
        "{said}"
    );
}
