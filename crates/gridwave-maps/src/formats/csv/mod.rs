//! Tables as spreadsheets and pandas save them, with commas, semicolons, tabs or spaces.

mod labels;
mod split;

use split::Separator;
pub use split::is_table;

use crate::error::{clipped, counted};
use crate::legend::{Legend, assumes_floor, is_cell, is_mark, is_wall_symbol, number};
use crate::lines::{Line, Lines, commonest, is_digits, states_size};
use crate::plan::{Plan, push};
use crate::{Error, Options, Result};

pub fn plan(text: &str, options: &Options) -> Result<Plan> {
    let mut notes = Vec::new();
    let mut table = Table::new(text, options, &mut notes)?;
    let first = table.rows.first().copied();
    table.drop_titles(&mut notes);
    if let (Some(line), []) = (first, &table.rows[..]) {
        let fix = "give rows of numbers, with one kind of separator between them";
        return Err(line.error(line.trimmed(), "the file has no rows of cells", fix));
    }
    table.drop_empty_columns(&mut notes);
    let (has_header, has_index) = labels::find(&table, &mut notes)?;
    let mut labelled = 0;
    if has_header && !table.rows.is_empty() {
        labelled = table.length(table.rows[0]);
        notes.push(table.rows.remove(0).skipped("a header row"));
    }
    if has_index {
        notes.push("skipped the first column, an index".to_owned());
    }
    if options.header.is_none() && (has_header || has_index) {
        notes.push("to read labels as cells, add `--header none`".to_owned());
    }
    if table.rows.is_empty() {
        return Err(Error::new("the file has no rows of cells", "give a map"));
    }

    let skip = usize::from(has_index);
    let is_drawn = table.is_drawn(skip);
    let lengths = table.rows.iter().map(|&line| table.length(line));
    let width = if is_drawn { lengths.max() } else { commonest(lengths) }.unwrap_or(0);
    if is_drawn {
        notes.push("read the empty cells as floor".to_owned());
    }
    // An empty column that has a label is not padding.
    let width = if table.cells(table.rows[0]).count() >= labelled { width.max(labelled) } else { width };
    table.rows.iter().try_for_each(|&line| table.check_length(line, width))?;
    let has_decimal_commas =
        table.rows.iter().any(|&line| table.cells(line).any(|field| with_decimal_comma(field).is_some()));
    let mut legend = Legend::new(table.rows.len(), width.saturating_sub(skip), options)?;
    for &line in &table.rows {
        for field in table.cells(line).take(width).skip(skip) {
            let added = if has_decimal_commas {
                table.add_with_commas(field, &mut legend)
            } else {
                legend.word(if is_drawn && field.is_empty() { " " } else { field })
            };
            added.map_err(|error| {
                let is_corner = field.is_empty()
                    && !(has_header || has_index)
                    && line.number == table.rows[0].number
                    && table.cells(line).next() == Some("");
                let hint = "if the first row and column are labels, add `--header both`";
                line.mark(field, if is_corner { error.or(hint) } else { error })
            })?;
        }
    }
    Ok(legend.finish(notes))
}

/// The lines of a table. They are split again for each look at them, which takes no memory.
struct Table<'a> {
    options: &'a Options,
    separator: Separator,
    rows: Vec<Line<'a>>,
    /// How many empty columns come before the first cell.
    margin: usize,
    /// How many cells most rows have.
    width: usize,
}

impl<'a> Table<'a> {
    fn new(text: &'a str, options: &'a Options, notes: &mut Vec<String>) -> Result<Self> {
        let lines = Lines::new(text);
        let mut table =
            Self { options, separator: Separator::of(&lines), rows: Vec::new(), margin: 0, width: 0 };
        let mut empty = None;
        for line in lines.filled() {
            if table.length(line) > 0 {
                push(&mut table.rows, line)?;
            } else {
                empty.get_or_insert(line);
            }
        }
        notes.extend(empty.map(|line| line.skipped("an empty row, and any others")));
        let lengths = |prose: bool| {
            table.rows.iter().filter(move |line| prose || !line.is_prose()).map(|&line| table.length(line))
        };
        table.width = commonest(lengths(false)).or_else(|| commonest(lengths(true))).unwrap_or(0);
        Ok(table)
    }

    fn cells(&self, line: Line<'a>) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.separator.fields(line).skip(self.margin)
    }

    fn keeps_empty_cells(&self) -> bool {
        self.options.walls.iter().any(String::is_empty)
    }

    /// The number of cells, without the empty ones that a spreadsheet pads a row with.
    fn length(&self, line: Line<'a>) -> usize {
        let keeps_empty = self.keeps_empty_cells();
        self.cells(line)
            .zip(1..)
            .filter(|(field, _)| keeps_empty || !field.is_empty())
            .last()
            .map_or(0, |(_, count)| count)
    }

    /// A line's cells, up to its [length](Table::length).
    fn filled(&self, line: Line<'a>) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.cells(line).take(self.length(line))
    }

    fn number(&self, field: &str) -> Option<f64> {
        number(field).or_else(|| with_decimal_comma(field))
    }

    fn is_value(&self, field: &str) -> bool {
        is_cell(field, self.options) || self.number(field).is_some()
    }

    /// Whether fields are the names of columns or rows. `A` and `B` may be, though they are marks too.
    fn is_names<'b>(&self, fields: impl Iterator<Item = &'b str> + Clone) -> bool {
        let may_be_floor = |field: &str| assumes_floor(self.options) && field.chars().count() == 1;
        let mut neighbours = fields.clone().zip(fields.clone().skip(1));
        if self.rows.len() > 1 && fields.clone().eq(["A", "B"]) {
            return true;
        }
        fields.clone().all(|field| !self.is_value(field) || is_mark(field))
            && fields.clone().any(|field| !field.is_empty() && !self.is_value(field) && !may_be_floor(field))
            && neighbours.all(|(one, next)| one != next)
    }

    /// Whether the table, past its first `skip` columns, is a maze drawn in a spreadsheet: wall symbols and
    /// marks, with the floor left empty. Not if a row has been skipped, since it may have been floor.
    fn is_drawn(&self, skip: usize) -> bool {
        let fields = || self.rows.iter().flat_map(|&line| self.filled(line).skip(skip));
        let is_wall = |field| is_wall_symbol(field, self.options) && number(field).is_none();
        self.options.cells.is_none()
            && !self.keeps_empty_cells()
            && fields().all(|field| field.is_empty() || is_mark(field) || is_wall(field))
            && fields().any(is_wall)
            && fields().any(str::is_empty)
            && self.rows.windows(2).all(|pair| pair[0].number + 1 == pair[1].number)
    }

    /// Whether a line is mostly words, and has another width than the table.
    fn is_text(&self, line: Line<'a>) -> bool {
        let fields = || self.cells(line).filter(|field| !field.is_empty());
        let values = fields().filter(|field| self.is_value(field)).count();
        let is_wordy = values == 0 || line.is_prose() && 2 * values <= fields().count();
        line.is_fence() || is_wordy && self.length(line) != self.width
    }

    /// Drops the text above and below the table, but not a header.
    fn drop_titles(&mut self, notes: &mut Vec<String>) {
        let is_names = |line| self.is_names(self.filled(line));
        let mut above = self.rows.iter().take_while(|&&line| self.is_text(line) || is_names(line)).count();
        let end =
            self.rows.len() - self.rows[above..].iter().rev().take_while(|&&line| self.is_text(line)).count();
        if let Some(&next) = self.rows[..end].get(above) {
            let is_size = states_size(self.filled(next), end - above - 1, self.width);
            // A header has a name for each column, or for each but the index.
            let widths = self.width - usize::from(self.width > 2)..=self.cells(next).count().max(self.width);
            let is_header = |line| is_names(line) && !line.is_fence() && widths.contains(&self.length(line));
            if is_size && self.length(next) != self.width {
                above += 1;
            } else if above > 0 && !labels::is_numbered(self, next) && is_header(self.rows[above - 1]) {
                above -= 1;
            }
        }
        notes.extend(self.rows[..above].iter().map(|line| line.skipped("a title")));
        notes.extend(self.rows.get(end).map(|line| line.skipped_rest()));
        self.rows.truncate(end);
        self.rows.drain(..above);
    }

    fn drop_empty_columns(&mut self, notes: &mut Vec<String>) {
        let margins =
            self.rows.iter().map(|&line| self.cells(line).take_while(|field| field.is_empty()).count());
        let margin = margins.min().filter(|_| !self.keeps_empty_cells()).unwrap_or(0);
        if margin > 0 {
            notes.push(format!("skipped {} on the left", counted(margin, "empty column")));
        }
        if !self.rows.is_empty() && self.rows.iter().all(|&line| self.cells(line).count() > self.length(line))
        {
            notes.push("skipped the empty cells at the end of every row".to_owned());
        }
        (self.margin, self.width) = (margin, self.width.saturating_sub(margin));
    }

    /// A row may end in empty cells. They are reported when they are read.
    fn check_length(&self, line: Line<'a>, width: usize) -> Result<()> {
        let found = self.length(line);
        if found <= width && self.cells(line).count() >= width {
            return Ok(());
        }
        let cause = format!("the row has {}, but others have {width}", counted(found, "cell"));
        let place = self.cells(line).nth(width).unwrap_or(line.end());
        Err(line.error(place, cause, "make every row the same length"))
    }

    /// Adds a cell of a table in which some numbers have a comma.
    fn add_with_commas(&self, field: &str, legend: &mut Legend) -> Result<()> {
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
            Some(value) => legend.number(value),
            None => legend.word(field),
        }
    }
}

fn with_decimal_comma(field: &str) -> Option<f64> {
    field.contains(',').then(|| number(&field.replacen(',', ".", 1)))?
}
