//! Columns and annotated games, through the programs that writers would give them to.

use super::*;

fn scratch_with_a_game() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("game.txt", include_str!("../fixtures/inputs/annotated.txt"));
    scratch
}

#[test]
fn an_article_is_the_same_under_any_name_and_is_replaced_only_while_unchanged() {
    let scratch = scratch_with_a_game();
    for name in ["a.md", "b.md", "a.md", "a.tex", "a.tex"] {
        scratch.ok(&format!("diagram shax --record game.txt -o {name}"));
    }
    assert_eq!(scratch.text("a.md"), scratch.text("b.md"));
    scratch.write("b.md", scratch.text("b.md").replace("sharp", "dull"));
    for name in ["a.md", "b.md"] {
        scratch.ok(&format!("diagram shax --record game.txt --title Other -o {name}"));
    }
    let kept: Vec<String> = scratch.files().into_iter().filter(|name| name.contains(".old")).collect();
    assert_eq!(kept, ["b.old.md"]);
    scratch.refused("diagram shax start -o c.md", "an article is of one whole game");
    scratch.refused("puzzles shax --versions 2 -o c.md", "a column holds one set");
}

#[test]
fn a_records_pdf_is_the_game_unless_one_figure_is_asked_for() {
    let scratch = Scratch::new();
    let wrote = |flags: &str| scratch.ok(&format!("diagram shax --record shax-game {flags} -o game.pdf"));
    assert!(wrote("").contains(" pages)"));
    for flags in ["--after 47", "--ring d2", "--width 60mm", "--show turn"] {
        assert!(!wrote(flags).contains(" pages)"), "{flags}");
    }
}

#[test]
fn the_end_of_a_game_names_its_turning_point_and_the_command() {
    let run = Scratch::new().feed("play shisima --two-players --save \"our game.txt\"", "D-O\nB-C\nresign\n");
    assert!(run.out.contains("The game last turned at 1. D-O. Black could have drawn"), "{}", run.out);
    assert!(run.out.contains("pebblepress puzzles shisima --record \"our game.txt\""), "{}", run.out);
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn the_latex_compiles_as_it_is_and_so_does_its_body_in_two_columns() {
    let scratch = scratch_with_a_game();
    for line in [
        "puzzles shax --count 4 --seed 7 --title \"100% #1 & _co_\"",
        "puzzles shisima --count 2 --seed 7 --lang en+so",
        "diagram shax --record shax-guide",
        "analyse shax shax-game",
        "diagram shax --record game.txt",
    ] {
        scratch.ok(&format!("{line} -o a.tex"));
        let whole = scratch.text("a.tex");
        let body = whole.split_once("\\begin{document}").unwrap().1;
        scratch.write(
            "b.tex",
            format!("\\documentclass[twocolumn]{{article}}\\usepackage{{graphicx}}\\begin{{document}}{body}"),
        );
        scratch.tool("pdflatex -interaction=nonstopmode b.tex");
        let log = scratch.tool("pdflatex -interaction=nonstopmode a.tex");
        assert!(!log.contains("Overfull") && !log.contains("warning"), "{line}: {log}");
    }
    let printed = scratch.tool("pdftotext a.pdf -");
    assert!(
        printed.contains("Tom <b>") && printed.contains("\\input{x") && printed.contains("100% fun"),
        "{printed}"
    );
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn a_column_in_latex_is_on_the_paper_asked_for_and_four_puzzles_take_no_more_than_five_pages() {
    let scratch = Scratch::new();
    for (flags, paper) in [("", "(A4)"), ("--paper letter", "(letter)")] {
        assert!(
            !scratch.ok(&format!("puzzles shax --count 4 --seed 7 {flags} -o a.tex")).contains("no effect")
        );
        scratch.tool("pdflatex -interaction=nonstopmode a.tex");
        assert!(scratch.tool("pdfinfo a.pdf").contains(paper));
        assert!(scratch.tool("pdftotext a.pdf -").matches('\u{c}').count() <= 5);
    }
}

#[test]
#[ignore = "needs pandoc"]
fn the_markdown_renders_with_its_emphasis_and_nothing_else() {
    let scratch = scratch_with_a_game();
    scratch.ok("diagram shax --record game.txt -o a.md");
    for dialect in ["gfm", "markdown"] {
        let html = scratch.tool(&format!("pandoc --wrap=none -f {dialect} a.md"));
        for expected in [
            "<strong>sharp</strong>",
            "<em>honestly</em>",
            "<strong>4. a4?</strong>",
            "&lt;script&gt;",
            "<blockquote>",
        ] {
            assert!(html.contains(expected), "{expected}: {html}");
        }
        assert!(!html.contains("<ol") && !html.contains('*') && html.matches("<img").count() == 3, "{html}");
    }
}
