//! The searches themselves. Each takes checked input, and [`crate::search::choose`] says which is used when.

pub(crate) mod buckets;
pub(crate) mod flood;
mod frontier;
pub(crate) mod general;
pub(crate) mod goals;
pub(crate) mod jump;
pub(crate) mod marks;
pub(crate) mod octile;
pub(crate) mod queue;
pub(crate) mod records;
pub(crate) mod strips;
pub(crate) mod tiles;
pub(crate) mod vector;
pub(crate) mod window;
