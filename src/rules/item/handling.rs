//! Picking up, dropping, wearing, using and throwing.

use bevy::ecs::entity::Entity;

use super::Inventory;
use crate::{
    content::{Fact, Item, Lying, Placed, Terrain},
    grid::{Distances, Point},
    rules::{creature::Doer, room::Aim, world::*},
};

/// Taking from one pedestal clears all within this many steps.
pub(crate) const PEDESTAL_STEPS: i32 = 6;
pub(crate) const THROW_NOISE: i32 = 2;

impl Simulation<'_> {
    pub fn pick_up(&mut self, entity: Entity, mut slot: usize) {
        let Some(OnFloor(lying)) = self.world.get(entity).cloned() else { return };
        let (price, Placed { at, thing: mut item }) = (self.map.marks.price(&lying).cloned(), lying);
        let was_offered = self.map.terrain[at] == Terrain::Pedestal && item.lying == Lying::AsFound && price.is_none();
        if let Some(price) = price {
            self.pay(price);
            self.map.marks.change(at, |mark| mark.price = None);
            // Paying may have moved the letters up. What is left of a stack is the player's.
            slot = self.slot_for(&item).unwrap_or(slot);
            self.world.get_mut::<OnFloor>(entity).into_iter().for_each(|mut rest| rest.0.thing.lying = Lying::Fallen);
        }
        self.note(Fact::Taken(item.id.clone()), None);
        if item.lying == Lying::AsFound {
            self.note_of_cell(at, Fact::Taken);
        }
        let left = if self.dungeon.pack.stacks(&item.id) { 0 } else { std::mem::replace(&mut item.count, 1) - 1 };
        match self.world.get_mut::<OnFloor>(entity).filter(|_| left > 0) {
            Some(mut rest) => rest.0.thing.count = left,
            None => _ = self.world.despawn(entity),
        }
        self.tell(Event::PickedUp { item: item.id.clone(), count: item.count, slot });
        self.players_mut::<Inventory>().add(slot, item);
        if was_offered {
            let is_rival = |cell: Point| {
                self.map.terrain[cell] == Terrain::Pedestal
                    && cell.steps_to(at) <= PEDESTAL_STEPS
                    && self.map.marks.0.get(&cell).is_none_or(|mark| mark.price.is_none())
            };
            let pedestals = self.map.terrain.points().filter(|&cell| is_rival(cell)).collect();
            let rivals = self
                .items()
                .filter(|(.., other)| other.at != at && is_rival(other.at) && other.thing.lying == Lying::AsFound);
            for rival in Vec::from_iter(rivals.map(|(entity, ..)| entity)) {
                self.world.despawn(rival);
            }
            self.turn_into(Terrain::Floor, pedestals, CellChange::Crumbled);
        }
    }

    /// Where it would go in the player's pack. `None` if that is full.
    pub fn slot_for(&self, item: &Item) -> Option<usize> {
        self.players::<Inventory>().slot_for(item, self.limits().slots, &self.dungeon.pack)
    }

    /// Into the pack, or else at the player's feet.
    pub fn receive(&mut self, item: Item) {
        let (parts, count) = if self.dungeon.pack.stacks(&item.id) { (1, item.count) } else { (item.count, 1) };
        for part in std::iter::repeat_n(Item { count, lying: Lying::Fallen, ..item }, parts.into()) {
            match self.slot_for(&part) {
                Some(slot) => self.players_mut::<Inventory>().add(slot, part),
                None => self.lay_down(part, self.player_body().at.0),
            }
        }
    }

    pub fn take(&mut self, slot: usize) -> Option<Item> {
        let (pack, inventory) = (self.dungeon.pack.clone(), self.players_mut::<Inventory>());
        let (was_worn, item) = (inventory.get(slot)?.worn, inventory.take(slot, &pack)?);
        if was_worn {
            self.refit();
        }
        Some(item)
    }

    pub fn drop_item(&mut self, slot: usize, at: Point) {
        if let Some(item) = self.take(slot) {
            self.tell(Event::Dropped { item: item.id.clone() });
            self.map.ways_may_differ |= self.dungeon.definitions().items[&item.id].unlocks;
            self.lay_down(Item { lying: Lying::Dropped, ..item }, at);
        }
    }

    /// A thief's loot goes to the nearest cell that the player can walk to.
    pub fn lay_within_reach(&mut self, loot: Item, at: Point) {
        let (terrain, here) = (&self.map.terrain, self.player_body().at.0);
        let walked = Distances::search(
            terrain.size(),
            here,
            Point::neighbours,
            |cell| terrain.is(cell, Terrain::is_safe),
            |cell| cell == at && terrain[at].is_safe(),
        );
        let safe = walked.reached().iter().copied().filter(|&cell| terrain[cell].is_safe());
        let nearest = walked.found().or_else(|| safe.min_by_key(|cell| cell.distance_squared(at)));
        self.lay_down(Item { lying: Lying::Fallen, ..loot }, nearest.unwrap_or(at));
    }

    /// Puts an item on the nearest firm ground, so that a swim loses nothing.
    pub fn lay_down(&mut self, item: Item, at: Point) {
        let terrain = &self.map.terrain;
        let (is_open, is_firm) = (|cell| terrain.is_open(cell), |cell: Point| terrain[cell].is_firm());
        match Distances::search(terrain.size(), at, Point::neighbours, is_open, is_firm).found() {
            Some(at) => {
                let order = self.next_order.take();
                self.spawn((order, OnFloor(Placed { at, thing: item })));
            }
            None => self.tell_of(CellChange::Swallowed(item.id), vec![at]),
        }
    }

    /// Puts it on in place of its rival, or takes it off.
    pub fn wear(&mut self, slot: usize) {
        let inventory = self.players::<Inventory>();
        let rival = inventory.get(slot).and_then(|held| inventory.rival(&held.id, self.dungeon.definitions()));
        for changed in rival.filter(|&rival| rival != slot).into_iter().chain([slot]) {
            if let Some(held) = &mut self.players_mut::<Inventory>().0[changed] {
                held.worn ^= true;
                let (item, is_worn) = (held.id.clone(), held.worn);
                self.tell(if is_worn { Event::Wore { item } } else { Event::TookOff { item } });
            }
        }
        self.refit();
    }

    pub fn hone_gear(&mut self, stone: usize, gear: usize) {
        let Some(held) = &mut self.players_mut::<Inventory>().0[gear] else { return };
        held.honed += 1;
        let item = held.id.clone();
        self.take(stone);
        self.refit();
        self.tell(Event::HonedGear { item });
    }

    pub fn use_item(&mut self, slot: usize, aim: &Aim) {
        let pack = self.dungeon.pack.clone();
        let Some(held) = &mut self.players_mut::<Inventory>().0[slot] else { return };
        let (id, item) = (held.id.clone(), &pack.definitions.items[&held.id]);
        if item.charges > 0 {
            held.spent += 1;
        } else if item.worn.is_none() {
            self.take(slot);
        }
        let effects = item.act.as_ref().map_or(&[][..], |act| &act.effects);
        self.perform(&Doer { entity: self.player(), item: Some(&id) }, ActKind::Used(id.clone()), effects, aim);
    }

    /// `flight` is the way that it flies, and `aim` what it covers where it comes down.
    pub fn throw(&mut self, slot: usize, flight: &[Point], aim: &Aim) {
        let (pack, Some(held), Some(from)) = (self.dungeon.pack.clone(), self.take(slot), self.at(self.player()))
        else {
            return;
        };
        let (thrown, landing) = (pack.definitions.items[&held.id].thrown.as_ref(), aim.source);
        let doer = Doer { entity: self.player(), item: Some(&held.id) };
        self.perform(&doer, ActKind::Threw(held.id.clone()), thrown.map_or(&[], |thrown| &thrown.effects), aim);
        if let Some(&last) = flight.last().filter(|&&last| self.map.terrain[last] == Terrain::Lamp)
            && let Some(way) = from.bearing(last)
        {
            self.topple(last, way);
        }
        self.press(landing);
        self.make_noise(landing, THROW_NOISE, Noise::Throw);
        match thrown.is_none_or(|thrown| thrown.survives) {
            true if self.map.terrain[landing].is_gulf() => self.tell_of(CellChange::Swallowed(held.id), vec![landing]),
            true => self.lay_down(Item { lying: Lying::Fallen, ..held }, landing),
            false => {}
        }
    }

    /// Takes one from the fullest slot of those that stack. Keys are safe.
    pub fn steal(&mut self, thief: Entity) {
        let items = &self.dungeon.definitions().items;
        let loose =
            self.players::<Inventory>().iter().filter(|(_, held)| items[&held.id].stacks() && !items[&held.id].unlocks);
        let slot = loose.max_by_key(|(_, held)| held.count).map(|(slot, _)| slot);
        let has_free_hands = self.body(thief).and_then(|body| body.ai).is_some_and(|ai| ai.mind.loot.is_none());
        if let Some(held) = slot.filter(|_| has_free_hands).and_then(|slot| self.take(slot)) {
            self.ai(thief).into_iter().for_each(|mut ai| ai.mind.loot = Some(held.clone()));
            self.tell_about(thief, |who| Event::Stole { who, item: held.id });
        }
    }

    pub fn recharge(&mut self) {
        self.players_mut::<Inventory>().iter_mut().for_each(|held| held.spent = 0);
        self.tell(Event::Recharged);
    }

    pub fn reload(&mut self) {
        let (player, items) = (self.player(), &self.dungeon.pack.definitions.items);
        if let Some(mut inventory) = self.world.get_mut::<Inventory>(player) {
            inventory
                .iter_mut()
                .filter(|held| held.spent > 0 && items[&held.id].reloads)
                .for_each(|held| held.spent = 0);
        }
    }
}
