//! Lasting rules that a monster, a class, a perk or worn gear can carry. Each works for any of them.

use serde::{Deserialize, Deserializer, de::Error};

use super::{
    Act, Condition, Effect, Element, Id, Reach, Terrain,
    acts::{amount, bonus, open_terrain, short_list},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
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
}

impl Trait {
    pub fn effects(&self) -> &[Effect] {
        match self {
            Self::OnHit(effects) | Self::OnDeath(Act { effects, .. }) => effects,
            _ => &[],
        }
    }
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
