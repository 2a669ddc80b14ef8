//! Coloured light. It only tints: whatever the rules call visible is brighter than any memory.

use std::collections::HashMap;

use crate::{
    content::Terrain,
    grid::{Point, cells_in_sight},
    rules::Knowledge,
};

/// How much of each of red, green and blue a cell keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tint(pub [f32; 3]);

/// The colour that each source adds at its own cell, and how far it reaches.
const LAMP: (Tint, i32) = (Tint([0.62, 0.42, 0.10]), 4);
const FIRE: (Tint, i32) = (Tint([0.42, 0.16, 0.0]), 2);
const LAVA: (Tint, i32) = (Tint([0.26, 0.05, 0.0]), 2);
const BRIGHTEST: [f32; 3] = [1.7, 1.42, 1.15];

impl Tint {
    pub const FULL: Self = Self([1.0; 3]);
    /// Dim and cold.
    pub const REMEMBERED: Self = Self([0.7, 0.72, 0.78]);
    const DEPTHS: Self = Self([0.84, 0.84, 0.95]);
    /// Rock that no floor touches, which only authors get to see.
    pub const BURIED: Self = Self([0.36, 0.34, 0.40]);

    /// The player's lantern: warm, and falling off to the rim.
    fn lantern(distance_squared: i32, radius: i32) -> Self {
        let far = (distance_squared as f32 / (radius * radius) as f32).min(1.0).powf(0.65);
        Self([1.38 - 0.46 * far, 1.26 - 0.36 * far, 1.06 - 0.14 * far])
    }
}

/// The light on each cell in view. Only sources in view count, so that light gives nothing away.
pub(crate) fn light_in_view(known: &Knowledge) -> HashMap<Point, Tint> {
    let (eye, sight) = (known.here(), known.dungeon.sight_of(known.player.limits.sight));
    let lantern = |&cell: &Point| (cell, Tint::lantern(cell.distance_squared(eye), sight));
    let mut tints: HashMap<_, _> = known.sight.cells().iter().map(lantern).collect();
    for &source in known.sight.cells() {
        let (Tint(colour), reach) = match known.terrain(source) {
            Some(Terrain::Lamp) => LAMP,
            Some(Terrain::Lava) => LAVA,
            _ if known.air.fire.contains_key(&source) => FIRE,
            _ => continue,
        };
        for cell in cells_in_sight(source, reach, |cell| known.terrain(cell).is_some_and(Terrain::is_clear)) {
            // Lava is drawn as bright as it should be.
            if let Some(Tint(tint)) = tints.get_mut(&cell).filter(|_| known.terrain(cell) != Some(Terrain::Lava)) {
                let share = 1.0 - (cell.distance_squared(source) as f32).sqrt() / (reach + 1) as f32;
                *tint = std::array::from_fn(|part| (tint[part] + colour[part] * share).min(BRIGHTEST[part]));
            }
        }
    }
    // Warm light would make a chasm look like floor.
    tints
        .iter_mut()
        .filter(|(cell, _)| known.terrain(**cell) == Some(Terrain::Chasm))
        .for_each(|(_, tint)| *tint = Tint::DEPTHS);
    tints
}

#[test]
fn the_rim_of_sight_is_brighter_than_memory() {
    for radius in 2..=32 {
        let Tint(rim) = Tint::lantern(radius * radius, radius);
        assert!(rim.iter().zip(Tint::REMEMBERED.0).all(|(lit, remembered)| *lit > 1.15 * remembered));
    }
}
