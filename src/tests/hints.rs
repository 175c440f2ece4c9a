//! Printed hints, read back and held to the answer. The first step's truth is its reason's, in `ideas`.

use super::*;
use crate::art::look;
use crate::game::{Move, Point};

#[test]
fn the_area_holds_the_move_and_the_piece_is_the_one_to_move() {
    let press = press(Paper::A3, Language::English, false);
    for puzzle in collection() {
        let position = puzzle.position();
        let printed =
            print(&press, &PuzzleSet::new(vec![puzzle.clone()]), SheetOptions::new().hints(true)).unwrap();
        let page = texts(&printed.sheet).pop().unwrap();
        let (idea, rest) = page.split_once("Second hint").unwrap();
        let (area, piece) = rest.split_once("Third hint").unwrap();
        let first = puzzle.answer()[0];
        let start = first.slide().map(|slide| slide.from);
        let point = start.filter(|&from| from != Point::CENTRE).or(first.target()).or(first.taken()).unwrap();
        let at = (look(position.game()).place)(point);
        let from_the_centre = (3.0 * at.x.abs().max(at.y.abs())).round();
        let holds = match area.split_once("Look at the ").unwrap().1.split(' ').next().unwrap() {
            "top" => at.y < -0.1,
            "bottom" => at.y > 0.1,
            "left" => at.x < -0.1,
            "right" => at.x > 0.1,
            "outer" => from_the_centre == 3.0,
            "middle" => from_the_centre == 2.0,
            "inner" => from_the_centre == 1.0,
            other => panic!("{other}"),
        };
        assert!(holds, "{area} for {first}");
        assert!(piece.contains(&format!(" {}", start.unwrap_or(point))), "{piece} for {first}");
        assert!(first.slide().is_none() || !page.contains(&first.bare().to_string()), "{page}");
        let any_piece_will_do =
            puzzle.answer().iter().filter(|played: &&Move| played.taken().is_some()).count()
                == position.count(position.turn().other());
        let is_a_defence = matches!(puzzle.kind(), crate::Kind::DefendFor(_));
        assert!(!any_piece_will_do || is_a_defence || !idea.contains("Take a piece"), "{idea}");
    }
}
