//! The one table of bindings.

use bevy::{input::keyboard::Key, prelude::*};
use leafwing_input_manager::prelude::*;

use crate::grid::Direction;

#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub(in crate::game) enum Control {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    Wait,
    PickUp,
    Use,
    Drop,
    Descend,
    Look,
    Log,
    Save,
    Help,
    Confirm,
    Back,
    NextTarget,
    Reveal,
    HideFaults,
    RestartRoom,
    PreviousRoom,
    NextRoom,
    #[actionlike(Axis)]
    Scroll,
}

enum Binding {
    /// A character, wherever the keyboard's layout puts it.
    Typed(char),
    Named(Key),
    /// A place on the keyboard, whatever Num Lock says.
    Numpad(KeyCode),
    Pad(GamepadButton),
}

use Binding::*;

#[rustfmt::skip]
static BINDINGS: &[(Control, &[Binding])] = &[
    (Control::North,        &[Typed('k'), Named(Key::ArrowUp),    Numpad(KeyCode::Numpad8), Pad(GamepadButton::DPadUp)]),
    (Control::NorthEast,    &[Typed('u'), Named(Key::PageUp),     Numpad(KeyCode::Numpad9)]),
    (Control::East,         &[Typed('l'), Named(Key::ArrowRight), Numpad(KeyCode::Numpad6), Pad(GamepadButton::DPadRight)]),
    (Control::SouthEast,    &[Typed('n'), Named(Key::PageDown),   Numpad(KeyCode::Numpad3)]),
    (Control::South,        &[Typed('j'), Named(Key::ArrowDown),  Numpad(KeyCode::Numpad2), Pad(GamepadButton::DPadDown)]),
    (Control::SouthWest,    &[Typed('b'), Named(Key::End),        Numpad(KeyCode::Numpad1)]),
    (Control::West,         &[Typed('h'), Named(Key::ArrowLeft),  Numpad(KeyCode::Numpad4), Pad(GamepadButton::DPadLeft)]),
    (Control::NorthWest,    &[Typed('y'), Named(Key::Home),       Numpad(KeyCode::Numpad7)]),
    (Control::Wait,         &[Typed('.'), Numpad(KeyCode::Numpad5), Pad(GamepadButton::LeftTrigger)]),
    (Control::PickUp,       &[Typed('g'), Pad(GamepadButton::West)]),
    (Control::Use,          &[Typed('i'), Pad(GamepadButton::North)]),
    (Control::Drop,         &[Typed('d')]),
    (Control::Descend,      &[Typed('>'), Pad(GamepadButton::RightTrigger)]),
    (Control::Look,         &[Typed('/')]),
    (Control::Log,          &[Typed('v'), Pad(GamepadButton::Select)]),
    (Control::Save,         &[Typed('s')]),
    (Control::Help,         &[Typed('?'), Named(Key::F1)]),
    (Control::Confirm,      &[Named(Key::Enter), Pad(GamepadButton::South)]),
    (Control::Back,         &[Named(Key::Escape), Pad(GamepadButton::East), Pad(GamepadButton::Start)]),
    (Control::NextTarget,   &[Named(Key::Tab)]),
    (Control::Reveal,       &[Named(Key::F2)]),
    (Control::HideFaults,   &[Named(Key::F4)]),
    (Control::RestartRoom,  &[Named(Key::F5)]),
    (Control::PreviousRoom, &[Named(Key::F7)]),
    (Control::NextRoom,     &[Named(Key::F8)]),
];

impl Control {
    pub fn direction(self) -> Option<Direction> {
        use Control::*;
        let moves = [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
        moves.iter().position(|&control| control == self).map(|index| Direction::ALL[index])
    }

    /// The first key that is bound to it, as it is printed on screen.
    pub fn key_name(self) -> String {
        match BINDINGS.iter().find(|(control, _)| *control == self).and_then(|(_, bindings)| bindings.first()) {
            Some(Typed(character)) => character.to_string(),
            Some(Named(Key::Escape)) => "Esc".into(),
            Some(Named(key)) => format!("{key:?}"),
            _ => String::new(),
        }
    }

    pub(super) fn for_key(key: &Key, code: KeyCode) -> Option<Self> {
        let find = |matches: &dyn Fn(&Binding) -> bool| {
            BINDINGS.iter().find(|(_, bindings)| bindings.iter().any(matches)).map(|(control, _)| *control)
        };
        find(&|binding| matches!(binding, Numpad(place) if *place == code)).or_else(|| {
            find(&|binding| match binding {
                Typed(character) => typed_character(key) == Some(*character),
                Named(named) => named == key,
                Numpad(_) | Pad(_) => false,
            })
        })
    }
}

/// In lower case, so that neither Shift nor Caps Lock changes what a letter does.
pub(super) fn typed_character(key: &Key) -> Option<char> {
    match key {
        Key::Character(text) => text.to_lowercase().parse().ok(),
        _ => None,
    }
}

/// The part of the table that leafwing reads.
pub(super) fn input_map() -> InputMap<Control> {
    let buttons = BINDINGS.iter().flat_map(|(control, bindings)| {
        bindings.iter().filter_map(|binding| if let Pad(button) = binding { Some((*control, *button)) } else { None })
    });
    InputMap::new(buttons).with_axis(Control::Scroll, MouseScrollAxis::Y)
}
