//! What scripts rely on: the flags, the JSON and the exit codes. Add to these; never change or remove one.

use serde_json::json;

use crate::harness::Folder;

const MAP_FLAGS: &str = "--json --picture --ascii --format --case --wall --cells --header --unknown --margin --world --snap --moves --corners --diagonal-cost --one-way --step-cost --sampling --elevation --slope --size --inflate";

#[test]
fn flags() {
    let folder = Folder::new();
    for (command, own, shared) in [
        ("solve", "--unconfined --strategy --lang", ""),
        ("path", "--from --to --within --turn-cost --closest --smooth --out", MAP_FLAGS),
        ("reach", "--from --within --reverse", MAP_FLAGS),
        ("distances", "--from --within --reverse --out --nearest --flow", MAP_FLAGS),
        ("matrix", "--from --to --out --paths", MAP_FLAGS),
        ("info", "", MAP_FLAGS),
        ("scen", "--map --threads --json", ""),
        ("completions", "", ""),
        ("problems", "--json --lang", ""),
        ("gen", "--unconfined --seed --lang", ""),
        ("explain", "--unconfined --case --strategy --picture --lang --ascii --json", ""),
        ("check", "--unconfined --input --seed --time-limit --pypy --save --ascii --json --lang", ""),
    ] {
        let run = folder.run(&format!("{command} -h"));
        let (options, examples) = run.exits(0).split_once("Examples:").unwrap();
        let flags = options.lines().filter(|line| line.starts_with("      --"));
        let flags: Vec<_> = flags.filter_map(|line| line.split_whitespace().next()).collect();
        assert_eq!(flags, own.split_whitespace().chain(shared.split_whitespace()).collect::<Vec<_>>());
        assert!(examples.contains(&format!("gridwave {command} ")));
    }
}

#[test]
fn values_of_flags() {
    let folder = Folder::new();
    for (line, values) in [
        ("solve boj2178 --strategy x", "bfs, dfs-backtrack, dfs-relax"),
        (
            "info - --format x",
            "swea1953, boj2178, movingai, text, csv, micromouse, image, npy, ros, asc, geotiff",
        ),
        ("info - --cells x", "plain, costs, tunnels"),
        ("info - --header x", "none, row, column, both"),
        ("info - --unknown x", "wall, open"),
        ("info - --margin x", "closed, open"),
        ("info - --step-cost x", "entered, mean"),
        ("info - --moves x", "4, 8, 16, any"),
        ("info - --slope x", "tobler, naismith"),
        ("info - --corners x", "never, one, always"),
        ("problems --lang x", "en, ko"),
    ] {
        folder.run(line).refused(&[&format!("[possible values: {values}]")]);
    }
}

#[test]
fn json_and_exit_codes() {
    let folder = Folder::new();
    folder.write("m", "S.#E\n");
    let cells = [[0, 0], [0, 1]];
    for (line, code, object) in [
        ("path m --to 0,1", 0, json!({"found": true, "steps": 1, "cost": 1, "cells": cells})),
        ("path m", 1, json!({"found": false})),
        ("path m --closest", 1, json!({"found": false, "steps": 1, "cost": 1, "cells": cells})),
        ("reach m", 0, json!({"count": 2})),
        ("distances m", 0, json!({"reached": 2, "max": 1, "distances": [[0, 1, null, null]]})),
        ("distances m --out d.csv", 0, json!({"reached": 2, "max": 1})),
        ("info m", 0, json!({"format": "text", "rows": 1, "cols": 4, "open": 3, "components": 2})),
        ("scen rooms.map.scen", 0, json!({"queries": 8, "matched": 8, "mismatched": 0})),
    ] {
        assert_eq!(folder.run(&format!("{line} --json")).json(code), object, "{line}");
    }
}

#[test]
fn json_of_paths_on_a_raster() {
    let folder = Folder::new();
    folder.write("r.asc", "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 2\n1 3\n");
    let line = "path r.asc --world --from 11,21 --to 13,21 --sampling map --step-cost mean --smooth --json";
    let cells = [[0, 0], [0, 1]];
    let points = [[11.0, 21.0], [13.0, 21.0]];
    assert_eq!(
        folder.run(line).json(0),
        json!({"found": true, "steps": 1, "cost": 4, "cells": cells, "points": points, "waypoints": cells, "waypoints_xy": points})
    );
}

#[test]
fn ids_of_problems() {
    let ids = "abc007c boj1012 boj1261 boj1600 boj1926 boj2178 boj2206 boj2468 boj2583 boj2589 boj2667 boj3055 \
        boj4179 boj4485 boj4963 boj7562 boj7569 boj7576 boj10026 boj14502 cses1192 cses1193 lc200 lc994 lc1091 \
        pg1844 pg159993 pg169199 swea1226 swea1249 swea1953 swea5105";
    let listed = Folder::new().run("problems --json").json(0);
    for id in ids.split(' ') {
        let problem = listed["problems"].as_array().unwrap().iter().find(|problem| problem["id"] == id);
        assert!(problem.is_some_and(|problem| problem["title"].is_string()), "{id}");
    }
}

/// They are the values of `mistake` in `check --json`, and of `explain --strategy`.
#[test]
fn ids_of_mistakes() {
    let ids = "counts-when-popped dfs-all-paths dfs-never-unmarks dfs-relax-too-slow dfs-unmarks-in-loop \
        digits-read-as-numbers hazard-timing ignores-costs ignores-far-side marks-when-popped negative-index \
        no-answer-case off-by-one one-global-counter one-mark-for-all-states one-search-for-each-wall \
        only-right-and-down output-format recursion-limit requeues-on-tie rescans-every-step rows-aliased \
        rows-cols-swapped sizes-unsorted sources-one-by-one stale-state start-cost-left-out start-is-goal \
        start-unmarked wrong-neighbours wrong-tunnel-table";
    Folder::new().run("explain boj2178 --strategy x").refused(&ids.split(' ').collect::<Vec<_>>());
}

#[test]
fn version_and_completions() {
    let folder = Folder::new();
    assert_eq!(folder.run("--version").exits(0), concat!("gridwave ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(folder.run(&format!("completions {shell}")).exits(0).contains("diagonal-cost"), "{shell}");
    }
}
