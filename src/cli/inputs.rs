//! Reads the run's files from the disk, and remembers them so that no output replaces one.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use pebblepress::Files;

use super::outputs::full_name;

#[derive(Default)]
pub struct Inputs(Mutex<Vec<PathBuf>>);

impl Inputs {
    /// Lets an input be written: a game's record can be added to.
    pub fn forget(&self, path: &Path) {
        if let (Ok(canonical), Ok(mut paths)) = (full_name(path), self.0.lock()) {
            paths.retain(|known| *known != canonical);
        }
    }

    pub fn includes(&self, canonical: &Path) -> bool {
        self.0.lock().is_ok_and(|paths| paths.iter().any(|path| path == canonical))
    }
}

impl Files for Inputs {
    fn has(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        if let Ok(canonical) = full_name(path)
            && let Ok(mut paths) = self.0.lock()
        {
            paths.push(canonical);
        }
        Ok(bytes)
    }
}
