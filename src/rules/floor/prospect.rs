//! Seeing that no way off the floor is left.

use std::{collections::BTreeMap, sync::Arc};

use super::{BestCase, FloorState, Foresight, Outset, Supply, Traveller, WaySearch};
use crate::{
    content::{Id, RoomSnapshot, Terrain},
    mapgen,
    rules::{
        hero::WholePlayer,
        story::{count_in, foresee},
        world::*,
    },
};

/// In a world that a solver plays on, where nobody needs to be told that they are stranded.
#[derive(Resource)]
pub(crate) struct Searching;

/// The truth of the whole floor: this room, and those that were left behind.
#[derive(SystemParam)]
pub struct WholeFloor<'w, 's> {
    pub player: Single<'w, 's, WholePlayer>,
    pub dungeon: Res<'w, Dungeon>,
    pub(super) state: Res<'w, FloorState>,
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
            if room.facts_heeded < self.dungeon.facts.len() || !self.dungeon.plot.owed.is_empty() {
                let ground = foresee(&room, index, &self.dungeon);
                Arc::make_mut(&mut room).terrain = ground;
            }
            room
        };
        let (hero, is_scripted) = (player.into_hero(), self.dungeon.current_floor().is_scripted);
        let has_way = |best_case: Option<BestCase>| {
            if best_case.as_ref().is_some_and(|it| it.ends_the_floor() || it.is_fated) {
                return true;
            }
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
        let outset =
            || Outset::new(&self.dungeon, &class, checkpoint.hero.clone()).remembering(checkpoint.lore.clone());
        // One who came down with the player is in no file of this floor.
        let supply = |id: &Id| match checkpoint.followers.iter().any(|follower| follower.id == *id) {
            true => Supply::OnlyIfHere,
            false => Supply::AsItIs,
        };
        let whole = || BestCase::of(&self.dungeon, &rooms, &hero, &supply);
        // A floor that never had a way is an author's sketch, and starting it again would not help.
        let ever_had_way = || outset().may_leave(&|_| Supply::AsItIs);
        let is_lost_below = || {
            let foresight = Foresight::new(&self.dungeon, &class);
            let came = checkpoint.followers.iter().map(|follower| follower.id.clone());
            // The best case of a floor with no script looks at none of its rooms.
            let plain = left_behind.values().chain([&current]).filter(|_| !is_scripted);
            let about = plain.flat_map(|room| {
                let loot = room.monsters.iter().flat_map(|it| it.mind.loot.iter().map(|loot| &loot.id).chain([&it.id]));
                room.items.iter().map(|item| &item.thing.id).chain(loot)
            });
            foresight.is_doomed_after(&whole(), &hero, about.cloned())
                && !foresight.is_doomed_after(&outset().best_case(&|_| Supply::AsItIs), &checkpoint.hero, came)
        };
        match () {
            _ if checkpoint.before.is_some() || (self.dungeon.lack.is_some() && is_lost_below()) => Prospect::Stranded,
            _ if has_way(None) => {
                if self.dungeon.lack.is_some() {
                    Prospect::Doubtful
                } else {
                    Prospect::Sure
                }
            }
            _ if is_scripted && has_way(Some(BestCase::of_one_room(&self.dungeon, &current, &hero))) => {
                Prospect::Doubtful
            }
            _ if has_way(Some(whole())) || !ever_had_way() => Prospect::Doubtful,
            _ => Prospect::Stranded,
        }
    }
}

/// The other rooms stand still, so what they hold changes only with the player's room, and with deeds.
pub fn count_elsewhere<T: Happening>(_: In<T>, state: Option<Res<FloorState>>, mut dungeon: ResMut<Dungeon>) {
    let (Dungeon { pack, seed, floor, room: here, .. }, counted) =
        (&*dungeon, &dungeon.current_floor().reactions.counted);
    let Some(state) = state.filter(|_| !counted.is_empty()) else { return };
    let mut sums = BTreeMap::<_, Headcount>::new();
    for (index, _) in dungeon.current_floor().rooms(*seed).filter(|(index, _)| index != here) {
        let built = || Arc::new(mapgen::build_room(pack, *seed, *floor, index).snapshot);
        let room = state.left_behind.get(&index).cloned().unwrap_or_else(built);
        for key in counted {
            let (sum, more) = (sums.entry(key.clone()).or_default(), count_in(&room, index, key, &dungeon));
            (sum.down, sum.left) = (sum.down + more.down, sum.left + more.left);
        }
    }
    dungeon.elsewhere = Arc::new(sums);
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
