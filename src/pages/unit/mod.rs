//! A unit's own pages, and the files that it comes in.

mod groups;
mod letter;
mod overview;

use std::fmt::Display;

pub use groups::groups;
pub use letter::letter;
pub use overview::overview;

use crate::puzzle::Pupil;

#[derive(Clone, Copy)]
pub struct Printing<'a> {
    /// With none, the pupils' pages are masters to copy.
    pub pupils: &'a [Pupil],
    pub duplex: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum File {
    Overview,
    Groups,
    Kit,
    Letter,
    Notes,
    Slides,
    Lesson,
    Sheets,
    Answers,
    Test,
    MarkScheme,
}

impl File {
    pub const ALL: [Self; 11] = [
        Self::Overview,
        Self::Groups,
        Self::Kit,
        Self::Letter,
        Self::Notes,
        Self::Slides,
        Self::Lesson,
        Self::Sheets,
        Self::Answers,
        Self::Test,
        Self::MarkScheme,
    ];

    /// `week` counts only for a file that every week has.
    pub fn name(self, week: impl Display) -> String {
        match self {
            Self::Overview => "overview.pdf".into(),
            Self::Groups => "groups.pdf".into(),
            Self::Kit => "kit.pdf".into(),
            Self::Letter => "letter.pdf".into(),
            Self::Notes => format!("week-{week}-notes.pdf"),
            Self::Slides => format!("week-{week}-slides.pdf"),
            Self::Lesson => format!("week-{week}-lesson.pdf"),
            Self::Sheets => format!("week-{week}-sheets.pdf"),
            Self::Answers => format!("week-{week}-answers.pdf"),
            Self::Test => "test.pdf".into(),
            Self::MarkScheme => "test-answers.pdf".into(),
        }
    }
}
