//! Typed access to a YAML file, with the line in every error.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use super::tree::{self, Tree, Value};
use super::{YES_OR_NO, choose, keyword, quotes, tidy};
use crate::error::{Error, Phrase, Place, Result, Setting, phrase, quoted};
use crate::limits;

/// The version of every file format that this release writes, and the newest that it reads.
pub const FORMAT: u64 = 1;

/// A top-level key that only one kind of file has, with what that kind is and what reads it.
const TELLTALE_KEYS: [(&str, &str, &[Setting]); 6] = [
    ("runs", "a history", &[Setting::History]),
    ("weeks", "a unit", &[Setting::UnitJob]),
    ("puzzles", "a puzzle file", &[Setting::PrintJob, Setting::VerifyJob]),
    ("pupil", "a lesson", &[Setting::LessonJob]),
    ("figures", "a list of figures", &[Setting::FigureListJob]),
    ("sentences", "a wording file", &[Setting::Wording]),
];

fn file_is_for(readers: &[Setting]) -> Phrase {
    let opening = phrase!["such a file is for ", readers[0]];
    readers[1..].iter().fold(opening, |phrase, &reader| phrase.then(" and ").then(reader))
}

/// People put a space and a word after the `#` of a comment, and not after that of `#3` or `#shax`.
fn reads_like_more_of_the_value(comment: &str) -> bool {
    let after = &comment[1..];
    let is_joined_on = after.starts_with(|c: char| !c.is_whitespace() && c != '#');
    is_joined_on || after.trim_start().starts_with(|c: char| c.is_ascii_digit())
}

pub struct Yaml {
    text: String,
    root: Tree,
    /// What is not wrong enough to refuse, but will not do what its writer meant.
    remarks: RefCell<Vec<Error>>,
}

impl Yaml {
    pub fn parse(text: &str) -> Result<Self> {
        limits::at_most(text.len(), limits::TEXT_FILE_BYTES, "bytes")?;
        let text = quotes::straighten(tidy(text));
        let (root, mut comments) = tree::parse(&text)?;
        comments.retain(|(_, comment)| reads_like_more_of_the_value(comment));
        let remark = |(line, comment): (usize, String)| {
            Error::input(format!("{} is a comment in YAML, and is left out", quoted(&comment)))
                .with_remedy("to print it, put \"quotes\" round the whole value")
                .at(Place::Line(line))
        };
        let remarks = comments.into_iter().take(limits::REMARKS).map(remark).collect();
        Ok(Self { text, root, remarks: RefCell::new(remarks) })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The remarks made so far, by the parser and by the file's reader.
    pub fn take_remarks(&self) -> Vec<Error> {
        self.remarks.take()
    }

    /// The top-level keys, which may be `format` and any of `known`.
    pub fn fields<S: AsRef<str>>(&self, known: &[S]) -> Result<Fields<'_>> {
        let root = Node { file: self, tree: &self.root };
        if matches!(self.root.value, Value::Nothing) {
            return Err(Error::input("the file is empty").with_remedy("check that it was saved"));
        }
        let is_known = |key: &str| known.iter().any(|name| name.as_ref() == key);
        // A newer file has keys that are unknown here, and its format is the better message.
        for (key, version) in root.pairs()? {
            let name = keyword(key.text()?);
            if let Some((_, what, readers)) =
                TELLTALE_KEYS.iter().find(|(telltale, ..)| *telltale == name && !is_known(telltale))
            {
                return Err(key.refuse(
                    format!("`{name}` does not belong here: this looks like {what}"),
                    file_is_for(readers),
                ));
            }
            if name == "format" && version.number(1..=u64::MAX)? > FORMAT {
                let newer = Error::input(format!(
                    "format {} is newer than this program, which reads format {FORMAT}",
                    version.text()?
                ));
                return Err(version.blame(newer.with_remedy("install a newer pebblepress")));
            }
        }
        root.fields(&known.iter().map(AsRef::as_ref).chain(["format"]).collect::<Vec<_>>())
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    file: &'a Yaml,
    tree: &'a Tree,
}

impl<'a> Node<'a> {
    /// Puts this value's line before an error.
    pub fn blame(self, error: Error) -> Error {
        error.at(Place::Line(self.tree.line))
    }

    /// An error in this value.
    pub fn refuse(self, fault: impl Into<String>, remedy: impl Into<Phrase>) -> Error {
        self.blame(Error::input(fault).with_remedy(remedy))
    }

    /// Tells the user, with this value's line, of something that has no effect.
    pub fn remark(self, message: impl Into<String>) {
        let mut remarks = self.file.remarks.borrow_mut();
        if remarks.len() < limits::REMARKS {
            remarks.push(self.blame(Error::input(message)));
        }
    }

    fn child(self, tree: &'a Tree) -> Self {
        Self { tree, ..self }
    }

    pub fn is_map(self) -> bool {
        matches!(self.tree.value, Value::Map(_))
    }

    pub fn text(self) -> Result<&'a str> {
        match &self.tree.value {
            Value::Text(text) => {
                limits::at_most(text.chars().count(), limits::PARAGRAPH_CHARS, "characters in one value")
                    .map(|()| text.as_str())
                    .map_err(|error| self.blame(error))
            }
            Value::Nothing => Ok(""),
            _ => Err(self.refuse(
                "text is needed here, not a list or more keys",
                "put \"quotes\" round text that has a colon or starts with a bracket",
            )),
        }
    }

    /// Reads the text with `reader`, blaming this line for any error.
    pub fn read<T>(self, reader: impl FnOnce(&'a str) -> Result<T>) -> Result<T> {
        reader(self.text()?).map_err(|error| self.blame(error))
    }

    pub fn number(self, range: RangeInclusive<u64>) -> Result<u64> {
        self.read(|text| {
            text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                Error::input(format!("{} is not a number that fits here", quoted(text))).with_remedy(format!(
                    "write a whole number from {} to {}",
                    range.start(),
                    range.end()
                ))
            })
        })
    }

    pub fn flag(self) -> Result<bool> {
        self.read(|text| choose("value", text, YES_OR_NO))
    }

    /// Yes or no, if it is one of those.
    pub fn as_flag(self) -> Option<bool> {
        match &self.tree.value {
            Value::Text(text) => choose("value", text, YES_OR_NO).ok(),
            _ => None,
        }
    }

    /// The items of a list. A lone value counts as a list of one.
    pub fn list(self, limit: usize, what: &str) -> Result<Vec<Self>> {
        match &self.tree.value {
            Value::List(items) => {
                limits::at_most(items.len(), limit, what).map_err(|error| self.blame(error))?;
                Ok(items.iter().map(|item| self.child(item)).collect())
            }
            Value::Nothing => Ok(Vec::new()),
            _ => Ok(vec![self]),
        }
    }

    pub fn pairs(self) -> Result<Vec<(Self, Self)>> {
        match &self.tree.value {
            Value::Map(pairs) => {
                Ok(pairs.iter().map(|(key, value)| (self.child(key), self.child(value))).collect())
            }
            _ => Err(self.refuse(
                "keys with values are needed here",
                "write `key: value`, with a space after the colon",
            )),
        }
    }

    /// The keys of a map, each of which must be one of `known` and stand once.
    pub fn fields(self, known: &[&str]) -> Result<Fields<'a>> {
        let mut entries: Vec<(String, Self)> = Vec::new();
        for (key, value) in self.pairs()? {
            let name = keyword(key.text()?);
            if !known.contains(&name.as_str()) {
                return Err(key.blame(Error::unknown("key", key.text()?, known)));
            }
            if entries.iter().any(|(seen, _)| *seen == name) {
                let twice = Error::input(format!("`{name}` is given twice"));
                return Err(key.blame(twice.with_remedy("keep one, or start a new item with `- `")));
            }
            entries.push((name, value));
        }
        Ok(Fields { node: self, entries })
    }
}

pub struct Fields<'a> {
    pub node: Node<'a>,
    entries: Vec<(String, Node<'a>)>,
}

impl<'a> Fields<'a> {
    /// Whether the key stands there, even with nothing after it.
    pub fn has(&self, key: &str) -> bool {
        self.get_even_if_empty(key).is_some()
    }

    pub fn get_even_if_empty(&self, key: &str) -> Option<Node<'a>> {
        self.entries.iter().find(|(name, _)| name == key).map(|(_, node)| *node)
    }

    /// A key with nothing after it counts as absent.
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.get_even_if_empty(key).filter(|node| !matches!(node.tree.value, Value::Nothing))
    }

    pub fn need(&self, key: &str) -> Result<Node<'a>> {
        self.get(key).ok_or_else(|| {
            self.node.refuse(format!("`{key}` is missing"), format!("add `{key}:` and its value"))
        })
    }

    pub fn read<T>(&self, key: &str, reader: impl FnOnce(&'a str) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(|node| node.read(reader)).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.read(key, |text| Ok(text.to_string()))
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        self.get(key).map(Node::flag).transpose()
    }

    pub fn number(&self, key: &str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        self.get(key).map(|node| node.number(range)).transpose()
    }

    /// A list whose items may each hold several names, parted by commas.
    pub fn names<T>(&self, key: &str, reader: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let mut values = Vec::new();
        for item in self.list(key, limits::BLOCK_ITEMS)? {
            for name in item.text()?.split(',') {
                values.push(reader(name).map_err(|error| item.blame(error))?);
            }
        }
        Ok(values)
    }

    pub fn list(&self, key: &str, limit: usize) -> Result<Vec<Node<'a>>> {
        self.get(key).map_or(Ok(Vec::new()), |node| node.list(limit, &format!("items in `{key}`")))
    }
}
