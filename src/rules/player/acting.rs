//! Carries out what the player has asked for.

use super::Action;
use crate::{
    content::{Item, Lying, Side, Terrain, Trait},
    grid::Point,
    rules::{command::Honing, creature::*, effect::*, item::*, room::*, story::*, words::*, world::*},
};

const LOUD_STEPS: i32 = 5;
const THROW_NOISE: i32 = 2;

pub fn act(
    action: Res<Action>,
    player: Players<(Entity, &Position)>,
    mut map: ResMut<Map>,
    dungeon: Res<Dungeon>,
    mut next: Next,
) {
    let (player, here) = (player.0, player.1.0);
    if action.takes_a_turn() && !dungeon.plot.clocks.is_empty() {
        next.then(wind_down_clocks);
    }
    if action.is_answered() {
        next.run(count_down, player);
    }
    match action.clone() {
        Action::Wait => {
            next.then(reload);
            next.then(note_wait);
        }
        Action::Cut { monster, cuttings, word, .. } => next.run(cut, (monster, cuttings, word)),
        Action::Write { slot, target, .. } => next.run(write, (slot, target)),
        Action::Bind { slot, line, is_free } => next.run(bind, (slot, line, is_free)),
        Action::Lift { line, place, .. } => next.run(lift, (line, place)),
        Action::Shift { line, place, to, .. } => next.run(shift, (line, place, to)),
        Action::SwapLines { lines, .. } => next.run(swap_lines, lines),
        Action::Mute(line) => next.run(mute, line),
        Action::Erase { slot } => next.run(erase, slot),
        Action::Unbind { line, place } => next.run(unbind, (line, place)),
        Action::Hone { slot, honing: Honing::Line(line) } => next.run(hone_line, (slot, line)),
        Action::Hone { slot, honing: Honing::Gear(gear) } => next.run(hone_gear, (slot, gear)),
        Action::Walk { to, lunges_at } => {
            next.run(go, (player, to, Gait::Step));
            next.then(stomp);
            lunges_at.into_iter().for_each(|target| next.run(attack, (player, target, true)));
        }
        Action::Stagger => next.run(stagger, player),
        Action::Attack(target) => next.run(attack, (player, target, false)),
        Action::ChangePlaces(other) => next.run(change_places, other),
        Action::Shoulder(other, aside) => next.run(shoulder, (other, aside)),
        Action::Topple(way) => next.run(topple, (here + way, way)),
        Action::Open(door, change) => map.turn_into(Terrain::Door, vec![door], change, &mut next),
        Action::PickUp(item) => next.run(buy_or_take, item),
        Action::Drop { slot } => next.run(drop_item, slot),
        Action::Wear { slot } => next.run(wear, slot),
        Action::Use { slot, aim } => next.run(use_item, (slot, aim)),
        Action::Throw { slot, flight, aim } => next.run(throw, (slot, flight, aim)),
        Action::Learn(perk) => next.run(learn, (perk, true)),
        Action::Roll(way) => next.run(roll, (here + way, here + way + way)),
        Action::Talk(person, business) => next.run(talk, (person, business)),
        Action::Answer(trigger) => next.run(answer, trigger),
        Action::Cross { .. } | Action::Portal(..) | Action::LeaveFloor(_) | Action::Escape => map.vacate(here),
    }
    let left = matches!(*action, Action::Walk { .. }).then_some(here);
    next.announce(PlayerActed { took_a_turn: action.takes_a_turn(), left });
}

/// A bow reloads by itself in peace. What kills without spending a turn opens an arena at once.
pub fn finish(action: Res<Action>, monsters: Query<(&Fighter, &Ai)>, mut next: Next) {
    next.tell(Event::PlayerActed);
    if matches!(*action, Action::Cut { is_free: true, .. } | Action::Write { is_free: true, .. }) {
        next.then(open_arena);
    }
    if action.is_answered() && !monsters.iter().any(|(fighter, ai)| ai.watched && fighter.side == Side::Enemy) {
        next.then(reload);
    }
}

fn stomp(player: Players<Body>, mut next: Next) {
    if player.fighter.is_alive() && player.has(Trait::Loud) {
        next.run(make_noise, (player.at.0, LOUD_STEPS, Noise::Fight));
    }
}

fn use_item(In((slot, aim)): In<(usize, Aim)>, mut backpack: Backpack, mut next: Next) {
    let pack = backpack.dungeon.pack.clone();
    let Some(held) = &mut backpack.inventory.0[slot] else { return };
    let (id, item) = (held.id.clone(), &pack.definitions.items[&held.id]);
    if item.charges > 0 {
        held.spent += 1;
    } else if item.worn.is_none() {
        backpack.take(slot, &mut next);
    }
    let doing = Doing::new(backpack.owner().0, item.act.as_ref().map_or(&[][..], |act| &act.effects), aim).with(&id);
    next.run(perform, (ActKind::Used(id), doing));
}

/// `flight` is the way that it flies, and `aim` what it covers where it comes down.
fn throw(In((slot, flight, aim)): In<(usize, Vec<Point>, Aim)>, mut backpack: Backpack, mut next: Next) {
    let (Some(held), (player, from)) = (backpack.take(slot, &mut next), backpack.owner()) else { return };
    let (thrown, landing) = (backpack.dungeon.definitions().items[&held.id].thrown.as_ref(), aim.source);
    let doing = Doing::new(player, thrown.map_or(&[][..], |thrown| &thrown.effects), aim).with(&held.id);
    next.run(perform, (ActKind::Threw(held.id.clone()), doing));
    flight
        .last()
        .and_then(|&last| Some((last, from.bearing(last)?)))
        .into_iter()
        .for_each(|fall| next.run(topple, fall));
    next.run(press, landing);
    next.run(note_landing, landing);
    next.run(make_noise, (landing, THROW_NOISE, Noise::Throw));
    if thrown.is_none_or(|thrown| thrown.survives) {
        next.run(land, (held, landing));
    }
}

fn land(In((item, at)): In<(Item, Point)>, map: Res<Map>, mut next: Next) {
    match map.terrain[at].is_gulf() {
        true => map.tell_of(CellChange::Swallowed(item.id), vec![at], &mut next),
        false => next.run(lay_down, (Item { lying: Lying::Fallen, ..item }, at)),
    }
}
