//! One press at a time, as screens get it.

use std::ops::Deref;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    input::keyboard::Key,
    prelude::*,
};
use leafwing_input_manager::prelude::*;

use super::{binding::Binding, control::Control};

/// Runs once for each press. Its systems read [`Press`], and are gated by screen.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct HandleInput;

/// Comes before each press is handled.
#[derive(Event)]
pub struct Pressed;

/// The press that is being handled. Leafwing has heard it alone, so one control at most is just pressed.
#[derive(SystemParam)]
pub struct Press<'w, 's> {
    pub actions: Single<'w, 's, &'static ActionState<Control>>,
    stroke: Res<'w, Stroke>,
}

impl Press<'_, '_> {
    pub fn control(&self) -> Option<Control> {
        self.actions.get_just_pressed().pop()
    }

    /// A notch of the wheel: 1 upwards, -1 downwards, and else 0.
    pub fn scrolled(&self) -> isize {
        isize::from(self.actions.just_pressed(&Control::ScrollUp))
            - isize::from(self.actions.just_pressed(&Control::ScrollDown))
    }
}

impl Deref for Press<'_, '_> {
    type Target = Stroke;

    fn deref(&self) -> &Stroke {
        &self.stroke
    }
}

/// What the player did, before Leafwing gives it a meaning.
#[derive(Resource, Clone, Default)]
pub struct Stroke {
    /// The key or button that went down.
    pub binding: Option<Binding>,
    /// The control that it stands for whatever is bound: a button on the screen, the stick, or two arrows together.
    pub stands_for: Option<Control>,
    /// For typing.
    pub key: Option<Key>,
    pub is_repeat: bool,
    pub modifiers: Modifiers,
    /// Where a click fell that no button took.
    pub click: Option<Vec2>,
    /// The menu choice that was clicked.
    pub choice: Option<usize>,
    /// The menu choice that a click on a list's arrows leads to.
    pub turned_to: Option<usize>,
    /// Whether a finger did it, and has not just tapped the same. Such a tap must spend nothing.
    pub is_first_tap: bool,
    /// Whether something was dragged to its choice, and let go there.
    pub is_drop: bool,
    /// Where a held button or finger has got to, in the editor. With `is_drop`, it has let go.
    pub drag: Option<Vec2>,
    /// The tab that was clicked.
    pub tab: Option<usize>,
}

impl Stroke {
    pub fn of(binding: Binding) -> Self {
        Self { binding: Some(binding), ..default() }
    }

    pub fn standing_for(control: Control) -> Self {
        Self { stands_for: Some(control), ..default() }
    }

    pub fn letter(&self) -> Option<char> {
        if let Some(Binding::Typed(letter)) = self.binding { Some(letter) } else { None }
    }

    pub fn is_arrow(&self) -> bool {
        self.binding.as_ref().is_some_and(Binding::is_arrow)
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

/// Exists while the mouse's button is held, with where it went down.
#[derive(Resource)]
pub struct Grip(pub Vec2);

impl Grip {
    /// What lies under a resting mouse may change, and that is no drag.
    pub fn is_dragged_to(&self, at: Vec2) -> bool {
        self.0.distance(at) > 10.0
    }
}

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
