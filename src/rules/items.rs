//! Picking up, dropping, wearing, using and throwing.

use bevy::ecs::prelude::*;

use super::{Aim, Change, Deed, Event, Held, Stage, effects::Doer};
use crate::{content::Terrain, grid::Point};

/// Taking from one pedestal clears all within this many steps.
pub(crate) const PEDESTAL_STEPS: i32 = 6;
pub(crate) const THROW_NOISE: i32 = 2;

impl Stage<'_, '_> {
    pub fn pick_up(&mut self, entity: Entity, slot: usize) {
        let Ok((_, kind, at, item)) = self.lying.get(entity) else { return };
        let (id, at) = (kind.0.clone(), at.0);
        self.hero.inventory.add(slot, &id, item.spent);
        self.commands.entity(entity).despawn();
        self.tell(Event::PickedUp { item: id, slot });
        if self.map.terrain[at] == Terrain::Pedestal {
            let is_rival =
                |cell: Point| self.map.terrain[cell] == Terrain::Pedestal && cell.steps_to(at) <= PEDESTAL_STEPS;
            for (other, ..) in self.lying.iter().filter(|(_, _, other, _)| other.0 != at && is_rival(other.0)) {
                self.commands.entity(other).despawn();
            }
            let pedestals = self.map.terrain.points().filter(|&cell| is_rival(cell)).collect();
            self.turn_into(Terrain::Floor, pedestals, Change::Crumbled);
        }
    }

    fn take(&mut self, slot: usize) -> Option<Held> {
        let held = self.hero.inventory.take(slot, &self.dungeon.pack)?;
        if held.worn {
            self.refit();
        }
        Some(held)
    }

    pub fn drop_item(&mut self, slot: usize, at: Point) {
        if let Some(held) = self.take(slot) {
            self.tell(Event::Dropped { item: held.id.clone() });
            self.lay_down(held.id, held.spent, at);
        }
    }

    /// Puts it on in place of its rival, or takes it off.
    pub fn wear(&mut self, slot: usize) {
        let inventory = &mut *self.hero.inventory;
        let rival = inventory.get(slot).and_then(|held| inventory.rival(&held.id, self.dungeon.definitions()));
        for changed in rival.filter(|&rival| rival != slot).into_iter().chain([slot]) {
            if let Some(held) = &mut inventory.0[changed] {
                held.worn ^= true;
                let item = held.id.clone();
                self.events.0.push(if held.worn { Event::Wore { item } } else { Event::TookOff { item } });
            }
        }
        self.refit();
    }

    pub fn use_item(&mut self, slot: usize, aim: &Aim) {
        let pack = self.dungeon.pack.clone();
        let Some(held) = &mut self.hero.inventory.0[slot] else { return };
        let (id, item) = (held.id.clone(), &pack.definitions.items[&held.id]);
        if item.charges > 0 {
            held.spent += 1;
        } else if item.worn.is_none() {
            self.take(slot);
        }
        let effects = item.act.as_ref().map_or(&[][..], |act| &act.effects);
        self.perform(&Doer { entity: self.player(), item: Some(&id) }, Deed::Used(id.clone()), effects, aim);
    }

    /// `flight` is the way that it flies, and `aim` what it covers where it comes down.
    pub fn throw(&mut self, slot: usize, flight: &[Point], aim: &Aim) {
        let (pack, Some(held), Some(from)) = (self.dungeon.pack.clone(), self.take(slot), self.at(self.player()))
        else {
            return;
        };
        let (thrown, landing) = (pack.definitions.items[&held.id].thrown.as_ref(), aim.source);
        let doer = Doer { entity: self.player(), item: Some(&held.id) };
        self.perform(&doer, Deed::Threw(held.id.clone()), thrown.map_or(&[], |thrown| &thrown.effects), aim);
        if let Some(&last) = flight.last().filter(|&&last| self.map.terrain[last] == Terrain::Lamp)
            && let Some(way) = from.bearing(last)
        {
            self.topple(last, way);
        }
        self.press(landing);
        self.make_noise(landing, THROW_NOISE, true);
        match thrown.is_none_or(|thrown| thrown.survives) {
            true if self.map.terrain[landing].is_gulf() => self.tell_of(Change::Swallowed(held.id), vec![landing]),
            true => self.lay_down(held.id, held.spent, landing),
            false => {}
        }
    }

    /// Takes one from the fullest slot of those that stack. Keys are safe.
    pub fn steal(&mut self, thief: Entity) {
        let items = &self.dungeon.definitions().items;
        let loose = self.hero.inventory.iter().filter(|(_, held)| items[&held.id].stacks() && !items[&held.id].unlocks);
        let slot = loose.max_by_key(|(_, held)| held.count).map(|(slot, _)| slot);
        let has_free_hands = self.body(thief).and_then(|body| body.ai).is_some_and(|ai| ai.mind.loot.is_none());
        if let Some(held) = slot.filter(|_| has_free_hands).and_then(|slot| self.take(slot)) {
            self.ai(thief).into_iter().for_each(|mut ai| ai.mind.loot = Some(held.id.clone()));
            self.tell_about(thief, |who| Event::Stole { who, item: held.id });
        }
    }

    pub fn reload(&mut self) {
        let items = &self.dungeon.definitions().items;
        self.hero
            .inventory
            .iter_mut()
            .filter(|held| held.spent > 0 && items[&held.id].reloads)
            .for_each(|held| held.spent = 0);
    }
}
