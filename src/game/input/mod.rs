//! Turns keys, clicks, the wheel and the gamepad into one queue of presses, and hands each to the
//! screen that is current when its turn comes.

mod devices;
pub(super) mod gamepads;
mod touch;

use bevy::{input::InputSystems, prelude::*};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

use self::devices::Input;
use super::{
    core::{
        controls::{Control, Device, HandleInput, Holding, Pointer, Press, Pressed, Source},
        frame::Phase,
        menus::{
            menu::{AnswerDialog, Dialog, MenuList},
            toast::Toast,
        },
        play::trips,
        settings::Settings,
        states::{self, Screen},
    },
    ui::{self, Hovered, OnClick},
    view::Viewport,
};
use crate::platform::Instant;

pub(super) fn plugin(app: &mut App) {
    let read =
        devices::read_window.pipe(touch::read).pipe(devices::read_leafwing).pipe(devices::read_flicks).pipe(dispatch);
    app.add_plugins(InputManagerPlugin::<Control>::default())
        .add_systems(PreUpdate, devices::follow_gamepad.after(InputSystems).before(InputManagerSystem::Update))
        .add_systems(Update, (read, follow_bindings).chain().in_set(Phase::Input))
        .add_systems(Update, point.pipe(note_hovered).in_set(Phase::Input).after(follow_bindings));
    app.world_mut().spawn(InputMap::<Control>::default());
}

/// Waits for all buttons to be up, so that the press that bound one does not also set it off.
fn follow_bindings(
    settings: Res<Settings>,
    gamepads: Query<&Gamepad>,
    mut map: Single<&mut InputMap<Control>>,
    mut is_stale: Local<bool>,
) {
    *is_stale |= settings.is_changed();
    if *is_stale && gamepads.iter().all(|gamepad| gamepad.get_pressed().next().is_none()) {
        **map = settings.bindings.input_map();
        *is_stale = false;
    }
}

fn dispatch(In(inputs): In<Vec<Input>>, world: &mut World) {
    let now = Instant::now();
    for input in inputs {
        for press in presses(input, now, world) {
            hand_over(press, world);
        }
    }
    if let Some(press) = world.resource_mut::<Holding>().tick(now) {
        hand_over(press, world);
    }
}

fn presses(input: Input, now: Instant, world: &mut World) -> Vec<Press> {
    match input {
        Input::Down(source, press) => {
            world.insert_resource(match source {
                Source::Key(_) => Device::Keyboard,
                Source::Finger(_) => Device::Touch,
                Source::Button(_) | Source::Stick => Device::Gamepad,
            });
            let is_on_map = states::is_on_top(world, Screen::InGame) && !world.contains_resource::<Dialog>();
            let is_pairable = (press.is_arrow() && !press.modifiers.control) || matches!(source, Source::Button(_));
            let is_move = press.control.and_then(Control::direction).is_some();
            let can_pair = is_on_map && is_pairable && is_move && world.resource::<Settings>().arrow_pairs;
            world.resource_mut::<Holding>().down(source, press, can_pair, now)
        }
        Input::Up(source) => {
            // A page on a phone says this as it opens, so that the first hints are for fingers.
            if let Source::Finger(_) = source {
                world.insert_resource(Device::Touch);
            }
            Vec::from_iter(world.resource_mut::<Holding>().up(source))
        }
        Input::FocusLost => Vec::from_iter(world.resource_mut::<Holding>().let_go()),
        Input::Steer(control) => {
            world.resource_mut::<Holding>().steer(control);
            Vec::new()
        }
        Input::Point(at) => {
            world.resource_mut::<Pointer>().set_if_neq(Pointer(at));
            Vec::new()
        }
        Input::Tap(press) => vec![press],
        Input::Click(at) | Input::Touch(at) => {
            world.insert_resource(if let Input::Click(_) = input { Device::Mouse } else { Device::Touch });
            let click = match world.run_system_cached_with(ui::button_at, at).unwrap_or_default() {
                Some(OnClick::Choice(index)) => Press { choice: Some(index), ..default() },
                Some(OnClick::TurnTo(index)) => Press { turned_to: Some(index), ..default() },
                Some(OnClick::Tab(index)) => Press { tab: Some(index), ..default() },
                Some(OnClick::Cell(cell)) => {
                    Press { click: Some(world.resource::<Viewport>().centre_of(cell)), ..default() }
                }
                Some(OnClick::Control(control)) => Press::of(control),
                None => Press { click: Some(at), ..default() },
            };
            world.resource_mut::<Holding>().let_go().into_iter().chain([click]).collect()
        }
    }
}

fn hand_over(press: Press, world: &mut World) {
    let hides_pointer = press.scrolled == 0 && *world.resource::<Device>() != Device::Mouse;
    // A key that is still held from starting a trip neither ends it nor acts.
    if trips::is_under_way(world) {
        if !press.is_repeat {
            trips::interrupt(world);
        }
        return;
    }
    if !press.is_repeat {
        world.remove_resource::<Toast>();
    }
    world.trigger(Pressed);
    world.insert_resource(press);
    if world.contains_resource::<Dialog>() {
        world.run_schedule(AnswerDialog);
        world.resource_mut::<Holding>().pause();
    } else {
        world.run_schedule(HandleInput);
    }
    if hides_pointer {
        world.resource_mut::<Pointer>().set_if_neq(Pointer(None));
    }
}

fn point(world: &mut World) -> Option<OnClick> {
    let at = world.resource::<Pointer>().0?;
    world.run_system_cached_with(ui::button_at, at).ok().flatten()
}

fn note_hovered(
    In(pointed): In<Option<OnClick>>,
    pointer: Res<Pointer>,
    mut hovered: ResMut<Hovered>,
    mut menu: ResMut<MenuList>,
    mut dialog: Option<ResMut<Dialog>>,
) {
    hovered.set_if_neq(Hovered(pointed));
    if pointer.is_changed() {
        let menu = dialog.as_mut().map_or(&mut *menu, |dialog| &mut dialog.menu);
        menu.hovered = if let Some(OnClick::Choice(index)) = pointed { Some(index) } else { None };
    }
}
