//! Turns YAML into a plain tree, within fixed limits. Every value stays text as it was typed: `007`, `1.50`.

use std::collections::BTreeMap;
use std::ops::Range;

use libyaml_safer::{Event, EventData, Mark, Parser, ScalarStyle};

use crate::error::{Error, Place, Result};
use crate::limits;

/// Stands for `!` while the parser reads. Unicode keeps it from ever being a character of a text.
const HIDDEN_TAG: &str = "\u{fdd0}";
const QUOTE_SYMBOLS: &str = "put \"quotes\" round text that starts with a symbol";
const TOO_LARGE: &str = "make the file smaller or simpler; an alias counts each time it is used";

#[derive(Clone, Debug)]
pub struct Tree {
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Nothing,
    Text(String),
    List(Vec<Tree>),
    Map(Vec<(Tree, Tree)>),
}

/// The file's one value, and each comment that follows an unquoted value or a key, with its line.
pub fn parse(text: &str) -> Result<(Tree, Vec<(usize, String)>)> {
    let text = &safe_to_parse(text);
    let mut reader = Reader {
        text,
        events: events(text),
        anchors: BTreeMap::new(),
        comments: Vec::new(),
        values: 0,
        bytes: 0,
    };
    let root = reader.next_value(0)?.unwrap_or(Tree { line: 1, value: Value::Nothing });
    match reader.next_value(0)? {
        None => Ok((root, reader.comments)),
        Some(second) => Err(unreadable("there is more than one document", second.line)
            .with_remedy("remove the `---` line, or split the file there")),
    }
}

/// The parser panics on a tag with a comma after it, as in `[!a, b]`, and on a block with no last line end.
fn safe_to_parse(text: &str) -> String {
    let hidden = |word: &str| if word.contains(',') { word.replace('!', HIDDEN_TAG) } else { word.into() };
    let text: String = text.split_inclusive([' ', '\n']).map(hidden).collect();
    if text.ends_with('\n') { text } else { text + "\n" }
}

/// The bytes that each value covers, as far as the text can be read.
pub fn spans(text: &str) -> Vec<Range<usize>> {
    let without_tags = text.replace('!', "x") + "\n";
    let events = events(&without_tags).map_while(|event| event.ok());
    events.map(|event| event.start_mark.index as usize..event.end_mark.index as usize).collect()
}

fn events(text: &str) -> Parser<&[u8]> {
    let mut parser = Parser::new();
    parser.set_input(text.as_bytes());
    parser
}

struct Reader<'a> {
    text: &'a str,
    events: Parser<&'a [u8]>,
    anchors: BTreeMap<String, Tree>,
    comments: Vec<(usize, String)>,
    values: usize,
    bytes: usize,
}

impl Reader<'_> {
    /// None, at the end of a list, a map or the file.
    fn next_value(&mut self, depth: usize) -> Result<Option<Tree>> {
        let Some(event) = self.events.find(is_within_a_document).transpose().map_err(explain)? else {
            return Ok(None);
        };
        let line = event.start_mark.line as usize + 1;
        let (value, anchor, tag) = match event.data {
            EventData::Scalar { value, anchor, tag, style, .. } => {
                let is_bare = style == ScalarStyle::Plain && tag.is_none();
                if is_bare {
                    self.note_any_comment(event.end_mark);
                }
                let is_null = is_bare && ["", "~", "null", "Null", "NULL"].contains(&value.as_str());
                (
                    if is_null { Value::Nothing } else { Value::Text(value.replace(HIDDEN_TAG, "!")) },
                    anchor,
                    tag,
                )
            }
            EventData::SequenceStart { anchor, tag, .. } => {
                (Value::List(self.items(depth, line)?), anchor, tag)
            }
            EventData::MappingStart { anchor, tag, .. } => {
                let mut items = self.items(depth, line)?.into_iter();
                (Value::Map(std::iter::from_fn(|| items.next().zip(items.next())).collect()), anchor, tag)
            }
            EventData::Alias { anchor } => return self.copy_of(&anchor, depth, line).map(Some),
            _ => return Ok(None),
        };
        if tag.is_some_and(|tag| tag.starts_with('!')) {
            return Err(unreadable("`!` starts a tag", line).with_remedy(QUOTE_SYMBOLS));
        }
        self.count(&value, depth, line)?;
        let tree = Tree { line, value };
        if let Some(anchor) = anchor {
            self.anchors.insert(anchor, tree.clone());
        }
        Ok(Some(tree))
    }

    fn note_any_comment(&mut self, after: Mark) {
        let rest = self.text.get(after.index as usize..).unwrap_or_default().trim_start_matches([' ', '\t']);
        if rest.starts_with('#') {
            let comment = rest.lines().next().unwrap_or(rest).trim_end();
            self.comments.push((after.line as usize + 1, comment.replace(HIDDEN_TAG, "!")));
        }
    }

    fn items(&mut self, depth: usize, line: usize) -> Result<Vec<Tree>> {
        self.check_limits(depth, line)?;
        std::iter::from_fn(|| self.next_value(depth + 1).transpose()).collect()
    }

    fn copy_of(&mut self, anchor: &str, depth: usize, line: usize) -> Result<Tree> {
        let copy = self.anchors.get(anchor).cloned().ok_or_else(|| {
            unreadable("`*` starts an alias, and this one has no anchor", line).with_remedy(QUOTE_SYMBOLS)
        })?;
        let mut uncounted = vec![(&copy, depth)];
        while let Some((tree, depth)) = uncounted.pop() {
            self.count(&tree.value, depth, line)?;
            match &tree.value {
                Value::Nothing | Value::Text(_) => {}
                Value::List(items) => uncounted.extend(items.iter().map(|item| (item, depth + 1))),
                Value::Map(pairs) => uncounted
                    .extend(pairs.iter().flat_map(|(key, value)| [(key, depth + 1), (value, depth + 1)])),
            }
        }
        Ok(copy)
    }

    fn count(&mut self, value: &Value, depth: usize, line: usize) -> Result<()> {
        self.values += 1;
        if let Value::Text(text) = value {
            self.bytes += text.len();
        }
        self.check_limits(depth, line)
    }

    fn check_limits(&self, depth: usize, line: usize) -> Result<()> {
        limits::at_most(depth, limits::YAML_DEPTH, "or more levels of nesting")
            .and_then(|()| limits::at_most(self.values, limits::YAML_VALUES, "or more values"))
            .and_then(|()| limits::at_most(self.bytes, limits::YAML_TEXT_BYTES, "or more bytes of text"))
            .map_err(|error| error.at(Place::Line(line)).with_remedy(TOO_LARGE))
    }
}

fn unreadable(cause: &str, line: usize) -> Error {
    Error::input(format!("unreadable YAML: {cause}")).at(Place::Line(line))
}

fn is_within_a_document(event: &libyaml_safer::Result<Event>) -> bool {
    use EventData::{DocumentEnd, DocumentStart, StreamStart};
    !matches!(event, Ok(Event { data: StreamStart { .. } | DocumentStart { .. } | DocumentEnd { .. }, .. }))
}

fn explain(error: libyaml_safer::Error) -> Error {
    let problem = error.problem();
    let remedy = if problem.contains("mapping values are not allowed") {
        "put \"quotes\" round a value that has a colon in it, and check the indent"
    } else if problem.contains("cannot start any token") || problem.contains("tab") {
        "indent with spaces, not tabs, and put \"quotes\" round text that starts with a symbol"
    } else if problem.contains("alphabetic or numeric") {
        QUOTE_SYMBOLS
    } else {
        "check the indent, and that every quote and bracket is closed"
    };
    let line_of = |mark: Option<Mark>| mark.map_or(1, |mark| mark.line as usize + 1);
    let cause = match error.context() {
        Some(context) => {
            format!("{problem}, {context} that starts on line {}", line_of(error.context_mark()))
        }
        None => problem.into(),
    };
    unreadable(&cause, line_of(error.problem_mark())).with_remedy(remedy)
}
