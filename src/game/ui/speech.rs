//! What a screen reader is given: through AccessKit on a desktop, and in a page through its document. It is made
//! from the elements that are drawn, so no screen can be left out. All that is new in a frame is one message.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::element::{Content, OnClick, Part, UiElement};
use crate::{
    game::core::{
        controls::{HandleInput, Press},
        frame::Phase,
        menus::menu::AnswerDialog,
    },
    platform,
    presentation::closed,
};

#[derive(Clone, PartialEq)]
struct Utterance {
    role: Role,
    words: String,
    is_selected: bool,
}

/// This frame's, from the lowest layer up.
#[derive(Resource, Default)]
pub(in crate::game) struct Speech {
    is_wanted: bool,
    utterances: Vec<Utterance>,
    /// Each is announced if the frame before did not have it.
    news: Vec<String>,
    old_news: Vec<String>,
    /// With its place among the last frame's utterances.
    selected: Option<(usize, Utterance)>,
    /// Whether a key has come in this frame, and whether nothing has been said since one.
    is_key_new: bool,
    owes_an_answer: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .init_resource::<InputFocus>()
        .init_resource::<AccessibilityRequested>()
        .add_systems(First, |asked: Res<AccessibilityRequested>, mut speech: ResMut<Speech>| {
            // A page cannot know whether it is being read.
            speech.is_wanted = asked.get() || platform::IS_IN_A_PAGE
        })
        .add_systems(HandleInput, note_key.run_if(is_listened_to))
        .add_systems(AnswerDialog, note_key.run_if(is_listened_to))
        .add_systems(
            Update,
            (publish.run_if(|| !platform::IS_IN_A_PAGE), publish_in_page.run_if(|| platform::IS_IN_A_PAGE))
                .after(Phase::Show),
        );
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
    /// Whether a screen reader is known to be there.
    pub fn is_read(&self) -> bool {
        self.is_wanted && !platform::IS_IN_A_PAGE
    }

    /// Words for what is only drawn. They are announced as they change.
    pub fn say(&mut self, words: String) {
        if self.is_wanted && !words.is_empty() && !self.news.contains(&words) {
            self.news.push(words);
        }
    }

    /// The same, and if it `is_fresh` announced though it has not changed.
    pub fn say_anew(&mut self, words: String, is_fresh: bool) {
        self.old_news.retain(|old| !is_fresh || *old != words);
        self.say(words);
    }

    /// `is_told` if something round it has been announced.
    pub fn note(&mut self, element: &UiElement, is_told: bool) {
        let is_news = element.part == Some(Part::News) && !is_told;
        if !self.is_wanted {
            return;
        } else if is_news {
            self.say(element.words());
        }
        let role = match (element.on_click.filter(|click| *click != OnClick::Nothing), &element.content) {
            (Some(OnClick::Tab(_)), _) => Role::Tab,
            (Some(OnClick::Choice(_) | OnClick::TurnTo(_)), _) => Role::MenuItem,
            (Some(_), _) => Role::Button,
            (_, Content::Text { .. }) => Role::Label,
            _ => return element.children.iter().for_each(|child| self.note(child, is_told || is_news)),
        };
        let (words, is_selected) = (element.words(), element.part == Some(Part::Selected));
        self.utterances.extend((!words.is_empty()).then_some(Utterance { role, words, is_selected }));
    }

    /// All that is new in this frame, and then the selected choice if that is new too.
    fn take_message(&mut self) -> Option<Utterance> {
        let news = std::mem::take(&mut self.news);
        let fresh = news.iter().filter(|words| !self.old_news.contains(words));
        let mut parts = Vec::from_iter(fresh.map(|words| closed(words.trim())));
        self.old_news = news;
        let selected = self.utterances.iter().cloned().enumerate().rfind(|(_, it)| it.is_selected);
        let has_moved = std::mem::replace(&mut self.selected, selected.clone()) != selected;
        // A key that has done nothing must not sound like a game that has hung.
        let is_due = (std::mem::take(&mut self.is_key_new) && parts.is_empty()) || has_moved;
        let choice = selected.map(|(_, choice)| choice).filter(|_| is_due);
        parts.extend(choice.iter().map(|choice| choice.words.clone()));
        let (role, is_selected) = (choice.as_ref().map_or(Role::Label, |choice| choice.role), choice.is_some());
        (!parts.is_empty()).then(|| Utterance { role, words: parts.join(" "), is_selected })
    }
}

fn note_key(press: Press, mut speech: ResMut<Speech>) {
    if press.control().is_some() || press.letter().is_some() {
        (speech.is_key_new, speech.owes_an_answer) = (true, true);
    }
}

fn publish_in_page(mut speech: ResMut<Speech>, mut given: Local<Vec<Utterance>>) {
    let (message, utterances) = (speech.take_message(), std::mem::take(&mut speech.utterances));
    if message.is_some() || utterances != *given {
        let news = message.map(|message| message.words).unwrap_or_default();
        platform::speak(&news, utterances.iter().map(|it| it.words.clone()).collect());
        *given = utterances;
    }
}

/// Keeps an entity for each place in the list, as children of one root so that their order holds.
///
/// The answer to a key is a new node that takes the focus, which every reader speaks at once. Sent as an announcement, it
/// would be cut off by a move of the focus, and Orca 43 would not speak it at all. What follows it must wait its turn, and
/// so is announced.
fn publish(
    mut speech: ResMut<Speech>,
    mut focus: ResMut<InputFocus>,
    mut given: Local<Vec<(Entity, Utterance)>>,
    (mut root, mut answer): (Local<Option<Entity>>, Local<Option<Entity>>),
    mut commands: Commands,
) {
    if !speech.is_wanted {
        return;
    }
    let root = *root.get_or_insert_with(|| commands.spawn(AccessibilityNode(accesskit::Node::new(Role::Pane))).id());
    let last = given.first().map_or("", |(_, status)| &status.words);
    let words = match speech.take_message() {
        Some(message) if std::mem::take(&mut speech.owes_an_answer) || message.is_selected || answer.is_none() => {
            let node = commands.spawn(node_of(&message)).id();
            answer.replace(node).into_iter().for_each(|old| commands.entity(old).despawn());
            focus.set(node, FocusCause::Navigated);
            String::new()
        }
        // A reader passes over a text that has not changed.
        Some(message) if message.words == last => message.words + "\u{a0}",
        Some(message) => message.words,
        None => last.into(),
    };
    // First, so that it keeps its entity.
    speech.utterances.insert(0, Utterance { role: Role::Status, words, is_selected: false });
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
}

fn node_of(Utterance { role, words, .. }: &Utterance) -> AccessibilityNode {
    let mut node = accesskit::Node::new(*role);
    if *role == Role::Label {
        node.set_value(&**words)
    } else {
        node.set_label(&**words)
    }
    if *role == Role::Status {
        node.set_live(Live::Polite);
    }
    node.into()
}
