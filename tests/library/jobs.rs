//! Jobs as a front end sees them: files in memory, progress, errors as data, and requests as JSON.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use pebblepress::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const WIN_IN_1: &str = "black: a1 d1 g4; white: b2 d2 f4; turn: black";

fn fixtures() -> MemoryFiles {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    entries.fold(MemoryFiles::new(), |files, entry| {
        files.with(entry.file_name(), std::fs::read(entry.path()).unwrap())
    })
}

fn names(output: &Output) -> Vec<PathBuf> {
    output.documents().iter().map(NamedDocument::name).collect()
}

/// The saved job of this name, which must be `built` and be written back as it was.
fn saved<Job: DeserializeOwned + Serialize + PartialEq + std::fmt::Debug>(name: &str, built: Job) -> Job {
    let all: Value = serde_json::from_str(include_str!("../fixtures/jobs-1/jobs.json")).unwrap();
    assert_eq!(serde_json::from_value::<Job>(all[name].clone()).unwrap(), built);
    assert_eq!(serde_json::from_value::<Job>(serde_json::to_value(&built).unwrap()).unwrap(), built);
    built
}

#[test]
fn each_saved_job_is_the_one_that_its_builder_makes_and_runs() {
    let files = fixtures();
    let context = Context::default().files(&files);
    let page = PageSetup::new()
        .paper(Paper::Letter)
        .language(Language::Swahili)
        .large_print(true)
        .no_jare(NoJare::SecondPlayer)
        .title("Wiki 3")
        .theme("theme.yaml")
        .wording("wording.yaml");
    let kit = KitJob::new(Game::Shax)
        .page(page)
        .piece(Length::from_mm(20.0))
        .shape(PieceShape::Square)
        .no_labels(true)
        .copies(2);
    let laser = KitJob::new(Game::Shisima)
        .board_size("20cm".parse::<Length>().unwrap())
        .board_only(true)
        .laser(true)
        .cut_colour("blue".parse::<Colour>().unwrap())
        .engrave_colour("#0f0".parse::<Colour>().unwrap());
    let sheets =
        SheetOptions::new().per_page(PerPage::Two).hints(true).handout(true).duplex(true).full_key(true);
    let class = PuzzlesJob::new(Game::Shisima)
        .sheets(sheets)
        .seed(7)
        .kind(Kind::WinIn(1))
        .count(2)
        .level(Level::Easy)
        .exclude("pupils.yaml")
        .allow_copies(true)
        .pupils(vec!["Amina".into(), "José".into()]);
    let figure = DiagramJob::new(Game::Shax)
        .position(WIN_IN_1)
        .arrow("g4-g1")
        .ring("a1")
        .cross("d2")
        .letter("c3=A")
        .outline("a1-g1")
        .mirror("d7")
        .last_move("f6-f4")
        .caption("A jare")
        .show(Show::Turn)
        .bottom(Side::White)
        .size("300px".parse::<Size>().unwrap())
        .no_labels(true);
    let record = DiagramJob::new(Game::Shax).record("game.txt");
    for (output, expected) in [
        (saved("kit", kit).run(&context), &["shax-kit.pdf"][..]),
        (saved("laser", laser).run(&context), &["shisima-laser.svg"]),
        (saved("class", class).run(&context), &["shisima-puzzles.pdf", "shisima-puzzles-answers.pdf"]),
        (
            saved("versions", PuzzlesJob::new(Game::Shax).versions(2)).run(&context),
            &["shax-puzzles.pdf", "shax-puzzles-answers.pdf"],
        ),
        (
            saved("booklet", PrintJob::new("saved.yaml").sheets(SheetOptions::new().booklet(true)))
                .run(&context),
            &["saved.pdf"],
        ),
        (
            saved("lesson", LessonJob::new("lesson.yaml").seed(3).answers(Answers::End)).run(&context),
            &["lesson.pdf"],
        ),
        (saved("figure", figure).run(&context), &["shax-diagram.svg"]),
        (saved("after", record.clone().after(1)).run(&context), &["shax-diagram.svg"]),
        (saved("strip", record.clone().moves("all").strip(true)).run(&context), &["shax-diagram.svg"]),
        (saved("replay", record.replay(true)).run(&context), &["shax-diagram.html"]),
        (
            saved("figures", FigureListJob::new("figures.yaml")).run(&context),
            &["figures-1.svg", "figures-2.svg", "figures-3.svg"],
        ),
    ] {
        let output = output.unwrap();
        assert_eq!(names(&output), expected.iter().map(PathBuf::from).collect::<Vec<_>>());
        for document in output.documents() {
            let opening: &[u8] = match document.name().extension().unwrap().to_str().unwrap() {
                "pdf" => b"%PDF",
                "svg" => b"<svg",
                _ => b"<!doctype html>",
            };
            assert!(document.to_bytes().unwrap().starts_with(opening));
        }
    }
    assert_eq!(
        saved("analyse", AnalyseJob::new(Game::Shax, "game.txt")).run(&context).unwrap().moves()[0].number,
        1
    );
    assert_eq!(saved("build", BuildTablesJob::new().pieces(7)).needs(&context).unwrap().tables, 3);
    assert!(saved("check", CheckTablesJob::new().samples(5).seed(2)).run(&context).is_err());
    let (resumed, _) = saved("play", PlayJob::new(Game::Shax).record("game.txt")).run(&context).unwrap();
    assert_eq!(resumed.ending(), Some(Ending::Resigned(Side::White)));
    assert_eq!(
        saved("verify", VerifyJob::new("saved.yaml")).run(&context).unwrap().set().puzzles().len(),
        20
    );
    assert_eq!(
        saved("names", ClassListJob::new("class.csv").name_column("First name"))
            .run(&context)
            .unwrap()
            .pupils(),
        ["Amina".into(), "José".into()]
    );
    let report = saved("solve", SolveJob::new(Game::Shax).position(WIN_IN_1).within(2).irmaan(true))
        .run(&context)
        .unwrap();
    assert_eq!(report.solution().win_in, Some(1));
    assert_eq!(
        serde_json::from_str::<Value>(&report.to_json()).unwrap(),
        serde_json::to_value(&report).unwrap()
    );
}

#[test]
fn a_saved_job_is_checked_as_strictly_as_flags_are() {
    let read = |job: Value| serde_json::from_value::<KitJob>(job).unwrap_err().to_string();
    assert!(read(json!({"format": 2, "game": "shax"})).contains("format 2"));
    assert!(read(json!({"game": "shax", "copys": 2})).contains("unknown field `copys`"));
    assert!(read(json!({"game": "shaks"})).contains("did you mean `shax`"));
    assert!(read(json!({"copies": 2})).contains("missing field `game`"));

    let context = Context::default();
    let kit = KitJob::new(Game::Shax);
    let puzzles = PuzzlesJob::new(Game::Shax);
    let diagram = DiagramJob::new(Game::Shax);
    for (output, expected) in [
        (kit.clone().copies(0).run(&context), "no copies"),
        (kit.clone().piece(Length::from_mm(f32::NAN)).run(&context), "outside the limits"),
        (
            kit.clone().piece(Length::from_mm(40.0)).board_size(Length::from_mm(200.0)).run(&context),
            "would touch",
        ),
        (kit.laser(true).page(PageSetup::new().theme("colour")).run(&context), "two colours"),
        (puzzles.clone().count(0).run(&context), "no puzzles"),
        (puzzles.clone().count(usize::MAX).versions(2).run(&context), "limit of 6000"),
        (puzzles.clone().count(1).versions(1001).run(&context), "limit of 1000"),
        (puzzles.clone().versions(2).pupils(vec!["Amina".into()]).run(&context), "different sheet already"),
        (puzzles.sheets(SheetOptions::new().booklet(true).duplex(true)).run(&context), "booklet"),
        (diagram.clone().replay(true).run(&context), "plays the moves of a game"),
        (diagram.clone().after(1).run(&context), "no game"),
        (diagram.clone().strip(true).run(&context), "chosen moves"),
        (diagram.clone().record("shax-game").position("start").run(&context), "its own positions"),
        (diagram.record("shax-game").moves("1").ring("2:a1").run(&context), "not one of those drawn"),
    ] {
        let error = output.map(drop).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Input
                && error.message().contains(expected)
                && error.remedy().is_some(),
            "{error}"
        );
    }
}

#[test]
fn an_error_has_its_place_and_remedy_as_data() {
    let files = MemoryFiles::new()
        .with("game.txt", "d2\nf4 d2")
        .with("bad.yaml", "puzzles: [{game: shisima, kind: win-in-1, position: start}]");
    let context = Context::default().files(&files);
    let error = DiagramJob::new(Game::Shax).record("game.txt").run(&context).unwrap_err();
    assert_eq!(error.places(), [Place::File("game.txt".into()), Place::Line(2), Place::Move(3)]);

    let error = PuzzlesJob::new(Game::Shax).kind("win-in-7").level(Level::Easy).run(&context).unwrap_err();
    let remedy = error.remedy().unwrap();
    assert_eq!(remedy.settings().collect::<Vec<_>>(), [Setting::Level, Setting::Kind]);
    assert_eq!(remedy.worded(|setting| setting.name().to_uppercase()), "relax LEVEL, or choose another KIND");
    assert!(!error.to_string().contains("--"));

    let error = PrintJob::new("bad.yaml").run(&context).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsound);
    assert!(matches!(error.details()[0].places(), [Place::File(_), Place::Puzzle { number: 1, .. }]));
}

#[test]
fn progress_counts_every_step_of_each_stage() {
    let seen = Mutex::new(Vec::new());
    let note = |progress: Progress| {
        seen.lock().unwrap().push((progress.stage, progress.done, progress.total));
        ControlFlow::Continue(())
    };
    PuzzlesJob::new(Game::Shax).count(2).versions(3).run(&Context::default().on_progress(&note)).unwrap();
    let mut seen = seen.into_inner().unwrap();
    seen[..7].sort_by_key(|&(_, done, _)| done);
    let finding = (0..=6).map(|done| (Stage::Finding, done, 6));
    assert_eq!(seen, finding.chain((0..=3).map(|done| (Stage::LayingOut, done, 3))).collect::<Vec<_>>());
}

#[test]
fn every_job_can_be_cancelled_at_every_report() {
    type Run<'a> = &'a dyn Fn(&Context<'_>) -> Option<Error>;
    let jobs: [Run<'_>; 9] = [
        &|context| PuzzlesJob::new(Game::Shax).count(3).run(context).err(),
        &|context| PuzzlesJob::new(Game::Shisima).count(2).versions(2).run(context).err(),
        &|context| PrintJob::new("shax-oodan").run(context).err(),
        &|context| VerifyJob::new("shisima-defend").run(context).err(),
        &|context| LessonJob::new("shax-first").run(context).err(),
        &|context| KitJob::new(Game::Shisima).run(context).err(),
        &|context| DiagramJob::new(Game::Shax).run(context).err(),
        &|context| FigureListJob::new("article").run(context).err(),
        &|context| SolveJob::new(Game::Shax).run(context).err(),
    ];
    for (index, job) in jobs.into_iter().enumerate() {
        for allowed in 0.. {
            let reports = Mutex::new(0);
            let cancel = |_| {
                let mut reports = reports.lock().unwrap();
                *reports += 1;
                if *reports > allowed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let error = job(&Context::default().on_progress(&cancel));
            if *reports.lock().unwrap() <= allowed {
                assert!(error.is_none() && allowed >= 2, "job {index}: {error:?}");
                break;
            }
            assert_eq!(
                error.map(|error| error.kind()),
                Some(ErrorKind::Interrupted),
                "job {index}, report {allowed}"
            );
        }
    }
}

#[test]
fn a_failed_job_leaves_no_mark_on_the_next() {
    let context = Context::default();
    let job = PuzzlesJob::new(Game::Shisima);
    let bytes = || job.run(&context).unwrap().documents()[0].to_bytes().unwrap();
    let before = bytes();
    let error = job.clone().page(PageSetup::new().title("漢")).run(&context).unwrap_err();
    assert_eq!(error.remedy().unwrap().settings().collect::<Vec<_>>(), [Setting::Font]);
    assert!(bytes() == before);
}

#[test]
fn a_set_that_is_read_and_saved_is_the_same_file() {
    for set in Shelf::Sets.list().unwrap() {
        let (_comment, file) = set.text.split_once('\n').unwrap();
        let read = VerifyJob::new(set.name).run(&Context::default()).unwrap().set().clone();
        assert!(read.description.is_some() && read.description == set.description);
        assert_eq!(read.to_yaml(), file);
    }
}

fn progress_of(job: impl Fn(&Context<'_>) -> bool) -> (bool, Vec<(usize, usize)>) {
    let reports = std::sync::Mutex::new(Vec::new());
    let note = |progress: pebblepress::Progress| {
        reports.lock().unwrap().push((progress.done, progress.total));
        std::ops::ControlFlow::Continue(())
    };
    (job(&Context::default().on_progress(&note)), reports.into_inner().unwrap())
}

#[test]
fn too_many_pages_are_refused_before_any_work() {
    let one = SheetOptions::new().per_page(pebblepress::PerPage::One);
    let job = PuzzlesJob::new(Game::Shax);
    for job in [
        job.clone().count(3001).sheets(one.clone()),
        job.clone().versions(1000).count(3).sheets(one.hints(true)),
        job.count(1501).sheets(SheetOptions::new().slides(true)),
    ] {
        let is_refused =
            |context: &Context<'_>| job.run(context).is_err_and(|error| error.message().contains("pages"));
        assert_eq!(progress_of(is_refused), (true, Vec::new()));
    }
}

#[test]
fn a_gif_reports_each_picture() {
    let job = DiagramJob::new(Game::Shisima).record("shisima-game").moves("1-2").animation(true);
    let (is_made, reports) = progress_of(|context| job.run(context).is_ok());
    let total = reports[0].1;
    assert!(is_made && total > 2);
    assert_eq!(reports, Vec::from_iter((0..=total).map(|done| (done, total))));
}
