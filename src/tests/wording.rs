//! The wording files, and that every sentence in them is printed somewhere.

use strum::VariantNames;

use super::*;
use crate::wording::{Key, Wording};
use crate::{
    DiagramJob, Game, KitJob, Length, LessonJob, MemoryFiles, NoJare, Output, PrintJob, PuzzlesJob, Show,
};

fn read_wording(text: &str) -> Result<Wording> {
    Wording::read(&crate::input::Yaml::parse(text)?)
}

#[test]
fn every_language_has_every_sentence_and_slot() {
    for (name, text) in built_in::WORDINGS {
        assert_eq!(read_wording(text).unwrap().language, *name);
    }
}

#[test]
fn a_missing_sentence_or_slot_is_found() {
    let english = built_in::WORDINGS[0].1;
    for (from, to, expected) in [
        ("  date: \"Date\"\n", "", "the sentence `date` is missing"),
        ("{side} to move\"", "To move\"", "the slot {side} is missing"),
        ("{side} to move\"", "{sied} to move\"", "did you mean `side`"),
        ("  date:", "  dat:", "did you mean `date`"),
    ] {
        let message = read_wording(&english.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    let partial = read_wording("base: sw\nsentences: {name: Jina langu}").unwrap();
    assert_eq!(
        [partial.fill(Key::Name, &[]), partial.fill(Key::Date, &[]), partial.language],
        ["Jina langu", "Tarehe", "sw"]
    );
}

#[test]
fn what_fills_a_slot_is_never_read_as_a_template() {
    let english = Wording::built_in(Language::English).unwrap();
    assert_eq!(english.fill(Key::NameGiven, &[("name", "{name} **x**".into())]), "Name: {name} **x**");
}

/// The English wording with each sentence's number, as `§7§`, in front of it.
fn numbered_wording() -> String {
    let (opening, sentences) = built_in::WORDINGS[0].1.split_once("sentences:\n").unwrap();
    let mut text = format!("{opening}sentences:\n");
    let mut number = 0;
    for line in sentences.lines() {
        let key = line.trim_start().split(':').next().unwrap();
        number = Key::VARIANTS.iter().position(|name| *name == key).unwrap_or(number);
        text += &line.replace(": \"", &format!(": \"§{number}§"));
        text.push('\n');
    }
    text
}

fn all_text(output: &Output) -> String {
    let text = |named: &crate::NamedDocument| match named.pages() {
        Some(document) => {
            [texts(document).concat(), document.title.clone(), document.description.clone()].concat()
                + &document.bookmarks.iter().map(|(name, _)| name.as_str()).collect::<String>()
        }
        None => String::from_utf8(named.to_bytes().unwrap()).unwrap(),
    };
    output.documents().iter().map(text).collect()
}

/// Filling a sentence checks its slots, so this also shows that every call supplies them.
#[test]
fn every_sentence_is_printed_by_some_job() {
    let files = MemoryFiles::new()
        .with("numbered.yaml", numbered_wording())
        .with("lesson.yaml", include_str!("../../tests/fixtures/format-1/lesson.yaml"))
        .with("game.txt", include_str!("../../tests/fixtures/format-1/game.txt"))
        .with("tagged.txt", "[Black \"A\"] [Round \"1\"] [Annotator \"B\"] d2 {[#]}")
        .with("slips.txt", "D-O H-G O-D G-O")
        .with("dead.txt", "a4 a1 a7 b4 b2 c4 b6 c5 c3 d3 d1 d6 d2 d7 d5 e4 e3 e5 f4 f2 g4 f6 g7 g1");
    let context = Context::default().files(&files);
    let page = PageSetup::new().wording("numbered.yaml").paper(Paper::A3);
    let mut outputs = Vec::new();
    for (name, _) in built_in::SETS {
        let options = SheetOptions::new().hints(true).handout(true);
        for options in [options, SheetOptions::new().web(true)] {
            outputs.push(PrintJob::new(name).page(page.clone()).sheets(options).run(&context));
        }
    }
    let rarer = PuzzleSet::new(rarer_puzzles());
    let files = files.clone().with("rarer.yaml", rarer.to_yaml());
    let hinted =
        PrintJob::new("rarer.yaml").page(page.clone()).sheets(SheetOptions::new().hints(true).full_key(true));
    outputs.push(hinted.run(&Context::default().files(&files)));
    // A file with no captions, as from before there were any, gets its rules in words.
    let older: String = numbered_wording()
        .lines()
        .filter(|line| !line.starts_with("  picture-") && !line.starts_with("  answer-"))
        .flat_map(|line| [line, "\n"])
        .collect();
    let files = files.with("numbered.yaml", older);
    for name in ["shax-tour", "shisima-defend"] {
        outputs.push(PrintJob::new(name).page(page.clone()).run(&Context::default().files(&files)));
    }
    let booklet = SheetOptions::new().booklet(true).hints(true);
    outputs.push(PrintJob::new("shax-tour").page(page.clone()).sheets(booklet).run(&context));
    let puzzles = PuzzlesJob::new(Game::Shisima).page(page.clone());
    outputs.push(puzzles.clone().versions(2).run(&context));
    outputs.push(PuzzlesJob::new(Game::Shax).page(page.clone()).versions(2).run(&context));
    outputs.push(puzzles.clone().record("slips.txt").run(&context));
    outputs.push(puzzles.pupils(vec!["Amina".into()]).run(&context));
    for lesson in ["lesson.yaml", "shisima-first"] {
        outputs.push(LessonJob::new(lesson).page(page.clone()).run(&context));
    }
    outputs.push(LessonJob::new("shisima-first").page(page.clone()).pupils(mixed_class()).run(&context));
    for lesson in ["shax-first", "shisima-first"] {
        outputs.push(LessonJob::new(lesson).page(page.clone()).text(true).run(&context));
    }
    outputs.push(
        PrintJob::new("shax-tour").page(page.clone()).sheets(SheetOptions::new().text(true)).run(&context),
    );
    let unit = crate::UnitJob::new("shisima").page(page.clone());
    let reader = crate::Pupil { text: Some(true), ..crate::Pupil::from("Idil") };
    outputs.push(unit.clone().pupils(vec![reader]).run(&context));
    let on_a4 = unit.page(page.clone().paper(Paper::A4));
    outputs.push(on_a4.run(&context));
    for save_paper in [false, true] {
        outputs.push(on_a4.clone().pupils(vec!["Amina".into()]).save_paper(save_paper).run(&context));
    }
    let marked = MemoryFiles::new()
        .with("numbered.yaml", numbered_wording())
        .with("5b.yaml", include_str!("../../tests/fixtures/marks-1/history.yaml").replace("1 1 1", "1 1 0"));
    outputs
        .push(crate::HistoryJob::new("5b.yaml").page(page.clone()).term(&Context::default().files(&marked)));
    let sampled = MemoryFiles::new()
        .with("numbered.yaml", format!("base: so\n{}", numbered_wording()))
        .with("all.yaml", PuzzleSet::new(samples()).to_yaml());
    let test = PrintJob::new("all.yaml").page(page.clone()).sheets(SheetOptions::new().test(true));
    outputs.push(test.run(&Context::default().files(&sampled)));
    let kit = |game| KitJob::new(game).page(page.clone().no_jare(NoJare::SecondPlayer));
    for job in [
        kit(Game::Shax),
        kit(Game::Shax).laser(true),
        kit(Game::Shax).piece(Length::from_mm(300.0)),
        kit(Game::Shisima).piece(Length::from_mm(70.0)),
    ] {
        outputs.push(job.run(&context));
    }
    let diagram = |game| DiagramJob::new(game).page(page.clone());
    for job in [
        diagram(Game::Shax).position("empty"),
        diagram(Game::Shisima).mirror("A").mirror("A-B").letter("O=x").arrow("E-O").ring("C").cross("G"),
        diagram(Game::Shax).record("shax-game").replay(true).show(Show::Irmaan),
        diagram(Game::Shax).record("game.txt").replay(true),
        diagram(Game::Shax).record("dead.txt"),
    ] {
        outputs.push(job.run(&context));
    }
    let column = SheetOptions::new().column(crate::Markup::Markdown);
    outputs.push(PrintJob::new("shax-placing").page(page.clone()).sheets(column).run(&context));
    outputs.push(diagram(Game::Shax).record("tagged.txt").article(true).run(&context));
    for after in [4, 24] {
        outputs.push(diagram(Game::Shax).record("shax-game").after(after).show(Show::Values).run(&context));
    }
    for record in ["slips.txt", "game.txt", "shax-game"] {
        let analysis =
            crate::AnalyseJob::new(if record == "slips.txt" { Game::Shisima } else { Game::Shax }, record);
        outputs.push(
            analysis
                .page(page.clone())
                .pages(true)
                .run(&context)
                .map(|analysis| analysis.pages().unwrap().clone()),
        );
    }
    let mut printed: String = outputs.into_iter().map(|output| all_text(&output.unwrap())).collect();
    let explained = &set("shax-win-in-2").puzzles[0];
    let unexplained =
        crate::puzzle::Claim::new(explained.kind(), explained.position()).prove_within(u64::MAX, 0);
    let press = page.press(&crate::job::Sources::new(&context)).unwrap();
    let on_a_screen =
        crate::pages::puzzles::web_page(&press, &PuzzleSet::new(vec![unexplained.unwrap()]), true);
    printed += &serde_json::to_string(&on_a_screen.unwrap().data).unwrap();

    let unseen: Vec<&str> = (0..Key::VARIANTS.len())
        .filter(|number| !printed.contains(&format!("§{number}§")))
        .map(|number| Key::VARIANTS[number])
        .collect();
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn a_wording_file_of_the_first_format_prints_everything_and_says_what_it_lacks() {
    let swahili = include_str!("../../tests/fixtures/format-1/wording.yaml");
    for (language, lacks_some) in [("sw", false), ("fr", true)] {
        let files = MemoryFiles::new()
            .with("mine.yaml", swahili.replace("language: sw", &format!("language: {language}")));
        let page = PageSetup::new().wording("mine.yaml");
        for options in [SheetOptions::new().handout(true), SheetOptions::new().booklet(true)] {
            let job = PrintJob::new("shax-tour").page(page.clone()).sheets(options.hints(true));
            let output = job.run(&Context::default().files(&files)).unwrap();
            assert_eq!(all_text(&output).contains("Answers at a glance"), lacks_some);
            assert_eq!(
                output.notes().iter().any(|note| note.text().to_string().contains("at-a-glance")),
                lacks_some
            );
        }
        // A pupil's page stays wholly in the file's own words, for the kinds that the file knew.
        let job =
            PrintJob::new("shax-irmaan").page(page).sheets(SheetOptions::new().answers(crate::Answers::None));
        let output = job.run(&Context::default().files(&files)).unwrap();
        assert!(output.notes().is_empty() && all_text(&output).contains("Unashinda mpinzani akibaki"));
    }
}
