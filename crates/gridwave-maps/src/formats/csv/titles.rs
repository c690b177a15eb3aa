//! The text above and below a table.

use super::table::{Table, counts_up};
use crate::lines::{Line, states_size};
use crate::{Message, Result};

/// Takes that text out of a table's rows, but not a header. Returns the notes that say so.
pub fn remove(table: &mut Table) -> Result<Vec<Message>> {
    let rows = &table.rows;
    let is_names = |line| table.is_names(table.filled(line));
    let mut above = rows.iter().take_while(|&&line| is_text(table, line) || is_names(line)).count();
    let end = rows.len() - rows[above..].iter().rev().take_while(|&&line| is_text(table, line)).count();
    if let Some(&next) = rows[..end].get(above) {
        let is_size = states_size(table.filled(next), end - above - 1, table.width);
        // A header has a name for each column, or for each but the index.
        let widths = table.width - usize::from(table.width > 2)..=table.cells(next).count().max(table.width);
        let is_header = |line| is_names(line) && !line.is_fence() && widths.contains(&table.length(line));
        if is_size && table.length(next) != table.width {
            above += 1;
        } else if above > 0 && !is_numbered(table, next) && is_header(rows[above - 1]) {
            above -= 1;
        }
    }
    if let Some(first) = rows.first().filter(|_| above == end) {
        let fix = "give rows of numbers, with one kind of separator between them";
        return Err(first.error(first.trimmed(), "the file has no rows of cells", fix));
    }
    let titles = rows[..above].iter().map(|line| line.skipped("a title"));
    let notes = titles.chain(rows.get(end).map(|line| line.skipped_rest())).map(Message::from).collect();
    table.rows.truncate(end);
    table.rows.drain(..above);
    Ok(notes)
}

/// Whether a line is a comment, or is mostly words and has another width than the table.
fn is_text<'a>(table: &Table<'a>, line: Line<'a>) -> bool {
    let fields = || table.cells(line).filter(|field| !field.is_empty());
    let values = fields().filter(|field| table.is_value(field)).count();
    let is_wordy = values == 0 || line.is_prose() && 2 * values <= fields().count();
    // A whole row with a remark after it is a faulty row.
    let has_row =
        table.width > 1 && table.cells(line).take_while(|field| table.is_value(field)).count() == table.width;
    let is_comment = table.starts_as_comment(line) && line.is_prose();
    line.is_fence() || !has_row && (is_comment || is_wordy && table.length(line) != table.width)
}

/// Whether a line is an empty corner and the columns' numbers.
fn is_numbered<'a>(table: &Table<'a>, line: Line<'a>) -> bool {
    table.cells(line).next() == Some("") && counts_up(table.filled(line).skip(1)).is_some()
}
