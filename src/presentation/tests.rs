//! All that the game asks for by name has a picture or a sound.

use std::{collections::BTreeSet, fs, path::Path};

use super::Pose;
use crate::{
    content::{Condition, Library, Pack, PackAddress, Reading, Side, Thing, Tileset, Trait},
    rules::{Craft, Dungeon, Line},
};

fn shipped() -> (Pack, Tileset) {
    let library = Library::embedded();
    (Reading::of(&PackAddress::Campaign, &library).compile().0.unwrap(), Tileset::load(&library, None).0)
}

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The string literals in some source that look like names, each with the code before it.
fn names_in(path: &str) -> Vec<(String, String)> {
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    let parts: Vec<_> = code.split('"').collect();
    let is_name = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    parts.windows(2).filter(|pair| is_name(pair[1])).map(|pair| (pair[0].into(), pair[1].into())).collect()
}

#[test]
fn no_id_lacks_a_sprite_of_its_own_and_creatures_have_two_frames() {
    let (Pack { definitions, .. }, tiles) = shipped();
    // People share a few faces.
    let monsters = definitions.monsters.iter().filter(|(_, monster)| monster.says.is_empty());
    let monsters = monsters.map(|(id, _)| definitions.tile(id));
    let creatures: Vec<_> = monsters.chain(definitions.classes.keys().map(|id| definitions.class_tile(id))).collect();
    let mut pictures = BTreeSet::new();
    for name in creatures
        .iter()
        .copied()
        .chain(definitions.items.keys().chain(definitions.terrain.keys()).map(|id| definitions.tile(id)))
    {
        let tile = tiles.index(name).unwrap_or_else(|| panic!("{name} has no sprite"));
        assert!(pictures.insert(tiles.tiles[tile].as_raw()), "{name} looks like something else");
    }
    for name in creatures {
        assert_ne!(tiles.creature(name, Pose::Idle(false)), tiles.creature(name, Pose::Idle(true)), "{name}");
    }
    for thing in Thing::built_in().filter(|thing| thing.id() != "start") {
        assert!(tiles.index(thing.id()).is_some(), "{} has no sprite", thing.id());
    }
    for condition in Condition::ALL {
        assert!(tiles.index(condition.id()).is_some(), "{} has no badge", condition.id());
    }
}

#[test]
fn every_tile_that_the_code_names_is_drawn() {
    let asks_for_a_tile = |(before, _): &(String, String)| {
        ["named(", "ornament(", "corner(", "stat("].iter().any(|call| before.ends_with(call))
    };
    let asked = names_in("src/game").into_iter().filter(asks_for_a_tile);
    let all: Vec<_> =
        asked.chain(names_in("src/presentation/cues.rs")).chain(names_in("src/game/view/warnings.rs")).collect();
    let tiles = shipped().1;
    assert!(all.len() > 30);
    all.iter().for_each(|(_, name)| assert!(tiles.index(name).is_some(), "{name}"));
}

#[test]
fn every_sound_of_an_event_has_a_file() {
    let (names, folder) = (names_in("src/presentation/sounds.rs"), Library::embedded().assets.join("sounds"));
    assert!(names.len() > 25);
    names.iter().for_each(|(_, name)| assert!(folder.has_file(&format!("{name}.wav")), "{name}"));
}

#[test]
fn a_perk_that_teaches_itself_can_be_described() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("1.txt"), "@>").unwrap();
    let perk = r#"(perks: {"zeal": (name: "Zeal", ranks: 1, traits: [on_hit([teach("zeal")])])})"#;
    fs::write(folder.path().join("data/zeal.ron"), perk).unwrap();
    let pack = Reading::of(&PackAddress::Path(folder.path().into()), &Library::embedded()).compile().0.unwrap();
    let text = super::traits_text(&pack.definitions.perks["zeal"].traits, super::Voice::You, &[], &pack.definitions);
    assert_eq!(text, "You gain Zeal.");
}

#[test]
fn rules_read_as_sentences() {
    let Pack { definitions, .. } = shipped().0;
    let item = |id: &str| super::item_text(&definitions.items[id], &[], &definitions);
    assert_eq!(item("dart"), "Throw it to strike whoever it hits. You can pick it up again.");
    assert_eq!(
        item("oilskin"),
        "You have 1 more defense, are proof against frost and cannot be wet. You take double damage from fire."
    );
    let imp = &definitions.monsters["powder_imp"];
    assert_eq!(
        super::monster_rules(imp.side, &imp.traits, &imp.abilities, &definitions),
        [
            "It is fast. It burns everyone beside it for 14 damage when it dies.",
            "When it lights its keg, it dies. It shows this a turn ahead."
        ]
    );
    let dungeon = Dungeon::new(shipped().0.into(), 0, 0, 0, Default::default());
    let line = |words: &str| {
        super::line_text(&[Line::of(words.split(' ').map(Into::into).collect())], 0, Craft(&[]), &dungeon)
    };
    assert_eq!(
        line("wet around shock"),
        "When you strike, if the foe is wet, shock it and all beside it for 2 damage."
    );
    assert_eq!(line("step burn"), "When you step, light a fire in the cell that you left for 3 turns.");
    assert_eq!(line("step rend"), "When you step… Nobody stands in the cell that you left, so it needs a shape.");
}

#[test]
fn the_campaign_has_words_for_every_monster_and_perks_for_the_page() {
    let pack = shipped().0;
    for (id, monster) in pack.definitions.monsters.iter().filter(|(_, monster)| monster.side == Side::Enemy) {
        let has_heavy = monster.words.iter().any(|cutting| cutting.lost_trait == Some(Trait::Heavy));
        assert!(!monster.words.is_empty(), "{id}");
        assert!(!(has_heavy && monster.traits.contains(&Trait::Boss)), "{id}");
    }
    let offered = pack.definitions.perks.iter().filter(|(id, perk)| perk.ranks > 0 && pack.offers_perk(id));
    assert!(offered.filter(|(_, perk)| perk.traits[0].knack().is_some()).count() >= 20);
    let left_out = |seed| pack.definitions.words_left_out(seed, pack.rules.missing_words);
    assert!((0..50).all(|seed| left_out(seed).len() >= pack.definitions.words.len() / 3));
    assert!((0..50).all(|seed| left_out(seed) != left_out(seed + 1)));
}

#[test]
fn the_campaign_has_80_enemies_100_items_and_250_rooms() {
    let Pack { definitions, floors, .. } = shipped().0;
    assert!(definitions.monsters.values().filter(|monster| monster.side == Side::Enemy).count() >= 80);
    assert!(definitions.items.len() >= 100);
    let rooms =
        BTreeSet::from_iter(floors.iter().flat_map(|floor| floor.templates()).map(|room| &room.origin.source.path));
    assert!(rooms.len() >= 250, "{}", rooms.len());
}

#[test]
fn no_enemy_of_the_campaign_strikes_a_new_character_for_nothing() {
    let Pack { definitions, classes, .. } = shipped().0;
    let hardest =
        classes.iter().map(|id| &definitions.classes[id]).map(|class| class.stats_with(&class.traits).defense).max();
    for (id, monster) in definitions.monsters.iter().filter(|(_, monster)| monster.side == Side::Enemy) {
        let power = monster.stats().power;
        assert!(Some(power) > hardest || (power == 0 && !monster.abilities.is_empty()), "{id}");
    }
}
