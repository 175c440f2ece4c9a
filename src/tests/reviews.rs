//! Why a game turned, and the lines that show it.

use super::*;
use crate::search::tables::Tables;
use crate::search::{Judge, LineFinder, Value};
use crate::{AnalyseJob, Markup, Match, MemoryFiles, SolveJob};

#[test]
fn every_move_of_a_line_keeps_its_value_and_a_won_one_ends() {
    let none = Tables::NONE;
    let mut judge = Judge::without_search(&none);
    let record = read_record(Position::start(Game::Shax), &load_game("shax-game").unwrap()).unwrap();
    for start in [0, 5, 6, 9, 10].map(|moves| record.after(moves)) {
        let value = judge.value(&start).unwrap().unwrap();
        let line = LineFinder::new(&none).line(&start, value, 24 - start.pieces_on_the_board()).unwrap();
        let mut position = start;
        for played in line {
            position = position.play(played).unwrap();
            let now = judge.value(&position).unwrap().unwrap();
            assert_eq!(if position.turn() == start.turn() { now } else { now.reversed() }, value);
        }
        assert!(position.empty().is_empty());
    }
    for (after, within) in [(30, 3), (44, 1)] {
        let report = SolveJob::new(Game::Shax)
            .record("shax-game")
            .after(after)
            .within(within)
            .run(&Context::default())
            .unwrap();
        let solution = report.solution();
        let end =
            solution.line.iter().fold(report.position(), |position, &played| position.play(played).unwrap());
        assert_eq!(
            (solution.win_in, solution.best.len(), end.outcome()),
            (None, 0, Some(crate::Outcome::Win(Side::Black)))
        );
    }
    let start = SolveJob::new(Game::Shax).run(&Context::default()).unwrap();
    assert!(
        start.solution().line.len() >= 24
            && start.to_string().contains("The rest of it needs the table of 22")
    );
    assert_eq!(start.result(), Some(Value::Win));
}

#[test]
fn a_turning_point_has_its_punishment_a_better_line_and_any_idea() {
    let files =
        MemoryFiles::new().with("game.txt", "a1 {My **own** words.} b6! d2? (b4 {instead}) f2 b2 f6 d1");
    let job = AnalyseJob::new(Game::Shax, "game.txt").markup(Markup::Markdown);
    let analysis = job.run(&Context::default().files(&files)).unwrap();
    let (number, comment) = &analysis.turning_points()[0];
    assert!(
        *number == 3
            && comment.contains(" with 4. ")
            && comment.contains("Better was 3. b4. Play may go 3. b4 4. "),
        "{comment}"
    );
    assert!(
        analysis
            .summary()
            .starts_with("Against best play, White was lost from the first move. After move 3, ")
    );
    let article = String::from_utf8(analysis.pages().unwrap().documents()[0].to_bytes().unwrap()).unwrap();
    for kept in ["My **own** words.", "2. b6! 3. d2?**", r"> 3\. b4 instead", "Played: 3. d2? Better: 3. b4!"]
    {
        assert!(article.contains(kept), "{kept}: {article}");
    }
    let files = MemoryFiles::new().with("short.txt", "D-O H-G O-D resign");
    let short = AnalyseJob::new(Game::Shisima, "short.txt").run(&Context::default().files(&files)).unwrap();
    assert!(short.summary().ends_with("After move 2, it was a draw. After move 3, White stood to win."));
    let shisima =
        AnalyseJob::new(Game::Shisima, "shisima-game").run(&Context::default()).unwrap().to_string();
    assert!(
        shisima.contains("White wins with 2. B-C. The move threatens nothing yet")
            && shisima.contains("on move 12."),
        "{shisima}"
    );
}

#[test]
fn a_hint_says_what_the_move_does_and_how_play_may_go() {
    let hint = |text: &str| {
        Match::new(Position::parse(Game::Shax, text).unwrap()).hint().unwrap().unwrap().to_string()
    };
    let quiet = hint("black: d2; white: b6; turn: black; phase: placing");
    assert!(quiet.contains(" line") || quiet.contains("It builds on"), "{quiet}");
    assert!(quiet.contains("Play may go 1. "), "{quiet}");
    let fork = hint("black: a1 a4 b6 c5 d3; white: b2 c4 f6 g7; turn: white; phase: placing");
    assert!(fork.starts_with("Try a7. It is the only move that wins. One move does two jobs"), "{fork}");
}
