//! Shax's slides and jares, found for a whole side at once by shifting its bits.

use std::sync::LazyLock;

use super::bits::{Bit, Bits};
use super::slide_set::Slides;
use crate::game::{Game, LOSING_COUNT, Phase, Points, Position, Side};

/// The pieces of the side to move, and of the other side.
pub fn sides(position: &Position) -> (Bits, Bits) {
    let turn = position.turn();
    (position.pieces(turn).into(), position.pieces(turn.other()).into())
}

/// Captures still needed to beat `enemy`.
pub fn captures_to_win(enemy: Bits) -> u8 {
    enemy.len().saturating_sub(LOSING_COUNT as u8)
}

/// The points that have two of a side's pieces on a line with them, by where those two lie.
struct Pairs {
    behind_a_corner: Bits,
    ahead_of_a_corner: Bits,
    on_both_sides: Bits,
    along_a_spoke: Bits,
}

fn pairs(own: Bits) -> Pairs {
    let behind = own.clockwise();
    let ahead = own.anticlockwise();
    Pairs {
        behind_a_corner: behind & behind.clockwise() & Bits::CORNERS,
        ahead_of_a_corner: ahead & ahead.anticlockwise() & Bits::CORNERS,
        on_both_sides: behind & ahead & Bits::SIDES,
        along_a_spoke: own.next_ring() & own.previous_ring() & Bits::SIDES,
    }
}

/// The points, empty or not, that lie on a line whose other two points are in `own`.
pub fn completing(own: Bits) -> Bits {
    let pairs = pairs(own);
    pairs.behind_a_corner | pairs.ahead_of_a_corner | pairs.on_both_sides | pairs.along_a_spoke
}

/// The points, empty or not, where a slide by a piece off the line would complete a jare.
pub fn closing(own: Bits) -> Bits {
    let from_behind = own.clockwise();
    let from_ahead = own.anticlockwise();
    let pairs = pairs(own);
    pairs.behind_a_corner & from_ahead
        | pairs.ahead_of_a_corner & from_behind
        | pairs.on_both_sides & own.along_spokes()
        | pairs.along_a_spoke & (from_behind | from_ahead)
}

/// The slides of `own`, blocked or not, that would complete a jare.
pub fn closing_slides(own: Bits) -> Slides {
    let pairs = pairs(own);
    let onto = Slides::arriving(
        pairs.ahead_of_a_corner | pairs.along_a_spoke,
        pairs.behind_a_corner | pairs.along_a_spoke,
        pairs.on_both_sides,
    );
    Slides::from_points(own) & onto
}

/// The slides that answer a call: those that open a way, or any if none does.
pub fn answers_to_call(own: Bits, caller: Bits) -> impl Iterator<Item = Step> {
    let empty = (own | caller).complement();
    let opens = move |step: &Step| !(caller.around() - step.after - caller).is_empty();
    let some_open = slides(own, empty).any(|step| opens(&step));
    slides(own, empty).filter(move |step| !some_open || opens(step))
}

pub fn has_jare(own: Bits) -> bool {
    completing(own).meets(own)
}

/// A shax position's `threats`, several times as fast as the rules find them.
pub fn shax_threats(position: &Position, side: Side) -> Points {
    let own = position.pieces(side).into();
    let points = match position.phase() {
        Phase::Placing => completing(own),
        Phase::Removing | Phase::Sliding => closing(own),
    };
    Points::from(points) & position.empty()
}

/// A slide, with the sliding side's pieces after it.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: Bit,
    pub to: Bit,
    pub after: Bits,
}

impl Step {
    pub fn new(own: Bits, from: Bit, to: Bit) -> Self {
        Self { from, to, after: own ^ from ^ to }
    }

    pub fn closes(self) -> bool {
        completing(self.after).has(self.to)
    }

    pub fn back(self) -> Self {
        Self::new(self.after, self.to, self.from)
    }
}

/// Each slide of `own` onto a point of `targets`.
pub fn slides(own: Bits, targets: Bits) -> impl Iterator<Item = Step> {
    let onto = move |to: Bit| (to.neighbours() & own).each().map(move |from| Step::new(own, from, to));
    (own.around() & targets).each().flat_map(onto)
}

static LINES: LazyLock<Vec<[Bit; 3]>> =
    LazyLock::new(|| Game::Shax.board().lines.iter().map(|line| line.map(Bit::from)).collect());

/// Steps are counted no further than this.
const FAR: u8 = 8;

#[derive(Clone, Copy)]
struct Nearby {
    /// Empty where there is no piece nearer than `FAR`.
    piece: Bits,
    steps: u8,
}

/// The three pieces nearest to a point. Two at most are spoken for by its line's other points, so three are enough.
fn nearest_three(own: Bits, point: Bit) -> [Nearby; 3] {
    let mut nearest = [Nearby { piece: Bits::NONE, steps: FAR }; 3];
    let mut reached = Bits::from(point);
    let mut unseen = own;
    let mut count = 0;
    for steps in 0..FAR {
        for piece in (reached & unseen).each().take(3 - count) {
            nearest[count] = Nearby { piece: piece.into(), steps };
            count += 1;
        }
        if count == 3 {
            break;
        }
        unseen = unseen - reached;
        reached = reached | reached.around();
    }
    nearest
}

/// The fewest steps that could bring three of `own` into a line on an otherwise empty board, up to `FAR`.
/// Enemy pieces only get in the way and captures only take pieces, so no real game does it sooner.
pub fn steps_to_jare(own: Bits) -> u8 {
    let mut nearest = [[Nearby { piece: Bits::NONE, steps: FAR }; 3]; 24];
    for point in Bits::ALL.each() {
        nearest[point.index()] = nearest_three(own, point);
    }
    let mut fewest = FAR;
    for line in LINES.iter() {
        let [first, second, third] = line.map(|point| &nearest[point.index()]);
        if first[0].steps + second[0].steps + third[0].steps >= fewest {
            continue;
        }
        for a in first {
            for b in second.iter().filter(|b| b.piece != a.piece) {
                if let Some(c) = third.iter().find(|c| c.piece != a.piece && c.piece != b.piece) {
                    fewest = fewest.min(a.steps + b.steps + c.steps);
                }
            }
        }
    }
    fewest
}
