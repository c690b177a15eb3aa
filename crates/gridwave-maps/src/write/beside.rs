//! The files that lie beside a raster: the `.prj` to write with it, and those that writing it makes out of date.

use std::path::{Path, PathBuf};

use super::{FileKind, raster};
use crate::formats::sidecars;
use crate::{Error, Placement, Result};

/// What else is to be done on writing a raster.
#[derive(Clone, Debug)]
pub struct Beside {
    /// A `.prj` file to write, with its text.
    pub prj: Option<(PathBuf, String)>,
    /// The files to remove, before that.
    pub outdated: Vec<PathBuf>,
}

impl FileKind {
    /// What goes with writing this kind of file at `path`. Fails if it cannot hold a map's position or coordinate system.
    pub fn beside(self, path: &Path, placement: Option<&Placement>) -> Result<Beside> {
        let outdated = self.outdated_by_writing(path);
        let Some(placement @ Placement { system, .. }) = placement else {
            return Ok(Beside { prj: None, outdated });
        };
        let (cause, fix) = match self {
            Self::Asc if !placement.is_upright() => {
                ("an .asc has north up, and this map has not", "write a .tif")
            }
            Self::Asc if system.is_known() && system.text().is_none() => (
                "the map's coordinate system has no EPSG code that is known here, so an .asc would lose it",
                "write a .tif, which `gdal_translate -of AAIGrid` can convert",
            ),
            Self::Tif if system.is_known() && raster::geo_keys(system).is_none() => (
                "the map's .prj is not well-known text, so a .tif would lose its coordinate system",
                "write an .asc, which `gdal_translate` can convert",
            ),
            _ => {
                let text = system.text().filter(|_| self == Self::Asc);
                return Ok(Beside {
                    prj: text.map(|text| (path.with_extension("prj"), text.to_owned())),
                    outdated,
                });
            }
        };
        Err(Error::new(cause, fix))
    }

    /// The files beside `path` that describe what it holds now. Left there, they would make GIS tools show the old
    /// values, or put the new ones in the old place.
    fn outdated_by_writing(self, path: &Path) -> Vec<PathBuf> {
        if !matches!(self, Self::Tif | Self::Asc) {
            return Vec::new();
        }
        let own = [sidecars::NOTES, sidecars::MASK, sidecars::OVERVIEWS]
            .map(|end| sidecars::with_ending(path, end));
        // A `.prj` has no more than the raster's stem, so it may be that of a shapefile or another raster.
        let shares_stem =
            ["shp", "tif", "tiff", "png", "jpg"].iter().any(|end| path.with_extension(end).exists());
        let prj = (self == Self::Asc && path.is_file() && !shares_stem).then(|| path.with_extension("prj"));
        own.into_iter().chain(prj).filter(|file| file.is_file()).collect()
    }
}
