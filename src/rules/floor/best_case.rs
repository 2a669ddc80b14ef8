//! A scripted floor as it would be if all went well, which is all that the search for a way can follow.

use std::{collections::BTreeMap, sync::Arc};

use super::{Hurdle, Traveller, WaySearch};
use crate::{
    content::{Deed, Fact, Id, Item, MonsterSnapshot, Price, Reaction, RoomSnapshot, Side, Terrain, Tools},
    grid::Direction,
    mapgen,
    rules::{hero::Hero, world::Dungeon},
};

/// What is taken for granted of an item or a name, whatever the floor holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Supply {
    AsItIs,
    /// It is ruled out.
    Never,
    /// It may have been brought from above.
    Plenty,
}

/// All that can be had and set off on a floor. Nothing is counted as spent, or as out of reach.
pub(crate) struct BestCase<'a> {
    dungeon: &'a Dungeon,
    /// The `when` headers that have gone off or still can, and the rest.
    possible: Vec<&'a Reaction>,
    pub idle: Vec<&'a Reaction>,
    /// What is given, lent, sold or dropped, and so lies nowhere to be found.
    windfalls: Vec<Item>,
}

impl<'a> BestCase<'a> {
    pub fn of(
        dungeon: &'a Dungeon,
        rooms: &dyn Fn(usize) -> Arc<RoomSnapshot>,
        hero: &Hero,
        supply: &dyn Fn(&Id) -> Supply,
    ) -> Self {
        let floor = dungeon.current_floor();
        let rooms =
            Vec::from_iter(floor.rooms(dungeon.seed).filter(|_| floor.is_scripted).map(|(room, _)| rooms(room)));
        let minds = rooms.iter().flat_map(|room| &room.monsters).map(|monster| &monster.mind);
        let lent = floor.templates().iter().flat_map(|room| room.outfit.lent.iter().flatten()).map(Item::new);
        let put_by = hero.stash.0.iter().flat_map(|loaned| loaned.own.iter()).map(|(_, held)| held.clone());
        let windfalls =
            minds.flat_map(|mind| mind.carries.iter().chain(&mind.loot)).cloned().chain(lent).chain(put_by).collect();
        let mut best_case = Self { dungeon, possible: Vec::new(), idle: floor.reactions.iter().collect(), windfalls };

        let placed = || rooms.iter().flat_map(|room| room.items.iter().map(move |item| (room, item)));
        let mut wares =
            Vec::from_iter(placed().filter_map(|(room, item)| {
                Some((room.marks.price(item)?, room.marks.item_name(item.at), &item.thing))
            }));
        // That of the first room has been handed out.
        let kits = Vec::from_iter(
            floor.templates().iter().skip(1).flat_map(|room| room.outfit.kit.iter().flatten()).map(Item::new),
        );

        // Someone who was on the floor, is gone, and cannot come back.
        let is_dead = |name: &Id| {
            let is_called = |monster: &MonsterSnapshot| monster.id == *name || monster.mind.name.as_ref() == Some(name);
            let may_rise = |id: &Id| {
                dungeon
                    .definitions()
                    .monsters
                    .get(id)
                    .is_some_and(|kind| kind.traits.iter().any(|each| each.becomes().is_some()))
            };
            let is_spawned =
                |deed: &Deed| matches!(deed, Deed::Spawn(item, _) if item.id == *name || may_rise(&item.id));
            let was_in = |room| {
                mapgen::build_room(&dungeon.pack, dungeon.seed, dungeon.floor, room)
                    .snapshot
                    .monsters
                    .iter()
                    .any(is_called)
            };
            !rooms.iter().flat_map(|room| &room.monsters).any(|monster| is_called(monster) || may_rise(&monster.id))
                && !floor.reactions.iter().flat_map(|reaction| &reaction.deeds).any(is_spawned)
                && floor.rooms(dungeon.seed).any(|(room, _)| was_in(room))
        };
        let lying = || placed().filter(|(room, item)| room.marks.price(item).is_none()).map(|(_, item)| &item.thing);
        loop {
            let mut stock = BTreeMap::<Id, u32>::new();
            let mut count = |item: &Item| *stock.entry(item.id.clone()).or_default() += u32::from(item.count);
            hero.inventory.iter().map(|(_, held)| held).chain(lying()).for_each(&mut count);
            kits.iter().chain(&best_case.windfalls).for_each(count);
            let has = |id: &Id, count: u16| match supply(id) {
                Supply::AsItIs => stock.get(id).is_some_and(|&stock| stock >= count.into()),
                other => other == Supply::Plenty,
            };
            let bought = Vec::from_iter(
                wares.extract_if(.., |(price, ..)| !matches!(price, Price::Items(id, count) if !has(id, *count))),
            );
            let may_happen = |fact: &Fact| match fact {
                _ if dungeon.facts.contains(fact) => true,
                _ if fact.subject().is_some_and(|name| {
                    supply(name) == Supply::Never && !dungeon.definitions().items.contains_key(name)
                }) =>
                {
                    false
                }
                Fact::SpokenTo(name) | Fact::Hurt(name) | Fact::Given(name, ..) if is_dead(name) => false,
                Fact::Given(_, item, count) => has(item, *count),
                Fact::Taken(name)
                    if wares.iter().any(|(_, called, item)| *called == Some(name) || item.id == *name) =>
                {
                    has(name, 1)
                        || placed().any(|(room, item)| {
                            room.marks.item_name(item.at) == Some(name)
                                && !wares.iter().any(|ware| std::ptr::eq(ware.2, &item.thing))
                        })
                }
                _ => true,
            };
            let is_allowed = |deed: &Deed| deed.object().is_none_or(|name| supply(name) != Supply::Never);
            let set_off = |reaction: &mut &Reaction| {
                reaction.facts.iter().all(may_happen) && reaction.deeds.iter().all(is_allowed)
            };
            let fresh = Vec::from_iter(best_case.idle.extract_if(.., set_off));
            if fresh.is_empty() && bought.is_empty() {
                return best_case;
            }
            best_case.windfalls.extend(bought.into_iter().map(|(.., item)| item.clone()));
            fresh.into_iter().for_each(|reaction| best_case.count_on(reaction));
        }
    }

    fn count_on(&mut self, reaction: &'a Reaction) {
        let is_past = reaction.facts.iter().all(|fact| self.dungeon.facts.contains(fact));
        self.windfalls.extend(reaction.deeds.iter().filter_map(|deed| match deed {
            Deed::Give(item) if !is_past => Some(item.clone()),
            // It comes to each cell of a name, and those may be many.
            Deed::Spawn(item, _) if self.dungeon.definitions().items.contains_key(&item.id) => {
                Some(Item { count: u16::MAX, ..item.clone() })
            }
            _ => None,
        }));
        self.possible.push(reaction);
    }

    /// Every portal leads out, and a boulder that can move fills every gulf.
    pub(super) fn at_best(&self, room: Arc<RoomSnapshot>) -> Arc<RoomSnapshot> {
        if !self.dungeon.current_floor().is_scripted {
            return room;
        }
        let (mut best, deeds) = ((*room).clone(), || self.possible.iter().flat_map(|reaction| &reaction.deeds));
        let can_roll = |cell| {
            Direction::ALL.into_iter().any(|way| {
                let is_free = |side| {
                    room.terrain.is(side, |ground| ground.takes_a_boulder() || ground == Terrain::Boulder)
                        || room.marks.name(side).is_some()
                };
                is_free(cell + way) && room.terrain.is(cell + way.turned(4), |ground| ground != Terrain::Wall)
            })
        };
        let gets_boulder = deeds()
            .any(|deed| matches!(deed, Deed::Lay(Terrain::Boulder, name) if !room.marks.cells_named(name).is_empty()));
        let has_boulder =
            gets_boulder || room.terrain.iter().any(|(cell, &ground)| ground == Terrain::Boulder && can_roll(cell));
        for (cell, &ground) in room.terrain.iter() {
            let is_changed = |deed: &Deed| matches!(deed, Deed::Open(name) | Deed::Lay(_, name) if room.marks.name(cell) == Some(name));
            let becomes_stairs =
                |deed: &Deed| matches!(deed, Deed::Lay(Terrain::Stairs | Terrain::Portal, _)) && is_changed(deed);
            best.terrain[cell] = match ground {
                _ if room.marks.portal(cell, ground).is_some() || deeds().any(becomes_stairs) => Terrain::Stairs,
                Terrain::Stairs => ground,
                Terrain::SecretDoor => Terrain::Floor,
                Terrain::Boulder if can_roll(cell) => Terrain::Floor,
                Terrain::Gate if has_boulder && room.marks.name(cell).is_none() => Terrain::Floor,
                _ if (ground.is_gulf() || ground.is_trap()) && has_boulder || deeds().any(is_changed) => Terrain::Floor,
                _ => ground,
            };
        }
        let may_make_peace = |deed: &Deed| matches!(deed, Deed::Turn(_, side) if *side != Side::Enemy);
        best.monsters.retain(|_| !deeds().any(may_make_peace));
        Arc::new(best)
    }

    pub(super) fn endowed(&self, hero: &Hero, class: &Id) -> Traveller {
        let mut who = Traveller::of(hero, class, &self.dungeon.pack);
        self.windfalls.iter().for_each(|item| who.pick_up(item, self.dungeon.definitions(), false));
        who
    }
}

/// A hero at the start of a floor that is new.
pub(crate) struct Outset<'a> {
    dungeon: Dungeon,
    class: &'a Id,
    hero: Hero,
}

impl<'a> Outset<'a> {
    pub fn new(dungeon: &Dungeon, class: &'a Id, mut hero: Hero) -> Self {
        let mut dungeon = dungeon.clone();
        (dungeon.room, dungeon.facts) = Default::default();
        hero.outfit(&dungeon.current_floor().outfit(0), class, &dungeon.pack);
        Self { dungeon, class, hero }
    }

    fn build(&self, room: usize) -> Arc<RoomSnapshot> {
        Arc::new(mapgen::build_room(&self.dungeon.pack, self.dungeon.seed, self.dungeon.floor, room).snapshot)
    }

    pub fn best_case(&self, supply: &dyn Fn(&Id) -> Supply) -> BestCase<'_> {
        BestCase::of(&self.dungeon, &|room| self.build(room), &self.hero, supply)
    }

    fn finds_a_way(&self, rooms: &dyn Fn(usize) -> Arc<RoomSnapshot>, who: Traveller, waived: &[Hurdle]) -> bool {
        let Dungeon { pack, seed, floor, .. } = &self.dungeon;
        let search = WaySearch::through_new_rooms(pack, *seed, *floor, self.class, rooms).waiving(waived);
        mapgen::build_room(pack, *seed, *floor, 0).start().is_some_and(|start| search.from((0, start), who).is_ok())
    }

    /// Whether they could leave it, if all went well.
    pub fn may_leave(&self, supply: &dyn Fn(&Id) -> Supply) -> bool {
        let best_case = self.best_case(supply);
        self.finds_a_way(&|room| best_case.at_best(self.build(room)), best_case.endowed(&self.hero, self.class), &[])
    }

    /// Whether every way waits for a `when` that cannot go off. A solver stakes its word on this, so it also
    /// grants what only luck could bring: endless health, every plain gate, and all that monsters can do.
    pub fn is_hopeless(&self, supply: &dyn Fn(&Id) -> Supply) -> bool {
        let (best_case, definitions) = (self.best_case(supply), self.dungeon.definitions());
        if best_case.idle.is_empty() {
            return false;
        }
        let mut who = best_case.endowed(&self.hero, self.class);
        let spawned = best_case
            .possible
            .iter()
            .flat_map(|reaction| &reaction.deeds)
            .filter_map(|deed| if let Deed::Spawn(item, _) = deed { Some(item.id.clone()) } else { None });
        let rooms = self.dungeon.current_floor().rooms(self.dungeon.seed);
        for id in rooms.flat_map(|(room, _)| self.build(room).monsters.clone()).map(|monster| monster.id).chain(spawned)
        {
            who.tools |= Tools::of_monster(&id, definitions);
        }
        let unbarred = |room| {
            let mut room = Arc::unwrap_or_clone(best_case.at_best(self.build(room)));
            for cell in room.terrain.points() {
                if matches!(room.terrain[cell], Terrain::Gate | Terrain::Boulder) && room.marks.name(cell).is_none() {
                    room.terrain[cell] = Terrain::Floor;
                }
            }
            Arc::new(room)
        };
        !self.finds_a_way(&unbarred, who, &Hurdle::ALL)
    }
}
