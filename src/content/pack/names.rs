//! Whether each name that a floor's `when` headers and portals use stands for something that fits.

use std::{collections::BTreeSet, sync::Arc};

use crate::content::{
    Deed, Definitions, Diagnostics, Fact, Id, Location, Price, RoomTemplate, Terrain, Thing, did_you_mean,
};

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Cell,
    Plate,
    Barrier,
    Item,
    Creature,
}

impl Wanted {
    fn noun(self) -> &'static str {
        ["cell", "plate", "gate or door", "item", "creature"][self as usize]
    }

    fn fits(self, thing: &Thing) -> bool {
        use Terrain::*;
        match (self, thing.bare()) {
            (Self::Creature, bare) => matches!(bare, Thing::Monster(_) | Thing::Table(_)),
            (_, Thing::Monster(_)) => false,
            (Self::Item, bare) => matches!(bare, Thing::Item(_) | Thing::Table(_)),
            (Self::Plate, _) => thing.ground() == Plate,
            (Self::Barrier, _) => matches!(thing.ground(), Gate | OpenGate | Door | OpenDoor | LockedDoor | SecretDoor),
            (Self::Cell, _) => true,
        }
    }
}

/// A room that is played alone may name what lies in the others, so there these are only warnings.
pub(in crate::content) fn check(
    rooms: &[Arc<RoomTemplate>],
    definitions: &Definitions,
    is_alone: bool,
    faults: &mut Diagnostics,
) {
    if !rooms.iter().any(|room| room.is_scripted()) {
        return;
    }
    let things = || rooms.iter().flat_map(|room| &room.variation.meanings).flat_map(|meaning| meaning.things());
    let deeds = || rooms.iter().flat_map(|room| &room.reactions).flat_map(|reaction| &reaction.deeds);
    let names = [Wanted::Cell, Wanted::Plate, Wanted::Barrier, Wanted::Item, Wanted::Creature].map(|wanted| {
        let named = things().filter(|thing| wanted.fits(thing)).filter_map(|thing| thing.setting()?.mark.name.as_ref());
        let laid = deeds().filter_map(|deed| match deed {
            Deed::Lay(terrain, name) if wanted != Wanted::Cell && wanted.fits(&Thing::Terrain(*terrain)) => Some(name),
            _ => None,
        });
        let ids = (definitions.monsters.keys().filter(|_| wanted == Wanted::Creature))
            .chain(definitions.items.keys().filter(|_| wanted == Wanted::Item));
        BTreeSet::from_iter(named.chain(laid).chain(ids))
    });
    let mut require = |name: &Id, wanted: Wanted, at: Location| {
        let known = &names[wanted as usize];
        if !known.contains(name) {
            let cause = format!("no {} on this floor is named `{name}`", wanted.noun());
            let fault = if is_alone { at.warning("unknown-name", cause) } else { at.error("unknown-name", cause) };
            let nearest = did_you_mean(name, known.iter().map(|name| &***name));
            faults.push(fault.help(format!("write `named {name}` after one in a legend; or {nearest}")));
        }
    };
    for room in rooms {
        for reaction in &room.reactions {
            for fact in &reaction.facts {
                let wanted = match fact {
                    Fact::Pressed(_) => Wanted::Plate,
                    Fact::Entered(_) => Wanted::Cell,
                    Fact::Taken(_) => Wanted::Item,
                    _ => Wanted::Creature,
                };
                fact.subject().into_iter().for_each(|name| require(name, wanted, reaction.at.0.clone()));
            }
            for deed in &reaction.deeds {
                let wanted = match deed {
                    Deed::Open(_) | Deed::Shut(_) => Wanted::Barrier,
                    Deed::Turn(..) => Wanted::Creature,
                    _ => Wanted::Cell,
                };
                deed.object().into_iter().for_each(|name| require(name, wanted, reaction.at.0.clone()));
            }
        }
        for name in room.settings().filter_map(|setting| setting.mark.leads_to.as_ref()) {
            let cell = room.first_cell_where(|thing| {
                thing.setting().is_some_and(|setting| setting.mark.leads_to.as_ref() == Some(name))
            });
            require(name, Wanted::Cell, room.locate(cell.unwrap_or_default()));
        }
    }
}

impl RoomTemplate {
    /// Whether it has a header or a price that means nothing without words.
    pub fn needs_words(&self) -> bool {
        self.outfit.needs_words() || self.settings().any(|setting| matches!(setting.mark.price, Some(Price::Ink(_))))
    }
}
