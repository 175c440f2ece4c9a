//! Works out every claim of "How to win at shax" again, and finds it in the guide's own words.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read, Seek};
use std::path::PathBuf;

use super::*;
use crate::game::{Point, Points, joined};
use crate::search::placing::full_boards;
use crate::search::tables::Tables;
use crate::search::{Judge, Value};

const CROSSINGS: &str = "d2 b4 d6 f4";
const MIDDLE_CORNERS: &str = "b2 b6 f6 f2";
const SIDES: &str = "d1 a4 d7 g4 d3 c4 d5 e4";
const FAR_CORNERS: &str = "a1 a7 g7 g1 c3 c5 e5 e3";
const ASLEEP: &str = "black: a4 b2 c3 c5 d2 e4 f2 f4 f6 g1 g4 g7; white: a1 a7 b4 b6 c4 d1 d3 d5 d6 d7 e3 e5; turn: black; first-jare: black";
const TWO_DOWN: &str = "black: b2 c3 d1 d2 e3 f2; white: a4 a7 b4 b6 d6 g1 g4 g7; turn: black";
const REMOVING_SECOND: &str = "black: a4 b4 b6 d3 d5 e4 e5 f2 f4 f6 g1 g7; white: a1 a7 b2 c3 c4 c5 d1 d2 d6 d7 g4; turn: white; first-jare: black";
/// Each with its letter and its kind.
const PUZZLES: [(&str, &str, &str); 4] = [
    ("A", "first-jare-in-3", "black: a1 a4 b6 c5 d3; white: b2 c4 f6 g7; turn: white; phase: placing"),
    (
        "B",
        "remove-1",
        "black: a1 b6 c3 d1 d2 d3 d5 d7 e5 f6 g1 g4; white: a4 a7 b2 b4 c4 c5 d6 e3 e4 f2 f4 g7; turn: black; first-jare: black",
    ),
    ("C", "hold-2", "black: a4 b6 c4 d7 e3 e4 e5 f6 g4; white: a1 a7 b4 d1 d3 d6 f4 g1; turn: white"),
    (
        "D",
        "take-in-3",
        "black: a4 b4 c4 d2 d5 e4 e5 f6 g4 g7; white: a1 b2 b6 c3 c5 d1 d6 e3 f4 g1; turn: black",
    ),
];
/// Of the full boards in order, every so many is in the sample of removals.
const SAMPLE_STEP: usize = 499;

fn assert_says(claims: &[String]) {
    let text = joined(load_game("shax-guide").unwrap().split_whitespace(), " ");
    let missing: Vec<&String> = claims.iter().filter(|claim| !text.contains(*claim)).collect();
    assert!(missing.is_empty(), "the guide does not say: {missing:#?}");
}

fn points(names: &str) -> Points {
    names.split(' ').map(|name| Point::parse(Game::Shax, name).unwrap()).collect()
}

fn record(text: &str) -> Record {
    read_record(Position::start(Game::Shax), text).unwrap()
}

fn model_game() -> Record {
    record(&load_game("shax-guide").unwrap())
}

fn moves_worth(judge: &mut Judge<'_>, position: &Position, value: Value) -> Vec<Move> {
    let each = judge.verdicts(position).unwrap().each;
    each.into_iter().filter(|(_, worth)| *worth == Some(value)).map(|(played, _)| played).collect()
}

fn winners(judge: &mut Judge<'_>, position: &Position) -> String {
    joined(moves_worth(judge, position, Value::Win), " ")
}

/// In how many ways a slide would make a jare on this point, if it were empty.
fn ways_in(own: Points, point: Point) -> usize {
    let board = Game::Shax.board();
    (board.neighbours(point) & own).into_iter().filter(|&from| board.completes(own - from, point)).count()
}

fn blockers(own: Points) -> Points {
    (Game::Shax.board().points - own).into_iter().filter(|&point| ways_in(own, point) > 0).collect()
}

fn percent(outcomes: impl IntoIterator<Item = bool>) -> f64 {
    let (so, all) = outcomes.into_iter().fold((0, 0), |(so, all), is_so| (so + u32::from(is_so), all + 1));
    100.0 * f64::from(so) / f64::from(all)
}

fn with_commas(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

/// The first remover's pieces, on each full board where they have a jare, with its value.
fn boards() -> Vec<(Points, Value)> {
    let board = Game::Shax.board();
    let all = board.points.sorted();
    let set = |word: u32| (0..24).filter(|bit| word >> bit & 1 == 1).map(|bit| all[bit]).collect::<Points>();
    let sets = (0..1_u32 << 24).filter(|word| word.count_ones() == 12).map(set);
    sets.filter(|&own| board.has_line(own)).map(|own| (own, full_boards::value(own.into()))).collect()
}

#[test]
fn the_openings() {
    let none = Tables::NONE;
    let mut judge = Judge::without_search(&none);
    let start = Position::start(Game::Shax);
    let mut seconds = Vec::new();
    let mut fewest = BTreeMap::new();
    let mut best_replies = BTreeMap::new();
    for (first, after) in start.successors() {
        let mut counts = Vec::new();
        for (reply, position) in after.successors() {
            seconds.extend(judge.verdicts(&position).unwrap().each);
            counts.push((moves_worth(&mut judge, &position, Value::Win).len(), reply.target().unwrap()));
        }
        let least = counts.iter().map(|(count, _)| *count).min().unwrap();
        let best: Points =
            counts.iter().filter(|(count, _)| *count == least).map(|(_, point)| *point).collect();
        assert!(least > 0 && !(best & points(MIDDLE_CORNERS)).is_empty(), "{first}");
        fewest.insert(first.to_string(), least);
        best_replies.insert(first.to_string(), joined((best & points(MIDDLE_CORNERS)).sorted(), " or "));
    }
    let on_a_crossing = record("d2 b6").current();
    let all_but_far_corners = on_a_crossing.empty() - points(FAR_CORNERS);
    assert_eq!(winners(&mut judge, &on_a_crossing), joined(all_but_far_corners.sorted(), " "));
    assert_says(&["d2", "b2", "a1"].map(|first| format!("Against {first}, take {}.", best_replies[first])));
    let kept = |sort: &str| {
        let there = seconds.iter().filter(|(played, _)| played.lands_on(points(sort)));
        percent(there.map(|(_, value)| *value == Some(Value::Win)))
    };
    assert_says(&[
        format!("you have {} or more winning second placements", fewest["d2"]),
        format!("can cut that to {}, and from a side to {}.", fewest["b2"], fewest["d1"]),
        format!("White can leave you only {}.", fewest["a1"]),
        format!("only {} still wins", winners(&mut judge, &record("a1 b6").current())),
        format!(
            "Black’s win {:.0}% of the time, and a middle corner {:.0}%.",
            kept(CROSSINGS),
            kept(MIDDLE_CORNERS)
        ),
        format!(
            "A side keeps it {:.0}% of the time, and a far corner only {:.0}%.",
            kept(SIDES),
            kept(FAR_CORNERS)
        ),
    ]);
}

#[test]
fn the_first_jare() {
    let none = Tables::NONE;
    let mut judge = Judge::without_search(&none);
    let mut positions = vec![Position::start(Game::Shax)];
    for _ in 0..6 {
        let mut seen = BTreeSet::new();
        let next = positions.iter().flat_map(Position::successors).map(|(_, next)| next);
        positions = next.filter(|next| seen.insert(next.class())).collect();
    }
    let mut kept = Vec::new();
    for position in positions.iter().filter(|position| position.first_jare().is_none()) {
        if judge.while_placing(position) == Value::Win {
            let jares = position.successors().filter(|(_, next)| next.first_jare().is_some());
            kept.extend(jares.map(|(played, _)| judge.placement_keeps(position, played, Value::Win)));
        }
    }
    let trap = record("a1 a4 c5 d1 d5 f4 e5 d2");
    assert_eq!([7, 8].map(|moves| judge.while_placing(&trap.after(moves))), [Value::Win, Value::Loss]);
    assert_eq!(record("a1 a4 c5 d1 d5 f4 d6").current().threats(Side::Black), points("d7 e5"));
    assert_says(&[
        format!("keeps the win {:.1}% of the time", percent(kept)),
        format!("on e5, loses. Only {} wins", winners(&mut judge, &trap.after(6))),
    ]);
}

#[test]
fn the_full_boards() {
    let board = Game::Shax.board();
    let boards = boards();
    let won = |is_counted: &dyn Fn(Points) -> bool| {
        percent(boards.iter().filter(|(own, _)| is_counted(*own)).map(|(_, value)| *value == Value::Win))
    };
    let (middle, far) = (points(CROSSINGS) | points(MIDDLE_CORNERS), points(FAR_CORNERS));
    let jares = |own: Points| board.full_lines(own).count();
    let aims = |own: Points| (blockers(own).len(), blockers(board.points - own).len());
    let lost = percent(boards.iter().map(|(_, value)| *value == Value::Loss));
    let [black, white] = Side::BOTH.map(|side| Position::parse(Game::Shax, ASLEEP).unwrap().pieces(side));
    assert_eq!(
        (jares(black), jares(white), blockers(black).len(), blockers(white)),
        (4, 1, 0, points("a4 c3 c5"))
    );
    assert_eq!(full_boards::value(black.into()), Value::Loss);
    assert_says(&[
        ASLEEP.into(),
        format!("all {} full boards", with_commas(boards.len())),
        format!("wins {:.0}% of them, and loses {lost:.0}%", won(&|_| true)),
        format!("the wins rise to {:.0}%", won(&|own| (own & middle).len() >= 6)),
        format!("they fall to {:.0}%", won(&|own| (own & middle).len() <= 2)),
        format!("or fewer, and you win {:.0}%", won(&|own| (own & far).len() <= 2)),
        format!("or more, and you win only {:.0}%", won(&|own| (own & far).len() >= 6)),
        format!(
            "wins {:.0}% of the boards, and with three or more, {:.0}%",
            won(&|own| jares(own) == 1),
            won(&|own| jares(own) >= 3)
        ),
        format!("the first remover wins {:.0}% of the time", won(&|own| matches!(aims(own), (2.., 0)))),
        format!("that falls to {:.0}%", won(&|own| matches!(aims(own), (0, 3..)))),
    ]);
}

#[test]
fn the_extra_pieces() {
    let shares = |mover: usize, other: usize| {
        let mut rows = include_str!("../../docs/solved-counts.tsv").lines();
        let row = rows.find_map(|row| row.strip_prefix(&format!("{mover}\t{other}\t"))).unwrap();
        let counts: Vec<f64> = row.split('\t').map(|count| count.parse().unwrap()).collect();
        [0, 1, 2].map(|result| 100.0 * counts[result] / counts.iter().sum::<f64>())
    };
    let ahead = |more: usize, fewer: usize| (shares(more, fewer)[0], shares(fewer, more)[2]);
    let [won, drawn, lost] = shares(7, 7);
    let two_down = Position::parse(Game::Shax, TWO_DOWN).unwrap();
    let solution = crate::solve(&two_down, 7).unwrap();
    assert_eq!(
        (solution.win_in, joined(solution.best, " ").as_str()),
        (Some(6), "d2-d3xa7 d2-d3xd6 d2-d3xg7")
    );
    assert_eq!(crate::irmaans(&two_down).unwrap()[0].slide.to_string(), "d2-d3");
    assert_eq!(two_down.threats(Side::White), points("d7"));
    assert_says(&[
        TWO_DOWN.into(),
        format!("wins {won:.0}% and loses {lost:.0}%. Only {drawn:.0}% are drawn"),
        format!(
            "seven you win {:.0}% of positions if it is your move, but only {:.0}%",
            ahead(8, 7).0,
            ahead(8, 7).1
        ),
        format!("six, you win {:.0}% with the move, and {:.0}% without", ahead(8, 6).0, ahead(8, 6).1),
        format!("nine, you win {:.0}% with the move, and {:.0}% without", ahead(11, 9).0, ahead(11, 9).1),
    ]);
}

fn puzzles() -> [(&'static str, Puzzle); 4] {
    PUZZLES.map(|(letter, kind, position)| {
        assert_says(&[position.into()]);
        (
            letter,
            Puzzle::prove(kind.parse().unwrap(), Position::parse(Game::Shax, position).unwrap()).unwrap(),
        )
    })
}

#[test]
fn the_puzzles() {
    assert_says(
        &puzzles().map(|(letter, puzzle)| format!("**{letter}: {}.**", joined(puzzle.answer(), " "))),
    );
}

#[test]
fn the_model_games_placing() {
    let none = Tables::NONE;
    let mut judge = Judge::without_search(&none);
    let game = model_game();
    assert!((0..=24).step_by(2).all(|moves| judge.value(&game.after(moves)).unwrap() == Some(Value::Win)));
    assert_eq!([10, 14].map(|moves| winners(&mut judge, &game.after(moves))), ["c3", "e4"]);
    assert_eq!(game.after(15).threats(Side::Black), points("e5 g4"));
    for moves in [5, 9, 11, 13] {
        assert_eq!(
            game.after(moves).threats(Side::Black).sorted(),
            [game.turns[moves].played.target().unwrap()]
        );
    }
    let variation = game.remarks(15).variations().next().unwrap();
    assert_eq!(judge.value(&variation.current()).unwrap(), Some(Value::Loss));
    let threatening = game.after(10).successors().filter(|(_, next)| !next.threats(Side::Black).is_empty());
    assert_eq!(threatening.count(), 4);
    assert_eq!(Game::Shax.board().full_lines(game.after(18).pieces(Side::White)).count(), 1);
    let black = game.after(24).pieces(Side::Black);
    assert_eq!((blockers(black), ways_in(black, points("g7").sorted()[0])), (points("a4 d3 f2 g7"), 2));
    let slides: Vec<Move> = game.turns[26..].iter().step_by(2).map(|turn| turn.played).collect();
    assert!(slides.len() == 9 && slides.iter().all(|slide| slide.capture().is_some()));
    assert!(
        crate::irmaans(&game.after(32)).unwrap().iter().any(|irmaan| irmaan.slide.to_string() == "a4-a7")
    );
    assert_eq!(game.outcome(), Some(crate::Outcome::Win(Side::Black)));
    assert_says(&[format!(
        "{} of the 20 placements lose",
        moves_worth(&mut judge, &game.after(4), Value::Loss).len()
    )]);
}

struct Folder(PathBuf);

impl crate::TableStore for Folder {
    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        Ok(Some(self.0.join(name).metadata()?.len()))
    }

    fn read(&self, name: &str, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut file = std::fs::File::open(self.0.join(name))?;
        file.seek(io::SeekFrom::Start(offset))?;
        file.read_exact(buffer)
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// If White threatens a jare: whether each of Black's captures leaves no such threat, and whether it wins.
fn captures_under_threat(judge: &mut Judge<'_>, position: &Position) -> Vec<(bool, bool)> {
    if position.threats(Side::White).is_empty() {
        return Vec::new();
    }
    let wins = moves_worth(judge, position, Value::Win);
    let captures = position.successors().filter(|(played, _)| played.capture().is_some());
    captures.map(|(played, next)| (next.threats(Side::White).is_empty(), wins.contains(&played))).collect()
}

#[test]
#[ignore = "needs all the tables, in PEBBLEPRESS_TABLES"]
fn the_removals_and_the_slides() {
    let tables =
        Tables::new(Folder(std::env::var_os("PEBBLEPRESS_TABLES").expect("set PEBBLEPRESS_TABLES").into()));
    let mut judge = Judge::without_search(&tables);
    let board = Game::Shax.board();
    let mut sample: Vec<(Points, Points)> = Vec::new();
    // Whether each reply to a blocker's removal takes a blocker, leaves no capture, and wins, where some reply wins.
    let mut replies: Vec<[bool; 3]> = Vec::new();
    let mut captures: Vec<(bool, bool)> = Vec::new();
    for (own, _) in boards().into_iter().step_by(SAMPLE_STEP).filter(|(_, value)| *value == Value::Win) {
        let [black, white] = [own, board.points - own].map(|pieces| joined(pieces, " "));
        let position = Position::parse(
            Game::Shax,
            &format!("black: {black}; white: {white}; turn: black; first-jare: black"),
        );
        let position = position.unwrap();
        let winning = moves_worth(&mut judge, &position, Value::Win);
        for blocker in blockers(own) {
            let second = position.after(Move::Remove(blocker));
            let wins = moves_worth(&mut judge, &second, Value::Win);
            let reply = |(played, next): (Move, Position)| {
                let takes_a_blocker = ways_in(second.pieces(Side::White), played.taken().unwrap()) > 0;
                [takes_a_blocker, next.threats(Side::Black).is_empty(), wins.contains(&played)]
            };
            replies.extend(second.successors().map(reply).filter(|_| !wins.is_empty()));
        }
        for (_, first_slide) in position.after(winning[0]).successors() {
            captures.extend(captures_under_threat(&mut judge, &first_slide));
        }
        sample.push((own, winning.into_iter().filter_map(Move::taken).collect()));
    }
    let kept = |is_counted: &dyn Fn(Points, Point) -> bool| {
        let removals = sample.iter().flat_map(|&(own, winning)| {
            (board.points - own)
                .into_iter()
                .filter(move |&point| is_counted(own, point))
                .map(move |point| winning.has(point))
        });
        percent(removals)
    };
    let replied =
        |sort: [bool; 2]| percent(replies.iter().filter(|reply| reply[..2] == sort).map(|reply| reply[2]));
    let with_a_blocker = sample.iter().filter(|(own, _)| !blockers(*own).is_empty());
    let is_in_a_jare =
        |own: Points, point: Point| board.full_lines(board.points - own).any(|line| line.contains(&point));

    let game = model_game();
    assert!((24..=42).step_by(2).all(|moves| judge.value(&game.after(moves)).unwrap() == Some(Value::Win)));
    assert_eq!(winners(&mut judge, &game.after(24)), "xd3 xf2 xg7");
    let [wrong, also_lost] = [25, 26].map(|moves| game.remarks(moves).variations().next().unwrap().current());
    assert_eq!([wrong, also_lost].map(|end| judge.value(&end).unwrap()), [Some(Value::Loss); 2]);
    let [after_xd7, after_xg4] = [game.remarks(26).variations().next().unwrap().after(1), game.after(26)]
        .map(|position| moves_worth(&mut judge, &position, Value::Win).len());
    for (letter, puzzle) in puzzles() {
        let each = judge.verdicts(&puzzle.position()).unwrap().each.into_iter();
        let not_losing = each.filter(|(_, value)| *value != Some(Value::Loss)).map(|(played, _)| played);
        assert_eq!(not_losing.collect::<Vec<Move>>(), puzzle.answer(), "{letter}");
    }
    let [two_down, second] =
        [TWO_DOWN, REMOVING_SECOND].map(|text| Position::parse(Game::Shax, text).unwrap());
    assert_eq!(
        judge.after(&two_down, Move::parse(Game::Shax, "d2-d3xg1").unwrap()).unwrap(),
        Some(Value::Loss)
    );
    assert_eq!(blockers(second.pieces(Side::White)) - second.empty(), points("d3 d5 g1 g7"));
    let other_game = record(&load_game("shax-game").unwrap());
    assert_eq!(blockers(other_game.after(24).pieces(Side::Black)), points("a4 d3"));
    let after_xa4 = other_game.after(24).after(Move::parse(Game::Shax, "xa4").unwrap());
    assert!(ways_in(after_xa4.pieces(Side::White), points("e4").sorted()[0]) > 1);
    let captured =
        |is_safe: bool| percent(captures.iter().filter(|(safe, _)| *safe == is_safe).map(|(_, wins)| *wins));
    assert_says(&[
        format!("leaves Black {after_xd7} winning moves, where xg4 leaves {after_xg4}."),
        format!("leaves the opponent none kept the win {:.0}%", captured(true)),
        format!("a capture in return kept it {:.0}%", captured(false)),
        format!("Only {} wins", winners(&mut judge, &other_game.after(24))),
        REMOVING_SECOND.into(),
        format!("Only {} wins: it stops", winners(&mut judge, &second)),
        format!("and loses to {}.", winners(&mut judge, &after_xa4)),
        format!("a sample of {} full boards", with_commas(sample.len())),
        format!("{:.0}% had just one", percent(sample.iter().map(|(_, winning)| winning.len() == 1))),
        format!("at random kept the win {:.0}%", kept(&|_, _| true)),
        format!("A blocker kept it {:.0}%", kept(&|own, point| ways_in(own, point) > 0)),
        format!("any other piece only {:.0}%", kept(&|own, point| ways_in(own, point) == 0)),
        format!(
            "won on {:.0}% of the boards",
            percent(with_a_blocker.map(|&(own, winning)| !(blockers(own) & winning).is_empty()))
        ),
        format!("removing one kept the win {:.0}%", kept(&|own, point| ways_in(own, point) > 1)),
        format!("does both won {:.0}% of the time", replied([true, true])),
        format!("only stops the capture won {:.0}%", replied([false, true])),
        format!("only takes a blocker won {:.0}%", replied([true, false])),
        format!("does neither won {:.0}%", replied([false, false])),
        format!("an enemy jare won {:.0}%", kept(&is_in_a_jare)),
        format!("touches won {:.1}%", kept(&|own, point| (board.neighbours(point) & own).is_empty())),
    ]);
}
