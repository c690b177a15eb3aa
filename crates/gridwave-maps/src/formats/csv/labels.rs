//! Telling a table's labels from its cells.
//!
//! Names are plainly labels. Numbers are the hard case: pandas numbers rows and columns from 0, and those can pass for
//! costs. If it writes both kinds it leaves the corner empty, which settles the matter. Otherwise `Edge::reading`
//! decides by the other cells, and what they leave unclear is refused.

use super::table::{Table, counts_up};
use crate::legend::is_cell;
use crate::lines::{Line, is_digits};
use crate::message::{flag, message};
use crate::numbers::number;
use crate::{Cells, Error, Header, Result};

/// Real cells are not expected to count up from 0 for this long, unless they are distances.
const LONG_COUNT: usize = 5;
/// What a column of row numbers is often called.
const INDEX_NAMES: [&str; 7] = ["index", "id", "row", "no", "no.", "번호", "unnamed: 0"];

/// Whether the first row and the first column are labels.
pub fn find(table: &Table) -> Result<(bool, bool)> {
    if let Some(header) = table.options.header {
        return Ok((
            matches!(header, Header::Row | Header::Both),
            matches!(header, Header::Column | Header::Both),
        ));
    }
    let [first, second, ..] = table.rows[..] else { return Ok((false, false)) };
    if has_both_kinds(table, first, second) {
        return Ok((true, true));
    }
    let row = table.is_names(table.filled(first)) || Edge::Top.is_numbering(table)?;
    let left = Edge::Left { under_header: row };
    let is_named = left.rows(table).len() > 1 && left.is_names(table);
    Ok((row, table.width > 1 && (is_named || left.is_numbering(table)?)))
}

/// Whether the top left corner shows that there is a header and an index too.
fn has_both_kinds<'a>(table: &Table<'a>, first: Line<'a>, second: Line<'a>) -> bool {
    let index = Edge::Left { under_header: true };
    let has_index = counts_up(index.fields(table, 0)).is_some() || index.is_names(table);
    let top = table.filled(first);
    let (corner, beside_corner) = (top.clone().next().unwrap_or_default(), top.clone().skip(1));
    let numbered_columns = counts_up(beside_corner.clone()).map_or(0, |(_, length)| length);

    if top.clone().count() + 1 == table.length(second) {
        // Where blanks separate the fields, an empty corner is no field at all.
        let is_numbered = matches!(counts_up(top.clone()), Some((0, _)));
        has_index && (is_numbered || table.rows.len() > 3 && table.is_names(top))
    } else if corner.is_empty() && !table.keeps_empty_cells() {
        // A short count, such as `0,1`, may well be cells, so it takes an index to confirm it.
        table.is_names(beside_corner) || numbered_columns > if has_index { 0 } else { 2 }
    } else {
        let names_the_index = INDEX_NAMES.contains(&corner.to_lowercase().as_str())
            || is_name(table, corner) && numbered_columns > 2;
        table.width > 1 && names_the_index && has_index
    }
}

fn is_name(table: &Table, field: &str) -> bool {
    !field.is_empty() && !is_cell(field, table.options)
}

/// A place where labels may be.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    /// The first row.
    Top,
    /// The first column, without the header's field if there is one.
    Left { under_header: bool },
}

enum Reading {
    Labels,
    Cells,
    Unclear,
}

impl Edge {
    /// Whether its fields number the columns or the rows. Fails if they could as well be cells.
    fn is_numbering(self, table: &Table) -> Result<bool> {
        match self.count(table).map_or(Reading::Cells, |count| self.reading(table, count)) {
            Reading::Labels => Ok(true),
            Reading::Cells => Ok(false),
            Reading::Unclear => Err(self.unclear(table)),
        }
    }

    /// What an edge is that counts up from `first`. The first rule that fits decides.
    fn reading(self, table: &Table, (first, length): (u32, usize)) -> Reading {
        let meaning = table.options.cells;
        let is_written_otherwise = |field: &str| !is_digits(field) && table.number(field).is_some();
        let is_zero_or_one = |field: &str| table.number(field).is_none_or(|it| it == 0.0 || it == 1.0);
        // The 2 in `0,1,2` may be a third kind of cell, but only if the user has given it a meaning.
        let two_is_a_cell =
            meaning.is_some() || table.options.walls.iter().any(|wall| number(wall) == Some(2.0));
        let goes_past_the_cells =
            !matches!(meaning, Some(Cells::Costs | Cells::Tunnels)) && (length > 3 || !two_is_a_cell);
        match (first, length) {
            // `0,1` over `1.0,0.0` or `True,False`.
            (0, _) if self.other_fields(table).all(is_written_otherwise) => Reading::Labels,
            // Nothing writes an index without a header.
            (0, 2) if self != (Self::Left { under_header: false }) => Reading::Unclear,
            (_, ..=2) => Reading::Cells,
            // People and R count from 1, and years from anywhere; but so may ordinary costs.
            (1.., _) if meaning.is_some() => Reading::Unclear,
            (0 | 1, _) if goes_past_the_cells && self.other_fields(table).all(is_zero_or_one) => {
                Reading::Labels
            }
            // Reading them as cells will fail, and ask what the numbers mean.
            _ if meaning.is_none() => Reading::Cells,
            // There is no tunnel of type 8.
            (_, 9..) if meaning == Some(Cells::Tunnels) => Reading::Labels,
            (_, LONG_COUNT..) if !self.could_be_distances(table) => Reading::Labels,
            _ => Reading::Unclear,
        }
    }

    /// If its fields are whole numbers that go up by one, the first of them and how many there are.
    fn count(self, table: &Table) -> Option<(u32, usize)> {
        let mut numbers = self.fields(table, 0).map(|field| field.parse::<u32>().ok());
        let first = numbers.next()??;
        let last =
            numbers.try_fold(first, |last, next| next.filter(|&it| last.checked_add(1) == Some(it)))?;
        Some((first, (last - first) as usize + 1))
    }

    /// Whether the row or column beside it goes 1, 2, 3, give or take 1, as in a map of steps from the corner.
    fn could_be_distances(self, table: &Table) -> bool {
        self.fields(table, 1).zip(1..).all(|(field, steps)| {
            table.number(field).is_some_and(|value| value < 0.0 || (value - f64::from(steps)).abs() <= 1.0)
        })
    }

    fn is_names(self, table: &Table) -> bool {
        self.fields(table, 0).all(|field| is_name(table, field)) && table.is_names(self.fields(table, 0))
    }

    /// The table's rows, from the one in which it starts.
    fn rows<'t, 'a>(self, table: &'t Table<'a>) -> &'t [Line<'a>] {
        &table.rows[usize::from(self == Self::Left { under_header: true })..]
    }

    /// Its own fields at `depth` 0, and at 1 those of the row or column beside it.
    fn fields<'a>(self, table: &Table<'a>, depth: usize) -> impl Iterator<Item = &'a str> + Clone {
        // One of the two is empty.
        let (row, column) = match self {
            Self::Top => (table.rows.get(depth), &[][..]),
            Self::Left { .. } => (None, self.rows(table)),
        };
        let along = row.into_iter().flat_map(|&line| table.filled(line));
        along.chain(column.iter().map(move |&line| table.cells(line).nth(depth).unwrap_or_default()))
    }

    /// The fields that are cells whatever it is.
    fn other_fields<'a>(self, table: &Table<'a>) -> impl Iterator<Item = &'a str> {
        let (down, across) = if self == Self::Top { (1, 0) } else { (0, 1) };
        self.rows(table)[down..].iter().flat_map(move |&line| table.filled(line).skip(across))
    }

    fn unclear(self, table: &Table) -> Error {
        let (name, if_labels, if_cells) = match self {
            Self::Top => ("row", Header::Row, Header::None),
            Self::Left { under_header: false } => ("column", Header::Column, Header::None),
            Self::Left { under_header: true } => ("column", Header::Both, Header::Row),
        };
        let count = self.fields(table, 0).take(3).collect::<Vec<_>>().join(", ");
        let cause = format!("the first {name} counts {count}, so it may be labels or cells");
        let [if_labels, if_cells] = [if_labels, if_cells].map(|header| flag("header", header));
        let line = self.rows(table)[0];
        line.error(
            line.trimmed(),
            cause,
            message!("add ", if_labels, " if it is labels, or ", if_cells, " if it is cells"),
        )
    }
}
