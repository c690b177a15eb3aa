//! Numbers and cells as a person reads them.

use gridwave::Cell;
pub use gridwave_maps::counted;

/// A distance, to at most six decimals unless that would hide it.
pub fn number(value: f64) -> String {
    if value != 0.0 && !(1e-3..1e16).contains(&value) {
        return format!("{value:.5e}");
    }
    format!("{value:.6}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The first few cells of a list, each as it is `shown`.
pub fn cells(cells: &[Cell], shown: impl Fn(Cell) -> String) -> String {
    const SHOWN: usize = 4;
    let shown = cells.iter().copied().take(SHOWN).map(shown).collect::<Vec<_>>().join(", ");
    match cells.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// " within 6", or nothing without a limit.
pub fn within(limit: Option<f64>) -> String {
    limit.map(|limit| format!(" within {}", number(limit))).unwrap_or_default()
}

/// "5 cells reached from (0, 0) within 2", or in reverse, "5 cells can reach (0, 0) within 2".
pub fn reached(count: usize, sources: &str, limit: Option<f64>, reverse: bool) -> String {
    let verb = if reverse { "can reach" } else { "reached from" };
    format!("{} {verb} {sources}{}", counted(count, "cell"), within(limit))
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_short_but_never_rounded_to_nothing() {
        let shown = [0.0, 100.0, 2.5, 2f64.sqrt(), 2e-9, 1e300].map(super::number);
        assert_eq!(shown, ["0", "100", "2.5", "1.414214", "2.00000e-9", "1.00000e300"]);
    }
}
