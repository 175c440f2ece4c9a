//! Nothing is lost: files are written all together or not at all.

use std::process::Stdio;

use super::*;

#[test]
fn several_pages_are_numbered_and_answers_go_beside_them() {
    let scratch = Scratch::new();
    scratch.ok("puzzles shisima --seed 1 --count 2 --per-page 1 -o v1.2.SVG");
    assert_eq!(scratch.files(), ["v1.2-1.SVG", "v1.2-2.SVG", "v1.2-answers.SVG"]);
}

#[test]
fn a_failure_on_the_last_file_spoils_no_earlier_one() {
    let scratch = Scratch::new();
    scratch.write("sheet.pdf", "last week");
    fs::create_dir(scratch.path("sheet-answers.pdf")).unwrap();
    scratch.refused("puzzles shax -o sheet.pdf", "cannot write sheet-answers.pdf");
    scratch.refused(
        "puzzles shax -o sheet.pdf --answers none --save nowhere/a.yaml",
        "its folder does not exist",
    );
    scratch
        .refused("puzzles shax -o sheet.pdf --answers none --save ./sheet.pdf", "two of this run's outputs");
    assert_eq!(scratch.text("sheet.pdf"), "last week");
}

#[test]
fn an_output_never_replaces_an_input() {
    let scratch = Scratch::with_fixtures();
    let saved = scratch.text("saved.yaml");
    scratch.write("x-answers.pdf", &saved);
    for line in [
        "puzzles shax --exclude saved.yaml --save ./saved.yaml",
        "puzzles shax --roster class.csv --save class.csv",
        "print x-answers.pdf -o x.pdf",
    ] {
        scratch.refused(line, "one of this run's inputs");
    }
    assert_eq!(scratch.text("saved.yaml"), saved);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let scratch = Scratch::new();
    for line in ["sets", "solve shax", "diagram shax -o -", "kit shisima", "man", "play shax"] {
        let output =
            scratch.command(line).stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

/// A limit on file size fails a write just as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_everything_as_it_was() {
    let scratch = Scratch::new();
    scratch.write("kit.pdf", "last week");
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", "ulimit -f 4; exec \"$0\" kit shax -o kit.pdf", env!("CARGO_BIN_EXE_pebblepress")])
        .current_dir(scratch.path(""));
    assert_eq!(shell.output().unwrap().status.code(), Some(2));
    assert_eq!(
        (scratch.files(), scratch.text("kit.pdf")),
        (vec!["kit.pdf".to_string()], "last week".to_string())
    );
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_everything_as_it_was() {
    let scratch = Scratch::new();
    scratch.write("kit-1.png", "last week");
    let mut child =
        scratch.command("kit shax --copies 200 -o kit.png").stderr(Stdio::null()).spawn().unwrap();
    while scratch.files().len() < 3 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(
        (scratch.files(), scratch.text("kit-1.png")),
        (vec!["kit-1.png".to_string()], "last week".to_string())
    );
}
