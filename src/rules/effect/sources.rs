//! The effects that go off by themselves: on a blow, on a step and on a death.

use super::{Doing, apply, perform};
use crate::{
    content::{Act, Terrain, Trait},
    rules::{creature::rise, world::*},
};

/// Once the bursts of one turn have covered so many cells, the rest of its dead do not burst.
const MOST_BURST_CELLS: usize = 100_000;

/// How many they have covered this turn.
#[derive(Resource, Default)]
pub struct BurstCells(usize);

pub fn ride_on_blow(In(hit): In<Hurt>, creatures: Query<(&Position, &Powers)>, mut next: Next) {
    let Some(Swing { attacker, from, .. }) = hit.swing else { return };
    let Ok([(_, powers), (at, _)]) = creatures.get_many([attacker, hit.target]) else { return };
    let riders = Vec::from_iter(powers.traits.iter().flat_map(Trait::on_hit).cloned());
    if !riders.is_empty() {
        next.run(apply, Doing::new(attacker, riders, Aim::at(at.0, from)));
    }
}

/// Nobody does it, so the terrain is named where an item would be.
pub fn enter_own_terrain(
    In(Moved { mover, to, treads, .. }): In<Moved>,
    map: Res<Map>,
    dungeon: Res<Dungeon>,
    mut next: Next,
) {
    let own = map.marks.ground(to, map.terrain[to], dungeon.definitions());
    if let Some((id, own)) = own.filter(|_| treads && map.occupant(to) == Some(mover)) {
        next.run(apply, Doing::new(Entity::PLACEHOLDER, own.on_enter.clone(), Aim::at(to, to)).with(id));
    }
}

/// In the order of its traits. What has fallen down a chasm does neither.
pub fn burst_or_rise(In(Died { corpse, .. }): In<Died>, room: Room, mut next: Next) {
    let Some(body) = room.living_or_dead(corpse).filter(|body| !body.is_player()) else { return };
    let (has_fallen, mut has_risen) = (room.map.terrain[body.at.0] == Terrain::Chasm && !body.hardiness().flies, false);
    for each in body.powers.traits.iter().filter(|_| !has_fallen) {
        if let Some(act) = each.on_death() {
            next.run(burst, (corpse, act.clone()));
        } else if let Some(heir) = each.becomes() {
            next.run(rise, (corpse, heir.clone(), std::mem::replace(&mut has_risen, true)));
        }
    }
}

fn burst(In((corpse, act)): In<(Entity, Act)>, room: Room, mut covered: ResMut<BurstCells>, mut next: Next) {
    let Some(body) = room.living_or_dead(corpse).filter(|_| covered.0 < MOST_BURST_CELLS) else { return };
    let aim = room.aim_of(&body, act.reach, body.at.0, room.map.cover(act.reach, body.at.0, body.at.0));
    covered.0 += aim.cells.len();
    next.run(perform, (ActKind::Burst, Doing::new(corpse, act.effects, aim)));
}
