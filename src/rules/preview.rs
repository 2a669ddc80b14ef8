//! Previews. A command is played by the real rules in a second world, which is built from what the
//! player knows. So a preview neither differs from the rules nor gives anything away.

use bevy::ecs::world::World;

use super::{
    creature::Doer,
    knowledge::Knowledge,
    player::{Action, Command, Refusal},
    room::Aim,
    state::Fork,
    turn,
    world::{Creature, *},
};
use crate::{
    content::{Ability, Air, Durations, Effect, Gas, Reach, Trait},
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
        let damage = |event: &Event| match event {
            Event::Hurt { who, damage, cause, .. } if who.is_player() => {
                by.is_none_or(|by| cause.by.as_ref().is_some_and(|doer| doer.order == by)).then_some(*damage)
            }
            _ => None,
        };
        self.events.iter().filter_map(damage).fold(0, i32::saturating_add)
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
        self.ask(Fork::imagined(known), |sim| sim.judge(command))
    }

    /// The cells that an item would cover, whether or not it is of any use there.
    pub fn area(&mut self, known: &Knowledge, slot: usize, target: Point) -> Result<Vec<Point>, Refusal> {
        self.ask(Fork::imagined(known), |sim| {
            let held = sim.held(slot)?;
            let act = sim.dungeon.definitions().items[&held.id].act_when(held.worn);
            Ok(sim.aim_on(sim.map, act.ok_or_else(|| Refusal::NoUse(held.id.clone()))?.reach, target).cells)
        })
    }

    /// The most that one blow or ability of a monster would do to the player, if it reached them now.
    pub fn worst_blow(&mut self, known: &Knowledge, monster: &Monster) -> i32 {
        let (source, here) = (monster.at.0, known.here());
        let reaches_others =
            |ability: &&Ability| !matches!(ability.reach, Reach::User | Reach::Allies(_) | Reach::FreeCell(_));
        let acts = monster.powers.abilities.iter().filter(reaches_others).map(|ability| Some(&ability.effects));
        let bursts = monster.powers.traits.iter().filter_map(Trait::on_death).filter(|_| monster.fighter.power == 0);
        let harm = |effects: Option<&Vec<Effect>>| {
            self.ask(Fork::imagined(known), |_| Ok(())).ok()?;
            Simulation::scope(&mut self.0, |sim| {
                let (entity, player) = (sim.map.occupant(source)?, sim.player());
                let before = sim.players_mut::<Fighter>().hp;
                // So that a blow is not cut short at what they have left.
                sim.players_mut::<Fighter>().hp = i32::MAX / 2 + before;
                match effects {
                    Some(effects) => {
                        sim.apply(&Doer { entity, item: None }, effects, &Aim { source, cells: vec![here] })
                    }
                    None => sim.attack(entity, player, monster.has(Trait::Lunges)),
                }
                let hurt = |event: Event| {
                    if let Event::Hurt { who, damage, .. } = event { damage * i32::from(who.is_player()) } else { 0 }
                };
                *sim.tally = Default::default();
                sim.fallen.clear();
                Some(std::mem::take(sim.events).into_iter().map(hurt).fold(0, i32::saturating_add))
            })?
        };
        acts.chain(bursts.map(|act| Some(&act.effects))).chain([None]).filter_map(harm).max().unwrap_or(0)
    }

    fn ask<T>(&mut self, run: Fork, question: impl FnOnce(&Simulation) -> Result<T, Refusal>) -> Result<T, Refusal> {
        // Bevy lists every removed component until a frame ends, and this world has no frames.
        self.0.clear_trackers();
        run.load(&mut self.0);
        Simulation::scope(&mut self.0, |sim| question(sim)).unwrap_or(Err(Refusal::RunOver))
    }

    /// The fates are those of the player and the monsters that are `known`.
    pub(super) fn play(&mut self, run: Fork, known: &Knowledge, command: Command) -> Result<Preview, Refusal> {
        let (action, cast) = self.ask(run, |sim| {
            let monsters = known.monsters.iter().map(|monster| (monster.order, monster.at.0));
            let cast = [(Order::PLAYER, known.here())].into_iter().chain(monsters);
            Ok((sim.judge(command)?, Vec::from_iter(cast.map(|(order, at)| (order, sim.map.occupant(at))))))
        })?;
        // Nothing acts while the player travels, and what lies beyond is not theirs to know yet.
        let events = if action.leaves_the_room() { Vec::new() } else { turn::play(&mut self.0, action) };
        let read = |sim: &mut Simulation| {
            let fate = |(order, entity): (Order, Option<_>)| {
                let body = entity.and_then(|entity| sim.body(entity));
                Fate::of(order, body.map(|body| (body.fighter.hp, body.conditions.0, body.at.0)), &events)
            };
            let (fates, by_chance) = (cast.into_iter().map(fate).collect(), sim.dice.were_missed);
            let altered = |event: &Event| match event {
                Event::Cut { who, .. } | Event::Wrote { who, .. } => {
                    sim.bodies().find(|body| *body.order == who.order).map(|body| body.to_creature())
                }
                _ => None,
            };
            Preview {
                altered: events.iter().filter_map(altered).collect(),
                fates,
                events,
                air: std::mem::take(&mut sim.map.air),
                by_chance,
            }
        };
        Simulation::scope(&mut self.0, read).ok_or(Refusal::RunOver)
    }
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
