//! What a figure has whether it is asked for alone or in a list.

use super::BoardMap;
use super::output::Content;
use super::solve_report::table_for;
use super::sources::Sources;
use crate::art::Prospect;
use crate::draw::Document;
use crate::error::{Phrase, Result, phrase};
use crate::export;
use crate::figure::Subject;
use crate::figure::filled::{Figure, Story};
use crate::pages::Press;
use crate::pages::figure::{cropped, film, places, story_strip};
use crate::progress::Watch;
use crate::search::tables::how_to_build;

/// The words that go with a figure, beside those on it.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub title: Option<&'a str>,
    pub alt: Option<&'a str>,
    pub keeps_caption_apart: bool,
}

pub fn drawing(press: &Press, mut subject: Subject, words: Words<'_>) -> Result<Content> {
    let caption = if words.keeps_caption_apart { subject.take_caption() } else { None };
    let (still, board) = match &subject {
        Subject::Position(figure) => {
            let still = cropped(press, figure, words.title)?;
            let board = BoardMap::new(&figure.setup, &still, &places(press, figure));
            (still, Some(board))
        }
        Subject::Strip(story) => (story_strip(press, story, words.title)?, None),
    };
    Ok(Content::Figure { still: described(still, words), gif: None, caption, board })
}

pub fn animation(press: &Press, mut story: Story, words: Words<'_>, watch: Watch<'_>) -> Result<Content> {
    let caption = story.caption.take_if(|_| words.keeps_caption_apart);
    let (film, still) = film(press, &story, words.title)?;
    Ok(Content::Figure {
        still: described(still, words),
        gif: Some(export::animation(&film, watch)?),
        caption,
        board: None,
    })
}

fn described(mut document: Document, words: Words<'_>) -> Document {
    if let Some(alt) = words.alt {
        document.description = alt.trim().replace(char::is_control, " ");
    }
    document
}

/// Says which tables would settle the moves that these figures mark as unknown.
pub fn note_unknown_values<'a>(sources: &Sources<'_>, figures: impl IntoIterator<Item = &'a Figure>) {
    let unsettled = figures.into_iter().filter(|figure| !figure.moves_with(Prospect::Unknown).is_empty());
    if let Some(pieces) = unsettled.map(|figure| table_for(&figure.setup)).max() {
        let need =
            format!("some moves are marked unknown. The tables of up to {pieces} pieces would settle them");
        sources.warn(Phrase::from(need).or_also(phrase![": make those with ", how_to_build(pieces)]));
    }
}
