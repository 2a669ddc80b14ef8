//! Lists of choices: the current screen's, and the dialog that may lie over it.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{
    Phase,
    deeds::Deed,
    input::{Control, HandleInput, Pointer, Press},
    states::Screen,
    ui::{self, OnClick},
};

#[derive(Clone)]
pub(super) struct Choice {
    pub hotkey: Option<char>,
    pub label: String,
    pub detail: String,
    pub tile: Option<usize>,
    pub deed: Deed,
}

impl Choice {
    pub fn new(hotkey: impl Into<Option<char>>, label: impl Into<String>, deed: Deed) -> Self {
        Self { hotkey: hotkey.into(), label: label.into(), detail: String::new(), tile: None, deed }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// A screen with choices inserts this on entry.
#[derive(Resource, Default)]
pub(super) struct Menu {
    pub choices: Vec<Choice>,
    pub selected: usize,
    /// Apart from the selection, because a long list scrolls with that.
    pub hovered: Option<usize>,
    /// What Escape does.
    pub back: Option<Deed>,
}

impl Menu {
    pub fn new(choices: impl IntoIterator<Item = Choice>, back: impl Into<Option<Deed>>) -> Self {
        Self { choices: choices.into_iter().collect(), selected: 0, hovered: None, back: back.into() }
    }

    /// New choices, with the player's place among them kept.
    pub fn relist(&mut self, choices: impl IntoIterator<Item = Choice>, back: impl Into<Option<Deed>>) {
        *self = Self { selected: self.selected, hovered: self.hovered, ..Self::new(choices, back) };
    }

    pub fn respond(&mut self, press: &Press) -> Option<Deed> {
        let count = self.choices.len().max(1);
        let by_hotkey =
            press.letter().and_then(|letter| self.choices.iter().position(|choice| choice.hotkey == Some(letter)));
        let chosen = match (press.choice.or(by_hotkey), press.control) {
            (Some(index), _) => index,
            (None, Some(Control::Confirm)) => self.selected,
            (None, Some(Control::Back)) => return self.back.clone().filter(|_| !press.is_repeat),
            (None, control) => {
                self.selected = match control {
                    Some(Control::North) => (self.selected + count - 1) % count,
                    Some(Control::South) => (self.selected + 1) % count,
                    _ => self.selected.saturating_add_signed(-press.scrolled as isize).min(count - 1),
                };
                return None;
            }
        };
        self.selected = chosen.min(count - 1);
        // A key that is still held from the screen before must not choose.
        self.choices.get(chosen).filter(|_| !press.is_repeat).map(|choice| choice.deed.clone())
    }
}

/// A pop-up. It takes all input, and with no choices any key dismisses it.
#[derive(Resource)]
pub(super) struct Dialog {
    pub title: String,
    pub text: String,
    /// Shown in fixed width under the text.
    pub listing: String,
    pub menu: Menu,
}

impl Dialog {
    pub fn notice(title: &str, text: impl ToString) -> Self {
        Self { title: title.into(), text: text.to_string(), listing: String::new(), menu: Menu::default() }
    }

    /// The first choice should be the safe one: Enter takes it.
    pub fn question(title: &str, text: impl ToString, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { menu: Menu::new(choices, Deed::Nothing), ..Self::notice(title, text) }
    }
}

/// Runs in place of [`HandleInput`] while a dialog is open.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct AnswerDialog;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_systems(AnswerDialog, answer_dialog)
        .add_systems(HandleInput, answer_menu.run_if(has_plain_menu))
        .add_systems(
            Update,
            point.pipe(note_hovered).after(Phase::Input).before(Phase::Describe).run_if(resource_changed::<Pointer>),
        );
}

fn point(world: &mut World) -> Option<OnClick> {
    let at = world.resource::<Pointer>().0?;
    world.run_system_cached_with(ui::button_at, at).ok().flatten()
}

fn note_hovered(In(pointed): In<Option<OnClick>>, mut menu: ResMut<Menu>, mut dialog: Option<ResMut<Dialog>>) {
    let menu = dialog.as_mut().map_or(&mut *menu, |dialog| &mut dialog.menu);
    menu.hovered = if let Some(OnClick::Choice(index)) = pointed { Some(index) } else { None };
}

fn has_plain_menu(screen: Res<State<Screen>>) -> bool {
    matches!(
        screen.get(),
        Screen::MainMenu
            | Screen::Packs
            | Screen::History
            | Screen::Codex
            | Screen::CodexInRun
            | Screen::Pause
            | Screen::End
    )
}

fn answer_menu(press: Res<Press>, mut menu: ResMut<Menu>, mut commands: Commands) {
    if let Some(deed) = menu.respond(&press) {
        commands.queue(deed);
    }
}

fn answer_dialog(press: Res<Press>, mut dialog: ResMut<Dialog>, mut commands: Commands) {
    // An offer with one choice is still a pop-up: any other key dismisses it.
    let any_key_dismisses = dialog.menu.choices.len() <= 1 && !press.is_repeat && press.scrolled == 0;
    let is_confirm = press.control == Some(Control::Confirm) && press.key.is_some();
    let answer = dialog.menu.respond(&press).filter(|_| !(any_key_dismisses && is_confirm));
    if let Some(deed) = answer.or(any_key_dismisses.then_some(Deed::Nothing)) {
        commands.remove_resource::<Dialog>();
        commands.queue(deed);
    }
}
