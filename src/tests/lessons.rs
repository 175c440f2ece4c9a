//! Works out each count and claim in the lessons with the engine, and finds it in the lesson's text.

use std::collections::BTreeSet;

use super::*;
use crate::game::{Board, Form, Game, Move, Outcome, Point, Points, Position, Setup, Side, joined};
use crate::search::{Verdict, irmaans, reachable, solve, verdict};

struct Text(&'static str, Game);

impl Text {
    fn of(name: &str) -> Self {
        let game = name.split('-').next().unwrap().parse().unwrap();
        Self(crate::input::choose("lesson", name, built_in::LESSONS).unwrap(), game)
    }

    fn says(&self, claim: impl AsRef<str>) {
        assert!(self.0.contains(claim.as_ref()), "the lesson does not say `{}`", claim.as_ref());
    }

    /// A position that the lesson shows, with Black to move unless it says otherwise.
    fn shows(&self, text: &str) -> Position {
        let setup = self.setup(text);
        Setup { turn: setup.turn.or(Some(Side::Black)), ..setup }.validate().unwrap()
    }

    fn setup(&self, text: &str) -> Setup {
        self.says(format!("position: \"{text}\""));
        Setup::parse(self.1, text).unwrap()
    }

    /// The positions that carry these captions.
    fn captioned(&self, captions: &[&str]) -> Vec<Setup> {
        let find = |caption: &&str| {
            self.0
                .lines()
                .find(|line| line.contains(&format!("caption: \"{caption}")))
                .unwrap()
                .split('"')
                .nth(1)
                .unwrap()
        };
        captions.iter().map(find).map(|text| self.setup(text)).collect()
    }

    fn black_has_a_line(&self, captions: &[&str]) -> Vec<bool> {
        self.captioned(captions)
            .iter()
            .map(|setup| self.1.board().has_line(setup.pieces(Side::Black)))
            .collect()
    }
}

fn play(position: Position, moves: &str) -> Position {
    read_record(position, moves).unwrap().current()
}

fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    press(Paper::A4, Language::English, false).list(crate::wording::Key::And, items)
}

fn best(position: &Position) -> (Option<u8>, String) {
    let solution = solve(position, 6).unwrap();
    (solution.win_in, joined(Move::distinct(&solution.best), " or "))
}

fn point(game: Game, name: &str) -> Point {
    Point::parse(game, name).unwrap()
}

/// Every arrangement of Shisima's pieces, as Black's and White's.
fn arrangements() -> Vec<Setup> {
    let black_to_move: std::collections::BTreeMap<_, _> =
        reachable().into_iter().map(|p| (Side::BOTH.map(|side| p.pieces(side).0), Setup::from(p))).collect();
    black_to_move.into_values().collect()
}

#[test]
fn every_lesson_has_all_its_parts_and_fills_its_time() {
    for (name, text) in built_in::LESSONS {
        let lesson = Text::of(name);
        for heading in [
            "Aim",
            "Materials",
            "Timings",
            "Key questions",
            "Usual mistakes",
            "Support",
            "Extension",
            "Where the game comes from",
            "Before you go",
        ] {
            lesson.says(format!("heading: \"{heading}\""));
        }
        let minutes = text
            .split("{minutes: ")
            .skip(1)
            .map(|rest| rest.split(',').next().unwrap().parse::<u32>().unwrap());
        assert_eq!(minutes.sum::<u32>(), 45);
        assert_eq!(
            text.matches("- question:").count() + text.matches("\nhomework:").count(),
            text.matches("  answer: ").count()
        );
    }
}

#[test]
fn shisima_first() {
    let (lesson, board, start) =
        (Text::of("shisima-first"), Game::Shisima.board(), Position::start(Game::Shisima));
    lesson.says(format!(
        "{} lines lead to it. {} insects are black",
        board.neighbours(Point::CENTRE).len(),
        start.count(Side::Black)
    ));
    assert_eq!(lesson.black_has_a_line(&["a ", "b ", "c ", "d "]), [true, false, true, false]);
    lesson.says("a and c are straight rows. b and d are bent.");
    let shown = lesson.captioned(&["a ", "c "]);
    let others = board
        .lines
        .iter()
        .filter(|&&line| shown.iter().all(|setup| setup.pieces(Side::Black) != Points::from_iter(line)));
    lesson.says(format!(
        "{}. There are {} rows in all",
        joined(others.map(|line| joined(line, " ")), " or "),
        board.lines.len()
    ));
    assert!(board.lines.iter().all(|line| line[1] == Point::CENTRE));
    assert_eq!(
        lesson.shows("black: B G O; white: C E H; turn: black").owner(Point::CENTRE),
        Some(Side::Black)
    );
    assert!(!board.has_line(lesson.shows("black: D E O; white: A B G").pieces(Side::Black)));
    lesson.says(format!("Black has from the start. ({}.)", start.moves().len()));
}

#[test]
fn shisima_symmetry() {
    let (lesson, start) = (Text::of("shisima-symmetry"), Position::start(Game::Shisima));
    let fixed = |symmetry: usize| {
        start
            .board()
            .points
            .into_iter()
            .filter(|p| start.board().image((*p).into(), symmetry) == (*p).into() && *p != Point::CENTRE)
            .collect::<Points>()
    };
    let (turns, mirrors) = (0..8, 8..Board::SYMMETRIES);
    let through_points = mirrors.clone().filter(|&mirror| fixed(mirror).len() == 2).count();
    lesson.says(format!(
        "{} mirror lines: {through_points} pass through opposite points, and {} through",
        mirrors.len(),
        mirrors.len() - through_points
    ));
    lesson.says(format!(
        "{} degrees, an eighth of a full turn. It matches {} times",
        360 / turns.len(),
        turns.len()
    ));
    let keeping: Vec<usize> =
        (1..Board::SYMMETRIES).filter(|&symmetry| start.image(symmetry) == start).collect();
    assert_eq!(keeping.iter().map(|&symmetry| fixed(symmetry).to_string()).collect::<Vec<_>>(), ["A E"]);
    lesson.says(format!("The {} first moves are {}.", start.moves().len(), listed(start.sorted_moves())));
    for (one, other) in [("D-C", "F-G"), ("D-O", "F-O"), ("E-O", "E-O")] {
        assert_eq!(play(start, one).image(keeping[0]), play(start, other));
    }
    lesson.says(format!(
        "makes {} different first moves",
        start.successors().map(|(_, next)| next.class()).collect::<BTreeSet<_>>().len()
    ));

    let cards: Vec<Position> = lesson
        .captioned(&["**Board P", "**Board Q", "**Board R", "**Board S", "**Board T", "**Board U"])
        .iter()
        .map(|setup| Setup { turn: Some(Side::Black), ..*setup }.validate().unwrap())
        .collect();
    let ways = |a: usize, b: usize| {
        (0..Board::SYMMETRIES).filter(|&symmetry| cards[a].image(symmetry) == cards[b]).collect::<Vec<_>>()
    };
    assert_eq!(cards.iter().map(Position::class).collect::<BTreeSet<_>>().len(), 3);
    assert_eq!((ways(0, 4), ways(0, 1)), (vec![2], vec![]));
    assert_eq!(cards[0].pieces(Side::Black), cards[1].pieces(Side::Black));
    for (a, b, axis) in [(1, 3, "A E"), (2, 5, "C G")] {
        assert_eq!(
            ways(a, b).into_iter().map(|symmetry| fixed(symmetry).to_string()).collect::<Vec<_>>(),
            [axis]
        );
    }
    lesson.says("P and T: a quarter turn clockwise takes P to T. Q and S: the mirror line through A and E. R and U: the mirror line through C and G.");

    let exit = lesson.shows("black: D G O; white: A E H; turn: black");
    assert_eq!((best(&exit), best(&exit.image(4))), ((Some(1), "D-C".into()), (Some(1), "H-G".into())));
    lesson.says(format!(
        "Black is on {}, and wins with H-G",
        listed(exit.image(4).pieces(Side::Black).sorted())
    ));
    let image =
        |setup: &Setup, symmetry| Side::BOTH.map(|side| start.board().image(setup.pieces(side), symmetry).0);
    let classes: BTreeSet<_> = arrangements()
        .iter()
        .map(|setup| (0..Board::SYMMETRIES).map(|symmetry| image(setup, symmetry)).min())
        .collect();
    lesson.says(format!(
        "to {} different ones. Why is that more than 1,680 ÷ 16 = {}?",
        classes.len(),
        arrangements().len() / 16
    ));
}

#[test]
fn shisima_backwards() {
    let (lesson, start) = (Text::of("shisima-backwards"), Position::start(Game::Shisima));
    let all = arrangements();
    assert_eq!(
        (all.len(), all.iter().map(|setup| setup.pieces(Side::Black).0).collect::<BTreeSet<_>>().len()),
        (1680, 84)
    );
    lesson.says("84 × 20 = 1,680");
    lesson.says(format!(
        "4 × 20 = {}",
        all.iter().filter(|setup| start.board().has_line(setup.pieces(Side::Black))).count()
    ));

    let (lost, won) = (
        lesson.shows("black: G H O; white: A B F; turn: black"),
        lesson.shows("black: G H O; white: A C F; turn: white"),
    );
    lesson.says(format!("Black has only {}. After each, A-O", listed(lost.sorted_moves())));
    assert!(
        lost.successors().all(|(_, next)| play(next, "A-O").outcome() == Some(Outcome::Win(Side::White)))
    );
    assert_eq!((best(&won), play(won, "C-B")), ((Some(2), "C-B".into()), lost));

    let game = "D-O B-C O-D H-G E-O A-B D-E";
    for (more, letter, moves, answer) in
        [(" C-D O-A B-O A-B", "a", 1, "D-C or G-H"), (" C-D O-A", "b", 2, "B-O or D-O"), ("", "c", 3, "C-D")]
    {
        lesson.says(format!("{game}{more}\", caption: \"{letter}. Win in {moves}\""));
        lesson.says(format!("{letter}: {answer}"));
        assert_eq!(best(&play(start, &format!("{game}{more}"))), (Some(moves), answer.into()));
    }
    let squeezed = play(start, &format!("{game} C-D"));
    assert_eq!(joined(squeezed.sorted_moves(), " "), "O-A O-C O-H");
    for (_, after) in squeezed.successors() {
        let solution = solve(&after, 2).unwrap();
        assert!(
            solution.win_in == Some(2) && solution.best.iter().any(|m| m.target() == Some(Point::CENTRE))
        );
    }

    let results: Vec<_> = start
        .sorted_moves()
        .into_iter()
        .map(|first| (first.to_string(), verdict(&start.after(first))))
        .collect();
    assert_eq!(
        results
            .iter()
            .filter(|(_, result)| *result == Verdict::Win(6))
            .map(|(first, _)| first)
            .collect::<Vec<_>>(),
        ["D-O", "F-O"]
    );
    lesson.says(format!(
        "White wins in 6. The other {} first moves keep the draw",
        results.iter().filter(|(_, result)| *result == Verdict::Draw).count()
    ));
    assert_eq!(best(&play(start, "D-O")), (Some(6), "B-C".into()));

    let quick: Vec<Position> = reachable()
        .into_iter()
        .filter(|p| p.turn() == Side::White && verdict(p) == Verdict::Win(1))
        .collect();
    let from_the_centre = quick.iter().filter(|p| p.owner(Point::CENTRE) == Some(Side::White)).count();
    lesson.says(format!("Of the {} arrangements in which White wins in 1, White is already on the centre in {from_the_centre}.", quick.len()));
    assert_eq!(best(&lesson.shows("black: A C H; white: B E O; turn: white")), (Some(1), "E-F".into()));
}

#[test]
fn shax_first() {
    let (lesson, board) = (Text::of("shax-first"), Game::Shax.board());
    let on_squares = board.lines.iter().filter(|line| line[0].ring() == line[2].ring()).count();
    lesson.says(format!(
        "{on_squares} lines are on the squares and {} join them: {} in all",
        board.lines.len() - on_squares,
        board.lines.len()
    ));
    assert!(
        board.points.len() == 24
            && board
                .points
                .into_iter()
                .all(|p| board.lines.iter().filter(|line| line.contains(&p)).count() == 2)
    );
    assert_eq!(lesson.black_has_a_line(&["a ", "b ", "c ", "d "]), [true, false, false, true]);
    lesson.says("a and d are jares");
    let fork = play(Position::start(Game::Shax), "a7 c5 g1 e3 a1");
    lesson.says(format!(
        "on a7 and g1, place on a1. It threatens {}.",
        listed(fork.threats(Side::Black).sorted())
    ));
    let placing = lesson.shows("black: a7 d1 d2; white: c3 f4; turn: white; phase: placing");
    assert!(placing.threats(Side::White).is_empty());
    lesson.says(format!("On {}. Otherwise", placing.threats(Side::Black)));
    let game = read_record(Position::start(Game::Shax), &load_game("shax-game").unwrap()).unwrap();
    let jares = game.after(30).shuttle_jares(game.turns[30].played.slide().unwrap());
    lesson.says(format!(
        "Black has closed {}. Sliding back to c4 closes {}.",
        joined(jares[0], " "),
        joined(jares[1], " ")
    ));
    assert_eq!(
        play(lesson.shows("black: a1 c5 g1 f6; white: a7 b4 e3 g4; turn: black"), "a1-d1").count(Side::White),
        4
    );
}

#[test]
fn shax_irmaan() {
    let (lesson, board) = (Text::of("shax-irmaan"), Game::Shax.board());
    let closed = lesson.shows("black: b2 d2 f2 e5; white: a1 b4 c5 d1 g7; turn: black");
    assert_eq!(joined(closed.shuttles().iter().map(|(slide, _)| slide), " "), "d2-d3 f2-f4");
    assert!(play(closed, "f2-f4").successors().all(
        |(reply, next)| reply.taken().is_none() && next.threats(Side::Black).has(point(Game::Shax, "f2"))
    ));
    assert!(play(closed, "d2-d3 d1-d2").threats(Side::Black).is_empty());
    lesson.says("f2-f4 is safe");

    let running = lesson.shows("black: a1 b2 d2 f2 g1; white: a7 c5 d3 e3 g4; turn: black");
    assert!(
        irmaans(&running)
            .unwrap()
            .iter()
            .any(|irmaan| irmaan.slide.to_string() == "d2-d1" && irmaan.form == Form::Running)
    );
    for taken in ["a7", "c5", "e3", "g4"] {
        assert_eq!(
            play(running, &format!("d2-d1x{taken} d3-d2")).owner(point(Game::Shax, "d2")),
            Some(Side::White)
        );
    }
    assert_eq!(
        ["d1", "d2"].map(|name| board.neighbours(point(Game::Shax, name)).to_string()),
        ["a1 d2 g1", "b2 d1 d3 f2"]
    );
    let after = play(running, "d2-d1xd3");
    assert!(
        after.threats(Side::White).is_empty()
            && after.successors().all(|(_, next)| next.threats(Side::White).is_empty())
    );
    assert_eq!(running.count(Side::Black), 5);

    let called = lesson.shows("black: a4 a7 d7; white: a1 b4 c5 d6 e4 g7; turn: white; called: yes");
    lesson.says(format!(
        "The pieces on {}:",
        listed(called.moves().iter().map(|m| m.slide().unwrap().from).collect::<BTreeSet<_>>())
    ));
    assert!(
        called.slides(Side::White).any(|slide| slide.to_string() == "e4-e5")
            && !joined(called.moves(), " ").contains("e4-e5")
    );

    let cases = play(lesson.shows("black: a7 b6 c5 e3 e5; white: c3 d3 e4; turn: black"), "b6-d6");
    lesson.says(format!("White has {} moves: {}.", cases.moves().len(), listed(cases.sorted_moves())));
    assert!(cases.successors().all(|(_, next)| best(&next).0 == Some(1) && best(&next).1.contains("d6-d5")));
}

#[test]
fn the_recorded_games_show_what_their_comments_say() {
    let game = read_record(Position::start(Game::Shax), &load_game("shax-game").unwrap()).unwrap();
    assert_eq!((game.after(10).first_jare(), game.after(11).first_jare()), (None, Some(Side::Black)));
    assert!(Side::BOTH.iter().all(|&side| game.start.board().has_line(game.after(24).pieces(side))));
    assert_eq!(
        (game.turns[27].played, game.current().outcome()),
        (Move::Call, Some(Outcome::Win(Side::Black)))
    );
    assert!(
        irmaans(&game.after(32)).unwrap().iter().any(|irmaan| irmaan.slide == game.turns[32].played.bare())
    );
    for (number, blocked) in [(4, Side::Black), (7, Side::White)] {
        assert!(game.after(number - 1).threats(blocked).has(game.turns[number - 1].played.target().unwrap()));
    }
    let game = read_record(Position::start(Game::Shisima), &load_game("shisima-game").unwrap()).unwrap();
    assert_eq!(
        solve(&game.after(1), 6).unwrap().line,
        game.turns[1..].iter().map(|turn| turn.played).collect::<Vec<_>>()
    );
    assert!(game.after(4).threats(Side::White).has(Point::CENTRE));
}

/// The rules that pupils are led to in the lessons on threats, on two moves and on defending.
#[test]
fn shisimas_general_claims_hold_in_every_position() {
    let board = Game::Shisima.board();
    let centre = Point::CENTRE;
    let has_opposites = |pieces: Points| board.completes(pieces - centre, centre);
    for position in reachable().into_iter().filter(|position| position.outcome().is_none()) {
        let enemy = position.turn().other();
        let threats = position.threats(enemy);
        let allows_a_row = |next: &Position| next.outcome().is_none() && !next.threats(enemy).is_empty();
        let can_stop =
            position.successors().any(|(_, next)| !allows_a_row(&next) && next.outcome().is_none());
        assert!(threats.len() <= 2 && !position.moves().is_empty());
        if threats.has(centre) {
            assert!(
                threats.len() == 1
                    && position.moves().iter().filter(|m| m.target() == Some(centre)).count() == 3
            );
        } else if let Some(point) = threats.into_iter().next() {
            let is_next_to_it = !(board.neighbours(point) & position.pieces(position.turn())).is_empty();
            assert_eq!(position.owner(centre), Some(enemy));
            assert_eq!(can_stop, threats.len() == 1 && is_next_to_it);
        }
        for (played, next) in
            position.successors().filter(|(played, _)| played.slide().unwrap().from == centre)
        {
            assert_eq!(allows_a_row(&next), has_opposites(position.pieces(enemy)), "{position} {played}");
        }
        let wins = position.successors().filter(|(_, next)| next.outcome().is_some()).count();
        match position.owner(centre) {
            None => assert_eq!(wins, usize::from(has_opposites(position.pieces(position.turn())))),
            Some(side) => assert!(wins <= if side == enemy { 0 } else { 2 }),
        }
    }
    let on_the_edge: BTreeSet<u64> = arrangements()
        .iter()
        .map(|setup| setup.pieces(Side::White))
        .filter(|&pieces| !pieces.has(centre) && has_opposites(pieces))
        .map(|pieces| pieces.0)
        .collect();
    Text::of("shisima-defending").says(format!("4 × 6 = {}.", on_the_edge.len()));
}

#[test]
fn shaxs_general_claims_hold_all_over_the_board() {
    let board = Game::Shax.board();
    let lines_through = |point: Point| {
        board.lines.iter().filter(move |line| line.contains(&point)).map(|&line| Points::from_iter(line))
    };
    for &(one, other) in &board.edges {
        let ends = Points::from(one) | other;
        let along = lines_through(one).find(|line| line.has_all(ends)).unwrap();
        let [there, back] = [one, other].map(|end| lines_through(end).find(|&line| line != along).unwrap());
        assert_eq!(((there | back) - ends).len() + 1, 5);
        assert_eq!((board.neighbours(one) | board.neighbours(other)) - there - back, along - ends);
    }
    Text::of("shax-first-irmaan").says(format!(
        "({}: each of the {} lines",
        board.edges.len(),
        board.lines.len()
    ));

    let ways_out = |&line: &[Point; 3]| -> usize {
        line.into_iter().map(|point| (board.neighbours(point) - Points::from_iter(line)).len()).sum()
    };
    for line in &board.lines {
        let joins_squares = line[0].ring() != line[2].ring();
        assert_eq!(ways_out(line), if joins_squares { 6 } else { [3, 4, 3][line[0].ring()] });
    }
    let most = board.points.into_iter().map(|point| board.neighbours(point).len()).max().unwrap();
    Text::of("shax-two-moves").says(format!("more than {most} neighbours, and 3 × {most} = {}", 3 * most));
}

#[test]
fn the_homework_answers_that_no_fact_gives_are_right() {
    let lesson = Text::of("shisima-symmetry");
    let setup = lesson.setup("black: B F; white: D H");
    let board = Game::Shisima.board();
    let image = |points: Points, symmetry: usize| board.image(points, symmetry);
    let keeps_it = |&symmetry: &usize| {
        Side::BOTH.iter().all(|&side| image(setup.pieces(side), symmetry) == setup.pieces(side))
    };
    let points_fixed = |symmetry: usize| {
        let is_fixed =
            |&point: &Point| image(Points::from_iter([point]), symmetry) == Points::from_iter([point]);
        joined(board.points.sorted().into_iter().filter(is_fixed), "")
    };
    let kept = BTreeSet::from_iter((1..Board::SYMMETRIES).filter(keeps_it).map(points_fixed));
    assert_eq!(Vec::from_iter(kept), ["BFO", "DHO", "O"]);
    lesson.says("2 mirror lines: through B and F, and through D and H. A half turn");
    Text::of("shisima-first").says(format!("{} rows. The 8 points", board.lines.len()));
}
