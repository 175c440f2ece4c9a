//! The `pebblepress` program.

// Built here, outside the library, the compiler holds the command line to the public API.
// The library has a copy only because `run_command_line` is part of that API.
mod cli;
// Only the program may choose the allocator, so the library's copy of `cli` does not have this.
#[path = "cli/memory.rs"]
mod memory;

#[global_allocator]
static ALLOCATOR: memory::Allocator = memory::Allocator;

fn main() -> std::process::ExitCode {
    cli::run_command_line()
}
