//! Writes YAML that this module's own reader gives back unchanged, laid out as people write it.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::tidy;

/// Text that is saved in double quotes, the one style in which any character can be escaped.
pub struct Quoted(pub String);

impl Serialize for Quoted {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        // serde_yaml has no setting for the style, but a control character forces it. `to_yaml` takes it out.
        to.collect_str(&format_args!("\0{}", self.0))
    }
}

/// A map as YAML. Users' text in it must be [`Quoted`], and a list inside a list's item must hold single words.
pub fn to_yaml(value: &impl Serialize) -> String {
    let emitted = serde_yaml::to_string(value).expect("maps, lists, numbers and text always serialise");
    let mut text = String::new();
    for line in emitted.replace(" \"\\0", " \"").split_terminator('\n') {
        if let Some(word) = line.strip_prefix("  - ") {
            add_to_bracketed_list(&mut text, word);
            continue;
        }
        if line.starts_with(['-', ' ']) {
            text += "  ";
        }
        text += &escape_untidy(line);
        text.push('\n');
    }
    text
}

/// One text, as it stands after a key.
pub fn quoted_value(text: &str) -> String {
    let line = to_yaml(&BTreeMap::from([("key", Quoted(text.into()))]));
    line["key: ".len()..].trim_end().into()
}

/// Keeps a list of moves on its key's line.
fn add_to_bracketed_list(text: &mut String, word: &str) {
    text.pop();
    if text.ends_with(']') {
        text.pop();
        *text += &format!(", {word}]\n");
    } else {
        *text += &format!(" [{word}]\n");
    }
}

/// Escapes what [`tidy`] would change on the way back in, such as a non-breaking space.
fn escape_untidy(line: &str) -> String {
    if line.is_ascii() {
        return line.to_string();
    }
    let escape = |c: char| {
        let alone = c.to_string();
        if tidy(&alone) == alone { alone } else { format!("\\u{:04x}", u32::from(c)) }
    };
    line.chars().map(escape).collect()
}
