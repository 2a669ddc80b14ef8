//! How each generator of composed floors gets from one room to the next.

use std::ops::RangeInclusive;

use crate::content::Terrain::{self, *};

#[derive(Clone)]
pub(super) struct Joinery {
    /// What lies round the rooms.
    pub void: Terrain,
    /// Of a way, in cells between the two gaps.
    pub lengths: RangeInclusive<i32>,
    /// A way's ground from its middle outwards. The last is its edge.
    pub across: &'static [Terrain],
    /// What stands in the gap that a room is entered by, and in the one that it is left by.
    pub gaps: [Terrain; 2],
    /// Whether a gap is three cells wide where its room allows.
    pub is_wide: bool,
    /// How readily the chain goes left, straight on and right.
    pub bends: [u32; 3],
}

impl Joinery {
    /// For a floor with a loop. Canals then run all round their rooms.
    pub fn spread_out(&self) -> Self {
        match self.across.iter().position(|ground| *ground == DeepWater) {
            Some(lane) => Self { void: DeepWater, across: &self.across[..=lane], ..self.clone() },
            None => self.clone(),
        }
    }

    /// What hides a room that may be left alone.
    pub fn screen(&self) -> Terrain {
        if self.gaps[1].is_clear() { Door } else { self.gaps[1] }
    }
}

/// Doors shut each room off, so every fight is a fight of its own.
pub(super) const WARREN: Joinery = Joinery {
    void: Wall,
    lengths: 0..=0,
    across: &[Floor, Wall],
    gaps: [Floor, Door],
    is_wide: false,
    bends: [3, 1, 3],
};

/// Only hedges part the rooms, and fire goes through them.
pub(super) const GROVE: Joinery = Joinery {
    void: Wall,
    lengths: 0..=0,
    across: &[Grass, Wall],
    gaps: [Grass, TallGrass],
    is_wide: true,
    bends: [1, 1, 1],
};

/// A ford leads to each room, so everyone arrives wet.
pub(super) const CANALS: Joinery = Joinery {
    void: Wall,
    lengths: 1..=1,
    across: &[ShallowWater, DeepWater, DeepWater, Wall],
    gaps: [Floor, Floor],
    is_wide: false,
    bends: [1, 2, 1],
};

/// Broad slides in a row, along which a push goes from one room into the next.
pub(super) const GLACIER: Joinery = Joinery {
    void: Wall,
    lengths: 1..=1,
    across: &[Ice, Ice, Wall],
    gaps: [Ice, Ice],
    is_wide: true,
    bends: [1, 6, 1],
};

/// The rooms hang over a chasm, with a plank between them.
pub(super) const GANTRIES: Joinery = Joinery {
    void: Chasm,
    lengths: 2..=2,
    across: &[Floor, Chasm],
    gaps: [Floor, Floor],
    is_wide: false,
    bends: [2, 1, 2],
};

/// The rooms run round like a border, and stand open to each other.
pub(super) const SPIRAL: Joinery = Joinery {
    void: Wall,
    lengths: 0..=0,
    across: &[Floor, Wall],
    gaps: [Floor, Floor],
    is_wide: true,
    bends: [1, 4, 40],
};
