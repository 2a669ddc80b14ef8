//! Fills in what a screen leaves open: the names of keys for the device in use, ink on parchment, and the
//! light on a button under the mouse.

use bevy::{ecs::system::SystemParam, prelude::*};
use leafwing_input_manager::prelude::InputMap;

use super::{
    element::{Content, OnClick, UiElement},
    theme,
};
use crate::game::core::controls::{Binding, Bindings, Control, Device};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Label {
    /// Its first span becomes the control's key or button. With no button, a gamepad hides it.
    Key(Control),
    /// Hidden while a gamepad or a finger is in use.
    KeyboardOnly,
}

/// The button under the mouse.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct Hovered(pub Option<OnClick>);

#[derive(SystemParam)]
pub(in crate::game) struct Labels<'w, 's> {
    map: Single<'w, 's, &'static InputMap<Control>>,
    pub device: Res<'w, Device>,
    hovered: Res<'w, Hovered>,
}

impl Labels<'_, '_> {
    /// The names of all that is bound to a control on the device in use.
    pub fn names(&self, control: Control) -> impl Iterator<Item = String> {
        let (is_pad, has_keys) = (*self.device == Device::Gamepad, *self.device != Device::Touch);
        // What the mouse always does goes without saying.
        let is_named = move |binding: &&Binding| {
            has_keys && binding.is_pad() == is_pad && (is_pad || binding.is_key() || !control.is_fixed())
        };
        let own = self.map.of(control).filter(move |binding| self.map.control(binding) == Some(control));
        own.filter(is_named).map(ToString::to_string)
    }

    pub fn name(&self, control: Control) -> String {
        self.names(control).next().unwrap_or_default()
    }

    pub(super) fn resolve(&self, mut element: UiElement, is_on_parchment: bool) -> Option<UiElement> {
        let is_pad = *self.device == Device::Gamepad;
        match element.label {
            Some(Label::KeyboardOnly) if is_pad || *self.device == Device::Touch => return None,
            Some(Label::Key(control)) => {
                *first_span(&mut element)? = self.names(control).next().or((!is_pad).then(String::new))?
            }
            _ => {}
        }
        if element.background == theme::RAISED && element.on_click.is_some() && element.on_click == self.hovered.0 {
            element.background = theme::LINE;
        }
        let is_on_parchment = is_on_parchment || element.is_parchment;
        if is_on_parchment {
            element.background = theme::on_parchment(element.background);
            if let Content::Text { spans, .. } = &mut element.content {
                spans.iter_mut().for_each(|(_, colour)| *colour = theme::on_parchment(*colour));
            }
        }
        element.children =
            element.children.into_iter().filter_map(|child| self.resolve(child, is_on_parchment)).collect();
        Some(element)
    }
}

fn first_span(element: &mut UiElement) -> Option<&mut String> {
    match &mut element.content {
        Content::Text { spans, .. } => spans.first_mut().map(|(text, _)| text),
        _ => element.children.iter_mut().find_map(first_span),
    }
}
