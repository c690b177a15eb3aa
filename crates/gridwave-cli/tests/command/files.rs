//! Output files: what they hold, and what they may not replace.

use std::fs::{self, File};

use crate::harness::{Folder, Run};

const TABLE: &str = "1,1,1\n1,0,1\n";

/// The header's text and the data of an `.npy` file.
fn npy(bytes: &[u8]) -> (&str, &[u8]) {
    assert!(bytes.starts_with(b"\x93NUMPY\x01\x00"));
    let (header, data) = bytes[10..].split_at(u16::from_le_bytes([bytes[8], bytes[9]]).into());
    (str::from_utf8(header).unwrap(), data)
}

#[test]
fn distances_nearest_and_flow_as_csv() {
    let folder = Folder::new();
    let line = "distances - --from 0,4 --from 0,0 --out d.csv --nearest n.CSV --flow f.csv";
    let run = folder.pipe(".....#.\n", line);
    assert_eq!(run.exits(0), "5 cells reached from (0, 4), (0, 0); the greatest distance is 2\n");
    assert_eq!(folder.text("d.csv"), "0,1,2,1,0,-1,-1\n");
    assert_eq!(folder.text("n.CSV"), "1,1,0,0,0,-1,-1\n");

    folder.pipe("....\n", "distances - --from 0,1 --within 1 --nearest n.csv --flow f.csv").exits(0);
    assert_eq!(folder.text("n.csv"), "0,0,0,-1\n");
    assert_eq!(folder.text("f.csv"), "0,1,0,0,0,-1,0,0\n");
}

#[test]
fn distances_nearest_and_flow_as_npy() {
    let folder = Folder::new();
    folder.pipe("..#\n", "distances - --from 0,0 --out d.npy --nearest n.npy --flow f.npy").exits(0);
    folder.pipe("..#\n", "distances - --from 0,0 --out c.npy --moves 8").exits(0);
    for (name, kind, shape, data) in [
        ("d.npy", "<f8", "(1, 3)", [0.0, 1.0, f64::INFINITY].map(f64::to_le_bytes).concat()),
        ("c.npy", "<f8", "(1, 3)", [0.0, 1.0, f64::INFINITY].map(f64::to_le_bytes).concat()),
        ("n.npy", "<i4", "(1, 3)", [0, 0, -1].map(i32::to_le_bytes).concat()),
        ("f.npy", "|i1", "(1, 3, 2)", [0, 0, 0, -1, 0, 0].map(i8::to_le_bytes).concat()),
    ] {
        let bytes = folder.bytes(name);
        let (header, found) = npy(&bytes);
        assert!(header.contains(kind) && header.contains(shape), "{header}");
        assert_eq!(found, data, "{name}");
    }
}

#[test]
fn a_refused_run_changes_no_file() {
    let folder = Folder::new();
    folder.write("in.csv", TABLE);
    folder.write("old.csv", "old");
    fs::hard_link(folder.path("in.csv"), folder.path("twin.csv")).unwrap();
    fs::create_dir(folder.path("sub.csv")).unwrap();
    let before = folder.snapshot();
    for (flags, words) in [
        ("--out in.csv", &["--out", "overwrite the input"][..]),
        ("--out new.csv --nearest ./in.csv", &["--nearest", "overwrite the input"]),
        ("--flow sub.csv/../in.csv", &["--flow", "overwrite the input"]),
        ("--out twin.csv", &["overwrite the input"]),
        ("--out new.csv --flow ./new.csv", &["--out and --flow"]),
        ("--out old.csv --nearest sub.csv/../old.csv", &["--out and --nearest"]),
        ("--out old.csv --picture absent/a.png", &["no folder absent"]),
        ("--out sub.csv", &["is a folder"]),
        ("--out old.csv --flow new.npy --from 1,1", &["wall"]),
    ] {
        folder.run(&format!("distances in.csv --from 0,0 {flags}")).refused(words);
        assert_eq!(folder.snapshot(), before, "{flags}");
    }
    folder.run("path maze.png --picture maze.png").refused(&["--picture", "overwrite the input"]);
    let redirected = File::open(folder.path("in.csv")).unwrap();
    Run::of(folder.command("distances - --from 0,0 --out in.csv").stdin(redirected)).refused(&["the input"]);
    assert_eq!(folder.snapshot(), before);
}

#[test]
fn an_output_cannot_share_a_file_with_standard_output() {
    let folder = Folder::new();
    let redirected = File::create(folder.path("d.csv")).unwrap();
    Run::of(folder.command("distances maze.txt --out d.csv").stdout(redirected))
        .refused(&["standard output"]);
}

#[test]
fn an_earlier_output_is_replaced() {
    let folder = Folder::new();
    folder.write("d.csv", "an earlier and much longer result");
    let count = folder.snapshot().len();
    folder.pipe(TABLE, "distances - --from 0,0 --out d.csv").exits(0);
    assert_eq!((&*folder.text("d.csv"), folder.snapshot().len()), ("0,1,2\n1,-1,3\n", count));
}

#[test]
fn a_robot_maps_image_is_an_input_too() {
    let folder = Folder::new();
    let keys = "resolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
    folder.write("robot.yaml", format!("image: maze.png\n{keys}"));
    let before = folder.snapshot();
    folder.run("info robot.yaml --picture maze.png").refused(&["overwrite the input"]);
    assert_eq!(folder.snapshot(), before);
}

#[test]
fn an_esri_grid_is_written_with_its_place_and_projection() {
    let folder = Folder::new();
    let header = "ncols 3\nnrows 1\nxllcorner 0.1\nyllcorner 0.7\ncellsize 0.3\nNODATA_value -9999";
    folder.write("in.asc", format!("{header}\n1 2.5 -9999\n"));
    folder.write("in.prj", "PROJCS[\"a\"]");
    folder.run("distances in.asc --from 0,0 --sampling 1,1 --out d.asc --nearest n.asc").exits(0);
    assert_eq!(folder.text("d.asc"), format!("{header}.0\n0 1.75 -9999\n"));
    assert_eq!(folder.text("n.asc"), format!("{header}\n0 0 -9999\n"));
    assert_eq!(folder.text("d.prj"), folder.text("in.prj"));
    folder.run("distances in.asc --from 0,0 --flow f.tif").refused(&[".csv or .npy"]);
}

#[test]
fn writing_over_a_raster_removes_what_described_the_old_one() {
    let folder = Folder::new();
    let stale = ["d.tif.ovr", "d.tif.aux.xml", "d.tif.msk", "e.asc.aux.xml", "e.prj"];
    let others = ["d.prj", "f.prj", "f.shp", "f.asc", "e.asc"];
    stale.iter().chain(&others).for_each(|name| folder.write(name, "old"));
    folder.run("distances maze.txt --out d.tif --nearest e.asc").exits(0);
    folder.run("distances maze.txt --out f.asc").exits(0);
    assert_eq!(stale.map(|name| folder.path(name).exists()), [false; 5]);
    assert_eq!(others.map(|name| folder.path(name).exists()), [true; 5]);
}

#[test]
fn a_coordinate_system_survives_the_way_through_a_tiff() {
    let folder = Folder::new();
    folder.write("in.asc", "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 60\ncellsize 0.01\n1 2\n");
    folder.write("in.prj", "GEOGCS[\"a\"]");
    folder.run("distances in.asc --from 0,0 --sampling 1,1 --out a.tif").exits(0);
    folder.run("distances a.tif --from 0,0 --sampling 1,1 --out b.asc").exits(0);
    assert_eq!(folder.text("b.prj"), folder.text("in.prj"));
    folder.run("distances a.tif --from 0,0 --moves any").refused(&["degrees"]);
}
