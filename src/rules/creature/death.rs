//! Death. A creature falls at once, but what follows from that waits until the action is over.

use std::{collections::VecDeque, sync::Arc};

use crate::{
    content::{Placed, Side},
    rules::world::*,
};

/// The deaths that have yet to be announced.
#[derive(Resource, Default)]
pub struct Fallen {
    waiting: VecDeque<Died>,
    has_enemy: bool,
}

pub(super) fn fall(
    In((corpse, who, cause)): In<(Entity, Actor, Cause)>,
    (mut map, mut progress, mut fallen): (ResMut<Map>, ResMut<Progress>, ResMut<Fallen>),
    mut commands: Commands,
    mut next: Next,
) {
    if who.is_player() {
        progress.status = Status::Dead;
    }
    commands.entity(corpse).insert(Dead);
    map.vacate(who.at);
    fallen.has_enemy |= who.side == Side::Enemy;
    fallen.waiting.push_back(Died { corpse, killer: cause.by.as_ref().map(|by| by.order) });
    next.tell(Event::Died { who, cause });
}

/// Announces each death, and then those that it causes.
pub fn settle(mut fallen: ResMut<Fallen>, mut next: Next) {
    if let Some(death) = fallen.waiting.pop_front() {
        next.announce(death);
        next.then(settle);
    } else if std::mem::take(&mut fallen.has_enemy) {
        next.announce(EnemiesFell);
    }
}

/// The dead keep their entities until the turn ends, for they can still be the cause of something.
pub fn leave_remains(
    corpses: Query<(Body, Has<Minion>), (With<Dead>, With<Ai>)>,
    mut map: ResMut<Map>,
    mut commands: Commands,
) {
    for (body, is_minion) in in_order(corpses.iter().map(|corpse| (*corpse.0.order, corpse))) {
        if !is_minion && map.terrain[body.at.0].is_firm() {
            Arc::make_mut(&mut map.remains).push(Placed { at: body.at.0, thing: body.kind.0.clone() });
        }
        commands.entity(body.entity).despawn();
    }
}
