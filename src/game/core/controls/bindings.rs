//! The one table of bindings is Leafwing's [`InputMap`]. Here are its defaults, the edits to it, and
//! the form in which the settings keep those.

use std::{collections::BTreeMap, mem::discriminant};

use bevy::{input::keyboard::Key, math::CompassOctant, prelude::*};
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    binding::Binding::{self, *},
    control::Control,
};
use crate::language::Wording;

#[rustfmt::skip]
static DEFAULTS: &[(Control, &[Binding])] = &[
    (Control::North,          &[Named(Key::ArrowUp),    Typed('k'), Numpad(KeyCode::Numpad8), Pad(GamepadButton::DPadUp)]),
    (Control::NorthEast,      &[Named(Key::PageUp),     Typed('u'), Numpad(KeyCode::Numpad9)]),
    (Control::East,           &[Named(Key::ArrowRight), Typed('l'), Numpad(KeyCode::Numpad6), Pad(GamepadButton::DPadRight)]),
    (Control::SouthEast,      &[Named(Key::PageDown),   Typed('n'), Numpad(KeyCode::Numpad3)]),
    (Control::South,          &[Named(Key::ArrowDown),  Typed('j'), Numpad(KeyCode::Numpad2), Pad(GamepadButton::DPadDown)]),
    (Control::SouthWest,      &[Named(Key::End),        Typed('b'), Numpad(KeyCode::Numpad1)]),
    (Control::West,           &[Named(Key::ArrowLeft),  Typed('h'), Numpad(KeyCode::Numpad4), Pad(GamepadButton::DPadLeft)]),
    (Control::NorthWest,      &[Named(Key::Home),       Typed('y'), Numpad(KeyCode::Numpad7)]),
    (Control::Wait,           &[Typed('.'), Numpad(KeyCode::Numpad5), Pad(GamepadButton::LeftTrigger)]),
    (Control::PickUp,         &[Typed('g')]),
    (Control::Use,            &[Typed('i'), Pad(GamepadButton::North)]),
    (Control::Drop,           &[Typed('d'), Pad(GamepadButton::LeftTrigger2)]),
    (Control::Throw,          &[Typed('f')]),
    (Control::Cut,            &[Typed('z')]),
    (Control::Write,          &[Typed('w')]),
    (Control::Page,           &[Typed('p')]),
    (Control::ChoosePerk,     &[Typed('c')]),
    (Control::Retry,          &[Typed('r')]),
    (Control::TurnBack,       &[Named(Key::Backspace)]),
    (Control::Descend,        &[Typed('>')]),
    (Control::Explore,        &[Typed('x'), Pad(GamepadButton::West)]),
    (Control::ToStairs,       &[Typed('t'), Pad(GamepadButton::RightTrigger2)]),
    (Control::ToExit,         &[Typed('e')]),
    (Control::Look,           &[Typed('/'), Pad(GamepadButton::RightThumb)]),
    (Control::Map,            &[Typed('m'), Pad(GamepadButton::Select)]),
    (Control::Log,            &[Typed('v'), Pad(GamepadButton::LeftThumb)]),
    (Control::ZoomIn,         &[Typed('+'), Typed('=')]),
    (Control::ZoomOut,        &[Typed('-')]),
    (Control::Save,           &[Typed('s')]),
    (Control::Help,           &[Typed('?'), Named(Key::F1)]),
    (Control::Quick1,         &[Typed('1'), Flick(CompassOctant::West)]),
    (Control::Quick2,         &[Typed('2'), Flick(CompassOctant::NorthWest)]),
    (Control::Quick3,         &[Typed('3'), Flick(CompassOctant::North)]),
    (Control::Quick4,         &[Typed('4'), Flick(CompassOctant::NorthEast)]),
    (Control::Quick5,         &[Typed('5'), Flick(CompassOctant::East)]),
    (Control::Quick6,         &[Typed('6'), Flick(CompassOctant::South)]),
    (Control::ShootAgain,     &[Typed('o'), Flick(CompassOctant::SouthWest)]),
    (Control::Fight,          &[Named(Key::Space), Flick(CompassOctant::SouthEast)]),
    (Control::Character,      &[Typed('@')]),
    (Control::Hint,           &[Typed('q')]),
    (Control::TellSelf,       &[Typed('7')]),
    (Control::TellNear,       &[Typed('8')]),
    (Control::TellSteps,      &[Typed('9')]),
    (Control::TellWords,      &[Typed('0')]),
    (Control::Confirm,        &[Named(Key::Enter), Pad(GamepadButton::South)]),
    (Control::Back,           &[Named(Key::Escape), Mouse(MouseButton::Right), Pad(GamepadButton::East), Pad(GamepadButton::Start)]),
    (Control::NextTarget,     &[Named(Key::Tab), Pad(GamepadButton::RightTrigger)]),
    (Control::Reveal,         &[Named(Key::F2)]),
    (Control::EditRoom,       &[Named(Key::F3)]),
    (Control::HideFaults,     &[Named(Key::F4)]),
    (Control::RestartRoom,    &[Named(Key::F5)]),
    (Control::RecordSolution, &[Named(Key::F6)]),
    (Control::PreviousRoom,   &[Named(Key::F7)]),
    (Control::NextRoom,       &[Named(Key::F8)]),
    (Control::Click,          &[Mouse(MouseButton::Left)]),
    (Control::ScrollUp,       &[WheelUp]),
    (Control::ScrollDown,     &[WheelDown]),
];

impl Control {
    /// Every control that has keys, in the order that lists show them.
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|(control, ..)| *control)
    }

    pub fn meaning(self) -> String {
        Wording::of_id("control", &format!("{self:?}").to_lowercase()).text()
    }

    fn defaults(self) -> &'static [Binding] {
        DEFAULTS.iter().find(|(control, ..)| *control == self).map_or(&[], |(.., bindings)| bindings)
    }
}

/// What the game asks of its [`InputMap`].
pub trait Bindings {
    fn of(&self, control: Control) -> impl Iterator<Item = &Binding>;

    fn assign(&mut self, control: Control, bindings: Vec<Binding>);

    fn users(&self, binding: &Binding) -> impl Iterator<Item = Control> {
        Control::all().filter(move |&control| self.of(control).any(|own| own == binding))
    }

    /// In a conflict, a fixed control wins, and then one that the player has given the binding to.
    fn control(&self, binding: &Binding) -> Option<Control> {
        self.users(binding).min_by_key(|control| (!control.is_fixed(), control.defaults().contains(binding)))
    }

    /// Puts a binding in place of the control's first of the same kind, and takes it from any other control.
    fn rebind(&mut self, control: Control, binding: Binding) {
        let users = Vec::from_iter(self.users(&binding));
        for &user in &users {
            self.assign(user, self.of(user).filter(|other| **other != binding).cloned().collect());
        }
        let mut bindings = Vec::from_iter(self.of(control).cloned());
        // The arrows also work the menus, so a move keeps them and gives up its letter.
        let is_replaceable = |old: &Binding| match (control.direction(), binding.is_key()) {
            (Some(_), is_key) => is_key && matches!(old, Typed(_)),
            (None, true) => old.is_key(),
            (None, false) => discriminant(old) == discriminant(&binding),
        };
        if let Some(old) = bindings.iter().position(is_replaceable).filter(|_| !users.contains(&control)) {
            bindings.remove(old);
        }
        // Hints name a control by its first key, and a button of the mouse is not to hide that.
        bindings.insert(if let Mouse(_) = binding { bindings.len() } else { 0 }, binding);
        self.assign(control, bindings);
    }
}

impl Bindings for InputMap<Control> {
    fn of(&self, control: Control) -> impl Iterator<Item = &Binding> {
        self.get_buttonlike(&control).into_iter().flatten().filter_map(|input| Reflect::as_any(&**input).downcast_ref())
    }

    fn assign(&mut self, control: Control, bindings: Vec<Binding>) {
        self.clear_action(&control);
        self.insert_one_to_many(control, bindings);
    }
}

/// Only what differs from the defaults is stored, so that a later release can add controls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ChangedBindings(BTreeMap<Control, Vec<Binding>>);

impl ChangedBindings {
    pub fn in_map(map: &InputMap<Control>) -> Self {
        let changed = Control::all().filter(|&control| map.of(control).ne(control.defaults()));
        Self(changed.map(|control| (control, map.of(control).cloned().collect())).collect())
    }

    /// Takes on the controls that differ from `old` to `new`.
    pub fn take_changes(&mut self, old: &Self, new: &Self) {
        for control in Control::all().filter(|control| old.0.get(control) != new.0.get(control)) {
            self.0.remove(&control);
            self.0.extend(new.0.get(&control).map(|bindings| (control, bindings.clone())));
        }
    }

    pub fn to_map(&self) -> InputMap<Control> {
        let mut map = InputMap::default()
            .with_dual_axis(Control::LeftStick, GamepadStick::LEFT)
            .with_dual_axis(Control::RightStick, GamepadStick::RIGHT);
        for control in Control::all() {
            let changed = self.0.get(&control).filter(|_| !control.is_fixed());
            map.assign(control, changed.map_or(control.defaults(), Vec::as_slice).to_vec());
        }
        map
    }

    /// For settings from before version 3, in which a control kept its flick without listing it.
    pub fn list_flicks(&mut self) {
        for (control, bindings) in &mut self.0 {
            bindings.extend(control.defaults().iter().filter(|binding| matches!(binding, Flick(_))).cloned());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_is_bound_twice() {
        let map = ChangedBindings::default().to_map();
        assert!(Control::all().flat_map(|control| map.of(control)).all(|binding| map.users(binding).count() == 1));
        assert_eq!(map.buttonlike_bindings().count(), DEFAULTS.iter().map(|(.., all)| all.len()).sum::<usize>());
    }

    #[test]
    fn rebinding_takes_a_key_over_and_leaves_other_devices_alone() {
        let mut map = ChangedBindings::default().to_map();
        map.rebind(Control::Use, Typed('g'));
        assert_eq!(Vec::from_iter(map.of(Control::Use)), [&Typed('g'), &Pad(GamepadButton::North)]);
        assert_eq!((map.of(Control::PickUp).count(), map.control(&Typed('i'))), (0, None));
    }

    #[test]
    fn only_changes_are_stored_and_they_give_the_same_map() {
        let mut map = ChangedBindings::default().to_map();
        map.rebind(Control::Quick1, Mouse(MouseButton::Middle));
        map.rebind(Control::Quick1, Typed('g'));
        let text = ron::to_string(&ChangedBindings::in_map(&map)).unwrap();
        assert_eq!(text, "{pick_up:[],quick1:[typed('g'),flick(West),mouse(Middle)]}");
        assert_eq!(ron::from_str::<ChangedBindings>(&text).unwrap().to_map(), map);
    }
}
