use serde_json::{Value, json};

use super::*;

#[test]
fn every_command_runs_with_its_first_argument_alone() {
    let scratch = Scratch::new();
    for line in [
        "kit shax",
        "puzzles shisima",
        "print shax-oodan",
        "lesson shisima-first",
        "diagram shax",
        "figures article",
        "template colour",
    ] {
        let said = scratch.ok(line);
        assert!(scratch.path(said.split_whitespace().nth(1).unwrap()).is_file(), "{said}");
    }
    for (line, expected) in [
        ("solve shisima", "a draw"),
        ("verify shax-tour", "32 puzzles proved"),
        ("sets", "shax-long-wins"),
        ("lesson", "shax-irmaan"),
        ("man", ".TH pebblepress"),
        ("completions fish", "bottle-cap"),
    ] {
        assert!(scratch.ok(line).contains(expected), "{line}");
    }
}

#[test]
fn solve_answers_in_the_fixed_json() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.ok(&format!("solve shax \"{WIN_IN_1}\" --json")),
        "{\"win_in\": 1, \"best\": [\"g4-g1xb2\", \"g4-g1xd2\", \"g4-g1xf4\"], \"line\": [\"g4-g1xb2\"], \"moves\": 6, \"result\": \"win\"}\n"
    );
    let run = scratch.feed(
        "solve shax - --json --irmaan --within 2",
        "\u{feff}start\r\n\nblack: a1 b2 d2 f2 g1; white: a7 c5 d3 e3 g4; turn: black\nnonsense\n",
    );
    let answers: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let line = answers[0]["line"].as_array().unwrap();
    assert!(line.len() >= 24);
    assert_eq!(
        answers[0],
        json!({"win_in": null, "best": [], "line": line, "moves": 24, "irmaan": [], "result": "win"})
    );
    assert!(answers[1]["irmaan"].as_array().unwrap().contains(&json!({"slide": "d2-d1", "form": "running"})));
    assert_eq!((answers.len(), run.status, run.err.contains("line 4")), (2, Some(2), true));
}

#[test]
fn the_same_request_gives_the_same_bytes() {
    let scratch = Scratch::new();
    let said = scratch.ok("puzzles shax --kind all --count 20 --threads 1 -o a.pdf --save a.yaml --title T");
    let seed = said.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    scratch.ok(&format!(
        "puzzles shax --kind all --count 20 --threads 5 -o b.pdf --save b.yaml --title T --seed {seed}"
    ));
    scratch.ok("print a.yaml -o c.pdf");
    for (one, other) in [
        ("a.pdf", "b.pdf"),
        ("a.yaml", "b.yaml"),
        ("a.pdf", "c.pdf"),
        ("a-answers.pdf", "b-answers.pdf"),
        ("a-answers.pdf", "c-answers.pdf"),
    ] {
        assert!(scratch.bytes(one) == scratch.bytes(other), "{one} and {other} differ with seed {seed}");
    }
}

#[test]
fn last_weeks_puzzles_stay_out() {
    let scratch = Scratch::new();
    scratch.ok("puzzles shax --seed 1 --save old.yaml");
    scratch.ok("puzzles shax --seed 1 --save new.yaml --exclude old.yaml");
    let new = scratch.text("new.yaml");
    assert_eq!(
        scratch
            .text("old.yaml")
            .lines()
            .filter(|line| line.contains("position:") && !new.contains(line))
            .count(),
        6
    );
    scratch.refused("puzzles shisima --kind win-in-1 --exclude shisima-win-in-1", "only 0");
}

#[test]
fn an_unsound_file_is_status_1_and_is_not_printed() {
    let scratch = Scratch::with_fixtures();
    scratch.write("bad.yaml", scratch.text("by-hand.yaml").replace("win-in-2", "win-in-3"));
    for line in ["verify bad.yaml", "print bad.yaml"] {
        let run = scratch.feed(line, "");
        assert!(
            run.status == Some(1)
                && (run.out + &run.err).contains("puzzle 1 (win-in-3): there is a shorter win")
        );
    }
    assert!(!scratch.path("bad.pdf").exists());
}

#[test]
fn a_line_too_costly_to_check_is_reported_as_not_proved() {
    // With every capture left out, the readings of this line multiply past the checker's budget.
    let (scratch, line) = (Scratch::new(), "d2-d1 a7-a4 d1-d2 a4-a7 ".repeat(4));
    let position = "black: a1 b2 d2 f2 g1; white: a7 b6 c3 c5 d5 d7 e3 e5 f6 g7 d6; turn: black";
    scratch.write(
        "costly.yaml",
        format!("puzzles: [{{game: shax, kind: suran, position: \"{position}\", line: {line} jid}}]"),
    );
    let run = scratch.feed("verify costly.yaml", "");
    assert!(
        run.status == Some(1) && run.out.contains("not proved") && run.err.contains("1 not proved"),
        "{}",
        run.out
    );
}

#[test]
fn bad_requests_are_refused_with_the_place_and_the_mend() {
    let scratch = Scratch::with_fixtures();
    scratch.write("illegal.txt", "d2 f4\n{fine so far}\n3. d2");
    scratch.write("typo.yaml", scratch.text("lesson.yaml").replace("lines: 1", "lnes: 1"));
    scratch.write("empty.txt", "\n");
    scratch.write("pale.yaml", "black-piece: \"#eeeeee\"");
    scratch.write("huge.yaml", vec![b' '; (4 << 20) + 1]);
    for (line, expected) in [
        ("puzzels shax", "similar subcommand"),
        ("kit shaks", "did you mean `shax`"),
        ("puzzles shisima --kind irmaan", "shisima has no `irmaan` puzzles"),
        ("puzzles shisima --kind win-in-3 --count 4", "only 3"),
        ("puzzles shisima --kind win-in-6 --count 1 --versions 40", "only 32 different"),
        ("puzzles shax --kind win-in-7 --level easy", "relax --level"),
        ("puzzles shax --paper a5 --per-page 6", "--per-page 1"),
        ("puzzles shax --count 100 --versions 100", "limit of 6000"),
        ("puzzles shax --title 漢", "(U+6F22)\n  hint: add a font that has it, with --font"),
        ("puzzles shax --font class.csv", "class.csv: this is not a font"),
        ("puzzles shax -o sheet.docx", ".pdf, .svg, .png, .txt, .md, .tex or .html"),
        ("solve shax start --within 13", "limit of 12"),
        ("solve shax black: a1 d1", "quotes"),
        ("kit shax --piece 400mm", "--piece from 10 mm to 320 mm"),
        ("kit shax --theme pale.yaml", "pale.yaml: line 1: `black-piece` must be clearly darker"),
        ("kit shax -o big.png --dpi 2400", "limit of 100000000 pixels"),
        ("diagram shax start --arrow a1-a9", "--arrow: `a9` is not a point"),
        (
            "diagram shax --record illegal.txt",
            "illegal.txt: line 3: move 3: d2 is illegal: a piece goes only to an empty point",
        ),
        ("diagram shax --record shax-game --after 99", "0 to 47"),
        ("diagram shax --record empty.txt", "empty.txt: the record is empty"),
        ("lesson typo.yaml", "typo.yaml: line 16: unknown key `lnes`\n  hint: did you mean `lines`?"),
        ("lesson saved.yaml", "pebblepress print"),
        ("verify huge.yaml", "limit of 4 MB"),
        ("verify missing.yaml", "cannot read missing.yaml"),
        ("template colour -o theme.yaml", "already exists"),
    ] {
        scratch.refused(line, expected);
    }
    scratch.ok("puzzles shisima --kind win-in-3 --count 12 --allow-copies");
}

#[test]
fn a_figure_can_be_inlined_and_keeps_users_text_as_text() {
    let scratch = Scratch::new();
    let svg = scratch.ok(&format!(
        "diagram shax \"{WIN_IN_1}\" --arrow g4-g1 --title \"<b>&../x\" --caption <i> --size 60mm -o -"
    ));
    assert!(
        svg.contains("<title>&lt;b&gt;&amp;../x</title>")
            && svg.contains("width=\"60mm\"")
            && svg.contains("viewBox=\"0 0 60 ")
    );
    assert!(svg.contains("<desc>A Shax board. Black is on a1, d1 and g4."));
    for banned in ["<text", "<use", "<marker", "<style", " id=", "style=", "class=", "<i>"] {
        assert!(!svg.contains(banned), "{banned}");
    }
    assert_eq!(svg.matches("<path").count(), svg.matches(" fill=").count());
    scratch.write("game.txt", "d2 {</p><script>alert(1)</script>}");
    scratch.ok("diagram shax --record game.txt --title </title><script> -o game.html");
    assert_eq!(scratch.text("game.html").matches("<script").count(), ["data", "script"].len());
}

#[test]
fn a_figure_marks_moves_threats_and_irmaans_by_itself() {
    let scratch = Scratch::new();
    let alt = |flags: &str| {
        scratch.ok(&format!(
            "diagram shax \"black: a1 b2 d2 f2 g1; white: a7 c3 d3 e4 g4; turn: black\" --alt-text {flags}"
        ))
    };
    assert_eq!(alt("--show moves").matches("An arrow").count(), 6);
    assert!(
        alt("--show threats").contains(
            "d1 is ringed. e3 is ringed. An arrow leads from d2 to d1. An arrow leads from e4 to e3."
        )
    );
    assert!(alt("--show irmaan").contains(
        "The line a1 d1 g1 is outlined. The line b2 d2 f2 is outlined. A double arrow joins d2 and d1."
    ));
    assert_eq!(scratch.files(), [""; 0]);
}

#[test]
fn a_png_has_its_size_and_records_its_resolution() {
    let scratch = Scratch::new();
    for (flags, width, per_metre) in [("--size 640px", 640, 11811), ("--size 1.5in --dpi 200", 300, 7874)] {
        scratch.ok(&format!("diagram shisima -o a.png {flags}"));
        let reader = png::Decoder::new(std::io::Cursor::new(scratch.bytes("a.png"))).read_info().unwrap();
        assert_eq!((reader.info().width, reader.info().pixel_dims.unwrap().xppu), (width, per_metre));
    }
}

#[test]
fn a_game_with_nothing_missed_says_so_and_writes_nothing() {
    let scratch = Scratch::new();
    scratch.write("good.txt", "E-O");
    let run = scratch.feed("puzzles shisima --record good.txt --save missed.yaml", "");
    assert_eq!(run.status, Some(0));
    assert!((run.out + &run.err).contains("nothing to print"));
    assert_eq!(scratch.files(), ["good.txt"]);
}
