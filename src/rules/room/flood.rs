//! The twist that floods a floor.

use crate::{
    content::{Terrain, Twist},
    grid::Point,
    rules::world::*,
};

/// The water spreads by a step once in so many turns.
pub const FLOOD_TURNS: u64 = 6;

/// It comes after all that hurts in a turn, so that water out of sight never makes a preview wrong.
pub fn raise_flood(dungeon: Res<Dungeon>, progress: Res<Progress>, mut map: ResMut<Map>, mut next: Next) {
    if progress.turn.saturating_sub(progress.arrived) % FLOOD_TURNS == FLOOD_TURNS - 1
        && dungeon.twist() == Some(&Twist::Flood)
    {
        let is_ashore = |&cell: &Point| {
            map.terrain[cell].is_bare()
                && !map.air.fire.contains_key(&cell)
                && cell.sides().into_iter().any(|side| map.terrain.is(side, Terrain::is_water))
        };
        let shore = map.terrain.points().filter(is_ashore).collect();
        map.turn_into(Terrain::ShallowWater, shore, CellChange::Flooded, &mut next);
    }
}
