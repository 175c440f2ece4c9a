//! A figure's job as the command that makes it.

use serde::Serialize;
use serde_json::{Map, Value};

use super::DiagramJob;
use crate::error::flag_for;
use crate::game::joined;

/// These have no flag: the name of the output decides them.
const BY_THE_OUTPUT: [&str; 4] = ["replay", "animation", "article", "markup"];

impl DiagramJob {
    /// The `pebblepress` command that writes this figure to `output`, quoted for a shell.
    pub fn command_line(&self, output: &str) -> String {
        let mut words = vec!["pebblepress".into(), "diagram".into(), self.game.to_string()];
        words.extend(self.position.clone());
        let mut usual = Self::new(self.game);
        usual.position.clone_from(&self.position);
        add_flags(&mut words, &settings(self), &settings(&usual));
        // A record's PDF is the whole game, unless something is asked that only one figure has.
        if output.ends_with(".pdf") && self.can_be_an_article() && !self.article {
            words.push("--alt-text".into());
        }
        words.extend(["-o".into(), output.into()]);
        joined(words.iter().map(|word| quoted_for_a_shell(word)), " ")
    }
}

fn settings(job: &impl Serialize) -> Map<String, Value> {
    if let Ok(Value::Object(settings)) = serde_json::to_value(job) { settings } else { Map::new() }
}

fn add_flags(words: &mut Vec<String>, given: &Map<String, Value>, usual: &Map<String, Value>) {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    for (name, value) in given {
        match (value, &usual[name]) {
            (value, usual) if value == usual || BY_THE_OUTPUT.contains(&name.as_str()) => {}
            (Value::Object(inner), Value::Object(usual)) => add_flags(words, inner, usual),
            (Value::Bool(_), _) => words.push(flag_for(name)),
            (Value::Array(items), _) => {
                words.extend(items.iter().flat_map(|item| [flag_for(name), text(item)]))
            }
            (value, _) => words.extend([flag_for(name), text(value)]),
        }
    }
}

/// Double quotes work in every shell, so they are used unless the text means something inside them.
fn quoted_for_a_shell(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_+=:./-".contains(c)) {
        word.into()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', "'\\''"))
    } else {
        format!("\"{word}\"")
    }
}
