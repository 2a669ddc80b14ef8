//! Paying in ink, health or items.

use crate::{
    content::Price,
    rules::{
        item::Inventory,
        words::Page,
        world::{Event, Simulation},
    },
};

impl Price {
    /// Health is never paid to the last point.
    pub(crate) fn is_within(&self, hp: i32, page: &Page, inventory: &Inventory) -> bool {
        match self {
            Self::Ink(amount) => page.ink >= *amount,
            Self::Health(amount) => hp > i32::from(*amount),
            Self::Items(id, count) => {
                inventory.iter().filter(|(_, held)| held.id == *id).map(|(_, held)| u32::from(held.count)).sum::<u32>()
                    >= u32::from(*count)
            }
        }
    }
}

impl Simulation<'_> {
    pub fn can_pay(&self, price: &Price) -> bool {
        price.is_within(self.player_body().fighter.hp, self.players(), self.players())
    }

    pub fn pay(&mut self, price: Price) {
        match &price {
            Price::Ink(amount) => self.players_mut::<Page>().ink -= amount,
            Price::Health(amount) => _ = self.change_hero(|hero| hero.hp -= i32::from(*amount)),
            Price::Items(id, count) => {
                for _ in 0..*count {
                    let alike = self.players::<Inventory>().iter().filter(|(_, held)| held.id == *id);
                    let least = alike.min_by_key(|(_, held)| (held.worn, held.honed)).map(|(slot, _)| slot);
                    least.and_then(|slot| self.take(slot));
                }
            }
        }
        self.map.ways_may_differ = true;
        self.tell(Event::Paid { price });
    }
}
