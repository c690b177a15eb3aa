//! Choosing a kind of picture, and refusing one that cannot be made.

use gridwave::Grid;
use gridwave_draw::{Kind, Scene, write};

#[test]
fn a_page_too_large_for_a_browser_is_refused_and_not_written() {
    let (rows, cols) = (4097, 8192);
    let grid = Grid::from_open(rows, cols, &vec![false; rows * cols]).unwrap();
    let mut page = Vec::new();
    let error = write(&Scene::new(&grid), Kind::Html, &mut page, |_| ()).unwrap_err();
    let message = error.to_string();
    assert!(message.contains("at most 33554432 cells") && message.contains(".png"), "{message}");
    assert!(page.is_empty());
}

#[test]
fn the_extension_names_the_kind() {
    let kinds = ["a.png", "a.b.SVG", "미로.Gif", "a.htm", "a.jpg", "png", "-"].map(Kind::from_path);
    assert_eq!(
        kinds,
        [Some(Kind::Png), Some(Kind::Svg), Some(Kind::Gif), Some(Kind::Html), None, None, None]
    );
}
