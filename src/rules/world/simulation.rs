//! The truth of a run, open to change. Mechanics set each other off, so they share this one
//! context, and each adds its methods in its own file.

use std::collections::VecDeque;

use bevy::ecs::{prelude::*, query::QueryData};

use super::{Actor, CellChange, Dungeon, Event, Hardiness, Map, Progress, components::*};
use crate::{
    content::{Condition, Fact, Id, Item, Placed, Side, Trait, Trigger},
    grid::{Direction, Point},
    mapgen::{Chooser, Random},
};

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Body {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub order: &'static Order,
    pub at: &'static mut Position,
    pub fighter: &'static mut Fighter,
    pub powers: &'static mut Powers,
    pub conditions: &'static mut Conditions,
    pub ai: Option<&'static mut Ai>,
}

pub type BodyRef<'a> = BodyReadOnlyItem<'a, 'a>;

impl BodyRef<'_> {
    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.0.has(condition)
    }

    #[inline]
    pub fn has(&self, wanted: Trait) -> bool {
        wanted.is_among(&self.powers.traits)
    }

    pub fn side(&self) -> Side {
        self.fighter.side
    }

    pub fn hardiness(&self) -> Hardiness {
        Hardiness::of(&self.powers.traits, &self.conditions.0)
    }

    pub fn to_creature(&self) -> Creature {
        let (kind, powers) = (self.kind.clone(), self.powers.clone());
        Creature {
            kind,
            order: *self.order,
            at: *self.at,
            fighter: *self.fighter,
            powers,
            conditions: *self.conditions,
        }
    }
}

/// All of a run that is no entity.
#[derive(Clone)]
pub struct Globals {
    pub map: Map,
    pub dungeon: Dungeon,
    pub progress: Progress,
    pub dice: Dice,
    pub next_order: NextOrder,
}

/// The entities of a room, as values and in their order.
#[derive(Clone, Default)]
pub struct Occupants {
    pub monsters: Vec<Monster>,
    pub items: Vec<(Order, OnFloor)>,
}

/// The stream that play draws from. No floor depends on it.
#[derive(Clone)]
pub struct Dice {
    /// `None` in a preview, which then notes that it wanted them.
    pub random: Option<Random>,
    pub were_missed: bool,
}

#[derive(Clone, Copy)]
pub struct NextOrder(pub Order);

impl NextOrder {
    pub fn take(&mut self) -> Order {
        self.0.0 += 1;
        self.0
    }
}

/// Empty while a [`Simulation`] has it out. It is one box, so that taking it out costs next to nothing.
#[derive(Resource)]
struct Truth(Option<Box<Kept>>);

struct Kept {
    globals: Globals,
    player: Entity,
    events: Vec<Event>,
    tally: Tally,
    queries: Queries,
}

/// What is noted during one turn, and forgotten at its end.
#[derive(Default)]
pub struct Tally {
    /// The monsters that have died.
    pub corpses: Vec<Entity>,
    /// Conditions that are in their last turn.
    pub expiring: Vec<(Entity, Condition)>,
    pub newcomers: usize,
    /// How many cells the bursts of the dead have covered.
    pub burst_cells: usize,
    /// Those that the player's lines have yet to answer.
    pub occasions: Vec<Occasion>,
    /// The lines that have fired.
    pub fired: Vec<usize>,
    /// Whether the effects now being applied are a line's.
    pub is_line: bool,
    /// Whom that line has moved, and hindered. Its second verb is not kept from them.
    pub moved: Vec<Entity>,
    pub hindered: Vec<Entity>,
    /// Those that have yet to be acted on, each with who would speak of it.
    pub facts: VecDeque<(Fact, Option<Id>)>,
}

/// Something that may set off a line.
pub struct Occasion {
    pub trigger: Trigger,
    pub foe: Option<Entity>,
    pub at: Point,
}

struct Queries {
    bodies: QueryState<Body>,
    items: QueryState<(Entity, &'static Order, &'static OnFloor)>,
}

pub struct Simulation<'w> {
    pub world: &'w mut World,
    pub map: &'w mut Map,
    pub dungeon: &'w mut Dungeon,
    pub progress: &'w mut Progress,
    pub dice: &'w mut Dice,
    pub next_order: &'w mut NextOrder,
    /// This turn's, in order. Bevy's messages expire with frames, and a turn knows no frames.
    pub events: &'w mut Vec<Event>,
    pub tally: &'w mut Tally,
    /// The dead and their killers. Deaths queue up, so that a chain of any length needs no recursion.
    pub fallen: VecDeque<(Entity, Option<Order>)>,
    player: Entity,
    queries: &'w mut Queries,
}

impl Simulation<'_> {
    /// `None` while the world holds no run.
    pub fn scope<T>(world: &mut World, rule: impl FnOnce(&mut Simulation) -> T) -> Option<T> {
        let mut kept = world.get_resource_mut::<Truth>()?.0.take()?;
        let Kept { globals: Globals { map, dungeon, progress, dice, next_order }, player, events, tally, queries } =
            &mut *kept;
        let (fallen, player) = (VecDeque::new(), *player);
        let outcome = rule(&mut Simulation {
            world,
            map,
            dungeon,
            progress,
            dice,
            next_order,
            events,
            tally,
            fallen,
            player,
            queries,
        });
        world.resource_mut::<Truth>().0 = Some(kept);
        Some(outcome)
    }

    /// Puts a run into the world, in place of any other.
    pub fn begin(world: &mut World, globals: Globals, player: impl Bundle, occupants: Occupants) {
        if let Some(kept) = world.get_resource_mut::<Truth>().and_then(|truth| truth.into_inner().0.as_mut()) {
            kept.globals = globals;
            let entity = kept.player;
            world.entity_mut(entity).insert(player);
        } else {
            let player = world.spawn(player).id();
            let queries = Queries { bodies: world.query(), items: world.query() };
            world.insert_resource(Truth(Some(Box::new(Kept {
                globals,
                player,
                events: Vec::new(),
                tally: Tally::default(),
                queries,
            }))));
        }
        Simulation::scope(world, |sim| sim.populate(occupants));
    }

    pub fn end_run(world: &mut World) {
        Simulation::scope(world, |sim| {
            sim.populate(Occupants::default());
            sim.world.despawn(sim.player);
        });
        world.remove_resource::<Truth>();
    }

    /// Replaces every monster and item. Entities are written over, which costs far less than new ones.
    pub fn populate(&mut self, Occupants { monsters, items }: Occupants) {
        let mut spare: Vec<_> = self.bodies().filter(|body| body.ai.is_some()).map(|body| body.entity).collect();
        for monster in monsters {
            let (at, side) = (monster.at.0, monster.fighter.side);
            let entity = self.respawn(spare.pop(), monster);
            self.map.standing[at] = Some(entity);
            self.map.has_allies |= side == Side::Ally;
        }
        let mut spare_items: Vec<_> = self.items().map(|(entity, ..)| entity).collect();
        for item in items {
            self.respawn(spare_items.pop(), item);
        }
        for entity in spare.into_iter().chain(spare_items) {
            self.world.despawn(entity);
        }
        if let Some(at) = self.at(self.player) {
            self.map.standing[at] = Some(self.player);
        }
    }

    fn respawn(&mut self, old: Option<Entity>, bundle: impl Bundle) -> Entity {
        match old {
            Some(entity) => self.world.entity_mut(entity).insert(bundle).id(),
            None => self.spawn(bundle),
        }
    }

    /// Every query finds it from now on.
    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        let entity = self.world.spawn(bundle).id();
        self.queries.bodies.update_archetypes(self.world);
        self.queries.items.update_archetypes(self.world);
        entity
    }

    pub fn globals(&self) -> Globals {
        let (map, dungeon, dice) = (self.map.clone(), self.dungeon.clone(), self.dice.clone());
        Globals { map, dungeon, progress: *self.progress, dice, next_order: *self.next_order }
    }

    pub fn occupants(&self) -> Occupants {
        let mut items: Vec<_> = self.items().map(|(_, order, item)| (order, OnFloor(item.clone()))).collect();
        items.sort_unstable_by_key(|(order, _)| *order);
        Occupants { monsters: self.monsters(|_| true), items }
    }

    /// Copies of those that are wanted, in their order.
    pub fn monsters(&self, is_wanted: impl Fn(&BodyRef) -> bool) -> Vec<Monster> {
        let mut wanted = gathered(self.bodies().filter(|body| is_wanted(body) && body.ai.is_some()));
        wanted.sort_unstable_by_key(|body| *body.order);
        let copy = |body: BodyRef| Some(Monster { creature: body.to_creature(), ai: body.ai?.clone() });
        let mut monsters = Vec::with_capacity(wanted.len());
        monsters.extend(wanted.into_iter().filter_map(copy));
        monsters
    }

    /// Those on the floor, in no order.
    pub fn items(&self) -> impl Iterator<Item = (Entity, Order, &Placed<Item>)> {
        self.queries.items.iter_manual(self.world).map(|(entity, order, item)| (entity, *order, &item.0))
    }

    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Tells of a change, if any cell had it.
    pub fn tell_of(&mut self, change: CellChange, cells: Vec<Point>) {
        if !cells.is_empty() {
            let seen = cells.iter().any(|&cell| self.map.sight.has(cell));
            self.tell(Event::Changed { change, cells, seen });
        }
    }

    /// Tells of a creature, if it lives.
    pub fn tell_about(&mut self, entity: Entity, event: impl FnOnce(Actor) -> Event) {
        if let Some(who) = self.body(entity).map(|body| self.actor_of(&body)) {
            self.tell(event(who));
        }
    }

    pub fn player(&self) -> Entity {
        self.player
    }

    /// Living or dead. The player's entity lasts as long as the run.
    pub fn player_body(&self) -> BodyRef<'_> {
        self.body_or_corpse(self.player).expect("a run has a player")
    }

    /// A component that the player has from the start.
    pub fn players<T: Component>(&self) -> &T {
        self.world.get(self.player).expect("the player has all of its components")
    }

    pub fn players_mut<T: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> &mut T {
        self.world.get_mut::<T>(self.player).expect("the player has all of its components").into_inner()
    }

    /// In no order. Those who died this turn are among them.
    pub fn bodies(&self) -> impl Iterator<Item = BodyRef<'_>> {
        self.queries.bodies.iter_manual(self.world)
    }

    /// The same, with the map beside them.
    pub fn bodies_mut(&mut self) -> (impl Iterator<Item = BodyItem<'_, '_>>, &Map) {
        (self.queries.bodies.iter_mut(self.world), self.map)
    }

    /// `None` for the dead.
    pub fn body(&self, entity: Entity) -> Option<BodyRef<'_>> {
        self.body_or_corpse(entity).filter(|body| body.fighter.is_alive())
    }

    #[inline]
    pub fn body_or_corpse(&self, entity: Entity) -> Option<BodyRef<'_>> {
        self.queries.bodies.query_manual(self.world).get_inner(entity).ok()
    }

    /// Living or dead.
    pub fn body_mut(&mut self, entity: Entity) -> Option<BodyItem<'_, '_>> {
        self.queries.bodies.query_mut(self.world).get_inner(entity).ok()
    }

    pub fn body_at(&self, cell: Point) -> Option<BodyRef<'_>> {
        self.body(self.map.occupant(cell)?)
    }

    pub fn at(&self, entity: Entity) -> Option<Point> {
        self.body(entity).map(|body| body.at.0)
    }

    /// Living or dead.
    pub fn actor(&self, entity: Entity) -> Option<Actor> {
        self.body_or_corpse(entity).map(|body| self.actor_of(&body))
    }

    fn actor_of(&self, body: &BodyRef) -> Actor {
        let (at, monster) = (body.at.0, body.ai.map(|_| body.kind.0.clone()));
        Actor { order: *body.order, seen: monster.is_none() || self.map.sight.has(at), monster, at }
    }

    pub fn ai(&mut self, entity: Entity) -> Option<Mut<'_, Ai>> {
        self.world.get_mut(entity)
    }

    /// The living who are wanted: the monsters in their order, then the player.
    pub fn living(&self, is_wanted: impl Fn(&BodyRef) -> bool) -> Vec<Entity> {
        in_order(self.bodies().filter(|body| body.fighter.is_alive() && is_wanted(body)))
    }

    /// Whoever stands on these cells, in the same order.
    pub fn standing_on(&self, cells: &[Point]) -> Vec<Entity> {
        in_order(cells.iter().filter_map(|&cell| self.body_at(cell)))
    }

    /// The only chance in play. A preview has no dice, so that it gives nothing away.
    pub fn roll_direction(&mut self) -> Option<Direction> {
        self.dice.were_missed |= self.dice.random.is_none();
        self.dice.random.as_mut().map(|random| Direction::ALL[random.below(Direction::ALL.len())])
    }
}

fn in_order<'a>(bodies: impl Iterator<Item = BodyRef<'a>>) -> Vec<Entity> {
    let mut found = gathered(bodies.map(|body| (body.ai.is_none(), *body.order, body.entity)));
    found.sort_unstable_by_key(|&(is_player, order, _)| (is_player, order));
    found.into_iter().map(|(.., entity)| entity).collect()
}

/// `collect` takes a query's items one by one, which costs twice as much in a crowd.
fn gathered<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    items.for_each(|item| all.push(item));
    all
}
