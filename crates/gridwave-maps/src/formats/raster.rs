//! What the GIS formats share: numbers are costs by default, and some cells have no data.

use std::fs;
use std::path::Path;

use super::tiff_band::Band;
use crate::legend::Legend;
use crate::message::{flag, message};
use crate::numbers::{is_out_of_range, number};
use crate::parsed::ParsedMap;
use crate::wording::{named, shown_path};
use crate::{Cells, Error, Layer, Message, Options, Placement, Result};

/// What a band's stored numbers stand for.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Meaning {
    pub no_data: Option<f64>,
    pub scale: Option<f64>,
    pub offset: Option<f64>,
}

impl Meaning {
    /// With `other`'s parts for those that it lacks.
    pub fn or(self, other: Self) -> Self {
        Self {
            no_data: self.no_data.or(other.no_data),
            scale: self.scale.or(other.scale),
            offset: self.offset.or(other.offset),
        }
    }

    /// `None` for NaN, and for the number that the file uses for no data.
    #[inline]
    pub fn of(self, stored: f64) -> Option<f64> {
        // The mark is text, which may have more digits than the cells, or fewer. No real value is as large as the
        // marks that are commonly rounded.
        let is_mark = |mark: f64| {
            stored == mark
                || mark.abs() > 1e20 && (stored / mark - 1.0).abs() < 1e-5
                || stored == f64::from(mark as f32) && mark.fract() != 0.0
        };
        let is_missing = stored.is_nan() || self.no_data.is_some_and(is_mark);
        (!is_missing).then(|| stored * self.scale.unwrap_or(1.0) + self.offset.unwrap_or(0.0))
    }
}

/// A number as GIS tools write it. Esri's follow the computer's language, and so may use a decimal comma. GRASS has
/// `null` for no number, and old Windows programs have `1.#QNAN` and the like.
pub fn value(word: &str) -> Option<f64> {
    let unusual = || match word.split_once("1.#") {
        Some((sign, "INF")) => number(&format!("{sign}inf")),
        Some((_, "QNAN" | "SNAN" | "IND")) => Some(f64::NAN),
        _ if word.eq_ignore_ascii_case("null") => Some(f64::NAN),
        _ => number(&word.replacen(',', ".", 1)),
    };
    let is_windows_infinity = word.ends_with("#INF");
    number(word).or_else(unusual).filter(|&value| is_windows_infinity || !is_out_of_range(word, value))
}

pub fn no_data(word: &str) -> Result<f64> {
    let fault =
        || Error::new(format!("the no-data value is {}", named(word)), "set it with `gdal_edit -a_nodata`");
    value(word.trim()).ok_or_else(fault)
}

/// The cells that masks hide, in reading order. It is empty while there is no mask.
#[derive(Default)]
pub struct Hidden(Vec<bool>);

impl Hidden {
    /// Adds the cells for which a band has 0.
    pub fn add(&mut self, mask: Band, [rows, cols]: [usize; 2]) -> Result<()> {
        if [mask.rows, mask.cols] != [rows, cols] {
            let cause = format!("the mask is {} x {}, and the raster {rows} x {cols}", mask.rows, mask.cols);
            return Err(Error::new(cause, "make the mask again, or remove it"));
        }
        self.0.try_reserve_exact(rows * cols - self.0.len())?;
        self.0.resize(rows * cols, false);
        let mut cells = self.0.iter_mut();
        mask.for_each(|value| {
            cells.next().into_iter().for_each(|is_hidden| *is_hidden |= value.unwrap_or(0.0) == 0.0);
            Ok(())
        })
    }

    /// Those that a `.msk` file hides.
    pub fn by_file(file: Option<&Path>, shape: [usize; 2]) -> Result<Self> {
        let mut hidden = Self::default();
        if let Some(file) = file {
            let bytes = fs::read(file).map_err(|error| Error::unreadable(file, &error))?;
            let added = Band::new(&bytes, 0, 0).and_then(|mask| hidden.add(mask, shape));
            added.map_err(|error| error.within(shown_path(file)))?;
        }
        Ok(hidden)
    }

    /// For one cell after another, without end.
    pub fn into_iter(self) -> impl Iterator<Item = bool> {
        self.0.into_iter().chain(std::iter::repeat(false))
    }
}

/// A placement with north up. Programs leave rotations of about 1e-15 from rounding, which are dropped.
pub fn upright([a, b, c, d, e, f]: [f64; 6]) -> Result<Placement> {
    if !(a * e - b * d).is_normal() || !(c + f).is_finite() {
        let cause = "the raster's cell size or origin is not a usable number";
        return Err(Error::new(cause, "set them with `gdal_edit`"));
    }
    if (b / a).abs().max((d / e).abs()) > 1e-9 {
        return Err(Error::new(
            "the raster's grid is rotated or sheared",
            "turn it north up with `gdalwarp`",
        ));
    }
    Ok(Placement::new([a, 0.0, c, 0.0, e, f], false))
}

/// A raster that is already in memory.
pub fn of_layer(layer: Layer, given: &Options) -> Result<ParsedMap> {
    let options = options(given);
    let mut legend = Legend::new(layer.shape[0], layer.shape[1], &options)?;
    for value in layer.values {
        if value.is_nan() { legend.no_data() } else { legend.number_in_array(value)? }
    }
    finish(legend, layer.notes, layer.placement, given)
}

/// The options for a raster's [`Legend`].
pub fn options(given: &Options) -> Options {
    Options { cells: given.cells.or(Some(Cells::Costs)), ..given.clone() }
}

/// The map of a raster's cells. Fails if they could as well be a mask, whose 0 is a wall and not a cell that is free.
pub fn finish(
    legend: Legend,
    notes: Vec<Message>,
    placement: Option<Placement>,
    given: &Options,
) -> Result<ParsedMap> {
    let mut map = legend.finish(notes);
    map.details.placement = placement;
    let is_mask = map.costs.iter().all(|&cost| cost == 0.0 || cost == 1.0 || cost.is_infinite());
    if given.cells.is_none() && is_mask && map.costs.contains(&0.0) && map.costs.contains(&1.0) {
        let [plain, costs] = [Cells::Plain, Cells::Costs].map(|cells| flag("cells", cells));
        let fix =
            message!("add ", plain, " if 0 is a wall, or ", costs, " if it is a cell that costs nothing");
        return Err(Error::new("the raster has only 0 and 1, so it may be a mask", fix));
    }
    Ok(map)
}
