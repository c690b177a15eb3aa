//! Reading a table's history as the writes of a search.
//!
//! A table is *blank* when it holds the map, or one value in all open cells but the sources. Its search is what follows
//! the last blank that has one: it must begin at a source or beside one, and write to the grid alone.

use std::collections::BTreeSet;

use serde_json::Value;

use super::layout::Layout;
use super::recording::{Content, History, Index};
use super::right::RightSearch;
use crate::case::Case;

pub(super) struct Write<'a> {
    pub index: &'a Index,
    pub cell: usize,
    pub value: &'a Value,
    pub line: usize,
    /// Whether it puts back what the entry held before the search.
    pub unmarks: bool,
}

pub(super) struct SearchTable<'a> {
    pub name: &'a str,
    pub is_keyed: bool,
    pub layout: Layout,
    pub right: &'a RightSearch,
    blank: &'a Content,
    /// There is at least one.
    pub writes: Vec<Write<'a>>,
    /// How many of them are to a wall, or to a cell to which no move leads from an earlier one.
    pub misfit: usize,
}

impl<'a> SearchTable<'a> {
    /// Reads it in the layout that fits best. `of_map` are the layouts in which the program holds its map.
    pub fn read(history: &'a History, right: &'a RightSearch, of_map: &[Layout]) -> Option<Self> {
        let is_known = |layout: &Layout| of_map.iter().any(|map| map.is_like(*layout));
        // A program that indexes its map by row and column may still write a cell as (x, y).
        let layouts = Layout::all(&right.case)
            .into_iter()
            .filter(|it| of_map.is_empty() || history.is_keyed || is_known(it));
        let best = layouts
            .filter_map(|layout| Self::in_layout(history, right, layout))
            .min_by_key(|table| table.misfit)?;
        // A misfit is the program's only if its map shows that this is its layout.
        (best.misfit == 0 || is_known(&best.layout)).then_some(best)
    }

    fn in_layout(history: &'a History, right: &'a RightSearch, layout: Layout) -> Option<Self> {
        let (case, versions) = (&right.case, &history.versions);
        // What the cells other than the sources hold, in each version that is blank.
        let blanks: Vec<_> =
            versions.iter().map(|(_, content)| blank_cells(history, content, layout, right)).collect();
        let is_first_such = |&at: &usize| blanks[at].is_some() && !blanks[..at].contains(&blanks[at]);
        let mut beginnings = (0..versions.len()).rev().filter(is_first_such);
        let table = beginnings.find_map(|begin| Self::since(history, right, layout, begin))?;
        // To read the map into an empty table, or to fill it, is no search.
        let is_filled = blanks.last()?.is_some() && table.writes.iter().all(|write| !write.unmarks);
        let began_as_map = spells_map(table.blank, layout, case);
        let has_levels = table.offset().is_some() && !spells_map(&versions.last()?.1, layout, case);
        (!is_filled || began_as_map || has_levels || history.is_keyed).then_some(table)
    }

    fn since(history: &'a History, right: &'a RightSearch, layout: Layout, begin: usize) -> Option<Self> {
        let (case, blank) = (&right.case, &history.versions[begin].1);
        let mut writes = Vec::new();
        for pair in history.versions[begin..].windows(2) {
            let ((_, old), (line, new)) = (&pair[0], &pair[1]);
            if !history.is_keyed && !old.keys().eq(new.keys()) {
                return None;
            }
            let removed =
                old.keys().filter(|index| !new.contains_key(*index)).map(|index| (index, &Value::Null));
            for (index, value) in
                new.iter().filter(|&(index, value)| old.get(index) != Some(value)).chain(removed)
            {
                // A table that is larger than the grid is still being filled when the grid's part is blank.
                let is_filling = writes.is_empty() && blank.values().next() == Some(value);
                if is_filling && layout.cell(case, index).is_none() {
                    continue;
                }
                let unmarks = value == blank.get(index).unwrap_or(&Value::Null);
                writes.push(Write { index, cell: layout.cell(case, index)?, value, line: *line, unmarks });
            }
        }
        let first = writes.first()?.cell;
        // Fire or water may begin beside the start.
        let is_beside =
            case.rules.hazard.is_none() && right.sources.iter().any(|it| right.entrances[first].contains(it));
        if !right.counts_regions() && !right.sources.contains(&first) && !is_beside {
            return None;
        }
        let mut seen: BTreeSet<usize> = right.sources.iter().copied().collect();
        let is_misfit = |write: &&Write| {
            let entrances = &right.entrances[write.cell];
            let has_way_in =
                if right.counts_regions() { case.is_open(write.cell) } else { !entrances.is_disjoint(&seen) };
            seen.insert(write.cell) && !has_way_in
        };
        let misfit = writes.iter().filter(is_misfit).count();
        // A set or a dictionary may be made with its sources in it.
        let given = blank.iter().filter(|_| history.is_keyed).map(|(index, value)| {
            let cell = layout.cell(case, index).filter(|cell| right.sources.contains(cell))?;
            Some(Write { index, cell, value, line: history.versions[begin].0, unmarks: false })
        });
        writes.splice(..0, given.collect::<Option<Vec<_>>>().unwrap_or_default());
        Some(Self { name: &history.name, is_keyed: history.is_keyed, layout, right, blank, writes, misfit })
    }

    /// Each cell's last mark: the least, if it has an entry for each state.
    pub fn last_writes(&self) -> Vec<Option<usize>> {
        let mut last: Vec<Option<usize>> = vec![None; self.right.case.tiles.len()];
        for (at, write) in self.writes.iter().enumerate().filter(|(_, write)| !write.unmarks) {
            let stands = |&known: &usize| {
                self.writes[known].index != write.index
                    && self.writes[known].value.as_i64() <= write.value.as_i64()
            };
            last[write.cell] = last[write.cell].filter(stands).or(Some(at));
        }
        last
    }

    /// What a cell held before the search.
    pub fn blank_value(&self, cell: usize) -> Value {
        self.layout.by_cell(&self.right.case, self.blank)[cell]
            .first()
            .map_or(Value::Null, |&value| value.clone())
    }

    /// What it adds to each distance, if it holds distances: numbers that differ, and that count from what the source
    /// is given or else from 0 or 1. One value in every cell is a mark.
    pub fn offset(&self) -> Option<i64> {
        let (right, first) = (self.right, &self.writes[0]);
        let marks = || self.writes.iter().filter(|write| !write.unmarks);
        let numbers: BTreeSet<i64> = marks().map(|write| write.value.as_i64()).collect::<Option<_>>()?;
        if right.counts_regions() || numbers.len() < 2 {
            return None;
        }
        let source = *right.sources.first()?;
        let given = right.sources.contains(&first.cell).then(|| first.value.clone());
        let own = given.clone().unwrap_or_else(|| self.blank_value(source)).as_i64();
        let offsets = own.zip(right.distances[source]).and_then(|(own, right)| own.checked_sub(right));
        let offsets = offsets.into_iter().chain([0, 1].into_iter().filter(|_| given.is_none()));
        let agreeing = |offset: &i64| {
            marks().filter(|it| it.value.as_i64() == right.distances[it.cell].map(|it| it + offset)).count()
        };
        // Of two that agree as well, it is the source's own.
        offsets.filter(|offset| offset.unsigned_abs() < 1 << 20).rev().max_by_key(agreeing)
    }
}

/// The entries of the cells other than the sources, if the table is blank.
fn blank_cells<'a>(
    history: &History,
    content: &'a Content,
    layout: Layout,
    right: &RightSearch,
) -> Option<Vec<Vec<&'a Value>>> {
    let (case, mut cells) = (&right.case, layout.by_cell(&right.case, content));
    if !history.is_keyed && cells.iter().any(Vec::is_empty) {
        return None;
    }
    let others = || (0..case.tiles.len()).filter(|cell| !right.sources.contains(cell));
    let is_even = |is_open: bool| {
        let mut kind = others().filter(|&cell| case.is_open(cell) == is_open).map(|cell| &cells[cell]);
        kind.next().is_none_or(|first| first.iter().all(|it| *it == first[0]) && kind.all(|it| it == first))
    };
    let is_blank = others().all(|cell| spells(case, cell, &cells[cell])) || is_even(true) && is_even(false);
    right.sources.iter().for_each(|&source| cells[source].clear());
    is_blank.then_some(cells)
}

/// Whether a cell's one entry is its tile, as a number or as text.
fn spells(case: &Case, cell: usize, entries: &[&Value]) -> bool {
    let text = &case.rules.symbol(case.tiles[cell]).text;
    matches!(entries, [value] if value.as_str() == Some(text) || value.as_i64().is_some_and(|it| text.parse() == Ok(it)))
}

fn spells_map(content: &Content, layout: Layout, case: &Case) -> bool {
    layout.by_cell(case, content).iter().enumerate().all(|(cell, entries)| spells(case, cell, entries))
}

pub(super) fn ever_spells_map(history: &History, layout: Layout, case: &Case) -> bool {
    history.versions.iter().any(|(_, content)| spells_map(content, layout, case))
}
