//! What a legend can name, in the words and tiles that a player gets for it. It is for the editor, and so in English.

use super::{
    item_text, kind_text, monster_rules,
    phrases::{Voice, stopped},
    properties::{Victims, effects_phrase, it, the_foe},
    story::own_terrain_text,
    terms::{gas_name, gas_rule, terrain_name, terrain_rule},
};
use crate::{
    content::{Choice, Definitions, Terrain, Thing, Vocabulary},
    language::{InEnglish, capitalised, either, listed, name_of, told, word_title},
};

/// The ground that a thing with a setting only marks, or else the thing.
fn bare_name(thing: &Thing, known: &Vocabulary) -> String {
    let own_ground = thing.setting().and_then(|setting| setting.mark.ground.as_ref());
    match thing.bare() {
        Thing::Terrain(_) => {
            own_ground.map_or(terrain_name(thing.ground()).text(), |id| name_of(id, &known.definitions))
        }
        Thing::Monster(id) | Thing::Item(id) => name_of(id, &known.definitions),
        Thing::Table(id) => format!("any {}", id.replace('_', " ")),
        Thing::Gas(gas) => gas_name(*gas).text(),
        other => other.id().into(),
    }
}

/// As in `plate “lever”`, or `orc or troll`.
pub(crate) fn meaning_name(meaning: &Choice, known: &Vocabulary) -> String {
    let _english = InEnglish::for_now();
    let name = |thing: &Thing| {
        let given = thing.setting().and_then(|setting| setting.mark.name.as_ref());
        bare_name(thing, known) + &given.map_or(String::new(), |name| format!(" “{name}”"))
    };
    meaning.things().map(name).reduce(|first, last| either([first, last]).text()).unwrap_or_default()
}

/// Of its likeliest thing, if it is a choice.
pub(crate) fn meaning_text(meaning: &Choice, known: &Vocabulary) -> String {
    let _english = InEnglish::for_now();
    let (definitions, Some(thing)) = (&known.definitions, meaning.only()) else {
        return "Chance chooses one of them for each such cell.".into();
    };
    let own_ground = thing.setting().and_then(|setting| definitions.terrain.get(setting.mark.ground.as_ref()?));
    let parts = match thing.bare() {
        Thing::Monster(id) => {
            let kind = &definitions.monsters[id];
            let stats = kind.stats();
            let numbers = format!("{} health, {} power, {} defense.", stats.hp, stats.power, stats.defense);
            let rules = monster_rules(kind.side, &kind.traits, &kind.abilities, definitions);
            [vec![numbers], rules, vec![told(&kind.description)]].concat()
        }
        Thing::Item(id) => {
            vec![item_text(&definitions.items[id], &[], definitions), told(&definitions.items[id].description)]
        }
        Thing::Table(id) => {
            let name = |thing: &Thing| match thing {
                Thing::Monster(id) | Thing::Item(id) => name_of(id, definitions),
                _ => "nothing".to_owned(),
            };
            vec![format!("One of these, by chance: {}.", listed(known.tables[id].things().map(name)).text())]
        }
        Thing::Start => vec!["Where the player starts, in a level's first room.".into()],
        Thing::Fire => vec!["It sets alight whoever is in it.".into()],
        Thing::Gas(gas) => vec![stopped(gas_rule(*gas))],
        _ if let Some(own) = own_ground => vec![own_terrain_text(own, definitions)],
        _ => vec![ground_text(thing.ground())],
    };
    capitalised(parts.join(" ").trim_end())
}

/// With what only an author needs to know.
fn ground_text(ground: Terrain) -> String {
    let more = match ground {
        Terrain::Wall => "Nothing passes it.",
        Terrain::Floor => "At a room's edge, it leads into the next room.",
        Terrain::Stairs => "The way down. On the last floor, it wins the game.",
        Terrain::Plate => "It is also the lever of a trigger.",
        Terrain::Gate => "A trigger can open it too.",
        Terrain::Sign => "It shows its words to whoever comes near.",
        Terrain::SecretDoor => "It looks like cracked wall, and opens when the player walks into it.",
        Terrain::Portal => "It leads to a named cell.",
        _ => "",
    };
    terrain_rule(ground).map_or(more.into(), |rule| stopped(rule) + " " + more)
}

/// A word's kind, and what it does if it is a verb. `None` if there is no such word.
pub(crate) fn word_gist_of(id: &str, definitions: &Definitions) -> Option<String> {
    let _english = InEnglish::for_now();
    let word = definitions.words.get(id)?;
    let does = effects_phrase(word.effects(), Victims::one(the_foe(), it()), &Voice::Bidding.who(), &[], definitions);
    let does = if word.effects().is_empty() { String::new() } else { format!(" {}", stopped(does)) };
    Some(format!("{}\n\n{}{does}", word_title(word), kind_text(word.kind())))
}
