//! Seeing that no way off the floor is left.

use std::sync::Arc;

use super::{BestCase, FloorState, Outset, Supply, Traveller, WaySearch};
use crate::{
    content::{RoomSnapshot, Terrain},
    mapgen,
    rules::{hero::WholePlayer, story::foresee, world::*},
};

/// In a world that a solver plays on, where nobody needs to be told that they are stranded.
#[derive(Resource)]
pub(crate) struct Searching;

/// The truth of the whole floor: this room, and those that were left behind.
#[derive(SystemParam)]
pub struct WholeFloor<'w, 's> {
    pub player: Single<'w, 's, WholePlayer>,
    pub dungeon: Res<'w, Dungeon>,
    state: Res<'w, FloorState>,
    map: Res<'w, Map>,
    census: Census<'w, 's>,
}

impl WholeFloor<'_, '_> {
    /// As it is, as it was left, or else as it is built.
    pub(super) fn room(&self, room: usize) -> Arc<RoomSnapshot> {
        let Dungeon { pack, seed, floor, room: here, .. } = &*self.dungeon;
        let kept = (room == *here).then(|| Arc::new(self.census.occupants().into_snapshot(&self.map)));
        let kept = kept.or_else(|| self.state.left_behind.get(&room).cloned());
        kept.unwrap_or_else(|| Arc::new(mapgen::build_room(pack, *seed, *floor, room).snapshot))
    }

    /// From the truth, for no amount of looking would show the player that nothing is left.
    pub(super) fn prospect(&self) -> Prospect {
        let FloorState { left_behind, checkpoint } = &*self.state;
        let (Dungeon { pack, seed, floor, room: here, .. }, player) = (&*self.dungeon, self.player.to_player());
        let mut room = Arc::unwrap_or_clone(self.room(*here));
        for &cell in room.air.fading.keys().filter(|&&cell| self.map.terrain[cell].is_trap()) {
            room.terrain[cell] = Terrain::Floor;
        }
        let (class, at, current) = (player.kind.0.clone(), player.at.0, Arc::new(room));
        let rooms = |index| {
            let mut room = if index == *here { current.clone() } else { self.room(index) };
            if room.facts_heeded < self.dungeon.facts.len() {
                let ground = foresee(&room, &self.dungeon);
                Arc::make_mut(&mut room).terrain = ground;
            }
            room
        };
        let (hero, is_scripted) = (player.into_hero(), self.dungeon.current_floor().is_scripted);
        let has_way = |best_case: Option<BestCase>| {
            let is_sure = best_case.is_none();
            let hoped =
                |room| best_case.as_ref().map_or_else(|| rooms(room), |best_case| best_case.at_best(rooms(room)));
            let who = best_case
                .as_ref()
                .map_or_else(|| Traveller::of(&hero, &class, pack), |best_case| best_case.endowed(&hero, &class));
            // A room that is yet to be seen may wait for something that has been lost in another.
            let is_visited = |room| is_scripted && is_sure || room == *here || left_behind.contains_key(&room);
            let search = WaySearch::through_new_rooms(pack, *seed, *floor, &class, &hoped);
            search.in_play(&is_visited, &self.dungeon.facts, is_sure).from((*here, at), who).is_ok()
        };
        // A floor that never had a way is an author's sketch, and starting it again would not help.
        let ever_had_way =
            || Outset::new(&self.dungeon, &class, checkpoint.hero.clone()).may_leave(&|_| Supply::AsItIs);
        match () {
            _ if has_way(None) => Prospect::Sure,
            _ if is_scripted && has_way(Some(BestCase::of_one_room(&self.dungeon, &current, &hero))) => {
                Prospect::Doubtful
            }
            _ if has_way(Some(BestCase::of(&self.dungeon, &rooms, &hero, &|_| Supply::AsItIs))) || !ever_had_way() => {
                Prospect::Doubtful
            }
            _ => Prospect::Stranded,
        }
    }
}

/// A search costs many turns' time, so it is made only when something may have closed a way.
pub fn review_prospect(
    (events, map, dungeon, progress): (Res<TurnEvents>, Res<Map>, Res<Dungeon>, Res<Progress>),
    searching: Option<Res<Searching>>,
    mut next: Next,
) {
    use Event::*;
    let (items, is_safe) = (&dungeon.definitions().items, |cell| map.terrain.is(cell, Terrain::is_safe));
    let matters = |event: &Event| match event {
        Moved { who, to, gait: Gait::Step } if who.is_player() => !(is_safe(who.at) && is_safe(*to)),
        Decided { .. } | Event::PlayerActed => false,
        _ if progress.prospect != Prospect::Sure => true,
        Moved { who, gait, .. } => *gait != Gait::Step && (who.is_player() || map.is_arena),
        Died { .. } => map.is_arena,
        WasLent { who, .. } | WasStripped { who, .. } => who.is_player(),
        Dropped { item } | Acted { act: ActKind::Threw(item), .. } => items[item].unlocks || items[item].worn.is_some(),
        Wore { .. } | TookOff { .. } | HonedGear { .. } | Learned { .. } | Paid { .. } | Appeared { .. } => true,
        Cut { .. } | Wrote { .. } | Bound { .. } | Erased { .. } => true,
        _ => false,
    };
    if searching.is_none()
        && progress.status == Status::Playing
        && (map.ways_may_differ || events.0.iter().any(matters))
    {
        next.run(judge_prospect, true);
    }
}

/// With `is_news`, the player is told if they have just become stranded.
pub fn judge_prospect(In(is_news): In<bool>, floor: WholeFloor, mut progress: ResMut<Progress>, mut next: Next) {
    let prospect = floor.prospect();
    if std::mem::replace(&mut progress.prospect, prospect) != prospect && prospect == Prospect::Stranded && is_news {
        next.tell(Event::Stranded);
    }
    next.then(|mut map: ResMut<Map>| map.ways_may_differ = false);
}
