//! Columns, annotated games, and the figures that show numbers and values.

use super::*;
use crate::art::Prospect;
use crate::figure::{Draft, Style};
use crate::markup::for_a_terminal;
use crate::{DiagramJob, Markup, MemoryFiles, Output, PrintJob, Show};

const GAME: &str = include_str!("../../tests/fixtures/inputs/annotated.txt");

fn text_of(output: &Output) -> String {
    String::from_utf8(output.documents()[0].to_bytes().unwrap()).unwrap()
}

fn article(record: &str, markup: Option<Markup>) -> Result<Output> {
    let files = MemoryFiles::new().with("game.txt", record);
    DiagramJob::new(Game::Shax)
        .record("game.txt")
        .article(true)
        .markup(markup)
        .run(&Context::default().files(&files))
}

/// Its paragraphs, with `[]` for each picture.
fn outline(record: &str) -> Vec<String> {
    let text = text_of(&article(record, Some(Markup::Markdown)).unwrap());
    let parts = text.split("\n\n").filter(|part| !part.starts_with("<!--"));
    parts.map(|part| if part.starts_with("![") { "[]".into() } else { part.to_string() }).collect()
}

#[test]
fn a_column_has_each_puzzle_and_then_the_keys_words_and_every_figure_that_it_names() {
    let job = PrintJob::new("shax-tour").sheets(SheetOptions::new().column(Markup::Markdown));
    let output = job.run(&Context::default()).unwrap();
    let (text, set) = (text_of(&output), set("shax-tour"));
    let (posed, solved) = text.split_once("## Solutions").unwrap();
    assert_eq!(output.documents().len(), 1 + 2 * set.puzzles().len());
    for figure in &output.documents()[1..] {
        assert!(text.contains(&format!("]({})", figure.name().display())));
        assert_eq!(
            figure.name_beside("out/any.md".as_ref()),
            std::path::Path::new("out").join(figure.name())
        );
    }
    assert!(!text.contains("Name") && !text.contains("Date") && !posed.contains("Answer"));
    let press = press(Paper::A4, Language::English, false);
    for puzzle in set.puzzles() {
        let why = for_a_terminal(&crate::pages::puzzles::ideas::why(&press, puzzle));
        assert!(solved.replace('*', "").contains(&why), "{why}");
    }
    let unanswered = job.sheets(SheetOptions::new().column(Markup::Latex).answers(crate::Answers::None));
    assert!(!text_of(&unanswered.run(&Context::default()).unwrap()).contains("Solutions"));
}

#[test]
fn a_key_numbers_a_line_as_a_strip_of_it_does() {
    let press = press(Paper::A4, Language::English, false);
    for name in ["shax-win-in-3-and-4", "shax-first-removal", "shax-placing"] {
        let puzzle = &set(name).puzzles[0];
        let key = key_text(&press, puzzle);
        let files = MemoryFiles::new()
            .with("line.txt", format!("[{}] {}", puzzle.position(), crate::game::joined(puzzle.line(), " ")));
        let job = DiagramJob::new(Game::Shax).record("line.txt").moves("all").strip(true);
        let strip = pages_of(&job.run(&Context::default().files(&files)).unwrap(), 0).concat();
        let strip = strip.replace("Black: ", "").replace("White: ", "");
        for (number, played) in (1..).zip(puzzle.line()) {
            let numbered = format!("{number}. {played}");
            assert!(key.contains(&numbered) && strip.contains(&numbered), "{numbered}: {key}");
        }
    }
}

#[test]
fn an_annotated_game_has_its_tags_moves_comments_variations_and_diagrams_in_order() {
    assert_eq!(
        outline(GAME),
        [
            "# A game of Shax",
            r"Black: **Amina\_W** · White: **Tom \<b\>** · **1-0**",
            r"Club \& 100% fun · Round 3 · 2026.12",
            r"A **sharp** game, *honestly*. It cost \$5 \#1 \\input\{x.",
            r"1\. This is no list. \<script\>",
            "**1. d2 2. f4 3. d1!**",
            "[]",
            "*After 3. d1*",
            "A threat.",
            "**4. a4?**",
            r"> 4\. d3! Blocks. 5. c3 (5. b2 is better) 6. g4",
            "[]",
            "*After 6. g4*",
            "> Still alive. 7. e4",
            "**5. d3**",
            "White resigns. **1-0**",
            "## The end",
            "[]",
            "*Five* ***placed***",
        ]
    );
    let pages = article(GAME, None).unwrap();
    assert_eq!(notes_of(&pages), "");
    for language in [Languages::from(Language::English), Languages::both(Language::English, Language::Somali)]
    {
        for (paper, large_print) in [(Paper::A4, false), (Paper::Letter, true), (Paper::A5, false)] {
            let page = PageSetup::new().paper(paper).language(language).large_print(large_print);
            let guide = DiagramJob::new(Game::Shax).record("shax-guide").article(true).page(page);
            let guide = guide.run(&Context::default()).unwrap();
            layout::check(guide.documents()[0].pages().unwrap(), &press(paper, language, large_print));
        }
    }
}

#[test]
fn with_no_diagram_marked_they_stand_at_the_full_board_and_the_commented_moves() {
    let captions = |record: &str| {
        outline(record).into_iter().filter(|part| part.starts_with("*After")).collect::<String>()
    };
    let placing =
        "d2 f4 d1 {one} d3 c3 g4 e4 e5 c5 a4 c4 d5 b4 d6 b6 f2 b2 f6 d7 g7 g1 a1 a7 e3 xa4 (xd3 {two})";
    assert_eq!(captions(placing), "*After 3. d1**After 24. e3*");
    for mark in ["{[#]}", "{[%diagram]}", "$201"] {
        assert_eq!(captions(&placing.replace("c3", &format!("c3 {mark}"))), "*After 5. c3*");
    }
}

#[test]
fn what_cannot_be_drawn_or_played_is_named_and_the_words_stay() {
    let output = article("d2 {[%cal Ge2e4] [%csl Rd2]} f4 (d2 d1 {so})", Some(Markup::Markdown)).unwrap();
    assert!(
        notes_of(&output).contains("`Ge2e4` is no arrow") && notes_of(&output).contains("in a (variation)")
    );
    assert!(text_of(&output).contains("d2 is ringed") && text_of(&output).contains("> d2 d1 so"));
    let refusal = |record: &str| article(record, None).err().unwrap().to_string();
    assert!(
        refusal("d2 f4 {[%diagram shw: values]}").contains("in a diagram after move 2: unknown key `shw`")
    );
    assert!(refusal(&format!("d2 {}", "(f4 ".repeat(40))).contains("variations inside each other"));
}

#[test]
fn a_slip_in_a_command_or_a_tag_is_named() {
    let notes = |record: &str| notes_of(&article(record, Some(Markup::Markdown)).unwrap());
    assert!(notes("d2 {[%diagam]}").contains("`diagam` is no command"));
    assert!(notes("d2 {[%diagram rings: [d2]}").contains("`[%` is never closed"));
    assert_eq!(notes("d2 {[%clk 0:04:58] [%eval 0.3]}"), "");
    assert!(article("[Black Amina] d2", None).err().unwrap().to_string().contains(r#"[Black "Amina"]"#));
}

#[test]
fn a_variations_first_number_says_which_move_it_follows() {
    for (record, aside) in [
        ("1. d2 2. f4 (3. d3 4. a1)", r"> 3\. d3 4. a1"),
        ("1. d2 2. f4 (2. d3 3. a1)", r"> 2\. d3 3. a1"),
        ("1. d2 f4 2. b4 (2. d3 a1)", r"> 3\. d3 4. a1"),
        ("2. d2 (2. d3)", r"> 1\. d3"),
    ] {
        assert!(outline(record).contains(&aside.into()), "{record}: {:?}", outline(record));
    }
}

#[test]
fn web_addresses_and_straight_quotes_print_as_their_writer_meant() {
    let record = r#"d2 {"**Amina**'s" 'best' (https://example.org/a_b/~c?d=1&e#f). http://x<b>}"#;
    let [markdown, latex] =
        [Markup::Markdown, Markup::Latex].map(|markup| text_of(&article(record, Some(markup)).unwrap()));
    assert!(markdown.contains(r"(<https://example.org/a_b/~c?d=1&e#f>). http://x\<b\>"), "{markdown}");
    assert!(latex.contains(r"“\textbf{Amina}'s” ‘best' (https://example.org/\allowbreak{}a\_b"), "{latex}");
}

#[test]
fn a_replay_keeps_a_diagrams_marks_and_a_comments_paragraphs() {
    let files = MemoryFiles::new()
        .with("game.txt", "d2 {One.\n\nTwo. [%diagram rings: [f4]] [%diagram moves: a1, rings: [g7]]}");
    let job = DiagramJob::new(Game::Shax).record("game.txt").replay(true);
    let page = text_of(&job.run(&Context::default().files(&files)).unwrap());
    assert!(page.contains(r"One.\nTwo.") && page.contains("f4 is ringed") && !page.contains("g7 is ringed"));
}

#[test]
fn numbers_follow_the_pieces_and_values_are_the_judges() {
    let record = read_record(Position::start(Game::Shax), &load_game("shax-game").unwrap()).unwrap();
    let figure = |after: usize, show: Show| {
        Draft::from_record(&record, Some(after), Style { show: vec![show], ..Style::default() })
            .unwrap()
            .fill()
            .unwrap()
    };
    let numbers = |after: usize| {
        let letter = |mark| {
            if let crate::art::Mark::Letter(point, text) = mark {
                Some(format!("{point}={text}"))
            } else {
                None
            }
        };
        figure(after, Show::Numbers).marks.into_iter().filter_map(letter).collect::<Vec<_>>()
    };
    assert!(
        numbers(24).len() == 24
            && numbers(24).contains(&"d2=1".into())
            && numbers(24).contains(&"a4=10".into())
    );
    assert!(numbers(27).len() == 22 && numbers(27).contains(&"a4=13".into()));
    let counts = |after: usize| {
        let figure = figure(after, Show::Values);
        [Prospect::Win, Prospect::Draw, Prospect::Loss, Prospect::Unknown]
            .map(|prospect| figure.moves_with(prospect).len())
    };
    assert_eq!([counts(0), counts(4), counts(24)], [[24, 0, 0, 0], [7, 11, 2, 0], [0, 0, 0, 12]]);

    let values = |after: usize| {
        DiagramJob::new(Game::Shax)
            .record("shax-game")
            .after(after)
            .show(Show::Values)
            .run(&Context::default())
            .unwrap()
    };
    assert!(pages_of(&values(4), 0)[0].ends_with("For Black: Win Draw Loss") && values(4).notes().is_empty());
    assert!(notes_of(&values(24)).contains("tables of up to 22 pieces"));
    assert!(notes_of(&values(24)).trim_end().ends_with(" 22"), "the usual build stops short of them");
    assert!(DiagramJob::new(Game::Shax).show(Show::Numbers).run(&Context::default()).is_err());
}

proptest::proptest! {
    #![proptest_config(crate::chance::seeded_cases(150))]

    #[test]
    fn any_comments_and_variations_give_an_article_or_are_refused(
        record in r"d2( (f4|b6|d1|\(|\)|!|\$201|\{(\*|_|\[#\]|\[%|cal |diagram |Gd2d1|\]|\[|é|\n| |a: ){0,8}\})){0,10}",
    ) {
        match article(&record, Some(Markup::Latex)) {
            Ok(output) => {
                let text = text_of(&output).replace(r"\{", "").replace(r"\}", "");
                proptest::prop_assert_eq!(text.matches('{').count(), text.matches('}').count());
            }
            Err(error) => proptest::prop_assert!(error.kind() == crate::ErrorKind::Input, "{}", error),
        }
    }
}
