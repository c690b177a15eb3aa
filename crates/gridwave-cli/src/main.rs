use std::process::ExitCode;

fn main() -> ExitCode {
    gridwave_cli::run(std::env::args_os()).into()
}
