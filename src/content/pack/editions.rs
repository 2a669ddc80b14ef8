//! A campaign's harder editions, and the badges that name things worth trying in it.

use serde::Deserialize;

use super::manifest::Rules;
use crate::content::{
    Definitions, Id, Name, Side, Trait, definitions::acts::short_list, files::ron_file::Description, within,
};

/// What an edition adds to the one before it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hardship {
    /// In place of the rule of that name.
    Sleepers(#[serde(deserialize_with = "within::<_, 0, 100>")] i32),
    MissingWords(#[serde(deserialize_with = "within::<_, 0, 100>")] i32),
    Toughness(#[serde(deserialize_with = "within::<_, 0, 1000>")] i32),
    Twists(#[serde(deserialize_with = "within::<_, 0, 100>")] i32),
    /// Traits beside their own.
    Player(#[serde(deserialize_with = "short_list")] Vec<Trait>),
    Enemies(#[serde(deserialize_with = "short_list")] Vec<Trait>),
    Bosses(#[serde(deserialize_with = "short_list")] Vec<Trait>),
}

impl Hardship {
    pub(in crate::content) fn impose(&self, rules: &mut Rules, definitions: &mut Definitions) {
        match self {
            Self::Sleepers(percent) => rules.sleepers = *percent,
            Self::MissingWords(percent) => rules.missing_words = *percent,
            Self::Toughness(percent) => rules.toughness = *percent,
            Self::Twists(percent) => rules.twists = *percent,
            Self::Player(traits) => {
                definitions.classes.values_mut().for_each(|class| class.traits.extend_from_slice(traits))
            }
            Self::Enemies(traits) | Self::Bosses(traits) => {
                for monster in definitions.monsters.values_mut().filter(|monster| monster.side == Side::Enemy) {
                    if matches!(self, Self::Enemies(_)) || monster.traits.contains(&Trait::Boss) {
                        monster.traits = [&monster.traits[..], traits].concat().into();
                    }
                }
            }
        }
    }

    pub(in crate::content) fn traits(&self) -> &[Trait] {
        match self {
            Self::Sleepers(_) | Self::MissingWords(_) | Self::Toughness(_) | Self::Twists(_) => &[],
            Self::Player(traits) | Self::Enemies(traits) | Self::Bosses(traits) => traits,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Badge {
    pub name: Name,
    pub description: Description,
    #[serde(rename = "for")]
    pub feat: Feat,
}

/// Something that one turn shows to have been done. Each number is the least, but for that of `WinWithin`.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feat {
    Reach(usize),
    WinAs(Id),
    WinEdition(usize),
    WinWithin(u64),
    Kill(Id),
    /// An enemy dies so.
    Death(Doom),
    KillsInATurn(usize),
    Damage(i32),
    /// An enemy is hurt with so many multipliers at once.
    Multipliers(usize),
    /// The player is hurt, and is left with no more than this.
    Survive(i32),
    Interrupt,
    CutFrom(Id),
    WriteOnFoe(Id),
    WriteOnSelf(Id),
    LinesInATurn(usize),
    /// A line of so many words fires.
    LineOf(usize),
    /// One line hits so many cells.
    LineOver(usize),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Doom {
    Fall,
    Impact,
    Spikes,
    Lava,
    Drowning,
    /// By another enemy.
    Crossfire,
}
