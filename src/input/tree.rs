//! Turns YAML into a plain tree, within fixed limits. Every value stays text as it was typed: `007`, `1.50`.

use std::collections::BTreeMap;

use granit_parser::{ErrorKind, Event, Parser, Placement, ScalarStyle, ScanError, Span, StrInput};

use crate::error::{Error, Place, Result};
use crate::limits;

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

/// The file's one value, and the comments that follow an unquoted value on its line, with those lines.
pub fn parse(text: &str) -> Result<(Tree, Vec<(usize, &str)>)> {
    let mut reader = Reader {
        text,
        events: events(text),
        anchors: BTreeMap::new(),
        comments: Vec::new(),
        last_closed_on: 0,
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

pub fn events(text: &str) -> Parser<'_, StrInput<'_>> {
    let options = granit_parser::options! {
        block_scalar_eof_without_line_feed: true,
        max_buffered_comment_events: limits::YAML_VALUES,
    };
    Parser::new_from_str_with_options(text, options)
}

struct Reader<'a> {
    text: &'a str,
    events: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Tree>,
    comments: Vec<(usize, &'a str)>,
    /// The line of the latest closing quote or bracket, if no unquoted value has come since.
    last_closed_on: usize,
    values: usize,
    bytes: usize,
}

impl Reader<'_> {
    /// None, at the end of a list, a map or the file.
    fn next_value(&mut self, depth: usize) -> Result<Option<Tree>> {
        let Some((event, span)) = self.next_event()? else { return Ok(None) };
        let line = span.start.line();
        if event.tag().is_some_and(|tag| !tag.is_yaml_core_schema()) {
            return Err(unreadable("`!` starts a tag", line)
                .with_remedy("put \"quotes\" round text that starts with a symbol"));
        }
        let (value, anchor) = match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let is_bare = matches!(style, ScalarStyle::Plain { .. }) && tag.is_none();
                let is_null = is_bare && ["", "~", "null", "Null", "NULL"].contains(&&*value);
                (if is_null { Value::Nothing } else { Value::Text(value.into()) }, anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } => (Value::List(self.items(depth, line)?), anchor_id),
            Event::MappingStart { anchor_id, .. } => {
                let mut items = self.items(depth, line)?.into_iter();
                (Value::Map(std::iter::from_fn(|| items.next().zip(items.next())).collect()), anchor_id)
            }
            Event::Alias { anchor_id, .. } => return self.copy_of(anchor_id, depth, line).map(Some),
            _ => return Ok(None),
        };
        self.count(&value, depth, line)?;
        let tree = Tree { line, value };
        if anchor != 0 {
            self.anchors.insert(anchor, tree.clone());
        }
        Ok(Some(tree))
    }

    /// The next start of a value, or end of a list or a map.
    fn next_event(&mut self) -> Result<Option<(Event<'_>, Span)>> {
        while let Some((event, span)) = self.events.next().transpose().map_err(explain)? {
            match event {
                Event::Comment { placement: Placement::Right, .. }
                    if span.start.line() != self.last_closed_on =>
                {
                    self.comments.extend(span.slice(self.text).map(|text| (span.start.line(), text)));
                }
                Event::Scalar { style: ScalarStyle::Plain { .. }, .. } => {
                    self.last_closed_on = 0;
                    return Ok(Some((event, span)));
                }
                Event::Scalar { .. } | Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                    let is_closed = span.slice(self.text).is_some_and(|text| text.ends_with(CLOSERS));
                    self.last_closed_on = if is_closed { span.end.line() } else { 0 };
                    return Ok(Some((event, span)));
                }
                _ if event.is_node() => return Ok(Some((event, span))),
                _ => {}
            }
        }
        Ok(None)
    }

    fn items(&mut self, depth: usize, line: usize) -> Result<Vec<Tree>> {
        self.check_limits(depth, line)?;
        std::iter::from_fn(|| self.next_value(depth + 1).transpose()).collect()
    }

    fn copy_of(&mut self, anchor: usize, depth: usize, line: usize) -> Result<Tree> {
        let copy = self.anchors.get(&anchor).cloned().ok_or_else(|| {
            unreadable("an alias stands inside its own anchor", line).with_remedy("write the value out")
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

const CLOSERS: [char; 4] = ['"', '\'', ']', '}'];
const TOO_LARGE: &str = "make the file smaller or simpler; an alias counts each time it is used";

fn unreadable(cause: &str, line: usize) -> Error {
    Error::input(format!("unreadable YAML: {cause}")).at(Place::Line(line))
}

fn explain(error: ScanError) -> Error {
    let remedy = match error.kind() {
        ErrorKind::RecursionLimitExceeded => TOO_LARGE,
        ErrorKind::MappingValueNotAllowed => {
            "put \"quotes\" round a value that has a colon in it, and check the indent"
        }
        ErrorKind::TabNotAllowed
        | ErrorKind::TabInBlockIndentation
        | ErrorKind::TabInIndentation
        | ErrorKind::TabInPlainScalar => "indent with spaces, not tabs",
        ErrorKind::UnexpectedCharacter { .. }
        | ErrorKind::UnknownAnchor
        | ErrorKind::MissingAnchorOrAliasName => {
            "put \"quotes\" round text that starts with a symbol, such as * or &"
        }
        _ => "check the indent, and that every quote and bracket is closed",
    };
    unreadable(&error.info(), error.marker().line()).with_remedy(remedy)
}
