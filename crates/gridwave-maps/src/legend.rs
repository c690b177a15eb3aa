//! What a symbol or a number stands for, in the light of `--cells` and `--wall`.

use gridwave::{Cell, Sides};

use crate::error::clipped;
use crate::lines::{is_blank, is_digits};
use crate::plan::{Plan, area, push, reserved};
use crate::{Cells, Error, Options, Result, swea1953};

/// The symbols that are walls unless the user names others.
const WALLS: [&str; 3] = ["#", "*", "█"];

/// Symbols that mean the same, and what to say of a map that has both: one of them may mean something else
/// there, such as a path drawn in, or a door.
const SYNONYMS: [([&str; 2], &str); 4] = [
    (["#", "*"], "walls; if `*` is floor, add `--wall '#'`"),
    (["S", "A"], "sources"),
    (["E", "B"], "goals"),
    (["G", "B"], "goals"),
];

pub fn is_wall_symbol(word: &str, options: &Options) -> bool {
    if options.walls.is_empty() {
        WALLS.contains(&word)
    } else {
        options.walls.iter().any(|wall| wall == word)
    }
}

/// Whether a word marks a source or a goal.
pub fn is_mark(word: &str) -> bool {
    matches!(word, "S" | "A" | "E" | "G" | "B")
}

/// Whether a word is known to stand for a cell.
pub fn is_cell(word: &str, options: &Options) -> bool {
    word == "."
        || is_mark(word)
        || WALLS.contains(&word)
        || is_wall_symbol(word, options)
        || number(word).is_some()
}

/// Whether unknown symbols are floor. They are once the user has said which symbols are walls.
pub fn assumes_floor(options: &Options) -> bool {
    options.cells != Some(Cells::Costs)
        && options.walls.iter().any(|wall| !wall.is_empty() && number(wall).is_none())
}

/// Fills in a [`Plan`], one cell at a time in reading order. Its errors have no place; the reader adds one.
pub struct Legend<'a> {
    plan: Plan,
    options: &'a Options,
    /// Those of the user's walls that are numbers.
    wall_numbers: Vec<f64>,
    /// Whether a wall, and whether a floor, has been written as a number, and as a symbol.
    seen: [[bool; 2]; 2],
    /// The first few symbols that are floor only because the user did not name them as walls.
    assumed_floor: Vec<String>,
    /// The first open number that often stands for "nothing here".
    placeholder: Option<f64>,
    /// Which of [`SYNONYMS`] have been seen.
    synonyms: [[bool; 2]; SYNONYMS.len()],
}

impl<'a> Legend<'a> {
    pub fn new(rows: usize, cols: usize, options: &'a Options) -> Result<Self> {
        let len = area(rows, cols)?;
        let mut plan = Plan { rows, cols, open: reserved(len)?, ..Plan::default() };
        match options.cells {
            Some(Cells::Costs) => plan.costs = reserved(len)?,
            Some(Cells::Tunnels) => (plan.sides, plan.tunnels) = (reserved(len)?, true),
            _ => {}
        }
        Ok(Self {
            plan,
            options,
            wall_numbers: options.walls.iter().filter_map(|wall| number(wall)).collect(),
            seen: Default::default(),
            assumed_floor: Vec::new(),
            placeholder: None,
            synonyms: Default::default(),
        })
    }

    /// The cell that comes next.
    fn next_cell(&self) -> Cell {
        Cell::new(self.plan.open.len() / self.plan.cols, self.plan.open.len() % self.plan.cols)
    }

    /// Adds a cell that is written as a number or a symbol.
    pub fn word(&mut self, word: &str) -> Result<()> {
        if let Some(value) = number(word) {
            return self.number(value);
        }
        let is_wall = is_wall_symbol(word, self.options);
        if if is_wall { self.options.walls.is_empty() } else { is_mark(word) } {
            for (seen, (pair, _)) in self.synonyms.iter_mut().zip(SYNONYMS) {
                *seen = [seen[0] || word == pair[0], seen[1] || word == pair[1]];
            }
        }
        if is_wall {
            self.add(false, 1.0, Sides::NONE);
            return self.check_style(false, true);
        }
        let cell = self.next_cell();
        match word {
            "" => {
                return Err(Error::new(
                    "an empty cell",
                    "fill it in, or make empty cells walls with `--wall ''`",
                ));
            }
            _ if self.plan.tunnels => return Err(not_a_tunnel(&clipped(word))),
            "S" | "A" => push(&mut self.plan.sources, cell)?,
            "E" | "G" | "B" => push(&mut self.plan.goals, cell)?,
            "." | " " => self.check_style(true, true)?,
            _ if !assumes_floor(self.options) || word.chars().count() > 1 => return Err(unknown(word)),
            _ if self.assumed_floor.len() == 10 || self.assumed_floor.iter().any(|seen| seen == word) => {}
            _ => self.assumed_floor.push(word.to_owned()),
        }
        self.add(true, 1.0, Sides::ALL);
        Ok(())
    }

    /// Adds a cell that is a number.
    #[inline]
    pub fn number(&mut self, value: f64) -> Result<()> {
        let is_wall = match self.options.walls[..] {
            [] => value == 0.0 && self.options.cells != Some(Cells::Costs),
            _ => self.wall_numbers.iter().any(|&wall| wall == value || wall.is_nan() && value.is_nan()),
        };
        match self.options.cells {
            _ if is_wall => self.add(false, 1.0, Sides::NONE),
            _ if value.is_nan() => {
                return Err(Error::new(
                    "NaN is not a number",
                    "fill it in, or make it a wall with `--wall nan`",
                ));
            }
            None if value == 0.0 || value == 1.0 => self.add(true, 1.0, Sides::ALL),
            None => return Err(unexplained(value)),
            Some(Cells::Costs) if value < 0.0 => {
                let fix = format!("use 0 or more, or make it a wall with `--wall={value}`");
                return Err(Error::new(format!("the cost {value} is negative"), fix));
            }
            Some(Cells::Tunnels) => {
                let sides =
                    swea1953::SIDES.get(value as usize).filter(|_| value >= 0.0 && value.fract() == 0.0);
                let sides = *sides.ok_or_else(|| not_a_tunnel(&shown(value)))?;
                self.add(sides != Sides::NONE, 1.0, sides);
            }
            Some(cells) => {
                let is_cost = cells == Cells::Costs && value.is_infinite();
                if !is_cost && (value < 0.0 || value.is_infinite() || value == f64::from(gridwave::UNREACHED))
                {
                    self.placeholder.get_or_insert(value);
                }
                self.add(true, value, Sides::ALL);
            }
        }
        self.check_style(!is_wall, false)
    }

    /// [`Legend::number`] for a file with no lines: its errors name the cell.
    #[inline]
    pub fn number_in_array(&mut self, value: f64) -> Result<()> {
        self.number(value).map_err(|error| error.in_cell(self.next_cell()))
    }

    /// The plan, with the reader's notes before the legend's own.
    pub fn finish(self, notes: Vec<String>) -> Plan {
        let mut plan = Plan { notes, ..self.plan };
        if !self.assumed_floor.is_empty() {
            let symbols: Vec<_> =
                self.assumed_floor.iter().map(|word| format!("`{}`", clipped(word))).collect();
            plan.notes.push(format!("read {} as floor; name every wall with `--wall`", symbols.join(", ")));
        }
        for (seen, ([one, other], meaning)) in self.synonyms.into_iter().zip(SYNONYMS) {
            if seen == [true, true] {
                plan.notes.push(format!("read both `{one}` and `{other}` as {meaning}"));
            }
        }
        if let Some(value) = self.placeholder.map(shown) {
            plan.notes.push(format!("read {value} as open; if it is a wall, add `--wall={value}`"));
        }
        if !self.options.walls.is_empty() && !plan.open.contains(&false) {
            plan.notes.push("no cell is one of the walls named with `--wall`".to_owned());
        }
        plan
    }

    #[inline]
    fn add(&mut self, open: bool, cost: f64, sides: Sides) {
        self.plan.open.push(open);
        match self.options.cells {
            Some(Cells::Costs) => self.plan.costs.push(cost),
            Some(Cells::Tunnels) => self.plan.sides.push(sides),
            _ => {}
        }
    }

    /// Beside `#`, a 0 is as likely to be floor as another wall; and beside `.`, a 1 may well be a wall.
    #[inline]
    fn check_style(&mut self, open: bool, as_symbol: bool) -> Result<()> {
        let seen = &mut self.seen[usize::from(open)];
        seen[usize::from(as_symbol)] = true;
        if *seen != [true, true] || self.options.cells.is_some() || !self.options.walls.is_empty() {
            return Ok(());
        }
        Err(Error::new(
            "the map mixes symbols and numbers, so it is unclear which are walls",
            "name each wall with `--wall`, or add `--cells costs` if the numbers are costs",
        ))
    }
}

/// The value of a number as Python, JSON or a spreadsheet writes it. True is 1 and false is 0.
pub fn number(word: &str) -> Option<f64> {
    match word.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
        [] | [_] => None,
        _ if word.eq_ignore_ascii_case("true") => Some(1.0),
        _ if word.eq_ignore_ascii_case("false") => Some(0.0),
        _ if word == "∞" => Some(f64::INFINITY),
        _ if word.is_ascii() => word.parse().ok(),
        // A typeset minus, or the full-width digits of an East Asian keyboard.
        _ => word
            .chars()
            .map(|symbol| match symbol {
                '−' => '-',
                '－'..='９' => char::from(b'-' + (symbol as u32 - '－' as u32) as u8),
                _ => symbol,
            })
            .collect::<String>()
            .parse()
            .ok(),
    }
}

/// A number in few characters, however large or small.
fn shown(value: f64) -> String {
    Some(value.to_string()).filter(|plain| plain.len() < 20).unwrap_or_else(|| format!("{value:e}"))
}

#[cold]
fn unexplained(value: f64) -> Error {
    let value = shown(value);
    Error::new(
        format!("{value} is neither 0 nor 1, so it is unclear what the numbers mean"),
        "add `--cells costs` (the cost of entering), `--cells tunnels` (types 0 to 7) or `--cells plain` \
         (all but 0 are open)",
    )
    .or(format_args!("if {value} is a wall, add `--wall={value}`"))
}

fn not_a_tunnel(word: &str) -> Error {
    Error::new(format!("`{word}` is not a tunnel type"), "use 0 to 7, or leave out `--cells tunnels`")
}

fn unknown(word: &str) -> Error {
    let mut groups = word.split(|symbol| matches!(symbol, ',' | '.' | '\'') || is_blank(symbol));
    if word == "\t" {
        return Error::new("a tab (U+0009) has no fixed width", "replace it with spaces or `.`");
    }
    if (word.len() > 4 || word.contains(is_blank)) && groups.all(is_digits) {
        let fix = "write it without thousands separators, and put one kind of separator between cells";
        return Error::new(format!("{} is not a plain number", named(word)), fix);
    }
    let is_quotable = word.len() < 20 && clipped(word) == word && !word.contains(['\'', '`']);
    let flag = if is_quotable { format!("--wall '{word}'") } else { "--wall".to_owned() };
    let fix = format!(
        "use a number, `#` for a wall, `.` for floor, or a mark (S, E, G, A, B); \
         if it is a wall, add `{flag}`"
    );
    Error::new(format!("unknown symbol {}", named(word)), fix)
}

/// A word in backticks, or the code of a character that cannot be seen.
pub fn named(word: &str) -> String {
    match (word.chars().next(), clipped(word)) {
        (Some(symbol), shown) if shown != word && word.len() == symbol.len_utf8() => {
            format!("U+{:04X}", u32::from(symbol))
        }
        (_, shown) => format!("`{shown}`"),
    }
}
