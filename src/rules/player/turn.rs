//! The player's part of a turn.

use super::{Action, Growth, Honing};
use crate::{
    content::{Side, Terrain, Trait, Trigger},
    grid::Point,
    rules::world::{Occasion, *},
};

pub(crate) const LOUD_STEPS: i32 = 5;

pub fn act(sim: &mut Simulation) {
    let (action, player) = (sim.world.resource::<Action>().clone(), sim.player());
    let Some(here) = sim.at(player) else { return };
    if action.is_answered() {
        sim.count_down(player);
    }
    match &action {
        Action::Wait => {
            sim.reload();
            if sim.dungeon.pack.rules.words {
                sim.tally.occasions.push(Occasion { trigger: Trigger::Wait, foe: None, at: here });
            }
        }
        Action::Cut { monster, word, .. } => sim.cut(*monster, *word),
        Action::Write { slot, target, .. } => sim.write(*slot, *target),
        Action::Bind { slot, line, .. } => sim.bind(*slot, *line),
        Action::Erase { slot } => sim.erase(*slot),
        Action::Unbind { line, place } => sim.unbind(*line, *place),
        Action::Hone { slot, honing: Honing::Line(line) } => sim.hone_line(*slot, *line),
        Action::Hone { slot, honing: Honing::Gear(gear) } => sim.hone_gear(*slot, *gear),
        Action::Walk(to) => walk(sim, *to),
        Action::Stagger => sim.stagger(player),
        Action::Attack(target) => sim.attack(player, *target, false),
        Action::Lunge { to, target } => {
            walk(sim, *to);
            sim.attack(player, *target, true);
        }
        Action::ChangePlaces(other) => sim.swap(player, *other),
        Action::Topple(way) => sim.topple(here + *way, *way),
        Action::Unlock(door) => sim.turn_into(Terrain::Door, vec![*door], CellChange::Unlocked),
        Action::PickUp { item, slot } => sim.pick_up(*item, *slot),
        Action::Drop { slot } => sim.drop_item(*slot, here),
        Action::Wear { slot } => sim.wear(*slot),
        Action::Use { slot, aim } => sim.use_item(*slot, aim),
        Action::Throw { slot, flight, aim } => sim.throw(*slot, flight, aim),
        Action::Learn(perk) => {
            sim.players_mut::<Growth>().choices += 1;
            sim.learn(perk);
        }
        Action::Uncover(door) => sim.turn_into(Terrain::Door, vec![*door], CellChange::DoorOpened),
        Action::Roll(way) => sim.roll(here + *way, *way),
        Action::Talk(person) => sim.talk(*person),
        Action::Cross { .. } | Action::Portal(..) | Action::LeaveFloor(_) | Action::Escape => sim.vacate(here),
    }
    sim.settle();
    sim.look();
    if action.takes_a_turn() {
        sim.count_steps(matches!(action, Action::Walk(_) | Action::Lunge { .. }).then_some(here));
    }
    sim.fire_lines();
    sim.unfold();
    sim.expire(false);
    sim.tell(Event::PlayerActed);
    if matches!(action, Action::Cut { is_free: true, .. } | Action::Write { is_free: true, .. }) {
        sim.open_arena();
    }
    if action.is_answered()
        && !sim.bodies().any(|body| body.side() == Side::Enemy && body.ai.is_some_and(|ai| ai.watched))
    {
        sim.reload();
    }
}

fn walk(sim: &mut Simulation, to: Point) {
    sim.go(sim.player(), to, Gait::Step);
    if sim.body(sim.player()).is_some_and(|body| body.has(Trait::Loud)) {
        sim.make_noise(to, LOUD_STEPS, Noise::Fight);
    }
}
