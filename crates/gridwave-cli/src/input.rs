//! Reading a file or standard input.

use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::output;

/// The whole of an input.
pub struct Input {
    /// What to call it in messages.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Whether a path is `-`, which stands for standard input or the terminal.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Reads a file, or standard input if `path` is `-`. Running out of memory is an error.
pub fn read(path: &Path) -> Result<Input> {
    let (name, bytes) = if is_dash(path) {
        ("standard input".to_owned(), read_stdin())
    } else {
        (path.display().to_string(), fs::read(path))
    };
    if bytes.is_err() && path.is_dir() {
        bail!("{name} is a folder; name a file in it");
    }
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    Ok(Input { name, bytes })
}

fn read_stdin() -> io::Result<Vec<u8>> {
    let mut stdin = io::stdin().lock();
    if stdin.is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        output::message("note", format_args!("type or paste the input, then press {keys} on a new line"));
    }
    let mut bytes = Vec::new();
    stdin.read_to_end(&mut bytes)?;
    Ok(bytes)
}
