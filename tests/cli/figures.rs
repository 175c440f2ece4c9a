//! A writer's figures: their width, marks, names, and the lines that include them.

use super::*;

const GAME: &str = "diagram shax --record shax-game";

/// A PNG's width, height and colour type.
fn header(png: &[u8]) -> (u32, u32, u8) {
    let number = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
    (number(16), number(20), png[25])
}

#[test]
fn width_is_the_whole_figures_and_size_is_each_positions() {
    let scratch = Scratch::new();
    let size_of = |flags: &str| {
        scratch.ok(&format!("{GAME} {flags} -o a.png"));
        let (width, height, _) = header(&scratch.bytes("a.png"));
        (width, height)
    };
    assert_eq!(size_of("--after 31 --width 700px").0, 700);
    let (wide, narrow) =
        (size_of("--moves 31-34 --strip --width 700px"), size_of("--moves 31-34 --strip --width 350px"));
    assert_eq!((wide.0, narrow.0), (700, 350));
    // The narrow one keeps its type's size, and so takes more rows.
    assert!(narrow.1 > 3 * wide.1 / 2, "{wide:?} {narrow:?}");
    assert_eq!(size_of("--moves 31-34 --strip --size 1200px").0, 4881);
}

#[test]
fn a_strips_marks_go_on_one_move_or_on_all() {
    let scratch = Scratch::new();
    let strip = format!("{GAME} --moves 31-33 --strip");
    let alt = scratch.ok(&format!("{strip} --ring 32:g1 --letter d2:A --caption Shuttling --alt-text"));
    let (_, after_32) = alt.split_once("32. White").unwrap();
    assert!(after_32.split_once("33. Black").unwrap().0.contains("g1 is ringed"), "{alt}");
    assert_eq!((alt.matches("g1 is ringed").count(), alt.matches("d2 is marked A").count()), (1, 3));
    assert!(alt.trim_end().ends_with("Shuttling"));
    scratch.refused(&format!("{strip} --ring 30:g1"), "move 30 is not one of those drawn");
}

#[test]
fn the_last_move_is_told_from_a_coming_one_and_can_be_left_out() {
    let scratch = Scratch::new();
    let svg = |flags: &str| scratch.ok(&format!("diagram shisima {flags} --alt same -o -"));
    let position = "\"black: O E F; white: A B H\"";
    let last = svg(&format!("{position} --last-move D-O"));
    assert_ne!(last, svg(&format!("{position} --arrow D-O")));
    scratch.write("game.txt", "D-O");
    assert_eq!(svg("--record game.txt"), last);
    assert_eq!(svg("--record game.txt --no-last-move"), svg(position));
}

#[test]
fn a_mark_has_a_colour_and_a_dash_of_its_own() {
    let scratch = Scratch::new();
    let svg = |marks: &str| scratch.ok(&format!("diagram shax empty {marks} -o -"));
    let two = svg("--arrow a1-d1/#1f6fb2,a7-d7 --ring d2/red");
    assert_eq!((two.matches("#1f6fb2").count(), two.matches("#ff0000").count()), (1, 1));
    for (usual, other) in [("--arrow a1-d1", "dashed"), ("--outline a1-g1", "dashed"), ("--ring d2", "solid")]
    {
        assert_ne!(svg(usual), svg(&format!("{usual}/{other}")), "{usual}");
    }
    assert!(svg("--letter d2=1/2,d3=B/blue").contains("d2 is marked 1/2."));
    scratch.refused("diagram shax --ring d2/mauve", "`mauve` is not a style");
    scratch.refused("diagram shax --cross d2/dashed", "give only a colour");
}

#[test]
fn a_theme_for_the_screen_lets_the_page_through_and_is_kept_off_paper() {
    const RGB: u8 = 2;
    const RGBA: u8 = 6;
    let scratch = Scratch::new();
    for (theme, colour_type) in [("colour", RGB), ("dark", RGBA), ("no-ground", RGBA)] {
        scratch.ok(&format!("diagram shax --theme {theme} --width 100px -o a.png"));
        assert_eq!(header(&scratch.bytes("a.png")).2, colour_type);
    }
    assert!(!scratch.ok("diagram shax empty --theme no-ground -o -").contains("#ffffff"));
    assert!(!scratch.ok("diagram shax empty --theme dark --caption Words -o -").contains("#000000"));
    scratch.refused("kit shax --theme dark", "is for figures");
    scratch.refused(&format!("{GAME} --moves 1-2 --theme no-ground"), "is for figures");
}

const LIST: &str = r#"game: shax
last-move: no
figures:
  - start
  - {name: irmaan, record: shax-game, strip: 31-33, rings: ["32:g1"], width: 600px,
     alt: 'A <b> & "x" [y] 100%', caption: '1. **Half** of <a> & $x_1$ -- {ok} \ ~'}
  - {record: shax-game, after: 31}
"#;

#[test]
fn a_named_figure_renames_no_other() {
    let scratch = Scratch::new();
    scratch.write("list.yaml", LIST);
    scratch.ok("figures list.yaml -o f.svg");
    assert_eq!(scratch.files(), ["f-1.svg", "f-2.svg", "f-irmaan.svg", "list.yaml"]);
    assert!(scratch.text("f-irmaan.svg").contains("[y] 100%</desc>"));
    assert!(!scratch.text("f-2.svg").contains("last move"));
    for (name, fault) in [
        ("../up", "cannot be part of a file's name"),
        ("12", "at least one letter"),
        ("IRMAAN", "figure 2 is named"),
    ] {
        scratch.write("list.yaml", format!("{LIST}  - {{position: start, name: {name}}}"));
        scratch.refused("figures list.yaml", fault);
    }
}

#[test]
fn included_figures_keep_their_words_as_text() {
    let scratch = Scratch::new();
    scratch.write("list.yaml", LIST);
    let lines = |flags: &str| scratch.feed(&format!("figures list.yaml --include {flags}"), "").out;
    let html = lines("html -o \"my fig.svg\"");
    assert!(
        html.starts_with("<figure>") && html.contains("src=\"my%20fig-irmaan.svg\" width=\"600\""),
        "{html}"
    );
    assert!(html.contains("alt=\"A &lt;b&gt; &amp; &quot;x&quot; [y] 100%\""));
    assert!(
        html.contains(
            r"<figcaption>1. <strong>Half</strong> of &lt;a&gt; &amp; $x_1$ -- {ok} \ ~</figcaption>"
        )
    );
    let markdown = lines("markdown");
    assert!(markdown.contains(r#"![A \<b\> \& "x" \[y\] 100%](list-irmaan.svg)"#), "{markdown}");
    assert!(markdown.contains(r"1\. **Half** of \<a\> \& \$x\_1\$ -\- \{ok\} \\ \~"));
    let latex = lines("latex");
    assert!(latex.contains(r"[y] 100\%}]{list-irmaan.pdf}"), "{latex}");
    assert!(latex.contains(
        r"\caption{1. \textbf{Half} of \textless{}a\textgreater{} \& \$x\_1\$ -{}- \{ok\} \textbackslash{} \textasciitilde{}}"
    ));
    scratch.refused("figures list.yaml --include latex -o f.svg", "end its name with .pdf");
    assert!(!scratch.path("f-1.svg").exists());
}

#[test]
fn what_would_stop_pdflatex_is_refused_or_told() {
    let scratch = Scratch::new();
    for name in ["`a.pdf", "|a.pdf", "\" a.pdf\"", "\"a  b.pdf\"", "50%.pdf"] {
        scratch.refused(&format!("diagram shax --include latex -o {name}"), "LaTeX");
    }
    let told =
        |caption: &str| scratch.feed(&format!("diagram shax --include latex --caption {caption}"), "").err;
    assert!(told("Иван").contains("LuaLaTeX") && told("«jare»").contains("LuaLaTeX"));
    assert!(!told("Zoë’s–“jare”").contains("LuaLaTeX"));
}

#[test]
#[ignore = "needs pdflatex"]
fn the_latex_compiles_and_stays_on_the_page() {
    let scratch = Scratch::new();
    scratch.write("list.yaml", LIST);
    let known: String =
        ('¡'..='ž').filter(|&c| !"«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų".contains(c)).flat_map(|c| [c, ' ']).collect();
    let mut body = String::new();
    for line in [
        "figures list.yaml -o \"Zoë's fig.v2.pdf\"".to_string(),
        format!("{GAME} --moves 31-34 --strip -o strip.png"),
        format!("{GAME} --moves 1-24 --strip -o tall.pdf"),
        format!("diagram shax --caption \"{known} ȘșȚț ‐‑‒–— ‘’“” †‡•…‰€™←→\""),
    ] {
        let run = scratch.feed(&format!("{line} --include latex"), "");
        assert!(run.status == Some(0) && !run.err.contains("LuaLaTeX"), "{}", run.err);
        body += &run.out;
    }
    scratch.write(
        "a.tex",
        format!(
            "\\documentclass{{article}}\\usepackage{{graphicx}}\\begin{{document}}\n{body}\\end{{document}}"
        ),
    );
    let mut latex = std::process::Command::new("pdflatex");
    let ran =
        latex.args(["-interaction=nonstopmode", "a.tex"]).current_dir(scratch.path("")).output().unwrap();
    let log = String::from_utf8_lossy(&ran.stdout);
    assert!(ran.status.success() && !log.contains("Overfull") && !log.contains("Float too large"), "{log}");
}

#[test]
#[ignore = "needs pandoc"]
fn pandoc_shows_the_caption_and_not_the_alt_text() {
    let scratch = Scratch::new();
    for (name, size) in [("a.svg", ""), ("a.png", "width=\"265\"")] {
        scratch
            .write("a.md", scratch.ok(&format!("diagram shax --caption Mine --include markdown -o {name}")));
        let ran = std::process::Command::new("pandoc").arg(scratch.path("a.md")).output().unwrap();
        let html = String::from_utf8(ran.stdout).unwrap();
        assert!(
            html.contains("<p>Mine</p>") && html.contains(size) && !html.contains("<figcaption"),
            "{html}"
        );
    }
}
