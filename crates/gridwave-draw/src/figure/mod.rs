//! A scene laid out as shapes on a page, for PNG, SVG and GIF.
//!
//! A figure has three layers: the [`Figure::page`] with its words, the [`Figure::map`], and the path and marks
//! of the [`Figure::overlay`]. A unit is a CSS pixel.

mod axes;
mod cells;
pub mod hexagons;
pub mod key;
mod overlay;
mod page;
pub mod shape;
mod symbols;

use gridwave::{Cell, Sides};

use crate::dots::Dots;
use crate::font::DIGIT_WIDTH;
use crate::palette::{INK, PAPER, Rgb};
use crate::view::{Edge, Style, View};
use hexagons::Hexagons;
use shape::{DOWN, Point, RIGHT, Shape, offset};

/// The longest side of a map, unless a little more makes room for numbers.
const MAP_SIDE: f32 = 1024.0;
const NUMBERED_MAP_SIDE: f32 = 1400.0;
/// A very long and thin map is stretched to this thickness.
const THINNEST_MAP: f32 = 32.0;
/// Cells that would be smaller than this become a bitmap.
const SMALLEST_CELL: f32 = 8.0;
const SMALLEST_TEXT: f32 = 7.5;

/// How much each cell shows.
#[derive(Clone, Copy)]
pub enum Detail {
    /// Cells are shapes of this size, with numbers of this size if there is room.
    Cells { side: f32, text: Option<f32> },
    /// The map is a bitmap of so many pixels across and down.
    Bitmap([usize; 2]),
}

pub struct Figure<'a> {
    view: &'a View<'a>,
    detail: Detail,
    /// The top left corner and the size of the map.
    corner: Point,
    extent: Point,
    pub size: Point,
    /// The background, heading, axes and legend.
    pub page: Vec<Shape>,
}

impl<'a> Figure<'a> {
    /// Lays a view out for a bitmap with `density` pixels a unit.
    pub fn new(view: &'a View<'a>, density: f32) -> Self {
        let detail = cell_detail(view).unwrap_or_else(|| Detail::Bitmap(bitmap_size(view, density)));
        let extent = match detail {
            Detail::Cells { side, .. } if view.scene.hexagons.is_some() => {
                hexagons::span(view).map(|span| span * side)
            }
            Detail::Cells { side, .. } => view.size().map(|cells| cells as f32 * side),
            Detail::Bitmap(pixels) => pixels.map(|pixels| pixels as f32 / density),
        };
        let mut figure = Self { view, detail, corner: [0.0; 2], extent, size: [0.0; 2], page: Vec::new() };
        figure.lay_out_page();
        figure
    }

    /// The cells, with the search's results or as they were before it.
    pub fn map(&self, searched: bool, progress: &mut dyn FnMut(f32)) -> Vec<Shape> {
        let view = self.view;
        let size = match self.detail {
            Detail::Cells { side, text } => {
                return cells::CellShapes { figure: self, side, text, searched }.shapes();
            }
            Detail::Bitmap(size) => size,
        };
        let fill = |cell| if searched { view.shaded(cell) } else { view.ground(cell) };
        let colour = |pixel: [usize; 2]| match view.scene.hexagons {
            Some(_) => {
                hexagons::cell_at(view, [0, 1].map(|axis| (pixel[axis] as f32 + 0.5) / size[axis] as f32))
                    .map_or(PAPER, fill)
            }
            None => Dots(view).colour(pixel, size, fill),
        };
        let mut pixels = Vec::with_capacity(size[0] * size[1]);
        for y in 0..size[1] {
            pixels.extend((0..size[0]).map(|x| colour([x, y])));
            if y % 64 == 0 {
                progress(y as f32 / size[1] as f32);
            }
        }
        if searched && view.has_zones() && view.scene.hexagons.is_none() {
            darken_borders(view, &mut pixels, size);
        }
        vec![Shape::Bitmap { corner: self.corner, size: self.extent, width: size[0], pixels }]
    }

    /// The least distance of the cells that a point shows.
    pub fn distance_at(&self, point: Point) -> Option<f64> {
        let view = self.view;
        let along = [0, 1].map(|axis| (point[axis] - self.corner[axis]) / self.extent[axis]);
        if !along.iter().all(|along| (0.0..1.0).contains(along)) {
            return None;
        } else if view.scene.hexagons.is_some() {
            return view.distance(hexagons::cell_at(view, along)?);
        }
        let among = |counts: [usize; 2]| {
            [0, 1].map(|axis| ((along[axis] * counts[axis] as f32) as usize).min(counts[axis] - 1))
        };
        match self.detail {
            Detail::Cells { .. } => {
                let [col, row] = among(view.size());
                view.distance(Cell::new(view.crop[1].start + row, view.crop[0].start + col))
            }
            Detail::Bitmap(size) => {
                Dots(view).under(among(size), size).filter_map(|cell| view.distance(cell?)).reduce(f64::min)
            }
        }
    }

    /// Each cell's right and bottom side, but for the map's border.
    fn edges(&self) -> impl Iterator<Item = (Cell, Point, Edge)> {
        let view = self.view;
        view.shown_cells().flat_map(move |cell| {
            let right =
                (cell.col() + 1 < view.crop[0].end).then(|| (cell, RIGHT, view.edge(cell, Sides::RIGHT)));
            let below =
                (cell.row() + 1 < view.crop[1].end).then(|| (cell, DOWN, view.edge(cell, Sides::DOWN)));
            right.into_iter().chain(below)
        })
    }

    /// The middle of a cell.
    fn centre(&self, cell: Cell) -> Point {
        match self.view.scene.hexagons {
            Some(hexagons) => offset(self.corner, self.among_hexagons(hexagons, cell), 1.0),
            None => [self.corner[0] + self.along(0, cell.col()), self.corner[1] + self.along(1, cell.row())],
        }
    }

    /// How far the middle of a hexagon is from the map's corner.
    fn among_hexagons(&self, hexagons: Hexagons, cell: Cell) -> Point {
        let (at, span) = (hexagons.centre(cell), hexagons::span(self.view));
        [0, 1].map(|axis| at[axis] / span[axis] * self.extent[axis])
    }

    /// How far the middle of a column (axis 0) or of a row (axis 1) is from the map's edge.
    fn along(&self, axis: usize, index: usize) -> f32 {
        if let Some(hexagons) = self.view.scene.hexagons {
            return self
                .among_hexagons(hexagons, if axis == 0 { Cell::new(0, index) } else { Cell::new(index, 0) })
                [axis];
        }
        let (view, cell) = (self.view, Cell::new(index, index));
        let (at, count) = match self.detail {
            Detail::Cells { .. } => (index - view.crop[axis].start, view.size()[axis]),
            Detail::Bitmap(_) => (Dots(view).middle(cell)[axis], Dots(view).size()[axis]),
        };
        (at as f32 + 0.5) * self.extent[axis] / count as f32
    }

    /// Where a `(row, col)` is, which may have fractions. Among hexagons, they are rounded.
    fn place(&self, (row, col): (f64, f64)) -> Point {
        if self.view.scene.hexagons.is_some() {
            return self.centre(Cell::new(row.round() as usize, col.round() as usize));
        }
        let [left, top] = [0, 1].map(|axis| self.view.crop[axis].start);
        let ([x, y], [width, height]) = (self.centre(Cell::new(top, left)), self.pitch());
        [x + (col - left as f64) as f32 * width, y + (row - top as f64) as f32 * height]
    }

    /// A cell's width and height.
    fn pitch(&self) -> Point {
        [0, 1].map(|axis| self.extent[axis] / self.view.size()[axis] as f32)
    }
}

/// Draws a line, two pixels wide, wherever two zones meet.
fn darken_borders(view: &View, pixels: &mut [Rgb], size: [usize; 2]) {
    let cell = |x, y| Dots(view).under([x, y], size).flatten().next();
    let mut above = vec![None; size[0]];
    for (y, x) in (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| (y, x))) {
        let (here, at) = (cell(x, y), y * size[0] + x);
        for (other, back) in [(above[x], size[0]), (x.checked_sub(1).and_then(|left| above[left]), 1)] {
            if here.zip(other).is_some_and(|(here, other)| view.is_border(here, other)) {
                [at, at - back].into_iter().for_each(|at| pixels[at] = pixels[at].mix(INK, 0.45));
            }
        }
        above[x] = here;
    }
}

/// The size of the cells and their numbers, if the map is small enough to draw cell by cell.
fn cell_detail(view: &View) -> Option<Detail> {
    let [cols, rows] = view.size().map(|cells| cells as f32);
    let longest = rows.max(cols);
    if MAP_SIDE / longest < SMALLEST_CELL {
        return None;
    }
    // A small map is as large as suits a slide.
    let natural = (960.0 / cols).min(680.0 / rows).clamp(SMALLEST_CELL, 80.0).floor();
    let (room, tallest) = match (view.scene.flow, view.style) {
        (Some(_), _) => (0.5, 0.23),
        (None, Style::Pipes) => (0.6, 0.38),
        (None, _) => (0.74, 0.42),
    };
    let digits = view.caption_len() as f32;
    let text_share = (room / (digits * DIGIT_WIDTH)).min(tallest);
    let numbered = natural.max((SMALLEST_TEXT / text_share).ceil());
    Some(if digits > 0.0 && numbered * longest <= NUMBERED_MAP_SIDE {
        Detail::Cells { side: numbered, text: Some((numbered * text_share).min(numbered * 0.2 + 7.0)) }
    } else {
        Detail::Cells { side: natural, text: None }
    })
}

/// A whole number of pixels for each dot if there is room, or else as many pixels as fit.
fn bitmap_size(view: &View, density: f32) -> [usize; 2] {
    // A hexagon is given some dots, so that its shape shows.
    let dots = match view.scene.hexagons {
        Some(_) => hexagons::span(view).map(|span| (4.0 * span) as usize),
        None => Dots(view).size(),
    };
    let scale = f64::from(MAP_SIDE * density) / dots[0].max(dots[1]) as f64;
    // Rounding up from 1.6 keeps maps just over a power of two from coming out at half the size.
    let scale = if scale >= 0.8 { (scale + 0.4).floor() } else { scale };
    dots.map(|dots| (dots as f64 * scale).round().max(f64::from(THINNEST_MAP * density)) as usize)
}
