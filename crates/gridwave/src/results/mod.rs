//! What searches return. A result owns its data: no later search or edit changes it.

mod distances;
mod flow;
mod labels;
mod path;
mod region;

pub(crate) use distances::Buffer;
pub use distances::{Distance, Distances};
pub use flow::Flow;
pub use labels::Labels;
pub use path::Path;
pub use region::Region;
