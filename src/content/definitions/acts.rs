//! What items and monsters can do: a reach, and the effects on all that it reaches.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::content::{Effect, Terrain, limits, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Condition {
    Burning,
    Poisoned,
    Wet,
    Frozen,
    Confused,
    Asleep,
    Afraid,
    Hasted,
    Slowed,
    Shielded,
    Flying,
    Enraged,
}

impl Condition {
    pub const ALL: [Self; 12] = {
        use Condition::*;
        [Burning, Poisoned, Wet, Frozen, Confused, Asleep, Afraid, Hasted, Slowed, Shielded, Flying, Enraged]
    };

    pub fn id(self) -> &'static str {
        const IDS: [&str; 12] = [
            "burning", "poisoned", "wet", "frozen", "confused", "asleep", "afraid", "hasted", "slowed", "shielded",
            "flying", "enraged",
        ];
        IDS[self as usize]
    }

    /// Whether it costs a creature its actions.
    pub fn hinders(self) -> bool {
        matches!(self, Self::Frozen | Self::Confused | Self::Asleep | Self::Afraid | Self::Slowed)
    }

    pub fn is_boon(self) -> bool {
        matches!(self, Self::Hasted | Self::Shielded | Self::Flying | Self::Enraged)
    }
}

/// What can be resisted, or be a weakness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Element {
    Fire,
    Lightning,
    Frost,
    Poison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gas {
    Poison,
    Firedamp,
}

impl Gas {
    /// How thick it is where a room file draws it. Firedamp lies still, and poison spreads and clears.
    pub fn drawn_density(self) -> u8 {
        if self == Self::Firedamp { 1 } else { 8 }
    }
}

/// Which cells an act covers. A lone number is a range, or a radius for those around the user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum Reach {
    #[default]
    User,
    Nearest(#[serde(deserialize_with = "span")] i32),
    Creature(#[serde(deserialize_with = "span")] i32),
    FreeCell(#[serde(deserialize_with = "span")] i32),
    Bolt(#[serde(deserialize_with = "span")] i32),
    Beam(#[serde(deserialize_with = "span")] i32),
    Cone(#[serde(deserialize_with = "span")] i32),
    Blast {
        #[serde(deserialize_with = "span")]
        range: i32,
        #[serde(deserialize_with = "within::<_, 0, 32>")]
        radius: i32,
    },
    Around(#[serde(deserialize_with = "span")] i32),
    Cross(#[serde(deserialize_with = "span")] i32),
    Allies(#[serde(deserialize_with = "span")] i32),
}

impl Reach {
    pub fn needs_target(self) -> bool {
        !matches!(self, Self::User | Self::Nearest(_) | Self::Around(_) | Self::Cross(_) | Self::Allies(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Act {
    #[serde(default)]
    pub reach: Reach,
    #[serde(deserialize_with = "short_list")]
    pub effects: Vec<Effect>,
}

pub(in crate::content) fn amount<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    within::<D, 1, 9999>(from)
}

pub(in crate::content) fn bonus<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    within::<D, -999, 999>(from)
}

pub(in crate::content) fn span<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    within::<D, 1, 32>(from)
}

pub(in crate::content) fn short_list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    Some(Vec::deserialize(from)?)
        .filter(|list| list.len() <= limits::LIST)
        .ok_or_else(|| D::Error::custom(format!("this list is over the limit of {} entries", limits::LIST)))
}

/// What is laid in play must leave every way as passable as `check` found it.
pub(in crate::content) fn open_terrain<'de, D: Deserializer<'de>>(from: D) -> Result<Terrain, D::Error> {
    use Terrain::*;
    match Terrain::deserialize(from)? {
        fit @ (Floor | TallGrass | Grass | Ash | ShallowWater | Ice | Spikes | FireTrap | GasTrap) => Ok(fit),
        other => {
            Err(D::Error::custom(format!("`{}` cannot be laid: use grass, shallow water, ice or a trap", other.id())))
        }
    }
}
