//! Runs the commands that the manual and the help show.

use super::*;

/// Runs each line that is a command, less any remark or redirection after it, and counts them.
fn run_shown(scratch: &Scratch, text: &str) -> usize {
    let commands: Vec<&str> = text
        .lines()
        .filter_map(|line| line.strip_prefix("  ").unwrap_or(line).strip_prefix("pebblepress "))
        .collect();
    for command in &commands {
        scratch.ok(command.split("   ").next().unwrap().split(" > ").next().unwrap());
        if let Some((_, rest)) = command.split_once(" --marks ") {
            fill_in_totals(scratch, rest.split(' ').next().unwrap());
        }
    }
    commands.len()
}

/// As the teacher does between two weeks' commands.
fn fill_in_totals(scratch: &Scratch, grid: &str) {
    scratch.write(grid, scratch.text(grid).replace("\"\",\"\"\r\n", "2,\r\n"));
}

fn scratch_with_users_files() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("class.csv", "Name\nAmina\nBaraka\n");
    scratch.write("monday.txt", "b6 e5 d2 g4 a1");
    scratch.write("tuesday.txt", "[black: b4 d2 f2; white: a7 c5 g4; turn: black] b4-b6");
    scratch
}

#[test]
fn the_manuals_commands_run() {
    let pages = fs::read_dir(in_project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|e| e == "md"));
    let mut ran = 0;
    for page in pages.chain([in_project("README.md")]) {
        let (text, scratch) = (fs::read_to_string(&page).unwrap(), scratch_with_users_files());
        // A fenced block that names a file is that file.
        for block in text.split("```").skip(1).step_by(2) {
            let (opening, body) = block.split_once('\n').unwrap();
            match opening.split_once(' ') {
                Some((_, name)) => scratch.write(name, body),
                None if opening == "sh" => ran += run_shown(&scratch, body),
                None => {}
            }
        }
        for link in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
            .filter(|link| !link.contains("://"))
        {
            let is_packaged_without = link.contains("gallery/") && !in_project("docs/gallery").exists();
            assert!(
                page.parent().unwrap().join(link).exists() || is_packaged_without,
                "{}: {link}",
                page.display()
            );
        }
    }
    assert!(ran >= 30, "{ran}");
}

#[test]
fn the_helps_examples_run() {
    let scratch = scratch_with_users_files();
    for command in [
        "",
        "kit",
        "puzzles",
        "print",
        "verify",
        "sets",
        "lesson",
        "diagram",
        "figures",
        "solve",
        "analyse",
        "play",
        "tables",
        "completions",
        "man",
        "template",
    ] {
        let help = scratch.ok(&format!("{command} --help"));
        let _ = fs::remove_file(scratch.path("my.yaml"));
        assert!(run_shown(&scratch, &help) > 0, "{command}");
    }
}

#[test]
fn no_color_is_obeyed() {
    let help = |variable: &str| {
        Scratch::new()
            .command("--help")
            .env_remove("NO_COLOR")
            .env("CLICOLOR_FORCE", "1")
            .env(variable, "1")
            .output()
            .unwrap()
            .stdout
    };
    assert!(help("UNRELATED").contains(&0x1b) && !help("NO_COLOR").contains(&0x1b));
}

#[test]
fn the_help_and_the_manual_name_every_kind() {
    let help = Scratch::new().ok("puzzles --help").replace('\n', " ");
    let manual = fs::read_to_string(in_project("docs/puzzles.md")).unwrap();
    for kind in pebblepress::Game::ALL.iter().flat_map(|&game| pebblepress::Kind::all(game)) {
        let name = kind.to_string();
        let family = name.trim_end_matches(|c: char| c.is_ascii_digit());
        assert!(help.contains(&format!(" {family}")) && manual.contains(&format!("| `{family}")), "{kind}");
    }
}

#[test]
fn a_commands_help_has_only_what_serves_it() {
    let scratch = Scratch::new();
    let help = |command: &str| scratch.ok(command);
    assert!(help("play --help").contains("--seed") && !help("play --help").contains("--dpi"));
    assert!(!help("tables --help").contains("openings") && !help("tables build --help").contains("--paper"));
    assert!(
        help("puzzles --help").contains("\nA class:\n") && help("puzzles --help").contains("--name-column")
    );
    assert!(help("puzzles -h").contains("--roster") && !help("puzzles -h").contains("--name-column"));
    assert!(help("tables openings --help").contains("--output"));
}
