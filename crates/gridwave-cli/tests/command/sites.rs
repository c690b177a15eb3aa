//! Files of sites, tables of costs, routes, and the rules that a map with coordinates brings.

use serde_json::{Value, json};

use crate::harness::Folder;

/// Cells of 10 m, with a wall in the middle of the top row and an island at the bottom right.
const RASTER: &str = "ncols 5\nnrows 3\nxllcorner 500000\nyllcorner 4100000\ncellsize 10\nNODATA_value -1\n\
                      1 1 -1 1 1\n1 3 1 -1 -1\n1 1 1 -1 1\n";
const SITES: &str = "name,x,y\nMill,500005,4100025\n=Ford,500025,4100005\nIsle,500045,4100005\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("r.asc", RASTER);
    folder.write("r.prj", "EPSG:32633");
    folder.write("s.csv", SITES);
    folder
}

fn points(crs: Option<&str>, points: &[(&str, [f64; 2])]) -> String {
    let feature = |(name, at): &(&str, [f64; 2])| json!({"type": "Feature", "properties": {"Name": name}, "geometry": {"type": "Point", "coordinates": at}});
    let crs = crs.map(|name| json!({"type": "name", "properties": {"name": name}}));
    json!({"type": "FeatureCollection", "crs": crs, "features": points.iter().map(feature).collect::<Vec<_>>()})
        .to_string()
}

#[test]
fn a_map_with_coordinates_brings_its_rules() {
    let folder = folder();
    let cost =
        |flags| folder.run(&format!("path r.asc --from 0,0 --to 1,1 --json {flags}")).json(0)["cost"].clone();
    assert_eq!(cost(""), 200_f64.sqrt() * 2.0);
    assert_eq!(cost("--moves 4"), 30);
    assert_eq!(cost("--moves 4 --step-cost entered --sampling 1,1"), 4);
    assert_eq!(cost("--diagonal-cost 1"), 2);
    assert!(cost("--moves any").as_f64().is_some_and(|cost| (20.0..35.0).contains(&cost)));
}

#[test]
fn degrees_are_measured_in_metres() {
    let folder = Folder::new();
    folder.write("d.asc", "ncols 2\nnrows 2\nxllcorner 10\nyllcorner 59\ncellsize 0.5\n1 1\n1 1\n");
    folder.run("info d.asc").refused(&["may be in degrees", "-a_srs", "--sampling map"]);
    folder.write(
        "d.prj",
        r#"GEOGCS["s",DATUM["s",SPHEROID["s",6371000,0]],UNIT["Degree",0.017453292519943295]]"#,
    );
    let distances = &folder.run("distances d.asc --from 0,0 --json").json(0)["distances"];
    let (side, across) = (6_371_000.0 * 0.5_f64.to_radians(), |latitude: f64| latitude.to_radians().cos());
    for (found, wanted) in [
        (&distances[0][1], across(59.75)),
        (&distances[1][0], 1.0),
        (&distances[1][1], across(59.5).hypot(1.0)),
    ] {
        assert!((found.as_f64().unwrap() / (side * wanted) - 1.0).abs() < 1e-12, "{distances}");
    }
    folder.run("info d.asc --moves any").refused(&["degrees", "gdalwarp"]);
}

#[test]
fn a_raster_of_the_whole_globe_is_refused_until_its_edges_are_closed() {
    let folder = Folder::new();
    let raster = |left: f64, size: f64| {
        format!("ncols 4\nnrows 1\nxllcorner {left}\nyllcorner -45\ncellsize {size}\n2 2 2 2\n")
    };
    folder.write("g.prj", "GEOGCS[\"a\"]");
    for (left, size) in [(-180.0, 90.0), (0.0, 89.999)] {
        folder.write("g.asc", raster(left, size));
        folder.run("path g.asc --from 0,0 --to 0,3").refused(&["round the globe", "`--margin closed`"]);
        assert_eq!(folder.run("path g.asc --from 0,0 --to 0,3 --margin closed --json").json(0)["steps"], 3);
    }
    folder.write("g.asc", raster(100.0, 40.0));
    assert_eq!(folder.run("path g.asc --world --from 170,-20 --to 190,-20 --json").json(0)["steps"], 1);
}

#[test]
fn a_table_of_costs_with_its_routes() {
    let folder = folder();
    let line = "matrix r.asc --from s.csv --moves 4";
    let names = ["Mill", "=Ford", "Isle"];
    let costs = json!([[0, 40, null], [40, 0, null], [null, null, 0]]);
    assert_eq!(
        folder.run(&format!("{line} --json")).json(0),
        json!({"from": names, "to": names, "costs": costs})
    );
    assert!(folder.run(line).exits(0).starts_with("       Mill  =Ford  Isle\nMill      0     40     .\n"));

    folder.run(&format!("{line} --out m.csv --paths p.geojson --picture p.svg")).exits(0);
    assert_eq!(
        folder.text("m.csv"),
        "from,Mill,'=Ford,Isle\nMill,0,40,inf\n'=Ford,40,0,inf\nIsle,inf,inf,0\n"
    );
    let routes: Value = serde_json::from_str(&folder.text("p.geojson")).unwrap();
    assert_eq!(routes["crs"]["properties"]["name"], "urn:ogc:def:crs:EPSG::32633");
    assert_eq!(routes["features"].as_array().map(Vec::len), Some(2));
    assert_eq!(routes["features"][0]["properties"], json!({"from": "Mill", "to": "=Ford", "cost": 40.0}));
    let corners = [[500_005.0, 4_100_025.0], [500_005.0, 4_100_005.0], [500_025.0, 4_100_005.0]];
    assert_eq!(routes["features"][0]["geometry"], json!({"type": "LineString", "coordinates": corners}));
    assert!(folder.text("p.svg").contains(" 2 paths"));
    assert!(folder.text("p.svg").contains(">500020<"));

    let run = folder.run("matrix r.asc --from 0,0 --to 0,1 --to 0,2 --json");
    assert_eq!(run.json(0)["costs"], json!([[10, null]]));
    assert!(run.stderr.contains("--to 0,2 is a wall"));
    folder.run(&format!("{line} --out s.csv")).refused(&["overwrite the input"]);
}

#[test]
fn a_path_as_a_line() {
    let folder = folder();
    let features = |flags: &str, code| {
        folder.run(&format!("path r.asc --from 0,0 --out p.geojson {flags}")).exits(code);
        serde_json::from_str::<Value>(&folder.text("p.geojson")).unwrap()["features"].clone()
    };
    assert_eq!(
        features("--to 0,0", 0)[0]["geometry"]["coordinates"],
        json!([[500_005.0, 4_100_025.0]; 2].to_vec())
    );
    assert_eq!(features("--to 2,4", 1), json!([]));
    folder.run("path r.asc --from 0,0 --to 0,1 --out p.shp").refused(&[".geojson"]);
}

#[test]
fn points_however_they_are_saved() {
    let folder = folder();
    let two = [("Mill", [500_005.0, 4_100_025.0]), ("Ford", [500_025.0, 4_100_005.0])];
    for (name, text) in [
        ("a.geojson", points(Some("urn:ogc:def:crs:EPSG::32633"), &two)),
        ("b.json", points(None, &two)),
        ("c.csv", "\u{feff}Sites\r\n\r\nY;X;note;Name\r\n4100025,0;500005,0;\"a;b\";Mill\r\n;;;\r\n4100005;500025;;Ford".into()),
        ("d.tsv", "id\teasting\tnorthing\nMill\t5.00005e5\t4100025\nFord\t 500025 \t4100005\n".into()),
        ("e.csv", "row,col,label\n0,0,Mill\n2,2,Ford\n".into()),
    ] {
        folder.write(name, text);
        let table = folder.run(&format!("matrix r.asc --from {name} --moves 4 --json")).json(0);
        assert_eq!((&table["from"], &table["costs"]), (&json!(["Mill", "Ford"]), &json!([[0, 40], [40, 0]])), "{name}");
    }
}

#[test]
fn an_error_names_the_site_as_it_was_given() {
    let folder = folder();
    let polygon = r#"{"type": "Polygon", "coordinates": []}"#;
    for (name, text, words) in [
        (
            "a.csv",
            "name,x,y\n\nPond,500025,4100025\n".into(),
            &["`Pond`", "line 3", "is a wall", "--snap 10`"][..],
        ),
        (
            "a.csv",
            "x,y\n500005,4100025\n4100025,500005\n".into(),
            &["line 3", "off the map", "x comes first"],
        ),
        ("a.csv", "x,y\n\"500,005\",4100025\n".into(), &["line 2", "`500,005`"]),
        ("a.csv", "x,y\n500005,5,4100025\n".into(), &["line 2", "3 fields"]),
        ("a.csv", "x,y\n500005\n".into(), &["line 2", "missing"]),
        ("a.csv", "x,y,name\n500005,4100025,\"A\n500015,4100025,B\n".into(), &["line 2", "quote"]),
        ("a.csv", "a,b\n1,2\n".into(), &["`x` and `y`"]),
        ("a.csv", "x,y\n".into(), &["no points"]),
        ("a.csv", "lon,lat\n15,37\n".into(), &["ogr2ogr -s_srs EPSG:4326 -t_srs EPSG:32633"]),
        ("a.geojson", points(None, &[("A", [15.0, 37.0])]), &["longitudes", "-t_srs EPSG:32633"]),
        (
            "a.geojson",
            points(Some("EPSG:32634"), &[("A", [500_005.0, 4_100_025.0])]),
            &["EPSG:32634", "ogr2ogr"],
        ),
        ("a.geojson", polygon.into(), &["`Polygon`", "gdal_rasterize"]),
        ("a.geojson", "{".into(), &["not JSON"]),
        ("a.shp", String::new(), &["ogr2ogr sites.geojson a.shp"]),
        (
            "z.asc",
            RASTER.replace("500000", "500010"),
            &["gdalwarp -t_srs EPSG:32633 -te 500000 4100000 500050 4100030 -ts 5 3 -r near z.asc"],
        ),
    ] {
        folder.write(name, text);
        folder.run(&format!("reach r.asc --from {name}")).refused(&[&[name], words].concat());
    }
    folder.run("reach r.asc --from 500005,4100025").refused(&["--from 500005,4100025", "--world"]);
    folder.run("reach maze.txt --from s.csv").refused(&["no coordinates", "`row` and `col`"]);
    folder.run("reach r.asc --from none.csv").refused(&["none.csv"]);
}

#[test]
fn an_allocation_to_numbered_zones() {
    let folder = folder();
    let zones =
        |cells: &str| folder.write("z.asc", format!("{}{cells}", RASTER.split("1 1 -1").next().unwrap()));
    zones("7 0 30 30 0\n0 0 0 -1 -1\n0 0 12 0 0\n");
    let run = folder.run("distances r.asc --from z.asc --moves 4 --nearest n.csv");
    assert!(run.exits(0).contains("10 cells") && run.stderr.contains("left out 1 cell"), "{run:?}");
    assert_eq!(folder.text("n.csv"), "7,7,-1,30,30\n7,7,12,-1,-1\n7,12,12,-1,-1\n");
    folder.run("distances r.asc --from z.asc --from 2,4 --nearest n.csv").refused(&["one kind"]);
    zones("7 0 30 0 0\n0 0 0 0 0\n0 0 0 0 0\n");
    folder.run("distances r.asc --from z.asc").refused(&["(0, 2) of zone 30 in z.asc is a wall"]);
    zones("0.5 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n");
    folder.run("distances r.asc --from z.asc --nearest n.csv").refused(&["zone 0.5"]);
}

#[test]
fn a_robot_that_starts_in_the_inflated_margin() {
    let folder = Folder::new();
    let line = "path office.yaml --world --from -3.85,-2 --to -3,-2 --inflate 0.25";
    folder.run(line).refused(&["--from -3.85,-2", "--inflate 0.25 closed", "--snap 0.1`"]);
    folder.run(&format!("{line} --snap 0.09")).refused(&["--snap 0.1`"]);
    let run = folder.run(&format!("{line} --snap 0.1 --smooth --json --picture p.svg"));
    assert!(run.stderr.contains("moved --from -3.85,-2 by 0.1"), "{run:?}");
    let waypoints: Vec<[f64; 2]> = serde_json::from_value(run.json(0)["waypoints_xy"].clone()).unwrap();
    let millimetres: Vec<_> = waypoints.iter().map(|at| at.map(|at| (at * 1000.0).round())).collect();
    assert_eq!(millimetres, [[-3725.0, -1975.0], [-2975.0, -1975.0]]);
    let picture = folder.text("p.svg");
    assert!(
        [">occupied<", ">unknown<", ">too near a wall<", ">-4<"].iter().all(|text| picture.contains(text))
    );
    assert!(!picture.contains(">-6<"), "the unknown space is cropped");
}
