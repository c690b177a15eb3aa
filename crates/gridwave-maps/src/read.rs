//! From bytes to a map: finds the format, and hands over to that format's reader in `formats/`.
//!
//! Each reader fills in a [`ParsedMap`], from which the grid is built in one place.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use crate::formats::sidecars::Sidecars;
use crate::formats::{
    asc, boj2178, csv, geotiff, image, list, micromouse, movingai, npy, raster, ros, swea1953, text,
    tiff_tags,
};
use crate::message::{flag, message};
use crate::numbers::with_ascii_digits;
use crate::parsed::ParsedMap;
use crate::{Cells, Error, Format, Layer, Map, Options, Result, decode, detect};

/// Loads a map file with the default [`Options`].
pub fn load(path: impl AsRef<Path>) -> Result<Map> {
    Options::new().load(path)
}

impl Options {
    /// Loads a map file, and any file that belongs to it: a ROS map's image, or a raster's world file, mask and the like.
    ///
    /// Fails if a file cannot be opened, is not a map, or does not fit in memory. No content makes it panic.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Map> {
        let path = path.as_ref();
        read_at(&fs::read(path).map_err(|error| Error::unreadable(path, &error))?, Some(path), self)
    }

    /// Reads a map from the bytes of its file. It opens no file but an elevation, so it refuses a ROS map.
    ///
    /// ```
    /// let map = gridwave_maps::Options::new().wall("x").read(b"S.x\nx.E\n")?;
    /// assert!(!map.grid().is_open((1, 0)));
    /// # Ok::<(), gridwave_maps::Error>(())
    /// ```
    pub fn read(&self, bytes: &[u8]) -> Result<Map> {
        read(bytes, self)
    }
}

/// [`read_at`], for bytes that are from no file.
pub fn read(bytes: &[u8], options: &Options) -> Result<Map> {
    read_at(bytes, None, options)
}

/// Reads a map from the bytes of the file at `path`.
pub fn read_at(bytes: &[u8], path: Option<&Path>, options: &Options) -> Result<Map> {
    let (format, parsed) = parse(bytes, path, options)?;
    parsed.build(format, options)
}

/// Reads an array as the band of a GeoTIFF.
pub fn read_layer(layer: Layer, options: &Options) -> Result<Map> {
    options.check(Format::GeoTiff)?;
    raster::of_layer(layer, &*for_readers(options)?)?.build(Format::GeoTiff, options)
}

/// The readers take heights as costs.
fn for_readers(options: &Options) -> Result<Cow<'_, Options>> {
    match options.cells {
        _ if !options.reads_heights() => Ok(Cow::Borrowed(options)),
        None => Ok(Cow::Owned(options.clone().cells(Cells::Costs))),
        Some(_) => Err(Error::new(
            message!("with ", flag("slope", ""), " alone, the map's numbers are heights"),
            message!("leave out ", flag("cells", ""), ", or add ", flag("elevation", "")),
        )),
    }
}

/// A file's format, and what it says.
pub(crate) fn parse(bytes: &[u8], path: Option<&Path>, options: &Options) -> Result<(Format, ParsedMap)> {
    let options = &*for_readers(options)?;
    let known = match options.format {
        Some(format) if format.is_binary() => Some(format),
        Some(format) => match detect::binary_format(bytes)? {
            // Text may start as a PGM does, so there the user has the last word.
            Some(found) if !bytes.is_ascii() => {
                let fix = message!("use ", flag("format", found), ", or leave the option out");
                return Err(Error::new(format!("the file is not in the {format} format"), fix));
            }
            _ => Some(format),
        },
        None if tiff_tags::is_tiff(bytes) && Sidecars::of(path)?.make_a_raster() => Some(Format::GeoTiff),
        None => detect::binary_format(bytes)?,
    };
    let text =
        if known.is_some_and(Format::is_binary) { "".into() } else { with_ascii_digits(decode(bytes)?)? };
    let format = known.map_or_else(|| detect::text_format(&text, path, options), Ok)?;
    options.check(format)?;
    let parsed: Result<ParsedMap> = match format {
        Format::Swea1953 => swea1953::parse(&text, options),
        Format::Boj2178 => boj2178::parse(&text, options),
        Format::MovingAi => movingai::parse(&text, options),
        Format::Text if list::is_list(&text) => list::parse(&text, options),
        Format::Text => text::parse(&text, options),
        Format::Csv => csv::parse(&text, options),
        Format::Micromouse => micromouse::parse(&text),
        Format::Image => image::Pixels::decode(bytes).and_then(|pixels| {
            ros::refuse_bare_image(&pixels, path, options)?;
            let mut map = image::parse(pixels, options)?;
            Sidecars::of(path)?.place(&mut map)?;
            Ok(map)
        }),
        Format::Npy => npy::parse(bytes, options),
        Format::Ros => ros::parse(&text, path, options),
        Format::Asc => asc::parse(&text, path, options),
        Format::GeoTiff => geotiff::parse(bytes, path, options),
    };
    drop(text);
    // The other formats have a header that leaves no doubt.
    let is_a_guess =
        known.is_none() && matches!(format, Format::Swea1953 | Format::Boj2178 | Format::Text | Format::Csv);
    let doubt =
        || message!(format!("if the file is not {format}, name its format with "), flag("format", ""));
    match parsed {
        Err(error) if is_a_guess && error.position().is_some() && !error.fix().names_an_option() => {
            Err(error.or(doubt()))
        }
        parsed => Ok((format, parsed?)),
    }
}
