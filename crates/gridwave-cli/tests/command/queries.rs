//! `path`, `reach`, `distances` and `info`: each flag reaches the search, and each answer is printed.

use serde_json::json;

use crate::harness::{Folder, open_map};

#[test]
fn every_example_is_recognised_without_a_warning() {
    let folder = Folder::new();
    for (file, format) in [
        ("swea1953.txt --case 1", "swea1953"),
        ("boj2178.txt", "boj2178"),
        ("rooms.map", "movingai"),
        ("maze.txt", "text"),
        ("terrain.csv --cells costs", "csv"),
        ("micromouse.txt", "micromouse"),
        ("maze.png", "image"),
    ] {
        let run = folder.run(&format!("info {file} --json"));
        assert_eq!((&run.json(0)["format"], &*run.stderr), (&json!(format), ""));
    }
}

#[test]
fn flags_change_the_cost_of_a_path() {
    let folder = Folder::new();
    for (map, flags, cost) in [
        (".#\n..\n", "--to 1,1", Some(2.0)),
        (".#\n..\n", "--to 1,1 --moves 8", Some(2.0)),
        (".#\n..\n", "--to 1,1 --moves 8 --corners one", Some(2f64.sqrt())),
        (".#\n#.\n", "--to 1,1 --moves 8 --corners one", None),
        (".#\n#.\n", "--to 1,1 --moves 8 --corners always --diagonal-cost 1.5", Some(1.5)),
        ("1,0,1\n1,1,1\n", "--to 0,2", Some(4.0)),
        ("1,0,1\n1,1,1\n", "--to 0,2 --cells costs", Some(1.0)),
        ("1,5,1\n1,1,1\n", "--to 0,2 --cells plain", Some(2.0)),
        ("1,5,1\n1,1,1\n", "--to 0,2 --cells plain --wall 5", Some(4.0)),
        ("1,-1,1\n1,1,1\n", "--to 0,2 --cells costs --wall -1", Some(4.0)),
        ("3,2\n0,0\n", "--to 0,1 --cells tunnels", None),
        ("3,2\n0,0\n", "--to 0,1 --cells tunnels --one-way", Some(1.0)),
        ("9,9\n1,2\n", "--to 0,1 --cells costs --header row", Some(2.0)),
        (".....\n", "--to 0,4 --to 0,2", Some(2.0)),
        (".....\n", "--to 0,4 --from (0,3)", Some(1.0)),
        (".....\n", "--to 0,4 --within 4", Some(4.0)),
        (".....\n", "--to 0,4 --within 3.9", None),
        (".....\n", "--to 0,4 --closest", Some(4.0)),
        ("...\n...\n...\n", "--to 2,2 --turn-cost 0.25", Some(4.25)),
        ("...\n...\n...\n", "--to 2,2 --turn-cost 0.25 --within 4", None),
        ("...\n...\n...\n", "--to 2,2 --turn-cost 0.25 --closest", Some(4.25)),
        (".....\n", "--to 0,0 --format text", Some(0.0)),
    ] {
        let run = folder.pipe(map, &format!("path - --from 0,0 --json {flags}"));
        assert_eq!(run.json(i32::from(cost.is_none()))["cost"].as_f64(), cost, "{map} {flags}");
    }
}

#[test]
fn a_path_for_a_person() {
    let folder = Folder::new();
    let path = |flags, code| folder.pipe("S.#E\n", &format!("path - {flags}")).exits(code).to_owned();
    assert_eq!(path("--to 0,1", 0), "path from (0, 0) to (0, 1): 1 step, cost 1\n(0, 0) (0, 1)\n");
    assert_eq!(path("--to 0,1 --within 0", 1), "no path from (0, 0) to (0, 1) within 0\n");
    assert_eq!(path("--to 0,2", 1), "no path from (0, 0) to (0, 2): the goal is a wall\n");
    assert_eq!(
        path("--closest", 1),
        "no path from (0, 0) to (0, 3)\nclosest approach from (0, 0) to (0, 1): 1 step, cost 1\n(0, 0) (0, 1)\n"
    );
    let long = folder.pipe(open_map(1, 900), "path - --from 0,0 --to 0,899");
    assert!(
        long.exits(0).ends_with("899 steps, cost 899\n--json lists its cells, and --picture draws them\n")
    );
}

#[test]
fn a_judge_header_gives_the_start_and_the_limit() {
    let folder = Folder::new();
    folder.write("t", "2\n1 1 0 0 1\n1\n1 6 0 1 3\n3 3 3 3 3 3\n");
    for (flags, count) in [("", 4), ("--within 1", 3), ("--within inf", 6), ("--from 0,5", 3)] {
        assert_eq!(
            folder.run(&format!("reach t --case 2 --json {flags}")).json(0)["count"],
            count,
            "{flags}"
        );
    }
    assert_eq!(folder.run("reach t --case 2").exits(0), "4 cells reached from (0, 1) within 2\n");
    assert_eq!(folder.run("distances t --case 2 --json").json(0)["max"], 2);
    // The limit belongs to the judge's question, which has no goal.
    assert_eq!(folder.run("path t --case 2 --to 0,5 --json").json(0)["steps"], 4);
    assert_eq!(
        folder.run("info t --case 2").exits(0),
        "format      swea1953\nrows        1\ncols        6\nopen        6\ncomponents  1\n\
         from        (0, 1)\nwithin      2\n"
    );
}

#[test]
fn a_small_map_is_an_aligned_table() {
    let folder = Folder::new();
    assert_eq!(
        folder.pipe("1,9,1,#,1\n1,#,1,#,1\n", "distances - --cells costs --from 0,0").exits(0),
        " 0  9 10  #  .\n 1  # 11  #  .\n5 cells reached from (0, 0); the greatest distance is 11\n"
    );
    let diagonal = folder.pipe("..\n..\n", "distances - --from 0,0 --moves 8");
    assert!(diagonal.exits(0).starts_with("0.00 1.00\n1.00 1.41\n"), "{diagonal:?}");
    let tiny = folder.pipe("1,0.002\n0.001,#\n", "distances - --from 0,0 --cells costs");
    assert!(tiny.exits(0).starts_with("0.00000 0.00200\n0.00100       #\n"), "{tiny:?}");
}

#[test]
fn a_large_map_is_a_summary() {
    let run = Folder::new().pipe(open_map(300, 300), "distances - --from 0,0");
    assert!(run.exits(0).starts_with("90000 cells reached from (0, 0); the greatest distance is 598\n"));
    assert!(run.stdout.lines().count() == 2 && run.stdout.contains("--out"));
}

#[test]
fn warnings_stay_out_of_the_json() {
    let folder = Folder::new();
    for (line, warning) in
        [("reach swea1953.txt --json", "--case"), ("reach maze.txt --corners one --json", "--moves 8")]
    {
        let run = folder.run(line);
        assert!(run.json(0)["count"].is_u64());
        assert!(run.stderr.starts_with("warning: ") && run.stderr.contains(warning), "{run:?}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new();
    folder.write("big.map", open_map(300, 300));
    for (line, code) in [
        ("distances big.map --from 0,0 --json", 0),
        ("path maze.txt --picture -", 0),
        ("path maze.txt --within 1", 1),
        ("solve swea1953 swea1953.txt", 0),
        ("completions bash", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(code), &b""[..]), "{line}");
    }
}

const RASTER: &str = "ncols 3\nnrows 2\nxllcorner -30\nyllcorner 100\ndx 40\ndy 30\n1 9 -9999\n9 3 5\n";

#[test]
fn lengths_of_moves_and_the_mean_of_two_costs() {
    let folder = Folder::new();
    folder.write("r.asc", RASTER);
    let cost =
        |rules| folder.run(&format!("path r.asc --from 0,0 --to 1,1 --json {rules}")).json(0)["cost"].clone();
    assert_eq!(cost("--moves 4 --sampling 1,1"), 11);
    assert_eq!(cost("--moves 4 --step-cost entered --sampling 1,10"), 9 + 30);
    assert_eq!(cost("--moves 8 --step-cost mean --sampling map"), 50 * 2);
    folder.run("info r.asc --sampling 0,1").refused(&["DY,DX", "map"]);
    folder.run("info r.asc --sampling 2,2 --diagonal-cost 3").refused(&["--diagonal-cost"]);
    folder.run("info maze.txt --sampling map").refused(&["no cell size", "--sampling DY,DX"]);
}

#[test]
fn points_in_the_maps_coordinates() {
    let folder = Folder::new();
    folder.write("r.asc", RASTER);
    let path = folder.run("path r.asc --world --from -29.5,101 --to 89,129 --json").json(0);
    assert_eq!(path["cells"], json!([[1, 0], [1, 1], [1, 2]]));
    assert_eq!(path["points"], json!([[-10.0, 115.0], [30.0, 115.0], [70.0, 115.0]]));
    folder.run("reach r.asc --world --from 101,0").refused(&[
        "x is -30 to 90",
        "y is 100 to 160",
        "x comes first",
    ]);
    folder.run("reach r.asc --from -29.5,101").refused(&["--world"]);
    folder.run("reach maze.txt --world --from 1,1").refused(&["no coordinates"]);
}

#[test]
fn a_mazes_margin_does_not_depend_on_the_cells_given() {
    let folder = Folder::new();
    let rows =
        ["0000000000", "0101111110", "0100000010", "0111111010", "0100000010", "0101111110", "0000000000"];
    folder.write("m.pbm", format!("P1 10 7\n{}\n", rows.join("\n")));
    for (flags, steps, says_so) in [
        ("", 14, true),
        ("--from 1,2 --to 5,2", 14, true),
        ("--margin closed", 14, false),
        ("--margin open", 12, false),
        ("--margin open --from 0,0 --to 0,8", 8, false),
    ] {
        let run = folder.run(&format!("path m.pbm --json {flags}"));
        assert_eq!(
            (&run.json(0)["steps"], run.stderr.contains("--margin open")),
            (&json!(steps), says_so),
            "{flags}"
        );
    }
    folder.run("info maze.txt --margin closed").refused(&["`--margin` does not apply"]);
}

#[test]
fn larger_units_and_waypoints() {
    let folder = Folder::new();
    folder.write("hall", "......\n......\n.....#\n");
    for (flags, count) in [("", 17), ("--size 2", 9), ("--inflate 1", 15), ("--inflate 1 --size 2", 7)] {
        assert_eq!(folder.run(&format!("reach hall --from 0,0 --json {flags}")).json(0)["count"], count);
    }
    let line = "path hall --from 0,0 --to 2,3 --smooth";
    assert_eq!(folder.run(&format!("{line} --json")).json(0)["waypoints"], json!([[0, 0], [2, 3]]));
    assert!(folder.run(line).exits(0).contains("waypoints: (0, 0) (2, 3)"));
    folder.run(&format!("{line} --out way.geojson")).exits(0);
    let way: serde_json::Value = serde_json::from_str(&folder.text("way.geojson")).unwrap();
    assert_eq!(way["features"][0]["properties"]["cost"], 13_f64.sqrt());
    folder.run("reach hall --from 0,0 --size 0").refused(&["--size"]);
}
