//! The searches themselves. Each takes checked input, and [`crate::search`] chooses between them.

pub(crate) mod general;
pub(crate) mod goals;
pub(crate) mod marks;
