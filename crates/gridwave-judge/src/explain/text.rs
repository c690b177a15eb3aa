//! An explanation for the terminal.

use gridwave::Cell;
use gridwave_draw::TerminalOptions;

use super::{Explanation, Fault};
use crate::Result;
use crate::page::Page;

/// Of a longer route, only the two ends are listed.
const LISTED_CELLS: usize = 12;

impl Explanation {
    /// A table of the searches, a picture of each, and then where each mistake first goes wrong.
    pub fn text(&self, options: TerminalOptions) -> Result<String> {
        let mut page = Page::new(options);
        page.paragraph(&self.summary());
        page.block(self.table());
        let searches: Vec<_> = self.runs.iter().map(|run| (run.name.to_owned(), Some(&run.trace))).collect();
        page.searches(&self.case, &searches)?;
        page.paragraph(
            "A number is the least distance that the search gave a cell, counting the start S as 1.",
        );
        for run in &self.runs {
            let (Some(story), Some(mistake)) = (run.story(), run.model.mistake) else { continue };
            page.paragraph(&format!("{}: {story}", run.name));
            match &run.fault {
                Some(fault) => self.show(fault, &mut page)?,
                None if run.answer() == Some(self.expected) => {
                    page.paragraph("On this input it still answers right.")
                }
                None => {}
            }
            page.paragraph(&format!("Fix: {}", mistake.fix()));
        }
        Ok(page.finish())
    }

    fn table(&self) -> String {
        let mut rows =
            vec![["strategy", "answer", "visits", "deepest stack or longest queue"].map(str::to_owned)];
        rows.extend(self.runs.iter().map(|run| {
            let peak = format!("{} of {}", run.container(), run.peak());
            [run.name.to_owned(), run.outcome(self.expected), run.visits().to_string(), peak]
        }));
        let [first, second, third] =
            [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
        let line = |[name, answer, visits, peak]: &[String; 4]| {
            format!("{name:first$}  {answer:second$}  {visits:>third$}  {peak}\n")
        };
        rows.iter().map(line).collect()
    }

    fn show(&self, fault: &Fault, page: &mut Page) -> Result<()> {
        page.paragraph(&format!("It first goes wrong here: {}", fault.what));
        let routes =
            [("its route".to_owned(), &fault.route[..]), ("the right route".to_owned(), &fault.right_route)];
        page.block(
            routes
                .iter()
                .map(|(title, route)| format!("  {:17}{}\n", format!("{title}:"), listed(route)))
                .collect(),
        );
        page.routes(&self.case, &routes)
    }
}

fn listed(route: &[Cell]) -> String {
    let mut cells: Vec<String> =
        route.iter().map(|cell| format!("({},{})", cell.row(), cell.col())).collect();
    if cells.len() > LISTED_CELLS {
        cells.splice(3..cells.len() - 5, [format!("... {} more ...", route.len() - 8)]);
    }
    if cells.is_empty() { "none".to_owned() } else { cells.join(" ") }
}
