//! One file a command. Each has its `Args`, and a `run` that takes them.

mod completions;

use anyhow::Result;

use crate::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Completions(args) => completions::run(&args),
        }
    }
}
