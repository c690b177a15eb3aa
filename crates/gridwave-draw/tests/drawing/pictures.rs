//! Picture files, decoded again. The page's behaviour is tested in `web/tests/pages`.

use std::io::{Cursor, ErrorKind};

use gridwave::{Cell, Grid};
use gridwave_draw::{Kind, Scene, escape, write};

use crate::scenes;

const KINDS: [Kind; 4] = [Kind::Png, Kind::Svg, Kind::Gif, Kind::Html];
const PATH: [u8; 3] = [0xdc, 0x24, 0x49];
const FLOOR: [u8; 3] = [0xe7, 0xea, 0xf0];

fn draw(scene: &Scene, kind: Kind) -> Vec<u8> {
    let (mut bytes, mut reports) = (Vec::new(), Vec::new());
    write(scene, kind, &mut bytes, |done| reports.push(done)).unwrap();
    assert!(reports.is_sorted() && reports.last() == Some(&1.0), "{kind:?} reported {reports:?}");
    bytes
}

fn png_pixels(scene: &Scene) -> Vec<[u8; 3]> {
    let mut reader = png::Decoder::new(Cursor::new(draw(scene, Kind::Png))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

/// For each frame, how many of the pixels on the screen have a colour.
fn gif_counts(scene: &Scene, colour: [u8; 3]) -> Vec<usize> {
    let mut decoder = gif::Decoder::new(Cursor::new(draw(scene, Kind::Gif))).unwrap();
    let index = decoder.global_palette().unwrap().as_chunks().0.iter().position(|&entry| entry == colour);
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height())];
    let mut counts = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let pixels = screen[usize::from(frame.top) * width..].iter_mut().zip(&frame.buffer[..]);
        pixels.filter(|&(_, &new)| Some(new) != frame.transparent).for_each(|(old, &new)| *old = new.into());
        counts.push(screen.iter().filter(|&&pixel| Some(pixel) == index).count());
    }
    counts
}

fn svg_texts(scene: &Scene) -> Vec<String> {
    let svg = String::from_utf8(draw(scene, Kind::Svg)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .map(Into::into)
        .collect()
}

#[test]
fn every_scene_makes_a_png_and_an_svg_that_show_its_path() {
    scenes::each(|name, scene| {
        let texts = svg_texts(scene);
        let in_legend = |name: &str| texts.iter().any(|text| text == name);
        let path_pixels = png_pixels(scene).iter().filter(|&&pixel| pixel == PATH).count();
        // A goal's mark has the path's colour too.
        let wanted = match (in_legend("path"), in_legend("goal")) {
            (true, _) => 5000..usize::MAX,
            (false, true) => 1..5000,
            (false, false) => 0..1,
        };
        assert!(wanted.contains(&path_pixels), "{name}: {path_pixels}");
    });
}

#[test]
fn the_wave_covers_one_more_cell_in_each_frame() {
    let grid = scenes::blocks(&["......#."]);
    let floor = gif_counts(&Scene::new(&grid).sources([(0, 0)]), FLOOR);
    let covered: Vec<usize> = floor.windows(2).map(|pair| (pair[0] - pair[1] + 3200) / 6400).collect();
    assert_eq!(covered, [1, 1, 1, 1, 1, 0], "{floor:?}");
    assert!(floor[6] > 5000, "the cell behind the wall stays bare");
}

#[test]
fn the_path_is_walked_after_the_wave() {
    for cols in [5, 3000] {
        let grid = Grid::builder(1, cols).build().unwrap();
        let path = grid.path((0, 0), (0, cols - 1), None).unwrap().unwrap();
        let red = gif_counts(&Scene::new(&grid).path(&path), PATH);
        assert!(red.is_sorted() && red[0] == red[4] && red[red.len() - 1] > red[0] + 1000, "{red:?}");
    }
}

#[test]
fn a_map_without_a_search_is_one_frame() {
    assert_eq!(gif_counts(&Scene::new(&scenes::blocks(&["#"])), PATH), [0]);
}

#[test]
fn cells_carry_their_numbers_while_there_is_room() {
    for (cols, numbered) in [(40, true), (120, false)] {
        let grid = Grid::builder(1, cols).build().unwrap();
        let steps: Vec<u32> = (700..).take(cols).collect();
        assert_eq!(svg_texts(&Scene::new(&grid).distances(&steps[..])).contains(&"717".into()), numbered);
    }
}

#[test]
fn the_legend_names_what_is_shown() {
    let expected = [
        ("hills", &["distance", "cost", "source", "goal", "path", "wall"][..]),
        ("one-way", &["one way"]),
        ("no-path", &["9 × 16 · no path"]),
        ("closest", &["closest cell", "9 × 16 · no path; the closest cell is at 23 steps"]),
        ("flow", &["nearest source", "next move"]),
        ("components", &["component"]),
        ("region", &["within reach", "not reached"]),
        ("hostile-title", &["open"]),
    ];
    let mut seen = 0;
    scenes::each(|name, scene| {
        if let Some((_, words)) = expected.iter().find(|entry| entry.0 == name) {
            let texts = svg_texts(scene);
            assert!(words.iter().all(|word| texts.iter().any(|text| text == word)), "{name}: {texts:?}");
            seen += 1;
        }
    });
    assert_eq!(seen, expected.len());
}

#[test]
fn any_title_stays_text() {
    let grid = Grid::builder(1, 12).build().unwrap();
    assert_eq!(svg_texts(&Scene::new(&grid).title("<a>&\"\0\u{ffff}미로"))[0], "<a>&\"??미로");
    let long = svg_texts(&Scene::new(&grid).title("x".repeat(10_000) + ".map")).remove(0);
    assert!(long.starts_with('…') && long.ends_with("x.map") && long.len() < 200, "{long}");
    assert_eq!(escape::json_in_script(r#"["</script><!--"]"#), r#"["\u003c/script>\u003c!--"]"#);
}

#[test]
fn a_title_in_letters_that_noto_sans_lacks_is_drawn() {
    let grid = Grid::builder(1, 1).build().unwrap();
    let scene = |title| Scene::new(&grid).title(title);
    // macOS spells a file's name in the parts of its syllables.
    let titles = ["미로", "\u{1106}\u{1175}\u{1105}\u{1169}", "지도", "迷路"];
    let [whole, in_parts, other, chinese] = titles.map(|title| png_pixels(&scene(title)));
    assert!(whole == in_parts && whole != other && whole != chinese);
    assert!(draw(&scene("미로"), Kind::Gif) != draw(&scene("지도"), Kind::Gif));
}

#[test]
fn negative_distances_are_drawn_like_any_others() {
    let grid = Grid::builder(1, 3).build().unwrap();
    let scene = Scene::new(&grid).distances(&[-123.0, -122.0, -1.0][..]);
    let texts = svg_texts(&scene);
    assert!(
        ["-122", "-1", "1 × 3 · 3 cells reached"].iter().all(|text| texts.contains(&(*text).into())),
        "{texts:?}"
    );
    let page = String::from_utf8(draw(&scene, Kind::Html)).unwrap();
    assert!(page.contains(r#"id="distances" data-type="f64""#) && page.contains(r#""most":-1.0"#));
}

#[test]
fn the_legend_shows_a_crowd_of_sources_as_the_map_does() {
    let grid = Grid::builder(200, 200).build().unwrap();
    for (count, has_letter) in [(3, true), (190, false)] {
        let texts = svg_texts(&Scene::new(&grid).sources((0..count).map(|col| (9, col))));
        assert!(texts.contains(&"source".into()) && texts.contains(&"S".into()) == has_letter, "{texts:?}");
    }
}

#[test]
fn extreme_distances_are_drawn() {
    let grid = Grid::builder(1, 3).build().unwrap();
    for (values, label) in [
        ([0.0, 5e-324, f64::MAX], "1.8e308"),
        ([-0.0, 1e-9, f64::NAN], "1.0e-9"),
        ([f64::NAN, f64::NEG_INFINITY, f64::INFINITY], "open"),
        ([-f64::MAX, 0.0, f64::MAX], "-1.8e308"),
    ] {
        let scene = Scene::new(&grid).distances(&values[..]);
        assert!(svg_texts(&scene).contains(&label.into()), "{values:?}");
        assert!(KINDS.iter().all(|&kind| draw(&scene, kind).len() > 1000));
    }
}

#[test]
fn what_does_not_fit_the_grid_is_an_error() {
    let grid = Grid::builder(2, 2).build().unwrap();
    let route = [Cell::new(0, 0), Cell::new(0, 2)];
    for (scene, what) in [
        (Scene::new(&grid).distances(&[0_u32; 3][..]), "there are 3 distances"),
        (Scene::new(&grid).route(&route), "the path visits (0, 2)"),
        (Scene::new(&grid).goals([(2, 0)]), "a goal is at (2, 0)"),
    ] {
        let error = write(&scene, Kind::Png, Vec::new(), |_| {}).unwrap_err();
        assert_eq!(error.to_string(), format!("{what}, but the grid has 2 rows and 2 columns"));
    }
}

#[test]
fn a_full_disk_is_an_error() {
    let grid = Grid::builder(2, 2).build().unwrap();
    for kind in KINDS {
        let error = write(&Scene::new(&grid), kind, &mut [0; 100][..], |_| {}).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::WriteZero, "{kind:?}");
    }
}
