//! The names of the rules of movement, as the command, Python and JavaScript spell them. They are not part of the
//! stable Rust API.

use crate::{Corners, LatticeMoves, Moves, Slope, StepCost};

/// A rule whose values have names.
pub trait NamedRule: Clone + 'static {
    /// The option that takes it.
    const OPTION: &str;
    /// The names.
    const NAMES: &[&str];
    /// Their values, in the same order.
    const VALUES: &[Self];

    /// The value with a name, if there is one.
    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|index| Self::VALUES[index].clone())
    }
}

macro_rules! named_rule {
    ($rule:ident $(<$axes:ident>)?, $option:literal: $($name:literal => $value:ident),*) => {
        impl $(<const $axes: usize>)? NamedRule for $rule $(<$axes>)? {
            const OPTION: &str = $option;
            const NAMES: &[&str] = &[$($name),*];
            const VALUES: &[Self] = &[$(Self::$value),*];
        }
    };
}

named_rule!(Moves, "moves": "4" => Four, "8" => Eight, "16" => Sixteen, "any" => Any);
named_rule!(Corners, "corners": "never" => Never, "one" => One, "always" => Always);
named_rule!(StepCost, "step_cost": "entered" => Entered, "mean" => Mean);
named_rule!(Slope, "slope": "tobler" => Tobler, "naismith" => Naismith);
named_rule!(LatticeMoves<N>, "moves":
    "4" => Four, "8" => Eight, "16" => Sixteen, "6" => Six, "18" => Eighteen, "26" => TwentySix, "knight" => Knight,
    "hex-odd-r" => HexOddR, "hex-even-r" => HexEvenR, "hex-odd-q" => HexOddQ, "hex-even-q" => HexEvenQ
);
