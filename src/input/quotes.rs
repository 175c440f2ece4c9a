//! Curly quotes that a word processor put in place of YAML's own: one pair round a whole value.
//!
//! Only the parser knows where a value starts and ends. So it is shown each likely pair as one plain word, and only
//! those that it takes for a whole value are straightened.

use std::collections::BTreeSet;
use std::ops::Range;

use super::tree;

/// Each kind of quote: those that can open, and those that can close.
const KINDS: [(&[char], &[char]); 2] = [(&['“', '„', '”'], &['”', '“', '"']), (&['‘', '’'], &['’', '\''])];

/// The text with such pairs made straight.
pub fn straighten(text: String) -> String {
    let pairs = likely_pairs(&text);
    if pairs.is_empty() {
        return text;
    }
    let masked = replaced(&text, &pairs, |pair| "x".repeat(pair.len()));
    let values: BTreeSet<_> = tree::spans(&masked).into_iter().map(|span| (span.start, span.end)).collect();
    let whole: Vec<_> = pairs.into_iter().filter(|pair| values.contains(&(pair.start, pair.end))).collect();
    replaced(&text, &whole, |pair| format!("'{}'", inside(pair).replace('\'', "''")))
}

fn replaced(text: &str, spans: &[Range<usize>], replacement: impl Fn(&str) -> String) -> String {
    let mut result = String::with_capacity(text.len());
    let mut copied = 0;
    for span in spans {
        result += &text[copied..span.start];
        result += &replacement(&text[span.clone()]);
        copied = span.end;
    }
    result + &text[copied..]
}

/// Without its first and last characters.
pub fn inside(pair: &str) -> &str {
    let mut characters = pair.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

/// The pairs that stand on one line, between the marks that can come before and after a value.
fn likely_pairs(text: &str) -> Vec<Range<usize>> {
    let mut pairs = Vec::new();
    let mut scanned = 0;
    for (at, _) in text.match_indices(|c| KINDS.iter().any(|(openers, _)| openers.contains(&c))) {
        if at < scanned || !text[..at].trim_end_matches(' ').ends_with([':', '-', '[', '{', ',']) {
            continue;
        }
        let (length, is_pair) = quotation(&text[at..]);
        scanned = at + length;
        if is_pair {
            pairs.push(at..scanned);
        }
    }
    pairs
}

/// How far the quotation that `text` opens with was followed, and whether it closes there at a value's end.
/// In `“Jare” and “suran”` it does not, though the last quote would close the first.
pub fn quotation(text: &str) -> (usize, bool) {
    let mut characters = text.char_indices();
    let kind =
        characters.next().and_then(|(_, first)| KINDS.iter().find(|(openers, _)| openers.contains(&first)));
    let Some((openers, closers)) = kind else { return (0, false) };
    let mut inner_quotations: usize = 0;
    let mut has_closed = false;
    for (at, c) in characters {
        if c == '\n' {
            return (at, false);
        }
        let end = at + c.len_utf8();
        let starts_a_word =
            text[..at].ends_with([' ', '(']) && text[end..].starts_with(|next: char| !next.is_whitespace());
        if openers.contains(&c) && starts_a_word {
            if has_closed {
                return (at, false);
            }
            inner_quotations += 1;
        } else if closers.contains(&c) && !text[end..].starts_with(char::is_alphanumeric) {
            let next = text[end..].trim_start_matches([' ', '\t']).chars().next();
            if inner_quotations > 0 && next.is_some_and(|next| next != '\n') {
                inner_quotations -= 1;
            } else if next.is_none_or(|next| "\n#,:]}".contains(next)) {
                return (end, true);
            } else {
                has_closed = true;
            }
        }
    }
    (text.len(), false)
}
