//! All that the game asks for by name has a picture or a sound.

use std::{collections::BTreeSet, fs, path::Path, sync::Arc};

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
    let monsters =
        definitions.monsters.iter().filter(|(id, monster)| monster.says.is_empty() && !id.starts_with("guest_"));
    let monsters = monsters.map(|(id, _)| definitions.tile(id));
    let creatures: Vec<_> = monsters.chain(definitions.classes.keys().map(|id| definitions.class_tile(id))).collect();
    let mut pictures = BTreeSet::new();
    // Stray pages look alike until they are read.
    let (pages, items): (Vec<_>, Vec<_>) =
        definitions.items.keys().partition(|id| definitions.items[*id].page.is_some());
    let things = items.into_iter().chain(pages.into_iter().take(1)).chain(definitions.terrain.keys());
    for name in creatures.iter().copied().chain(things.map(|id| definitions.tile(id))) {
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
    let all: Vec<_> = asked
        .chain(names_in("src/presentation/cues.rs"))
        .chain(names_in("src/game/view/warnings.rs"))
        .chain(names_in("src/presentation/signs.rs"))
        .collect();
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
}

#[test]
fn a_line_reads_as_a_sentence_and_says_if_it_can_never_fire() {
    let pack = Arc::new(shipped().0);
    let last = |page: &str, floor| {
        let lines = Vec::from_iter(page.split("; ").map(|line| Line::of(line.split(' ').map(Into::into).collect())));
        let dungeon = Dungeon::new(pack.clone(), 0, pack.offered_at(floor, 0)[0], 0, Default::default());
        [super::line_text, super::strength_sum].map(|text| text(&lines, lines.len() - 1, Craft(&[]), &dungeon))
    };
    assert_eq!(
        last("soak; wet around shock", 1),
        [
            "When you strike, if the foe is wet, shock it and all beside it for 2 damage.",
            "It is ×2 when line 1 makes its “if” true, which makes 5 damage. It gains 100% for each foe past the first. Its numbers include ×2 for “wet”, ×0.6 for “around”."
        ]
    );
    assert_eq!(
        last("step burn", 1)[0],
        "When you step, light a fire in the cell that you left for 3 turns. With no “where” word that reaches out, it strikes no foe at once."
    );
    for dead in [
        "step rend",
        "step wet burn",
        "step kin rend",
        "then rend",
        "approach far rend",
        "dodge wound_up rend",
        "cut written not rend",
        "cut far rend",
        "step far around rend",
        "step rend; then shock",
    ] {
        assert!(last(dead, 1)[0].contains("It never fires"), "{dead}");
    }
    for live in [
        "step buried rend",
        "step bolt rend",
        "nick; then rend",
        "approach far not rend",
        "struck far rend",
        "approach push; approach far rend",
        "rend",
    ] {
        assert!(!last(live, 1)[0].contains("never"), "{live}");
    }
    assert!(
        last("rend", 3)[0].ends_with("Add any other kind of word.")
            && last("rend", 5)[0].starts_with("It never fires.")
    );
}

#[test]
fn the_campaign_has_words_for_every_monster_and_perks_for_the_page() {
    let pack = shipped().0;
    for (id, monster) in pack.definitions.monsters.iter().filter(|(_, monster)| monster.side == Side::Enemy) {
        let has_heavy = monster.words.iter().any(|cutting| cutting.lost_trait == Some(Trait::Heavy));
        assert!(
            (0..20).all(
                |seed| monster.words_offered(Some(crate::content::WordLot { seed, is_reversed: false })).len() == 2
            ),
            "{id}"
        );
        assert!(monster.words.iter().all(|it| it.reads.contains(&*pack.definitions.words[&it.word].name)), "{id}");
        assert_eq!(monster.traits.contains(&Trait::Boss), monster.traits.contains(&Trait::Learns), "{id}");
        assert!(!(has_heavy && monster.traits.contains(&Trait::Boss)), "{id}");
    }
    let offered = pack.definitions.perks.iter().filter(|(id, perk)| perk.ranks > 0 && pack.offers_perk(id));
    assert!(offered.filter(|(_, perk)| perk.traits[0].knack().is_some()).count() >= 20);
    let on_offer = |seed| {
        let all = pack
            .definitions
            .monsters
            .values()
            .flat_map(|monster| monster.words_offered(Some(crate::content::WordLot { seed, is_reversed: false })));
        BTreeSet::from_iter(all.map(|cutting| &cutting.word))
    };
    assert!((0..50).all(|seed| on_offer(seed) != on_offer(seed + 1)));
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

#[test]
fn every_sign_of_a_fight_is_its_own_picture_in_every_tileset() {
    let (names, library) = (names_in("src/presentation/signs.rs"), crate::content::Library::embedded());
    let names = BTreeSet::from_iter(names.iter().map(|(_, name)| name));
    for style in ["", "glyphs", "high-contrast"] {
        let tiles = shipped().1.restyled(&library, style).0;
        let pictures = BTreeSet::from_iter(names.iter().map(|name| tiles.tiles[tiles.index(name).unwrap()].as_raw()));
        assert!(pictures.len() == names.len() && names.len() > 10, "{style}");
    }
}
