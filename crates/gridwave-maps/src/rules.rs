//! The rules of movement that a map brings with it, where the options leave them open.

use gridwave::{Builder, Moves, StepCost};

use crate::memory::collected;
use crate::message::{flag, message};
use crate::{Error, Format, Margin, Message, Options, Placement, Result, Sampling};

/// A map's rules, once the options and the map have both had their say.
pub struct Rules {
    moves: Moves,
    step_cost: StepCost,
    /// A cell's height and width: one for the whole map, or in degrees one for every half row.
    sizes: Vec<[f64; 2]>,
    pub note: Option<Message>,
}

impl Rules {
    /// `placement` is where a map of this `shape` lies. Slopes need true lengths.
    pub fn new(
        options: &Options,
        format: Format,
        shape: [usize; 2],
        placement: Option<&Placement>,
    ) -> Result<Self> {
        let moves = options.moves.unwrap_or(if placement.is_some() { Moves::Eight } else { Moves::Four });
        let is_raster = placement.is_some() && format != Format::Ros;
        let usual_cost = if is_raster && moves != Moves::Any { StepCost::Mean } else { StepCost::Entered };
        let mut rules = Self {
            moves,
            step_cost: options.step_cost.unwrap_or(usual_cost),
            sizes: vec![[1.0; 2]],
            note: None,
        };
        let has_slopes = options.slope.is_some() || options.elevation.is_some();
        match (options.sampling, placement) {
            (Some(Sampling::Lengths(dy, dx)), _) => rules.sizes = vec![[dy, dx]],
            // A diagonal's cost is counted in straight moves.
            (None, _) if !has_slopes && (placement.is_none() || options.diagonal_cost.is_some()) => {}
            (_, None) => {
                return Err(Error::new("the map has no cell size", message!("give one with ", lengths())));
            }
            (_, Some(placement)) => rules.measure(placement, shape, options)?,
        }
        Ok(rules)
    }

    /// Takes the sizes of the cells from where the map lies.
    fn measure(&mut self, placement: &Placement, [rows, cols]: [usize; 2], options: &Options) -> Result<()> {
        let (size, [x, y]) = (placement.cell_size(), placement.bounds(rows, cols));
        self.sizes = vec![size];
        let fits_the_globe = x[0] >= -181.0 && x[1] <= 361.0 && y[0] >= -91.0 && y[1] <= 91.0;
        let starts_at_zero = x[0] == 0.0 && y.contains(&0.0);
        match placement.system.is_in_degrees() {
            Some(true) if self.moves == Moves::Any => Err(Error::new(
                "moves `any` need cells of one size, and the map is in degrees",
                "use sixteen moves, or project the map with `gdalwarp -t_srs`",
            )),
            Some(true) => {
                self.sizes = sizes_on_the_globe(placement, rows)?;
                check_edges_are_apart(placement, cols, options)
            }
            None if size[0] < 1.0 && fits_the_globe && !starts_at_zero => {
                let doubt = "the map names no coordinate system, and may be in degrees";
                let fix = "if it is, name its system with `gdal_translate -a_srs EPSG:4326`";
                if options.sampling.is_some() {
                    self.note = Some(format!("{doubt}; {fix}").into());
                    return Ok(());
                }
                let own_size = Message::option("--sampling map", "sampling=\"map\"");
                Err(Error::new(doubt, message!(fix, ", and if its cell size is a length, add ", own_size)))
            }
            _ => Ok(()),
        }
    }

    pub fn apply<'a>(&'a self, builder: Builder<'a>) -> Builder<'a> {
        let builder = builder.moves(self.moves).step_cost(self.step_cost);
        match self.sizes[..] {
            [[dy, dx]] => builder.sampling(dy, dx),
            _ => builder.sampling_by_row(&self.sizes),
        }
    }
}

/// The sizes that a raster's cells have by default: one, or in degrees one for every half row.
pub fn cell_sizes(options: &Options, shape: [usize; 2], placement: &Placement) -> Result<Vec<[f64; 2]>> {
    Rules::new(options, Format::GeoTiff, shape, Some(placement)).map(|rules| rules.sizes)
}

fn lengths() -> Message {
    Message::option("--sampling DY,DX", "sampling=(dy, dx)")
}

/// A grid does not wrap round, so on a map of the whole globe a way across its edge would be missed.
fn check_edges_are_apart(placement: &Placement, cols: usize, options: &Options) -> Result<()> {
    let ([_, width], full_turn) = (placement.cell_size(), 4.0 * placement.system.globe().right_angle);
    if (cols as f64 + 0.5) * width < full_turn || options.margin == Some(Margin::Closed) {
        return Ok(());
    }
    Err(Error::new(
        "the map goes right round the globe, and no way can cross from its east edge to its west",
        message!(
            "crop it to your region with `gdalwarp -te`, or if no way needs to cross there, add ",
            flag("margin", Margin::Closed)
        ),
    ))
}

/// A cell's height and width in metres, at each row's centre and between each row and the next.
fn sizes_on_the_globe(placement: &Placement, rows: usize) -> Result<Vec<[f64; 2]>> {
    let (globe, [height, width]) = (placement.system.globe(), placement.cell_size());
    let latitude = |half_rows: usize| placement.point_of([half_rows as f64 / 2.0, 0.0])[1];
    let last = 2 * (rows - 1);
    if let Some(beyond) =
        [0, last].map(latitude).into_iter().find(|at| at.abs() > globe.right_angle + height / 100.0)
    {
        let cause =
            format!("the map's coordinate system is in degrees, but it has a row at latitude {beyond}");
        let fix =
            message!("name its true system with `gdal_edit -a_srs`, or give a cell's size with ", lengths());
        return Err(Error::new(cause, fix));
    }
    collected((0..last + 1).map(|half_rows| {
        let [north, east] = globe.metres_at(latitude(half_rows));
        [height * north, width * east]
    }))
}
