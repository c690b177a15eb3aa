use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut open = HashSet::new();
    for (row, line) in (0_i32..).zip(text.lines().skip(1)) {
        open.extend((0_i32..).zip(line.bytes()).filter(|cell| cell.1 == b'1').map(|(col, _)| (row, col)));
    }
    let goal = *open.iter().max().unwrap();
    let (mut level, mut cells) = (vec![(0, 0)], 1);
    while !level.contains(&goal) {
        let around = level.iter().flat_map(|&(r, c)| [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]);
        level = around.filter(|cell| open.remove(cell)).collect();
        cells += 1;
    }
    println!("{cells}");
}
