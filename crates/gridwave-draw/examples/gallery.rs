//! Draws a scene of every sort in every kind of picture, to look at and for the browser tests.
//!
//! `cargo run -p gridwave-draw --example gallery -- FOLDER [EXTENSION]...`

#[path = "../tests/drawing/scenes.rs"]
mod scenes;

use std::path::PathBuf;

use gridwave_draw::{Kind, TerminalOptions, terminal, write};

fn main() -> std::io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().unwrap_or_else(|| "gallery".into()));
    let mut extensions: Vec<String> = arguments.collect();
    if extensions.is_empty() {
        extensions = ["png", "svg", "gif", "html", "txt"].map(String::from).into();
    }
    std::fs::create_dir_all(&folder)?;
    scenes::each(|name, scene| {
        for file in extensions.iter().map(|extension| folder.join(name).with_extension(extension)) {
            let options = TerminalOptions { width: 100, height: 40, colour: true, ..Default::default() };
            let saved = match Kind::from_path(&file) {
                Some(kind) => std::fs::File::create(&file).and_then(|out| write(scene, kind, out, |_| {})),
                None => std::fs::write(&file, terminal(scene, options)),
            };
            saved.unwrap_or_else(|error| panic!("cannot write {}: {error}", file.display()));
        }
    });
    Ok(())
}
