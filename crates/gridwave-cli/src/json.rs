//! Pieces of the objects that `--json` prints.

use serde::{Serialize, Serializer};

/// A distance. A whole one has no decimal point, so that any language can read it as an integer.
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        let whole = self.0 as u64;
        if whole as f64 == self.0 && self.0 <= EXACT {
            serializer.serialize_u64(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

/// An array that is written as its items are made, so that a large one needs no memory.
pub struct Array<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
