//! Regions, and what lies between them.

use super::{Given, Program, print};

pub(super) const ALL: &[(&str, Program)] = &[
    ("boj2146", boj2146),
    ("boj17472", boj17472),
    ("boj2234", boj2234),
    ("boj1743", boj1743),
    ("boj16946", boj16946),
    ("pg154540", pg154540),
    ("pg250136", pg250136),
    ("lc695", lc695),
];

fn boj2146(g: &Given) -> Option<String> {
    let islands = g.islands(&g.grid);
    let (owners, mut best) = (g.owners(&islands), i64::MAX);
    if g.has("stops when two fronts first meet") {
        let (mut owners, mut depths) = (owners, vec![0; g.grid.len()]);
        for (cell, depth) in g.reach(&g.find(1), |_| true) {
            for next in g.around(cell) {
                if owners[next] == usize::MAX {
                    (owners[next], depths[next]) = (owners[cell], depth + 1);
                } else if owners[next] != owners[cell] {
                    return print(depth + depths[next]);
                }
            }
        }
        return None;
    }
    let is_lake = |sea: &Vec<usize>| {
        let shores = sea.iter().flat_map(|&cell| g.around(cell)).filter(|&cell| g.grid[cell] == 1);
        Vec::from_iter(shores).windows(2).all(|pair| owners[pair[0]] == owners[pair[1]])
    };
    if g.has("a search from a lake returns 1")
        && g.parts(|cell| g.grid[cell] == 0, |_, _| true).iter().any(is_lake)
    {
        return print(1);
    }
    for (own, island) in
        islands.iter().enumerate().take(if g.has("only the first island tried") { 1 } else { usize::MAX })
    {
        let starts = if g.has("a bridge back to its own island") { &island[..1] } else { island };
        let is_end = |cell: usize| g.grid[cell] == 1 && (owners[cell] != own || starts.len() < island.len());
        let ends =
            g.reach(starts, |_| true).into_iter().filter(|&(cell, distance)| distance > 1 && is_end(cell));
        best = ends.map(|(_, distance)| distance - 1).fold(best, i64::min);
    }
    print(best + i64::from(g.has("one too high")))
}

fn boj17472(g: &Given) -> Option<String> {
    const NONE: i64 = 1000;
    let islands = g.islands(&g.grid);
    let (owners, mut gaps) = (g.owners(&islands), [[NONE; 6]; 6]);
    let shortest = if g.has("length 1 allowed") || g.has("a gap of 1 hides a longer bridge") { 1 } else { 2 };
    for (shore, way) in g.find(1).into_iter().flat_map(|cell| (0..4).map(move |way| (cell, way))) {
        let (mut cell, mut length, own) = (shore, 0, owners[shore]);
        while let Some(next) = g.toward(cell, way) {
            cell = next;
            if g.grid[cell] == 0 {
                length += 1;
            } else if owners[cell] != own && length >= shortest {
                gaps[own][owners[cell]] = gaps[own][owners[cell]].min(length);
                break;
            } else if !g.has(if owners[cell] == own {
                "a ray over its own land"
            } else {
                "a ray over a near island"
            }) {
                break;
            }
        }
    }
    if g.has("a gap of 1 hides a longer bridge") {
        gaps.as_flattened_mut().iter_mut().filter(|gap| **gap == 1).for_each(|gap| *gap = NONE);
    }
    let (mut joined, mut total) = (vec![0], 0);
    while joined.len() < islands.len() {
        let gap_to =
            |other: usize| joined.iter().map(|&one| (gaps[one][other].min(gaps[other][one]), other)).min();
        let (gap, next) =
            (0..islands.len()).filter(|other| !joined.contains(other)).filter_map(gap_to).min()?;
        let each_has_one = gaps[..islands.len()].iter().all(|own| own.iter().any(|&gap| gap < NONE));
        if gap == NONE && !(g.has("a bridge each taken for connected") && each_has_one) {
            let is_unnoticed = g.has("no test that all are joined");
            if !is_unnoticed || gaps.as_flattened().iter().all(|&gap| gap == NONE) {
                return print(-1);
            }
        }
        total += gap % NONE;
        joined.push(next);
    }
    print(total)
}

fn boj2234(g: &Given) -> Option<String> {
    if g.has("rows and columns swapped") && g.rows != g.cols {
        return None;
    }
    let bits = if g.has("bits on the wrong sides") { [1, 2, 8, 4] } else { [2, 1, 4, 8] };
    let is_open =
        |cell, next| (0..4).any(|way| g.toward(cell, way) == Some(next) && g.grid[cell] & bits[way] == 0);
    let mut rooms = g.parts(|_| true, is_open);
    rooms.sort_by_key(|room| std::cmp::Reverse(room.len()));
    let (owners, mut merged) = (g.owners(&rooms), 0);
    for (cell, next) in g.cells().flat_map(|cell| g.around(cell).map(move |next| (cell, next))) {
        let differ = owners[cell] != owners[next] || !is_open(cell, next) && g.has("a room added to itself");
        if differ && (owners[cell] == 0 || !g.has("only the largest room's neighbours tried")) {
            merged = merged.max(rooms[owners[cell]].len() + rooms[owners[next]].len());
        }
    }
    if g.has("the two largest added though apart") {
        merged = rooms[0].len() + rooms[1].len();
    }
    print(format!("{} {} {merged}", rooms.len(), rooms[0].len()))
}

fn boj1743(g: &Given) -> Option<String> {
    let points = g.find(1);
    let is_outside = |&cell: &usize| {
        let (row, col) = (cell / g.cols, cell % g.cols);
        g.has("read as if from 0") && (row + 1 == g.rows || col + 1 == g.cols)
            || g.has("row and column swapped") && (col >= g.rows || row >= g.cols)
    };
    if points.iter().any(is_outside) {
        return None;
    }
    g.recurse(|cell| g.grid[cell] == 1)?;
    let heaps = g.islands(&g.grid);
    if g.has("large: a fresh search from every point") {
        g.spend(heaps.iter().map(|heap| heap.len().pow(2)).sum())?;
    }
    print(if g.has("regions counted") { heaps.len() } else { heaps.iter().map(Vec::len).max()? })
}

fn boj16946(g: &Given) -> Option<String> {
    let regions = g.parts(|cell| g.grid[cell] == 0, |_, _| true);
    let (owners, mut shown) = (g.owners(&regions), vec![0; g.grid.len()]);
    for wall in g.find(1) {
        let mut beside = Vec::from_iter(
            g.around(wall).filter_map(|next| Some((regions.get(owners[next])?.len(), owners[next]))),
        );
        beside.sort_unstable();
        if g.has("regions told apart by size") {
            beside.dedup_by_key(|&mut (size, _)| size);
        } else if !g.has("a region added twice") {
            beside.dedup();
        }
        let sum: usize = beside.into_iter().map(|(size, _)| size).sum();
        g.spend(if g.has("large: one search for each wall") { sum } else { 0 })?;
        shown[wall] = match () {
            () if g.has("no modulo") => sum + 1,
            () if g.has("1 added after the modulo") => sum % 10 + 1,
            () => (sum + 1) % 10,
        } as i64;
    }
    print(g.table(&shown, if g.has("spaces in the output") { " " } else { "" }))
}

fn pg154540(g: &Given) -> Option<String> {
    g.recurse(|cell| !g.is(cell, 'X'))?;
    let food = |&cell: &usize| g.grid[cell] + if g.has("digits read as character codes") { 48 } else { 0 };
    let total = |island: &Vec<usize>| {
        let scale = if g.has("digits joined as text") { 10 } else { 1 };
        island.iter().map(food).fold(0, |sum: i64, food| sum.wrapping_mul(scale).wrapping_add(food))
    };
    let mut totals = Vec::from_iter(g.parts(|cell| !g.is(cell, 'X'), |_, _| true).iter().map(total));
    totals.sort_unstable();
    if g.has("sorted as text") {
        totals.sort_by_key(i64::to_string);
    }
    if g.has("repeats dropped") {
        totals.dedup();
    }
    totals.extend((totals.is_empty() && !g.has("an empty list for no land")).then_some(-1));
    print(format!("{totals:?}"))
}

fn pg250136(g: &Given) -> Option<String> {
    g.recurse(|cell| g.grid[cell] == 1)?;
    let pools = g.islands(&g.grid);
    let (owners, by_rows, mut best) = (g.owners(&pools), g.has("rows for columns"), 0);
    for well in 0..if by_rows { g.rows } else { g.cols } {
        let cells = if by_rows {
            (well * g.cols..(well + 1) * g.cols).step_by(1)
        } else {
            (well..g.grid.len()).step_by(g.cols)
        };
        let mut met =
            Vec::from_iter(cells.map(|cell| (pools.get(owners[cell]).map_or(0, Vec::len), owners[cell])));
        if !g.has("counted again where the column re-enters") {
            met.sort_unstable();
        }
        met.dedup_by_key(|&mut (size, owner)| {
            (size, if g.has("regions told apart by size") { 0 } else { owner })
        });
        let sum: usize = met.into_iter().map(|(size, _)| size).sum();
        g.spend(if g.has("large: a fresh search for each column") { sum } else { 0 })?;
        best = best.max(sum);
    }
    print(best)
}

fn lc695(g: &Given) -> Option<String> {
    g.recurse(|cell| g.grid[cell] == 1)?;
    let islands = if g.has("compares with a character") { Vec::new() } else { g.islands(&g.grid) };
    let size = |island: &Vec<usize>| match g.has("depth taken for size") {
        true => {
            g.reach(&island[..1], |cell| g.grid[cell] == 1).last().map_or(0, |&(_, depth)| depth as usize + 1)
        }
        false => island.len(),
    };
    let largest = islands.iter().map(size).max().or((!g.has("max of an empty list")).then_some(0))?;
    print(if g.has("size not reset") { islands.iter().map(size).sum() } else { largest })
}
