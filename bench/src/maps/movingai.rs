//! Reads tidy Moving AI maps and their scenarios.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridwave::Cell;

use super::Map;

/// The maps in those of `sets` that `folder` has, each set being a folder of `.map` files.
pub fn read_sets(folder: &Path, sets: &[&str]) -> Result<Vec<Map>> {
    let mut maps = Vec::new();
    for set in sets.iter().map(|set| folder.join(set)).filter(|set| set.is_dir()) {
        let mut files = fs::read_dir(&set)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "map"));
        files.sort();
        for file in files {
            maps.push(read(&file).with_context(|| format!("cannot read {}", file.display()))?);
        }
    }
    Ok(maps)
}

/// Reads `x.map`, and `x.map.scen` if it exists.
pub fn read(file: &Path) -> Result<Map> {
    let text = fs::read_to_string(file)?;
    let rows: Vec<_> = text.lines().skip(4).filter(|row| !row.is_empty()).map(str::as_bytes).collect();
    let cols = rows.first().context("no rows follow the four header lines")?.len();
    ensure!(rows.iter().all(|row| row.len() == cols), "the rows differ in length");
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut map = Map::from_fn(&name, rows.len(), cols, |row, col| b".GS".contains(&rows[row][col]));
    ensure!(map.open.contains(&true), "no cell is open");

    let scenario = file.with_extension("map.scen");
    if scenario.exists() {
        let text = fs::read_to_string(scenario)?;
        for (number, line) in (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty()) {
            let pair = pair(&map, line);
            map.pairs
                .push(pair.with_context(|| format!("line {number} of its scenario lacks two open cells"))?);
        }
    }
    Ok(map)
}

fn pair(map: &Map, line: &str) -> Option<(Cell, Cell)> {
    let mut fields = line.split_whitespace().skip(4);
    let mut cell = || {
        let (col, row) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let cell = Cell::new(row, col);
        (row < map.rows && col < map.cols && map.open[map.index(cell)]).then_some(cell)
    };
    Some((cell()?, cell()?))
}
