//! The settings screen.

use bevy::prelude::*;

use crate::content::Tileset;
use crate::game::{
    Folders, Phase,
    deeds::Deed,
    input::{Binding, Bindings, Capturing, Control, HandleInput, Press},
    menu::{Choice, Dialog, Menu},
    settings::{ANIMATION_SPEEDS, Settings, SettingsFile, TEXT_SIZES, VOLUMES, ZOOMS},
    states::Screen,
    ui::{Canvas, Layer, Ui, column, row, text, theme, widgets},
};

/// A change to the settings.
#[derive(Clone)]
pub(in crate::game) enum Change {
    /// One step, going round at the ends.
    Zoom(i32),
    TextSize(i32),
    Tileset(i32),
    Volume(i32),
    Ambience(i32),
    Animation(i32),
    Shake,
    Flashes,
    Fullscreen,
    ArrowPairs,
    Hints,
    AskForKey(Control),
    Bind(Control, Binding),
    ResetKeys,
}

impl Change {
    /// The same change in the other direction, if it has one.
    fn reversed(&self) -> Option<Self> {
        Some(match *self {
            Self::Zoom(step) => Self::Zoom(-step),
            Self::TextSize(step) => Self::TextSize(-step),
            Self::Tileset(step) => Self::Tileset(-step),
            Self::Volume(step) => Self::Volume(-step),
            Self::Ambience(step) => Self::Ambience(-step),
            Self::Animation(step) => Self::Animation(-step),
            _ => return None,
        })
    }

    pub fn make(self, world: &mut World) {
        let round = |value: i32, range: std::ops::RangeInclusive<i32>| match value {
            _ if value > *range.end() => *range.start(),
            _ if value < *range.start() => *range.end(),
            _ => value,
        };
        let tilesets = [vec![String::new()], Tileset::alternatives(&world.resource::<Folders>().library)].concat();
        let mut settings = world.resource_mut::<Settings>();
        match self {
            Self::Zoom(step) => settings.zoom = round(settings.zoom + step, ZOOMS),
            Self::TextSize(step) => settings.text_size = round(settings.text_size + 10 * step, TEXT_SIZES),
            Self::Tileset(step) => {
                let current = tilesets.iter().position(|name| *name == settings.tileset).unwrap_or(0) as i32;
                settings.tileset = tilesets[round(current + step, 0..=tilesets.len() as i32 - 1) as usize].clone();
            }
            Self::Volume(step) => settings.volume = round(settings.volume + 10 * step, VOLUMES),
            Self::Ambience(step) => settings.ambience = round(settings.ambience + 10 * step, VOLUMES),
            Self::Animation(step) => settings.animation = round(settings.animation + 50 * step, ANIMATION_SPEEDS),
            Self::Shake => settings.shake ^= true,
            Self::Flashes => settings.flashes ^= true,
            Self::Fullscreen => settings.fullscreen ^= true,
            Self::ArrowPairs => settings.arrow_pairs ^= true,
            Self::Hints => settings.hints ^= true,
            Self::Bind(control, binding) => settings.bindings.rebind(control, binding),
            Self::ResetKeys => settings.bindings = Bindings::default(),
            Self::AskForKey(control) => world.insert_resource(Capturing(control)),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Options, Screen::OptionsInRun] {
        app.add_systems(OnEnter(screen), (|mut menu: ResMut<Menu>| menu.selected = 0, list_choices).chain())
            .add_systems(OnExit(screen), |mut commands: Commands| commands.remove_resource::<Capturing>())
            .add_systems(HandleInput, answer.run_if(in_state(screen)))
            .add_systems(Update, (list_choices, describe).chain().in_set(Phase::Describe).run_if(in_state(screen)));
    }
}

fn list_choices(settings: Res<Settings>, canvas: Res<Canvas>, screen: Res<State<Screen>>, mut menu: ResMut<Menu>) {
    let choice = |label: &str, value: String, change| Choice::new(None, label, Deed::Change(change)).detail(value);
    let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
    let limit = if canvas.limits_text { " (the window limits it)" } else { "" };
    let percent = |value: i32| if value == 0 { "off".into() } else { format!("{value}%") };
    let general = [
        choice("Zoom", format!("{:+}", settings.zoom), Change::Zoom(1)),
        choice("Text size", format!("{}%{limit}", settings.text_size), Change::TextSize(1)),
        choice("Fullscreen", switch(settings.fullscreen), Change::Fullscreen),
        choice(
            "Tiles",
            if settings.tileset.is_empty() { "pictures".into() } else { settings.tileset.replace('-', " ") },
            Change::Tileset(1),
        ),
        choice("Volume", percent(settings.volume), Change::Volume(1)),
        choice("Ambience", percent(settings.ambience), Change::Ambience(1)),
        choice("Animation speed", percent(settings.animation), Change::Animation(1)),
        choice("Screen shake", switch(settings.shake), Change::Shake),
        choice("Flashes", switch(settings.flashes), Change::Flashes),
        choice("Two arrows make a diagonal", switch(settings.arrow_pairs), Change::ArrowPairs),
        choice("Hints", switch(settings.hints), Change::Hints),
        choice("Reset all keys", String::new(), Change::ResetKeys),
    ];
    let keys = Control::all().filter(|control| !control.is_fixed()).map(|control| {
        choice(
            &format!("Key: {}", control.meaning()),
            keys_text(control, &settings.bindings),
            Change::AskForKey(control),
        )
    });
    let back = Deed::Go(if *screen == Screen::Options { Screen::MainMenu } else { Screen::Pause });
    menu.relist(general.into_iter().chain(keys), back);
}

/// A conflict can only come from a file that was edited by hand, or from a later release's new keys.
fn keys_text(control: Control, bindings: &Bindings) -> String {
    let name = |binding: &Binding| {
        let name = if binding.is_pad() { format!("pad {binding}") } else { binding.to_string() };
        let rival = bindings.users(binding).find(|&user| user != control);
        rival.map_or(name.clone(), |rival| format!("{name} (CONFLICT: also {})", rival.meaning()))
    };
    let names: Vec<_> = bindings.of(control).iter().map(name).collect();
    if names.is_empty() { "no key".into() } else { names.join("   ") }
}

fn answer(
    press: Res<Press>,
    capturing: Option<Res<Capturing>>,
    settings: Res<Settings>,
    mut menu: ResMut<Menu>,
    mut commands: Commands,
) {
    let Some(capturing) = capturing else {
        let step = match press.control {
            Some(Control::East) => 1,
            Some(Control::West) => -1,
            _ => return menu.respond(&press).into_iter().for_each(|deed| commands.queue(deed)),
        };
        if let Some(Deed::Change(more)) = menu.choices.get(menu.selected).map(|choice| &choice.deed)
            && let Some(less) = more.reversed()
        {
            commands.queue(Deed::Change(if step > 0 { more.clone() } else { less }));
        }
        return;
    };
    if press.is_repeat {
        return;
    }
    commands.remove_resource::<Capturing>();
    let (control, Some(binding)) = (capturing.0, press.binding.clone()) else { return };
    let bind = Deed::Change(Change::Bind(control, binding.clone()));
    match settings.bindings.control(&binding).filter(|&user| user != control) {
        None => commands.queue(bind),
        Some(user) if user.is_fixed() => {}
        Some(user) => {
            let choices = [
                Choice::new('n', "Leave it", Deed::Nothing),
                Choice::new('y', format!("Use it for: {}", control.meaning()), bind),
            ];
            commands.insert_resource(Dialog::question(
                "That one is taken",
                format!("{binding} is for: {}.", user.meaning()),
                choices,
            ));
        }
    }
}

fn describe(
    menu: Res<Menu>,
    capturing: Option<Res<Capturing>>,
    file: Res<SettingsFile>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let fault = file.fault().map(|fault| text(format!("Changes are not being kept: {fault}."), theme::ALARM).small());
    let rows = (canvas.size.y - if fault.is_some() { 200.0 } else { 140.0 }) / widgets::SETTING_ROW;
    let keys = match capturing {
        Some(capturing) => {
            row(24.0).child(text(format!("Press a key or button for: {}", capturing.0.meaning()), theme::GOLD))
        }
        None => {
            row(24.0).child(widgets::button(Control::Confirm, "change")).child(widgets::hint("← →", "less or more"))
        }
    };
    let body = column(8.0).child(fault).child(widgets::settings(&menu, rows as usize));
    ui.show(Layer::Screen, widgets::page("Settings", body, keys.child(widgets::button(Control::Back, "back"))));
}
