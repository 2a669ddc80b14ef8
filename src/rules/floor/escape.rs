//! Seeing that no way off the floor is left, and the way out of that.

use std::sync::Arc;

use bevy::ecs::prelude::Resource;

use super::{
    FloorState, Traveller, WaySearch,
    best_case::{BestCase, Outset, Supply},
    travel::Arrival,
};
use crate::{content::Terrain, mapgen, rules::world::*};

/// An escape costs one part in so many of the player's most health.
pub(crate) const ESCAPE_SHARE: i32 = 4;

/// In a world that a solver plays on, where nobody needs to be told that they are stranded.
#[derive(Resource)]
pub(crate) struct Searching;

impl Simulation<'_> {
    /// From the truth, for no amount of looking would show the player that nothing is left.
    pub fn prospect(&self) -> Prospect {
        let Some(FloorState { left_behind, checkpoint }) = self.world.get_resource() else { return Prospect::Sure };
        let (Dungeon { pack, seed, floor, room: here, .. }, player) = (&*self.dungeon, self.to_player());
        let mut room = self.room_snapshot();
        for &cell in room.air.fading.keys().filter(|&&cell| self.map.terrain[cell].is_trap()) {
            room.terrain[cell] = Terrain::Floor;
        }
        let (class, at, current) = (player.kind.0.clone(), player.at.0, Arc::new(room));
        let new_room = |room| Arc::new(mapgen::build_room(pack, *seed, *floor, room).snapshot);
        let visited = |room: usize| if room == *here { Some(&current) } else { left_behind.get(&room) };
        let rooms = |room| visited(room).cloned().unwrap_or_else(|| new_room(room));
        let (hero, is_scripted) = (player.into_hero(), self.dungeon.current_floor().is_scripted);
        let has_way = |is_sure: bool| {
            let best_case = (!is_sure).then(|| BestCase::of(self.dungeon, &rooms, &hero, &|_| Supply::AsItIs));
            let hoped =
                |room| best_case.as_ref().map_or_else(|| rooms(room), |best_case| best_case.at_best(rooms(room)));
            let who = best_case
                .as_ref()
                .map_or_else(|| Traveller::of(&hero, &class, pack), |best_case| best_case.endowed(&hero, &class));
            // A room that is yet to be seen may wait for something that has been lost in another.
            let is_visited = |room| is_scripted && is_sure || visited(room).is_some();
            let search = WaySearch::through_new_rooms(pack, *seed, *floor, &class, &hoped);
            search.in_play(&is_visited, is_sure).from((*here, at), who).is_ok()
        };
        // A floor that never had a way is an author's sketch, and starting it again would not help.
        let ever_had_way =
            || Outset::new(pack, *seed, *floor, &class, checkpoint.hero.clone()).may_leave(&|_| Supply::AsItIs);
        match () {
            _ if has_way(true) => Prospect::Sure,
            _ if has_way(false) || !ever_had_way() => Prospect::Doubtful,
            _ => Prospect::Stranded,
        }
    }

    /// A search costs many turns' time, so it is made only when something may have closed a way.
    pub fn review_prospect(&mut self) {
        let is_routine = |event: &Event| match event {
            Event::Moved { who, gait, .. } => who.is_player() && *gait == Gait::Step,
            _ => matches!(event, Event::Decided { .. } | Event::PlayerActed),
        };
        let is_open_to_change = self.progress.prospect != Prospect::Sure && !self.events.iter().all(is_routine);
        if (std::mem::take(&mut self.map.ways_may_differ) || is_open_to_change)
            && self.progress.status == Status::Playing
            && !self.world.contains_resource::<Searching>()
        {
            let prospect = self.prospect();
            if std::mem::replace(&mut self.progress.prospect, prospect) != prospect && prospect == Prospect::Stranded {
                self.tell(Event::Stranded);
            }
        }
    }

    /// The floor begins again, with the player as they came to it, so nothing is gained or skipped.
    /// A pack with retries asks no price.
    pub(super) fn escape(&mut self, arrival: Arrival) {
        let checkpoint = self.world.resource::<FloorState>().checkpoint.clone();
        let (now, is_free) = (*self.player_body().fighter, self.dungeon.pack.rules.retries);
        (self.dungeon.room, self.dungeon.facts) = (0, Arc::default());
        let then = self.reequip(|hero| *hero = checkpoint.hero.clone()).hp;
        let price = (now.max_hp + ESCAPE_SHARE - 1) / ESCAPE_SHARE;
        let hp = if is_free { then } else { (now.hp.min(then) - price).max(1) };
        self.change_hero(|hero| hero.hp = hp);
        if is_free {
            (self.progress.turn, self.dice.random) = (checkpoint.turn, Some(checkpoint.random.clone()));
        }
        self.world.insert_resource(FloorState { left_behind: Arc::default(), checkpoint });
        self.enter_room(&arrival.room, arrival.at, false);
        self.tell(Event::Escaped { hp });
    }
}
