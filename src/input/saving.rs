//! Writes YAML that this module's own reader gives back unchanged.

use serde::Serialize;
use serde_yaml::Value;

use super::tidy;

/// Any text but a single plain word goes in double quotes, the one style in which any character can be escaped.
pub fn to_yaml(value: &impl Serialize) -> String {
    let emitted = serde_yaml::to_value(value).and_then(|mut value| {
        force_quotes(&mut value);
        serde_yaml::to_string(&value)
    });
    let text = emitted.expect("maps, lists, numbers and text always serialise").replace(" \"\\0", " \"");
    text.chars().map(escaped_if_untidy).collect()
}

/// serde_yaml has no setting for the style, but a control character forces it. `to_yaml` takes that out again.
fn force_quotes(value: &mut Value) {
    match value {
        Value::String(text) if !text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') => {
            text.insert(0, '\0');
        }
        Value::Sequence(items) => items.iter_mut().for_each(force_quotes),
        Value::Mapping(pairs) => pairs.values_mut().for_each(force_quotes),
        _ => {}
    }
}

/// [`tidy`] would change some characters on the way back in, such as a non-breaking space.
fn escaped_if_untidy(c: char) -> String {
    let alone = c.to_string();
    if c.is_ascii() || tidy(&alone) == alone { alone } else { format!("\\u{:04x}", u32::from(c)) }
}
