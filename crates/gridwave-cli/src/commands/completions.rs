//! `gridwave completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, Exit, output};

const EXAMPLES: &str = "\
Examples:
  gridwave completions bash > ~/.local/share/bash-completion/completions/gridwave
  gridwave completions fish > ~/.config/fish/completions/gridwave.fish
  gridwave completions powershell | Out-String | Invoke-Expression";

/// Print a tab-completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Exit> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "gridwave", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(Exit::Answered)
}
