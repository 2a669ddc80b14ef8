//! Which labelled doors a bot goes through.

use serde::Serialize;

use super::appraisal::carried;
use crate::{
    content::{Access, DoorLabel},
    rules::Knowledge,
};

/// Its health and all its healing, as a percentage of its full health, from which it takes a risk, and a peril.
const FOR_A_PRIZE: i32 = 140;
const FOR_A_PERIL: i32 = 450;

/// What a bot makes of the fights that can be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Daring {
    /// As many as its health and its healing allow
    #[default]
    Choose,
    All,
    None,
}

impl Daring {
    /// Whether it goes through a door even though another way leads on.
    pub(super) fn wants(self, label: DoorLabel, known: &Knowledge) -> bool {
        let fighter = known.player.fighter;
        let healing: i32 = carried(known).map(|(_, held, item)| i32::from(held.count) * item.healing()).sum();
        let can_afford = |percent: i32| match self {
            Self::Choose => 100 * i64::from(fighter.hp + healing) >= i64::from(percent * fighter.max_hp),
            Self::All | Self::None => self == Self::All,
        };
        match label.access {
            _ if label.is_perilous && !can_afford(FOR_A_PERIL) => false,
            Access::Secret => true,
            Access::Shortcut => known.has_key(),
            Access::Risky | Access::Rear => can_afford(FOR_A_PRIZE),
            Access::Belled | Access::Plain => self == Self::All,
            Access::Detour => false,
        }
    }
}

/// Of doors that it does not want, the lowest is the one that it takes where it must.
pub(super) fn reluctance(label: DoorLabel) -> u8 {
    match label.access {
        _ if label.is_perilous => 3,
        Access::Plain | Access::Detour | Access::Secret => 0,
        Access::Rear | Access::Risky => 1,
        Access::Belled => 2,
        Access::Shortcut => 4,
    }
}
