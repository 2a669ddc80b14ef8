//! Whether each name that a floor's `when` headers and portals use stands for something that fits.

use std::{collections::BTreeSet, sync::Arc};

use crate::content::{
    Counted, Deed, Definitions, Diagnostics, Fact, Floor, Id, Location, PAGES_READ, Price, Remembering, RoomTemplate,
    Terrain, Thing, did_you_mean, is_counted_as,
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
            (Self::Plate, _) => thing.is_plate(),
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
    let mut require = |name: &Id, wanted: Wanted, at: Location, may_be_plural: bool| {
        let known = &names[wanted as usize];
        if !(known.contains(name) || may_be_plural && known.iter().any(|own| is_counted_as(own, name))) {
            let cause = format!("no {} on this floor is named `{name}`", wanted.noun());
            let fault = if is_alone { at.warning("unknown-name", cause) } else { at.error("unknown-name", cause) };
            let nearest = did_you_mean(name, known.iter().map(|name| &***name));
            faults.push(fault.help(format!("write `named {name}` after one in a legend; or {nearest}")));
        }
    };
    for room in rooms {
        for reaction in &room.reactions {
            for (name, counted) in reaction.counts() {
                let wanted = match counted {
                    Counted::Killed => Wanted::Creature,
                    Counted::Pressed => Wanted::Plate,
                    Counted::Taken => Wanted::Item,
                };
                require(name, wanted, reaction.at.0.clone(), true);
            }
            for fact in reaction.all_facts() {
                let wanted = match fact {
                    Fact::Pressed(_) => Wanted::Plate,
                    Fact::Entered(_) => Wanted::Cell,
                    Fact::Taken(_) => Wanted::Item,
                    _ => Wanted::Creature,
                };
                fact.subject().into_iter().for_each(|name| require(name, wanted, reaction.at.0.clone(), false));
            }
            for deed in &reaction.deeds {
                let wanted = match deed {
                    Deed::Open(_) | Deed::Shut(_) => Wanted::Barrier,
                    Deed::Remove(name) if names[Wanted::Item as usize].contains(name) => Wanted::Item,
                    Deed::Turn(..) | Deed::Remove(_) => Wanted::Creature,
                    _ => Wanted::Cell,
                };
                deed.object().into_iter().for_each(|name| require(name, wanted, reaction.at.0.clone(), false));
            }
        }
        for name in room.settings().filter_map(|setting| setting.mark.leads_to.as_ref()) {
            let cell = room.first_cell_where(|thing| {
                thing.setting().is_some_and(|setting| setting.mark.leads_to.as_ref() == Some(name))
            });
            require(name, Wanted::Cell, room.locate(cell.unwrap_or_default()), false);
        }
    }
}

/// A mark that nothing sets is a slip of the pen, or in a part of a campaign, one from another floor.
pub(super) fn check_marks(floors: &[Floor], definitions: &Definitions, is_alone: bool, faults: &mut Diagnostics) {
    let reactions = || floors.iter().flat_map(|floor| floor.reactions.iter());
    let changed = reactions().flat_map(|reaction| reaction.marks_changed());
    let mut set = BTreeSet::from_iter(changed.filter(|(_, how)| *how != Remembering::Clear).map(|(mark, _)| &**mark));
    set.extend(definitions.has_pages().then_some(PAGES_READ));
    for reaction in reactions() {
        for mark in reaction.marks_read().filter(|mark| !set.contains(&***mark)) {
            let (at, cause) = (reaction.at.0.clone(), format!("nothing sets or counts the mark `{mark}`"));
            let fault = if is_alone { at.warning("unknown-name", cause) } else { at.error("unknown-name", cause) };
            faults.push(
                fault.help(format!("add `set {mark}` to a trigger; or {}", did_you_mean(mark, set.iter().copied()))),
            );
        }
    }
}

impl RoomTemplate {
    /// Whether it has a header or a price that means nothing without words.
    pub fn needs_words(&self) -> bool {
        self.outfit.needs_words() || self.settings().any(|setting| matches!(setting.mark.price, Some(Price::Ink(_))))
    }
}
