//! Times whole commands. If `PEBBLEPRESS_RIVAL` names another build, the two take turns.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Each command runs once with every seed up to this, which meets each default mix twice.
const SEEDS: u32 = 8;
const COMMANDS: &[&str] = &[
    "puzzles shax",
    "puzzles shax --roster 30.txt",
    "puzzles shax --roster 300.txt",
    "puzzles shax --count 60",
    "puzzles shax --count 600",
    "puzzles shax --level hard",
    "unit shax",
];

fn seconds(program: &OsString, folder: &Path, command: &str, seed: u32) -> Result<f64> {
    let place = tempfile::tempdir_in(folder)?;
    for pupils in [30, 300] {
        let names: String = (1..=pupils).map(|number| format!("Pupil {number}\n")).collect();
        std::fs::write(place.path().join(format!("{pupils}.txt")), names)?;
    }
    let start = Instant::now();
    let ran = Command::new(program)
        .args(command.split(' '))
        .args(["--seed", &seed.to_string()])
        .current_dir(&place)
        .output()?;
    if !ran.status.success() {
        return Err(String::from_utf8_lossy(&ran.stderr).into());
    }
    Ok(start.elapsed().as_secs_f64())
}

fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let this_build = OsString::from(env!("CARGO_BIN_EXE_pebblepress"));
    let programs: Vec<OsString> =
        [this_build].into_iter().chain(std::env::var_os("PEBBLEPRESS_RIVAL")).collect();
    for command in COMMANDS {
        let mut means = vec![0.0; programs.len()];
        for seed in 1..=SEEDS {
            for (program, mean) in programs.iter().zip(&mut means) {
                *mean += seconds(program, folder, command, seed)? / f64::from(SEEDS);
            }
        }
        match means[..] {
            [own, rival] => println!("{command}: {own:.3} s, {:.2} of the rival's {rival:.3} s", own / rival),
            _ => println!("{command}: {:.3} s", means[0]),
        }
    }
    Ok(())
}
