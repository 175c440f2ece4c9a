//! Endings with few pieces, set out by chance. Games seldom reach the close races that make a move matter.

use std::ops::RangeInclusive;

use crate::chance::Chance;
use crate::game::{BySide, Game, Point, Points, Position, Side, Slide};

/// Slides that are played from one arrangement. After a few more, neither side would be near a jare.
const STEPS: usize = 10;
/// In percent: how often a further piece goes beside one of its own side.
const HUDDLING: usize = 50;

/// Positions with so many pieces for the side to move and for its enemy. Each side starts from a jare and strays from
/// it, so both are close to one. Each position follows a legal slide by the enemy.
pub fn endings(
    chance: &mut Chance,
    own: &RangeInclusive<usize>,
    enemy: &RangeInclusive<usize>,
) -> Vec<Position> {
    let solver = Side::BOTH[chance.below(2)];
    let [own, enemy] = [own, enemy].map(|counts| counts.start() + chance.below(counts.clone().count()));
    let mut pieces: BySide<Points> = BySide::default();
    pieces[solver] = arrangement(chance, own, Points::default());
    pieces[solver.other()] = arrangement(chance, enemy, pieces[solver]);
    let mut position = Position::sliding(Game::Shax, pieces, solver);
    let mut found = Vec::new();
    for _ in 0..STEPS {
        let Some(slide) = any_slide(chance, &position) else { break };
        // A slide that closes a jare would have had to capture.
        let is_legal = !position.closes(position.turn(), slide);
        position = position.after(slide.into());
        if is_legal && position.turn() == solver {
            found.push(position);
        }
    }
    found
}

fn arrangement(chance: &mut Chance, count: usize, occupied: Points) -> Points {
    let board = Game::Shax.board();
    let free = board.points - occupied;
    let line = board.lines[chance.below(board.lines.len())];
    let mut own = Points::from_iter(line) & free;
    while own.len() < count {
        let beside = own.into_iter().fold(Points::default(), |near, point| near | board.neighbours(point));
        let choices = if chance.percent(HUDDLING) { (beside & free) - own } else { free - own };
        if let Some(point) = any_point(chance, choices) {
            own = own | point;
        }
    }
    own
}

fn any_point(chance: &mut Chance, points: Points) -> Option<Point> {
    points.into_iter().nth(chance.below(points.len()))
}

fn any_slide(chance: &mut Chance, position: &Position) -> Option<Slide> {
    let count = position.slides(position.turn()).count();
    position.slides(position.turn()).nth(chance.below(count))
}
