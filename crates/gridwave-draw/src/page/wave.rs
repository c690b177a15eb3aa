//! The page that plays the wave. `web/src/pages/wave/data.ts` reads what is written here.

use std::io::{self, Write};

use base64::prelude::BASE64_STANDARD;
use base64::write::EncoderWriter;
use flate2::{Compression, write::GzEncoder};
use gridwave::{Cell, UNREACHED};
use serde_json::{Value, json};

use super::{Bundle, OPEN, kind_of, palette};
use crate::figure::key::{self, Entry};
use crate::legend::{self, Key};
use crate::mark::Mark;
use crate::palette::{LABELS, Rgb, TOO_NEAR, UNKNOWN};
use crate::scale::Scale;
use crate::svg;
use crate::view::{Style, View};

/// A browser holds several arrays of the cells, and limits the length of a string.
const MOST_CELLS: usize = 1 << 25;

const BUNDLE: Bundle =
    Bundle { script: include_str!("bundle/wave.js"), style: include_str!("bundle/wave.css") };
const NOTICE: &str = "This page needs JavaScript and a browser from 2023 or later.";

pub fn write(view: &View, out: &mut dyn Write, progress: &mut dyn FnMut(f32)) -> io::Result<()> {
    if view.rows * view.cols > MOST_CELLS {
        let message = format!(
            "a page holds at most {MOST_CELLS} cells, and this map has {}; draw a .png or .gif instead",
            view.rows * view.cols
        );
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    let title = if view.scene.title.is_empty() { "gridwave" } else { &view.scene.title };
    out.write_all(BUNDLE.head("en", title, NOTICE).as_bytes())?;
    write_legend(view, out)?;
    write_layers(view, out, progress)?;
    out.write_all(BUNDLE.tail(&facts(view)).as_bytes())
}

fn write_legend(view: &View, out: &mut dyn Write) -> io::Result<()> {
    let distances = view.distances.clone().filter(|_| view.scene.hours);
    let hours = distances.map(|scale| Scale { least: scale.least + 1.0, most: scale.most + 1.0, ..scale });
    writeln!(out, "<footer>")?;
    for (key, name) in legend::keys(view) {
        let (key, name) = match &hours {
            Some(hours) if name == legend::DISTANCE => (Key::Ramp(hours), "hour"),
            _ => (key, name),
        };
        let entry = Entry::new(&key, name, [0.0; 2]);
        svg::element(out, [entry.end[0], key::HEIGHT], name, &entry.shapes)?;
    }
    writeln!(out, "</footer>")
}

/// Everything that is not a value for each cell.
fn facts(view: &View) -> Value {
    let range = |scale: &Scale| json!({ "least": scale.least, "most": scale.most, "whole": scale.whole });
    let mark = |(&cell, &mark): (&Cell, &Mark)| json!({ "cell": view.index(cell), "kind": kind_of(mark), "text": mark.text(view.has_zones()) });
    let mut facts = json!({
        "summary": legend::summary(view),
        "noPath": legend::no_path(view),
        "palette": palette(),
        "rows": view.rows,
        "cols": view.cols,
        "style": match view.style {
            Style::Blocks => "blocks",
            Style::Walls => "walls",
            Style::Pipes => "pipes",
        },
        "oneWay": view.grid.is_one_way(),
        "hours": view.scene.hours,
        "distances": view.distances.as_ref().map(range),
        "costs": view.costs.as_ref().map(range),
        "labelName": view.scene.labels.map(|(_, meaning)| meaning.name()),
        "axes": view.scene.axes,
        "crop": [[view.crop[0].start, view.crop[1].start], view.size()],
        "swatches": swatches().map(|Rgb([red, green, blue])| u32::from_be_bytes([0, red, green, blue])).collect::<Vec<_>>(),
        "lines": view.scene.lines.iter().map(|line| line.len()).collect::<Vec<_>>(),
        "gap": view.gap_to_goal().map(|(end, goal)| [view.index(end), view.index(goal)]),
    });
    // There may be very many, and `json!` would copy them.
    facts["marks"] = Value::from_iter(view.marks.iter().map(mark));
    facts
}

/// The colours that a zone or a wall may have.
fn swatches() -> impl Iterator<Item = Rgb> {
    LABELS.into_iter().chain([UNKNOWN, TOO_NEAR])
}

/// The arrays of the painter's `Scene`, and the route.
fn write_layers(view: &View, out: &mut dyn Write, progress: &mut dyn FnMut(f32)) -> io::Result<()> {
    let bits = |cell| [if view.grid.is_open(cell) { OPEN | view.sides(cell).bits() } else { 0 }];
    layer(out, "cells", "u8", view.cells().map(bits))?;
    layer(out, "route", "u32", view.scene.route.iter().map(|&cell| (view.index(cell) as u32).to_le_bytes()))?;
    if let Some(points) = view.scene.points {
        layer(out, "points", "f64", points.iter().flat_map(|&(row, col)| [row, col]).map(f64::to_le_bytes))?;
    }
    if !view.scene.lines.is_empty() {
        let points = view.scene.lines.iter().flat_map(|line| line.iter());
        layer(out, "lines", "f64", points.flat_map(|&(row, col)| [row, col]).map(f64::to_le_bytes))?;
    }
    if view.has_zones() || view.scene.unknown.len() + view.scene.too_near.len() > 0 {
        let place = |fill| swatches().zip(1..).find(|&(colour, _)| colour == fill).map_or(0, |(_, at)| at);
        layer(out, "swatches", "u8", view.cells().map(|cell| [place(view.fill(cell))]))?;
    }
    if view.scene.region.is_some() {
        layer(out, "region", "u8", view.cells().map(|cell| [view.in_region(cell).into()]))?;
    }
    if let Some(flow) = view.scene.flow {
        layer(out, "flow", "i8", flow.as_slice().iter().map(|change| change.map(i8::cast_unsigned)))?;
    }
    progress(0.35);
    if let Some(scale) = &view.distances {
        numbers(out, "distances", scale, view.cells().map(|cell| view.distance(cell)))?;
    }
    progress(0.8);
    if let Some(scale) = &view.costs {
        numbers(out, "costs", scale, view.cells().map(|cell| view.cost(cell)))?;
    }
    if let Some((labels, _)) = view.scene.labels {
        layer(out, "labels", "u32", labels.iter().map(|label| label.to_le_bytes()))?;
    }
    Ok(())
}

fn numbers(
    out: &mut dyn Write,
    id: &str,
    scale: &Scale,
    values: impl Iterator<Item = Option<f64>>,
) -> io::Result<()> {
    if scale.whole && scale.least >= 0.0 && scale.most < f64::from(UNREACHED) {
        layer(out, id, "u32", values.map(|value| value.map_or(UNREACHED, |value| value as u32).to_le_bytes()))
    } else {
        layer(out, id, "f64", values.map(|value| value.unwrap_or(f64::INFINITY).to_le_bytes()))
    }
}

/// Writes an array as gzip in base 64, without holding it in memory.
fn layer<const N: usize>(
    out: &mut dyn Write,
    id: &str,
    kind: &str,
    mut values: impl Iterator<Item = [u8; N]>,
) -> io::Result<()> {
    write!(out, r#"<script type="text/plain" id="{id}" data-type="{kind}">"#)?;
    let mut packed = GzEncoder::new(EncoderWriter::new(&mut *out, &BASE64_STANDARD), Compression::new(3));
    loop {
        let chunk: Vec<[u8; N]> = values.by_ref().take(1 << 14).collect();
        if chunk.is_empty() {
            break;
        }
        packed.write_all(chunk.as_flattened())?;
    }
    packed.finish()?.finish()?.write_all(b"</script>\n")
}
