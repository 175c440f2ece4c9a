//! Frames to be shown in turn over one backdrop.

use super::Frame;

/// What is drawn over the backdrop at one moment, and what is said about it.
pub struct Step {
    pub picture: Frame,
    pub description: String,
    pub heading: String,
    pub comment: String,
}

pub struct Slideshow {
    pub title: String,
    pub language: String,
    pub backdrop: Frame,
    pub steps: Vec<Step>,
    /// The labels for: first, back, play, pause, next, last.
    pub buttons: [String; 6],
    pub help: String,
}
