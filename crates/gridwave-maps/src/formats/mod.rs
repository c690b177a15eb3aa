//! One reader a format. `raster`, `sidecars`, `tiff_band` and `tiff_tags` are what several of them share.

pub mod asc;
pub mod boj2178;
pub mod csv;
pub mod geotiff;
pub mod image;
pub mod list;
pub mod micromouse;
pub mod movingai;
pub mod npy;
pub mod raster;
pub mod ros;
pub mod sidecars;
pub mod swea1953;
pub mod text;
pub mod tiff_band;
pub mod tiff_tags;
