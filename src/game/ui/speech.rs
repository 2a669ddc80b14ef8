//! What a screen reader is given: through AccessKit on a desktop, and in a page through its document. It is made
//! from the elements that are drawn, so no screen can be left out. All that is new in a frame is one announcement.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::element::{Content, OnClick, Part, UiElement};
use crate::{game::core::frame::Phase, platform, presentation::closed};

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
    /// Each is announced if the frame before did not have it.
    news: Vec<String>,
    old_news: Vec<String>,
    announcement: String,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .init_resource::<InputFocus>()
        .init_resource::<AccessibilityRequested>()
        .add_systems(First, |asked: Res<AccessibilityRequested>, mut speech: ResMut<Speech>| {
            // A page cannot know whether it is being read.
            speech.is_wanted = asked.get() || platform::IS_IN_A_PAGE
        })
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
    /// Words for what is only drawn. They are announced as they change.
    pub fn say(&mut self, words: String) {
        self.news.extend(Some(words).filter(|words| self.is_wanted && !words.is_empty()));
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
        let (words, has_focus) = (element.words(), element.part == Some(Part::Selected));
        self.utterances.extend((!words.is_empty()).then_some(Utterance { role, words, has_focus }));
    }

    /// Whether there is a new one.
    fn announce(&mut self) -> bool {
        let news = std::mem::take(&mut self.news);
        let fresh =
            Vec::from_iter(news.iter().filter(|words| !self.old_news.contains(words)).map(|words| words.trim()));
        let fresh = Vec::from_iter(fresh.into_iter().map(closed)).join(" ");
        self.old_news = news;
        if !fresh.is_empty() {
            // A reader passes over a text that has not changed.
            self.announcement = if fresh == self.announcement { fresh + "\u{a0}" } else { fresh };
            return true;
        }
        false
    }
}

/// The same in a page, which also reads out the choice that has the focus.
fn publish_in_page(mut speech: ResMut<Speech>, mut given: Local<Vec<Utterance>>) {
    let (is_fresh, utterances) = (speech.announce(), std::mem::take(&mut speech.utterances));
    let focus = |all: &[Utterance]| all.iter().rfind(|it| it.has_focus).map(|it| it.words.clone());
    if is_fresh || utterances != *given {
        let moved = focus(&utterances).filter(|now| Some(now) != focus(&given).as_ref());
        let news = Vec::from_iter(is_fresh.then(|| speech.announcement.clone()).into_iter().chain(moved));
        platform::speak(&news.join(" "), utterances.iter().map(|it| it.words.clone()).collect());
        *given = utterances;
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
    // A reader is told that the focus has moved only if it is on another entity.
    let focused = |all: &mut dyn Iterator<Item = &Utterance>| {
        all.enumerate().filter(|(_, it)| it.has_focus).last().map(|(place, it)| (place, it.words.clone()))
    };
    let (was, is) = (focused(&mut given.iter().skip(1).map(|(_, it)| it)), focused(&mut speech.utterances.iter()));
    speech.news.extend(was.zip(is).filter(|(was, is)| was.0 == is.0 && was.1 != is.1).map(|(_, is)| is.1));
    speech.announce();
    // First, so that it keeps its entity.
    let news = Utterance { role: Role::Status, words: speech.announcement.clone(), has_focus: false };
    speech.utterances.insert(0, news);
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
    if *role == Role::Status {
        node.set_live(Live::Polite);
    }
    node.into()
}
