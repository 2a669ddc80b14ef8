//! The monsters' part of a turn.

use super::{Percept, paths::Legs};
use crate::{
    content::{Condition, Durations, Trait, Trigger, WindUp},
    grid::Point,
    rules::{
        creature::*,
        effect::*,
        hero::Page,
        room::*,
        words::{CHASE_STEPS, note_occasion},
        world::*,
    },
};

/// Oldest first. Those who have nothing on their minds, and nothing to count down, are passed over.
pub fn take_turns(
    monsters: Query<(Body, &Ai, &Cooldowns, Has<WoundUp>), Without<Dead>>,
    map: Res<Map>,
    mut next: Next,
) {
    let busy = monsters.iter().filter(|(body, ai, cooldowns, is_wound_up)| {
        let has_plans = ai.goal.is_some() || ai.dazed || *is_wound_up || !cooldowns.0.is_empty();
        has_plans
            || ai.watched
            || map.sight.has(body.at.0)
            || map.is_exposed(body.at.0)
            || is_timed(body.conditions, body.powers)
    });
    for monster in in_order(busy.map(|(body, ..)| (*body.order, body.entity))) {
        next.run(take_turn, monster);
    }
}

fn take_turn(
    In(monster): In<Entity>,
    living: Query<(&Ai, &Conditions, &Powers), Without<Dead>>,
    progress: Res<Progress>,
    mut next: Next,
) {
    let is_up = |(ai, ..): &(&Ai, _, _)| !ai.sits_out && progress.status == Status::Playing;
    let Some((_, conditions, powers)) = living.get(monster).ok().filter(is_up) else { return };
    let is_timed = is_timed(conditions, powers);
    if is_timed {
        next.run(count_down, monster);
    }
    next.announce(MonsterActs { monster, is_second: false });
    if is_timed {
        next.then(expire);
    }
    next.run(cool_down, monster);
}

/// Whether it has a condition or a loan that runs out.
fn is_timed(conditions: &Conditions, powers: &Powers) -> bool {
    powers.alterations.has_loans() || conditions.0.iter().any(|(_, turns)| turns < Durations::ENDLESS)
}

fn cool_down(In(monster): In<Entity>, mut monsters: Query<&mut Cooldowns, Without<WoundUp>>) {
    if let Ok(mut cooldowns) = monsters.get_mut(monster) {
        cooldowns.0.retain(|_, turns| std::mem::replace(turns, turns.saturating_sub(1)) > 1);
    }
}

/// One that is faster than the player acts again after a step or a blow.
pub fn act(
    In(decision): In<Option<(Percept, Intent)>>,
    mut monsters: Query<(Body, &mut Ai, Option<&mut Resolve>)>,
    (map, player): (Res<Map>, Single<(&Page, &Position)>),
    mut next: Next,
) {
    let Some((Percept { monster, is_second, lead, foe, interest }, intent)) = decision else { return };
    let Ok((body, mut ai, resolve)) = monsters.get_mut(monster) else { return };
    ai.goal = interest.filter(|_| intent != Intent::Helpless(Condition::Asleep)).or(ai.goal);
    if ai.watched {
        next.tell(Event::Decided { who: body.actor(&map), intent: intent.clone() });
    }
    if let (Intent::Attack(_) | Intent::Use(_) | Intent::Release(_), Some(mut resolve)) = (&intent, resolve) {
        resolve.gave_way = false;
    }
    // Else a boss could be led round a pillar while poison or a line wears it down.
    let (page, player) = *player;
    let catches_up = body.has(Trait::Learns)
        && (page.steps > CHASE_STEPS || foe.is_none())
        && matches!(intent, Intent::Approach(to, _) if to.touches(player.0));
    let acts_again =
        (lead > 0 || catches_up) && !is_second && (intent.is_step() || matches!(intent, Intent::Attack(_)));
    match (intent, foe) {
        (Intent::Attack(_), Some(foe)) => {
            next.run(attack, (monster, foe.entity, false));
            if body.has(Trait::Skirmishes) {
                next.run(skirmish, (monster, foe.entity));
            }
        }
        (Intent::Approach(to, _), _) => {
            ai.goal.take_if(|goal| *goal == to);
            next.run(go, (monster, to, Gait::Step));
            if ai.watched && body.has(Trait::Lunges) {
                next.run(lunge, (monster, to + (to - body.at.0)));
            }
        }
        (Intent::Retreat(to), _) => next.run(go, (monster, to, Gait::Step)),
        (Intent::Use(plan) | Intent::WindUp(plan), _) => next.run(begin_ability, (monster, plan)),
        (Intent::Release(_), _) => next.run(release_wind_up, monster),
        (Intent::Stagger, _) => next.run(stagger, monster),
        (Intent::Recover, _) => {
            ai.dazed = false;
            next.tell_about(monster, |who| Event::Recovered { who });
        }
        (Intent::Attack(_) | Intent::Helpless(_) | Intent::Lurk | Intent::Lag | Intent::Wait, _) => {}
    }
    next.announce(MonsterActed);
    if acts_again {
        next.announce(MonsterActs { monster, is_second: true });
    }
}

fn skirmish(In((monster, foe)): In<(Entity, Entity)>, room: Room, dungeon: Res<Dungeon>, mut next: Next) {
    let (Some(body), Some(threat)) = (room.get(monster), room.place_of(foe)) else { return };
    if let Some(back) = Legs::of(&body, &room.map, &dungeon).step_back(threat) {
        next.run(go, (monster, back, Gait::Step));
    }
}

fn lunge(In((monster, ahead)): In<(Entity, Point)>, room: Room, mut next: Next) {
    if let (Some(body), Some(other)) = (room.get(monster), room.body_at(ahead))
        && body.side().opposes(other.side())
    {
        next.run(attack, (monster, other.entity, true));
    }
}

fn begin_ability(
    In((monster, Plan { ability: index, name, target })): In<(Entity, Plan)>,
    mut monsters: Query<(&Position, &Powers, &mut Cooldowns)>,
    map: Res<Map>,
    mut commands: Commands,
    mut next: Next,
) {
    let Ok((at, powers, mut cooldowns)) = monsters.get_mut(monster) else { return };
    let ability = &powers.abilities[index];
    let plan = WindUp { ability: index, target, cells: map.cover(ability.reach, at.0, target) };
    // This turn's end takes one off.
    cooldowns.0.insert(index, ability.cooldown as u16 + 1);
    if !ability.wind_up {
        return next.run(let_go, (monster, plan));
    }
    commands.entity(monster).insert(WoundUp(plan));
    next.tell_about(monster, |who| Event::WoundUp { who, ability: name });
    next.run(note_occasion, (Trigger::WindUp, monster));
}

fn release_wind_up(In(monster): In<Entity>, plans: Query<&WoundUp>, mut commands: Commands, mut next: Next) {
    plans.get(monster).into_iter().for_each(|plan| next.run(let_go, (monster, plan.0.clone())));
    commands.entity(monster).remove::<WoundUp>();
}

fn let_go(In((monster, plan)): In<(Entity, WindUp)>, room: Room, mut next: Next) {
    let Some(body) = room.get(monster) else { return };
    let ability = &body.powers.abilities[plan.ability];
    if ability.wind_up && plan.cells.contains(&plan.target) && !plan.cells.contains(&room.player().at.0) {
        next.run(note_occasion, (Trigger::Dodge, monster));
    }
    let doing =
        Doing::new(monster, ability.effects.clone(), room.aim_of(&body, ability.reach, plan.target, plan.cells));
    next.run(perform, (ActKind::Ability(ability.name.clone()), doing));
}
