//! Replaces files all together or not at all. Each is first written whole beside its place. Then the old ones
//! step aside, the new ones take their names, and the old ones that nobody could miss are removed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pebblepress::{Error, ErrorKind, Result};
use tempfile::TempPath;

use super::destination::folder_of;
use super::failed_write;
use super::signals::Deferral;

/// What becomes of the file that has an output's name already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Old {
    Absent,
    Replace,
    Keep,
}

struct Staged {
    /// With none, the old file only steps aside.
    temporary: Option<TempPath>,
    place: PathBuf,
    old: Old,
}

/// An old file, under its new name.
pub struct SetAside {
    pub place: PathBuf,
    pub aside: PathBuf,
    old: Old,
}

// The files are declared first, so that they are cleared away before a signal can act again.
#[derive(Default)]
pub struct Staging {
    files: Vec<Staged>,
    deferral: Option<Deferral>,
    /// Where old files are kept, if not beside the new ones.
    pub attic: Option<PathBuf>,
}

impl Staging {
    pub fn has(&self, place: &Path) -> bool {
        self.files.iter().any(|staged| staged.place == place)
    }

    pub fn add(&mut self, place: PathBuf, bytes: &[u8], old: Old) -> io::Result<()> {
        self.deferral.get_or_insert_with(Deferral::begin);
        let mut file = tempfile::Builder::new()
            .prefix(".pebblepress-")
            .make_in(folder_of(&place), |name| File::create_new(name))?;
        if let Ok(existing) = fs::metadata(&place) {
            where_supported(file.as_file().set_permissions(existing.permissions()))?;
        }
        file.write_all(bytes)?;
        where_supported(file.as_file().sync_all())?;
        self.files.push(Staged { temporary: Some(file.into_temp_path()), place, old });
        Ok(())
    }

    /// A file that has no successor, and must not stay among the new ones.
    pub fn put_away(&mut self, place: PathBuf) {
        self.files.push(Staged { temporary: None, place, old: Old::Keep });
    }

    pub fn check_for_interrupt(&self) -> Result<()> {
        if self.deferral.as_ref().is_some_and(Deferral::was_interrupted) {
            return Err(Error::new(ErrorKind::Interrupted, "interrupted; nothing was written"));
        }
        Ok(())
    }

    /// Gives the old files that were kept.
    pub fn commit(mut self) -> Result<Vec<SetAside>> {
        let mut set_aside = Vec::new();
        let mut placed = Vec::new();
        if let Err(error) = self.swap(&mut set_aside, &mut placed) {
            return Err(undo(error, &set_aside, &placed));
        }
        set_aside.retain(|file| file.old == Old::Keep || fs::remove_file(&file.aside).is_err());
        Ok(set_aside)
    }

    fn swap(&mut self, set_aside: &mut Vec<SetAside>, placed: &mut Vec<PathBuf>) -> Result<()> {
        // One rename is all or nothing by itself, and leaves no moment without the file.
        let is_one_rename = matches!(&self.files[..], [only] if only.old == Old::Replace);
        for Staged { place, old, .. } in &self.files {
            if *old != Old::Absent && !is_one_rename {
                let aside = match &self.attic {
                    Some(attic) if *old == Old::Keep => {
                        fs::create_dir_all(attic).map_err(|error| failed_write(attic, &error))?;
                        let namesake = attic.join(place.file_name().unwrap_or_default());
                        if namesake.exists() { self.free_name_beside(&namesake) } else { namesake }
                    }
                    _ => self.free_name_beside(place),
                };
                fs::rename(place, &aside).map_err(|error| failed_write(place, &error))?;
                set_aside.push(SetAside { place: place.clone(), aside, old: *old });
            }
        }
        for Staged { temporary, place, .. } in std::mem::take(&mut self.files) {
            let Some(temporary) = temporary else { continue };
            temporary.persist(&place).map_err(|failure| failed_write(&place, &failure.error))?;
            placed.push(place);
        }
        Ok(())
    }

    /// `game.old.txt`, then `game.old-2.txt`: it opens as the file did.
    fn free_name_beside(&self, place: &Path) -> PathBuf {
        let numbered = |number: usize| {
            let mut name = place.file_stem().unwrap_or_default().to_os_string();
            name.push(if number == 1 { ".old".into() } else { format!(".old-{number}") });
            if let Some(extension) = place.extension() {
                name.push(".");
                name.push(extension);
            }
            place.with_file_name(name)
        };
        let mut number = 1;
        while numbered(number).symlink_metadata().is_ok() || self.has(&numbered(number)) {
            number += 1;
        }
        numbered(number)
    }
}

/// Puts everything back as it was, and adds to the error whatever could not be.
fn undo(error: Error, set_aside: &[SetAside], placed: &[PathBuf]) -> Error {
    let mut message = error.message().to_string();
    for place in placed {
        if fs::remove_file(place).is_err() {
            message += &format!("; {} is new", place.display());
        }
    }
    for SetAside { place, aside, .. } in set_aside {
        if fs::rename(aside, place).is_err() {
            message += &format!("; the earlier {} is now {}", place.display(), aside.display());
        }
    }
    Error::new(error.kind(), message).with_remedy(error.remedy().cloned().unwrap_or_default())
}

/// Some network shares and memory sticks cannot sync, lock or change a file's mode, and hold the bytes all the same.
pub fn where_supported(result: io::Result<()>) -> io::Result<()> {
    let is_unsupported = |error: &io::Error| {
        #[cfg(unix)]
        if error
            .raw_os_error()
            .is_some_and(|code| [libc::ENOTSUP, libc::EOPNOTSUPP, libc::EPERM, libc::ENOLCK].contains(&code))
        {
            return true;
        }
        matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
    };
    result.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_last_rename_puts_every_old_file_back() {
        let folder = tempfile::tempdir().unwrap();
        let [sheet, new, key] = ["sheet.pdf", "new.pdf", "key.pdf"].map(|name| folder.path().join(name));
        fs::write(&sheet, "old sheet").unwrap();
        fs::write(&key, "old key").unwrap();
        let mut staging = Staging::default();
        for (place, old) in [(&sheet, Old::Replace), (&new, Old::Absent), (&key, Old::Keep)] {
            staging.add(place.clone(), b"new", old).unwrap();
        }
        fs::remove_file(staging.files[2].temporary.as_ref().unwrap()).unwrap();
        assert!(staging.commit().err().unwrap().to_string().contains("key.pdf"));
        assert_eq!([&sheet, &key].map(|file| fs::read_to_string(file).unwrap()), ["old sheet", "old key"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[cfg(unix)]
    #[test]
    fn only_what_a_share_cannot_do_is_forgiven() {
        let failing = |code| where_supported(Err(io::Error::from_raw_os_error(code))).is_err();
        assert_eq!(
            [libc::ENOTSUP, libc::EINVAL, libc::EIO, libc::ENOSPC].map(failing),
            [false, false, true, true]
        );
    }
}
