//! The folder where solved tables live.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use pebblepress::{Error, ErrorKind, Result, TableStore, Tables};

use super::console;
use super::lock::Lock;
use super::outputs::where_supported;

const VARIABLE: &str = "PEBBLEPRESS_TABLES";
const LOCK: &str = "building.lock";
const UNFINISHED: &str = ".unfinished-";

#[derive(clap::Args)]
pub struct TablesFlag {
    /// The folder of shax's solved tables [default: $PEBBLEPRESS_TABLES, else in your cache folder]
    #[arg(long = "tables", value_name = "DIR", global = true)]
    folder: Option<PathBuf>,
}

impl TablesFlag {
    /// None only for a user with no home folder.
    pub fn folder(&self) -> Option<TableFolder> {
        let named = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from);
        let cached =
            || Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("pebblepress").join("tables"));
        self.folder.clone().or(named).or_else(cached).map(TableFolder)
    }

    /// For a command that can do without them.
    pub fn tables(&self) -> Tables {
        self.folder().map(Tables::new).unwrap_or_default()
    }
}

#[derive(Clone)]
pub struct TableFolder(pub PathBuf);

impl TableFolder {
    /// Makes the folder, waits for any other build in it, and clears away what a killed one left.
    /// Two builds at once would only waste memory, since each file is the same whoever writes it.
    pub fn reserve_for_building(&self, quiet: bool) -> Result<Lock> {
        let reserve = || -> io::Result<Lock> {
            fs::create_dir_all(&self.0)?;
            let lock = Lock::take(self.0.join(LOCK), || {
                if !quiet {
                    console::warn("another build is running in this folder; waiting for it");
                }
            })?;
            // With no locks, an unfinished file may be another build's.
            if !lock.is_exclusive {
                return Ok(lock);
            }
            for entry in fs::read_dir(&self.0)?.flatten() {
                if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
                    fs::remove_file(entry.path())?;
                }
            }
            Ok(lock)
        };
        reserve().map_err(|error| {
            Error::new(ErrorKind::Write, format!("cannot write in {}: {error}", self.0.display()))
                .with_remedy("choose another folder with --tables")
        })
    }
}

impl TableStore for TableFolder {
    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        match fs::metadata(self.path(name)) {
            Ok(found) => Ok(Some(found.len())),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn read(&self, name: &str, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut file = File::open(self.path(name))?;
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(buffer)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file =
            tempfile::Builder::new().prefix(UNFINISHED).make_in(&self.0, |name| File::create_new(name))?;
        file.write_all(bytes)?;
        where_supported(file.as_file().sync_all())?;
        file.persist(self.path(name))?;
        Ok(())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}
