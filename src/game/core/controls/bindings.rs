//! The one table of bindings, and the player's changes to it.

use std::{collections::BTreeMap, fmt};

use Binding::*;
use bevy::{input::keyboard::Key, prelude::*};
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use super::control::Control;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Binding {
    /// A character, wherever the keyboard's layout puts it.
    Typed(char),
    Named(Key),
    /// A place on the keyboard, whatever Num Lock says.
    Numpad(KeyCode),
    Pad(GamepadButton),
}

#[rustfmt::skip]
static DEFAULTS: &[(Control, &str, &[Binding])] = &[
    (Control::North,        "north",      &[Named(Key::ArrowUp),    Typed('k'), Numpad(KeyCode::Numpad8), Pad(GamepadButton::DPadUp)]),
    (Control::NorthEast,    "north-east", &[Named(Key::PageUp),     Typed('u'), Numpad(KeyCode::Numpad9)]),
    (Control::East,         "east",       &[Named(Key::ArrowRight), Typed('l'), Numpad(KeyCode::Numpad6), Pad(GamepadButton::DPadRight)]),
    (Control::SouthEast,    "south-east", &[Named(Key::PageDown),   Typed('n'), Numpad(KeyCode::Numpad3)]),
    (Control::South,        "south",      &[Named(Key::ArrowDown),  Typed('j'), Numpad(KeyCode::Numpad2), Pad(GamepadButton::DPadDown)]),
    (Control::SouthWest,    "south-west", &[Named(Key::End),        Typed('b'), Numpad(KeyCode::Numpad1)]),
    (Control::West,         "west",       &[Named(Key::ArrowLeft),  Typed('h'), Numpad(KeyCode::Numpad4), Pad(GamepadButton::DPadLeft)]),
    (Control::NorthWest,    "north-west", &[Named(Key::Home),       Typed('y'), Numpad(KeyCode::Numpad7)]),
    (Control::Wait,         "wait a turn",           &[Typed('.'), Numpad(KeyCode::Numpad5), Pad(GamepadButton::LeftTrigger)]),
    (Control::PickUp,       "pick up",               &[Typed('g')]),
    (Control::Use,          "open your pack",        &[Typed('i'), Pad(GamepadButton::North)]),
    (Control::Drop,         "drop an item",          &[Typed('d'), Pad(GamepadButton::LeftTrigger2)]),
    (Control::Throw,        "throw an item",         &[Typed('f')]),
    (Control::Cut,          "cut a word",            &[Typed('z')]),
    (Control::Write,        "write a word",          &[Typed('w')]),
    (Control::Page,         "open your page",        &[Typed('p')]),
    (Control::ChoosePerk,   "choose a perk",         &[Typed('c')]),
    (Control::Retry,        "retry a puzzle",        &[Typed('r')]),
    (Control::TurnBack,     "turn back, or undo",    &[Named(Key::Backspace)]),
    (Control::Descend,      "take the stairs",       &[Typed('>')]),
    (Control::Explore,      "explore",               &[Typed('x'), Pad(GamepadButton::West)]),
    (Control::ToStairs,     "travel to the stairs",  &[Typed('t'), Pad(GamepadButton::RightTrigger2)]),
    (Control::ToExit,       "travel to an exit",     &[Typed('e')]),
    (Control::Look,         "look, or travel there", &[Typed('/'), Pad(GamepadButton::RightThumb)]),
    (Control::Map,          "see the map",           &[Typed('m'), Pad(GamepadButton::Select)]),
    (Control::Log,          "read the log",          &[Typed('v'), Pad(GamepadButton::LeftThumb)]),
    (Control::ZoomIn,       "zoom in",               &[Typed('+'), Typed('=')]),
    (Control::ZoomOut,      "zoom out",              &[Typed('-')]),
    (Control::Save,         "save now",              &[Typed('s')]),
    (Control::Help,         "help",                  &[Typed('?'), Named(Key::F1)]),
    (Control::Quick1,       "quick slot 1",          &[Typed('1')]),
    (Control::Quick2,       "quick slot 2",          &[Typed('2')]),
    (Control::Quick3,       "quick slot 3",          &[Typed('3')]),
    (Control::Quick4,       "quick slot 4",          &[Typed('4')]),
    (Control::Quick5,       "quick slot 5",          &[Typed('5')]),
    (Control::Quick6,       "quick slot 6",          &[Typed('6')]),
    (Control::ShootAgain,   "shoot once more",       &[Typed('o')]),
    (Control::Fight,        "fight the nearest",     &[Named(Key::Space)]),
    (Control::Character,    "see your character",    &[Typed('@')]),
    (Control::Hint,         "ask for a hint",        &[Typed('q')]),
    (Control::Confirm,      "confirm, or act here",  &[Named(Key::Enter), Pad(GamepadButton::South)]),
    (Control::Back,         "go back, or pause",     &[Named(Key::Escape), Pad(GamepadButton::East), Pad(GamepadButton::Start)]),
    (Control::NextTarget,   "next enemy",            &[Named(Key::Tab), Pad(GamepadButton::RightTrigger)]),
    (Control::Reveal,       "reveal the room",       &[Named(Key::F2)]),
    (Control::HideFaults,   "hide errors",           &[Named(Key::F4)]),
    (Control::RestartRoom,  "restart the room",      &[Named(Key::F5)]),
    (Control::RecordSolution, "record a solution",   &[Named(Key::F6)]),
    (Control::PreviousRoom, "previous room",         &[Named(Key::F7)]),
    (Control::NextRoom,     "next room",             &[Named(Key::F8)]),
];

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
        matches!(self, Pad(_))
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        use GamepadButton as Button;
        out.write_str(match self {
            Typed(character) => return write!(out, "{character}"),
            Named(Key::Escape) => "Esc",
            Named(Key::PageUp) => "PgUp",
            Named(Key::PageDown) => "PgDn",
            Named(Key::ArrowUp) | Pad(Button::DPadUp) => "↑",
            Named(Key::ArrowDown) | Pad(Button::DPadDown) => "↓",
            Named(Key::ArrowLeft) | Pad(Button::DPadLeft) => "←",
            Named(Key::ArrowRight) | Pad(Button::DPadRight) => "→",
            Named(key) => return write!(out, "{key:?}"),
            Numpad(code) => return out.write_str(&format!("{code:?}").replace("Numpad", "Num")),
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
        })
    }
}

impl Control {
    /// Every control that has keys, in the order that lists show them.
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|(control, ..)| *control)
    }

    pub fn meaning(self) -> &'static str {
        DEFAULTS.iter().find(|(control, ..)| *control == self).map_or("", |(_, meaning, _)| meaning)
    }
}

/// Only what differs from the defaults is stored, so that a later release can add controls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Control, Vec<Binding>>);

impl Bindings {
    pub fn of(&self, control: Control) -> &[Binding] {
        let default =
            || DEFAULTS.iter().find(|(other, ..)| *other == control).map_or(&[][..], |(.., bindings)| bindings);
        self.0.get(&control).filter(|_| !control.is_fixed()).map_or_else(default, Vec::as_slice)
    }

    pub fn users(&self, binding: &Binding) -> impl Iterator<Item = Control> {
        Control::all().filter(move |&control| self.of(control).contains(binding))
    }

    /// In a conflict, a fixed control wins, and then one that the player has changed.
    pub fn control(&self, binding: &Binding) -> Option<Control> {
        self.users(binding).min_by_key(|control| (!control.is_fixed(), !self.0.contains_key(control)))
    }

    /// Puts a binding in place of the control's first on the same device, and takes it from any other control.
    pub fn rebind(&mut self, control: Control, binding: Binding) {
        let was_its_own = self.of(control).contains(&binding);
        for user in self.users(&binding).collect::<Vec<_>>() {
            self.0.insert(user, self.of(user).iter().filter(|other| **other != binding).cloned().collect());
        }
        let mut bindings = self.of(control).to_vec();
        // The arrows also work the menus, so a move keeps them and gives up its letter.
        let is_replaceable = |old: &Binding| match control.direction() {
            Some(_) => matches!(old, Typed(_)) && !binding.is_pad(),
            None => old.is_pad() == binding.is_pad(),
        };
        if let Some(old) = bindings.iter().position(is_replaceable).filter(|_| !was_its_own) {
            bindings.remove(old);
        }
        bindings.insert(0, binding);
        self.0.insert(control, bindings);
    }

    /// The part that leafwing reads.
    pub fn input_map(&self) -> InputMap<Control> {
        let buttons = GamepadButton::all().into_iter().filter_map(|button| Some((self.control(&Pad(button))?, button)));
        InputMap::new(buttons).with_dual_axis(Control::Stick, GamepadStick::LEFT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_is_bound_twice() {
        let bindings = Bindings::default();
        assert!(
            Control::all().flat_map(|control| bindings.of(control)).all(|binding| bindings.users(binding).count() == 1)
        );
    }

    #[test]
    fn rebinding_takes_a_key_over_and_leaves_other_devices_alone() {
        let mut bindings = Bindings::default();
        bindings.rebind(Control::Use, Typed('g'));
        assert_eq!(bindings.of(Control::Use), [Typed('g'), Pad(GamepadButton::North)]);
        assert_eq!((bindings.of(Control::PickUp), bindings.control(&Typed('i'))), (&[][..], None));
    }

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
