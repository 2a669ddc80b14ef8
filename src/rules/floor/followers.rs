//! Those who come along with the player, and the first step of them all in a new room.

use std::sync::Arc;

use super::{Bound, Journey};
use crate::{
    content::{MonsterSnapshot, RoomSnapshot, Side, Terrain, Trait},
    grid::{Distances, Grid, Point},
    rules::{monster::Legs, story::foresee, world::*},
};

/// A follower comes along if it could walk to the player in so many steps.
pub(super) const FOLLOWING_STEPS: u32 = 4;

/// As far as there is room for them. A floor that begins again has those who came down to it.
pub fn bring_followers(
    followers: Query<Body, (With<Follower>, Without<Dead>)>,
    (room, census): (Room, Census),
    (mut journey, dungeon): (ResMut<Journey>, Res<Dungeon>),
    mut commands: Commands,
    mut next: Next,
) {
    let Some((bound, arrival)) = journey.0.as_mut().filter(|(bound, _)| *bound != Bound::Again) else { return };
    let (here, size) = (room.player().at.0, room.map.terrain.size());
    let can_come = |body: &BodyRef| {
        let legs = Legs::of(body, &room.map, &dungeon);
        let is_open = |cell: Point| {
            cell.steps_to(here) as u32 <= FOLLOWING_STEPS && (room.map.terrain[cell].is_firm() || legs.may_enter(cell))
        };
        let steps = Distances::search(size, body.at.0, Point::neighbours, is_open, |cell| cell == here).to(here);
        body.side() == Side::Ally && !body.has(Trait::Rooted) && steps.is_some_and(|steps| steps <= FOLLOWING_STEPS)
    };
    let ground = match bound {
        Bound::Room(index) => foresee(&arrival.room, *index, &dungeon),
        Bound::Floor(_) | Bound::Again => arrival.room.terrain.clone(),
    };
    for body in in_order(followers.iter().map(|body| (*body.order, body))) {
        let (follower, left) = (body.entity, body.at.0);
        let Some(monster) = census.monster(follower).map(Monster::into_snapshot) else { continue };
        let beyond = Arc::make_mut(&mut arrival.room);
        if let Some(placed) = can_come(&body).then(|| place_follower(monster, beyond, &ground, arrival.at)).flatten() {
            // Through a portal within one room, it is in that room's snapshot already.
            beyond.monsters.retain(|other| other.at != left || *bound != Bound::Room(dungeon.room));
            arrival.followers.push(placed);
            commands.entity(follower).despawn();
        } else {
            next.tell(Event::StayedBehind { monster: body.kind.0.clone() });
        }
    }
}

/// On the nearest safe cell of `ground` that a walk from the player leads to. Returns it as it then stands.
pub(crate) fn place_follower(
    mut follower: MonsterSnapshot,
    room: &mut RoomSnapshot,
    ground: &Grid<Terrain>,
    player: Point,
) -> Option<MonsterSnapshot> {
    let (is_firm, is_safe) = (|cell| ground.is(cell, Terrain::is_firm), |cell| ground.is(cell, Terrain::is_safe));
    let is_spot = |cell| is_safe(cell) && cell != player && room.monsters.iter().all(|other| other.at != cell);
    let at = Distances::search(ground.size(), player, Point::neighbours, is_firm, is_spot).found()?;
    (follower.at, follower.mind.goal, follower.mind.wind_up) = (at, None, None);
    room.terrain[at] = room.terrain[at].trodden();
    room.monsters.push(follower.clone());
    Some(follower)
}

pub fn mark_party(In(arrived): In<Arrived>, map: Res<Map>, mut commands: Commands) {
    for entity in arrived.party.iter().filter_map(|&cell| map.occupant(cell)) {
        commands.entity(entity).insert(JustCame);
    }
}

/// Their cells do to them what they would after a step.
pub fn set_foot(party: Query<Body, With<JustCame>>, mut commands: Commands, mut next: Next) {
    for body in in_order(party.iter().map(|body| (*body.order, body))) {
        commands.entity(body.entity).remove::<JustCame>();
        let (mover, is_player, treads) = (body.entity, body.is_player(), !body.hardiness().flies);
        next.announce(Moved { mover, is_player, to: body.at.0, gait: Gait::Step, treads });
    }
}
