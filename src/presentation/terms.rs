//! What each terrain and condition means, with the numbers that the rules use.

use super::phrases::Voice;
use crate::{
    content::{Condition, Element, Gas, Terrain, Trigger},
    grid::Direction,
    language::Wording,
    rules::numbers::*,
};

pub(crate) fn terrain_name(terrain: Terrain) -> Wording {
    Wording::of_id("terrain", terrain.id())
}

/// As it follows "is". `who` has it.
pub(crate) fn condition_name(condition: Condition, who: &Wording) -> Wording {
    Wording::of_id("condition", condition.id()).with("who", who)
}

/// The same where it stands alone.
pub(crate) fn condition_title(condition: Condition) -> String {
    t!("condition-title", condition = condition_name(condition, &Voice::It.who()))
}

pub(super) fn way_name(way: Direction) -> Wording {
    const IDS: [&str; 8] = ["north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west"];
    Wording::of_id("way", IDS[way as usize])
}

pub(super) fn element_name(element: Element) -> Wording {
    match element {
        Element::Fire => m!("element-fire"),
        Element::Lightning => m!("element-lightning"),
        Element::Frost => m!("element-frost"),
        Element::Poison => m!("element-poison"),
    }
}

/// `None` where the name says it all.
pub(super) fn terrain_rule(terrain: Terrain) -> Option<String> {
    use Terrain::*;
    let rule = match terrain {
        Wall | Floor | Stairs | Ash | OpenGate | PressedPlate | Sign | SecretDoor | Portal => return None,
        Boulder => t!("terms-walk-into-push"),
        Door | OpenDoor => t!("terms-shuts-behind-you"),
        LockedDoor => t!("terms-walk-into-with"),
        Gate => t!("terms-plate-opens-or"),
        Plate => t!("terms-foot-or-thrown"),
        TallGrass => t!("terms-hides-what-lies"),
        Grass => t!("terms-fire-spreads-through"),
        Shelf => t!("terms-blocks-way-view"),
        ShallowWater => t!("terms-makes-you-wet"),
        DeepWater => &t!("terms-damage-on-entering", drowning_damage = DROWNING_DAMAGE),
        Ice => t!("terms-whoever-pushed-slides"),
        Chasm => t!("terms-death-all-cannot"),
        Lava => &t!("terms-damage-on-entering-each", lava_damage = LAVA_DAMAGE),
        Spikes => &t!("terms-damage-whoever-steps", spike_damage = SPIKE_DAMAGE),
        FireTrap => t!("terms-foot-or-thrown-thing"),
        GasTrap => t!("terms-foot-or-thrown-thing-lets"),
        Lamp => t!("terms-walk-into-push-or"),
        Pedestal => t!("terms-take-what-lies"),
    };
    Some(rule.into())
}

pub(super) fn gas_name(gas: Gas) -> Wording {
    if gas == Gas::Poison { m!("gas-poison") } else { m!("gas-firedamp") }
}

pub(super) fn gas_rule(gas: Gas) -> String {
    match gas {
        Gas::Poison => t!("terms-poisons-whoever-in").into(),
        Gas::Firedamp => {
            t!("terms-harmless-until-fire", explosion_damage = EXPLOSION_DAMAGE)
        }
    }
}

pub(crate) fn condition_rule(condition: Condition) -> String {
    use Condition::*;
    match condition {
        Burning => t!("terms-damage-turn-lights", burn_damage = BURN_DAMAGE),
        Poisoned => t!("terms-damage-turn", poison_damage = POISON_DAMAGE),
        Wet => t!("terms-lightning-does-double").into(),
        Frozen => t!("terms-cannot-act-next").into(),
        Confused => t!("terms-steps-at-random").into(),
        Asleep => t!("terms-blows-do-double", stir_steps = STIR_STEPS),
        Afraid => t!("terms-shrinks-from-fight").into(),
        Hasted => t!("terms-acts-twice-as").into(),
        Slowed => t!("terms-acts-half-as").into(),
        Shielded => t!("terms-next-sudden-damage").into(),
        Flying => t!("terms-passes-over-water").into(),
        Enraged => t!("terms-power", rage_power = RAGE_POWER),
    }
}

pub(super) fn trigger_clause(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::Strike => t!("terms-when-you-strike"),
        Trigger::Struck => t!("terms-when-you-struck"),
        Trigger::Kill => t!("terms-when-foe-dies"),
        Trigger::Step => t!("terms-when-you-step"),
        Trigger::Wait => t!("terms-when-you-wait"),
        Trigger::Collision => t!("terms-when-foe-collides"),
        Trigger::WindUp => t!("terms-when-foe-winds"),
        Trigger::Dodge => t!("terms-when-marked-attack"),
        Trigger::Cut => t!("terms-when-you-cut"),
        Trigger::LineAbove => t!("terms-when-line-above"),
        Trigger::Throw => t!("terms-when-thing-you"),
        Trigger::Brawl => t!("terms-when-anyone-but"),
        Trigger::Moved => t!("terms-when-foe-pushed"),
        Trigger::Approach => t!("terms-when-foe-comes"),
        Trigger::Suffer => t!("terms-when-burning-poison"),
    }
}

#[test]
fn every_terrain_and_condition_has_a_name() {
    let names = Terrain::all().map(|it| (it.id(), terrain_name(it).text()));
    for (id, name) in names.chain(Condition::ALL.into_iter().map(|it| (it.id(), condition_title(it)))) {
        assert_eq!(name, id.replace('_', " "));
    }
}
