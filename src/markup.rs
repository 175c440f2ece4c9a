//! Marks inside text: bold, italics, two languages, and the fences that keep a user's text as typed.

/// Switches bold on or off. It is a control character, so no user's text holds it.
const BOLD: char = '\u{1}';
const ITALIC: char = '\u{5}';
/// These open, part and close a pair: the same words in two languages. Pairs may stand inside pairs.
const PAIR: char = '\u{2}';
const SECOND: char = '\u{3}';
const END_PAIR: char = '\u{4}';
const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// A user's name or title: printed as typed, in its own direction, whatever stands round it.
pub fn verbatim(text: &str) -> String {
    let is_steering = |c: char| matches!(c, '\u{2066}'..='\u{2069}' | '\u{202a}'..='\u{202e}');
    let printable =
        text.trim().chars().filter(|&c| !is_steering(c)).map(|c| if c.is_control() { ' ' } else { c });
    [ISOLATE].into_iter().chain(printable).chain([END_ISOLATE]).collect()
}

/// A template's text, in which `**` opens bold at the start of a word, and closes it at the end of one.
pub fn marked_up(text: &str) -> String {
    let text: String = text.chars().map(|c| if c.is_control() && c != '\n' { ' ' } else { c }).collect();
    between(&text, "**", BOLD)
}

/// A comment in a record: as typed, but for `**bold**`, and `*italics*` or `_italics_`.
pub fn commented(text: &str) -> String {
    let typed = verbatim(text);
    let inside = typed.trim_matches([ISOLATE, END_ISOLATE]);
    let marked = between(&between(&between(inside, "**", BOLD), "*", ITALIC), "_", ITALIC);
    format!("{ISOLATE}{marked}{END_ISOLATE}")
}

/// Puts `mark` for each pair of `stars` that stand at the edges of words.
fn between(text: &str, stars: &str, mark: char) -> String {
    let mut marked = String::new();
    let mut copied = 0;
    let mut opened = None;
    for (at, _) in text.match_indices(stars) {
        let before = &text[..at];
        let after = &text[at + stars.len()..];
        if mark == ITALIC && (before.ends_with(stars) || after.starts_with(stars)) {
            continue;
        }
        let follows_a_word = before.ends_with(|c| is_in_spaced_word(c) || c == ')');
        let is_inside_a_word = follows_a_word && after.starts_with(is_in_spaced_word);
        let precedes_text = after.starts_with(|c: char| !c.is_whitespace());
        let floats = before.ends_with(char::is_whitespace) && !precedes_text;
        match opened {
            None if precedes_text && !follows_a_word => opened = Some(at),
            Some(start) if !is_inside_a_word && !floats => {
                marked += &text[copied..start];
                marked += &format!("{mark}{}{mark}", &text[start + stars.len()..at]);
                copied = at + stars.len();
                opened = None;
            }
            _ => {}
        }
    }
    marked + &text[copied..]
}

/// Letters with no case are left out, since many of their scripts have no spaces to show a word's edge.
fn is_in_spaced_word(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase() || c.is_numeric()
}

pub fn bold(text: &str) -> String {
    format!("{BOLD}{text}{BOLD}")
}

pub fn italic(text: &str) -> String {
    format!("{ITALIC}{text}{ITALIC}")
}

/// One text that reads as `first` in one language and as `second` in the other.
pub fn paired(first: &str, second: &str) -> String {
    if first == second { first.to_string() } else { format!("{PAIR}{first}{SECOND}{second}{END_PAIR}") }
}

/// The whole text in its first language, and in its second. They are equal if it has only one.
pub fn each_language(text: &str) -> [String; 2] {
    let mut readings = [String::new(), String::new()];
    let mut halves: Vec<usize> = Vec::new();
    for c in text.chars() {
        match c {
            PAIR => halves.push(0),
            SECOND => {
                halves.pop();
                halves.push(1);
            }
            END_PAIR => {
                halves.pop();
            }
            _ => {
                for (language, reading) in readings.iter_mut().enumerate() {
                    if halves.iter().all(|&half| half == language) {
                        reading.push(c);
                    }
                }
            }
        }
    }
    readings
}

pub fn first_language(text: &str) -> String {
    let [first, _] = each_language(text);
    first
}

/// Both languages in one run of text.
pub fn side_by_side(text: &str) -> String {
    let [first, second] = each_language(text);
    if first == second { first } else { format!("{first} / {second}") }
}

pub fn without_bold(text: &str) -> String {
    text.replace(BOLD, "")
}

/// The text without this module's marks, for titles, bookmarks and terminals.
pub fn plain(text: &str) -> String {
    side_by_side(text).replace([BOLD, ITALIC, ISOLATE, END_ISOLATE], "")
}

/// The same with ordinary spaces, so that it can be searched and copied.
pub fn for_a_terminal(text: &str) -> String {
    plain(text).replace('\u{a0}', " ")
}

/// A part of a text that has one look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
}

/// The text's spans, without the marks for bold and italics. None is empty.
pub fn spans(marked: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut look = Span::default();
    for part in marked.split_inclusive([BOLD, ITALIC]) {
        let text = part.trim_end_matches([BOLD, ITALIC]);
        if !text.is_empty() {
            spans.push(Span { text: text.into(), ..look });
        }
        look.is_bold ^= part.ends_with(BOLD);
        look.is_italic ^= part.ends_with(ITALIC);
    }
    spans
}

/// The same without any of this module's marks, for a format that sets its own type.
pub fn plain_spans(marked: &str) -> Vec<Span> {
    spans(&side_by_side(marked).replace([ISOLATE, END_ISOLATE], ""))
}

/// Whether a character steers the layout, and is never drawn or copied.
pub fn is_invisible(c: char) -> bool {
    c.is_control() || c == ISOLATE || c == END_ISOLATE
}
