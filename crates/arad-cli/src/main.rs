//! The `arad` command.

fn main() -> std::process::ExitCode {
    arad_cli::main(std::env::args_os().collect()).into()
}
