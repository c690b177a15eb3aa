//! A scene of every sort, shared by the tests and the gallery.

use gridwave::{Grid, Moves, Sides};
use gridwave_draw::Scene;

pub const HOSTILE_TITLE: &str =
    "</title><script>window.hacked=1</script><img src=x onerror=\"hacked=1\">&amp;'미로.txt";

/// A grid from rows of `#` for walls and anything else for floor.
pub fn blocks(rows: &[&str]) -> Grid {
    let open: Vec<bool> = rows.concat().chars().map(|symbol| symbol != '#').collect();
    Grid::from_open(rows.len(), rows[0].len(), &open).unwrap()
}

/// The masks of rows of hexadecimal digits: up is 1, right 2, down 4 and left 8.
pub fn sides(rows: &[&str]) -> Vec<Sides> {
    rows.concat().chars().map(|digit| Sides::from_bits(digit.to_digit(16).unwrap() as u8).unwrap()).collect()
}

/// A maze with walls between its cells, dug by a seeded depth-first walk.
fn maze(rows: usize, cols: usize) -> Grid {
    let mut random = fastrand::Rng::with_seed(7);
    let mut sides = vec![Sides::NONE; rows * cols];
    let mut trail = vec![0];
    while let Some(&at) = trail.last() {
        let mut ways = [
            (at >= cols, at.wrapping_sub(cols), Sides::UP, Sides::DOWN),
            (at % cols + 1 < cols, at + 1, Sides::RIGHT, Sides::LEFT),
            (at / cols + 1 < rows, at + cols, Sides::DOWN, Sides::UP),
            (at % cols > 0, at.wrapping_sub(1), Sides::LEFT, Sides::RIGHT),
        ];
        random.shuffle(&mut ways);
        if let Some((_, next, out, back)) = ways.into_iter().find(|way| way.0 && sides[way.1] == Sides::NONE)
        {
            (sides[at], sides[next]) = (sides[at] | out, back);
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    Grid::from_sides(rows, cols, &sides).unwrap()
}

/// Rolling ground with costs from 1 to 9, impassable peaks and eight moves.
fn hills(rows: usize, cols: usize) -> Grid {
    let cost = |at: usize| {
        let (y, x) = (11.0 * (at / cols) as f64 / cols as f64, 11.0 * (at % cols) as f64 / cols as f64);
        let height = 7.0 * (x.sin() * (1.2 * y).sin() + 0.5 * (0.7 * x - y).sin());
        if height > 8.5 { f64::INFINITY } else { height.ceil().max(1.0) }
    };
    let costs: Vec<f64> = (0..rows * cols).map(cost).collect();
    Grid::builder(rows, cols).costs(&costs).moves(Moves::Eight).build().unwrap()
}

type Visit<'a> = &'a mut dyn FnMut(&str, &Scene);

/// Calls `visit` with each scene and its name.
pub fn each(mut visit: impl FnMut(&str, &Scene)) {
    let rooms = blocks(&[
        "....#.......#...",
        ".##.#.#####.#.#.",
        ".#..#.....#...#.",
        ".#.######.#####.",
        ".#......#.......",
        ".######.#.######",
        "......#...#.....",
        "#.##..#.###.###.",
        "......#.#.....#.",
    ]);
    solved(&mut visit, "rooms", &rooms, (0, 15));
    solved(&mut visit, "maze", &maze(12, 16), (11, 15));
    solved(&mut visit, "large-maze", &maze(140, 200), (139, 199));
    solved(&mut visit, "hills", &hills(10, 15), (9, 14));
    solved(&mut visit, "large-hills", &hills(200, 300), (199, 299));
    solved(&mut visit, "one-cell", &blocks(&["."]), (0, 0));
    solved(&mut visit, "one-row", &Grid::builder(1, 100_000).build().unwrap(), (0, 99_999));
    solved(&mut visit, "one-column", &Grid::builder(3000, 1).build().unwrap(), (2000, 0));
    let streets = sides(&["7ffbbf", "7dff7d", "f2e3fd", "fbbfef"]);
    solved(
        &mut visit,
        "one-way",
        &Grid::builder(4, 6).sides(&streets).one_way(true).build().unwrap(),
        (3, 5),
    );

    let path = rooms.closest((0, 0), (8, 13), None).unwrap().unwrap();
    visit("closest", &Scene::new(&rooms).title("No way in").goals([(8, 13)]).path(&path));
    visit("no-path", &Scene::new(&rooms).title("No way in").sources([(0, 0)]).goals([(8, 13)]).no_path(None));
    visit("components", &Scene::new(&rooms).components(rooms.components().unwrap()));
    visit("region", &Scene::new(&rooms).sources([(4, 4)]).region(&rooms.reach((4, 4), 9.0).unwrap()));
    visit("hostile-title", &Scene::new(&rooms).title(HOSTILE_TITLE));
    visit("all-wall", &Scene::new(&blocks(&["##", "##"])));
    visit("costs", &Scene::new(&hills(10, 15)).title("Terrain"));

    let pipes = sides(&["06aac04c0", "6f0a5af90", "53aefa5ac", "3ac5506a9", "0a3b93f80"]);
    let pipes = Grid::from_sides(5, 9, &pipes).unwrap();
    let distances = pipes.distances((2, 4), 5.0).unwrap();
    visit(
        "tunnels",
        &Scene::new(&pipes).title("Tunnels").tunnels(true).sources([(2, 4)]).distances(&distances),
    );

    crowd(&mut visit, "flow", &rooms, &[(0, 0), (4, 12)]);
    crowd(&mut visit, "large-flow", &hills(200, 300), &[(0, 0), (100, 130), (190, 290)]);
}

fn solved(visit: Visit, name: &str, grid: &Grid, goal: (usize, usize)) {
    let path = grid.path((0, 0), goal, None).unwrap().unwrap();
    let distances = grid.distances((0, 0), None).unwrap();
    visit(name, &Scene::new(grid).title(name).distances(&distances).path(&path));
}

fn crowd(visit: Visit, name: &str, grid: &Grid, exits: &[(usize, usize)]) {
    let (nearest, flow) = (grid.nearest(exits, None).unwrap(), grid.flow(exits, None).unwrap());
    let distances = grid.distances(exits, None).unwrap();
    let scene = Scene::new(grid).title(name).sources(exits.iter().copied()).distances(&distances);
    visit(name, &scene.zones(nearest.as_slice()).flow(&flow));
}
