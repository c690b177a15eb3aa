//! Each kind of picture, drawn and read back.

mod files;
mod pictures;
mod scenes;
mod terminal;
