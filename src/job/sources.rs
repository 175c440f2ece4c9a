//! One run's reading of its files, and what the user should be told of them and of the request.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::drawing::note_unknown_values;
use super::{Context, Note, Output};
use crate::art::{Palette, read_theme};
use crate::built_in::{GAMES, SETS, THEMES, Texts};
use crate::error::{At, Error, Phrase, Place, Result, Setting, phrase};
use crate::figure::filled::Annotated;
use crate::figure::{Diagrams, Style, Surroundings, annotate};
use crate::game::{Game, NoJare, Position, Reading, Record, joined};
use crate::input::{Yaml, choose, decode};
use crate::limits;
use crate::puzzle::PuzzleFile;
use crate::wording::Wording;

/// One sort of thing that is built in, by what it is called in an error.
pub type BuiltIns = (&'static str, Texts);

pub struct Sources<'a> {
    context: Context<'a>,
    notes: RefCell<Vec<Note>>,
    wording: RefCell<Option<(PathBuf, Rc<Wording>)>>,
}

impl<'a> Sources<'a> {
    pub fn new(context: &Context<'a>) -> Self {
        Self { context: *context, notes: RefCell::default(), wording: RefCell::default() }
    }

    pub fn warn(&self, text: impl Into<Phrase>) {
        let note = Note::warning(text);
        let mut notes = self.notes.borrow_mut();
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub fn tell(&self, text: impl Into<Phrase>) {
        self.notes.borrow_mut().push(Note::telling(text));
    }

    pub fn no_effect(&self, setting: Setting, reason: &str) {
        self.warn(phrase![setting, format!(" has no effect: {reason}")]);
    }

    /// Each setting comes with whether it was given.
    pub fn no_effect_if_given(&self, reason: &str, settings: &[(Setting, bool)]) {
        for &(setting, _) in settings.iter().filter(|&&(_, is_given)| is_given) {
            self.no_effect(setting, reason);
        }
    }

    pub fn note_only_for_paper(&self, settings: &[(Setting, bool)]) {
        self.no_effect_if_given("it is for paper, and this is for a screen", settings);
    }

    /// A puzzle file or a built-in set, read but not proved.
    pub fn puzzle_file(&self, name: &Path) -> Result<PuzzleFile> {
        self.yaml(name, Some(("set", SETS)), PuzzleFile::read)
    }

    /// Says so if the rule that was asked for changes nothing in a game from `start`.
    pub fn check_rule(&self, start: &Position, no_jare: NoJare) {
        if let Some(reason) = start.why_not_under(no_jare) {
            self.no_effect(Setting::NoJare, reason);
        }
    }

    /// Keeps a user's wording, to say at the end which sentences the run missed in it.
    pub fn watch_wording(&self, file: &Path, wording: &Rc<Wording>) {
        self.wording.replace(Some((file.to_path_buf(), Rc::clone(wording))));
    }

    pub fn into_notes(self) -> Vec<Note> {
        if let Some((file, wording)) = self.wording.take()
            && let missed @ [_, ..] = &wording.missed()[..]
        {
            self.warn(format!(
                "{} lacks some newer sentences, which were printed in English: {}. The template `en` has them to translate",
                file.display(),
                joined(missed, ", ")
            ));
        }
        self.notes.into_inner()
    }

    /// Puts the notes before the output's own.
    pub fn add_notes_to(self, mut output: Output) -> Output {
        output.notes.splice(..0, self.into_notes());
        output
    }

    pub fn has(&self, path: &Path) -> bool {
        self.context.files.has(path)
    }

    pub fn bytes(&self, path: &Path, limit: usize) -> Result<Vec<u8>> {
        let bytes = self.context.files.read(path, limit + 1).map_err(|error| {
            Error::input(format!("cannot read {}: {error}", path.display()))
                .with_remedy("check the file's name and folder")
        })?;
        if bytes.len() > limit {
            return Err(Error::input(format!(
                "{} is larger than the limit of {} MB",
                path.display(),
                limit >> 20
            ))
            .with_remedy("check that it is the right file, or split it"));
        }
        Ok(bytes)
    }

    pub fn decode(&self, path: &Path, bytes: &[u8]) -> Result<String> {
        let decoded = decode(bytes, self.context.encoding).at(Place::file(path))?;
        if let Some(encoding) = decoded.doubtful {
            let read_as = format!("{} was read as {encoding}", path.display());
            let advice = phrase![read_as, "; if its letters print wrongly, save it as UTF-8"];
            self.warn(advice.or_also(phrase![", or name its ", Setting::Encoding]));
        }
        Ok(decoded.text)
    }

    /// The text of a file in `folder`, or if there is none and the name is a bare word, of something built in.
    fn text(&self, folder: &Path, name: &Path, built_ins: Option<BuiltIns>) -> Result<String> {
        let path = folder.join(name);
        let is_bare_word = name.extension().is_none() && name.components().count() == 1;
        match built_ins {
            Some((what, texts)) if is_bare_word && !self.context.files.has(&path) => {
                choose(&format!("{what} or file"), &name.to_string_lossy(), texts).map(String::from)
            }
            _ => self.decode(&path, &self.bytes(&path, limits::TEXT_FILE_BYTES)?),
        }
    }

    /// Reads a YAML file with `reader`, naming the file in any error or remark.
    pub fn yaml<T>(
        &self,
        name: &Path,
        built_ins: Option<BuiltIns>,
        reader: impl FnOnce(&Yaml) -> Result<T>,
    ) -> Result<T> {
        self.yaml_in(Path::new(""), name, built_ins, reader)
    }

    /// The same, for a name that is relative to `folder`.
    pub fn yaml_in<T>(
        &self,
        folder: &Path,
        name: &Path,
        built_ins: Option<BuiltIns>,
        reader: impl FnOnce(&Yaml) -> Result<T>,
    ) -> Result<T> {
        self.read_yaml(name, &self.text(folder, name, built_ins)?, reader)
    }

    fn read_yaml<T>(&self, name: &Path, text: &str, reader: impl FnOnce(&Yaml) -> Result<T>) -> Result<T> {
        let in_file = |error: Error| error.at(Place::file(name));
        let yaml = Yaml::parse(text).map_err(in_file)?;
        let value = reader(&yaml).map_err(in_file)?;
        for remark in yaml.take_remarks() {
            self.warn(in_file(remark).to_string());
        }
        Ok(value)
    }

    /// A record's file or a built-in game, with its text.
    pub fn record(&self, name: &Path, game: Game, no_jare: NoJare) -> Result<(Reading, String)> {
        let text = self.text(Path::new(""), name, Some(("game", GAMES)))?;
        let reading = Reading::parse(Position::start_under(game, no_jare), &text).at(Place::file(name))?;
        self.check_rule(&reading.record.start, no_jare);
        for doubt in &reading.doubts {
            self.warn(doubt.clone().at(Place::file(name)).to_string());
        }
        Ok((reading, text))
    }

    /// The record that was read from `file`, with its diagrams worked out.
    pub fn annotated(
        &self,
        file: &Path,
        record: Record,
        diagrams: Diagrams,
        style: &Style,
        no_jare: NoJare,
    ) -> Result<Annotated> {
        let load = |name: &str| self.record_beside(file, name);
        let game =
            annotate(record, diagrams, style, Surroundings { load: &load, no_jare }).at(Place::file(file))?;
        note_unknown_values(self, game.figures());
        Ok(game)
    }

    /// The text of a record that is named inside `file`, and so found beside it.
    pub fn record_beside(&self, file: &Path, name: &str) -> Result<String> {
        self.text(folder_of(file), Path::new(name), Some(("game", GAMES)))
    }

    /// A built-in theme, or a file in `folder`.
    pub fn theme(&self, folder: &Path, name: &Path) -> Result<Palette> {
        self.yaml_in(folder, name, Some(("theme", THEMES)), read_theme)
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}
