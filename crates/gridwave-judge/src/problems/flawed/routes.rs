//! Routes and distances.

use std::collections::{HashSet, VecDeque};

use super::{DEEPEST, Given, Program, print};

pub(super) const ALL: &[(&str, Program)] = &[
    ("boj1987", boj1987),
    ("boj1520", boj1520),
    ("boj13460", boj13460),
    ("boj17142", boj17142),
    ("boj2665", boj2665),
    ("boj14940", boj14940),
    ("boj17836", boj17836),
    ("boj1194", boj1194),
    ("pg67259", pg67259),
    ("pg81302", pg81302),
    ("lc542", lc542),
    ("lc1293", lc1293),
];

pub(super) fn boj1987(g: &Given) -> Option<String> {
    fn walk(g: &Given, cell: usize, used: &mut [bool; 128]) -> Option<usize> {
        g.spend(1)?;
        let mut best = 0;
        for next in g.around(cell) {
            if !std::mem::replace(&mut used[g.grid[next] as usize], true) {
                best = best.max(1 + walk(g, next, used)?);
                used[g.grid[next] as usize] = g.has("marks not undone");
            }
        }
        Some(best)
    }
    let mut used = [false; 128];
    used[g.grid[0] as usize] = !g.has("first letter not marked");
    let moves = walk(g, 0, &mut used)?;
    print(if moves == 0 && g.has("0 when there is no move") { 0 } else { moves + 1 })
}

fn boj1520(g: &Given) -> Option<String> {
    if g.has("each cell entered once") {
        let entered = g.wave(&[0], &mut vec![false; g.grid.len()], |cell, next| {
            g.grid[next] < g.grid[cell] && next != g.last()
        });
        let arrives = |&&(cell, _): &&(usize, i64)| {
            g.grid[cell] > g.grid[g.last()] && g.around(cell).any(|next| next == g.last())
        };
        return print(entered.iter().filter(arrives).count() + usize::from(g.last() == 0));
    }
    let is_step = |cell: usize, next: usize| {
        g.grid[next] < g.grid[cell] && (next > cell || !g.has("only right and down"))
            || g.grid[next] == g.grid[cell] && next > cell && g.has("level steps allowed")
    };
    // From the lowest cell up: the routes on to the goal, the calls that a recursion would make, and its depth.
    let mut cells = Vec::from_iter(g.cells().rev());
    cells.sort_by_key(|&cell| g.grid[cell]);
    let mut found = vec![(0_usize, 1_usize, 1); cells.len()];
    found[g.last()].0 = 1;
    for cell in cells.into_iter().filter(|&cell| cell != g.last()) {
        for next in g.around(cell).filter(|&next| is_step(cell, next)) {
            let ((routes, calls, depth), own) = (found[next], found[cell]);
            let is_remembered = !(g.has("no memo") || g.has("0 also means not yet known") && routes == 0);
            let calls = if is_remembered { own.1.max(calls) } else { own.1.saturating_add(calls) };
            found[cell] = (own.0.saturating_add(routes), calls, own.2.max(depth + 1));
        }
    }
    let (routes, calls, depth) = found[0];
    // Even C makes fewer calls than this in its time.
    if calls > 2_000_000_000 || g.has("large: recursion") && depth > DEEPEST {
        return None;
    }
    if g.last() == 0 && g.has("-1 on one cell") { print(-1) } else { print(routes) }
}

fn boj13460(g: &Given) -> Option<String> {
    let [red, blue, hole] = ['R', 'B', 'O'].map(|letter| g.find(letter as i64)[0]);
    let is_wall =
        |cell: usize| g.is(cell, '#') || (cell == red || cell == blue) && g.has("starting cells block");
    let roll = |mut cell: usize, way: usize| {
        let mut length = 0;
        while let Some(next) = g.toward(cell, way).filter(|&next| cell != hole && !is_wall(next)) {
            (cell, length) = (next, length + 1);
            if g.has("one cell for each tilt") {
                break;
            }
        }
        (cell, length)
    };
    let most = 10 + i64::from(g.has("11 allowed")) - i64::from(g.has("10 refused"));
    let (mut queue, mut seen) = (VecDeque::from([(red, blue, 1)]), HashSet::new());
    while let Some((red, blue, tilts)) = queue.pop_front().filter(|&(.., tilts)| tilts <= most) {
        for way in 0..4 {
            let (mut red, red_length) = roll(red, way);
            let (mut blue, blue_length) =
                if g.has("the blue marble left out") { (0, 0) } else { roll(blue, way) };
            if red == hole && (blue != hole || g.has("both dropping wins")) {
                return print(tilts);
            } else if blue == hole && g.has("the search ends when blue drops") {
                return print(-1);
            } else if blue == hole {
                continue;
            } else if red == blue && !g.has("two marbles on one cell") {
                let is_red_behind = (red_length > blue_length) != g.has("the wrong marble moved back");
                *if is_red_behind { &mut red } else { &mut blue } = g.toward(red, 3 - way)?;
            }
            if seen.insert((red, if g.has("marks on red's cell alone") { 0 } else { blue })) {
                queue.push_back((red, blue, tilts + 1));
            }
        }
    }
    print(-1)
}

fn boj17142(g: &Given) -> Option<String> {
    let (sources, empty, woken) = (g.find(2), g.find(0), g.number("M") as usize);
    if empty.is_empty() && g.has("-1 when nothing is empty") {
        return print(-1);
    }
    let orders: usize = if g.has("large: permutations") { (1..=woken).product() } else { 1 };
    let mut best = None;
    for choice in (0_u32..1 << sources.len()).filter(|choice| choice.count_ones() as usize == woken) {
        g.spend(orders * g.grid.len())?;
        let starts =
            Vec::from_iter((0..sources.len()).filter(|at| choice >> at & 1 == 1).map(|at| sources[at]));
        let dormant_blocks = g.has("dormant sources taken for walls");
        let mut times =
            g.distances(&starts, |cell| g.grid[cell] == 0 || g.grid[cell] == 2 && !dormant_blocks);
        if g.has("dormant sources free to cross") {
            for (cell, _) in g.reach(&starts, |cell| g.grid[cell] != 1).into_iter().skip(woken) {
                let before = g.around(cell).map(|next| times[next]).filter(|&time| time >= 0).min()?;
                times[cell] = before + i64::from(g.grid[cell] == 0);
            }
        }
        let needed = empty.iter().chain(sources.iter().filter(|_| g.has("dormant sources must be reached")));
        if needed.clone().all(|&cell| times[cell] >= 0) {
            let timed =
                empty.iter().chain(sources.iter().filter(|_| g.has("time to dormant sources counted")));
            best = best.into_iter().chain([timed.map(|&cell| times[cell]).fold(0, i64::max)]).min();
        } else if g.has("one failing choice ends the search") {
            return print(-1);
        }
    }
    print(best.unwrap_or(-1))
}

/// Relaxes states from a queue. `onward` gives a state's moves with their costs, and states with one `mark` share a cost.
fn cheapest(
    starts: &[usize],
    states: usize,
    mark: impl Fn(usize) -> usize,
    is_final: bool,
    onward: impl Fn(usize) -> Vec<(usize, i64)>,
) -> Vec<i64> {
    let mut costs = vec![i64::MAX; states];
    starts.iter().for_each(|&start| costs[mark(start)] = 0);
    let mut queue = VecDeque::from_iter(starts.iter().map(|&start| (start, 0)));
    while let Some((state, cost)) = queue.pop_front() {
        for (next, price) in onward(state) {
            let known = &mut costs[mark(next)];
            if cost + price < *known && (*known == i64::MAX || !is_final) {
                *known = cost + price;
                queue.push_back((next, cost + price));
            }
        }
    }
    costs
}

fn boj2665(g: &Given) -> Option<String> {
    let black = i64::from(g.has("symbols as in 1261"));
    let onward = |cell| {
        let cells = g.around(cell).filter(|&next| next > cell || !g.has("only right and down"));
        cells.map(|next| (next, i64::from(g.grid[next] == black))).collect()
    };
    print(cheapest(&[0], g.grid.len(), |cell| cell, g.has("a plain search with marks"), onward)[g.last()])
}

fn boj14940(g: &Given) -> Option<String> {
    let goal = if g.has("goal assumed top left") { 0 } else { g.find(2)[0] };
    let mut distances = g.distances(&[goal], |cell| g.grid[cell] != 0);
    if g.has("goal entered again") && distances.contains(&1) {
        distances[goal] = 2;
    }
    for cell in g.cells() {
        let is_touched = || g.around(cell).any(|next| g.grid[next] != 0 && distances[next] >= 0);
        let is_zero = match g.grid[cell] {
            0 => !g.has("-1 for a wall never touched") || is_touched(),
            _ => distances[cell] < 0 && g.has("0 for a cell cut off"),
        };
        distances[cell] *= i64::from(!is_zero);
    }
    print(g.table(&distances, " "))
}

fn boj17836(g: &Given) -> Option<String> {
    let (sword, len, time) =
        (g.find(2)[0], g.grid.len(), g.number("T") - i64::from(g.has("exactly T refused")));
    let onward = |state: usize| {
        let is_armed = state >= len && !g.has("the sword never used");
        let cells = g.around(state % len).filter(move |&next| is_armed || g.grid[next] != 1);
        cells.map(|next| (next + if state >= len || next == sword { len } else { 0 }, 1)).collect()
    };
    let marks = if g.has("one mark for each cell") { len } else { 2 * len };
    let costs = cheapest(&[0], 2 * len, |state| state % marks, true, onward);
    let (mut unarmed, mut armed) = (costs[g.last()], costs[len + g.last()]);
    if armed == i64::MAX && g.has("a sword that is cut off used") {
        armed = (g.rows + g.cols - 2) as i64;
    }
    if armed < i64::MAX && g.has("the sword always fetched") {
        unarmed = i64::MAX;
    }
    if unarmed < i64::MAX && g.has("the sword only as a last resort") {
        armed = i64::MAX;
    }
    let moves = unarmed.min(armed);
    let is_untested =
        g.has(if moves == armed { "T not tested with the sword" } else { "T not tested without the sword" });
    if moves <= time || moves < i64::MAX && is_untested { print(moves) } else { print("Fail") }
}

fn boj1194(g: &Given) -> Option<String> {
    let (start, exits) = (g.find(0)[0], g.find(1));
    let exits = if g.has("one exit assumed") { &exits[..1] } else { &exits };
    let (mut queue, mut seen) = (VecDeque::from([(start, 0, 0)]), HashSet::new());
    while let Some((cell, mut held, moves)) = queue.pop_front() {
        if exits.contains(&cell) {
            return print(moves);
        }
        for next in g
            .around(cell)
            .filter(|&next| !g.is(next, '#') && (next != start || !g.has("the start taken for a wall")))
        {
            let (letter, mut keys) = (g.grid[next] as u8, held);
            let bit = 1_u32 << (letter % 32);
            if letter.is_ascii_uppercase() && keys & bit == 0 {
                continue;
            } else if letter.is_ascii_uppercase() && g.has("a key used up") {
                keys ^= bit;
            } else if letter.is_ascii_lowercase() {
                keys = match () {
                    () if g.has("a second copy of a key added") => (keys + bit) % 128,
                    () if g.has("a new key replaces the others") => bit,
                    () => keys | bit,
                };
                held = if g.has("a key leaks to the next neighbour") { keys } else { held };
            }
            if seen.insert((next, if g.has("marks ignore the keys") { 0 } else { keys })) {
                queue.push_back((next, keys, moves + 1));
            }
        }
    }
    print(-1)
}

fn pg67259(g: &Given) -> Option<String> {
    // A state is a cell and a way, and the fifth way is that of the start.
    let turn = if g.has("a turning move costs 500") { 500 } else { 600 };
    let step = if g.has("fewest moves first") { 1_000_000 } else { 0 };
    let onward = |state: usize| {
        let is_straight =
            |way| state % 5 == way || state % 5 == 4 && !g.has("the first move charged as a turn");
        let next = |way| g.toward(state / 5, way).filter(|&next| g.grid[next] == 0);
        g.ways
            .into_iter()
            .filter_map(|way| Some((next(way)? * 5 + way, step + if is_straight(way) { 100 } else { turn })))
            .collect()
    };
    if g.has("one cost for each cell, with ties kept") {
        let (mut costs, mut queue) = (vec![i64::MAX; g.grid.len()], VecDeque::from([(4, 0)]));
        while let Some((state, cost)) = queue.pop_front() {
            g.spend(100)?;
            let moves: Vec<(usize, i64)> = onward(state);
            for (next, price) in moves {
                if cost + price <= costs[next / 5] {
                    costs[next / 5] = cost + price;
                    queue.push_back((next, cost + price));
                }
            }
        }
        return print(costs[g.last()]);
    }
    let ways = if g.has("one cost for each cell") { 5 } else { 1 };
    let costs = cheapest(&[4], 5 * g.grid.len(), |state| state / ways * ways, false, onward);
    print(costs[5 * g.last()..].iter().min()? % 1_000_000)
}

fn pg81302(g: &Given) -> Option<String> {
    let (mut verdicts, mut seen) = (Vec::new(), vec![false; g.grid.len()]);
    for room in 0..5 {
        let mut passes = !g.has("the verdict kept between rooms") || !verdicts.contains(&0);
        let people = (25 * room..25 * room + 25).filter(|&cell| g.is(cell, 'P'));
        for person in people.take(if g.has("only the first person tested") { 1 } else { 25 }) {
            if !g.has("marks kept between people") {
                seen.fill(false);
            }
            let deepest = if g.has("three moves deep") { 3 } else { 2 };
            let near = g.distances(&[person], |cell| cell / 25 == room && !g.is(cell, 'X') && !seen[cell]);
            for cell in g.cells().filter(|&cell| (1..=deepest).contains(&near[cell])) {
                let corners = [person / 5 * 5 + cell % 5, cell / 5 * 5 + person % 5];
                let is_diagonal = !corners.contains(&cell);
                let is_excused = is_diagonal
                    && g.has("one X enough for a diagonal")
                    && corners.iter().any(|&it| g.is(it, 'X'))
                    || cell.abs_diff(person) == 4 && g.has("one diagonal not tested");
                passes &= (!g.is(cell, 'P') || is_excused) && !g.has("a person finds itself");
                seen[cell] = true;
            }
        }
        verdicts.push(u8::from(passes));
    }
    print(format!("{verdicts:?}"))
}

fn lc542(g: &Given) -> Option<String> {
    let far = match () {
        () if g.has("large: an infinity too small") => 9000,
        () if g.has("an infinity that overflows") => i32::MAX.into(),
        () => 1 << 30,
    };
    let plus_one = |distance: i64| i64::from((distance as i32).wrapping_add(1));
    let mut distances = Vec::from_iter(g.grid.iter().map(|&cell| cell * far));
    let back = g.cells().rev().filter(|_| !g.has("a single sweep"));
    for cell in g.cells().chain(back) {
        distances[cell] =
            g.around(cell).map(|next| plus_one(distances[next])).fold(distances[cell], i64::min);
    }
    if g.has("large: one search for each 1") {
        g.spend(
            distances.iter().map(|&distance| (distance * distance).min(g.grid.len() as i64) as usize).sum(),
        )?;
    }
    if g.has("distance 1 taken for not visited") {
        let is_revisited =
            |cell: usize| distances[cell] == 1 && g.around(cell).any(|next| distances[next] > 0);
        distances = g.cells().map(|cell| distances[cell] + i64::from(is_revisited(cell))).collect();
    }
    print(format!("{:?}", Vec::from_iter(distances.chunks(g.cols))))
}

fn lc1293(g: &Given) -> Option<String> {
    let most = g.number("k") + i64::from(g.has("k one too many")) - i64::from(g.has("k one too few"));
    if g.has("large: every path walked") {
        return print(every_path(g, 0, most, &mut vec![false; g.grid.len()])?.unwrap_or(-1));
    }
    let (mut queue, mut seen) = (VecDeque::from([(0, 0, 0)]), HashSet::new());
    while let Some((cell, walls, moves)) = queue.pop_front() {
        if cell == g.last() {
            return print(if moves == 0 && g.has("one cell has no route") { -1 } else { moves });
        }
        for next in g.around(cell).filter(|&next| next > cell || !g.has("only right and down")) {
            let walls = walls + g.grid[next];
            if walls <= most
                && seen.insert((next, if g.has("marks ignore the walls used") { 0 } else { walls }))
            {
                queue.push_back((next, walls, moves + 1));
            }
        }
    }
    print(-1)
}

/// The fewest moves on to the goal, if there is a route, unless to try them all takes too long.
fn every_path(g: &Given, cell: usize, walls: i64, on_path: &mut [bool]) -> Option<Option<i64>> {
    g.spend(10)?;
    if cell == g.last() || walls < 0 {
        return Some((walls >= 0).then_some(0));
    }
    on_path[cell] = true;
    let mut best = None;
    for next in g.around(cell) {
        if !on_path[next] {
            best = best
                .into_iter()
                .chain(every_path(g, next, walls - g.grid[next], on_path)?.map(|it| it + 1))
                .min();
        }
    }
    on_path[cell] = false;
    Some(best)
}
