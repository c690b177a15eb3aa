//! `scen`

use std::fs;

use serde_json::json;

use crate::harness::{Folder, open_map};

#[test]
fn a_mismatch_is_listed_and_exits_1() {
    let folder = Folder::new();
    folder.write("off.scen", folder.text("rooms.map.scen").replace("4.24264069", "4.24300000"));
    assert_eq!(
        folder.run("scen off.scen --threads 2").exits(1),
        "line 2: (1, 1) to (4, 4): published 4.243, found 4.24264069\n8 queries: 7 matched, 1 mismatched\n"
    );
    assert_eq!(
        folder.run("scen off.scen --json").json(1),
        json!({"queries": 8, "matched": 7, "mismatched": 1})
    );
}

#[test]
fn maps_are_found_beside_the_file() {
    let folder = Folder::new();
    fs::create_dir(folder.path("set")).unwrap();
    folder.write("set/a.map", open_map(1, 3));
    folder.write("set/b.map", open_map(4, 1));
    folder.write("set/two.scen", "version 1\n0 maps/x/a.map 3 1 0 0 2 0 2\n0 b.map 1 4 0 0 0 3 3\n");
    assert_eq!(folder.run("scen set/two.scen").exits(0), "2 queries: 2 matched, 0 mismatched\n");
}

#[test]
fn a_map_elsewhere_is_named_with_a_flag() {
    let folder = Folder::new();
    fs::rename(folder.path("rooms.map"), folder.path("moved.map")).unwrap();
    folder.run("scen rooms.map.scen").refused(&["rooms.map", "--map"]);
    assert_eq!(
        folder.pipe(folder.bytes("rooms.map.scen"), "scen - --map moved.map --json").json(0)["matched"],
        8
    );
}

#[test]
fn the_wrong_files_are_refused() {
    let folder = Folder::new();
    folder.run("scen rooms.map").refused(&["line 1", "version 1"]);
    folder.run("scen rooms.map.scen --map maze.txt").refused(&["height 12", "height 7"]);
}
