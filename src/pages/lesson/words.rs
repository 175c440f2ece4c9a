//! A lesson's own text as one press prints it: translated, and with its facts filled in.

use crate::error::Result;
use crate::lesson::filled::{Block, Entry, Form, Lesson, slots};
use crate::markup::{bold, each_language, paired, verbatim};
use crate::pages::parts::typed_title;
use crate::pages::{Press, say};
use crate::wording::Key;

pub fn title(press: &Press, lesson: &Lesson, typed: Option<&str>) -> Result<String> {
    let [first, second] = lesson.translations.each(typed.unwrap_or(&lesson.title), &press.wording);
    Ok(paired(&typed_title(first)?, &typed_title(second)?))
}

pub fn blocks(press: &Press, lesson: &Lesson, written: &[Block]) -> Vec<Block> {
    let mut blocks = written.to_vec();
    for block in &mut blocks {
        block.visit_texts(&mut |text| {
            *text = with_facts(press, lesson, &lesson.translations.of(text, &press.wording));
        });
        let Block::Game(story) = block else { continue };
        let translate = |&(number, _): &(usize, _)| {
            let written = &story.written(number);
            let [first, second] = lesson.translations.each(written, &press.wording);
            (!written.is_empty()).then(|| (number, paired(&verbatim(first), &verbatim(second))))
        };
        story.translated = story.pictures.iter().filter_map(translate).collect();
    }
    blocks
}

fn with_facts(press: &Press, lesson: &Lesson, text: &str) -> String {
    let mut filled = text.to_string();
    for slot in slots(text).unwrap_or_default().into_iter().rev() {
        let Some(found) = lesson.facts.get(&slot.name) else { continue };
        let words = match slot.form {
            Form::Count => found.len().to_string(),
            Form::And | Form::Or if found.is_empty() => "–".to_string(),
            Form::And => press.list(Key::And, found),
            Form::Or => press.list(Key::Or, found),
        };
        filled.replace_range(slot.place, &words);
    }
    filled
}

/// The paragraphs of a text, each with its translation.
pub fn paragraphs(text: &str) -> Vec<String> {
    let languages = each_language(text);
    let [first, second] = languages
        .each_ref()
        .map(|text| text.lines().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>());
    if first.len() != second.len() {
        return first.into_iter().chain(second).map(String::from).collect();
    }
    first.into_iter().zip(second).map(|(first, second)| paired(first, second)).collect()
}

pub fn glossary_entry(press: &Press, entry: &Entry) -> String {
    match entry {
        Entry::Known(word) => say!(press, *word),
        Entry::Own(word, meaning) => format!("{}: {meaning}", bold(word)),
    }
}
