//! How to read a file.

use std::path::PathBuf;

use gridwave::{Corners, Moves, Slope, StepCost};

use crate::message::{flag, message};
use crate::{Cells, Elevation, Error, Format, Header, Margin, Result, Unknown};

/// How to read a file. Each option is named as the command's flag is, and messages spell it as that flag.
///
/// ```
/// use gridwave::Moves;
/// use gridwave_maps::{Cells, Options};
///
/// let options = Options::new().cells(Cells::Costs).wall("-1").moves(Moves::Eight);
/// let grid = options.read(b"1,4,-1\n1,1,2\n")?.into_grid();
/// assert_eq!(grid.cost((0, 1)), Some(4.0));
/// # Ok::<(), gridwave_maps::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Options {
    #[doc(hidden)]
    pub format: Option<Format>,
    #[doc(hidden)]
    pub case: Option<usize>,
    #[doc(hidden)]
    pub walls: Vec<String>,
    #[doc(hidden)]
    pub cells: Option<Cells>,
    #[doc(hidden)]
    pub header: Option<Header>,
    #[doc(hidden)]
    pub unknown: Option<Unknown>,
    #[doc(hidden)]
    pub margin: Option<Margin>,
    #[doc(hidden)]
    pub one_way: bool,
    #[doc(hidden)]
    pub moves: Option<Moves>,
    #[doc(hidden)]
    pub corners: Corners,
    #[doc(hidden)]
    pub diagonal_cost: Option<f64>,
    #[doc(hidden)]
    pub step_cost: Option<StepCost>,
    #[doc(hidden)]
    pub sampling: Option<Sampling>,
    #[doc(hidden)]
    pub elevation: Option<Elevation>,
    #[doc(hidden)]
    pub slope: Option<Slope>,
}

/// The lengths of moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sampling {
    /// Along a column, and along a row.
    Lengths(f64, f64),
    /// The file's cell size.
    Map,
}

impl Options {
    /// Finds the format from the content, and builds a grid with four moves. A map with coordinates brings its own
    /// rules: eight moves and its cell size, and for a raster the mean of two cells.
    pub fn new() -> Self {
        Self::default()
    }

    /// Insists on a format.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Which case of a swea1953 file, from 1. By default the first, with a note if there are more.
    pub fn case(self, case: usize) -> Self {
        Self { case: Some(case), ..self }
    }

    /// Names a wall: a symbol, a number, or `black`, `white` or `transparent`. Each call adds one, and together
    /// they replace the format's own walls.
    pub fn wall(mut self, wall: impl Into<String>) -> Self {
        self.walls.push(wall.into());
        self
    }

    /// What numbers mean. By default a raster's are costs, and other files may have only 0 and 1.
    pub fn cells(self, cells: Cells) -> Self {
        Self { cells: Some(cells), ..self }
    }

    /// Which edges of a table are labels. By default, found from the content.
    pub fn header(self, header: Header) -> Self {
        Self { header: Some(header), ..self }
    }

    /// What the unknown cells of a ROS map are. By default, walls.
    pub fn unknown(self, unknown: Unknown) -> Self {
        Self { unknown: Some(unknown), ..self }
    }

    /// Whether a way may lead round a maze in a picture. By default it may not, if the maze has an outer wall and two ends.
    /// A raster that goes right round the globe needs [`Margin::Closed`], since no way crosses its east and west edges.
    pub fn margin(self, margin: Margin) -> Self {
        Self { margin: Some(margin), ..self }
    }

    /// With tunnels, whether a move needs only the side that it leaves by.
    pub fn one_way(self, one_way: bool) -> Self {
        Self { one_way, ..self }
    }

    /// Which moves there are.
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// When a diagonal may pass a corner.
    pub fn corners(self, corners: Corners) -> Self {
        Self { corners, ..self }
    }

    /// What a diagonal costs, if a straight move costs 1. By default, √2.
    pub fn diagonal_cost(self, cost: f64) -> Self {
        Self { diagonal_cost: Some(cost), ..self }
    }

    /// Which cells' costs a move pays.
    pub fn step_cost(self, step_cost: StepCost) -> Self {
        Self { step_cost: Some(step_cost), ..self }
    }

    /// The length of a move along a column, and of one along a row. By default the file's cell size, or if it has
    /// none or there is a diagonal cost, 1 and 1.
    pub fn sampling(self, dy: f64, dx: f64) -> Self {
        Self { sampling: Some(Sampling::Lengths(dy, dx)), ..self }
    }

    /// Takes those lengths from the file's cell size. Reading fails if it has none. Degrees are measured in metres.
    pub fn map_sampling(self) -> Self {
        Self { sampling: Some(Sampling::Map), ..self }
    }

    /// Takes each cell's height from another file, which must lie on the same grid as the map.
    pub fn elevation(self, file: impl Into<PathBuf>) -> Self {
        Self { elevation: Some(Elevation::File(file.into())), ..self }
    }

    /// How a move's slope changes its cost. Without an [`elevation`](Self::elevation), the map's own numbers are the
    /// heights.
    pub fn slope(self, slope: Slope) -> Self {
        Self { slope: Some(slope), ..self }
    }

    /// Whether the map's numbers are heights. The readers take them as costs that may be negative.
    pub(crate) fn reads_heights(&self) -> bool {
        self.slope.is_some() && self.elevation.is_none()
    }

    /// Refuses an option that the format would have to ignore.
    pub(crate) fn check(&self, format: Format) -> Result<()> {
        use Format::*;
        if self.reads_heights() && matches!(format, Swea1953 | MovingAi | Micromouse | Ros) {
            let fix = message!("give ", flag("elevation", ""), " a raster, a table or an array");
            return Err(Error::new(format!("the {format} format holds no heights"), fix));
        }
        let cells_fit = match (format, self.cells) {
            (_, None) | (Swea1953, Some(Cells::Tunnels)) => true,
            (Swea1953, _) => false,
            (MovingAi | Micromouse | Ros, Some(cells)) => cells == Cells::Plain,
            _ => true,
        };
        // A map takes its place on the globe from its elevation, if it has none itself.
        let may_have_margin = matches!(format, Image | Asc | GeoTiff) || self.elevation.is_some();
        let option = match self.cells {
            Some(cells) if !cells_fit => flag("cells", cells),
            _ if self.case.is_some_and(|case| case != 1) && format != Swea1953 => flag("case", ""),
            _ if self.header.is_some_and(|header| header != Header::None) && format != Csv => {
                flag("header", "")
            }
            _ if !self.walls.is_empty() && matches!(format, Micromouse | Ros) => flag("wall", ""),
            _ if self.unknown == Some(Unknown::Open) && format != Ros => flag("unknown", ""),
            _ if self.margin == Some(Margin::Closed) && !may_have_margin => flag("margin", ""),
            _ => return Ok(()),
        };
        let cause = message!(option, format!(" does not apply to the {format} format"));
        Err(Error::new(cause, message!("leave it out, or name another format with ", flag("format", ""))))
    }
}
