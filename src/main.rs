//! The `pebblepress` program.

fn main() -> std::process::ExitCode {
    pebblepress::run_command_line()
}
