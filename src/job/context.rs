//! All that a job knows of the world outside it: files, and someone to tell.

use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use crate::input::Encoding;
use crate::progress::{Progress, Watch};
use crate::search::tables::Tables;

/// Where a job gets the files that its request names, and those that they name in turn.
pub trait Files {
    /// Whether there is a file of this name. A bare word that names no file names something built in.
    fn has(&self, path: &Path) -> bool;

    /// The file's bytes. There is no need to give more than the first `most`.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;
}

/// Files that are held in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Vec<u8>>);

impl MemoryFiles {
    /// None yet.
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Adds a file, in place of any of that name.
    #[must_use]
    pub fn with(mut self, path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), contents.into());
        self
    }
}

impl Files for MemoryFiles {
    fn has(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    fn read(&self, path: &Path, _most: usize) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

static NO_TABLES: Tables = Tables::NONE;
static NO_FILES: MemoryFiles = MemoryFiles::new();

/// What a job runs with. The default has only what is built in, and tells nobody of its progress.
#[derive(Clone, Copy)]
#[must_use]
pub struct Context<'a> {
    pub(super) files: &'a dyn Files,
    pub(super) encoding: Option<Encoding>,
    pub(super) tables: &'a Tables,
    pub(super) watch: Watch<'a>,
}

impl Default for Context<'_> {
    fn default() -> Self {
        Self { files: &NO_FILES, encoding: None, tables: &NO_TABLES, watch: Watch::NOBODY }
    }
}

impl<'a> Context<'a> {
    /// Takes files from here.
    pub fn files(self, files: &'a dyn Files) -> Self {
        Self { files, ..self }
    }

    /// Takes shax's solved tables from here. Only solving, analysing and playing look at them.
    pub fn tables(self, tables: &'a Tables) -> Self {
        Self { tables, ..self }
    }

    /// Calls `callback` as the work goes on, from any of rayon's threads.
    /// If it breaks, the job fails as [`ErrorKind::Interrupted`](crate::ErrorKind::Interrupted).
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { watch: Watch(callback), ..self }
    }

    /// Reads text files in this encoding, unless they are UTF-8 or have a byte-order mark. Without it, theirs is detected.
    pub fn encoding(self, encoding: impl Into<Option<Encoding>>) -> Self {
        Self { encoding: encoding.into(), ..self }
    }
}
