//! Every common flag, on every command: it changes what is made, or is refused, or is noted as having no effect.

use super::*;

const FLAGS: [&str; 8] = [
    "--paper a3",
    "--lang sw",
    "--title Mine",
    "--seed 99",
    "--large-print",
    "--no-jare second-player",
    "--wording mine.yaml",
    "--dpi 40",
];

/// Pairs of a command and a flag that may have an effect, though they have none on what is tried here.
const RIGHTLY_SILENT: [(&str, &str); 5] = [
    ("figures article", "--no-jare"),
    ("diagram shax", "--no-jare"),
    ("solve shax start", "--no-jare"),
    ("play shax", "--seed"),
    ("kit shisima --laser", "--large-print"),
];

/// What a run prints and writes, and what it says on standard error.
fn outcome(line: &str) -> ((String, Vec<Vec<u8>>), String) {
    let scratch = Scratch::new();
    scratch.write("mine.yaml", "base: so\nsentences: {name: Who}");
    let run = scratch.feed(line, "");
    ((run.out, scratch.files().iter().map(|name| scratch.bytes(name)).collect()), run.err)
}

#[test]
fn no_common_flag_is_dropped_in_silence() {
    let mut silent = Vec::new();
    for command in [
        "kit shax",
        "kit shax --board-only",
        "kit shisima --laser",
        "puzzles shax --count 1 --kind suran",
        "puzzles shax --count 1 --kind suran --lesson",
        "print shisima-defend",
        "verify shisima-defend",
        "lesson",
        "lesson shax-first",
        "lesson shisima-symmetry",
        "lesson shisima-symmetry --slides",
        "print shisima-defend --slides",
        "print shisima-defend --test",
        "diagram shax",
        "diagram shisima --record shisima-game --moves 1-2",
        "diagram shisima --record shisima-game --moves 1-2 --strip",
        "figures article",
        "solve shax start --within 1",
        "solve shisima",
        "analyse shisima shisima-game",
        "analyse shisima shisima-game -o a.pdf",
        "play shax --save g.txt",
        "play shax --two-players --from start --save g.txt",
        "sets",
        "template colour",
        "man",
    ] {
        let seed = if command.starts_with("puzzles") { "--seed 1" } else { "" };
        let (usual, _) = outcome(&format!("{command} {seed}"));
        for flag in FLAGS {
            let name = flag.split(' ').next().unwrap();
            let (made, said) =
                outcome(&format!("{command} {flag} {}", if name == "--seed" { "" } else { seed }));
            let is_noted = said.contains(&format!("{name} has no effect"));
            assert!(
                !is_noted || made == usual || name == "--seed",
                "{command} {flag} has an effect after all"
            );
            let is_excused = RIGHTLY_SILENT
                .iter()
                .any(|(opening, excused)| command.starts_with(opening) && *excused == name);
            if made == usual && !is_noted && !is_excused {
                silent.push(format!("{command} {flag}"));
            }
        }
    }
    assert_eq!(silent, [""; 0]);
}

#[test]
fn a_flag_that_another_cancels_is_noted() {
    for (line, flag) in [
        ("kit shax --board-only --shape square", "--shape"),
        ("kit shax --bleed 3mm", "--bleed"),
        ("kit shax --paper fit --copies 2", "--copies"),
        ("kit shax --laser --board-only --split-sides", "--split-sides"),
        ("kit shax --lang sw --wording mine.yaml", "--lang"),
        ("puzzles shax --count 1 --allow-copies", "--allow-copies"),
        ("puzzles shax --record shax-game --seed 2", "--seed"),
        ("diagram shax --size 200px --dpi 90 -o a.png", "--dpi"),
        ("diagram shisima --record shisima-game --size 90mm -o a.html", "--size"),
        ("solve shax \"start; no-jare: dead\" --within 1 --no-jare second-player", "--no-jare"),
    ] {
        assert!(outcome(line).1.contains(&format!("{flag} has no effect")), "{line}");
    }
}

#[test]
fn solve_takes_the_rule_option() {
    let full =
        "black: a7 g7 g4 d1 d6 b4 b2 f2 c5 e5 e4 d3; white: d7 a4 a1 g1 b6 f6 f4 d2 d5 c4 c3 e3; turn: white";
    for (rule, moves) in [("dead", "\"moves\": 0"), ("second-player", "\"moves\": 12")] {
        assert!(
            Scratch::new()
                .ok(&format!("solve shax \"{full}\" --within 1 --json --no-jare {rule}"))
                .contains(moves)
        );
    }
}
