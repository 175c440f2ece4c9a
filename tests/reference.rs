//! The engine, the search and the checker against tables that were computed independently.

use pebblepress::{ErrorKind, Form, Game, Kind, Move, Position, Puzzle, Request, generate, irmaans, solve};

fn rows(game: Game, table: &'static str) -> Vec<(Position, Vec<&'static str>)> {
    let row = |line: &'static str| {
        let mut cells: Vec<&str> = line.split('\t').collect();
        let position = cells.remove(cells.iter().position(|cell| cell.starts_with("black:")).unwrap());
        cells.resize(6, "");
        (Position::parse(game, position).unwrap(), cells)
    };
    let rows: Vec<_> = table.lines().skip(1).map(row).collect();
    assert!(rows.len() >= 20);
    rows
}

fn written(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn slides(moves: &str) -> usize {
    moves.split_whitespace().map(|m| m.split('x').next()).collect::<std::collections::BTreeSet<_>>().len()
}

/// The checker's answer, or `None` where it finds no puzzle.
fn answer(kind: Kind, position: Position) -> Option<String> {
    match Puzzle::prove(kind, position) {
        Ok(puzzle) => Some(written(puzzle.answer())),
        Err(error) => {
            assert_eq!(error.kind(), ErrorKind::Unsound, "{kind} {position}: {error}");
            None
        }
    }
}

fn sequences(position: Position, length: usize) -> u64 {
    match length {
        1 => position.moves().len() as u64,
        _ => position.successors().map(|(_, next)| sequences(next, length - 1)).sum(),
    }
}

#[test]
fn shax_move_counts() {
    for table in [include_str!("reference/shax-perft.tsv"), include_str!("reference/shax-perft-placing.tsv")]
    {
        for (position, counts) in rows(Game::Shax, table) {
            for length in 1..=5 {
                assert_eq!(sequences(position, length).to_string(), counts[length - 1], "{position}");
            }
        }
    }
}

#[test]
fn shisima_move_counts() {
    let counts: Vec<u64> = (1..=8).map(|length| sequences(Position::start(Game::Shisima), length)).collect();
    assert_eq!(counts, [5, 14, 60, 266, 1044, 3864, 15048, 59176]);
}

#[test]
fn shisima_results() {
    let wins_in = |position: &Position| solve(position, 12).unwrap().win_in;
    // The winner's moves after the side to move has done its best, if it is lost.
    let loses_in = |position: &Position| {
        position.successors().map(|(_, next)| wins_in(&next)).collect::<Option<Vec<_>>>()?.into_iter().max()
    };
    for (position, cells) in rows(Game::Shisima, include_str!("reference/shisima.tsv")) {
        let keeping = |result: Option<u8>| {
            let mut moves: Vec<Move> =
                position.successors().filter(|(_, next)| wins_in(next) == result).map(|(m, _)| m).collect();
            moves.sort();
            moves
        };
        let (result, length, best) = match (wins_in(&position), loses_in(&position)) {
            (Some(moves), _) => ("win", moves, solve(&position, 12).unwrap().best),
            (_, Some(moves)) => ("loss", moves, keeping(Some(moves))),
            _ => ("draw", 0, keeping(None)),
        };
        assert_eq!([result, &length.to_string(), &written(&best)], cells[..3], "{position}");
        for moves in 1..=6 {
            let sound = result == "win" && length == moves && best.len() == 1;
            assert_eq!(answer(Kind::WinIn(moves), position), sound.then(|| written(&best)), "{position}");
        }
        let safe = keeping(None);
        let sound = safe.len() == 1 && position.moves().len() > 1;
        assert_eq!(answer(Kind::Defend, position), sound.then(|| written(&safe)), "{position}");
    }
}

#[test]
fn shisima_has_just_so_many_puzzles() {
    for (kind, exist) in Kind::all(Game::Shisima).into_iter().zip([22, 8, 3, 3, 6, 1, 11]) {
        let mut request = Request::new(Game::Shisima, 1);
        (request.kinds, request.count) = (vec![kind], exist);
        assert_eq!(generate(&request).unwrap().puzzles().len(), exist);
        request.count += 1;
        assert!(generate(&request).unwrap_err().to_string().contains(&format!("only {exist} ")));
    }
}

#[test]
fn shax_wins_by_search() {
    for (position, cells) in rows(Game::Shax, include_str!("reference/shax-win.tsv")) {
        let solution = solve(&position, 7).unwrap();
        assert_eq!(
            (solution.win_in, written(&solution.best)),
            (cells[0].parse().ok(), cells[1].to_string()),
            "{position}"
        );
        if let Some(moves) = solution.win_in {
            let end = solution.line.iter().fold(position, |at, &m| at.play(m).unwrap());
            assert_eq!(end.outcome(), Some(pebblepress::Outcome::Win(position.turn())));
            assert_eq!(solution.line.len(), 2 * usize::from(moves) - 1);
        }
    }
}

#[test]
fn shax_wins_by_checker() {
    for (position, cells) in rows(Game::Shax, include_str!("reference/shax-win.tsv")) {
        let kind = Kind::WinIn(cells[0].parse().unwrap_or(7));
        assert_eq!(
            answer(kind, position).as_deref(),
            (slides(cells[1]) == 1).then_some(cells[1]),
            "{position}"
        );
    }
}

#[test]
fn irmaans_by_search_and_by_checker() {
    for (position, cells) in rows(Game::Shax, include_str!("reference/shax-irmaan.tsv")) {
        let judged = |cell: &'static str, verdict: &'static str| {
            cell.split_whitespace().filter_map(move |s| s.strip_suffix(verdict))
        };
        let found = irmaans(&position).unwrap();
        let contenders =
            cells[..2].iter().flat_map(|cell| judged(cell, "=irmaan").chain(judged(cell, "=near"))).count();
        let fair = contenders == 1 && position.count(position.turn().other()) >= 5;
        for (form, kind, cell) in
            [(Form::Running, Kind::Irmaan, cells[0]), (Form::Guarded, Kind::GuardedIrmaan, cells[1])]
        {
            let expected = judged(cell, "=irmaan").collect::<Vec<_>>().join(" ");
            let slides: Vec<Move> =
                found.iter().filter(|irmaan| irmaan.form == form).map(|irmaan| irmaan.slide).collect();
            assert_eq!(written(&slides), expected, "{position}");
            let listed = if form == Form::Running { cells[2] } else { &expected };
            assert_eq!(
                answer(kind, position).as_deref(),
                (fair && !expected.is_empty()).then_some(listed),
                "{position}"
            );
        }
    }
}

#[test]
fn irmaans_in_n_by_checker() {
    for (position, cells) in rows(Game::Shax, include_str!("reference/shax-irmaan-in.tsv")) {
        for moves in 1..=3 {
            let sound = cells[0] == moves.to_string()
                && slides(cells[1]) == 1
                && position.count(position.turn().other()) >= 5;
            assert_eq!(
                answer(Kind::IrmaanIn(moves), position).as_deref(),
                sound.then_some(cells[1]),
                "{position}"
            );
        }
    }
}

#[test]
fn other_kinds_by_checker() {
    let tables = [include_str!("reference/shax-other-kinds.tsv"), include_str!("reference/shax-crowded.tsv")];
    for (position, cells) in tables.into_iter().flat_map(|table| rows(Game::Shax, table)) {
        assert_eq!(
            answer(cells[0].parse().unwrap(), position).as_deref().unwrap_or("none"),
            cells[1],
            "{} {position}",
            cells[0]
        );
    }
}
