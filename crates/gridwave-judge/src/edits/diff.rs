//! How an edited text differs from the learner's, line by line.

use std::ops::Range;

use diffy::{DiffOptions, HunkRange};

/// As `patch` and `git apply` read it.
pub fn unified_diff(file: &str, old: &str, new: &str) -> String {
    let mut options = DiffOptions::new();
    options.set_original_filename(file.to_owned()).set_modified_filename(file.to_owned());
    options.create_patch(old, new).to_string()
}

/// Each line that goes, with its number, and each that comes.
pub fn lines_changed<'a>(old: &'a str, new: &'a str) -> Vec<(Option<usize>, &'a str)> {
    let (old_lines, new_lines) = (Vec::from_iter(old.lines()), Vec::from_iter(new.lines()));
    let mut changed = Vec::new();
    for [before, after] in replacements(old, new) {
        changed.extend(before.map(|index| (Some(index + 1), old_lines[index])));
        changed.extend(after.map(|index| (None, new_lines[index])));
    }
    changed
}

/// The number that a line of the `new` text had in the `old`.
pub fn line_before(old: &str, new: &str, line: usize) -> usize {
    let index = line.saturating_sub(1);
    match replacements(old, new).iter().rfind(|[_, after]| after.start <= index) {
        Some([before, after]) if after.contains(&index) => {
            before.start + (index - after.start).min(before.len().saturating_sub(1)) + 1
        }
        Some([before, after]) => before.end + index - after.end + 1,
        None => line,
    }
}

/// Each run of old lines, with the new lines that take its place. Lines count from 0, and either run may be empty.
fn replacements(old: &str, new: &str) -> Vec<[Range<usize>; 2]> {
    // A patch counts from 1, but names an empty run by the line before it.
    let from_zero = |run: HunkRange| {
        let start = run.start() - usize::from(!run.is_empty());
        start..start + run.len()
    };
    let patch = DiffOptions::new().set_context_len(0).create_patch(old, new);
    patch.hunks().iter().map(|hunk| [hunk.old_range(), hunk.new_range()].map(from_zero)).collect()
}
