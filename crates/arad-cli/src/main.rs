//! The `arad` command.

fn main() -> std::process::ExitCode {
    arad_cli::main(&Vec::from_iter(std::env::args_os())).into()
}
