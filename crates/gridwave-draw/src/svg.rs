//! SVG pictures.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::escape::markup;
use crate::figure::Figure;
use crate::figure::shape::{Anchor, Pen, Point, Shape, Text};
use crate::view::View;
use crate::{legend, png};

const FONTS: &str = "'Noto Sans', 'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

pub fn write(view: &View, out: &mut dyn Write, progress: &mut dyn FnMut(f32)) -> io::Result<()> {
    let figure = Figure::new(view, png::DENSITY);
    crate::memory::require(view.scene, figure.size)?;
    let map = figure.map(true, &mut |done| progress(0.1 + 0.5 * done));
    let overlay = figure.overlay(view.scene.route.len());
    let description = format!("{} {}", view.scene.title, legend::summary(view));
    element(out, figure.size, description.trim(), figure.page.iter().chain(&map).chain(&overlay))
}

/// Writes an `<svg>` element, with a description for screen readers.
pub fn element<'a>(
    out: &mut dyn Write,
    size: Point,
    description: &str,
    shapes: impl IntoIterator<Item = &'a Shape>,
) -> io::Result<()> {
    let [width, height] = size.map(brief);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{}" font-family="{FONTS}" text-anchor="middle" stroke-linejoin="round">"#,
        markup(description)
    )?;
    for shape in shapes {
        write_shape(out, shape)?;
    }
    writeln!(out, "</svg>")
}

fn write_shape(out: &mut dyn Write, shape: &Shape) -> io::Result<()> {
    match shape {
        Shape::Rect { corner, size, colour } => {
            writeln!(
                out,
                r#"<rect {} fill="{colour}" shape-rendering="crispEdges"/>"#,
                bounds(*corner, *size)
            )
        }
        Shape::Polygon { points, colour } => {
            writeln!(out, r#"<path d="{}z" fill="{colour}"/>"#, through(points))
        }
        Shape::Disc { centre, radius, colour } => {
            let [x, y, radius] = [centre[0], centre[1], *radius].map(brief);
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
        }
        Shape::Lines { lines, pen } => write_lines(out, lines, pen),
        Shape::Text(text) => write_text(out, text),
        Shape::Bitmap { corner, size, width, pixels } => {
            let mut file = Vec::new();
            png::encode(pixels.iter().copied(), *width, "", &mut file)?;
            let (bounds, data) = (bounds(*corner, *size), BASE64_STANDARD.encode(file));
            writeln!(
                out,
                r#"<image {bounds} preserveAspectRatio="none" href="data:image/png;base64,{data}"/>"#
            )
        }
    }
}

fn write_lines(out: &mut dyn Write, lines: &[Vec<Point>], pen: &Pen) -> io::Result<()> {
    let data: String = lines.iter().map(|line| through(line)).collect();
    if data.is_empty() {
        return Ok(());
    }
    write!(
        out,
        r#"<path d="{data}" fill="none" stroke="{}" stroke-width="{}""#,
        pen.colour,
        brief(pen.width)
    )?;
    if pen.round_ends {
        write!(out, r#" stroke-linecap="round""#)?;
    }
    if pen.opacity < 1.0 {
        write!(out, r#" stroke-opacity="{}""#, pen.opacity)?;
    }
    if let Some([dash, gap]) = pen.dashes {
        write!(out, r#" stroke-dasharray="{} {}""#, brief(dash), brief(gap))?;
    }
    writeln!(out, "/>")
}

fn write_text(out: &mut dyn Write, text: &Text) -> io::Result<()> {
    let [x, y, size] = [text.at[0], text.baseline(), text.size].map(brief);
    let anchor = match text.anchor {
        Anchor::Start => r#" text-anchor="start""#,
        Anchor::Middle => "",
        Anchor::End => r#" text-anchor="end""#,
    };
    let weight = if text.bold { r#" font-weight="bold""# } else { "" };
    let (colour, words) = (text.colour, markup(&text.text));
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{anchor}{weight}>{words}</text>"#
    )
}

fn bounds(corner: Point, size: Point) -> String {
    let ([x, y], [width, height]) = (corner.map(brief), size.map(brief));
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// Path data for a line through some points.
fn through(points: &[Point]) -> String {
    let lead = |place| if place == 0 { 'M' } else { ' ' };
    points
        .iter()
        .enumerate()
        .map(|(place, &[x, y])| format!("{}{},{}", lead(place), brief(x), brief(y)))
        .collect()
}

/// A length to two decimals, which prints short.
fn brief(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
