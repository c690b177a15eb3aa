//! Esri ASCII grids: a line for each of a few keys, and then the numbers in reading order.
//!
//! ```text
//! ncols 3
//! nrows 2
//! xllcorner 500000
//! yllcorner 4100000
//! cellsize 30
//! NODATA_value -9999
//! 1 4 -9999
//! 1 1 2.5
//! ```

use std::collections::BTreeMap;
use std::path::Path;

use super::raster::{self, Hidden, Meaning, value};
use super::sidecars::Sidecars;
use crate::crs::System;
use crate::legend::Legend;
use crate::lines::{Line, Lines, MAX_TITLES};
use crate::parsed::{ParsedMap, area, cut_short};
use crate::wording::{counted, named};
use crate::{Error, Message, Options, Placement, Result};

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];

/// What stands for no data if the header does not say.
const USUAL_NO_DATA: f64 = -9999.0;

fn key(line: Line) -> Option<&'static str> {
    let word = line.words().next()?;
    KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))
}

/// Whether a text starts as a grid does, after any titles.
pub fn has_header(lines: &Lines) -> bool {
    let keys = lines
        .filled()
        .take(MAX_TITLES + KEYS.len())
        .take_while(|&line| line.is_prose() || key(line).is_some());
    keys.filter_map(key).filter(|key| !["dx", "dy"].contains(key)).count() > 2
}

pub fn parse(text: &str, path: Option<&Path>, given: &Options) -> Result<ParsedMap> {
    let mut lines = Lines::new(text);
    let mut notes: Vec<_> =
        lines.skip_titles(|line| key(line).is_some()).into_iter().map(Message::from).collect();
    let header = Header::read(&mut lines)?;
    let (rows, cols) = (header.count("nrows")?, header.count("ncols")?);
    let mut placement = header.placement(rows)?;
    let sidecars = Sidecars::of(path)?;
    let no_data = header.number("nodata_value", |_| true, "a number, or nan")?.or(sidecars.meaning.no_data);
    let meaning = Meaning { no_data: no_data.or(Some(USUAL_NO_DATA)), ..sidecars.meaning };
    // A cell takes at least a digit and a space.
    if area(rows, cols)? > lines.rest().len().div_ceil(2).max(1 << 16) {
        return Err(cut_short(rows, cols));
    }

    let options = raster::options(given);
    let mut legend = Legend::new(rows, cols, &options)?;
    let mut has_gaps = false;
    let mut hidden = Hidden::by_file(sidecars.mask.as_deref(), [rows, cols])?.into_iter();
    read_cells(&mut lines, rows, cols, |stored| match (meaning.of(stored), hidden.next()) {
        (Some(value), Some(false)) => legend.number(value),
        _ => {
            has_gaps |= stored == USUAL_NO_DATA;
            legend.no_data();
            Ok(())
        }
    })?;
    if has_gaps && no_data.is_none() {
        notes.push(format!("read {USUAL_NO_DATA} as no data, since the header has no NODATA_value").into());
    }
    match lines.next_filled() {
        Some(line) if line.words().all(|word| value(word).is_some()) => {
            let cause = format!("an extra row: nrows is {rows} and ncols is {cols}");
            return Err(line.error(line.trimmed(), cause, "remove the row, or correct the header"));
        }
        rest => notes.extend(rest.map(|line| line.skipped_rest().into())),
    }

    placement.system = sidecars.prj.map_or(System::Unknown, System::Text);
    let mut map = raster::finish(legend, notes, Some(placement), given)?;
    map.details.companions = sidecars.files;
    Ok(map)
}

/// Takes the lines that hold the cells. The format lets a row go on over several lines, or a line hold several rows.
fn read_cells(
    lines: &mut Lines,
    rows: usize,
    cols: usize,
    mut add: impl FnMut(f64) -> Result<()>,
) -> Result<()> {
    let has_a_line_a_row = lines.filled().take(3).any(|line| line.words().count() == cols)
        && lines.filled().filter(|line| line.words().next().and_then(value).is_some()).count() == rows;
    let mut left = rows * cols;
    while left > 0 {
        let Some(line) = lines.next_filled() else {
            let cause = format!("the file ends {} short of {rows} rows of {cols}", counted(left, "number"));
            return Err(lines.ended(cause, "add the missing numbers, or correct nrows and ncols"));
        };
        let before = left;
        for word in line.words() {
            let fault =
                || Error::new(format!("{} is not a number", named(word)), "use a number, or NODATA_value's");
            let value = value(word).ok_or_else(|| line.mark(word, fault()))?;
            left = left.checked_sub(1).ok_or_else(|| {
                line.error(
                    word,
                    format!("more numbers than {rows} rows of {cols}"),
                    "correct nrows and ncols",
                )
            })?;
            add(value).map_err(|error| line.mark(word, error))?;
        }
        // Either of these would shift the cells that follow, even if the total came out right.
        let found = before - left;
        let is_transposed =
            found == rows && rows != cols && lines.filled().count() + 1 == cols && before == rows * cols;
        if has_a_line_a_row && found != cols || is_transposed && cols > 1 && rows > 1 {
            let cause = format!("the row has {}, but ncols is {cols}", counted(found, "number"));
            return Err(line.error(line.end(), cause, "mend the row, or correct nrows and ncols"));
        }
    }
    Ok(())
}

struct Header<'a> {
    /// Each key's line and value.
    entries: BTreeMap<&'static str, (Line<'a>, &'a str)>,
}

impl<'a> Header<'a> {
    fn read(lines: &mut Lines<'a>) -> Result<Self> {
        let mut entries = BTreeMap::new();
        while let Some((line, key)) = lines.filled().next().and_then(|line| Some((line, key(line)?))) {
            let mut words = line.words().skip(1);
            let entry = (line, words.next().unwrap_or(line.end()));
            if let Some(word) = words.next() {
                return Err(line.error(
                    word,
                    "the header line has too many words",
                    "write a key and one number",
                ));
            } else if entries.insert(key, entry).is_some() {
                return Err(line.error(line.trimmed(), format!("a second {key}"), "keep one"));
            }
            lines.next_filled();
        }
        Ok(Self { entries })
    }

    fn count(&self, key: &str) -> Result<usize> {
        let is_count = |value: f64| value >= 1.0 && value.fract() == 0.0;
        Ok(self.number(key, is_count, "a whole number above 0")?.ok_or_else(|| missing(key))? as usize)
    }

    fn number(&self, key: &str, is_fit: fn(f64) -> bool, wanted: &str) -> Result<Option<f64>> {
        let Some(&(line, word)) = self.entries.get(key) else { return Ok(None) };
        let fault = || line.error(word, format!("{key} is {}", named(word)), format!("use {wanted}"));
        value(word).filter(|&value| is_fit(value)).map(Some).ok_or_else(fault)
    }

    fn placement(&self, rows: usize) -> Result<Placement> {
        let length = |key| self.number(key, |value| value > 0.0 && value.is_finite(), "a number above 0");
        let place = |key: String| self.number(&key, f64::is_finite, "a number");
        let axis = |axis: &str, step| -> Result<(f64, f64)> {
            let size = length(step)?.or(length("cellsize")?).ok_or_else(|| missing("cellsize"))?;
            let from_centre = place(format!("{axis}llcenter"))?.map(|centre| centre - size / 2.0);
            let edge = place(format!("{axis}llcorner"))?.or(from_centre);
            Ok((edge.ok_or_else(|| missing(&format!("{axis}llcorner")))?, size))
        };
        let ((left, width), (bottom, height)) = (axis("x", "dx")?, axis("y", "dy")?);
        Ok(Placement::upright([left, bottom], [width, height], rows))
    }
}

fn missing(key: &str) -> Error {
    let fix = "start the file with a line each for ncols, nrows, xllcorner, yllcorner and cellsize";
    Error::new(format!("the header has no {key}"), fix)
}
