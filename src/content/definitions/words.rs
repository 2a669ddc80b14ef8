//! Words, as they are written: what each means on the page, and what it stands for in a monster.

use serde::{Deserialize, Serialize};

use super::acts::{amount, short_list, span};
use crate::content::{
    Condition, Effect, Id, Tools, Trait,
    files::ron_file::{Name, within},
};

#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Word {
    pub name: Name,
    pub means: Meaning,
    /// In percent. Left out, it is the usual one for its kind.
    #[serde(default, deserialize_with = "some_within::<_, 1, 1000>")]
    strength: Option<i32>,
    /// What a monster gets when it has this as an extra word.
    #[serde(default)]
    pub extra: Option<Trait>,
}

#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Meaning {
    When(Trigger),
    If(Proviso),
    How(Manner),
    Shape(Spread),
    Verb(#[serde(deserialize_with = "short_list")] Vec<Effect>),
    /// A verb whose effects are for the player.
    Boon(#[serde(deserialize_with = "short_list")] Vec<Effect>),
    Quality(#[serde(deserialize_with = "short_list")] Vec<Trait>),
}

/// In the order that a line reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WordKind {
    When,
    If,
    How,
    Shape,
    Verb,
    Quality,
}

/// What sets a line off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trigger {
    #[default]
    Strike,
    Struck,
    Kill,
    Step,
    Wait,
    Collision,
    WindUp,
    Dodge,
    Cut,
    LineAbove,
    Throw,
    /// Anyone but the player hurts a foe.
    Brawl,
    /// A foe is pushed, pulled or swapped.
    Moved,
    /// A foe comes up to the player.
    Approach,
    /// Burning, poison or the ground hurts a foe.
    Suffer,
}

/// What must hold of a line's target.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proviso {
    Is(Condition),
    /// No other enemy is in view within so many steps of it.
    Alone(#[serde(deserialize_with = "span")] i32),
    /// So many other enemies are beside it or the player.
    Crowded(#[serde(deserialize_with = "span")] i32),
    /// At least so many steps from the player.
    Far(#[serde(deserialize_with = "span")] i32),
    /// Down to this percentage of its health.
    Wounded(#[serde(deserialize_with = "within::<_, 1, 99>")] i32),
    WoundUp,
    /// It could not step straight back from the player.
    Cornered,
    /// The player is down to this percentage of their health.
    Desperate(#[serde(deserialize_with = "within::<_, 1, 99>")] i32),
    /// It has been cut, or has a word written on it.
    Written,
}

/// How a line works.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Manner {
    /// Its proviso must not hold.
    Not,
    /// It gains its strength again for each turn of a fight in which it does not fire, up to so many.
    Stored(#[serde(deserialize_with = "span")] i32),
    /// It can fire so many more times a turn.
    Again(#[serde(deserialize_with = "within::<_, 1, 4>")] i32),
    /// What ails its target spreads.
    Catching,
    /// It waits in the ground for a foe.
    Buried,
    /// It also reaches the foes beside allies, and helps allies.
    Shared,
    /// Each firing costs so much health.
    Bloody(#[serde(deserialize_with = "span")] i32),
    /// Its verbs fall on the player too.
    Wild,
    /// Each firing costs 1 ink.
    Inked,
}

/// What a line must have, for a monster that heeds nothing else to take all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Heed {
    When,
    If,
    Shape,
    /// Another line that set it up or set it off.
    Lead,
}

/// How much a pack makes of the way that lines are put together. With none of it, a line is the product of its words.
#[derive(Clone, Copy, Debug, Default, Hash, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Grammar {
    /// The percentage that a line loses for each time that one of its words stands in a line above.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub repeated: i32,
    /// The percentage that a line gains if another has set up its IF.
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub set_up: i32,
    /// And for each line in the chain that set it off.
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub set_off: i32,
    /// And for each foe that it covers past the first.
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub each_foe: i32,
    /// Below this floor, a line of verbs alone fades.
    pub bare_floors: Option<usize>,
    pub written_verbs: bool,
}

/// How a line reaches past its target.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Spread {
    /// To the nearest other enemy within so many steps of the player.
    Bolt(#[serde(deserialize_with = "span")] i32),
    Beam(#[serde(deserialize_with = "span")] i32),
    Cone(#[serde(deserialize_with = "span")] i32),
    Around(#[serde(deserialize_with = "span")] i32),
    Cross(#[serde(deserialize_with = "span")] i32),
    /// From enemy to enemy, so many times.
    Chain(#[serde(deserialize_with = "span")] i32),
    /// To the same target again, at the end of so many turns.
    Echo(#[serde(deserialize_with = "span")] i32),
    /// To all of its kind in view.
    Kin,
    /// To all in view of whom the line's proviso holds.
    Every,
}

/// A trait that changes how the player cuts, writes or binds.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Knack {
    Lines(#[serde(deserialize_with = "span")] i32),
    Ink(#[serde(deserialize_with = "span")] i32),
    Range(#[serde(deserialize_with = "span")] i32),
    Lasting(#[serde(deserialize_with = "span")] i32),
    Wider(#[serde(deserialize_with = "span")] i32),
    Stride(#[serde(deserialize_with = "span")] i32),
    Rested(#[serde(deserialize_with = "span")] i32),
    /// By a percentage, for a line with a word of this kind.
    Stronger(WordKind, #[serde(deserialize_with = "amount")] i32),
    /// By a percentage, for a line of one word.
    Terse(#[serde(deserialize_with = "amount")] i32),
    CountsAs(Trigger, Trigger),
    OnCut(#[serde(deserialize_with = "short_list")] Vec<Effect>),
    SecondVerbs,
    Refrain,
    CutsBoth,
    QuickCuts,
    QuickWriting,
    KeepsWords,
}

/// A word in a monster, with the trait or the ability that goes when it is cut.
#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cutting {
    pub word: Id,
    #[serde(rename = "trait")]
    pub lost_trait: Option<Trait>,
    /// By its name.
    #[serde(rename = "ability")]
    pub lost_ability: Option<Name>,
    /// Its part of the monster's sentence, as it follows "the orc".
    #[serde(default)]
    pub reads: Name,
}

/// Changes to a monster that is defined elsewhere.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Revision {
    #[serde(deserialize_with = "some_within::<_, 1, 9999>")]
    pub hp: Option<i32>,
    #[serde(deserialize_with = "some_within::<_, 0, 9999>")]
    pub defense: Option<i32>,
    #[serde(deserialize_with = "some_within::<_, 0, 9999>")]
    pub power: Option<i32>,
    /// In place of its own, unless there are none.
    #[serde(deserialize_with = "short_list")]
    pub words: Vec<Cutting>,
    /// Beside its own.
    #[serde(deserialize_with = "short_list")]
    pub traits: Vec<Trait>,
}

impl Cutting {
    pub fn has_the_rule_of(&self, other: &Self) -> bool {
        self.lost_trait == other.lost_trait && self.lost_ability == other.lost_ability
    }
}

/// A page for the careful bot to aim at.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Build {
    #[serde(deserialize_with = "short_list")]
    pub page: Vec<Vec<Id>>,
    /// Qualities to carry.
    #[serde(deserialize_with = "short_list")]
    pub carries: Vec<Id>,
}

impl Word {
    pub fn kind(&self) -> WordKind {
        match self.means {
            Meaning::When(_) => WordKind::When,
            Meaning::If(_) => WordKind::If,
            Meaning::How(_) => WordKind::How,
            Meaning::Shape(_) => WordKind::Shape,
            Meaning::Verb(_) | Meaning::Boon(_) => WordKind::Verb,
            Meaning::Quality(_) => WordKind::Quality,
        }
    }

    /// Whether it makes the line above set its line off.
    pub fn is_link(&self) -> bool {
        matches!(self.means, Meaning::When(Trigger::LineAbove))
    }

    /// What it multiplies its line by, in percent.
    pub fn strength(&self) -> i32 {
        self.strength.unwrap_or(match self.kind() {
            WordKind::If => 200,
            WordKind::Shape => 50,
            WordKind::When | WordKind::How | WordKind::Verb | WordKind::Quality => 100,
        })
    }

    pub fn effects(&self) -> &[Effect] {
        if let Meaning::Verb(effects) | Meaning::Boon(effects) = &self.means { effects } else { &[] }
    }

    /// The turns of strength that it can store up.
    pub fn stores(&self) -> Option<i32> {
        if let Meaning::How(Manner::Stored(turns)) = self.means { Some(turns) } else { None }
    }

    /// What writing it lends. A verb rides on the creature's blows.
    pub fn written(&self, grammar: Grammar) -> Vec<Trait> {
        match self.effects() {
            effects @ [_, ..] if grammar.written_verbs => vec![Trait::OnHit(effects.to_vec())],
            _ => self.traits().to_vec(),
        }
    }

    /// Those of a quality.
    pub fn traits(&self) -> &[Trait] {
        if let Meaning::Quality(traits) = &self.means { traits } else { &[] }
    }

    /// The ways past barriers that it opens.
    pub fn tools(&self) -> Tools {
        let mut tools = Tools::of_traits(self.traits());
        self.effects().iter().filter_map(|effect| effect.facts().opens).for_each(|tool| tools |= Tools::only(tool));
        tools
    }
}

impl Knack {
    /// To a bot that uses words, in rough hit points.
    pub fn worth(&self) -> f32 {
        match *self {
            Self::Lines(count) => 12.0 * count as f32,
            Self::Stronger(_, percent) => 0.15 * percent as f32,
            Self::SecondVerbs | Self::Terse(_) | Self::OnCut(_) => 8.0,
            Self::Ink(_) | Self::Refrain | Self::CountsAs(..) | Self::QuickCuts | Self::QuickWriting => 6.0,
            Self::Range(_)
            | Self::Lasting(_)
            | Self::Wider(_)
            | Self::Stride(_)
            | Self::Rested(_)
            | Self::CutsBoth
            | Self::KeepsWords => 3.0,
        }
    }
}

impl Spread {
    pub fn widened(mut self, by: i32) -> Self {
        use Spread::*;
        if let Bolt(size) | Beam(size) | Cone(size) | Around(size) | Cross(size) | Chain(size) | Echo(size) = &mut self
        {
            *size = (*size + by).min(32);
        }
        self
    }
}

fn some_within<'de, D: serde::Deserializer<'de>, const LEAST: i32, const MOST: i32>(
    from: D,
) -> Result<Option<i32>, D::Error> {
    within::<D, LEAST, MOST>(from).map(Some)
}

/// The sum of a numbered knack, as in `knack_total!(traits, Ink)`.
macro_rules! knack_total {
    ($traits:expr, $name:ident) => {
        ($traits.iter())
            .map(|each| if let $crate::content::Trait::Knack($crate::content::Knack::$name(n)) = each { *n } else { 0 })
            .fold(0, |sum: i32, n| (sum + n).min(10_000))
    };
}
pub(crate) use knack_total;
