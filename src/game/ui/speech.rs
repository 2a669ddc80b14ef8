//! What a screen reader is given, through AccessKit. It is made from the elements that are drawn, so no
//! screen can be left out.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::element::{Content, OnClick, Part, UiElement};
use crate::game::core::frame::Phase;

#[derive(Clone, PartialEq)]
struct Utterance {
    role: Role,
    words: String,
    has_focus: bool,
}

/// This frame's, from the lowest layer up.
#[derive(Resource, Default)]
pub(in crate::game) struct Speech {
    is_wanted: bool,
    utterances: Vec<Utterance>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .init_resource::<InputFocus>()
        .init_resource::<AccessibilityRequested>()
        .add_systems(First, |asked: Res<AccessibilityRequested>, mut speech: ResMut<Speech>| {
            speech.is_wanted = asked.get()
        })
        .add_systems(Update, publish.after(Phase::Show));
}

/// Whether a screen reader has asked for the tree.
pub(in crate::game) fn is_listened_to(speech: Res<Speech>) -> bool {
    speech.is_wanted
}

/// For a picture. Bevy would give each a node with no name.
pub(super) fn unspoken() -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Image);
    node.set_hidden();
    node.into()
}

impl Speech {
    /// Words for what is only drawn. They have the focus, unless a choice takes it.
    pub fn describe(&mut self, words: String) {
        self.utterances.push(Utterance { role: Role::Region, words, has_focus: true });
    }

    pub(super) fn note(&mut self, element: &UiElement) {
        let role = match (element.part, element.on_click.filter(|click| *click != OnClick::Nothing), &element.content) {
            _ if !self.is_wanted => return,
            (Some(Part::News), ..) => Role::Status,
            // News inside a button must be a node of its own to be read out.
            _ if element.children.iter().any(|child| child.part == Some(Part::News)) => {
                return element.children.iter().for_each(|child| self.note(child));
            }
            (_, Some(OnClick::Tab(_)), _) => Role::Tab,
            (_, Some(OnClick::Choice(_) | OnClick::TurnTo(_)), _) => Role::MenuItem,
            (_, Some(_), _) => Role::Button,
            (.., Content::Text { .. }) => Role::Label,
            _ => return element.children.iter().for_each(|child| self.note(child)),
        };
        let (words, has_focus) = (element.words(), element.part == Some(Part::Selected));
        self.utterances.extend((!words.is_empty()).then_some(Utterance { role, words, has_focus }));
    }
}

/// Keeps an entity for each place in the list, as children of one root so that their order holds.
fn publish(
    mut speech: ResMut<Speech>,
    mut focus: ResMut<InputFocus>,
    mut given: Local<Vec<(Entity, Utterance)>>,
    mut root: Local<Option<Entity>>,
    mut commands: Commands,
) {
    if !speech.is_wanted {
        return;
    }
    let root = *root.get_or_insert_with(|| commands.spawn(AccessibilityNode(accesskit::Node::new(Role::Pane))).id());
    let kept = given.len().min(speech.utterances.len());
    given.drain(kept..).for_each(|(entity, _)| commands.entity(entity).despawn());
    for (place, utterance) in speech.utterances.drain(..).enumerate() {
        match given.get_mut(place) {
            Some((_, old)) if *old == utterance => {}
            Some((entity, old)) => {
                commands.entity(*entity).insert(node_of(&utterance));
                *old = utterance;
            }
            None => given.push((commands.spawn((node_of(&utterance), ChildOf(root))).id(), utterance)),
        }
    }
    let focused = given.iter().rfind(|(_, utterance)| utterance.has_focus).map_or(root, |(entity, _)| *entity);
    if focus.get() != Some(focused) {
        focus.set(focused, FocusCause::Navigated);
    }
}

fn node_of(Utterance { role, words, .. }: &Utterance) -> AccessibilityNode {
    let mut node = accesskit::Node::new(*role);
    if *role == Role::Label {
        node.set_value(&**words)
    } else {
        node.set_label(&**words)
    }
    if matches!(role, Role::Status | Role::Region) {
        node.set_live(Live::Polite);
    }
    node.into()
}
