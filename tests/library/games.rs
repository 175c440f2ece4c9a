use pebblepress::{Game, Move, Outcome, Position, Side};

fn shax(text: &str) -> Position {
    Position::parse(Game::Shax, text).unwrap()
}

fn play(position: Position, moves: &str) -> Position {
    moves
        .split_whitespace()
        .fold(position, |at, text| at.play(Move::parse(at.game(), text).unwrap()).unwrap())
}

fn refusal(position: Position, text: &str) -> String {
    position.play(Move::parse(position.game(), text).unwrap()).unwrap_err().to_string()
}

/// Placements that fill the board with no jare.
const NO_JARE: &str = "a4 a1 a7 b4 b2 c4 b6 c5 c3 d3 d1 d6 d2 d7 d5 e4 e3 e5 f4 f2 g4 f6 g7 g1";

#[test]
fn a_game_goes_through_every_phase() {
    let full = play(
        Position::start(Game::Shax),
        "d2 f4 d1 d3 c3 g4 e4 e5 c5 a4 c4 d5 b4 d6 b6 f2 b2 f6 d7 g7 g1 a1 a7 e3",
    );
    assert!(full.to_string().ends_with("turn: black; first-jare: black"));
    assert!(refusal(full, "xb4").contains("White has none on b4"));
    let boxed_in = play(full, "xa4 xa7 b4-a4");
    assert_eq!(boxed_in.moves(), [Move::Call]);
    let called = play(boxed_in, "jid");
    assert!(refusal(called, "a4-b4xg7").contains("takes nothing"));
    assert!(refusal(called, "c4-b4").contains("must leave White a way"));
    let running = play(called, "a4-a7 a1-a4");
    assert!(refusal(running, "c4-b4").contains("must take a piece"));
    let end = play(
        running,
        "c4-b4xg7 g4-g7 b4-c4xa4 f4-g4 c4-b4xf2 f6-f4 b4-c4xe5 f4-f2 c4-b4xd6 f2-f4 b4-c4xd5 f4-f6 c4-b4xd3 f6-d6 b4-c4xe3 g4-f4 c4-b4xd6",
    );
    assert_eq!((end.outcome(), end.moves().len()), (Some(Outcome::Win(Side::Black)), 0));
    assert!(refusal(end, "f4-f6").contains("the game is over"));
}

#[test]
fn a_board_with_no_jare_follows_the_rule_option() {
    assert_eq!(play(shax("start"), NO_JARE).outcome(), Some(Outcome::Draw));
    let full = play(shax("start; no-jare: second-player"), NO_JARE);
    assert_eq!(
        [full.turn(), play(full, "xa4").turn(), play(full, "xa4 xa1").turn()],
        [Side::White, Side::Black, Side::White]
    );
}

#[test]
fn a_wall_two_deep_is_called_twice() {
    let walled = shax("black: a7 d7 g7; white: a1 a4 b4 b6 d5 d6 f4 f6 g1 g4; turn: black");
    assert_eq!(play(walled, "jid a1-d1").moves(), [Move::Call]);
}

#[test]
fn a_bent_path_does_not_win_shisima() {
    let start = Position::start(Game::Shisima);
    assert_eq!(play(start, "F-O").outcome(), None);
    assert_eq!(play(start, "D-O B-C O-D H-G F-O A-B O-F B-O").outcome(), Some(Outcome::Win(Side::White)));
    assert!(refusal(start, "D-B").contains("B is not next to D"));
}

#[test]
fn notation_forgives_typing_and_word_processors() {
    let plain = shax("black: a1 d1 g4; white: b2 d2 f4; turn: black");
    for text in [
        "TURN : Black;White: B2, D2,F4 ; black:g4  a1\u{a0}d1;",
        "“black: a1 d1 g4, white: b2 d2 f4, turn: black”",
    ] {
        assert_eq!(shax(text), plain);
    }
    assert_eq!(shax("Start; no–jare: second—player"), shax("start; no-jare: second-player"));
    for text in ["G4–G1×B2", " g4 - g1 x b2", "g4g1xb2", "g4−g1Xb2"] {
        assert_eq!(Move::parse(Game::Shax, text).unwrap().to_string(), "g4-g1xb2");
    }
}

#[test]
fn impossible_positions_are_refused_with_a_mend() {
    for (game, text, expected) in [
        (Game::Shax, "black: a1 a2 g4; white: b2 d2 f4; turn: black", "in `black`: `a2` is not a point"),
        (Game::Shax, "black: a1 d1 g4; white: b2 d1 f4; turn: black", "two pieces stand on d1"),
        (Game::Shax, "black: a1 d1 g4; white: b2 d2 f4", "whose turn"),
        (Game::Shax, "black: a1 d1 g4; whyte: b2 d2 f4; turn: black", "did you mean `white`"),
        (Game::Shax, "black: a1; black: d1; turn: black", "given twice"),
        (Game::Shax, "black: a1 d1 g4; white: b2 d2; turn: black", "would have ended"),
        (Game::Shax, "black: a1 d1; white: b2; turn: black; phase: placing", "Black places first"),
        (Game::Shax, "start; turn: white", "Black places first"),
        (Game::Shax, "black: a1 d1 g4; white: b2 d2 f4; turn: black; called: yes", "cannot have called"),
        (
            Game::Shax,
            "black: a1 d1; white: b2 d2; turn: black; phase: placing; first-jare: white",
            "has no jare",
        ),
        (Game::Shax, "black: a1 d1 g1; white: b2 d2 f2; turn: black; phase: placing", "whose was first"),
        (Game::Shisima, "black: D E; white: A B H; turn: black", "3 pieces"),
        (Game::Shisima, "black: A O E; white: C B H; turn: black", "already has a row"),
        (Game::Shisima, "start; no-jare: dead", "belong to shax"),
    ] {
        let message = Position::parse(game, text).unwrap_err().to_string();
        assert!(message.contains(expected) && message.contains("hint:"), "{text}: {message}");
    }
}
