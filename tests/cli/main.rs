//! The real program, run in a scratch folder.

mod articles;
mod class;
mod commands;
mod docs;
mod figures;
mod files;
mod flags;
mod ideas;
mod inputs;
mod kits;
mod outputs;
mod play;
mod rendered;
mod screens;
mod solved;
mod touch;

use std::fs;
use std::path::{Path, PathBuf};

const WIN_IN_1: &str = "black: a1 d1 g4; white: b2 d2 f4; turn: black";

struct Scratch(tempfile::TempDir);

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Splits a command line at spaces outside "quotes".
fn words(line: &str) -> Vec<String> {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 {
            vec![part.to_string()]
        } else {
            part.split_whitespace().map(String::from).collect()
        }
    };
    line.split('"').enumerate().flat_map(part).collect()
}

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_fixtures() -> Self {
        Self::with_files_of("format-1")
    }

    fn with_files_of(folder: &str) -> Self {
        let scratch = Self::new();
        let entries = fs::read_dir(in_project("tests/fixtures").join(folder)).unwrap().map(Result::unwrap);
        for entry in entries.filter(|entry| entry.path().is_file()) {
            scratch.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(self.0.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pebblepress"));
        command.args(words(line)).current_dir(self.0.path()).env("PEBBLEPRESS_TABLES", self.path("tables"));
        command
    }

    fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        let output = assert_cmd::Command::from_std(self.command(line)).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Runs a command that must succeed, and gives its standard output.
    fn ok(&self, line: &str) -> String {
        let run = self.feed(line, "");
        assert_eq!(run.status, Some(0), "{line}: {}", run.err);
        run.out
    }

    /// Runs a command that must be refused with this message, leaving no file behind.
    fn refused(&self, line: &str, expected: &str) {
        let (before, run) = (self.files(), self.feed(line, ""));
        assert_eq!(run.status, Some(2), "{line}: {}", run.err);
        assert!(run.err.contains(expected), "{line}: {}", run.err);
        assert_eq!(self.files(), before, "{line}");
    }
}
