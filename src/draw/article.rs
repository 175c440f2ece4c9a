//! An article's words and figures in their order, before any format has set them.

use super::Document;

/// Its texts have their marks for bold and italics.
#[derive(Clone, Debug)]
pub struct Article {
    pub title: String,
    /// The lines under the title.
    pub byline: Vec<String>,
    pub passages: Vec<Passage>,
    /// What must be said of a machine translation.
    pub notices: Vec<String>,
    /// What the names of its figures' files start with.
    pub stem: &'static str,
}

#[derive(Clone, Debug)]
pub enum Passage {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    /// A paragraph that is set in from the rest.
    Aside(String),
    /// A cropped picture, and any caption.
    Figure(Document, Option<String>),
}
