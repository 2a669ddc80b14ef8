//! Turns keys, clicks, the wheel and the gamepad into one queue of presses, and hands each to the
//! screen that is current when its turn comes.

mod bindings;
mod control;
mod devices;
mod holding;

use std::time::Instant;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    input::{InputSystems, keyboard::Key},
    prelude::*,
};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

pub(super) use bindings::{Binding, Bindings};
pub(super) use control::Control;
pub(super) use holding::Holding;

use self::{devices::Input, holding::Source};
use super::{
    Phase,
    menu::{AnswerDialog, Dialog},
    screens::Toast,
    settings::Settings,
    states::Screen,
    trips,
    ui::{self, OnClick},
};

/// Runs once for each press. Its systems read [`Press`], and are gated by screen.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandleInput;

/// Comes before each press is handled.
#[derive(Event)]
pub(super) struct Pressed;

#[derive(Resource, Clone, Default)]
pub(super) struct Press {
    pub control: Option<Control>,
    pub key: Option<Key>,
    /// What could be bound to stand for this press.
    pub binding: Option<Binding>,
    pub is_repeat: bool,
    pub modifiers: Modifiers,
    /// Where a click fell that no button took.
    pub click: Option<Vec2>,
    /// The menu choice that was clicked.
    pub choice: Option<usize>,
    /// Notches of the wheel, upwards.
    pub scrolled: i32,
}

impl Press {
    fn of(control: Control) -> Self {
        Self { control: Some(control), ..default() }
    }

    pub fn letter(&self) -> Option<char> {
        if let Some(Binding::Typed(letter)) = self.binding { Some(letter) } else { None }
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.binding, Some(Binding::Named(Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)))
    }

    fn can_be_held(&self) -> bool {
        self.control.is_some_and(|control| control.direction().is_some() || control == Control::Wait)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

/// Where the mouse is, unless another device has been used since it last moved.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Pointer(pub Option<Vec2>);

/// What was used last. Hints on screen follow it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Device {
    #[default]
    Keyboard,
    Mouse,
    Gamepad,
}

/// While this exists, the next key or button is to be bound to the control.
#[derive(Resource)]
pub(super) struct Capturing(pub Control);

pub(super) fn plugin(app: &mut App) {
    let mut handle_input = Schedule::new(HandleInput);
    handle_input.set_executor(SingleThreadedExecutor::new());
    let read = devices::read_window.pipe(devices::read_leafwing).pipe(dispatch);
    app.add_schedule(handle_input)
        .add_plugins(InputManagerPlugin::<Control>::default())
        .init_resource::<Pointer>()
        .init_resource::<Device>()
        .init_resource::<Holding>()
        .add_systems(PreUpdate, devices::follow_gamepad.after(InputSystems).before(InputManagerSystem::Update))
        .add_systems(Update, (read, follow_bindings).chain().in_set(Phase::Input));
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
            world.insert_resource(if let Source::Key(_) = source { Device::Keyboard } else { Device::Gamepad });
            let is_on_map =
                *world.resource::<State<Screen>>() == Screen::InGame && !world.contains_resource::<Dialog>();
            let is_pairable = (press.is_arrow() && !press.modifiers.control) || matches!(source, Source::Button(_));
            let is_move = press.control.and_then(Control::direction).is_some();
            let can_pair = is_on_map && is_pairable && is_move && world.resource::<Settings>().arrow_pairs;
            world.resource_mut::<Holding>().down(source, press, can_pair, now)
        }
        Input::Up(source) => Vec::from_iter(world.resource_mut::<Holding>().up(source)),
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
        Input::Click(at) => {
            world.insert_resource(Device::Mouse);
            let click = match world.run_system_cached_with(ui::button_at, at).unwrap_or_default() {
                Some(OnClick::Choice(index)) => Press { choice: Some(index), ..default() },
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
