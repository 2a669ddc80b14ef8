//! A gamepad alone plays the whole game.

use bevy::{
    input::gamepad::GamepadConnection,
    prelude::{GamepadButton::*, *},
};

use super::couch::Couch;
use crate::{
    autopilot::Routes,
    game::core::{
        controls::{Binding, Bindings, Control, Device, Holding},
        menus::menu::Dialog,
        runs::setup::NewGameSetup,
        states::{Menu, Screen},
    },
    rules::Knowledge,
};

#[test]
fn the_stick_and_pairs_of_the_d_pad_move_in_eight_directions() {
    let mut couch = Couch::new(Some("---\n-@-\n-->"));
    couch.press(&[South]);
    for step in crate::grid::Direction::ALL.map(|direction| direction.offset()) {
        assert_eq!(couch.flick(step.x, step.y).knows().here(), step + crate::grid::Point::new(1, 1));
        couch.flick(-step.x, -step.y);
    }
    for value in [1.0, 0.0] {
        let (up, left) = (couch.button(DPadUp, value), couch.button(DPadLeft, value));
        couch.app.world_mut().write_message(up);
        couch.send(left);
    }
    assert_eq!((couch.knows().here(), couch.app.world().resource::<Knowledge>().progress.turn), ((0, 0).into(), 17));
}

#[test]
fn a_gamepad_picks_up_aims_and_uses_and_the_hints_follow_it() {
    let mut couch = Couch::new(Some("legend: f = fireball_scroll\n@f------T-o>"));
    assert!(couch.press(&[South, DPadRight]).shows("(Y)"));
    assert_eq!(couch.press(&[South, North, South]).screen(), Screen::Targeting);
    assert!(couch.shows("Leaves troll with 4 health"));
    assert!(couch.press(&[DPadLeft, DPadLeft]).shows("Careful! Leaves you with 18 health"));
    assert_eq!(couch.press(&[RightTrigger, South]).screen(), Screen::InGame);
    assert!(couch.shows("The fire burns the troll for 12.") && couch.knows().player.fighter.hp == 30);

    couch.app.insert_resource(Device::Keyboard).update();
    assert!(!couch.shows("(Y)"));
}

#[test]
fn a_gamepad_can_be_swapped_mid_run_and_rebound() {
    let mut couch = Couch::new(Some("@-->"));
    couch.press(&[South]).connection(GamepadConnection::Disconnected);
    couch.plug_in();
    assert_eq!(couch.press(&[DPadRight]).knows().here().x, 1);

    assert_eq!(couch.press(&[Start, DPadUp, DPadUp, DPadUp, DPadUp, South]).menu(), Menu::Settings);
    assert!(couch.press(&[RightTrigger; 4]).press(&[DPadDown; 8]).press(&[South, West]).shows("(X) is for: explore."));
    couch.press(&[DPadDown, South, East, East]);
    assert_eq!(couch.input_map().control(&Binding::Pad(West)), Some(Control::Wait));
    assert_eq!(couch.press(&[West]).app.world().resource::<Knowledge>().progress.turn, 2);
}

#[test]
fn a_second_gamepad_works_and_none_does_without_the_focus() {
    let mut couch = Couch::new(Some("@--->"));
    couch.press(&[South]).plug_in();
    assert_eq!(couch.press(&[DPadRight]).flick(1, 0).knows().here().x, 2);
    let world = couch.app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().focused = false;
    assert_eq!(couch.press(&[DPadRight]).flick(1, 0).knows().here().x, 2);
}

#[test]
fn a_gamepad_alone_clears_the_first_floor() {
    let mut couch = Couch::new(None);
    couch.app.world_mut().resource_mut::<NewGameSetup>().seed = Some(1);
    couch.press(&[South, South]);
    for _ in 0..300 {
        if couch.knows().dungeon.depth() == 2 {
            return;
        }
        let known = couch.knows().clone();
        let chase = known
            .visible_enemies()
            .iter()
            .find_map(|enemy| Routes::of(&known, &default()).to(|cell| cell == enemy.at.0));
        let draught =
            couch.app.world().resource::<crate::run::Journal>().quick_slots.number_of(&"mending_draught".into());
        if couch.app.world().contains_resource::<Dialog>() {
            couch.press(&[South]);
        } else if couch.menu() != Menu::None || couch.screen() != Screen::InGame {
            couch.press(&[East]);
        } else if let Some(number) = draught.filter(|_| known.player.fighter.hp < 20) {
            let (x, y) = [(-1.0, 0.0), (-1.0, -1.0), (0.0, -1.0), (1.0, -1.0), (1.0, 0.0), (0.0, 1.0)][number];
            couch.flick_right_stick(x, y);
        } else if chase.is_none()
            && known.visible_enemies().iter().any(|enemy| !enemy.has(crate::content::Trait::Rooted))
        {
            couch.press(&[LeftTrigger]);
        } else if let Some(&next) = chase.as_ref().and_then(|route| route.first()) {
            couch.flick(next.x - known.here().x, next.y - known.here().y);
        } else if couch.press(&[West]).knows().here() == known.here() && couch.press(&[RightTrigger2]).shows("arrived")
        {
            couch.press(&[South]);
        }
    }
    let log = &couch.app.world().resource::<crate::run::Journal>().log;
    panic!(
        "the first floor was never left: {:?}",
        Vec::from_iter(log.entries().iter().rev().take(12).map(|entry| entry.counted()))
    );
}

#[test]
fn taps_within_one_frame_all_count_unless_they_were_made_in_another_program() {
    let mut couch = Couch::new(Some("@--->"));
    couch.press(&[South]);
    let tap_thrice = |couch: &mut Couch, is_focused: bool| {
        for value in [1.0, 0.0].repeat(3) {
            let event = couch.button(LeftTrigger, value);
            couch.app.world_mut().write_message(event);
        }
        let world = couch.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().focused = is_focused;
        couch.app.update();
        couch.knows().progress.turn
    };
    assert_eq!([true, false, true, true].map(|is_focused| tap_thrice(&mut couch, is_focused)), [3, 3, 3, 6]);
}

#[test]
fn a_gamepad_that_is_pulled_out_lets_go() {
    let mut couch = Couch::new(Some("@--->"));
    let down = couch.press(&[South]).button(LeftTrigger, 1.0);
    couch.send(down);
    assert!(couch.app.world().resource::<Holding>().is_active());
    couch.connection(GamepadConnection::Disconnected);
    assert!(!couch.app.world().resource::<Holding>().is_active());
}
