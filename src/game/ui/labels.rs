//! Fills in the names of keys, from the live bindings and for the device in use.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::element::{Content, UiElement};
use crate::game::core::{
    controls::{Control, Device},
    settings::Settings,
};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Label {
    /// The text's first span becomes the control's key or button. With no button, a gamepad hides it.
    Key(Control),
    /// Hidden while a gamepad is in use.
    KeyboardOnly,
}

#[derive(SystemParam)]
pub(in crate::game) struct Labels<'w> {
    settings: Res<'w, Settings>,
    pub device: Res<'w, Device>,
}

impl Labels<'_> {
    /// The names of all that is bound to a control on the device in use.
    pub fn names(&self, control: Control) -> impl Iterator<Item = String> {
        let is_pad = *self.device == Device::Gamepad;
        self.settings
            .bindings
            .of(control)
            .iter()
            .filter(move |binding| {
                binding.is_pad() == is_pad && self.settings.bindings.control(binding) == Some(control)
            })
            .map(ToString::to_string)
    }

    pub fn name(&self, control: Control) -> String {
        self.names(control).next().unwrap_or_default()
    }

    pub fn moving(&self) -> String {
        match *self.device {
            Device::Gamepad => "Stick".into(),
            Device::Mouse => "Click".into(),
            Device::Keyboard => {
                [Control::West, Control::North, Control::South, Control::East].map(|way| self.name(way)).concat()
            }
        }
    }

    pub(super) fn resolve(&self, mut element: UiElement) -> Option<UiElement> {
        let is_pad = *self.device == Device::Gamepad;
        match (element.label, &mut element.content) {
            (Some(Label::KeyboardOnly), _) if is_pad => return None,
            (Some(Label::Key(control)), Content::Text { spans, .. }) => {
                spans.first_mut()?.0 = self.names(control).next().or((!is_pad).then(String::new))? + "  ";
            }
            _ => {}
        }
        element.children = element.children.into_iter().filter_map(|child| self.resolve(child)).collect();
        Some(element)
    }
}
