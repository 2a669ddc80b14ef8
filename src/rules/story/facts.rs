//! A floor's facts, and the deeds that they set off. A room catches up with them when the player comes in.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use crate::{
    content::{Deed, Fact, Id, Item, MonsterSnapshot, Side, Terrain, Unhashed},
    grid::Point,
    rules::world::{BodyRef, CellChange, Event, OnFloor, Simulation, SpawnReason},
};

impl BodyRef<'_> {
    /// What a `when` can call it by.
    pub fn names(&self) -> impl Iterator<Item = &Id> {
        self.ai.into_iter().flat_map(|ai| ai.mind.name.iter().chain([&self.kind.0]))
    }
}

impl Simulation<'_> {
    /// Whether a `when` of this floor is still waiting for it.
    pub fn is_awaited(&self, fact: &Fact) -> bool {
        self.dungeon.current_floor().reactions.iter().any(|reaction| reaction.facts.contains(fact))
            && !self.dungeon.facts.contains(fact)
    }

    /// `speaker` is the kind of whoever says what follows from it.
    pub fn note(&mut self, fact: Fact, speaker: Option<Id>) {
        if self.is_awaited(&fact) {
            self.tally.facts.push_back((fact, speaker));
        }
    }

    pub fn note_of_cell(&mut self, cell: Point, fact: fn(Id) -> Fact) {
        if let Some(name) = self.map.marks.name(cell).cloned() {
            self.note(fact(name), None);
        }
    }

    /// Of a monster, living or dead.
    pub fn note_of_monster(&mut self, monster: Entity, fact: fn(Id) -> Fact) {
        let Some(body) = self.body_or_corpse(monster).filter(|_| !self.dungeon.current_floor().reactions.is_empty())
        else {
            return;
        };
        let speaks = body.fighter.is_alive() && body.side() != Side::Enemy && self.map.sight.has(body.at.0);
        let speaker = speaks.then(|| body.kind.0.clone());
        for name in Vec::from_iter(body.names().cloned()) {
            self.note(fact(name), speaker.clone());
        }
    }

    /// An enemy has died or made peace. A preview cannot know that it was the last.
    pub fn note_if_cleared(&mut self) {
        let is_left = |body: BodyRef| body.fighter.is_alive() && body.side() == Side::Enemy;
        if let Some(room) =
            self.dungeon.scripted_room().filter(|_| self.dice.random.is_some() && !self.bodies().any(is_left))
        {
            self.note(Fact::RoomCleared(room), None);
        }
    }

    /// Does what was done to this room while the player was away, and then notes that they have come.
    pub fn catch_up(&mut self) {
        while self.map.facts_heeded < self.dungeon.facts.len() {
            self.map.facts_heeded += 1;
            self.deeds_of(self.map.facts_heeded)
                .iter()
                .filter(|deed| deed.object().is_some())
                .for_each(|deed| self.carry_out_deed(deed, None));
        }
        if let Some(room) = self.dungeon.scripted_room() {
            self.note(Fact::RoomEntered(room), None);
        }
        self.note_of_cell(self.player_body().at.0, Fact::Entered);
        self.settle();
        self.look();
        self.unfold();
    }

    /// Those that the last of the floor's first so many facts set off.
    fn deeds_of(&self, count: usize) -> Vec<Deed> {
        let reactions = self.dungeon.current_floor().reactions.iter();
        reactions
            .filter(|reaction| reaction.is_set_off_by(&self.dungeon.facts[..count]))
            .flat_map(|reaction| reaction.deeds.clone())
            .collect()
    }

    /// Makes the noted facts true, and those that follow from them.
    pub fn unfold(&mut self) {
        while let Some((fact, speaker)) = self.tally.facts.pop_front() {
            if self.dungeon.facts.contains(&fact) || self.body(self.player()).is_none() {
                continue;
            }
            Arc::make_mut(&mut self.dungeon.facts).push(fact);
            (self.map.facts_heeded, self.map.ways_may_differ) = (self.dungeon.facts.len(), true);
            self.deeds_of(self.map.facts_heeded).iter().for_each(|deed| self.carry_out_deed(deed, speaker.as_ref()));
            self.settle();
            self.look();
        }
    }

    fn carry_out_deed(&mut self, deed: &Deed, speaker: Option<&Id>) {
        use Terrain::*;
        let cells = deed.object().map(|name| self.map.marks.cells_named(name)).unwrap_or_default();
        let those = |sim: &Self, kinds: &[Terrain]| {
            Vec::from_iter(cells.iter().copied().filter(|&cell| kinds.contains(&sim.map.terrain[cell])))
        };
        match deed {
            Deed::Open(_) => {
                self.open_gates(those(self, &[Gate]));
                self.turn_into(Door, those(self, &[LockedDoor, SecretDoor]), CellChange::DoorOpened);
            }
            Deed::Shut(_) => {
                self.rebuild(those(self, &[OpenGate]), Gate, CellChange::Shut(Gate));
                self.rebuild(those(self, &[Door, OpenDoor]), LockedDoor, CellChange::Shut(Door));
            }
            Deed::Lay(terrain, _) => self.rebuild(cells, *terrain, CellChange::Became(*terrain)),
            Deed::Spawn(item, _) if self.dungeon.definitions().items.contains_key(&item.id) => {
                cells.into_iter().for_each(|cell| self.lay_down(item.clone(), cell));
            }
            Deed::Spawn(Item { id, .. }, _) => {
                for cell in cells {
                    self.appear(MonsterSnapshot::new(id, cell, self.dungeon.definitions()), SpawnReason::Summoned);
                }
            }
            Deed::Turn(name, side) => {
                for monster in self.living(|body| body.names().any(|other| other == name)) {
                    self.take_side(monster, *side);
                }
            }
            Deed::Give(item) => {
                self.tell(Event::Received { item: item.id.clone(), count: item.count });
                self.receive(item.clone());
            }
            Deed::Say(Unhashed((stated, words))) => {
                self.tell(Event::Said { speaker: stated.as_ref().or(speaker).cloned(), words: words.clone() })
            }
        }
    }

    /// Nothing closes on a creature, and what lay there is moved aside.
    pub(super) fn rebuild(&mut self, mut cells: Vec<Point>, terrain: Terrain, change: CellChange) {
        cells.retain(|&cell| terrain.is_open() || self.map.standing[cell].is_none());
        self.turn_into(terrain, cells.clone(), change);
        self.clear_out(&cells);
        self.standing_on(&cells).into_iter().for_each(|creature| self.expose(creature));
    }

    pub(super) fn clear_out(&mut self, cells: &[Point]) {
        let is_lost = |cell: Point| cells.contains(&cell) && !self.map.terrain[cell].is_firm();
        let mut buried = Vec::from_iter(
            self.items().filter(|(.., item)| is_lost(item.at)).map(|(entity, order, _)| (order, entity)),
        );
        buried.sort_unstable_by_key(|(order, _)| *order);
        for &cell in cells.iter().filter(|&&cell| !self.map.terrain[cell].is_firm()) {
            Arc::make_mut(&mut self.map.remains).retain(|remains| remains.at != cell);
            self.map.air.fire.remove(&cell);
            self.map.air.gas.remove(&cell);
        }
        for (_, entity) in buried {
            if let Some(OnFloor(item)) = self.world.get(entity).cloned() {
                self.world.despawn(entity);
                self.lay_within_reach(item.thing, item.at);
            }
        }
    }
}
