//! Which kernel answers which query. The choice depends on nothing but its [features](super::features).

use super::features::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kernel {
    PathIndex,
    Nearby,
    Flood,
    Sweep,
    Queue,
    Jump,
    Levels,
    Bands,
    Tiles,
    General,
}

/// A kernel, for the queries that have all the features it `needs`, and no others but those it also `serves`. No
/// feature may be in both.
struct Row {
    kernel: Kernel,
    needs: Features,
    serves: Features,
}

/// Every output but routes. Those need each cell's way back, so a row that serves them says so.
const ANY_OUTPUT: Features = DISTANCES | REACH | PATH | NEAREST | FLOW;
const ANY_SOURCES: Features = SEVERAL_SOURCES | MANY_SOURCES;
const ANY_LIMIT: Features = LIMIT | FAR;
const ANY_SHAPE: Features = CORRIDORS | NO_TILES | NO_STRIPS;
const ANY_COSTS: Features = UNEVEN | COSTS | PLAIN_SUMS | ODD_DIAGONAL | WIDE_COSTS;
const ANY_DIAGONALS: Features = DIAGONALS | CUTS_CORNERS | SQUEEZES;
const ANY_SIDES: Features = SIDES | ONE_WAY;
/// Moves that only shorten routes, and reach no new cell.
const SHORT_CUTS: Features = LONG_MOVES | ANY_ANGLE;

/// What every search that counts steps serves.
const STEPS: Features = ANY_SOURCES | ANY_LIMIT | SINGLE_PRECISION;
const BANDS: Features = ANY_COSTS & !WIDE_COSTS | ANY_DIAGONALS | ANY_SIDES | ANY_SHAPE | ANY_SOURCES | LIMIT;

/// In order of preference. What no row serves goes to the general search. A query that pays for turns is
/// [made of others](super::turning).
const ROWS: [Row; 14] = [
    Row {
        kernel: Kernel::PathIndex,
        needs: PATH | PREPARED,
        serves: UNEVEN | DIAGONALS | ODD_DIAGONAL | ANY_SHAPE | ANY_LIMIT,
    },
    Row { kernel: Kernel::Nearby, needs: REACH, serves: SIDES | CORRIDORS | LIMIT },
    // With no limit, costs do not matter. Nor do diagonals that have a way round them.
    Row {
        kernel: Kernel::Flood,
        needs: REACH,
        serves: SIDES | CORRIDORS | ANY_COSTS | DIAGONALS | CUTS_CORNERS | SHORT_CUTS | ANY_SOURCES | FAR,
    },
    Row { kernel: Kernel::Sweep, needs: 0, serves: ANY_OUTPUT | STEPS | SEVERAL_GOALS | SIDES | NO_STRIPS },
    // Only its links make such a grid uneven, and they cost whole numbers.
    Row {
        kernel: Kernel::Sweep,
        needs: LINKS,
        serves: DISTANCES | FLOW | STEPS | UNEVEN | SIDES | NO_STRIPS,
    },
    Row {
        kernel: Kernel::Queue,
        needs: 0,
        serves: ANY_OUTPUT | STEPS | SEVERAL_GOALS | ANY_SIDES | ANY_SHAPE,
    },
    // With diagonals the queue serves no paths or flows, which would zigzag.
    Row {
        kernel: Kernel::Queue,
        needs: DIAGONALS,
        serves: DISTANCES | REACH | NEAREST | STEPS | CUTS_CORNERS | SQUEEZES | ANY_SIDES | ANY_SHAPE,
    },
    Row {
        kernel: Kernel::Queue,
        needs: REACH,
        serves: ANY_COSTS | ANY_DIAGONALS | SHORT_CUTS | ANY_SIDES | ANY_SHAPE | ANY_SOURCES | FAR,
    },
    Row {
        kernel: Kernel::Jump,
        needs: PATH | DIAGONALS | UNEVEN,
        serves: CUTS_CORNERS | SQUEEZES | ANY_SHAPE | SEVERAL_SOURCES | ANY_LIMIT,
    },
    Row { kernel: Kernel::Levels, needs: LATTICE, serves: DISTANCES | NEAREST | STEPS | FAR_MOVES },
    Row { kernel: Kernel::Bands, needs: ROUTES, serves: BANDS | FAR },
    Row { kernel: Kernel::Bands, needs: REACH, serves: BANDS },
    Row {
        kernel: Kernel::Tiles,
        needs: 0,
        serves: ANY_OUTPUT
            | ROUTES
            | STEPS
            | SEVERAL_GOALS
            | STARTING_VALUES
            | ANY_COSTS
            | ANY_DIAGONALS
            | ANY_SIDES
            | SHORT_CUTS
            | SLOPES
            | LINKS
            | DEAR_LINKS
            | LATTICE
            | NO_TILES
            | NO_STRIPS,
    },
    Row { kernel: Kernel::Bands, needs: REACH | FAR, serves: BANDS },
];

#[inline(always)]
pub(crate) fn choose(query: Features) -> Kernel {
    for row in &ROWS {
        if query & !row.serves == row.needs {
            return row.kernel;
        }
    }
    Kernel::General
}
