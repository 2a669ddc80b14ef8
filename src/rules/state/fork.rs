//! A run as one value, cheap enough to take and play on in another world for every move of a search.

use std::{collections::BTreeMap, sync::Arc};

use rand::Rng;

use crate::{
    content::{CellMarks, Item, Placed, RoomSnapshot, Terrain, fingerprint},
    grid::Grid,
    rules::{
        floor::{FloorState, populate},
        hero::*,
        knowledge::Knowledge,
        world::*,
    },
};

#[derive(Clone)]
pub(crate) struct Fork {
    pub(super) map: Map,
    pub(super) dungeon: Dungeon,
    pub(super) progress: Progress,
    pub(super) dice: Dice,
    pub(super) next_order: NextOrder,
    pub(super) player: Player,
    pub(super) occupants: Occupants,
    /// `None` for an imagined run, in which nobody leaves the room.
    pub(super) floor: Option<FloorState>,
    /// `None` where nobody learns anything.
    pub(super) known: Option<Knowledge>,
}

impl Fork {
    /// `None` while the world holds no run.
    pub fn of(world: &mut World) -> Option<Self> {
        Some(Self { known: world.get_resource().cloned(), ..Self::of_truth(world)? })
    }

    /// Without what the player knows: to look at, and not to play on.
    pub fn of_truth(world: &mut World) -> Option<Self> {
        fn copy(
            (player, census, map): (Single<WholePlayer>, Census, Res<Map>),
            (dungeon, progress, dice, next_order): (Res<Dungeon>, Res<Progress>, Res<Dice>, Res<NextOrder>),
            floor: Option<Res<FloorState>>,
        ) -> Fork {
            let (map, dungeon, progress, dice) = (map.clone(), dungeon.clone(), *progress, dice.clone());
            let (player, occupants) = (player.to_player(), census.occupants());
            let floor = floor.as_deref().cloned();
            Fork { map, dungeon, progress, dice, next_order: *next_order, player, occupants, floor, known: None }
        }
        run_now(world, copy, ())
    }

    /// The run as the player would imagine it. It has no dice.
    pub fn imagined(known: &Knowledge) -> Self {
        let mut next_order = NextOrder(known.monsters.last().map_or(Order::PLAYER, |monster| monster.order));
        // No rule reads an item that lies further off than where a boulder would roll, unless it holds a plate down.
        let is_on_a_plate = |cell| known.marks.0.get(&cell).is_some_and(|mark| mark.load.is_some());
        let underfoot =
            known.memory.items.iter().filter(|item| item.at.steps_to(known.here()) <= 2 || is_on_a_plate(item.at));
        let items = underfoot.map(|item| (next_order.take(), OnFloor(item.clone()))).collect();
        let (map, dungeon, progress) = (known.imagined_map(), known.dungeon.clone(), known.progress);
        let (dice, occupants) =
            (Dice { random: None, were_missed: false }, Occupants { monsters: known.monsters.clone(), items });
        Self {
            map,
            dungeon,
            progress,
            dice,
            next_order,
            player: known.player.clone(),
            occupants,
            floor: None,
            known: None,
        }
    }

    /// Replaces whatever run a world holds. The world must have the rules installed.
    pub fn load(self, world: &mut World) {
        fn take_over(
            In(player): In<Player>,
            mut old: Query<(
                Entity,
                Husk,
                (&mut Limits, &mut Inventory, &mut Growth, &mut Page, &mut Stash),
                Has<Dead>,
            )>,
            mut commands: Commands,
        ) {
            if let Ok((_, husk, mut own, false)) = old.single_mut()
                && player.fighter.is_alive()
            {
                husk.fill(player.creature);
                (*own.0, *own.1, *own.2, *own.3, *own.4) =
                    (player.limits, player.inventory, player.growth, player.page, player.stash);
                return;
            }
            old.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
            let is_dead = !player.fighter.is_alive();
            commands.spawn((player, IsPlayer)).insert_if(Dead, || is_dead);
        }
        put(world, self.map);
        put(world, self.dungeon);
        put(world, self.progress);
        put(world, self.dice);
        put(world, self.next_order);
        if let Some((floor, known)) = self.floor.zip(self.known) {
            put(world, floor);
            put(world, known);
        } else if world.remove_resource::<FloorState>().is_some() {
            world.remove_resource::<Knowledge>();
        }
        run_now::<_, (), _>(world, take_over, self.player);
        run_now::<_, (), _>(world, populate, self.occupants);
    }
}

/// The hash of the rooms that were left behind, kept because they seldom change.
#[derive(Default)]
pub(crate) struct RoomsKey(Option<(Arc<BTreeMap<usize, Arc<RoomSnapshot>>>, u64)>);

/// What a solver asks.
impl Fork {
    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.map.terrain
    }

    pub fn marks(&self) -> &CellMarks {
        &self.map.marks
    }

    pub fn monsters(&self) -> &[Monster] {
        &self.occupants.monsters
    }

    pub fn items(&self) -> impl Iterator<Item = &Placed<Item>> {
        self.occupants.items.iter().map(|(_, item)| &item.0)
    }

    pub fn left_behind(&self) -> impl Iterator<Item = (usize, &RoomSnapshot)> {
        self.floor.iter().flat_map(|floor| floor.left_behind.iter()).map(|(&index, room)| (index, &**room))
    }

    /// Roughly what it takes up, beyond what it shares with the run that it came from.
    pub fn bytes(&self, parent: Option<&Self>) -> usize {
        let room = |run: &Self| {
            24 * run.terrain().values().len() + 800 * run.monsters().len() + 100 * run.occupants.items.len()
        };
        let left = parent.filter(|parent| parent.dungeon.place() != self.dungeon.place());
        let lists = self.floor.as_ref().map_or(0, |floor| floor.left_behind.len()) + self.dungeon.facts.len();
        4000 + room(self) + left.map_or(0, room) + 100 * lists
    }

    /// As it was on coming to this floor.
    pub fn first_lore(&self) -> Lore {
        self.floor.as_ref().map(|floor| floor.checkpoint.lore.clone()).unwrap_or_default()
    }

    pub fn class(&self) -> &crate::content::Id {
        &self.player.kind.0
    }

    pub fn hero(&self) -> Hero {
        self.player.clone().into_hero()
    }

    pub fn known(&self) -> Option<&Knowledge> {
        self.known.as_ref()
    }

    /// The same for two runs that will go on alike, but for the count of turns and what the player remembers.
    pub fn key(&self, rooms: &mut RoomsKey) -> u64 {
        let Self { map, dungeon, dice, player, .. } = self;
        let left_behind = self.floor.as_ref().map(|floor| match &rooms.0 {
            Some((known, key)) if Arc::ptr_eq(known, &floor.left_behind) => *key,
            _ => rooms.0.insert((floor.left_behind.clone(), fingerprint(&floor.left_behind))).1,
        });
        let body = |creature: &Creature| {
            let Creature { kind, at, fighter, powers, conditions, .. } = creature;
            fingerprint(&(&kind.0, at.0, fighter.hp, fighter.side, &powers.alterations, conditions.0))
        };
        let monsters = Vec::from_iter(self.monsters().iter().map(|monster| (body(monster), &monster.mind)));
        // Only the order within a pile matters.
        let mut items = Vec::from_iter(self.items());
        items.sort_by_key(|item| item.at);
        let hero = (body(player), &player.inventory, &player.growth, &player.page, &player.stash);
        let room = (
            Vec::from_iter(map.terrain.values().iter().map(|&terrain| terrain as u8)),
            &map.air,
            &map.marks,
            monsters,
            items,
        );
        let upcoming = dice.random.clone().map(|mut random| random.next_u64());
        fingerprint(&(dungeon.place(), &dungeon.facts, &dungeon.plot, left_behind, hero, room, upcoming))
    }
}
