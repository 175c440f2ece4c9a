//! Finds an earlier run's key or pages beside this run's, where they would pass for part of it.

use std::fs;
use std::path::{Path, PathBuf};

use super::destination::folder_of;
use super::has_extension;

const SHOWN: usize = 6;

/// A note on the files that a run with the output `main` might have written, and this one did not.
pub fn note(main: &Path, written: &[PathBuf], may_be_numbered: bool) -> Option<String> {
    let stem = main.file_stem()?.to_string_lossy();
    let is_ours = |path: &PathBuf| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let Some(rest) = name.strip_prefix(&*stem) else { return false };
        let page = rest.strip_prefix("-answers").unwrap_or(rest);
        let is_numbered = page.strip_prefix('-').is_some_and(|number| number.parse::<u16>().is_ok());
        let may_be_a_pupils =
            page.starts_with('-') && (has_extension(main, "html") || has_extension(main, "txt"));
        path.extension() == main.extension()
            && (page.is_empty() || (may_be_numbered && (is_numbered || may_be_a_pupils)))
    };
    let beside =
        fs::read_dir(folder_of(main)).ok()?.flatten().map(|entry| main.with_file_name(entry.file_name()));
    let mut left: Vec<PathBuf> = beside.filter(|path| is_ours(path) && !written.contains(path)).collect();
    left.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    let mut names: Vec<String> = left.iter().take(SHOWN).map(|path| path.display().to_string()).collect();
    if left.len() > SHOWN {
        names.push(format!("and {} more", left.len() - SHOWN));
    }
    (!left.is_empty())
        .then(|| format!("left from an earlier run, and no part of this one: {}", names.join(", ")))
}
