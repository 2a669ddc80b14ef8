use bevy::{ecs::schedule::ScheduleLabel, input::keyboard::Key, prelude::*};

use super::{bindings::Binding, control::Control};

/// Runs once for each press. Its systems read [`Press`], and are gated by screen.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HandleInput;

/// Comes before each press is handled.
#[derive(Event)]
pub struct Pressed;

#[derive(Resource, Clone, Default)]
pub struct Press {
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
    /// The menu choice that a click on a list's arrows leads to.
    pub turned_to: Option<usize>,
    /// The tab that was clicked.
    pub tab: Option<usize>,
    /// Notches of the wheel, upwards.
    pub scrolled: i32,
}

impl Press {
    pub fn of(control: Control) -> Self {
        Self { control: Some(control), ..default() }
    }

    pub fn letter(&self) -> Option<char> {
        if let Some(Binding::Typed(letter)) = self.binding { Some(letter) } else { None }
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.binding, Some(Binding::Named(Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)))
    }

    pub fn can_be_held(&self) -> bool {
        self.control
            .is_some_and(|control| control.direction().is_some() || matches!(control, Control::Wait | Control::Fight))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

/// Where the mouse is, unless another device has been used since it last moved.
#[derive(Resource, Default, PartialEq)]
pub struct Pointer(pub Option<Vec2>);

/// What was used last. Hints on screen follow it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

/// While this exists, the next key or button is to be bound to the control.
#[derive(Resource)]
pub struct Capturing(pub Control);
