//! Keys, by what they type, and the modifiers that are held with them.

use std::{collections::HashMap, time::Duration};

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::Input;
use crate::{
    game::core::controls::{Binding, Modifiers, Source, Stroke},
    platform::{Instant, MAY_BE_A_MAC},
};

const SAME_MOMENT: Duration = Duration::from_millis(30);

/// Keyboards type these, like letters and digits, with no help from Option or Alt.
const PLAIN_MARKS: &str = ".,;/-=";

#[derive(Default)]
pub(super) struct Keyboard {
    /// By their places, for a key can come up under another name than it went down.
    modifiers: HashMap<KeyCode, Key>,
    /// Set if the last key event was that.
    shift_let_go: Option<Instant>,
}

impl Keyboard {
    pub fn read(&mut self, event: &KeyboardInput) -> Option<Input> {
        let is_shift_up = event.logical_key == Key::Shift && !event.state.is_pressed();
        let shift_let_go = std::mem::replace(&mut self.shift_let_go, is_shift_up.then(Instant::now));
        let code = event.key_code;
        let modifier = match (&event.logical_key, code) {
            _ if !event.state.is_pressed() => {
                return self.modifiers.remove(&code).is_none().then_some(Input::Up(Source::Key(code)));
            }
            (key @ (Key::Alt | Key::AltGraph | Key::Shift | Key::Control), _) => key.clone(),
            // With Shift held, some systems give Alt another name.
            (_, KeyCode::AltLeft) => Key::Alt,
            (Key::Super | Key::Meta, _) | (_, KeyCode::SuperLeft | KeyCode::SuperRight) => Key::Super,
            (Key::CapsLock | Key::NumLock, _) => return None,
            _ if self.is_held(Key::Super) => return None,
            _ => return Some(Input::Down(Source::Key(code), self.stroke(event, shift_let_go))),
        };
        self.modifiers.insert(code, modifier);
        None
    }

    fn is_held(&self, modifier: Key) -> bool {
        self.modifiers.values().any(|key| *key == modifier)
    }

    fn stroke(&self, event: &KeyboardInput, shift_let_go: Option<Instant>) -> Stroke {
        let key = &event.logical_key;
        let binding = Binding::of_key(key, event.key_code);
        // With Num Lock on, Windows reports Shift as let go just before a numpad key, and that key as an arrow.
        let is_shift_hidden = matches!(binding, Binding::Numpad(_))
            && !matches!(key, Key::Character(_))
            && shift_let_go.is_some_and(|at| at.elapsed() < SAME_MOMENT);
        let is_shortcut = !self.is_typed_by_modifiers(&binding);
        let modifiers = Modifiers {
            shift: self.is_held(Key::Shift) || is_shift_hidden,
            control: self.is_held(Key::Control) && is_shortcut,
            alt: self.is_held(Key::Alt) && is_shortcut,
        };
        Stroke { key: Some(key.clone()), is_repeat: event.repeat, modifiers, ..Stroke::of(binding) }
    }

    /// As `@` is on a German keyboard. Windows reports Ctrl along with AltGr, or Ctrl and Alt in its place,
    /// and a Mac reports Option as Alt.
    fn is_typed_by_modifiers(&self, binding: &Binding) -> bool {
        let &Binding::Typed(typed) = binding else { return false };
        let is_plain = typed.is_ascii_alphanumeric() || PLAIN_MARKS.contains(typed);
        let is_shifted = self.is_held(Key::Shift) && !MAY_BE_A_MAC;
        self.is_held(Key::AltGraph) || (self.is_held(Key::Alt) && !is_plain && !is_shifted)
    }
}
