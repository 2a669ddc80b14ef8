//! One key or button, as an input type of our own for Leafwing. Its `KeyCode` is a place on the
//! keyboard, and our keys go by what they type.

use std::fmt;

use Binding::*;
use bevy::{input::keyboard::Key, math::CompassOctant, prelude::*};
use leafwing_input_manager::{
    clashing_inputs::BasicInputs,
    prelude::{updating::CentralInputStore, *},
};
use serde::{Deserialize, Serialize};

/// The settings file stores these.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Reflect, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Binding {
    /// A character, wherever the keyboard's layout puts it.
    Typed(char),
    Named(Key),
    /// A place on the keyboard, whatever Num Lock says.
    Numpad(KeyCode),
    Mouse(MouseButton),
    WheelUp,
    WheelDown,
    Pad(GamepadButton),
    /// Of the right stick.
    Flick(CompassOctant),
}

impl UserInput for Binding {
    fn kind(&self) -> InputControlKind {
        InputControlKind::Button
    }

    /// Only chords can clash, and there are none.
    fn decompose(&self) -> BasicInputs {
        BasicInputs::None
    }
}

impl Buttonlike for Binding {
    fn get_pressed(&self, store: &CentralInputStore, _gamepad: Entity) -> Option<bool> {
        store.pressed(self)
    }
}

impl Binding {
    /// Letters are in lower case, so that neither Shift nor Caps Lock changes what they do.
    pub fn of_key(key: &Key, code: KeyCode) -> Self {
        let place = format!("{code:?}");
        let typed = if let Key::Character(text) = key { text.parse::<char>().ok() } else { None };
        // The lower case of the Turkish `İ` is an `i` and a dot.
        let typed = typed.and_then(|character| character.to_lowercase().next());
        // A layout with another alphabet goes by the Latin letter in the same place.
        let latin = place.strip_prefix("Key").and_then(|letter| letter.to_lowercase().parse().ok());
        match typed {
            _ if place.strip_prefix("Numpad").is_some_and(|rest| rest.parse::<u8>().is_ok()) => Numpad(code),
            Some(other) if other.is_alphabetic() && other > '\u{24f}' => Typed(latin.unwrap_or(other)),
            Some(character) => Typed(character),
            None => Named(key.clone()),
        }
    }

    pub fn is_pad(&self) -> bool {
        matches!(self, Pad(_) | Flick(_))
    }

    pub fn is_key(&self) -> bool {
        matches!(self, Typed(_) | Named(_) | Numpad(_))
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self, Named(Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight))
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        use GamepadButton as Button;
        let name = match self {
            Typed(character) => return write!(out, "{character}"),
            Named(Key::Escape) => "Esc",
            Named(Key::Space) => t!("key-space"),
            Named(Key::PageUp) => "PgUp",
            Named(Key::PageDown) => "PgDn",
            Named(Key::ArrowUp) | Pad(Button::DPadUp) => "↑",
            Named(Key::ArrowDown) | Pad(Button::DPadDown) => "↓",
            Named(Key::ArrowLeft) | Pad(Button::DPadLeft) => "←",
            Named(Key::ArrowRight) | Pad(Button::DPadRight) => "→",
            Named(key) => return write!(out, "{key:?}"),
            Numpad(code) => return out.write_str(&format!("{code:?}").replace("Numpad", "Num")),
            Mouse(MouseButton::Left) => t!("key-mouse-left"),
            Mouse(MouseButton::Right) => t!("key-mouse-right"),
            Mouse(MouseButton::Other(number)) => &t!("key-mouse", button = number),
            Mouse(button) => &t!("key-mouse", button = format!("{button:?}")),
            WheelUp => t!("key-wheel-up"),
            WheelDown => t!("key-wheel-down"),
            Flick(way) => ["R↑", "↑→", "R→", "R↓→", "R↓", "R←↓", "R←", "←↑"][way.to_index()],
            Pad(Button::South) => "(A)",
            Pad(Button::East) => "(B)",
            Pad(Button::West) => "(X)",
            Pad(Button::North) => "(Y)",
            Pad(Button::LeftTrigger) => "LB",
            Pad(Button::RightTrigger) => "RB",
            Pad(Button::LeftTrigger2) => "LT",
            Pad(Button::RightTrigger2) => "RT",
            Pad(Button::LeftThumb) => "L3",
            Pad(Button::RightThumb) => "R3",
            Pad(button) => return write!(out, "{button:?}"),
        };
        out.write_str(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turkish_capital_i_is_an_i() {
        assert_eq!(Binding::of_key(&Key::Character("İ".into()), KeyCode::Quote), Typed('i'));
    }

    #[test]
    fn a_cyrillic_layout_plays_by_the_latin_letters() {
        assert_eq!(Binding::of_key(&Key::Character("П".into()), KeyCode::KeyG), Typed('g'));
        assert_eq!(Binding::of_key(&Key::Character("Z".into()), KeyCode::KeyY), Typed('z'));
    }
}
