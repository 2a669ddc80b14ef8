//! Whom a monster sees. Sight is symmetric, so it sees the player exactly when the player sees it.

use crate::{
    content::{Condition, Durations, Side, Terrain, Trait},
    grid::{Point, is_in_sight},
    rules::{
        creature::STIR_STEPS,
        story::{NewFacts, is_closing},
        world::*,
    },
};

/// Whom a monster is after.
#[derive(Clone, Copy)]
pub struct Foe {
    pub entity: Entity,
    pub order: Order,
    pub at: Point,
}

/// What a monster has to go on as it acts.
#[derive(Clone, Copy)]
pub struct Percept {
    pub monster: Entity,
    pub is_second: bool,
    /// By how much it is faster than the player.
    pub lead: i32,
    pub foe: Option<Foe>,
    /// Where it sees its foe, or else an ally sees the player.
    pub interest: Option<Point>,
}

/// `None` once it or the player has died, or a deed has ended the floor.
pub fn perceive(
    In(MonsterActs { monster, is_second }): In<MonsterActs>,
    room: Room,
    dungeon: Res<Dungeon>,
    facts: Res<NewFacts>,
) -> Option<Percept> {
    (!is_closing(dungeon, facts)).then_some(())?;
    let (body, player) = (room.get(monster)?, Some(room.player()).filter(|player| player.fighter.is_alive())?);
    let is_seen = room.map.sight.has(body.at.0);
    let foe = if is_seen { foe_of(&body, &player, &room) } else { None };
    let interest = foe.map(|foe| foe.at).or((is_seen && body.side() == Side::Ally).then_some(player.at.0));
    Some(Percept { monster, is_second, lead: speed(&body) - speed(&player), foe, interest })
}

fn speed(body: &BodyRef) -> i32 {
    let (fast, slow) = (body.has(Trait::Fast), body.has(Trait::Slow));
    i32::from(fast) + i32::from(body.is(Condition::Hasted)) - i32::from(slow) - i32::from(body.is(Condition::Slowed))
}

/// The nearest opponent that it sees, and the player among equals. Monsters fight each other
/// only where the player sees both, so that a preview holds all of the fight.
fn foe_of(body: &BodyRef, player: &BodyRef, room: &Room) -> Option<Foe> {
    let (at, map) = (body.at.0, &room.map);
    let foe = |other: &BodyRef| {
        body.side().opposes(other.side()).then_some(Foe { entity: other.entity, order: *other.order, at: other.at.0 })
    };
    if !map.has_allies {
        return foe(player);
    }
    let sees = |cell| at.touches(cell) || is_in_sight(at, cell, |cell| map.terrain.is(cell, Terrain::is_clear));
    let mut foes =
        Vec::from_iter(room.living().filter(|other| map.sight.has(other.at.0)).filter_map(|other| foe(&other)));
    foes.sort_unstable_by_key(|foe| (at.steps_to(foe.at), foe.order));
    foes.into_iter().find(|foe| foe.order == Order::PLAYER || sees(foe.at))
}

/// As a turn ends, those in view learn where the player is, and sleepers near by stir.
pub fn notice_player(
    mut monsters: Query<(&Position, &Fighter, &Powers, &mut Conditions, &mut Ai)>,
    player: Players<(&Position, &Powers)>,
    map: Res<Map>,
) {
    let (here, is_quiet) = (player.0.0, Trait::Quiet.is_among(&player.1.traits));
    monsters.iter_mut().for_each(|(at, fighter, powers, mut conditions, mut ai)| {
        (ai.watched, ai.sits_out) = (map.sight.has(at.0), false);
        match conditions.0.turns(Condition::Asleep) {
            0 if Trait::Hunts.is_among(&powers.traits) => ai.goal = Some(here),
            _ if !ai.watched => {}
            0 if fighter.side != Side::Bystander => ai.goal = Some(here),
            Durations::ENDLESS if at.0.steps_to(here) <= STIR_STEPS && !is_quiet => {
                conditions.0.set(Condition::Asleep, STIR_STEPS as u16);
            }
            _ => {}
        }
    });
}
