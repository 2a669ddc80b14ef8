//! A scripted floor as it would be if all went well, which is all that the search for a way can follow.

use std::{
    collections::{BTreeMap, BTreeSet},
    slice::from_ref,
    sync::Arc,
};

use super::Traveller;
use crate::{
    content::{
        Cadence, Circumstance, Deed, Fact, Id, Item, PAGES_READ, Price, Reaction, Remembering, Requirement,
        RoomSnapshot, RunEnding, Side, Terrain, Tools, limits,
    },
    grid::Direction,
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
    /// A person who cannot come from anywhere else.
    OnlyIfHere,
    /// A mark that may have any value in this range.
    Between(u16, u16),
}

/// All that can be had and set off on a floor. Nothing is counted as spent, or as out of reach.
pub(crate) struct BestCase<'a> {
    dungeon: &'a Dungeon,
    /// The places of the `when` headers that have gone off or still can, and of the rest.
    possible: BTreeSet<usize>,
    pub idle: Vec<usize>,
    /// What is given, lent, sold or dropped, and so lies nowhere to be found.
    pub(super) windfalls: Vec<Item>,
    /// What the ground that deeds lay would give.
    laid: Tools,
    may_make_peace: bool,
    /// The least and the most that each mark which the floor reads or changes may come to.
    pub(super) marks: BTreeMap<Id, (u16, u16)>,
    /// The items that can be had, and the monsters that are or may come here.
    pub(super) things: BTreeSet<Id>,
    may_descend: bool,
    pub(super) endings: Vec<&'a RunEnding>,
    /// Whether the author has written a loss for a player who has come to this, which is an end too.
    pub(super) is_fated: bool,
}

/// What facts and deeds can call the cells, monsters and items of a room.
fn names_in(room: &RoomSnapshot) -> impl Iterator<Item = &Id> {
    let monsters = room.monsters.iter().flat_map(|monster| monster.mind.name.iter().chain([&monster.id]));
    let items = room.items.iter().flat_map(|item| room.marks.item_name(item.at).into_iter().chain([&item.thing.id]));
    room.marks.names().chain(monsters).chain(items)
}

/// Whether a trigger has done its deeds, and never will again.
fn is_past(dungeon: &Dungeon, trigger: usize) -> bool {
    dungeon.is_spent(trigger) && !dungeon.plot.clocks.contains_key(&trigger)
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
        let present = BTreeSet::from_iter(rooms.iter().flat_map(|room| names_in(room)));
        let may_rise = |id: &Id| {
            let kind = dungeon.definitions().monsters.get(id);
            kind.is_some_and(|kind| kind.traits.iter().any(|each| each.becomes().is_some()))
        };
        let deeds = floor.reactions.iter().flat_map(|reaction| &reaction.deeds);
        let spawned = BTreeSet::from_iter(deeds.filter_map(Deed::spawned));
        let may_anyone_come = present.iter().chain(&spawned).any(|id| may_rise(id));
        // What the floor's files name, but this seed left out or play has taken away.
        let drawn = floor.templates().iter().flat_map(|room| room.variation.meanings.iter());
        let drawn = Vec::from_iter(drawn.flat_map(|choice| choice.things()));
        let named = BTreeSet::from_iter(drawn.iter().filter_map(|thing| thing.setting()?.mark.name.as_ref()));
        let kinds = BTreeSet::from_iter(drawn.iter().map(|thing| thing.id()));
        let is_missing = |fact: &Fact| match fact {
            Fact::Pressed(name) | Fact::Entered(name) => named.contains(name) && !present.contains(name),
            Fact::SpokenTo(name) | Fact::Hurt(name) | Fact::Given(name, ..) => {
                (named.contains(name)
                    || kinds.contains(&**name)
                    || (supply(name) == Supply::OnlyIfHere && !matches!(fact, Fact::Hurt(_))))
                    && !(present.contains(name) || spawned.contains(name) || may_anyone_come)
            }
            _ => false,
        };
        Self::among(dungeon, &rooms, (0..floor.reactions.len()).collect(), &is_missing, hero, supply)
    }

    /// Never better than that of the whole floor, and as quick on a floor of any size.
    pub(super) fn of_one_room(dungeon: &'a Dungeon, room: &Arc<RoomSnapshot>, hero: &Hero) -> Self {
        let (present, reactions) = (BTreeSet::from_iter(names_in(room)), &dungeon.current_floor().reactions);
        let own = BTreeSet::from_iter(present.iter().flat_map(|name| reactions.done_to(name)).map(|(place, _)| place));
        let is_missing = |fact: &Fact| fact.subject().is_some_and(|name| !present.contains(name));
        Self::among(dungeon, from_ref(room), own.into_iter().collect(), &is_missing, hero, &|_| Supply::AsItIs)
    }

    fn among(
        dungeon: &'a Dungeon,
        rooms: &[Arc<RoomSnapshot>],
        idle: Vec<usize>,
        is_missing: &dyn Fn(&Fact) -> bool,
        hero: &Hero,
        supply: &dyn Fn(&Id) -> Supply,
    ) -> Self {
        let floor = dungeon.current_floor();
        let minds = rooms.iter().flat_map(|room| &room.monsters).map(|monster| &monster.mind);
        let lent = floor.templates().iter().flat_map(|room| room.outfit.lent.iter().flatten()).map(Item::new);
        let put_by = hero.stash.0.iter().flat_map(|loaned| loaned.own.iter()).map(|(_, held)| held.clone());
        let windfalls =
            minds.flat_map(|mind| mind.carries.iter().chain(&mind.loot)).cloned().chain(lent).chain(put_by).collect();
        let own = || idle.iter().map(|&place| &floor.reactions[place]);
        let marks = own().flat_map(|it| it.marks_read().chain(it.marks_changed().map(|(mark, _)| mark)));
        let range = |mark: &Id| match (supply(mark), dungeon.plot.lore.mark(mark)) {
            (Supply::Plenty, _) => (0, limits::COUNT),
            (_, value) if **mark == *PAGES_READ && dungeon.definitions().has_pages() => (value, limits::COUNT),
            (Supply::Between(least, most), _) => (least, most),
            (_, value) => (value, value),
        };
        let marks = marks.map(|mark| (mark.clone(), range(mark))).collect();
        let things = rooms.iter().flat_map(|room| &room.monsters).map(|monster| monster.id.clone()).collect();
        let (possible, may_make_peace, may_descend, endings, is_fated) = Default::default();
        let mut best_case = Self {
            dungeon,
            possible,
            idle,
            windfalls,
            laid: Tools::NONE,
            may_make_peace,
            marks,
            things,
            may_descend,
            endings,
            is_fated,
        };

        let placed = || rooms.iter().flat_map(|room| room.items.iter().map(move |item| (room, item)));
        let mut wares =
            Vec::from_iter(placed().filter_map(|(room, item)| {
                Some((room.marks.price(item)?, room.marks.item_name(item.at), &item.thing))
            }));
        // That of the first room has been handed out.
        let kits = Vec::from_iter(
            floor.templates().iter().skip(1).flat_map(|room| room.outfit.kit.iter().flatten()).map(Item::new),
        );

        let lying = || placed().filter(|(room, item)| room.marks.price(item).is_none()).map(|(_, item)| &item.thing);
        loop {
            let mut stock = BTreeMap::<Id, u32>::new();
            let mut count = |item: &Item| *stock.entry(item.id.clone()).or_default() += u32::from(item.count);
            hero.inventory.iter().map(|(_, held)| held).chain(lying()).for_each(&mut count);
            kits.iter().chain(&best_case.windfalls).for_each(count);
            let has = |id: &Id, count: u16| match supply(id) {
                Supply::Never => false,
                Supply::Plenty => true,
                _ => stock.get(id).is_some_and(|&stock| stock >= count.into()),
            };
            let bought = Vec::from_iter(
                wares.extract_if(.., |(price, ..)| !matches!(price, Price::Items(id, count) if !has(id, *count))),
            );
            let may_happen_anew = |fact: &Fact| match fact {
                _ if fact.subject().is_some_and(|name| {
                    supply(name) == Supply::Never && !dungeon.definitions().items.contains_key(name)
                }) =>
                {
                    false
                }
                _ if is_missing(fact) => false,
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
            let may_be_so = |need: &Requirement| match (&need.state, need.is_negated) {
                (Circumstance::Happened(fact), _) => !dungeon.facts.contains(fact),
                (Circumstance::Mark(mark, values), is_negated) => {
                    let (least, most) = best_case.marks[mark];
                    if is_negated {
                        least < *values.start() || most > *values.end()
                    } else {
                        least <= *values.end() && most >= *values.start()
                    }
                }
                (Circumstance::Carried(item, count), false) => has(item, *count),
                _ => true,
            };
            let is_allowed = |deed: &Deed| match deed {
                Deed::Remember(mark, how) => supply(mark) != Supply::Never || *how == Remembering::Clear,
                _ => deed.object().is_none_or(|name| supply(name) != Supply::Never),
            };
            let may_be_asked = |answer: usize| {
                let question = floor.reactions.question_of(answer);
                dungeon.plot.questions.iter().any(|it| it.trigger == question)
                    || (best_case.possible.contains(&question) && !is_past(dungeon, question))
            };
            let set_off = |place: &mut usize| {
                let reaction = &floor.reactions[*place];
                let may_go_off = || {
                    reaction.facts.iter().all(|fact| dungeon.facts.contains(fact) || may_happen_anew(fact))
                        && reaction.needs.iter().all(may_be_so)
                        && match reaction.is_answer() {
                            true => may_be_asked(*place),
                            false => {
                                reaction.is_plain()
                                    || !reaction.waits_for_an_event()
                                    || reaction.facts.iter().any(may_happen_anew)
                            }
                        }
                };
                let is_under_way = dungeon.plot.clocks.contains_key(place)
                    || dungeon.plot.owed.iter().any(|owed| owed.trigger == *place)
                    || dungeon.question().is_some_and(|question| question.answers.contains(place));
                (dungeon.is_spent(*place) || is_under_way || may_go_off()) && reaction.deeds.iter().all(is_allowed)
            };
            let fresh = Vec::from_iter(best_case.idle.extract_if(.., set_off));
            if fresh.is_empty() && bought.is_empty() {
                let is_settled = |need: &Requirement| {
                    matches!(need.state, Circumstance::Mark(..) | Circumstance::Carried(..))
                        && !may_be_so(&Requirement { is_negated: !need.is_negated, ..need.clone() })
                };
                let is_fate = |&place: &usize| {
                    let Reaction { needs, deeds, .. } = &floor.reactions[place];
                    let is_about_marks = |need: &&Requirement| matches!(need.state, Circumstance::Mark(..));
                    !is_past(dungeon, place)
                        && deeds.iter().any(|deed| matches!(deed, Deed::End(ending) if !ending.is_win))
                        && needs.iter().any(is_settled)
                        && needs.iter().filter(is_about_marks).all(is_settled)
                };
                best_case.is_fated = best_case.possible.iter().any(is_fate);
                let spawned = Vec::from_iter(best_case.spawned().cloned());
                best_case.things.extend(stock.into_keys().chain(spawned));
                return best_case;
            }
            best_case.windfalls.extend(bought.into_iter().map(|(.., item)| item.clone()));
            fresh.into_iter().for_each(|place| best_case.count_on(place, &floor.reactions[place]));
        }
    }

    fn count_on(&mut self, place: usize, reaction: &'a Reaction) {
        let (is_past, reactions) = (is_past(self.dungeon, place), &self.dungeon.current_floor().reactions);
        let repeats = reactions[if reaction.is_answer() { reactions.question_of(place) } else { place }].cadence
            == Cadence::Always;
        self.windfalls.extend(reaction.deeds.iter().filter_map(|deed| match deed {
            Deed::Give(item) if !is_past => {
                Some(Item { count: if repeats { u16::MAX } else { item.count }, ..item.clone() })
            }
            // It comes to each cell of a name, and those may be many.
            Deed::Spawn(item, _) if self.dungeon.definitions().items.contains_key(&item.id) => {
                Some(Item { count: u16::MAX, ..item.clone() })
            }
            _ => None,
        }));
        for deed in &reaction.deeds {
            self.may_make_peace |= matches!(deed, Deed::Remove(_) | Deed::Turn(_, Side::Ally | Side::Bystander));
            match deed {
                Deed::Lay(ground, _) => self.laid |= Tools::of_ground(*ground),
                _ if is_past => {}
                Deed::Remember(mark, how) if let Some((least, most)) = self.marks.get_mut(mark) => match how {
                    Remembering::Clear => *least = 0,
                    Remembering::Count if repeats => *most = limits::COUNT,
                    // A `set` may come before every `count`.
                    _ => *most = Remembering::Count.of(*most),
                },
                Deed::Descend => self.may_descend = true,
                Deed::End(ending) => self.endings.push(ending),
                _ => {}
            }
        }
        self.possible.insert(place);
    }

    /// Whether a deed may take the player off the floor, so that no way is needed.
    pub(super) fn ends_the_floor(&self) -> bool {
        self.may_descend || self.endings.iter().any(|ending| ending.is_win)
    }

    /// The monsters and items that deeds may bring.
    pub(super) fn spawned(&self) -> impl Iterator<Item = &'a Id> {
        let reactions = &self.dungeon.current_floor().reactions;
        self.possible.iter().flat_map(move |&place| &reactions[place].deeds).filter_map(Deed::spawned)
    }

    /// Every portal leads out, and a boulder that can move fills every gulf.
    pub(super) fn at_best(&self, room: Arc<RoomSnapshot>) -> Arc<RoomSnapshot> {
        if !self.dungeon.current_floor().is_scripted {
            return room;
        }
        let deeds_to = |name: &Id| {
            let all = self.dungeon.current_floor().reactions.done_to(name);
            let deeds = all.filter(|(place, _)| self.possible.contains(place)).flat_map(|(_, each)| &each.deeds);
            Vec::from_iter(deeds.filter(|deed| deed.object() == Some(name)))
        };
        let (mut best, done) =
            ((*room).clone(), BTreeMap::from_iter(room.marks.names().map(|name| (name, deeds_to(name)))));
        let can_roll = |cell| {
            Direction::ALL.into_iter().any(|way| {
                let is_free = |side| {
                    room.terrain.is(side, |ground| ground.takes_a_boulder() || ground == Terrain::Boulder)
                        || room.marks.name(side).is_some()
                };
                is_free(cell + way) && room.terrain.is(cell + way.turned(4), |ground| ground != Terrain::Wall)
            })
        };
        let gets_boulder = done.values().flatten().any(|deed| matches!(deed, Deed::Lay(Terrain::Boulder, _)));
        let has_boulder =
            gets_boulder || room.terrain.iter().any(|(cell, &ground)| ground == Terrain::Boulder && can_roll(cell));
        for (cell, &ground) in room.terrain.iter() {
            let deeds = || room.marks.name(cell).into_iter().flat_map(|name| &done[name]).copied();
            let is_changed = |deed: &Deed| matches!(deed, Deed::Open(_) | Deed::Lay(..));
            let becomes_stairs = |deed: &Deed| matches!(deed, Deed::Lay(Terrain::Stairs | Terrain::Portal, _));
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
        best.monsters.retain(|_| !self.may_make_peace);
        Arc::new(best)
    }

    pub(super) fn endowed(&self, hero: &Hero, class: &Id) -> Traveller {
        let mut who = Traveller::of(hero, class, &self.dungeon.pack);
        self.windfalls.iter().for_each(|item| who.pick_up(item, self.dungeon.definitions(), false));
        who.tools |= self.laid;
        who
    }
}
