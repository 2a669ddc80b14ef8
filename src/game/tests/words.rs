//! Cutting, writing and binding, by keyboard and by gamepad.

use bevy::prelude::{GamepadButton::*, Strikethrough, TextSpan, With};

use super::{
    couch::Couch,
    screens::{defining, playing},
};
use crate::game::core::controls::{Binding, Bindings, ChangedBindings, Control};

const TWO_MONSTERS: &str = "words: none; legend: 1 = thornback, 2 = bat asleep";

impl Couch {
    /// Each line, and then what is carried.
    fn page(&self) -> String {
        let page = &self.knows().player.page;
        Vec::from_iter(page.lines.iter().map(|line| line.words.join(" ")).chain([page.carried.join(" ")])).join(" / ")
    }
}

#[test]
fn any_word_of_two_monsters_is_cut_in_three_presses() {
    assert_eq!(playing(TWO_MONSTERS, "1@-2").keys("z 1").page(), " / struck");
    assert_eq!(playing(TWO_MONSTERS, "1@-2").keys("z z 2").page(), " / dodge");
    assert_eq!(playing(TWO_MONSTERS, "1@-2").press(&[South, South]).page(), " / struck");
    assert_eq!(playing(TWO_MONSTERS, "1@-2").press(&[South, RightTrigger, North]).page(), " / dodge");
}

#[test]
fn aiming_a_cut_shows_the_loss_the_gain_and_the_outcome() {
    let mut couch = playing("words: none; legend: 1 = bat asleep on chasm", "@-1");
    assert!(
        ["The bat ", "flies (", "flying", "steps back after each blow (", "dodge"]
            .into_iter()
            .all(|part| couch.shows(part))
    );
    couch.keys("z");
    for words in
        ["The bat no longer flies.", "It flies.", "Kills bat.", "no longer steps back", "a marked attack misses you"]
    {
        assert!(couch.shows(words), "{words}");
    }
}

#[test]
fn the_page_shows_what_a_line_would_become_and_asks_before_a_word_is_lost() {
    let mut couch = playing("words: beam, around, wet, shock; legend: 1 = bat asleep", "@----1");
    assert!(couch.keys("p 1 p").shows("When you strike, if the foe is wet, shock it for 4 damage."));
    assert!(couch.keys("1 p 1 p").shows("With beam, losing around for good: "));
    assert!(couch.keys("1").is_asking());
    assert_eq!(couch.keys("t").page(), "wet around shock / beam");
    assert_eq!(couch.keys("1 a").page(), "wet beam shock / ");
    assert_eq!(couch.keys("p d 1").page(), "beam shock / ");
    assert_eq!(couch.knows().progress.turn, 4);
}

#[test]
fn between_fights_the_page_is_rearranged_for_nothing() {
    let mut couch = playing("words: burn, soak, wet, shock; lines: 2", "@-");
    assert_eq!(couch.keys("p 1 1 2").page(), "wet shock / soak / burn");
    assert!(couch.shows("With burn, in place of soak: "));
    assert_eq!(couch.keys("2").page(), "wet shock / burn / soak");
    assert_eq!(couch.keys("l Tab").page(), "burn / wet shock / soak");
    assert!(couch.keys(".").shows("Muted. ") && !couch.keys(".").shows("Muted. "));
    assert_eq!(couch.keys("j l 1").page(), "wet burn / shock / soak");
    assert_eq!(couch.keys("l l Enter").page(), "wet / shock / soak burn");
    assert_eq!((couch.knows().progress.turn, couch.is_asking()), (0, false));
}

#[test]
fn the_page_tries_its_lines_on_the_last_fight() {
    let mut couch = playing("words: rend, alone", "@o-");
    assert!(!couch.keys("p").shows("last fight"));
    assert!(couch.keys("p l l p k").shows("Last fight: +2 damage."));
    assert!(couch.keys("1").shows("tried on your last fight: 2 damage") && couch.shows("fired once, for 2"));
}

#[test]
fn a_cut_strikes_its_part_out_of_the_sentence() {
    let mut couch = playing("words: none; legend: 1 = bat asleep", "@-1");
    let mut struck = couch.keys("z 2").app.world_mut().query_filtered::<&TextSpan, With<Strikethrough>>();
    assert_eq!(
        Vec::from_iter(struck.iter(couch.app.world()).map(|span| &**span)),
        ["steps back after each blow (dodge)"]
    );
}

#[test]
fn a_gamepad_binds_and_writes() {
    let mut couch = playing("words: flying, shock; lines: 2", "--- -@- ---");
    assert_eq!(couch.press(&[South, South, DPadDown, South]).page(), " / shock / flying");
    assert!(couch.press(&[South, South]).shows("flying 8"));
}

#[test]
fn a_whetstone_asks_where_it_goes() {
    let mut couch =
        defining(r#"items: {"stone": (name: "stone", hones: true)}"#, "words: rend; kit: dagger, stone 2", "@-");
    assert!(couch.keys("p 1 p i b").shows("hit the foe for 3 damage"));
    let player = &couch.keys("1 i b 2").knows().player;
    assert_eq!((player.page.lines[0].honed, player.fighter.power), (1, 7));
}

#[test]
fn a_key_that_a_player_has_bound_keeps_its_meaning() {
    let mut couch = playing(TWO_MONSTERS, "1@-2");
    *couch.input_map() = ron::from_str::<ChangedBindings>("{wait: [typed('z')]}").unwrap().to_map();
    assert_eq!(couch.input_map().control(&Binding::Typed('z')), Some(Control::Wait));
    assert_eq!(couch.keys("z").knows().progress.turn, 1);
}
