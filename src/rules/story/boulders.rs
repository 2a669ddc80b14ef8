//! Boulders, which only the player can push.

use super::clear_out;
use crate::{
    content::{Id, Terrain},
    grid::Point,
    rules::{room::*, world::*},
};

/// It presses a plate, crushes a trap and fills a gulf. The player follows it.
pub fn roll(In((from, to)): In<(Point, Point)>, player: Players<Entity>, mut map: ResMut<Map>, mut next: Next) {
    let (mut bared, mut own) = (Terrain::Floor, None);
    map.marks.change(from, |mark| {
        own = mark.ground.take();
        (bared, mark.ground) = mark.beneath.take().unwrap_or((Terrain::Floor, None));
    });
    map.set(from, bared);
    if map.terrain[to] == Terrain::Plate {
        next.run(press, to);
    }
    next.run(come_to_rest, (to, own));
    next.run(clear_out, vec![to]);
    next.run(go, (*player, from, Gait::Step));
}

fn come_to_rest(In((to, own)): In<(Point, Option<Id>)>, mut map: ResMut<Map>, mut next: Next) {
    if map.terrain[to].is_gulf() {
        map.marks.change(to, |mark| mark.ground = None);
        map.turn_into(Terrain::Floor, vec![to], CellChange::Filled, &mut next);
    } else {
        put_boulder(to, own, &mut map);
    }
}

/// `own` is the pack's own terrain that the boulder is. Safe ground waits beneath it.
pub(super) fn put_boulder(cell: Point, own: Option<Id>, map: &mut Map) {
    let ground = map.terrain[cell];
    if ground != Terrain::Boulder {
        map.marks.change(cell, |mark| {
            let beneath = (ground, std::mem::replace(&mut mark.ground, own));
            mark.beneath = Some(beneath).filter(|beneath| ground.is_safe() && *beneath != (Terrain::Floor, None));
        });
        map.set(cell, Terrain::Boulder);
    }
}
