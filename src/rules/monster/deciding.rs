//! How a monster makes up its mind. Nothing here changes the run.

use super::{Foe, Percept, paths::Legs};
use crate::{
    content::{Ability, Condition, Need, Reach, Side, Trait, is_immune},
    grid::{Distances, Point},
    rules::{creature::Minions, world::*},
};

/// One that keeps away comes no nearer than this many steps.
const SHY_STEPS: i32 = 3;
/// A wary monster takes heart from another within this many steps.
const COMPANY_STEPS: i32 = 2;

/// One that is slower than the player acts on every other turn. `paths` is kept from turn to turn, so that a search
/// costs what it reaches and not what the room holds.
pub fn decide(
    In(percept): In<Option<Percept>>,
    (room, minions): (Room, Minions),
    minds: Query<(&Ai, &Cooldowns, Option<&WoundUp>, Has<Loot>)>,
    (dungeon, progress): (Res<Dungeon>, Res<Progress>),
    mut paths: Local<Distances>,
) -> Option<(Percept, Intent)> {
    let percept @ Percept { monster, is_second, lead, foe, interest } = percept?;
    let (body, (ai, cooldowns, wind_up, has_loot)) = (&room.get(monster)?, minds.get(monster).ok()?);
    let (at, legs) = (body.at.0, || Legs::of(body, &room.map, &dungeon));
    // Whoever runs pauses every third turn, so that every chase ends.
    let retreat = |foe: Foe| {
        let to = legs().step_back(foe.at)?;
        Some(if progress.turn % 3 == 2 { Intent::Lag } else { Intent::Retreat(to) })
    };
    let escape = || legs().step_out_of_harm().map_or(Intent::Wait, Intent::Retreat);
    let is_in_reach = |foe: &Foe| at.steps(dungeon.has_four_ways()).contains(&foe.at);
    let strike = foe.filter(|foe| is_in_reach(foe) && body.fighter.power > 0).map(|foe| Intent::Attack(foe.order));
    let ability = |foe: Foe| {
        body.powers.abilities.iter().enumerate().find_map(|(index, ability)| {
            // Only a wind-up may open a fight, so the player always has a turn of warning.
            let is_ready = (ai.watched || ability.wind_up) && !cooldowns.0.contains_key(&index);
            let is_ready = is_ready && at.steps_to(foe.at) >= ability.from;
            let target = is_ready.then(|| target_of(ability, body, foe, &room, &minions, legs))??;
            let plan = Plan { ability: index, name: ability.name.clone(), target };
            Some(if ability.wind_up { Intent::WindUp(plan) } else { Intent::Use(plan) })
        })
    };
    let mut approach = || {
        // With nobody to fight, an ally keeps beside the player.
        let goal = match interest {
            Some(leader) if foe.is_none() && at.touches(leader) => None,
            seen => seen.or(ai.goal.filter(|&goal| goal != at)),
        };
        let to = legs().step_towards(goal?, &mut paths)?;
        Some(if hangs_back(body, to, &room) { Intent::Lurk } else { Intent::Approach(to, foe.map(|foe| foe.order)) })
    };
    let intent = match (body.conditions.0.helplessness(), wind_up, foe) {
        (Some(condition), ..) if !is_second => Intent::Helpless(condition),
        _ if !is_second && lead < 0 && progress.turn % 2 == 1 => Intent::Lag,
        _ if body.is(Condition::Confused) => Intent::Stagger,
        _ if ai.dazed => Intent::Recover,
        (_, Some(plan), _) => Intent::Release(body.powers.abilities[plan.0.ability].name.clone()),
        _ if body.is(Condition::Afraid) || has_loot || body.side() == Side::Bystander => {
            foe.and_then(retreat).or(strike).unwrap_or_else(escape)
        }
        _ if let Some(intent) = foe.and_then(ability).or(strike.clone()) => intent,
        (.., Some(foe)) if body.has(Trait::KeepsAway) && at.steps_to(foe.at) <= SHY_STEPS => {
            (at.steps_to(foe.at) < SHY_STEPS).then(|| retreat(foe)).flatten().unwrap_or_else(escape)
        }
        _ => approach().unwrap_or_else(escape),
    };
    // What comes out of the dark gets no second action in which to strike.
    (!is_second || ai.watched || intent.is_step()).then_some((percept, intent))
}

/// `None` if it would not reach anyone on whom it is of use.
fn target_of<'a>(
    ability: &Ability,
    body: &BodyRef,
    foe: Foe,
    room: &Room,
    minions: &Minions,
    legs: impl Fn() -> Legs<'a>,
) -> Option<Point> {
    let (at, prey, map) = (body.at.0, foe.at, &room.map);
    // A monster aims at creatures alone, and takes the rest of a need as met.
    let is_met = |need: Need, patient: &BodyRef| {
        use Need::*;
        match need {
            Wounds => patient.fighter.hp < patient.fighter.max_hp,
            Lack(condition) => !patient.is(condition) && !is_immune(&patient.powers.traits, condition),
            Way => !map.is_barred(at, patient.at.0),
            RoomForMinion => minions.have_room(Some(body.side())),
            Nothing | Creature | Ailment | SpentCharges | Cell | Fuel | Freezable | Water | Lamp => true,
        }
    };
    let is_of_use = |patient: Entity| {
        room.get(patient).is_some_and(|patient| {
            let mut needs = ability.effects.iter().map(|effect| effect.facts().need);
            let is_barred = needs.clone().any(|need| need == Need::Way && !is_met(need, &patient));
            !is_barred && needs.any(|need| is_met(need, &patient))
        })
    };
    let covered = || room.aim_of(body, ability.reach, prey, map.cover(ability.reach, at, prey)).cells;
    let is_worth_it = match ability.reach {
        Reach::User => is_of_use(body.entity),
        Reach::Allies(_) => room.standing_on(&covered()).into_iter().any(is_of_use),
        Reach::FreeCell(range) => {
            let fits = |&cell: &Point| legs().is_free(cell) && cell.is_within(range, at) && !map.is_barred(at, cell);
            return prey.neighbours().into_iter().filter(fits).min_by_key(|cell| cell.distance_squared(at));
        }
        Reach::Nearest(range) | Reach::Creature(range) | Reach::Blast { range, .. } => {
            prey.is_within(range, at) && is_of_use(foe.entity)
        }
        Reach::Bolt(steps) | Reach::Beam(steps) | Reach::Cone(steps) | Reach::Around(steps) | Reach::Cross(steps) => {
            at.steps_to(prey) <= steps && is_of_use(foe.entity) && covered().contains(&prey)
        }
    };
    is_worth_it.then_some(prey)
}

/// A wary monster does not enter a corridor alone.
fn hangs_back(body: &BodyRef, to: Point, room: &Room) -> bool {
    let is_corridor = |cell: Point| {
        let [right, left, top, bottom] = cell.sides().map(|side| !room.map.terrain.is_open(side));
        (right && left) || (top && bottom)
    };
    let is_company = |other: BodyRef| {
        other.side() == body.side() && other.entity != body.entity && other.at.0.steps_to(body.at.0) <= COMPANY_STEPS
    };
    body.has(Trait::Wary) && is_corridor(to) && !is_corridor(body.at.0) && !room.living().any(is_company)
}
