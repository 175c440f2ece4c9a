//! Times whole commands, and gives their peak memory. If `PEBBLEPRESS_RIVAL` names another build, the two take turns.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Each command runs once with every seed up to its number. Eight seeds meet each default mix twice.
const COMMANDS: &[(&str, u32)] = &[
    ("puzzles shax", 8),
    ("puzzles shax --roster 30.txt", 8),
    ("puzzles shax --roster 300.txt", 8),
    ("puzzles shax --count 60", 8),
    ("puzzles shax --count 600", 8),
    ("puzzles shax --level hard", 8),
    ("unit shax", 8),
    ("unit shax --roster 30.txt", 2),
    ("unit shax --roster 300.txt", 1),
    ("unit shax --roster 1000.txt", 1),
];

#[derive(Clone, Copy, Default)]
struct Cost {
    seconds: f64,
    megabytes: u64,
}

fn cost(program: &OsString, folder: &Path, command: &str, seed: u32) -> Result<Cost> {
    let place = tempfile::tempdir_in(folder)?;
    for pupils in [30, 300, 1000] {
        let names: String = (1..=pupils).map(|number| format!("Pupil {number}\n")).collect();
        std::fs::write(place.path().join(format!("{pupils}.txt")), names)?;
    }
    let start = Instant::now();
    let ran = Command::new(program)
        .args(command.split(' '))
        .args(["--seed", &seed.to_string()])
        .current_dir(&place)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?
        .wait4()?;
    if !ran.status.success() {
        return Err(format!("`{command}` failed").into());
    }
    Ok(Cost { seconds: start.elapsed().as_secs_f64(), megabytes: ran.rusage.maxrss / 1_000_000 })
}

fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let this_build = OsString::from(env!("CARGO_BIN_EXE_pebblepress"));
    let programs: Vec<OsString> =
        [this_build].into_iter().chain(std::env::var_os("PEBBLEPRESS_RIVAL")).collect();
    for &(command, seeds) in COMMANDS {
        let mut costs = vec![Cost::default(); programs.len()];
        for seed in 1..=seeds {
            for (program, all) in programs.iter().zip(&mut costs) {
                let one = cost(program, folder, command, seed)?;
                all.seconds += one.seconds / f64::from(seeds);
                all.megabytes = all.megabytes.max(one.megabytes);
            }
        }
        print!("{command}: {:.3} s and {} MB", costs[0].seconds, costs[0].megabytes);
        match costs.get(1) {
            Some(rival) => println!(", against {:.3} s and {} MB", rival.seconds, rival.megabytes),
            None => println!(),
        }
    }
    Ok(())
}
