//! What can be told of a floor before anyone has played it.

use std::{collections::BTreeSet, sync::Arc};

use super::{BestCase, Hurdle, Supply, Traveller, WaySearch};
use crate::{
    content::{Definitions, Effect, Id, Mention, Purpose, RoomSnapshot, Terrain, Tools, Trait},
    mapgen,
    rules::{
        hero::Hero,
        world::{Dungeon, Lore},
    },
};

/// A hero at the start of a floor that is new.
pub(crate) struct Outset<'a> {
    dungeon: Dungeon,
    class: &'a Id,
    hero: Hero,
    /// The kinds of monsters and items that may have come along.
    brought: Vec<Id>,
}

/// What the search for a way does not follow, and a clever or lucky player might still come by.
#[derive(Clone, Copy, PartialEq)]
struct Luck {
    tools: Tools,
    /// Whether anything could heal them or spare them harm.
    mends: bool,
    swaps: bool,
}

impl Luck {
    const NONE: Self = Self { tools: Tools::NONE, mends: false, swaps: false };

    fn grant(self, who: &mut Traveller) {
        who.tools |= self.tools;
        who.can_swap |= self.swaps;
    }

    /// Where an item lies decides whether its tool can be had, so with `is_placed` that is left to the search.
    fn add_effect(&mut self, effect: &Effect, is_placed: bool) {
        let facts = effect.facts();
        self.swaps |= effect.swaps();
        self.mends |= !is_placed && matches!(facts.purpose, Purpose::Healing(_));
        self.mends |= facts.leaves.is_some_and(|left| left.is_boon()) && facts.opens.is_none();
        self.tools |= facts.opens.filter(|_| !is_placed).map_or(Tools::NONE, Tools::only);
        match facts.mentions {
            Some(Mention::Trait(each)) => self.add_trait(each, is_placed),
            Some(_) => *self = Self { tools: Tools::ALL_BUT_KEYS, mends: true, swaps: true },
            None if facts.reshapes || (facts.shoves && !is_placed) => self.tools = Tools::ALL_BUT_KEYS,
            None => {}
        }
    }

    fn add_trait(&mut self, each: &Trait, is_placed: bool) {
        let facts = each.facts();
        self.mends |=
            each.heals() || matches!(each, Trait::Health(_) | Trait::Resists(_) | Trait::Immune(_) | Trait::Fast);
        self.tools |= facts.opens.filter(|_| !is_placed).map_or(Tools::NONE, Tools::only);
        facts.effects.iter().for_each(|effect| self.add_effect(effect, false));
        if matches!(each, Trait::Trail(_) | Trait::FireTrail | Trait::Becomes(_)) {
            self.tools = Tools::ALL_BUT_KEYS;
        }
    }

    fn add_word(&mut self, id: &Id, definitions: &Definitions) {
        let word = &definitions.words[id];
        word.effects().iter().for_each(|effect| self.add_effect(effect, false));
        word.traits().iter().for_each(|each| self.add_trait(each, false));
    }

    /// A monster or an item.
    fn add_thing(&mut self, id: &Id, dungeon: &Dungeon, is_placed: bool) {
        let definitions = dungeon.definitions();
        if let Some(item) = definitions.items.get(id) {
            item.effects().for_each(|effect| self.add_effect(effect, is_placed));
            item.traits.iter().for_each(|each| self.add_trait(each, is_placed));
        } else if let Some(monster) = definitions.monsters.get(id) {
            let effects = monster.abilities.iter().flat_map(|ability| &ability.effects);
            effects.for_each(|effect| self.add_effect(effect, false));
            // Its wings and its healing are its own.
            let Self { mends, .. } = *self;
            monster.traits.iter().for_each(|each| self.add_trait(each, true));
            self.mends = mends;
            let words = monster.words.iter().filter(|_| dungeon.pack.rules.words);
            words.for_each(|cutting| self.add_word(&cutting.word, definitions));
        }
    }
}

impl<'a> Outset<'a> {
    pub fn new(dungeon: &Dungeon, class: &'a Id, mut hero: Hero) -> Self {
        let mut dungeon = dungeon.clone();
        dungeon.begin_floor(dungeon.floor, Lore::default());
        hero.outfit(&dungeon.current_floor().outfit(0), class, &dungeon.pack);
        Self { dungeon, class, hero, brought: Vec::new() }
    }

    pub fn bringing(self, brought: Vec<Id>) -> Self {
        Self { brought, ..self }
    }

    pub fn remembering(mut self, lore: Lore) -> Self {
        self.dungeon.begin_floor(self.dungeon.floor, lore);
        self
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
        best_case.ends_the_floor()
            || self.finds_a_way(
                &|room| best_case.at_best(self.build(room)),
                best_case.endowed(&self.hero, self.class),
                &[],
            )
    }

    fn luck(&self, best_case: &BestCase) -> Luck {
        let (Self { dungeon, hero, .. }, mut luck) = (self, Luck::NONE);
        let (floor, definitions) = (dungeon.current_floor(), dungeon.definitions());
        let rooms = Vec::from_iter(floor.rooms(dungeon.seed).map(|(room, _)| self.build(room)));
        let (monsters, outfits) =
            (|| rooms.iter().flat_map(|room| &room.monsters), || floor.templates().iter().map(|room| &room.outfit));
        let lying = rooms.iter().flat_map(|room| &room.items).map(|item| &item.thing);
        let items = lying.chain(&best_case.windfalls).chain(hero.inventory.iter().map(|(_, held)| held));
        let things = (items.map(|item| &item.id).chain(outfits().flat_map(|outfit| outfit.kit.iter().flatten())))
            .chain(monsters().map(|monster| &monster.id).chain(best_case.spawned()));
        BTreeSet::from_iter(things).into_iter().for_each(|id| luck.add_thing(id, dungeon, true));
        self.brought.iter().for_each(|id| luck.add_thing(id, dungeon, false));

        let extras = monsters().filter_map(|monster| monster.mind.extra.as_ref());
        for extra in extras.clone().filter_map(|word| definitions.extras.get(word)?.lost_trait.as_ref()) {
            luck.add_trait(extra, true);
        }
        let words = hero.page.words().chain(outfits().flat_map(|outfit| outfit.words.iter().flatten())).chain(extras);
        words.filter(|_| dungeon.pack.rules.words).for_each(|word| luck.add_word(word, definitions));
        hero.traits(self.class, definitions).iter().for_each(|each| luck.add_trait(each, true));
        if !dungeon.pack.rules.levels.is_empty() {
            let perks = definitions.perks.iter().filter(|(id, _)| dungeon.pack.offers_perk(id));
            perks.flat_map(|(_, perk)| &perk.traits).for_each(|each| luck.add_trait(each, false));
        }
        luck
    }

    /// Whether words, monsters or the like might open a way where the walks of `check` find none.
    pub fn may_leave_by_luck(&self) -> bool {
        let best_case = self.best_case(&|_| Supply::AsItIs);
        let (luck, mut who) = (self.luck(&best_case), best_case.endowed(&self.hero, self.class));
        luck.grant(&mut who);
        let waived = if luck.mends { &[Hurdle::Health][..] } else { &[] };
        luck != Luck::NONE && self.finds_a_way(&|room| best_case.at_best(self.build(room)), who, waived)
    }

    /// Whether every way waits for a `when` that cannot go off. A solver stakes its word on this, so it also grants
    /// all luck, endless health and every plain gate. A property test holds it against the real rules.
    pub fn is_hopeless(&self, supply: &dyn Fn(&Id) -> Supply) -> bool {
        self.has_no_way_in(&self.best_case(supply))
    }

    pub(super) fn has_no_way_in(&self, best_case: &BestCase) -> bool {
        if best_case.idle.is_empty() || best_case.ends_the_floor() {
            return false;
        }
        let mut who = best_case.endowed(&self.hero, self.class);
        self.luck(best_case).grant(&mut who);
        let unbarred = |room| {
            let mut room = Arc::unwrap_or_clone(best_case.at_best(self.build(room)));
            for cell in room.terrain.points() {
                if matches!(room.terrain[cell], Terrain::Gate | Terrain::Boulder) && room.marks.name(cell).is_none() {
                    room.terrain[cell] = Terrain::Floor;
                }
            }
            Arc::new(room)
        };
        !self.finds_a_way(&unbarred, who, &[&Hurdle::ALL[..], &[Hurdle::Arrival]].concat())
    }
}
