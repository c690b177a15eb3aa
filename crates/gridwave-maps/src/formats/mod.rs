//! One file a format.

pub mod boj2178;
pub mod csv;
pub mod image;
pub mod list;
pub mod micromouse;
pub mod movingai;
pub mod npy;
pub mod swea1953;
pub mod text;
