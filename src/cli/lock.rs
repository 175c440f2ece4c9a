//! Makes runs that change the same thing take turns.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use same_file::Handle;

use super::outputs::where_supported;

/// A locked file, which is removed when this is dropped.
pub struct Lock {
    path: PathBuf,
    _held: Handle,
    /// False on a share that has no locks.
    pub is_exclusive: bool,
}

impl Lock {
    /// Calls `on_wait` if another run has it, and waits.
    pub fn take(path: PathBuf, on_wait: impl FnOnce()) -> io::Result<Self> {
        let mut on_wait = Some(on_wait);
        loop {
            // Windows cannot lock a file that is opened only to append.
            let file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            let is_exclusive = match file.try_lock() {
                Ok(()) => true,
                Err(TryLockError::WouldBlock) => {
                    if let Some(on_wait) = on_wait.take() {
                        on_wait();
                    }
                    file.lock()?;
                    true
                }
                Err(TryLockError::Error(error)) => {
                    where_supported(Err(error))?;
                    false
                }
            };
            // The run that was waited for has removed its file, and a third may have made another.
            let held = Handle::from_file(file)?;
            if !is_exclusive || Handle::from_path(&path).is_ok_and(|named| named == held) {
                return Ok(Self { path, _held: held, is_exclusive });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that is left behind stops nobody.
        let _ = fs::remove_file(&self.path);
    }
}
