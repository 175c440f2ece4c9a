//! The `pebblepress` program.

#![deny(unsafe_code)]

// Built here, outside the library, the compiler holds the command line to the public API.
mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
