//! Boulders, which only the player can push.

use super::clear_out;
use crate::{
    content::Terrain,
    grid::Point,
    rules::{room::*, world::*},
};

/// It presses a plate, crushes whatever else it rolls onto, and fills a gulf. The player follows it.
pub fn roll(In((from, to)): In<(Point, Point)>, player: Players<Entity>, mut map: ResMut<Map>, mut next: Next) {
    map.set(from, Terrain::Floor);
    if map.terrain[to] == Terrain::Plate {
        next.run(press, to);
    }
    next.run(come_to_rest, (from, to));
    next.run(clear_out, vec![to]);
    next.run(go, (*player, from, Gait::Step));
}

fn come_to_rest(In((from, to)): In<(Point, Point)>, mut map: ResMut<Map>, mut next: Next) {
    match map.terrain[to].is_gulf() {
        true => map.turn_into(Terrain::Floor, vec![to], CellChange::Filled, &mut next),
        false => map.set(to, Terrain::Boulder),
    }
    let mut own = None;
    map.marks.change(from, |mark| own = mark.ground.take());
    map.marks.change(to, |mark| mark.ground = own);
}
