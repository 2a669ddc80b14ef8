use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use crate::content::{Ability, Definitions, Mention, Trait, hashing::Indices};

/// How one creature's traits and abilities differ from those that it is defined with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Alterations {
    pub lost_traits: Vec<Trait>,
    /// Each with the turns that it has left.
    pub lent_traits: Vec<(Trait, u16)>,
    /// By their places in the definition.
    pub lost_abilities: Vec<usize>,
    pub lent_abilities: Vec<(Ability, u16)>,
}

impl Hash for Alterations {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { lost_traits, lent_traits, lost_abilities, lent_abilities } = self;
        (lost_traits, lent_traits, Indices(lost_abilities), lent_abilities).hash(state);
    }
}

impl Alterations {
    pub fn has_loans(&self) -> bool {
        !self.lent_traits.is_empty() || !self.lent_abilities.is_empty()
    }

    /// The turns left of each loan.
    pub fn loans(&mut self) -> impl Iterator<Item = &mut u16> {
        let traits = self.lent_traits.iter_mut().map(|(_, turns)| turns);
        traits.chain(self.lent_abilities.iter_mut().map(|(_, turns)| turns))
    }

    /// What it has of these, and then what it is lent. A creature that is unaltered shares its list.
    pub fn traits(&self, defined: &Arc<[Trait]>) -> Arc<[Trait]> {
        if self.lost_traits.is_empty() && self.lent_traits.is_empty() {
            return defined.clone();
        }
        let kept = defined.iter().filter(|each| !self.lost_traits.contains(each));
        kept.chain(self.lent_traits.iter().map(|(lent, _)| lent)).cloned().collect()
    }

    pub fn abilities(&self, defined: &Arc<[Ability]>) -> Arc<[Ability]> {
        if self.lost_abilities.is_empty() && self.lent_abilities.is_empty() {
            return defined.clone();
        }
        let kept = self.kept_abilities(defined.len()).map(|place| &defined[place]);
        kept.chain(self.lent_abilities.iter().map(|(lent, _)| lent)).cloned().collect()
    }

    /// The places in a definition of so many abilities that it still has.
    pub fn kept_abilities(&self, defined: usize) -> impl Iterator<Item = usize> {
        (0..defined).filter(|place| !self.lost_abilities.contains(place))
    }

    /// Whether every monster and perk that its loans name is defined.
    pub fn suits(&self, definitions: &Definitions) -> bool {
        let traits = self.lent_traits.iter().map(|(lent, _)| Mention::Trait(lent));
        let abilities = self.lent_abilities.iter().map(|(lent, _)| Mention::Ability(lent));
        traits.chain(abilities).all(|lent| definitions.defines(lent))
    }
}
