//! Puzzles with one thing wrong, which the checker must refuse for the right reason.

use pebblepress::{ErrorKind, Puzzle, Result, verify};

const WIN_IN_2: &str = "black: a7 b6 c5 e3 e5; white: c3 d3 e4; turn: black";
const IRMAAN: &str = "black: a1 b2 d2 f2 g1; white: a7 c5 d3 e3 g4; turn: black";
const TWO_SURANS: &str = "black: a7 b2 c3 c4 c5 d1 d5 d6 e5 f2 f4; white: a4 b6 d2 d3 e4; turn: black";
const DEFEND: &str = "black: c3 d1 d2; white: a7 c5 d5 d6; turn: black";

fn check(kind: &str, position: &str, more: &str) -> Result<Puzzle> {
    verify(&format!("puzzles: [{{game: shax, kind: {kind}, position: \"{position}\", {more}}}]"))
        .unwrap()
        .remove(0)
}

#[test]
fn each_fault_is_named() {
    for (kind, position, more, expected) in [
        ("win-in-3", WIN_IN_2, "", "shorter win, in 2, by b6-d6"),
        ("win-in-1", WIN_IN_2, "", "no forced win in 1"),
        (
            "win-in-2",
            "black: a7 b6 c5 g1 e5; white: c3 d3 e4; turn: black",
            "answer: [b6-d6]",
            "b6-d6 is refuted by e4-e3x",
        ),
        (
            "win-in-2",
            "black: a1 a4 a7 c4 f4 f6; white: d3 d5 e5; turn: black",
            "",
            "second solution: a1-d1 and a4-b4 and a7-d7",
        ),
        ("win-in-2", WIN_IN_2, "answer: [a7-d7]", "wrong answer: a7-d7 is refuted by"),
        ("win-in-2", WIN_IN_2, "answer: [b6-d6, a7-d7]", "wrong answer: a7-d7"),
        ("win-in-2", WIN_IN_2, "answer: [b6-f6]", "illegal"),
        ("win-in-2", WIN_IN_2, "answer: []", "leaves out b6-d6"),
        ("win-in-2", WIN_IN_2, "line: [a7-d7]", "wrong line: move 1"),
        ("win-in-2", WIN_IN_2, "line: [b6-d6, c3-c5]", "move 2: c3-c5 is illegal"),
        ("win-in-2", WIN_IN_2, "line: [b6-d6, c3-c4, a7-d7]", "move 3: a7-d7 does not keep the win"),
        ("win-in-2", WIN_IN_2, "line: [b6-d6, c3-c4, d6-d5xc4, d3-d2]", "the game is over"),
        ("win-in-2", "start", "", "sliding phase"),
        ("irmaan", IRMAAN, "answer: [d2-d1xa7]", "d2-d1xa7 is refuted by d3-d2"),
        ("irmaan", "black: a1 b2 d2 f2 g1; white: a7 c5 d3 e3; turn: black", "", "five pieces or more"),
        ("irmaan", TWO_SURANS, "", "no running irmaan stands"),
        ("guarded-irmaan", TWO_SURANS, "", "second solution"),
        ("irmaan-in-1", IRMAAN, "", "already stands"),
        ("suran", TWO_SURANS, "answer: [a7-d7]", "leaves out d6-f6"),
        ("suran", WIN_IN_2, "", "no slide completes a jare"),
        ("oodan", WIN_IN_2, "", "has not called"),
        ("defend-2", DEFEND, "answer: [c3-d3xa7]", "which wins in 2"),
        ("defend-1", WIN_IN_2, "", "second solution"),
        (
            "first-jare-in-3",
            "black: d6 f2; white: d5 e3; turn: black; phase: placing",
            "",
            "shorter first jare, in 2, by f6",
        ),
    ] {
        let error = check(kind, position, more).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Unsound && error.to_string().contains(expected),
            "{kind} {more}: {error}"
        );
    }
}

#[test]
fn captures_may_be_left_out() {
    for (kind, position, more) in [
        ("defend-1", DEFEND, "answer: [c3-d3xd5]"),
        ("defend-1", DEFEND, "answer: c3-d3"),
        ("win-in-2", WIN_IN_2, "line: [b6-d6, ...]"),
        ("win-in-2", WIN_IN_2, "line: 1. b6-d6 e4-f4 2. d6-d5"),
    ] {
        assert_eq!(check(kind, position, more).unwrap(), check(kind, position, "").unwrap());
    }
}
