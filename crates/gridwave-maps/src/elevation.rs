//! The heights under a map: its own numbers, or those of another file on the same grid.

use std::path::PathBuf;

use crate::memory::collected;
use crate::message::{flag, message};
use crate::parsed::ParsedMap;
use crate::wording::shown_path;
use crate::{Error, Layer, Options, Result};

/// Where a map's heights come from, if not from the map itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Elevation {
    /// A file in any format that holds numbers.
    File(PathBuf),
    /// An array.
    Heights(Box<Layer>),
}

impl ParsedMap {
    /// Each cell's height, with NaN where there is none. `None` if the options ask for no slopes.
    pub fn take_heights(&mut self, options: &Options) -> Result<Option<Vec<f64>>> {
        Ok(Some(match &options.elevation {
            None if options.slope.is_none() => return Ok(None),
            None => self.take_own_heights(),
            Some(Elevation::Heights(layer)) => {
                self.lay_under(layer).map_err(|error| error.within(flag("elevation", "")))?;
                collected(layer.values.iter().copied())?
            }
            Some(Elevation::File(path)) => {
                let layer = Layer::load(path).map_err(|error| error.within("the elevation"))?;
                self.lay_under(&layer)
                    .map_err(|error| error.within(message!("the elevation ", shown_path(path))))?;
                layer.values
            }
        }))
    }

    /// The numbers that were read as costs.
    pub fn take_own_heights(&mut self) -> Vec<f64> {
        let mut heights = std::mem::take(&mut self.costs);
        for (height, &is_open) in heights.iter_mut().zip(&self.open) {
            if !is_open || height.is_infinite() {
                *height = f64::NAN;
            }
        }
        heights
    }

    /// Checks that a layer lies where this map does. If the map has no coordinates, it takes the layer's.
    fn lay_under(&mut self, layer: &Layer) -> Result<()> {
        let details = &mut self.details;
        layer.check_grid([self.rows, self.cols], details.placement.as_ref(), "bilinear")?;
        match (&mut details.placement, &layer.placement) {
            (Some(own), Some(other)) if own.system.is_in_degrees().is_none() => {
                own.system = other.system.clone()
            }
            (None, other) => details.placement.clone_from(other),
            _ => {}
        }
        details.notes.extend_from_slice(&layer.notes);
        details.companions.extend_from_slice(&layer.files);
        Ok(())
    }
}

/// Refuses a height that can only be a mark for no data, since it would be read as a pit.
pub fn check_height(height: f64) -> Result<()> {
    if [-9999.0, -32767.0, -32768.0, -99999.0].contains(&height)
        || (1e30..f64::INFINITY).contains(&height.abs())
    {
        let cause =
            format!("{} is a mark for no data, but the file does not say so", crate::numbers::shown(height));
        return Err(Error::new(cause, "make it the file's no-data value, or write nan in its place"));
    }
    Ok(())
}
