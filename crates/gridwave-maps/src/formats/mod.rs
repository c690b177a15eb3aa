//! One file a format.

pub mod boj2178;
pub mod movingai;
pub mod swea1953;
