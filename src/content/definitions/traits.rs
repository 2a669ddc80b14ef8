//! Lasting rules that a monster, a class, a perk or worn gear can carry.

use std::mem::discriminant;

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::acts::{amount, bonus, open_terrain, short_list};
use crate::content::{Act, Condition, Effect, Element, Heed, Id, Knack, Mention, Reach, Terrain, Tool};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum Trait {
    Health(#[serde(deserialize_with = "bonus")] i32),
    Power(#[serde(deserialize_with = "bonus")] i32),
    Defense(#[serde(deserialize_with = "bonus")] i32),
    Sorcery(#[serde(deserialize_with = "amount")] i32),
    Charges(#[serde(deserialize_with = "amount")] i32),
    Shoves(#[serde(deserialize_with = "amount")] i32),
    Thorns(#[serde(deserialize_with = "amount")] i32),
    Drains(#[serde(deserialize_with = "amount")] i32),
    Feeds(#[serde(deserialize_with = "amount")] i32),
    Regenerates(#[serde(deserialize_with = "amount")] i32),
    Resists(Element),
    WeakTo(Element),
    Immune(Condition),
    Sweeps,
    Pierces,
    Lunges,
    Ambushes,
    Braced,
    OnHit(#[serde(deserialize_with = "short_list")] Vec<Effect>),
    OnDeath(#[serde(deserialize_with = "unaimed")] Act),
    Flies,
    Swims,
    Heavy,
    Fast,
    Slow,
    Quiet,
    Loud,
    Trail(#[serde(deserialize_with = "open_terrain")] Terrain),
    FireTrail,
    Splits,
    Becomes(Id),
    Rooted,
    Aquatic,
    Wary,
    Skirmishes,
    KeepsAway,
    Boss,
    Knack(Knack),
    Learns,
    Heeds(Heed),
    ReadsPage,
    Hunts,
}

/// All that code outside the rules asks about a trait.
pub(crate) struct TraitFacts<'a> {
    /// To a bot, in rough hit points.
    pub worth: f32,
    /// Those that it sets off.
    pub effects: &'a [Effect],
    pub opens: Option<Tool>,
    pub mentions: Option<Mention<'a>>,
    /// Whether its rule passes the player over. Its word then cannot be written on them.
    pub is_for_monsters: bool,
}

impl Trait {
    /// As `contains`, but quicker: comparing two traits in full is a call, and most differ in kind.
    #[inline(always)]
    pub fn is_among(&self, traits: &[Trait]) -> bool {
        traits.iter().any(|each| discriminant(each) == discriminant(self) && each == self)
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn facts(&self) -> TraitFacts<'_> {
        use Trait::*;
        let worth =
            |worth: f32| TraitFacts { worth, effects: &[], opens: None, mentions: None, is_for_monsters: false };
        let minor = worth(2.0);
        let monstrous = TraitFacts { is_for_monsters: true, ..minor };
        match *self {
            Health(n) => worth(n as f32),
            Power(n) => worth(10.0 * n as f32),
            Defense(n) | Feeds(n) | Drains(n) | Regenerates(n) => worth(12.0 * n as f32),
            Thorns(n) => worth(6.0 * n as f32),
            Charges(n) => worth(3.0 * n as f32),
            Sorcery(n) | Shoves(n) => worth(1.5 * n as f32),
            Lunges | Sweeps => worth(11.0),
            Ambushes | Resists(_) => worth(6.0),
            WeakTo(_) | Loud => worth(-3.0),
            Slow => worth(-40.0),
            Fast => worth(40.0),
            OnHit(ref effects) => TraitFacts { effects, ..worth(11.0) },
            OnDeath(ref act) => TraitFacts { effects: &act.effects, ..monstrous },
            Becomes(ref id) => TraitFacts { mentions: Some(Mention::Monster(id)), ..monstrous },
            Flies => TraitFacts { opens: Some(Tool::Flight), ..minor },
            Swims => TraitFacts { opens: Some(Tool::Swimming), ..minor },
            Immune(_) | Pierces | Braced | Heavy | Quiet | Trail(_) | FireTrail => minor,
            Splits | Rooted | Aquatic | Wary | Skirmishes | KeepsAway | Boss | Learns | Heeds(_) | ReadsPage
            | Hunts => monstrous,
            Knack(ref knack @ crate::content::Knack::OnCut(ref effects)) => {
                TraitFacts { effects, ..worth(knack.worth()) }
            }
            Knack(ref knack) => worth(knack.worth()),
        }
    }

    /// The effects that ride on a close blow.
    pub fn on_hit(&self) -> &[Effect] {
        if let Self::OnHit(effects) = self { effects } else { &[] }
    }

    /// Whether a second one would add to the first.
    pub fn adds_up(&self) -> bool {
        use Trait::*;
        matches!(
            self,
            Health(_)
                | Power(_)
                | Defense(_)
                | Sorcery(_)
                | Charges(_)
                | Shoves(_)
                | Thorns(_)
                | Drains(_)
                | Feeds(_)
                | Regenerates(_)
                | OnHit(_)
                | OnDeath(_)
                | Knack(_)
        )
    }

    /// Whether it gives health back to whoever has it.
    pub fn heals(&self) -> bool {
        matches!(self, Self::Regenerates(_) | Self::Drains(_) | Self::Feeds(_))
    }

    pub fn knack(&self) -> Option<&Knack> {
        if let Self::Knack(knack) = self { Some(knack) } else { None }
    }

    pub fn becomes(&self) -> Option<&Id> {
        if let Self::Becomes(id) = self { Some(id) } else { None }
    }

    pub fn on_death(&self) -> Option<&Act> {
        if let Self::OnDeath(act) = self { Some(act) } else { None }
    }
}

pub(crate) fn is_immune(traits: &[Trait], condition: Condition) -> bool {
    let element = match condition {
        Condition::Burning => Some(Element::Fire),
        Condition::Poisoned => Some(Element::Poison),
        Condition::Frozen => Some(Element::Frost),
        _ => None,
    };
    traits.contains(&Trait::Immune(condition))
        || element.is_some_and(|element| traits.contains(&Trait::Resists(element)))
}

fn unaimed<'de, D: Deserializer<'de>>(from: D) -> Result<Act, D::Error> {
    let act = Act::deserialize(from)?;
    match act.reach {
        Reach::User | Reach::Around(_) | Reach::Cross(_) | Reach::Allies(_) | Reach::Blast { .. } => Ok(act),
        _ => Err(D::Error::custom("the dead cannot aim: use the reach `around`, `cross`, `allies` or `blast`")),
    }
}

/// The sum of a numbered trait, as in `total!(traits, Power)`. It is bounded, so that no rule overflows.
macro_rules! total {
    ($traits:expr, $name:ident) => {
        ($traits.iter().map(|each| if let $crate::content::Trait::$name(n) = each { i64::from(*n) } else { 0 }))
            .sum::<i64>()
            .clamp(-1_000_000, 1_000_000) as i32
    };
}
pub(crate) use total;
