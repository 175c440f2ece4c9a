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
    // Not SIGINT, which is ignored when the tests run as a background job.
    std::process::Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(
        (scratch.files(), scratch.text("kit-1.png")),
        (vec!["kit-1.png".to_string()], "last week".to_string())
    );
}

#[test]
fn someones_writing_is_kept_and_an_earlier_output_is_replaced() {
    let scratch = Scratch::new();
    for (line, name, kept) in [
        ("puzzles shisima --seed 1 --answers none --save my.yaml", "my.yaml", "my.old.yaml"),
        ("kit shisima -o a.pdf", "a.pdf", "a.old.pdf"),
        ("diagram shax -o a.svg", "a.svg", "a.old.svg"),
        ("diagram shax -o a.png", "a.png", "a.old.png"),
        ("diagram shax --record shax-game -o a.html", "a.html", "a.old.html"),
    ] {
        scratch.write(name, "my own work");
        assert!(scratch.feed(line, "").err.contains(&format!("the earlier {name} is kept as {kept}")));
        assert_eq!(scratch.text(kept), "my own work");
        let before = scratch.files();
        let title = if name == "my.yaml" { "" } else { "--title Again" };
        assert_eq!(
            (scratch.feed(&format!("{line} {title}"), "").err, scratch.files()),
            (String::new(), before)
        );
    }
}

#[test]
fn an_output_that_was_changed_in_any_way_is_kept() {
    for (command, extension) in [
        ("kit shisima", "pdf"),
        ("diagram shax", "svg"),
        ("diagram shax", "png"),
        ("diagram shisima --record shisima-game --moves 1", "gif"),
        ("diagram shisima --record shisima-game", "html"),
    ] {
        let scratch = Scratch::new();
        let name = format!("a.{extension}");
        let line = format!("{command} -o {name}");
        scratch.ok(&format!("{line} --theme colour"));
        scratch.ok(&line);
        assert_eq!(scratch.files(), [name.as_str()]);
        let ours = scratch.bytes(&name);
        let mut one_bit = ours.clone();
        one_bit[ours.len() / 2] ^= 1;
        let added_to = [&ours[..], b"\n"].concat();
        for (changed, kept) in [(one_bit, "a.old"), (added_to, "a.old-2")] {
            scratch.write(&name, &changed);
            scratch.ok(&line);
            assert!(scratch.bytes(&format!("{kept}.{extension}")) == changed, "{line}");
        }
    }
}

#[test]
fn an_earlier_key_or_page_beside_the_new_ones_is_named() {
    let scratch = Scratch::new();
    for (first, second, left) in [
        ("-o a.pdf", "-o a.pdf --answers end", "a-answers.pdf"),
        (
            "-o b.svg --answers none --per-page 6 --count 18",
            "-o b.svg --answers none --per-page 6 --count 12",
            "b-3.svg",
        ),
        ("-o c.svg --answers none", "-o c.svg --answers none --per-page 4", "c.svg"),
    ] {
        assert_eq!(scratch.feed(&format!("puzzles shisima {first}"), "").err, "");
        let said = scratch.feed(&format!("puzzles shisima {second}"), "").err;
        assert_eq!(said, format!("note: left from an earlier run, and no part of this one: {left}\n"));
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_standard_output_is_written_to() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink("real.yaml", scratch.path("link.yaml")).unwrap();
    std::os::unix::fs::symlink("circle.yaml", scratch.path("circle.yaml")).unwrap();
    scratch.ok("puzzles shisima --seed 1 --save link.yaml");
    assert!(scratch.path("link.yaml").is_symlink());
    scratch.refused("puzzles shisima --save circle.yaml", "circle");
    for name in ["-", "/dev/stdout"] {
        assert_eq!(scratch.ok(&format!("puzzles shisima --seed 1 --save {name}")), scratch.text("real.yaml"));
    }
    scratch.write("log", "so far\n");
    let log = fs::File::options().append(true).open(scratch.path("log")).unwrap();
    assert!(
        scratch
            .command("puzzles shisima --seed 1 -q --save /dev/stdout")
            .stdout(log)
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(scratch.text("log"), format!("so far\n{}", scratch.text("real.yaml")));
}

#[cfg(unix)]
#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    let scratch = Scratch::new();
    let mut shell = std::process::Command::new("sh");
    let script = "trap '' HUP; exec \"$0\" kit shisima --copies 12 -q -o kit.png";
    let mut child = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_pebblepress")])
        .current_dir(scratch.path(""))
        .spawn()
        .unwrap();
    while scratch.files().is_empty() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(scratch.files().len(), 12);
}

#[test]
fn a_page_too_long_for_a_pdf_is_given_in_larger_units() {
    let scratch = Scratch::new();
    scratch.ok("diagram shax --record shax-game --moves 1-24 --strip --size 1000mm -o long.pdf");
    let file = lopdf::Document::load(scratch.path("long.pdf")).unwrap();
    let page = file.get_dictionary(file.get_pages()[&1]).unwrap();
    let height = page.get(b"MediaBox").unwrap().as_array().unwrap()[3].as_float().unwrap();
    let unit = page.get(b"UserUnit").unwrap().as_float().unwrap();
    assert!(height <= 14_400.0 && height * unit > 6_000.0 * 72.0 / 25.4, "{height} × {unit}");
}
