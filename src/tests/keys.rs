//! Holds every fact in the collection's keys to the rules and to the fast search, which had no part in them.

use std::collections::BTreeSet;

use super::*;
use crate::game::{Line, Move, Outcome, Point, Points, Slide};
use crate::puzzle::{Cause, Choice, Claim, Kind, Marking, Mistake};
use crate::search::{FirstJareSearch, IrmaanSearch, Standing};

/// Whether the solver, to move in `position` with `used` moves gone, can still do the task.
pub(super) fn on_course(puzzle: &Puzzle, position: &Position, used: u8) -> bool {
    let solver = puzzle.position().turn();
    match puzzle.kind() {
        Kind::WinIn(moves) => wins(position, solver, moves - used),
        Kind::IrmaanIn(moves) => {
            IrmaanSearch::new(u64::MAX).forces(position, moves.saturating_sub(used)).unwrap()
        }
        Kind::TakeIn(moves) => gains(puzzle, position, moves - used),
        Kind::Remove(moves) => gains(puzzle, position, moves + 1 - used),
        Kind::FirstJareIn(moves) => {
            position.first_jare().is_none() && FirstJareSearch::new().forces(position, moves - used)
        }
        _ => {
            let slide = puzzle.answer()[0].slide().unwrap();
            shuttle_wins(position, if used % 2 == 1 { slide.back() } else { slide })
        }
    }
}

pub(super) fn shuttle_wins(position: &Position, slide: Slide) -> bool {
    position.slides(position.turn()).any(|legal| legal == slide)
        && IrmaanSearch::new(u64::MAX).standing(position, slide).unwrap() == Standing::Irmaan
}

fn spelled_out(position: &Position, choice: Choice) -> Vec<Move> {
    let moves: Vec<Move> = position
        .moves()
        .into_iter()
        .filter(|&m| choice.played == if choice.any_capture { m.bare() } else { m })
        .collect();
    assert!(!moves.is_empty(), "{choice:?} is not legal in {position}");
    moves
}

pub(super) fn fills(position: &Position, played: Move, line: Line) -> bool {
    position.board().lines.contains(&line)
        && line.contains(&played.target().unwrap())
        && position.after(played).pieces(position.turn()).has_all(Points::from_iter(line))
}

/// The points on which a legal move of the side to move makes three in a line.
pub(super) fn closings(position: &Position) -> Points {
    let closes = |m: &Move| {
        m.target().is_some() && position.board().lines.iter().any(|&line| fills(position, *m, line))
    };
    position.moves().into_iter().filter(closes).filter_map(Move::target).collect()
}

fn mistake_holds(puzzle: &Puzzle, mistake: Mistake) -> bool {
    let Mistake { played, cause, reply, loses_in } = mistake;
    let position = puzzle.position();
    let enemy = position.turn().other();
    let next = position.after(played);
    let both = || position.play(played).unwrap().play(reply.unwrap()).unwrap();
    let makes_a_line =
        |at: &Position, played: Move| at.board().lines.iter().any(|&line| fills(at, played, line));
    let back = || played.slide().unwrap().back();
    let way_back_makes_a_line = || makes_a_line(&next.passed(), back().into());
    let is_refuted = || match puzzle.kind() {
        Kind::Irmaan | Kind::GuardedIrmaan => {
            reply.unwrap().taken().is_some() || !shuttle_wins(&both(), back())
        }
        Kind::TakeIn(_) if reply.unwrap().capture().is_some() => both().outcome().is_none(),
        _ => !on_course(puzzle, &both(), 1),
    };
    match cause {
        Cause::LosesAtOnce => loses_in == Some(1) && both().outcome() == Some(Outcome::Win(enemy)),
        Cause::Loses | Cause::LosesAPiece => {
            (cause == Cause::LosesAPiece) == puzzle.task().is_about_a_piece()
                && starts_to_gain(puzzle, &next, reply.unwrap(), loses_in.unwrap())
        }
        Cause::Traded => both().pieces_on_the_board() + 2 == position.pieces_on_the_board(),
        Cause::GivesAwayTheFirstJare => both().first_jare() == Some(enemy),
        Cause::Captured => reply.unwrap().taken().is_some() && is_refuted(),
        Cause::Blocked => {
            let wanted = closings(&next.passed())
                | played.slide().map_or(Points::default(), |slide| slide.from.into());
            reply.unwrap().lands_on(wanted) && is_refuted()
        }
        Cause::HeldOff | Cause::StoppedLater => is_refuted(),
        Cause::TooSlow => next.turn() != enemy || !on_course(puzzle, &next.passed(), 1),
        Cause::NoWayBack => makes_a_line(&position, played) && !way_back_makes_a_line(),
        Cause::Bent => next.pieces(position.turn()).has(Point::CENTRE) && !makes_a_line(&position, played),
        Cause::SameLine => {
            let Slide { from, to } = played.slide().unwrap();
            let holds_both = |line: &&Line| line.contains(&from) && line.contains(&to);
            let line = position.board().lines.iter().find(holds_both).unwrap();
            (Points::from_iter(*line) & position.pieces(position.turn())).len() == 2
                && !makes_a_line(&position, played)
        }
        Cause::NoLine => position.play(played).is_ok() && !makes_a_line(&position, played),
        Cause::NoShuttle => !makes_a_line(&position, played) && !way_back_makes_a_line(),
        Cause::NoWay => next.moves() == [Move::Call],
    }
}

#[test]
fn what_goes_wrong_after_each_other_move_is_true() {
    let mut seen = BTreeSet::new();
    for puzzle in samples() {
        for &mistake in &puzzle.facts().mistakes {
            assert!(mistake_holds(&puzzle, mistake), "{mistake:?} in {puzzle:?}");
            seen.insert(mistake.cause);
        }
    }
    assert_eq!(seen.len(), 16, "some cause went untested: {seen:?}");
}

#[test]
fn a_full_key_names_every_first_move_and_every_wrong_capture_that_counts() {
    let press = press(Paper::A3, Language::English, false);
    for puzzle in collection() {
        let position = puzzle.position();
        let printed =
            print(&press, &PuzzleSet::new(vec![puzzle.clone()]), SheetOptions::new().full_key(true));
        let key = texts(&printed.unwrap().answers.unwrap()).join(" ");
        let (_, entry) = key.split_once("Answer: ").unwrap();
        let answer = entry.split(['(', ',']).next().unwrap();
        let wrong = entry.split_once('•').map_or("", |(_, wrong)| wrong);
        let mut choices = Move::distinct(&position.moves());
        choices.extend(position.slides(position.turn()).map(Move::from).filter(|_| position.called()));
        for played in choices {
            let is_right = Move::distinct(puzzle.answer()).contains(&played);
            let place = if is_right { entry } else { wrong };
            assert!(place.contains(&played.to_string()), "{played} in {key}");
        }
        assert!(answer.contains(&puzzle.answer()[0].bare().to_string()), "{key}");
        if matches!(puzzle.row().marking, Marking::Move | Marking::FirstMove) {
            let listed = puzzle.facts().mistakes.iter().map(|mistake| mistake.played);
            let mut all: Vec<Move> = listed.chain(puzzle.answer().iter().copied()).collect();
            all.sort();
            assert_eq!(all, position.sorted_moves(), "{puzzle:?}");
        }
    }
}

#[test]
fn a_plain_key_has_two_wrong_moves_at_most_and_says_who_plays_each() {
    let press = press(Paper::A3, Language::English, false);
    let mut counts = BTreeSet::new();
    for puzzle in collection() {
        let key = key_text(&press, &puzzle);
        let solver = puzzle.position().turn();
        let sentences: Vec<&str> = key.split("• ").skip(1).collect();
        counts.insert(sentences.len());
        for mistake in &puzzle.facts().tempting {
            let names_it = |sentence: &&&str| {
                let condition = sentence.split(',').next().unwrap();
                condition.starts_with(&format!("If {} plays ", solver.title()))
                    && condition.split(' ').any(|word| word == mistake.played.to_string())
            };
            let sentence = sentences.iter().find(names_it).expect(&key);
            if let Some(reply) = mistake.reply {
                let (_, outcome) = sentence.split_once(&format!(", {} ", solver.other().title())).unwrap();
                assert!(outcome.contains(&reply.bare().to_string()), "{key}");
            }
        }
        let is_a_capture = |mistake: &Mistake| mistake.played.slide().and(mistake.played.taken()).is_some();
        if puzzle.facts().mistakes.iter().any(is_a_capture) {
            assert!(puzzle.facts().tempting.iter().any(is_a_capture), "{key}");
        }
    }
    assert_eq!(counts, BTreeSet::from([0, 1, 2]));
}

#[test]
fn both_keys_say_whether_a_slide_without_its_capture_is_right() {
    let press = press(Paper::A3, Language::English, false);
    let mut verdicts = BTreeSet::new();
    for puzzle in
        collection().into_iter().filter(|puzzle| matches!(puzzle.kind(), Kind::WinIn(_) | Kind::DefendFor(_)))
    {
        let position = puzzle.position();
        if puzzle.answer()[0].taken().is_none() {
            continue;
        }
        let any_will_do = puzzle.answer().len() == position.count(position.turn().other());
        let class =
            PuzzleSet { sheets: crate::puzzle::Sheets::Versions(1), ..PuzzleSet::new(vec![puzzle.clone()]) };
        let class_key = texts(&print(&press, &class, SheetOptions::new()).unwrap().answers.unwrap()).concat();
        for key in [key_text(&press, &puzzle), class_key] {
            assert!(key.contains("A slide without its capture is right, unless"), "{key}");
            assert_eq!(key.contains("(takes any piece)"), any_will_do, "{key}");
            assert_eq!(key.contains(", and must take"), !any_will_do, "{key}");
        }
        verdicts.insert(any_will_do);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn shisima_pages_speak_of_no_capture_jare_or_irmaan() {
    let press = press(Paper::A4, Language::English, false);
    for name in ["shisima-win-in-1", "shisima-longer-wins", "shisima-defend"] {
        let one = set(name);
        let class = PuzzleSet { sheets: crate::puzzle::Sheets::Versions(1), ..one.clone() };
        for set in [one, class] {
            let printed = print(&press, &set, SheetOptions::new().hints(true)).unwrap();
            let text =
                [texts(&printed.sheet), texts(&printed.answers.unwrap())].concat().concat().to_lowercase();
            for word in ["captur", "taken", "taking", "takes", "cross", "jare", "irmaan"] {
                assert!(!text.contains(word), "{word} in {name}");
            }
        }
    }
}

#[test]
fn a_winning_line_is_full_length_and_its_key_names_every_other_way() {
    for puzzle in collection() {
        let Kind::WinIn(moves) = puzzle.kind() else { continue };
        assert_eq!(puzzle.line().len(), 2 * usize::from(moves) - 1);
        let mut position = puzzle.position();
        for (index, &played) in puzzle.line().iter().enumerate() {
            let number = index / 2 + 1;
            if index > 0 && index % 2 == 0 {
                let as_fast: Vec<Move> = position
                    .moves()
                    .into_iter()
                    .filter(|&m| wins(&position.after(m), position.turn(), moves - number as u8))
                    .collect();
                let others = puzzle
                    .facts()
                    .alternatives
                    .iter()
                    .filter(|(at, _)| *at == index + 1)
                    .flat_map(|(_, choices)| choices);
                let named: Vec<Move> =
                    others.flat_map(|&choice| spelled_out(&position, choice)).chain([played]).collect();
                assert!(named.iter().all(|m| as_fast.contains(m)), "{puzzle:?}");
                assert_eq!(Move::distinct(&named), Move::distinct(&as_fast), "{puzzle:?}");
            }
            position = position.play(played).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(puzzle.position().turn())));
    }
}

#[test]
fn the_collection_has_every_kind_and_no_puzzle_twice() {
    let puzzles = collection();
    for (game, count) in [(Game::Shax, 326), (Game::Shisima, 54)] {
        let of_game = || puzzles.iter().filter(|puzzle| puzzle.position().game() == game);
        assert_eq!(
            of_game().map(Puzzle::kind).collect::<BTreeSet<_>>(),
            Kind::all(game).into_iter().collect()
        );
        assert_eq!(
            (
                of_game().count(),
                of_game()
                    .map(|puzzle| (puzzle.kind(), puzzle.position().class()))
                    .collect::<BTreeSet<_>>()
                    .len()
            ),
            (count, count)
        );
    }
}

#[test]
fn a_proof_that_runs_out_of_budget_is_neither_sound_nor_unsound() {
    let puzzle = collection().into_iter().find(|puzzle| puzzle.kind() == Kind::WinIn(7)).unwrap();
    for kind in [Kind::WinIn(7), Kind::WinIn(6)] {
        let error = Claim::new(kind, puzzle.position()).prove_within(5, u64::MAX).unwrap_err();
        assert_eq!(error.kind(), crate::error::ErrorKind::TooCostly);
    }
}

#[test]
fn every_later_move_is_right_or_ends_the_game_or_is_refuted() {
    let mut refuted = 0;
    for mut puzzle in set("shax-tour").puzzles {
        puzzle.explain_later_turns();
        let (facts, mut position) = (puzzle.facts(), puzzle.position());
        assert_eq!(facts.later_mistakes.len(), facts.sequels.len());
        let crate::puzzle::Task::Force { aim, moves } = puzzle.task() else { continue };
        let turns = facts.line.chunks(2).zip(facts.sequels.iter().zip(&facts.later_mistakes));
        for ((pair, (good, mistakes)), left) in turns.zip((1..moves).rev()) {
            position = position.after(pair[0]).after(pair[1]);
            for played in position.moves() {
                let next = position.after(played);
                let mistake = mistakes.iter().find(|mistake| mistake.played == played);
                assert_eq!(mistake.is_none(), good.contains(&played) || next.outcome().is_some());
                let (Some(mistake), crate::Kind::WinIn(_)) = (mistake, puzzle.kind()) else { continue };
                let shown = mistake.reply.map_or(next, |reply| next.play(reply).unwrap());
                assert!(!wins(&shown, aim.solver, left - 1), "{position}: {mistake:?}");
                refuted += 1;
            }
        }
    }
    assert!(refuted > 50, "{refuted}");
}

#[test]
fn a_puzzle_that_is_too_costly_to_explain_is_still_proved_and_printed() {
    let press = press(Paper::A4, Language::English, false);
    let mut unexplained = 0;
    for puzzle in set("shax-tour").puzzles {
        let bare = Claim::new(puzzle.kind(), puzzle.position()).prove_within(u64::MAX, 0).unwrap();
        assert_eq!((bare.answer(), bare.line().first()), (puzzle.answer(), puzzle.line().first()));
        let printed =
            print(&press, &PuzzleSet::new(vec![bare.clone()]), SheetOptions::new().hints(true)).unwrap();
        let key = texts(&printed.answers.unwrap()).concat();
        assert!(key.contains(&format!("Answer: {}", puzzle.answer()[0].bare())), "{key}");
        assert!(bare.is_explained() || !key.contains('•'), "{key}");
        assert_eq!(bare.idea().is_some(), bare.is_explained());
        print(&press, &PuzzleSet::new(vec![bare.clone()]), SheetOptions::new().booklet(true)).unwrap();
        unexplained += usize::from(!bare.is_explained());
    }
    // Only `suran`, `oodan`, a win in 1 and `take-in-1` need no search to explain.
    assert_eq!(unexplained, 28);
}

/// The pieces that a shuttle may take first, whatever the reply, by the fast search.
fn safe_first_captures(position: &Position, slide: Slide) -> Points {
    let takeable = |position: &Position, slide: Slide| {
        let keeping = IrmaanSearch::new(u64::MAX).keeping_moves(position, slide).unwrap();
        keeping.into_iter().filter_map(Move::taken).collect::<Points>()
    };
    if position.closes(position.turn(), slide) {
        return takeable(position, slide);
    }
    let replies = position.after(slide.into()).successors();
    replies
        .map(|(_, next)| takeable(&next, slide.back()))
        .fold(position.pieces(position.turn().other()), |a, b| a & b)
}

#[test]
fn the_printed_bonus_names_just_the_pieces_that_an_irmaan_may_take_first() {
    let press = press(Paper::A4, Language::English, false);
    let mut wordings = BTreeSet::new();
    for puzzle in samples() {
        let key = key_text(&press, &puzzle);
        let bonus = key.split_once("Bonus: ").map(|(_, rest)| rest.split('.').next().unwrap());
        assert_eq!(bonus.is_some(), matches!(puzzle.kind(), Kind::Irmaan | Kind::GuardedIrmaan), "{key}");
        let Some(bonus) = bonus else { continue };
        let position = puzzle.position();
        let enemies = position.pieces(position.turn().other());
        let named: Points =
            bonus.split([' ', ',']).filter_map(|word| Point::parse(Game::Shax, word).ok()).collect();
        let (wording, printed) = match bonus.split(' ').collect::<Vec<_>>()[..] {
            ["take", "any", "piece"] => ("any", enemies),
            ["take", "any", "piece", "but", ..] => ("any but", enemies - named),
            ["the", "piece", "to", "take", "depends", ..] => ("depends", Points::default()),
            ["take", ..] => ("these", named),
            _ => panic!("{bonus}"),
        };
        assert!(enemies.has_all(named), "{bonus} in {position}");
        assert_eq!(
            printed,
            safe_first_captures(&position, puzzle.answer()[0].slide().unwrap()),
            "{bonus} in {position}"
        );
        wordings.insert(wording);
    }
    assert_eq!(wordings.len(), 4, "{wordings:?}");
}
