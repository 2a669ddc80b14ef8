//! Definitions that name other definitions: kits, summons, phases and lessons.

use std::collections::BTreeSet;

use super::{Definitions, Diagnostics, Effect, Id, Trait, did_you_mean};

struct Reference<'a> {
    owner: &'a Id,
    named: &'a Id,
    kind: &'static str,
}

impl Definitions {
    pub(super) fn check_references(&self, faults: &mut Diagnostics) {
        for Reference { owner, named, kind } in self.dangling() {
            let at = self.origins[owner].find(&[&format!("\"{owner}\""), &format!("\"{named}\"")]);
            let fault = at.error("unknown-id", format!("there is no {kind} `{named}`"));
            let known: Vec<_> = match kind {
                "monster" => self.monsters.keys().collect(),
                "item" => self.items.keys().collect(),
                _ => self.perks.keys().collect(),
            };
            faults.push(fault.help(did_you_mean(named, known.into_iter().map(|id| &**id))));
        }
    }

    /// A pack may use a shipped id for another kind of thing, as an old pack will when a release adds
    /// that id. What is shipped then does without it. Returns the pack's ids, and all that went with them.
    pub(super) fn give_way_to(&mut self, own: &BTreeSet<Id>) -> BTreeSet<Id> {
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

    fn dangling(&self) -> Vec<Reference<'_>> {
        let traits = (self.monsters.iter().map(|(id, monster)| (id, &*monster.traits)))
            .chain(self.items.iter().map(|(id, item)| (id, &*item.traits)))
            .chain(self.classes.iter().map(|(id, class)| (id, &*class.traits)))
            .chain(self.perks.iter().map(|(id, perk)| (id, &*perk.traits)));
        let (mut effects, mut found) = (Vec::new(), Vec::new());
        let mut require =
            |owner, named, kind, exists: bool| found.extend((!exists).then_some(Reference { owner, named, kind }));
        for (owner, each) in traits.flat_map(|(owner, traits)| traits.iter().map(move |each| (owner, each))) {
            effects.extend(each.effects().iter().map(|effect| (owner, effect)));
            if let Trait::Becomes(id) = each {
                require(owner, id, "monster", self.monsters.contains_key(id));
            }
        }
        for (owner, monster) in &self.monsters {
            effects.extend(monster.abilities.iter().flat_map(|ability| &ability.effects).map(|effect| (owner, effect)));
        }
        effects.extend(self.items.iter().flat_map(|(owner, item)| item.effects().map(move |effect| (owner, effect))));
        for (owner, effect) in effects {
            match effect {
                Effect::Summon(id, _) => require(owner, id, "monster", self.monsters.contains_key(id)),
                Effect::Teach(id) => require(owner, id, "perk", self.perks.contains_key(id)),
                _ => {}
            }
        }
        for (owner, class) in &self.classes {
            class.kit.iter().for_each(|id| require(owner, id, "item", self.items.contains_key(id)));
        }
        found
    }
}
