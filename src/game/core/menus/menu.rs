//! Lists of choices: the current screen's, and the dialog that may lie over it.

use bevy::{ecs::schedule::ScheduleLabel, input::keyboard::Key, prelude::*};
use leafwing_input_manager::prelude::InputMap;

use super::action::UiAction;
use crate::{
    content::{Diagnostics, Severity},
    game::core::{
        controls::{Binding, Bindings, Control, Press},
        frame::Phase,
    },
};

const LISTING_COLUMNS: usize = 92;
/// How many choices PgUp and PgDn pass.
const LEAP: usize = 10;

#[derive(Clone)]
pub struct MenuEntry {
    pub hotkey: Option<char>,
    pub label: String,
    /// What a screen reader says instead, where the label has a sign in it.
    pub spoken: String,
    pub detail: String,
    pub tile: Option<usize>,
    /// A heading over it, and over those after it that have the same.
    pub section: &'static str,
    /// Whether it is spent, or still to be met.
    pub is_faded: bool,
    /// What it stands for, as the screen that made it counts.
    pub subject: usize,
    pub action: UiAction,
}

impl MenuEntry {
    pub fn new(hotkey: impl Into<Option<char>>, label: impl Into<String>, action: UiAction) -> Self {
        let (spoken, detail, tile, section, is_faded, subject) = default();
        Self { hotkey: hotkey.into(), label: label.into(), spoken, detail, tile, section, is_faded, subject, action }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// A screen with choices inserts this on entry.
#[derive(Resource, Default)]
pub struct MenuList {
    pub choices: Vec<MenuEntry>,
    pub selected: usize,
    /// Apart from the selection, because a long list scrolls with that.
    pub hovered: Option<usize>,
    /// What Escape does.
    pub back: Option<UiAction>,
    /// Whether its choices lie side by side.
    pub is_cards: bool,
}

impl MenuList {
    pub fn new(choices: impl IntoIterator<Item = MenuEntry>, back: impl Into<Option<UiAction>>) -> Self {
        Self { choices: choices.into_iter().collect(), selected: 0, hovered: None, back: back.into(), is_cards: false }
    }

    /// New choices, with the player's place among them kept.
    pub fn relist(&mut self, choices: impl IntoIterator<Item = MenuEntry>, back: impl Into<Option<UiAction>>) {
        *self = Self { selected: self.selected, hovered: self.hovered, ..Self::new(choices, back) };
        self.selected = self.selected.min(self.choices.len().saturating_sub(1));
    }

    /// Gives other hotkeys in place of those that the player may still be pressing, or that are `taken`.
    pub fn shun_keys(&mut self, map: &InputMap<Control>, is_risky: impl Fn(Control) -> bool, taken: &[char]) {
        let is_safe = |key: char| !taken.contains(&key) && !map.users(&Binding::Typed(key)).any(&is_risky);
        for index in 0..self.choices.len() {
            let is_free = |&key: &char| is_safe(key) && self.choices.iter().all(|other| other.hotkey != Some(key));
            let choice = &self.choices[index];
            if choice.hotkey.is_some_and(|key| !is_safe(key) && !matches!(choice.action, UiAction::Nothing)) {
                let own = choice.label.to_lowercase();
                self.choices[index].hotkey =
                    own.chars().filter(char::is_ascii_lowercase).chain('a'..='z').find(is_free);
            }
        }
    }

    /// The choice under the mouse, and else the selected one.
    pub fn pointed(&self) -> Option<&MenuEntry> {
        self.choices.get(self.hovered.unwrap_or(self.selected))
    }

    pub fn respond(&mut self, press: &Press) -> Option<UiAction> {
        let count = self.choices.len().max(1);
        let by_hotkey =
            press.letter().and_then(|letter| self.choices.iter().position(|choice| choice.hotkey == Some(letter)));
        let chosen = match (press.choice.or(by_hotkey), press.control()) {
            (Some(index), _) => index,
            (None, Some(Control::Confirm)) => self.hovered.unwrap_or(self.selected),
            (None, Some(Control::Back)) => return self.back.clone().filter(|_| !press.is_repeat),
            (None, control) => {
                self.hovered = None;
                self.selected = match control {
                    _ if let Some(choice) = press.turned_to => choice.min(count - 1),
                    _ if press.key == Some(Key::PageUp) => self.selected.saturating_sub(LEAP),
                    _ if press.key == Some(Key::PageDown) => (self.selected + LEAP).min(count - 1),
                    Some(Control::North) => (self.selected + count - 1) % count,
                    Some(Control::South) => (self.selected + 1) % count,
                    Some(Control::West) if self.is_cards => (self.selected + count - 1) % count,
                    Some(Control::East) if self.is_cards => (self.selected + 1) % count,
                    _ => self.selected.saturating_add_signed(-press.scrolled()).min(count - 1),
                };
                return None;
            }
        };
        self.selected = chosen.min(count - 1);
        // A key that is still held from the screen before must not choose.
        self.choices.get(chosen).filter(|_| !press.is_repeat).map(|choice| choice.action.clone())
    }
}

/// A pop-up. It takes all input, and with no choices any key dismisses it.
#[derive(Resource)]
pub struct Dialog {
    pub title: String,
    pub text: String,
    /// Shown in fixed width under the text.
    pub listing: String,
    pub menu: MenuList,
    /// A button beside the way out, for something that is no answer.
    pub aside: Option<MenuEntry>,
    /// What is being typed, and how many letters it may have.
    pub field: Option<(String, usize)>,
    /// Whether it may come up while the player is pressing keys that play.
    is_unbidden: bool,
}

/// What was in the field of the last dialog that had one.
#[derive(Resource)]
pub struct Typed(pub String);

impl Dialog {
    /// What a gamepad or a click gives for the aside.
    pub const ASIDE: Control = Control::Use;

    pub fn notice(title: &str, text: impl ToString) -> Self {
        Self {
            title: title.into(),
            text: text.to_string(),
            listing: String::new(),
            menu: MenuList::default(),
            aside: None,
            field: None,
            is_unbidden: false,
        }
    }

    /// For a pack with errors.
    pub fn of_faults(faults: &Diagnostics) -> Self {
        let first_two: Vec<_> = faults.iter().take(2).map(ToString::to_string).collect();
        let count = t!("menu-has-inkdelve-check", errors = m!("count-error", n = faults.count(Severity::Error)));
        Self {
            listing: textwrap::fill(&first_two.join("\n\n"), LISTING_COLUMNS),
            ..Self::notice(t!("menu-pack-cannot-be"), count)
        }
    }

    /// For what cannot be taken back.
    pub fn confirm(title: &str, text: impl ToString, yes: &str, action: UiAction) -> Self {
        let choices = [MenuEntry::new('t', t!("ui-think-again"), UiAction::Nothing), MenuEntry::new('a', yes, action)];
        Self::question(title, text, choices).unbidden()
    }

    /// With its choices side by side, where there is room.
    pub fn in_cards(mut self) -> Self {
        self.menu.is_cards = true;
        self
    }

    /// Letters go into the field, so its choices need no hotkeys.
    pub fn with_field(self, text: String, longest: usize) -> Self {
        Self { field: Some((text, longest)), ..self }
    }

    pub fn with_aside(self, aside: Option<MenuEntry>) -> Self {
        Self { aside, ..self }
    }

    /// With the choice that is selected at first.
    pub fn at(mut self, choice: usize) -> Self {
        self.menu.selected = choice.min(self.menu.choices.len().saturating_sub(1));
        self
    }

    /// No key that plays answers it, whatever the bindings.
    pub fn unbidden(self) -> Self {
        Self { is_unbidden: true, ..self }
    }

    /// The first choice should be the safe one: Enter takes it.
    pub fn question(title: &str, text: impl ToString, choices: impl IntoIterator<Item = MenuEntry>) -> Self {
        Self { menu: MenuList::new(choices, UiAction::Nothing), ..Self::notice(title, text) }
    }
}

/// Runs in place of [`HandleInput`] while a dialog is open.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AnswerDialog;

pub fn plugin(app: &mut App) {
    app.init_resource::<MenuList>()
        .add_systems(AnswerDialog, ((|| None).pipe(shun_playing_keys), answer_dialog).chain())
        .add_systems(Update, (|| None).pipe(shun_playing_keys).in_set(Phase::Frame).run_if(resource_exists::<Dialog>));
}

/// Also the key that has just raised the question, for it may be pressed twice.
pub fn shun_playing_keys(
    In(raiser): In<Option<char>>,
    dialog: Option<ResMut<Dialog>>,
    map: Single<&InputMap<Control>>,
) {
    if let Some(mut dialog) = dialog.filter(|dialog| dialog.is_unbidden) {
        dialog.menu.shun_keys(&map, Control::plays, raiser.as_slice());
    }
}

/// For a screen or menu whose keys are those of its list, and no others.
pub fn answer_list(press: Press, mut menu: ResMut<MenuList>, mut commands: Commands) {
    let only_selects = menu.is_cards && press.is_first_tap && press.choice.is_some();
    if let Some(action) = menu.respond(&press).filter(|_| !only_selects) {
        commands.queue(action);
    }
}

fn answer_dialog(press: Press, mut dialog: ResMut<Dialog>, mut commands: Commands) {
    if let Some((text, longest)) = &mut dialog.field {
        let letters = match &press.key {
            Some(Key::Character(letters)) => Some(&**letters),
            Some(Key::Space) => Some(" "),
            Some(Key::Backspace) => {
                text.pop();
                Some("")
            }
            _ => None,
        };
        let room = longest.saturating_sub(text.chars().count());
        text.extend(letters.unwrap_or_default().chars().filter(|letter| !letter.is_control()).take(room));
        commands.insert_resource(Typed(text.clone()));
        if letters.is_some() {
            return;
        }
    }
    // An offer with one choice is still a pop-up: any other key dismisses it.
    let any_key_dismisses = dialog.menu.choices.len() <= 1 && !press.is_repeat && press.scrolled() == 0;
    if let Some(choice) = press.choice.filter(|_| press.is_first_tap)
        && dialog.menu.choices.get(choice).is_some_and(|choice| !matches!(choice.action, UiAction::Nothing))
    {
        (dialog.menu.selected, dialog.menu.hovered) = (choice, None);
        return;
    }
    let is_confirm = press.actions.just_pressed(&Control::Confirm) && press.key.is_some();
    let is_asked_for = |aside: &MenuEntry| match press.letter() {
        Some(letter) => aside.hotkey == Some(letter),
        None => press.actions.just_pressed(&Dialog::ASIDE),
    };
    let aside = dialog.aside.clone().filter(is_asked_for).map(|aside| aside.action);
    let answer = aside.or_else(|| dialog.menu.respond(&press).filter(|_| !(any_key_dismisses && is_confirm)));
    if let Some(action) = answer.or(any_key_dismisses.then_some(UiAction::Nothing)) {
        commands.remove_resource::<Dialog>();
        commands.queue(action);
    }
}
