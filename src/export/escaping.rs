//! Text as Markdown, LaTeX or HTML, in which nothing but our own bold and italics has any meaning.

use super::html::escaped;
use crate::markup::{Span, plain, plain_spans};

const NO_BREAK: char = '\u{a0}';
/// What may stand before the first letter of a word.
const OPENERS: [char; 7] = ['(', '[', '"', '\'', '“', '‘', '—'];

pub(super) fn markdown_text(text: &str) -> String {
    let mut written = String::new();
    for c in text.chars() {
        // Pandoc would join two hyphens into a dash.
        if "\\`*_[]{}<>#|~&$^@".contains(c) || (c == '-' && written.ends_with('-')) {
            written.push('\\');
        }
        written.push(if c.is_control() || c == NO_BREAK { ' ' } else { c });
    }
    written
}

/// A web address goes between angle brackets, since a renderer would end its link at the first backslash.
fn markdown_word(word: &str) -> String {
    let rest = word.trim_start_matches(OPENERS);
    let address = rest.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '/');
    if !is_a_web_address(address) {
        return markdown_text(word);
    }
    let (before, after) = (&word[..word.len() - rest.len()], &rest[address.len()..]);
    format!("{}<{address}>{}", markdown_text(before), markdown_text(after))
}

fn is_a_web_address(word: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || "-._~:/?#@!$&+,;=%".contains(c);
    (word.starts_with("https://") || word.starts_with("http://")) && word.chars().all(is_allowed)
}

/// A whole paragraph, with its bold and italics.
pub(super) fn markdown(marked: &str) -> String {
    let spans = plain_spans(marked);
    let mut written = String::new();
    for (place, span) in spans.iter().enumerate() {
        let text: String = span.text.split_inclusive(' ').map(markdown_word).collect();
        let words = text.trim();
        let (before, after) = text.split_once(words).unwrap_or_default();
        written += before;
        // Stars fail between a word and a stop, and beside other stars. An element never does.
        let opens = written.chars().last().is_none_or(|last| {
            last.is_whitespace() || (last != '*' && words.starts_with(char::is_alphanumeric))
        });
        let next =
            after.chars().chain(spans.iter().skip(place + 1).flat_map(|next| next.text.chars())).next();
        let closes = next.is_none_or(|next| next.is_whitespace() || words.ends_with(char::is_alphanumeric));
        let stars = "*".repeat(2 * usize::from(span.is_bold) + usize::from(span.is_italic));
        written += &match (words.is_empty(), opens && closes) {
            (true, _) => String::new(),
            (false, true) => format!("{stars}{words}{stars}"),
            (false, false) => in_elements(span, words.into()),
        };
        written += after;
    }
    as_a_paragraph(written.trim())
}

pub(super) fn html(marked: &str) -> String {
    plain_spans(marked).iter().map(|span| in_elements(span, escaped(&span.text))).collect()
}

fn in_elements(span: &Span, mut text: String) -> String {
    for (element, is_so) in [("em", span.is_italic), ("strong", span.is_bold)] {
        if is_so {
            text = format!("<{element}>{text}</{element}>");
        }
    }
    text
}

/// Keeps a line that starts like a list or a rule from becoming one. Pandoc's lists may have letters and brackets.
fn as_a_paragraph(line: &str) -> String {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let label = &line[..line.len() - rest.len()];
    let is_a_label = label.len() == 1 || label.chars().all(|c| c.is_ascii_digit() || "ivxIVX".contains(c));
    let markers: &[char] = if label.is_empty() { &['-', '+', '=', ':', '(', '%'] } else { &['.', ')'] };
    if is_a_label && rest.starts_with(markers) { format!("{label}\\{rest}") } else { line.to_string() }
}

/// A whole paragraph, with its bold and italics.
pub(super) fn latex(marked: &str) -> String {
    let mut written = String::new();
    let mut previous = ' ';
    for span in plain_spans(marked) {
        let mut curled = String::new();
        for c in span.text.chars() {
            previous = curled_quote(c, previous);
            curled.push(previous);
        }
        let mut text: String = curled.split_inclusive(' ').map(latex_word).collect();
        for (command, is_so) in [("emph", span.is_italic), ("textbf", span.is_bold)] {
            if is_so {
                text = format!("\\{command}{{{text}}}");
            }
        }
        written += &text;
    }
    written
}

/// LaTeX's usual font has no straight quotes, and would print each as a closing one.
fn curled_quote(c: char, previous: char) -> char {
    let opens = previous.is_whitespace() || OPENERS.contains(&previous);
    match (c, opens) {
        ('"', true) => '“',
        ('"', false) => '”',
        ('\'', true) => '‘',
        _ => c,
    }
}

/// A web address may be longer than a line, so it can break at its slashes.
fn latex_word(word: &str) -> String {
    match word.split_once("://") {
        Some((scheme, path)) => {
            format!("{}://{}", latex_text(scheme), latex_text(path).replace('/', "/\\allowbreak{}"))
        }
        None => latex_text(word),
    }
}

/// A character that pdfLaTeX cannot set without further packages.
pub(super) fn beyond_pdflatex(marked: &str) -> Option<char> {
    plain(marked).chars().find(|&c| !is_known_to_pdflatex(c))
}

fn is_known_to_pdflatex(c: char) -> bool {
    (c < '\u{180}' && !"«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ".contains(c)) || "ȘșȚț‐‑‒–—‘’“”†‡•…‰€™←→".contains(c)
}

pub(super) fn latex_text(text: &str) -> String {
    let mut written = String::new();
    for c in text.chars() {
        match c {
            '\\' => written += "\\textbackslash{}",
            '~' => written += "\\textasciitilde{}",
            '^' => written += "\\textasciicircum{}",
            '<' => written += "\\textless{}",
            '>' => written += "\\textgreater{}",
            '|' => written += "\\textbar{}",
            '`' => written += "\\textasciigrave{}",
            NO_BREAK => written.push('~'),
            '"' => written += "\\symbol{34}",
            '{' | '}' | '$' | '&' | '#' | '%' | '_' => written.extend(['\\', c]),
            // Two in a row would be joined into one sign.
            '-' | '\'' | ',' if written.ends_with(c) => written.extend(['{', '}', c]),
            c if c.is_control() => written.push(' '),
            c => written.push(c),
        }
    }
    written
}
