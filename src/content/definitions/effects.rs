//! The effects, and all that the rest of the game asks about one.
//!
//! Only three files name an effect: this one, the rule and the words for it. Each matches all of
//! them, so the compiler lists what a new one needs.

#![deny(clippy::wildcard_enum_match_arm)]

use serde::{Deserialize, Serialize};

use super::acts::{amount, bonus, open_terrain, span};
use crate::content::{Ability, Condition, Element, Gas, Id, Terrain, Trait, limits, within};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum Effect {
    /// The user's power and this much more, less the target's defense.
    Blow(#[serde(deserialize_with = "bonus")] i32),
    Damage(#[serde(deserialize_with = "amount")] i32),
    Fire(#[serde(deserialize_with = "amount")] i32),
    Lightning(#[serde(deserialize_with = "amount")] i32),
    Frost(#[serde(deserialize_with = "amount")] i32),
    /// Frost that slows for only as many turns as its damage, so that a weak line slows little.
    Chill(#[serde(deserialize_with = "amount")] i32),
    Heal(#[serde(deserialize_with = "amount")] i32),
    Inflict(Condition, #[serde(deserialize_with = "amount")] i32),
    Cure,
    Push(#[serde(deserialize_with = "span")] i32),
    Pull(#[serde(deserialize_with = "span")] i32),
    Swap,
    Steal,
    Teach(Id),
    Flames(#[serde(deserialize_with = "span")] i32),
    Gas(Gas, #[serde(deserialize_with = "span")] i32),
    Lay(#[serde(deserialize_with = "open_terrain")] Terrain),
    Noise(#[serde(deserialize_with = "span")] i32),
    Summon(Id, #[serde(deserialize_with = "within::<_, 1, 8>")] i32),
    Blink,
    Charge,
    Perish,
    Reveal,
    Recharge,
    LendTrait(Box<Trait>, #[serde(deserialize_with = "amount")] i32),
    RemoveTrait(Box<Trait>),
    LendAbility(Box<Ability>, #[serde(deserialize_with = "amount")] i32),
    /// By its place in the target's list, from 1.
    RemoveAbility(#[serde(deserialize_with = "within::<_, 1, { limits::LIST as i32 }>")] i32),
}

pub(crate) struct EffectFacts<'a> {
    pub need: Need,
    pub purpose: Purpose,
    /// What it looks and sounds like.
    pub element: Option<Element>,
    pub opens: Option<Tool>,
    pub mentions: Option<Mention<'a>>,
    /// Whether it can drive a creature into something.
    pub shoves: bool,
    /// Whether it changes the ground, or carries its user over it.
    pub reshapes: bool,
    /// The condition that it leaves its victim with.
    pub leaves: Option<Condition>,
}

/// What must be there for an effect to do anything. Players and monsters spend nothing without it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    Nothing,
    Creature,
    /// A creature with no gate between, if a monster does it. Else the player might never get back.
    Way,
    Wounds,
    Ailment,
    /// A creature that can get this condition, and does not have it yet.
    Lack(Condition),
    SpentCharges,
    RoomForMinion,
    /// Each of the rest is also met by a creature.
    Cell,
    Fuel,
    Freezable,
    Water,
    Lamp,
}

/// What a bot takes an effect to be good for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// With this bonus to power.
    Blow(i32),
    Damage(i32),
    Healing(i32),
    /// It spares about this much harm.
    Trick(i32),
    Summons(i32),
    Upgrade,
    Mapping,
    Recharging,
}

/// A way past barriers.
#[derive(Clone, Copy)]
pub(crate) enum Tool {
    Fire,
    Key,
    Frost,
    Flight,
    Swimming,
    /// Taking the harm of deep water or lava.
    Wading,
}

/// Another definition, by its id or written in place.
#[derive(Clone, Copy)]
pub(crate) enum Mention<'a> {
    Monster(&'a Id),
    Perk(&'a Id),
    Trait(&'a Trait),
    Ability(&'a Ability),
}

/// However strong a line is, it hinders or helps for no longer.
const MOST_SCALED_TURNS: i32 = 4;

impl Effect {
    /// As a line of this strength has it. Damage and time grow or shrink, and a move only shrinks.
    pub fn scaled(&self, percent: i32) -> Self {
        let scale = |n: i32| ((i64::from(n) * i64::from(percent) + 50) / 100).clamp(1, 9999) as i32;
        match *self {
            Self::Blow(bonus) if bonus > 0 => Self::Blow(scale(bonus)),
            Self::Damage(amount) => Self::Damage(scale(amount)),
            Self::Fire(amount) => Self::Fire(scale(amount)),
            Self::Lightning(amount) => Self::Lightning(scale(amount)),
            Self::Frost(amount) => Self::Frost(scale(amount)),
            Self::Chill(amount) => Self::Chill(scale(amount)),
            Self::Inflict(condition, turns) if condition.hinders() || condition.is_boon() => {
                Self::Inflict(condition, scale(turns).min(MOST_SCALED_TURNS))
            }
            Self::Inflict(condition, turns) => Self::Inflict(condition, scale(turns)),
            Self::Push(cells) => Self::Push(scale(cells).min(cells)),
            Self::Pull(cells) => Self::Pull(scale(cells).min(cells)),
            Self::Blow(_)
            | Self::Heal(_)
            | Self::Cure
            | Self::Swap
            | Self::Steal
            | Self::Teach(_)
            | Self::Flames(_)
            | Self::Gas(..)
            | Self::Lay(_)
            | Self::Noise(_)
            | Self::Summon(..)
            | Self::Blink
            | Self::Charge
            | Self::Perish
            | Self::Reveal
            | Self::Recharge
            | Self::LendTrait(..)
            | Self::RemoveTrait(_)
            | Self::LendAbility(..)
            | Self::RemoveAbility(_) => self.clone(),
        }
    }

    pub fn swaps(&self) -> bool {
        *self == Self::Swap
    }

    pub fn drives_off(&self) -> bool {
        matches!(self, Self::Push(_))
    }

    pub fn hurts(&self) -> bool {
        matches!(self.facts().purpose, Purpose::Damage(_) | Purpose::Blow(_))
    }

    pub fn moves(&self) -> bool {
        self.facts().shoves || self.swaps()
    }

    /// Whether a bare verb loses it on deep floors. Gas counts, for it explodes.
    pub fn fades(&self) -> bool {
        self.hurts() || self.hinders() || matches!(self, Self::Gas(..))
    }

    pub fn hinders(&self) -> bool {
        self.facts().leaves.is_some_and(Condition::hinders)
    }

    pub fn facts(&self) -> EffectFacts<'_> {
        use Purpose::*;
        let plain = |need, purpose| EffectFacts {
            need,
            purpose,
            element: None,
            opens: None,
            mentions: None,
            shoves: false,
            reshapes: false,
            leaves: None,
        };
        let leaving = |condition, facts| EffectFacts { leaves: Some(condition), ..facts };
        let inflicting = |condition, worth| leaving(condition, plain(Need::Lack(condition), Trick(worth)));
        let shoving = |need, cells: i32| EffectFacts { shoves: true, ..plain(need, Trick(cells.min(4))) };
        let trick = |need| plain(need, Trick(2));
        let fiery = |facts| EffectFacts { element: Some(Element::Fire), opens: Some(Tool::Fire), ..facts };
        let flying = |facts| EffectFacts { opens: Some(Tool::Flight), ..facts };
        let naming = |mention, facts| EffectFacts { mentions: Some(mention), ..facts };
        match *self {
            Self::Blow(bonus) => plain(Need::Creature, Blow(bonus)),
            Self::Damage(amount) => plain(Need::Creature, Damage(amount)),
            Self::Fire(amount) => fiery(plain(Need::Fuel, Damage(amount))),
            Self::Lightning(amount) => {
                EffectFacts { element: Some(Element::Lightning), ..plain(Need::Water, Damage(amount)) }
            }
            Self::Frost(amount) | Self::Chill(amount) => EffectFacts {
                element: Some(Element::Frost),
                opens: Some(Tool::Frost),
                ..leaving(Condition::Slowed, plain(Need::Freezable, Damage(amount)))
            },
            Self::Heal(amount) => plain(Need::Wounds, Healing(amount)),
            Self::Inflict(Condition::Flying, _) => flying(inflicting(Condition::Flying, 1)),
            Self::Inflict(Condition::Wet, _) => inflicting(Condition::Wet, 1),
            Self::Inflict(condition, turns) => inflicting(condition, turns.min(10)),
            Self::Cure => trick(Need::Ailment),
            Self::Push(cells) => shoving(Need::Lamp, cells),
            Self::Pull(cells) => shoving(Need::Creature, cells),
            Self::Swap => flying(trick(Need::Way)),
            Self::Steal | Self::Perish | Self::RemoveAbility(_) => trick(Need::Creature),
            Self::RemoveTrait(ref removed) => naming(Mention::Trait(removed), trick(Need::Creature)),
            Self::Teach(ref perk) => naming(Mention::Perk(perk), plain(Need::Creature, Upgrade)),
            Self::Flames(turns) => leaving(Condition::Burning, fiery(plain(Need::Cell, Trick(turns.min(4))))),
            Self::Gas(..) => trick(Need::Cell),
            Self::Lay(_) | Self::Charge => EffectFacts { reshapes: true, ..trick(Need::Cell) },
            Self::Noise(_) => trick(Need::Nothing),
            Self::Summon(ref id, count) => naming(Mention::Monster(id), plain(Need::RoomForMinion, Summons(count))),
            Self::Blink => flying(trick(Need::Cell)),
            Self::Reveal => plain(Need::Creature, Mapping),
            Self::Recharge => plain(Need::SpentCharges, Recharging),
            Self::LendTrait(ref lent, _) => {
                EffectFacts { opens: lent.facts().opens, ..naming(Mention::Trait(lent), trick(Need::Creature)) }
            }
            Self::LendAbility(ref lent, _) => naming(Mention::Ability(lent), trick(Need::Creature)),
        }
    }
}

impl<'a> Mention<'a> {
    /// The monsters and perks that it names, however deep inside it.
    pub fn ids(self) -> Vec<Self> {
        match self {
            Self::Monster(_) | Self::Perk(_) => vec![self],
            Self::Trait(each) => [Self::ids_in(each.facts().effects), Vec::from_iter(each.facts().mentions)].concat(),
            Self::Ability(ability) => Self::ids_in(&ability.effects),
        }
    }

    pub fn ids_in(effects: impl IntoIterator<Item = &'a Effect>) -> Vec<Self> {
        effects.into_iter().filter_map(|effect| effect.facts().mentions).flat_map(Self::ids).collect()
    }
}
