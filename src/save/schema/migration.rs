//! What a save of an earlier version needs beyond the defaults of the fields that it lacks.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};

use super::{SaveFile, SavedLog};
use crate::content::Role;

/// Up to version 2, a pack had to ask for any shipped perk but these. The last two have no ranks to offer.
const UNASKED_PERKS: [&str; 11] =
    ["vigour", "might", "guard", "lore", "thrift", "heft", "spite", "cunning", "poise", "vitality", "edge"];

/// Up to version 2, these won over a floor's or a level's table of the same name.
const WINNING_IDS: &str = "anchor_charm archivist archivist_frozen ash_cloak author axe bat bell bellows binder \
    blink_scroll boar bog_bladder bow brand caltrops cellarer cellarer_raging chain_mail \
    confusion_scroll crab crier dagger damp_flask dart drowned_reader eel eel_charm erratum \
    erratum_skull fear_scroll feather_potion filcher fire_flask fire_wand fireball_scroll \
    force_wand frost_scroll frost_wand frost_wisp fury_potion gale_scroll haste_potion \
    health_potion hook_toad hook_wand ink_blot key lancer leech leech_charm life_elixir \
    lightning_scroll loose_page mace mapping_scroll mender mending_draught moss_hulk ogre \
    oilskin orc overseer owl_charm palimpsest plague_mask plate_armour poison_flask powder_imp \
    printer printer_unbound proctor puffball quiet_robe ram_charm rapier rat recharge_scroll \
    redactor salamander seed_pod sleep_scroll slinger spark_wand spear spider spiked_coat stoker \
    swap_wand tar_flask thornback trapper troll type_golem ward_potion water_flask whetstone \
    whisperer";

#[derive(Default, Deserialize)]
#[serde(default)]
struct DefinedIds {
    perks: BTreeMap<String, IgnoredAny>,
    tables: BTreeMap<String, IgnoredAny>,
}

pub(super) fn migrate(save: &mut SaveFile, version: u32) {
    // Version 1 has no recent turns, and its last message stands for them.
    if version == 1 && save.recent.is_empty() {
        save.recent.extend(save.log.0.last().map(|last| SavedLog(vec![last.clone()])));
    }
    let lent = save.state.hero.mark_what_is_lent();
    save.state.rooms.get_mut(&save.state.room).into_iter().for_each(|room| room.mark_what_is_lent(&lent));
    save.state.checkpoint.hero.mark_what_is_lent();

    // The save's copy of its pack is edited, so that it means today what it meant then.
    let ids = |text: &str| ron::from_str::<DefinedIds>(text).unwrap_or_default();
    let own = save.sources.files.iter().filter(|(role, _)| matches!(role, Role::Data { .. }));
    let own_tables = Vec::from_iter(own.flat_map(|(_, file)| ids(&file.text).tables.into_keys()));
    for (role, file) in &mut save.sources.files {
        let mut text = file.text.to_string();
        match role {
            Role::ShippedData { .. } => {
                for perk in ids(&file.text).perks.keys().filter(|perk| !UNASKED_PERKS.contains(&perk.as_str())) {
                    let section = text.find("perks").unwrap_or(0);
                    if let Some(&(_, body)) = entries(&text, perk, '(').iter().find(|(key, _)| *key > section) {
                        text.insert_str(body, "on_request: true, ");
                    }
                }
            }
            Role::Campaign | Role::Level { .. } => {
                for id in WINNING_IDS.split(' ').filter(|id| own_tables.iter().all(|own| own != id)) {
                    entries(&text, id, '{').into_iter().rev().for_each(|(key, _)| text.insert_str(key, "unused_"));
                }
            }
            Role::Data { .. } | Role::Room { .. } => {}
        }
        file.text = text.into();
    }
}

/// Each place where a text has `"id": ` and then this bracket: where the id begins, and where the bracket ends.
fn entries(text: &str, id: &str, bracket: char) -> Vec<(usize, usize)> {
    let entry = |(at, key): (usize, &str)| {
        let body = text[at + key.len()..].trim_start().strip_prefix(':')?.trim_start().strip_prefix(bracket)?;
        Some((at + 1, text.len() - body.len()))
    };
    text.match_indices(&format!("\"{id}\"")).filter_map(entry).collect()
}
