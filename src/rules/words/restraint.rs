//! What a line may not do. It costs nothing and fires every turn, so it could otherwise hold a monster for ever.

use crate::{
    content::{Terrain, Trait},
    rules::{hero::Page, world::*},
};

/// After a line has hindered a monster, none can for so long.
pub const STEELED_TURNS: u8 = 6;
/// This turn and the next.
const FOOTING_TURNS: u8 = 2;
/// Of a trap that a line lays. One that lasted could wall a monster in, or the player.
const FADING_TURNS: u8 = 6;

#[derive(Resource, Default)]
pub struct Firing {
    /// Whether the effects now being applied are a line's.
    pub(super) is_on: bool,
    /// Whom that line has moved, and hindered. Its second verb is not kept from them.
    moved: Vec<Entity>,
    hindered: Vec<Entity>,
}

#[derive(SystemParam)]
pub struct Resolves<'w, 's> {
    firing: ResMut<'w, Firing>,
    monsters: Query<'w, 's, (&'static Powers, Option<&'static Resolve>), With<Ai>>,
    commands: Commands<'w, 's>,
}

impl Resolves<'_, '_> {
    /// Whether this wait is still running. If not, it starts anew.
    ///
    /// A boss also waits until it has attacked. No count of turns would do: it may be slow, or have far to walk,
    /// and moves and hindrances could take turns at breaking its wind-ups.
    fn withstands(&mut self, monster: Entity, wait: fn(&mut Resolve) -> &mut u8, turns: u8) -> bool {
        let Ok((powers, resolve)) = self.monsters.get(monster) else { return false };
        let mut resolve = resolve.copied().unwrap_or_default();
        let is_same_line = self.firing.moved.contains(&monster) || self.firing.hindered.contains(&monster);
        let withstands = *wait(&mut resolve) > 0 || (resolve.gave_way && !is_same_line);
        if !withstands {
            *wait(&mut resolve) = turns;
            self.commands.entity(monster).insert(Resolve { gave_way: powers.traits.contains(&Trait::Boss), ..resolve });
        }
        withstands
    }
}

/// A line fires unasked, so it never takes the player into harm or past a gate, nor pulls what is already near.
pub fn forbear(In(Forcing { by, target, lead, .. }): In<Forcing>, firing: Res<Firing>, room: Room, mut next: Next) {
    let Some(there) = room.place_of(target).filter(|_| firing.is_on) else { return };
    let is_rash = |user: BodyRef| room.map.harms(there, user.hardiness()) || room.map.is_barred(user.at.0, there);
    if if let Lead::Swap = lead { room.get(by).is_some_and(is_rash) } else { lead.onward(there).is_none() } {
        next.stop();
    }
}

/// Once a line has moved a monster, none can again next turn.
pub fn keep_footing(In(Forcing { target, .. }): In<Forcing>, mut resolves: Resolves, mut next: Next) {
    if !resolves.firing.is_on || resolves.firing.moved.contains(&target) {
    } else if resolves.withstands(target, |resolve| &mut resolve.footing, FOOTING_TURNS) {
        next.tell_about(target, |who| Event::Unmoved { who, is_too_soon: true });
        next.stop();
    } else {
        resolves.firing.moved.push(target);
    }
}

/// The same for a condition that would cost it actions.
pub fn steel(In(Afflicting { target, condition, turns }): In<Afflicting>, mut resolves: Resolves, mut next: Next) {
    if resolves.firing.is_on && condition.hinders() && !resolves.firing.hindered.contains(&target) {
        match resolves.withstands(target, |resolve| &mut resolve.steeled, STEELED_TURNS + turns.min(99) as u8) {
            true => next.stop(),
            false => resolves.firing.hindered.push(target),
        }
    }
}

pub fn doom_trap(In(TrapLaid(cell)): In<TrapLaid>, firing: Res<Firing>, mut map: ResMut<Map>) {
    map.air.fading.extend(firing.is_on.then_some((cell, FADING_TURNS)));
}

pub fn wear_off(mut resolves: Query<&mut Resolve>, mut page: Single<&mut Page>, mut map: ResMut<Map>) {
    for mut resolve in &mut resolves {
        (resolve.footing, resolve.steeled) = (resolve.footing.saturating_sub(1), resolve.steeled.saturating_sub(1));
    }
    page.rest = page.rest.saturating_sub(1);
    fade_traps(1, &mut map);
}

pub fn remove_fading_traps(mut map: ResMut<Map>) {
    fade_traps(u8::MAX, &mut map);
}

fn fade_traps(turns: u8, map: &mut Map) {
    let faded = map.air.fading.extract_if(.., |_, left| std::mem::replace(left, left.saturating_sub(turns)) <= turns);
    for (cell, _) in Vec::from_iter(faded) {
        if map.terrain[cell].is_trap() {
            map.set(cell, Terrain::Floor);
        }
    }
}
