//! Which harm is the player's doing, for `when: NAME is hurt`: their blows, all that nobody else does during
//! their action, and the fire and gas that they have started.

use super::note_of_monster;
use crate::{
    content::{Condition, Fact},
    grid::Point,
    rules::world::*,
};

/// While the player acts, the cells that had fire or gas before.
#[derive(Resource, Default)]
pub struct AirBefore(Option<Vec<Point>>);

pub fn is_blame_asked(dungeon: Res<Dungeon>) -> bool {
    dungeon.current_floor().reactions.awaits_harm
}

pub fn watch_player(map: Res<Map>, mut before: ResMut<AirBefore>) {
    before.0 = Some(map.air.cells().collect());
}

pub fn blame_new_air(mut before: ResMut<AirBefore>, mut map: ResMut<Map>) {
    if let Some(mut before) = before.0.take() {
        before.sort_unstable();
        let new = Vec::from_iter(map.air.cells().filter(|cell| before.binary_search(cell).is_err()));
        map.air.blamed.extend(new);
    }
}

/// To wherever the fire and gas have spread.
pub fn spread_blame(mut map: ResMut<Map>) {
    let blamed = std::mem::take(&mut map.air.blamed);
    let is_blamed = |cell: &Point| blamed.contains(cell) || cell.sides().iter().any(|side| blamed.contains(side));
    map.air.blamed = map.air.cells().take_while(|_| !blamed.is_empty()).filter(is_blamed).collect();
}

pub fn note_hurt(In(hit): In<Hurt>, mut next: Next) {
    match hit.by {
        _ if hit.damage == 0 || hit.is_player => {}
        Some(Order::PLAYER) => next.run(note_of_monster, (hit.target, Fact::Hurt)),
        Some(_) => {}
        None => next.run(note_if_blamed, hit.target),
    }
}

pub fn note_ailing(In(Afflicting { target, condition, .. }): In<Afflicting>, mut next: Next) {
    if let Condition::Burning | Condition::Poisoned = condition {
        next.run(note_if_blamed, target);
    }
}

fn note_if_blamed(
    In(target): In<Entity>,
    places: Query<&Position>,
    map: Res<Map>,
    before: Res<AirBefore>,
    mut next: Next,
) {
    if before.0.is_some() || places.get(target).is_ok_and(|at| map.air.blamed.contains(&at.0)) {
        next.run(note_of_monster, (target, Fact::Hurt));
    }
}
