//! The public API on cases whose answers are known. It is one program, so its generic code is compiled once.

mod cases;
mod rules;
mod sites;
