//! What a legend can name, in the words and tiles that a player gets for it.

use super::{
    item_text, kind_text, monster_rules,
    phrases::{Voice, stopped},
    properties::{Victims, effects_phrase, it, the_foe},
    story::own_terrain_text,
    terms::{gas_name, gas_rule, terrain_name, terrain_rule},
};
use crate::{
    content::{Choice, Definitions, Terrain, Thing, Vocabulary},
    language::{capitalised, either, listed, name_of, told, word_title},
};

/// The ground that a thing with a setting only marks, or else the thing.
fn bare_name(thing: &Thing, known: &Vocabulary) -> String {
    let own_ground = thing.setting().and_then(|setting| setting.mark.ground.as_ref());
    match thing.bare() {
        Thing::Terrain(_) => {
            own_ground.map_or(terrain_name(thing.ground()).text(), |id| name_of(id, &known.definitions))
        }
        Thing::Monster(id) | Thing::Item(id) => name_of(id, &known.definitions),
        Thing::Table(id) => t!("things-any", replace = id.replace('_', " ")),
        Thing::Gas(gas) => gas_name(*gas).text(),
        other => other.id().into(),
    }
}

/// As in `plate “lever”`, or `orc or troll`.
pub(crate) fn meaning_name(meaning: &Choice, known: &Vocabulary) -> String {
    let name = |thing: &Thing| {
        let given = thing.setting().and_then(|setting| setting.mark.name.as_ref());
        bare_name(thing, known) + &given.map_or(String::new(), |name| t!("things-text", name))
    };
    meaning.things().map(name).reduce(|first, last| either([first, last]).text()).unwrap_or_default()
}

/// Of its likeliest thing, if it is a choice.
pub(crate) fn meaning_text(meaning: &Choice, known: &Vocabulary) -> String {
    let (definitions, Some(thing)) = (&known.definitions, meaning.only()) else {
        return t!("things-chance-chooses-one").into();
    };
    let own_ground = thing.setting().and_then(|setting| definitions.terrain.get(setting.mark.ground.as_ref()?));
    let parts = match thing.bare() {
        Thing::Monster(id) => {
            let kind = &definitions.monsters[id];
            let stats = kind.stats();
            let numbers =
                t!("things-health-power-defense", hp = stats.hp, power = stats.power, defense = stats.defense);
            let rules = monster_rules(kind.side, &kind.traits, &kind.abilities, definitions);
            [vec![numbers], rules, vec![told(&kind.description)]].concat()
        }
        Thing::Item(id) => {
            vec![item_text(&definitions.items[id], &[], definitions), told(&definitions.items[id].description)]
        }
        Thing::Table(id) => {
            let name = |thing: &Thing| match thing {
                Thing::Monster(id) | Thing::Item(id) => name_of(id, definitions),
                _ => t!("things-nothing").to_owned(),
            };
            vec![t!("things-one-these-by", things = listed(known.tables[id].things().map(name)))]
        }
        Thing::Start => vec![t!("things-where-player-starts").into()],
        Thing::Fire => vec![t!("things-sets-alight-whoever").into()],
        Thing::Gas(gas) => vec![stopped(gas_rule(*gas))],
        _ if let Some(own) = own_ground => vec![own_terrain_text(own, definitions)],
        _ => vec![ground_text(thing.ground())],
    };
    capitalised(parts.join(" ").trim_end())
}

/// With what only an author needs to know.
fn ground_text(ground: Terrain) -> String {
    let more = match ground {
        Terrain::Wall => t!("things-nothing-passes"),
        Terrain::Floor => t!("things-at-rooms-edge"),
        Terrain::Stairs => t!("things-way-down-on"),
        Terrain::Plate => t!("things-also-lever-trigger"),
        Terrain::Gate => t!("things-trigger-can-open"),
        Terrain::Sign => t!("things-shows-its-words"),
        Terrain::SecretDoor => t!("things-looks-like-cracked"),
        Terrain::Portal => t!("things-leads-named-cell"),
        _ => "",
    };
    terrain_rule(ground).map_or(more.into(), |rule| stopped(rule) + " " + more)
}

/// A word's kind, and what it does if it is a verb. `None` if there is no such word.
pub(crate) fn word_gist_of(id: &str, definitions: &Definitions) -> Option<String> {
    let word = definitions.words.get(id)?;
    let does = effects_phrase(word.effects(), Victims::one(the_foe(), it()), &Voice::Bidding.who(), &[], definitions);
    let does = if word.effects().is_empty() { String::new() } else { format!(" {}", stopped(does)) };
    Some(format!("{}\n\n{}{does}", word_title(word), kind_text(word.kind())))
}
