//! The layout for maps with more cells than the terminal has characters.

use std::collections::HashMap;

use gridwave::Cell;

use super::line::Line;
use super::symbols::Symbols;
use crate::dots::Dots;
use crate::palette::{PATH, WALL};

/// Scales the map down to fit in so many columns and lines. A character holds two pixels, one above the other.
pub fn draw(symbols: &Symbols, [width, height]: [usize; 2]) -> Vec<Line> {
    let (view, options) = (symbols.view, symbols.options);
    let dots = Dots(view);
    let [across, down] = dots.size();
    let scale = (width as f64 / across as f64).min(2.0 * height as f64 / down as f64).min(1.0);
    let size = [across, down].map(|len| ((len as f64 * scale + 1e-6) as usize).max(1));
    let pixel = |cell: Cell| {
        let [x, y] = dots.middle(cell);
        [x * size[0] / across, y * size[1] / down]
    };

    let mut on_path = vec![false; size[0] * (size[1] + 1)];
    for pair in
        view.scene.route.windows(2).filter(|pair| pair.iter().all(|cell| symbols.on_path.contains_key(cell)))
    {
        let (from, to) = (pixel(pair[0]), pixel(pair[1]));
        for part in 0..=3 {
            let [x, y] = [0, 1].map(|axis| (from[axis] * (3 - part) + to[axis] * part) / 3);
            on_path[y * size[0] + x] = true;
        }
    }
    for pair in view.scene.lines.iter().flat_map(|line| line.windows(2)) {
        let [(row, col), (down, across)] = [pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1)];
        let parts = (down.abs().max(across.abs()) * 3.0 * scale).ceil().max(1.0);
        for share in (0..=parts as usize).map(|part| part as f64 / parts) {
            let [x, y] = pixel(Cell::new(
                (row + share * down).round() as usize,
                (col + share * across).round() as usize,
            ));
            on_path.get_mut(y * size[0] + x).into_iter().for_each(|is_on| *is_on = true);
        }
    }
    let on_path = |x: usize, y: usize| on_path[y * size[0] + x];
    let marks: HashMap<_, _> =
        view.marks.iter().map(|(&cell, &mark)| ((pixel(cell)[0], pixel(cell)[1] / 2), mark)).collect();
    let colour =
        |x, y| if on_path(x, y) { PATH } else { dots.colour([x, y], size, |cell| view.shaded(cell)) };
    let is_wall =
        |x, y| dots.under([x, y], size).map(|dot| if dot.is_none() { 1 } else { -1 }).sum::<i64>() > 0;
    // Every fourth character of every other line shows the flow.
    let arrow = |x: usize, y: usize| {
        let sampled = view.scene.flow.is_some() && x % 4 == 1 && y.is_multiple_of(4);
        sampled.then(|| dots.under([x, y], size).find_map(|cell| view.arrow(cell?)))?
    };

    let line = |top: usize| {
        let bottom = (top + 1).min(size[1] - 1);
        let mut line = Line::default();
        for x in 0..size[0] {
            if let Some(&mark) = marks.get(&(x, top / 2)) {
                line.on(mark.letter(), mark.colours()[1]);
            } else if let Some(arrow) = arrow(x, top).filter(|_| !on_path(x, top) && !on_path(x, bottom)) {
                line.on(symbols.arrow(arrow), colour(x, top));
            } else if options.colour && !options.ascii {
                line.inked("▀", colour(x, top), colour(x, bottom));
            } else if on_path(x, top) || on_path(x, bottom) {
                line.on(symbols.path(), PATH);
            } else if options.colour {
                line.on(" ", colour(x, top).mix(colour(x, bottom), 0.5));
            } else {
                let open =
                    || dots.under([x, top], size).flatten().max_by_key(|&cell| view.paint(cell).is_some());
                line.text(match (is_wall(x, top), is_wall(x, bottom)) {
                    (true, true) => symbols.fill(dots.walls([x, top], size).min().unwrap_or(WALL)),
                    (true, false) => symbols.either("▀", "\""),
                    (false, true) => symbols.either("▄", "_"),
                    (false, false) => open().map_or(" ", |cell| symbols.shade(cell)),
                });
            }
        }
        line
    };
    (0..size[1]).step_by(2).map(line).collect()
}
