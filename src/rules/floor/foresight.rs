//! Whether the floors below can be left with what the player would bring. It errs only towards hope.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{BestCase, FOLLOWING_STEPS, Outset, Searching, Supply, Traveller};
use crate::{
    content::{Floor, Id, RunEnding, Side, Terrain, fingerprint},
    mapgen,
    rules::{hero::*, world::*},
};

/// How far down it looks, so that a turn costs the same in a pack of any length.
const DEPTHS: usize = 12;

pub(crate) struct Foresight<'a> {
    dungeon: &'a Dungeon,
    class: &'a Id,
    /// Words that the ending must have. A solver asks for one, where a player may be bound for any written loss.
    win: Option<&'a str>,
    /// What that must do without.
    without: &'a [Id],
}

/// What may come down the stairs, beside what the hero holds.
#[derive(Clone, Default)]
struct Luggage {
    things: BTreeSet<Id>,
    /// Those that are not as the lore has them.
    marks: BTreeMap<Id, (u16, u16)>,
}

impl Luggage {
    fn add(&mut self, best_case: &BestCase) {
        self.things.extend(best_case.things.iter().cloned());
        for (mark, &(least, most)) in &best_case.marks {
            let old = self.marks.entry(mark.clone()).or_insert((least, most));
            *old = (old.0.min(least), old.1.max(most));
        }
    }
}

impl<'a> Foresight<'a> {
    pub fn new(dungeon: &'a Dungeon, class: &'a Id) -> Self {
        Self { dungeon, class, win: None, without: &[] }
    }

    pub fn seeking(self, words: &'a str, without: &'a [Id]) -> Self {
        Self { win: Some(words), without, ..self }
    }

    fn below(&self) -> impl Iterator<Item = &'a [Floor]> {
        let (floors, depth) = (&self.dungeon.pack.floors, self.dungeon.depth());
        floors[floors.partition_point(|floor| floor.depth <= depth)..].chunk_by(|a, b| a.depth == b.depth).take(DEPTHS)
    }

    fn wants(&self) -> BTreeSet<&'a Id> {
        self.below().flatten().filter(|floor| floor.is_scripted).flat_map(Floor::wants).collect()
    }

    /// For a solver: whether no such win can follow, even if all that this floor was built with could still be had.
    pub fn is_doomed(&self, hero: &Hero, monsters: impl IntoIterator<Item = Id>, has_moved_on: bool) -> bool {
        if self.win.is_none_or(str::is_empty) && self.dungeon.depth() >= self.dungeon.pack.last_depth_with_wants {
            return false;
        }
        let Dungeon { pack, seed, floor, .. } = self.dungeon;
        let built = |room| Arc::new(mapgen::build_room(pack, *seed, *floor, room).snapshot);
        // Once the player has moved, anything may lie anywhere.
        let is_item = |id: &Id| pack.definitions.items.contains_key(id);
        let above = pack.floors.iter().filter(|other| other.depth <= self.dungeon.depth()).flat_map(Floor::yields);
        let about = BTreeSet::from_iter(above.filter(|_| has_moved_on).map(Id::from).filter(is_item));
        let supply = |id: &Id| match () {
            _ if self.without.contains(id) => Supply::Never,
            _ if about.contains(id) => Supply::Plenty,
            _ => Supply::AsItIs,
        };
        self.is_doomed_after(
            &BestCase::of(self.dungeon, &built, hero, &supply),
            hero,
            about.iter().cloned().chain(monsters),
        )
    }

    /// With all that may come of this floor.
    pub(super) fn is_doomed_after(&self, here: &BestCase, hero: &Hero, more: impl IntoIterator<Item = Id>) -> bool {
        let mut luggage = Luggage { things: more.into_iter().collect(), marks: BTreeMap::new() };
        luggage.add(here);
        self.add_what_is_drawn(self.dungeon.current_floor(), &mut luggage);
        !self.has_the_ending(here) && self.is_doomed_with(luggage, hero)
    }

    fn has_the_ending(&self, best_case: &BestCase) -> bool {
        best_case
            .endings
            .iter()
            .any(|ending| ending.is_sought(self.win.unwrap_or_default(), &self.dungeon.pack.victory))
    }

    /// The best case of a floor with no script looks at none of its rooms.
    fn add_what_is_drawn(&self, floor: &Floor, luggage: &mut Luggage) {
        luggage.things.extend((!floor.is_scripted).then(|| floor.yields()).into_iter().flatten().map(Id::from));
    }

    fn is_doomed_with(&self, mut luggage: Luggage, hero: &Hero) -> bool {
        let (pack, mut floors) = (&self.dungeon.pack, vec![self.dungeon.floor]);
        let is_person = |id: &Id| pack.definitions.monsters.get(id).is_some_and(|kind| kind.side != Side::Enemy);
        for _ in self.below() {
            let below =
                BTreeSet::from_iter(floors.drain(..).flat_map(|floor| pack.floors_after(floor, self.dungeon.seed)));
            let brought = luggage.clone();
            let supply = |id: &Id| match brought.marks.get(id) {
                _ if self.without.contains(id) => Supply::Never,
                _ if brought.things.contains(id) => Supply::Plenty,
                Some(&(least, most)) => Supply::Between(least, most),
                None if is_person(id) => Supply::OnlyIfHere,
                None => Supply::AsItIs,
            };
            for floor in below {
                self.add_what_is_drawn(&pack.floors[floor], &mut luggage);
                if pack.floors[floor].is_scripted {
                    let mut dungeon = self.dungeon.clone();
                    dungeon.floor = floor;
                    let outset = Outset::new(&dungeon, self.class, hero.clone()).remembering(dungeon.plot.lore.clone());
                    let outset = outset.bringing(brought.things.iter().cloned().collect());
                    let best_case = outset.best_case(&supply);
                    if self.has_the_ending(&best_case) || (best_case.is_fated && self.win.is_none()) {
                        return false;
                    } else if outset.has_no_way_in(&best_case) {
                        continue;
                    }
                    luggage.add(&best_case);
                }
                floors.push(floor);
            }
        }
        floors.is_empty()
            || floors.iter().any(|&floor| {
                pack.is_last(floor)
                    && !RunEnding::by_the_stairs().is_sought(self.win.unwrap_or_default(), &pack.victory)
            })
    }

    /// `None` too if nothing that could be brought would help.
    fn lack(&self, hero: &Hero, followers: &[Id]) -> Option<Lack> {
        let (own, wants) =
            (Luggage { things: followers.iter().cloned().collect(), marks: BTreeMap::new() }, self.wants());
        let is_doomed_without = |missing: Option<&Id>| {
            let mut luggage = own.clone();
            luggage.things.extend(wants.iter().filter(|id| Some(**id) != missing).map(|&id| id.clone()));
            self.is_doomed_with(luggage, hero)
        };
        (self.is_doomed_with(own.clone(), hero) && !is_doomed_without(None)).then(|| {
            let definitions = self.dungeon.definitions();
            let has_a_name =
                |id: &&&Id| definitions.items.contains_key(**id) || definitions.monsters.contains_key(**id);
            let needed = wants.iter().filter(has_a_name).take(NAMED_AT_MOST).filter(|id| is_doomed_without(Some(id)));
            Lack { things: needed.map(|&id| id.clone()).collect() }
        })
    }
}

const NAMED_AT_MOST: usize = 16;

/// Looking ahead costs many turns' time, so `last` keeps the answer for as long as the question is the same.
pub fn review_lack(
    (player, followers): (Single<WholePlayer>, Query<(&Kind, &Position), (With<Follower>, Without<Dead>)>),
    (mut dungeon, mut map, events): (ResMut<Dungeon>, ResMut<Map>, Res<TurnEvents>),
    (searching, floor): (Option<Res<Searching>>, Option<Res<super::FloorState>>),
    mut last: Local<(u64, Option<Arc<Lack>>)>,
    mut next: Next,
) {
    if searching.is_some() || floor.is_none() || dungeon.depth() >= dungeon.pack.last_depth_with_wants {
        return;
    }
    let (here, class, pack) = (player.body.at.0, &player.body.kind.0, &dungeon.pack);
    let near = followers.iter().filter(|(_, at)| at.0.steps_to(here) as u32 <= FOLLOWING_STEPS);
    let mut followers = Vec::from_iter(near.map(|(kind, _)| kind.0.clone()));
    followers.sort();
    // As they might be at the stairs, at best.
    let mut hero = player.to_player().into_hero();
    hero.give_back(class, pack);
    hero.inventory.retain(|held| !pack.definitions.items[&held.id].unlocks, pack);
    hero.hp = hero.stats(class, &pack.definitions).hp;
    let words = Vec::from_iter(hero.page.words());
    let able = (Traveller::of(&hero, class, pack), hero.traits(class, &pack.definitions), &hero.inventory, words);
    let place = (pack.fingerprint(), dungeon.seed, dungeon.floor, &dungeon.plot.lore);
    let question = fingerprint(&(place, class, &followers, able));
    if last.0 != question {
        *last = (question, Foresight::new(&dungeon, class).lack(&hero, &followers).map(Arc::new));
    }
    if dungeon.lack != last.1 {
        (dungeon.lack, map.ways_may_differ) = (last.1.clone(), true);
    }
    let has_stepped = events.0.iter().any(|event| matches!(event, Event::Moved { who, .. } if who.is_player()));
    if dungeon.lack.is_some() && dungeon.way_back.is_none() && has_stepped && map.terrain[here] == Terrain::Stairs {
        next.tell(Event::Unready);
    }
}
