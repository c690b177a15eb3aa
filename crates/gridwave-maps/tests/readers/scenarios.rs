//! Moving AI scenarios.

use std::path::Path;

use gridwave::{Cell, Grid};
use gridwave_maps::{read, scen};

fn yard() -> Grid {
    read(b"type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n", &scen::options()).unwrap().grid
}

#[test]
fn rows_are_grouped_by_map_and_x_is_the_column() {
    let file = "version 1.0\r\n0 sets/old yard.map 4 2 3 0 0 1 0\r\n0\tb.map\t1\t1\t0\t0\t0\t0\t0\n\n\
                1 sets/old yard.map 4 2 0 0 0 0 0";
    let parts = scen::read(file.as_bytes()).unwrap().parts;
    assert_eq!(parts.iter().map(|part| part.queries.len()).collect::<Vec<_>>(), [2, 1]);
    assert_eq!(parts[0].map_beside(Path::new("here/a.scen")), Path::new("here/old yard.map"));
    assert_eq!((parts[0].queries[0].start, parts[0].queries[0].goal), (Cell::new(0, 3), Cell::new(1, 0)));
    assert!(parts[1].run(&yard(), None, |_| {}).unwrap_err().to_string().contains("line 3"));
}

#[test]
fn lengths_are_compared_as_closely_as_they_are_given() {
    for (query, matches) in [
        ("0 0 1 1 1.41", true),
        ("0 0 1 1 1.43", false),
        ("0 0 1 1 1.41421356", true),
        ("0 0 1 1 1.41400000", false),
        ("0 0 0 0 0", true),
        ("0 0 3 0 0", true),
        ("0 0 1 0 0", false),
        ("0 0 3 0 3", false),
        ("2 0 1 0 1", false),
    ] {
        let scenario =
            scen::read(format!("version 1\n{}", format!("0 y.map 4 2 {query}\n").repeat(300)).as_bytes())
                .unwrap();
        let mut done = 0;
        let report = scenario.parts[0].run(&yard(), Some(2), |count| done += count).unwrap();
        let expected = if matches { (300, 300, 0) } else { (300, 0, 300) };
        assert_eq!((done, report.matched, report.mismatches.len()), expected, "{query}");
    }
}

#[test]
fn faults_have_a_place() {
    for (file, place) in [
        ("type octile\n", (1, 1)),
        ("version 2\n", (1, 1)),
        ("version 1\n", (2, 1)),
        ("version 1\n0 y.map 4 2 0 0 1 1\n", (2, 20)),
        ("version 1\n0 y.map 4 2 0 2 1 1 1\n", (2, 15)),
        ("version 1\n0 y.map 4 2 0 0 1 1 nan\n", (2, 21)),
    ] {
        assert_eq!(scen::read(file.as_bytes()).unwrap_err().position(), Some(place), "{file}");
    }
}
