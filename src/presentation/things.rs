//! What a legend can name, in the words and tiles that a player gets for it.

use super::{
    Noun, Voice, capitalised,
    english::listed,
    item_text, kind_text, monster_rules,
    properties::{Victims, effects_phrase},
    story::own_terrain_text,
    terms::{gas_name, gas_rule, terrain_name, terrain_rule},
};
use crate::content::{Choice, Definitions, Terrain, Thing, Vocabulary};

/// The ground that a thing with a setting only marks, or else the thing.
fn bare_name(thing: &Thing, known: &Vocabulary) -> String {
    let own_ground = thing.setting().and_then(|setting| setting.mark.ground.as_ref());
    match thing.bare() {
        Thing::Terrain(_) => own_ground.map_or(terrain_name(thing.ground()), |id| known.definitions.name(id).into()),
        Thing::Monster(id) | Thing::Item(id) => known.definitions.name(id).into(),
        Thing::Table(id) => format!("any {}", id.replace('_', " ")),
        Thing::Gas(gas) => gas_name(*gas).into(),
        other => other.id().into(),
    }
}

/// As in `plate “lever”`, or `orc or troll`.
pub(crate) fn meaning_name(meaning: &Choice, known: &Vocabulary) -> String {
    let name = |thing: &Thing| {
        let given = thing.setting().and_then(|setting| setting.mark.name.as_ref());
        bare_name(thing, known) + &given.map_or(String::new(), |name| format!(" “{name}”"))
    };
    Vec::from_iter(meaning.things().map(name)).join(" or ")
}

/// Of its likeliest thing, if it is a choice.
pub(crate) fn meaning_text(meaning: &Choice, known: &Vocabulary) -> String {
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
            [vec![numbers], rules, vec![kind.description.to_string()]].concat()
        }
        Thing::Item(id) => {
            vec![item_text(&definitions.items[id], &[], definitions), definitions.items[id].description.to_string()]
        }
        Thing::Table(id) => {
            let name = |thing: &Thing| match thing {
                Thing::Monster(id) | Thing::Item(id) => Noun::of(id, definitions).bare().to_owned(),
                _ => "nothing".into(),
            };
            vec![format!("One of these, by chance: {}.", listed(&Vec::from_iter(known.tables[id].things().map(name))))]
        }
        Thing::Start => vec!["Where the player starts, in a level's first room.".into()],
        Thing::Fire => vec!["It sets alight whoever is in it.".into()],
        Thing::Gas(gas) => vec![gas_rule(*gas) + "."],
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
    terrain_rule(ground).map_or(more.into(), |rule| format!("{rule}. {more}"))
}

/// A word's kind, and what it does if it is a verb. `None` if there is no such word.
pub(crate) fn word_gist_of(id: &str, definitions: &Definitions) -> Option<String> {
    let word = definitions.words.get(id)?;
    let does =
        effects_phrase(word.effects(), Victims::new("the foe", "under the foe", "it"), Voice::You, &[], definitions);
    let does = if word.effects().is_empty() { String::new() } else { format!(" {}.", capitalised(&does)) };
    Some(format!("{}\n\n{}{does}", &*word.name, kind_text(word.kind())))
}
