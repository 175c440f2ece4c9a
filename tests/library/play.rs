//! A game in progress.

use pebblepress::{Ending, Game, Match, Move, Position, Side, Strength};

fn play(game: &mut Match, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(Move::parse(game.position().game(), text).unwrap()).unwrap();
    }
}

#[test]
fn a_third_repetition_ends_shisima_but_not_shax_between_two_people() {
    let mut shisima = Match::new(Position::start(Game::Shisima));
    play(&mut shisima, "D-C H-G C-D G-H D-C H-G C-D");
    assert_eq!(shisima.ending(), None);
    play(&mut shisima, "G-H");
    assert_eq!((shisima.ending(), shisima.hint().unwrap()), (Some(Ending::Repetition), None));
    assert!(shisima.play(Move::parse(Game::Shisima, "E-O").unwrap()).is_err());

    let start = Position::parse(Game::Shax, "black: a1 c3 e5; white: g7 f2 b6; turn: black").unwrap();
    for (mut shax, ending) in [
        (Match::new(start), None),
        (Match::new(start).with_computer(Side::White, Strength::Easy, 1), Some(Ending::Repetition)),
    ] {
        play(&mut shax, &"a1-a4 g7-g4 a4-a1 g4-g7 ".repeat(2));
        assert_eq!(shax.ending(), ending);
    }
}

#[test]
fn undo_goes_back_to_a_persons_turn() {
    let mut game = Match::new(Position::start(Game::Shax)).with_computer(Side::Black, Strength::Medium, 1);
    assert!(game.let_computer_move().unwrap().is_some());
    assert_eq!((game.let_computer_move().unwrap(), game.undo()), (None, false));
    let before = game.position();
    game.play(game.hint().unwrap().unwrap().played).unwrap();
    game.let_computer_move().unwrap();
    game.resign();
    assert_eq!(game.ending(), Some(Ending::Resigned(Side::White)));
    assert!(game.to_record().ends_with("resign\n"));
    assert_eq!((game.undo(), game.ending(), game.moves_played()), (true, None, 3));
    assert_eq!((game.undo(), game.position()), (true, before));
}

#[test]
fn a_hint_says_why() {
    for (game, position, moves, expected) in [
        (Game::Shax, "black: a1 d1 g4; white: b2 d2 f4; turn: black", "", "It wins the game."),
        (Game::Shax, "black: a7 b6 c5 e3 e5; white: c3 d3 e4; turn: black", "", "It forces a win in 2."),
        (Game::Shax, "start", "d2 a7 d1 c5", "It makes the first jare. With best play"),
        (Game::Shisima, "start", "", "It keeps the draw, which 2 of your 5 moves would lose."),
    ] {
        let mut game = Match::new(Position::parse(game, position).unwrap());
        play(&mut game, moves);
        let hint = game.hint().unwrap().unwrap();
        assert!(hint.reason.contains(expected), "{hint}");
    }
}
