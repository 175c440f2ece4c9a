use super::*;

#[test]
fn a_game_explains_refusals_undoes_and_saves_for_diagram() {
    let scratch = Scratch::new();
    let run = scratch
        .feed("play shisima --two-players --save game.txt", "d-b\nfoo\ne–o\nundo\nD-O\nhint\nb-c\nresign\n");
    for expected in
        ["B is not next to D", "`foo` is not a shisima move", "Try B-C.", "Black resigns. White wins."]
    {
        assert!(run.out.contains(expected), "{expected}: {}", run.out);
    }
    assert_eq!(scratch.text("game.txt"), "1. D-O\n2. B-C\nresign\n");
    assert!(scratch.ok("diagram shisima --record game.txt --alt-text").contains("from B to C"));
}

#[test]
fn the_computer_replies_and_the_end_of_input_ends_the_game() {
    let scratch = Scratch::new();
    let run = scratch
        .feed("play shax --level hard --seed 1 --no-jare second-player --save game.txt", "d2\nundo\nd6\n");
    assert_eq!(
        (run.status, run.out.matches("White plays").count(), run.out.contains("left unfinished.")),
        (Some(0), 2, true)
    );
    let record = scratch.text("game.txt");
    assert!(record.contains("no-jare: second-player]\n1. d6\n2. ") && record.lines().count() == 3);
}

#[test]
fn a_third_repetition_draws_shisima() {
    let run = Scratch::new().feed("play shisima --two-players", "D-C\nH-G\nC-D\nG-H\n".repeat(2));
    assert!(run.out.ends_with("the game is drawn.\n"));
}
