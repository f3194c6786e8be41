//! The `arad` command.

fn main() -> std::process::ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    arad_cli::main(&words, None).into()
}
