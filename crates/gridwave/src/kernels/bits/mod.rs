//! The searches for grids without costs, which work on bits and bytes.

pub(crate) mod direct;
pub(crate) mod flood;
pub(crate) mod jump;
pub(crate) mod nearby;
pub(crate) mod queue;
pub(crate) mod records;
pub(crate) mod sweep;
