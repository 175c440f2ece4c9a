//! The ideas that puzzles teach, and the reasons in a proof that show each.

use crate::game::{Line, Move, Point, Points, Slide};
use crate::input::named_enum;

named_enum! {
    /// What a puzzle teaches, as its proof shows it.
    #[non_exhaustive]
    pub enum Idea as "idea" {
        /// Every answer makes three in a line by filling its middle point.
        FillTheMiddle = "fill-the-middle",
        /// An answer makes three in a line by filling one of its ends.
        FillTheEnd = "fill-the-end",
        /// The answer lets a boxed-in player move.
        GiveAWay = "give-a-way",
        /// The answer stands where the opponent could have made three in a line.
        Block = "block",
        /// The answer threatens on two points, and no reply stops both.
        TwoThreats = "two-threats",
        /// The answer makes a threat that no reply stops.
        OutOfReach = "out-of-reach",
        /// As `OutOfReach`, where the opponent can make a threat too, but one move too late.
        GetThereFirst = "get-there-first",
        /// A piece steps out of a jare and back, and no reply stops it.
        OpenAndClose = "open-and-close",
        /// The answer makes a threat, and gains by it later.
        MakeAThreat = "make-a-threat",
        /// The answer captures, and none of the next three ideas applies.
        CaptureFirst = "capture-first",
        /// The piece taken or removed must be one that could block the next jare.
        TakeTheBlocker = "take-the-blocker",
        /// The piece taken must be one that the opponent's threat needs.
        TakeTheThreat = "take-the-threat",
        /// One piece goes back and forth between two jares.
        BackAndForth = "back-and-forth",
        /// One side would be safe if it could pass, but must move.
        WaitingMove = "waiting-move",
        /// The answer takes nothing, blocks nothing and threatens nothing, but prepares.
        QuietMove = "quiet-move",
        /// A defence meets a plan before there is anything to block.
        SeeItComing = "see-it-coming",
        /// The piece taken must be one whose point the opponent cannot fill with a jare.
        LeaveNoGap = "leave-no-gap",
        /// The piece removed makes room for a slide that leads to a jare elsewhere.
        MakeRoom = "make-room",
    }
}

impl Idea {
    /// Whether the first move of a win or a defence with this idea is a capture.
    pub(crate) fn opens_with_a_capture(self) -> bool {
        matches!(self, Self::CaptureFirst | Self::TakeTheBlocker | Self::TakeTheThreat | Self::BackAndForth)
    }
}

/// Which point of a line a move fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Middle,
    End,
}

/// Why the answer works. Unless it names a move, it is about the line's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It fills this line and ends the game.
    Wins(Line, Gap),
    /// Each answer fills a line: all of them in the middle, or one at least at an end.
    Closes(Gap),
    /// Each answer leaves the caller a slide.
    Frees,
    /// It stands where the opponent could have made three in a line.
    Blocks(Point),
    /// It blocks on the point, and threatens on these.
    BlocksAndThreatens(Point, Points),
    /// It threatens on all these points, and every reply leaves a threat.
    Forks(Points),
    /// It threatens on this point, and no reply stops that.
    OutOfReach(Point),
    /// The same, where the opponent has no threat yet but can make one.
    Races(Point),
    /// It steps out of this jare, and no reply stops a jare on the point that it left.
    Opens(Line, Point),
    /// It threatens on these points, which does not pay at once, and this line is filled on the move of this number.
    LeadsOn(Points, Line, usize),
    /// It makes a threat, and the line's placement of this number threatens on all these points.
    ForksLater(Points, usize),
    /// It defends by threatening on these points.
    Counters(Points),
    /// It fills this line and takes a piece.
    Captures(Line),
    /// The piece on the first point could have blocked the solver's next jare, on the second.
    TakesBlocker(Point, Point),
    /// Without the piece on this point, the opponent cannot close on these.
    TakesThreat(Point, Points),
    /// The piece is in a jare after the slide, and in another after sliding back.
    Runs(Slide),
    /// The piece opens and closes this jare.
    Guards(Slide, Line),
    /// At the end of the line this slide is a running irmaan, between these jares.
    Builds(Slide, Line, Line),
    /// The opponent is safe only by passing, and every reply moves the piece on this point.
    MustStepAway(Point),
    /// The opponent is safe only by passing.
    MustMove,
    /// If the solver could pass, the opponent would have no win in time.
    NoDanger,
    /// It threatens nothing, and the line's next three in a line is this one, on the move of this number.
    Prepares(Line, usize),
    /// Without a capture, a block or a threat, it meets a danger that starts with this move and takes so many.
    Foresees(Move, u8),
    /// It fills this line, and taking the piece on this point would leave the opponent a gap to close.
    LeavesNoGap(Line, Point),
    /// The point that the removal empties is on this line, which is filled on the move of this number.
    Clears(Point, Line, usize),
    /// This slide goes to the point that the removal empties, and this line is filled on the move of this number.
    MakesRoom(Slide, Line, usize),
    /// The piece removed from this point is missed when this line is filled, on the move of this number.
    Weakens(Point, Line, usize),
}

impl Reason {
    pub fn idea(self) -> Idea {
        match self {
            Self::Wins(_, Gap::Middle) | Self::Closes(Gap::Middle) => Idea::FillTheMiddle,
            Self::Wins(_, Gap::End) | Self::Closes(Gap::End) => Idea::FillTheEnd,
            Self::Frees => Idea::GiveAWay,
            Self::Blocks(_) | Self::BlocksAndThreatens(..) => Idea::Block,
            Self::Forks(_) => Idea::TwoThreats,
            Self::OutOfReach(_) => Idea::OutOfReach,
            Self::Races(_) => Idea::GetThereFirst,
            Self::Opens(..) | Self::Guards(..) => Idea::OpenAndClose,
            Self::LeadsOn(..) | Self::ForksLater(..) | Self::Counters(_) => Idea::MakeAThreat,
            Self::Captures(_) => Idea::CaptureFirst,
            Self::TakesBlocker(..) | Self::Clears(..) | Self::Weakens(..) => Idea::TakeTheBlocker,
            Self::TakesThreat(..) => Idea::TakeTheThreat,
            Self::Runs(..) | Self::Builds(..) => Idea::BackAndForth,
            Self::MustStepAway(_) | Self::MustMove | Self::NoDanger => Idea::WaitingMove,
            Self::Prepares(..) => Idea::QuietMove,
            Self::Foresees(..) => Idea::SeeItComing,
            Self::LeavesNoGap(..) => Idea::LeaveNoGap,
            Self::MakesRoom(..) => Idea::MakeRoom,
        }
    }
}
