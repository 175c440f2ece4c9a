//! `tables`, and what `solve` and `analyse` say with and without them.

use serde_json::{Value, json};

use super::*;

const DRAWN: &str = "black: a1 c5 g4; white: b6 f2 g7; turn: black";
/// One move into the manual's win in 2.
const LOST: &str = "black: a7 d6 c5 e3 e5; white: c3 d3 e4; turn: white";

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn solved(scratch: &Scratch, arguments: &str) -> Value {
    json_lines(&scratch.ok(&format!("solve {arguments} --json"))).remove(0)
}

#[test]
fn tables_are_built_listed_and_checked() {
    let scratch = Scratch::new();
    assert_eq!(scratch.ok("tables list --json"), "");
    scratch.refused("tables check", "there are no tables");
    scratch.refused("tables build --pieces 5", "choose from 6");
    let said = scratch.ok("tables build --pieces 7");
    assert!(said.starts_with("Building 3 tables") && said.contains("MB of disk and"), "{said}");
    assert!(!scratch.ok("tables build --pieces 7").contains("Building"));
    let listed = scratch.ok("tables list --json");
    assert_eq!(
        listed.lines().last(),
        Some(r#"{"mover": 4, "other": 3, "wins": 11336948, "draws": 9712, "losses": 766980}"#)
    );
    assert_eq!(scratch.ok("tables list --json --tables elsewhere"), "");
    assert!(scratch.ok("tables check --samples 50").contains("3 tables"));
    for line in ["tables mine-puzzles -o store.bin", "tables check-puzzles"] {
        scratch.refused(line, "22");
    }
}

#[test]
fn two_builds_in_one_folder_leave_whole_tables_and_nothing_else() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("tables")).unwrap();
    scratch.write("tables/.unfinished-by-a-killed-build", "half");
    let builds = [0, 1].map(|_| scratch.command("tables build --pieces 7 --quiet").spawn().unwrap());
    assert!(builds.into_iter().all(|mut build| build.wait().unwrap().success()));
    scratch.ok("tables check --samples 50");
    assert_eq!(fs::read_dir(scratch.path("tables")).unwrap().count(), 3);
}

#[test]
fn a_missing_table_is_unknown_and_a_damaged_one_is_named() {
    let scratch = Scratch::new();
    let arguments = format!("shax \"{DRAWN}\" --each");
    assert_eq!(solved(&scratch, &arguments)["result"], "unknown");
    scratch.ok("tables build --pieces 6");
    let answer = solved(&scratch, &format!("{arguments} --suggest"));
    assert_eq!([&answer["result"], &answer["each"][answer["suggested"].as_str().unwrap()]], ["draw", "draw"]);
    assert_eq!(answer["each"].as_object().unwrap().len(), answer["moves"]);

    let mut bytes = scratch.bytes("tables/shax-03-03.table");
    bytes[300..].iter_mut().step_by(100).for_each(|byte| *byte ^= 1);
    scratch.write("tables/shax-03-03.table", bytes);
    for line in [&format!("solve {arguments}"), "tables check", "tables build --pieces 7"] {
        scratch.refused(line, "shax-03-03.table: this table is damaged");
    }
    scratch.ok("puzzles shax --kind win-in-2");
}

#[test]
fn a_lost_position_is_called_lost_without_tables() {
    let scratch = Scratch::new();
    let said = scratch.ok(&format!("solve shax \"{LOST}\""));
    assert!(
        said.contains(
            "black: a7 c5 d6 e3 e5; white: c3 d3 e4; turn: white\nWhite to move loses: Black wins in 1."
        ),
        "{said}"
    );
    assert_eq!(solved(&scratch, &format!("shax \"{LOST}\""))["result"], "loss");
    scratch.write("game.txt", "D-O B-C");
    assert_eq!(solved(&scratch, "shisima --record game.txt --after 1")["result"], "win");
    assert!(scratch.ok("solve shisima --record game.txt").contains("Black to move loses: White wins in 5."));
    scratch.refused("solve shisima --record game.txt --after 3", "choose from 0 to 2");
    assert!(scratch.ok("solve shax").contains("Black to move wins with best play"));
}

#[test]
fn analysis_names_the_slips_and_writes_them_into_the_record() {
    let scratch = Scratch::new();
    let record = "[Event \"Club\"]\n1. D-O {bold} (1. E-O) 2. H-G\n";
    scratch.write("game.txt", record);
    let judged = json_lines(&scratch.ok("analyse shisima game.txt --json"));
    assert_eq!(
        judged[0],
        json!({"number": 1, "move": "D-O", "before": "draw", "after": "loss", "better": ["D-C", "E-O", "F-G"]})
    );
    assert_eq!([&judged[1]["before"], &judged[1]["better"]], [&json!("win"), &json!(["B-C"])]);

    scratch.ok("analyse shisima game.txt -o game.txt");
    let commented = scratch.text("game.txt");
    assert!(
        commented.starts_with("[Event \"Club\"] {pebblepress: At the start, it was a draw."),
        "{commented}"
    );
    assert!(
        commented.contains("}\n1. D-O {pebblepress: Black could have drawn, and now loses."),
        "{commented}"
    );
    assert!(commented.contains("Just as good was E-O or F-G.} {bold} (1. E-O) 2. H-G {"), "{commented}");
    assert_eq!(
        (scratch.text("game.old.txt").as_str(), scratch.ok("analyse shisima game.txt -o -")),
        (record, commented)
    );
}

#[test]
fn analysis_without_tables_says_what_it_could_not_judge() {
    let scratch = Scratch::new();
    assert!(scratch.ok("analyse shax shax-game").contains("could not be judged without larger tables: "));
    let judged = json_lines(&scratch.ok("analyse shax shax-game --json"));
    assert!(judged[..24].iter().all(|line| line["before"] != "unknown" && line["after"] != "unknown"));
    assert_eq!([&judged[24]["after"], &judged[46]["after"]], ["unknown", "win"]);
}

#[test]
fn analysis_keeps_the_writers_words_as_typed_and_replaces_its_own() {
    let scratch = Scratch::new();
    let theirs = format!("{{One.\n\n  Two. [%clk 0:04:58] {}}} ; and }} so\n", "long ".repeat(995));
    scratch.write("game.txt", format!("D-O {theirs} B-C"));
    scratch.ok("analyse shisima game.txt -o once.txt");
    let once = scratch.text("once.txt");
    assert!(once.contains(&theirs) && once.contains("{pebblepress: Black could have drawn"), "{once}");
    assert_eq!(scratch.ok("analyse shisima once.txt -o -"), once);
    scratch.write("mended.txt", once.replacen("D-O", "E-O", 1).replace(" B-C", ""));
    let mended = scratch.ok("analyse shisima mended.txt -o -");
    assert!(mended.contains(&theirs) && !mended.contains("could have drawn"), "{mended}");
    scratch.write("laid-out.txt", "1. e - o $1\n\n; Now White.\n2. b-c *");
    let analysed = scratch.ok("analyse shisima laid-out.txt -o -");
    let without_ours: String = analysed.split(['{', '}']).step_by(2).collect();
    assert_eq!(without_ours.replace("  ", " ").trim_start(), scratch.text("laid-out.txt"), "{analysed}");
    scratch.write("cramped.txt", "D-O(E-O B-C)B-C");
    assert!(
        scratch.ok("analyse shisima cramped.txt -o -").contains("\n1. D-O (E-O B-C) {pebblepress: Black")
    );
    for name in ["x.html", "x.gif", "x.docx"] {
        scratch.refused(&format!("analyse shisima game.txt -o {name}"), "end its name with .txt");
    }
    scratch.refused("puzzles shisima --save x.html", "this is plain text");
    scratch.refused("play shisima --save x.pdf", "this is plain text");
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_an_error_like_another() {
    for (kilobytes, arguments) in
        [(1_500_000, "tables build --pieces 22 --tables t"), (250_000, "kit shax --dpi 1000 -o a.png")]
    {
        let scratch = Scratch::new();
        let script = format!("ulimit -v {kilobytes}; exec \"$0\" {arguments} --threads 1");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_pebblepress")]).current_dir(scratch.path(""));
        let ran = shell.output().unwrap();
        let said = String::from_utf8(ran.stderr).unwrap();
        assert!(ran.status.code() == Some(2) && said.contains("not enough memory"), "{said}");
    }
}
