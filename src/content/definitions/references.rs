//! Definitions that name other definitions: kits, summons, phases and lessons.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Definitions, Diagnostics, Id, Locator, Mention, Trait};

struct Reference<'a> {
    owner: &'a Id,
    named: &'a Id,
    kind: &'static str,
}

impl Definitions {
    pub(in crate::content) fn check_references(&self, locator: &mut Locator, faults: &mut Diagnostics) {
        for Reference { owner, named, kind } in self.dangling() {
            let known: Box<dyn Iterator<Item = &Id>> = match kind {
                "monster" => Box::new(self.monsters.keys()),
                "item" => Box::new(self.items.keys()),
                _ => Box::new(self.perks.keys()),
            };
            faults.push(locator.unknown(&self.origins[owner], &[owner, named], kind, known.map(|id| &**id)));
        }
    }

    /// A pack may use a shipped id for another kind of thing, as an old pack will when a release adds
    /// that id. What is shipped then does without it. Returns the pack's ids, and all that went with them.
    pub(in crate::content) fn give_way_to(&mut self, own: &BTreeSet<Id>) -> BTreeSet<Id> {
        let mut displaced = own.clone();
        let is_affected =
            |each: &Reference, displaced: &BTreeSet<Id>| !own.contains(each.owner) && displaced.contains(each.named);
        while let Some(each) = self.dangling().into_iter().find(|each| is_affected(each, &displaced)) {
            let (owner, named) = (each.owner.clone(), each.named.clone());
            if let Some(class) = self.classes.get_mut(&owner).filter(|class| class.kit.contains(&named)) {
                class.kit.retain(|id| *id != named);
            } else {
                self.monsters.remove(&owner);
                self.items.remove(&owner);
                self.classes.remove(&owner);
                self.perks.remove(&owner);
                displaced.insert(owner);
            }
        }
        displaced
    }

    /// The monsters that never stop rising again: all but those from which every chain of `becomes` ends.
    pub(in crate::content) fn find_endless(&self) -> BTreeSet<Id> {
        let (mut heirs_left, mut forebears) = (BTreeMap::new(), BTreeMap::<&Id, Vec<&Id>>::new());
        for (id, monster) in &self.monsters {
            let heirs =
                monster.traits.iter().filter_map(Trait::becomes).filter(|heir| self.monsters.contains_key(*heir));
            heirs_left.insert(id, heirs.map(|heir| forebears.entry(heir).or_default().push(id)).count());
        }
        let mut mortal: Vec<_> = heirs_left.iter().filter(|(_, left)| **left == 0).map(|(id, _)| *id).collect();
        while let Some(id) = mortal.pop() {
            for &forebear in forebears.get(id).into_iter().flatten() {
                let left = heirs_left.entry(forebear).or_default();
                *left -= 1;
                mortal.extend((*left == 0).then_some(forebear));
            }
        }
        heirs_left.into_iter().filter(|(_, left)| *left > 0).map(|(id, _)| id.clone()).collect()
    }

    /// Whether all that it names is defined.
    pub fn defines(&self, mention: Mention) -> bool {
        mention.ids().into_iter().all(|each| self.lacks(each).is_none())
    }

    /// The id and its kind, if it is not defined.
    fn lacks<'a>(&self, mention: Mention<'a>) -> Option<(&'a Id, &'static str)> {
        match mention {
            Mention::Monster(id) => (!self.monsters.contains_key(id)).then_some((id, "monster")),
            Mention::Perk(id) => (!self.perks.contains_key(id)).then_some((id, "perk")),
            Mention::Trait(_) | Mention::Ability(_) => None,
        }
    }

    fn dangling(&self) -> Vec<Reference<'_>> {
        let traits = (self.monsters.iter().map(|(id, monster)| (id, &*monster.traits)))
            .chain(self.items.iter().map(|(id, item)| (id, &*item.traits)))
            .chain(self.classes.iter().map(|(id, class)| (id, &*class.traits)))
            .chain(self.perks.iter().map(|(id, perk)| (id, &*perk.traits)))
            .flat_map(|(owner, traits)| traits.iter().map(move |each| (owner, Mention::Trait(each).ids())));
        let abilities = self.monsters.iter().flat_map(|(owner, monster)| {
            monster.abilities.iter().map(move |ability| (owner, Mention::Ability(ability).ids()))
        });
        let uses = self.items.iter().map(|(owner, item)| (owner, Mention::ids_in(item.effects())));
        let mut found = Vec::new();
        for (owner, ids) in traits.chain(abilities).chain(uses) {
            let lacking = ids.into_iter().filter_map(|each| self.lacks(each));
            found.extend(lacking.map(|(named, kind)| Reference { owner, named, kind }));
        }
        for (owner, class) in &self.classes {
            let lacking = class.kit.iter().filter(|id| !self.items.contains_key(*id));
            found.extend(lacking.map(|named| Reference { owner, named, kind: "item" }));
        }
        found
    }
}
