//! Tables as spreadsheets and pandas save them, with commas, semicolons, tabs or spaces.
//!
//! `split` finds the separator, and `table` the fields. Then `titles` and `labels` take off what is not cells, and `drawn`
//! puts back the empty rows and columns that are a maze's floor.

mod drawn;
mod labels;
mod split;
mod table;
mod titles;

pub use split::is_table;
use table::{Table, with_decimal_comma};

use crate::legend::Legend;
use crate::lines::{commonest, is_digits, states_size};
use crate::message::{flag, message, walls};
use crate::parsed::ParsedMap;
use crate::wording::counted;
use crate::{Error, Format, Header, Message, Options, Result};

pub fn parse(text: &str, options: &Options) -> Result<ParsedMap> {
    let mut table = Table::new(text, options)?;
    let mut notes = titles::remove(&mut table)?;
    let has_titles = !notes.is_empty();
    table.drop_margin();

    let (has_header, has_index) = labels::find(&table)?;
    let mut labelled_columns = 0;
    if has_header && !table.rows.is_empty() {
        labelled_columns = table.length(table.rows[0]);
        notes.push(table.rows.remove(0).skipped("a header row").into());
    }
    if has_index {
        notes.push("skipped the first column, an index".into());
    }
    if options.header.is_none() && (has_header || has_index) {
        notes.push(message!("to read labels as cells, add ", flag("header", Header::None)));
    }
    if table.rows.is_empty() {
        return Err(Error::new("the file has no rows of cells", "give a map"));
    }

    let skip = usize::from(has_index);
    let drawn_width = drawn::keep_floor(&mut table, skip, has_titles || has_header || has_index)?;
    let width =
        drawn_width.or_else(|| commonest(table.rows.iter().map(|&line| table.length(line)))).unwrap_or(0);
    // An empty column that has a label is not padding.
    let width = if table.cells(table.rows[0]).count() >= labelled_columns {
        width.max(labelled_columns)
    } else {
        width
    };
    note_padding(&table, width, &mut notes);
    if drawn_width.is_some()
        && table.rows.iter().any(|&line| table.cells(line).take(width).any(str::is_empty))
    {
        let size = format!("{} x {}", table.rows.len(), width - skip);
        notes.push(format!("read the empty cells as floor, which makes the map {size}").into());
    }
    notes.extend(note_on_digits(&table));
    table.rows.iter().try_for_each(|&line| table.check_length(line, width))?;
    if options.header.is_none() && !has_header {
        check_for_size(&table, width)?;
    }
    if options.header != Some(Header::None) {
        check_for_comment(&table)?;
    }

    let has_decimal_commas =
        table.rows.iter().any(|&line| table.cells(line).any(|field| with_decimal_comma(field).is_some()));
    let mut legend = Legend::new(table.rows.len(), width.saturating_sub(skip), options)?;
    for &line in &table.rows {
        for field in table.cells(line).take(width).skip(skip) {
            let added = if has_decimal_commas {
                table.add_with_commas(field, &mut legend)
            } else {
                legend.word(if drawn_width.is_some() && field.is_empty() { " " } else { field })
            };
            added.map_err(|error| {
                let is_corner = field.is_empty()
                    && !(has_header || has_index)
                    && line.number == table.rows[0].number
                    && table.cells(line).next() == Some("");
                let hint =
                    message!("if the first row and column are labels, add ", flag("header", Header::Both));
                line.mark(field, if is_corner { error.or(hint) } else { error })
            })?;
        }
    }
    Ok(legend.finish(notes))
}

/// Says which empty rows and columns are not part of the map.
fn note_padding(table: &Table, width: usize, notes: &mut Vec<Message>) {
    notes.extend(table.empty_rows.first().map(|line| line.skipped("an empty row, and any others").into()));
    if table.margin > 0 {
        notes.push(format!("skipped {} on the left", counted(table.margin, "empty column")).into());
    }
    if table.rows.iter().all(|&line| table.cells(line).count() > width) {
        notes.push("skipped the empty cells at the end of every row".into());
    }
}

/// What to say of one column of numbers that are all equally long, since it looks like rows of digits.
fn note_on_digits(table: &Table) -> Option<Message> {
    let lengths = || table.rows.iter().map(|line| line.trimmed().len());
    let may_be_digits = table.rows.iter().all(|line| is_digits(line.trimmed()))
        && lengths().min() == lengths().max()
        && lengths().min() > Some(1);
    let note = "read one number a line; if each digit is a cell, add ";
    (may_be_digits && table.options.format.is_none()).then(|| message!(note, flag("format", Format::Text)))
}

/// Refuses a first row that starts with the size of the rest, as `N M K` does above three columns.
fn check_for_size(table: &Table, width: usize) -> Result<()> {
    let first = table.rows[0];
    if width < 2 || !states_size(table.cells(first).take(2), table.rows.len() - 1, width) {
        return Ok(());
    }
    let cause = "this line starts with the size of the rows below it, so it may be a header";
    let fix = message!(
        "add ",
        flag("header", Header::Row),
        " if it is, or ",
        flag("header", Header::None),
        " if it is cells"
    );
    Err(first.error(first.trimmed(), cause, fix))
}

/// Refuses a row that starts with `#` in a table of numbers that has `#` nowhere else: it may be a comment.
fn check_for_comment(table: &Table) -> Result<()> {
    let Some(line) = table.rows.iter().find(|&&line| table.starts_as_comment(line)) else { return Ok(()) };
    let has_other_walls = table.rows.iter().any(|&line| table.cells(line).skip(1).any(|field| field == "#"));
    let has_numbers = |&line| table.cells(line).next().is_some_and(|field| field.split('.').any(is_digits));
    if has_other_walls || !table.rows.iter().any(has_numbers) {
        return Ok(());
    }
    let fix = message!("remove it if it is a comment, or add ", walls(&["#"]), " if `#` is a wall");
    Err(line.error(line.trimmed(), "this line may be a comment or a row of cells", fix))
}
