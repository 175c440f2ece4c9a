//! Where an output's name really leads.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// As many links as Linux follows.
const LINKS: usize = 40;

/// Whether the name is `-`, or leads to what standard output is: `/dev/stdout`, say, or the file it is sent to.
pub fn is_standard_output(path: &Path) -> bool {
    path.as_os_str() == "-" || leads_to_standard_output(path)
}

#[cfg(unix)]
fn leads_to_standard_output(path: &Path) -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let identity = |found: fs::Metadata| (found.dev(), found.ino());
    let stream =
        io::stdout().as_fd().try_clone_to_owned().and_then(|stream| fs::File::from(stream).metadata());
    matches!((stream.map(identity), fs::metadata(path).map(identity)), (Ok(stream), Ok(named)) if stream == named)
}

#[cfg(not(unix))]
fn leads_to_standard_output(path: &Path) -> bool {
    ["con", "conout$"].iter().any(|name| path.as_os_str().eq_ignore_ascii_case(name))
}

/// Of a file or a folder that exists. Some of Windows's virtual drives cannot follow links, and have none.
pub fn full_name(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| if path.exists() { std::path::absolute(path) } else { Err(error) })
}

/// The full name of the file, which need not exist yet, once every link is followed.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..LINKS {
        if let Ok(place) = full_name(&path) {
            return Ok(place);
        }
        let folder = full_name(folder_of(&path))?;
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(path.file_name().unwrap_or_default())),
        }
    }
    Err(io::Error::other("its links lead round in a circle"))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
