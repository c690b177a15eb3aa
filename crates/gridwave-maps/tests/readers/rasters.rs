//! Esri ASCII grids, and GeoTIFFs from this crate's writer. The Python tests read and write GDAL's.

use std::fs;

use gridwave::{Cell, Moves};
use gridwave_maps::write::{self, FileKind};
use image::ImageFormat;

use crate::images::{drawn, encoded};
use crate::{map, options, picture, reads, refuses};

fn asc(rest: &str) -> String {
    format!("ncols 3\nnrows 2\nxllcorner 10\nyllcorner 20\ncellsize 2\n{rest}")
}

/// The distances on one small raster, in each format.
pub fn samples() -> [Vec<u8>; 2] {
    let source = options("").moves(Moves::Four).read(asc("1 2 inf\n4 0.5 1\n").as_bytes()).unwrap();
    let distances = source.grid().distances((0, 0), None).unwrap();
    [FileKind::Tif, FileKind::Asc].map(|table| {
        let mut file = Vec::new();
        write::distances(&mut file, table, &source, &distances).unwrap();
        file
    })
}

#[test]
fn a_written_raster_reads_back_in_the_same_place() {
    for file in samples() {
        let back = map(file, "");
        assert_eq!(picture(&back), "0 3 #/5 5.5 7");
        assert_eq!((back.point_of((0, 0)), back.point_of((1, 2))), (Some((11.0, 23.0)), Some((15.0, 21.0))));
    }
}

#[test]
fn no_value_that_is_written_becomes_no_data() {
    let heights = [-9999.0, -99999.001, -1.0, f64::NAN];
    for kind in [FileKind::Tif, FileKind::Asc] {
        let mut file = Vec::new();
        write::floats(&mut file, kind, ([1, 4], None), &heights).unwrap();
        // As costs, they are refused unless each is named as a wall; no data would be a wall already.
        refuses(&[(&file, "", "-9999 is negative"), (&file, "wall=-9999", "-99999.001 is negative")]);
        assert_eq!(picture(&map(&file, "cells=plain")), "...#");
    }
}

#[test]
fn the_numbers_of_an_esri_grid() {
    reads(&[
        (&asc("NODATA_value 9\n1 2 9\n4 5 6\n"), "", "1 2 #/4 5 6", ""),
        (&asc("nodata_value nan\n1 2 NaN\n4 5 6\n"), "", "1 2 #/4 5 6", ""),
        (&asc("NODATA_value -3.4028234663852886e+38\n1 2 -3.40282e+38\n4 5 6\n"), "", "1 2 #/4 5 6", ""),
        (&asc("NODATA_value 9.96921e+36\n1 2 9.969209968386869e+36\n4 5 6\n"), "", "1 2 #/4 5 6", ""),
        (&asc("NODATA_value -0.1\n1 2 -0.10000000149011612\n4 5 6\n"), "", "1 2 #/4 5 6", ""),
        (&asc("NODATA_value null\n1 2 null\n4 5 6\n"), "", "1 2 #/4 5 6", ""),
        (&asc("NODATA_value 1.#QNAN\n1 -1.#IND 1.#QNAN\n4 5 1.#INF\n"), "", "1 # #/4 5 #", ""),
        (&asc("1 2 3\n4 5 6\n").replace("ncols 3", "ncols 3.0"), "", "1 2 3/4 5 6", ""),
        (&asc("1 2 -9999\n4 5 6\n"), "", "1 2 #/4 5 6", "-9999 as no data"),
        (&asc("1\n2 3 4 5\n6\n"), "", "1 2 3/4 5 6", ""),
        (&asc("1 2 3 4 5 6"), "", "1 2 3/4 5 6", ""),
        (&asc("1,5 2 3\n4 5 6\nmade by me\n"), "", "1.5 2 3/4 5 6", "line 8"),
        (&asc("1 0 1\n1 1 0\n"), "cells=costs", "1 0 1/1 1 0", ""),
        (&asc("1 0 1\n1 1 0\n"), "cells=plain", ".#./..#", ""),
        (&asc("1 0 1\n1 2 0\n"), "", "1 0 1/1 2 0", ""),
        (&asc("NODATA_value 7\n1 0 7\n1 2 3\n"), "cells=plain", ".##/...", ""),
        (&asc("NODATA_value 7\n1 0 7\n1 2 3\n"), "wall=2", "1 0 #/1 # 3", ""),
        (
            &asc("1 2 3\n4 5 6\n").replace("size 2", "size 0.01"),
            "sampling=map",
            "1 2 3/4 5 6",
            "may be in degrees",
        ),
    ]);
}

#[test]
fn one_note_stands_for_many_like_it() {
    let grid = map("Made by hand\n".repeat(20) + &asc("1 2 3\n4 5 6\n"), "");
    assert_eq!(crate::notes(&grid), "line 1: skipped a title: `Made by hand` (and 19 more like it)");
}

#[test]
fn the_place_of_an_esri_grid() {
    let grid = map("NROWS 2\nNCOLS 1\nXLLCENTER 10\nYLLCENTER 20\nDX 4\nDY 6\n1\n2\n", "sampling=map");
    assert_eq!(grid.point_of((1, 0)), Some((10.0, 20.0)));
    assert_eq!(grid.grid().path((0, 0), (1, 0), None).unwrap().unwrap().cost(), 9.0);
    let cells = [(8.0, 29.0), (11.9, 23.0), (12.0, 23.0), (7.9, 23.0), (f64::NAN, 23.0)]
        .map(|(x, y)| grid.cell_at(x, y));
    assert_eq!(cells, [Some(Cell::new(0, 0)), Some(Cell::new(1, 0)), None, None, None]);
}

#[test]
fn bad_esri_grids() {
    refuses(&[
        (asc("1 2 3\n"), "", "line 7|3 numbers short"),
        (asc("1 2 3\n4 5\n"), "", "line 7|2 numbers, but ncols is 3"),
        (asc("1 2 3\n4 5 6\n7 8 9\n"), "", "line 8|extra row"),
        (asc("1 2\n3 4\n5 6\n"), "", "line 6|ncols is 3"),
        (asc("1 x 3\n4 5 6\n"), "", "line 6, column 3|not a number"),
        (asc("1 -2 3\n4 5 6\n"), "", "line 6, column 3|`--wall=-2`"),
        (asc("1 0 1\n1 1 0\n"), "", "mask|`--cells plain`|`--cells costs`"),
        (asc("cellsize 3\n"), "", "line 6|a second cellsize"),
        (asc("").replace("size 2", "size 0"), "", "line 5|above 0"),
        (asc("").replace("size 2", "size inf"), "", "line 5|above 0"),
        (asc("").replace("ncols 3", "ncols 2.5"), "", "line 1|whole number"),
        (asc("").replace("xllcorner 10\n", ""), "", "no xllcorner"),
        (asc("1").replace("s 3", "s 40000").replace("s 2", "s 40000"), "", "more than the file holds"),
    ]);
}

#[test]
fn files_beside_a_picture_place_it_and_make_a_raster_of_a_tiff() {
    const WORLD: &str = "30\r\n0\r\n0\r\n-30,0\r\n115\r\n185\r\n";
    const NOTES: &str = r#"<PAMDataset><PAMRasterBand band="1"><NoDataValue>20</NoDataValue>
                           <Scale>0.5</Scale></PAMRasterBand></PAMDataset>"#;
    let load = |name: &str, beside: &str, text: &str| {
        let folder = tempfile::tempdir().unwrap();
        let [path, beside] = [name, beside].map(|name| folder.path().join(name));
        fs::write(&path, encoded(&drawn("#.."), ImageFormat::from_path(name).unwrap())).unwrap();
        fs::write(beside, text).unwrap();
        options("").load(path).map(|map| (picture(&map), map.point_of((0, 1)))).map_err(|it| it.to_string())
    };
    assert_eq!(load("a.png", "a.pgw", WORLD), Ok(("#..".to_owned(), Some((145.0, 185.0)))));
    assert_eq!(load("a.tif", "a.TFW", WORLD), Ok(("20 240 240".to_owned(), Some((145.0, 185.0)))));
    assert_eq!(load("a.tif", "a.tif.aux.xml", NOTES), Ok(("# 120 120".to_owned(), None)));
    assert_eq!(load("a.tif", "a.tif.aux.xml", "<PAMDataset/>"), Ok(("#..".to_owned(), None)));
    for (beside, text, words) in [
        ("a.tfw", "30\n0\n0\n", "a.tfw: the position is not six numbers"),
        ("a.tfw", "inf 0 0 -30 0 0", "cell size"),
        ("a.tfw", "30 1 1 -30 0 0", "rotated"),
        ("a.tif.aux.xml", "<PAMDataset>", "a.tif.aux.xml: the XML"),
        ("a.tif.msk", "", "a.tif.msk: the TIFF"),
    ] {
        let message = load("a.tif", beside, text).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}
