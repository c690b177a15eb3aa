//! The rules of movement.

/// The directions that a move may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Moves {
    /// Up, right, down and left.
    #[default]
    Four,
    /// Those, and the four diagonals.
    Eight,
}

/// When a diagonal move may pass a corner. A diagonal has two L-shaped routes round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Corners {
    /// Both routes must be legal.
    #[default]
    Never,
    /// Either route must be legal.
    One,
    /// Only the two end cells must be open. Refused where an open cell has a closed side.
    Always,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub moves: Moves,
    pub corners: Corners,
    pub diagonal_cost: f64,
    pub one_way: bool,
}

impl Rules {
    /// What a cell shows its neighbours: in the low four bits the sides it can be left by, and in the high
    /// four those it can be entered by.
    #[inline]
    pub fn faces(&self, open: bool, sides: u8) -> u8 {
        let entered_by = if self.one_way { 15 } else { sides };
        if open { entered_by << 4 | sides } else { 0 }
    }

    /// The legal straight moves of a cell, from its faces and those of its four neighbours.
    #[inline]
    pub fn straight_moves(own: u8, [up, right, down, left]: [u8; 4]) -> u8 {
        own & ((up & 0x40 | right & 0x80) >> 6 | (down & 0x10 | left & 0x20) >> 2)
    }

    /// The legal diagonal moves of a cell under `Never` or `One`, from its own and its four neighbours'
    /// straight moves.
    #[inline]
    pub fn diagonal_moves(&self, own: u8, [up, right, down, left]: [u8; 4]) -> u8 {
        // Bit k: a move in direction k and then k + 1 is legal; and one in direction k + 1 and then k.
        let clockwise = own & ((up & 2 | right & 4 | down & 8) >> 1 | (left & 1) << 3);
        let counter = ((own & 15) >> 1 | own << 3) & (right & 1 | down & 2 | left & 4 | up & 8);
        (if self.corners == Corners::Never { clockwise & counter } else { clockwise | counter }) << 4
    }

    /// Whether walls between cells are ruled out.
    pub fn needs_whole_cells(&self) -> bool {
        self.moves == Moves::Eight && self.corners == Corners::Always
    }
}
