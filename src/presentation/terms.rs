//! What each terrain and condition means, with the numbers that the rules use.

use crate::{
    content::{Condition, Element, Gas, Terrain, Trigger},
    rules::numbers::*,
};

pub(crate) fn terrain_name(terrain: Terrain) -> String {
    terrain.id().replace('_', " ")
}

pub(super) fn element_name(element: Element) -> &'static str {
    match element {
        Element::Fire => "fire",
        Element::Lightning => "lightning",
        Element::Frost => "frost",
        Element::Poison => "poison",
    }
}

/// `None` where the name says it all.
pub(super) fn terrain_rule(terrain: Terrain) -> Option<String> {
    use Terrain::*;
    let rule = match terrain {
        Wall | Floor | Stairs | Ash | OpenGate | PressedPlate | Sign | SecretDoor | Portal => return None,
        Boulder => "walk into it to push it. It presses plates, crushes traps, and fills deep water, lava or a chasm",
        Door | OpenDoor => "shuts behind you, and stops sight, missiles and gas. It burns",
        LockedDoor => "walk into it with this floor's key",
        Gate => "a plate opens it, or where there is none, the death of the last enemy",
        Plate => "a foot or a thrown thing opens the nearest gate",
        TallGrass => "hides what lies beyond, until it is trodden. It burns",
        Grass => "fire spreads through it",
        Shelf => "blocks the way and the view. It burns",
        ShallowWater => "makes you wet, carries lightning, and freezes",
        DeepWater => &format!("{DROWNING_DAMAGE} damage on entering and each turn, unless you swim or fly. It freezes"),
        Ice => "whoever is pushed slides on. Fire melts it",
        Chasm => "death to all that cannot fly",
        Lava => &format!("{LAVA_DAMAGE} damage on entering and each turn, and sets alight. Frost hardens it"),
        Spikes => &format!("{SPIKE_DAMAGE} damage to whoever steps or is pushed here"),
        FireTrap => "a foot or a thrown thing sets this and the eight cells round it on fire",
        GasTrap => "a foot or a thrown thing lets out poison gas",
        Lamp => "walk into it, push it or throw at it to spill fire on the three cells beyond",
        Pedestal => "take what lies on one, and those nearby crumble with their treasures",
    };
    Some(rule.into())
}

pub(super) fn gas_name(gas: Gas) -> &'static str {
    if gas == Gas::Poison { "poison gas" } else { "firedamp" }
}

pub(super) fn gas_rule(gas: Gas) -> String {
    match gas {
        Gas::Poison => "poisons whoever is in it. It drifts and thins, and fire clears it".into(),
        Gas::Firedamp => {
            format!("harmless until fire touches it. Then the whole cloud explodes for {EXPLOSION_DAMAGE}")
        }
    }
}

pub(crate) fn condition_rule(condition: Condition) -> String {
    use Condition::*;
    match condition {
        Burning => format!("{BURN_DAMAGE} damage a turn, and lights the ground. Water puts it out"),
        Poisoned => format!("{POISON_DAMAGE} damage a turn"),
        Wet => "lightning does double and fire half, and frost freezes".into(),
        Frozen => "cannot act. The next blow does double, and frees".into(),
        Confused => "steps at random, and hits whoever is there".into(),
        Asleep => format!("blows do double. Stirs when you come within {STIR_STEPS} steps"),
        Afraid => "shrinks from a fight".into(),
        Hasted => "acts twice as often as the other side".into(),
        Slowed => "acts half as often as the other side".into(),
        Shielded => "the next sudden damage is cancelled".into(),
        Flying => "passes over water, lava, chasms and traps".into(),
        Enraged => format!("+{RAGE_POWER} power"),
    }
}

pub(super) fn trigger_clause(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::Strike => "when you strike",
        Trigger::Struck => "when you are struck",
        Trigger::Kill => "when a foe dies",
        Trigger::Step => "when you step",
        Trigger::Wait => "when you wait",
        Trigger::Collision => "when a foe collides",
        Trigger::WindUp => "when a foe winds up",
        Trigger::Dodge => "when a marked attack misses you",
        Trigger::Cut => "when you cut or write on a foe",
        Trigger::LineAbove => "when the line above fires",
        Trigger::Throw => "when a thing that you throw lands",
        Trigger::Brawl => "when anyone but you hurts a foe",
        Trigger::Moved => "when a foe is pushed, pulled or swapped",
        Trigger::Approach => "when a foe comes up to you",
        Trigger::Suffer => "when burning, poison or the ground hurts a foe",
    }
}
