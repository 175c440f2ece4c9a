//! Saved files of each format still open, however they were saved.

use super::*;

/// Each fixture, a command that reads it, and the file that shows what was read.
const USES: [(&str, &str, &str); 8] = [
    ("saved.yaml", "print saved.yaml -o out.pdf", "out-answers.pdf"),
    ("by-hand.yaml", "print by-hand.yaml -o out.pdf", "out.pdf"),
    ("pupils.yaml", "print pupils.yaml -o out.pdf", "out.pdf"),
    ("lesson.yaml", "lesson lesson.yaml -o out.pdf --answers end", "out.pdf"),
    ("figures.yaml", "figures figures.yaml -o out.svg", "out-1.svg"),
    ("theme.yaml", "kit shisima --theme theme.yaml -o out.pdf", "out.pdf"),
    ("game.txt", "diagram shax --record game.txt -o out.html", "out.html"),
    ("class.csv", "puzzles shisima --roster class.csv --seed 1 -o out.pdf", "out.pdf"),
];

#[test]
fn format_1_opens_whole() {
    let scratch = Scratch::with_fixtures();
    assert!(scratch.ok("verify saved.yaml").contains("20 puzzles proved"));
    for file in ["pupils.yaml", "versions.yaml"] {
        assert!(scratch.ok(&format!("print {file}")).contains("(2 pages)"));
    }
    let described = scratch.ok("figures figures.yaml --alt-text");
    for expected in [
        "a1 is ringed",
        "d1 has a cross",
        "c3 is marked A",
        "b2 d2 f2 is outlined",
        "through d7",
        "from g7 to g4",
        "Every mark",
        "figures-3.svg: A Shisima",
    ] {
        assert!(described.contains(expected), "{expected}");
    }
    scratch.ok("diagram shax --record game.txt -o game.html");
    assert!(
        ["A short ending.", "Black closes a jare.", "White resigns."]
            .iter()
            .all(|text| scratch.text("game.html").contains(text))
    );
    scratch.ok("kit shisima --wording wording.yaml -o kit.svg");
    assert!(scratch.text("kit.svg").contains("<title>Shisima</title>"));
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let curl = |text: &str| {
        text.split('"')
            .enumerate()
            .map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { part.into() })
            .collect::<String>()
    };
    let shout = |text: &str| {
        ["title:", "game:", "kind:", "position:", "shax\n", "win-in", "g4-g1", "lines:", "First name"]
            .iter()
            .fold(text.to_string(), |text, word| text.replace(word, &word.to_uppercase()))
    };
    for (name, line, result) in USES {
        let scratch = Scratch::with_fixtures();
        let text = scratch.text(name);
        scratch.ok(line);
        let expected = scratch.bytes(result);
        let variants: [Vec<u8>; 6] = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("\n{}", text.replace('\n', "\n\n")).into(),
            text.replace(' ', "\u{a0}").into(),
            curl(&text).into(),
            shout(&text).into(),
        ];
        for (number, variant) in variants.iter().enumerate() {
            scratch.write(name, variant);
            scratch.ok(line);
            assert!(scratch.bytes(result) == expected, "{name}, variant {number}");
        }
    }
}

#[test]
fn a_class_gets_a_leaf_each_and_is_told_what_was_read() {
    let said = Scratch::with_fixtures().ok("puzzles shisima --roster class.csv --duplex");
    for expected in ["Read 2 pupils", "from Amina Warsame to José Díaz", "(4 pages)", "mirrored copies"] {
        assert!(said.contains(expected), "{said}");
    }
}
