//! Rooms that lend a kit.

use crate::support::{Folder, Game};

const DATA: &str = r#"(
    items: {"own": (name: "own", worn: charm, traits: [health(10)])},
    classes: {"delver": (name: "Delver", hp: 30, power: 5, sight: 8, slots: 2)},
)"#;

/// The rooms of the first floor, and then the second floor's one.
fn campaign(rules: &str, rooms: &[&str], below: &str) -> Game {
    let campaign = format!(r#"(rules: ({rules}), floors: [(rooms: "a"), (rooms: "b")])"#);
    let folder = Folder::with(&[("campaign.ron", &campaign), ("data/own.ron", DATA), ("b/0.txt", below)]);
    rooms.iter().enumerate().for_each(|(index, room)| folder.write(&format!("a/{index}.txt"), room));
    Game::of(folder, 1)
}

#[test]
fn what_you_found_stays_yours_and_what_was_lent_never_does() {
    let mut game = campaign("stacking: true", &["lend: dart\nlegend: 1 = dart x3\n@1", "..>"], "@>");
    let slots = game.play("move e; get").reloaded().play("move e").view().player.slots;
    assert_eq!(Vec::from_iter(slots.iter().map(|slot| slot.count)), [3]);
    let mut game = campaign("", &["lend: mace\n@", "..>"], "@>");
    assert!(game.play("drop a; move e").reloaded().play("move w; get; move e").pack().is_empty());
}

#[test]
fn health_that_your_own_gear_gave_comes_back_with_it() {
    let mut game = campaign("", &["kit: own\nhealth: 40\n@", "lend: mace\n..>"], "@>");
    assert_eq!([game.play("move e").hp(), game.reloaded().play("move w").hp()], [30, 40]);
}

#[test]
fn going_in_again_gains_nothing_that_lasts() {
    let mut game = campaign("", &["@", "lend: life_elixir, mace\n..>"], "@>");
    assert_eq!(game.play("move e; use a; move w; move e").pack(), ["mace"]);
}

#[test]
fn a_floor_begins_again_with_the_kit_that_it_lent() {
    let mut game = campaign("retries: true", &["@>"], "kit: dart\nlend: mace\n@.^>");
    assert_eq!(game.play("move e; descend; escape").pack(), ["mace"]);
}

#[test]
fn a_key_that_does_not_fit_still_stays_on_its_floor() {
    let mut game = campaign("", &["kit: axe, spear\nlend: mace\nlegend: 1 = key\n@1>"], "@.>");
    assert!(game.play("move e; get; move e; descend").view().items.is_empty());
}

#[test]
fn quick_slots_come_back_as_they_were_left() {
    let mut game = campaign("", &["kit: health_potion, dart\nhealth: 5\n@", "lend: mace\n..>"], "@>");
    let slots = |game: &mut Game| {
        let save = game.reloaded().folder.read("s.sav");
        save.lines().find(|line| line.trim().starts_with("quick_slots")).unwrap().to_owned()
    };
    let before = slots(game.play("use a"));
    assert_ne!(slots(game.play("move e")), before);
    assert_eq!(slots(game.play("move w")), before);
}
