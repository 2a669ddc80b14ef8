//! Steps, pushes, pulls, swaps and charges. Within a room, no creature changes its cell but through `go` or a portal.

use super::{Heat, cover_ground, heat, topple};
use crate::{
    content::{Terrain, Trait, total},
    grid::Point,
    rules::{creature::*, world::*},
};

const IMPACT_DAMAGE: i32 = 4;

/// For one move, it sets off nothing in the ground.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Tiptoeing;

/// To a free cell.
pub fn go(
    In((mover, to, gait)): In<(Entity, Point, Gait)>,
    mut living: Query<(&Kind, &Order, &mut Position, &Fighter, &Powers, &Conditions, Has<Tiptoeing>), Without<Dead>>,
    mut map: ResMut<Map>,
    mut next: Next,
) {
    let Ok((kind, order, mut at, fighter, powers, conditions, tiptoes)) = living.get_mut(mover) else { return };
    next.tell(Event::Moved { who: IdentityItem { kind, order, at: &at }.actor(fighter.side, &map), to, gait });
    // In a swap, the other takes the cell.
    let left = Some(std::mem::replace(&mut at.0, to)).filter(|_| gait != Gait::Swap);
    left.into_iter().for_each(|from| map.vacate(from));
    map.occupy(to, mover);
    let (is_player, flies) = (*order == Order::PLAYER, Hardiness::of(&powers.traits, &conditions.0).flies);
    next.announce(Moved { mover, is_player, to, gait, treads: !flies && !tiptoes });
    for each in powers.traits.iter() {
        match (each, left) {
            (Trait::Trail(terrain), Some(from)) => next.run(cover_ground, (vec![from], *terrain)),
            (Trait::FireTrail, Some(from)) => next.run(heat, Heat::on([from], Some(3))),
            _ => {}
        }
    }
}

/// Away from a cell, or else from the pusher.
pub fn push(In((by, target, source, cells)): In<(Entity, Entity, Point, i32)>, creatures: Creatures, mut next: Next) {
    let (Some(pusher), Some(at)) = (creatures.living_or_dead(by), creatures.place_of(target)) else { return };
    if let Some(way) = source.bearing(at).or(pusher.at.0.bearing(at)) {
        next.announce(Forcing {
            by,
            target,
            lead: Lead::Push(way),
            cells: cells + total!(pusher.powers.traits, Shoves),
        });
    }
}

pub fn pull(In((by, target, cells)): In<(Entity, Entity, i32)>, creatures: Creatures, mut next: Next) {
    if let (Some(puller), Some(_)) = (creatures.living_or_dead(by), creatures.get(target)) {
        next.announce(Forcing { by, target, lead: Lead::Pull(puller.at.0), cells });
    }
}

pub fn swap(In((by, target)): In<(Entity, Entity)>, room: Room, mut next: Next) {
    let (Some(here), Some(other)) = (room.place_of(by), room.get(target)) else { return };
    // A gate may have come between during a wind-up.
    let would_lock_in = other.is_player() && room.map.is_barred(here, other.at.0);
    if by != target && !would_lock_in {
        next.announce(Forcing { by, target, lead: Lead::Swap, cells: 1 });
    }
}

pub fn hold_fast(In(Forcing { target, .. }): In<Forcing>, creatures: Creatures, mut next: Next) {
    if creatures.get(target).is_none_or(|body| body.has(Trait::Heavy) || body.has(Trait::Rooted)) {
        next.tell_about(target, |who| Event::Unmoved { who, is_too_soon: false });
        next.stop();
    }
}

/// A friend makes way for the player, and picks its way onto ground that would harm it.
pub fn change_places(
    In(friend): In<Entity>,
    room: Room,
    dungeon: Res<Dungeon>,
    mut commands: Commands,
    mut next: Next,
) {
    let (Some(body), player) = (room.get(friend), room.player()) else { return };
    let (here, ground) = (player.at.0, room.map.terrain[player.at.0]);
    let own = room.map.marks.ground(here, ground, dungeon.definitions());
    if ground.is_trap() || own.is_some_and(|(_, own)| own.harms_with(&body.powers.traits)) {
        commands.entity(friend).insert(Tiptoeing);
    }
    next.run(give_way, Forcing { by: player.entity, target: friend, lead: Lead::Swap, cells: 1 });
    next.run(|In(friend), mut commands: Commands| _ = commands.entity(friend).remove::<Tiptoeing>(), friend);
}

pub fn shoulder(In((friend, aside)): In<(Entity, Point)>, room: Room, mut next: Next) {
    let Some(there) = room.place_of(friend) else { return };
    next.run(go, (friend, aside, Gait::Step));
    next.run(go, (room.player().entity, there, Gait::Step));
}

pub fn give_way(In(forcing): In<Forcing>, creatures: Creatures, mut map: ResMut<Map>, mut next: Next) {
    match (forcing.lead, creatures.place_of(forcing.by), creatures.place_of(forcing.target)) {
        (Lead::Swap, Some(here), Some(there)) => {
            (map.standing[here], map.standing[there]) = (None, None);
            next.run(interrupt, forcing.target);
            next.run(go, (forcing.target, here, Gait::Swap));
            next.run(go, (forcing.by, there, Gait::Swap));
        }
        _ => next.run(slide, (forcing, None)),
    }
}

/// A cell at a time. Ice costs no momentum. A gulf ends the move, and so does an obstacle, which hurts.
/// `came_as` is how the creature came onto its cell, unless this is the first.
fn slide(In((forcing, came_as)): In<(Forcing, Option<Hardiness>)>, room: Room, mut next: Next) {
    let Forcing { by, target, lead, cells } = forcing;
    let Some(body) = room.get(target) else { return };
    let cells = match (room.map.terrain[body.at.0], came_as) {
        (_, None) | (Terrain::Ice, Some(Hardiness { flies: false, .. })) => cells,
        (terrain, Some(hardiness)) if terrain.is_gulf() && hardiness.fears(terrain) => 0,
        _ => cells - 1,
    };
    let Some(to) = lead.onward(body.at.0).filter(|_| cells > 0) else { return };
    next.run(interrupt, target);
    if room.map.is_free(to) {
        next.run(go, (target, to, if let Lead::Push(_) = lead { Gait::Pushed } else { Gait::Pulled }));
        return next.run(slide, (Forcing { cells, ..forcing }, Some(body.hardiness())));
    }
    let damage = IMPACT_DAMAGE + room.living_or_dead(by).map_or(0, |pusher| total!(pusher.powers.traits, Shoves));
    for victim in [Some(target), room.map.occupant(to)].into_iter().flatten() {
        next.run(hurt, Injury::new(victim, damage, Cause { by: room.actor(by), ..Harm::Impact.into() }));
    }
    body.at.0.direction_to(to).into_iter().for_each(|way| next.run(topple, (to, way)));
}

/// Runs along a line, over whatever lies there. A monster that hits a wall is dazed.
/// `start` is where it set out, once it has.
pub fn charge(
    In((user, mut line, start)): In<(Entity, std::vec::IntoIter<Point>, Option<Point>)>,
    room: Room,
    mut monsters: Query<&mut Ai>,
    mut next: Next,
) {
    let Some(body) = room.get(user) else { return };
    let (at, ground, from) = (body.at.0, room.map.terrain[body.at.0], start.unwrap_or(body.at.0));
    match line.next() {
        _ if start.is_some() && ground.is_gulf() && body.hardiness().fears(ground) => {}
        Some(cell) if room.map.occupant(cell).is_some() => {}
        Some(cell) if room.map.is_free(cell) => {
            next.run(go, (user, cell, Gait::Charge));
            next.run(charge, (user, line, Some(from)));
        }
        _ if from.bearing(at).is_some_and(|way| !room.map.terrain.is_open(at + way)) => {
            next.run(hurt, Injury::new(user, IMPACT_DAMAGE, Harm::Impact));
            if let Ok(mut ai) = monsters.get_mut(user) {
                ai.dazed = true;
                next.tell_about(user, |who| Event::Dazed { who });
            }
        }
        _ => {}
    }
}

/// Bumps in a random direction, and hits whoever stands there.
pub fn stagger(In(entity): In<Entity>, room: Room, mut dice: ResMut<Dice>, dungeon: Res<Dungeon>, mut next: Next) {
    let (Some(way), Some(body)) = (dice.roll_direction(), room.get(entity)) else { return };
    let to = body.at.0.steps(dungeon.has_four_ways())[way as usize];
    let stays = body.has(Trait::Rooted) || (body.has(Trait::Aquatic) && !room.map.terrain.is(to, Terrain::is_water));
    match room.map.occupant(to) {
        Some(target) => next.run(attack, (entity, target, false)),
        None if room.map.is_free(to) && !stays => next.run(go, (entity, to, Gait::Step)),
        None => {}
    }
}
