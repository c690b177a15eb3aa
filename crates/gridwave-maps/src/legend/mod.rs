//! What a symbol or a number stands for, in the light of `--cells` and `--wall`.

mod known;

use gridwave::{Cell, Sides};
use known::{SIDES, SYNONYMS};
pub use known::{assumes_floor, is_cell, is_mark, is_wall_symbol};

use crate::elevation::check_height;
use crate::lines::is_digits;
use crate::memory::{push, reserved};
use crate::message::{flag, message, walls};
use crate::numbers::{is_out_of_range, number, shown};
use crate::parsed::{ParsedMap, area};
use crate::symbols::{is_blank, is_one_symbol};
use crate::wording::{clipped, named};
use crate::{Cells, Error, Message, Options, Result};

/// Fills in a [`ParsedMap`], one cell at a time in reading order. Its errors have no place; the reader adds one.
pub struct Legend<'a> {
    map: ParsedMap,
    options: &'a Options,
    /// Those of the user's walls that are numbers.
    wall_numbers: Vec<f64>,
    /// How walls have been written so far, and how floor has.
    spellings: [Spellings; 2],
    /// The first few symbols that are floor only because the user did not name them as walls.
    assumed_floor: Vec<String>,
    /// The first open number that often stands for "nothing here".
    placeholder: Option<f64>,
    /// Which of [`SYNONYMS`] have been seen.
    synonyms: [[bool; 2]; SYNONYMS.len()],
}

#[derive(Clone, Copy, Default)]
struct Spellings {
    as_number: bool,
    as_symbol: bool,
}

impl<'a> Legend<'a> {
    pub fn new(rows: usize, cols: usize, options: &'a Options) -> Result<Self> {
        let len = area(rows, cols)?;
        let mut map = ParsedMap { rows, cols, open: reserved(len)?, ..ParsedMap::default() };
        match options.cells {
            Some(Cells::Costs) => map.costs = reserved(len)?,
            Some(Cells::Tunnels) => (map.sides, map.details.tunnels) = (reserved(len)?, true),
            _ => {}
        }
        Ok(Self {
            map,
            options,
            wall_numbers: options.walls.iter().filter_map(|wall| number(wall)).collect(),
            spellings: Default::default(),
            assumed_floor: Vec::new(),
            placeholder: None,
            synonyms: Default::default(),
        })
    }

    /// The cell that comes next.
    fn next_cell(&self) -> Cell {
        Cell::new(self.map.open.len() / self.map.cols, self.map.open.len() % self.map.cols)
    }

    /// Adds a cell that is written as a number or a symbol.
    pub fn word(&mut self, word: &str) -> Result<()> {
        if let Some(value) = number(word) {
            if word.len() > 1 && is_out_of_range(word, value) {
                let cause = format!(
                    "{} is too {} to hold",
                    named(word),
                    if value == 0.0 { "small" } else { "large" }
                );
                return Err(Error::new(cause, "scale the numbers; a cost of `inf` is a wall"));
            }
            return self.number(value);
        }
        let is_wall = is_wall_symbol(word, self.options);
        let may_have_synonym = if is_wall { self.options.walls.is_empty() } else { is_mark(word) };
        if may_have_synonym {
            for (seen, (pair, _)) in self.synonyms.iter_mut().zip(SYNONYMS) {
                *seen = [seen[0] || word == pair[0], seen[1] || word == pair[1]];
            }
        }
        if is_wall {
            self.add(false, 1.0, Sides::NONE);
            return self.note_spelling(false, |seen| seen.as_symbol = true);
        }
        let cell = self.next_cell();
        match word {
            "" => {
                let fix = message!("fill it in, or make empty cells walls with ", walls(&[""]));
                return Err(Error::new("an empty cell", fix));
            }
            _ if self.options.reads_heights() => {
                let fix = "write a number, or nan for a cell with no height";
                return Err(Error::new(format!("{} is not a height", named(word)), fix));
            }
            _ if self.map.details.tunnels => return Err(not_a_tunnel(&clipped(word))),
            "S" | "A" => push(&mut self.map.details.sources, cell)?,
            "E" | "G" | "B" => push(&mut self.map.details.goals, cell)?,
            "." | " " => self.note_spelling(true, |seen| seen.as_symbol = true)?,
            _ if !assumes_floor(self.options) || !is_one_symbol(word) => return Err(self.unknown(word)),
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
            _ if self.options.reads_heights() => {
                check_height(value)?;
                self.add(!value.is_nan(), value, Sides::ALL);
            }
            _ if value.is_nan() => {
                return Err(Error::new(
                    "NaN is not a number",
                    message!("fill it in, or make it a wall with ", walls(&["nan"])),
                ));
            }
            None if value == 0.0 || value == 1.0 => self.add(true, 1.0, Sides::ALL),
            None => return Err(unexplained(value)),
            Some(Cells::Costs) if value < 0.0 => {
                let fix = message!("use 0 or more, or make it a wall with ", walls(&[&shown(value)]));
                return Err(Error::new(format!("the cost {} is negative", shown(value)), fix));
            }
            Some(Cells::Tunnels) => {
                let sides = SIDES.get(value as usize).filter(|_| value >= 0.0 && value.fract() == 0.0);
                let sides = *sides.ok_or_else(|| not_a_tunnel(&shown(value)))?;
                self.add(sides != Sides::NONE, 1.0, sides);
            }
            Some(cells) => {
                let is_infinite_cost = cells == Cells::Costs && value.is_infinite();
                if !is_infinite_cost
                    && (value < 0.0 || value.is_infinite() || value == f64::from(gridwave::UNREACHED))
                {
                    self.placeholder.get_or_insert(value);
                }
                self.add(true, value, Sides::ALL);
            }
        }
        self.note_spelling(!is_wall, |seen| seen.as_number = true)
    }

    /// [`Legend::number`] for a file with no lines: its errors name the cell.
    #[inline]
    pub fn number_in_array(&mut self, value: f64) -> Result<()> {
        self.number(value).map_err(|error| error.within(format_args!("cell {}", self.next_cell())))
    }

    /// Adds a cell that has no value, and so is a wall.
    pub fn no_data(&mut self) {
        self.add(false, f64::INFINITY, Sides::NONE);
    }

    /// The map, with the reader's notes before the legend's own.
    pub fn finish(self, notes: impl IntoIterator<Item: Into<Message>>) -> ParsedMap {
        let mut map = self.map;
        notes.into_iter().for_each(|note| map.note(note));
        if !self.assumed_floor.is_empty() {
            let symbols: Vec<_> =
                self.assumed_floor.iter().map(|word| format!("`{}`", clipped(word))).collect();
            map.note(message!(
                format!("read {} as floor; name every wall with ", symbols.join(", ")),
                flag("wall", "")
            ));
        }
        for (seen, ([one, other], meaning)) in self.synonyms.into_iter().zip(SYNONYMS) {
            if seen == [true, true] {
                let note = message!(format!("read both `{one}` and `{other}` as {meaning}"));
                map.note(if one == "#" {
                    message!(note, "; if `*` is floor, add ", walls(&["#"]))
                } else {
                    note
                });
            }
        }
        if let Some(value) = self.placeholder.map(shown) {
            map.note(message!(format!("read {value} as open; if it is a wall, add "), walls(&[&value])));
        }
        if !self.options.walls.is_empty() && !map.open.contains(&false) {
            map.note(message!("no cell is one of the walls named with ", flag("wall", "")));
        }
        map
    }

    #[inline]
    fn add(&mut self, open: bool, cost: f64, sides: Sides) {
        self.map.open.push(open);
        match self.options.cells {
            Some(Cells::Costs) => self.map.costs.push(cost),
            Some(Cells::Tunnels) => self.map.sides.push(sides),
            _ => {}
        }
    }

    /// Fails once walls, or floor, have been written in both ways. Beside `#`, a 0 is as likely to be floor as another
    /// wall; and beside `.`, a 1 may well be a wall.
    #[inline]
    fn note_spelling(&mut self, is_open: bool, note: impl Fn(&mut Spellings)) -> Result<()> {
        let seen = &mut self.spellings[usize::from(is_open)];
        note(seen);
        if !(seen.as_number && seen.as_symbol)
            || self.options.cells.is_some()
            || !self.options.walls.is_empty()
        {
            return Ok(());
        }
        Err(Error::new(
            "the map mixes symbols and numbers, so it is unclear which are walls",
            message!(
                "name each wall with ",
                flag("wall", ""),
                ", or add ",
                flag("cells", Cells::Costs),
                " if the numbers are costs"
            ),
        ))
    }

    /// The error for a word that stands for nothing. It may be a wall, floor, or a place such as a player's.
    #[cold]
    fn unknown(&self, word: &str) -> Error {
        let mut groups = word.split(|symbol| matches!(symbol, ',' | '.' | '\'') || is_blank(symbol));
        if word == "\t" {
            return Error::new("a tab (U+0009) has no fixed width", "replace it with spaces or `.`");
        }
        if (word.len() > 4 || word.contains(is_blank)) && groups.all(is_digits) {
            let fix = "write it without thousands separators, and put one kind of separator between cells";
            return Error::new(format!("{} is not a plain number", named(word)), fix);
        }
        let error = Error::new(
            format!("unknown symbol {}", named(word)),
            "use a number, `#` for a wall, `.` for floor, or a mark (S, E, G, A, B)",
        );
        let is_quotable =
            |word: &str| word.len() < 30 && clipped(word) == word && !word.contains(['\'', '`']);
        // Naming a wall replaces the others, so the advice must name them too.
        let mut known: Vec<&str> = self.options.walls.iter().map(String::as_str).collect();
        let has_costs = self.options.cells == Some(Cells::Costs);
        if known.is_empty() && !has_costs && self.spellings.iter().any(|seen| seen.as_number) {
            known.push("0");
        }
        let [has_hashes, has_stars] = self.synonyms[0];
        known.push(if has_stars && !has_hashes { "*" } else { "#" });
        if !is_quotable(word) || !known.iter().all(|wall| is_quotable(wall)) {
            return error.or(message!("or name every wall with ", flag("wall", "")));
        }
        let error = error.or(message!("if it is a wall, add ", walls(&[&[word], &known[..]].concat())));
        if has_costs || !is_one_symbol(word) {
            return error;
        }
        let place =
            format!("if it is floor, or marks the cell {} to start or end on, add ", self.next_cell());
        error.or(message!(place, walls(&known), ", which makes every other symbol floor"))
    }
}

#[cold]
fn unexplained(value: f64) -> Error {
    let value = shown(value);
    let fix = message!(
        "add ",
        flag("cells", Cells::Costs),
        " (the cost of entering), ",
        flag("cells", Cells::Tunnels),
        " (types 0 to 7) or ",
        flag("cells", Cells::Plain),
        format!(" (all but 0 are open); if {value} is a wall, add "),
        walls(&[&value]),
    );
    Error::new(format!("{value} is neither 0 nor 1, so it is unclear what the numbers mean"), fix)
}

fn not_a_tunnel(word: &str) -> Error {
    let fix = message!("use 0 to 7, or leave out ", flag("cells", Cells::Tunnels));
    Error::new(format!("`{word}` is not a tunnel type"), fix)
}
