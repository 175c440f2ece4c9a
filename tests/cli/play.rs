use super::*;

#[test]
fn a_game_explains_refusals_undoes_and_saves_for_diagram() {
    let scratch = Scratch::new();
    let run = scratch
        .feed("play shisima --two-players --save game.txt", "d-b\nfoo\ne–o\nundo\nD-O\nhint\nb-c\nresign\n");
    for expected in
        ["B is not next to D", "`foo` is not a shisima move", "Try B-C.", "Black resigns. White wins."]
    {
        assert!(run.out.contains(expected), "{expected}: {}", run.out);
    }
    assert_eq!(scratch.text("game.txt"), "1. D-O\n2. B-C\nresign\n");
    assert!(scratch.ok("diagram shisima --record game.txt --alt-text").contains("from B to C"));
}

#[test]
fn the_computer_replies_and_the_end_of_input_ends_the_game() {
    let scratch = Scratch::new();
    let run = scratch
        .feed("play shax --level hard --seed 1 --no-jare second-player --save game.txt", "d2\nundo\nd6\n");
    assert_eq!(
        (run.status, run.out.matches("White plays").count(), run.out.contains("left unfinished.")),
        (Some(0), 2, true)
    );
    let record = scratch.text("game.txt");
    assert!(record.contains("no-jare: second-player]\n1. d6\n2. ") && record.lines().count() == 3);
}

#[test]
fn a_third_repetition_draws_shisima() {
    let run = Scratch::new().feed("play shisima --two-players", "D-C\nH-G\nC-D\nG-H\n".repeat(2));
    assert!(run.out.contains("the game is drawn.\n"));
}

const ANNOTATED: &str = "[Event \"Club\"]\n1. D-O! {bold} (1. E-O) B-C {forced} *\n";

#[test]
fn a_game_never_wipes_a_record() {
    let scratch = Scratch::new();
    scratch.write("game.txt", ANNOTATED);
    assert!(scratch.feed("play shisima --save game.txt", "quit\n").err.contains("--resume game.txt"));
    assert_eq!((scratch.files().len(), scratch.text("game.txt").as_str()), (1, ANNOTATED));

    let run = scratch.feed("play shisima --two-players --save game.txt", "E-O\nB-C\nundo\n");
    assert!(run.err.contains("the earlier game.txt is kept as game.old.txt"));
    scratch.feed("play shisima --two-players", "D-C\nsave game.txt\nH-G\nsave game.txt\n");
    assert_eq!(scratch.files(), ["game.old-2.txt", "game.old.txt", "game.txt"]);
    assert_eq!(
        scratch.files().iter().map(|name| scratch.text(name)).collect::<Vec<_>>(),
        ["1. E-O\n", ANNOTATED, "1. D-C\n2. H-G\n"]
    );
}

#[test]
fn a_resumed_game_adds_to_its_record_and_loses_nothing() {
    let scratch = Scratch::new();
    scratch.write("game.txt", ANNOTATED);
    scratch.feed("play shisima --two-players --resume game.txt", "O-B\nH-G\nundo\n");
    let longer = ANNOTATED.replace(" *", "") + "3. O-B\n";
    assert_eq!((scratch.files().len(), scratch.text("game.txt")), (1, longer.clone()));

    scratch.feed("play shisima --two-players --resume game.txt", "undo\nundo\nH-G\n");
    assert_eq!(scratch.text("game.txt"), "[Event \"Club\"]\n1. D-O! {bold} (1. E-O)\n2. H-G\n");
    assert_eq!((scratch.files().len(), scratch.text("game.old.txt")), (2, longer));

    scratch.write("over.txt", "D-O 0-1");
    assert!(scratch.ok("play shisima --resume over.txt").contains("The record says that White won."));
    assert_eq!(scratch.text("over.txt"), "D-O 0-1");
}

#[test]
fn a_record_can_go_to_standard_output_alone() {
    let scratch = Scratch::new();
    assert_eq!(scratch.feed("play shisima --two-players --save -", "D-O\nB-C\n").out, "1. D-O\n2. B-C\n");
    assert!(scratch.files().is_empty());
}

#[test]
fn a_slide_that_makes_a_jare_asks_which_piece_it_takes() {
    let scratch = Scratch::new();
    let start = "black: a1 d1 g4; white: b2 d2 f4 a7; turn: black";
    let line = format!("play shax --two-players --from \"{start}\" --save game.txt");
    for typed in
        ["g4-g1\nxd2\n", "g4-g1\na1\nd2\n", "g4-g1\ng4-g1xd2\n", "g4-g1\nundo\nb2\ng4-g1\nmoves\nD2\n"]
    {
        let run = scratch.feed(&line, format!("{typed}position\n"));
        assert!(
            run.out.contains("g4-g1 makes a jare. Which piece do you take? a7 b2 d2 f4\nBlack takes> "),
            "{}",
            run.out
        );
        assert!(run.out.contains("black: a1 d1 g1; white: a7 b2 f4; turn: white\n"), "{}", run.out);
        assert!(scratch.text("game.txt").ends_with("1. g4-g1xd2\n"), "{typed}");
        assert!(!run.out.contains('\x1b'));
    }
}

#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_shows_the_last_move_and_colour_unless_told_not_to() {
    let scratch = Scratch::new();
    scratch.write("game.txt", "[black: a1 d1 g4; white: b2 d2 f4 a7; turn: black]\ng4-g1xd2");
    let shown = |no_colour: &str| {
        let play = format!(
            "echo quit | '{}' play shax --two-players --resume game.txt",
            env!("CARGO_BIN_EXE_pebblepress")
        );
        let mut script = std::process::Command::new("script");
        script.args(["-qc", &play, "/dev/null"]).current_dir(scratch.path(""));
        String::from_utf8(script.env("TERM", "xterm").env("NO_COLOR", no_colour).output().unwrap().stdout)
            .unwrap()
    };
    let plain = shown("1");
    for expected in [
        "4  .---.---.       .---W--[o]",
        "2  |   W------[x]------.   |",
        "1  B-----------B----------[B]",
        "Last move: g4-g1xd2",
    ] {
        assert!(plain.contains(expected), "{expected}: {plain}");
    }
    assert!(!plain.contains('\x1b') && shown("").contains("\x1b[1;97;44m[B]\x1b[0m"));
}

#[test]
fn a_removal_is_taken_as_the_notation_writes_it_or_as_a_bare_point() {
    let scratch = Scratch::with_files_of("inputs/records");
    let record = scratch.text("record-lost-by-removal.txt");
    scratch.write("full.txt", record.split_once(" xd3").unwrap().0);
    let run = scratch.feed("play shax --two-players --resume full.txt", "xd3\nb4\n");
    assert!(!run.out.contains("Which piece do you take?"), "{}", run.out);
    assert!(scratch.text("full.txt").ends_with("25. xd3\n26. xb4\n"));
}

#[test]
fn a_game_that_is_not_saved_shows_its_record() {
    let shown = |typed: &str| Scratch::new().feed("play shisima --two-players", typed).out;
    for ending in ["resign\n", "quit\n", ""] {
        let said = shown(&format!("D-O\nB-C\n{ending}"));
        assert!(said.contains("\n1. D-O\n2. B-C\n") && said.contains("analyse shisima game.txt"), "{said}");
    }
    assert!(!shown("quit\n").contains("not saved") && !shown("D-O\nsave game.txt\n").contains("not saved"));
}

#[test]
fn in_words_each_move_is_a_sentence_and_no_board_is_drawn() {
    let scratch = Scratch::new();
    scratch.write("game.txt", "[black: a1 d1 g4; white: b2 d2 f4; turn: black]\n");
    let run = scratch.feed("play shax --words --two-players --resume game.txt", "position\ng4-g1\nxb2\n");
    for expected in [
        "Black has 3 pieces, on a1, d1 and g4.\nWhite has 3 pieces, on b2, d2 and f4.\nBlack is to move.",
        "Black slides from g4 to g1. That makes three in a line: a1, d1, g1. Black takes the piece on b2.",
        "Black wins",
    ] {
        assert!(run.out.contains(expected), "{expected}: {}{}", run.out, run.err);
    }
    let run = scratch.feed("play shisima --words --seed 1", "d-o\n");
    assert!(run.out.contains("Black slides from D to O.\nWhite slides from "), "{}", run.out);
    assert!(!run.out.contains("  ") && !run.out.contains('|'), "{}", run.out);
}
