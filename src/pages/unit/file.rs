//! The files of a unit's folder.

use std::fmt::Display;

/// In the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum File {
    Overview,
    Groups,
    Kit,
    TactileKit,
    Letter,
    Pairs,
    /// All the notes and keys, in a unit on less paper.
    Teacher,
    Solutions,
    Notes,
    Slides,
    Lesson,
    Sheets,
    Answers,
    Test,
    MarkScheme,
}

impl File {
    /// `week` counts only for a file that every week has.
    pub fn name(self, week: impl Display) -> String {
        match self {
            Self::Overview => "overview.pdf".into(),
            Self::Groups => "groups.pdf".into(),
            Self::Kit => "kit.pdf".into(),
            Self::TactileKit => "tactile-kit.pdf".into(),
            Self::Letter => "letter.pdf".into(),
            Self::Pairs => "pairs.pdf".into(),
            Self::Teacher => "teacher.pdf".into(),
            Self::Solutions => "solutions.pdf".into(),
            Self::Notes => format!("week-{week}-notes.pdf"),
            Self::Slides => format!("week-{week}-slides.pdf"),
            Self::Lesson => format!("week-{week}-lesson.pdf"),
            Self::Sheets => format!("week-{week}-sheets.pdf"),
            Self::Answers => format!("week-{week}-answers.pdf"),
            Self::Test => "test.pdf".into(),
            Self::MarkScheme => "test-answers.pdf".into(),
        }
    }

    pub(super) fn is_for_pupils(self) -> bool {
        matches!(self, Self::Kit | Self::Letter | Self::Pairs | Self::Lesson | Self::Sheets | Self::Test)
    }

    pub(super) fn is_a_kit(self) -> bool {
        matches!(self, Self::Kit | Self::TactileKit)
    }

    /// The others are for a screen.
    pub(super) fn is_printed(self) -> bool {
        !matches!(self, Self::Slides | Self::Solutions)
    }
}
