//! Searches inside simulations.

use super::{Given, Program, print};

pub(super) const ALL: &[(&str, Program)] = &[
    ("boj16234", boj16234),
    ("boj16236", boj16236),
    ("boj2573", boj2573),
    ("boj2638", boj2638),
    ("boj2636", boj2636),
    ("boj19238", boj19238),
    ("boj11559", boj11559),
    ("boj20058", boj20058),
];

fn boj16234(g: &Given) -> Option<String> {
    let (mut people, mut days, mut groups) = (g.grid.clone(), 0, 0);
    let margin = i64::from(g.has("bounds exclusive"));
    let opens = g.number("L") + margin..=g.number("R") - margin;
    loop {
        let (morning, mut seen, before) = (people.clone(), vec![false; people.len()], groups);
        let mut movers = Vec::new();
        for first in g.cells() {
            if seen[first] {
                continue;
            }
            let rejoins = g.has("joined again the same day");
            let (judged, mut marks) =
                if rejoins { (&people, vec![false; seen.len()]) } else { (&morning, seen) };
            let group = g.wave(&[first], &mut marks, |cell, next| {
                opens.contains(&(judged[cell] - judged[next]).abs())
            });
            seen = marks;
            let (sum, len) = (group.iter().map(|&(cell, _)| people[cell]).sum::<i64>(), group.len() as i64);
            let mean = (sum + if g.has("mean rounded to nearest") { len / 2 } else { 0 }) / len;
            group.iter().for_each(|&(cell, _)| people[cell] = mean);
            groups += i64::from(len > 1);
            movers.extend(group.into_iter().map(|(cell, _)| cell).filter(|_| len > 1));
        }
        if g.has("one mean for all groups") {
            let sum: i64 = movers.iter().map(|&cell| morning[cell]).sum();
            movers.iter().for_each(|&cell| people[cell] = sum / movers.len() as i64);
        }
        if groups == before {
            return print(if g.has("groups counted for days") {
                groups
            } else {
                days + i64::from(g.has("idle day counted"))
            });
        }
        days += 1;
        g.spend(people.len())?;
    }
}

fn boj16236(g: &Given) -> Option<String> {
    let (mut sea, mut shark) = (g.grid.clone(), g.find(9)[0]);
    let (nine, mut size, mut meals, mut moves) = (shark, 2, 0, 0);
    if !g.has("the 9 left as a wall") && !g.has("the 9 left as food") {
        sea[shark] = 0;
    }
    loop {
        let widest =
            if g.has("larger fish crossed") { i64::MAX } else { size - i64::from(g.has("equal fish block")) };
        let mut food =
            g.reach(&[shark], |cell| sea[cell] <= widest || cell == nine && g.has("the 9 left as food"));
        food.retain(|&(cell, _)| sea[cell] > 0 && sea[cell] < size + i64::from(g.has("equal fish eaten")));
        if !g.has("ties by the order of directions") {
            let by_column = g.has("ties by the column first");
            food.sort_by_key(|&(cell, distance)| (distance, if by_column { cell % g.cols } else { 0 }, cell));
        }
        let Some(&(fish, distance)) = food.first() else { return print(moves) };
        (shark, sea[fish], meals, moves) = (fish, 0, meals + 1, moves + distance);
        if meals == size {
            (size, meals) = (size + 1, if g.has("meals not reset") { meals } else { 0 });
        }
    }
}

fn boj2573(g: &Given) -> Option<String> {
    let mut ice = g.grid.clone();
    g.recurse(|cell| ice[cell] > 0)?;
    for year in 1..3000 {
        let before = ice.clone();
        let open_sea = g.has("lakes ignored").then(|| g.distances(&[0], |cell| before[cell] == 0));
        for cell in g.filled(&before) {
            let seen = if g.has("melts in place") { &ice } else { &before };
            let is_sea =
                |&next: &usize| seen[next] == 0 && open_sea.as_ref().is_none_or(|sea| sea[next] >= 0);
            let loss =
                if g.has("every height falls by 1") { 1 } else { g.around(cell).filter(is_sea).count() };
            let left = ice[cell] - loss as i64;
            ice[cell] = if g.has("negative heights") { left } else { left.max(0) };
        }
        match g.islands(&ice).len() {
            0 if g.has("never ends if it vanishes") => return None,
            0 => return print(if g.has("year of vanishing printed") { year } else { 0 }),
            1 if ice == before => return None,
            1 => {}
            _ => return print(year),
        }
    }
    None
}

/// How much cheese there is at the start of each hour.
fn melting(g: &Given, sides: usize) -> Option<Vec<usize>> {
    let (mut cheese, mut left, mut contacts) = (g.grid.clone(), Vec::new(), vec![0; g.grid.len()]);
    let mut is_air = vec![false; cheese.len()];
    while cheese.contains(&1) {
        g.spend(cheese.len() * 20)?;
        left.push(cheese.iter().sum::<i64>() as usize);
        let mut sources = vec![0];
        if g.has("air leaks diagonally") {
            let corners =
                |(cell, _)| [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(down, right)| g.by(cell, down, right));
            let air = g.reach(&[0], |cell| cheese[cell] == 0);
            sources.extend(air.into_iter().flat_map(corners).flatten().filter(|&cell| cheese[cell] == 0));
        }
        if g.has("holes taken for air") {
            sources = g.cells().filter(|&cell| cheese[cell] == 0).collect();
        }
        if left.len() == 1 || !g.has("an opened hole not flooded") {
            g.reach(&sources, |cell| cheese[cell] == 0).into_iter().for_each(|(cell, _)| is_air[cell] = true);
        }
        let mut melted = Vec::new();
        for cell in g.filled(&cheese) {
            let kept = if sides > 1 && g.has("contacts carried over") { contacts[cell] } else { 0 };
            contacts[cell] = kept + g.around(cell).filter(|&next| is_air[next]).count();
            if contacts[cell] >= sides {
                melted.push(cell);
                is_air[cell] |= g.has("melts in place");
            }
        }
        melted.into_iter().for_each(|cell| (cheese[cell], is_air[cell]) = (0, true));
    }
    Some(left)
}

fn boj2638(g: &Given) -> Option<String> {
    if g.has("answers boj2636") {
        return boj2636(g);
    }
    print(melting(g, 2)?.len())
}

fn boj2636(g: &Given) -> Option<String> {
    let left = melting(g, 1)?;
    let last =
        if left.len() == 1 && g.has("second number unset after one hour") { 0 } else { left[left.len() - 1] };
    print(format!("{} {last}", left.len()))
}

fn boj19238(g: &Given) -> Option<String> {
    let cell = |at: &[u32]| at[0] as usize * g.cols + at[1] as usize;
    let (mut waiting, mut taxi, mut fuel) = (vec![None; g.grid.len()], g.case.start(), g.number("F"));
    for trip in g.case.list.chunks(4) {
        waiting[cell(trip)] = Some(cell(&trip[2..]));
        if g.has("destinations written into the map") {
            waiting[cell(&trip[2..])] = None;
        }
    }
    let is_open = |cell: usize| g.grid[cell] == 0;
    for left in (1..=g.case.list.len() / 4).rev() {
        g.spend(if g.has("large: one search for each passenger") { left * g.grid.len() } else { 0 })?;
        let mut near = g.reach(&[taxi], is_open);
        near.retain(|&(cell, distance)| {
            waiting[cell].is_some() && (distance > 0 || !g.has("passenger on the taxi's cell missed"))
        });
        if !g.has("ties by the order of directions") {
            near.sort_by_key(|&(cell, distance)| (distance, cell));
        }
        let Some(&(pickup, approach)) = near.first() else { return print(-1) };
        taxi = waiting[pickup].take()?;
        let last_going_there = g.case.list.chunks(4).rfind(|trip| cell(&trip[2..]) == taxi)?;
        if g.has("one passenger for each destination") && cell(last_going_there) != pickup {
            return print(-1);
        }
        let ride = g.distances(&[pickup], is_open)[taxi];
        let refill = if g.has("refill before the check") { 2 * ride } else { 0 };
        let is_short = fuel + refill - approach - ride < i64::from(g.has("arrival on 0 fails"));
        if is_short || ride < 0 && !g.has("unreachable used as a distance") {
            return print(-1);
        }
        fuel += ride - approach;
    }
    print(fuel)
}

fn boj11559(g: &Given) -> Option<String> {
    let mut field = Vec::from_iter(g.cells().map(|cell| if g.is(cell, '.') { 0 } else { g.grid[cell] }));
    let (mut rounds, mut marked) = (0, vec![false; field.len()]);
    loop {
        let mut groups =
            g.parts(|cell| field[cell] > 0 && !marked[cell], |cell, next| field[cell] == field[next]);
        groups.iter().flatten().for_each(|&cell| marked[cell] = g.has("marks kept between rounds"));
        let least = 4 + usize::from(g.has("four are too few"));
        groups.retain(|group| group.len() >= least);
        if groups.is_empty() {
            return print(rounds);
        }
        rounds += if g.has("groups counted for rounds") { groups.len() } else { 1 };
        if g.has("falls between two groups") {
            groups.truncate(1);
        }
        groups.iter().flatten().for_each(|&cell| field[cell] = 0);
        if g.has("no second round") {
            return print(rounds);
        }
        for _ in 0..if g.has("falls by one cell") { 1 } else { g.rows } {
            for cell in (g.cols..field.len()).rev() {
                if field[cell] == 0 {
                    field.swap(cell, cell - g.cols);
                }
            }
        }
    }
}

fn boj20058(g: &Given) -> Option<String> {
    let mut ice = g.grid.clone();
    for &level in &g.case.list {
        let (last, old, backwards) = ((1 << level) - 1, ice.clone(), g.has("turns the wrong way"));
        for cell in g.cells() {
            let (row, col) = (cell / g.cols, cell % g.cols);
            let (down, right) = if backwards { (!col, row) } else { (col, !row) };
            ice[(row & !last | down & last) * g.cols + (col & !last | right & last)] = old[cell];
        }
        let (turned, in_place, least) =
            (ice.clone(), g.has("melts in place"), i64::from(!g.has("amounts below 0")));
        for cell in g.cells().skip_while(|_| level == 0 && g.has("no melting at level 0")) {
            let seen = if in_place { &ice } else { &turned };
            if g.around(cell).filter(|&next| seen[next] > 0).count() < 3 && ice[cell] >= least {
                ice[cell] -= 1;
            }
        }
    }
    g.recurse(|cell| ice[cell] > 0)?;
    let largest =
        g.islands(&ice).iter().map(Vec::len).max().or((!g.has("max of an empty list")).then_some(0))?;
    print(format!("{} {largest}", ice.iter().sum::<i64>()))
}
