//! Ideas and books, from the command line.

use super::*;

fn ideas(yaml: &str) -> Vec<&str> {
    yaml.lines().filter_map(|line| line.trim().strip_prefix("idea: ")).collect()
}

#[test]
fn a_set_has_the_ideas_asked_for_and_saves_them() {
    let scratch = Scratch::new();
    let saved = scratch.ok("puzzles shax --seed 1 --idea open-and-close,take-the-blocker --count 4 --save -");
    let mut found = ideas(&saved);
    assert!(found.windows(2).all(|pair| pair[0] != pair[1]), "{found:?}");
    found.sort();
    assert_eq!(found, ["open-and-close", "open-and-close", "take-the-blocker", "take-the-blocker"]);
    scratch.refused("puzzles shisima --idea take-the-blocker", "take-the-blocker");
    scratch.refused("puzzles shax --idea two-treats", "did you mean `two-threats`");
}

#[test]
fn a_saved_idea_is_checked_and_never_trusted() {
    let scratch = Scratch::with_files_of("ideas-1");
    assert_eq!(scratch.feed("verify saved.yaml", "").err, "");
    let text = scratch.text("saved.yaml");
    let first = ideas(&text)[0];
    scratch.write("changed.yaml", text.replacen(first, "give-a-way", 1));
    let run = scratch.feed("print changed.yaml", "");
    assert!(run.err.contains(&format!("puzzle 1: its proof shows the idea `{first}`")), "{}", run.err);
    scratch.ok("print saved.yaml");
    assert!(scratch.bytes("changed-answers.pdf") == scratch.bytes("saved-answers.pdf"));
}

#[test]
fn plainer_puzzles_are_owned_up_to() {
    let scratch = Scratch::new();
    let said = |flags: &str| {
        scratch.feed(&format!("puzzles shax --seed 1 --kind win-in-2 --count 2 {flags}"), "").err
    };
    assert_eq!(said(""), "");
    assert!(said("--idea capture-first").contains("2 of 2 are plainer"));
}

#[test]
fn an_imposed_book_says_how_to_fold_it() {
    let scratch = Scratch::new();
    let said = scratch.ok("print shax-oodan --impose -o book.svg");
    assert!(said.contains("210 by 297 mm paper, flipped on the short edge"), "{said}");
    assert!(scratch.text("book-1.svg").contains("viewBox=\"0 0 297 210\""));
    assert_eq!(scratch.files().len() % 2, 0);
    scratch.refused("puzzles shax --impose --versions 2", "--impose");
}
