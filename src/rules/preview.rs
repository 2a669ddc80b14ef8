//! Previews. A command is played by the real rules in a second world, which is built from what the
//! player knows. So a preview neither differs from the rules nor gives anything away.

use super::{
    command::{Command, Refusal},
    creature::attack,
    effect::{Doing, apply},
    hero::Page,
    knowledge::Knowledge,
    player::{Action, Judge},
    state::Fork,
    turn,
    world::*,
};
use crate::{
    content::{Ability, Air, Condition, Durations, Effect, Element, Gas, Reach, Trait},
    grid::{Direction, Point},
};

/// How the turn ends for the player, or for a monster that the player knows of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fate {
    pub order: Order,
    pub at: Point,
    /// Zero for the dead.
    pub hp: i32,
    pub conditions: Durations,
    pub intents: Vec<Intent>,
}

#[derive(Clone, Debug)]
pub(crate) struct Preview {
    pub events: Vec<Event>,
    /// The player's first.
    pub fates: Vec<Fate>,
    pub air: Air,
    /// Whether someone staggers. In a preview they stand still.
    pub by_chance: bool,
    /// Those who were cut or written on, as they end the turn.
    pub altered: Vec<Creature>,
}

impl Preview {
    pub fn player(&self) -> &Fate {
        &self.fates[0]
    }

    pub fn fate(&self, order: Order) -> Option<&Fate> {
        self.fates.iter().find(|fate| fate.order == order)
    }

    /// What the command itself sets off, before the room answers.
    pub fn own_events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().take_while(|event| **event != Event::PlayerActed)
    }

    /// The cells in sight that fire or poison gas is about to reach.
    pub fn spreading(&self, known: &Knowledge) -> impl Iterator<Item = Point> {
        let (now, next) = (&known.air, &self.air);
        let poison = next.gas.iter().filter(|(cell, (gas, _))| *gas == Gas::Poison && !now.gas.contains_key(cell));
        let fire = next.fire.keys().filter(|cell| !now.fire.contains_key(cell));
        fire.chain(poison.map(|(cell, _)| cell)).copied().filter(|&cell| known.is_visible(cell))
    }

    /// All the damage that the player takes, or that one monster does to them.
    pub fn harm(&self, by: Option<Order>) -> i32 {
        harm_to_player(&self.events, by)
    }

    /// The same, less what the poison that the player has would take anyway.
    pub fn avoidable_harm(&self, known: &Knowledge) -> i32 {
        let is_toll = |event: &&Event| matches!(event, Event::Hurt { cause, .. } if cause.by.is_none() && cause.harm == Harm::Element(Element::Poison));
        let rest = self.events.iter().filter(|event| !(known.is(Condition::Poisoned) && is_toll(event)));
        rest.map(|event| harm_to_player(std::slice::from_ref(event), None)).sum()
    }
}

/// What waiting and each step would come to.
#[derive(Default)]
pub(crate) struct MovePreviews {
    /// `None` once the run is over.
    pub waiting: Option<Preview>,
    /// By the cell that is stepped to or struck. Empty while nothing near can do harm.
    pub steps: Vec<(Point, Preview)>,
}

impl MovePreviews {
    pub fn of(known: &Knowledge, previewer: &mut Previewer) -> Self {
        let step = |way: Direction| Some((known.here() + way, previewer.preview(known, Command::Move(way)).ok()?));
        let steps = if known.is_calm() { Vec::new() } else { Direction::ALL.into_iter().filter_map(step).collect() };
        Self { waiting: previewer.preview(known, Command::Wait).ok(), steps }
    }

    pub fn step_to(&self, cell: Point) -> Option<&Preview> {
        self.steps.iter().find(|(to, _)| *to == cell).map(|(_, preview)| preview)
    }
}

/// The second world. It is kept, so that its systems are set up only once.
pub(crate) struct Previewer(World);

impl Default for Previewer {
    fn default() -> Self {
        let mut world = World::new();
        turn::install(&mut world);
        Self(world)
    }
}

impl Previewer {
    pub fn preview(&mut self, known: &Knowledge, command: Command) -> Result<Preview, Refusal> {
        self.play(Fork::imagined(known), known, command)
    }

    /// What the command would do, or why it would be refused.
    pub fn judge(&mut self, known: &Knowledge, command: Command) -> Result<Action, Refusal> {
        self.load(Fork::imagined(known));
        turn::judge(&mut self.0, command)
    }

    /// The cells that an item would cover, whether or not it is of any use there.
    pub fn area(&mut self, known: &Knowledge, slot: usize, target: Point) -> Result<Vec<Point>, Refusal> {
        self.load(Fork::imagined(known));
        let area = |In((slot, target)), judge: Judge| judge.area(slot, target);
        run_now(&mut self.0, area, (slot, target)).unwrap_or(Err(Refusal::RunOver))
    }

    /// The most that one blow or ability of a monster would do to the player, if it reached them now.
    pub fn worst_blow(&mut self, known: &Knowledge, monster: &Monster) -> i32 {
        let reaches_others =
            |ability: &&Ability| !matches!(ability.reach, Reach::User | Reach::Allies(_) | Reach::FreeCell(_));
        let acts = monster.powers.abilities.iter().filter(reaches_others).map(|ability| Some(&ability.effects));
        let bursts = monster.powers.traits.iter().filter_map(Trait::on_death).filter(|_| monster.fighter.power == 0);
        let harm = |effects: Option<&Vec<Effect>>| {
            self.load(Fork::imagined(known));
            run_now::<_, (), _>(&mut self.0, reach_the_player, (monster.at.0, effects.cloned()));
            let mut events = turn::take_events(&mut self.0);
            // A fall takes all the health that there is, which here is not the player's own.
            let is_fall = |event: &mut Event| matches!(event, Event::Hurt { who, cause, .. } if who.is_player() && cause.harm == Harm::Fall);
            let falls = events.extract_if(.., is_fall).count() > 0;
            harm_to_player(&events, None).max(if falls { known.player.fighter.hp } else { 0 })
        };
        acts.chain(bursts.map(|act| Some(&act.effects))).chain([None]).map(harm).max().unwrap_or(0)
    }

    fn load(&mut self, run: Fork) {
        // Bevy lists every removed component until a frame ends, and this world has no frames.
        self.0.clear_trackers();
        run.load(&mut self.0);
    }

    /// The fates are those of the player and the monsters that are `known`.
    pub fn play(&mut self, run: Fork, known: &Knowledge, command: Command) -> Result<Preview, Refusal> {
        let cast = [&known.player.creature].into_iter().chain(known.monsters.iter().map(|monster| &monster.creature));
        self.play_with(run, cast.map(|creature| (creature.order, Some(creature.at.0))), command)
    }

    /// A command and then each of some others. Each preview has the events of both turns.
    pub fn sequels(
        &mut self,
        known: &Knowledge,
        first: Command,
        seconds: impl FnOnce(&Preview) -> Vec<Command>,
    ) -> Vec<Preview> {
        let Ok(first) = self.preview(known, first) else { return Vec::new() };
        let Some(between) = Fork::of_truth(&mut self.0) else { return Vec::new() };
        let sequel = |second| {
            let cast = first.fates.iter().map(|fate| (fate.order, (fate.hp > 0).then_some(fate.at)));
            let mut both = self.play_with(between.clone(), cast, second).ok()?;
            both.events.splice(..0, first.events.iter().cloned());
            Some(both)
        };
        seconds(&first).into_iter().filter_map(sequel).collect()
    }

    /// As the last preview left it.
    pub fn page(&mut self) -> Option<Page> {
        run_now(&mut self.0, |page: Single<&Page>| page.clone(), ())
    }

    fn play_with(
        &mut self,
        run: Fork,
        cast: impl Iterator<Item = (Order, Option<Point>)>,
        command: Command,
    ) -> Result<Preview, Refusal> {
        self.load(run);
        let (action, map) = (turn::judge(&mut self.0, command)?, self.0.resource::<Map>());
        let cast = cast.map(|(order, at)| (order, at.and_then(|at| map.occupant(at)))).collect();
        // Nothing acts while the player travels, and what lies beyond is not theirs to know yet.
        let events = if action.leaves_the_room() { Vec::new() } else { turn::play(&mut self.0, action) };
        run_now(&mut self.0, read_outcome, (cast, events)).ok_or(Refusal::RunOver)
    }
}

/// The monster on a cell applies these effects to the player, or else strikes them.
fn reach_the_player(
    In((source, effects)): In<(Point, Option<Vec<Effect>>)>,
    mut player: Players<(Entity, &Position, &mut Fighter)>,
    (map, powers): (Res<Map>, Query<&Powers>),
    mut next: Next,
) {
    let Some(monster) = map.occupant(source) else { return };
    // So that a blow is not cut short at what they have left.
    player.2.hp += i32::MAX / 2;
    let lunges = powers.get(monster).is_ok_and(|powers| powers.traits.contains(&Trait::Lunges));
    match effects {
        Some(effects) => next.run(apply, Doing::new(monster, effects, Aim::at(player.1.0, source))),
        None => next.run(attack, (monster, player.0, lunges)),
    }
    next.then(turn::forget);
}

fn read_outcome(
    In((cast, events)): In<(Vec<(Order, Option<Entity>)>, Vec<Event>)>,
    (room, dice): (Room, Res<Dice>),
) -> Preview {
    let fate = |(order, entity): (Order, Option<_>)| {
        let body = entity.and_then(|entity| room.get(entity));
        Fate::of(order, body.map(|body| (body.fighter.hp, body.conditions.0, body.at.0)), &events)
    };
    let altered = |event: &Event| match event {
        Event::Cut { who, .. } | Event::Wrote { who, .. } => {
            room.living().chain([room.player()]).find(|body| *body.order == who.order).map(|body| body.to_creature())
        }
        _ => None,
    };
    let (fates, altered) = (cast.into_iter().map(fate).collect(), events.iter().filter_map(altered).collect());
    Preview { events, fates, air: room.map.air.clone(), by_chance: dice.were_missed, altered }
}

fn harm_to_player(events: &[Event], by: Option<Order>) -> i32 {
    let damage = |event: &Event| match event {
        Event::Hurt { who, damage, cause, .. } if who.is_player() => {
            by.is_none_or(|by| cause.by.as_ref().is_some_and(|doer| doer.order == by)).then_some(*damage)
        }
        _ => None,
    };
    events.iter().filter_map(damage).fold(0, i32::saturating_add)
}

impl Fate {
    /// From a turn's events, and the health, conditions and place of one who still has a body.
    pub fn of(order: Order, body: Option<(i32, Durations, Point)>, events: &[Event]) -> Self {
        let intent = |event: &Event| match event {
            Event::Decided { who, intent } if who.order == order => Some(intent.clone()),
            _ => None,
        };
        let (hp, conditions, at) = body.filter(|(hp, ..)| *hp > 0).unwrap_or_default();
        Self { order, at, hp, conditions, intents: events.iter().filter_map(intent).collect() }
    }
}
