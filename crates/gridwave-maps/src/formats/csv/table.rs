//! A table's lines, and the fields in them.

use super::split::Separator;
use crate::legend::{Legend, assumes_floor, is_cell, is_mark};
use crate::lines::{Line, Lines, commonest, is_digits};
use crate::memory::push;
use crate::numbers::number;
use crate::symbols::is_one_symbol;
use crate::wording::{clipped, counted};
use crate::{Error, Options, Result};

/// The lines of a table. They are split again for each look at them, which takes no memory.
pub struct Table<'a> {
    pub options: &'a Options,
    pub separator: Separator,
    pub rows: Vec<Line<'a>>,
    /// The lines that have separators and nothing else.
    pub empty_rows: Vec<Line<'a>>,
    /// How many empty columns come before the first cell.
    pub margin: usize,
    /// How many cells most rows have.
    pub width: usize,
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str, options: &'a Options) -> Result<Self> {
        let lines = Lines::new(text);
        let mut table = Self {
            options,
            separator: Separator::of(&lines),
            rows: Vec::new(),
            empty_rows: Vec::new(),
            margin: 0,
            width: 0,
        };
        // Between tabs, a row of empty cells looks like a blank line.
        let has_tabs = table.separator == Separator::Symbol('\t');
        for line in lines.filter(|line| !line.is_blank() || has_tabs && line.text.contains('\t')) {
            let has_cells = !line.is_blank() && table.length(line) > 0;
            push(if has_cells { &mut table.rows } else { &mut table.empty_rows }, line)?;
        }
        let lengths = |prose: bool| {
            table.rows.iter().filter(move |line| prose || !line.is_prose()).map(|&line| table.length(line))
        };
        table.width = commonest(lengths(false)).or_else(|| commonest(lengths(true))).unwrap_or(0);
        Ok(table)
    }

    /// Leaves out the columns on the left that are empty in every row.
    pub fn drop_margin(&mut self) {
        let margins = self.rows.iter().map(|&line| self.cells(line).take_while(|it| it.is_empty()).count());
        self.margin = margins.min().filter(|_| !self.keeps_empty_cells()).unwrap_or(0);
        self.width = self.width.saturating_sub(self.margin);
    }

    /// A line's fields after the margin.
    pub fn cells(&self, line: Line<'a>) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.separator.fields(line).skip(self.margin)
    }

    /// Whether an empty field is a cell, since the user has named it as a wall.
    pub fn keeps_empty_cells(&self) -> bool {
        self.options.walls.iter().any(String::is_empty)
    }

    /// The number of cells, without the empty ones that a spreadsheet pads a row with.
    pub fn length(&self, line: Line<'a>) -> usize {
        let keeps_empty = self.keeps_empty_cells();
        self.cells(line)
            .zip(1..)
            .filter(|(field, _)| keeps_empty || !field.is_empty())
            .last()
            .map_or(0, |(_, count)| count)
    }

    /// A line's cells, up to its [length](Table::length).
    pub fn filled(&self, line: Line<'a>) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.cells(line).take(self.length(line))
    }

    pub fn number(&self, field: &str) -> Option<f64> {
        number(field).or_else(|| with_decimal_comma(field))
    }

    pub fn is_value(&self, field: &str) -> bool {
        is_cell(field, self.options) || self.number(field).is_some()
    }

    /// Whether fields are the names of columns or rows. `A` and `B` may be, though they are marks too.
    pub fn is_names<'b>(&self, fields: impl Iterator<Item = &'b str> + Clone) -> bool {
        let may_be_floor = |field: &str| assumes_floor(self.options) && is_one_symbol(field);
        let mut neighbours = fields.clone().zip(fields.clone().skip(1));
        if self.rows.len() > 1 && fields.clone().eq(["A", "B"]) {
            return true;
        }
        fields.clone().all(|field| !self.is_value(field) || is_mark(field))
            && fields.clone().any(|field| !field.is_empty() && !self.is_value(field) && !may_be_floor(field))
            && neighbours.all(|(one, next)| one != next)
    }

    /// Whether a line starts with `#` and a space, as a comment does, and the user has not said that `#` is a wall.
    pub fn starts_as_comment(&self, line: Line<'a>) -> bool {
        line.words().next() == Some("#") && !self.options.walls.iter().any(|wall| wall == "#")
    }

    /// A row may end in empty cells. They are reported when they are read.
    pub fn check_length(&self, line: Line<'a>, width: usize) -> Result<()> {
        let found = self.length(line);
        if found <= width && self.cells(line).count() >= width {
            return Ok(());
        }
        let cause = format!("the row has {}, but others have {width}", counted(found, "cell"));
        let place = self.cells(line).nth(width).unwrap_or(line.end());
        Err(line.error(place, cause, "make every row the same length"))
    }

    /// Adds a cell of a table in which some numbers have a comma.
    pub fn add_with_commas(&self, field: &str, legend: &mut Legend) -> Result<()> {
        // With semicolons, a point may group thousands. Otherwise, a comma may.
        let grouping = if self.separator == Separator::Symbol(';') { '.' } else { ',' };
        if let Some((high, low)) = field.split_once(grouping)
            && matches!(high.parse(), Ok(1..1000))
            && is_digits(low)
            && low.len() == 3
        {
            let cause = format!("`{}` may be {high}{low} or a little over {high}", clipped(field));
            return Err(Error::new(
                cause,
                "save the table without thousands separators, and with decimal points",
            ));
        }
        match with_decimal_comma(field) {
            Some(_) => legend.word(&field.replacen(',', ".", 1)),
            None => legend.word(field),
        }
    }
}

pub fn with_decimal_comma(field: &str) -> Option<f64> {
    field.contains(',').then(|| number(&field.replacen(',', ".", 1)))?
}

/// If the words count up by one from 0 or 1, the first of them and how many there are.
pub fn counts_up<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    let from = number(words.next()?).filter(|&from| from == 0.0 || from == 1.0)? as usize;
    let end = words.try_fold(from + 1, |next, word| (number(word)? == next as f64).then_some(next + 1))?;
    Some((from, end - from))
}
