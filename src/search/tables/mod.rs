//! Shax's sliding phase, solved: a table for each count of pieces, kept wherever the caller keeps them.

mod build;
mod cell;
mod check;
mod distance;
mod file;
mod index;
mod mail;
mod retrograde;
mod row;

#[cfg(test)]
pub mod tests;

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use build::Plan;
#[cfg(test)]
pub use check::random_position;
pub use file::Header;
use file::Values;
pub use index::{Free, Material, POINTS, Ranks};
pub use mail::Directory;

use super::Value;
use super::bits::Bits;
use super::jares::{answers_to_call, sides};
use crate::error::{Error, Phrase, Place, Result, Setting, phrase};
use crate::game::{Game, Phase, Position};
use file::{BLOCK_POSITIONS, Block, ENTRY_BYTES, Entry, Fault, HEADER_BYTES};

/// So many blocks, of about 5 KB each, are kept once read.
const KEPT_BLOCKS: usize = 10_000;

/// Where the files of solved tables are kept, by name. It is used from several threads at once.
pub trait TableStore: Send + Sync {
    /// The file's length, or none if there is no such file.
    fn length(&self, name: &str) -> io::Result<Option<u64>>;

    /// Fills `buffer` with the file's bytes from `offset` on.
    fn read(&self, name: &str, offset: u64, buffer: &mut [u8]) -> io::Result<()>;

    /// Stores a file so that, whatever happens, it is there whole or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// What to call the file in a message.
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }
}

/// The solved tables of shax's sliding phase, as far as a store has them. The default has none.
///
/// Clones share the store, and what has been read from it. Every part of a table is checked as it is read.
#[derive(Clone, Default)]
pub struct Tables(Option<Arc<Shared>>);

struct Shared {
    store: Box<dyn TableStore>,
    headers: Mutex<FxHashMap<Material, Header>>,
    blocks: Mutex<FxHashMap<(Material, usize), Arc<Block>>>,
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

fn name_of(material: Material) -> String {
    format!("shax-{:02}-{:02}.table", material.mover, material.other)
}

/// The job and the setting that make every table of up to so many pieces.
pub(crate) fn how_to_build(pieces: usize) -> Phrase {
    phrase![Setting::BuildTablesJob, " and ", Setting::Pieces, format!(" {pieces}")]
}

fn missing(material: Material) -> Error {
    Error::input(format!("the table {} is missing", name_of(material)))
        .with_remedy(phrase!["make it with ", how_to_build(material.pieces())])
}

impl Tables {
    pub(crate) const NONE: Self = Self(None);

    /// The tables in this store. Nothing is read until it is needed.
    pub fn new(store: impl TableStore + 'static) -> Self {
        Self(Some(Arc::new(Shared {
            store: Box::new(store),
            headers: Mutex::default(),
            blocks: Mutex::default(),
        })))
    }

    /// None if the table is not there.
    pub(crate) fn header(&self, material: Material) -> Result<Option<Header>> {
        self.0.as_ref().map_or(Ok(None), |shared| shared.header(material))
    }

    pub(crate) fn need_all(&self) -> Result<()> {
        for material in Material::all() {
            if self.header(material)?.is_none() {
                let remedy = phrase!["make them all with ", how_to_build(22)];
                return Err(missing(material).with_remedy(remedy));
            }
        }
        Ok(())
    }

    /// A whole table, which must be there.
    pub(crate) fn load(&self, material: Material) -> Result<Values> {
        let (shared, header) =
            self.0.as_ref().zip(self.header(material)?).ok_or_else(|| missing(material))?;
        let numbers = (0..material.len().div_ceil(BLOCK_POSITIONS)).into_par_iter();
        Ok(Values {
            material,
            blocks: numbers.map(|number| shared.read_block(&header, number)).collect::<Result<_>>()?,
        })
    }

    /// The value for the side to move, in an unfinished game of shax whose sliding has started and whose table is there.
    pub(crate) fn value(&self, position: &Position) -> Result<Option<Value>> {
        let is_tabled = match position.game() {
            Game::Shax => position.phase() == Phase::Sliding && position.outcome().is_none(),
            Game::Shisima => false,
        };
        if !is_tabled {
            return Ok(None);
        }
        let (mover, other) = sides(position);
        if !position.called() {
            return self.look_up(mover, other, Block::value);
        }
        let mut best = Value::Loss;
        for answer in answers_to_call(mover, other) {
            let Some(reply) = self.look_up(other, answer.after, Block::value)? else { return Ok(None) };
            best = best.max(reply.reversed());
        }
        Ok(Some(best))
    }

    fn look_up<T>(&self, mover: Bits, other: Bits, read: impl Fn(&Block, usize) -> T) -> Result<Option<T>> {
        let material = Material::of(mover, other);
        let Some((shared, header)) = self.0.as_ref().zip(self.header(material)?) else { return Ok(None) };
        let index = material.index(mover, other);
        Ok(Some(read(&*shared.kept_block(&header, index / BLOCK_POSITIONS)?, index % BLOCK_POSITIONS)))
    }
}

impl Shared {
    fn header(&self, material: Material) -> Result<Option<Header>> {
        let mut headers = self.headers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(header) = headers.get(&material) {
            return Ok(Some(*header));
        }
        let length =
            self.store.length(&name_of(material)).map_err(|error| self.unreadable(material, &error))?;
        let Some(length) = length else { return Ok(None) };
        let mut bytes = [0; HEADER_BYTES];
        self.read(material, 0, &mut bytes)?;
        let header =
            Header::read(&bytes, material, length).map_err(|fault| self.unusable(material, fault))?;
        headers.insert(material, header);
        Ok(Some(header))
    }

    fn kept_block(&self, header: &Header, number: usize) -> Result<Arc<Block>> {
        let key = (header.material, number);
        let kept = || self.blocks.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(block) = kept().get(&key) {
            return Ok(Arc::clone(block));
        }
        let block = Arc::new(self.read_block(header, number)?);
        let mut kept = kept();
        if kept.len() >= KEPT_BLOCKS {
            kept.clear();
        }
        kept.insert(key, Arc::clone(&block));
        Ok(block)
    }

    fn read_block(&self, header: &Header, number: usize) -> Result<Block> {
        let material = header.material;
        let mut entry = [0; ENTRY_BYTES];
        self.read(material, Entry::offset_of(number), &mut entry)?;
        let entry = Entry::read(&entry, header).map_err(|fault| self.unusable(material, fault))?;
        let mut deflated = vec![0; entry.length];
        self.read(material, entry.offset, &mut deflated)?;
        Block::read(&deflated, &entry, material, number).map_err(|fault| self.unusable(material, fault))
    }

    fn read(&self, material: Material, offset: u64, buffer: &mut [u8]) -> Result<()> {
        self.store.read(&name_of(material), offset, buffer).map_err(|error| self.unreadable(material, &error))
    }

    fn unreadable(&self, material: Material, error: &io::Error) -> Error {
        if error.kind() == io::ErrorKind::UnexpectedEof {
            return self.unusable(material, Fault::Damaged);
        }
        let error = Error::input(format!("this table cannot be read: {error}"));
        error.with_remedy("check that you may read it and its folder").at(self.place(material))
    }

    fn unusable(&self, material: Material, fault: Fault) -> Error {
        let message = match fault {
            Fault::Damaged => "this table is damaged".into(),
            Fault::Version(version) => {
                format!("this table is in format {version}, and this program reads format {}", file::VERSION)
            }
        };
        let remedy = phrase!["delete it, and make it again with ", how_to_build(material.pieces())];
        Error::input(message).with_remedy(remedy).at(self.place(material))
    }

    fn place(&self, material: Material) -> Place {
        Place::file(self.store.path(&name_of(material)))
    }
}
