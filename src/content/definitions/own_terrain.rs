//! A pack's own terrain.

use serde::{Deserialize, Deserializer, de::Error};

use super::acts::short_list;
use crate::content::{
    Article, Effect, Id, Need, PlateLoad, Purpose, Terrain, Trait,
    files::ron_file::{Description, Name, Unhashed},
    is_immune,
};

/// Terrain that is like a built-in one, but for its looks and what entering it does.
#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnTerrain {
    pub like: Terrain,
    pub name: Name,
    #[serde(default)]
    pub article: Unhashed<Option<Article>>,
    #[serde(default)]
    pub description: Description,
    #[serde(default)]
    pub tile: Unhashed<Option<Id>>,
    /// To whoever enters on foot.
    #[serde(default, deserialize_with = "effects_of_ground")]
    pub on_enter: Vec<Effect>,
    /// Whether monsters that it would harm keep off it.
    #[serde(default)]
    pub shunned: bool,
    /// A plate with this rises when its weight leaves.
    #[serde(default)]
    pub held_by: Option<PlateLoad>,
}

impl OwnTerrain {
    pub fn load(&self) -> Option<PlateLoad> {
        self.held_by.filter(|_| self.like == Terrain::Plate)
    }

    /// Whether it heals, or guards against harm.
    pub fn mends(&self) -> bool {
        self.on_enter.iter().map(Effect::facts).any(|facts| {
            matches!(facts.purpose, Purpose::Healing(_))
                || facts.leaves.is_some_and(|left| left.is_boon() && facts.opens.is_none())
        })
    }

    pub fn harms(&self) -> bool {
        self.harms_with(&[])
    }

    /// Whether it does any harm to someone on foot with these traits.
    pub fn harms_with(&self, traits: &[Trait]) -> bool {
        let is_ill = |effect: &Effect| {
            let facts = effect.facts();
            let is_resisted = facts.element.is_some_and(|element| traits.contains(&Trait::Resists(element)));
            let ails = facts.leaves.is_some_and(|condition| !condition.is_boon() && !is_immune(traits, condition));
            !is_resisted && (ails || matches!(facts.purpose, Purpose::Damage(_)))
        };
        self.on_enter.iter().any(is_ill)
    }
}

/// The ground is nobody, so it can neither strike, move anyone nor summon.
fn effects_of_ground<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Effect>, D::Error> {
    let needs_nobody = |effect: &Effect| {
        let facts = effect.facts();
        matches!(facts.purpose, Purpose::Damage(_) | Purpose::Healing(_))
            || facts.leaves.is_some()
            || matches!(facts.need, Need::Ailment | Need::Nothing)
    };
    Some(short_list(from)?).filter(|effects: &Vec<Effect>| effects.iter().all(needs_nobody)).ok_or_else(|| {
        D::Error::custom("ground can only use `damage`, `fire`, `lightning`, `frost`, `heal`, `cure`, `inflict`, `flames` and `noise`")
    })
}
