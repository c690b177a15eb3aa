//! The engine, for the classes in `web/src/package`. Those check the types of arguments; the engine checks values.
//!
//! A list of cells crosses as its rows and columns in turn, with the layers of a volume stacked one below another.
//! Answers are copied out as plain JavaScript values, so a grid is the only thing that holds memory here.

mod edits;
mod grid;
mod host;
mod lattice;
mod queries;
