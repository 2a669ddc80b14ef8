//! Turns keys, clicks, the wheel and the gamepad into one queue of presses, and hands each to the
//! screen that is current when its turn comes.
//!
//! Leafwing reads the gamepad and the wheel. Keys and clicks are read from the window's events,
//! because leafwing loses order, repeats and taps within one frame, and knows no keyboard layouts.

mod bindings;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use leafwing_input_manager::prelude::*;

pub(super) use bindings::Control;

use super::{
    Phase,
    menu::{AnswerDialog, Dialog},
    screens::Toast,
    ui::{self, OnClick},
};

/// Runs once for each press. Its systems read [`Press`], and are gated by screen.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandleInput;

#[derive(Resource, Clone, Default)]
pub(super) struct Press {
    pub control: Option<Control>,
    pub key: Option<Key>,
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
    pub fn letter(&self) -> Option<char> {
        self.key.as_ref().and_then(bindings::typed_character)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

/// Where the mouse is, unless a key has been pressed since it last moved.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Pointer(pub Option<Vec2>);

enum Input {
    Press(Press),
    Point(Option<Vec2>),
    Click(Vec2),
}

pub(super) fn plugin(app: &mut App) {
    let mut handle_input = Schedule::new(HandleInput);
    handle_input.set_executor(SingleThreadedExecutor::new());
    app.add_schedule(handle_input)
        .add_plugins(InputManagerPlugin::<Control>::default())
        .init_resource::<Pointer>()
        .add_systems(Update, read_window.pipe(read_leafwing).pipe(dispatch).in_set(Phase::Input));
    app.world_mut().spawn(bindings::input_map());
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: Local<Modifiers>,
    mut mouse: Local<Option<Vec2>>,
) -> Vec<Input> {
    let read = |event: &WindowEvent| match event {
        WindowEvent::KeyboardInput(key) => read_key(key, &mut modifiers).map(Input::Press),
        WindowEvent::KeyboardFocusLost(_) => {
            *modifiers = Modifiers::default();
            None
        }
        WindowEvent::CursorMoved(moved) => {
            *mouse = Some(moved.position);
            Some(Input::Point(*mouse))
        }
        WindowEvent::CursorLeft(_) => Some(Input::Point(None)),
        WindowEvent::MouseButtonInput(click) if click.state.is_pressed() && click.button == MouseButton::Left => {
            mouse.map(Input::Click)
        }
        _ => None,
    };
    events.read().filter_map(read).collect()
}

fn read_key(event: &KeyboardInput, modifiers: &mut Modifiers) -> Option<Press> {
    let is_down = event.state.is_pressed();
    match (&event.logical_key, event.key_code) {
        // With Shift held, some systems give Alt another name, so its place counts too.
        (Key::Alt, _) | (_, KeyCode::AltLeft) => modifiers.alt = is_down,
        (Key::Shift, _) => modifiers.shift = is_down,
        (Key::Control, _) => modifiers.control = is_down,
        (Key::AltGraph | Key::Super | Key::Meta | Key::CapsLock | Key::NumLock, _) => {}
        (key, code) if is_down => {
            let control = Control::for_key(key, code);
            return Some(Press {
                control,
                key: Some(key.clone()),
                is_repeat: event.repeat,
                modifiers: *modifiers,
                ..default()
            });
        }
        _ => {}
    }
    None
}

fn read_leafwing(In(mut inputs): In<Vec<Input>>, actions: Query<&ActionState<Control>>) -> Vec<Input> {
    for actions in &actions {
        let buttons =
            actions.get_just_pressed().into_iter().map(|control| Press { control: Some(control), ..default() });
        // A touchpad scrolls in pixels, and far more often.
        let turned = actions.value(&Control::Scroll).clamp(-3.0, 3.0);
        let wheel =
            (turned != 0.0).then(|| Press { scrolled: turned.abs().ceil().copysign(turned) as i32, ..default() });
        inputs.extend(buttons.chain(wheel).map(Input::Press));
    }
    inputs
}

fn dispatch(In(inputs): In<Vec<Input>>, world: &mut World) {
    for input in inputs {
        let press = match input {
            Input::Point(at) => {
                world.resource_mut::<Pointer>().set_if_neq(Pointer(at));
                continue;
            }
            Input::Press(press) => press,
            Input::Click(at) => match world.run_system_cached_with(ui::button_at, at).unwrap_or_default() {
                Some(OnClick::Choice(index)) => Press { choice: Some(index), ..default() },
                Some(OnClick::Control(control)) => Press { control: Some(control), ..default() },
                None => Press { click: Some(at), ..default() },
            },
        };
        let hides_pointer = press.key.is_some();
        world.remove_resource::<Toast>();
        world.insert_resource(press);
        if world.contains_resource::<Dialog>() {
            world.run_schedule(AnswerDialog);
        } else {
            world.run_schedule(HandleInput);
        }
        if hides_pointer {
            world.resource_mut::<Pointer>().set_if_neq(Pointer(None));
        }
    }
}
