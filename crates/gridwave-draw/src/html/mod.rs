//! A page that plays the wave. It holds the cells' values, and its script draws whichever part is in view.

use std::io::{self, Write};

use base64::prelude::BASE64_STANDARD;
use base64::write::EncoderWriter;
use flate2::{Compression, write::GzEncoder};
use gridwave::{Cell, Sides, UNREACHED};
use serde_json::{Value, json};

use crate::escape::{json_in_script, markup};
use crate::figure::key::{self, Entry};
use crate::scene::Meaning;
use crate::view::{COST_SHADE, Edge, Mark, Scale, Style, View};
use crate::{legend, palette, svg};

/// A browser needs some 30 bytes a cell, and limits the length of a string.
const MOST_CELLS: usize = 1 << 25;

const SCRIPTS: [&str; 4] = [
    include_str!("scene.js"),
    include_str!("camera.js"),
    include_str!("paint.js"),
    include_str!("player.js"),
];

pub fn write(view: &View, out: &mut dyn Write, progress: &mut dyn FnMut(f32)) -> io::Result<()> {
    if view.rows * view.cols > MOST_CELLS {
        let message = format!(
            "a page holds at most {MOST_CELLS} cells, and this map has {}; draw a .png or .gif instead",
            view.rows * view.cols
        );
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    let title = markup(if view.scene.title.is_empty() { "gridwave" } else { &view.scene.title });
    let summary = markup(&legend::summary(view));
    write!(
        out,
        include_str!("page.html"),
        title = title,
        summary = summary,
        style = include_str!("page.css")
    )?;

    writeln!(out, r#"<footer id="legend">"#)?;
    for (key, name) in legend::keys(view) {
        let entry = Entry::new(&key, name, [0.0; 2]);
        svg::element(out, [entry.end[0], key::HEIGHT], name, &entry.shapes)?;
    }
    writeln!(out, "</footer>")?;

    let facts = json_in_script(&facts(view).to_string());
    writeln!(out, r#"<script type="application/json" id="facts">{facts}</script>"#)?;
    write_layers(view, out, progress)?;
    writeln!(out, "<script type=\"module\">\n{}</script>\n</body>\n</html>", SCRIPTS.concat())
}

/// Everything that is not a value for each cell.
fn facts(view: &View) -> Value {
    let scale = |scale: &Scale| {
        let ramp = scale.ramp.map(|colour| colour.to_string()).to_vec();
        json!({ "least": scale.least, "most": scale.most, "whole": scale.whole, "ramp": ramp })
    };
    let numbered = matches!(view.scene.labels, Some((_, Meaning::NearestSource)));
    let mark = |(&cell, &mark): (&Cell, &Mark)| {
        let ([rim, face, ink], text) = (mark.colours().map(|colour| colour.to_string()), mark.text(numbered));
        json!({ "cell": view.index(cell), "name": mark.name(), "text": text, "rim": rim, "face": face, "ink": ink })
    };
    let colours = [
        ("paper", palette::PAPER),
        ("ink", palette::INK),
        ("wall", palette::WALL),
        ("floor", view.floor()),
        ("region", palette::REGION),
        ("path", palette::PATH),
        ("earth", palette::EARTH),
    ];
    json!({
        "rows": view.rows,
        "cols": view.cols,
        "pipes": view.style == Style::Pipes,
        "thinWalls": view.style == Style::Walls,
        "distances": view.distances.as_ref().map(scale),
        "costs": view.costs.as_ref().map(scale),
        "costShade": COST_SHADE,
        "labelName": view.scene.labels.map(|(_, meaning)| meaning.name()),
        "labelColours": palette::LABELS.map(|colour| colour.to_string()),
        "colours": Value::from_iter(colours.map(|(name, colour)| (name, colour.to_string()))),
        "marks": Value::from_iter(view.marks.iter().map(mark)),
        "gap": view.gap_to_goal().map(|(end, goal)| [view.index(end), view.index(goal)]),
    })
}

/// The arrays of `scene.js`, which describes them.
fn write_layers(view: &View, out: &mut dyn Write, progress: &mut dyn FnMut(f32)) -> io::Result<()> {
    let flags = |cell| {
        let edge = |side| match view.edge(cell, side) {
            Edge::Wall => 0_u16,
            Edge::Open => 1,
            Edge::Forward => 2,
            Edge::Backward => 3,
        };
        let arrow = view.arrow(cell).map_or(4, |[down, right]| 3 * down + right + 4) as u16;
        u16::from(view.sides(cell).bits())
            | u16::from(view.grid.is_open(cell)) << 4
            | u16::from(view.in_region(cell)) << 5
            | edge(Sides::RIGHT) << 6
            | edge(Sides::DOWN) << 8
            | arrow << 10
    };
    layer(out, "flags", "u16", view.cells().map(|cell| flags(cell).to_le_bytes()))?;
    layer(out, "route", "u32", view.scene.route.iter().map(|&cell| (view.index(cell) as u32).to_le_bytes()))?;
    progress(0.35);
    if let Some(scale) = &view.distances {
        numbers(out, "distances", scale, view.cells().map(|cell| view.distance(cell)))?;
    }
    progress(0.8);
    if let Some(scale) = &view.costs {
        numbers(out, "costs", scale, view.cells().map(|cell| view.cost(cell)))?;
    }
    if let Some((labels, _)) = view.scene.labels {
        layer(out, "labels", "u32", labels.as_slice().iter().map(|label| label.to_le_bytes()))?;
    }
    Ok(())
}

fn numbers(
    out: &mut dyn Write,
    id: &str,
    scale: &Scale,
    values: impl Iterator<Item = Option<f64>>,
) -> io::Result<()> {
    if scale.whole && scale.most < f64::from(UNREACHED) {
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
