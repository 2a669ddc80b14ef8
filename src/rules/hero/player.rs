//! The player, as components and as plain data.

use std::{ops::Deref, sync::Arc};

use super::{Growth, Inventory, Loaned, Page, Stash};
use crate::{
    content::{
        Alterations, Definitions, Durations, Effect, Id, Item, Pack, Price, Purpose, Side, Stats, Trait, room::Outfit,
    },
    grid::Point,
    rules::world::*,
};

#[derive(Bundle, Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub creature: Creature,
    pub limits: Limits,
    pub inventory: Inventory,
    pub growth: Growth,
    pub page: Page,
    pub stash: Stash,
}

impl Deref for Player {
    type Target = Creature;

    fn deref(&self) -> &Creature {
        &self.creature
    }
}

/// What the player takes from room to room. The rest follows from this and their class.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Hero {
    pub hp: i32,
    pub conditions: Durations,
    pub alterations: Alterations,
    pub inventory: Inventory,
    pub growth: Growth,
    pub page: Page,
    pub stash: Stash,
}

/// Those of class, gear and perks together.
pub(crate) fn traits_of(class: &Id, inventory: &Inventory, growth: &Growth, definitions: &Definitions) -> Arc<[Trait]> {
    let gear = inventory.iter().filter(|(_, held)| held.worn).map(|(_, held)| &definitions.items[&held.id].traits);
    let perks =
        growth.perks.iter().flat_map(|(perk, &rank)| std::iter::repeat_n(&definitions.perks[perk].traits, rank.into()));
    let honed = inventory.iter().filter(|(_, held)| held.worn && held.honed > 0);
    let honed = honed.filter_map(|(_, held)| Some(definitions.items[&held.id].worn?.honed(held.honed)));
    [&definitions.classes[class].traits].into_iter().chain(gear).chain(perks).flatten().cloned().chain(honed).collect()
}

impl Hero {
    pub fn fresh(pack: &Pack, class: &Id) -> Self {
        let definition = &pack.definitions.classes[class];
        let inventory = Inventory::of_kit(&definition.kit, definition.slots as usize, pack);
        let hero = Self { inventory, page: Page::fresh(pack, class), ..Self::default() };
        Self { hp: hero.stats(class, &pack.definitions).hp, ..hero }
    }

    pub fn traits(&self, class: &Id, definitions: &Definitions) -> Arc<[Trait]> {
        self.alterations.traits(&traits_of(class, &self.inventory, &self.growth, definitions))
    }

    pub fn stats(&self, class: &Id, definitions: &Definitions) -> Stats {
        definitions.classes[class].stats_with(&self.traits(class, definitions))
    }

    /// As the headers of a room have it.
    pub fn outfit(&mut self, outfit: &Outfit, class: &Id, pack: &Pack) {
        if outfit.kit.is_some() || outfit.lent.is_some() {
            self.give_back(class, pack);
        }
        if let Some(kit) = &outfit.kit {
            self.inventory = Inventory::of_kit(kit, pack.definitions.classes[class].slots as usize, pack);
        }
        if let Some(health) = outfit.health {
            (self.hp, self.conditions) = (health, Durations::default());
        }
        self.page.outfit(outfit);
        self.borrow(outfit.lent.clone(), class, pack);
    }

    /// On coming back to a room. It lends nothing again that would leave them the better for it.
    pub fn borrow_again(&mut self, outfit: &Outfit, class: &Id, pack: &Pack) {
        let lasts = |effect: &Effect| matches!(effect.facts().purpose, Purpose::Upgrade | Purpose::Healing(_));
        let is_passing =
            |id: &&Id| !pack.definitions.items[*id].hones && !pack.definitions.items[*id].effects().any(lasts);
        self.borrow(outfit.lent.as_ref().map(|lent| lent.iter().filter(is_passing).cloned().collect()), class, pack);
    }

    fn borrow(&mut self, lent: Option<Vec<Id>>, class: &Id, pack: &Pack) {
        let most = |hero: &Self| hero.stats(class, &pack.definitions).hp;
        self.hp = self.hp.min(most(self));
        if let Some(lent) = lent.filter(|_| self.stash.0.is_none()) {
            let mut kit = Inventory::of_kit(&lent, pack.definitions.classes[class].slots as usize, pack);
            kit.iter_mut().for_each(|held| held.is_lent = true);
            let own = std::mem::replace(&mut self.inventory, kit);
            let hp = (self.hp - most(self)).max(0);
            (self.stash.0, self.hp) = (Some(Loaned { own, hp }), self.hp - hp);
        }
    }

    /// Takes their own pack back, with what they found meanwhile. Returns what of that does not fit.
    pub fn give_back(&mut self, class: &Id, pack: &Pack) -> Vec<Item> {
        let Some(Loaned { own, hp }) = self.stash.0.take() else { return Vec::new() };
        let carried = std::mem::replace(&mut self.inventory, own).0.into_iter().flatten();
        self.hp = self.hp.saturating_add(hp).min(self.stats(class, &pack.definitions).hp);
        let found = carried.filter(|held| !held.is_lent).map(|held| Item { worn: false, ..held });
        found
            .filter(|item| self.inventory.stow(item, pack.definitions.classes[class].slots as usize, pack).is_none())
            .collect()
    }
}

impl Player {
    pub fn new(hero: Hero, class: &Id, at: Point, definitions: &Definitions) -> Self {
        let (definition, traits) = (&definitions.classes[class], hero.traits(class, definitions));
        let Hero { hp, conditions, alterations, inventory, growth, page, stash } = hero;
        let creature = Creature {
            kind: Kind(class.clone()),
            order: Order::PLAYER,
            at: Position(at),
            fighter: Fighter::new(definition.stats_with(&traits), hp, Side::Ally),
            powers: Powers { traits, abilities: Arc::default(), alterations },
            conditions: Conditions(conditions),
        };
        Self {
            creature,
            limits: Limits { sight: definition.sight, slots: definition.slots as usize },
            inventory,
            growth,
            page,
            stash,
        }
    }

    pub fn into_hero(self) -> Hero {
        let Self { creature: Creature { fighter, conditions, powers, .. }, inventory, growth, page, stash, .. } = self;
        Hero {
            hp: fighter.hp,
            conditions: conditions.0,
            alterations: powers.alterations,
            inventory,
            growth,
            page,
            stash,
        }
    }
}

#[derive(QueryData)]
pub(crate) struct WholePlayer {
    pub body: Body,
    pub limits: &'static Limits,
    pub inventory: &'static Inventory,
    pub growth: &'static Growth,
    pub page: &'static Page,
    pub stash: &'static Stash,
}

impl WholePlayerItem<'_, '_> {
    pub fn to_player(&self) -> Player {
        let (inventory, growth, page) = (self.inventory.clone(), self.growth.clone(), self.page.clone());
        let (creature, stash) = (self.body.to_creature(), self.stash.clone());
        Player { creature, limits: *self.limits, inventory, growth, page, stash }
    }

    pub fn can_pay(&self, price: &Price) -> bool {
        can_pay(price, self.body.fighter.hp, self.page, self.inventory)
    }
}

/// Health is never paid to the last point.
pub(crate) fn can_pay(price: &Price, hp: i32, page: &Page, inventory: &Inventory) -> bool {
    let owned =
        |id: &Id| inventory.iter().filter(|(_, held)| held.id == *id).map(|(_, held)| u32::from(held.count)).sum();
    match price {
        Price::Ink(amount) => page.ink >= *amount,
        Price::Health(amount) => hp > i32::from(*amount),
        Price::Items(id, count) => u32::from(*count) <= owned(id),
    }
}
